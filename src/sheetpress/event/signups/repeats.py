"""People who answered more than once."""

import re
from collections import defaultdict
from collections.abc import Sequence

from sheetpress.core.words import fold, series
from sheetpress.event.signups.rows import Row

_MOMENT = re.compile(r"(\d+)[-/.](\d+)[-/.](\d+)[,T ]*(?:(\d+)[:.](\d+)(?:[:.](\d+))?)?\s*([AaPp][Mm])?")


def latest(rows: Sequence[Row], notes: list[str]) -> list[Row]:
    """One row for each person in each time slot. People who share an address differ by name."""
    groups: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in _by_time(rows):
        groups[row.signup.address or str(row.signup.row), fold(row.signup.answer.slot)].append(row)
    kept: list[Row] = []
    for group in groups.values():
        people: dict[frozenset[str], Row] = {}
        for row in group:
            words = name_words(row.signup.answer.player)
            same = [words] if words in people else [one for one in people if one < words or words < one]
            if len(same) == 1:
                earlier = people.pop(same[0])
                # Waiting for one game does not give up a seat at another.
                if (
                    row.absent
                    and not earlier.absent
                    and row.signup.answer.game not in ("", earlier.signup.answer.game)
                ):
                    kept.append(row)
                    row = earlier
                else:
                    notes.append(
                        f"{row.signup.answer.player} answered twice (rows {earlier.signup.row} and "
                        f"{row.signup.row}). The later answer stands."
                    )
            people[words] = row
        if len(seated := [row.signup.answer.player for row in people.values() if not row.absent]) > 1:
            notes.append(f"{series(seated)} share an address. Each has a seat.")
        kept += people.values()
    return sorted(kept, key=lambda row: row.signup.row)


def name_words(name: str) -> frozenset[str]:
    return frozenset(fold(word) or word for word in name.split())


def _by_time(rows: Sequence[Row]) -> Sequence[Row]:
    """By timestamp, unless some are missing or it matters whether 1/2 is in January. Then, as listed."""
    moments = [_MOMENT.match(row.timestamp[:40]) for row in rows]
    orders = []
    for day_first in (False, True):
        times = [_time(moment, day_first) for moment in moments if moment]
        if len(times) == len(rows) and all(time[1] <= 12 for time in times):
            orders.append(sorted(range(len(rows)), key=times.__getitem__))
    return [rows[at] for at in orders[0]] if orders and orders[0] == orders[-1] else rows


def _time(moment: re.Match[str], day_first: bool) -> tuple[int, ...]:
    a, b, c, hour, minute, second = (int(part or 0) for part in moment.groups()[:6])
    if half := moment[7]:
        hour = hour % 12 + (12 if half.lower() == "pm" else 0)
    return *((a, b, c) if a > 31 else (c, b, a) if day_first else (c, a, b)), hour, minute, second
