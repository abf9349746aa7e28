"""Connects Dead Labor's rules, tables and pages to the Game interface."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from sheetpress.core.dice import Dice
from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.form_edits import FieldValues
from sheetpress.core.game import Game, SheetLayout
from sheetpress.core.outline import Rule, Section
from sheetpress.core.panel import Fills
from sheetpress.core.party import Party
from sheetpress.core.picks import Pick, Picks
from sheetpress.core.printables import Deck, Printable
from sheetpress.core.shapes import Drawing
from sheetpress.core.tables import Pack
from sheetpress.core.words import fold, match, quote, series, signed
from sheetpress.games.dead_labor import creation, rules, wording
from sheetpress.games.dead_labor import tables as t
from sheetpress.games.dead_labor.model import Archetype, OwnAbility, Worker
from sheetpress.games.dead_labor.pages import outline, sheet
from sheetpress.games.dead_labor.pages.look import LOOK

if TYPE_CHECKING:
    from sheetpress.core.zine.blocks import Booklet, Chapter


class DeadLabor(Game[Worker]):
    slug = "dead-labor"
    title = wording.Label.GAME
    blurb = "Cyber-gothic: odd jobs, bad debts and vampires."
    credit = wording.CREDIT
    kicker = "PERSONNEL FILE // NIGHT SHIFT"
    referee = "Sanguine Tallycounter"
    foes = wording.FOES
    look = LOOK
    reroller = "sheetpress.games.dead_labor.reroll:WorkerReroller"
    play = "sheetpress.games.dead_labor.play:WorkerPlay"
    model = Worker

    @cached_property
    def picks(self) -> Sequence[Pick]:
        return creation.declare_picks(self.tables)

    def check_picks(self, picks: Picks) -> None:
        creation.allowed(self.tables, picks)

    def roll(self, dice: Dice, picks: Picks, party: Party) -> Worker:
        return creation.roll(dice, self.tables, picks, party)

    def blank(self, picks: Picks) -> Worker:
        if "row" in picks:
            raise SheetpressError("A blank leaves the attributes to its player. Drop the row pick.")
        archetype = creation.allowed(self.tables, picks)[0] if picks else None
        if archetype is None:
            return self.read({})
        return self.read({"archetype": archetype.id, "gear": archetype.gear, "corp": picks.one("corp") or ""})

    def starting_problems(self, character: Worker) -> list[str]:
        return list(creation.starting_problems(character, self.archetype(character), self.tables))

    def settle(self, character: Worker) -> Worker:
        """Spell the archetype and the injury slots as the sheet does."""
        problems, archetype = Problems(), None
        with problems.at("archetype"):
            character = self._with_added_abilities(character)
            archetype = self.archetype(character)
        track, injuries = rules.track(archetype), {}
        for typed, injury in character.injuries.items():
            slot = track[1] if typed in ("2", "2a") else typed
            if slot not in track:
                problems.add("injuries", f"There is no slot {quote(typed)}. Use {series(track, 'or')}.")
            elif slot in injuries:
                problems.add("injuries", "Slots 2 and 2a are the same slot. Keep one.")
            injuries[slot] = injury
        problems.raise_any()
        return character.model_copy(
            update={
                "archetype": archetype.id if archetype else "",
                "playbook": archetype and creation.homebrew(archetype),
                "injuries": {slot: injuries[slot] for slot in track if slot in injuries},
            }
        )

    def _with_added_abilities(self, character: Worker) -> Worker:
        """Read a playbook that was written to add abilities as the character's own abilities.

        Such a playbook is typed by hand, and either names a built-in archetype without repeating any of
        its abilities, or stands beside the name of another archetype.
        """
        playbook = character.playbook
        if playbook is None or playbook == t.archetypes(self.tables).get(playbook.id):
            return character
        # A saved character credits its packs, and gives every key of its playbook.
        if character.packs and playbook.model_fields_set == Archetype.model_fields.keys():
            return character
        kept = None
        if self.archetype(character) == playbook:
            base = t.archetypes(t.BUILT_IN).get(playbook.id)
            if base is None or playbook.rewrites(base):
                return character
            kept = base.model_copy(
                update=playbook.model_dump(exclude={"name", "abilities"}, exclude_defaults=True)
            )
        added = (OwnAbility(**ability.model_dump()) for ability in playbook.abilities)
        return character.model_copy(update={"playbook": kept, "abilities": (*character.abilities, *added)})

    def amend(self, character: Worker, edits: FieldValues, shown: FieldValues) -> Worker:
        from sheetpress.games.dead_labor.pages import form

        return form.amend(self, character, edits, shown)

    def with_pack(self, pack: Pack) -> Self:
        game = super().with_pack(pack)
        problems, ours = Problems(), t.BUILT_IN[t.KIT].rows
        for kit in game.tables[t.KIT].rows:
            if kit not in ours:
                with problems.at("tables.kit"):
                    match(kit.archetype, t.archetypes(game.tables).keys(), "archetype")
        if {fold(name) for name in pack.tables} & {spec.name for spec in t.FOR_THE_GAME_MASTER}:
            from sheetpress.games.dead_labor import scenario

            with problems.at():
                scenario.check_references(game.tables)
        problems.raise_any()
        return game

    def archetype(self, character: Worker) -> Archetype | None:
        return t.archetype_of(character, self.tables)

    def summary(self, character: Worker) -> str:
        archetype, scores = self.archetype(character), character.attributes.scores()
        said = [f"{key.upper()} {signed(score)}" for key, score in scores.items() if score is not None]
        if character.dead:
            said.append(wording.Label.DEAD)
        return " · ".join([archetype.name, *said] if archetype else said)

    def role(self, character: Worker) -> str:
        archetype = self.archetype(character)
        return archetype.name if archetype else ""

    def outline(self, character: Worker) -> Sequence[Section]:
        return outline.sheet(character, self.archetype(character))

    def reference(self, character: Worker) -> Sequence[Section]:
        if character.is_blank:
            return outline.creation(self.archetype(character), self.tables)
        return outline.back(character, self.archetype(character))

    def brief(self, character: Worker) -> tuple[Rule, ...]:
        archetype = self.archetype(character)
        return *outline.roll(archetype), Rule(f"{wording.Label.INJURIES}.", wording.harm(archetype))

    def portrait(self, character: Worker) -> Drawing:
        return sheet.portrait(character)

    def reminders(self, character: Worker) -> Sequence[Rule]:
        return outline.reminders(character, self.archetype(character))

    def view(self, layout: SheetLayout, character: Worker) -> tuple[Hashable, Fills]:
        return sheet.view(layout, character, self.archetype(character), self.tables)

    def zine(self, character: Worker, stamp: str) -> Sequence["Chapter"]:
        from sheetpress.games.dead_labor.pages import zine

        return zine.pages(self.title, stamp, character, self.archetype(character), self.tables)

    @cached_property
    def printables(self) -> Sequence[Printable[Any, Any]]:
        from sheetpress.games.dead_labor.pages import cards, foes, scenario

        return cards.InjuryCards(self), foes.Foes(self), scenario.Scenarios(self)

    def held_cards(self, character: Worker) -> Sequence[Deck]:
        from sheetpress.games.dead_labor.pages import cards

        return cards.held(character, self.tables)

    def gm_rules(self) -> Sequence[Section]:
        return outline.gm_rules(self.tables)

    def booklet(self) -> "Booklet":
        from sheetpress.games.dead_labor.pages import booklet

        return booklet.pages(self)
