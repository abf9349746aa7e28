"""What is to be printed: a document is a list of entries, and an entry is a list of sides."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from sheetpress.core.lists import grouped
from sheetpress.core.outline import Rule, Section
from sheetpress.core.panel import Fills, Panel

if TYPE_CHECKING:
    from sheetpress.core.character import Character
    from sheetpress.core.game import Game, SheetLayout
    from sheetpress.printing.pdf.content import Page

FLIP = "Flip on the long edge."
# In a slot's text, this ends a bold lead-in, which may be empty. Short right-to-left text stays beside it.
# No user's text can hold it.
LEAD_IN_END = "\x1f"

# Any side may be given these, whether or not it has a slot for them.
COMMON_FILLS = {
    *("owner", "title", "stamp", "credit", "footer", "origin"),
    *("name", "player", "pronouns", "gear", "ties", "notes"),
}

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


@dataclass(frozen=True)
class SharedFrame:
    """The frame of a shared template, which takes its look from the style sheet in a game's folder."""

    folder: str
    layout: "SheetLayout" = "sheet"
    sections: tuple[Section, ...] = ()
    rules: tuple[Rule, ...] = ()
    blank: bool = False


class Flow(NamedTuple):
    """A template that WeasyPrint breaks into as many pages as it needs, styled by `folder`'s style sheet."""

    template: str
    context: Mapping[str, object]
    folder: str = "shared"


class ColumnBlock(NamedTuple):
    """A panel in a column. If it has a slot called "text", that grows to hold its fill."""

    panel: Panel
    role: str | None = "P"  # what PDF calls it for a screen reader, which passes over a block with none
    keeps_with_next: bool = False

    def kept(self) -> "ColumnBlock":
        """Return the block, kept on one page with the next."""
        return ColumnBlock(self.panel, self.role, keeps_with_next=True)


class Column(NamedTuple):
    """Blocks that are stacked down as many pages as they need."""

    page: Panel  # with the slots "column", "running" and "number"
    blocks: Sequence[ColumnBlock]
    running: str  # the text at the foot of every page
    even: bool = False  # whether to end on a back


class Entry(NamedTuple):
    """Sides that belong together. In a duplex document each entry starts on a fresh sheet of paper."""

    sides: Sequence["Panel | Column | Flow | Page"]
    bookmarks: Sequence[tuple[str, ...]] = ()  # each is a path, such as ("Table 1", "Ada")
    characters: Sequence["Character"] = ()  # those that it shows whole, which the PDF can give back


class Document(NamedTuple):
    """One PDF."""

    title: str
    entries: Iterable[Entry]
    duplex: bool = False
    fillable: bool = False
    cacheable: bool = False  # whether its frames hold no text of a user's, and so may be kept on disk
    short_edge: bool = False  # whether it is a booklet's sheets, which print two-sided and flip that way


def is_cacheable(subjects: Iterable[Subject]) -> bool:
    """Tell whether these characters' frames can hold only the games' own words."""
    return not any(one.character.has_own_rules or one.game.tables.credits for one in subjects)


def by_game(subjects: Iterable[Subject]) -> list[list[Subject]]:
    """Split the subjects into a party for each game, in the order that the games first come."""
    return list(grouped(subjects, lambda subject: subject.game.slug).values())
