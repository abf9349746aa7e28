"""Dealing injuries and foes like cards, and looking injuries up."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle, islice
from typing import TypeVar

from sheetpress.core.dice import Dice
from sheetpress.core.lists import grouped
from sheetpress.core.tables import Tables
from sheetpress.core.words import fold
from sheetpress.games.dead_labor import tables as t
from sheetpress.games.dead_labor.tables.rows import Foe, Injury

R = TypeVar("R")

# Slot 1 fills most often, and a night needs more middling foes than horrors.
INJURY_ORDER = (1, 2, 3, 1, 2, 1)
FOE_ORDER = (0, 1, 2, 3, 1, 2)


def injuries(dice: Dice, rows: Sequence[Injury], count: int) -> list[Injury]:
    return list(islice(_deal(dice, rows, lambda injury: injury.slot, INJURY_ORDER), count))


def foes(dice: Dice, rows: Sequence[Foe], count: int) -> list[Foe]:
    return list(islice(_deal(dice, rows, lambda foe: foe.slots, FOE_ORDER), count))


def _deal(dice: Dice, rows: Sequence[R], level: Callable[[R], int], order: Iterable[int]) -> Iterator[R]:
    """Draw from a pile for each level in turn. Nothing repeats until every pile is empty."""
    piles: dict[int, list[R]] = {}
    for wanted in cycle(order) if rows else ():
        if not any(piles.values()):
            piles = grouped(rows, level)
        if pile := piles.get(wanted):
            yield pile.pop(dice.d(len(pile)) - 1)


def find_injury(tables: Tables, name: str) -> Injury | None:
    return next((injury for injury in tables[t.INJURIES].rows if fold(injury.name) == fold(name)), None)


def inflicted(tables: Tables, foe: Foe) -> list[Injury]:
    """List an injury of the foe's kind for each slot that has one, mildest first."""
    by_slot = {row.slot: row for row in reversed(tables[t.INJURIES].rows) if row.kind == foe.harm}
    return [by_slot[slot] for slot in sorted(by_slot)]
