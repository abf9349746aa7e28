"""Peak memory of the largest runs."""

from pathlib import Path

from benchmarks.timing import header, megabytes, row, sheetpress
from sheetpress.core.limits import CHARACTERS
from sheetpress.printing.layouts import all_layouts


def peaks(game: str, work: Path) -> None:
    runs = [(2000, "--fillable"), (CHARACTERS, "--fillable --duplex"), (CHARACTERS, "--split")]
    runs += [(CHARACTERS, f"--layout {name}") for name in all_layouts()]
    header("Characters", "Options", "Peak memory")
    for count, options in runs:
        peak = megabytes(sheetpress("roll", game, "-n", count, *options.split(), "-o", f"{work}/"))
        row(f"{count:,}", f"`{options}`", f"{peak:,.0f} MB")
