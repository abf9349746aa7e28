"""Seeded dice that roll the same on every machine and every Python."""

import random
import secrets
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_SEED_WORDS = (
    *("moth", "rust", "neon", "bolt", "crow", "fuse", "soot", "gear", "tomb", "wire"),
    *("lamp", "coil", "rain", "bell", "iron", "dusk", "vent", "salt", "tin", "ash"),
)


def fresh_seed() -> str:
    """Make up a seed that is easy to read off a footer and type again."""
    return f"{secrets.choice(_SEED_WORDS)}-{secrets.randbelow(90_000) + 10_000}"


class Dice:
    """One stream of rolls.

    `dice["name"]` is an independent stream, the same each time it is asked for. Each decision takes
    its own, so that pinning one field or adding a table moves nothing else.
    """

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._source: random.Random | None = None

    def __getitem__(self, label: str | int) -> "Dice":
        return Dice(f"{self._seed}\0{label}")

    def d(self, sides: int) -> int:
        if self._source is None:
            self._source = random.Random(self._seed)
        # Python promises only random() to stay the same between versions.
        return int(self._source.random() * sides) + 1

    def choice(self, options: Sequence[T]) -> T:
        return options[self.d(len(options)) - 1]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        """Draw `count` different options, or all of them in random order if there are fewer."""
        drawn: list[T] = []
        while options and len(drawn) < count:
            drawn.append(self.choice(options))
            # A row that covers several faces of its die is among the options several times.
            options = [option for option in options if option != drawn[-1]] if len(drawn) < count else ()
        return drawn
