@import dev.timerbench.harness.experiment.paper.page.Document
@import dev.timerbench.harness.experiment.paper.page.Output.Page
@param Page page
@template.layout(title = Document.TITLE, body = @`
<h1>${Document.TITLE}</h1>
@for(String text : page.document().introduction())
<p>${text}</p>
@endfor
@for(var section : page.document().sections())
<h2>${section.title()}</h2>
<p>${section.text()}</p>
@template.table(section.table())
!{var figures = page.figures().apply(section);}
<div class="${figures.size() > 1 ? "figures" : null}">
@for(var figure : figures)
@template.figure(figure)
@endfor
</div>
@endfor
`)
