"""The lancet window that holds a seal, drawn about the line x = 0."""

import math
from collections.abc import Callable
from functools import cache

from sheetpress.core.dice import Dice
from sheetpress.core.shapes import Drawing, Figure, Shape, circle
from sheetpress.games.dead_labor.art.motifs import FINE, MEDIUM, foil, trace
from sheetpress.games.dead_labor.art.pen import around, cutout, drop, moved, outlined, solid
from sheetpress.games.dead_labor.art.seals import placed_blank, placed_seal

_AXIS = 100
_SPRING, _SILL, _OFFSET = 140, 247.5, 48
_SEAL = (_AXIS, 151, 0.88)
_OCULUS = (0, 40)


def window(key: str | None, archetype: str | None) -> Drawing:
    """The key's seal in its window, 200 by 250; with no key, an empty ring to draw in."""
    if key is None:
        light, inside = _trefoil, placed_blank(archetype, *_SEAL)
    else:
        dice = Dice(key)
        inside = placed_seal(dice, archetype, *_SEAL)
        light = dice.choice(_LIGHTS)
    return Drawing(
        200, 250, (_side().at(_AXIS), _side().at(_AXIS, mirror=True), _head(light).at(_AXIS), *inside)
    )


def _arch(inset: float) -> str:
    half, sill = 97.5 - inset, _SILL - inset
    radius = half + _OFFSET
    apex = _SPRING - math.sqrt(radius**2 - _OFFSET**2)
    arc = f"A{radius} {radius} 0 0 1"
    return f"M{-half} {sill}L{-half} {_SPRING}{arc} 0 {apex:.2f}{arc} {half} {_SPRING}L{half} {sill}Z"


@cache
def _side() -> Figure:
    """What fills the corners on the right, inside the arch and above it."""
    return Figure(
        [
            *trace((97.5, 140), (97.5, 62), (94, 58.5), (94, 24)),
            *trace((91, 100), (91, 68), (86, 63), (86, 42)),
            *trace((78, 66), (78, 52)),
            Shape("M25.5 33C38 40 56 56 66 85C55 73 42 65 24 60C29 52 29 42 25.5 33Z", FINE),
            solid("M31 42C40 48 50 58 56 70C48 64 40 60 30 57.5Q32.5 50 31 42Z"),
            cutout(circle(37.5, 54, 2.4)),
            outlined(circle(76, 226, 13), MEDIUM),
            solid(foil((76, 226), 9.5, 3)),
            cutout(circle(76, 226, 2.2)),
            *trace((64, 232), (59, 237), (44, 237), pad=2),
            *trace((82, 214.5), (87, 209.5), (87, 195), pad=2),
        ]
    )


@cache
def _head(light: Callable[[], list[Shape]]) -> Figure:
    return Figure(
        [Shape(_arch(0), 3.4), Shape(_arch(5.5), FINE), Shape(circle(*_OCULUS, 22.5), MEDIUM), *light()]
    )


def _trefoil() -> list[Shape]:
    return [Shape(foil(_OCULUS, 19.5, 3), 1.1), solid(drop(0, 41, 5.5))]


def _coin() -> list[Shape]:
    return [Shape(foil(_OCULUS, 19.5, 8), 1.1), solid(circle(*_OCULUS, 9.5)), cutout(drop(0, 42, 3.8))]


def _moon() -> list[Shape]:
    beads = moved(around(circle(0, -18, 1.1), 20), lambda x, y: (x, y + _OCULUS[1]))
    return [solid(beads + circle(*_OCULUS, 14)), cutout(circle(0, 35.5, 11.5)), solid(drop(0, 37, 4))]


_LIGHTS = (_trefoil, _coin, _moon)
