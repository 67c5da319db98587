@param dev.timerbench.harness.chart.Gallery page
@template.layout(title = "timerbench", body = @`<p><a href="results.csv">results.csv</a></p>`)
