@param dev.timerbench.harness.report.Answers answers
@param dev.timerbench.harness.chart.Palette palette
@for(var answer : answers.answers())
<div class="answer">
<h3><a href="#workload-${answer.workload()}">${answer.name()}</a></h3>
<div>
@for(var verdict : answer.verdicts())
@if(!verdict.handover().isEmpty())<div class="handover note">${verdict.handover()}</div>@endif
<div class="verdict"><div>${verdict.range()}</div><div>
@for(String leader : verdict.leaders())<span class="leader" style="--colour: ${palette.style(leader).css()}">${leader}</span> @endfor
<span class="note">${verdict.margin()}</span>
</div></div>
@endfor
</div>
</div>
@endfor
@for(var map : answers.maps())@template.figure(map)@endfor
