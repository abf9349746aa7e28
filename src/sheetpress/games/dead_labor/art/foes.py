"""A picture of each foe, standing in a niche.

Each is drawn about the origin, from x = -44 to 44 and from y = -48 down to the sill at y = 50.
"""

from collections.abc import Callable
from functools import cache

from sheetpress.core.shapes import (
    Drawing,
    Figure,
    Shape,
    circle,
    ellipse,
    line,
    moved,
    moved_path,
    polar,
    rectangle,
)
from sheetpress.games.dead_labor.art.emblems import emblem_figure
from sheetpress.games.dead_labor.art.motifs import trace
from sheetpress.games.dead_labor.art.pen import (
    around,
    cutout,
    drop,
    engraved,
    haloed,
    outlined,
    paired,
    solid,
    whole,
)

BOLD, THIN = 2.2, 1.2


@cache
def picture(name: str | None) -> Drawing:
    """Draw the named picture in its niche, 100 by 125.

    An empty name gives the game's own emblem, and None leaves the niche empty, to draw in.
    """
    if name is None:
        return Drawing(100, 125, (_niche().at(50, 70),))
    figure = Figure(PICTURES[name]()).at(50, 70) if name else emblem_figure("").at(50, 72, scale=0.85)
    return Drawing(100, 125, (_niche().at(50, 70), figure))


@cache
def _niche() -> Figure:
    outer = whole("M0 -68.5C22 -62 48.5 -50 48.5 -22L48.5 50L0 50")
    inner = whole("M0 -65.4C21 -59 45.7 -48 45.7 -22L45.7 50L0 50")
    wires = [
        shape
        for side in (-1, 1)
        for shape in trace((47 * side, -41), (47 * side, -56), (41 * side, -62), (31 * side, -62))
    ]
    sill = whole("M0 50L48.5 50L50 54.5L0 54.5")
    return Figure([Shape(outer, 1.7), Shape(inner, 0.6), *wires, solid(sill), solid(drop(0, -56.5, 2.2))])


# Parts that several foes share.

_SHOULDERS = whole("M0 14L11 14Q17 21 32 24Q39 28 40 50L0 50")
_FACE = whole("M0 -30C13 -30 18 -21 18 -9C18 5 9 17 0 17")


def _suit() -> list[Shape]:
    return [
        solid(_SHOULDERS),
        cutout(whole("M0 14L10 14L9 26L0 48")),
        solid(whole("M0 22L3 22L2 27L4.5 39L0 48")),
        engraved(paired("M14 20L19 30L14 32L16 36L7 47"), THIN),
    ]


def _teeth(left: float, right: float, y: float, length: float, count: int) -> str:
    """Outline a row of pointed teeth, which point down if `length` is positive."""
    step = (right - left) / count / 2
    return line(*((left + n * step, y + length * (n % 2)) for n in range(2 * count + 1))) + "Z"


def _eye(x: float, y: float, size: float) -> list[Shape]:
    lids = moved_path(whole("M0 -6Q6 -6 10 0Q6 6 0 6"), x, y, scale=size / 10)
    return [outlined(lids, THIN), solid(circle(x, y, size * 0.42))]


def _skull(x: float, y: float, scale: float) -> list[Shape]:
    bone = whole("M0 -18C12 -18 17 -10 17 -2Q17 8 10 10L9 18L0 18")
    hollows = paired("M3 -1Q5 -7 13 -6Q14 3 8 3Q4 3 3 -1Z") + "M0 3L2.8 9L-2.8 9Z"
    teeth = "M0 13L0 18" + paired("M4.5 13L4.5 18")
    return moved((outlined(bone, 1.8), solid(hollows), Shape(teeth, THIN)), x, y, scale=scale)


# Foes with no injury slots.


def _interns() -> list[Shape]:
    def intern(x: float, y: float, scale: float) -> list[Shape]:
        body = whole(f"M0 12L8 13Q20 16 21 {(50 - y) / scale:.2f}L0 {(50 - y) / scale:.2f}")
        upright = (
            outlined(body, BOLD),
            outlined(whole("M0 -17C17 -17 17 16 0 16"), BOLD),
            solid("M-13 -5L-15 -16L-9 -15L-6 -23L-1 -18L5 -24L7 -17L15 -17L13 -5L8 -11L-7 -11Z"),
            Shape(paired("M3 -5L8 0M8 -5L3 0") + "M-6 7Q0 11 6 7M-3 6.5L-3 11M3 6.5L3 11", 1.4),
        )
        return moved(upright, x, y, scale=scale)

    return [
        *intern(-25, -15, 0.8),
        *intern(25, -15, 0.8),
        *intern(0, 4, 1.1),
        Shape("M-9 20L0 34L9 20", 1.8),
        solid(rectangle(-6, 33, 12, 13, 1)),
        cutout(circle(0, 38, 2.2) + rectangle(-3.5, 42, 7, 1.4)),
        *haloed(paired("M25 28L39 28L36.5 47L27.5 47Z"), 1.4),
        engraved(paired("M25 31.5L39 31.5"), THIN),
        Shape(paired("M32 24Q29 20 32 17Q35 14 32 10"), THIN),
    ]


