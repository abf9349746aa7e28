"""Turning a game's blocks into flowables."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from reportlab.lib.units import mm

from sheetpress.core import outline
from sheetpress.core.lists import batched
from sheetpress.core.shapes import Drawing, Shape, line, rectangle
from sheetpress.core.zine import blocks
from sheetpress.core.zine.blocks import Block, Heading, Lines, Picture, SideBySide, Text, WriteIn
from sheetpress.core.zine.look import SMALL, SMALLEST, Font, Look
from sheetpress.printing.zine.flowables import FAINT, Abreast, Elastic, Stack, TableRow
from sheetpress.printing.zine.paragraphs import LeadIn, hanging, longest_word, measure, prose
from sheetpress.printing.zine.tables import LINE_PITCH, RULED, grid, listing

LOOSEN = 1.2  # how much the gaps on a page may widen, as a multiple of themselves
_BREAK_WORDS_AT = 11  # points: display type steps down to this size before any word is broken
_ONE_LINE = 200  # a width at which no caption wraps
_SQUARE = Shape(rectangle(0.15, 0.15, 3.7, 3.7), 0.3)
_CROSS = Shape(line((0.8, 0.8), (3.2, 3.2)) + line((3.2, 0.8), (0.8, 3.2)), 0.4)
_TICK_BOX = {False: Drawing.of(4, 4, [_SQUARE]), True: Drawing.of(4, 4, [_SQUARE, _CROSS])}


@dataclass(frozen=True, eq=False)
class Typesetter:
    """Sets blocks in a game's look, at one size of body type."""

    look: Look
    body: Font
    heading_scale: float = 1
    tight: bool = False  # lists lose their lines, and page breaks are left out

    def set(self, content: Iterable[Block], width: float) -> list[Elastic]:
        return [flowable for block in content for flowable in self._block(block, width)]

    @lru_cache(maxsize=8192, typed=True)  # noqa: B019
    def _block(self, block: Block, width: float) -> Sequence[Elastic]:
        match block:
            case Text():
                return _text(block, block.font or self.body.styled(block.style), width)
            case Heading():
                return [RuledHeading(block, self.look, self.heading_scale, width)]
            case WriteIn():
                label = block.label and f"{block.label.removesuffix(':')}:"
                text = Text(block.text, block.font, lead=label, max_height=block.max_height)
                return [_on_a_line(Stack(self.set([text], width), width))]
            case Lines(count, grow):
                return [WritingLines(width, count * LINE_PITCH, grow)]
            case blocks.Space(height, grow):
                return [Elastic(width, height, grow)]
            case blocks.Divider(weight, gap):
                stroke = Shape(line((weight / 2, weight / 2), (width - weight / 2, weight / 2)), weight)
                return [Illustration(Picture(Drawing.of(width, weight, [stroke]), weight, gap=gap), width)]
            case blocks.NewPage():
                return []
            case Picture():
                return [Illustration(block, width)]
            case SideBySide():
                return [self._side_by_side(block, width)]
            case blocks.Bordered():
                return [BorderedStack(block, self, width)]
            case blocks.Listing():
                return self._listing(block, width) if block.rows else []
            case outline.Grid():
                return grid(block, self.body, width)
            case outline.Items(items, spare):
                lines = [Lines(spare or 1, grow=0)] if spare or not items else []
                return [*(self._item(item, width) for item in items), *self.set(lines, width)]
            case outline.Rule(label, words):
                gap = self.body.size / 5.5
                return self.set([Text(words, lead=label, gap=gap) if words else WriteIn(label)], width)
            case outline.Score(label, value, note, now):
                score = WriteIn(label, "" if value is None else str(value))  # a game may give a number
                cells = (score,) if now is None else (score, WriteIn("now", str(now)))
                return self.set([SideBySide(cells, gap=0), Text(note, style="italic", gap=0.5)], width)
            case outline.Track(label, boxes):
                return self.set([Text("", lead=label), *_tick_boxes(boxes)], width)

    def _side_by_side(self, block: SideBySide, width: float) -> Elastic:
        given = block.widths or (0,) * len(block.cells)
        spare = width - sum(given) - block.gutter * (len(given) - 1)
        widths = [one or spare / given.count(0) for one in given]
        contents = ([cell] if isinstance(cell, Block) else cell for cell in block.cells)
        cells = [Stack(self.set(cell, one), one) for cell, one in zip(contents, widths, strict=True)]
        row = Abreast(cells, block.gutter, at_top=block.top)
        return row.spaced(block.gap, keep_with_next=block.keep_with_next)

    def _item(self, words: str, width: float) -> Elastic:
        """Set one thing of a list: on a line if it is short and there is room, or else after a bullet."""
        bulleted = hanging(words, self.body, width, LeadIn("•", self.body), 2.5)
        if self.tight or bulleted.least > 3 * self.body.size / mm:
            return bulleted.spaced(0.7)
        return _on_a_line(Stack(prose(words, self.body, width), width))

    def _listing(self, block: blocks.Listing, width: float) -> list[Elastic]:
        """Set rows to roll for, with a picture in the margin beside each dozen."""
        dozen, margin, gutter = 12, 27, 2
        if block.pictures:
            width -= margin + gutter
        rows = listing(block, self.body, width)
        for index, drawing in enumerate(block.pictures[: len(rows) // dozen]):
            beside = Stack(rows[index : index + dozen], width)
            picture = Illustration(Picture(drawing, beside.least - 2, grow=beside.grow), margin)
            row = Abreast([beside, picture], gutter)
            rows[index : index + dozen] = [row.spaced(rows[index].spaceBefore)]
        return rows


def _text(block: Text, font: Font, width: float) -> list[Elastic]:
    """Set a paragraph for each line of the text."""
    if block.max_height is not None:
        return _shrunk(block, font, width, block.max_height)
    made, gap = [], block.gap
    for index, words in enumerate(block.text.split("\n")):
        for part in prose(words, font, width, "" if index else block.lead, block.align):
            made.append(part.spaced(gap, keep_with_next=block.keep_with_next))
            gap = 0
        gap = 0.6 if gap == 0 else 0.6 * font.size * font.leading / mm
    return made


def _shrunk(block: Text, font: Font, width: float, height: float) -> list[Elastic]:
    """Set text in the largest type that fits the height. If none does, labelled text moves to the insert."""
    text = Stack(_text(replace(block, max_height=None), font, width), width)
    broken = font.size > _BREAK_WORDS_AT and longest_word(block.text, font) > width
    if broken or (text.least > height and font.size > SMALLEST):
        return _shrunk(block, font.at(round(font.size * 0.9, 1)), width, height)
    if text.least > height and (block.lead or block.label):
        text = Stack(prose("See the insert.", SMALL.styled("italic"), width, block.lead, block.align), width)
        text.moved.append(Text(block.text, lead=block.lead or f"{block.label}:"))
    return [text.spaced(block.gap)] if text.parts else []


def _on_a_line(words: Elastic) -> Elastic:
    style = RULED, ("VALIGN", "BOTTOM"), ("BOTTOMPADDING", 0.4)
    return TableRow([words], [words.width], *style, padding=max(LINE_PITCH - words.least, 1.8) / 2)


def _tick_boxes(boxes: Sequence[outline.Box]) -> Iterator[SideBySide]:
    for three in batched(boxes, 3):
        cells = [cell for box in three for cell in (Picture(_TICK_BOX[box.crossed], 4), Text(box.label))]
        yield SideBySide(tuple(cells), widths=(4, 0) * len(three), gutter=1.2)


class RuledHeading(Elastic):
    """A title, followed by a line that ends in the game's flourish."""

    def __init__(self, block: Heading, look: Look, scale: float, width: float) -> None:
        font = look.display if block.major else look.heading.at(look.heading.size * scale)
        words = block.text if block.major else block.text.upper()
        self.title = Stack(_shrunk(Text(words), font, width, 1.7 * font.size * font.leading / mm), width)
        super().__init__(width, self.title.least + 0.4, parts=[self.title])
        self.spaced(2.6 * scale * scale, keep_with_next=True)
        self.section, self.look, self.start = block.text, look, measure(words, font) + 2

    def paint(self) -> None:
        self.title.place(self.canv, 0, self.height)
        middle, end = self.height - self.title.least / 2, self.width
        if self.look.flourish and self.start + (flourish := self.look.flourish()).width <= end:
            end -= flourish.width
            self.canv.draw_art(flourish, end, middle + self.look.joint)
        if self.start < end:
            self.canv.setLineWidth(self.look.rule)
            self.canv.line(self.start, middle, end, middle)


class WritingLines(Elastic):
    """As many lines to write on as its height holds."""

    def paint(self) -> None:
        count = int(self.height / LINE_PITCH + 1e-6)
        heights = (self.height * index / count for index in range(count))
        self.canv.setLineWidth(FAINT[0])
        self.canv.setStrokeColor(FAINT[1])
        self.canv.lines([(0, y, self.width, y) for y in heights])


class Illustration(Elastic):
    """A drawing with its captions, centred and no wider than the page."""

    def __init__(self, block: Picture, width: float) -> None:
        tallest = width * block.drawing.height / block.drawing.width
        least = min(block.height, tallest)
        super().__init__(width, least, min(block.grow, tallest - least))
        self.block, self.spaceBefore = block, block.gap

    def paint(self) -> None:
        drawing = self.block.drawing
        scale = self.height / drawing.height
        left = (self.width - drawing.width * scale) / 2
        self.canv.draw_art(drawing, left, self.height, scale)
        for caption in self.block.captions:
            x = left + caption.x * scale - (_ONE_LINE / 2 if caption.align == "centre" else 0)
            for words in prose(caption.text, caption.font, _ONE_LINE, align=caption.align):
                words.place(self.canv, x, self.height - caption.y * scale + words.least / 2)


class BorderedStack(Elastic):
    """Flowables inside a border that is drawn to their size."""

    def __init__(self, block: blocks.Bordered, typesetter: Typesetter, width: float) -> None:
        self.side, self.end = block.padding
        parts = typesetter.set(block.blocks, width - 2 * self.side)
        self.inner, self.border = Stack(parts, width, LOOSEN), block.border or typesetter.look.border
        grow = sum([part.grow + part.spaceBefore for part in parts])
        super().__init__(width, self.inner.least + 2 * self.end, grow, parts)
        self.spaced(block.gap)

    def paint(self) -> None:
        # Borders of nearly one size share a drawing.
        self.canv.draw_art(self.border(round(self.width, 1), round(self.height * 4) / 4), 0, self.height)
        _, height = self.inner.wrap(self.width, self.height - 2 * self.end)
        self.inner.drawOn(self.canv, self.side, (self.height - height) / 2)
