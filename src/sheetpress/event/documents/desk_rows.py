"""An entry of the desk list, which takes more than one row if its text is long."""

import math
import textwrap
from functools import lru_cache
from typing import NamedTuple

from sheetpress.core.panel import Panel
from sheetpress.event.documents.widths import ems

# What the style sheet holds at the smallest type: each slot's width in ems, and the lines in a row.
EMS = {"player": 15, "character": 12, "slot": 9.5, "table": 6.5, "about": 23, "spares": 29}
LINES = 2.25
MOST_ROWS = 12


class Row(NamedTuple):
    kind: str
    large_print: bool = False
    timed: bool = False  # whether the event has time slots


def row(frame: Row, **fills: str) -> Panel:
    return Panel("event/row.html.j2", frame, fills)


def height(entry: Panel | None) -> int:
    """In rows."""
    fills = entry.fills if entry else {}
    lines = max(_lines(str(fills.get(slot, "")), room) for slot, room in EMS.items())
    return min(MOST_ROWS, math.ceil(lines / LINES))


@lru_cache(maxsize=1024)
def _lines(text: str, room: float) -> int:
    width = ems(text, "bold")
    if width <= room:
        return 1
    # Some lines have wider letters than the average.
    letters = int(0.9 * len(text) * room / width)
    return sum(
        math.ceil(len(line) / letters) for line in textwrap.wrap(text, letters, break_long_words=False)
    )
