"""Rolling some of a character again, while the rest holds still and the rules hold throughout."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from sheetpress.core import traits
from sheetpress.core.character import Character
from sheetpress.core.dice import Dice
from sheetpress.core.errors import SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.party import Party
from sheetpress.core.picks import Pick, Picks
from sheetpress.core.schema import validate
from sheetpress.core.traits import Trait
from sheetpress.core.words import match, series

C = TypeVar("C", bound=Character)

ATTEMPTS = 300
SAMPLES = 20
PLAYERS_OWN = ("player", "pronouns", "notes")


@dataclass(frozen=True)
class Turn(Generic[C]):
    """One attempt. It rolls `only` one trait again, or else all that is not locked."""

    old: C
    fresh: C  # a whole new character, to take the free traits from
    dice: Dice
    picks: Picks
    party: Party
    locks: Collection[str]
    only: str | None

    def frees(self, key: str) -> bool:
        return key == self.only if self.only else key not in self.locks


class Reroller(Generic[C]):
    """As it stands, this serves any game. One whose traits depend on each other extends it."""

    def __init__(self, game: Game[C]) -> None:
        self.game = game

    @cached_property
    def picks(self) -> dict[str, Pick]:
        return {pick.key: pick for pick in self.game.picks}

    @property
    def standing(self) -> Sequence[Pick]:
        """The picks that are no trait's own, and so apply to every roll."""
        return [pick for pick in self.picks.values() if pick.key not in self._rolled_keys]

    def traits(self, character: C) -> list[Trait]:
        rows = [traits.plain(character, key, self.picks.get(key)) for key in self._rolled_keys]
        return [*rows, traits.picture(character)] if self.game.portrait(character) else rows

    def mend(self, turn: Turn[C], character: C) -> C:
        """Given a blend of the old and the fresh character, make what depends on a trait follow it."""
        return character

    def take(self, character: C, offer: str) -> tuple[C, str]:
        """The character after one of its traits' offers is taken, and the trait that is then chosen."""
        raise SheetpressError(f"{self.game.title} has nothing to swap.")

    def roll(self, old: C, seed: str, picks: Picks, locks: Collection[str], only: str | None = None) -> C:
        """Roll until the result suits both the locks and the rules. A lone trait is sure to change."""
        before = {trait.key: trait for trait in self.traits(old)}
        only = only and match(only, before.keys(), "trait")
        locks = [key for key in before if key in locks and key != only]
        asked = before[only] if only else None
        chosen = asked and any(choice.pick.key in picks for choice in asked.choices)
        allowed, broken = len(self.game.starting_problems(old)), []
        for number in range(1, ATTEMPTS + 1):
            party = Party()
            if only:
                party.join(old)
            fresh = self.game.recruit(seed, number, picks, party)
            turn = Turn(old, fresh, Dice(seed)[number]["reroll"], picks, party, locks, only)
            new = self._blend(turn, before.values())
            after = {trait.key: trait for trait in self.traits(new)}
            if moved := [before[key].label for key in locks if not before[key].holds_in(after.get(key))]:
                broken = moved
            elif asked and not chosen and asked.holds_in(after.get(asked.key)):
                continue
            elif len(self.game.starting_problems(new)) <= allowed:
                return new
        if broken:
            raise SheetpressError(f"By the rules that would change {series(broken)}. Unlock it first.")
        raise SheetpressError("No other result suits the rest of this character.")

    def _blend(self, turn: Turn[C], rows: Collection[Trait]) -> C:
        old, fresh = turn.old.data(), turn.fresh.data()
        own = {key: old[key] for key in PLAYERS_OWN}
        if not (turn.only or turn.locks):
            return self.game.read(fresh | own)
        source, target = (fresh, old) if turn.only else (old, fresh | own)
        for trait in rows:
            if trait.key == turn.only or (not turn.only and trait.key in turn.locks):
                traits.copy(trait, source, target)
        target["packs"] = [*old["packs"], *(pack for pack in fresh["packs"] if pack not in old["packs"])]
        return self.game.settle(self.mend(turn, validate(self.game.model, target)))

    @cached_property
    def _rolled_keys(self) -> list[str]:
        """The keys that the dice decide."""
        rolls: list[dict[str, Any]] = [
            self.game.roll(Dice("sample")[number], Picks(), Party()).data() for number in range(SAMPLES)
        ]
        keys = self.game.model.model_fields
        return [key for key in keys if any(roll.get(key) != rolls[0].get(key) for roll in rolls)]
