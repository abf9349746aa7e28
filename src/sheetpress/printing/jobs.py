"""What to print: PDFs, as lists of entries, as lists of sides."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sheetpress.core.character import Character
from sheetpress.core.panel import Panel

# Told how many more entries are finished.
Progress = Callable[[int], object]


@dataclass(frozen=True, eq=False)
class Flow:
    """A template whose text runs over as many pages as it needs, styled by `folder`'s style sheet."""

    template: str
    context: Mapping[str, object]
    folder: str = "shared"


class Entry(NamedTuple):
    """Sides that belong together. In a duplex job each entry starts on a fresh sheet."""

    sides: Sequence[Panel | Flow]
    bookmarks: Sequence[tuple[str, ...]] = ()  # each is a path: ("Table 1", "Ada")


class Job(NamedTuple):
    """One PDF."""

    title: str
    entries: Sequence[Entry]
    attached: Sequence[Character] = ()
    duplex: bool = False
    fillable: bool = False  # the nth entry's fields are named "n:" and their slot
