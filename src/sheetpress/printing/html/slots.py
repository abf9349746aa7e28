"""Slots: the named boxes in a template that a character's text and pictures go into."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from sheetpress.core.shapes import Drawing, Shape, line
from sheetpress.printing.fonts import Face, find_face

Kind = Literal["line", "block", "tick", "art", "ornament", "panel"]
MARKS = {
    "cross": Drawing.of(10, 10, [Shape(line((1.2, 1.2), (8.8, 8.8)) + line((8.8, 1.2), (1.2, 8.8)), 0.6)]),
    "check": Drawing.of(10, 10, [Shape(line((1.2, 5.6), (3.8, 8.6), (9, 1.2)), 1.3)]),
}
OVERHANG = 1.0  # points: a line's box may stand a little proud of its letters


class Rect(NamedTuple):
    """A box in points, from the top left of its panel."""

    left: float
    top: float
    width: float
    height: float

    @property
    def bottom(self) -> float:
        return self.top + self.height


@dataclass(frozen=True)
class Style:
    """How the style sheet sets a slot's text."""

    families: tuple[str, ...]
    variant: str  # "regular", "bold" or "italic"
    size: float
    least: float  # the smallest size that text may step down to
    leading: float  # a multiple of the size, or points if `ruled`
    ruled: bool
    align: str
    colour: tuple[float, ...]  # red, green and blue, from 0 to 1
    transform: str  # as CSS's text-transform
    mixes_fonts: bool  # whether a text may take single letters from a later family, and not only all
    css: str  # whatever else it asks for, which only WeasyPrint can draw

    @cached_property
    def faces(self) -> tuple[Face, ...]:
        """The bundled faces that it names before any other font."""
        faces = []
        for family in self.families:
            if not (face := find_face(family, self.variant)):
                break
            faces.append(face)
        return tuple(faces)

    def transformed(self, text: str) -> str:
        match self.transform:
            case "uppercase":
                return text.upper()
            case "lowercase":
                return text.lower()
            case "capitalize":
                return re.sub(r"(?<!\S)\w", lambda first: first[0].upper(), text)
        return text


@dataclass(frozen=True, eq=False)
class Slot:
    """A slot as its template declares it, with the place and style that WeasyPrint gave it."""

    kind: Kind
    name: str
    rect: Rect
    style: Style
    label: str = ""  # the field's tooltip, and the heading if its text goes to an extra page
    field: bool = False
    turned: bool = False
    mark: str = "cross"  # a key of MARKS
