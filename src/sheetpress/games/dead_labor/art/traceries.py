"""The seal's tracery between radii 55 and 87, and the nodes between its bays.

Every bay is mirror-symmetrical and there are at least seven, so that chance makes no pinwheel, cross,
pentagram or hexagram.
"""

import math

from sheetpress.core.shapes import Shape, circle, polar, rectangle
from sheetpress.games.dead_labor.art.motifs import FINE, MEDIUM, foil, guilloche
from sheetpress.games.dead_labor.art.pen import (
    around,
    cutout,
    drop,
    engraved,
    haloed,
    loop,
    moved,
    outlined,
    paired,
    solid,
    whole,
)

BAYS = (8, 9, 10, 12, 14)


def _bent(path: str, bays: int, phase: float = 0) -> str:
    """A bay drawn flat, x from -10 to 10 and y the radius, bent and repeated round the seal."""
    return around(moved(path, lambda x, radius: polar(radius, x * 18 / bays)), bays, phase)


def _lancets(bays: int) -> list[Shape]:
    cusped = whole("M0 83C2 81 4 78 3 74.5C6.5 74.5 7.5 70 7 66L7 54")
    return [
        Shape(_bent(paired("M10 55L10 68C10 77 5 84 0 87"), bays), 2),
        Shape(_bent(cusped, bays), FINE),
        Shape(around("M0 -55L0 -66", bays), 1.2),
        solid(around(circle(0, -68, 2.6), bays)),
    ]


def _roundels(bays: int) -> list[Shape]:
    radius = min(15.5, 200 / bays)
    return [
        Shape(around("M0 -55L0 -80", bays, 0.5) + circle(0, 0, 71), FINE),
        outlined(around(circle(0, -71, radius), bays), MEDIUM),
        solid(around(foil((0, -71), radius - 5, 3), bays)),
        cutout(around(circle(0, -71, 2.4), bays)),
    ]


def _petals(bays: int) -> list[Shape]:
    return [
        Shape(_bent(paired("M10 55C12 76 2 75 0 87"), bays), 2),
        Shape(_bent(paired("M7.5 55C9 72 2 72 0 79"), bays), FINE),
        Shape(around("M0 -64L0 -80", bays, 0.5), FINE),
        solid(around(drop(0, -62.5, 4.2), bays)),
    ]


def _arcade(bays: int) -> list[Shape]:
    def arches(height: float, shift: float) -> str:
        return loop(
            lambda angle: 50 + height * abs(math.cos(math.radians(bays * angle / 2 + shift))), 24 * bays
        )

    return [
        Shape(arches(36, 90) + arches(30, 90), FINE),
        outlined(arches(36, 0), 2),
        Shape(arches(30, 0) + arches(24, 0), FINE),
        solid(arches(17, 0)),
    ]


def _banknote(bays: int) -> list[Shape]:
    return [Shape(guilloche(56, 86, bays, 5), 0.7)]


def _circuit(bays: int) -> list[Shape]:
    wires = "M0 55L0 72" + paired("M2.4 55L2.4 64L5 69L5 80M5 55L5 60L10 68L10 80")
    pads = paired(circle(*polar(81, 90 / bays), 2))
    return [
        Shape(_bent(wires, bays), 1.2),
        solid(around(pads, bays)),
        outlined(around(circle(0, -75, 3), bays), MEDIUM),
    ]


def _rays(bays: int) -> list[Shape]:
    ray = _bent(whole("M0 87Q2 66 9 55L0 50"), bays)
    return [
        Shape(around("M0 -55L0 -83", 6 * bays), 0.7),
        *haloed(ray, 2.4),
        engraved(around("M0 -55L0 -64", bays), 1.2),
        cutout(around(circle(0, -65, 2), bays)),
    ]


def _twin_lights(bays: int) -> list[Shape]:
    return [
        Shape(_bent(paired("M10 55L10 72C9 81 4 85 0 87"), bays), MEDIUM),
        solid(_bent(paired("M1.6 58L1.6 67Q1.8 71 4.4 74Q7.2 71 7.4 67L7.4 58Z"), bays)),
        Shape(around(circle(0, -78.5, 3.6), bays), 1.1),
    ]


def _coffins(bays: int) -> list[Shape]:
    coffin = around(whole("M0 -84L4.5 -84L8.5 -76L4 -58L0 -58"), bays)
    return [
        Shape(circle(0, 0, 66) + circle(0, 0, 70) + around("M0 -70L0 -80", bays, 0.5), FINE),
        outlined(coffin, 2),
        solid(around(whole("M0 -80.5L2.3 -80.5L4.8 -75.6L1.5 -61.5L0 -61.5"), bays)),
    ]


TRACERIES = (_lancets, _roundels, _petals, _arcade, _banknote, _circuit, _rays, _twin_lights, _coffins)


def _vias(bays: int) -> list[Shape]:
    return [outlined(around(circle(0, -81, 3.6), bays, 0.5), 2)]


def _studs(bays: int) -> list[Shape]:
    return haloed(around(circle(0, -81, 3.6), bays, 0.5), 1.2)


def _lozenges(bays: int) -> list[Shape]:
    return haloed(around(whole("M0 -86.5L3.8 -81L0 -75"), bays, 0.5), 1.2)


def _chips(bays: int) -> list[Shape]:
    return [
        outlined(around(rectangle(-3.6, -84.2, 7.2, 7.2), bays, 0.5), 1.1),
        solid(around(rectangle(-1.7, -82.3, 3.4, 3.4), bays, 0.5)),
    ]


NODES = (_vias, _studs, _lozenges, _chips)
