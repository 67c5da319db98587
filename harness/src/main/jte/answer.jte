@param dev.timerbench.harness.report.page.Answer answer
<div class="answer">
<h3><a href="#${answer.anchor()}">${answer.subject()}</a></h3>
<div>
@for(var range : answer.ranges())
@if(!range.handover().isEmpty())<div class="handover note">${range.handover()}</div>@endif
<div class="verdict"><div>${range.extent()}</div><div>
@for(var leader : range.leaders())<span class="leader" style="--colour: ${leader.style().css()}">${leader.name()}</span> @endfor
<span class="note">${range.margin()}</span>
</div></div>
@endfor
</div>
</div>
