@import dev.timerbench.harness.report.page.Answer
@import dev.timerbench.harness.report.page.Block
@import dev.timerbench.harness.report.page.PageFiles
@import dev.timerbench.harness.report.page.Table
@param Block block
@param PageFiles files
@if(block instanceof Block.Heading heading)
@if(heading.level() == 2)<h2 id="${heading.anchor().isEmpty() ? null : heading.anchor()}">${heading.text()}</h2>@else<h3>${heading.text()}</h3>@endif
@elseif(block instanceof Block.Text paragraph)
<p class="${paragraph.tone().name().toLowerCase(java.util.Locale.ROOT)}">${paragraph.text()}</p>
@elseif(block instanceof Block.Bullets list)
<ul>@for(String item : list.items())<li>${item}</li>@endfor</ul>
@elseif(block instanceof Block.Links links)
<p>The data:@for(String file : links.files()) <a class="file" href="${file}">${file}</a>@endfor</p>
@elseif(block instanceof Block.Fold fold)
<details><summary>${fold.title()}</summary>
@for(Block inner : fold.blocks())@template.block(inner, files)@endfor
</details>
@elseif(block instanceof Block.Charts row)
<div class="${row.charts().stream().anyMatch(chart -> chart.wide()) ? null : "figures"}">
@for(var chart : row.charts())@template.figure(files.drawn(chart))@endfor
</div>
@elseif(block instanceof Table table)
@template.table(table)
@elseif(block instanceof Answer answer)
@template.answer(answer)
@endif
