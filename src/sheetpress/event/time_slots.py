"""The order that tables are printed in."""

import re

_DAYS = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)(?:s|rs|r)?(?:day|sday|nesday|urday)?\b")
# A convention may begin midweek and end on a holiday Monday.
_WEEK = ("tue", "wed", "thu", "fri", "sat", "sun", "mon")
_HOURS = {"morning": 9, "afternoon": 14, "noon": 12, "evening": 19, "night": 22}
_CLOCK = re.compile(r"\b(\d\d?)(?:[:h](\d\d))?\s*([ap])\.?m\b|\b(\d\d?)[:h](\d\d)")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def table_order(slot: str, table: str) -> tuple[object, ...]:
    """By day and time as far as the slot's words tell, then by number, with 9 before 10."""
    slot = slot.lower()
    date, day = _DATE.search(slot), _DAYS.search(slot)
    when = date[0] if date else "", _WEEK.index(day[1]) if day else -1, _minutes(slot)
    return *when, _natural(slot), _natural(table.lower())


def _minutes(slot: str) -> int:
    if clock := _CLOCK.search(slot):
        hour = int(clock[1]) % 12 + 12 * (clock[3] == "p") if clock[1] else int(clock[4])
        return 60 * hour + int(clock[2] or clock[5] or 0)
    return next((60 * hour for word, hour in _HOURS.items() if word in slot), 0)


def _natural(text: str) -> str:
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), text)
