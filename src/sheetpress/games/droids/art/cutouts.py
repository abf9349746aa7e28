"""A Part or a weapon drawn by itself, for its card."""

from functools import cache

from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path import parse_path

from sheetpress.core.shapes import Drawing, Figure, moved
from sheetpress.games.droids.art.portraits import component_for
from sheetpress.games.droids.art.weapons import WEAPONS, armament, shield

SMALLEST = 84  # the least height of a canvas, so that a small Part's lines are no heavier than the rest
PADDING = 2


@cache
def part(type: str, drawing: str) -> Drawing:
    return _cropped(Figure(component_for(type, drawing).draw()))


@cache
def weapon(kind: str, damages: str) -> Drawing:
    """Draw a weapon aslant, so that a long one fills its box."""
    behind = moved(shield(), -12, -12) if WEAPONS[kind].with_shield else ()
    return _cropped(Figure(behind, moved(armament(kind, damages), turn=22)))


def _cropped(figure: Figure) -> Drawing:
    bounds = BoundsPen(None)
    for shape in figure.shapes:
        parse_path(shape.path, bounds)
    left, top, right, bottom = bounds.bounds
    width, height = right - left + 2 * PADDING, max(bottom - top + 2 * PADDING, SMALLEST)
    return Drawing(width, height, (figure.at(PADDING - left, (height - top - bottom) / 2),))
