"""Following what the organiser has typed into event.toml since the last run."""

from sheetpress.core.lists import grouped
from sheetpress.core.words import quote
from sheetpress.event.characters import CHARACTERS
from sheetpress.event.model import Booking, Event, Seat, Table
from sheetpress.event.names import folded_name, plainly_same
from sheetpress.event.plan.seats import own_character


def follow_hand_edits(event: Event) -> None:
    """Work out whose booking each seat now is, and keep edited characters with their owners."""
    for table, seat in event.seats():
        booking = event.bookings.get(seat.signup)
        if booking and seat.character and not booking.had:
            event.give(seat.character, booking)
        if booking and not seat.character and plainly_same(booking.player, seat.player):
            # A character was removed from the line, to have another rolled.
            event.give(own_character(event, booking, table.game), None)
    former = {id(seat): event.bookings.get(seat.signup) for _, seat in event.seats()}
    retyped = _link_seats(event)
    for _, seat in retyped:
        if seat_was := former[id(seat)]:
            _drop_details(seat, seat_was, event.bookings.get(seat.signup))
    _return_characters(event, retyped)
    for _, seat in event.seats():
        if seat.signup:
            event.bookings[seat.signup].unseated = ""
        named = event.characters.summary(seat.character).player if seat.character else ""
        if named not in ("", seat.player):
            event.note(
                f"{CHARACTERS}/{seat.character} names the player {quote(named)}, which is not used. "
                "Who sits where is set in event.toml."
            )


def _link_seats(event: Event) -> list[tuple[Table, Seat]]:
    """Give each seat its player's booking, and return the seats whose player is not the one they had."""
    unplaced, strays = dict(event.bookings), []
    for table, seat in event.seats():
        booking = unplaced.get(seat.signup)
        if booking and folded_name(booking.player) == folded_name(seat.player):
            del unplaced[seat.signup]
        elif seat.player or seat.signup:
            strays.append((table, seat))
    by_name = grouped(unplaced.values(), lambda booking: folded_name(booking.player))
    linked: dict[int, Booking] = {}
    # A typed name is first looked for in the seat's own time slot.
    for any_slot in (False, True):
        for table, seat in strays:
            namesakes = [one for one in by_name.get(folded_name(seat.player), ()) if one.signup in unplaced]
            found = [one for one in namesakes if one.slot == table.slot or (any_slot and not one.unseated)]
            if found and id(seat) not in linked:
                linked[id(seat)] = unplaced.pop(min(found, key=lambda one: one.left).signup)
    retyped = []
    for table, seat in strays:
        before = unplaced.get(seat.signup)
        if id(seat) not in linked and before and seat.player and plainly_same(before.player, seat.player):
            del unplaced[seat.signup]
            continue
        if seat.player and id(seat) not in linked:
            linked[id(seat)] = Booking(player=seat.player, slot=table.slot, typed_in=True)
            event.book(linked[id(seat)])
        seat.signup = linked[id(seat)].signup if seat.player else 0
        retyped.append((table, seat))
    for booking in unplaced.values():
        booking.left |= booking.typed_in
        if booking.waitlist and not booking.left:
            booking.unseated = "waitlist"
    return retyped


def _drop_details(seat: Seat, former: Booking, booking: Booking | None) -> None:
    """Replace the pronouns and large print that the line's former player left on it."""
    if seat.pronouns == former.pronouns:
        seat.pronouns = booking.pronouns if booking else ""
    if seat.large_print == former.large_print:
        seat.large_print = booking.large_print if booking else False


def _return_characters(event: Event, retyped: list[tuple[Table, Seat]]) -> None:
    """Let an edited or wished-for character follow its owner's name. An untouched one stays on its seat."""
    moved = {id(seat) for _, seat in retyped}
    for table in event.seating.tables:
        for file in table.spares:
            event.give(file, None)
        for seat in table.players:
            if id(seat) not in moved and seat.character:
                event.give(seat.character, event.bookings[seat.signup])
    for table, seat in event.seats():
        owner = event.owners.get(seat.character)
        if owner and owner.signup != seat.signup and _is_personal(event, seat.character):
            event.changes.append(
                f"{event.characters.summary(seat.character).title} was edited or wished for, and stays with "
                f"{owner.player}. {table.seat_label(seat)} gets another character."
            )
            seat.character = ""
    if not retyped:
        return
    players = [(seat, event.bookings[seat.signup], table.game) for table, seat in retyped if seat.player]
    for seat, booking, game in players:
        if (own := own_character(event, booking, game)) and _is_personal(event, own):
            seat.character = own
    in_use = {seat.character for _, seat in event.seats()}
    for seat, booking, game in players:
        if not seat.character and (own := own_character(event, booking, game)) not in in_use:
            seat.character = own
    for seat, booking, _ in players:
        if seat.character:
            event.give(seat.character, booking)


def _is_personal(event: Event, file: str) -> bool:
    return event.owners[file].has_wishes or event.characters.is_edited(file)
