"""Taking a seat and giving one up, and what becomes of the character on it."""

from sheetpress.event.model import Booking, Event, Seat, Table


def player_of(booking: Booking) -> Seat:
    """Describe a player as the list does, on a seat that is at no table yet."""
    return Seat.model_construct(
        player=booking.player,
        pronouns=booking.pronouns,
        large_print=booking.large_print,
        signup=booking.signup,
    )


def sit(event: Event, table: Table, player: Seat, seat: Seat | None = None) -> Seat:
    """Seat a player with their own character, or else with the seat's.

    Unless told which, they take the seat that they had, an open one, or an extra chair.
    """
    booking = event.bookings[player.signup]
    seat = seat or former_seat(table, booking) or _best_open_seat(event, table) or table.add_seat()
    if own := own_character(event, booking, table.game):
        if own != seat.character:
            for _, other in event.seats():
                if other.character == own:
                    other.character = ""
        seat.character = own
    elif booking.has_wishes:
        seat.character = ""
    seat.player, seat.pronouns, seat.large_print = player.player, player.pronouns, player.large_print
    seat.signup, booking.unseated, booking.last_table, booking.last_seat = booking.signup, "", "", 0
    table.closed = False
    if seat.character:
        event.give(seat.character, booking)
    return seat


def vacate(event: Event, table: Table, seat: Seat) -> Seat:
    """Open a seat, and return its player. Only a pregen that is untouched and was not wished for stays."""
    player, booking = seat.model_copy(), event.bookings[seat.signup]
    booking.last_table, booking.last_seat = table.table, seat.seat
    if seat.character and (booking.has_wishes or not event.characters.is_untouched(seat.character)):
        seat.character = ""
    seat.player, seat.pronouns, seat.large_print, seat.signup = "", "", False, 0
    return player


def own_character(event: Event, booking: Booking, game: str) -> str:
    """Name the character that someone already has for a game, if they have one."""
    files = event.characters
    return next((file for file in booking.had if files.exists(file) and files.summary(file).game == game), "")


def former_seat(table: Table, booking: Booking) -> Seat | None:
    """Find the seat that someone had at a table, if it is still open."""
    for seat in table.open_seats if booking.had else ():
        sat_here = table.table == booking.last_table and seat.seat == booking.last_seat
        if sat_here or seat.character in booking.had:
            return seat
    return None


def _best_open_seat(event: Event, table: Table) -> Seat | None:
    """Choose an open seat, if possible one whose character nobody might come back for."""
    return min(table.open_seats, key=lambda seat: seat.character in event.owners, default=None)
