"""Finds who wants to sit with whom, and notes the wishes that are not met."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from sheetpress.core.lists import grouped
from sheetpress.core.words import quote, series
from sheetpress.event.model import Booking, Event, Table
from sheetpress.event.names import folded_name, name_words, plainly_same


class Friends:
    """The wishes to sit together. `sit_with` holds the names that each booking gives, by its number."""

    def __init__(self, event: Event, sit_with: Mapping[int, Sequence[str]]) -> None:
        self._event, self._sit_with = event, sit_with
        coming = [one for one in event.bookings.values() if not one.left]
        self._by_name = grouped(coming, lambda one: folded_name(one.player))
        self._by_first_name = grouped(coming, lambda one: name_words(one.player)[:1])
        self._groups = grouped((one for one in coming if one.group), lambda one: one.group)

    def of(self, booking: Booking) -> list[Booking]:
        """List the bookings, in any time slot, of those whom someone wants to sit with."""
        named = (one for name in self._sit_with.get(booking.signup, ()) for one in self._called(name))
        return [one for one in (*self._groups.get(booking.group, ()), *named) if one is not booking]

    def pairs(self, present: Mapping[int, str], largest: int) -> Iterator[tuple[int, int]]:
        """Pair those in a time slot who should share a table. `present` holds their games, by their numbers.

        A group that is larger than the largest table is cut into even parts.
        """
        for group in self._groups.values():
            members = sorted((one.signup for one in group if one.signup in present), key=present.__getitem__)
            parts = -(-len(members) // largest)
            for part in range(parts):
                yield from pairwise(
                    members[len(members) * part // parts : len(members) * (part + 1) // parts]
                )
        for number, names in self._sit_with.items():
            for name in names if number in present else ():
                found = [one.signup for one in self._called(name) if one.signup in present.keys() - {number}]
                if len(found) == 1:
                    yield number, found[0]

    def report(self) -> None:
        """Note each wish that the seating does not meet."""
        tables = {number: table for number, (table, _) in self._event.seated().items()}
        for group in self._groups.values():
            self._report_group(group, tables)
        told = set()
        for number, names in self._sit_with.items():
            player = self._event.bookings[number].player
            for name in names if number in tables else ():
                pair = frozenset((folded_name(player), folded_name(name))), tables[number].slot
                if pair not in told and (why := self._why_apart(number, name, tables)):
                    self._event.note(f"{player} asked to sit with {quote(name)}, {why}.")
                    told.add(pair)

    def _called(self, name: str) -> list[Booking]:
        if named := self._by_name.get(folded_name(name)):
            return named
        alike = self._by_first_name.get(name_words(name)[:1], ())
        return [one for one in alike if plainly_same(name, one.player)]

    def _why_apart(self, number: int, name: str, tables: Mapping[int, Table]) -> str:
        booking, table = self._event.bookings[number], tables[number]
        called = [one for one in self._called(name) if one is not booking]
        theirs = [tables[one.signup] for one in called if one.signup in tables]
        same_time = [other for other in theirs if other.slot == table.slot]
        if not theirs:
            return "who has no seat" if called else "who is not among the players"
        if not same_time:
            own = self._by_name.get(folded_name(booking.player), ())
            own_slots = {tables[one.signup].slot for one in own if one.signup in tables}
            return "" if any(other.slot in own_slots for other in theirs) else "who plays at another time"
        if any(other is table for other in same_time):
            return ""
        if len(same_time) > 1:
            return "and more than one player has that name"
        game = " for another game" if booking.game not in ("", same_time[0].game) else ""
        return f"but is at {table.label}, and they are at {same_time[0].name}{game}"

    def _report_group(self, group: list[Booking], tables: Mapping[int, Table]) -> None:
        parts: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for one in group:
            if table := tables.get(one.signup):
                parts[table.slot][f"at {table.label}"].append(one.player)
            elif one.unseated == "full":
                parts[one.slot]["on the waiting list"].append(one.player)
        for split in parts.values():
            if len(split) > 1:
                said = "; ".join(f"{series(players)} {where}" for where, players in split.items())
                self._event.note(f"A group does not sit together: {said}.")
