"""The lancet window that holds a seal, drawn about the line x = 0."""

import math
from collections.abc import Callable
from functools import cache

from sheetpress.core.dice import Dice
from sheetpress.core.shapes import Drawing, Figure, Shape, circle, rectangle
from sheetpress.games.dead_labor.art.motifs import FINE, MEDIUM, foil, trace
from sheetpress.games.dead_labor.art.pen import around, cutout, drop, moved, outlined, paired, solid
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
            *trace((90, 93), (90, 62), (95, 57), (95, 16)),
            *trace((85, 80.5), (85, 59), (88, 56), (88, 32)),
            *trace((80, 70.5), (80, 46)),
            Shape("M24 29C44 41 64 62 75 96C62 78 44 65 19 60C27 52 29 40 24 29Z", FINE),
            outlined(circle(39, 54, 8.6), FINE),
            Shape(foil((39, 54), 6.6, 3), FINE),
            *trace((46, 59.5), (58, 71.5), pad=1.5),
            outlined(circle(76, 226.5, 13), MEDIUM),
            Shape(foil((76, 226.5), 10.5, 3), FINE),
            solid(circle(76, 226.5, 2)),
            *trace((64.5, 232.5), (59, 238), (42, 238)),
            *trace((82, 215), (87.5, 209.5), (87.5, 193)),
        ]
    )


@cache
def _head(light: Callable[[], list[Shape]]) -> Figure:
    return Figure(
        [Shape(_arch(0), 2.7), Shape(_arch(5), FINE), Shape(circle(*_OCULUS, 22.5), MEDIUM), *light()]
    )


def _trefoil() -> list[Shape]:
    return [Shape(foil(_OCULUS, 19.5, 3), FINE), solid(drop(0, 41, 5.5))]


def _coin() -> list[Shape]:
    return [Shape(foil(_OCULUS, 19.5, 8), FINE), solid(circle(*_OCULUS, 9)), cutout(drop(0, 42, 3.8))]


def _chip() -> list[Shape]:
    pins = around("M-5.5 -9L-5.5 -12L-8 -14.5M0 -9L0 -17M5.5 -9L5.5 -12L8 -14.5", 4)
    pads = around(paired(circle(8, -14.5, 1.5)) + circle(0, -17, 1.5), 4)
    return [
        Shape(_in_oculus(pins), FINE),
        solid(_in_oculus(pads)),
        outlined(rectangle(-9, 31, 18, 18, 1.5), MEDIUM),
        solid(drop(0, 42.2, 4)),
    ]


def _in_oculus(path: str) -> str:
    return moved(path, lambda x, y: (x, y + _OCULUS[1]))


_LIGHTS = (_trefoil, _coin, _chip)
