"""Draws a character's own seal: a rose of tracery or a bold badge, and a ring of bits round the emblem."""

import math
from collections.abc import Callable
from functools import cache
from typing import Literal

from sheetpress.core.dice import Dice
from sheetpress.core.shapes import Drawing, Figure, Placed, Shape, circle, line, polar, polygon, rectangle
from sheetpress.games.dead_labor.art.emblems import emblem_figure, medallion
from sheetpress.games.dead_labor.art.motifs import FINE, HEAVY, MEDIUM, Plate, cog, foil, guilloche, scallops
from sheetpress.games.dead_labor.art.pen import (
    around,
    cutout,
    drop,
    engraved,
    loop,
    negative,
    outlined,
    paired,
    solid,
    whole,
)
from sheetpress.games.dead_labor.art.traceries import BAYS, NODES, TRACERIES

Tone = tuple[Literal["window", "rim", "band", "centre"], ...]
"""The parts that are reversed to black: never two that touch, and never so many as to waste ink."""

TONES: tuple[Tone, ...] = (("window",), ("rim",), ("band",), ("band",), ("centre",), ("rim", "centre"))

_BITS = 4
_QUARTERS = (0, 90, 180, 270)
_HUB = outlined(circle(0, 0, 55), MEDIUM)


def seal(key: str, archetype: str) -> Drawing:
    """Draw the seal that belongs to the key, 200 by 200."""
    dice = Dice(key)
    return Drawing(200, 200, placed_seal(dice, dice.choice(TONES), archetype, 100, 100, 1))


def placed_seal(
    dice: Dice, tone: Tone, archetype: str | None, x: float, y: float, scale: float
) -> tuple[Placed, ...]:
    """Roll a seal of radius 100 × scale, centred on (x, y)."""
    layers = [
        *dice.choice((_rose, _badge))(dice, tone),
        *((_bits(dice.d(2**_BITS) - 1), quarter) for quarter in _QUARTERS),
    ]
    rings = (figure.at(x, y, scale=scale, turn=degrees) for figure, degrees in layers)
    return (*rings, *_centre(archetype, x, y, scale, dark="centre" in tone))


def placed_blank(archetype: str | None, x: float, y: float, scale: float) -> tuple[Placed, ...]:
    """Place an empty ring to draw a seal in, as large as `placed_seal`."""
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
        (_plate(dice.choice(_RIMS), "rim" in tone), 0),
        (_band(dice.choice(TRACERIES), bays, "band" in tone), turn),
        (_nodes(dice.choice(NODES), bays), turn),
    ]


def _badge(dice: Dice, tone: Tone) -> list[tuple[Figure, float]]:
    return [(_plate(dice.choice(_BADGES), "band" in tone), 0)]


def _toned(edge: str, width: float, marks: list[Shape], dark: bool) -> list[Shape]:
    return [Shape(edge, width, "black" if dark else "white"), *(negative(marks) if dark else marks), _HUB]


@cache
def _plate(draw: Callable[[], Plate], dark: bool) -> Figure:
    """Draw the seal's whole outline, with a white gap between it and the window."""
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
    """Draw a quarter of the ring of bits: a dash for 1, a dot for 0."""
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


# A rose's rims, which lie between radii 87 and 97.5.

_ROUND = circle(0, 0, 97.5)


def _braided() -> Plate:
    return _ROUND, [Shape(guilloche(88, 96, 20, 2), FINE)]


def _cogged() -> Plate:
    return cog(91, 97.5, 24), [solid(around(circle(0, -92.5, 1.6), 24))]


def _scalloped() -> Plate:
    edge = scallops(91, 20, 21)
    return edge, [Shape(around(circle(0, -92, 2), 20, 0.5), FINE)]


def _thorned() -> Plate:
    edge = scallops(97.5, 18, -27)
    return edge, [solid(around("M-2.6 -87L0 -97L2.6 -87Z", 18))]


def _beaded() -> Plate:
    return _ROUND, [solid(around(circle(0, -91.8, 1.6), 60))]


def _fanged() -> Plate:
    return _ROUND, [solid(around(whole("M0 -97L2.8 -97Q0.8 -94 0 -88.5"), 40))]


_RIMS = (_braided, _cogged, _scalloped, _thorned, _beaded, _fanged)


# Badges: an outline of radius about 97, and broad marks outside radius 57.


def _sunburst() -> Plate:
    edge = polygon(*(polar(68 if step % 2 else 97, 11.25 * step) for step in range(32)))
    return edge, [solid(around(whole("M0 -86L5.5 -66L0 -60"), 16))]


def _shield() -> Plate:
    edge = whole("M0 -97Q30 -72 68 -70Q72 -58 84 -52C92 20 62 72 0 97")
    border = whole("M0 -86Q28 -65 62 -62.5Q67 -52 76.5 -47C82 18 56 64 0 88")
    return edge, [
        Shape(border, 4),
        solid(drop(0, 73, 6) + paired(circle(56, -44, 4.6)) + circle(0, -68, 4.6)),
    ]


def _gear() -> Plate:
    return cog(79, 97, 10), [Shape(circle(0, 0, 67), 9), solid(around(circle(0, -85, 4.4), 10))]


def _octofoil() -> Plate:
    return foil((0, 0), 93.5, 8), [Shape(foil((0, 0), 87.5, 8), MEDIUM), solid(around(drop(0, -68, 8), 8))]


def _barcode() -> Plate:
    bars = rectangle(-2, -82, 4, 21) + paired(
        "".join(rectangle(x, -82, width, 21) for x, width in ((4.5, 1.5), (8, 5.5), (16.5, 1.5), (20, 3)))
    )
    return polygon(*(polar(97, 22.5 + 45 * step) for step in range(8))), [solid(around(bars, 8))]


def _wax() -> Plate:
    def edge(angle: float) -> float:
        return 89 + sum(swing * math.cos(math.radians(waves * angle)) for swing, waves in ((4.5, 7), (3, 11)))

    return loop(edge, 120), [Shape(circle(0, 0, 74), 5), solid(around(circle(0, -63.5, 2.4), 28))]


def _bat_wings() -> Plate:
    edge = scallops(97, 9, -38)
    return edge, [solid(around(whole("M0 -90Q2 -66 11 -58L0 -59"), 9))]


def _coinage() -> Plate:
    edge = polygon(*(polar(97, 30 * step) for step in range(12)))
    return edge, [Shape(circle(0, 0, 74), 24), cutout(around(whole("M0 -83L7 -74L0 -65"), 12))]


_BADGES = (_sunburst, _shield, _gear, _octofoil, _barcode, _wax, _bat_wings, _coinage)
