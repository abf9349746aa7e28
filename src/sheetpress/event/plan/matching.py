"""Telling who in a newer list is who in the event."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from sheetpress.core.errors import Problems
from sheetpress.core.words import fold, series
from sheetpress.event.model import Listed
from sheetpress.event.signups import Signup

ROUNDS = 1000
# Enough to keep 10,000 people apart, and far too little to hold an address.
ID_BYTES = 6

# From the surest likeness to the least sure. A key that begins with nothing does not count.
_KEYS: tuple[Callable[[Listed], tuple[Hashable, ...]], ...] = (
    lambda one: (one.id, _name(one), fold(one.slot)),
    lambda one: (one.id, _name(one)),
    lambda one: (one.id, fold(one.slot)),
    lambda one: (_name(one), one.game, fold(one.slot), fold(one.table)),
    lambda one: (_name(one), one.game, fold(one.slot)),
    lambda one: (_name(one), one.game),
    lambda one: (_name(one),),
)


def listed(signup: Signup, salt: str, number: int) -> Listed:
    """The sign-up as an event keeps it, with a salted hash for its address."""
    address = signup.address.encode()
    id = hashlib.pbkdf2_hmac("sha256", address, salt.encode(), ROUNDS, ID_BYTES).hex() if address else ""
    return Listed(**dict(signup.answer), signup=number, id=id)


def pair_up(known: Sequence[Listed], rows: dict[int, Listed]) -> dict[int, Listed]:
    """Who each row is, for the rows that are someone known. Refuses where it cannot tell."""
    old, new, pairs = {one.signup: one for one in known}, dict(rows), {}

    def groups(key: Callable[[Listed], tuple[Hashable, ...]]) -> list[tuple[list[Listed], list[int]]]:
        found: dict[Hashable, tuple[list[Listed], list[int]]] = defaultdict(lambda: ([], []))
        for one in old.values():
            found[key(one)][0].append(one)
        for row, one in new.items():
            found[key(one)][1].append(row)
        return [group for group in found.values() if all(group) and key(group[0][0])[0]]

    for key in _KEYS:
        for before, after in groups(key):
            before = [one for one in before if any(_may_be(one, new[row]) for row in after)]
            before = [one for one in before if not one.left] or before
            after = [row for row in after if any(_may_be(one, new[row]) for one in before)]
            if len(before) == len(after) == 1:
                pairs[after[0]] = old.pop(before[0].signup)
                del new[after[0]]
    problems = Problems()
    for before, after in groups(_KEYS[-1]):
        before = [one for one in before if not one.left]
        if not (after := [row for row in after if any(_may_be(one, new[row]) for one in before)]):
            continue
        before.sort(key=_said)
        after.sort(key=lambda row: _said(new[row]))
        if list(map(_said, before)) == [_said(new[row]) for row in after]:
            # Nothing has changed for any of them, so it cannot matter who is who.
            pairs |= zip(after, before, strict=True)
        else:
            problems.add(
                f"row{'s' * (len(after) > 1)} {series(map(str, sorted(after)))}",
                f"More than one player is called {before[0].player}, and the list does not tell which is "
                "which. Give each their table, or a name of their own in both the list and event.toml.",
            )
    problems.raise_any()
    return pairs


def _name(one: Listed) -> str:
    return fold(one.player) or one.player


def _may_be(one: Listed, other: Listed) -> bool:
    return not (one.id and other.id) or one.id == other.id


def _said(one: Listed) -> str:
    return one.model_dump_json(exclude={"signup", "left", "had"})
