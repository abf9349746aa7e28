"""Characters rolled together, who should differ from one another."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from typing import TypeVar

from sheetpress.core.character import Character
from sheetpress.core.dice import Dice
from sheetpress.core.errors import SheetpressError
from sheetpress.core.words import fold

T = TypeVar("T")

NEIGHBOURS = 11
NEAREST = 5


class Party:
    """A batch, or one table of an event.

    The last `neighbours` to join count as neighbours. Parties that share one `names` set never repeat
    each other's names.
    """

    def __init__(self, *, neighbours: int = NEIGHBOURS, names: set[str] | None = None) -> None:
        self._names = set() if names is None else names
        self._hands: deque[set[str]] = deque(maxlen=neighbours)
        self._near: set[str] = set()
        self._dealt: Counter[str] = Counter()

    def join(self, character: Character) -> None:
        name = fold(character.name)
        hand = {*character.cards(), name[:1]}
        self._names.add(name)
        self._dealt.update(hand)
        self._hands.append(hand)
        self._near = set().union(*self._hands)

    def fresh(self, options: Sequence[T], card: Callable[[T], str] = str, *, least: int = 1) -> Sequence[T]:
        """The options that no neighbour holds. If that leaves fewer than `least`, only the nearest count."""
        unheld = [option for option in options if card(option) not in self._near]
        if len(unheld) < least:
            nearest = set().union(*list(self._hands)[-NEAREST:])
            unheld = [option for option in options if card(option) not in nearest]
        return unheld if len(unheld) >= least else options

    def least_dealt(self, options: Sequence[T], card: Callable[[T], str] = str) -> Sequence[T]:
        """The options left in the deck, when each must be dealt before any repeats."""
        fewest = min(self._dealt[card(option)] for option in options)
        return [option for option in options if self._dealt[card(option)] == fewest]

    def name(self, dice: Dice, make: Callable[[Dice], str]) -> str:
        """A name that is new to the run and, where the tables allow, begins unlike the neighbours'."""
        for attempt in range(5000):
            name = make(dice)
            folded = fold(name)
            if folded not in self._names and (attempt > 200 or folded[:1] not in self._near):
                return name
        raise SheetpressError(
            f"The name tables ran out after {len(self._names):,} different names. "
            'Add names to the pack, or give it mode = "add" to keep ours too.'
        )
