"""One column of a list."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from sheetpress.core.errors import Hint
from sheetpress.core.words import quote, series
from sheetpress.event.languages import words_in
from sheetpress.event.signups.cells.choices import SeatChoice
from sheetpress.event.signups.cells.remarks import looks_private
from sheetpress.event.signups.columns.fields import Field, could_hold
from sheetpress.event.signups.columns.headings import ColumnHeading
from sheetpress.event.signups.columns.values import Values, shown
from sheetpress.event.signups.questions import OTHERWISE, Question
from sheetpress.event.signups.sheets.grids import column_letters


@dataclass(eq=False)
class ListColumn:
    at: int
    heading: str
    name: str  # what a setting calls it
    says: ColumnHeading
    values: Values
    field: str = ""
    settled: bool = False  # its field, or its lack of one, is not to be asked about
    plainly: bool = False  # its heading names its field, and does not just suggest it
    lists_people: bool = False  # a comma in one of its cells parts two people
    watched: bool = False  # it is not read, but its cells are searched for remarks that bear on a seat

    @property
    def letter(self) -> str:
        return column_letters(self.at)

    @cached_property
    def label(self) -> str:
        return quote(self.heading) if self.heading else f"column {self.letter}"

    @property
    def described(self) -> str:
        """Its heading, its letter and a sample, for a question."""
        about = ", as in ".join((f"column {self.letter}", *map(quote, self.values.samples[:1])))
        return f"{self.label} ({about})" if self.heading else about

    @cached_property
    def choice(self) -> SeatChoice:
        """What its heading gives to everyone under it."""
        if self.says.choice:
            return self.says.choice._replace(unread="")
        return SeatChoice(slot=self.heading) if self.field == "session" else SeatChoice()

    @cached_property
    def on_topic(self) -> bool:
        """Whether its heading, if that is in English, has a word of seats, games, times or coming."""
        return bool(self.says.fields or self.says.choice) or self.values.is_on_topic(self.heading)

    @cached_property
    def holds_remarks(self) -> bool:
        """Whether it is for free remarks, as its heading says or as its few filled cells suggest."""
        if self.field == "remarks" or self.says.has("remarks", "comments"):
            return not self.says.has("money")
        values = self.values
        is_free = values.sparse or ("" in values.cells and not (values.categories or values.full_names))
        unexplained = self.says.terse and not (
            self.says.has("other", "private", "everyday") or self.says.fields
        )
        return unexplained and is_free and not (values.ticks or values.counts or values.identifiers)

    def drop(self) -> None:
        self.field, self.settled = "", True

    def follows_from(self, others: Sequence["ListColumn"]) -> bool:
        """Tell whether other columns settle this one's value, as a slot's start settles its end."""
        seen = defaultdict[tuple[str, ...], set[str]](set)
        for cell, *key in zip(self.values.cells, *(one.values.cells for one in others), strict=True):
            seen[tuple(key)].add(cell)
        return bool(others) and all(len(cells) == 1 for cells in seen.values())

    def is_part_of(self, whole: "ListColumn") -> bool:
        """Tell whether each cell only repeats some words of another column's, as a first name does."""
        rows = zip(self.values.cells, whole.values.cells, strict=True)
        repeats = all({*words_in(part[:300])} <= {*words_in(name[:300])} for part, name in rows)
        return repeats and not self.values.ticks  # a "✓" has no words at all

    def question(self, what: str, able: dict[str, Field], samples: Sequence[str] = ()) -> Question:
        """Ask whether to read it as one of some fields. `what` is what it looks like."""
        samples = shown(samples) or self.values.samples
        answers = [
            Hint(f"To read it as “{field.label}”", "column", (field.setting(key, self.name),))
            for key, field in able.items()
        ]
        # What it looks like is only a guess, so every other reading that its values allow is offered too.
        others = {key: field for key, field in could_hold(self.values).items() if key not in able}
        if others:
            settings = tuple(field.setting(key, self.name) for key, field in others.items())
            answers.append(Hint(OTHERWISE, "column", settings))
        answers.append(Hint("If it does not say who sits where", "ignore", (self.name,)))
        text = f"{self.label if self.heading else 'It'} looks like {what}: {series(map(quote, samples))}."
        # Of all fields, only a status leads to more questions.
        guess = answers[list(able).index("status")] if "status" in able else answers[0]
        is_likely = len(able) == 1 or ("status" in able and len(self.values.uses) <= 4)
        # The questions that follow from a guess would quote its cells.
        likely = ("column", guess.values[0]) if is_likely and not self.values.some(looks_private) else None
        return Question(f"column {self.letter}", text, samples, tuple(answers), likely)


def take_turns(columns: list[ListColumn]) -> bool:
    """Tell whether no row fills two of these, as where a form asks the same thing on each of its branches."""
    return all(
        sum(map(bool, cells)) <= 1 for cells in zip(*(one.values.cells for one in columns), strict=True)
    )
