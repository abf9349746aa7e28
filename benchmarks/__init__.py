"""How fast Sheetpress is, beside its last release and Typst. Run `python -m benchmarks --help`."""

GAMES = ("dead-labor", "droids")
