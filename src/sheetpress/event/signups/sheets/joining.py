"""Joining several lists into one, as when each day has a sheet of its own, or stands beside the last."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from sheetpress.core.words import fold
from sheetpress.event.signups.sheets.grids import CellGrid, JoinedList


def joined(lists: Sequence[tuple[CellGrid, int]]) -> CellGrid:
    """Put lists one below another, with all of their headings in row 1. Each comes with its own heading row.

    Rows are numbered so that they can still be found: 203 is row 3 of the second list.
    """
    step = 10 ** max(2, *(len(str(max(grid.rows))) for grid, _ in lists))
    headings: dict[tuple[str, int], str] = {}
    rows, hidden, marks, parts = {}, list[int](), list[tuple[int, int, str]](), []
    for count, (grid, top) in enumerate(lists, 1):
        start, own = count * step, _by_key(grid, top)
        headings |= {key: heading for key, heading in own.items() if key not in headings}
        for number, row in grid.rows.items():
            if number != top:
                cells = dict(zip(own, row, strict=False))
                rows[start + number] = [cells.get(key, "") for key in headings]
        places = {key: at for at, key in enumerate(headings)}
        moved = dict(enumerate(places[key] for key in own))
        hidden += (start + number for number in grid.hidden)
        marks += ((start + number, moved[at], mark) for number, at, mark in grid.marks if at in moved)
        parts.append(JoinedList(grid.sheet, start, start + top))
    return CellGrid(
        {1: list(headings.values()), **rows}, hidden=tuple(hidden), marks=tuple(marks), parts=tuple(parts)
    )


def side_by_side(grid: CellGrid, top: int) -> list[CellGrid]:
    """Cut a grid wherever its first heading comes again. Each piece is named by the cell above that."""
    headings, titles = list(map(fold, grid.rows[top])), grid.rows.get(top - 1, [])
    first = next(filter(None, headings), None)
    edges = [at for at, heading in enumerate(headings) if heading == first]
    pieces = []
    for left, right in pairwise((*edges, max(map(len, grid.rows.values())))):
        rows = {number: row[left:right] for number, row in grid.rows.items() if any(row[left:right])}
        marks = tuple((number, at - left, mark) for number, at, mark in grid.marks if left <= at < right)
        pieces.append(grid._replace(rows=rows, sheet="".join(titles[left : left + 1]), marks=marks))
    return pieces


def _by_key(grid: CellGrid, top: int) -> dict[tuple[str, int], str]:
    """Return a list's headings, each by a key that it shares with the same heading in another list."""
    width = max(map(len, grid.rows.values()))
    seen, headings = Counter[str](), {}
    for heading in (*grid.rows[top], *[""] * width)[:width]:
        seen[fold(heading)] += 1
        headings[fold(heading), seen[fold(heading)]] = heading
    return headings
