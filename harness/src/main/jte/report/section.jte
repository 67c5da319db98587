@import dev.timerbench.harness.config.WorkloadSource
@param dev.timerbench.harness.experiment.tape.page.WorkloadSection section
@param int index
<h2 id="workload-${index}">${section.load().name()}</h2>
<p>${section.description()}</p>
@if(section.load() instanceof WorkloadSource.Recorded)
<p class="note">The trace is played over and over. If it has fewer than 100,000 events, a branch predictor can learn it, which flatters heaps and trees; overlay copies to lengthen it.</p>
@endif
@if(section.featured().isEmpty())<p>There is no ranking to draw.</p>@endif
@for(var figure : section.featured())@template.figure(figure)@endfor
@if(!section.others().isEmpty())
<details><summary>The other sweeps</summary>
@for(var figure : section.others())@template.figure(figure)@endfor
</details>
@endif
@template.report.tables("Against the fastest", section.ratios())
@template.report.tables("Against the peers", section.peers())
@if(!section.costs().isEmpty() || !section.zeroCosts().isEmpty())
<details><summary>The whole cost</summary>
<p class="note">Operations are timed one by one, so they do not add up to the time per event. A quick one whose interval reaches 0 is below the resolution. The other costs are measured once, and have no intervals. A pause is one call of <code>advance</code>.
@if(!section.zeroCosts().isEmpty())Zero for every structure: ${String.join("; ", section.zeroCosts())}.@endif</p>
<div class="figures">@for(var figure : section.costs())@template.figure(figure)@endfor</div>
</details>
@endif
@template.report.tables("Crossovers of every pair", section.crossovers())
@template.report.tables("All figures", section.figures())
