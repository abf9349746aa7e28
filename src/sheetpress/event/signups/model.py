"""What reading a list gives: the seats that are wanted, and an account of every row."""

import math
import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator

from sheetpress.core.errors import Problem
from sheetpress.core.schema import Flag, Lines, Name, Record, clean_text, text

SLOT_LETTERS = 40

_TABLE = re.compile(r"(?i)(?:table|t|no\.?)?\s*#?\s*([0-9]{1,9}(?:[.,][0-9]+(?:e\+[0-9]{1,2})?)?)")


def table_number(typed: object) -> str:
    """Spell a table's number or name, so that "Table 03", "#3" and 3.0 are all "3"."""
    name = clean_text(f"{typed:g}" if isinstance(typed, float) else typed, 30)
    name = re.sub(r"(?i)^table\b[\s.:#-]*(?=.)", "", name)
    plain = unicodedata.normalize("NFKC", name)
    number = _TABLE.fullmatch(plain)
    value = float(number[1].replace(",", ".")) if number else math.nan
    return f"{value:.15g}" if value.is_integer() else name


Slot = Annotated[str, text(SLOT_LETTERS)]
TableNumber = Annotated[str, BeforeValidator(table_number)]


class Answer(Record):
    """The part of a sign-up that may be saved and printed. With no game, the player is happy with any."""

    player: Name
    game: Name = ""
    slot: Slot = ""
    table: TableNumber = ""
    character: Name = ""
    pronouns: Name = ""
    large_print: Flag = False
    game_master: Name = ""
    picks: Lines = ()  # each is "key=value"

    @property
    def wishes(self) -> list[tuple[str, str]]:
        return [(key, value) for key, _, value in (pick.partition("=") for pick in self.picks)]


class Signup(NamedTuple):
    """One seat that one person wants in one time slot, or one table that they run.

    Only `answer` may be saved or printed. A row can give several sign-ups, so `row` is no key: `order` is.
    """

    row: int
    address: str  # a guest has their host's
    answer: Answer
    order: int = 0  # its place in the order of signing up, from 1
    person: int = 0  # the same in each of one person's time slots, within this list
    either: tuple[str, ...] = ()  # time slots of which any one will do; `answer.slot` is then empty
    # The same in any list for a named group, an order, or a host and guests. It may hold an address.
    group: str = ""
    sit_with: tuple[str, ...] = ()  # names, spelt as the list has them if it has them, or else as typed
    confirmed: bool = False  # the row says outright that they have a place


class RowOutcome(StrEnum):
    """What became of a row. One that gives several sign-ups has the first of these that fits."""

    SEATED = "to be seated"
    RUNNING = "running a table"
    WAITING = "waiting"
    NOT_COMING = "not coming"
    REPLACED = "replaced by a later answer"
    NOT_A_PERSON = "not a person"


class SourceColumn(NamedTuple):
    letter: str
    heading: str
    name: str  # what to call it in a setting: its heading, or its letter if it has none of its own
    field: str  # empty if it is ignored
    samples: tuple[str, ...] = ()  # a few of its cells, to show and never to save; no addresses


class Source(NamedTuple):
    """Where in a file the list was found, and what each of its columns was taken for."""

    sheets: tuple[str, ...] = ()  # all of a workbook's that hold something
    sheet: str = ""
    product: str = ""  # the one that exported it, if that is known
    columns: tuple[SourceColumn, ...] = ()  # none for a plain list of names


@dataclass(frozen=True)
class SignupList:
    """A list that has been read. Its three lists of sign-ups are in the order of signing up."""

    players: list[Signup]
    game_masters: list[Signup]  # with no time slot, one runs a table in any
    waiting: list[Signup]
    account: dict[RowOutcome, list[int]]  # every row that holds something, but for the headings
    source: Source
    notes: list[Problem]  # what the organiser should know; none of it stops the run

    @property
    def people(self) -> int:
        """How many people want the seats of `players`."""
        return len({one.person for one in self.players})
