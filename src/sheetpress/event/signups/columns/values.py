"""What the values of a column look like."""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterable, Set
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from itertools import pairwise, takewhile

from sheetpress.core.words import fold
from sheetpress.event.languages import could_be_a_name, words_in
from sheetpress.event.signups.cells.choices import ChoiceReader, names_a_slot
from sheetpress.event.signups.cells.names import (
    could_be_two_names,
    is_unlike_a_name,
    is_vacant,
    looks_like_a_name,
    without_bullet,
)
from sheetpress.event.signups.cells.remarks import is_on_topic, looks_private
from sheetpress.event.signups.cells.words import (
    Status,
    address_in,
    count_in,
    is_blank,
    is_open,
    kinds,
    status_in,
    status_named,
    status_words,
    warning_in,
    without_addresses,
    yes_or_no,
)
from sheetpress.event.times import moment_numbered, read_time

SAMPLED = 100  # a column is judged by this many of its commonest values
_COMMENT = re.compile(r"(?s)^((?:[^\s\d]+\s+){3})(?:[^\s\d]+\s+){3}.+")  # over six words
_IDENTIFIER = re.compile(r"@[^\W\d][\w.]+|[\w.]+#\d{4}|#?(?=.*\d.*\d|.*\d.*[A-Z])[A-Z\d][A-Z\d_-]{5,}")
_AMOUNT = re.compile(r"-?[$£€¥]\s?[\d.,]+|-?\d+[.,]\d\d|[\d.,]+\s?[$£€]")
_AND = re.compile(r"[,&/] | and ")
_ROLES = frozenset(("player", "helper", Status.GAME_MASTER, Status.NOT_PLAYING))


def shown(cells: Iterable[str]) -> tuple[str, ...]:
    """Return cells as a question may quote them, without anything that looks private, or a whole comment."""
    texts = ("…" if looks_private(cell) else without_addresses(cell, "…") for cell in cells)
    return tuple(_COMMENT.sub(r"\1…", text)[:60] for text in texts)


