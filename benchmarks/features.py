"""Every other feature, at its usual size and at ten times that, beside the last release."""

import csv
import os
import shutil
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks import GAMES
from benchmarks.timing import Command, fresh_seed, header, row, seconds, sheetpress

ROUNDS = 3
SEATS = 5
# Invented names for 625 players, as in "Bemo Lutavi".
_SYLLABLES = "be", "ko", "lu", "mo", "vi"
GIVEN_NAMES = ["".join(name).title() for name in product(_SYLLABLES, repeat=2)]
SURNAMES = [f"{first}ta{last}".title() for first, last in product(_SYLLABLES, repeat=2)]


class Work(NamedTuple):
    name: str
    size: int
    arguments: Command
    is_new: bool = False  # whether the last release lacks it


def survey(games: Sequence[str], released: str | None, folder: Path) -> None:
    """Print each time with, in brackets, its ratio to the last release's."""
    header("Work", "Usual size", *games, "Ten times that", *games)
    for game in games:
        _round(game, 1, None, folder)  # which warms the cache
    usual, tenfold = ([_cells(game, scale, released, folder) for game in games] for scale in (1, 10))
    for (name, size), (_, larger) in zip(usual[0], tenfold[0], strict=True):
        row(name, size, *(one[name, size] for one in usual), larger, *(one[name, larger] for one in tenfold))


def _cells(game: str, scale: int, released: str | None, folder: Path) -> dict[tuple[str, int], str]:
    times, before = defaultdict(list), defaultdict(list)
    for _ in range(ROUNDS):
        for key, taken in _round(game, scale, None, folder).items():
            times[key].append(taken)
        for key, taken in _round(game, scale, released, folder).items() if released else ():
            before[key].append(taken)
    return {
        key: f"{median(taken):.2f} s"
        + (f" ({median(taken) / median(before[key]):.2f})" if before[key] else "")
        for key, taken in times.items()
    }


def _round(game: str, scale: int, released: str | None, work: Path) -> dict[tuple[str, int], float]:
    """Do all the work once, with a new seed and in an empty folder."""
    (folder := work / "features").mkdir()
    times = {
        (one.name, one.size): seconds(sheetpress(*one.arguments, python=released or sys.executable))
        for one in _work(game, scale, fresh_seed(), folder)
        if not (released and one.is_new)
    }
    shutil.rmtree(folder)
    os.sync()  # or the next round's first command would wait for the disk
    return times


def _work(game: str, scale: int, seed: str, folder: Path) -> Iterator[Work]:
    def roll(name: str, count: int, *options: object) -> Work:
        return Work(name, count * scale, ("roll", game, "--seed", seed, "-n", count * scale, *options))

    batch, out = 60 * scale, ("-o", f"{folder}/")
    yield roll("Sheets, one PDF", 60, "-o", folder / "batch.pdf")
    yield roll("`--split`", 60, "--split", *out)
    yield roll("`--duplex`", 60, "--duplex", *out)
    for layout, count in (("half", 60), ("tent", 60), ("zine", 100), ("large", 2)):
        yield roll(f"`--layout {layout}`", count, "--layout", layout, *out)
    yield roll("`--layout gm`", 5, "--layout", "gm", *out)._replace(is_new=True)
    yield roll("`--fillable`", 6, "--fillable", "-o", folder / "form.pdf")
    yield roll("`--text --save`", 60, "--text", "--save", folder / "saved")
    yield Work("`print` a folder", batch, ("print", folder / "saved", *out))
    yield Work("`print` a PDF", batch, ("print", folder / "batch.pdf", *out))
    yield Work("`print` a fillable PDF", 6 * scale, ("print", folder / "form.pdf", *out))
    yield Work("`zine`, the booklet", 1, ("zine", game, *out))
    for command, count in (("cards", 18 * scale), ("foes", 6 * scale)):
        yield Work(f"`{command}`", count, (command, game, "-n", count, "--seed", seed, *out), is_new=True)
    yield Work("`scenario`", 1, ("scenario", game, "--seed", seed, *out), is_new=True)

    tables = 12 * scale

    def new_event(name: str, signups: Path, *options: str) -> Work:
        return Work(
            name, tables, ("event", "new", signups, "--seed", seed, "-o", signups.with_suffix(""), *options)
        )

    yield new_event("`event new`, tables", _signups(folder / "event.csv", [game], tables))
    changed = _signups(folder / "changed.csv", [game], tables, dropped=1)
    yield Work("`event update`, one change", tables, ("event", "update", folder / "event", changed))
    yield new_event("`event new`, both games", _signups(folder / "mixed.csv", GAMES, tables))
    yield new_event("`event new --kit`", _signups(folder / "kit.csv", [game], tables), "--kit")._replace(
        is_new=True
    )


def _signups(path: Path, games: Sequence[str], tables: int, *, dropped: int = 0) -> Path:
    """Write a list of full tables, with one player who needs large print."""
    names = (" ".join(name) for name in product(GIVEN_NAMES, SURNAMES))
    players = [
        (next(names), games[n // SEATS % len(games)], n // SEATS + 1, "yes" if n == SEATS else "")
        for n in range(tables * SEATS)
    ]
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([("Player", "Game", "Table", "Large print"), *players[dropped:]])
    return path
