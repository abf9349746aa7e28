"""The archetypes' emblems, each drawn about the origin within a radius of 49."""

from collections.abc import Callable
from functools import cache

from sheetpress.core.shapes import Drawing, Figure, Shape, circle, line, polar, polygon, rectangle
from sheetpress.games.dead_labor.art.pen import (
    cutout,
    drop,
    engraved,
    flipped,
    haloed,
    outlined,
    paired,
    solid,
    whole,
)


def emblem(archetype: str) -> Drawing:
    """The archetype's emblem, 100 by 100; an unknown archetype gets the game's own."""
    return Drawing(100, 100, (emblem_figure(archetype).at(50, 50),))


def emblem_figure(archetype: str) -> Figure:
    return _figure(_EMBLEMS.get(archetype, _winged_hourglass))


@cache
def _figure(draw: Callable[[], list[Shape]]) -> Figure:
    return Figure(draw())


def _cyberdeck() -> list[Shape]:
    keys = "".join(
        rectangle(6.6 * (index - count / 2) + 0.8, y, 5, 3.6)
        for count, y in ((7, 16.5), (8, 21.7))
        for index in range(count)
    )
    return [
        Shape(paired("M31 -19Q36 -10 32 0M37.5 -24Q45.5 -10 39.5 4"), 2.6),
        outlined(whole("M0 -46C14 -40 25 -30 25 -14L25 12L0 12"), 3),
        solid(whole("M0 -41C11 -36 20.5 -27.5 20.5 -14L20.5 7.5L0 7.5")),
        engraved("M-12 -21L-3 -12.5L-12 -4M2.5 -3L12.5 -3", 4),
        outlined(whole("M0 12L26 12L35 30L32 34.5L0 34.5"), 3),
        solid(keys + rectangle(-14, 27, 28, 3.6) + paired(rectangle(16, 27, 12, 3.6))),
        Shape("M0 35L0 41" + paired("M8 35L8 37L11 40L14 40"), 2),
        outlined(circle(0, 44, 2.8) + paired(circle(17, 40.5, 2.8)), 2),
    ]


def _knuckle_duster() -> list[Shape]:
    fingers = ((10.5, -13), (30, -6))
    rings = [paired(circle(x, y, 13)) for x, y in fingers]
    spikes = paired("M4.5 -27L13 -46L18.5 -26ZM27 -20.5L37.5 -31.5L38.5 -18Z")
    return [
        solid(spikes),
        *(engraved(ring, 3) for ring in rings),
        *(Shape(ring, 0.1, "black") for ring in rings),
        solid(whole("M0 -20L30 -6L36 5.5C27 11 22 14 22 20C22 24 29 24 29 30C29 38 14 41 0 41")),
        solid(paired(circle(10.5, -13, 10))),
        *(cutout(paired(circle(x, y, 7.8))) for x, y in fingers),
        cutout(whole("M0 3C5 8 11 8 16 9C12 15 12 22 15 27C10 29 5 29.5 0 29.5")),
        solid(drop(0, 21, 4.8)),
        engraved("M-22 31.5Q0 40 22 31.5", 1.4),
    ]


def _watching_book() -> list[Shape]:
    rays = "".join(
        polygon(polar(21, angle - 6, (0, -8)), polar(reach, angle, (0, -8)), polar(21, angle + 6, (0, -8)))
        for angle, reach in ((20, 34), (40, 42), (60, 40))
    )
    eye = whole("M0 -28C13 -28 23 -21 31 -12C22 -3 12 2 0 2")
    return [
        solid(paired(rays) + "M-2.4 -29L0 -49L2.4 -29Z"),
        Shape(eye, 7, "white", "white"),
        outlined(eye, 3),
        solid(circle(0, -14, 12.5)),
        cutout(whole("M0 -24Q7 -14 0 -4")),
        solid(whole("M0 18L36 13L39 29L36 33C24 33 14 35 7 39L0 40")),
        outlined(paired("M0 15C9 7 21 6 32 8L34.5 28C22 26 10 28 0 35Z"), 2.4),
        Shape(paired("M6 17.5Q15 12.5 27 13.7M6 22Q15 17 27.5 18.2M6 26.5Q13 22.5 21 22.3"), 1.4),
        solid(whole("M0 38L3.5 38L3.5 48L0 45")),
    ]


