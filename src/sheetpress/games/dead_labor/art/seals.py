"""A character's own seal: a rose of tracery or a bold badge, and a ring of bits round the emblem."""

from collections.abc import Callable
from functools import cache
from typing import Literal

from sheetpress.core.dice import Dice
from sheetpress.core.shapes import Drawing, Figure, Placed, Shape, circle, line, polar
from sheetpress.games.dead_labor.art.badges import BADGES
from sheetpress.games.dead_labor.art.emblems import emblem_figure, medallion
from sheetpress.games.dead_labor.art.motifs import FINE, HEAVY, MEDIUM, Plate
from sheetpress.games.dead_labor.art.pen import around, engraved, negative, outlined, solid
from sheetpress.games.dead_labor.art.rims import RIMS
from sheetpress.games.dead_labor.art.traceries import BAYS, NODES, TRACERIES

Tone = tuple[Literal["window", "rim", "band", "centre"], ...]
"""The parts that are reversed to black: never two that touch, and never so many as to waste ink."""

TONES: tuple[Tone, ...] = (("window",), ("rim",), ("band",), ("band",), ("centre",), ("rim", "centre"))

_BITS = 4
_QUARTERS = (0, 90, 180, 270)
_HUB = outlined(circle(0, 0, 55), MEDIUM)


def seal(key: str, archetype: str) -> Drawing:
    """The seal that belongs to the key, 200 by 200."""
    dice = Dice(key)
    return Drawing(200, 200, placed_seal(dice, dice.choice(TONES), archetype, 100, 100, 1))


def placed_seal(
    dice: Dice, tone: Tone, archetype: str | None, x: float, y: float, scale: float
) -> tuple[Placed, ...]:
    """A rolled seal of radius 100 × scale, centred on (x, y)."""
    layers = [
        *dice.choice((_rose, _badge))(dice, tone),
        *((_bits(dice.d(2**_BITS) - 1), quarter) for quarter in _QUARTERS),
    ]
    rings = (figure.at(x, y, scale=scale, turn=degrees) for figure, degrees in layers)
    return (*rings, *_centre(archetype, x, y, scale, dark="centre" in tone))


def placed_blank(archetype: str | None, x: float, y: float, scale: float) -> tuple[Placed, ...]:
    """An empty ring to draw a seal in, as large as `placed_seal`."""
    return (_empty_ring().at(x, y, scale=scale), *_centre(archetype, x, y, scale, dark=False))


def _centre(archetype: str | None, x: float, y: float, scale: float, *, dark: bool) -> tuple[Placed, ...]:
    if archetype is None:
        return ()
    figure, size = (medallion(archetype), 0.84) if dark else (emblem_figure(archetype), 0.95)
    return (figure.at(x, y, scale=size * scale),)


def _rose(dice: Dice, tone: Tone) -> list[tuple[Figure, float]]:
    bays = dice.choice(BAYS)
    turn = dice.choice((0, 180 / bays))
    return [
        (_plate(dice.choice(RIMS), "rim" in tone), 0),
        (_band(dice.choice(TRACERIES), bays, "band" in tone), turn),
        (_nodes(dice.choice(NODES), bays), turn),
    ]


def _badge(dice: Dice, tone: Tone) -> list[tuple[Figure, float]]:
    return [(_plate(dice.choice(BADGES), "band" in tone), 0)]


def _toned(edge: str, width: float, marks: list[Shape], dark: bool) -> list[Shape]:
    return [Shape(edge, width, "black" if dark else "white"), *(negative(marks) if dark else marks), _HUB]


@cache
def _plate(draw: Callable[[], Plate], dark: bool) -> Figure:
    """The seal's whole outline, with a white gap between it and the window."""
    edge, marks = draw()
    return Figure([engraved(edge, 4.9), *_toned(edge, HEAVY, marks, dark)])


@cache
def _band(draw: Callable[[int], list[Shape]], bays: int, dark: bool) -> Figure:
    return Figure(_toned(circle(0, 0, 87), FINE, draw(bays), dark))


@cache
def _nodes(draw: Callable[[int], list[Shape]], bays: int) -> Figure:
    return Figure(draw(bays))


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
