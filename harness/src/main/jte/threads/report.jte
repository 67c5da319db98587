@import dev.timerbench.harness.threads.Page
@param Page page
@template.layout(title = "timerbench: " + page.plan().profile(), body = @`
<h1>timerbench: ${page.plan().profile()}</h1>
<p>${page.plan().description()}</p>
<p class="note">${page.origin().machine().toString()}. These figures involve threads, so they cannot be ranked against those of the single-threaded profiles.</p>
@if(page.unsound() > 0)
<p class="warning">Cells that failed or were not measured: ${page.unsound()}. <a href="#omissions">See which.</a></p>
@endif
@for(Page.Section section : page.sections())
<h2>${section.title()}</h2>
<p>${section.text()}</p>
@if(section.headline())
@template.table(table = section.table())
@endif
<div class="figures">
@for(var figure : section.figures())
@template.figure(figure = figure)
@endfor
</div>
@if(!section.headline())
<details><summary>All figures</summary>@template.table(table = section.table())</details>
@endif
@endfor
<h2>This run</h2>
<p>Started ${page.origin().started()}, build ${page.origin().build()}, seed ${page.plan().seed()}. Forks per cell: ${page.plan().timing().forks()}, each a JVM with <code>${String.join(" ", page.plan().timing().jvmOptions())}</code>. Each fork checked that every timer fired once or was stopped, and that it left no thread behind.</p>
<p>Data: @for(String file : page.files())<a href="${file}">${file}</a> · @endfor<a href="run.json">run.json</a></p>
@if(!page.omissions().rows().isEmpty())
<details id="omissions" open="${page.unsound() > 0}"><summary>Cells without figures</summary>@template.table(table = page.omissions())</details>
@endif
`)
