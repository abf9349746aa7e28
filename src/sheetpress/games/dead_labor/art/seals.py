"""A character's own seal: a rim, tracery, nodes and a ring of bits round the emblem."""

from collections.abc import Callable
from functools import cache

from sheetpress.core.dice import Dice
from sheetpress.core.shapes import Drawing, Figure, Placed, Shape, circle, line, polar
from sheetpress.games.dead_labor.art.emblems import emblem_figure
from sheetpress.games.dead_labor.art.motifs import FINE, HEAVY, MEDIUM
from sheetpress.games.dead_labor.art.pen import around, outlined, solid
from sheetpress.games.dead_labor.art.rims import RIMS
from sheetpress.games.dead_labor.art.traceries import BAYS, NODES, TRACERIES

_BITS = 5
_QUARTERS = (0, 90, 180, 270)


def seal(key: str, archetype: str) -> Drawing:
    """The seal that belongs to the key, 200 by 200."""
    return Drawing(200, 200, placed_seal(Dice(key), archetype, 100, 100, 1))


def placed_seal(dice: Dice, archetype: str | None, x: float, y: float, scale: float) -> tuple[Placed, ...]:
    """A rolled seal of radius 100 × scale, centred on (x, y)."""
    bays = dice.choice(BAYS)
    turn = dice.choice((0, 180 / bays))
    layers = [
        (_band(dice.choice(TRACERIES), bays), turn),
        (_band(dice.choice(NODES), bays), turn),
        (_rim(dice.choice(RIMS)), 0),
        *((_bits(dice.d(2**_BITS) - 1), quarter) for quarter in _QUARTERS),
    ]
    rings = (figure.at(x, y, scale=scale, turn=degrees) for figure, degrees in layers)
    return (*rings, *_centre(archetype, x, y, scale))


def placed_blank(archetype: str | None, x: float, y: float, scale: float) -> tuple[Placed, ...]:
    """An empty ring to draw a seal in, as large as `placed_seal`."""
    return (_empty_ring().at(x, y, scale=scale), *_centre(archetype, x, y, scale))


def _centre(archetype: str | None, x: float, y: float, scale: float) -> tuple[Placed, ...]:
    return () if archetype is None else (emblem_figure(archetype).at(x, y, scale=0.95 * scale),)


@cache
def _band(draw: Callable[[int], list[Shape]], bays: int) -> Figure:
    return Figure(draw(bays))


@cache
def _rim(draw: Callable[[], list[Shape]]) -> Figure:
    return Figure([*draw(), Shape(circle(0, 0, 87), FINE), outlined(circle(0, 0, 55), MEDIUM)])


@cache
def _bits(value: int) -> Figure:
    """A quarter of the ring of bits: a dash for 1, a dot for 0."""
    step = 90 / _BITS
    marks = []
    for bit in range(_BITS):
        middle = (bit + 0.5) * step
        if value >> bit & 1:
            marks.append(Shape(line(*(polar(51, middle + angle) for angle in (-5, -2.5, 0, 2.5, 5))), 1.8))
        else:
            marks.append(solid(circle(*polar(51, middle), 1.2)))
    return Figure(marks)


@cache
def _empty_ring() -> Figure:
    guides = around(circle(0, -55, 0.6), 48)
    return Figure([Shape(circle(0, 0, 97.5), HEAVY), Shape(circle(0, 0, 93), FINE), solid(guides)])
