"""A game's blocks as strips of a given width."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from sheetpress.core.outline import Box, Grid, Items, Rule, Score, Track
from sheetpress.core.zine.blocks import (
    Block,
    Bordered,
    Divider,
    Heading,
    Lines,
    Listing,
    NewPage,
    Picture,
    SideBySide,
    Space,
    Text,
    WriteIn,
)
from sheetpress.core.zine.look import Font, Look
from sheetpress.printing.zine import pieces, tabling
from sheetpress.printing.zine.listing import listing
from sheetpress.printing.zine.marks import Art, Group, Mark, Stock, across
from sheetpress.printing.zine.strips import Strip, extent, fixed, spills, stack


@dataclass(frozen=True, eq=False)
class Setter:
    look: Look
    body: Font
    heading_scale: float = 1
    tight: bool = False  # lists lose their rules, and no page is turned early

    def set(self, blocks: Iterable[Block], width: float) -> list[Strip]:
        return [strip for block in blocks for strip in _strips(self, block, width)]


@lru_cache(maxsize=8192, typed=True)
def _strips(setter: Setter, block: Block, width: float) -> Sequence[Strip]:
    body = setter.body
    match block:
        case Text():
            return pieces.text(block, body, width)
        case Heading():
            return pieces.heading(block, setter.look, setter.heading_scale, width)
        case WriteIn():
            return [pieces.field(block, body, width)]
        case Lines():
            return [pieces.lines(block, width)]
        case Space(least, more):
            return [Strip(least, lambda _: (), give=more)]
        case Divider(weight, gap):
            return [fixed(weight, (across(width, weight / 2, weight),), gap)]
        case NewPage():
            return [] if setter.tight else [fixed(0, ())._replace(turn=True)]
        case Picture():
            return [_stocked(pieces.picture(block, width))]
        case SideBySide():
            return [_row(setter, block, width)]
        case Bordered():
            return [_stocked(_frame(setter, block, width))]
        case Listing():
            return listing(block, body, width)
        case Grid():
            return tabling.grid(block, body, width)
        case Items(items, spare):
            listed = [strip for item in items for strip in pieces.item(item, body, width, setter.tight)]
            return [*listed, pieces.lines(Lines(spare or 1, 0), width)] if spare or not items else listed
        case Rule(label, text):
            return setter.set(
                [Text(text, lead=label, gap=body.size / 5.5) if text else WriteIn(label)], width
            )
        case Score(label, value, note, now):
            cells = [(WriteIn(label, value),), *([] if now is None else [(WriteIn("now", now),)])]
            return setter.set(
                [SideBySide(tuple(cells), gap=0), Text(note, body.styled("italic"), gap=0.5)], width
            )
        case Track(label, boxes):
            return setter.set([Text("", lead=label), *_boxes(boxes)], width)


def _stocked(strip: Strip) -> Strip:
    return strip._replace(paint=lru_cache(16)(lambda height: [Stock(strip.paint(height))]))


def _boxes(boxes: Sequence[Box]) -> Iterable[SideBySide]:
    for start in range(0, len(boxes), 3):
        line = boxes[start : start + 3]
        cells = [(cell,) for box in line for cell in (pieces.tick(box.crossed), Text(box.label))]
        yield SideBySide(tuple(cells), (4, 0) * len(line), gutter=1.2)


def _row(setter: Setter, row: SideBySide, width: float) -> Strip:
    given = row.widths or (0,) * len(row.cells)
    spare = width - sum(given) - row.gutter * (len(given) - 1)
    widths = [one or spare / given.count(0) for one in given]
    cells = [setter.set(cell, one) for cell, one in zip(row.cells, widths, strict=True)]
    lefts = [sum(widths[:index]) + row.gutter * index for index in range(len(widths))]
    least = max(map(extent, cells))

    def paint(height: float) -> list[Mark]:
        stacks = (stack(cell, height, centred=not row.top) for cell in cells)
        return [Group(left, 0, (one,)) for left, one in zip(lefts, stacks, strict=True)]

    most = max(extent(cell) + sum(strip.give for strip in cell) for cell in cells)
    return Strip(
        least,
        paint,
        row.gap,
        most - least,
        row.keep_with_next,
        spill=spills([s for cell in cells for s in cell]),
    )


def _frame(setter: Setter, frame: Bordered, width: float) -> Strip:
    side, end = frame.padding
    inner = setter.set(frame.blocks, width - 2 * side)

    def paint(height: float) -> list[Mark]:
        # Borders of nearly one size share a drawing.
        border = (frame.border or setter.look.border)(round(width, 1), round(height * 4) / 4)
        content = stack(inner, height - 2 * end, centred=True, loose=True)
        return [Art(border, width, border.height), Group(side, end, (content,))]

    give = sum(strip.give + strip.gap for strip in inner)
    return Strip(extent(inner) + 2 * end, paint, frame.gap, give, spill=spills(inner))
