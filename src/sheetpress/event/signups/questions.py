"""Questions about a list, as data: the command line shows their answers as options, the page as controls."""

from collections.abc import Sequence
from typing import NamedTuple

from sheetpress.core.errors import Hint, Problem, SheetpressError
from sheetpress.event.signups.model import Source


class Question(NamedTuple):
    """Something that could mean two things, and could change who sits where."""

    where: str  # such as "column D" or "rows 4 and 7"; may be empty
    text: str  # whole sentences, which quote the samples
    samples: tuple[str, ...]  # some of the cells that it is about, without addresses
    answers: tuple[Hint, ...]  # any one value of any one of these settles it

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
