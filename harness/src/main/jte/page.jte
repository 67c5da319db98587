@import dev.timerbench.harness.report.page.Block
@import dev.timerbench.harness.report.page.PageFiles
@param String title
@param java.util.List<Block> blocks
@param PageFiles files
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
@template.style()
</head>
<body><main>
<h1>${title}</h1>
@for(Block block : blocks)@template.block(block, files)@endfor
</main></body>
</html>
