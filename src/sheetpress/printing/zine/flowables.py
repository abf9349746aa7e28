"""Flowables that grow to fill a page, which Platypus's own do not, and the canvas that they draw on."""

import io
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import count
from typing import Any, Self
from weakref import WeakKeyDictionary

from reportlab.lib.colors import Color
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject
from reportlab.platypus import Flowable, Table

from sheetpress.core.shapes import Drawing, Figure
from sheetpress.core.zine.blocks import Text
from sheetpress.printing.fonts import BODY, Face, face
from sheetpress.printing.paths import segments

# The weight and colour of a line to write on, which is dark enough for a photocopier.
FAINT = 0.18, Color(0.2, 0.2, 0.2)


@cache
def font_name(face: Face) -> str:
    """Register a bundled face with ReportLab, and return its name."""
    # ReportLab cannot kern without making ligatures, which copy as other letters, so we hide their table.
    data = face.data.replace(b"GSUB", b"GSUX", 1)
    registerFont(TTFont(face.name, io.BytesIO(data), asciiReadable=False))
    return face.name


class ZineCanvas(Canvas):
    """A canvas that stores whatever is drawn repeatedly only once, as an XObject."""

    def __init__(self, width: float, height: float) -> None:
        size = width * mm, height * mm
        font: Any = font_name(face(BODY, "regular"))  # in place of Helvetica, which would not be embedded
        super().__init__("", size, invariant=True, pageCompression=0, initialFontName=font)
        self.shaped_lines: dict[Any, dict[int, str]] = {}  # see `shaped_text`
        self._xobjects: WeakKeyDictionary[Flowable, dict[float, str]] = WeakKeyDictionary()
        self._figures: dict[Figure, str] = {}
        self._numbers = count()
        self._depth = 0  # of the XObjects that are being defined

    def xobject(self, paint: Callable[[], object]) -> str:
        """Store what `paint` draws, and return the name under which `doForm` shows it."""
        name = f"X{next(self._numbers)}"
        self.beginForm(name, -5000, -5000, 5000, 5000)
        self._depth += 1
        paint()
        self._depth -= 1
        self.endForm()
        return name

    def draw_flowable(self, flowable: "Elastic") -> None:
        """Paint a flowable the first time that it comes at its height, and share one copy after that."""
        names, height = self._xobjects.setdefault(flowable, {}), flowable.height
        if names.get(height) == "" and not self._depth:
            names[height] = self.xobject(flowable.paint)
        if names.setdefault(height, ""):
            self.doForm(names[height])
        else:
            flowable.paint()

    def draw_art(self, drawing: Drawing, left: float, top: float, scale: float = 1) -> None:
        for placed in drawing.figures:
            if placed.figure not in self._figures:
                self._figures[placed.figure] = self.xobject(partial(self._paint_figure, placed.figure))
            a, b, c, d, x, y = (number * scale for number in placed.matrix)
            self.saveState()
            self.transform(a, -b, c, -d, left + x, top - y)
            self.doForm(self._figures[placed.figure])
            self.restoreState()

    def _paint_figure(self, figure: Figure) -> None:
        self.setLineCap(1)
        self.setLineJoin(1)
        for shape in figure.shapes:
            self.setFillGray(shape.fill == "white")
            self.setStrokeGray(shape.stroke == "white")
            self.setLineWidth(shape.width)
            self.drawPath(_path(shape.path), stroke=bool(shape.stroke), fill=bool(shape.fill))


@lru_cache(maxsize=8192)
def _path(svg: str) -> PDFPathObject:
    """Convert an SVG path to ReportLab's."""
    path = PDFPathObject()
    draw: dict[str, Callable[..., None]] = {
        "m": path.moveTo,
        "l": path.lineTo,
        "c": path.curveTo,
        "h": path.close,
    }
    for operator, operands in segments(svg):
        draw[operator](*operands)
    return path


