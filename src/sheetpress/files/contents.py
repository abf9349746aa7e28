"""What reading one character file gives."""

from dataclasses import dataclass, field

from sheetpress.core.character import Character
from sheetpress.core.errors import Problem, SheetpressError


class NoCharacters(SheetpressError):
    """A PDF that shows no sign of carrying characters. In a folder, it is skipped."""


@dataclass
class Contents:
    """A file's characters, and what else the person who opened it should hear of."""

    characters: list[Character] = field(default_factory=list)
    notices: list[Problem] = field(default_factory=list)  # what could not be read, though the rest was
    comments: dict[int, str] = field(default_factory=dict)  # text laid over a PDF, by character's index
    printouts: set[int] = field(default_factory=set)  # the characters that a PDF has just as it printed them
