"""The stock components, which are drawn wherever a droid has no Part."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from sheetpress.core.shapes import Figure, Point, Strokes, circle, ellipse, line, moved, rectangle
from sheetpress.games.droids.art import kit as k
from sheetpress.games.droids.art import others
from sheetpress.games.droids.art.heads import ears
from sheetpress.games.droids.art.legs import pelvis

Pose = tuple[Point, Point]
"""An elbow and a wrist, measured from the shoulder on the viewer's right."""

RESTING: Pose = (15, 37), (17, 70)
WAVING: Pose = (18, 34), (36, 8)
HOLDING: Pose = (9, 42), (26, 60)


@dataclass(frozen=True, eq=False)
class Model:
    """A matching head, torso, limbs and feet."""

    head: Callable[[], Strokes]
    torso: Callable[[], Strokes]
    limb: Callable[[Point, Point, Point, float], Strokes]
    foot: Callable[[], Strokes]


def _tin_head() -> k.Layers:
    yield ears(28, -32), k.white(rectangle(-10, -63, 20, 7, 2), 2), k.plate(rectangle(-28, -57, 56, 50, 6))
    yield k.shade(27, -50, -16), k.pair(k.rivets((22, -52), (22, -12)))


def _tin_torso() -> k.Layers:
    yield k.plate(rectangle(-32, 4, 64, 76, 6)), k.shade(31, 12, 72), k.fine("M-32 58H32")
    yield k.pair(k.rivets((24, 11), (24, 52))), k.wire(k.ticks((-15, 65), (15, 65), 6, (0, 8)), 2)


def _tin_limb(root: Point, middle: Point, end: Point, girth: float) -> k.Layers:
    yield k.plate(k.limb(root, middle, girth - 1, girth - 1)), k.plate(k.limb(middle, end, girth, girth + 1))
    yield (
        k.fine(k.limb(k.between(middle, end, 0.75), end, girth + 0.7, girth + 1)),
        k.joint(*middle, girth + 1),
    )


def _tin_foot() -> Strokes:
    return k.plate("M-10 0V-16H12Q20 -16 20 -8V0Z"), k.solid(rectangle(-11, -3, 32, 3))


def _bubble_head() -> k.Layers:
    yield ears(30, -34), k.solid(rectangle(-6, -65, 12, 6, 2)), k.plate(ellipse(0, -34, 31, 27))
    yield k.fine("M-24 -51Q0 -45 24 -51"), k.rivets((-12, -53), (0, -53), (12, -53)), k.shade(29.5, -40, -28)


def _bubble_torso() -> k.Layers:
    yield k.plate("M0 4C26 4 34 16 34 42C34 68 22 81 0 81C-22 81 -34 68 -34 42C-34 16 -26 4 0 4Z")
    yield k.fine("M-32 57Q0 68 32 57M-30 62Q0 73 30 62M-17 7Q0 18 17 7"), k.shade(32.5, 30, 50)


def _bubble_limb(root: Point, middle: Point, end: Point, girth: float) -> Strokes:
    return k.hose((root, middle, middle, end), girth * 1.4, round(girth * 2.3))


def _bubble_foot() -> Strokes:
    return k.plate("M-11 0C-14 -23 22 -23 24 0Z"), k.fine("M-11 -4H23M9 -16Q5 -11 6 -4")


def _wedge_head() -> k.Layers:
    yield k.pair(k.solid("M28 -46L36 -52V-32L27 -26Z"))
    yield k.plate("M-20 -60H20L30 -49L26 -20L14 -7H-14L-26 -20L-30 -49Z"), k.fine("M-30 -49H30")
    yield k.wire(k.ticks((-6, -59), (6, -59), 3, (0, 6)), 2)


def _wedge_torso() -> k.Layers:
    yield k.plate("M-21 50H21L18 80H-18Z"), k.fine("M-20 64H20M-19 72H19")
    yield k.plate("M-27 4H27L35 13L31 44L18 57H-18L-31 44L-35 13Z")
    yield k.pair(k.fine("M14 4L10 12H0"), k.wire("M22 44L26 40M18 48L22 44", 1.2), k.rivets((25, 12)))


def _wedge_limb(root: Point, middle: Point, end: Point, girth: float) -> k.Layers:
    yield (
        k.solid(k.limb(root, middle, 3, 3)),
        k.plate(k.limb(root, k.between(root, middle, 0.7), girth + 1, girth - 1)),
    )
    yield k.plate(k.limb(middle, end, girth + 2, girth - 1.5)), k.pupil(*middle, girth - 0.5)


def _wedge_foot() -> Strokes:
    return k.plate("M-10 0L-7 -16H7L24 -5V0Z"), k.solid("M14 -11L24 -5V0H14Z")


def _kettle_head() -> k.Layers:
    yield k.pupil(0, -70, 3.6), k.plate("M-26 -10V-40A26 26 0 0 1 26 -40V-10Z"), k.shade(25, -40, -17)
    yield (
        k.fine("M-23 -51H23"),
        k.rivets((-12, -56), (0, -57), (12, -56)),
        k.white(rectangle(-30, -12, 60, 5, 2.5), 2),
    )


def _kettle_torso() -> k.Layers:
    yield k.plate("M-26 6H26Q36 42 28 78H-28Q-36 42 -26 6Z"), k.fine("M-31 58H31"), k.shade(29.5, 24, 53)
    yield k.white(rectangle(-29, 4, 58, 6, 3), 2), k.white(rectangle(-31, 74, 62, 6, 3), 2)
    yield k.rivets(*((x, 66) for x in range(-20, 21, 10)))


