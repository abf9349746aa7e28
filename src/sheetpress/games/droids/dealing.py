"""Dealing a table's rows like a pack of cards."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from sheetpress.core.dice import Dice

T = TypeVar("T")


def dealt(dice: Dice, faces: Sequence[T], first: Sequence[T] = ()) -> Iterator[T]:
    """Deal `first`, and then rows at random without end. No row repeats until every row has come."""
    yield from first
    seen = set(map(id, first))
    while True:
        # A row that covers several faces of its die is among them several times.
        order = sorted(faces, key=lambda _: dice.d(2**32))
        yield from {id(row): row for row in order if id(row) not in seen}.values()
        seen.clear()
