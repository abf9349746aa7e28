"""The Game class: what a game must give to the shared code, and what it may."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, Self

from sheetpress.core import labels
from sheetpress.core.assets import Assets
from sheetpress.core.character import C, Character, Credit
from sheetpress.core.dice import Dice
from sheetpress.core.errors import SheetpressError
from sheetpress.core.form_edits import FieldValues, apply_edits
from sheetpress.core.outline import Rule, Section
from sheetpress.core.panel import Fills
from sheetpress.core.party import Party
from sheetpress.core.picks import Picks, TakesPicks, Wishes
from sheetpress.core.printables import Deck, Printable
from sheetpress.core.schema import plain_keys, validate
from sheetpress.core.shapes import Drawing
from sheetpress.core.tables import FLAVOUR, Pack, Tables
from sheetpress.core.words import fold, match, quote, series
from sheetpress.core.zine.look import Look

if TYPE_CHECKING:
    from sheetpress.core.zine.blocks import Booklet, Chapter


# The layouts that a game designs itself. Each is a template of that name in the game's folder.
SheetLayout = Literal["sheet", "half"]


class Game(TakesPicks, ABC, Generic[C]):
    """One game with one set of tables. Its templates are in the folder named by its slug."""

    slug: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    credit: ClassVar[str]  # whose game it is
    kicker: ClassVar[str] = ""  # heads the page, unless an event's stamp takes its place
    small_print: ClassVar[str] = ""  # for the footer
    referee: ClassVar[str] = "game master"
    foes: ClassVar[tuple[Rule, ...]] = ()  # how to run non-player characters
    look: ClassVar[Look] = Look()  # of its zines and its booklet
    # Its own subclasses for the web page, each named as "module:Class" so that a sheet need not import it.
    reroller: ClassVar[str] = ""  # of `Reroller`, which rolls part of a character again
    play: ClassVar[str] = ""  # of `Play`, which records injuries, gear and the like
    model: type[C]

    def __init__(self, tables: Tables) -> None:
        self.tables = tables

    # Making characters

    @abstractmethod
    def roll(self, dice: Dice, picks: Picks, party: Party) -> C:
        """Make a new character, by the rules."""

    def blank(self, picks: Picks) -> C:
        """Make an empty character, with as much as the picks settle."""
        if picks:
            raise SheetpressError(f"A blank {self.title} sheet takes no picks.")
        return self.read({})

    def starting_problems(self, character: C) -> list[str]:
        """List the reasons why this could not be a newly made character."""
        return []

    def play_problems(self, character: C) -> list[str]:
        """List what is wrong with a character that can still be printed, such as a score too high."""
        return []

    def read(self, data: Mapping[str, Any]) -> C:
        """Make a character from a file's keys and values."""
        return self.settle(validate(self.model, {**plain_keys(data), "game": self.slug}))

    def settle(self, character: C) -> C:
        """Check and complete a character against the tables."""
        return character

    def amend(self, character: C, edits: FieldValues, shown: FieldValues) -> C:
        """Apply the edits made to a character's fillable sheet. `shown` is every field, edited or not."""
        data = character.data()
        apply_edits(data, edits, shown)
        return self.read(data)

    # Showing them

    @abstractmethod
    def summary(self, character: C) -> str:
        """Describe the character in a few words that tell it from the next."""

    def figures(self, character: C) -> str:
        """Give the numbers that the character's rolls need, for its tent and its game master."""
        return self.summary(character)

    def role(self, character: C) -> str:
        """Say what the rest of the table should know about the character, for its tent."""
        return self.summary(character)

    @abstractmethod
    def outline(self, character: C) -> Sequence[Section]:
        """Give all that a sheet says below the name, for large print and plain text."""

    def reference(self, character: C) -> Sequence[Section]:
        """Give all that the back of a sheet says. For a blank, that is how to make a character."""
        return ()

    def brief(self, character: C) -> tuple[Rule, ...]:
        """Give the rules for rolling, short enough for the player's side of a tent."""
        return ()

    def portrait(self, character: C) -> Drawing | None:
        return None

    def reminders(self, character: C) -> Sequence[Rule]:
        """List what the game master should remember about this character."""
        return ()

    @abstractmethod
    def view(self, layout: SheetLayout, character: C) -> tuple[Hashable, Fills]:
        """Give the frame for the layout's template, and what fills the slots that are the game's own."""

    def zine(self, character: C, stamp: str) -> Sequence["Chapter"]:
        """Describe a pocket zine: its cover with the stamp, six pages, and the top of its back cover."""
        from sheetpress.core.zine import blocks, chapters

        cover = chapters.cover(self.title, stamp, character, self.portrait(character), self.look)
        inside = chapters.headed((*self.outline(character), *self.reference(character)))
        return (
            cover,
            blocks.Chapter("Character", (*inside, *chapters.notes(character)), pages=6),
            chapters.NOTES,
        )

    def booklet(self) -> "Booklet":
        """Describe the booklet of rules and tables, for players who have only dice."""
        from sheetpress.core.zine import blocks, chapters, listings

        blank = self.blank(Picks())
        sections = (*self.reference(blank), *self.outline(blank), Section(labels.NON_PLAYERS, self.foes))
        rules = chapters.chapter(labels.HOW_TO_PLAY, *chapters.headed(one for one in sections if one.blocks))
        cover = chapters.title_page(self.title, self.blurb, self.portrait(blank), self.look)
        return blocks.Booklet(cover, (rules, listings.table_chapter(*((table, 1) for table in self.tables))))

    # For the game master

    @property
    def printables(self) -> Sequence[Printable[Any, Any]]:
        """List what the game prints besides characters. Import them here, so that a sheet need not."""
        return ()

    def held_cards(self, character: C) -> Sequence[Deck]:
        """Give the cut-out cards for what the character holds."""
        return ()

    def gm_rules(self) -> Sequence[Section]:
        """Give the rules for the back of the game master's page, which takes as many sides as they need."""
        brief = self.brief(self.blank(Picks()))
        foes = tuple(rule for rule in self.foes if rule not in brief)
        return Section("At the table", brief), Section("Foes", foes)

    # What games share

    @cached_property
    def assets(self) -> Assets:
        """Say where a game in another package keeps its templates and fonts: beside its class, by default."""
        home = Path(inspect.getfile(type(self))).parent
        return Assets(home / "templates", home / "fonts")

    @cached_property
    def folder(self) -> str:
        return self.slug.replace("-", "_")

    def with_pack(self, pack: Pack) -> Self:
        if fold(pack.game) != fold(self.slug):
            raise SheetpressError(f"This pack is for {quote(pack.game)}, not {self.title}.")
        return type(self)(self.tables.with_pack(pack))

    def missing_packs(self, character: Character) -> list[str]:
        """List the titles of the character's packs that these tables lack."""
        applied = {pack.title for pack in self.tables.credits}
        return [pack.title for pack in character.packs if pack.title not in applied]

    def printable(self, name: str) -> Printable[Any, Any]:
        """Find one of the game's printables by its name."""
        known = {printable.name: printable for printable in self.printables}
        if fold(name) not in map(fold, known):
            others = f"It has {series(known)}." if known else "It prints only characters."
            raise SheetpressError(f"{self.title} has no {quote(name)} to print. {others}")
        return known[match(name, known.keys(), "printable")]

    def recruit(self, seed: str, number: int, picks: Picks, party: Party, **given: str) -> C:
        """Roll a seed's nth character into the party. `given` holds its name, player and the like."""
        character = self.roll(Dice(seed)[number], picks, party)
        origin = {"seed": seed, "number": number, "packs": self.tables.credits}
        character = character.model_copy(update=origin)
        if given := {key: value for key, value in given.items() if value}:
            character = character.changed(**given)
        party.join(character)
        return character

    def samples(self, seed: str, *wishes: Wishes) -> list[C]:
        """Roll a character for each set of picks, for a booklet's pictures and examples."""
        party = Party()
        return [self.recruit(seed, n, self.read_picks(one), party) for n, one in enumerate(wishes, 1)]

    @lru_cache(maxsize=64)  # noqa: B019
    def footer(self, packs: tuple[Credit, ...] = ()) -> str:
        """Write a sheet's footer: that it is unofficial, which tables are ours, and which packs it used."""
        replaced = {name for pack in packs for name in pack.replaces}
        specs = [spec for spec in self.tables.specs.values() if spec.group]
        house = dict.fromkeys(spec.group for spec in specs if spec.name not in replaced)
        partly = any(spec.group == FLAVOUR and spec.name in replaced for spec in specs)
        groups = [f"some {group}" if partly and group == FLAVOUR else group for group in house]
        return self._credit_line(f"House tables: {series(groups)}." if groups else "", packs)

    def house_footer(self, packs: tuple[Credit, ...] = ()) -> str:
        """Write the footer of a page that is wholly ours, such as a scenario."""
        return self._credit_line("House material.", packs)

    def _credit_line(self, house: str, packs: tuple[Credit, ...]) -> str:
        said = [f"Unofficial, for {self.title}.", self.small_print, house]
        if packs:
            said.append(f"With {series(map(str, packs))}.")
        return " ".join(filter(None, said))
