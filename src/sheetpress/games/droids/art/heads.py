"""Head Parts, measured from the base of the neck."""

from sheetpress.core.shapes import Strokes, circle, ellipse, moved, rectangle
from sheetpress.games.droids.art import kit as k
from sheetpress.games.droids.art.component import by_name, component


def ears(x: float, y: float) -> Strokes:
    return k.pair(k.solid(rectangle(x + 3, y - 4, 5, 8, 2)), k.white(rectangle(x - 3, y - 8, 8, 16, 2), 2))


@component(pin=(-25, -44), bare=(-17, -19), rim=(-22, -60, -45), leak=(17, -14))
def lens() -> k.Layers:
    yield ears(31, -38)
    yield k.plate(rectangle(-9, -75, 18, 10, 2)), k.solid(rectangle(-4, -72.5, 8, 2))
    yield k.plate(circle(0, -38, 31)), k.fine(k.arcs((0, -38), [27], 95, 150))
    yield k.plate(circle(2, -41, 22)), k.fine(k.rays((2, -41), 18, 22, range(0, 360, 15)))
    yield k.white(circle(2, -41, 17.5)), k.pupil(3, -41, 11), k.spot(8, -36, 1.6)
    yield k.wire("M-4 -13.5Q1 -11.5 6 -13.5")


@component(pin=(-22, -53), bare=(-14, -56), rim=(19, -61, 35), leak=(-19, -11))
def visor() -> k.Layers:
    yield k.wire("M-34 -40V-70", 1.8), k.rivets((-34, -71), radius=2.4), ears(29, -37)
    yield k.plate("M-29 -40C-29 -76 29 -76 29 -40V-22Q29 -7 12 -7H-12Q-29 -7 -29 -22Z")
    yield k.white(rectangle(-4, -71, 8, 24, 2)), k.solid(rectangle(-31, -47, 62, 19, 8))
    yield k.shine("M-24 -38H-23M-17 -38H-13M23 -38H24", 1.4), k.shine("M-6 -38H16", 4)
    yield k.pair(k.fine("M28 -22H16L11 -8")), k.wire(k.ticks((-6, -21), (6, -21), 4, (0, 7)), 1.8)


@component(pin=(-19, -22), bare=(-20, -54), rim=(25, -57, 120), leak=(17, -8))
def dish() -> k.Layers:
    yield k.solid(rectangle(-4, -44, 8, 14))
    bowl = (
        k.plate("M-35 0C-30 28 30 28 35 0Z"),
        k.plate(ellipse(0, 0, 35, 11)),
        k.fine(ellipse(0, 4, 19, 5) + "M17 15Q24 12 27 9"),
        k.wire("M-22 3L0 -25L22 3M0 4V-25"),
        k.pupil(0, -26, 4),
        k.fine(k.arcs((0, -26), [8, 12], -45, 45)),
    )
    yield moved(bowl, -4, -58, turn=-18)
    yield k.plate("M-25 -7V-22Q-25 -34 -13 -34H13Q25 -34 25 -22V-7Z")
    yield k.pair(k.eye(10, -22, 6)), k.wire("M-4 -12.5H4")


@component(pin=(-30, -48), bare=(-22, -14), rim=(-22, -62, -10), leak=(14, -8))
def screen() -> k.Layers:
    yield k.wire("M-16 -81L0 -65L12 -86"), k.rivets((-16, -81), (12, -86), radius=2.4)
    yield k.white("M-9 -62A9 7 0 0 1 9 -62Z")
    yield k.plate(rectangle(-34, -62, 68, 55, 7)), k.solid(rectangle(-27, -55, 44, 35, 9))
    yield k.shine("M-14 -44V-39M4 -44V-39", 4.5), k.shine("M-13 -30Q-5 -23 3 -30", 2.2)
    yield k.shine("M-24 -46Q-24 -52 -18 -52", 1)
    yield k.joint(25.5, -50, 3.4), k.joint(25.5, -40, 3.4), k.fine(k.ticks((22, -31), (22, -21), 4, (7, 0)))
    yield k.fine("M-10 -13.5H10"), k.rivets((20, -13.5), (26, -13.5), radius=1.4)


@component(pin=(3, -50), bare=(-14, -18), rim=(14, -72, 85), leak=(18, -8))
def periscope() -> k.Layers:
    yield k.plate("M-3 -40V-66Q-3 -70 -8 -70H-16V-92H-4Q14 -92 14 -72V-40Z")
    yield k.shade(13, -70, -58), k.fine("M-3 -69L9 -87"), k.white(rectangle(-6, -47, 23, 6, 1))
    yield k.plate(rectangle(-5, -41, 21, 12))
    yield k.plate(ellipse(-18, -80, 13, 15)), k.fine(ellipse(-19, -80, 9, 11)), k.pupil(-20, -80, 6)
    yield k.plate("M-27 -11Q-27 -34 0 -34Q27 -34 27 -11Z"), k.plate(rectangle(-30, -13, 60, 6, 2))
    yield [k.eye(x, -22, 4) for x in (-1, 12)]


