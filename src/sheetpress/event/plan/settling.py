"""Completes the tables after any change, and notes what the organiser should look at."""

from collections import defaultdict
from itertools import combinations

from sheetpress.core.errors import Hint
from sheetpress.core.lists import grouped
from sheetpress.core.words import first_few, series
from sheetpress.event.model import USUAL_SEATS, Event
from sheetpress.event.names import folded_name
from sheetpress.event.plan.game_masters import GameMasters
from sheetpress.event.plan.pregens import roll_missing
from sheetpress.event.plan.scenarios import deal_scenarios, note_repeated_scenarios
from sheetpress.event.time_slots import TimeSlots


def close_emptied_tables(event: Event) -> None:
    """Close the tables whose players have all gone. Where there is no list, open seats are the point."""
    memory = event.seating.memory
    has_list = any(not booking.typed_in for booking in event.bookings.values())
    occupied = set(memory.occupied) if has_list else set()
    for table in event.seating.tables:
        table.closed = not table.players and (table.closed or table.label in occupied)
    memory.occupied = [table.label for table in event.seating.tables if table.players]


def settle(event: Event) -> None:
    """Give the tables their game masters, open seats and characters, and say how the tables have changed."""
    seating, old = event.seating, len(event.tables_as_opened)
    close_emptied_tables(event)
    masters = GameMasters(event)
    for slot in dict.fromkeys(
        (*event.slots, *(one.slot for one in seating.memory.game_master_signups if one.slot))
    ):
        event.idle_game_masters[slot] = [one.player for one in masters.assign(slot)]
    close_emptied_tables(event)
    position = {table.label: at for at, table in enumerate(event.tables)}
    seating.tables[old:] = sorted(seating.tables[old:], key=lambda table: position[table.label])
    for table in seating.tables[old:]:
        for _ in range((seating.seats or len(table.seats) or USUAL_SEATS) - len(table.seats)):
            table.add_seat()
    roll_missing(event)
    deal_scenarios(event)
    seating.memory.signups = list(event.bookings.values())
    if event.source:
        _tell_table_changes(event)


def review(event: Event) -> None:
    """Note what an organiser would want to know about the seating before the day."""
    _note_game_masters(event)
    _note_overfull_tables(event)
    _note_those_who_play_twice(event)
    note_repeated_scenarios(event)
    for slot in event.slots:
        _note_waiting_list(event, slot)


def _tell_table_changes(event: Event) -> None:
    for table, before in zip(event.seating.tables, event.tables_as_opened, strict=False):
        if table.closed != before.closed:
            state = "has no players left, and is not printed" if table.closed else "is in use again"
            event.changes.append(f"{table.label} {state}.")
        if table.game_master != before.game_master and not table.closed:
            event.changes.append(f"{table.label} is now run by {table.game_master or 'nobody'}.")
    for table in event.seating.tables[len(event.tables_as_opened) :]:
        master = f", run by {table.game_master}" if table.game_master else ""
        event.changes.append(f"{table.label} is a new table{master}.")


def _in(slot: str) -> str:
    return f" in {slot}" if slot else ""


def _note_game_masters(event: Event) -> None:
    tables = event.open_tables
    unstaffed = [table.label for table in tables if not table.game_master]
    if unstaffed and len(unstaffed) == len(tables) and not event.seating.memory.game_master_signups:
        event.note("No game master is named for any table.")
    elif unstaffed:
        event.note(f"No game master for {first_few(unstaffed)}.")
    staffed = [table for table in tables if table.game_master]
    running = grouped(staffed, lambda table: (table.slot, folded_name(table.game_master)))
    for slot, idle in event.idle_game_masters.items():
        for name in idle:
            event.note(f"{name} is listed as a game master{_in(slot)}, but has no table to run.")
    for first, *others in running.values():
        if others:
            also = series(table.name for table in others)
            event.note(f"{first.game_master} is to run {first.label} and {also} at the same time.")
    for table, seat in event.seats():
        for run in running.get((table.slot, folded_name(seat.player)), ()):
            event.note(
                f"{seat.player} has {table.seat_label(seat)}, and is to run {run.name} at the same time."
            )


def _note_overfull_tables(event: Event) -> None:
    seating, size = event.seating, event.seating.table_size
    overfull = defaultdict(list)
    for table in event.tables:
        if len(table.players) > size:
            overfull[len(table.players)].append(table.label)
    if overfull:
        hints = []
        if seating.tables_per_slot and not (seating.seats or event.source):
            hints.append(Hint("To put the last to sign up on a waiting list", "seats", (str(size),)))
        said = "; ".join(f"{count} players at {first_few(tables)}" for count, tables in overfull.items())
        event.note(f"More than {size} at a table: {said}.", *hints)


def _note_those_who_play_twice(event: Event) -> None:
    seats_of, times = defaultdict(list), TimeSlots(event.slots)
    for table, seat in event.seats():
        if booking := event.bookings.get(seat.signup):
            seats_of[booking.person].append((table, booking))
    for seats in seats_of.values():
        # Namesakes in one time slot are different people.
        if len({table.slot for table, _ in seats}) < len(seats):
            continue
        player, games = seats[0][1].player, {table.game for table, _ in seats}
        for (one, _), (other, _) in combinations(seats, 2):
            if times.overlap(one.slot, other.slot):
                event.note(f"{player} is at both {one.label} and {other.label}, which overlap.")
        has_choice = len(event.seating.games) != 1 and not all(one.game or one.table for _, one in seats)
        if has_choice and len(seats) > len(games) == 1 and not event.source:
            title = event.games[games.pop()].title
            event.note(f"{player} plays only {title}, as no other game had a seat for them.")


def _note_waiting_list(event: Event, slot: str) -> None:
    waiting = event.waiting(slot)
    if not waiting:
        return
    event.note(f"Waiting list{_in(slot)}, in order: {first_few(one.player for one in waiting)}.")
    for table in event.open_tables:
        for seat in table.open_seats if table.slot == slot else ():
            if first := next((one for one in waiting if one.game in ("", table.game)), None):
                event.note(f"{first.player} is next for the open seat at {table.seat_label(seat)}.")
                waiting.remove(first)
