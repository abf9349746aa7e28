"""Finding people their seats, a whole time slot at a time, in the order of the day."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from sheetpress.core.errors import Problems
from sheetpress.core.lists import grouped
from sheetpress.event.model import Event
from sheetpress.event.names import folded_name
from sheetpress.event.plan.friends import Friends
from sheetpress.event.plan.game_masters import GameMasters
from sheetpress.event.plan.room import Room, SeatRequest
from sheetpress.event.plan.table_counts import largest_table
from sheetpress.event.time_slots import TimeSlots


def seat_all(event: Event, requests: Sequence[SeatRequest], friends: Friends) -> None:
    """Seat everyone there is room for, in the order of signing up, without moving anyone who has a seat."""
    for request in requests:
        request.booking.unseated = "full"
    _choose_slots(event, requests, friends)
    masters, problems = GameMasters(event), Problems()
    by_slot = grouped(requests, lambda request: request.booking.slot)
    by_person = grouped(event.bookings.values(), lambda booking: booking.person)
    times = TimeSlots(event.slots)
    for slot in sorted(by_slot, key=times.order):
        seated, players, runners = event.seated(), list[SeatRequest](), list[SeatRequest]()
        for request in by_slot[slot]:
            booking = request.booking
            others = [one for one in by_person[booking.person] if one.slot != slot]
            tables = [seated[one.signup][0] for one in others if one.signup in seated]
            request.characters = [seated[one.signup][1].character for one in others if one.signup in seated]
            request.played = Counter(table.game for table in tables)
            request.played.update(one.game for one in others if one.unseated == "full" and one.game)
            if clash := next(
                (one for one in tables if one.slot != slot and times.overlap(one.slot, slot)), None
            ):
                booking.unseated = "busy"
                event.note(f"{booking.player} has no seat in {slot}, being at {clash.label} at that time.")
            else:
                (runners if masters.includes(slot, booking) else players).append(request)
        with problems.at(slot):
            Room(event, slot, masters, friends).seat(players)
            if runners:
                Room(event, slot, masters, friends).seat(_without_tables(event, slot, runners, masters))
    problems.raise_any()


def _without_tables(
    event: Event, slot: str, runners: list[SeatRequest], masters: GameMasters
) -> list[SeatRequest]:
    """Of those who offered both to run and to play in a time slot, return the ones not needed to run."""
    idle = {folded_name(one.player) for one in masters.assign(slot)}
    for request in runners:
        if folded_name(request.booking.player) not in idle:
            request.booking.unseated = "busy"
            event.note(
                f"{request.booking.player} runs a table{slot and f' in {slot}'}, "
                "and so has no seat as a player. If these are two people, give each a name of their own."
            )
    return [request for request in runners if request.booking.unseated != "busy"]


def _choose_slots(event: Event, requests: Sequence[SeatRequest], friends: Friends) -> None:
    """Give each who can come at several times the one where a friend is, or else where there is most room."""
    undecided = {request.booking.signup: request for request in requests if request.either}
    if not undecided:
        return
    seating, masters = event.seating, GameMasters(event)
    size, heads = seating.table_size, defaultdict[str, Counter[str]](Counter)
    slot_of = {number: table.slot for number, (table, _) in event.seated().items()}
    seats, chairs = defaultdict[str, Counter[str]](Counter), defaultdict[str, Counter[str]](Counter)
    for table in event.open_tables:
        heads[table.slot][table.game] += len(table.players)
        seats[table.slot][table.game] += max(size, len(table.seats))
        chairs[table.slot][table.game] += max(largest_table(seating), len(table.seats))
    for request in requests:
        if not request.either:
            heads[request.booking.slot][request.game] += 1
            slot_of[request.booking.signup] = request.booking.slot
    taken = defaultdict(set)
    for number, slot in slot_of.items():
        taken[folded_name(event.bookings[number].player)].add(slot)
    choices = {slot for request in undecided.values() for slot in request.either}
    runners = {slot: masters.in_slot(slot) for slot in choices}

    def room(slot: str, game: str) -> int:
        if tables := seating.tables_per_slot or len(runners[slot]):
            return tables * size - heads[slot].total()
        return -(heads[slot][game] if game else heads[slot].total()) % size

    def is_full(places: Counter[str], slot: str, game: str) -> bool:
        """Tell whether the tables that a time slot already has can take no further player of a game."""
        return places.total() <= heads[slot].total() or bool(game and places[game] <= heads[slot][game])

    for number, request in undecided.items():
        booking, own = request.booking, taken[folded_name(request.booking.player)]
        with_friends = {slot_of.get(one.signup) for one in friends.of(booking)}
        booking.slot = slot_of[number] = min(
            request.either,
            key=lambda slot: (
                slot in own or masters.includes(slot, booking),
                seating.is_capped and room(slot, request.game) <= 0,
                slot not in with_friends,
                is_full(seats[slot], slot, request.game),
                room(slot, request.game) <= 0,
                is_full(chairs[slot], slot, request.game),
                -room(slot, request.game),
            ),
        )
        heads[booking.slot][request.game] += 1
        own.add(booking.slot)
