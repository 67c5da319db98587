@param dev.timerbench.harness.experiment.tape.page.Winners answers
@param dev.timerbench.harness.report.chart.Palette palette
@for(var answer : answers.answers())
<div class="answer">
<h3><a href="#workload-${answer.workload()}">${answer.name()}</a></h3>
<div>
@for(var standing : answer.standings())
@if(!standing.handover().isEmpty())<div class="handover note">${standing.handover()}</div>@endif
<div class="verdict"><div>${standing.range()}</div><div>
@for(String leader : standing.leaders())<span class="leader" style="--colour: ${palette.style(leader).css()}">${leader}</span> @endfor
<span class="note">${standing.margin()}</span>
</div></div>
@endfor
</div>
</div>
@endfor
@for(var map : answers.maps())@template.figure(map)@endfor