def _bats() -> list[Shape]:
    wing = "M10 -8Q22 -10 29 -30Q43 -16 43 10Q37 1 31 12Q25 3 19 15Q15 7 9 10Z"
    small = paired(wing) + whole("M0 -10L5 -10L10 -24L13 -6Q12 14 0 20")
    return [
        solid(paired(wing)),
        engraved(paired("M29 -23Q34 -8 31 6M29 -23Q23 -6 20 8"), THIN),
        *haloed(whole("M0 -15L5 -15L13 -34L16 -8Q17 12 0 22"), 1.2),
        outlined(circle(0, -1, 11.5), 1.6),
        solid(circle(0, -1, 8)),
        engraved(circle(0, -1, 4.6), 0.9),
        cutout(circle(-3, -4, 2.2) + _teeth(-5, 5, 13, 5, 2)),
        *(Shape(moved_path(small, x, 36, scale=0.4), 0.6, "black") for x in (-22, 22)),
        cutout(paired(circle(22, 36, 2.8))),
    ]


def _rats() -> list[Shape]:
    return [
        Shape("M30 36C48 26 42 2 26 -4C12 -10 14 -22 20 -26", 2.6),
        solid("M13 -25L13 -36L28 -36L28 -25Q20 -18 13 -25Z"),
        Shape("M17 -36L17 -43M24 -36L24 -43", BOLD),
        solid("M-2 -44L-11 -30L-5 -31L-9 -19L3 -35L-3 -34Z"),
        solid("M-41 24Q-30 8 -16 8C0 0 32 6 34 34Q34 46 22 46L-6 44Q-14 40 -17 32Q-30 32 -41 24Z"),
        outlined(circle(-13, 4, 8), 2.6),
        solid(circle(-13, 5, 3.4) + circle(-41, 24, 2.6)),
        cutout(circle(-26, 19, 2.4)),
        outlined("M-35 28L-34 35L-30 30Z", 1),
        engraved("M22 22Q6 24 10 42", THIN),
        Shape("M-8 40L-12 48L-19 48M18 44L14 48L4 48", 3),
        Shape("M-35 20L-41 11M-33 18L-35 8", 0.9),
    ]


def _cherubs() -> list[Shape]:
    wing = "M14 0Q26 -4 42 -24Q45 -12 39 -7Q43 0 35 4Q37 11 28 12Q26 18 14 14Z"
    curls = "".join(circle(*polar(19, angle, (0, -4)), 5.5) for angle in (-64, -32, 0, 32, 64))
    return [
        outlined(paired(wing), BOLD),
        Shape(paired("M22 3Q32 0 39 -7M22 8Q30 7 35 4"), THIN),
        Shape(ellipse(0, -38, 16, 4.5), 2.6),
        outlined(whole("M0 -24C14 -24 19 -14 19 -5C25 8 14 20 0 20"), BOLD),
        solid(curls + paired(ellipse(8, -6, 3, 4)) + ellipse(0, 9, 5, 6)),
        Shape(paired(circle(13, 5, 2.8)), 0.9),
        outlined(whole("M0 26L9 26L13 22L15 27L30 27L26 36L30 45L0 45"), 1.8),
        Shape(circle(-5, 32.5, 2.2) + circle(5, 39, 2.2) + "M4 30.5L-4 41" + paired("M13 36L21 36"), 1.6),
    ]


def _typists() -> list[Shape]:
    fingers = "M-10 -6L-26 -2L-33 18M-6 -2L-14 6L-15 24M2 -2L3 8L2 25M8 -3L18 5L19 23M11 -10L29 -4L35 16"
    keys = "".join(circle(x, 33, 4.2) for x in range(-33, 34, 11)) + "".join(
        circle(x + 0.5, 43.5, 4.2) for x in range(-28, 28, 11)
    )
    return [
        Shape(fingers, 10.5),
        outlined(whole("M0 -30L11 -30Q12 -20 18 -11L16 2L0 4"), BOLD),
        engraved(fingers, 6.2),
        Shape("M-17 7L-12 8M0.5 9L5 9M-28 -1L-24 1M27 -1L31 -4", 1),
        Shape("M14.5 12L22.5 11.5", 3.2),
        outlined(ellipse(0, -43, 4, 3) + rectangle(-2.5, -42, 5, 8), 1.6),
        solid(rectangle(-15, -37, 30, 13, 2)),
        cutout(circle(8, -30.5, 2.2)),
        outlined(keys, 1.8),
    ]


def _moths() -> list[Shape]:
    return [
        solid(paired("M3 6L31 8Q38 24 24 32L20 45L15 32Q5 26 3 6Z")),
        cutout(paired(circle(21, 19, 6))),
        solid(paired(circle(21, 19, 2.8))),
        outlined(paired("M3 -10L34 -32L42 -22L39 6L3 8Z"), BOLD),
        Shape(paired("M17 -12L34 -23M14 -6L36 -16M14 -1L35 -8M20 2.5L34 -1"), 1.3),
        *haloed(whole("M0 -24Q6 -24 5 -16Q10 -8 7 6Q6 24 0 34"), 1.2),
        engraved("M-6 6L6 6M-5 13L5 13M-4 20L4 20", 1.4),
        cutout(paired(circle(2.8, -7, 1.9))),
        Shape(paired("M2 -23Q5 -38 17 -44M5 -31L10 -30M8 -36L14 -35M12 -40L18 -39"), 1.4),
    ]


