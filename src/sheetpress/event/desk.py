"""The desk list: every player by name, and every seat by table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheetpress.core.panel import Fills, Panel
from sheetpress.core.words import fold, series
from sheetpress.event.model import Event, Table
from sheetpress.event.stocks import DESK_LIST, named, totals
from sheetpress.printing.jobs import Entry, Job

ROWS = 32

Column = Sequence[Panel | None]


class Ledger(NamedTuple):
    title: str
    advice: str
    columns: int
    rows: int = ROWS


class Row(NamedTuple):
    kind: str
    large_print: bool = False
    timed: bool = False  # whether the event has time slots


BY_NAME = Ledger("Players by name", "Tick each player on arrival.", 1)
BY_TABLE = Ledger("Players by table", "An empty line is an open seat, with its character ready.", 2)


def desk_list(event: Event) -> Job:
    parts = (BY_NAME, list(_by_name(event))), (BY_TABLE, _by_table(event))
    entries = [
        Entry(list(_pages(event, ledger, columns)), [(ledger.title,)]) for ledger, columns in parts if columns
    ]
    return Job(named(event, DESK_LIST.title), entries)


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
        for across, column in enumerate(columns[start : start + ledger.columns]):
            fills |= {f"row-{at}": row for at, row in enumerate(column, across * ROWS) if row}
        yield Panel("event/ledger.html.j2", ledger, fills)


def _by_name(event: Event) -> Iterator[Column]:
    players = [place for place in event.places() if place.character.player]
    players.sort(key=lambda place: fold(place.character.player))
    timed = any(table.slot for table in event.seating.tables)
    titles = {key: key.title() for key in ("player", "table", "seat", "game", "character")}
    for start in range(0, len(players), ROWS - 1):
        column, last = [_row(Row("headings", timed=timed), slot="Time", **titles)], ""
        for table, number, character, large_print, spare in players[start : start + ROWS - 1]:
            letter = fold(character.player)[:1].upper()
            row = _row(
                Row("person", large_print, timed),
                letter=letter if letter != last else "",
                player=character.player,
                slot=table.slot,
                table=table.table,
                seat="spare" if spare else str(number),
                game=event.games[table.game].title,
                character=character.name,
            )
            column.append(row)
            last = letter
        yield column


def _by_table(event: Event) -> list[Column]:
    """A table starts a new column rather than break, and a long one repeats its heading."""
    columns: list[list[Panel | None]] = []
    for table in event.tables:
        heading, *rows = _table(event, table)
        for start in range(0, len(rows) or 1, ROWS - 1):
            part = [heading, *rows[start : start + ROWS - 1]]
            if columns and len(columns[-1]) + len(part) < ROWS:
                columns[-1] += [None, *part]
            else:
                columns.append([*part])
    return list(columns)


def _table(event: Event, table: Table) -> Iterator[Panel]:
    about = table.slot, event.games[table.game].title, table.game_master and f"run by {table.game_master}"
    yield _row(Row("heading"), table=table.name, about=" · ".join(filter(None, about)))
    places = list(event.places(table))
    for _, number, character, large_print, _ in (place for place in places if not place.spare):
        yield _row(
            Row("place", large_print), seat=str(number), player=character.player, character=character.name
        )
    if spares := series(place.character.title for place in places if place.spare):
        yield _row(Row("spares"), spares=f"Spare: {spares}")


def _row(frame: Row, **fills: str) -> Panel:
    return Panel("event/row.html.j2", frame, fills)
