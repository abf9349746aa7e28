"""Questions about a list, as data: the command line shows their answers as options, the page as controls."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sheetpress.core.errors import Hint, Problem, SheetpressError
from sheetpress.core.words import quote, series
from sheetpress.event.signups.model import Source

Mistakes = list[tuple[int, Problem]]  # each with its row
Meanings = tuple[tuple[str, str], ...]  # each is the purpose of an answer, and what some words then mean

OTHERWISE = "If it holds something else"  # the purpose of the unlikely answers about a column
_LABELLED = {
    "cancelled": "not coming",
    "waiting": "waiting",
    "game-master": "game masters",
    "coming": "players",
}


class Question(NamedTuple):
    """Something that could mean two things, and could change who sits where."""

    where: str  # such as "column D" or "rows 4 and 7"; may be empty
    text: str  # whole sentences, which quote the samples
    samples: tuple[str, ...]  # some of the cells that it is about, without addresses
    answers: tuple[Hint, ...]  # any one value of any one of these settles it
    likely: tuple[str, str] | None = None  # the setting and value of the answer to look past for more

    @property
    def problem(self) -> Problem:
        return Problem(self.where, self.text, self.answers)


class UnclearList(SheetpressError):
    """A list that cannot be read yet. Its `problems` are all of its questions, and then its mistakes."""

    def __init__(
        self, questions: Sequence[Question], mistakes: Sequence[Problem] = (), source: Source | None = None
    ) -> None:
        self.questions = tuple(questions)
        self.mistakes = tuple(mistakes)
        self.source = source or Source()
        super().__init__(*(question.problem for question in questions), *mistakes)


class Doubt(NamedTuple):
    """Words in a row that have to be asked about, if the row turns out to count."""

    words: str
    text: str
    meanings: Meanings
    column: str = ""  # one that could be ignored instead
    even_if_unseated: bool = (
        False  # it is asked though its row has no seat, as it may head others or give one
    )
    label: str = ""  # the words before a colon, if names may follow it

    def question(self, rows: Iterable[int]) -> Question:
        answers = [Hint(purpose, "means", (f"{self.words}={meaning}",)) for purpose, meaning in self.meanings]
        for status, what in _LABELLED.items() if self.label else ():
            purpose = f"If those named after the colon are {what}"
            answers.append(Hint(purpose, "means", (f"{self.label}:={status}",)))
        if self.column:
            answers.append(Hint("If the column does not matter", "ignore", (self.column,)))
        return Question(rows_named(rows), self.text, (self.words,), tuple(answers))


def status_doubt(words: str, place: str, column: str = "") -> Doubt:
    """Ask what a status means. `place` says where it stands, as in 'under "RSVP"'."""
    meanings = (
        ("To seat them", "coming"),
        ("To put them on the waiting list", "waiting"),
        ("To leave them out", "cancelled"),
        ("If they run a table", "game-master"),
    )
    return Doubt(words, f"Does {quote(words)} {place} get a seat?", meanings, column)


def name_doubt(line: str, *, alone: bool) -> Doubt:
    """Ask whether some words are a name. If they are `alone` in their row, they may head those below."""
    meanings: Meanings = (("If it is", "coming"), ("If it is not, or to leave them out", "not-a-person"))
    meanings += (("To put them on the waiting list", "waiting"), ("If they run a table", "game-master"))
    meanings += heading_meanings(line) if alone else ()
    return Doubt(line, f"Is {quote(line)} a player’s name?", meanings, even_if_unseated=alone)


def heading_meanings(line: str) -> Meanings:
    """Return what an unknown line could head. A meaning that ends with a colon is a heading."""
    return (
        ("If it heads a time slot", f"{line}:"),
        ("If it heads those who have a seat", "players:"),
        ("If it heads a waiting list", "waiting:"),
        ("If it heads the game masters", "game-master:"),
        ("If it heads those who get no seat", "cancelled:"),
    )


def rows_named(numbers: Iterable[int], most: int = 12) -> str:
    """Name rows, as in "rows 2, 4 and 5"."""
    listed = [str(number) for number in sorted(set(numbers))]
    if len(listed) > most:
        listed[most - 2 :] = [f"{len(listed) - most + 2:,} more"]
    return f"{'row' if len(listed) == 1 else 'rows'} {series(listed)}"
