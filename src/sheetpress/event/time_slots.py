"""An event's time slots: which spellings are one slot, which slot starts first, and which overlap."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import pairwise

from natsort import natsort_key

from sheetpress.event.times import HOUR, PARTS, When, day_numbers, days_come_first, read_time

# A convention may begin midweek and end on a holiday Monday.
_FIRST_WEEKDAY = 1
_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_DAY_FACTS = ("year", "date", "day_of_month", "weekday", "numbered_day")
_FACTS = (*_DAY_FACTS, "start", "end", "label")


class TimeSlots:
    """Some time slots, each read in the light of the others: "7:00" beside "7pm", or "5/12" beside "6/12"."""

    def __init__(self, spellings: Iterable[str]) -> None:
        self._uses = Counter(spellings)
        self._day_first = days_come_first(self._uses)
        self._times = {spelling: read_time(spelling, self._day_first) for spelling in self._uses}
        starts = {when.start for when in self._times.values() if not when.half_guessed}
        self._times = {spelling: _with_half(when, starts) for spelling, when in self._times.items()}
        self._times = _with_numbers(self._times)
        self._dates = day_numbers(self._times.values())
        self._days = _days_in_order(self._times.values())

    def when(self, slot: str) -> When:
        return self._times.get(slot) or read_time(slot, self._day_first)

    def order(self, slot: str) -> tuple[object, ...]:
        """Return a key that sorts slots by their start, and otherwise by name, with 9 before 10."""
        when = self.when(slot)
        alike = (
            date
            for one, date in self._dates.items()
            if when.weekday is not None and one.weekday == when.weekday
        )
        date = self._dates.get(when) or min(alike, default=0)
        weekday = -1 if when.weekday is None or date else (when.weekday - _FIRST_WEEKDAY) % 7
        start = when.start if when.start is not None else PARTS[when.part][2] * HOUR if when.part else 0
        day = (
            self._days.get(when.day_of_month, 0),
            date,
            when.numbered_day or 0,
            natsort_key(when.week),
            weekday,
        )
        return *day, start, when.end or 0, natsort_key(when.label or ""), slot

    def overlap(self, one: str, other: str) -> bool:
        """Tell whether nobody can be in both slots. One with no end is over when the next starts."""
        first, second = self.when(one), self.when(other)
        if one == other:
            return True
        if first.has_day != second.has_day or not _agree(first, second, _DAY_FACTS):
            return False
        if first.start is None or second.start is None or first.week != second.week:
            return False
        if not first.has_day and not _agree(first, second, ["label"]):
            return False  # they may be days, in a language that we do not know
        numbers = {when.label for when in (first, second) if (when.label or "").isdigit()}
        if len(numbers) > 1 and first.start == second.start and not first.day_of_month:
            return False  # "Session 2: Tuesday 7pm" is a week after "Session 1: Tuesday 7pm"
        first, second = sorted((first, second), key=lambda when: when.start or 0)
        return first.start == second.start or (second.start or 0) < (first.end or 0)

    def meanings(self) -> dict[str, list[str]]:
        """Give each spelling its slot, in that slot's commonest spelling.

        A vague spelling has several: "Sat" may be "Sat 10am" or "Sat 2pm".
        """
        uses = Counter[When]()
        times = {spelling: _without_its_part(self.when(spelling)) for spelling in self._uses}
        for spelling, when in times.items():
            uses[when] += self._uses[spelling]
        labelled = Counter(when._replace(label=None) for when in uses if when.label)
        for spelling, when in times.items():
            # Other words beside a time that more people give plainly are a remark, as in "10am (a bit late)".
            plain = when._replace(label=None)
            could_be_days = not when.has_day and labelled[plain] > 1 and "(" not in spelling
            is_remark = uses[plain] >= uses[when] and not (
                could_be_days or when.week or re.search(r"\d", when.label or "")
            )
            if when.has_hour and is_remark:
                times[spelling] = plain
        distinct = list(dict.fromkeys(times.values()))
        fuller = {when: [one for one in distinct if one != when and _within(when, one)] for when in distinct}
        slots = {when: [one for one in fuller[when] if not fuller[one]] or [when] for when in distinct}
        names: dict[When, str] = {}
        for spelling in sorted(times, key=lambda one: (-self._uses[one], bool(self.when(one).label))):
            if len(slots[times[spelling]]) == 1:
                names.setdefault(slots[times[spelling]][0], spelling)
        return {spelling: [names[one] for one in slots[when]] for spelling, when in times.items()}


def respelt(saved: Iterable[str], listed: Iterable[str]) -> dict[str, str]:
    """Pair a list's slots with a saved event's that are the same: each listed spelling's saved one.

    No slot is paired twice. A saved "10:00" that is now on two days goes with the first of them.
    """
    old, new = list(dict.fromkeys(saved)), list(dict.fromkeys(listed))
    slots, pairs = TimeSlots([*old, *new]), {slot: slot for slot in new if slot in old}
    for exactly in (True, False):
        for slot in sorted(set(new) - pairs.keys(), key=slots.order):
            when = slots.when(slot)._replace(half_guessed=False)
            others = {one: slots.when(one)._replace(half_guessed=False) for one in old}
            same = [
                one
                for one, other in others.items()
                if one not in pairs.values()
                and (when == other or (not exactly and (_within(when, other) or _within(other, when))))
            ]
            if len(same) == 1 or (same and exactly):
                pairs[slot] = same[0]
    return pairs


def _days_in_order(times: Collection[When]) -> dict[int | None, int]:
    """Rank the days of the month, if some slot gives no month. The 31st comes before the 1st."""
    weekdays = {(when.day_of_month, when.weekday) for when in times if when.weekday is not None}
    days = sorted({when.day_of_month for when in times if when.day_of_month})
    if all(when.date for when in times if when.day_of_month) or len(dict(weekdays)) < len(weekdays):
        return {}  # beside "Sun 1st", "Sat 1st" is Saturday's first session
    first = next((later for earlier, later in pairwise(days) if later - earlier > 21), 0)
    return {day: (day - first) % 32 for day in days}


def _with_numbers(times: dict[str, When]) -> dict[str, When]:
    """Read "Session IV" as number 4, and "R2" as number 2 if another slot is like "Round 1"."""
    labels = {when.label for when in times.values()}
    has_numerals = any(len(numeral) > 1 for numeral in _NUMERALS if numeral in labels)
    numbers = {numeral: str(at) for at, numeral in enumerate(_NUMERALS, 1)} if has_numerals else {}
    initials = {one[0].casefold() for one, when in times.items() if (when.label or "").isdigit()}
    for label in filter(None, labels):
        if label[0] in initials and label[0].isalpha() and label[1:].isdigit():
            numbers[label] = label[1:]
    return {
        one: when._replace(label=numbers.get(when.label or "", when.label)) for one, when in times.items()
    }


def _without_its_part(when: When) -> When:
    """Leave out a part of the day that the start implies, as in "Saturday evening at 8"."""
    is_implied = when.part and PARTS[when.part][0] * HOUR <= (when.start or 0) < PARTS[when.part][1] * HOUR
    return when._replace(part=None if is_implied else when.part, half_guessed=False)


def _with_half(when: When, starts: set[int | None]) -> When:
    """Move a start that was only guessed to the other half of the day, if another slot surely starts then."""
    if not when.half_guessed or when.start is None or when.start in starts:
        return when
    shift = 12 * HOUR if when.start < 12 * HOUR else -12 * HOUR
    if when.start + shift not in starts:
        return when
    return when._replace(start=when.start + shift, end=when.end and when.end + shift)


def _agree(one: When, other: When, facts: Iterable[str]) -> bool:
    pairs = ((getattr(one, fact), getattr(other, fact)) for fact in facts)
    return all(first == second or None in (first, second) for first, second in pairs)


def _within(vague: When, full: When) -> bool:
    """Tell whether all that `vague` says is true of `full`. Nothing at all is true of no slot."""
    if not (vague.is_time or vague.label):
        return False
    if vague.part and vague.part != full.part:
        earliest, latest, _ = PARTS[vague.part]
        if full.part or full.start is None or not earliest * HOUR <= full.start < latest * HOUR:
            return False
    if not vague.has_hour and vague.label and vague.label.isdigit() and not full.label:
        # The number in "10" or "Sat 10" is an hour or a date, and "900" has lost its zero.
        hour, number = (full.start or 1) / HOUR, int(vague.label)
        if number in (hour, hour - 12, hour // 1 * 100 + hour % 1 * 60, full.date and full.date[1]):
            vague = vague._replace(label=None)
    return all(getattr(vague, fact) in (None, getattr(full, fact)) for fact in _FACTS)
