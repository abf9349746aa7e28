"""Asking about a later row that may undo an earlier one, where it is not plain that it does."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from sheetpress.core.words import fold, quote
from sheetpress.event.names import plainly_same
from sheetpress.event.signups.cells.choices import ANY_GAME, SeatChoice
from sheetpress.event.signups.cells.names import is_guest, name_key
from sheetpress.event.signups.cells.words import Status, status_named
from sheetpress.event.signups.people.repeats import RECENT, Repeat, timestamp
from sheetpress.event.signups.questions import Doubt
from sheetpress.event.signups.rows.row import RowBooking
from sheetpress.event.signups.settings import Means
from sheetpress.event.times import HOUR, days_come_first, days_of, read_time

DAY = 24 * HOUR
MOST_CHANGES = 5  # where more people answer again for another time, that is how the form is used

_SECOND_ANSWER = (("For the later one only", "later"), ("For a seat for each", "both"))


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
    if cancelled.cells.get("order") != booking.cells.get("order"):
        return False
    if "order" in booking.cells and not (same_name and cancelled.row > booking.row + 1):
        return False  # two tickets of one order, which stand together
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


def settle_second_answers(
    bookings: list[RowBooking], who: dict[RowBooking, Hashable], means: Means, *, each_stands: bool
) -> tuple[list[RowBooking], list[Repeat]]:
    """Return the bookings that stand, and those replaced, where a form's later answer may replace an earlier.

    It may be for another time, or be under nearly the same name. The organiser has to say.
    `each_stands` says that a booking which is given up is marked so. Then one for another time is no change.
    """
    moves = list(_far_apart(bookings, who))
    if each_stands or len({who[earlier] for earlier, _ in moves}) > MOST_CHANGES:
        moves = []
    replaced = {}
    for earlier, later in (*moves, *_nearly_alike(bookings, who), *_of_two_ages(bookings, who)):
        key = f"{later.name} again"
        if key not in means:
            doubt = Doubt(key, _question(earlier, later), _SECOND_ANSWER)
            earlier.doubts, later.doubts = [*earlier.doubts, doubt], [*later.doubts, doubt]
        elif means(key) == "later":
            replaced[earlier] = Repeat(later.name, earlier.row, later.row)
    return [one for one in bookings if one not in replaced], list(replaced.values())


def _question(earlier: RowBooking, later: RowBooking) -> str:
    if earlier.choice.slot == later.choice.slot or earlier.age != later.age:
        return f"{quote(earlier.name)} and {quote(later.name)} share an address. Are they one person?"
    times = f"{quote(earlier.choice.slot)} and later for {quote(later.choice.slot)}"
    return f"{later.name} answered for {times}. Is that a change?"


def _nearly_alike(
    bookings: list[RowBooking], who: dict[RowBooking, Hashable]
) -> Iterator[tuple[RowBooking, RowBooking]]:
    """Pair answers for one time from one address, where a name shortens or mends the one before."""
    last: dict[tuple[str, str], RowBooking] = {}
    for one in (one for one in bookings if one.address and one.status is Status.COMING):
        earlier, last[one.address, one.choice.slot] = last.get((one.address, one.choice.slot)), one
        if not earlier or who[earlier] == who[one] or fold(earlier.name) == fold(one.name):
            continue  # names that differ only in their marks are two people's
        if " " in one.name and not is_guest(one.name) and plainly_same(earlier.name, one.name):
            yield earlier, one


def _of_two_ages(
    bookings: list[RowBooking], who: dict[RowBooking, Hashable]
) -> Iterator[tuple[RowBooking, RowBooking]]:
    """Pair answers with one name and one address, which only their ages tell apart."""
    earlier = defaultdict[Hashable, list[RowBooking]](list)
    for one in (one for one in bookings if one.address and one.status is Status.COMING):
        namesakes = earlier[one.address, name_key(one.name)]
        yield from ((other, one) for other in namesakes[-RECENT:] if who[other] != who[one])
        namesakes.append(one)


def _far_apart(
    bookings: list[RowBooking], who: dict[RowBooking, Hashable]
) -> Iterator[tuple[RowBooking, RowBooking]]:
    """Pair each person's last answer with any that they gave more than a day before it, for another time."""
    answers = defaultdict[Hashable, list[RowBooking]](list)
    for one in bookings:
        if one.address and one.choice.slot and one.status is Status.COMING and "timestamp" in one.cells:
            answers[who[one]].append(one)
    for own in (own for own in answers.values() if len(own) > 1):
        yield from ((one, own[-1]) for one in own[:-1] if _seconds_between(one, own[-1]) > DAY)


def _seconds_between(earlier: RowBooking, later: RowBooking) -> int:
    stamps = [timestamp(earlier), timestamp(later)]
    first, second = (read_time(stamp, days_come_first(stamps)) for stamp in stamps)
    days = days_of([first, second]) or [0]
    return (days[-1] - days[0]) * DAY + (second.start or 0) - (first.start or 0)
