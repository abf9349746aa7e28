"""Leg Parts, measured from the hips. The ground is at y = 120."""

from sheetpress.core.shapes import Point, Shape, Strokes, circle, ellipse, line, rectangle
from sheetpress.games.droids.art import kit as k
from sheetpress.games.droids.art.component import by_name, component

_HIP = (15, 10)


def pelvis() -> Strokes:
    return k.plate("M-24 -2H24V7L11 19H-11L-24 7Z"), k.pair(k.rivets((17, 4))), k.fine("M-7 -2V12H7V-2")


def _biped(knee: Point, *shin: Strokes) -> Strokes:
    return k.pair(k.ram(_HIP, knee, 6.5), shin, k.joint(*knee, 7)), pelvis()


@component(pin=(-42, 86), bare=(-16, 61), rim=(30, 60, 60), leak=(-22, 12))
def treads() -> k.Layers:
    yield (
        k.plate(rectangle(-10, 14, 20, 36)),
        [k.white(rectangle(-15, y, 30, 7, 3.5), 2) for y in (21, 28, 35)],
    )
    yield k.plate("M-23 46H23L38 76H-38Z"), k.grille(8, 54, 20, 9), pelvis()
    belt = "M-33 76H33C59 76 59 116 33 116H-33C-59 116 -59 76 -33 76Z"
    yield (
        Shape(belt, 7, "white"),
        k.shine("".join(k.ticks((-32, y), (32, y), 9, (0, 5)) for y in (73.5, 113.5)), 1.2),
    )
    yield k.pair(k.shine(k.rays((33, 96), 17.5, 22.5, range(25, 160, 26)), 1.2))
    yield (
        k.pair(k.joint(32, 96, 13), k.rivets(*k.ring((32, 96), 8.7, 6)), k.joint(9, 104, 6.5)),
        k.joint(0, 88, 6),
    )


@component(pin=(-32, 80), bare=(-22, 49), rim=(28, 50, 45), leak=(-38, 68))
def wheel() -> k.Layers:
    hub = (0, 83)
    yield k.plate(circle(*hub, 36)), k.wire(k.rays(hub, 31.5, 35, range(0, 360, 12)), 2.4)
    yield k.white(circle(*hub, 26), 2), k.fine(circle(*hub, 22.5) + k.rays(hub, 0, 22.5, range(15, 375, 30)))
    yield k.plate("M-42 73C-34 28 34 28 42 73L34 72C24 45 -24 45 -34 72Z")
    yield k.ram((0, 14), hub, 7), k.screw(*hub, 9), pelvis()


@component(pin=(-51, 80), bare=(-10, 32), rim=(21, 26, 50), leak=(0, 48))
def spider() -> k.Layers:
    for knee, foot in (((47, 52), (62, 116)), ((33, 62), (41, 119)), ((15, 70), (17, 119))):
        tip = k.between(knee, foot, 0.7)
        yield k.pair(
            k.tube(line((8, 36), knee), 3),
            k.plate(k.limb(knee, tip, 5.5, 3)),
            k.solid(k.limb(tip, foot, 3.4, 0.5)),
            k.joint(*knee, 5.5),
        )
    yield (
        k.plate(ellipse(0, 32, 25, 17)),
        k.fine("M-24 35Q0 46 24 35"),
        k.rivets((-9, 44), (0, 45), (9, 44)),
        pelvis(),
    )


@component(pin=(-32, 77), bare=(-28, 110), rim=(26, 26, 80), leak=(-25, 39))
def springs() -> k.Layers:
    yield k.pair(
        [
            (k.tube(line((32, y + 6), (12, y + 12)), 0.8), k.tube(line((12, y), (32, y + 6)), 2.4))
            for y in range(40, 90, 12)
        ],
        k.plate(k.limb(_HIP, (21, 36), 7, 8)),
        k.white(rectangle(10, 34, 24, 6, 2), 2),
        k.plate("M10 116V102H30Q44 104 45 116Z"),
        k.solid(rectangle(8, 115, 39, 4, 2)),
        k.fine("M40 62Q43 70 40 78M44 65Q46 70 44 75"),
    )
    yield pelvis()


