cli-help-second-lang = A second language, to stand beside the first on a worksheet.
