"""What is printed for a table: its game master's page, a sheet and a tent for each character, and a blank."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property

from sheetpress import api
from sheetpress.event.characters import digest
from sheetpress.event.documents.print_order import PACKETS, TENTS, ZINES, Stock
from sheetpress.event.model import Event, Place, Table
from sheetpress.printing.document import Entry, Subject, is_cacheable
from sheetpress.printing.layouts import gm
from sheetpress.printing.layouts.large import large
from sheetpress.printing.layouts.sheet import sheet
from sheetpress.printing.layouts.tent import large_tent, tent

GAME_MASTER, BLANK = "Game master", "Blank"
# How much title and table a sheet has room for.
STAMP_LETTERS = 68
LEAST_TITLE = 16


class Piece(ABC):
    """Pages of one table that are replaced together. They are made only if they are asked for."""

    place: Place | None = None
    large_print = False

    def __init__(self, event: Event, table: Table, label: str) -> None:
        self.event, self.table, self.label = event, table, label
        self.game = event.games[table.game]
        self.key = f"{table.label} · {label}"

    @property
    def stocks(self) -> Sequence[Stock]:
        """The files that it has pages in."""
        return (PACKETS,)

    @property
    def player(self) -> str:
        return self.place.player if self.place else ""

    @property
    def cacheable(self) -> bool:
        """Whether its frames hold only the game's own words."""
        return not self.game.tables.credits

    @property
    def bookmark(self) -> tuple[str, ...]:
        return f"{self.table.label}: {self.game.title}", self.label

    @property
    def stamp(self) -> str:
        """Where a side belongs. A long title gives way to the table and the seat."""
        title, room = self.event.seating.title, max(LEAST_TITLE, STAMP_LETTERS - len(self.table.label))
        title = title if len(title) <= room else title[: room - 1].rstrip() + "…"
        return " · ".join(filter(None, (title, self.key)))

    @cached_property
    def digest(self) -> str:
        """A hash of all in the event that its pages depend on."""
        seating = self.event.seating
        packs = self.event.packs_digest if self.game.tables.credits else ""
        return digest(
            seating.title, seating.paper, packs, self.key, self.table.game, self.large_print, *self.facts()
        )

    @abstractmethod
    def facts(self) -> Sequence[object]:
        """List what the pages show, besides what every piece's do."""

    @abstractmethod
    def entries(self, stock: Stock) -> list[Entry]:
        """Make its pages for one of its files."""


class GameMasterPiece(Piece):
    def __init__(self, event: Event, table: Table, places: Sequence[Place]) -> None:
        super().__init__(event, table, GAME_MASTER)
        self._places = places

    def facts(self) -> Sequence[object]:
        return self.table.game_master, *map(_facts, self._places)

    def entries(self, stock: Stock) -> list[Entry]:
        seats, spares = list[gm.Member](), list[gm.Member]()
        for one in self._places:
            (spares if one.spare else seats).append(gm.Member(one.character, one.number, one.large_print))
        table = gm.EventTable(self.table.name, self.table.game_master, spares)
        return [Entry(gm.sides(self.game, seats, self.event.seating.paper, stamp=self.stamp, table=table))]


class CharacterPiece(Piece):
    place: Place

    def __init__(self, event: Event, place: Place) -> None:
        super().__init__(event, place.table, place.label)
        self.place, self.large_print = place, place.large_print

    @property
    def stocks(self) -> Sequence[Stock]:
        return (PACKETS, TENTS, ZINES) if self.event.seating.zines else (PACKETS, TENTS)

    @property
    def subject(self) -> Subject:
        return Subject(self.game, self.place.character, self.stamp, self.bookmark[:1])

    @cached_property
    def sheet(self) -> Entry:
        """The character's pages, which the packets and the player's own file share."""
        return (large if self.large_print else sheet)(self.subject, duplex=True)

    @property
    def cacheable(self) -> bool:
        return is_cacheable([self.subject])

    @property
    def bookmark(self) -> tuple[str, ...]:
        name = self.event.characters.summary(self.place.file).name
        who = f"{name} ({self.player})" if name and self.player else name or self.player
        return super().bookmark[0], f"{self.label}: {who}" if who else self.label

    def facts(self) -> Sequence[object]:
        return _facts(self.place)

    def entries(self, stock: Stock) -> list[Entry]:
        if stock != TENTS:
            return [self.sheet]
        paper = self.event.seating.paper
        return [large_tent(self.subject, paper) if self.large_print else tent(self.subject)]


class BlankPiece(Piece):
    """The sheet for making a character at the table. It is in large print if anyone there reads that."""

    def __init__(self, event: Event, table: Table) -> None:
        super().__init__(event, table, BLANK)
        self.large_print = any(seat.large_print for seat in table.seats)

    def facts(self) -> Sequence[object]:
        return ()

    def entries(self, stock: Stock) -> list[Entry]:
        [blank] = api.blank(self.game)
        entry = (large if self.large_print else sheet)(Subject(self.game, blank, self.stamp), duplex=True)
        return [entry._replace(characters=())]


def table_pieces(event: Event, table: Table) -> Iterator[Piece]:
    """List a table's packet, in the order of its pages."""
    places = list(event.places(table))
    yield GameMasterPiece(event, table, places)
    yield from (CharacterPiece(event, place) for place in places)
    yield BlankPiece(event, table)


def _facts(place: Place) -> tuple[object, ...]:
    character = place.files.summary(place.file).digest
    return place.label, character, place.player, place.pronouns, place.old_pronouns, place.large_print