@component(pin=(-23, 79), bare=(-19, 30), rim=(25, 34, 85), leak=(-25, 52))
def stilts() -> k.Layers:
    yield k.pair(
        k.wire("M24 84L27 116", 2.6),
        k.white(k.limb((21, 48), (25, 90), 3, 3), 1.8),
        k.fine(k.ticks((19.5, 58), (22, 82), 6, (3, -0.3))),
        k.plate(k.limb(_HIP, (21, 50), 6, 5)),
        k.solid(k.limb((20.6, 47), (21.3, 52), 6.5, 6.5) + k.limb((24.7, 87), (25.2, 91), 4.5, 4.5)),
        k.wire("M27 50H33M33 46V54", 2),
        k.solid("M24 113H30L33 119H21Z"),
    )
    yield pelvis()


@component(pin=(-36, 60), bare=(-14, 39), rim=(25, 39, 50), leak=(-39, 66))
def hover() -> k.Layers:
    yield k.flame(0, 72, 1.45), k.pair(k.flame(25, 70, 1, -10), k.solid("M17 64H32L30 72H19Z"))
    yield k.solid("M-11 64H11L8 74H-8Z"), k.plate("M-13 14H13Q17 36 40 52H-40Q-17 36 -13 14Z")
    yield k.pair(k.fine("M5 20Q7 38 16 52")), k.plate(rectangle(-45, 51, 90, 15, 7.5))
    yield k.rivets(*((x, 58.5) for x in range(-26, 27, 13)), radius=2.4), pelvis()
    yield k.pair(k.fine("M14 106Q40 105 46 99M10 114Q30 114 38 111"))


@component(pin=(-26, 78), bare=(-27, 93), rim=(29, 68, 85), leak=(-24, 55))
def skates() -> k.Layers:
    yield _biped(
        (20, 49),
        k.plate(k.limb((20, 49), (23, 80), 5, 6)),
        k.plate("M14 77H32V88Q50 90 50 103H13Z"),
        k.solid(rectangle(12, 74, 22, 5, 2) + rectangle(11, 102, 41, 4, 2)),
        k.wire("M27 84H32M29 91L33 88M35 94L37 90", 1.2),
        k.fine("M42 93Q38 97 39 102"),
        [k.joint(x, 112.5, 6.5) for x in (19, 43)],
    )


@component(pin=(-33, 80), bare=(-24, 69), rim=(39, 70, 90), leak=(-38, 87))
def pistons() -> k.Layers:
    yield k.pair(
        k.ram((17, 8), (24, 52), 10),
        [k.tube(f"M{x} 86V102", 2.5) for x in (17, 32)],
        k.plate(rectangle(10, 52, 29, 37, 4)),
        k.fine("M10 82H39"),
        k.rivets((15, 77), (24.5, 77), (34, 77)),
        k.screw(24, 52, 9),
        k.plate("M6 112L10 99H39L48 112Z"),
        k.hazard(5, 111, 45, 8),
    )
    yield pelvis()


@component(pin=(-33, 74), bare=(-27, 107), rim=(40, 104, 45), leak=(-23, 42))
def suckers() -> k.Layers:
    yield k.pair(
        k.hose((_HIP, (8, 44), (40, 52), (28, 92)), 9, 14),
        k.plate("M22 90H34Q34 97 39 101Q46 105 46 113H10Q10 105 17 101Q22 97 22 90Z"),
        k.plate("M10 112H46L52 118Q28 122 4 118Z"),
        k.solid(rectangle(20, 87, 16, 5, 2)),
        k.fine(k.ticks((16, 113), (40, 113), 5, (0, 6))),
        k.wire(k.rays((50, 116), 6, 11, (15, 55)), 1.1),
    )
    yield pelvis()


@component(pin=(-22, 76), bare=(-30, 103), rim=(27, 70, 90), leak=(-24, 55))
def flippers() -> k.Layers:
    yield _biped(
        (21, 49),
        k.white("M26 58L38 62Q33 68 34 76L24 78Z"),
        k.plate(k.limb((21, 49), (19, 88), 6.5, 5)),
        k.plate("M13 87H25Q40 98 62 106Q50 108 49 117Q37 112 30 119Q21 112 8 118Q13 102 13 87Z"),
        k.wire("M22 92L48 115M18 93L29 116", 1.2),
        k.solid(rectangle(11, 84, 16, 5, 2)),
    )


@component(pin=(-29, 76), bare=(-19, 27), rim=(36, 58, 80), leak=(-34, 52))
def custom() -> k.Layers:
    yield _biped(
        (32, 48),
        k.ram((32, 48), (20, 100), 6),
        k.plate("M6 119L16 101H25L43 119H32L21 110L15 119Z"),
        k.joint(20, 101, 5),
    )


LEGS = by_name(treads, wheel, spider, springs, stilts, hover, skates, pistons, suckers, flippers)
