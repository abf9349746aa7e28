"""Other Parts, measured from the mount on the back. Most rise over the shoulder on the viewer's right."""

from sheetpress.core.shapes import circle, ellipse, rectangle
from sheetpress.games.droids.art import kit as k
from sheetpress.games.droids.art.component import by_name, component


def _mast(top: float) -> k.Strokes:
    return k.tube(f"M0 0L32 -22Q40 -27 40 -36V{top}", 3)


def _gearbox(y: float) -> k.Strokes:
    return k.plate(rectangle(31, y, 18, 20, 4)), k.shade(48, y + 4, y + 13)


@component(pin=(40, -64), bare=(39, -40), rim=(49, -42, 90), leak=(46, -30))
def antenna() -> k.Layers:
    yield _mast(-44), k.wire("M40 -48V-100", 2.4), _gearbox(-50)
    yield k.wire("M24 -70H56M28 -79H52M32 -88H48", 1.8), k.pupil(40, -103, 4.2)
    yield k.wire(k.arcs((40, -103), [10, 16], 50, 120) + k.arcs((40, -103), [10, 16], -120, -50), 1.2)


@component(pin=(54, -72), bare=(34, -69), rim=(56, -78, 80), leak=(44, -62))
def drone() -> k.Layers:
    yield _mast(-30), k.solid(rectangle(31, -35, 18, 4, 2)), k.fine(k.arcs((40, -35), [6, 11], -40, 40))
    flier = (
        k.pair(k.wire("M10 -6L17 -12V-20M7 11L11 19H15", 1.8), k.panel(ellipse(17, -20, 11, 2.4), 1.2)),
        k.pair(k.rivets((17, -20), radius=1.8)),
        k.plate(ellipse(0, 0, 15, 13)),
        k.eye(-1, -1, 7.5),
    )
    yield k.moved(flier, 42, -75, turn=-10)


@component(pin=(43, -62), bare=(39, -72), rim=(49, -74, 90), leak=(46, -62))
def rotor() -> k.Layers:
    yield _mast(-70), k.solid(rectangle(37, -100, 6, 20)), _gearbox(-82)
    blades = k.pair(
        k.panel("M0 0Q22 -9 31 -4Q35 1 28 3Q16 4 0 0Z", 2),
        k.solid("M24 -5.5L27 -5.5V3H24Z"),
        k.fine("M12 -10Q26 -12 32 -9M14 8Q24 9 30 7"),
    )
    yield k.moved((blades, k.joint(0, 0, 4.5)), 40, -101, turn=6)


@component(pin=(61, -62), bare=(42, -60), rim=(62, -78, 100), leak=(52, -49))
def solar() -> k.Layers:
    yield _mast(-56), k.joint(40, -40, 5)
    cells = (
        k.plate(rectangle(-20, -28, 40, 56, 2)),
        k.solid(rectangle(-16, -24, 32, 48)),
        k.shine(
            k.ticks((-5.5, -25), (5.5, -25), 2, (0, 50)) + k.ticks((-17, -12), (-17, 12), 3, (34, 0)), 1.6
        ),
        k.shine("M-14 -16L-9 -21M-3 -15L3 -21M-14 -4L-9 -9", 1),
    )
    yield k.moved(cells, 43, -78, turn=14)


@component(pin=(62, -62), bare=(44, -29), rim=(65, -58, 90), leak=(53, -29))
def tail() -> k.Layers:
    spine = (0, 4), (84, -34), (74, -104), (42, -100)
    for n in range(12, 0, -1):
        start, end = k.along(spine, (n - 1) / 12), k.along(spine, n / 12)
        yield k.panel(k.limb(start, end, 6.5 - n * 0.3, 9 - n * 0.4), 2)
    sting = k.solid("M-5 0Q-9 10 0 24Q1 14 6 8Q8 3 5 0Z"), k.shine("M-3 6Q-4 10 -2 14", 1), k.joint(0, 0, 5.5)
    yield k.moved(sting, 41, -100, turn=48)


@component(pin=(48, -73), bare=(33, -98), rim=(51, -97, 55), leak=(63, -72))
def umbrella() -> k.Layers:
    canopy = (
        k.wire("M0 -35V70", 2.4),
        k.plate("M-44 0C-40 -38 40 -38 44 0Q34 -7 24 1Q12 -7 0 1Q-12 -7 -24 1Q-34 -7 -44 0Z"),
        k.pair(k.solid("M0 -28C22 -28 41 -20 44 0Q34 -7 24 1Q22 -20 0 -28Z")),
        k.fine("M0 -28V1"),
    )
    yield k.moved(canopy, 27, -85, turn=16, scale=0.95), k.tube("M0 0L10 -24", 3)