def _fanged_skull() -> list[Shape]:
    side = "M0 -46C17 -46 28 -35 28 -20C28 -14 26 -11 26 -8C30 -3 27 3 21 4C18 5 17 7 17 11L0 11"
    socket = "M4.5 -12C8 -17 15 -21 21 -21C24 -13 20 -6 13 -6C9 -6 6 -8 4.5 -12Z"
    nose = "M0 -8L4.5 2L0 0.5Z"
    return [
        solid(paired("M6 47L14 31L25 12L45 -8C41 4 40 12 41 23L28 27L30 35Z")),
        Shape(whole(side), 7, "white", "white"),
        outlined(whole(side), 3),
        solid(side + "Z"),
        cutout(socket + nose),
        solid(flipped(socket + nose) + circle(14, -13, 2.8)),
        cutout(circle(-14, -13, 2.4)),
        Shape("M-8 -45L-8 -37L-14 -31", 1.6),
        outlined(circle(-15.5, -29.5, 2.2), 1.6),
        engraved("M8 -42L8 -37L14 -31", 1.6),
        cutout(circle(15.5, -29.5, 2.6)),
        outlined(paired("M0 9L5 9L5 16L0 16ZM5 9L10 9L10 15.5L5 16ZM10 9L17 8Q17 18 12.5 26Z"), 1.8),
        solid(whole("M0 21L5.5 21L3 27.5L0 27.5") + whole("M0 28.7L2.8 28.7L6 40L0 48.5")),
    ]


def _masked_cat() -> list[Shape]:
    head = "M0 -23Q7 -23 11 -21Q19 -33 30 -38Q35 -24 31 -9Q34 -2 38 6L33 7L35 13C26 24 12 30 0 31"
    lives = "".join(circle(*polar(52, 180 + 6.2 * index, (0, -13)), 1.7) for index in range(-4, 5))
    return [
        Shape("M-22.5 34A52 52 0 0 0 22.5 34", 7.5),
        cutout(lives),
        *haloed(whole(head), 1.6),
        cutout(paired("M17 -19Q21 -26 27 -30Q29 -22 27 -14Q22 -18 17 -19Z")),
        cutout(paired("M6 4C8 -5 17 -8 27 -7C26 3 17 8 6 4Z")),
        solid(paired("M16.5 -7Q21 -1 16.5 6Q12 -1 16.5 -7Z")),
        cutout(circle(0, -15, 3.3)),
        cutout(whole("M0 -14L1.3 -14L3 -5.5L0 -5.5") + whole("M0 10.5L5 10.5Q3 15 0 16.5")),
        engraved(paired("M0 16L0 19Q4 24 9 20M13 14L30 11.5M13 17L27 18"), 1.5),
        Shape(paired("M35 11L46 10.5M30 18.5L42 21"), 1.5),
    ]


def _dealer() -> list[Shape]:
    brim = whole("M0 -19L23 -19C31 -19 39 -18 44 -15C34 -7 16 -4 0 -4")
    return [
        outlined(whole("M0 -12L20 -12C21 10 12 23 0 27"), 2.4),
        solid(paired("M3 -3L19 -3C19 10 4 11 3 -3Z")),
        Shape("M-4 0L4 0M-5 15Q2 17 7 12.5", 1.8),
        engraved("M9 3L12 0M-13 3L-10 0", 1.2),
        *haloed(paired("M1 33L35 2L37 20L29 23L34 33Q20 46 1 48Z"), 1.4),
        engraved(paired("M28 23L7 42"), 1.4),
        solid(whole("M0 -40C5 -40 8 -45 13 -44C19 -42 21 -30 23 -18L0 -18")),
        solid(brim),
        cutout(whole("M0 -21.5Q12 -21.5 20 -24.5L21 -19Q12 -15.5 0 -15.5")),
        outlined("M10 -21L13 -38L24 -36L21 -23Z", 1.6),
        solid(drop(17.2, -28.5, 2.5)),
        outlined(circle(0, 37, 7.5), 2),
        solid(drop(0, 38.6, 2.9)),
    ]


def _winged_hourglass() -> list[Shape]:
    wing = "M10 -2Q22 -8 27 -30C41 -22 49 -8 47 12Q42 5 37 15Q31 8 26 19Q20 9 10 10Z"
    glass = whole("M0 -32L15 -32C17 -14 3 -8 3 0C3 8 17 14 15 32L0 32")
    return [
        solid(paired(wing)),
        engraved(paired("M28 -22Q38 -8 37 10M28 -22Q30 -4 26 13"), 1.3),
        Shape(glass, 7, "white", "white"),
        outlined(glass, 2.6),
        solid(whole("M0 -21L10.5 -21C8 -13 2 -10 0 -3") + drop(0, 21, 6.2)),
        Shape(line((-19, -34), (19, -34)) + line((-19, 34), (19, 34)), 5),
        solid(whole("M0 -48Q3 -40 12 -38L0 -38") + whole("M0 48Q3 40 12 38L0 38")),
    ]


_EMBLEMS = {
    "deckwielder": _cyberdeck,
    "bruiser": _knuckle_duster,
    "expert": _watching_book,
    "half-dead": _fanged_skull,
    "cat": _masked_cat,
    "fixer": _dealer,
}
