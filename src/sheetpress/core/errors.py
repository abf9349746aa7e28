"""A user's mistake, as distinct from our bug."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

MOST_PROBLEMS = 1_000


class Problem(NamedTuple):
    """One thing wrong: where it is (file, row or key; may be empty), and what it is with its fix."""

    where: str
    what: str

    def __str__(self) -> str:
        return f"{self.where}: {self.what}" if self.where else self.what

    def within(self, place: str) -> "Problem":
        return Problem(", ".join(filter(None, (place, self.where))), self.what)


class SheetpressError(ValueError):
    """Everything that is wrong with a request, in words for the person who made it."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = tuple(Problem("", one) if isinstance(one, str) else one for one in problems)
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Problems:
    """Gathers problems, so that the user sees all of them at once."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    def add(self, where: str, what: str) -> None:
        self.found.append(Problem(where, what))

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