@component(pin=(53, -56), bare=(36, -55), rim=(53, -76, 85), leak=(51, -50))
def beacon() -> k.Layers:
    yield _mast(-52), k.plate("M27 -60V-78A13 13 0 0 1 53 -78V-60Z"), k.solid(rectangle(37.5, -72, 5, 12))
    yield k.solid(k.star((40, -76), 4, 8.5, 8)), k.spot(40, -76, 2.2)
    yield k.plate(rectangle(23, -61, 34, 11, 2)), k.hazard(25, -59, 30, 7)
    yield k.wire(k.rays((40, -78), 19, 29, range(-60, 91, 30)), 1.8)


@component(pin=(44, -52), bare=(28, -30), rim=(47, -48, 90), leak=(44, -20))
def pack() -> k.Layers:
    yield k.wire("M40 -70L50 -104", 2), k.solid("M50 -104L68 -95L46 -90Z")
    yield k.plate(rectangle(-20, -60, 67, 80, 9))
    yield k.panel(rectangle(46, -44, 12, 22, 3), 2), k.fine("M46 -37H58"), k.rivets((52, -34))
    yield k.panel("M-20 -60H47V-46Q47 -39 40 -39H-20Z"), k.plate(rectangle(-12, -78, 66, 19, 9))
    yield k.panel(ellipse(50, -68.5, 7, 9.5), 2), k.fine("M50 -68Q53 -72 50 -74C44 -72 45 -61 52 -63")
    yield k.solid(rectangle(29, -79, 5, 52)), k.panel(rectangle(27.5, -44, 8, 7, 1))


@component(pin=(22, -22), bare=(17, 112), rim=(45, 120, 80), leak=(25, 142))
def cape() -> k.Layers:
    cloth = (
        k.plate(
            "M-34 0H34C48 40 58 90 74 134Q58 130 48 144Q32 134 18 146Q0 136 -16 144Q-34 132 -50 138"
            "Q-48 60 -34 0Z"
        ),
        k.fine("M38 70Q42 110 48 142M10 90Q14 120 18 144M-16 96V142M48 84Q54 110 60 126"),
        k.pair(k.solid("M0 0H30Q36 -20 52 -36Q26 -30 0 -22Z"), k.shine("M28 -8Q32 -20 41 -28", 0.9)),
    )
    yield k.moved(cloth, -22)


@component(pin=(58, -76), bare=(36, -74), rim=(61, -98, 60), leak=(50, -65))
def balloon() -> k.Layers:
    yield _mast(-28), k.wire("M40 -30C34 -40 48 -46 42 -58", 1.2), k.joint(40, -31, 4)
    yield k.solid("M42 -62L47 -55H37Z"), k.plate("M42 -61C10 -74 14 -116 43 -116C72 -116 74 -74 42 -61Z")
    yield (
        k.fine("M42 -61C26 -80 28 -106 43 -116C58 -106 58 -80 42 -61"),
        k.wire("M25 -94Q25 -104 31 -108", 1.2),
    )
    yield k.solid(k.star((42.5, -91), 3, 7, 5))


@component(pin=(52, -62), bare=(33, -52), rim=(56, -54, 90), leak=(50, -44))
def custom() -> k.Layers:
    yield (
        _mast(-46),
        k.wire("M32 -74V-88M48 -74C48 -90 62 -86 60 -96"),
        k.joint(32, -90, 4),
        k.rivets((60, -96), radius=2.2),
    )
    yield k.plate(rectangle(24, -75, 32, 31, 4)), k.gauge(37, -63, 7), k.wire("M30 -50H50")


def windup() -> k.Strokes:
    wings = k.pair(k.panel("M0 -20C4 -34 17 -32 17 -22C17 -13 5 -12 0 -18Z", 2), k.fine(circle(10, -22, 2.8)))
    return k.moved((k.tube("M0 20V-20", 2.5), wings), 16, -12, turn=52)


def exhaust() -> k.Layers:
    yield k.tube("M0 0L22 -14Q29 -18 29 -26V-32", 5), k.panel(rectangle(22, -40, 14, 9, 1.5), 2)
    yield k.puff(36, -50, 0.8)


def plug() -> k.Layers:
    yield k.wire("M0 0C20 -14 44 -14 38 -24C34 -30 22 -22 28 -17Q34 -14 33 -34", 2)
    yield k.wire("M30 -44V-51M36 -44V-51", 2), k.panel("M26 -44H40V-39Q40 -33 33 -32Q26 -33 26 -39Z", 2)


OTHERS = by_name(antenna, drone, rotor, solar, tail, umbrella, beacon, pack, cape, balloon)
