"""Draws the window that holds a seal: an arch, and a small round light above the seal."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from sheetpress.core.dice import Dice
from sheetpress.core.shapes import Drawing, Figure, Shape, circle, line, moved, polar, rectangle
from sheetpress.games.dead_labor.art.motifs import FINE, MEDIUM, foil, trace
from sheetpress.games.dead_labor.art.pen import (
    around,
    cutout,
    drop,
    negative,
    outlined,
    paired,
    solid,
    whole,
)
from sheetpress.games.dead_labor.art.seals import TONES, placed_blank, placed_seal

_AXIS = 100
_SEAL = (_AXIS, 151, 0.88)
_SPRING, _SILL, _OFFSET = 140, 247.5, 48


class Arch(NamedTuple):
    outer: str
    inner: str
    glass: list[Shape]
    """What lies within the inner line, or strays no further than the outer."""
    masonry: list[Shape]


def window(key: str | None, archetype: str | None) -> Drawing:
    """Draw the key's seal in its window, 200 by 250. With no key, leave an empty ring to draw in."""
    if key is None:
        arch, light, dark, inside = _lancet, _trefoil, False, placed_blank(archetype, *_SEAL)
    else:
        dice = Dice(key)
        tone = dice.choice(TONES)
        inside = placed_seal(dice, tone, archetype, *_SEAL)
        arch, light, dark = dice.choice(_ARCHES), dice.choice(_LIGHTS), "window" in tone
    return Drawing(200, 250, (_stonework(arch, dark).at(_AXIS), _oculus(light).at(_AXIS, 41), *inside))


@cache
def _stonework(draw: Callable[[], Arch], dark: bool) -> Figure:
    outer, inner, glass, masonry = draw()
    glazing = [solid(inner), *negative(glass)] if dark else glass
    return Figure([*glazing, cutout(outer + inner), *masonry, Shape(outer, 2.7), Shape(inner, FINE)])


@cache
def _oculus(light: Callable[[], list[Shape]]) -> Figure:
    return Figure([outlined(circle(0, 0, 21.5), MEDIUM), *light()])


def _trefoil() -> list[Shape]:
    return [Shape(foil((0, 0), 18.7, 3), FINE), solid(drop(0, 1, 5.5))]


def _coin() -> list[Shape]:
    return [Shape(foil((0, 0), 18.7, 8), FINE), solid(circle(0, 0, 9)), cutout(drop(0, 2, 3.8))]


def _chip() -> list[Shape]:
    pins = around("M-5.5 -9L-5.5 -12L-8 -14.5M0 -9L0 -17M5.5 -9L5.5 -12L8 -14.5", 4)
    pads = around(paired(circle(8, -14.5, 1.5)) + circle(0, -17, 1.5), 4)
    return [
        Shape(pins, FINE),
        solid(pads),
        outlined(rectangle(-9, -9, 18, 18, 1.5), MEDIUM),
        solid(drop(0, 2.2, 4)),
    ]


_LIGHTS = (_trefoil, _coin, _chip)


# Arches, drawn about x = 0, with room for a seal of radius 88 at y = 151 and a light of 22 at y = 41.


def _both(*shapes: Shape) -> list[Shape]:
    return [*shapes, *moved(shapes, mirror=True)]


def _pointed(inset: float) -> str:
    half, sill = 97.5 - inset, _SILL - inset
    radius = half + _OFFSET
    apex = _SPRING - math.sqrt(radius**2 - _OFFSET**2)
    arc = f"A{radius} {radius} 0 0 1"
    return f"M{-half} {sill}L{-half} {_SPRING}{arc} 0 {apex:.2f}{arc} {half} {_SPRING}L{half} {sill}Z"


