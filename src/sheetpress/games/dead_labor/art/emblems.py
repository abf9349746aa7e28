"""The archetypes' emblems, each drawn about the origin within a radius of 49."""

from collections.abc import Callable
from functools import cache

from sheetpress.core.shapes import Drawing, Figure, Shape, circle, line, moved_path, polar, polygon, rectangle
from sheetpress.games.dead_labor.art.pen import (
    cutout,
    drop,
    engraved,
    outlined,
    paired,
    solid,
    whole,
)


def emblem(archetype: str) -> Drawing:
    """Draw the archetype's emblem, 100 by 100. An unknown archetype gets the game's own."""
    return Drawing(100, 100, (emblem_figure(archetype).at(50, 50),))


def emblem_figure(archetype: str) -> Figure:
    return _figure(_EMBLEMS.get(archetype, _winged_hourglass))


@cache
def _figure(draw: Callable[[], list[Shape]]) -> Figure:
    return Figure(draw())


def medallion(archetype: str) -> Figure:
    """Draw the emblem, edged with white, on a black disc of radius 57."""
    return _on_black(emblem_figure(archetype))


@cache
def _on_black(figure: Figure) -> Figure:
    inked = (one for one in figure.shapes if "black" in (one.fill, one.stroke))
    halo = [Shape(one.path, 5 + one.width, one.fill and "white", "white") for one in inked]
    return Figure([solid(circle(0, 0, 57)), *halo, *figure.shapes])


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
        Shape("M0 35L0 41" + paired("M7 35L7 37L10.5 40.5L14 40.5"), 1.6),
        outlined(circle(0, 44, 2.8) + paired(circle(17, 40.5, 2.4)), 1.6),
    ]


def _knuckle_duster() -> list[Shape]:
    fingers = ((11, -14), (32, -7))
    frame = "M0 -10L32 -7L38 4C31 9 25 11 25 17C25 21 35 19 35 26C35 36 15 39 0 39"
    return [
        outlined(paired("M6 -25L13.5 -45L18.5 -24ZM29 -19L39.5 -28.5L39.5 -16Z"), 1.6),
        solid(paired("M13.5 -45L18.5 -24L12 -24ZM39.5 -28.5L39.5 -16L34 -17Z")),
        solid(whole(frame)),
        *(solid(ring) for x, y in fingers for ring in (circle(x, y, 13), circle(-x, y, 13))),
        *(cutout(paired(circle(x, y, 8.8))) for x, y in fingers),
        cutout(whole("M0 -1C6 5 14 3 18 2Q20 6 24 8C18 13 18 21 23 24C18 28 8 29 0 29")),
        solid(drop(0, 19, 6)),
        engraved("M-29 28Q-20 34 0 34Q20 34 29 28", 1.4),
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
        solid(paired("M7 47L15 30L26 11L45 -12C40 0 38 10 39 21L26 26L28 33Z")),
        Shape(whole(side), 7, "white", "white"),
        outlined(whole(side), 3),
        solid(side + "Z"),
        cutout(socket + nose),
        solid(moved_path(socket + nose, mirror=True) + "M14.5 -19Q18 -13 14.5 -6.5Q11 -13 14.5 -19Z"),
        Shape("M-8 -45L-8 -37L-14 -31", 1.6),
        outlined(circle(-15.5, -29.5, 2.2), 1.6),
        engraved("M8 -42L8 -37L14 -31", 1.6),
        cutout(circle(15.5, -29.5, 2.6)),
        outlined(paired("M0 9L5 9L5 16L0 16ZM5 9L10 9L10 15.5L5 16ZM10 9L17 8Q17 18 12.5 26Z"), 1.8),
        solid(whole("M0 21L5.5 21L3 27.5L0 27.5") + whole("M0 28.7L2.8 28.7L6 40L0 48.5")),
    ]


def _keyhole_cat() -> list[Shape]:
    head = "M0 -24Q7 -24 11 -22Q19 -34 30 -39Q35 -25 31 -11Q33 -3 38 3L33 4L35 10C26 19 12 26 0 27"
    lives = "".join(circle(*polar(28, 180 + 10 * index, (0, 11)), 1.8) for index in range(-4, 5))
    return [
        solid(whole("M0 10L17 10Q18 26 26 38Q14 47.5 0 47.5")),
        cutout(lives),
        engraved("M-19 22Q0 32 19 22", 1.2),
        solid(whole(head)),
        cutout(paired("M17 -20Q21 -27 27 -31Q29 -23 27 -15Q22 -19 17 -20Z")),
        cutout(paired("M6 2C8 -6 17 -9 27 -9C26 1 17 6 6 2Z")),
        solid(paired("M16.5 -9Q20.5 -2.5 16.5 4Q12.5 -2.5 16.5 -9Z")),
        cutout(circle(0, -16, 3.3)),
        cutout(whole("M0 -15L1.3 -15L3 -6.5L0 -6.5") + whole("M0 8L4.6 8Q3 12 0 13.5")),
        engraved(paired("M0 13L0 16Q4 20.5 8.5 17.5M12 11L34 7M13 14L29 15"), 1.4),
        Shape(paired("M34 7L47 4.6M29 15L44 16"), 1.4),
    ]


def _dealer() -> list[Shape]:
    brim = whole("M0 -20L23 -20C31 -20 39 -20 44 -18C34 -10 16 -7 0 -7")
    return [
        outlined(whole("M0 -14L21 -14C22 8 14 22 0 30"), 2.2),
        solid(paired("M0 -3L21 -5L19 4Q17 8 11 8Q4 8 2.5 0L0 0Z")),
        engraved("M10 3.5L14 -0.5M-13 3.5L-9 -0.5", 1.3),
        solid(whole("M0 31L28 23L38 28Q22 47 0 48")),
        outlined(paired("M0 25Q14 13 35 5L30 21L23 23L26 30L0 44Z"), 2.2),
        Shape(paired("M11 24Q18 18 27 14"), 1.1),
        solid(whole("M0 -41C5 -41 8 -45 13 -44C19 -42 21 -30 23 -18L0 -18")),
        solid(brim),
        cutout(whole("M0 -22.5Q12 -22.5 19.3 -25.5L20.3 -20Q12 -16.5 0 -16.5")),
        outlined("M11 -21L14 -38L26 -36L23 -20.5Z", 1.6),
        solid(drop(18.7, -27, 2.8)),
        outlined(circle(0, 35, 9), 2.2),
        solid(drop(0, 37, 3.4)),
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
    "cat": _keyhole_cat,
    "fixer": _dealer,
}
