"""Rolling some traits of a character again, while locked traits stay and the rules hold."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pkgutil import resolve_name
from typing import Any, Generic, NamedTuple

from sheetpress.core.character import C, Character
from sheetpress.core.dice import Dice
from sheetpress.core.errors import SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.party import Party
from sheetpress.core.picks import Pick, Picks
from sheetpress.core.schema import validate
from sheetpress.core.words import match, series

ATTEMPTS = 300
SAMPLES = 20
PLAYERS_OWN = ("player", "pronouns", "notes")


class Choice(NamedTuple):
    """A list on a trait's row, from which to choose it in place of a roll."""

    pick: Pick
    current: str  # the value that the character has now


@dataclass(frozen=True)
class Trait:
    """One row of a character, which can be locked, rolled again, chosen or typed over."""

    key: str
    label: str
    shown: str  # all that a lock keeps from changing
    paths: tuple[str, ...] = ()  # where it lies in the character's data, such as "attributes/body"
    note: str = ""
    choices: tuple[Choice, ...] = ()
    typed: bool = False  # whether `shown` is the text of the character's key, and may be typed over
    lines: bool = False  # whether that text is a list, one item a line
    aside: bool = False  # rolled, but not on the sheet
    offers: Mapping[str, str] = field(default_factory=dict)  # swaps that the rules allow: value to label

    def survives_in(self, other: "Trait | None") -> bool:
        """Tell whether the other trait has the same value, and has not left the sheet."""
        return other is not None and other.shown == self.shown and other.aside <= self.aside

    def copy(self, source: dict[str, Any], target: dict[str, Any]) -> None:
        """Copy this trait from one character's data to another's."""
        for path in self.paths:
            key, _, step = path.partition("/")
            if step:
                target[key][step] = source[key].get(step)
            elif key in source:
                target[key] = source[key]
            else:
                target.pop(key, None)


def text_trait(character: Character, key: str, label: str) -> Trait:
    """Make the trait for a key that holds text, or a list of texts."""
    value = getattr(character, key)
    lines = isinstance(value, tuple)
    return Trait(key, label, "\n".join(value) if lines else value, (key,), typed=True, lines=lines)


def picture_trait(character: Character) -> Trait:
    return Trait("picture", "Picture", character.origin or "drawn from the name", ("seed", "number"))


@dataclass(frozen=True)
class Attempt(Generic[C]):
    """One try at a reroll: of `only` one trait, or else of all that are not locked."""

    old: C
    fresh: C  # a whole new character, to take the rerolled traits from
    dice: Dice
    picks: Picks
    party: Party
    locks: Collection[str]
    only: str | None

    def rerolls(self, key: str) -> bool:
        return key == self.only if self.only else key not in self.locks


class Reroller(Generic[C]):
    """Lists a character's traits and rerolls them. A game whose traits depend on each other extends it."""

    def __init__(self, game: Game[C]) -> None:
        self.game = game

    @cached_property
    def picks(self) -> dict[str, Pick]:
        return {pick.key: pick for pick in self.game.picks}

    @property
    def general_picks(self) -> Sequence[Pick]:
        """The picks that belong to no trait, and so apply to every roll."""
        return [pick for pick in self.picks.values() if pick.key not in self._rolled_keys]

    def traits(self, character: C) -> list[Trait]:
        rows = [self._default_trait(character, key) for key in self._rolled_keys]
        return [*rows, picture_trait(character)] if self.game.portrait(character) else rows

    def adjust(self, attempt: Attempt[C], character: C) -> C:
        """Update the traits that depend on others, in a blend of the old and the fresh character."""
        return character

    def swap(self, character: C, offer: str) -> tuple[C, str]:
        """Accept a trait's offer. Return the new character, and the key of the trait that was chosen."""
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
            attempt = Attempt(old, fresh, Dice(seed)[number]["reroll"], picks, party, locks, only)
            new = self._blend(attempt, before.values())
            after = {trait.key: trait for trait in self.traits(new)}
            if moved := _broken_locks(before.values(), after.values(), locks):
                broken = moved
            elif asked and not chosen and asked.survives_in(after.get(asked.key)):
                continue
            elif len(self.game.starting_problems(new)) <= allowed:
                return new
        if broken:
            raise _unlock_first(broken)
        raise SheetpressError("No other result suits the rest of this character.")

    def accept(self, old: C, offer: str, locks: Collection[str]) -> tuple[C, str]:
        """Make a swap, unless it would change a locked trait."""
        new, chosen = self.swap(old, offer)
        if broken := _broken_locks(self.traits(old), self.traits(new), locks):
            raise _unlock_first(broken)
        return new, chosen

    def _blend(self, attempt: Attempt[C], traits: Collection[Trait]) -> C:
        """Take the rerolled traits from the fresh character, and the others from the old one."""
        old, fresh = attempt.old.data(), attempt.fresh.data()
        own = {key: old[key] for key in PLAYERS_OWN}
        if not (attempt.only or attempt.locks):
            return self.game.read(fresh | own)
        source, target = (fresh, old) if attempt.only else (old, fresh | own)
        for trait in traits:
            if trait.key in ([attempt.only] if attempt.only else attempt.locks):
                trait.copy(source, target)
        target["packs"] = [*old["packs"], *(pack for pack in fresh["packs"] if pack not in old["packs"])]
        return self.game.settle(self.adjust(attempt, validate(self.game.model, target)))

    def _default_trait(self, character: C, key: str) -> Trait:
        value, label = character.data().get(key), key.replace("_", " ").capitalize()
        if pick := self.picks.get(key):
            return Trait(key, pick.label, _as_text(value), (key,), choices=(Choice(pick, _as_text(value)),))
        if all(isinstance(item, str) for item in (value if isinstance(value, list) else [value])):
            return text_trait(character, key, label)
        return Trait(key, label, _as_text(value), (key,))

    @cached_property
    def _rolled_keys(self) -> list[str]:
        """The keys that the dice decide, found by comparing some sample characters."""
        rolls = [self.game.roll(Dice("sample")[number], Picks(), Party()).data() for number in range(SAMPLES)]
        keys = self.game.model.model_fields
        return [key for key in keys if any(roll.get(key) != rolls[0].get(key) for roll in rolls)]


@lru_cache(maxsize=32)
def reroller(game: Game[C]) -> Reroller[C]:
    """Give a game's reroller, which keeps what it has worked out from one call to the next."""
    kind: type[Reroller[C]] = resolve_name(game.reroller) if game.reroller else Reroller
    return kind(game)


def _broken_locks(before: Iterable[Trait], after: Iterable[Trait], locks: Collection[str]) -> list[str]:
    """Give the labels of the locked traits that have changed."""
    now = {trait.key: trait for trait in after}
    return [
        trait.label for trait in before if trait.key in locks and not trait.survives_in(now.get(trait.key))
    ]


def _unlock_first(labels: Sequence[str]) -> SheetpressError:
    locked = "is locked. Unlock it" if len(labels) == 1 else "are locked. Unlock them"
    return SheetpressError(f"That would change {series(labels)}, which {locked} first.")


def _as_text(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_as_text(item)}" for key, item in value.items())
    if isinstance(value, list):
        return "; ".join(map(_as_text, value))
    return "" if value is None else str(value)
