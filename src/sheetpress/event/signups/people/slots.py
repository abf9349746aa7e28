"""Giving every booking a real time slot, in one spelling."""

import difflib
import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from sheetpress.core import limits
from sheetpress.core.errors import SheetpressError
from sheetpress.core.words import fold, quote, series
from sheetpress.event.languages import is_english, words_in, words_under
from sheetpress.event.signups.cells.words import Status
from sheetpress.event.signups.model import SLOT_LETTERS
from sheetpress.event.signups.questions import Doubt
from sheetpress.event.signups.rows.row import RowBooking
from sheetpress.event.signups.settings import Means
from sheetpress.event.time_slots import TimeSlots
from sheetpress.event.times import HOUR, When, holds_two_times

MOST_SPELLINGS = 500
_ZONE = re.compile(r" (?!SAT)([A-Z]{2,3}T|[ECMP]T|UTC|Eastern|Central|Mountain|Pacific)$")
_PRESENT = (Status.COMING, Status.GAME_MASTER, Status.WAITING)


def settle_slots(bookings: list[RowBooking], means: Means, *, asked_for: bool) -> list[RowBooking]:
    """Return the bookings with their slots respelt, and one for each slot where a booking says "both".

    `asked_for` says that the list has a column for the time. Without one, a lone time is the event's own.
    """
    spellings = [slot for booking in bookings for slot in _spellings(booking)]
    if len(set(spellings)) > MOST_SPELLINGS:
        raise SheetpressError(f"The list has more than {MOST_SPELLINGS} time slots. Split it into events.")
    slots = _Slots(spellings, bookings, means, asked_for)
    settled: list[RowBooking] = []
    spelt: dict[Hashable, str] = {}
    for booking in bookings:
        for one in slots.settle(booking):
            # A row that spells one time in two ways, as "Friday night, 7pm" does, wants one seat.
            if spelt.setdefault((one.row, one.name, one.choice), booking.choice.slot) == booking.choice.slot:
                settled.append(one)
        if len(settled) > 10 * limits.SIGNUP_ROWS:
            limits.check_count(len(settled))
    return settled


def _spellings(booking: RowBooking) -> list[str]:
    return list(filter(None, booking.choice.either or (booking.choice.slot,)))


def _zone(slot: str) -> str:
    """Return the time zone that ends a slot, if one does. Its summer time is the same zone."""
    found = _ZONE.search(slot)
    return re.sub("^([ECMP])[SD]T$", r"\1T", found[1]) if found else ""


def _parts(slot: str) -> list[str]:
    return re.split(r"\s*[,+&/]\s*", slot)


def _holds(slot: str, other: str) -> bool:
    return other in slot and bool(re.search(rf"(?<![\w:]){re.escape(other)}(?![\w:])", slot))


def _may_respell(when: When, other: When) -> bool:
    """Tell whether a time with unknown words may be another, as "Sat at ten" may be "Sat 10am"."""
    same_day = when.has_day and (when.weekday, when.date) == (other.weekday, other.date)
    same_hour = not when.has_hour or (when.part, when.start) == (other.part, other.start)
    return same_day and same_hour and other.has_hour and not other.label


def _is_its_daytime(when: When, other: When) -> bool:
    """Tell whether a time in the small hours may be a slip for another, as "2am" may be for "2pm"."""
    is_at_night = when.start is not None and when.start < 7 * HOUR
    same_day = (when.weekday, when.date) == (other.weekday, other.date)
    return is_at_night and same_day and other.start == (when.start or 0) + 12 * HOUR


def _shortens(when: When, other: When) -> bool:
    """Tell whether two times differ only in a word that one cuts short, as "sob." does "sobota"."""
    short, full = when.label or "", other.label or ""
    cut = re.fullmatch(rf"{re.escape(short)}[^\W\d_]+", full) and not short[-1].isdigit()
    return bool(cut) and when.has_hour and when._replace(label=full) == other


