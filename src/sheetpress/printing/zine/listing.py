"""Rows to roll for, in columns, as strips."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from sheetpress.core.shapes import Drawing
from sheetpress.core.zine.blocks import Listing
from sheetpress.core.zine.look import LABEL, Font
from sheetpress.printing.zine.lettering import measure, paragraph
from sheetpress.printing.zine.marks import Art, Group, Mark
from sheetpress.printing.zine.strips import Strip
from sheetpress.printing.zine.tabling import Cell, row_of

_GUTTER = 2
_AFTER_NUMBER = 1.5
# A longer listing is set in blocks this deep, so that its columns end on the page they start on.
_DEPTH = 36
# Each picture stands beside this many rows, in a margin this wide.
_BESIDE, _MARGIN = 12, 27


def listing(block: Listing, body: Font, width: float) -> list[Strip]:
    type = replace(body.at(min(block.size, body.size - 1)), leading=1.17)
    digits = LABEL.styled("bold").at(type.size - 0.5)
    indent = max(measure(rolls, digits) for rolls, _, _ in block.rows) + 0.1
    width -= _MARGIN + _GUTTER if block.pictures else 0
    # Sooner fewer columns than a broken word.
    longest = max(measure(word, type) for _, _, text in block.rows for word in text.split(" "))
    spare = indent + _AFTER_NUMBER + _GUTTER
    columns = max(1, min(block.columns, int((width + _GUTTER) / (longest + spare))))
    step, leads = (width + _GUTTER) / columns, any(lead for _, lead, _ in block.rows)

    def cells(across: Sequence[tuple[str, str, str]]) -> Iterator[Cell]:
        for column, (rolls, lead, text) in enumerate(across):
            yield column * step, paragraph(rolls, digits, indent, align="right")
            yield column * step + indent + _AFTER_NUMBER, paragraph(text, type, step - spare, lead)

    strips = []
    for start in range(0, len(block.rows), _DEPTH * columns):
        rows = block.rows[start : start + _DEPTH * columns]
        depth = ceil(len(rows) / columns)
        # A faint rule after every few rows leads the eye across, as in a timetable.
        band = 1 if leads else next((size for size in (6, 5) if depth % size == 0), depth)
        for index in range(depth):
            keep = index < depth - 1 and (columns > 1 or index in (0, depth - 2))
            strip = row_of(list(cells(rows[index::depth])), width, 0.3, keep, ruled=(index + 1) % band == 0)
            strips.append(strip if index else strip._replace(gap=1.2))
    for start, picture in zip(range(0, len(strips) - _BESIDE + 1, _BESIDE), block.pictures, strict=False):
        strips[start : start + _BESIDE] = _beside(strips[start : start + _BESIDE], picture, width + _GUTTER)
    return strips


def _beside(strips: Sequence[Strip], picture: Drawing, left: float) -> list[Strip]:
    """The strips, kept on one page, with the picture in the margin. All strips of a page grow alike."""
    first, *rest = strips

    def paint(height: float) -> list[Mark]:
        span = sum(strip.height + height - first.height for strip in strips)
        return [*first.paint(height), Group(left, 1, (Art(picture, _MARGIN, span - 2),))]

    return [first._replace(paint=paint, keep=True), *(one._replace(keep=True) for one in rest[:-1]), rest[-1]]
