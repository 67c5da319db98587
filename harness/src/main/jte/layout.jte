@param String title
@param gg.jte.Content body
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
@template.style()
</head>
<body><main>${body}</main></body>
</html>