@component(pin=(-28, -56), bare=(19, -16), rim=(-31, -83, -10), leak=(-4, -8))
def horn() -> k.Layers:
    trumpet = (
        k.tube("M22 0C42 0 42 16 30 26", 5),
        k.plate("M-20 -24Q-4 -7 24 -5V5Q-4 7 -20 24Z"),
        k.fine("M-10 -9Q2 -3 16 -2M-10 9Q2 3 16 2"),
        k.solid(rectangle(20, -6, 4, 12, 1)),
        k.plate(ellipse(-20, 0, 11, 24)),
        k.solid(ellipse(-17, 0, 4.5, 11)),
        k.wire(k.arcs((-14, 0), [24, 31], -118, -62), 1.2),
    )
    yield moved(trumpet, -8, -60, turn=8)
    yield k.plate(rectangle(-22, -37, 50, 30, 8)), k.shade(27, -29, -18)
    yield k.eye(-10, -24, 6), k.eye(7, -24, 6), k.solid(ellipse(-1.5, -13.5, 3, 2))


@component(pin=(-18, -58), bare=(-5, -67), rim=(19, -70, 45), leak=(-20, -35))
def lamp() -> k.Layers:
    yield k.wire(k.rays((0, -52), 31, 40, (-75, -50, -25, 0, 25, 50, 75)))
    yield k.plate("M-13 -22C-13 -32 -26 -35 -26 -52A26 26 0 0 1 26 -52C26 -35 13 -32 13 -22Z")
    yield k.fine(k.arcs((0, -52), [21], -60, -20) + k.arcs((0, -52), [21], -12, -8))
    yield k.pair(k.pupil(10, -53, 4.2), k.fine("M3 -22L8 -41"))
    yield k.wire("M-8 -41L-5 -37L-2.5 -41L0 -36L2.5 -41L5 -37L8 -41", 1.2)
    yield k.plate(rectangle(-14, -24, 28, 17, 3)), k.wire("M-14 -17L14 -20M-14 -11.5L14 -14.5")


@component(pin=(-25, -28), bare=(-21, -14), rim=(-19, -64, -45), leak=(19, -8))
def dome() -> k.Layers:
    yield ears(29, -22), k.joint(0, -75, 4)
    yield k.white("M-27 -34V-45A27 27 0 0 1 27 -45V-34Z", 2), k.fine(k.arcs((0, -45), [22.5], 20, 60))
    pins = k.ticks((-6, -64), (6, -64), 4, (0, 28)) + k.ticks((-14, -56), (-14, -44), 4, (28, 0))
    yield k.wire(pins, 1.2), k.solid(rectangle(-9.5, -59.5, 19, 19, 2)), k.shine(rectangle(-4, -54, 8, 8), 1)
    yield k.pair(k.fine("M14 -44H20V-36"))
    yield k.plate("M-29 -34H29V-17Q29 -7 19 -7H-19Q-29 -7 -29 -17Z"), k.white(rectangle(-31, -37, 62, 5, 2))
    yield k.pair(k.eye(11, -22, 6), k.wire("M0 -23H5")), k.wire("M-4 -12.5H4")


@component(pin=(-26, -33), bare=(-15, -16), rim=(-21, -54, -45), leak=(16, -10))
def cluster() -> k.Layers:
    yield k.wire("M-13 -55Q-14 -68 -23 -72M3 -58V-78M16 -54Q18 -64 24 -67", 2.6)
    yield [(k.plate(circle(*at)), k.eye(*at)) for at in ((-25, -74, 6.5), (3, -81, 8), (26, -70, 5))]
    yield k.plate("M-30 -34C-30 -68 30 -68 30 -34Q30 -7 0 -7Q-30 -7 -30 -34Z")
    yield [k.eye(*at) for at in ((-9, -39, 11), (14, -43, 7.5), (9, -26, 6.5), (22, -30, 4), (2, -53, 3.6))]
    yield k.eye(-8, -22, 3.6), k.wire("M-3 -13Q2 -11 7 -14")


@component(pin=(-18, -54), bare=(-12, -28), rim=(12, -68, 20), leak=(12, -39))
def mask() -> k.Layers:
    yield ears(26, -40), k.solid(rectangle(-27, -62, 54, 46, 14))
    yield k.plate(
        "M0 -71C18 -71 23 -60 23 -44C23 -22 12 -6 0 -6C-12 -6 -23 -22 -23 -44C-23 -60 -18 -71 0 -71Z"
    )
    yield k.pair(
        k.solid("M5 -43Q11 -49.5 18 -44Q11 -39.5 5 -43Z"),
        k.spot(11, -44, 1.3),
        k.wire("M4 -51Q11 -56 18 -51", 1.3),
        k.rivets((13, -62)),
    )
    yield (
        k.wire("M-8 -22Q0 -17 8 -22"),
        k.fine("M-3 -15.5H3"),
        k.wire("M2.5 -44Q2 -36 5 -30Q1 -26.5 -3 -29", 1.2),
    )


@component(pin=(-23, -42), bare=(-17, -17), rim=(-20, -57, -15), leak=(18, -8))
def custom() -> k.Layers:
    yield k.wire("M8 -60C8 -80 24 -78 20 -70C16 -64 4 -76 -6 -72"), k.rivets((-6, -72), radius=2.4)
    yield ears(28, -30), k.plate("M-28 -7V-55L28 -63V-7Z"), k.fine("M-1 -59V-25H28")
    yield k.rivets((3, -55), (23, -57), (23, -12)), k.eye(13, -40, 9)
    yield k.solid(rectangle(-18, -42, 10, 8, 1)), k.spot(-15, -39.5, 1.4), k.grille(4, -20, 24, 8)


HEADS = by_name(lens, visor, dish, screen, periscope, horn, lamp, dome, cluster, mask)
