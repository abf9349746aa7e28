"""Applying a list to an event without disturbing anyone who is still in it. A new event starts empty."""

from collections import defaultdict

from sheetpress.core.errors import Hint, Problem, SheetpressError
from sheetpress.core.words import counted, fold, series
from sheetpress.event.documents.letters import check_list
from sheetpress.event.model import Booking, Event, Seat, Table
from sheetpress.event.names import folded_name
from sheetpress.event.plan.friends import Friends
from sheetpress.event.plan.matching import pair_up, salted_ids
from sheetpress.event.plan.room import SeatRequest
from sheetpress.event.plan.seating import seat_all
from sheetpress.event.plan.seats import vacate
from sheetpress.event.plan.settling import close_emptied_tables, settle
from sheetpress.event.signups import Answer, RowOutcome, Signup, SignupList, read_list
from sheetpress.event.time_slots import respelt

Listed = dict[int, tuple[Signup, Booking]]  # each sign-up, and it as a booking, by its place in the order


def read_signups(event: Event, data: bytes) -> SignupList:
    """Read a list with the event's games and answers, and pass its notes on to the event."""
    seating = event.seating
    # Once there are tables, a row needs no game: its player has one, or joins a table that has.
    usual = seating.games or (list(event.games) if seating.tables else [])
    signups = read_list(data, list(event.games.values()), seating.list_settings, usual=usual)
    check_list(event, signups)
    event.notes += signups.notes
    return signups


def apply_list(event: Event, signups: SignupList, *, adding: bool = False, force: bool = False) -> None:
    """Change the event by a list. When `adding`, the list holds only newcomers, and nobody leaves."""
    listed, masters = _bookings(event, signups)
    _keep_old_spellings(event, listed, masters)
    pairs = pair_up(event.bookings.values(), listed, adding=adding)
    if adding:
        _note_others_than_newcomers(event, signups, pairs)
    else:
        _follow_renamed_slots(event, listed, pairs)
    memory, seated = event.seating.memory, event.seated()
    memory.game_master_signups = _joined(memory.game_master_signups, masters) if adding else masters
    staying = {booking.signup for booking in pairs.values()}
    gone = [
        one
        for one in event.bookings.values()
        if not (adding or one.left or one.typed_in or one.signup in staying)
    ]
    if not force:
        _check_few_leave(event, gone, seated)
    for one in gone:
        _leave(event, one, seated.get(one.signup))
    was_waiting = {number for number, booking in event.bookings.items() if booking.is_waiting}
    had_left = {number for number, booking in event.bookings.items() if booking.left}
    with_places = {number for number, one in event.bookings.items() if not (one.left or one.is_held_back)}
    requests, sit_with = {}, {}
    for order, (signup, now) in listed.items():
        booking = pairs.get(order)
        request = _apply_signup(event, booking, now, signup, seated.get(booking.signup) if booking else None)
        number = (booking or now).signup
        if _has_a_place(signup, signups):
            with_places.add(number)
        if request:
            requests[number] = request
        if signup.sit_with:
            sit_with[number] = signup.sit_with
    # Those who found no room before are tried again, even if this list holds only newcomers.
    for number, booking in event.bookings.items():
        if (booking.unseated in ("full", "busy") or booking.is_held_back) and not booking.left:
            requests.setdefault(number, SeatRequest(booking))
    close_emptied_tables(event)
    friends = Friends(event, sit_with)
    queue = [requests[number] for number in event.bookings if number in requests]
    came_from = {
        number: seated[number][0].seat_label(seated[number][1]) for number in requests.keys() & seated
    }
    seat_all(event, _admitted(event, requests, with_places) if event.source else queue, friends)
    settle(event)
    friends.report()
    if event.source:
        _tell_arrivals(event, queue, came_from, waited=was_waiting, had_left=had_left)


def _bookings(event: Event, signups: SignupList) -> tuple[Listed, list[Booking]]:
    """Turn the list's players and game masters into bookings, with the event's spelling of each time slot."""
    everyone = sorted((*signups.players, *signups.waiting, *signups.game_masters), key=lambda one: one.order)
    ids = salted_ids(event, everyone)
    named = dict.fromkeys(slot for one in everyone for slot in (one.answer.slot, *one.either) if slot)
    saved = [slot for slot in event.slots if slot]
    spelling = respelt(saved, list(named))
    waiting, running = ({one.order for one in some} for some in (signups.waiting, signups.game_masters))
    # A list that gives no times leaves everyone where they are, and a newcomer may come at any.
    any_time = () if named or "" in event.slots else tuple(saved)
    listed, masters = {}, []
    for one in everyone:
        booking = Booking.model_construct(**dict(one.answer), id=ids[one.address])
        booking.slot = spelling.get(booking.slot, booking.slot)
        either = tuple(spelling.get(slot, slot) for slot in one.either)
        if one.order in running:
            masters.append(booking)
            continue
        booking.group, booking.waitlist = ids[one.group], one.order in waiting
        listed[one.order] = one._replace(either=either or any_time), booking
    return listed, masters


