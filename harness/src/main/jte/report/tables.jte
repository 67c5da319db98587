@param String summary
@param java.util.List<dev.timerbench.harness.experiment.tape.page.WorkloadSection.Titled> tables
@if(!tables.isEmpty())
<details><summary>${summary}</summary>
@for(var titled : tables)
<h3>${titled.title()}</h3>
@if(titled.table().rows().isEmpty())<p>None in range.</p>@else@template.table(titled.table())@endif
@endfor
</details>
@endif
