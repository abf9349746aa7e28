"""Keeping characters who are rolled together different from one another."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from itertools import filterfalse
from typing import TypeVar

from sheetpress.core.character import Character
from sheetpress.core.dice import Dice
from sheetpress.core.errors import SheetpressError
from sheetpress.core.words import fold

T = TypeVar("T")

NEIGHBOURS = 11
NEAREST = 5


class Party:
    """Remembers what a batch, or one table of an event, has drawn from the tables so far.

    The last `neighbours` to join count as neighbours. Parties that share one `names` set never repeat
    each other's names. `reserved` holds rows that someone picked, which are avoided however far apart.
    """

    def __init__(
        self, *, neighbours: int = NEIGHBOURS, names: set[str] | None = None, reserved: Iterable[str] = ()
    ) -> None:
        self._names = set() if names is None else names
        self._draws: deque[set[str]] = deque(maxlen=neighbours)  # what each neighbour drew
        self._reserved = set(reserved)
        self._near = set(self._reserved)  # all that is to be avoided
        self._times_drawn: Counter[str] = Counter()

    def join(self, character: Character) -> None:
        self._names.add(fold(character.name))
        self._times_drawn.update(drawn := _drawn(character))
        self._draws.append(drawn)
        self._near = self._reserved.union(*self._draws)

    def leave(self, character: Character) -> None:
        self._names.discard(fold(character.name))
        self._times_drawn.subtract(drawn := _drawn(character))
        if drawn in self._draws:
            self._draws.remove(drawn)
        self._near = self._reserved.union(*self._draws)

    def fresh(
        self, options: Sequence[T], key: Callable[[T], str] | None = None, *, least: int = 1
    ) -> Sequence[T]:
        """Keep the options that no neighbour drew. If fewer than `least` are left, only the nearest count.

        An option that is not text needs a `key`, which gives the text that it is known by.
        """
        unheld = _without(self._near, options, key)
        if len(unheld) < least:
            unheld = _without(self._reserved.union(*list(self._draws)[-NEAREST:]), options, key)
        return unheld if len(unheld) >= least else options

    def least_dealt(self, options: Sequence[T], key: Callable[[T], str] = str) -> Sequence[T]:
        """Keep the options drawn least often, so that each comes up once before any repeats."""
        fewest = min(self._times_drawn[key(option)] for option in options)
        return [option for option in options if self._times_drawn[key(option)] == fewest]

    def name(self, dice: Dice, make: Callable[[Dice], str]) -> str:
        """Roll a name that is new to the run and, where the tables allow, begins unlike the neighbours'."""
        for attempt in range(5000):
            name = make(dice)
            folded = fold(name)
            if folded not in self._names and (attempt > 200 or folded[:1] not in self._near):
                return name
        raise SheetpressError(
            f"The name tables ran out after {len(self._names):,} different names. "
            'Add names to the pack, or give it mode = "add" to keep ours too.'
        )


def _without(held: set[str], options: Sequence[T], key: Callable[[T], str] | None) -> list[T]:
    if key is None:
        return list(filterfalse(held.__contains__, options))
    return [option for option in options if key(option) not in held]


def _drawn(character: Character) -> set[str]:
    """List what others should avoid: the character's rows of the tables, and its initial."""
    return {*character.cards(), fold(character.name)[:1]}