def _guard() -> list[Shape]:
    return [
        outlined(_SHOULDERS, BOLD),
        solid(
            whole("M0 20L3 20L2 26L4 44L0 48")
            + paired("M16 19L33 23L32 28L15 24Z")
            + moved_path(whole("M0 -7L6 -5Q6 4 0 8"), -21, 38)
        ),
        outlined(_FACE, BOLD),
        solid(whole("M0 -44Q16 -42 27 -32L19 -21L0 -21") + whole("M0 -19L20 -19Q14 -9 0 -9")),
        cutout(whole("M0 -39L5 -36Q5 -28 0 -25")),
        Shape(paired("M4 -4L13 -4M5 -0.5Q9 2 12 -0.5") + "M-5 9L5 9", 1.5),
        *haloed("M27 48L27 26L23 20L23 13L39 13L39 20L35 26L35 48Z", 1.4),
        Shape("M25 8L22 0M31 7L31 -4M37 8L41 0", 1.5),
    ]


def _imps() -> list[Shape]:
    def imp(x: float, y: float, scale: float) -> list[Shape]:
        foot = (50 - y) / scale
        stub = f"M-13 0Q0 4 13 0L13 {foot - 6:.2f}L17 {foot:.2f}L-17 {foot:.2f}L-13 {foot - 6:.2f}Z"
        flame = "M2 -40C4 -28 12 -22 11 -13Q9 -4 0 -4Q-11 -5 -11 -15Q-10 -21 -6 -26L-4 -21Q2 -28 2 -40Z"
        face = paired("M2 16L10 10L9 18Z") + "M-9 23L-4 26L-2 24L0 27L2 24L4 26L9 23Q0 40 -9 23Z"
        core, wick = whole("M0 -20Q8 -8 0 -7"), "M0 -8L0 2M-8 2L-8 6M5 2.5L5 7"
        candle = outlined(stub, BOLD), solid(flame + face), cutout(core), Shape(wick, 1.8)
        return moved(candle, x, y, scale=scale)

    return [*imp(-30, 16, 0.72), *imp(30, 8, 0.72), *imp(0, -4, 1.1)]


def _leeches() -> list[Shape]:
    body = "M-4 -14C30 -10 32 16 8 22C-20 26 -26 40 0 42Q20 43 30 38"
    rings = (
        "M16 -2L22 -14M17 5L32 3M13 13L22 23M2 16L4 30M-11 19L-4 32"
        "M-24 34L-9 34M-8 48L-4 36M8 49L8 36M21 47L18 35"
    )
    fangs = around("M-4 -15.5L0 -9L4 -15.5Z", 11)
    return [
        Shape(body, 14),
        engraved(rings, 1.3),
        *haloed(circle(-9, -19, 22), 1.4),
        cutout(moved_path(fangs, -9, -19)),
        cutout(moved_path(paired("M2 -24L9 -22L3 -19Z"), -9, -15.5)),
        solid(drop(-33, 12, 3.6) + drop(-34, 28, 2.6)),
    ]


# Foes with one slot.


def _ghoul() -> list[Shape]:
    return [
        *_suit(),
        outlined(paired("M17 -12L35 -20Q31 -2 17 2Z"), 1.8),
        outlined(whole("M0 -26L18 -24Q23 2 14 14Q8 21 0 21"), BOLD),
        solid(whole("M0 -48C15 -48 19 -38 19 -27Q25 -26 28 -30Q27 -19 0 -19")),
        engraved("M-18 -29Q0 -25 18 -29", 1.3),
        solid(
            paired(circle(8.5, -10, 5))
            + paired("M1 -4L3.4 0L1 0Z")
            + "M-16 2Q0 6 16 2Q12 17 0 17Q-12 17 -16 2Z"
        ),
        cutout(paired(circle(8, -10, 1.5)) + _teeth(-12.5, 12.5, 5, 5.5, 5) + _teeth(-7.5, 7.5, 15, -4, 4)),
    ]


def _familiar() -> list[Shape]:
    return [
        solid(_SHOULDERS),
        outlined(whole("M0 8L8 8L9 22L14 24L7 50L0 50"), 1.5),
        solid(
            paired("M0 29L9 24.5L9 33.5Z")
            + circle(0, 39, 1.3)
            + circle(0, 45, 1.3)
            + circle(3, 20, 1)
            + circle(6, 18.5, 1)
        ),
        outlined(moved_path(_FACE, 0, -4), BOLD),
        solid(paired("M0.7 -36C16 -37 22 -26 19 -12Q15 -24 0.7 -27Z")),
        outlined(paired(circle(8, -12, 6.3)), 1.7),
        solid(paired(circle(7, -13, 2))),
        Shape("M-2 -13L2 -13", 1.5),
        outlined("M-9 0Q0 3 9 0Q0 13 -9 0Z", 1.4),
        Shape("M27 15L39 15M33 15L33 3", 2.2),
        outlined(rectangle(21, 17, 22, 3, 1.4), 1.3),
        outlined("M26 -16L40 -16Q42 2 33 3Q24 2 26 -16Z", 1.6),
        solid("M26 -8L40 -8Q40 2 33 3Q26 2 26 -8Z"),
    ]


