"""Torso Parts, measured from the base of the neck."""

from sheetpress.core.shapes import Strokes, circle, moved, polar, rectangle
from sheetpress.games.droids.art import kit as k
from sheetpress.games.droids.art.component import by_name, component


def _cabinet(radius: float) -> Strokes:
    return k.plate(rectangle(-33, 4, 66, 76, radius))


@component(pin=(25, 65), bare=(-20, 37), rim=(-33, 56, -100), leak=(22, 74))
def boiler() -> k.Layers:
    yield k.plate("M-24 4H24C39 22 39 62 25 80H-25C-39 62 -39 22 -24 4Z")
    yield (
        k.fine("M-29 12Q0 17 29 12M-29 73Q0 78 29 73"),
        k.rivets(*((x, 10 - abs(x) / 12) for x in range(-20, 21, 8))),
    )
    yield k.tube("M-8 27H16Q22 27 22 33V38", 2), k.gauge(-6, 27, 9), k.joint(12, 27, 4)
    yield k.white("M-18 72V58A18 17 0 0 1 18 58V72Z", 2), k.solid("M-14 68V58A14 13 0 0 1 14 58V68Z")
    yield k.white("M-8 68Q-13 61 -7 55L-4 59Q-5 52 1 48Q1 54 5 58L8 54Q13 62 8 68Z", 0.5)
    yield k.solid("M-3 68Q-4 64 0 60Q4 64 3 68Z")


@component(pin=(20, 66), bare=(-12, 64), rim=(-33, 44, -90), leak=(24, 79))
def safe() -> k.Layers:
    yield _cabinet(4), k.white(rectangle(-26, 11, 52, 62, 3)), k.shade(25, 15, 66)
    yield [k.solid(rectangle(-29, y, 5, 10, 1)) for y in (22, 53)]
    yield k.white(circle(0, 29, 12)), k.fine(k.rays((0, 29), 8.5, 12, range(0, 360, 30))), k.pupil(0, 29, 5)
    yield k.wire(k.rays((4, 56), 0, 10, range(30, 390, 120)), 2.4), k.joint(4, 56, 4)
    yield [k.white(circle(*polar(10, angle, (4, 56)), 2.2)) for angle in range(30, 390, 120)]


@component(pin=(24, 74), bare=(-17, 74), rim=(-32, 48, -90), leak=(22, 79))
def cage() -> k.Layers:
    yield k.plate("M-32 72V32Q-32 4 0 4Q32 4 32 32V72Z")
    yield k.pair(k.wire("M8 4Q23 10 23 32V72M4 4Q13 12 13 32V72", 1.2)), k.wire("M0 4V24", 1.2)
    yield k.wire("M-13 61H13M-1 55V61M3 55V61", 1.3)
    bird = k.solid("M-3 44C-4 34 8 33 8 42C10 52 4 57 -3 55L-12 57L-7 50Z"), k.solid("M8 39L12 41L8 43Z")
    yield bird, k.spot(4, 40, 1.2), k.shine("M2 46Q2 52 -4 51", 0.8)
    yield k.white(rectangle(-32, 23, 64, 4.5, 1)), k.plate(rectangle(-34, 68, 68, 12, 3))
    yield k.rivets((0, 73), radius=2), k.wire("M0 73V77"), k.shade(33, 70, 76)


@component(pin=(18, 62), bare=(-17, 58), rim=(-31, 46, -90), leak=(21, 79))
def tank() -> k.Layers:
    yield (
        k.plate(rectangle(-31, 9, 62, 66, 13)),
        k.wire("M-31 33Q-23 27 -15 32Q-7 37 0 32Q8 27 15 32Q23 37 31 31"),
    )
    yield k.fine("M-22 40H-12M-4 42H8M-25 47H-19M-14 64H-2M4 67H14"), k.wire("M-25 25Q-25 19 -20 19")
    yield [
        k.fine(circle(*bubble))
        for bubble in ((-4, 55, 4), (7, 49, 2.4), (9, 58, 1.6), (4, 24, 2), (-6, 21, 1.3))
    ]
    yield k.wire(k.ticks((30, 40), (30, 64), 5, (-7, 0)), 1.1)
    for y in (4, 70):
        yield k.plate(rectangle(-29, y, 58, 10, 3)), k.rivets(*((x, y + 5) for x in range(-21, 22, 14)))


@component(pin=(26, 70), bare=(-19, 43), rim=(-32, 58, -90), leak=(23, 79))
def battery() -> k.Layers:
    yield k.pair(k.white(rectangle(15, 0, 10, 9, 1), 2)), k.plate(rectangle(-32, 8, 64, 72, 5))
    yield k.solid("M-32 24V13Q-32 8 -27 8H27Q32 8 32 13V24Z"), k.shine("M-23 16H-15M15 16H23M19 12V20", 2)
    yield k.shade(31, 27, 73), k.bolt(0, 44, 2), k.white(rectangle(-20, 64, 38, 11, 2))
    yield [k.solid(rectangle(x, 67, 6, 5)) for x in (-17, -8.5, 0)], k.solid(rectangle(18, 67.5, 2.5, 4))


