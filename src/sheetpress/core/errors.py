"""Errors that are a user's mistake, each with where it is and how to mend it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

MOST_PROBLEMS = 1_000


class Hint(NamedTuple):
    """A setting that would mend a problem.

    Each interface words it for itself: the command line names an option, and the web page a control.
    """

    purpose: str  # begins the sentence, as in "To seat everyone"
    setting: str  # such as "pack" or "column"
    values: tuple[str, ...] = ()  # any one of these will do; none if it is a switch or the user must choose

    def __str__(self) -> str:
        values = f" as {' or '.join(map(repr, self.values))}" if self.values else ""
        return f"{self.purpose}, give {self.setting}{values}."


class Problem(NamedTuple):
    """One thing wrong: where it is (file, row or key; may be empty), what it is, and how to mend it."""

    where: str
    what: str
    hints: tuple[Hint, ...] = ()

    def __str__(self) -> str:
        return self.worded(str)

    def worded(self, word_hint: Callable[[Hint], str]) -> str:
        """Say the whole problem, with each hint in an interface's own words."""
        what = " ".join((self.what, *map(word_hint, self.hints)))
        return f"{self.where}: {what}" if self.where else what

    def within(self, place: str) -> "Problem":
        return self._replace(where=", ".join(filter(None, (place, self.where))))


class SheetpressError(ValueError):
    """Everything that is wrong with a request, in words for the person who made it."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = tuple(Problem("", one) if isinstance(one, str) else one for one in problems)
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


@contextmanager
def located(where: str) -> Iterator[None]:
    """Pass on any SheetpressError from the block as lying within `where`, such as a file or a key."""
    try:
        yield
    except SheetpressError as error:
        raise SheetpressError(*(problem.within(where) for problem in error.problems)) from None


class Problems:
    """Gathers problems, so that the user sees all of them at once."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    def add(self, where: str, what: str, *hints: Hint) -> None:
        self.found.append(Problem(where, what, hints))

    @contextmanager
    def at(self, where: str = "") -> Iterator[None]:
        """Note any SheetpressError from the block as lying within `where`, and carry on after it."""
        try:
            yield
        except SheetpressError as error:
            self.found += [problem.within(where) for problem in error.problems]

    def raise_if_many(self) -> None:
        """Give up on input with more wrong than anyone would read through."""
        if len(self.found) > MOST_PROBLEMS:
            rest = f"Stopped after {MOST_PROBLEMS:,} problems. Mend these to see the rest."
            raise SheetpressError(*self.found[:MOST_PROBLEMS], rest)

    def raise_any(self) -> None:
        if self.found:
            raise SheetpressError(*dict.fromkeys(self.found))
