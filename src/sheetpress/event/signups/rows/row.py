"""One row while it is being read, and the bookings that it gives."""

from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from sheetpress.core.errors import Problem
from sheetpress.event.signups.cells.choices import ChoiceReader, SeatChoice
from sheetpress.event.signups.cells.names import Named, is_bare_name
from sheetpress.event.signups.cells.remarks import looks_private, remark_key
from sheetpress.event.signups.cells.words import (
    Status,
    address_in,
    status_in,
    status_words,
    without_addresses,
    yes_or_no,
)
from sheetpress.event.signups.columns.assigning import Columns
from sheetpress.event.signups.columns.column import ListColumn, take_turns
from sheetpress.event.signups.columns.fields import CHOICE_FIELDS, DETAIL_FIELDS, NAME_FIELDS
from sheetpress.event.signups.questions import Doubt, status_doubt
from sheetpress.event.signups.settings import Means

CELL_LETTERS = 2_000  # no more of a cell is read
UNNAMED = "Unnamed player"
NO_NAME = "no name"  # what an answer calls the rows that have none
_WITH_REMARKS = ("remarks", "access", "status", "role", "email", "pronouns", "quantity", "guests")


@dataclass(eq=False)
class RowBooking:
    """What one row asks for in one time slot. It may be for several people, of whom the first answered."""

    row: int
    people: list[Named]
    choice: SeatChoice
    cells: dict[str, str]  # the row's, by field, without addresses
    address: str = ""
    age: str = ""  # only to tell a parent from a child of the same name
    seats: int | None = None  # in all, if the row gives a number
    guests: int = 0  # with no names
    large_print: bool = False
    confirmed: bool = False
    # These are of no account if it is not seated.
    doubts: list[Doubt] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def status(self) -> Status:
        return self.choice.status or Status.COMING

    @property
    def name(self) -> str:
        return self.people[0].name


class SeatChange(NamedTuple):
    """What a remark does to a seat."""

    choice: SeatChoice = SeatChoice()
    guests: int = 0
    each: bool = False  # the guests come with each of the row's tickets

    def applied_to_person(self, one: Named) -> Named:
        return one._replace(choice=self.choice.over(one.choice), guests=max(one.guests, self.guests))

    def applied_to(self, seat: SeatChoice) -> SeatChoice:
        is_timed = self.choice.slot or self.choice.spread
        return self.choice.over(seat._replace(slot="", either=(), spread="") if is_timed else seat)


class RowContext:
    """What every row of one list is read with."""

    def __init__(self, columns: Columns, choices: ChoiceReader, means: Means) -> None:
        self.columns, self.choices, self.means = columns, choices, means
        self.of = cache(columns.of)
        self.names = columns.of(*NAME_FIELDS) or columns.of("buyer")
        self.first_name = min(column.at for column in self.names)  # where the names begin
        self.used = [column for column in columns.all if column.field]
        self.ages = [column for column in columns.all if column.says.has("age")]
        watched = columns.of(*CHOICE_FIELDS, *_WITH_REMARKS, *DETAIL_FIELDS)
        self.with_remarks = [*watched, *(column for column in columns.unused if column.watched)]
        # The player's own address comes before a buyer's.
        self.with_addresses = sorted(
            columns.of("email", *NAME_FIELDS), key=lambda one: "email" not in one.says.fields
        )
        # Many rows say the same about what they want, which is read once.
        self.wants: dict[object, tuple[list[SeatChoice], list[Doubt]]] = {}
        # So is each remark: as what it does, or the reason to ask about it, or None if it is harmless.
        self.remarks: dict[tuple[ListColumn, str], SeatChange | str | None] = {}
        self.passed_over: list[int] = []  # the rows with a remark in which nothing was found

    @cached_property
    def buyers_stand_apart(self) -> bool:
        """Whether the list counts seats, and has both buyers and players, but never in one row."""
        players = [one for one in self.of(*NAME_FIELDS) if not one.values.empty]
        return bool(players and self.of("quantity")) and take_turns([players[0], self.of("buyer")[0]])

    def is_only_a_name(self, text: str) -> bool:
        """Tell quickly whether there is nothing more to a cell than one person's name."""
        return is_bare_name(text) and text not in self.means and not self.choices.title_in(text)


class ListRow:
    """One row's cells, with the doubts and problems that reading them raises."""

    def __init__(self, number: int, raw: list[str], context: RowContext) -> None:
        self.number, self.raw, self.context = number, raw, context
        self.of, self.choices, self.means = context.of, context.choices, context.means
        self.doubts: list[Doubt] = []
        self.problems: list[Problem] = []
        read = (*context.used, *context.with_remarks)
        self._texts = {column: without_addresses(raw[column.at][:CELL_LETTERS]) for column in read}
        addresses = (address_in(raw[column.at][:CELL_LETTERS]) for column in context.with_addresses)
        self.address = next(filter(None, addresses), "")

    def __getitem__(self, column: ListColumn) -> str:
        """Return a cell without any address."""
        return self._texts[column]

    def empty(self, column: ListColumn) -> None:
        self._texts[column] = ""

    def gives_times(self, column: ListColumn) -> bool:
        """Tell whether a cell under a heading such as "Waitlist" or "GM" says when, not whether or who."""
        is_timed = column.values.slots or (
            column.field == "game-master" and column.values.is_slot(self[column])
        )
        return is_timed and yes_or_no(self[column]) is not False

    def by_field(self) -> dict[str, str]:
        joined: dict[str, str] = {}
        for column, text in self._texts.items():
            if text and column.field:
                joined[column.field] = f"{joined[column.field]}; {text}" if column.field in joined else text
        return joined

    def status_under(self, column: ListColumn, text: str = "") -> Status | None:
        """Read the status in a column, or else some words that stand for it. Doubt an unknown one."""
        text = text or self[column]
        words = text if text in self.means else status_words(text)
        words = remark_key(words) if looks_private(words) and words not in self.means else words
        if words in self.means:
            status = status_in(self.means(words))
        elif text.lower() == "x" and (column.values.x_may_be_no or not column.values.ticks):
            status = None
        else:
            status = status_in(text)
        if not status:
            self.doubts.append(status_doubt(words, f"under {column.label}", column.name))
        return status