def _joined(masters: list[Booking], more: list[Booking]) -> list[Booking]:
    return list({(folded_name(one.player), one.slot): one for one in (*masters, *more)}.values())


def _keep_old_spellings(event: Event, listed: Listed, masters: list[Booking]) -> None:
    """Leave people in a saved time slot that the list now spells like another of the event's."""
    in_list = {slot for signup, booking in listed.values() for slot in (booking.slot, *signup.either) if slot}
    unlisted = {slot: set(respelt([slot], in_list)) for slot in event.slots if slot and slot not in in_list}
    saved = {
        (folded_name(booking.player), same): booking.slot
        for booking in (*event.bookings.values(), *event.seating.memory.game_master_signups)
        for same in unlisted.get(booking.slot, ())
    }
    for booking in (*(booking for _, booking in listed.values()), *masters):
        booking.slot = saved.get((folded_name(booking.player), booking.slot), booking.slot)


def _note_others_than_newcomers(event: Event, signups: SignupList, pairs: dict[int, Booking]) -> None:
    if known := [one.player for one in pairs.values() if not one.left]:
        event.note(f"In the event already, and so not added again: {series(dict.fromkeys(known))}.")
    if signups.account.get(RowOutcome.NOT_COMING):
        event.note("A list of newcomers removes nobody. For a cancellation, update with the whole list.")


def _follow_renamed_slots(event: Event, listed: Listed, pairs: dict[int, Booking]) -> None:
    """Rename a time slot whose players have all gone to one new one, so that their tables stay together."""
    went_to = defaultdict(list)
    for order, booking in pairs.items():
        if not booking.left:
            went_to[booking.slot].append(listed[order][1].slot)
    in_list = {slot for signup, booking in listed.values() for slot in (booking.slot, *signup.either)}
    memory = event.seating.memory
    for old, (new, *others) in went_to.items():
        if new and set(others) == {new} and old not in in_list and new not in event.slots:
            event.changes.append(f"The tables of {old or 'the event'} are now at {new}.")
            for table in event.seating.tables:
                if table.slot == old:
                    master = memory.game_masters.pop(table.label, "")
                    memory.occupied = [label for label in memory.occupied if label != table.label]
                    table.slot = new
                    memory.game_masters[table.label] = master
                    if table.players:
                        memory.occupied.append(table.label)
            for booking in event.bookings.values():
                if booking.slot == old:
                    booking.slot = new


def _check_few_leave(event: Event, gone: list[Booking], seated: dict[int, tuple[Table, Seat]]) -> None:
    """Refuse a list that lacks most of the people, as one of only the newcomers would."""
    present = [event.bookings[number] for number in seated]
    leaving = {one.signup for one in gone}
    everyone = {(one.id, one.player) for one in present}
    dropped = len(everyone - {(one.id, one.player) for one in present if one.signup not in leaving})
    if 2 * dropped > len(everyone):
        what = f"This list would drop {dropped:,} of the event’s {counted(len(everyone), 'player')}."
        hints = Hint("If it holds only newcomers", "add"), Hint("If they have really left", "force")
        raise SheetpressError(Problem("", what, hints))


def _leave(event: Event, booking: Booking, place: tuple[Table, Seat] | None) -> None:
    if place:
        _give_up_seat(event, *place, "has left")
    elif booking.is_waiting:
        event.changes.append(f"{booking.player} has left the waiting list.")
    booking.left, booking.unseated = True, ""


def _give_up_seat(event: Event, table: Table, seat: Seat, verb: str) -> None:
    player = vacate(event, table, seat)
    said = f"{player.player} {verb} {table.seat_label(seat)}."
    if player.character and not seat.character:
        said += f" {event.characters.summary(player.character).title} is kept for them in withdrawn/."
    event.changes.append(said)


def _apply_signup(
    event: Event, booking: Booking | None, now: Booking, signup: Signup, place: tuple[Table, Seat] | None
) -> SeatRequest | None:
    """Bring one booking up to date with the list, and return a request if it needs a seat."""
    if booking is None:
        event.book(now)
        return _request(now, signup)
    before = booking.model_copy()
    for key in (*Answer.model_fields, "group", "waitlist"):
        setattr(booking, key, getattr(now, key))
    booking.id, booking.left, booking.typed_in = now.id or before.id, False, False
    booking.either = ()
    if now.pronouns not in ("", before.pronouns):
        files = [file for file in booking.had if event.characters.exists(file)]
        booking.old_pronouns = event.characters[files[-1]].pronouns if files else ""
    if not now.slot and (before.slot in signup.either or not signup.either):
        booking.slot = before.slot
    if place and now.waitlist and not (before.waitlist or before.typed_in):
        _give_up_seat(event, *place, "is now on the waiting list, and gives up")
    elif place:
        return _amend(event, before, booking, signup, *place)
    elif not (before.left or before.unseated or now.waitlist):
        event.note(f"{now.player} is on the list, but was taken out of event.toml and has no seat.")
        return None
    elif before.left:
        event.book(booking)
    if now.has_wishes and (now.picks, now.character) != (before.picks, before.character):
        for file in booking.had:
            if event.characters.exists(file) and event.characters.is_untouched(file):
                event.give(file, None)
    return _request(booking, signup)