def _ghost() -> list[Shape]:
    sheet = whole("M0 -36C24 -36 22 -8 24 4L38 12L27 20L31 46L21 38L14 47L7 38L0 47")
    notes = ellipse(-38, -14, 3.4, 2.6) + ellipse(33, -13, 3.4, 2.6)
    return [
        outlined(sheet, BOLD),
        solid(paired("M4 -20Q13 -18 13 -8Q4 -6 4 -20Z") + ellipse(0, 8, 5.5, 10)),
        Shape("M-23 -16C-27 -50 27 -50 23 -16", 3.4),
        solid(rectangle(19, -21, 8, 17, 3) + rectangle(-27, -21, 8, 17, 3) + circle(-10, 9, 3) + notes),
        Shape("M-23 -5Q-22 8 -10 9M-35.3 -14L-35.3 -29L-30 -26M35.7 -13L35.7 -28L41 -24", 1.6),
        Shape(paired("M14 22L16 34"), THIN),
    ]


def _mimic() -> list[Shape]:
    cans = "".join(rectangle(x, -12, 6, 10, 1) for x in (-20, -11, -2, 7))
    return [
        outlined(rectangle(-29, -40, 58, 86, 3), 2.6),
        solid(rectangle(-24, -35, 39, 35) + paired(rectangle(17, 46, 9, 4))),
        cutout(cans + moved_path(paired("M3 -20L16 -30Q17 -17 3 -20Z"), -4.5, 0)),
        solid(
            circle(-15, -23, 1.8) + circle(6, -23, 1.8) + "".join(circle(22, y, 2.2) for y in (-18, -11, -4))
        ),
        Shape("M22 -34L22 -26", 2.4),
        solid("M-25 6L25 6Q26 40 0 40Q-26 40 -25 6Z"),
        cutout(_teeth(-23, 23, 7.5, 11, 6) + _teeth(-16, 16, 34, -8, 5)),
        outlined("M-5 26Q4 19 12 26C15 38 30 30 39 45C20 50 0 48 -5 26Z", 1.8),
        Shape("M4 28Q9 41 26 42", THIN),
    ]


def _hound() -> list[Shape]:
    return [
        solid(whole("M0 20L18 20L27 50L0 50")),
        outlined(paired("M22 29L34 28L25 37Z") + whole("M0 33L22 27L25 38L0 44"), 1.6),
        solid("".join(circle(x, 38.5 - abs(x) / 4, 1.9) for x in (-18, -9, 0, 9, 18))),
        *haloed(whole("M0 -26L9 -25L23 -47L26 -16Q27 -2 16 8L13 26Q8 32 0 32"), 1.3),
        cutout(paired("M14 -24L21 -36L22 -20Z") + "M-21 -13L21 -13L17 -4L-17 -4Z"),
        Shape("".join(f"M{x} -11L{x} -6" for x in (-14, -11, -6, -4, 1, 5, 7, 13)), 1.4),
        engraved(paired("M6 0L9 12Q8 17 0 16"), THIN),
        cutout(whole("M0 7L4.6 7Q4 12 0 13") + paired("M5 18L10.5 16L8.5 28Z") + _teeth(-4, 4, 18.5, 4, 2)),
    ]


def _adjuster() -> list[Shape]:
    return [
        solid("M-6 8L22 6Q36 22 40 50L-26 50Q-22 24 -6 8Z"),
        engraved("M-14 22Q10 34 30 19M6 30L6 50", THIN),
        cutout(circle(11, 36, 1.6) + circle(11, 44, 1.6)),
        solid("M-6 -24L25 -24L26 10L0 14Z"),
        outlined("M-6 -22L12 -22Q19 -6 10 6Q-18 0 -41 20Q-36 -10 -6 -22Z", BOLD),
        Shape("M-37 13Q-20 -6 -3 -3M-12 -18Q-7 -8 -9 3", THIN),
        solid(circle(4, -11, 6.6)),
        engraved(circle(4, -11, 3.8), THIN),
        *haloed("M-26 -22L-8 -28L-6 -46L22 -46L24 -28L40 -22Q8 -17 -26 -22Z", 1),
        engraved("M-7 -30L23 -30", 1.6),
    ]


def _dummy() -> list[Shape]:
    arms = "M24 20L37 8L31 -14M-24 20L-34 34L-31 44"
    return [
        Shape(arms, 8),
        engraved(arms, 4.4),
        outlined("M27 -14L25 -25L28 -21L29 -30L32 -22L35 -28L35 -14Z", 1.5),
        outlined(rectangle(-4.5, -4, 9, 20), 1.8),
        solid(whole("M0 26L8 12L23 15Q24 28 14 41L17 50L0 50")),
        engraved("M-14 41L14 41", 2),
        outlined(paired(circle(24, 19, 4.4)) + circle(37, 8, 4) + circle(-34, 34, 4), 1.6),
        outlined("M4 -43C24 -40 18 -6 -1 0C-18 -8 -18 -44 4 -43Z", BOLD),
        Shape("M8 -42L4 -34L9 -29L5 -23M9 -29L14 -28M-4 6L-20 -2", THIN),
        outlined("M-19 -1L-22 -10L-35 -16L-40 -5L-27 1Z", 1.5),
        Shape("M-34 -11L-36 -6M-31 -9.5L-33 -4.5M-27 -8L-29 -3", 1.3),
    ]


