"""What goes on a page, in millimetres from its top left corner."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sheetpress.core.shapes import Drawing
from sheetpress.printing.faces import Face
from sheetpress.printing.weasy import Document

HAIRLINE = 0.12


class Words(NamedTuple):
    x: float
    baseline: float
    text: str
    face: Face
    size: float


class Shaped(NamedTuple):
    """A line of text that WeasyPrint set as a page of its own."""

    document: Document
    page: Any


class Stroke(NamedTuple):
    start: tuple[float, float]
    end: tuple[float, float]
    weight: float = HAIRLINE


class Art(NamedTuple):
    """A drawing, centred and as large as fits."""

    drawing: Drawing
    width: float
    height: float


class Group(NamedTuple):
    x: float
    y: float
    marks: Sequence["Mark"]


Mark = Words | Shaped | Stroke | Art | Group


def across(width: float, y: float, weight: float = HAIRLINE) -> Stroke:
    return Stroke((0, y), (width, y), weight)
