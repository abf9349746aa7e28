"""Dead Labor in play: rolls and injuries."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum
from fractions import Fraction
from functools import cache
from itertools import product

from sheetpress.games.dead_labor.model import Archetype

SUCCESS_FROM = 7
HARM_FROM = 6
CLEAN_FROM = 10


class Outcome(Enum):
    FAIL = "Fail"
    MIXED = "Costly success"
    CLEAN = "Clean"


def outcome(total: int, *, hitting_hard: bool = False) -> Outcome:
    """Read a total of 2d6 + attribute. `hitting_hard` is a Bruiser rolling BODY to do harm."""
    if total >= CLEAN_FROM:
        return Outcome.CLEAN
    return Outcome.MIXED if total >= (HARM_FROM if hitting_hard else SUCCESS_FROM) else Outcome.FAIL


@cache
def odds(modifier: int, *, hitting_hard: bool = False) -> dict[Outcome, Fraction]:
    rolls = product(range(1, 7), repeat=2)
    ways = Counter(outcome(sum(roll) + modifier, hitting_hard=hitting_hard) for roll in rolls)
    return {result: Fraction(ways[result], 36) for result in Outcome}


def track(archetype: Archetype | None) -> tuple[str, ...]:
    """List the injury slots in order. With no archetype yet, list every slot that one might have."""
    if archetype is None:
        return "1", "2", "2b", "3"
    return ("1", "2a", "2b", "3") if archetype.extra_slot else ("1", "2", "3")


def penalty(filled: Iterable[str]) -> int:
    """Return the modifier on an action that any injury would hamper. Only the first slot 2 counts."""
    return -sum(slot != "2b" for slot in filled)
