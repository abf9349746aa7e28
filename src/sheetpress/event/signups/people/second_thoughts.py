"""Asking about a later row that may undo an earlier one, where it is not plain that it does."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from sheetpress.core.words import quote
from sheetpress.event.signups.cells.choices import ANY_GAME, SeatChoice
from sheetpress.event.signups.cells.names import is_guest, name_key
from sheetpress.event.signups.cells.words import Status, status_named
from sheetpress.event.signups.people.repeats import Repeat
from sheetpress.event.signups.questions import Doubt
from sheetpress.event.signups.rows.row import RowBooking
from sheetpress.event.signups.settings import Means
from sheetpress.event.times import HOUR, days_come_first, days_of, read_time

DAY = 24 * HOUR
MOST_CHANGES = 5  # where more people answer again for another time, that is how the form is used


def settle_cancellations(bookings: Sequence[RowBooking], repeats: Sequence[Repeat], means: Means) -> None:
    """Doubt each seat that a cancellation may be for, if that cancellation has replaced nobody."""
    spent = {repeat.later for repeat in repeats}
    seated = defaultdict[str, list[RowBooking]](list)
    loose = [one for one in bookings if one.status is Status.CANCELLED and one.row not in spent and one.name]
    for booking in bookings if loose else ():
        if booking.status is Status.COMING and not is_guest(booking.name):
            for clue in filter(None, {booking.address, *name_key(booking.name)}):
                seated[clue].append(booking)
    for cancelled in loose:
        near = {
            *seated[cancelled.address],
            *min((seated[word] for word in name_key(cancelled.name)), key=len),
        }
        for booking in near:
            if _may_cancel(cancelled, booking):
                _ask_or_cancel(booking, cancelled, means)


def _may_cancel(cancelled: RowBooking, booking: RowBooking) -> bool:
    short, full = set(name_key(cancelled.name)), set(name_key(booking.name))
    same_address = bool(cancelled.address) and cancelled.address == booking.address
    same_name = short == full or (len(short) == 1 and short < full)
    if cancelled.address and booking.address and not (same_address or "timestamp" in cancelled.cells):
        return False  # namesakes, in a list that has a row for each person
    games = {cancelled.choice.game, booking.choice.game} - {"", ANY_GAME}
    same_seat = len(games) < 2 and cancelled.choice.slot in ("", booking.choice.slot, *booking.choice.either)
    return cancelled.row != booking.row and same_seat and (same_name or same_address)


def _ask_or_cancel(booking: RowBooking, cancelled: RowBooking, means: Means) -> None:
    key = f"{booking.name} after a cancellation"
    if key in means:
        booking.choice = SeatChoice(status=status_named(means(key))).over(booking.choice)
        return
    text = (
        f"{quote(cancelled.name)} in row {cancelled.row} is not coming. Is that this {quote(booking.name)}?"
    )
    meanings = (("If so, to leave them out", "cancelled"), ("To seat them", "coming"))
    booking.doubts = [*booking.doubts, Doubt(key, text, meanings)]


def settle_changes_of_time(
    bookings: list[RowBooking], who: dict[RowBooking, Hashable], means: Means
) -> tuple[list[RowBooking], list[Repeat]]:
    """Return the bookings that stand, and those replaced, where a form's later answer is for another time.

    Answers within a day of each other are taken together. Otherwise the organiser has to say.
    """
    pairs = list(_far_apart(bookings, who))
    replaced = {}
    for earlier, later in pairs if len({who[one] for one, _ in pairs}) <= MOST_CHANGES else ():
        key = f"{later.name} again"
        if key not in means:
            times = f"{quote(earlier.choice.slot)} and later for {quote(later.choice.slot)}"
            doubt = Doubt(key, f"{later.name} answered for {times}. Is that a change?", _CHANGE_MEANINGS)
            earlier.doubts, later.doubts = [*earlier.doubts, doubt], [*later.doubts, doubt]
        elif means(key) == "later":
            replaced[earlier] = Repeat(later.name, earlier.row, later.row)
    return [one for one in bookings if one not in replaced], list(replaced.values())


_CHANGE_MEANINGS = (("For the later one only", "later"), ("For a seat in each", "both"))


def _far_apart(
    bookings: list[RowBooking], who: dict[RowBooking, Hashable]
) -> Iterator[tuple[RowBooking, RowBooking]]:
    """Pair each person's last answer with any that they gave more than a day before it."""
    answers = defaultdict[Hashable, list[RowBooking]](list)
    for one in bookings:
        if one.address and one.choice.slot and one.status is Status.COMING and "timestamp" in one.cells:
            answers[who[one]].append(one)
    for own in (own for own in answers.values() if len(own) > 1):
        yield from ((one, own[-1]) for one in own[:-1] if _seconds_between(one, own[-1]) > DAY)


def _seconds_between(earlier: RowBooking, later: RowBooking) -> int:
    stamps = [one.cells["timestamp"].replace(";", "") for one in (earlier, later)]
    first, second = (read_time(stamp, days_come_first(stamps)) for stamp in stamps)
    days = days_of([first, second]) or [0]
    return (days[-1] - days[0]) * DAY + (second.start or 0) - (first.start or 0)
