"""The seal's tracery between radii 55 and 87, and the nodes between its bays.

Every bay is mirror-symmetrical and there are at least seven, so that chance makes no pinwheel, cross,
pentagram or hexagram.
"""

import re

from sheetpress.core.shapes import Shape, circle, polar, rectangle
from sheetpress.games.dead_labor.art.motifs import FINE, MEDIUM, foil, guilloche
from sheetpress.games.dead_labor.art.pen import (
    PAIR,
    around,
    cutout,
    drop,
    haloed,
    outlined,
    paired,
    solid,
    whole,
)

BAYS = (9, 12)


def _bent(path: str, bays: int, phase: float = 0) -> str:
    """Bend a bay and repeat it round the seal. It is drawn flat: x from -10 to 10, and y the radius."""

    def bend(point: re.Match[str]) -> str:
        return "{:.2f} {:.2f}".format(*polar(float(point[2]), float(point[1]) * 18 / bays))

    return around(re.sub(PAIR, bend, path), bays, phase)


def _lancets(bays: int) -> list[Shape]:
    cusped = whole("M0 83C2 81 4 78 3 74.5C6.5 74.5 7.5 70 7 66L7 54")
    return [
        Shape(_bent(paired("M10 55L10 68C10 77 5 84 0 87"), bays), MEDIUM),
        Shape(_bent(cusped, bays), FINE),
        Shape(around("M0 -55L0 -66", bays), 1),
        solid(around(circle(0, -68, 2.6), bays)),
    ]


def _roundels(bays: int) -> list[Shape]:
    return [
        Shape(around("M0 -55L0 -80", bays, 0.5), FINE),
        outlined(around(circle(0, -71, 15.5), bays), MEDIUM),
        Shape(around(foil((0, -71), 13, 3), bays), FINE),
        solid(around(circle(0, -71, 2.4), bays)),
    ]


def _petals(bays: int) -> list[Shape]:
    return [
        Shape(_bent(paired("M10 55C12 76 2 75 0 87"), bays), MEDIUM),
        Shape(_bent(paired("M7.5 55C9 72 2 72 0 79"), bays), FINE),
        Shape(around("M0 -64L0 -80", bays, 0.5), FINE),
        solid(around(drop(0, -62.5, 3.6), bays)),
    ]


def _arcade(bays: int) -> list[Shape]:
    arch = paired("M10 55C10 72 6 81 0 87")
    return [
        Shape(_bent(arch, bays, 0.5), FINE),
        Shape(_bent(arch, bays), MEDIUM),
        solid(around(whole("M0 -72Q3 -66 3 -58L0 -58"), 2 * bays, 0.5)),
    ]


def _banknote(bays: int) -> list[Shape]:
    return [Shape(guilloche(56, 86, bays, 4), FINE)]


def _circuit(bays: int) -> list[Shape]:
    wires = "M0 55L0 72" + paired("M2.4 55L2.4 64L5 69L5 80M5 55L5 60L10 68L10 80")
    pads = paired(circle(*polar(81, 90 / bays), 2))
    return [
        Shape(_bent(wires, bays), 1),
        solid(around(pads, bays)),
        outlined(around(circle(0, -75, 3), bays), MEDIUM),
    ]


def _rays(bays: int) -> list[Shape]:
    return [
        Shape(around("M0 -55L0 -78", 4 * bays, 0.5), FINE),
        solid(around(whole("M0 -87L3.4 -62L0 -55"), bays) + around(whole("M0 -73L2.4 -61L0 -55"), bays, 0.5)),
    ]


def _triple_lights(bays: int) -> list[Shape]:
    tall = whole("M0 -82Q2.6 -78.5 2.6 -74L2 -59L0 -59")
    short = "M4.2 -58.8L5 -68Q5.4 -71 7.6 -73Q9.2 -70.5 8.8 -67.5L7.6 -58.4Z"
    return [
        Shape(_bent(paired("M10 55L10 70C9 80 4 84 0 87"), bays), MEDIUM),
        solid(around(tall + paired(short), bays)),
    ]


def _coffins(bays: int) -> list[Shape]:
    return [
        Shape(circle(0, 0, 68) + around("M0 -68L0 -80", bays, 0.5), FINE),
        *haloed(around(whole("M0 -83L3.4 -83L6.6 -76L3.2 -59L0 -59"), bays), 1.6),
        cutout(around(drop(0, -73, 2.8), bays)),
    ]


TRACERIES = (_lancets, _roundels, _petals, _arcade, _banknote, _circuit, _rays, _triple_lights, _coffins)


def _vias(bays: int) -> list[Shape]:
    return [outlined(around(circle(0, -81, 3.2), bays, 0.5), MEDIUM)]


def _studs(bays: int) -> list[Shape]:
    return haloed(around(circle(0, -81, 3), bays, 0.5), 1.2)


def _lozenges(bays: int) -> list[Shape]:
    return haloed(around(whole("M0 -86.5L3.8 -81L0 -75"), bays, 0.5), 1.2)


def _chips(bays: int) -> list[Shape]:
    return [
        outlined(around(rectangle(-3.6, -84.2, 7.2, 7.2), bays, 0.5), FINE),
        solid(around(rectangle(-1.7, -82.3, 3.4, 3.4), bays, 0.5)),
    ]


NODES = (_vias, _studs, _lozenges, _chips)
