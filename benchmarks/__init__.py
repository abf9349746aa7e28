"""How fast Sheetpress is, beside one WeasyPrint pass and Typst. Run `python -m benchmarks --help`."""

GAMES = ("dead-labor", "droids")
