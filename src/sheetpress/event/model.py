"""An event: its tables and seats, what the list said of each person, and the characters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, ConfigDict, Field

from sheetpress.core.character import Character
from sheetpress.core.errors import SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.schema import FORMAT, Flag, Format, Line, Name, Record, number, one_of, text, wording
from sheetpress.core.words import fold, quote
from sheetpress.event.signups.answers import Answer, Slot, TableNumber
from sheetpress.event.time_slots import table_order
from sheetpress.printing.paper import PAPERS

USUAL_SEATS = 5
USUAL_SPARES = 2
MOST_SEATS = 100
MOST_SPARES = 20


def _in_its_folder(name: str) -> str:
    if re.search(r"[/\\:]|^\.", name):
        raise SheetpressError(f"{quote(name)} is not a plain file name. Leave out any folder.")
    return name


FileName = Annotated[str, text(255), AfterValidator(_in_its_folder)]
Count = Annotated[int, number(0, 1_000_000)]


class Changing(Record):
    model_config = ConfigDict(frozen=False)


class Seat(Changing):
    """With no player it is open. With no character, one is yet to be rolled."""

    seat: Count = 0
    player: Name = ""
    pronouns: Name = ""
    large_print: Flag = False
    character: FileName = ""
    signup: Count = 0


class Table(Changing):
    slot: Slot = ""
    table: TableNumber
    game: Name
    game_master: Line = ""
    seats: Annotated[list[Seat], Field(max_length=MOST_SEATS)] = Field(default_factory=list)
    spares: Annotated[list[FileName], Field(max_length=MOST_SPARES)] = Field(default_factory=list)

    @property
    def key(self) -> tuple[str, str]:
        return table_key(self.slot, self.table)

    @property
    def name(self) -> str:
        return f"Table {self.table}"

    @property
    def label(self) -> str:
        return f"{self.slot} · {self.name}" if self.slot else self.name

    @property
    def players(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.player]

    def add_seat(self) -> Seat:
        self.seats.append(Seat(seat=self.free_number()))
        return self.seats[-1]

    def free_number(self) -> int:
        taken = {seat.seat for seat in self.seats}
        return next(number for number in count(1) if number not in taken)


def table_key(slot: str, table: str) -> tuple[str, str]:
    return fold(slot), fold(table) or table


class Listed(Answer):
    """What the list last said of someone. An update applies only what differs, so hand edits stand."""

    signup: Count
    id: Name = ""  # stands for the address
    left: Flag = False
    had: FileName = ""  # the character that someone who left would get back


class Memory(Changing):
    salt: Name = ""
    rolled: Count = 0
    game_masters: dict[str, Line] = Field(default_factory=dict)
    signups: list[Listed] = Field(default_factory=list)


class Seating(Changing):
    """All that event.toml holds."""

    format: Format = FORMAT
    title: Annotated[str, text(60)] = ""
    seed: Annotated[str, wording(120)]
    paper: Annotated[str, one_of(PAPERS.keys(), "paper")] = "letter"
    zines: Flag = False
    seats: Annotated[int, number(0, MOST_SEATS)] = 0
    spares: Annotated[int, number(0, MOST_SPARES)] = USUAL_SPARES
    games: list[Name] = Field(default_factory=list)
    packs: list[FileName] = Field(default_factory=list)
    sheet: Name = ""
    columns: dict[str, Line] = Field(default_factory=dict)
    tables: list[Table] = Field(default_factory=list)
    memory: Memory = Field(default_factory=Memory)


class Place(NamedTuple):
    """A character at a table, with its player's name on it."""

    table: Table
    number: int
    character: Character
    large_print: bool = False
    spare: bool = False

    @property
    def label(self) -> str:
        return f"{'Spare' if self.spare else 'Seat'} {self.number}"

    def data(self) -> dict[str, Any]:
        table = self.table
        return {
            "slot": table.slot or None,
            "table": plain_number(table.table),
            "seat": f"spare {self.number}" if self.spare else self.number,
            "game": table.game,
            "player": self.character.player or None,
            "layout": "large" if self.large_print else "sheet",
            "character": self.character.data(),
        }


def plain_number(name: str) -> int | str:
    return int(name) if re.fullmatch("[1-9][0-9]{0,8}", name) else name


@dataclass
class Event:
    seating: Seating
    games: dict[str, Game[Any]]
    characters: dict[str, Character] = field(default_factory=dict)  # by file name
    unsaved: dict[str, bytes] = field(default_factory=dict)  # new packs, by path in the folder
    fresh: list[str] = field(default_factory=list)  # characters rolled since the event was opened
    taken: set[str] = field(default_factory=set)  # file names that a new character must not have
    source: str = ""  # event.toml as it was read
    notes: list[str] = field(default_factory=list)  # for the organiser

    @property
    def tables(self) -> list[Table]:
        """In the order of printing."""
        return sorted(self.seating.tables, key=lambda table: table_order(table.slot, table.table))

    def places(self, table: Table | None = None) -> Iterator[Place]:
        """A table's seats and then its spares, or those of every table."""
        for one in [table] if table else self.tables:
            for seat in sorted(one.seats, key=lambda seat: seat.seat):
                character = self.characters[seat.character]
                given = {"player": seat.player, "pronouns": character.pronouns or seat.pronouns}
                yield Place(one, seat.seat, character.model_copy(update=given), seat.large_print)
            # The last spares are for those who read large print, one each.
            ordinary = len(one.spares) - sum(seat.large_print for seat in one.seats)
            for at, name in enumerate(one.spares, 1):
                yield Place(one, at, self.characters[name], large_print=at > ordinary, spare=True)

    def seats(self) -> Iterator[tuple[Table, Seat]]:
        return ((table, seat) for table in self.seating.tables for seat in table.seats)