class Values:
    """The cells of one column. Each property says whether they look like one kind of thing."""

    def __init__(self, cells: list[str], choices: ChoiceReader) -> None:
        self.cells, self._choices = cells, choices
        self.uses = Counter(cell[:2000] for cell in cells if cell)
        common = self.uses.most_common(SAMPLED)
        self._common = {cell[:300]: uses for cell, uses in common if not is_blank(cell)}

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Tell whether over half of the cells that say something pass a test."""
        return sum(uses if test(cell) else -uses for cell, uses in self._common.items()) > 0

    def some(self, test: Callable[[str], object]) -> bool:
        return any(map(test, self._common))

    def consist_of(self, options: Container[str]) -> bool:
        """Tell whether most cells that choose anything are among some folded words."""
        chosen = self.some(lambda cell: fold(cell) in options)
        return chosen and self.mostly(lambda cell: fold(cell) in options or is_open(cell))

    @property
    def samples(self) -> tuple[str, ...]:
        return shown(list(self._common)[:3])

    @property
    def empty(self) -> bool:
        return not self._common

    @cached_property
    def vary(self) -> bool:
        return len(set(self.cells)) > 1

    @property
    def all_differ(self) -> bool:
        return len(self.uses) == self.uses.total() > 2

    @property
    def mostly_differ(self) -> bool:
        return 2 * len(self.uses) > self.uses.total()

    @property
    def sparse(self) -> bool:
        """Filled in no more than half of the rows."""
        return 2 * self.uses.total() <= len(self.cells)

    @property
    def categories(self) -> bool:
        """A few answers that people share, so that they could sort people into days or into yes and no."""
        shared = any(uses > 1 for uses in self._common.values()) or len(self.uses) == 1
        return self.vary and shared and len(self.uses) <= 12

    # People

    @property
    def people(self) -> bool:
        """Names, of which few come twice."""
        return self.names and (not self.categories or (self.full_names and self.mostly_differ))

    @property
    def addresses(self) -> bool:
        return self.mostly(lambda cell: "@" in cell and not without_addresses(cell))

    @property
    def some_addresses(self) -> bool:
        return self.empty or self.some(address_in)

    @cached_property
    def names(self) -> bool:
        """An empty column may be names too."""

        def is_something_else(cell: str) -> bool:
            name = without_bullet(without_addresses(cell))
            return not (looks_like_a_name(name, self._choices) or (is_vacant(name) and not cell[0].isdigit()))

        return not self.mostly(is_something_else)

    @property
    def words(self) -> bool:
        """Any that could be half of a name, as "Day" and "Judge" could."""
        lettered = self.mostly(lambda cell: re.search(r"[^\W\d_]", cell))
        return self.names or (
            lettered and not (self.counts or self.ticks or self.games or self.dates or self.statuses)
        )

    @cached_property
    def proper_names(self) -> bool:
        """Names with capitals, as remarks seldom have. A lone letter is only a mark."""
        return self.names and self.mostly(
            lambda cell: not re.search(r"\b(?!and\b)[a-z]{3}|^[A-Za-z]\d*$", cell.split("(")[0])
        )

    @cached_property
    def odd_names(self) -> bool:
        """Names such as "Guest 3 at 1" or "Bo (Sales)", among which one more such is no sign of a title."""
        return self.uses.total() > 3 and self.mostly(
            lambda cell: is_unlike_a_name(cell) and not cell[-1].isalpha()
        )

    @property
    def full_names(self) -> bool:
        return self.proper_names and self.mostly(
            lambda cell: " " in cell and cell.istitle() and not cell[-1].isdigit()
        )

    @property
    def parties(self) -> bool:
        """Whole names or lists of names, which no two rows share as they would a group's name."""
        are_lists = self.proper_names and self.some(_AND.search)
        return (self.full_names or are_lists) and len(self.uses) == self.uses.total()

    def name_others_than(self, listed: Set[str]) -> bool:
        """Tell whether the cells name anyone, and a third or more of those named have none of some words."""

        def is_nobody(cell: str) -> bool:
            return len(cell) < 2 or is_open(cell) or yes_or_no(cell) is not None or "alone" in kinds(cell)

        named = (one.strip() for cell in self._common if not is_nobody(cell) for one in _AND.split(cell))
        others = [listed.isdisjoint(words_in(one)) for one in named]
        return 3 * sum(others) >= len(others) > 0

    @cached_property
    def bulleted(self) -> bool:
        """Lines with numbers or bullets, among which one that has none may be no name."""
        bullets = sum(without_bullet(cell) != cell for cell in self._common)
        return bullets > 1 and 3 * bullets > len(self._common)

    @cached_property
    def below_the_bullets(self) -> set[str]:
        """The cells after the last that has a number or a bullet."""
        return set(takewhile(lambda cell: without_bullet(cell) == cell, reversed(self.cells)))

    @cached_property
    def games_follow(self) -> bool:
        """Names that each have a game after them, with nothing but a space between."""
        return self.uses.total() > 2 and self.mostly(
            lambda cell: (
                (title := self._choices.title_in(cell)) and re.search(rf"\w {re.escape(title)}", cell)
            )
        )

    @cached_property
    def surnames_first(self) -> bool:
        """Names such as "Lee, Sam", in which a comma does not part two people."""

        def is_turned(cell: str) -> bool:
            return cell.count(",") == 1 and "suffix" not in kinds(cell.partition(",")[2])

        return self.uses.total() > 2 and self.mostly(is_turned) and not self.mostly(could_be_two_names)

    # Whether they come

    @cached_property
    def ticks(self) -> bool:
        """Yes and no. "Si" alone is a name, but beside a "No" it is yes."""
        has_no = self.some(lambda cell: yes_or_no(cell) is False)

        def is_tick(cell: str) -> bool:
            if yes_or_no(cell) is None:
                return "unsure" in kinds(cell)
            return has_no or cell.casefold() != "si"

        return self.mostly(is_tick) and (self.only_ones or not self.counts)

    @property
    def few_ticked(self) -> bool:
        """A yes in some rows, but in no more than half of them."""
        return self.ticks and 0 < 2 * sum(bool(yes_or_no(cell[:300])) for cell in self.cells) <= len(
            self.cells
        )

    @cached_property
    def x_may_be_no(self) -> bool:
        """Whether yes is also written some other way, so that an X may be a cross."""
        return self.some(lambda cell: cell.lower() != "x" and status_in(cell) is Status.COMING)

    @cached_property
    def some_noes(self) -> bool:
        """Any cell at all that is empty or says no."""
        return any(yes_or_no(cell[:300]) is False for cell in set(self.cells))

    @property
    def not_ticks(self) -> bool:
        """Anything but words for yes and no. A table or a group may be called "1" or "X"."""
        return not self.mostly(
            lambda cell: yes_or_no(cell) is not None and not re.fullmatch(r"\w|[\d.,]+", cell)
        )

    @cached_property
    def only_ones(self) -> bool:
        """No number but 0 and 1, so that a 1 is a tick."""
        return not self.some(lambda cell: cell.isdigit() and cell not in ("0", "1"))

    @property
    def answers(self) -> bool:
        """Answers to a question such as "Are you coming?"."""
        if self.counts and not self.only_ones:
            return False
        return self.mostly(lambda cell: status_in(cell) or "unsure" in kinds(status_words(cell)))

    @property
    def statuses(self) -> bool:
        """Statuses whatever the question was, of which some would not be seated."""

        def is_doubtful(cell: str) -> bool:
            words = status_words(cell)
            return status_named(words) in (Status.CANCELLED, Status.WAITING) or "unsure" in kinds(words)

        def is_more_than_a_maybe(cell: str) -> bool:
            return bool(status_named(status_words(cell))) or "approval" in kinds(cell)

        return self.answers and self.some(is_doubtful) and self.some(is_more_than_a_maybe)

    @property
    def roles(self) -> bool:
        return self.mostly(lambda cell: _ROLES & kinds(status_words(cell)))

    @property
    def seats_and_roles(self) -> bool:
        """The numbers of seats, among which are words such as "GM" and "Reserve"."""
        is_worded = self.some(lambda cell: not cell.isdigit())
        has_others = self.some(lambda cell: not (cell.isdigit() or status_named(cell)))
        return self.some(str.isdigit) and is_worded and not has_others

    @property
    def some_roles(self) -> bool:
        return self.empty or self.ticks or self.some(lambda cell: _ROLES & kinds(status_words(cell)))

    @cached_property
    def warnings(self) -> list[str]:
        """The words in any cell at all that bear on a seat."""
        return list(dict.fromkeys(filter(None, map(warning_in, self.uses))))

    def is_on_topic(self, cell: str) -> bool:
        return bool(status_named(cell)) or is_on_topic(cell, self._choices)

    # What they come for

    @cached_property
    def some_games(self) -> bool:
        return self.some(self._is_game)

    @cached_property
    def games(self) -> bool:
        return self.some_games and self.mostly(lambda cell: self._is_game(cell) or is_open(cell))

    @property
    def tables(self) -> bool:
        return self.mostly(lambda cell: self._choices.one(cell).table)

    @property
    def sessions(self) -> bool:
        """What lies under a heading such as "Sat 10am": ticks, games, tables, hours or roles."""

        def is_one(cell: str) -> bool:
            first = self._choices.items(cell)[0][0]
            if could_be_a_name(first):
                return False
            said = self._choices.one(first)
            if said.game or (said.says_something and not said.unread):
                return True
            return bool(status_in(cell)) or is_open(cell) or len(cell) == 1 or count_in(cell) is not None

        return self.empty or self.ticks or self.mostly(is_one)

    def _is_game(self, cell: str) -> bool:
        return any(self._choices.one(item).game for item in self._choices.items(cell)[0])

    # Times

    @cached_property
    def dates(self) -> bool:
        return self.mostly(lambda cell: read_time(cell).date)

    @property
    def days(self) -> bool:
        return self.mostly(lambda cell: read_time(cell).has_day)

    @property
    def hours(self) -> bool:
        return self.mostly(lambda cell: read_time(cell).has_hour)

    @property
    def bare_dates(self) -> bool:
        """Dates with no weekday or hour, which may be anything's."""
        words = (word for cell in self._common for word in re.findall(r"[^\W\d_]+", cell))
        return self.dates and not self.hours and all(read_time(word).weekday is None for word in words)

    @cached_property
    def moments(self) -> bool:
        """The times at which a form was filled in, which are too exact for a game to start at."""
        starts = [start for cell in self._common if (start := read_time(cell).start) is not None]
        if self.dates and self.all_differ and any(start % 900 for start in starts):
            return True
        if not self.days and sum(0 < later - one <= 600 for one, later in pairwise(sorted(starts))) > 1:
            return True
        return 3 * sum(start % 300 != 0 for start in starts) > len(self._common)

    @property
    def newest_first(self) -> bool:
        """Dates that go back a little with each row, as in an inbox."""
        dates = [read_time(cell[:100]).date or (0, 0) for cell in self.cells]
        return self.all_differ and len(dates) > 3 and dates == sorted(dates, reverse=True)

    @cached_property
    def same_moments(self) -> dict[str, str]:
        """For each time that has an offset from UTC, the first spelling of the same moment."""
        spellings: dict[datetime, str] = {}
        same = {}
        for cell in self.uses:
            with suppress(ValueError):
                if (moment := datetime.fromisoformat(cell)).tzinfo:
                    same[cell] = spellings.setdefault(moment, cell)
        return same

    @property
    def timestamps(self) -> bool:
        return self.empty or self.dates or self.hours or self.mostly(moment_numbered)

    def is_slot(self, cell: str) -> bool:
        first = self._choices.items(cell)[0][0]
        when = read_time(first)
        timed = (when.has_day and when.has_hour) or self._choices.one(first).slot or names_a_slot(first)
        return bool(timed) and not could_be_a_name(first)

    @cached_property
    def slots(self) -> bool:
        chosen = self.some(self.is_slot) and not self.moments
        return chosen and self.mostly(lambda cell: self.is_slot(cell) or is_open(cell))

    @property
    def only_times(self) -> bool:
        """Time slots with no table or game beside them."""
        return self.slots and not (self.tables or self.games)

    @property
    def could_be_slots(self) -> bool:
        """Anything that is not plainly something else, since a slot may have any name."""
        lengths = self.mostly(
            lambda cell: "duration" in kinds(cell.rpartition(" ")[2]) and not self.is_slot(cell)
        )
        return self.not_ticks and not (self.moments or lengths) and (self.slots or not self.games)

    # Numbers

    @cached_property
    def counts(self) -> list[int]:
        """The numbers, if these are mostly numbers, but for any below zero."""
        if not self.mostly(lambda cell: count_in(cell.lstrip("-−")) is not None):
            return []
        return [count for cell in self.cells if (count := count_in(cell[:100])) is not None]

    @property
    def amounts(self) -> bool:
        """Figures such as 12.50, which may be prices as well as times."""
        return self.mostly(_AMOUNT.fullmatch)

    @cached_property
    def payments(self) -> bool:
        """Amounts of which most are above zero, so that one below it is a refund."""
        return self.amounts and self.mostly(lambda cell: "-" not in cell and re.search("[1-9]", cell))

    @property
    def prices(self) -> bool:
        """Amounts that no time could be taken for."""
        return self.amounts and self.some(lambda cell: re.search(r"[$£€¥]|^0\D00$", cell))

    @property
    def quantities(self) -> bool:
        """Seats wanted. A 0 may mean that someone is not coming, or only that they come alone."""
        return bool(self.counts) and 0 < min(self.counts) <= 30

    @property
    def guests(self) -> bool:
        return bool(self.counts) or self.ticks or self.names

    @property
    def serial(self) -> bool:
        """Numbers that only count the rows, perhaps starting again at each table."""
        rising = sum(later == earlier + 1 for earlier, later in pairwise(self.counts))
        return len(set(self.counts)) == len(self.counts) == rising + 1 > 2 or (
            rising > 2 and max(self.counts) > 3
        )

    @cached_property
    def identifiers(self) -> bool:
        """Nothing but chat handles or long codes, in which no word means anything."""
        return not self.some(lambda cell: not _IDENTIFIER.fullmatch(cell) or read_time(cell).is_time)

    @property
    def codes(self) -> bool:
        return self.mostly(lambda cell: re.fullmatch(r"#?[\w-]*\d[\w-]*|[A-Z]{5,}", cell))
