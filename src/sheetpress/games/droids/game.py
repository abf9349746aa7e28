"""Connects Droids' rules, tables and pages to the Game interface. Most pages are imported only when used."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from sheetpress.core.dice import Dice
from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.form_edits import FieldValues
from sheetpress.core.game import Game, SheetLayout
from sheetpress.core.outline import Rule, Section
from sheetpress.core.panel import Fills
from sheetpress.core.party import Party
from sheetpress.core.picks import Pick, Picks
from sheetpress.core.printables import Deck, Printable
from sheetpress.core.shapes import Drawing
from sheetpress.core.tables import Pack
from sheetpress.core.words import fold
from sheetpress.games.droids import checks, creation, wording
from sheetpress.games.droids import picks as choices
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.model import Droid, die_name
from sheetpress.games.droids.pages import outline
from sheetpress.games.droids.pages.look import LOOK

if TYPE_CHECKING:
    from sheetpress.core.zine.blocks import Booklet, Chapter


class Droids(Game[Droid]):
    slug = "droids"
    title = "Droids"
    blurb = "Worn-out robots with extraordinary spare parts."
    credit = wording.CREDIT
    kicker = "DROID // MAINTENANCE RECORD"
    small_print = "† Our rule, not the author’s."
    look = LOOK
    reroller = "sheetpress.games.droids.reroll:DroidReroller"
    play = "sheetpress.games.droids.play:DroidPlay"
    model = Droid

    @cached_property
    def picks(self) -> Sequence[Pick]:
        return choices.declare(self.tables)

    def check_picks(self, picks: Picks) -> None:
        choices.check(picks, self.tables)

    def roll(self, dice: Dice, picks: Picks, party: Party) -> Droid:
        return creation.roll(dice, self.tables, picks, party)

    def starting_problems(self, character: Droid) -> list[str]:
        return list(checks.starting_problems(character))

    def play_problems(self, character: Droid) -> list[str]:
        return list(checks.play_problems(character))

    def settle(self, character: Droid) -> Droid:
        return checks.settle(character, self.tables)

    def amend(self, character: Droid, edits: FieldValues, shown: FieldValues) -> Droid:
        from sheetpress.games.droids.pages import form

        return form.amend(self, character, edits, shown)

    def with_pack(self, pack: Pack) -> Self:
        game = super().with_pack(pack)
        if len({row.type for row in game.tables[t.PARTS].rows}) < creation.PARTS_ROLLED:
            what = 'A droid rolls Parts of three different Types. Add more Types, or use mode = "add".'
            raise SheetpressError(Problem("tables.parts", what))
        if changed := {fold(name) for name in pack.tables} & {t.FOES.name, t.SITES.name, t.JOBS.name}:
            from sheetpress.games.droids import scenario

            scenario.check_tables(game.tables, changed)
        return game

    def summary(self, character: Droid) -> str:
        scores = list(outline.scores(character).values())[:4]
        said = [f"{score.label} {score.value}" for score in scores if score.value]
        return " · ".join(filter(None, (*said, self.role(character))))

    def figures(self, character: Droid) -> str:
        scores = [score for key, score in outline.scores(character).items() if key != "scrap"]
        die = die_name(character.weapon.die) if character.weapon else ""
        said = [*((score.label, score.value) for score in scores), (wording.HEADINGS["weapon"], die)]
        return " · ".join(f"{label} {value}" for label, value in said if value)

    def role(self, character: Droid) -> str:
        return ", ".join(part.name for part in character.parts if part.name)

    def outline(self, character: Droid) -> Sequence[Section]:
        return outline.sheet(character)

    def reference(self, character: Droid) -> Sequence[Section]:
        return outline.creation(self.tables) if character.is_blank else outline.back(character)

    def brief(self, character: Droid) -> tuple[Rule, ...]:
        return *wording.IN_PLAY, wording.USE_A_PART, wording.WEAR

    def portrait(self, character: Droid) -> Drawing:
        from sheetpress.games.droids.pages import sheet

        return sheet.portrait(character)

    def reminders(self, character: Droid) -> Sequence[Rule]:
        return outline.reminders(character)

    def view(self, layout: SheetLayout, character: Droid) -> tuple[Hashable, Fills]:
        from sheetpress.games.droids.pages import sheet

        return sheet.view(layout, character)

    def zine(self, character: Droid, stamp: str) -> Sequence["Chapter"]:
        from sheetpress.games.droids.pages import zine

        return zine.pages(self.title, stamp, character)

    def booklet(self) -> "Booklet":
        from sheetpress.games.droids.pages import booklet

        return booklet.pages(self)

    @cached_property
    def printables(self) -> Sequence[Printable[Any, Any]]:
        from sheetpress.games.droids.pages import cards, foes, scenario

        return cards.Cards(self), foes.Foes(self), scenario.Scenarios(self)

    def held_cards(self, character: Droid) -> Sequence[Deck]:
        from sheetpress.games.droids.pages import cards

        return [cards.held(character)]

    def gm_rules(self) -> Sequence[Section]:
        from sheetpress.games.droids.pages import gm

        return gm.sections()
