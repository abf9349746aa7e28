"""Random tables as a booklet prints them, for rolling with real dice."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from sheetpress.core.schema import Record
from sheetpress.core.shapes import Drawing
from sheetpress.core.tables import Table, span
from sheetpress.core.words import series
from sheetpress.core.zine.blocks import Block, Chapter, Heading, Listing, Text
from sheetpress.core.zine.look import Font

R = TypeVar("R")

REAL_DICE = (4, 6, 8, 10, 12, 20)
# Tables that two dice roll exactly, as a d66 is: their faces, and the first die.
_BY_DIGITS = {24: 4, 36: 6, 48: 8}
NOTE = Font(8.5, style="italic")


def table_chapter(*tables: tuple[Table[Any], int], pictures: Sequence[Drawing] = ()) -> Chapter:
    """Make a chapter of tables, each in its number of columns. Pictures go beside a single column."""
    blocks: list[Block] = []
    for table, columns in tables:
        rows = tuple((_label(rolls, len(table.faces)), "", _words(row)) for rolls, row in table.numbered)
        listed = Listing(rows, columns, size=8) if columns > 1 else Listing(rows, pictures=tuple(pictures))
        blocks += (
            Heading(table.spec.title, major=True),
            table_note(table, how_to_roll(len(table.faces), by_digits=True)),
            listed,
        )
    return Chapter(", ".join(table.spec.title for table, _ in tables), tuple(blocks))


def _label(rolls: range, faces: int) -> str:
    """Say what the dice show for these faces, reading two dice as digits where the table allows."""
    if faces not in _BY_DIGITS:
        return span(rolls)
    first, last = (10 * ((face - 1) // 6 + 1) + (face - 1) % 6 + 1 for face in (rolls[0], rolls[-1]))
    return span(range(first, last + 1))


def renumbered(table: Table[R], wanted: Callable[[R], bool]) -> Iterator[tuple[range, R]]:
    """Number some of a table's rows from 1, as a table of their own."""
    start = 1
    for rolls, row in table.numbered:
        if wanted(row):
            yield range(start, start := start + len(rolls)), row


def face_of(table: Table[R], wanted: Callable[[R], bool]) -> int:
    """Find a number that rolls such a row, for a worked example."""
    return next(rolls[0] for rolls, row in table.numbered if wanted(row))


def table_note(table: Table[Any], how: str = "") -> Text:
    """Say how to roll on a table, and whose it is."""
    how = how or how_to_roll(len(table.faces))
    return Text(f"{how} {table_credit(table)}", NOTE, gap=0.6, keep_with_next=True)


def table_credit(table: Table[Any]) -> str:
    """Say whose a table's rows are: ours, the game's or a pack's."""
    ours = {"house": "House table", "rules": "From the game"}.get(table.origins[0])
    packs = series(table.origins[1:] if ours else table.origins)
    return f"{ours}, with rows from {packs}." if ours and packs else f"{ours or f'From {packs}'}."


def how_to_roll(faces: int, *, by_digits: bool = False) -> str:
    """Say how to give each number an even chance, with dice that people own."""
    if by_digits and faces in _BY_DIGITS:
        return f"Roll a d{_BY_DIGITS[faces]} for the first digit and a d6 for the second."
    if faces == 100:
        said, most = "Roll a d100", 100
    elif faces <= max(REAL_DICE):
        most = min(sides for sides in REAL_DICE if sides >= faces)
        said = f"Roll a d{most}"
    elif tens := next((sides for sides in REAL_DICE if faces <= 10 * sides), 0):
        said, most = f"Roll a d{tens} for the tens, counting {tens} as 0, and add a d10", 10 * tens
    else:
        return (
            f"Roll a d10 for each of {len(str(faces))} digits, counting 10 as 0; again if 0 or over {faces}."
        )
    return f"{said}." if most == faces else f"{said}; again if over {faces}."


def _words(row: object) -> str:
    if isinstance(row, Record):
        return "; ".join(f"{key}: {value}" for key, value in row.model_dump().items() if value != "")
    return str(row)
