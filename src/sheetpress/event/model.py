"""An event: its tables and seats, what the list said of each person, and the characters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Annotated, Any, Literal

from natsort import natsort_key
from pydantic import AfterValidator, ConfigDict, Field

from sheetpress.core import limits
from sheetpress.core.character import Character
from sheetpress.core.errors import Hint, Problem, SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.schema import (
    FORMAT,
    Flag,
    Format,
    Line,
    Name,
    Record,
    listed,
    nonempty_text,
    number,
    one_of,
    text,
)
from sheetpress.core.words import fold, quote
from sheetpress.event.characters import CharacterFiles, digest
from sheetpress.event.names import folded_name
from sheetpress.event.signups import Answer, ListSettings, Slot, TableNumber
from sheetpress.event.time_slots import TimeSlots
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


class MutableRecord(Record):
    model_config = ConfigDict(frozen=False)


class Seat(MutableRecord):
    """One chair at a table. With no player it is open. With no character, one is yet to be rolled."""

    seat: Count = 0
    player: Name = ""
    pronouns: Name = ""
    large_print: Flag = False
    character: FileName = ""
    signup: Count = 0  # the number of its player's booking


class Table(MutableRecord):
    """A table that people sit at in one time slot, with its game, seats and spare characters."""

    slot: Slot = ""
    table: TableNumber
    game: Name
    game_master: Line = ""
    scenario: Name = ""  # the title of the one in its kit
    closed: Flag = False  # all of its players have left, so it is not printed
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

    @property
    def open_seats(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.player]

    @property
    def files(self) -> list[str]:
        """The character file of each seat and spare. One that is yet to be rolled is empty."""
        return [*(seat.character for seat in self.seats), *self.spares]

    def seat_label(self, seat: Seat) -> str:
        return f"{self.label} · Seat {seat.seat}"

    def add_seat(self) -> Seat:
        if len(self.seats) >= MOST_SEATS:
            raise SheetpressError(f"{self.label} has more than {MOST_SEATS} players. Split it.")
        self.seats.append(Seat(seat=self.free_number()))
        return self.seats[-1]

    def free_number(self) -> int:
        taken = {seat.seat for seat in self.seats}
        return next(number for number in count(1) if number not in taken)


def table_key(slot: str, table: str) -> tuple[str, str]:
    """Give what tells a table from all others, however its name is typed."""
    return slot, fold(table) or table


class Booking(Answer):
    """What the list last said of one person in one time slot, and what the event remembers about them.

    An update applies only what differs from this, so that hand edits stand.
    """

    model_config = ConfigDict(frozen=False)

    signup: Count = 0  # its number
    id: Name = ""  # stands for the address
    group: Name = ""  # stands for the group that they came with
    typed_in: Flag = False  # they were typed into event.toml, and no list has had them yet
    waitlist: Flag = False  # whether the list says that they wait
    # The time slots that would do for someone who waits for any of several.
    either: Annotated[tuple[Name, ...], listed(limits.SIGNUP_ROWS)] = ()
    left: Flag = False
    # Why they have no seat: the list has a queue, the tables are full, or they are needed elsewhere.
    unseated: Literal["", "waitlist", "full", "busy"] = ""
    had: Annotated[tuple[FileName, ...], listed(limits.LIST_ITEMS)] = ()  # their characters, one for a game
    last_table: TableNumber = ""  # where they sat before they left
    last_seat: Count = 0
    old_pronouns: Name = ""  # their character file gives these, but the list has changed them since

    @property
    def person(self) -> tuple[str, str]:
        """What all of one person's bookings share."""
        return self.id, folded_name(self.player)

    @property
    def is_waiting(self) -> bool:
        return not self.left and self.unseated in ("waitlist", "full")

    @property
    def is_held_back(self) -> bool:
        """Whether they wait only because they came after people whom the list has waiting."""
        return self.unseated == "waitlist" and not self.waitlist

    @property
    def has_wishes(self) -> bool:
        return bool(self.picks or self.character)


