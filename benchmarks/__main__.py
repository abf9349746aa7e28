"""Time Sheetpress and print the tables of docs/speed.md."""

import argparse
import os
import platform
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from benchmarks import GAMES, features, memory, sheets, web
from benchmarks.timing import compile_bytecode

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("--only", choices=("sheets", "features", "memory", "web"), help="one table, not all")
parser.add_argument("--counts", type=int, nargs="+", default=(1, 6, 60, 600, 6000), help="sheets in a batch")
parser.add_argument(
    "--released", metavar="PYTHON", help="a Python that has the last release, to compare with"
)
asked = parser.parse_args()

libraries = ", ".join(f"{name} {version(name)}" for name in ("weasyprint", "typst"))
print(f"{os.cpu_count()} cores, Python {platform.python_version()}, {libraries}")
for python in filter(None, (sys.executable, asked.released)):
    compile_bytecode(python)
with tempfile.TemporaryDirectory() as work:
    os.environ["SHEETPRESS_CACHE"] = f"{work}/cache"
    if asked.only in (None, "sheets"):
        sheets.compare(GAMES, asked.counts, asked.released, Path(work))
    if asked.only in (None, "features"):
        features.survey(GAMES, asked.released, Path(work))
    if asked.only in (None, "memory"):
        memory.peaks(GAMES[-1], Path(work))
    if asked.only in (None, "web"):
        web.rerolls(GAMES)
