"""The seal's rims, which lie between radii 87 and 97.5."""

from sheetpress.core.shapes import Shape, circle
from sheetpress.games.dead_labor.art.motifs import FINE, Plate, cog, guilloche, scallops
from sheetpress.games.dead_labor.art.pen import around, solid, whole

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


RIMS = (_braided, _cogged, _scalloped, _thorned, _beaded, _fanged)