def _commuter() -> list[Shape]:
    canopy = whole("M0 -44C22 -44 38 -34 41 -16Q33 -23 26 -16Q18 -24 9 -16Q5 -21 0 -21")
    waves = "M-44 38" + "".join(f"Q{x + 5.5} 45 {x + 11} 38" for x in range(-44, 44, 11))
    return [
        solid(canopy),
        engraved(paired("M2 -42Q10 -32 9 -19M5 -42Q24 -34 26 -19"), THIN),
        Shape("M0 -44L0 -49", BOLD),
        solid(whole("M0 16L12 14Q28 20 30 44L0 44")),
        cutout(whole("M0 18L7 18L0 36")),
        outlined(whole("M0 -16C18 -16 16 20 0 22"), BOLD),
        solid(
            paired(circle(5.6, -1, 3.8))
            + ellipse(0, 12, 3, 4.4)
            + "M-13 -2L-12 -13L0 -18L12 -13L13 -2L8 -10L4 -7L0 -11L-6 -7L-8 -10Z"
        ),
        solid(paired(drop(37, -3, 2.4) + drop(25, 2, 2) + drop(38, 16, 2.4))),
        outlined(waves + "L44 50L-44 50Z", 1.6),
        Shape("M-30 46L-20 46M-4 46L8 46M22 46L32 46", THIN),
    ]


def _crow() -> list[Shape]:
    tally = "M16 -38L16 -24M21 -38L21 -24M26 -38L26 -24M31 -38L31 -24M13 -27L34 -35"
    return [
        solid(
            "M-41 -22Q-32 -32 -21 -32C-12 -44 4 -36 4 -22C22 -12 28 10 42 40"
            "L32 37L31 43L14 26C-12 26 -22 6 -20 -10L-23 -20Z"
        ),
        cutout(circle(-12, -29, 3.2)),
        solid(circle(-12.6, -29, 1.4)),
        engraved("M-38 -23L-21 -25M-6 -10Q-8 12 26 24M2 -2Q6 10 22 15M8 -8Q12 2 19 6", THIN),
        Shape("M-4 22L-6 48M6 24L5 48M-13 49L-6 44M0 49L5 44L12 49", BOLD),
        Shape(circle(-34, -16, 4.6) + "M-34 -11L-34 10L-40 10M-34 4L-39 4", BOLD),
        Shape(tally, 1.6),
    ]


# Foes with two slots.


def _gargoyle() -> list[Shape]:
    return [
        solid(paired("M14 6L34 -36Q44 -10 42 28Q36 16 30 28L18 22Z")),
        engraved(paired("M34 -26Q37 -4 31 20"), THIN),
        outlined(whole("M0 10L18 10L26 40L0 40"), BOLD),
        outlined(paired("M7 -24Q20 -30 16 -46Q30 -32 18 -16Z"), 1.8),
        outlined(whole("M0 -27L14 -24L19 -14L28 -16L20 -2L17 16L9 26L0 26"), BOLD),
        solid(paired("M2 -9L16 -17L14 -5Z") + paired(circle(3, 0, 1.7)) + whole("M0 5L13 4L8 21L0 21")),
        cutout(paired("M4 20L7.5 9L9 17Z") + _teeth(-6, 6, 6, 4, 3)),
        Shape("M-3 -26L0 -20L-3 -16", 1),
        outlined(rectangle(-36, 40, 72, 10), 1.8),
        solid(paired("M9 34Q18 28 27 34L27 46L23 39L18 47L14 39L9 46Z")),
    ]


def _manager() -> list[Shape]:
    return [
        *_suit(),
        outlined(paired("M17 -14L25 -21L22 -4L17 -1Z"), 1.6),
        outlined(whole("M0 -34C14 -34 18 -22 18 -9C18 5 7 19 0 19"), BOLD),
        solid(whole("M0 -40C16 -40 22 -30 19 -12L14 -27Q6 -27 0 -17")),
        Shape(paired("M3 -11L14 -16"), 2),
        solid(paired(circle(8, -8.5, 2.2)) + "M-11 2Q0 6 11 2Q0 12 -11 2Z"),
        outlined(paired("M3.5 4.6L8 3.6L5.8 13Z"), 1),
        outlined(circle(38, 37, 4.6) + rectangle(21, 29, 15, 17, 2), 1.8),
        solid(drop(28.5, 40, 3)),
    ]


def _headhunter() -> list[Shape]:
    head = (
        "M-42 -8L-20 -17Q-16 -27 -8 -29L-4 -47L7 -31L18 -44L20 -22L28 -12"
        "L22 -10L28 2L20 2L22 14L4 20L-8 12L-32 11L-33 6L-12 0L-38 0Z"
    )
    return [
        *_suit(),
        engraved(head, 3),
        outlined(head, BOLD),
        solid(
            "M-38 0L-10 -1L-33 7Z"
            + circle(-40, -7, 3.6)
            + "M-15 -15L-2 -22L-5 -14Z"
            + "M-3.5 -38L2 -29L-5 -28Z"
        ),
        outlined(_teeth(-36, -16, 0, 5, 4), 0.8),
        Shape("M4 -10L11 -5L6 -2L12 4M-26 -11L-22 -8M-21 -13L-17 -10", THIN),
        cutout("M21 36L26 29L28 34L33 30L32 37Z"),
    ]


