"""Drawings as PDF content. Each figure is an XObject, so a PDF stores it once."""

from functools import lru_cache

from sheetpress.core.shapes import Drawing, Figure, Matrix, Placed
from sheetpress.printing.paths import segments
from sheetpress.printing.pdf.content import Content, as_xobject, joined, transformed

_GREY = {"black": 0, "white": 1}
_OPERATORS = {"m": "%.2f %.2f m", "l": "%.2f %.2f l", "c": "%.2f " * 6 + "c", "h": "h"}
_IDENTITY = (1, 0, 0, 1, 0, 0)


def centred(drawing: Drawing, left: float, top: float, width: float, height: float) -> Content:
    """Draw a picture in the middle of a box, as large as fits."""
    return _drawn(drawing, fitted(drawing, left, -top - height, width, height))


def stretched(drawing: Drawing, left: float, top: float, width: float, height: float) -> Content:
    """Draw a picture so that it fills a box."""
    return _drawn(drawing, (width / drawing.width, 0, 0, -height / drawing.height, left, -top))


def fitted(drawing: Drawing, left: float, bottom: float, width: float, height: float) -> Matrix:
    """Return the PDF matrix that centres a drawing, as large as fits, in a box."""
    scale = min(width / drawing.width, height / drawing.height)
    x = left + (width - drawing.width * scale) / 2
    y = bottom + (height + drawing.height * scale) / 2
    return scale, 0, 0, -scale, x, y


def operators(figure: Figure) -> str:
    """Write the operators that paint a figure in its own coordinates. They change the graphics state."""
    written = ["1 J 1 j"]
    for shape in figure.shapes:
        if shape.fill:
            written.append(f"{_GREY[shape.fill]} g")
        if shape.stroke:
            written.append(f"{_GREY[shape.stroke]} G {shape.width:g} w")
        written.append(path_operators(shape.path))
        written.append("B*" if shape.fill and shape.stroke else "f*" if shape.fill else "S")
    return "\n".join(written)


@lru_cache(maxsize=8192)
def path_operators(path: str) -> str:
    """Write an SVG path as the operators that build it."""
    return "\n".join([_OPERATORS[operator] % operands for operator, operands in segments(path)])


def _drawn(drawing: Drawing, matrix: Matrix) -> Content:
    return transformed(joined(map(_placed, drawing.figures)), matrix)


@lru_cache(maxsize=8192)
def _placed(placed: Placed) -> Content:
    figure = _figure(placed.figure)
    return figure if placed.matrix == _IDENTITY else transformed(figure, placed.matrix)


@lru_cache(maxsize=4096)
def _figure(figure: Figure) -> Content:
    return as_xobject(Content(operators(figure)))
