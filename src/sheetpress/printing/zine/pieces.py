"""Text, headings, writing lines and pictures as strips."""

from functools import cache

from sheetpress.core.shapes import Drawing, Shape, line, rectangle
from sheetpress.core.zine.blocks import Heading, Lines, Picture, Text, WriteIn
from sheetpress.core.zine.look import SMALLEST, Font, Look
from sheetpress.printing.zine.lettering import Paragraph, leading, measure, paragraph
from sheetpress.printing.zine.marks import Art, Group, Mark, Stroke, across
from sheetpress.printing.zine.strips import Strip, fixed, spills, stack

PITCH = 7.05  # of writing lines
MOVED = "See the insert."
# Display type steps down to this size before any word is broken.
_BREAK_WORDS_AT = 11


def text(block: Text, body: Font, width: float) -> list[Strip]:
    type = block.font or body.styled(block.style)
    if block.max_height is not None:
        return _within(block, type, width, block.max_height)
    strips: list[Strip] = []
    gap = block.gap
    for index, part in enumerate(block.text.split("\n")):
        laid = paragraph(part, type, width, "" if index else block.lead, block.align)
        strips += _line_by_line(laid, gap)
        gap = 0.6 if laid.lines else laid.leading * 0.6
    return [strip._replace(keep=True) for strip in strips] if block.keep_with_next else strips


def _line_by_line(laid: Paragraph, gap: float) -> list[Strip]:
    """Neither the first line nor the last is left alone on a page."""
    last = len(laid.lines) - 1
    return [
        fixed(laid.leading, (mark,), 0 if index else gap, keep=index < last and index in (0, last - 1))
        for index, mark in enumerate(laid.lines)
    ]


def _within(block: Text, type: Font, width: float, room: float) -> list[Strip]:
    while True:
        laid = paragraph(block.text, type, width, block.lead, block.align)
        if laid.height <= room and (laid.whole or type.size <= _BREAK_WORDS_AT):
            return [fixed(laid.height, laid.marks(), block.gap)] if laid.lines else []
        if type.size <= SMALLEST:
            break
        type = type.at(round(type.size * 0.9, 1))
    laid = paragraph(MOVED, Font(SMALLEST, style="italic"), width, block.lead, block.align)
    moved = Text(block.text, lead=block.lead or f"{block.label}:")
    return [fixed(laid.height, laid.marks(), block.gap)._replace(spill=(moved,))]


def heading(block: Heading, look: Look, scale: float, width: float) -> list[Strip]:
    type = look.display if block.major else look.heading.at(look.heading.size * scale)
    words = block.text if block.major else block.text.upper()
    [title] = _within(Text(words), type, width, 1.7 * leading(type))
    marks, middle, end = [*title.paint(0)], title.height / 2, width
    start = measure(words, type) + 2
    if look.flourish and start + (flourish := look.flourish()).width <= width:
        end -= flourish.width
        marks.append(Group(end, middle - look.joint, (Art(flourish, flourish.width, flourish.height),)))
    if start < end:
        marks.append(Stroke((start, middle), (end, middle), look.rule))
    strip = fixed(title.height + 0.4, marks, 2.6 * scale * scale, keep=True)
    return [strip._replace(title=block.text, spill=title.spill)]


def field(block: WriteIn, body: Font, width: float) -> Strip:
    label = block.label if not block.label or block.label.endswith(":") else f"{block.label}:"
    words = text(Text(block.text, block.font, lead=label, max_height=block.max_height), body, width)
    inked = words[0].height if words else 0
    height = max(PITCH, inked + 1.8)
    marks = Group(0, height - inked - 0.4, (stack(words, inked),)), across(width, height)
    return fixed(height, marks)._replace(spill=spills(words))


def item(words: str, body: Font, width: float, tight: bool) -> list[Strip]:
    """One thing in a list: on a ruled line if it is short and there is room, else after a bullet."""
    laid = paragraph(words, body, width - 2.5)
    if not tight and len(laid.lines) <= 2:
        return [field(WriteIn("", words, max_height=laid.height), body, width)]
    marks = [Group(2.5, 0, (mark,)) for mark in laid.lines]
    marks[:1] = [Group(0, 0, (*paragraph("•", body, width).lines, *marks[:1]))]
    return _line_by_line(laid._replace(lines=tuple(marks)), 0.7)


def lines(block: Lines, width: float) -> Strip:
    def paint(height: float) -> list[Mark]:
        count = int(height / PITCH + 1e-6)
        return [across(width, height / count * number) for number in range(1, count + 1)]

    return Strip(block.count * PITCH, paint, give=block.grow)


def picture(block: Picture, width: float) -> Strip:
    drawing = block.drawing
    tallest = width * drawing.height / drawing.width
    least = min(block.height, tallest)

    def paint(height: float) -> list[Mark]:
        scale = height / drawing.height
        left = (width - drawing.width * scale) / 2
        marks: list[Mark] = [Art(drawing, width, height)]
        for caption in block.captions:
            laid = paragraph(caption.text, caption.font, 100, align=caption.align)
            at = (
                left + caption.x * scale - 50 * (caption.align == "centre"),
                caption.y * scale - laid.leading / 2,
            )
            marks.append(Group(*at, laid.lines))
        return marks

    return Strip(least, paint, block.gap, min(block.grow, tallest - least))


@cache
def tick(crossed: bool) -> Picture:
    cross = [Shape(line((0.8, 0.8), (3.2, 3.2)) + line((3.2, 0.8), (0.8, 3.2)), 0.4)] if crossed else []
    return Picture(Drawing.of(4, 4, [Shape(rectangle(0.15, 0.15, 3.7, 3.7), 0.3), *cross]), 4)
