@param dev.timerbench.harness.report.page.DrawnChart figure
<figure aria-label="${figure.title()}" class="${figure.file().isPresent() ? null : "unsaved"}">
<%-- The XML writer has escaped the text in each SVG. --%>
<div class="${figure.narrowSvg().isPresent() ? "wide" : null}">$unsafe{figure.svg()}</div>
@if(figure.narrowSvg().isPresent())<div class="narrow">$unsafe{figure.narrowSvg().get()}</div>@endif
<figcaption>
@if(figure.file().isPresent())
!{String file = figure.file().get();}
<a href="${file}.svg">SVG</a> · <a href="${file}.png">PNG</a> · <a href="${file}.csv">CSV</a>
@else
To save this chart, give <code>report</code> these two as its <code>--structures</code>.
@endif
<output></output>
</figcaption>
</figure>