class _Slots:
    """The time slots of one list."""

    def __init__(
        self, spellings: list[str], bookings: list[RowBooking], means: Means, asked_for: bool
    ) -> None:
        self._means, self._times = means, TimeSlots(spellings)
        # What the organiser has called a time slot of its own is not another spelling of one.
        apart = {
            one
            for one in {*spellings}
            if self._times.when(one).label and words_in(means.get(one)) == words_in(one)
        }
        self._meanings = TimeSlots(one for one in spellings if one not in apart).meanings()
        self._meanings |= {one: [one] for one in apart}
        self._uses = Counter(self._meanings[one][0] for one in spellings if len(self._meanings[one]) == 1)
        wanted = {
            slot
            for booking in bookings
            if booking.status in _PRESENT
            for spelling in _spellings(booking)
            for slot in self._meanings[spelling]
        }
        self._places = {slot: self._times.order(slot) for slot in self._uses}
        self._all = sorted(wanted, key=self._places.__getitem__)
        self._names = {slot: self._short(slot) for slot in self._uses}
        if len(set(self._names.values())) < len(self._names):
            self._names = {slot: slot for slot in self._uses}  # too long to print, which will be said
        self._lone = self._all[0] if len(self._all) == 1 and not asked_for else ""
        self._is_for_all = all(
            _spellings(one) or one.choice.table or one.doubts
            for one in bookings
            if one.status is Status.COMING
        )
        if self._lone:
            self._names[self._lone] = ""
        self._unknown = [
            slot for slot in self._all if not (self._times.when(slot).is_time or re.search(r"\d", slot))
        ]
        zones = Counter(filter(None, map(_zone, spellings)))
        self._usual_zone = max(zones, key=zones.__getitem__, default="")
        self._oddities = {slot: doubt for slot in self._all if (doubt := self._oddity(slot))}
        self._doubts = {
            one: self._range(one) or self._two_in_one(one) or self._merged(one) for one in self._meanings
        }

    def settle(self, booking: RowBooking) -> Iterator[RowBooking]:
        choice, spellings = booking.choice, _spellings(booking)
        slots = sorted(
            {slot for one in spellings for slot in self._meanings[one]}, key=self._places.__getitem__
        )
        # Someone who names no time will take any. A game master or a cancellation with none is for them all.
        if not slots and (choice.spread == "all" or booking.status in (Status.COMING, Status.WAITING)):
            slots = self._all
        odd = [self._oddities[slot] for slot in slots if slot in self._oddities and spellings]
        booking.doubts += [*filter(None, map(self._doubts.get, spellings))] or odd
        if self._lone and spellings and not self._is_for_all and self._lone not in self._means:
            meanings = (("If everyone plays then", self._lone), ("To leave these out", "cancelled"))
            text = f"Only some people are down for {quote(self._lone)}. Do the others play then too?"
            booking.doubts.append(Doubt(self._lone, text, meanings))
        names = [self._names[slot] for slot in slots]
        choice = choice._replace(slot="", either=(), spread="")
        if len(names) <= 1 or booking.choice.spread == "all" or booking.status not in _PRESENT:
            for name in names or [""]:
                settled = choice._replace(slot=name)
                yield (
                    booking
                    if settled == booking.choice and len(names) < 2
                    else replace(booking, choice=settled)
                )
            return
        if booking.choice.slot and not booking.choice.spread:
            booking.doubts.append(self._vague(booking.choice.slot, slots))
        yield replace(booking, choice=choice._replace(either=tuple(names)))

    def _short(self, slot: str) -> str:
        """Shorten a slot's name to what a page has room for."""
        if len(slot) <= SLOT_LETTERS:
            return slot
        when = self._times.when(slot)
        return str(when) if when.is_time else f"{slot[: SLOT_LETTERS - 1]}…"

    def _vague(self, words: str, slots: list[str]) -> Doubt:
        meanings = [(f"For {slot}", slot) for slot in slots[:6]]
        meanings += [("For any one of them", f"any {words}"), ("For a seat in each", f"all {words}")]
        return Doubt(
            words, f"{quote(words)} could be {series(map(quote, slots[:6]), 'or')}.", tuple(meanings)
        )

    def _range(self, spelling: str) -> Doubt | None:
        """Doubt a spelling such as "1-3" or "Rounds 1-3", where other slots are only numbers."""
        ends = re.fullmatch(r"(?:[^\W\d]+ )?(\d) ?(?:[-–]|to) ?(\d)", spelling)
        if not ends or spelling in self._means or self._times.when(spelling).has_day:
            return None
        if not any((self._times.when(one).label or "").isdigit() for one in self._meanings):
            return None
        numbers = [str(number) for number in range(int(ends[1]), int(ends[2]) + 1)]
        return _several_doubt(spelling, numbers)

    def _two_in_one(self, spelling: str) -> Doubt | None:
        """Doubt a spelling that holds two times or two other slots, joined by a word that we do not know."""
        if not self._times.when(spelling).label or spelling in self._means:
            return None
        held = [one for one in self._meanings if one != spelling and _holds(spelling, one)]
        parts = [one for one in held if not any(one in other for other in held if other != one)]
        if len(parts) == 1 and (number := re.search(r"\d \D+ (\d+)$", spelling)):
            # "Round 1 og 2" holds "Round 2" too.
            second = parts[0].rstrip("0123456789") + number[1]
            if second in self._meanings and second not in parts:
                return _several_doubt(spelling, [*parts, second])
        # "Sat" and "10am" are the halves of one time.
        shapes = {(when.has_day, when.has_hour) for when in map(self._times.when, parts)}
        if len(parts) < 2 or len(shapes) > 1:
            # Where every slot has a second time, that is when it ends.
            is_usual = len(self._meanings) > 1 and all(map(holds_two_times, self._meanings))
            if is_usual or not holds_two_times(spelling):
                return None
            parts = self._halves(spelling)
        return _several_doubt(spelling, sorted(parts, key=spelling.find), alone=held)

    def _halves(self, spelling: str) -> list[str]:
        """Cut a spelling into two like times, less any word that joins them, if it can be so cut."""
        words = spelling.split()
        for joiners, at in product((1, 0), range(1, len(words))):
            halves = [" ".join(words[:at]), " ".join(words[at + joiners :])]
            first, second, joiner = map(self._times.when, (*halves, " ".join(words[at : at + joiners])))
            if first.is_time and second.is_time and first.has_hour == second.has_hour and not joiner.is_time:
                return halves
        return []

    def _merged(self, spelling: str) -> Doubt | None:
        """Doubt a spelling taken for another, though its unknown words may be a day or part of one."""
        when = self._times.when(spelling)
        if not when.label or when.label.isdigit() or _zone(spelling):
            return None
        is_exact = when.has_day and when.start is not None
        is_remark = is_english(spelling) or ("(" in spelling and len(when.label) > 3)
        if (is_exact or is_remark) and not (when.week or re.search(r"\b\d", when.label)):
            return None
        others = [
            one
            for one, slots in self._meanings.items()
            if slots == self._meanings[spelling] and self._times.when(one).label != when.label
        ]
        return _slot_doubt(spelling, [(f"For {one}", one) for one in others[:4]]) if others else None

    def _oddity(self, slot: str) -> Doubt | None:
        """Doubt a slot that may be another, cut short or in another zone, or that may be a slip."""
        when = self._times.when(slot)
        if slot in self._means:
            return None
        others = [one for one in self._all if one != slot]
        if twins := [one for one in others if _is_its_daytime(when, self._times.when(one))]:
            return _slot_doubt(slot, [(f"For {one}", one) for one in twins])
        if not when.label:
            return None
        is_rare = self._uses[slot] == 1
        times = ((one, self._times.when(one)) for one in others)
        if fuller := [
            one for one, other in times if _shortens(when, other) or (is_rare and _may_respell(when, other))
        ]:
            return _slot_doubt(slot, [(f"For {one}", one) for one in fuller])
        if (zone := _zone(slot)) and zone != self._usual_zone:
            local = [one for one in self._all if _zone(one) == self._usual_zone]
            return _slot_doubt(slot, [(f"For {one}", one) for one in local[:6]])
        parts = _parts(slot)
        if (
            not when.is_time
            and len(parts) > 1
            and any({*parts} & {*_parts(one)} for one in self._all if one != slot)
        ):
            return _slot_doubt(slot, [("For a seat in each of its parts", "; ".join(parts))])
        # Among a few words that we do not know, any one may mean "both" or "either".
        if slot in self._unknown and 3 <= len(self._unknown) <= 4:
            return _slot_doubt(slot, [("For a seat in each of the others", "all"), ("If any will do", "any")])
        if self._uses[slot] > 1 and (when.is_time or 2 * self._uses[slot] > self._uses.total()):
            return None
        others = [one for one in others if self._times.when(one).label is None]
        alike = [one for one in others if re.findall(r"\d+", one) == re.findall(r"\d+", slot)]
        slips = [one for one in alike if difflib.SequenceMatcher(None, fold(one), fold(slot)).ratio() > 0.8]
        # An hour may be for something else, as in "arriving 2:15".
        is_aside = when.has_hour and not words_under("cues", "other-time").isdisjoint(words_in(when.label))
        looks_like_a_slot = (when.is_time and not is_aside) or when.label.isdigit()
        if not slips and (looks_like_a_slot or sum(self._uses[one] for one in others) < 2):
            return None
        meanings = [(f"For {one}", one) for one in slips or others[:4]]
        meanings += [
            ("If any time will do", "any"),
            ("For a seat in each", "all"),
            ("For no seat", "cancelled"),
        ]
        meanings += [("To put them on the waiting list", "waiting"), ("If they run a table", "game-master")]
        return _slot_doubt(slot, meanings)


def _several_doubt(slot: str, parts: list[str], alone: Sequence[str] = ()) -> Doubt:
    """Ask whether a slot is all of some `parts`, any one of them, or just one of those that stand `alone`."""
    meanings = [("For a seat in each", "; ".join(parts)), ("For any one of them", " or ".join(parts))]
    return _slot_doubt(slot, [*(meanings if parts else []), *((f"For only {one}", one) for one in alone[:4])])


def _slot_doubt(slot: str, meanings: list[tuple[str, str]]) -> Doubt:
    return Doubt(slot, f"Is {quote(slot)} a time slot of its own?", (*meanings, ("If it is", slot)))