def _mummy() -> list[Shape]:
    return [
        outlined(_SHOULDERS, BOLD),
        Shape("M-28 23L22 50M-37 32L-4 50M-14 17L38 42M28 23L12 29M35 28L22 34M-39 42L-24 50", 1.4),
        outlined(whole("M0 -42C16 -42 20 -30 20 -14C20 4 12 19 0 19"), BOLD),
        Shape("M-14 -36L19 -28M-19 -26L15 -35M-19 -4L17 2M-15 7L19 -6M-11 13L13 10", 1.4),
        solid("M-20 -21L20 -23L20 -12L-20 -9Z"),
        cutout(circle(-8, -15.5, 3.4) + circle(8, -17, 2)),
        solid("M19 -30C34 -36 28 -12 42 -14L41 -6C22 -6 30 -26 20 -24Z"),
        *haloed(circle(-12, 32, 7.5) + "M-17 39L-21 49L-14 47L-12 40ZM-7 39L-3 49L-10 47L-11.5 40Z", 1),
        engraved(circle(-12, 32, 4), THIN),
    ]


def _spider() -> list[Shape]:
    legs = paired("M7 6L24 -14L27 -33M9 10L32 -2L39 -16M9 14L32 14L38 28M7 18L22 26L24 40")
    plugs = paired("M27 -33L27.6 -38M39 -16L41 -20M38 28L40 33M24 40L24.6 44")
    holes = "".join(circle(*polar(9.5, angle, (0, -14)), 2.3) for angle in range(-120, 150, 36))
    return [
        Shape("M0 -50L0 -30", THIN),
        Shape(legs, 2.6),
        Shape(plugs, 5.4),
        solid(circle(0, -14, 18)),
        cutout(circle(0, -14, 14)),
        solid(holes + circle(0, -14, 3.6)),
        *haloed(circle(0, 15, 12), 1),
        cutout(paired(circle(4, 16, 2.8) + circle(8, 11, 1.5) + circle(2.6, 9, 1.5))),
        solid(paired("M2 25L8 23Q10 33 2 37Q5 30 2 25Z")),
    ]


def _nun() -> list[Shape]:
    return [
        solid(whole("M0 -44C18 -44 25 -34 26 -16Q28 14 38 50L0 50")),
        cutout(whole("M0 -34L16 -32L18 -6Q17 8 13 13Q24 20 22 27Q12 38 0 38")),
        outlined(whole("M0 -23L13 -23C15 -4 9 11 0 11"), 1.6),
        solid(rectangle(-14, -21, 28, 12, 3)),
        cutout(paired("M2 -14L11 -17L10 -13Z")),
        Shape("M-4 3Q0 1 4 3M-14 20Q0 28 14 20", 1.4),
        engraved("M-5 43L-1 47L6 40", 2),
        outlined("M24 46L35 -14L42.5 -12.5L31.5 47.5Z", 1.6),
        Shape(
            "".join(
                f"M{34 - n * 1.28:.2f} {-8 + n * 7}L{37.5 - n * 1.28:.2f} {-7.4 + n * 7:.2f}"
                for n in range(8)
            ),
            1,
        ),
    ]


def _templar() -> list[Shape]:
    return [
        solid(_SHOULDERS),
        engraved("M-18 22Q-20 34 -38 36M-20 40Q-28 43 -39 43", 1.4),
        Shape("M-35 34L-35 -20M-35 14L-27 14", 4.4),
        outlined(whole("M0 -37L19 -32L21 10L0 18"), 2.4),
        solid(
            whole("M0 -48Q7 -48 7 -37L0 -38")
            + whole("M0 -30L2.6 -30L2.6 -18L17 -18L17 -11L2.6 -11L2.6 10L0 11")
        ),
        solid(paired("".join(circle(x, y, 1.2) for x in (9, 14) for y in (-4, 1, 6)))),
        outlined("M6 12L42 12Q43 40 24 49Q5 40 6 12Z", 2.4),
        solid("M6.5 19L41.5 19L41 26L7 26Z" + drop(24, 39, 4.4)),
    ]


def _reflection() -> list[Shape]:
    return [
        Shape("M0 36L0 46M-16 48L16 48", 4),
        solid(paired(circle(32, -4, 4)) + circle(0, -46, 4)),
        outlined(ellipse(0, -4, 30, 40), 2.6),
        solid(ellipse(0, -4, 25, 35)),
        cutout(whole("M0 -27C16 -27 14 2 4 7L5 13L17 19Q10 29 0 29")),
        solid("M-9 -15L-2 -12L-8 -9ZM9 -17L2 -13L8 -11ZM-7 -4Q1 0 8 -7Q3 8 -7 -4Z"),
        engraved("M12 -34L15 -22L23 -18M15 -22L11 -18M-24 4L-15 0L-18 -10M-15 0L-10 3", THIN),
        Shape("M9 -24L0 -16L2 -8", 0.9),
        outlined("M28 42L33 14L42 34Z", 1.6),
        outlined("M-30 44L-40 38L-33 27Z", 1.6),
    ]


