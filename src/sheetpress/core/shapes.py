"""Black-and-white vector pictures, described once for sheets, zines and the web page.

Coordinates run as in SVG: x to the right, y down. Later shapes paint over earlier ones.
"""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

Ink = Literal["black", "white"]
Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]


@dataclass(frozen=True, slots=True)
class Shape:
    """An outline in SVG path syntax, filled (even-odd) and then stroked with round joins and caps."""

    path: str
    width: float = 1.0
    fill: Ink | None = None
    stroke: Ink | None = "black"


Strokes = Shape | Iterable["Strokes"]  # from back to front, and nested as is convenient


class Figure:
    """Shapes that always appear together.

    A PDF stores each figure once however often it is placed, and knows it by identity: make figures
    in `functools.cache` functions that have few distinct arguments.
    """

    __slots__ = ("shapes",)

    def __init__(self, *strokes: Strokes) -> None:
        self.shapes = tuple(flat(strokes))

    def at(
        self, x: float = 0, y: float = 0, *, scale: float = 1, turn: float = 0, mirror: bool = False
    ) -> "Placed":
        """Mirror left to right, scale, turn clockwise by degrees, then move the origin to (x, y)."""
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        side = -1 if mirror else 1
        return Placed(self, (side * cos, side * sin, -sin, cos, x, y))


class Placed(NamedTuple):
    """A figure, and the matrix that puts it on a canvas."""

    figure: Figure
    matrix: Matrix


@dataclass(frozen=True, slots=True)
class Drawing:
    """Placed figures on a canvas. Everything, strokes included, stays inside the canvas."""

    width: float
    height: float
    figures: tuple[Placed, ...]

    @classmethod
    def of(cls, width: float, height: float, *strokes: Strokes) -> "Drawing":
        return cls(width, height, (Figure(strokes).at(),))


def flat(strokes: Strokes) -> Iterator[Shape]:
    if isinstance(strokes, Shape):
        yield strokes
    else:
        for stroke in strokes:
            yield from flat(stroke)


def moved_path(
    path: str, x: float = 0, y: float = 0, *, turn: float = 0, scale: float = 1, mirror: bool = False
) -> str:
    """Move a path as `Figure.at` moves a figure. Its commands must be absolute and unrepeated."""
    a, b, c, d, _, _ = Figure().at(scale=scale, turn=turn, mirror=mirror).matrix
    written, u, v = [], 0.0, 0.0
    for command, text in re.findall(r"([A-Z])([^A-Z]*)", path):
        values = [float(value) for value in text.split()]
        if command in "HV":
            command, values = "L", [*values, v] if command == "H" else [u, *values]
        written.append(command)
        if command == "A":
            across, down, _, large, sweep, *values = values
            written.append(
                f"{across * scale:.2f} {down * scale:.2f} {turn:g} {large:g} {int(sweep) ^ mirror} "
            )
        for u, v in zip(values[::2], values[1::2], strict=True):
            written.append(f"{a * u + c * v + x:.2f} {b * u + d * v + y:.2f} ")
    return "".join(written)


def moved(
    strokes: Strokes, x: float = 0, y: float = 0, *, turn: float = 0, scale: float = 1, mirror: bool = False
) -> list[Shape]:
    """Move strokes, but keep the weights of their lines."""
    return [
        replace(shape, path=moved_path(shape.path, x, y, turn=turn, scale=scale, mirror=mirror))
        for shape in flat(strokes)
    ]


def line(*points: Point) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polygon(*points: Point) -> str:
    return line(*points) + "Z"


def ellipse(x: float, y: float, across: float, down: float) -> str:
    half = f"A{across:.2f} {down:.2f} 0 0 1"
    left, right = f"{x - across:.2f} {y:.2f}", f"{x + across:.2f} {y:.2f}"
    return f"M{left}{half} {right}{half} {left}Z"


def circle(x: float, y: float, radius: float) -> str:
    return ellipse(x, y, radius, radius)


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    right, bottom = x + width, y + height
    if not radius:
        return polygon((x, y), (right, y), (right, bottom), (x, bottom))
    corner = f"A{radius:.2f} {radius:.2f} 0 0 1"
    return (
        f"M{x + radius:.2f} {y:.2f}H{right - radius:.2f}{corner} {right:.2f} {y + radius:.2f}"
        f"V{bottom - radius:.2f}{corner} {right - radius:.2f} {bottom:.2f}"
        f"H{x + radius:.2f}{corner} {x:.2f} {bottom - radius:.2f}"
        f"V{y + radius:.2f}{corner} {x + radius:.2f} {y:.2f}Z"
    )


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """Find the point at a clock angle: 0 is straight up, 90 to the right."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)
