"""Write Typst's input for one batch. This is a process of its own, so that the runner stays small."""

import sys
from pathlib import Path

from benchmarks.twin import write_twin
from sheetpress import api
from sheetpress.printing.document import Subject
from sheetpress.printing.layouts.sheet import sheet

slug, count, seed, folder = sys.argv[1:]
game = api.game(slug)
entries = [sheet(Subject(game, one), duplex=False) for one in api.roll(game, int(count), seed=seed)]
write_twin(entries, "letter", Path(folder))
