"""The desk list: every player by name, and every seat by table."""

import math
import re
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from sheetpress.core.character import Character
from sheetpress.core.panel import Fills, Panel
from sheetpress.core.words import fold, series
from sheetpress.event.documents.print_order import DESK_LIST, named, totals
from sheetpress.event.documents.widths import ems
from sheetpress.event.model import Event, Place, Table
from sheetpress.printing.document import Document, Entry

ROWS = 32  # in a column
# What the style sheet holds at the smallest type: each slot's width in ems, and the lines in a row.
EMS = {"player": 15, "character": 12, "slot": 9.5, "table": 6.5, "about": 23, "spares": 29}
LINES = 2.25
MOST_ROWS = 12


class RowFrame(NamedTuple):
    kind: str
    large_print: bool = False
    timed: bool = False  # whether the event has time slots


Column = Sequence[Panel | None]  # None is an empty row


class Ledger(NamedTuple):
    title: str
    advice: str
    columns: int
    heights: tuple[tuple[int, ...], ...] = ()  # of each column's entries, in rows


BY_NAME = Ledger("Players by name", "Tick each player on arrival.", 1)
BY_TABLE = Ledger("Players by table", "An empty line is an open seat, with its character ready.", 2)


def desk_list(event: Event) -> Document:
    parts = (BY_NAME, list(_by_name(event))), (BY_TABLE, _by_table(event))
    entries = [
        Entry(list(_pages(event, ledger, columns)), [(ledger.title,)]) for ledger, columns in parts if columns
    ]
    return Document(named(event, DESK_LIST.title), entries)


def _pages(event: Event, ledger: Ledger, columns: Sequence[Column]) -> Iterator[Panel]:
    large = any(seat.large_print for _, seat in event.seats())
    footer = f"{totals(event)}." + " LP: has large print." * large
    starts = range(0, len(columns), ledger.columns)
    for number, start in enumerate(starts, 1):
        fills: Fills = {
            "owner": DESK_LIST.title,
            "stamp": named(event, DESK_LIST.title),
            "footer": footer,
            "origin": f"{number} of {len(starts)}",
        }
        heights = []
        for across, column in enumerate(columns[start : start + ledger.columns]):
            fills |= {f"row-{across}-{at}": row for at, row in enumerate(column) if row}
            # Filled out with empty rows, most pages have the same frame.
            heights.append((*map(height, column), *[1] * (ROWS - _height(column))))
        yield Panel("event/ledger.html.j2", ledger._replace(heights=tuple(heights)), fills)


def _by_name(event: Event) -> Iterator[Column]:
    players = [place for place in event.places() if place.character.player]
    players.sort(key=lambda place: _filed_as(place.character.player))
    timed = any(table.slot for table in event.seating.tables)
    titles = {key: key.title() for key in ("player", "table", "seat", "game", "character")}
    rows = [
        row(
            RowFrame("person", large_print, timed),
            letter="".join(_filed_as(character.player))[:1].upper(),
            player=character.player,
            slot=table.slot,
            table=table.table,
            seat="spare" if spare else str(number),
            game=event.games[table.game].title,
            character=character.name,
        )
        for table, number, character, large_print, spare in map(_parts, players)
    ]
    for column in _under(row(RowFrame("headings", timed=timed), slot="Time", **titles), rows) if rows else ():
        yield [column[0], *(_lettered_once(*pair) for pair in pairwise(column))]


def _lettered_once(above: Panel, entry: Panel) -> Panel:
    same = above.fills.get("letter") == entry.fills["letter"]
    return entry._replace(fills={**entry.fills, "letter": ""}) if same else entry


def _filed_as(name: str) -> list[str]:
    """Word by word, with Ł and Ø among the letters that they are made from."""

    def plain(letter: str) -> str:
        base = re.match("LATIN SMALL (?:LETTER|LIGATURE) (?:DOTLESS )?([A-Z]+)", unicodedata.name(letter, ""))
        return base[1].lower() if base else letter

    return ["".join(map(plain, word)) for word in map(fold, name.split()) if word]


def _by_table(event: Event) -> list[Column]:
    """A table starts a new column rather than break, and a long one repeats its heading."""
    columns: list[Column] = []
    for table in event.open_tables:
        heading, *rows = _table(event, table)
        for part in _under(heading, rows):
            if columns and _height([*columns[-1], None, *part]) <= ROWS:
                columns[-1] = [*columns[-1], None, *part]
            else:
                columns.append(part)
    return columns


def _under(heading: Panel, rows: Sequence[Panel]) -> list[list[Panel]]:
    """The rows in as many columns as they need, each with the heading."""
    columns = [[heading]]
    for one in rows:
        if _height([*columns[-1], one]) > ROWS:
            columns.append([heading])
        columns[-1].append(one)
    return columns


def _height(column: Column) -> int:
    return sum(map(height, column))


def _table(event: Event, table: Table) -> Iterator[Panel]:
    about = table.slot, event.games[table.game].title, table.game_master and f"run by {table.game_master}"
    yield row(RowFrame("heading"), table=table.name, about=" · ".join(filter(None, about)))
    places = list(event.places(table))
    for _, number, character, large_print, _ in (_parts(place) for place in places if not place.spare):
        yield row(
            RowFrame("place", large_print),
            seat=str(number),
            player=character.player,
            character=character.name,
        )
    if spares := series(place.character.title for place in places if place.spare):
        yield row(RowFrame("spares"), spares=f"Spare: {spares}")


def _parts(place: Place) -> tuple[Table, int, Character, bool, bool]:
    return place.table, place.number, place.character, place.large_print, place.spare


def row(frame: RowFrame, **fills: str) -> Panel:
    return Panel("event/row.html.j2", frame, fills)


def height(entry: Panel | None) -> int:
    """In rows."""
    fills = entry.fills if entry else {}
    lines = max(_lines(str(fills.get(slot, "")), room) for slot, room in EMS.items())
    return min(MOST_ROWS, math.ceil(lines / LINES))


@lru_cache(maxsize=1024)
def _lines(text: str, room: float) -> int:
    width = ems(text, "bold")
    if width <= room:
        return 1
    # Some lines have wider letters than the average.
    letters = int(0.9 * len(text) * room / width)
    return sum(
        math.ceil(len(line) / letters) for line in textwrap.wrap(text, letters, break_long_words=False)
    )
