@import dev.timerbench.harness.report.chart.DrawnChart
@import dev.timerbench.harness.report.chart.Picture
@param DrawnChart figure
<figure>
<picture>
@if(figure.narrow().isPresent())
!{Picture narrow = figure.narrow().get();}
<source media="(max-width: 700px)" width="${narrow.width()}" height="${narrow.height()}" srcset="${narrow.dataUri()}">
@endif
<img alt="${figure.picture().title()}" width="${figure.picture().width()}" height="${figure.picture().height()}" src="${figure.picture().dataUri()}">
</picture>
@if(figure.file().isPresent())
<figcaption><a href="${figure.file().get()}.png">PNG</a> · <a href="${figure.file().get()}.svg">SVG</a></figcaption>
@endif
</figure>
