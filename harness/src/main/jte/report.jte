@import dev.timerbench.harness.experiment.tape.page.BuildComparison
@import dev.timerbench.harness.experiment.tape.page.MethodText
@import dev.timerbench.harness.experiment.tape.page.Report
@param Report report
!{var run = report.analysis().run();}
!{var leftOut = report.leftOut();}
@template.layout(title = "timerbench: " + run.plan().profile(), body = @`
<h1>Which timer structure is fastest?</h1>
<p class="note">Profile <b>${run.plan().profile()}</b>, on ${run.origins().get(0).machine().toString()}@if(run.origins().size() > 1) (the first of ${run.origins().size()} shards)@endif.
By mean time per event: a start, reset, stop or expiry, with the clock's ticks included. A crossover's range is in brackets, and ± gives a 95% interval.
${Report.precision(report.analysis()).orElse("")}</p>
@for(String warning : report.warnings())<p class="warning">${warning}</p>@endfor
@for(var builds : BuildComparison.of(report.analysis()))
<h3>${builds.title()}</h3>
<p>${builds.overall()}</p>
@template.table(builds.table())
@endfor
@template.report.answers(report.answers(), report.palette())
@if(report.classic().isPresent())
<details><summary>Among the classic structures alone</summary>
@template.report.answers(report.classic().get(), report.palette())
</details>
@endif
@for(int i = 0; i < report.sections().size(); i++)@template.report.section(report.sections().get(i), i)@endfor
@if(!leftOut.rows().isEmpty())
<h2>Cells left out</h2>
<details><summary>${leftOut.rows().size()} without a time, with the reasons</summary>@template.table(leftOut)</details>
@endif
<h2>Machine and method</h2>
<ul>
@for(String fact : MethodText.facts(run))<li>${fact}</li>@endfor
<li>Every structure plays the same tape of operations, and is checked against a reference model before it is timed.</li>
<li>A generated load is steady: the clock runs, starts are staggered, ids are scattered, and each timer that ends is replaced.</li>
<li>An interval is Student's 95% interval over three or more replicates. Two structures are equal if their ratio's interval lies within 5% of 1. Otherwise one is faster if it excludes 1, and if not they are undecided.</li>
<li>The floor is the harness's own time with an empty structure. It is included in every time.</li>
<li>The data: <a href="results.csv">results.csv</a>, <a href="ratios.csv">ratios.csv</a> and <a href="crossovers.csv">crossovers.csv</a>.</li>
</ul>
<details><summary>The structures</summary><ul>
@for(var entrant : report.analysis().entrants())<li><b>${entrant.label()}</b>@if(entrant.peer()) (peer)@endif: ${entrant.summary()}</li>@endfor
</ul></details>
`)
