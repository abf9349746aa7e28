"""Tables as strips, one for each row."""

from collections.abc import Sequence
from math import ceil

from sheetpress.core.outline import Grid
from sheetpress.core.zine import LABEL, Listing, Type
from sheetpress.printing.zine.lettering import Paragraph, measure, paragraph
from sheetpress.printing.zine.marks import Group, Mark, across
from sheetpress.printing.zine.strips import Strip

Cell = tuple[float, Paragraph]  # with its left edge

_GUTTER = 2.4
# A longer listing is set in blocks of this many rows, so that its columns end on the page they start on.
_BLOCK = 40
_MOST_COLUMNS = 12


def listing(block: Listing, body: Type, width: float) -> list[Strip]:
    type = body.at(body.size - 1)
    digits = LABEL.styled("bold").at(type.size - 0.5)
    indent = max((measure(rolls, digits) for rolls, _, _ in block.rows), default=0) + 0.1
    step = (width + _GUTTER) / block.columns
    strips = []
    for start in range(0, len(block.rows), _BLOCK * block.columns):
        rows = block.rows[start : start + _BLOCK * block.columns]
        depth = ceil(len(rows) / block.columns)
        for index in range(depth):
            cells: list[Cell] = []
            for column, (rolls, lead, text) in enumerate(rows[index::depth]):
                words = paragraph(text, type, step - _GUTTER - indent - 1.6, lead)
                number = paragraph(rolls, digits, indent, align="right")
                cells += [(column * step, number), (column * step + indent + 1.6, words)]
            # A faint rule after every few rows leads the eye across, as in a timetable.
            ruled = index == depth - 1 or any(lead for _, lead, _ in rows) or index % 6 == 5
            keep = index < depth - 1 and (block.columns > 1 or index in (0, depth - 2))
            strips.append(_row(cells, width, 0.25, keep, ruled=ruled)._replace(gap=0 if index else 1.5))
    return strips


def grid(block: Grid, body: Type, width: float) -> list[Strip]:
    if len(block.header) > _MOST_COLUMNS:
        cut = _MOST_COLUMNS - 1
        head = Grid(block.header[:cut], tuple(row[:cut] for row in block.rows))
        rest = Grid(block.header[:1] + block.header[cut:], tuple(row[:1] + row[cut:] for row in block.rows))
        return grid(head, body, width) + grid(rest, body, width)
    type = body.at(body.size - 0.5)
    bold = type.styled("bold")
    columns = list(zip(block.header, *block.rows, strict=True))
    widest = [max(measure(cell, bold) for cell in column) + 0.7 for column in columns]
    widths = [width / len(widest)] * len(widest) if block.lists else _shared(widest, width)
    prose = [block.lists or one > 32 for one in widest]
    strips = []
    for index, row in enumerate((block.header, *block.rows)):
        cells: list[Cell] = []
        for at, cell in enumerate(row):
            align = "centre" if at and not prose[at] else "left"
            laid = paragraph(cell, type if index and (at or block.lists) else bold, widths[at] - 0.6, align=align)
            cells.append((sum(widths[:at]), laid))
        strip = _row(cells, width, 0.6, index < min(len(block.rows), 8), weight=None if index else 0.35)
        strips.append(strip if index else strip._replace(gap=1.5))
    return strips


def _shared(widest: Sequence[float], width: float) -> list[float]:
    """Columns that can have their width get it, with a share of any left over. The rest share equally."""
    if sum(widest) <= width:
        return [one + (width - sum(widest)) / len(widest) for one in widest]
    left, ordered = width, sorted(widest)
    while ordered[0] * len(ordered) <= left:
        left -= ordered.pop(0)
    return [min(one, left / len(ordered)) for one in widest]


def _row(cells: Sequence[Cell], width: float, padding: float, keep: bool, *, ruled: bool = True, weight: float | None = None) -> Strip:
    inked = max(laid.height for _, laid in cells)
    first = max(laid.leading for _, laid in cells)
    marks = [Group(left, (first - laid.leading) / 2, laid.marks()) for left, laid in cells]

    def paint(height: float) -> list[Mark]:
        words = Group(0, (height - inked) / 2, marks)
        return [words, across(width, height, weight)] if ruled else [words]

    return Strip(inked + 2 * padding, paint, give=2.4, keep=keep)
