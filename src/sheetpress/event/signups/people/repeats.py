"""People who answered more than once: who is plainly the same person, and which answer stands."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from sheetpress.core.words import fold
from sheetpress.event.signups.cells.choices import ANY_GAME
from sheetpress.event.signups.cells.names import is_guest, name_key
from sheetpress.event.signups.cells.words import ABSENT, Status, kinds
from sheetpress.event.signups.rows.row import RowBooking
from sheetpress.event.times import moment_numbered, read_time

RECENT = 200  # of one person's bookings that a later one is compared with

Key = tuple[str, ...]


class Repeat(NamedTuple):
    name: str
    earlier: int  # rows
    later: int


def timestamp(booking: RowBooking) -> str:
    """Return when a row was filled in, as a date and a time. One that gives its offset is moved to UTC."""
    stamp = booking.cells.get("timestamp", "").replace(";", "")
    if numbered := moment_numbered(stamp):
        return f"{numbered:%Y-%m-%d %H:%M:%S}"
    with suppress(ValueError, OverflowError):
        if (moment := datetime.fromisoformat(stamp)).tzinfo:
            return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S}"
    return stamp


def in_order_of_time(bookings: list[RowBooking]) -> list[RowBooking]:
    """Sort by timestamp. If it matters whether 1/2 is in January and nothing tells, keep the list's order."""
    stamps = list(map(timestamp, bookings))
    numbers = [found for stamp in stamps if (found := re.match(r"(\d\d?)[-/.](\d\d?)[-/.]", stamp))]
    possible = [first for first in (False, True) if all(int(one[2 if first else 1]) <= 12 for one in numbers)]
    rows = [one.row for one in bookings]
    orders = [_sorted_by(stamps, rows, day_first) for day_first in (possible if numbers else [False])]
    if orders and orders[0] != orders[-1]:
        # A list that is in order one way, from either end, is in that order.
        orders = [order for order in orders if [rows[at] for at in order] in (rows, rows[::-1])]
    return [bookings[at] for at in orders[0]] if orders else bookings


def _sorted_by(stamps: list[str], rows: list[int], day_first: bool) -> list[int]:
    keys, key = [], (0, (0, 0), 0)
    for when in (read_time(stamp, day_first) for stamp in stamps):
        # A row that was added by hand has no timestamp, and stays after the row above it.
        # A word that we do not know may say which half of the day it is, so then only the date counts.
        hour = 0 if when.half_guessed and when.label else when.start or 0
        key = (when.year or 0, when.date, hour) if when.date else key
        keys.append(key)
    # In a list that has the newest first, so has each day.
    newest_first = len(set(keys)) > 2 and keys == sorted(keys, reverse=True)
    return sorted(range(len(stamps)), key=lambda at: (keys[at], -rows[at] if newest_first else 0))


def identities(bookings: Sequence[RowBooking], *, tickets: bool) -> dict[RowBooking, Hashable]:
    """Give each booking a key that it shares with those that are plainly the same person's.

    They have one address and one name, which may be typed without its accents, or as the first name alone.
    On a form that asks for it, they also have one age.
    """
    names = defaultdict[str, dict[Key, str]](dict)
    for booking in bookings:
        if booking.address and booking.name:
            names[booking.address].setdefault(name_key(booking.name), booking.name)
    same = {(address, short): full for address, known in names.items() for short, full in _short_forms(known)}
    who: dict[RowBooking, Hashable] = {}
    ages = defaultdict[Hashable, set[str]](set)
    for booking in bookings:
        key, known = name_key(booking.name), names[booking.address]
        if not booking.name and len(known) == 1:
            key = next(iter(known))
        who[booking] = booking.address, same.get((booking.address, key), key)
        ages[who[booking]] |= {booking.age} - {""}
    return {one: (key, one.age) if len(ages[key]) > 1 and not tickets else key for one, key in who.items()}


def _short_forms(names: dict[Key, str]) -> Iterator[tuple[Key, Key]]:
    """Pair each name at one address with the only other that it can be short for."""
    fuller = defaultdict[Key, set[Key]](set)
    for key, name in names.items() if len(names) > 1 else ():
        first, *rest = name.split()
        if not name.isascii() and fold(name).isascii():
            fuller[tuple(sorted(map(fold, key)))].add(key)
        if rest and not (
            is_guest(name) or kinds(rest[-1]) & {"suffix", "companion"} or re.search(r"[\d(]", name)
        ):
            fuller[name_key(first)].add(key)
    return ((short, full.pop()) for short, full in fuller.items() if short in names and len(full) == 1)


def standing(
    bookings: list[RowBooking], who: dict[RowBooking, Hashable], *, tickets: bool
) -> tuple[list[RowBooking], list[Repeat]]:
    """Return the bookings that no later one replaces. One that replaces another takes its place in order.

    With `tickets`, each row is a seat of its own, and only the same ticket again replaces it.
    """
    slots_in_row = Counter(booking.row for booking in bookings if booking.choice.slot)
    # Where one row can ask for several slots, a later row is the whole of a new answer.
    whole = max(slots_in_row.values(), default=0) > 1 or any("session" in one.cells for one in bookings)
    live = defaultdict[Hashable, list[RowBooking]](list)
    place, repeats = {booking: at for at, booking in enumerate(bookings)}, dict[Repeat, None]()
    for booking in bookings:
        own = live[_replaceable_by(booking, who[booking], tickets)]
        earlier = [one for one in own[-RECENT:] if one.row != booking.row and _replaces(booking, one, whole)]
        if not (booking.address or tickets or _cancels_by_name(booking, earlier)):
            earlier = []
        for one in earlier:
            own.remove(one)
            booking.people = booking.people if booking.name else one.people[:1]
            repeats[Repeat(booking.name, one.row, booking.row)] = None
            if one.status not in ABSENT:
                place[booking] = min(place[booking], place[one])
        own.append(booking)
    kept = {booking for own in live.values() for booking in own}
    return sorted((one for one in bookings if one in kept), key=place.__getitem__), list(repeats)


def _replaceable_by(booking: RowBooking, person: Hashable, tickets: bool) -> Hashable:
    """Return what a booking shares with any that could replace it."""
    if tickets:
        return (
            (booking.cells.get("order"), booking.cells["ticket"], person)
            if "ticket" in booking.cells
            else booking
        )
    return booking if is_guest(booking.name) else person


def _cancels_by_name(booking: RowBooking, earlier: list[RowBooking]) -> bool:
    """Tell whether a form with no addresses cancels someone, which it does if only one has the name."""
    alone = len({one.choice.slot for one in earlier}) == len(earlier)
    return alone and booking.status is Status.CANCELLED and "timestamp" in booking.cells


def _replaces(later: RowBooking, earlier: RowBooking, whole: bool) -> bool:
    games = {later.choice.game, earlier.choice.game} - {"", ANY_GAME}
    if (
        later.status in (Status.CANCELLED, Status.WAITING)
        and earlier.status is Status.COMING
        and len(games) > 1
    ):
        return False  # giving up one game, or waiting for it, does not give up a seat at another
    now, before = ({*one.choice.either, one.choice.slot} - {""} for one in (later, earlier))
    if now & before or not (now or before):
        return True
    if (later.status in ABSENT and not now) or (earlier.status in ABSENT and not before):
        return True
    same_role = (later.status is Status.GAME_MASTER) == (earlier.status is Status.GAME_MASTER)
    return whole and same_role and later.status is not Status.CANCELLED
