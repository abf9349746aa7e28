"""Moving a player to another seat, or swapping two, at the organiser's word."""

from sheetpress.core.errors import SheetpressError
from sheetpress.core.words import series
from sheetpress.event.model import Booking, Event, Seat, Table
from sheetpress.event.names import folded_name
from sheetpress.event.plan.game_masters import GameMasters
from sheetpress.event.plan.matching import may_be_one
from sheetpress.event.plan.seats import player_of, sit, vacate
from sheetpress.event.plan.settling import settle
from sheetpress.event.selection import Selection, find_booking, find_seat, find_tables, slots_of
from sheetpress.event.time_slots import TimeSlots


def move_player(event: Event, who: Selection, to: Selection) -> None:
    """Seat someone at a table or a seat. If another player has that seat, the two change places.

    Each takes their character along, unless the game changes.
    """
    for name in filter(None, (who.player, to.player)):
        _check_is_player(event, name)
    if who.player and to.player and who.slot is None:
        shared = slots_of(event, who.player) & slots_of(event, to.player)
        who = who._replace(slot=shared.pop()) if len(shared) == 1 else who
    booking, seated = find_booking(event, who), event.seated()
    source = seated.get(booking.signup)
    table, seat = _destination(event, to, source[0].slot if source else booking.slot)
    if source and (source[1] is seat or (source[0] is table and not seat)):
        raise SheetpressError(f"{source[1].player} is at {table.seat_label(source[1])} already.")
    other = event.bookings[seat.signup] if seat and seat.player else None
    if other and not source:
        raise SheetpressError(
            f"{booking.player} has no seat to give {other.player}. Choose a table or an open seat."
        )
    moves = [(booking, source, table, seat)]
    if other and source:
        moves.append((other, seated[other.signup], *source))
    for one, start, end, _ in moves:
        if not start or start[0].slot != end.slot:
            _check_is_free(event, one, end.slot)
    players = [_stand_up(event, one, start, end.game) for one, start, end, _ in moves]
    taken = [
        sit(event, end, player, chair) for player, (_, _, end, chair) in zip(players, moves, strict=True)
    ]
    settle(event)
    for chair, (_, start, end, _) in reversed(list(zip(taken, moves, strict=True))):
        verb = f"moves from {start[0].seat_label(start[1])} to" if start else "joins"
        playing = event.characters.summary(chair.character).title
        if start and start[0].game != end.game:
            playing = f"{event.games[end.game].title} instead, as {playing}"
        event.changes.insert(0, f"{chair.player} {verb} {end.seat_label(chair)}, and plays {playing}.")


def _check_is_player(event: Event, name: str) -> None:
    """Refuse the name of someone who only runs tables."""
    players = [one.player for one in event.bookings.values()] + [seat.player for _, seat in event.seats()]
    runs = [table for table in event.open_tables if folded_name(table.game_master) == folded_name(name)]
    if runs and runs[0].game_master and folded_name(name) not in map(folded_name, players):
        raise SheetpressError(
            f"{runs[0].game_master} runs {series(table.label for table in runs)}, and has no seat. "
            "To change who runs a table, edit its game_master in event.toml, and print the event."
        )


def _destination(event: Event, to: Selection, slot: str) -> tuple[Table, Seat | None]:
    """Find where a move leads. Unless a time slot is named, the player's own is tried first."""
    if to.slot is None and (slot in slots_of(event, to.player) if to.player else slot in event.slots):
        to = to._replace(slot=slot)
    if to.player:
        booking = find_booking(event, to)
        if booking.signup not in (seated := event.seated()):
            raise SheetpressError(f"{booking.player} has no seat to swap.")
        return seated[booking.signup]
    if to.table is None:
        raise SheetpressError("Say which table to move to.")
    return find_seat(event, to) if to.seat is not None else (find_tables(event, to)[0], None)


def _check_is_free(event: Event, booking: Booking, slot: str) -> None:
    """Refuse a seat in a time slot in which someone already plays or runs a table."""
    times, name = TimeSlots(event.slots), folded_name(booking.player)
    for table in event.open_tables:
        if table.slot != slot and not times.overlap(table.slot, slot):
            continue
        others = [event.bookings[seat.signup] for seat in table.players if seat.signup != booking.signup]
        plays = slot != booking.slot and any(
            folded_name(one.player) == name and may_be_one(one, booking) for one in others
        )
        runs = folded_name(table.game_master) == name and GameMasters(event).includes(table.slot, booking)
        if plays or runs:
            raise SheetpressError(f"{booking.player} is at {table.label} at that time.")


def _stand_up(event: Event, booking: Booking, start: tuple[Table, Seat] | None, game: str) -> Seat:
    if not start:
        return player_of(booking)
    table, seat = start
    player = vacate(event, table, seat)
    if table.game == game:
        seat.character = ""
    return player
