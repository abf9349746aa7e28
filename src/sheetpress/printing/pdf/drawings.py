"""Drawings as SVG and as PDF operators."""

from functools import lru_cache

from fontTools.pens.basePen import BasePen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.svgLib.path import parse_path

from sheetpress.core.shapes import Drawing, Figure, Matrix, Point, Shape

_GREY = {"black": 0, "white": 1}


def svg(drawing: Drawing, *, stretch: bool = False) -> str:
    """The drawing centred in its box or, with `stretch`, filling it."""
    figures = "".join(
        f'<g transform="matrix({numbers(*placed.matrix)})">'
        f"{''.join(map(_svg_shape, placed.figure.shapes))}</g>"
        for placed in drawing.figures
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {drawing.width:g} {drawing.height:g}" '
        f'preserveAspectRatio="{"none" if stretch else "xMidYMid"}" fill-rule="evenodd" '
        f'stroke-linecap="round" stroke-linejoin="round">{figures}</svg>'
    )


def _svg_shape(shape: Shape) -> str:
    return (
        f'<path d="{_curves(shape.path)}" fill="{shape.fill or "none"}" stroke="{shape.stroke or "none"}" '
        f'stroke-width="{shape.width:g}"/>'
    )


@lru_cache(maxsize=8192)
def _curves(path: str) -> str:
    """The path without arcs, which each renderer would approximate in its own way."""
    pen = SVGPathPen(None, ntos=lambda number: f"{round(number, 2):g}")
    parse_path(path, pen)
    return str(pen.getCommands())


def fitted(drawing: Drawing, left: float, bottom: float, width: float, height: float) -> Matrix:
    """The PDF matrix that centres the drawing, as large as fits, in a box."""
    scale = min(width / drawing.width, height / drawing.height)
    x = left + (width - drawing.width * scale) / 2
    y = bottom + (height + drawing.height * scale) / 2
    return scale, 0, 0, -scale, x, y


@lru_cache(maxsize=4096)
def operators(figure: Figure) -> str:
    """PDF operators that paint the figure in its own coordinates. They change the graphics state."""
    pen = _Pen()
    pen.written.append("1 J 1 j")
    for shape in figure.shapes:
        if shape.fill:
            pen.written.append(f"{_GREY[shape.fill]} g")
        if shape.stroke:
            pen.written.append(f"{_GREY[shape.stroke]} G {shape.width:g} w")
        parse_path(shape.path, pen)
        pen.written.append("B*" if shape.fill and shape.stroke else "f*" if shape.fill else "S")
    return "\n".join(pen.written)


def numbers(*values: float) -> str:
    """Numbers as PDF and SVG both read them: short, and never with an exponent."""
    return " ".join([f"{round(value, 4) + 0:g}" for value in values])


class _Pen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(None)
        self.written: list[str] = []

    def _moveTo(self, point: Point) -> None:
        self.written.append("{:.2f} {:.2f} m".format(*point))

    def _lineTo(self, point: Point) -> None:
        self.written.append("{:.2f} {:.2f} l".format(*point))

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.written.append("{:.2f} {:.2f} {:.2f} {:.2f} {:.2f} {:.2f} c".format(*first, *second, *end))

    def _closePath(self) -> None:
        self.written.append("h")
