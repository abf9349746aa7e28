"""Every other feature, at its usual size and at ten times that."""

import csv
import os
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks import GAMES
from benchmarks.timing import Command, header, row, run, sheetpress

ROUNDS = 3
SEATS = 5


def survey(games: Sequence[str], seed: str, work: Path) -> None:
    header("Work", "Usual size", *games, "Ten times that", *games)
    columns = [[_times(game, scale, seed, work) for game in games] for scale in (1, 10)]
    for lines in zip(*(times for scale in columns for times in scale), strict=True):
        usual, tenfold = lines[: len(games)], lines[len(games) :]
        row(
            lines[0][0], *(cell for side in (usual, tenfold) for cell in (side[0][1], *(s for *_, s in side)))
        )


def _times(game: str, scale: int, seed: str, work: Path) -> list[tuple[str, int, str]]:
    """The median of a few rounds, each in an empty folder."""
    rounds = []
    for _ in range(ROUNDS):
        (folder := work / "features").mkdir()
        rounds.append(
            [(name, size, run(command).seconds) for name, size, command in _work(game, scale, seed, folder)]
        )
        shutil.rmtree(folder)
        os.sync()  # or the next round’s first command would wait for the disk
    middles = (sorted(turns)[ROUNDS // 2] for turns in zip(*rounds, strict=True))
    return [(name, size, f"{seconds:.2f} s") for name, size, seconds in middles]


def _work(game: str, scale: int, seed: str, folder: Path) -> Iterator[tuple[str, int, Command]]:
    def roll(name: str, count: int, *options: object) -> tuple[str, int, Command]:
        return name, count * scale, sheetpress("roll", game, "--seed", seed, "-n", count * scale, *options)

    batch, out = 60 * scale, ("-o", f"{folder}/")
    yield roll("Sheets, one PDF", 60, "-o", folder / "batch.pdf")
    yield roll("`--split`", 60, "--split", *out)
    yield roll("`--duplex`", 60, "--duplex", *out)
    for layout, count in (("half", 60), ("tent", 60), ("zine", 100), ("large", 2)):
        yield roll(f"`--layout {layout}`", count, "--layout", layout, *out)
    yield roll("`--fillable`", 6, "--fillable", "-o", folder / "form.pdf")
    yield roll("`--json`", 60, "--json")
    yield roll("`--text --save`", 60, "--text", "--save", folder / "saved")
    yield "`check` a folder", batch, sheetpress("check", folder / "saved", "--starting")
    yield "`print` a folder", batch, sheetpress("print", folder / "saved", *out)
    yield "`print` a PDF", batch, sheetpress("print", folder / "batch.pdf", *out)
    yield "`print` a fillable PDF", 6 * scale, sheetpress("print", folder / "form.pdf", *out)
    event, tables = folder / "event", 12 * scale
    first, second = (_signups(folder / f"{dropped}.csv", [game], tables, dropped) for dropped in (0, 1))
    yield "`event new`, tables", tables, sheetpress("event", "new", first, "--seed", seed, "-o", event)
    yield "`event update`, tables", tables, sheetpress("event", "update", event, second)
    mixed = _signups(folder / "mixed.csv", GAMES, tables, 0)
    yield (
        "`event new`, both games",
        tables,
        sheetpress("event", "new", mixed, "--seed", seed, "-o", folder / "mixed"),
    )
    yield "`zine`, the booklet", 1, sheetpress("zine", game, *out)


def _signups(path: Path, games: Sequence[str], tables: int, dropped: int) -> Path:
    """Full tables, with one player who needs large print."""
    players = [
        (f"Player {n}", games[n // SEATS % len(games)], n // SEATS + 1, "yes" if n == SEATS else "")
        for n in range(dropped, tables * SEATS)
    ]
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([("Player", "Game", "Table", "Large print"), *players])
    return path
