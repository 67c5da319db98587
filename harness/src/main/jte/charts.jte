@param dev.timerbench.harness.report.page.Block.Charts row
@param dev.timerbench.harness.report.page.PageFiles files
<div class="${row.charts().stream().anyMatch(chart -> chart.wide()) ? null : "figures"}">
@for(var chart : row.charts())@template.figure(files.drawn(chart))@endfor
</div>
@if(!row.curves().isEmpty())
<p class="controls curves" role="group" aria-label="Curves to show">Show: <button name="all">All</button><button name="none">None</button>
@for(var curve : row.curves())<label><input type="checkbox" checked autocomplete="off"><i style="background:${curve.style().css()}"></i>${curve.name()}</label>@endfor
</p>
@endif