def _surgeon() -> list[Shape]:
    saw = "M28 26L28 -28L41 -22" + "".join(f"L38 {y}L41 {y + 3}" for y in range(-19, 24, 6)) + "Z"
    return [
        outlined(_SHOULDERS, BOLD),
        solid(whole("M0 28L17 28L20 50L0 50") + drop(-28, 42, 3)),
        Shape(paired("M15 28L12 16"), 2),
        outlined(_FACE, BOLD),
        solid(whole("M0 -40C16 -40 20 -32 19 -18L0 -20")),
        outlined(circle(-6, -30, 8.5), 1.8),
        solid(circle(-6, -30, 2.2) + paired(circle(8, -10, 2.2))),
        Shape(paired("M4 -14Q8 -17 13 -13M13 -3L18 -7"), 1.3),
        outlined(whole("M0 -6L13 -3Q14 12 0 18"), 1.6),
        Shape("M-8 2L8 2M-7 7L7 7", 1),
        outlined(saw, 1.5),
        *haloed(rectangle(26, 25, 14, 20, 4), 1),
        cutout(rectangle(30.5, 30, 5, 10, 2)),
    ]


# Foes with three slots.


def _elder() -> list[Shape]:
    claws = paired("M20 46L5 33M21 42L8 28M24 40L13 25")
    return [
        solid(whole("M0 0L20 -10L42 -30Q40 4 24 20Q38 28 41 50L0 50")),
        engraved(paired("M24 20L6 24"), THIN),
        outlined(paired("M16 -20L32 -36Q31 -10 15 -4Z"), 1.8),
        outlined(whole("M0 -46C22 -46 21 -22 17 -10Q14 12 0 21"), BOLD),
        solid(
            paired("M2 -15L15 -22Q16 -8 8 -9Z") + paired("M0.8 -6L3 -1L0.8 -1Z") + "M-8 5Q0 1 8 5Q0 9 -8 5Z"
        ),
        cutout(paired(circle(9, -14, 1.6))),
        outlined(paired("M0.6 4L4.6 4L2.4 15Z"), 1),
        Shape("M-9 -31Q0 -27 9 -31M-6 -36Q0 -33 6 -36" + paired("M13 -4L9 3"), 1),
        engraved(claws, 2.4),
    ]


def _seraph() -> list[Shape]:
    wing = "M6 -26Q14 -44 32 -48Q31 -42 27 -39Q34 -40 40 -37Q37 -30 31 -28Q38 -27 43 -22Q36 -13 25 -12Z"
    eyes = (_eye(*polar(22, angle), 5.6) for angle in range(0, 360, 45))
    return [
        solid(paired(wing + moved_path(wing, mirror=True, turn=180) + "M28 -8L44 0L28 8Z")),
        outlined(circle(0, 0, 28.5), BOLD),
        solid(circle(0, 0, 15.5)),
        *(shape for eye in eyes for shape in eye),
        *_eye(0, 0, 13.5),
        cutout(circle(-1.6, -1.8, 1.5)),
    ]


def _founder() -> list[Shape]:
    bubbles = circle(-20, 18, 2) + circle(21, 8, 2.4) + circle(19, 22, 1.5) + circle(-21, -6, 1.5)
    return [
        Shape(paired("M28 40Q42 38 39 16Q37 0 28 -2"), 2.6),
        outlined(whole("M0 -36L21 -36Q29 -32 29 -22L29 36L0 36"), 2.4),
        solid(
            whole("M0 -20L25.5 -20L25.5 33L0 33")
            + rectangle(-24, -44, 48, 9, 2)
            + whole("M0 37L32 37L36 50L0 50")
        ),
        engraved(bubbles, 1),
        *_skull(0, 9, 1.1),
        outlined(whole("M0 -28L6 -17L15 -26L14 -7L0 -8"), 1.6),
        solid(circle(0, -13, 2)),
        cutout(rectangle(-12, 41, 24, 5) + rectangle(-9, -41, 18, 3)),
    ]


def _golem() -> list[Shape]:
    flames = "M-15 32Q-18 20 -11 13L-8 21Q-6 12 0 7Q2 16 6 20L11 12Q18 22 15 32Z"
    return [
        outlined(circle(22, -41, 4.6) + circle(31, -35, 3.2), 1.4),
        solid("M4 -28L4 -41L1 -47L16 -47L13 -41L13 -28Z" + paired(rectangle(8, 40, 15, 10))),
        solid(
            paired("M26 -12Q42 -12 41 20L32 20L26 4Z")
            + rectangle(29, 22, 14, 16, 4)
            + rectangle(-43, 22, 14, 16, 4)
        ),
        outlined(whole("M0 -32Q26 -32 26 -10L26 41L0 41"), 2.6),
        solid(paired("M4 -14L19 -21L17 -9L6 -9Z") + rectangle(-20, 3, 40, 32, 4)),
        cutout(flames),
        Shape("M-7 4L-7 34M7 4L7 34", 1.8),
        Shape("M-26 -5L26 -5", THIN),
        solid("".join(circle(x, -1.2, 1.1) for x in range(-21, 22, 7))),
    ]


