"""The window that holds a seal, and the small light above the seal."""

from collections.abc import Callable
from functools import cache

from sheetpress.core.dice import Dice
from sheetpress.core.shapes import Drawing, Figure, Shape, circle, rectangle
from sheetpress.games.dead_labor.art.arches import ARCHES, Arch, lancet
from sheetpress.games.dead_labor.art.motifs import FINE, MEDIUM, foil
from sheetpress.games.dead_labor.art.pen import around, cutout, drop, negative, outlined, paired, solid
from sheetpress.games.dead_labor.art.seals import TONES, placed_blank, placed_seal

_AXIS = 100
_SEAL = (_AXIS, 151, 0.88)


def window(key: str | None, archetype: str | None) -> Drawing:
    """The key's seal in its window, 200 by 250; with no key, an empty ring to draw in."""
    if key is None:
        arch, light, dark, inside = lancet, _trefoil, False, placed_blank(archetype, *_SEAL)
    else:
        dice = Dice(key)
        tone = dice.choice(TONES)
        inside = placed_seal(dice, tone, archetype, *_SEAL)
        arch, light, dark = dice.choice(ARCHES), dice.choice(_LIGHTS), "window" in tone
    return Drawing(200, 250, (_frame(arch, dark).at(_AXIS), _oculus(light).at(_AXIS, 41), *inside))


@cache
def _frame(draw: Callable[[], Arch], dark: bool) -> Figure:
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
