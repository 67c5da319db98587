@import dev.timerbench.harness.report.page.Block
@import dev.timerbench.harness.report.page.Page
@import dev.timerbench.harness.report.page.PageFiles
@param String title
@param java.util.List<Block> blocks
@param Page.Audience audience
@param PageFiles files
<!DOCTYPE html>
<html lang="en" class="${audience == Page.Audience.CLASSROOM ? "classroom" : null}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
@template.style()
</head>
<body><main>
<h1>${title}</h1>
@for(Block block : blocks)@template.block(block, files)@endfor
</main>
@template.script()
</body>
</html>
