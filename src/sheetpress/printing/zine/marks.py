"""What goes on a page, in millimetres from its top left corner."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sheetpress.core.shapes import Drawing
from sheetpress.printing.fonts import Face
from sheetpress.printing.html.weasy import Document


class Words(NamedTuple):
    baseline: float
    text: str
    face: Face
    size: float
    white: bool = False
    indent: float = 0  # to get past a lead-in, in ems


class Shaped(NamedTuple):
    """A line of text that WeasyPrint set as a page of its own."""

    document: Document
    page: Any


class Stroke(NamedTuple):
    start: tuple[float, float]
    end: tuple[float, float]
    weight: float = 0.15
    faint: bool = False


class Art(NamedTuple):
    """A drawing, centred and as large as fits."""

    drawing: Drawing
    width: float
    height: float


class Group(NamedTuple):
    x: float
    y: float
    marks: Sequence["Mark"]


class Stock:
    """Marks that many pages may share. As with a figure, a PDF knows them by identity."""

    def __init__(self, marks: Sequence["Mark"]) -> None:
        self.marks = marks


Mark = Words | Shaped | Stroke | Art | Group | Stock


def across(width: float, y: float, weight: float | None = None) -> Stroke:
    """With no weight, a faint line to write on or to lead the eye."""
    return Stroke((0, y), (width, y), weight or 0.18, faint=weight is None)
