"""Dead Labor in play: rolls, injuries, healing and death."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum
from fractions import Fraction
from functools import cache
from itertools import product

from sheetpress.core.errors import SheetpressError
from sheetpress.games.dead_labor.model import Archetype, Worker

SUCCESS_FROM = 7
HARM_FROM = 6
CLEAN_FROM = 10
LEVELS = ("1", "2", "3")  # of severity, which are also the usual injury slots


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
    return ("1", "2a", "2b", "3") if archetype.extra_slot else LEVELS


def penalty(filled: Iterable[str]) -> int:
    """Return the modifier on an action that any injury would hamper. Only the first slot 2 counts."""
    return -sum(slot != "2b" for slot in filled)


def next_slot(worker: Worker, archetype: Archetype | None) -> str | None:
    """Find the lowest empty injury slot, where the next injury goes. None means that it will be fatal."""
    slots = track(archetype) if archetype else LEVELS
    return next((slot for slot in slots if slot not in worker.injuries), None)


def injure(worker: Worker, archetype: Archetype | None, injury: str) -> Worker:
    """Write an injury in the lowest empty slot. A character whose every slot is full dies instead."""
    slot = next_slot(worker, archetype)
    if slot is None:
        return worker.changed(dead=True)
    if not injury.strip():
        raise SheetpressError("Name the injury, such as Winded.")
    return worker.changed(injuries=dict(sorted({**worker.injuries, slot: injury}.items())))


def heal(worker: Worker, level: int) -> Worker:
    """Clear the slots up to a level: 1 for a few minutes' calm, 2 for sleep in safety, 3 for medical care."""
    if worker.dead:
        raise SheetpressError("The dead do not heal.")
    left = {slot: injury for slot, injury in worker.injuries.items() if int(slot[0]) > level}
    return worker.changed(injuries=left)


def can_return(worker: Worker, archetype: Archetype | None) -> bool:
    """Tell whether this is a dead Cat. Its first return is free; each later one takes BODY at -2."""
    return worker.dead and archetype is not None and archetype.cheats_death


def come_back(worker: Worker, archetype: Archetype | None) -> Worker:
    """Undo a Cat's death, which uses up its first. Its injuries stay until they heal as usual."""
    if not can_return(worker, archetype):
        raise SheetpressError("Only a dead character whose archetype cheats death can return.")
    return worker.changed(dead=False, first_death_used=True)