def _kettle_limb(root: Point, middle: Point, end: Point, girth: float) -> k.Layers:
    yield k.tube(line(root, middle, end), girth * 0.6)
    yield k.plate(k.limb(k.between(middle, end, 0.45), end, girth - 1, girth + 2)), k.joint(*middle, girth)


def _kettle_foot() -> Strokes:
    return k.plate("M-13 -3Q-12 -17 2 -17Q16 -17 17 -3Z"), k.white(rectangle(-16, -5, 36, 5, 2.5), 2)


MODELS = (
    Model(_tin_head, _tin_torso, _tin_limb, _tin_foot),
    Model(_bubble_head, _bubble_torso, _bubble_limb, _bubble_foot),
    Model(_wedge_head, _wedge_torso, _wedge_limb, _wedge_foot),
    Model(_kettle_head, _kettle_torso, _kettle_limb, _kettle_foot),
)

Detail = Callable[[], Strokes]

EYES: tuple[Detail, ...] = (
    lambda: (k.eye(-11, -36, 7.5), k.eye(11, -36, 7.5)),
    lambda: (k.eye(-10, -36, 9), k.eye(12, -35, 5.5)),
    lambda: (k.pupil(-11, -35, 4.6), k.pupil(11, -35, 4.6), k.wire("M-16 -43L-8 -44M8 -46L16 -43")),
    lambda: (k.solid(rectangle(-20, -43, 40, 14, 7)), k.pair(k.shine("M6 -34Q10 -41 14 -34", 2))),
    lambda: [(k.eye(x, -36, 7.5), k.white(f"M{x - 7.5} -37A7.5 7 0 0 1 {x + 7.5} -37Z")) for x in (-11, 11)],
    lambda: (k.eye(-11, -36, 7), k.wire("M6 -35Q11 -41 17 -35", 2.2)),
    lambda: [(k.white(rectangle(x - 7, -43, 14, 13, 2)), k.pupil(x + 2, -36, 3.2)) for x in (-11, 11)],
)
MOUTHS: tuple[Detail, ...] = (
    lambda: k.wire("M-8 -22Q0 -14 8 -22", 1.8),
    lambda: k.grille(0, -23, 22, 7),
    lambda: k.wire("M-10 -19H-6L-3 -22L1 -16L4 -21L6 -19H10", 1.3),
    lambda: (k.solid("M-7 -23H7Q6 -15 0 -15Q-6 -15 -7 -23Z"), k.shine("M-2 -17.5H2")),
    lambda: k.wire("M-6 -19Q3 -17 8 -22", 1.8),
    lambda: k.wire(k.ticks((-6, -22), (6, -22), 4, (0, 5)), 1.8),
)
HOSTILE_EYES: tuple[Detail, ...] = (
    lambda: k.pair(k.eye(11, -35, 7), k.solid("M2 -38L21 -47V-43L3 -35Z")),
    lambda: (k.solid("M-21 -45L0 -40L21 -45V-31H-21Z"), k.pair(k.shine("M7 -35L15 -38", 2.6))),
    lambda: (k.eye(0, -36, 10), k.solid("M-15 -48L0 -41L15 -48V-44L0 -37L-15 -44Z")),
    lambda: k.pair(k.white("M4 -37L19 -43V-31H4Z"), k.pupil(10, -35, 3)),
)
HOSTILE_MOUTHS: tuple[Detail, ...] = (
    lambda: k.wire("M-8 -16Q0 -24 8 -16", 1.8),
    lambda: (
        k.white(rectangle(-12, -23, 24, 9, 2)),
        k.fine("M-12 -23L-8 -14L-4 -23L0 -14L4 -23L8 -14L12 -23"),
    ),
    lambda: k.grille(0, -23, 22, 7),
)
BADGES: tuple[Detail, ...] = (
    lambda: (k.gauge(-7, 33, 10), k.joint(13, 27, 3), k.joint(13, 38, 3)),
    lambda: (k.white(rectangle(-17, 22, 34, 21, 4)), k.wire("M-13 33H-7L-4 27L1 39L4 33H13", 1.2)),
    lambda: (k.white(circle(0, 33, 13)), k.solid("M0 41C-14 32 -5 22 0 30C5 22 14 32 0 41Z")),
    lambda: (k.white(circle(0, 33, 12)), k.wire("M-4 28A6.5 6.5 0 1 0 4 28M0 25V33", 2)),
    lambda: (k.grille(0, 33, 30, 11), k.joint(-10, 25, 3), k.pupil(0, 25, 3), k.joint(10, 25, 3)),
)
EXTRAS = (others.windup, others.exhaust, others.plug)


def _mitt() -> k.Layers:
    yield k.tube("M-4 8L-6 17M0 9V19M4 8L6 17M5 4L11 8", 2), k.white(rectangle(-7, -1, 14, 12, 5), 2)


@cache
def arm(model: Model, pose: Pose) -> Figure:
    """Draw an arm with an open hand or, when holding, a wrist that awaits the fist."""
    elbow, wrist = pose
    hand = () if pose == HOLDING else moved(_mitt(), *wrist, turn=k.bearing(wrist, elbow))
    return Figure(hand, model.limb((0, 0), elbow, wrist, 5.5), k.screw(0, 0, 9.5))


def fist() -> Strokes:
    return k.white(rectangle(-8, -7, 15, 15, 5), 2), k.fine("M0 -2H7M0 3H7")


@cache
def legs(model: Model) -> Figure:
    return Figure(
        k.pair(model.limb((14, 10), (21, 56), (20, 104), 7), moved(model.foot(), 20, 119)), pelvis()
    )
