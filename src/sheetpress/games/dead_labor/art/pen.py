"""The inks of Dead Labor's pictures, and ways to make a symmetrical path from a part of it."""

import re
from collections.abc import Callable, Iterable

from sheetpress.core.shapes import Ink, Shape, moved_path, polar, polygon

PAIR = r"(-?[\d.]+) (-?[\d.]+)"
_OPPOSITE: dict[Ink | None, Ink | None] = {"black": "white", "white": "black", None: None}


def solid(path: str) -> Shape:
    return Shape(path, fill="black", stroke=None)


def cutout(path: str) -> Shape:
    return Shape(path, fill="white", stroke=None)


def outlined(path: str, width: float) -> Shape:
    """Outline the path in black, hiding what lies behind it."""
    return Shape(path, width, fill="white")


def engraved(path: str, width: float) -> Shape:
    """Stroke the path in white, for a line on black."""
    return Shape(path, width, stroke="white")


def haloed(path: str, gap: float) -> list[Shape]:
    """Fill the path in black, with a white gap between it and what lies behind it."""
    return [engraved(path, 2 * gap), solid(path)]


def negative(shapes: Iterable[Shape]) -> list[Shape]:
    """Swap black and white, with lines a little wider so that ink does not close them up."""
    return [Shape(one.path, one.width + 0.3, _OPPOSITE[one.fill], _OPPOSITE[one.stroke]) for one in shapes]


def paired(path: str) -> str:
    """Return the path and its mirror image."""
    return path + moved_path(path, mirror=True)


def whole(half: str) -> str:
    """Complete a closed symmetrical outline from one side of it, given as one run of L, Q and C."""
    points = [" ".join(pair) for pair in re.findall(PAIR, moved_path(half, mirror=True))]
    back = f"L{points.pop()}"
    for command in reversed(re.findall("[LQC]", half)):
        back += command + " ".join(points.pop() for _ in range(" LQC".index(command)))
    return f"{half}{back}Z"


def around(path: str, count: int, phase: float = 0) -> str:
    """Space copies evenly about the origin, the first turned by `phase` of a step."""
    return "".join(moved_path(path, turn=(index + phase) * 360 / count) for index in range(count))


def loop(radius: Callable[[float], float], steps: int) -> str:
    """Trace the closed curve that has the given radius at each clock angle."""
    angles = [360 * step / steps for step in range(steps)]
    return polygon(*(polar(radius(angle), angle) for angle in angles))


def drop(x: float, y: float, radius: float) -> str:
    """Outline a drop of blood whose round end is centred on (x, y)."""
    unit = whole("M0 -21C3 -13 10 -7 10 0C10 5.5 5.5 10 0 10")
    return moved_path(unit, x, y, scale=radius / 10)
