"""The desk list: every player by name, and every seat by table."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from sheetpress.core.panel import Fills, Panel
from sheetpress.core.words import fold, series
from sheetpress.event.documents.desk_rows import Row, height, row
from sheetpress.event.documents.print_order import DESK_LIST, named, totals
from sheetpress.event.model import Event, Table
from sheetpress.printing.document import Document, Entry

ROWS = 32  # in a column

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
            Row("person", large_print, timed),
            letter="".join(_filed_as(character.player))[:1].upper(),
            player=character.player,
            slot=table.slot,
            table=table.table,
            seat="spare" if spare else str(number),
            game=event.games[table.game].title,
            character=character.name,
        )
        for table, number, character, large_print, spare in players
    ]
    for column in _under(row(Row("headings", timed=timed), slot="Time", **titles), rows) if rows else ():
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
    for table in event.tables:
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
    yield row(Row("heading"), table=table.name, about=" · ".join(filter(None, about)))
    places = list(event.places(table))
    for _, number, character, large_print, _ in (place for place in places if not place.spare):
        yield row(
            Row("place", large_print), seat=str(number), player=character.player, character=character.name
        )
    if spares := series(place.character.title for place in places if place.spare):
        yield row(Row("spares"), spares=f"Spare: {spares}")
