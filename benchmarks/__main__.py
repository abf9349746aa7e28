"""Time Sheetpress and print the tables of docs/speed.md."""

import argparse
import os
import platform
import secrets
import tempfile
from importlib.metadata import version
from pathlib import Path

from benchmarks import GAMES, features, sheets, web

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("--only", choices=("sheets", "features", "web"), help="one table, not all three")
parser.add_argument("--counts", type=int, nargs="+", default=(1, 60, 600, 6000), help="sheets in a batch")
parser.add_argument("--one-pass-most", type=int, default=600, help="the largest batch for one pass")
asked = parser.parse_args()

seed = secrets.token_hex(3)
libraries = ", ".join(f"{name} {version(name)}" for name in ("weasyprint", "typst"))
print(f"{os.cpu_count()} cores, Python {platform.python_version()}, {libraries}, seed {seed}")
with tempfile.TemporaryDirectory() as work:
    if asked.only in (None, "sheets"):
        sheets.compare(GAMES, asked.counts, asked.one_pass_most, seed, Path(work))
    if asked.only in (None, "features"):
        features.survey(GAMES, seed, Path(work))
if asked.only in (None, "web"):
    web.rerolls(GAMES)
