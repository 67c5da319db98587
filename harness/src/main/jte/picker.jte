@param dev.timerbench.harness.report.page.Block.PairPicker picker
@param dev.timerbench.harness.report.page.PageFiles files
<div class="picker">
<p class="controls">
@for(String picked : java.util.List.of(picker.first().first(), picker.first().second()))
<select aria-label="Structure to compare" autocomplete="off">@for(String name : picker.names())<option selected="${name.equals(picked)}">${name}</option>@endfor</select>
@endfor
<label><input type="checkbox" autocomplete="off">List every pair</label>
</p>
@template.table(picker.table())
@for(var chart : picker.charts())@template.figure(files.drawn(chart))@endfor
</div>
