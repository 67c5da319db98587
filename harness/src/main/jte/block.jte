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
@elseif(block instanceof Block.Contents contents)
<nav><dl>@for(var entry : contents.entries())<dt><a href="#${entry.heading().anchor()}">${entry.heading().text()}</a></dt><dd>${entry.description()}</dd>@endfor</dl></nav>
@elseif(block instanceof Block.Fold fold)
<details><summary>${fold.title()}</summary>
@for(Block inner : fold.blocks())@template.block(inner, files)@endfor
</details>
@elseif(block instanceof Block.Charts row)
@template.charts(row, files)
@elseif(block instanceof Block.PairPicker picker)
@template.picker(picker, files)
@elseif(block instanceof Block.Steps steps)
<div class="steps">
<p class="controls"><button name="back">Back</button><button name="next">Next</button><input type="range" aria-label="Step" min="1" max="${steps.steps().size()}" value="1" autocomplete="off"></p>
<div aria-live="polite">
@for(var step : steps.steps())<section>@for(Block inner : step)@template.block(inner, files)@endfor</section>@endfor
</div>
</div>
@elseif(block instanceof Block.Cards cards)
@template.table(cards.table(), true)
@elseif(block instanceof Table table)
@template.table(table)
@endif