def _request(booking: Booking, signup: Signup) -> SeatRequest | None:
    booking.either = signup.either if booking.waitlist else ()
    if not booking.waitlist:
        return SeatRequest(booking, signup.either)
    booking.slot, booking.unseated = booking.slot or next(iter(signup.either), ""), "waitlist"
    return None


def _has_a_place(signup: Signup, signups: SignupList) -> bool:
    """Tell whether the list gives someone a place outright, and not only by saying nothing."""
    has_status = any(one.field in ("status", "waitlist", "remarks") for one in signups.source.columns)
    if signups.waiting and not has_status:
        return True  # they are outside its waiting section
    return bool(signup.confirmed or signup.answer.table or signup.answer.game_master)


def _admitted(event: Event, requests: dict[int, SeatRequest], with_places: set[int]) -> list[SeatRequest]:
    """Return the requests to seat. A latecomer waits rather than pass anyone whom the list has waiting."""
    admitted, awaited = [], defaultdict[str, set[str]](set)  # the games that are waited for, by time slot
    for number, booking in event.bookings.items():
        if request := requests.get(number):
            slots = request.either or (booking.slot,)
            games = {"", request.game} if request.game else {"", *event.games}
            free = tuple(slot for slot in slots if number in with_places or not awaited[slot] & games)
            if free:
                request.either = free if request.either else ()
                admitted.append(request)
                continue
            booking.slot, booking.unseated = slots[0], "waitlist"
            event.note(
                f"{booking.player} came after people whom the list has waiting, and waits behind them. "
                "To seat them now, mark them as confirmed, or move them to a table."
            )
        if booking.unseated == "waitlist":
            for slot in (booking.slot, *booking.either):
                awaited[slot].add(booking.game)
    return admitted


def _amend(
    event: Event, before: Booking, now: Booking, signup: Signup, table: Table, seat: Seat
) -> SeatRequest | None:
    """Apply what the list now says differently of a seated player. Return a request if they have to move."""
    news = {
        "player": f"is now {now.player}",
        "pronouns": f"now uses {now.pronouns}" if now.pronouns else "now gives no pronouns",
        "large_print": "now has large print" if now.large_print else "no longer has large print",
    }
    for key, said in news.items():
        if getattr(now, key) not in (getattr(before, key), getattr(seat, key)):
            # Someone who plays twice has the same news for each seat.
            if (change := f"{seat.player} {said}.") not in event.changes:
                event.changes.append(change)
            setattr(seat, key, getattr(now, key))
    other_game = now.game not in ("", before.game, table.game)
    other_slot = now.slot not in (before.slot, table.slot) and table.slot not in signup.either
    other_table = fold(now.table) not in ("", fold(before.table), table.key[1])
    masters = {folded_name(name) for name in ("", before.game_master, table.game_master)}
    other_master = not now.table and folded_name(now.game_master) not in masters
    if (
        not other_game
        and (now.picks, fold(now.character)) != (before.picks, fold(before.character))
        and seat.character
    ):
        event.note(
            f"{seat.player} has new wishes, but keeps {event.characters.summary(seat.character).title}. "
            "To roll again, remove that seat’s character in event.toml, and print the event."
        )
    if not (other_game or other_slot or other_table or other_master):
        return None
    # Whether the character stays with them goes by the wishes that it was rolled for.
    wishes, (now.picks, now.character) = (now.picks, now.character), (before.picks, before.character)
    player = vacate(event, table, seat)
    now.picks, now.character = wishes
    now.last_table, now.last_seat = "", 0
    if not other_game:
        seat.character = ""
    if other_slot:
        event.book(now)
    # At a table that the list names, the game is that table's.
    return SeatRequest(now, signup.either if other_slot else (), player, game="" if now.table else table.game)


def _tell_arrivals(
    event: Event, queue: list[SeatRequest], came_from: dict[int, str], *, waited: set[int], had_left: set[int]
) -> None:
    seated = event.seated()
    for request in queue:
        number, player = request.booking.signup, request.booking.player
        if number in seated:
            table, seat = seated[number]
            if number in came_from:
                verb = f"moves from {came_from[number]} to"
            elif number in waited:
                verb = "moves from the waiting list to"
            else:
                verb = "is back at" if number in had_left else "joins"
            playing = event.characters.summary(seat.character).title
            event.changes.append(f"{seat.player} {verb} {table.seat_label(seat)}, and plays {playing}.")
        elif request.booking.is_waiting and number not in waited:
            left = f" has left {came_from[number]}, and" if number in came_from else ""
            event.changes.append(f"{player}{left} joins the waiting list.")