def _saint() -> list[Shape]:
    rays = "".join(
        line(polar(24, angle, (0, -14)), polar(31, angle, (0, -14))) for angle in range(-120, 121, 15)
    )
    return [
        Shape(circle(0, -14, 34), BOLD),
        Shape(rays, THIN),
        Shape(paired("M26 34Q42 30 40 48M24 42Q34 40 34 49"), 1.8),
        outlined(whole("M0 8L12 8Q26 16 29 50L0 50"), BOLD),
        Shape(paired("M12 10L9 26M21 26L14 38L14 44"), THIN),
        solid(whole("M0 20Q5 28 5 36L12 46L5 48L0 41") + paired(circle(21, 26, 1.8))),
        engraved("M0 23L0 42", 0.9),
        outlined(rectangle(-21, -31, 42, 36, 4), 2.4),
        solid(rectangle(-17, -27, 34, 26, 4)),
        engraved(paired("M4 -18Q8 -14 12 -18") + "M-4 -7Q0 -5 4 -7", 1.7),
        cutout(drop(11, -9, 1.8)),
    ]


def _reaper() -> list[Shape]:
    return [
        Shape("M35 49L31 -40", 3),
        outlined("M32 -40C10 -54 -24 -48 -38 -24C-18 -38 8 -38 32 -31Z", 1.8),
        *haloed("M-4 -33C14 -26 20 -8 17 8Q29 20 29 50L-37 50Q-37 20 -25 8C-28 -8 -22 -26 -4 -33Z", 1),
        *_skull(-4, -4, 0.78),
        outlined(rectangle(-22, 27, 36, 20), 1.8),
        outlined("M-22 27L-28 20L-10 20L-4 27L2 20L20 20L14 27Z", 1.4),
        solid(rectangle(-10, 32, 12, 3.6, 1.7)),
        outlined(rectangle(29, 12, 9, 9, 3), 1.4),
    ]


def _bell() -> list[Shape]:
    return [
        solid(rectangle(-26, -46, 52, 7) + rectangle(-5, -40, 10, 8)),
        outlined(whole("M0 -34C18 -34 20 -20 22 -4Q24 12 36 22L0 22"), 2.6),
        Shape("M-17 -25Q0 -21 17 -25M-25 8Q0 3 25 8", 1.4),
        *_eye(0, -9, 14),
        solid(ellipse(0, 23, 36, 10)),
        cutout(_teeth(-27, 27, 17, 8, 7)),
        outlined("M-7 26L7 26C6 34 15 38 11 45Q2 52 -6 44Q-9 36 -7 26Z", 1.8),
        Shape("M0 29Q0 38 3 42", THIN),
        Shape(paired("M28 -24Q33 -14 31 -3M35 -27Q42 -13 39 2"), 1.6),
    ]


def _committee() -> list[Shape]:
    head = (
        outlined(paired("M0 12L8 9L6 17Z") + whole("M0 13L2 15L3.6 26L0 30"), 1.2),
        outlined(whole("M0 -13C9 -13 14 -7 12 -1Q8 11 0 12"), 2),
        solid(paired("M1.5 -3L10 -7L8 -0.5Z") + "M-6 4L6 4L4 10L2.6 6L-2.6 6L-4 10Z"),
    )
    return [
        Shape("M0 34L0 -24" + paired("M8 36Q30 30 29 -4"), 11),
        solid(whole("M0 24Q26 24 28 42L0 42")),
        *moved(head, 0, -33),
        *moved(head, -29, -11),
        *moved(head, 29, -11),
        outlined(whole("M0 39L38 39L43 50L0 50"), 1.8),
        Shape(paired("M20 43L30 43M22 46.5L32 46.5") + "M-5 43L5 43M-5 46.5L5 46.5", 1),
    ]


def _landlord() -> list[Shape]:
    return [
        solid(rectangle(16, -44, 8, 18)),
        outlined(rectangle(-30, -16, 60, 66), 2.4),
        solid(whole("M0 -47L39 -14L0 -14")),
        outlined(circle(0, -27, 5.5), 1.2),
        Shape("M-5 -27L5 -27M0 -32L0 -22", THIN),
        solid(paired("M6 1L24 -8L24 11L6 11Z") + whole("M0 19Q18 19 20 42L0 42")),
        cutout(paired(rectangle(12, 3, 5, 6)) + _teeth(-12, 12, 24, 8, 4) + _teeth(-16, 16, 41, -6, 5)),
        outlined(rectangle(-24, 42, 48, 4) + rectangle(-28, 46, 56, 4), 1.3),
        Shape(paired("M30 18L40 10L40 -2M36 -4L40 2L43.5 -4"), 2.4),
        Shape("M-30 19L-22 19M-30 25L-24 25M23 22L30 22", 1),
    ]


PICTURES: dict[str, Callable[[], list[Shape]]] = {
    draw.__name__.removeprefix("_"): draw
    for draws in (
        (_interns, _bats, _rats, _cherubs, _typists, _moths, _guard, _imps, _leeches),
        (_ghoul, _familiar, _ghost, _mimic, _hound, _adjuster, _dummy, _commuter, _crow),
        (_gargoyle, _manager, _headhunter, _mummy, _spider, _nun, _templar, _reflection, _surgeon),
        (_elder, _seraph, _founder, _golem, _saint, _reaper, _bell, _committee, _landlord),
    )
    for draw in draws
}