def _lancet() -> Arch:
    """Draw a pointed arch, with trefoils and circuit traces."""
    glass = _both(
        Shape("M24 29C44 41 64 62 75 96C62 78 44 65 19 60C27 52 29 40 24 29Z", FINE),
        outlined(circle(39, 54, 8.6), FINE),
        Shape(foil((39, 54), 6.6, 3), FINE),
        *trace((46, 59.5), (58, 71.5), pad=1.5),
        outlined(circle(76, 226.5, 13), MEDIUM),
        Shape(foil((76, 226.5), 10.5, 3), FINE),
        solid(circle(76, 226.5, 2)),
        *trace((64.5, 232.5), (59, 238), (42, 238)),
        *trace((82, 215), (87.5, 209.5), (87.5, 193)),
    )
    masonry = _both(
        *trace((90, 93), (90, 62), (95, 57), (95, 16)),
        *trace((85, 80.5), (85, 59), (88, 56), (88, 32)),
        *trace((80, 70.5), (80, 46)),
    )
    return Arch(_pointed(0), _pointed(5), glass, masonry)


def _ogee() -> Arch:
    """Draw an onion arch between two spires."""
    outer = whole("M0 2C6 13 20 16 40 26C78 45 97.5 80 97.5 130L97.5 247.5L0 247.5")
    inner = whole("M0 10.5C8 18 20 21.5 38 30.6C74 48.5 92.5 82 92.5 130L92.5 242.5L0 242.5")
    glass = _both(solid(drop(39, 56, 6) + drop(57, 69, 3.8) + drop(78, 229, 8) + drop(60, 235, 3.8)))
    masonry = _both(
        Shape("M97.5 130L97.5 48M83.5 48L83.5 69", MEDIUM),
        solid("M82 49L90.5 4L99 49ZM88 68L88 58L90.5 54L93 58L93 68Z"),
    )
    return Arch(outer, inner, glass, masonry)


def _terminal() -> Arch:
    """Draw a cabinet with cut corners, wired like a circuit board."""
    outer = whole("M0 8L34 8L46 20L68 20L97.5 49.5L97.5 229.5L79.5 247.5L0 247.5")
    inner = whole("M0 13L32 13L44 25L66 25L92.5 51.5L92.5 227.5L77.5 242.5L0 242.5")
    glass = _both(
        *trace((20, 34), (62, 34), (85, 57), (85, 102), pad=2.6),
        *trace((21, 41), (59, 41), (77, 59), (77, 86), pad=2.6),
        *trace((20, 48), (56, 48), (69, 61), (69, 74), pad=2.6),
        solid("".join(rectangle(x, 54, 4.5, 7) for x in (34, 41.5, 49))),
        *trace((85, 197), (85, 224), (73, 236), (50, 236), pad=2.6),
        solid(circle(73, 222, 4.5)),
    )
    return Arch(outer, inner, glass, [])


def _glory() -> Arch:
    """Draw a gable filled with rays from the seal."""
    outer = whole("M0 2.5L97.5 62L97.5 247.5L0 247.5")
    inner = whole("M0 8.4L92.5 64.8L92.5 242.5L0 242.5")

    def reach(angle: float) -> float:
        across, down = polar(1, angle)
        return 1 / max(across / 93, down / 92, (0.61 * across - down) / 143)

    rays = (
        line(polar(60, angle, (0, 151)), polar(reach(angle), angle, (0, 151))) for angle in range(3, 180, 6)
    )
    return Arch(outer, inner, [Shape(paired("".join(rays)), FINE)], [])


def _trefoiled() -> Arch:
    """Draw three lobes, between black wings."""
    outer = whole("M0 2.5C22 9 38 24 38 47C76 46 97.5 76 97.5 116L97.5 247.5L0 247.5")
    inner = whole("M0 7.8C21 14.5 34 29 32.8 52.4C72 48.5 92.5 77 92.5 116L92.5 242.5L0 242.5")
    glass = _both(Shape(foil((77, 227), 12, 4), MEDIUM), solid(circle(77, 227, 4) + circle(55, 235, 2.6)))
    masonry = _both(solid("M44 41L44 33Q78 32 97.5 8L97.5 78Q82 44 44 41Z"), cutout(foil((84, 40), 7.5, 3)))
    return Arch(outer, inner, glass, masonry)


_ARCHES = (_lancet, _ogee, _terminal, _glory, _trefoiled)
