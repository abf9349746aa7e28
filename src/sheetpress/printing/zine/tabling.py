"""Small tables as strips, one for each row."""

from collections.abc import Sequence
from itertools import accumulate

from sheetpress.core.outline import Grid
from sheetpress.core.zine.look import Font
from sheetpress.printing.zine.lettering import Paragraph, measure, paragraph
from sheetpress.printing.zine.marks import Group, Mark, Stroke, across
from sheetpress.printing.zine.pieces import PITCH
from sheetpress.printing.zine.strips import Strip

Cell = tuple[float, Paragraph]  # with its left edge

_GUTTER = 0.8
_GIVE = 2.4
# A column this wide holds phrases, not figures.
_PROSE = 32
# The first rows of a table stay with its header.
_TOGETHER = 8


def grid(block: Grid, body: Font, width: float) -> list[Strip]:
    type = body.at(body.size - (1.5 if block.lists else 0.5))
    bold = type.styled("bold")
    columns = list(zip(block.header, *block.rows, strict=True))
    least = [
        max(measure(word, bold) for cell in one for word in cell.split(" ")) + _GUTTER for one in columns
    ]
    if sum(least) > width and len(columns) > 2:
        return [strip for half in _halves(block) for strip in grid(half, body, width)]
    # A long head needs more air than a figure does.
    widest = [
        max([1.1 * measure(head, bold), *(measure(cell, bold) for cell in cells)]) + _GUTTER
        for head, *cells in columns
    ]
    widths = [width / len(columns)] * len(columns) if block.lists else _shared(least, widest, width)
    lefts = [0, *accumulate(widths[:-1])]
    strips = []
    for index, row in enumerate((block.header, *block.rows)):
        cells: list[Cell] = []
        for at, cell in enumerate(row):
            align = "centre" if at and not block.lists and widest[at] < _PROSE else "left"
            kind = type if index and (at or block.lists) else bold
            cells.append((lefts[at], paragraph(cell, kind, widths[at] - _GUTTER + 0.01, align=align)))
        keep = index < min(len(block.rows), _TOGETHER)
        strip = row_of(cells, width, 0.6, keep, weight=None if index else 0.35)
        strips.append(strip if any(row) else _to_write_in(lefts[1:], width))
    return [strips[0]._replace(gap=1.5), *strips[1:]]


def _halves(block: Grid) -> list[Grid]:
    """A table that is too wide, as two. Each has the first column, unless the columns are lists."""
    shared = 0 if block.lists else 1
    cut = (len(block.header) + shared + 1) // 2
    rows = block.header, *block.rows
    halves = [row[:cut] for row in rows], [row[:shared] + row[cut:] for row in rows]
    return [block._replace(header=header, rows=tuple(body)) for header, *body in halves]


def _shared(least: Sequence[float], widest: Sequence[float], width: float) -> list[float]:
    """Each column gets its longest word, then a share of what it lacks, then of what is left over."""
    if sum(widest) <= width:
        return [one + (width - sum(widest)) / len(widest) for one in widest]
    if sum(least) >= width:
        return [one * width / sum(least) for one in least]
    share = (width - sum(least)) / (sum(widest) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, widest, strict=True)]


def _to_write_in(dividers: Sequence[float], width: float) -> Strip:
    def paint(height: float) -> list[Mark]:
        return [across(width, height), *(Stroke((x, 0), (x, height), faint=True) for x in dividers)]

    return Strip(PITCH, paint, give=_GIVE)


def row_of(
    cells: Sequence[Cell],
    width: float,
    padding: float,
    keep: bool,
    ruled: bool = True,
    weight: float | None = None,
) -> Strip:
    inked = max(laid.height for _, laid in cells)
    first = max(laid.leading for _, laid in cells)
    marks = [Group(left, (first - laid.leading) / 2, laid.marks()) for left, laid in cells]

    def paint(height: float) -> list[Mark]:
        words = Group(0, (height - inked) / 2, marks)
        return [words, across(width, height, weight)] if ruled else [words]

    return Strip(inked + 2 * padding, paint, give=_GIVE, keep=keep)
