"""Where small pages go on the paper, and the marks and pictures that say how to fold it."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

from reportlab.lib.units import mm

from sheetpress.core.lists import batched
from sheetpress.core.shapes import Drawing, Figure, Shape, circle, line, polygon, rectangle
from sheetpress.core.zine.blocks import Block, Caption, Heading, Picture, Text
from sheetpress.core.zine.look import SMALL
from sheetpress.printing.paper import PAPERS
from sheetpress.printing.zine.flowables import Elastic, ZineCanvas

POCKET_PAGES = 8
_UPPER, _LOWER = (5, 4, 3, 2), (6, 7, 8, 1)
_TICK = 9  # printers leave about 4 mm bare, so a fold's mark runs in further than that
_RINGS = Shape(circle(-2.1, -0.9, 0.7) + circle(-2.1, 0.9, 0.7), 0.25, "white")
_SCISSORS = Figure([_RINGS, Shape(line((-1.5, -0.5), (2.7, 1)) + line((-1.5, 0.5), (2.7, -1)), 0.3)])


def landscape(paper: str) -> tuple[float, float]:
    """Return the size of the paper on its side."""
    return PAPERS[paper][1] / mm, PAPERS[paper][0] / mm


def to_pdf(canvas: ZineCanvas) -> bytes:
    """Finish the canvas. Only one with text in other scripts needs WeasyPrint."""
    drawn: bytes = canvas.getpdfdata()  # type: ignore[no-untyped-call]
    if not canvas.shaped_lines:
        return drawn
    from sheetpress.printing.zine.shaped_text import with_shaped_lines

    return with_shaped_lines(drawn, canvas)


def draw_singly(canvas: ZineCanvas, pages: Iterable[Elastic]) -> None:
    """Draw each page upright on a side of its own, for reading on a screen."""
    for page in pages:
        canvas.scale(mm, mm)
        page.place(canvas, 0, page.least)
        canvas.showPage()


def draw_pocket_sheets(canvas: ZineCanvas, pages: Sequence[Elastic]) -> None:
    """Draw eight pages to a side, in reading order, which is the order in which their text is copied."""
    for side in batched(pages, POCKET_PAGES):
        width, height = side[0].width, side[0].least
        canvas.scale(mm, mm)
        for number, page in enumerate(side, 1):
            canvas.saveState()
            if number in _UPPER:
                canvas.transform(-1, 0, 0, -1, (_UPPER.index(number) + 1) * width, height)
            else:
                canvas.translate(_LOWER.index(number) * width, height)
            page.place(canvas, 0, 0)
            canvas.restoreState()
        canvas.draw_art(_pocket_marks(width, height), 0, 2 * height)
        canvas.showPage()


@cache
def _pocket_marks(width: float, height: float) -> Drawing:
    """Draw ticks where the folds meet the paper's edge, and the line to cut."""
    ticks = "".join(_ticks(fold * width, 2 * height) for fold in (1, 2, 3))
    ticks += "".join(line((x, height), (x + _TICK, height)) for x in (0, 4 * width - _TICK))
    cut = "".join(line((x, height - 1.5), (x, height + 1.5)) for x in (width, 3 * width))
    marks = Figure([Shape(ticks, 0.15), Shape(cut + line((width, height), (3 * width, height)), 0.3)])
    return Drawing(4 * width, 2 * height, (marks.at(), _SCISSORS.at(2 * width, height)))


def saddle_order(count: int) -> list[tuple[int, int]]:
    """List the left and right page, from 1, of each side of a stapled booklet."""
    return [(count - n, n + 1) if n % 2 == 0 else (n + 1, count - n) for n in range(count // 2)]


def draw_saddle_sheets(canvas: ZineCanvas, pages: Sequence[Elastic]) -> None:
    """Draw two pages to a side, with marks for the fold and the staples beside the cover."""
    width, height = pages[0].width, pages[0].least
    staples = "".join(line((0, y - 6), (0, y + 6)) for y in (height / 4, height * 3 / 4))
    marks = Drawing.of(width, height, [Shape(_ticks(0, height), 0.15), Shape(staples, 0.3)])
    for left, right in saddle_order(len(pages)):
        canvas.scale(mm, mm)
        pages[left - 1].place(canvas, 0, height)
        pages[right - 1].place(canvas, width, height)
        if right == 1:
            canvas.draw_art(marks, width, height)
        canvas.showPage()


def _ticks(x: float, height: float) -> str:
    return line((x, 0), (x, _TICK)) + line((x, height - _TICK), (x, height))


def _dashes(x: float, top: float, foot: float) -> str:
    return "".join(line((x, top + y), (x, top + y + 0.4)) for y in range(int(foot - top) + 1))


def _diagram() -> Drawing:
    """Draw the creased sheet, the cut, the ends pushed in, and the little book."""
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
