"""Grids and rows to roll for, as flowables."""

from dataclasses import replace
from math import ceil

from sheetpress.core.lists import batched
from sheetpress.core.outline import Grid
from sheetpress.core.zine.blocks import Listing
from sheetpress.core.zine.look import LABEL, Font
from sheetpress.printing.zine.flowables import FAINT, Elastic, Stack, TableRow
from sheetpress.printing.zine.paragraphs import longest_word, measure, prose

LINE_PITCH = 7.05  # of lines to write on
RULED = "LINEBELOW", *FAINT, "butt"
_GROW = 2.4  # of each row
_PHRASES = 32  # a column this wide holds phrases, not numbers
_KEPT = 8  # how many rows stay on their header's page
_DEPTH = 36  # a longer listing is set in parts this deep, so that its columns end on the page they start on


def grid(block: Grid, body: Font, width: float) -> list[Elastic]:
    """Set a small table. An empty row is one to write in."""
    font, gutter = body.at(body.size - (1.5 if block.lists else 0.5)), 0.8
    bold, rows = font.styled("bold"), (block.header, *block.rows)
    columns = list(zip(*rows, strict=True))
    least = [max(longest_word(cell, bold) for cell in column) + gutter for column in columns]
    if sum(least) > width and len(columns) > 2:
        return [row for half in _halves(block) for row in grid(half, body, width)]
    # A long head needs more air than a number does.
    sizes = ([measure(cell, bold) for cell in column] for column in columns)
    widest = [max(1.1 * head, *cells, 0) + gutter for head, *cells in sizes]
    widths = [width / len(columns)] * len(columns) if block.lists else _share(least, widest, width)
    made: list[Elastic] = []
    for index, row in enumerate(rows):
        cells = []
        for at, (text, room) in enumerate(zip(row, widths, strict=True)):
            align = "centre" if at and not block.lists and widest[at] < _PHRASES else "left"
            kind = font if index and (at or block.lists) else bold
            cells.append(Stack(prose(text, kind, room - gutter + 0.01, align=align), room))
        style: list[tuple[object, ...]] = [RULED] if index else [("LINEBELOW", 0.35, "black", "butt")]
        if not any(row):
            style.append(("INNERGRID", *FAINT, "butt"))
        one = TableRow(cells, widths, *style, padding=0.6 if any(row) else LINE_PITCH / 2, grow=_GROW)
        made.append(one.spaced(0 if index else 1.5, keep_with_next=index < min(len(block.rows), _KEPT)))
    return made


def _halves(block: Grid) -> list[Grid]:
    """Cut a table that is too wide in two. Each half has the first column, unless the columns are lists."""
    shared = 0 if block.lists else 1
    cut = (len(block.header) + shared + 1) // 2
    rows = block.header, *block.rows
    halves = [row[:cut] for row in rows], [row[:shared] + row[cut:] for row in rows]
    return [block._replace(header=header, rows=tuple(body)) for header, *body in halves]


def _share(least: list[float], widest: list[float], width: float) -> list[float]:
    """Give each column its longest word, then a share of what it lacks, then of what is left over."""
    if sum(widest) <= width:
        return [one + (width - sum(widest)) / len(widest) for one in widest]
    if sum(least) >= width:
        return [one * width / sum(least) for one in least]
    share = (width - sum(least)) / (sum(widest) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, widest, strict=True)]


def listing(block: Listing, body: Font, width: float) -> list[Elastic]:
    """Set numbered rows that read down each column. Use fewer columns rather than break a word."""
    font, gutter = replace(body.at(min(block.size, body.size - 1)), leading=1.17), 2
    digits = replace(LABEL, size=max(LABEL.size, font.size - 0.5), style="bold")
    numbers = max(measure(rolls, digits) for rolls, _, _ in block.rows) + 0.1
    indent = numbers + 1.5
    longest = max(longest_word(text, font) for _, _, text in block.rows)
    columns = max(1, min(block.columns, int((width + gutter) / (indent + longest + gutter))))
    room = (width + gutter) / columns - gutter - indent
    widths = [*[indent, room + gutter] * (columns - 1), indent, room]
    leads = any(lead for _, lead, _ in block.rows)
    made: list[Elastic] = []
    for rows in batched(block.rows, _DEPTH * columns):
        depth = ceil(len(rows) / columns)
        # A faint line after every few rows leads the eye across, as in a timetable.
        band = 1 if leads else next((size for size in (6, 5) if depth % size == 0), depth)
        for index in range(depth):
            cells: list[Elastic] = []
            for rolls, lead, text in rows[index::depth]:
                cells += prose(rolls, digits, numbers, align="right")
                cells.append(Stack(prose(text, font, room, lead), room))
            cells += [Elastic(0, 0)] * (len(widths) - len(cells))
            row = TableRow(cells, widths, *([] if (index + 1) % band else [RULED]), padding=0.3, grow=_GROW)
            keep = index < depth - 1 and (columns > 1 or index in (0, depth - 2))
            made.append(row.spaced(0 if index else 1.2, keep_with_next=keep))
    return made