@component(pin=(25, 68), bare=(-21, 69), rim=(-33, 40, -90), leak=(23, 79))
def speaker() -> k.Layers:
    yield _cabinet(7), k.pair(k.rivets((27, 74))), k.white(rectangle(-23, 10, 46, 13, 2))
    yield [
        k.wire(f"M{n * 5 - 17.5} 20V{20 - level}", 2.4) for n, level in enumerate((1, 4, 7, 3, 5, 7, 2, 1))
    ]
    yield k.white(circle(0, 51, 24), 2), k.wire(circle(0, 51, 19), 3.6), k.fine(circle(0, 51, 12.5))
    yield k.solid(circle(0, 51, 6)), k.fine(k.rays((0, 51), 6, 12.5, range(0, 360, 30)))


@component(pin=(20, 73), bare=(-16, 72), rim=(-34, 48, -95), leak=(19, 78))
def fan() -> k.Layers:
    yield k.plate("M-22 4H22L34 18V62L22 80H-22L-34 62V18Z"), k.white(circle(0, 41, 28), 2)
    blade = k.solid("M0 0C-12 -8 -11 -21 0 -22C9 -22 8 -15 4 -10Q2 -6 0 0Z")
    yield [moved(blade, 0, 41, turn=turn) for turn in range(20, 380, 90)]
    yield k.fine(circle(0, 41, 24.5)), k.joint(0, 41, 5.5), k.pair(k.rivets((21, 11), (20, 73)))


@component(pin=(15, 66), bare=(-16, 26), rim=(-29, 52, -100), leak=(17, 78))
def plating() -> k.Layers:
    for top, half in ((64, 24), (53, 27), (42, 30)):
        yield k.plate(f"M{-half} {top - 6}H{half}L{half - 1} {top + 12}L0 {top + 18}L{1 - half} {top + 12}Z")
        yield k.pair(k.rivets((half - 6, top + 8)))
    yield k.plate("M-28 4H28L36 14L33 40L0 49L-33 40L-36 14Z"), k.wire("M0 14V49", 1.2)
    yield k.solid("M-15 4H15L11 12L0 16L-11 12Z"), k.pair(k.rivets((27, 35), (17, 38), (7, 41), (22, 11)))
    yield k.wire("M9 21L16 25L23 21M9 27L16 31L23 27", 2.2)


@component(pin=(27, 68), bare=(-24, 66), rim=(-33, 50, -90), leak=(26, 79))
def press() -> k.Layers:
    yield _cabinet(6), k.white(rectangle(-24, 12, 48, 11, 3)), k.shade(32, 44, 72)
    yield k.wire(k.ticks((-18, 17.5), (6, 17.5), 5, (1, 0)), 3), k.joint(17, 17.5, 2.8)
    yield k.solid(rectangle(-26, 29, 52, 10, 5)), k.shine("M-21 32H-17M19 32H22", 1)
    yield k.white("M-16 34H16C16 52 17 64 22 74L17 72L14 77L9 73L5 77L0 73L-4 77L-8 73L-12 76Q-16 60 -16 34Z")
    yield k.wire("M-10 43H4", 2.6), k.fine("M-10 50H11M-10 55H12M-9 60H7M-8 65H13")


@component(pin=(19, 61), bare=(-4, 71), rim=(-27, 66, -105), leak=(16, 79))
def planter() -> k.Layers:
    yield k.white("M-31 50V22Q-31 4 -13 4H13Q31 4 31 22V50Z", 2), k.fine("M-26 24Q-26 12 -17 10")
    leaf = k.solid("M0 0Q-7 -9 0 -17Q7 -9 0 0Z"), k.shine("M0 -3V-11", 0.7)
    yield (
        k.wire("M0 48Q-3 36 2 26"),
        [moved(leaf, x, y, turn=turn) for x, y, turn in ((-1, 42, -55), (0, 44, 58))],
    )
    yield [moved(leaf, x, 49, turn=x, scale=0.8) for x in (-21, 22)]
    yield [k.white(circle(*petal, 3.8), 1.1) for petal in k.ring((3, 20), 6, 6)], k.solid(circle(3, 20, 3))
    yield k.plate("M-30 54H30L23 80H-23Z"), k.plate(rectangle(-34, 47, 68, 9, 2))
    yield k.fine("M-26 68L-20 63L-13 69L-7 63L0 69L7 63L13 69L20 63L26 68")


@component(pin=(29, 70), bare=(-17, 56), rim=(-33, 44, -90), leak=(22, 79))
def custom() -> k.Layers:
    yield _cabinet(9), k.fine("M-33 36H-2V4M-2 36V68"), k.rivets((-7, 11), (-7, 21), (-7, 31), (-17, 31))
    yield k.gauge(14, 22, 9), k.solid(rectangle(4, 39, 19, 22, 3)), k.hazard(-25, 68, 50, 7)
    yield k.shine("M9 43C22 46 5 54 18 57M18 43Q16 54 9 57", 1.2)


TORSOS = by_name(boiler, safe, cage, tank, battery, speaker, fan, plating, press, planter)