class Memory(MutableRecord):
    """What an event keeps for itself from one run to the next."""

    salt: Name = ""
    rolled: Count = 0
    game_masters: dict[str, Line] = Field(default_factory=dict)  # whom the list gave each table, by its label
    former_game_masters: dict[str, Line] = Field(default_factory=dict)  # who ran each that now has nobody
    checksums: dict[str, Name] = Field(default_factory=dict)  # of the first release's unedited characters
    occupied: list[Line] = Field(default_factory=list)  # the labels of the tables that have players
    game_master_signups: list[Booking] = Field(default_factory=list)
    signups: list[Booking] = Field(default_factory=list)  # in the order of signing up


class Seating(MutableRecord):
    """All that event.toml holds."""

    format: Format = FORMAT
    title: Annotated[str, text(60)] = ""
    seed: Annotated[str, nonempty_text(120)]
    paper: Annotated[str, one_of(PAPERS.keys(), "paper")] = "letter"
    zines: Flag = False
    kit: Flag = False
    tables_per_slot: Annotated[int, number(0, limits.CHARACTERS)] = 0
    seats: Annotated[int, number(0, MOST_SEATS)] = 0
    spares: Annotated[int, number(0, MOST_SPARES)] = USUAL_SPARES
    games: list[Name] = Field(default_factory=list)
    packs: list[FileName] = Field(default_factory=list)
    sheet: Name = ""
    encoding: Name = ""
    columns: dict[str, Line] = Field(default_factory=dict)
    ignore: list[Line] = Field(default_factory=list)
    means: dict[str, Line] = Field(default_factory=dict)
    tables: list[Table] = Field(default_factory=list)
    memory: Memory = Field(default_factory=Memory)

    @property
    def list_settings(self) -> ListSettings:
        return ListSettings.model_validate(self.model_dump(include=set(ListSettings.model_fields)))

    @property
    def table_size(self) -> int:
        return self.seats or USUAL_SEATS

    @property
    def is_capped(self) -> bool:
        """Whether both the tables and their seats are fixed, so that anyone more has to wait."""
        return bool(self.tables_per_slot and self.seats)


@dataclass(frozen=True, eq=False)
class Place:
    """A seat or a spare, as it is printed."""

    table: Table
    number: int
    file: str
    files: CharacterFiles
    player: str = ""
    pronouns: str = ""
    old_pronouns: str = ""
    large_print: bool = False
    spare: bool = False

    @property
    def label(self) -> str:
        return f"{'Spare' if self.spare else 'Seat'} {self.number}"

    @cached_property
    def character(self) -> Character:
        """The character, with its player's name and pronouns on it."""
        saved = self.files[self.file]
        if self.spare:
            return saved
        pronouns = self.pronouns if saved.pronouns in ("", self.old_pronouns) else saved.pronouns
        return saved.model_copy(update={"player": self.player, "pronouns": pronouns})

    def data(self) -> dict[str, Any]:
        table = self.table
        return {
            "slot": table.slot or None,
            "table": plain_number(table.table),
            "seat": f"spare {self.number}" if self.spare else self.number,
            "game": table.game,
            "game_master": table.game_master or None,
            "player": self.character.player or None,
            "layout": "large" if self.large_print else "sheet",
            "character": self.character.data(),
        }


def plain_number(name: str) -> int | str:
    """Give a table's name as a number if it is one, for TOML and JSON."""
    return int(name) if re.fullmatch("[1-9][0-9]{0,8}", name) else name


