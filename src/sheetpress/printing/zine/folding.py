"""Where small pages go on the paper, and the marks and pictures that say how to fold it."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from sheetpress.core.shapes import Drawing, Shape, circle, line, polygon, rectangle
from sheetpress.core.zine.blocks import Block, Caption, Heading, Picture, Text
from sheetpress.core.zine.look import SMALL
from sheetpress.printing.paper import MM, PAPERS
from sheetpress.printing.zine.marks import Art, Group, Mark, Stock, Stroke
from sheetpress.printing.zine.painter import Painter

POCKET_PAGES = 8
_UPPER, _LOWER = (5, 4, 3, 2), (6, 7, 8, 1)
# Printers leave about 4 mm bare, so a mark runs in further than that.
_TICK = 9
_SCISSORS = Drawing.of(
    6,
    3.6,
    [
        Shape(circle(0.9, 0.9, 0.7) + circle(0.9, 2.7, 0.7), 0.25, "white"),
        Shape(line((1.5, 1.3), (5.7, 2.8)) + line((1.5, 2.3), (5.7, 0.8)), 0.3),
    ],
)


def landscape(paper: str) -> tuple[float, float]:
    """The paper on its side, in millimetres."""
    return PAPERS[paper][1] / MM, PAPERS[paper][0] / MM


def pocket_sheet(painter: Painter, pages: Sequence[Mark], size: tuple[float, float]) -> None:
    """Eight pages of this size on one side, drawn in reading order, which text extraction follows."""
    width, height = size
    for number, page in enumerate(pages, 1):
        if number in _UPPER:
            painter.draw(page, (_UPPER.index(number) + 1) * width, height, turned=True)
        else:
            painter.draw(page, _LOWER.index(number) * width, height)
    painter.draw(_pocket_marks(width, height))
    painter.end_side()


@cache
def _pocket_marks(width: float, height: float) -> Stock:
    """Ticks where the folds meet the paper's edge, and the line to cut."""
    marks = [mark for fold in (1, 2, 3) for mark in _ticks(fold * width, 2 * height)]
    marks += [Stroke((x, height), (x + _TICK, height)) for x in (0, 4 * width - _TICK)]
    marks += [Stroke((x, height - 1.5), (x, height + 1.5), 0.3) for x in (width, 3 * width)]
    marks += [
        Stroke((width, height), (3 * width, height), 0.3),
        Group(2 * width - 3, height - 1.8, (Art(_SCISSORS, 6, 3.6),)),
    ]
    return Stock(marks)


def saddle_order(count: int) -> list[tuple[int, int]]:
    """The left and right page, from 1, of each side in turn."""
    return [(count - n, n + 1) if n % 2 == 0 else (n + 1, count - n) for n in range(count // 2)]


def saddle_sheets(painter: Painter, pages: Sequence[Mark], size: tuple[float, float]) -> None:
    width, height = size
    for left, right in saddle_order(len(pages)):
        painter.draw(pages[left - 1])
        painter.draw(pages[right - 1], width)
        if right == 1:
            staples = [Stroke((width, y - 6), (width, y + 6), 0.3) for y in (height / 4, height * 3 / 4)]
            painter.draw(Group(0, 0, [*_ticks(width, height), *staples]))
        painter.end_side()


def _ticks(x: float, height: float) -> list[Mark]:
    return [Stroke((x, y), (x, y + _TICK)) for y in (0, height - _TICK)]


def _dashes(x: float, top: float, foot: float) -> str:
    return "".join(line((x, top + y), (x, top + y + 0.4)) for y in range(int(foot - top) + 1))


def _diagram() -> Drawing:
    """The creased sheet, the cut, the ends pushed in, and the little book."""
    creases = "".join(_dashes(x, 0.8, 8.6) for x in (3.3, 6.3, 9.3))
    creases += "".join(line((0.6 + x, 4.5), (1 + x, 4.5)) for x in range(12))
    walls = [((27, 3), (31, 3), (34, 0.6), (37, 3), (41, 3)), ((31, 3), (34, 4.8), (37, 3))]
    panels = [
        polygon((a, b), (c, d), (c, d + 4), (a, b + 4)) for wall in walls for (a, b), (c, d) in pairwise(wall)
    ]
    arrows = line((27, 1.3), (30, 1.3), (29.1, 0.6)) + line((30, 1.3), (29.1, 2))
    arrows += line((41, 1.3), (38, 1.3), (38.9, 0.6)) + line((38, 1.3), (38.9, 2))
    leaves = [
        polygon((46, 1.8), (x, y), (x, y + 6.6), (46, 8.4)) for x, y in ((50, 0.3), (51.2, 1), (52, 2.2))
    ]
    shapes = [
        Shape(rectangle(0.3, 0.3, 12, 8.4) + rectangle(16.5, 0.3, 6, 8.4), 0.25),
        Shape(creases + _dashes(19.5, 0.8, 8.6) + arrows, 0.15),
        Shape(line((16.5, 4.5), (19.5, 4.5)), 0.7),
        *(Shape(path, 0.25, "white") for path in (*panels, *leaves)),
    ]
    return Drawing.of(53, 12, shapes)


_STEPS = tuple(Caption(x, 10.8, str(n), SMALL.styled("bold")) for n, x in enumerate((6.3, 19.5, 34, 49), 1))
HOW_TO_FOLD: tuple[Block, ...] = (
    Heading("To fold"),
    Picture(_diagram(), 12, captions=_STEPS, gap=0.8),
    Text(
        "Print at actual size. (1) Crease into eighths. (2) Fold the short ends together; cut the solid "
        "line. (3) Open, fold lengthways and push the ends in. (4) Close with the cover outside.",
        SMALL,
        gap=0.4,
    ),
)