class Elastic(Flowable):
    """A flowable that needs `least` of the height on offer, and takes up to `grow` more.

    This one is bare paper; subclasses `paint`. Many pages may share one, so none changes once it is in use.
    """

    canv: ZineCanvas
    spaceBefore = 0.0
    keepWithNext = False
    section = ""  # the title of the section that it starts

    def __init__(self, width: float, least: float, grow: float = 0, parts: Sequence["Elastic"] = ()) -> None:
        super().__init__()
        self.width, self.least, self.grow, self.parts = width, least, grow, parts
        self.moved: list[Text] = [text for part in parts for text in part.moved]  # to the insert

    def spaced(self, gap: float, *, keep_with_next: bool = False) -> Self:
        self.spaceBefore, self.keepWithNext = gap, keep_with_next
        return self

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        self.height = min(max(height, self.least), self.least + self.grow)
        return self.width, self.height

    def place(self, canvas: ZineCanvas, left: float, top: float, height: float = 0) -> float:
        """Draw it from its top left corner, grown toward `height`, and return where its foot is."""
        foot = top - self.wrap(self.width, height)[1]
        self.drawOn(canvas, left, foot)
        return foot

    def draw(self) -> None:
        self.canv.draw_flowable(self)

    def paint(self) -> None:
        """Draw it at its present height."""


class DrawnInPlace(Elastic):
    """A flowable that does all its drawing in `place`, and leaves the canvas's state as it found it.

    That spares it a saved state and an XObject, which would cost more than it does.
    """

    def drawOn(self, canvas: Any, x: float, y: float, _sW: float = 0) -> None:
        self.place(canvas, x, y + self.height, self.height)


class Stack(DrawnInPlace):
    """Flowables one below another, which share any spare height. Gaps grow by up to `loosen` times."""

    def __init__(self, parts: Sequence[Elastic], width: float, loosen: float = 0) -> None:
        gaps = sum([part.spaceBefore for part in parts[1:]])
        least, grow = sum([part.least for part in parts]), sum([part.grow for part in parts])
        super().__init__(width, least + gaps, grow + loosen * gaps, parts)
        self.loosen = loosen

    def place(self, canvas: ZineCanvas, left: float, top: float, height: float = 0) -> float:
        _, height = self.wrap(self.width, height)
        share, edge = (height - self.least) / self.grow if self.grow else 0, top
        for index, part in enumerate(self.parts):
            if index:
                edge -= part.spaceBefore * (1 + share * self.loosen)
            edge = part.place(canvas, left, edge, part.least + share * part.grow)
        return top - height


class Abreast(DrawnInPlace):
    """Flowables side by side, each in the middle of the height unless `at_top`."""

    def __init__(self, cells: Sequence[Elastic], gutter: float, *, at_top: bool = False) -> None:
        least, tallest = max(cell.least for cell in cells), max(cell.least + cell.grow for cell in cells)
        super().__init__(sum(cell.width + gutter for cell in cells), least, tallest - least, cells)
        self.gutter, self.at_top = gutter, at_top

    def place(self, canvas: ZineCanvas, left: float, top: float, height: float = 0) -> float:
        _, height = self.wrap(self.width, height)
        for cell in self.parts:
            spare = height - cell.wrap(cell.width, height)[1]
            cell.place(canvas, left, top if self.at_top else top - spare / 2, height)
            left += cell.width + self.gutter
        return top - height


class TableRow(Elastic):
    """A Platypus table of one row, so that each row of a longer table can grow, or end a page.

    `style` has commands for the whole row, such as ("LINEBELOW", 0.3, "black").
    """

    def __init__(
        self,
        cells: Sequence[Elastic],
        widths: Sequence[float],
        *style: tuple[Any, ...],
        padding: float = 0,
        grow: float = 0,
    ) -> None:
        inked = max(cell.least for cell in cells)
        self.tallest = max(cell.least + cell.grow for cell in cells)
        super().__init__(sum(widths), inked + 2 * padding, self.tallest - inked + grow, cells)
        self.widths, self.commands = widths, style

    def paint(self) -> None:
        padding = max(0, self.height - self.tallest) / 2
        commands = (
            ("FONTNAME", font_name(face(BODY, "regular"))),
            ("VALIGN", "TOP"),
            ("LEFTPADDING", 0),
            ("RIGHTPADDING", 0),
            ("TOPPADDING", padding),
            ("BOTTOMPADDING", padding),
            *self.commands,
        )
        style: Any = [(name, (0, 0), (-1, 0), *values) for name, *values in commands]
        table = Table([list(self.parts)], list(self.widths), [self.height], style)
        table.wrapOn(self.canv, self.width, self.height)
        table.drawOn(self.canv, 0, 0)