@dataclass
class Event:
    """An event while a command works on it."""

    seating: Seating
    games: dict[str, Game[Any]]
    characters: CharacterFiles
    packs: dict[str, bytes] = field(default_factory=dict)  # by path in the folder
    source: str = ""  # event.toml as it was read; empty for a new event
    source_bytes: bytes = b""
    changes: list[str] = field(default_factory=list)  # what this run did to the seating
    notes: list[Problem] = field(default_factory=list)  # what the organiser should know

    def __post_init__(self) -> None:
        self.bookings = {booking.signup: booking for booking in self.seating.memory.signups}
        self.tables_as_opened = [table.model_copy() for table in self.seating.tables]
        self.characters.checksums = self.seating.memory.checksums
        self.idle_game_masters: dict[str, list[str]] = {}  # by time slot
        self.id_lots: dict[str, list[str]] = {}  # the hashes of the last list's addresses, to save time
        self.owners: dict[str, Booking] = {}  # by character file
        self._last_signup = max(self.bookings, default=0)
        for booking in self.bookings.values():
            for file in filter(None, booking.had):
                self.give(file, booking)

    @property
    def tables(self) -> list[Table]:
        """Every table, in the order of printing."""
        position = {slot: at for at, slot in enumerate(self.slots)}
        return sorted(
            self.seating.tables, key=lambda one: (position[one.slot], natsort_key(one.table.lower()))
        )

    @property
    def open_tables(self) -> list[Table]:
        return [table for table in self.tables if not table.closed]

    @property
    def slots(self) -> list[str]:
        """The time slots that have a table or a waiting list, by their start."""
        slots = {table.slot for table in self.seating.tables}
        slots |= {booking.slot for booking in self.bookings.values() if booking.is_waiting}
        return sorted(slots, key=TimeSlots(slots).order)

    @cached_property
    def packs_digest(self) -> str:
        return digest(self.packs, self.seating.encoding) if self.packs else ""

    @cached_property
    def games_played(self) -> list[Game[Any]]:
        """The games of the tables that are printed. Ask only once the seating is settled."""
        played = {table.game for table in self.open_tables}
        return [game for slug, game in self.games.items() if slug in played]

    def game_title(self, slug: str) -> str:
        """Name a table's game, or the one that someone asks for, which may be none."""
        return self.games[slug].title if slug in self.games else "Any game"

    def seats(self) -> Iterator[tuple[Table, Seat]]:
        return ((table, seat) for table in self.seating.tables for seat in table.seats)

    def seated(self) -> dict[int, tuple[Table, Seat]]:
        """Find where everyone sits, by the number of their booking."""
        return {seat.signup: (table, seat) for table, seat in self.seats() if seat.signup}

    def places(self, table: Table | None = None) -> Iterator[Place]:
        """List a table's seats and then its spares, or those of every table that is printed."""
        for one in [table] if table else self.open_tables:
            for seat in sorted(one.seats, key=lambda seat: seat.seat):
                booking = self.bookings.get(seat.signup)
                yield Place(
                    one,
                    seat.seat,
                    seat.character,
                    self.characters,
                    player=seat.player,
                    pronouns=seat.pronouns,
                    old_pronouns=booking.old_pronouns if booking else "",
                    large_print=seat.large_print,
                )
            # The last spares are for those who read large print, one each.
            ordinary = len(one.spares) - sum(seat.large_print for seat in one.seats)
            for at, file in enumerate(one.spares, 1):
                yield Place(one, at, file, self.characters, large_print=at > ordinary, spare=True)

    def waiting(self, slot: str) -> list[Booking]:
        """List who waits for a seat in a time slot: first those who found no room, then the list's own."""
        waiting = [
            one for one in self.bookings.values() if one.is_waiting and slot in (one.slot, *one.either)
        ]
        return sorted(waiting, key=lambda one: one.unseated != "full")

    def book(self, booking: Booking) -> None:
        """Put a booking last in the order of signing up. A new one gets its number."""
        if not booking.signup:
            booking.signup = self._last_signup = self._last_signup + 1
        self.bookings.pop(booking.signup, None)
        self.bookings[booking.signup] = booking

    def give(self, file: str, booking: Booking | None) -> None:
        """Make a character one person's, or nobody's."""
        former = self.owners.pop(file, None)
        if former and former is not booking:
            former.had = tuple(one for one in former.had if one != file)
        if booking:
            self.owners[file] = booking
            if file not in booking.had:
                booking.had += (file,)

    def note(self, what: str, *hints: Hint) -> None:
        self.notes.append(Problem("", what, hints))
