"""A newer list, applied to an event without disturbing anyone who is still in it."""

from collections import defaultdict

from sheetpress.core.words import fold
from sheetpress.event.model import Event, Listed, Seat, Table, table_key
from sheetpress.event.plan.matching import listed, pair_up
from sheetpress.event.plan.new_event import finish, read_list
from sheetpress.event.plan.seating import Guest, Room
from sheetpress.event.signups import Signups
from sheetpress.event.signups.repeats import name_words


def update(event: Event, data: bytes) -> tuple[list[str], Signups]:
    """Change the event by the list, and say what changed."""
    signups, memory = read_list(event, data), event.seating.memory
    _relink(event)
    rows = {one.row: listed(one, memory.salt, 0) for one in signups.players}
    pairs = pair_up(memory.signups, rows)
    known = {one.signup: one for one in memory.signups}
    seated = {seat.signup: (table, seat) for table, seat in event.seats() if seat.signup}
    changes, guests, was = list[str](), [], {}
    for number in sorted(known.keys() - {one.signup for one in pairs.values()}):
        if not known[number].left:
            known[number] = _leave(event, known[number], seated.get(number), changes)
    last = max(known, default=0)
    walk_ins = _by_name([seat for _, seat in event.seats() if seat.player and not seat.signup])
    for row, said in rows.items():
        before = pairs.get(row)
        last += before is None
        number, id = (before.signup, said.id or before.id) if before else (last, said.id)
        now = known[number] = said.model_copy(update={"signup": number, "id": id})
        if before and before.signup in seated:
            table, seat = seated[before.signup]
            was[now.signup] = _where(table, seat)
            guests += _amend(event, before, now, table, seat, changes)
        elif walk_ins[fold(now.player)]:
            walk_ins[fold(now.player)].pop().signup = now.signup
        elif before and not before.left:
            event.notes.append(
                f"{now.player} is on the list, but was taken out of event.toml and has no seat."
            )
        else:
            guests.append(Guest.of(now.model_copy(update={"had": before.had}) if before else now))
    memory.signups = list(known.values())
    old = len(event.seating.tables)
    Room(event).seat(guests)
    masters = finish(event, signups, old)
    changes += [f"{table.label} is a new table." for table in event.seating.tables[old:]]
    moved = {guest.seat.signup for guest in guests}
    for table, seat in event.seats():
        if seat.signup in moved:
            verb = f"moves from {was[seat.signup]} to" if seat.signup in was else "joins"
            playing = event.characters[seat.character].title
            changes.append(f"{seat.player} {verb} {_where(table, seat)}, and plays {playing}.")
    return changes + masters, signups


def _relink(event: Event) -> None:
    """Follow names that were typed into other seats by hand."""
    known = {one.signup: one for one in event.seating.memory.signups if not one.left}
    seats = [seat for _, seat in event.seats()]
    settled, strays = set[int](), []
    for seat in seats:
        if seat.signup in known.keys() - settled and fold(known[seat.signup].player) == fold(seat.player):
            settled.add(seat.signup)
        else:
            strays.append(seat)
    loose = defaultdict(list)
    for number in known.keys() - settled:
        loose[fold(known[number].player)].append(number)
    for seat in sorted(strays, key=lambda seat: len(loose[fold(seat.player)]) != 1):
        if seat.player and len(loose[fold(seat.player)]) == 1:
            seat.signup = loose[fold(seat.player)].pop()
        elif not seat.player or seat.signup in settled or seat.signup not in known:
            seat.signup = 0
        settled.add(seat.signup)


def _by_name(seats: list[Seat]) -> dict[str, list[Seat]]:
    found = defaultdict(list)
    for seat in seats:
        found[fold(seat.player)].append(seat)
    return found


def _leave(event: Event, one: Listed, place: tuple[Table, Seat] | None, changes: list[str]) -> Listed:
    had = ""
    if place:
        table, seat = place
        if fold(seat.player) == fold(one.player) or name_words(seat.player) & name_words(one.player):
            changes.append(f"{seat.player} has left {_where(table, seat)}.")
            had = seat.character
            # A character that its player named is not handed on.
            _vacate(seat, "" if one.character else had)
        else:
            seat.signup = 0
            changes.append(f"{one.player} has left. {seat.player}, whom you typed in, keeps the seat.")
    return one.model_copy(update={"left": True, "had": had})


def _amend(
    event: Event, before: Listed, now: Listed, table: Table, seat: Seat, changes: list[str]
) -> list[Guest]:
    """Apply what the list now says differently. Returns the person, if they need another seat."""
    news = {
        "player": f"is now {now.player}",
        "pronouns": f"now uses {now.pronouns}" if now.pronouns else "now gives no pronouns",
        "large_print": "now has large print" if now.large_print else "no longer has large print",
    }
    for key, said in news.items():
        if getattr(now, key) not in (getattr(before, key), getattr(seat, key)):
            changes.append(f"{seat.player} {said}.")
            setattr(seat, key, getattr(now, key))
    other_game = now.game not in ("", before.game, table.game)
    other_slot = fold(now.slot) not in (fold(before.slot), fold(table.slot))
    named = table_key(now.slot, now.table)
    other_table = now.table and named not in (table_key(before.slot, before.table), table.key)
    other_master = not now.table and fold(now.game_master) not in map(
        fold, ("", before.game_master, table.game_master)
    )
    if not other_game and (now.picks, fold(now.character)) != (before.picks, fold(before.character)):
        event.notes.append(
            f"{seat.player} has new wishes, but keeps {event.characters[seat.character].title}. To roll "
            "again, remove that seat’s character in event.toml and run sheetpress event print."
        )
    if not (other_game or other_slot or other_table or other_master):
        return []
    brings = seat.model_copy(update={"character": ""} if other_game else {})
    _vacate(seat, seat.character if other_game and not before.character else "")
    return [Guest(now if other_game else now.model_copy(update={"game": table.game}), brings)]


def _vacate(seat: Seat, character: str) -> None:
    seat.player, seat.pronouns, seat.large_print, seat.signup, seat.character = "", "", False, 0, character


def _where(table: Table, seat: Seat) -> str:
    return f"{table.label} · Seat {seat.seat}"
