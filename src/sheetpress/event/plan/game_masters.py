"""Gives each table its game master."""

from collections import defaultdict

from sheetpress.core.words import fold, series
from sheetpress.event.model import Booking, Event, Table
from sheetpress.event.names import folded_name
from sheetpress.event.plan.matching import may_be_one
from sheetpress.event.plan.seats import vacate


class GameMasters:
    """The game masters that the list names, by time slot: in rows of their own, or beside their players."""

    def __init__(self, event: Event) -> None:
        self._event = event
        self._by_slot: dict[str, list[Booking]] = defaultdict(list)
        self._any_slot: list[Booking] = []
        self._players: dict[str, set[str]] = defaultdict(set)
        seated = event.seated()
        for booking in event.bookings.values():
            if not (booking.left or booking.unseated == "waitlist"):
                slot = seated[booking.signup][0].slot if booking.signup in seated else booking.slot
                self._players[slot].add(folded_name(booking.player))
                if booking.game_master and (booking.signup in seated or booking.unseated):
                    named = {"player": booking.game_master, "slot": booking.slot, "table": booking.table}
                    self._by_slot[booking.slot].append(
                        Booking.model_construct(None, **named, game=booking.game)
                    )
        for row in event.seating.memory.game_master_signups:
            (self._by_slot[row.slot] if row.slot else self._any_slot).append(row)
        self._by_name: dict[tuple[str, str], Booking] = {
            (slot, folded_name(one.player)): one
            for slot, masters in (("", self._any_slot), *self._by_slot.items())
            for one in reversed(masters)
        }

    def in_slot(self, slot: str) -> list[Booking]:
        """List those who can run a table in a time slot. Any who have also asked to play in it come last."""
        plays = self._players[slot]
        any_slot = [one for one in self._any_slot if not (slot and folded_name(one.player) in plays)]
        masters: dict[tuple[str, str], Booking] = {}
        for one in sorted((*self._by_slot[slot], *any_slot), key=lambda one: not one.table):
            name = folded_name(one.player)
            if one.table or (name, "") not in masters:
                masters.setdefault((name, fold(one.table)), one)
        # Someone whose table is given runs no other besides.
        placed = {name for name, table in masters if table}
        kept = [one for (name, table), one in masters.items() if table or name not in placed]
        return sorted(kept, key=lambda one: (not one.table, folded_name(one.player) in plays, not one.game))

    def includes(self, slot: str, booking: Booking) -> bool:
        """Tell whether a player is also among a time slot's game masters."""
        master = self._by_name.get((slot, folded_name(booking.player)))
        return master is not None and may_be_one(master, booking)

    def assign(self, slot: str) -> list[Booking]:
        """Give a time slot's tables their game masters, and return those who are left without one.

        A table's `game_master` is set only where the list's choice has changed, so that hand edits stand.
        """
        event, before = self._event, self._event.seating.memory.game_masters
        tables = [table for table in event.seating.tables if table.slot == slot]
        playing = [table for table in tables if not table.closed]
        numbered = {table.key[1]: table for table in playing}
        # Everyone keeps the table that has their name, or else the one that they were last given.
        theirs = {folded_name(before.get(table.label, "")): table for table in playing}
        theirs |= {folded_name(table.game_master): table for table in playing}
        names: dict[str, list[str]] = defaultdict(list)
        unplaced, idle = list[Booking](), list[Booking]()
        for master in self.in_slot(slot):
            table = (
                numbered.get(fold(master.table)) if master.table else theirs.get(folded_name(master.player))
            )
            if table and master.game in ("", table.game) and (master.table or not names[table.label]):
                names[table.label].append(master.player)
            else:
                (idle if master.table else unplaced).append(master)
        free = [table for table in playing if not names[table.label] and not _is_typed_in(table, before)]
        former = event.seating.memory.former_game_masters
        left = {folded_name(former[table.label]): table for table in free if table.label in former}
        # Whoever comes back gets the table that they left.
        for master in sorted(unplaced, key=lambda one: folded_name(one.player) not in left):
            own = left.get(folded_name(master.player))
            choices = [own, *free] if own and own in free else free
            if table := next((table for table in choices if master.game in ("", table.game)), None):
                names[table.label].append(master.player)
                free.remove(table)
            else:
                idle.append(master)
        for table in tables:
            now, last = series(names[table.label]), before.pop(table.label, "")
            if now != last:
                table.game_master = now
                self._leave_seats(slot, names[table.label], table)
            if now:
                before[table.label] = now
                former.pop(table.label, None)
            elif last:
                former[table.label] = last
        return idle

    def _leave_seats(self, slot: str, masters: list[str], runs: Table) -> None:
        """Open any seat that a table's new game masters have in the same time slot."""
        event, names = self._event, set(map(folded_name, masters))
        if not names & self._players[slot]:
            return
        for table, seat in event.seats():
            booking = event.bookings.get(seat.signup)
            if not (booking and table.slot == slot and folded_name(booking.player) in names):
                continue
            if self.includes(slot, booking):
                event.changes.append(f"{seat.player} leaves {table.seat_label(seat)} to run {runs.name}.")
                vacate(event, table, seat)
                booking.unseated = "busy"


def _is_typed_in(table: Table, listed: dict[str, str]) -> bool:
    return table.game_master not in ("", listed.get(table.label))
