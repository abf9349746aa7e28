"""The seal's rims, which lie between radii 87 and 99."""

import math

from sheetpress.core.shapes import Shape, circle, polar, polygon
from sheetpress.games.dead_labor.art.motifs import FINE, HEAVY, guilloche
from sheetpress.games.dead_labor.art.pen import around, loop, solid, whole


def _edge() -> Shape:
    return Shape(circle(0, 0, 97.5), HEAVY)


def _braided() -> list[Shape]:
    return [_edge(), Shape(guilloche(88, 96, 20, 2), FINE)]


def _milled() -> list[Shape]:
    return [_edge(), Shape(around("M0 -97L0 -92", 60), FINE), solid(around("M-2.5 -97L0 -88L2.5 -97Z", 12))]


def _cogged() -> list[Shape]:
    tooth = ((91.5, -4.6), (97.8, -3), (97.8, 3), (91.5, 4.6))
    corners = (polar(radius, 15 * index + angle) for index in range(24) for radius, angle in tooth)
    return [Shape(polygon(*corners), HEAVY), solid(around(circle(0, -92.5, 1.6), 24))]


def _scalloped() -> list[Shape]:
    edge = loop(lambda angle: 91.5 + 6.4 * abs(math.cos(math.radians(10 * angle))), 360)
    return [Shape(edge, HEAVY), Shape(around(circle(0, -92, 2), 20), FINE)]


def _thorned() -> list[Shape]:
    edge = loop(lambda angle: 98 - 7.5 * abs(math.sin(math.radians(9 * angle))), 324)
    return [Shape(edge, HEAVY), solid(around("M-2.6 -87L0 -97L2.6 -87Z", 18))]


def _beaded() -> list[Shape]:
    return [_edge(), solid(around(circle(0, -91.8, 1.6), 60))]


def _fanged() -> list[Shape]:
    return [_edge(), solid(around(whole("M0 -97L2.8 -97Q0.8 -94 0 -88.5"), 40))]


def _wired() -> list[Shape]:
    bridge = "M-10 -91.5L-7 -92Q0 -93 7 -92L10 -91.5"
    pads = circle(-12, -91.3, 2) + circle(12, -91.3, 2)
    return [_edge(), Shape(around(bridge + pads, 16), FINE)]


RIMS = (_braided, _milled, _cogged, _scalloped, _thorned, _beaded, _fanged, _wired)
