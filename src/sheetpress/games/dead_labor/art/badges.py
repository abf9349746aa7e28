"""Bold seals with no tracery: an outline of radius about 97, and broad marks outside radius 57."""

import math

from sheetpress.core.shapes import Shape, circle, polar, polygon, rectangle
from sheetpress.games.dead_labor.art.motifs import MEDIUM, Plate, cog, foil, scallops
from sheetpress.games.dead_labor.art.pen import around, cutout, drop, loop, paired, solid, whole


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


BADGES = (_sunburst, _shield, _gear, _octofoil, _barcode, _wax, _bat_wings, _coinage)
