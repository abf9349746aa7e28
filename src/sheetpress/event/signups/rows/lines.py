"""How the rows of a list lie: which stand alone or apart, and so may be titles, headings or notes."""

import re
from functools import cached_property
from itertools import islice, takewhile

from sheetpress.event.languages import is_english
from sheetpress.event.signups.cells.choices import ChoiceReader, SeatChoice
from sheetpress.event.signups.cells.names import (
    is_a_sentence,
    is_unlike_a_name,
    looks_like_a_name,
    read_name,
    split_names,
    without_bullet,
)
from sheetpress.event.signups.cells.remarks import doubtful_words, news_in
from sheetpress.event.signups.cells.sections import ends, is_decorated, lead_ins, section_heading
from sheetpress.event.signups.cells.words import Status, kinds
from sheetpress.event.signups.columns.listing import FoundList
from sheetpress.event.times import read_time

MOST_NOTES = 50
_NO_SEAT = (Status.WAITING, Status.CANCELLED)


class ListLines:
    """The rows of a list as lines of text, by their numbers. An empty row is an empty line."""

    def __init__(self, listing: FoundList, choices: ChoiceReader) -> None:
        self._rows, self._choices = listing.grid.rows, choices
        rows = (listing.above | self._rows).items()
        self.lone = {number: "".join(raw)[:300] for number, raw in rows if sum(map(bool, raw)) == 1}
        self.are_full = 3 * len(self.lone.keys() & self._rows.keys()) < len(self._rows)

    def __getitem__(self, number: int) -> str:
        return " ".join(filter(None, self._rows.get(number, ())))[:300]

    @cached_property
    def headings(self) -> dict[int, SeatChoice]:
        """The rows that are a section's heading and nothing else."""
        read = ((number, section_heading(line, self._choices)) for number, line in self.lone.items())
        return {number: heading for number, heading in read if heading}

    @cached_property
    def times(self) -> int:
        """How many rows are a time and nothing else."""
        return sum(bool(self._choices.one(line).slot) for line in self.lone.values())

    @cached_property
    def notes(self) -> dict[int, str]:
        """The rows that are only a note to oneself, such as "Bo has dropped out"."""
        news = (
            (number, line)
            for number, line in self.lone.items()
            if line.count(" ") > 2 and news_in(line) and len(lead_ins(line, self._choices)) < 2
        )
        return {
            number: line
            for number, line in islice(news, MOST_NOTES)
            if is_decorated(line)
            or is_a_sentence(line)
            or is_unlike_a_name(read_name(without_bullet(line), self._choices).name)
        }

    @cached_property
    def covering_words(self) -> set[int]:
        """The rows at the top that are an e-mail's header, its greeting, or sentences that name nobody."""
        top = dict(islice(self.lone.items(), MOST_NOTES))
        is_mail = {"From", "Subject"} <= {line.partition(":")[0] for line in top.values()}

        def is_covering(number: int) -> bool:
            line = top.get(number, "")
            if is_mail and re.match(r"(From|Sent|Date|To|Cc|Subject):", line):
                return not news_in(line)
            is_greeting = (
                "greeting" in kinds(line.partition(" ")[0]) and line.count(" ") < 3 and not self[number + 1]
            )
            return is_greeting or self._names_nobody(line)

        return set(takewhile(is_covering, self._rows))

    def _names_nobody(self, line: str) -> bool:
        """Tell whether a line is an English sentence with no name in it, and nothing else of a seat."""
        is_prose = is_a_sentence(line) and is_english(line) and line.endswith((".", "!"))
        has_a_name = re.search(r"(?<![.!?]) [A-Z][a-z]", line)
        return is_prose and not (has_a_name or doubtful_words(line, self._choices))

    def block_above(self, number: int) -> list[SeatChoice]:
        """Return the headings just above a row, if nothing else lies between it and an empty row."""
        above = list(takewhile(self.__getitem__, range(number - 1, number - 6, -1)))
        return [self.headings[at] for at in above] if self.headings.keys() >= {*above} else []

    def running_on(self, number: int) -> SeatChoice | None:
        """Return the heading of a line such as "Table 1: Ada", if the line below has none to replace it."""
        if not (own := self._lead_ins(number)):
            return None
        heading, below = own[-1][0], number + 1 if self[number + 1] else number + 2
        other = next((one for one, _ in self._lead_ins(below)), self.headings.get(below))
        if heading.status in _NO_SEAT:
            is_an_item = without_bullet(self[number]) != self[number]
            return None if other or is_an_item or not self[number + 1] else heading
        is_replaced = other and (other.status in _NO_SEAT or (other.is_a_place and not other.status))
        has_more = self[number + 1] or (self[below] and "," not in own[-1][1])
        return heading if heading.is_a_place and has_more and not (heading.status or is_replaced) else None

    def possible_scenario(self, number: int) -> str:
        """Return what follows a line's heading, if that may be a title or a room, with the names below."""
        if not ((heading := self.running_on(number)) and not heading.status):
            return ""
        (_, words), *others = self._lead_ins(number)
        below = self._lead_ins(number + 1)
        # Several names may run on to the next line, or have their game master's below them.
        goes_on = below[0][0].status is Status.GAME_MASTER if below else "," in self[number + 1]
        return "" if others or ("," in words and goes_on) else words

    def _lead_ins(self, number: int) -> list[tuple[SeatChoice, str]]:
        return lead_ins(without_bullet(self.lone[number]), self._choices) if number in self.lone else []

    def with_a_colon(self, number: int) -> str:
        """Respell a line such as "2pm - Ada Moss" as a heading and its names, if it heads nobody below."""
        found = re.fullmatch(r"(.+)(?: [-–—] | \()(.+?)\)?", self.lone.get(number, ""))
        if not found or not (heading := self.headings.get(number)) or lead_ins(found[0], self._choices):
            return ""
        names = split_names(found[2], several=True)
        if not all(name[0].isupper() and looks_like_a_name(name, self._choices) for name in names):
            return ""
        below = next(filter(None, (self[at] for at in range(number + 1, number + 4))), "")
        other = section_heading(below, self._choices)
        is_a_new_day = other and heading.slot and read_time(other.slot).has_day
        is_ended = not below or is_a_new_day or (other and ends(other, heading))
        return f"{found[1]}: {found[2]}" if is_ended and heading.is_a_place else ""

    @cached_property
    def are_all_headed(self) -> bool:
        """Whether every line is a heading or begins with one, so that no name stands by itself."""
        return all(number in self.headings or lead_ins(self[number], self._choices) for number in self._rows)

    def cuts_names(self, number: int, last_person: int) -> bool:
        """Tell whether a ruled line stands between names, as one does where the seats run out."""
        below = self[number + 1] or self[number + 2]
        is_plain_rule = len(self[number]) > 2 and not re.search(r"[+|]", self[number])
        is_heading = section_heading(below, self._choices) or lead_ins(below, self._choices)
        return is_plain_rule and last_person >= max(1, number - 2) and bool(below) and not is_heading

    def numbers_again(self, number: int, last_person: int) -> bool:
        """Tell whether a numbered list starts again from 1."""
        return bool(re.match(r"1[.)]", self[number]) and re.match(r"[2-9]|1\d", self[last_person]))

    def heads_the_foot(self, number: int) -> bool:
        """Tell whether a heading such as "Waiting list" is the only such, set apart below every time slot."""
        if self[number - 1] or not (heading := self.headings.get(number)):
            return False
        alike = [one for one in self.headings.values() if one.status is heading.status]
        below = [one for at, one in self.headings.items() if at > number and one.is_a_place]
        return len(alike) == 1 and not below and len({one.slot for one in self.headings.values()} - {""}) > 1

    def ends_a_title(self, number: int) -> bool:
        """Tell whether a line may be the second of a title, which ends before the names begin."""
        is_last = number - 1 == next(iter(self._rows)) and not self[number + 1] and self[number + 2]
        is_a_heading = is_last and (number - 1 in self.headings or self[number - 1].endswith(":"))
        return bool(is_last) and not is_a_heading and is_unlike_a_name(self[number - 1])

    def is_set_apart(self, number: int, last_person: int) -> bool:
        """Tell whether a line of a plain list lies as a title or a heading would, and not as a name."""
        if number in self._one_word_headings:
            return True
        if number - 1 in self._rows or self.possible_scenario(last_person):
            return False
        line = self[number]
        if without_bullet(line) != line or "@" in line or lead_ins(line, self._choices):
            return False
        block = list(takewhile(bool, (self[below] for below in range(number + 1, number + 6))))
        if not block:
            return len(self._rows) > (3 if last_person else 2) and self._are_close
        if not last_person and len(self._rows) == max(self._rows) - number + 1:
            return False  # the first name of an unbroken list
        is_unlike = len(block) > 1 and all((" " in one) != (" " in line) for one in block)
        return is_unlike or bool(last_person and self.headings)

    def is_placed_as_a_title(self, number: int) -> bool:
        """Tell whether a line is underlined, or lies between a table's heading and its game master."""
        if not self[number - 1] and re.fullmatch(r"[=~]{3,}|-{3,}", self[number + 1]):
            return True
        if not self.headings.get(number - 1, SeatChoice()).is_a_place or self._lead_ins(number):
            return False
        is_over_a_master = [one.status for one, _ in self._lead_ins(number + 1)] == [Status.GAME_MASTER]
        return is_over_a_master and bool(self[number + 2]) and number + 2 not in self.headings

    @cached_property
    def _are_close(self) -> bool:
        """Whether most lines follow another directly, so that one which stands alone is odd."""
        return 2 * sum(number - 1 in self._rows for number in self._rows) >= len(self._rows) - 1

    @cached_property
    def _one_word_headings(self) -> set[int]:
        """The lines of one word, if the list begins with one and each stands over two or more whole names."""
        if " " in self[min(self._rows)]:
            return set()
        short = [number for number in self._rows if " " not in self[number]]
        below = (self[number + step] for number in short[:-1] for step in (1, 2))
        return set(short) if len(short) > 1 and all(" " in line for line in below) else set()
