"""Random tables as a booklet prints them, for rolling with real dice."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from sheetpress.core.schema import Record
from sheetpress.core.tables import Table, span
from sheetpress.core.words import series
from sheetpress.core.zine import Block, Chapter, Heading, Listing, Text, Type

R = TypeVar("R")

REAL_DICE = (4, 6, 8, 10, 12, 20)
NOTE = Type(8.5, style="italic")


def table_chapter(*tables: tuple[Table[Any], int], after: tuple[Block, ...] = ()) -> Chapter:
    """Tables that share a page, each in its number of columns."""
    blocks = (
        block
        for table, columns in tables
        for block in (Heading(table.spec.title, major=True), source(table), listing(table, columns))
    )
    return Chapter(", ".join(table.spec.title for table, _ in tables), (*blocks, *after))


def listing(table: Table[Any], columns: int) -> Listing:
    return Listing(tuple((span(rolls), "", _words(row)) for rolls, row in table.numbered), columns)


def renumbered(table: Table[R], wanted: Callable[[R], bool]) -> Iterator[tuple[range, R]]:
    """Some of a table's rows, as a table of their own."""
    start = 1
    for rolls, row in table.numbered:
        if wanted(row):
            yield range(start, start := start + len(rolls)), row


def face_of(table: Table[R], wanted: Callable[[R], bool]) -> int:
    """A number that rolls such a row, for a worked example."""
    return next(rolls[0] for rolls, row in table.numbered if wanted(row))


def source(table: Table[Any], how: str = "") -> Text:
    """How to roll on a table, and whose it is."""
    return Text(f"{how or how_to_roll(len(table.faces))} {whose(table)}", NOTE, gap=0.6, keep=True)


def whose(table: Table[Any]) -> str:
    ours = {"house": "House table", "rules": "From the game"}.get(table.origins[0])
    packs = series(table.origins[1:] if ours else table.origins)
    return f"{ours}, with rows from {packs}." if ours and packs else f"{ours or f'From {packs}'}."


def how_to_roll(faces: int) -> str:
    """An even chance of each number, with dice that people own."""
    if faces in (*REAL_DICE, 100):
        return f"Roll a d{faces}."
    pairs = [(first, second) for second in (10, 6, 20, 12, 8, 4) for first in REAL_DICE]
    if faces > max(REAL_DICE) ** 2:
        return f"Roll a d10 for each of {len(str(faces))} digits, reading 10 as 0; again if 0 or over {faces}."
    if faces < max(REAL_DICE):
        return f"Roll a d{min(sides for sides in REAL_DICE if sides > faces)}; again if over {faces}."
    first, second = min((pair for pair in pairs if pair[0] * pair[1] >= faces), key=lambda p: p[0] * p[1])
    again = "" if first * second == faces else f"; again if over {faces}"
    return f"Roll (d{first} − 1) × {second} + d{second}{again}."


def _words(row: object) -> str:
    if isinstance(row, Record):
        return "; ".join(f"{key}: {value}" for key, value in row.model_dump().items() if value != "")
    return str(row)
