"""Batches of sheets, on a first run and on later ones, beside the last release and the Typst twin."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from statistics import median

from benchmarks.timing import fresh_seed, header, row, seconds, sheetpress

TYPST = Path(__file__).with_name("typst_pass.py")
WARMING_SHEETS = 12


def compare(games: Sequence[str], counts: Sequence[int], released: str | None, work: Path) -> None:
    times = "First run", "Later runs", "Last release", "Typst"
    header("Game", "Sheets", *times, "First ÷ release", "Later ÷ release", "Typst ÷ later", "PDF")
    for game in games:
        seconds(sheetpress("roll", game, "-n", WARMING_SHEETS, "-o", f"{work}/"))
        for count in counts:
            folder = work / f"{game}-{count}"
            folder.mkdir()
            first, later, before, typst = _medians(game, count, released, folder)
            row(
                game,
                f"{count:,}",
                *(f"{one:.2f} s" if one else "" for one in (first, later, before, typst)),
                *(f"{one / before:.2f}" if before else "" for one in (first, later)),
                f"{typst / later:.2f}",
                f"{(folder / 'ours.pdf').stat().st_size / 1e3:,.0f} KB",
            )


def _medians(game: str, count: int, released: str | None, folder: Path) -> list[float]:
    """Let the programs take turns, so that a busy moment falls on all alike. Each round has a new seed."""
    seconds((sys.executable, "-m", "benchmarks.prepare", game, count, fresh_seed(), folder))
    times = defaultdict(list)
    for turn in range(9 if count < 1000 else 3):
        roll = "roll", game, "-n", count, "--seed", fresh_seed(), "--force", "-o"
        ours = sheetpress(*roll, folder / "ours.pdf")
        times["first"].append(seconds(ours, SHEETPRESS_CACHE=str(folder / f"empty-{turn}")))
        times["later"].append(seconds(ours))
        times["released"].append(
            seconds(sheetpress(*roll, folder / "old.pdf", python=released)) if released else 0
        )
        twin = folder / "twin.typ", folder / "typst.pdf", files("sheetpress.fonts")
        times["typst"].append(seconds((sys.executable, TYPST, *twin)))
    return list(map(median, times.values()))
