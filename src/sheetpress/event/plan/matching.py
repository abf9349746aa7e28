"""Matches the people of a newer list to the event's bookings."""

import hashlib
import zlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping

from sheetpress.core.errors import Problems
from sheetpress.core.lists import grouped
from sheetpress.core.words import fold, series
from sheetpress.event.model import Booking, Event
from sheetpress.event.names import folded_name, plainly_same
from sheetpress.event.signups import Answer, Signup

ROUNDS = 1000
# Enough to keep 10,000 people apart, and far too little to hold an address.
ID_BYTES = 6
LOTS = 32

Likeness = Callable[[Booking], tuple[Hashable, ...]]

# From the surest likeness to the least sure. A key that begins with nothing does not count.
_KEYS: tuple[Likeness, ...] = (
    lambda one: (one.id, folded_name(one.player), one.slot),
    lambda one: one.person,
    lambda one: (one.id, one.slot),
    lambda one: (folded_name(one.player), one.game, one.slot, fold(one.table)),
    lambda one: (folded_name(one.player), one.game, one.slot),
    lambda one: (folded_name(one.player), one.slot),
    lambda one: (folded_name(one.player), one.game),
    lambda one: (folded_name(one.player),),
)


def salted_ids(event: Event, signups: Iterable[Signup]) -> dict[str, str]:
    """Give each address and group the hash that the event keeps in its place.

    The hash is slow on purpose. So the list is hashed in lots, and a lot that is as it was keeps its hashes.
    """
    salt, lots = event.seating.memory.salt.encode(), defaultdict[int, set[str]](set)
    for one in signups:
        lots[zlib.crc32(one.answer.player.encode()) % LOTS] |= {one.address, one.group} - {""}

    def salted(text: str) -> str:
        return hashlib.pbkdf2_hmac("sha256", text.encode(), salt, ROUNDS, ID_BYTES).hex()

    known, ids = event.id_lots, {"": ""}
    event.id_lots = {}
    for texts in map(sorted, filter(None, lots.values())):
        lot = salted(repr(texts))
        event.id_lots[lot] = known.get(lot) or list(map(salted, texts))
        ids |= zip(texts, event.id_lots[lot], strict=False)
    return ids


def may_be_one(one: Booking, other: Booking) -> bool:
    """Tell whether the addresses allow two bookings to be one person's."""
    return not (one.id and other.id) or one.id == other.id


def pair_up(
    known: Iterable[Booking], listed: Mapping[int, tuple[Signup, Booking]], *, adding: bool = False
) -> dict[int, Booking]:
    """Find the booking that each sign-up already has, by the sign-up's key. Refuse where that is unclear.

    When `adding`, a sign-up for another time slot is a further booking, and not a change of time.
    """
    old = {one.signup: one for one in known}
    new = {key: booking for key, (_, booking) in listed.items()}
    shared = _shared_ids(old.values()) | _shared_ids(new.values())
    pairs = {}

    def may_pair(one: Booking, key: int) -> bool:
        other = new[key]
        if (adding or one.typed_in) and not one.left and other.slot not in ("", one.slot):
            return False
        # A new name at one's own address is a change of name. At a family's, it is someone else.
        return may_be_one(one, other) and (one.id not in shared or plainly_same(one.player, other.player))

    def candidates(key_of: Likeness) -> Iterator[tuple[list[Booking], list[int]]]:
        newer = grouped(new, lambda key: key_of(new[key]))
        for likeness, before in grouped(old.values(), key_of).items():
            if likeness[0] and (after := newer.get(likeness)):
                before = [one for one in before if any(may_pair(one, key) for key in after)]
                before = [one for one in before if not one.left] or before
                if len(from_lists := [one for one in before if not one.typed_in]) >= len(after):
                    before = from_lists
                if after := [key for key in after if any(may_pair(one, key) for one in before)]:
                    yield before, after

    def pair(before: list[Booking], after: list[int]) -> None:
        for one, key in zip(before, after, strict=False):
            if may_pair(one, key):
                pairs[key] = old.pop(one.signup)
                del new[key]

    for key_of in _KEYS:
        for before, after in candidates(key_of):
            one_person = key_of in (_KEYS[1], _KEYS[-1]) and _in_different_slots(
                before, [new[key] for key in after]
            )
            if len(before) == len(after) == 1 or one_person:
                pair(before, after)
    problems = Problems()
    for before, after in candidates(_KEYS[-1]):
        before.sort(key=_said)
        after.sort(key=lambda key: _said(new[key]))
        if list(map(_said, before)) == [_said(new[key]) for key in after]:
            # Nothing has changed for any of them, so it cannot matter who is who.
            pair(before, after)
        elif not before[0].left:
            rows = sorted({listed[key][0].row for key in after})
            problems.add(
                f"{'rows' if rows[1:] else 'row'} {series(map(str, rows))}",
                f"More than one player is called {before[0].player}, and the list does not tell which is "
                "which. Give each their table, or a name of their own in both the list and event.toml.",
            )
    problems.raise_any()
    return pairs


def _shared_ids(bookings: Iterable[Booking]) -> set[str]:
    """Find the addresses that several people use."""
    names = defaultdict(set)
    for one in bookings:
        names[one.id].add(folded_name(one.player))
    return {id for id, used_by in names.items() if id and len(used_by) > 1}


def _in_different_slots(*sides: list[Booking]) -> bool:
    """Tell whether one person could hold each side's bookings."""
    return all(len({one.slot for one in side}) == len(side) for side in sides)


def _said(one: Booking) -> str:
    return one.model_dump_json(include={*Answer.model_fields, "id"})
