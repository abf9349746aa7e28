"""Other Parts, measured from the mount on the back. Most rise over the shoulder on the viewer's right."""

from sheetpress.core.shapes import Strokes, circle, ellipse, moved, rectangle
from sheetpress.games.droids.art import kit as k
from sheetpress.games.droids.art.component import by_name, component


def _mast(top: float) -> Strokes:
    return k.tube(f"M0 0L32 -22Q40 -27 40 -36V{top}", 3)


def _plug() -> Strokes:
    return k.wire("M-3 -12V-19M3 -12V-19", 2), k.white("M-7 -12H7V-7Q7 -1 0 0Q-7 -1 -7 -7Z", 2)


def _gearbox(y: float) -> Strokes:
    return k.plate(rectangle(31, y, 18, 20, 4)), k.shade(48, y + 4, y + 13)


@component(pin=(40, -64), bare=(39, -40), rim=(49, -42, 90), leak=(46, -30))
def antenna() -> k.Layers:
    yield _mast(-44), k.wire("M40 -48V-100", 2.4), _gearbox(-50)
    yield k.wire("M24 -70H56M28 -79H52M32 -88H48", 1.8), k.pupil(40, -103, 4.2)
    yield k.wire(k.arcs((40, -103), [10, 16], 50, 120) + k.arcs((40, -103), [10, 16], -120, -50), 1.2)


@component(pin=(54, -70), bare=(49, -70), rim=(57, -81, 65), leak=(44, -61))
def drone() -> k.Layers:
    yield _mast(-30), k.solid(rectangle(31, -35, 18, 4, 2)), k.fine(k.arcs((40, -35), [5, 9], -40, 40))
    flier = (
        k.pair(k.wire("M10 -8L16 -14V-22M8 12L12 20H16", 1.8), k.white(ellipse(16, -22, 11, 2.4), 1.2)),
        k.pair(k.rivets((16, -22), radius=1.8)),
        k.plate(ellipse(0, 0, 17, 15)),
        k.eye(-5, -2, 7.5),
    )
    yield moved(flier, 43, -75, turn=-10)


@component(pin=(43, -62), bare=(39, -72), rim=(49, -74, 90), leak=(46, -62))
def rotor() -> k.Layers:
    yield _mast(-70), k.solid(rectangle(37, -100, 6, 20)), _gearbox(-82)
    blades = k.pair(
        k.white("M0 0Q22 -9 31 -4Q35 1 28 3Q16 4 0 0Z", 2),
        k.solid("M24 -5.5L27 -5.5V3H24Z"),
        k.fine("M12 -10Q26 -12 32 -9M14 8Q24 9 30 7"),
    )
    yield moved((blades, k.joint(0, 0, 4.5)), 40, -101, turn=6)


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
    yield moved(cells, 43, -78, turn=14)


@component(pin=(61, -64), bare=(34, -19), rim=(58, -47, 115), leak=(52, -34))
def tail() -> k.Layers:
    spine = (0, 4), (76, -34), (76, -100), (46, -99)
    for n in range(12, 0, -1):
        start, end = k.along(spine, (n - 1) / 12), k.along(spine, n / 12)
        yield k.white(k.limb(start, end, 6.5 - n * 0.3, 9 - n * 0.4), 2)
    yield moved(_plug(), 47, -99, turn=-105, scale=1.25)


@component(pin=(43, -86), bare=(39, -98), rim=(22, -90, 195), leak=(54, -77))
def umbrella() -> k.Layers:
    canopy = (
        k.wire("M0 -33V56", 2.4),
        k.tube("M0 52V92", 3),
        k.plate("M-44 0C-40 -38 40 -38 44 0Q34 -7 24 1Q12 -7 0 1Q-12 -7 -24 1Q-34 -7 -44 0Z"),
        k.pair(k.solid("M0 -28C22 -28 41 -20 44 0Q34 -7 24 1Q22 -20 0 -28Z")),
        k.fine("M0 -28V1"),
    )
    yield moved(canopy, 32, -85, turn=16, scale=0.95)


@component(pin=(53, -56), bare=(31, -65), rim=(53, -70, 90), leak=(51, -50))
def beacon() -> k.Layers:
    yield _mast(-52), k.plate("M27 -60V-78A13 13 0 0 1 53 -78V-60Z"), k.solid(rectangle(37.5, -72, 5, 12))
    yield k.solid(k.star((40, -76), 4, 8.5, 8)), k.spot(40, -76, 2.2)
    yield k.plate(rectangle(23, -61, 34, 11, 2)), k.hazard(25, -59, 30, 7)
    yield k.wire(k.rays((40, -78), 19, 29, range(-60, 61, 30)), 1.8)


@component(pin=(61, -41), bare=(38, -38), rim=(60, -66, 80), leak=(29, -27))
def pack() -> k.Layers:
    yield _mast(-90), k.solid("M41 -106L60 -100L41 -93Z"), k.wire("M40 -86V-107", 2)
    yield k.white(rectangle(56, -52, 10, 20, 3), 2), k.fine("M58 -46H66")
    yield k.plate("M24 -74H58L61 -36Q61 -27 52 -27H30Q21 -27 21 -36Z"), k.fine(rectangle(28, -46, 26, 14, 3))
    yield k.white("M23 -74H59V-61Q59 -53 51 -53H31Q23 -53 23 -61Z", 2), k.plate(rectangle(18, -88, 47, 15, 7))
    yield k.white(circle(59, -80.5, 7.5), 2), k.fine("M59 -80Q62 -82 59 -84.5C53 -84 54 -75 61 -76.5")
    for x in (28, 45):
        yield k.solid(rectangle(x, -88, 3.5, 39)), k.white(rectangle(x - 1.5, -61, 6.5, 5, 1), 1.2)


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
    yield moved(cloth, -22)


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


def windup() -> Strokes:
    bow = k.plate("M-3 -14C-24 -6 -24 -38 0 -26C24 -38 24 -6 3 -14Z"), k.pair(k.solid(circle(10.5, -21, 2.6)))
    return moved((k.tube("M0 20V-16", 3), bow), 18, -17, turn=42)


def exhaust() -> k.Layers:
    yield k.tube("M0 0L22 -14Q29 -18 29 -26V-32", 5), k.white(rectangle(22, -40, 14, 9, 1.5), 2)
    yield k.puff(36, -50, 0.8)


def plug() -> Strokes:
    return k.wire("M0 0C20 -14 44 -14 38 -24C34 -30 22 -22 28 -17Q34 -14 33 -34", 2), moved(_plug(), 33, -32)


OTHERS = by_name(antenna, drone, rotor, solar, tail, umbrella, beacon, pack, cape, balloon)
