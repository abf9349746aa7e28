"""A droid's Parts after a reroll: how many it keeps, and its D4, follow its attributes."""

from sheetpress.core.reroll import Turn
from sheetpress.core.tables import Tables
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.creation import PARTS_ROLLED, count_low, parts_kept, roll_parts, wear
from sheetpress.games.droids.model import ATTRIBUTES, DICE, Droid, Part

ALL_LOW = len(ATTRIBUTES)


def lock_of(part: Part) -> str:
    """A lock goes by the Part's Type, so that it stays with the Part when others come and go."""
    return f"part-{part.type}"


def refit(turn: Turn[Droid], droid: Droid, tables: Tables) -> Droid:
    old = turn.old
    was, low = (count_low(one.attributes.scores().values()) for one in (old, droid))
    # A droid that has gained or lost Parts in play is past the rules for new ones.
    is_new = not turn.only or len(old.parts) == parts_kept(was)
    count = parts_kept(low) if is_new else len(old.parts)
    parts = _rolled(turn, tables, count if turn.only else PARTS_ROLLED)
    if len(parts) > count and (count < len(old.parts) or not turn.only):
        wanted = [part for part in old.parts if lock_of(part) in turn.locks]
        worst = max(reversed(parts), key=lambda part: (part not in wanted, wear(part)))
        parts = [*(part for part in parts if part is not worst), worst]
    kept, spare = parts[:count], parts[count:]
    if is_new:
        kept = _with_d4(turn, kept, was, low, tables)
    return droid.model_copy(update={"parts": tuple(kept), "passed_over": spare[0] if spare else None})


def _rolled(turn: Turn[Droid], tables: Tables, least: int) -> list[Part]:
    """The Parts kept and then the one passed over, with a new one in the place of each that is free."""
    old, spare = turn.old, turn.old.passed_over
    slots: list[Part | None] = [None if turn.frees(lock_of(part)) else part for part in old.parts]
    if spare and old.part(str(spare.type)):
        slots += [spare] if turn.only and turn.only != "passed-over" and least == len(slots) else [None]
    elif spare:
        slots.append(None if turn.frees(lock_of(spare)) else spare)
    while not turn.only and len(slots) > least and None in slots:
        slots.remove(None)
    slots += [None] * (least - len(slots))
    if "part" in turn.picks and None in slots:
        (chosen,) = roll_parts(turn.dice["chosen"], tables, turn.picks["part"], turn.party, count=1)
        place = slots.index(None)
        slots = [None if part and part.type == chosen.type else part for part in slots]
        slots[place] = chosen
    taken = [part.type for part in slots if part]
    new = iter(roll_parts(turn.dice, tables, (), turn.party, count=slots.count(None), taken=taken))
    return [part or next(new) for part in slots]


def _with_d4(turn: Turn[Droid], kept: list[Part], was: int, low: int, tables: Tables) -> list[Part]:
    """Three low attributes give one Part a D4, once. It is rolled for again when they no longer do."""
    held = [part for part in kept if part in turn.old.parts]
    gifts = [part for part in held if part.die == DICE[0] and was == ALL_LOW]
    free = [part for part in kept if lock_of(part) not in turn.locks]
    target, die = None, DICE[0]
    if low == ALL_LOW and not gifts and (free or all(part.die != die for part in kept)):
        rerolled = [part for part in free if part not in held and was == ALL_LOW]
        target = max(rerolled or free or kept, key=wear)
    elif low < ALL_LOW:
        target = next((part for part in gifts if part in free), None)
        die = turn.dice["condition"].choice(tables[t.CONDITIONS].faces).die
    return [part.model_copy(update={"die": die}) if part is target else part for part in kept]
