"""Finding the time slot, table, seat or player that someone names."""

from typing import NamedTuple

from sheetpress.core.errors import Hint, Problem, SheetpressError
from sheetpress.core.words import match, quote, series, suggest
from sheetpress.event.model import Booking, Event, Seat, Table
from sheetpress.event.names import folded_name, name_words
from sheetpress.event.signups import table_number
from sheetpress.event.time_slots import respelt


class Selection(NamedTuple):
    """A part of an event, as someone types it. What is None is left open."""

    slot: str | None = None
    table: str | None = None
    seat: int | None = None
    player: str | None = None  # their name, some words of it, or their character's name


def find_tables(event: Event, selection: Selection) -> list[Table]:
    """Find the selected tables. Unless a player is named too, a number must mean one table."""
    tables = event.tables
    if selection.slot is not None:
        slot = _find_slot(event, selection.slot)
        tables = [table for table in tables if table.slot == slot]
    if selection.table is not None:
        number = match(table_number(selection.table), [table.table for table in tables], "table")
        tables = [table for table in tables if table.table == number]
        if tables[1:] and selection.player is None:
            raise _in_several_slots(f"There is a table {number}", [table.slot for table in tables])
    return tables


def find_seat(event: Event, selection: Selection) -> tuple[Table, Seat]:
    table = find_tables(event, selection)[0]
    for seat in table.seats:
        if seat.seat == selection.seat:
            return table, seat
    raise SheetpressError(f"{table.label} has no seat {selection.seat}. Leave the seat out to add a chair.")


def find_files(event: Event, selection: Selection) -> set[str]:
    """Find the character files of the selected player, or that of the character of that name."""
    places = [place for table in find_tables(event, selection) for place in event.places(table)]
    names = [
        (place.player, event.characters.summary(place.file).title, place.table.label) for place in places
    ]
    return {places[at].file for at in _called(selection.player or "", names)}


def find_booking(event: Event, selection: Selection) -> Booking:
    """Find one person's booking, by their seat or by their name. They may be without a seat."""
    if selection.player is None:
        table, seat = find_seat(event, selection)
        if not seat.player:
            raise SheetpressError(f"Nobody has {table.seat_label(seat)}.")
        return event.bookings[seat.signup]
    found = _bookings(event, selection)
    if len({slot for slot, _ in found}) > 1:
        raise _in_several_slots(f"{found[0][1].player} is", [slot for slot, _ in found])
    if found[1:]:
        raise SheetpressError(
            f"More than one player is called {found[0][1].player}. Give their character’s name."
        )
    return found[0][1]


def slots_of(event: Event, player: str) -> set[str]:
    return {slot for slot, _ in _bookings(event, Selection(player=player))}


def _bookings(event: Event, selection: Selection) -> list[tuple[str, Booking]]:
    """Find the bookings of the selected player, each with its time slot."""
    found, names = [], []
    for table in find_tables(event, selection):
        for seat in table.players:
            found.append((table.slot, event.bookings[seat.signup]))
            title = event.characters.summary(seat.character).title if seat.character else ""
            names.append((seat.player, title, table.label))
    seated, slot = event.seated(), None if selection.slot is None else _find_slot(event, selection.slot)
    for booking in event.bookings.values() if selection.table is None else ():
        if not booking.left and booking.signup not in seated and slot in (None, booking.slot):
            found.append((booking.slot, booking))
            names.append((booking.player, "", "no seat"))
    return [found[at] for at in _called(selection.player or "", names)]


def _called(typed: str, names: list[tuple[str, str, str]]) -> list[int]:
    """Find the positions of one person in a list of players, each with their character and where they are."""
    words, key = set(name_words(typed)), folded_name(typed)
    players = {at: player for at, (player, _, _) in enumerate(names) if player}
    found = (
        [
            at
            for at, player in players.items()
            if folded_name(player) == key or set(name_words(player)) == words
        ]
        or [at for at, (_, character, _) in enumerate(names) if key and folded_name(character) == key]
        or [at for at, player in players.items() if words and words <= set(name_words(player))]
    )
    if not found:
        raise SheetpressError(f"Unknown player {quote(typed)}. {suggest(typed, players.values())}")
    if len({folded_name(names[at][0]) for at in found}) > 1:
        people = series((f"{names[at][0]} ({names[at][2]})" for at in found), "or")
        raise SheetpressError(f"{quote(typed)} could be {people}. Give the whole name.")
    return found


def _find_slot(event: Event, typed: str) -> str:
    slots = event.slots
    if typed in slots:
        return typed
    named = [slot for slot in slots if slot]
    return respelt(named, [typed]).get(typed) or match(typed, named, "time slot")


def _in_several_slots(what: str, slots: list[str]) -> SheetpressError:
    choices = tuple(dict.fromkeys(slots))
    hint = Hint("To say which", "slot", choices)
    return SheetpressError(Problem("", f"{what} in {series(map(quote, choices))}.", (hint,)))
