"""What is to be printed: a document is a list of entries, and an entry is a list of sides."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from sheetpress.core.panel import Fills, Panel

if TYPE_CHECKING:
    from sheetpress.core.character import Character
    from sheetpress.core.game import Game

FLIP = "Flip on the long edge."

# Is told how many more entries are finished.
Progress = Callable[[int], object]


class Subject(NamedTuple):
    """A character to print, with its game."""

    game: "Game[Any]"
    character: "Character"
    stamp: str = ""  # an event's line for the head of every side
    under: tuple[str, ...] = ()  # the bookmarks that its own comes under

    @property
    def bookmark(self) -> tuple[str, ...]:
        name, player = self.character.name, self.character.player
        return *self.under, f"{name} ({player})" if name and player else self.character.title

    def fills(self, *, back: bool = False) -> Fills:
        """Return what fills the slots that mean the same in every game."""
        character, credit = self.character, self.game.footer(self.character.packs)
        return {
            "owner": character.title,
            "name": character.name,
            "player": character.player,
            "pronouns": character.pronouns,
            "gear": character.gear,
            "ties": character.ties,
            "notes": character.notes,
            "origin": character.origin,
            "stamp": self.stamp or self.game.kicker,
            "credit": credit,
            "footer": f"{credit} {FLIP}" if back else credit,
        }


@dataclass(frozen=True, eq=False)
class Flow:
    """A template whose text runs over as many pages as it needs, styled by `folder`'s style sheet."""

    template: str
    context: Mapping[str, object]
    folder: str = "shared"


class Entry(NamedTuple):
    """Sides that belong together. In a duplex document each entry starts on a fresh sheet of paper."""

    sides: Sequence[Panel | Flow]
    bookmarks: Sequence[tuple[str, ...]] = ()  # each is a path, such as ("Table 1", "Ada")
    characters: Sequence["Character"] = ()  # those that it shows whole, which the PDF can give back


class Document(NamedTuple):
    """One PDF."""

    title: str
    entries: Sequence[Entry]
    duplex: bool = False
    fillable: bool = False

    @property
    def characters(self) -> list["Character"]:
        return [character for entry in self.entries for character in entry.characters]
