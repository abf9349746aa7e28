"""What is printed for a table: its game master's page, a sheet and a tent for each character, and a blank."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from sheetpress.core.picks import Picks
from sheetpress.event.documents.masters_sheet import masters_sides
from sheetpress.event.model import Event, Place, Table
from sheetpress.printing.document import Entry, Subject
from sheetpress.printing.layouts.large import large
from sheetpress.printing.layouts.sheet import sheet

# How much title and table a sheet has room for.
STAMP_LETTERS = 68
LEAST_TITLE = 16


@dataclass(frozen=True, eq=False)
class Piece:
    """Sheets of a packet that belong together. With no `subject`, the game master's page."""

    event: Event
    table: Table
    label: str
    subject: Subject | None = None
    place: Place | None = None

    @property
    def key(self) -> str:
        return f"{self.table.label} · {self.label}"

    @property
    def player(self) -> str:
        return self.subject.character.player if self.subject else ""

    @cached_property
    def digest(self) -> str:
        """Changes whenever the pages would."""
        seating, table = self.event.seating, self.table
        places = [self.place] if self.place else [] if self.subject else self.event.places(table)
        shown = [(one.label, one.large_print, one.character.model_dump_json()) for one in places]
        master = "" if self.subject else table.game_master
        return hashlib.sha256(
            repr((seating.title, seating.paper, table.game, master, shown)).encode()
        ).hexdigest()[:16]

    @cached_property
    def sheet(self) -> Entry:
        if self.subject is None:
            event, table = self.event, self.table
            places, stamp = list(event.places(table)), _stamp(event, table, self.label)
            return Entry(masters_sides(event.games[table.game], table, places, stamp), self._bookmarks)
        layout = large if self.place and self.place.large_print else sheet
        entry = layout(self.subject, duplex=True)
        return entry._replace(bookmarks=self._bookmarks, characters=entry.characters if self.place else ())

    @property
    def _bookmarks(self) -> list[tuple[str, ...]]:
        who = f": {self.subject.bookmark[-1]}" if self.subject and self.place else ""
        return [(_heading(self.event, self.table), self.label + who)]


def pieces(event: Event) -> Iterator[Piece]:
    blanks = {
        slug: game.blank(Picks()).model_copy(update={"packs": game.tables.credits})
        for slug, game in event.games.items()
    }
    for table in event.tables:
        game, under = event.games[table.game], (_heading(event, table),)
        yield Piece(event, table, "Game master")
        for place in event.places(table):
            subject = Subject(game, place.character, _stamp(event, table, place.label), under)
            yield Piece(event, table, place.label, subject, place)
        yield Piece(
            event, table, "Blank", Subject(game, blanks[game.slug], _stamp(event, table, "Blank"), under)
        )


def _stamp(event: Event, table: Table, label: str) -> str:
    """Where a side belongs. A long title gives way to the table and the seat, alike on all of a table's."""
    title, room = event.seating.title, max(LEAST_TITLE, STAMP_LETTERS - len(table.label))
    title = title if len(title) <= room else title[: room - 1].rstrip() + "…"
    return " · ".join(filter(None, (title, table.label, label)))


def _heading(event: Event, table: Table) -> str:
    return f"{table.label}: {event.games[table.game].title}"
