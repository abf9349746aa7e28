"""Arm Parts, measured from the elbow, with the forearm pointing down."""

from sheetpress.core.shapes import circle, ellipse, moved, polar, rectangle
from sheetpress.games.droids.art import kit as k
from sheetpress.games.droids.art.component import by_name, component

_SHOULDER, _ELBOW = (18, -36), (0, 0)


def _upper(*, flexible: bool = False) -> k.Layers:
    yield k.hose((_SHOULDER, (4, -32), (0, -20), _ELBOW), 8, 9) if flexible else k.ram(_SHOULDER, _ELBOW, 6.5)
    pauldron = k.plate("M-14 5C-16 -17 16 -17 14 5Z"), k.solid(rectangle(-15, 3, 30, 3.5, 1.5))
    yield moved((pauldron, k.rivets((-7, -2), (0, -2), (7, -2))), 17, -36, turn=32)


def _forearm(length: float, radius: float = 10, *, flexible: bool = False) -> k.Layers:
    yield _upper(flexible=flexible)
    yield k.plate(rectangle(-radius, 2, radius * 2, length - 2, 4)), k.shade(radius - 1, 9, length - 7)
    yield k.joint(*_ELBOW, 6.5)


@component(pin=(-11, 12), bare=(1, 38), rim=(-11, 28, -90), leak=(-14, 74))
def brace() -> k.Layers:
    yield _upper(), k.tube("M0 50V68", 4), k.fine(k.ticks((-3, 58), (-3, 66), 4, (6, -1.5)))
    yield k.plate(rectangle(-11, 3, 22, 51)), k.wire("M-7 3V54M7 3V54", 1.1)
    yield k.wire("M-7 6L7 14L-7 22L7 30L-7 38L7 46L-7 53", 1.8), k.white(rectangle(-14, 51, 28, 5, 1), 2)
    yield k.plate("M-7 66H7L17 71H-17Z"), k.hazard(-19, 71, 38, 7), k.joint(*_ELBOW, 7.5)


@component(pin=(-5, 13), bare=(-1, 21), rim=(-20, 53, -90), leak=(0, 44))
def claw() -> k.Layers:
    jaw = "M3 36C26 36 27 66 5 80L9 68L6 65L11 62L8 57L12 54Q11 47 3 47Z"
    yield k.pair(k.plate(jaw), k.rivets((15, 47)))
    yield _forearm(33), k.solid(rectangle(-12, 29, 24, 4, 1)), k.screw(0, 41, 7.5)


@component(pin=(-7, 13), bare=(-2, 21), rim=(-12, 22, -90), leak=(-13, 38))
def drill() -> k.Layers:
    yield k.plate("M-14 39H14L0 85Z")
    for top, left, right in ((48, 11.3, 13.5), (58, 8.2, 10.6), (68, 5.2, 7.6), (77, 2.4, 4.6)):
        yield k.solid(f"M{-left} {top}Q2 {top - 1} {right} {top - 8}Q4 {top + 2} {1 - left} {top + 2}Z")
    yield _forearm(32, 12), k.grille(0, 31, 33, 8), k.fine("M-16 54Q-19 59 -12 62M12 66Q16 70 8 74")


@component(pin=(-5, 13), bare=(-7, 62), rim=(-9, 22, -90), leak=(8, 71))
def saw() -> k.Layers:
    yield k.white(k.star((0, 55), 17.5, 23, 16, 0.1), 1.7), k.fine(k.arcs((0, 55), [12], 120, 240))
    yield _forearm(34, 9), k.plate("M-24 51A24 24 0 0 1 24 51Z"), k.wire(k.arcs((0, 51), [18], -65, 65), 3.5)
    yield k.plate(rectangle(-4, 26, 8, 30, 3)), k.joint(0, 55, 5.5)


@component(pin=(-4, 13), bare=(0, 22), rim=(-5, 41, -110), leak=(8, 35))
def torch() -> k.Layers:
    yield k.flame(-5, 58, 1.15, 18), k.wire(k.rays((-8, 66), 13, 18, (-70, -110, 100, 135)), 1.1)
    yield k.tube("M0 38V46L-4 56", 3), k.solid(k.limb((-2.5, 52), (-5, 59), 4.5, 3.5))
    yield k.wire("M-15 30C-17 46 -8 46 -2 44"), k.white(rectangle(-20, 7, 11, 25, 5), 2)
    yield k.solid(rectangle(-20, 15, 11, 5)), k.plate("M-8 32H8L4 41H-4Z"), _forearm(35, 9)


@component(pin=(-5, 13), bare=(-11, 43), rim=(-19, 49, -80), leak=(13, 69))
def magnet() -> k.Layers:
    yield _forearm(31, 9, flexible=True)
    yield k.plate("M-20 69V51A20 20 0 0 1 20 51V69H8V52A8 8 0 0 0 -8 52V69Z")
    yield k.pair(k.solid(rectangle(8, 60, 12, 9))), k.white(rectangle(-6, 28, 12, 17, 2))
    yield k.fine(k.ticks((-6, 32), (-6, 41), 4, (12, 0))), k.bolt(-15, 79, 0.8, 15), k.bolt(15, 79, 0.8, -35)
    yield k.white(k.star((0, 78), 4.3, 5, 6)), k.fine(circle(0, 78, 1.8))


@component(pin=(-15, 20), bare=(1, 11), rim=(-18, 30, -90), leak=(15, 42))
def winch() -> k.Layers:
    yield (
        _forearm(22),
        k.white(rectangle(-13, 21, 26, 17)),
        k.wire(k.ticks((-10, 21), (8, 21), 7, (2, 17)), 1.2),
    )
    yield k.pair(k.plate(rectangle(12, 16, 6, 27, 2))), k.wire("M0 38V56", 1.8)
    yield k.tube("M0 60V66C-12 68 -10 82 0 82Q8 82 9 73", 2.4), k.solid(rectangle(-5, 53, 10, 9, 3))


@component(pin=(-4, 13), bare=(0, 22), rim=(-10, 46, -90), leak=(8, 30))
def hand() -> k.Layers:
    fingers = (
        ((-8, 52), (-16, 62), (-19, 72)),
        ((-4, 54), (-8, 68), (-8, 80)),
        ((2, 54), (2, 69), (4, 82)),
        ((7, 53), (11, 66), (15, 76)),
        ((8, 44), (18, 49), (22, 58)),
    )
    for root, knuckle, tip in fingers:
        yield k.tube("M{} {}L{} {}L{} {}".format(*root, *knuckle, *tip), 1.8), k.rivets(knuckle, radius=2)
    yield k.solid(rectangle(-4, 30, 8, 9)), _forearm(32, 8, flexible=True)
    yield k.plate("M-7 38H7L11 53Q0 59 -11 53Z"), k.fine("M-3 42L-5 52M0 42V53M3 42L5 52")


@component(pin=(-5, 13), bare=(-1, 21), rim=(-9, 50, -100), leak=(10, 58))
def nozzle() -> k.Layers:
    yield k.hose(((-2, -14), (-26, -14), (-26, 30), (-6, 28)), 3, 14)
    yield k.plate("M-5 36H5L13 58H-13Z"), k.fine("M3 42L6 54"), k.solid(rectangle(-14, 56, 28, 4, 2))
    yield _forearm(34, flexible=True), k.white(rectangle(-8, 33, 16, 5, 1)), k.wire("M8 36H15M15 31V41", 2.2)
    yield k.fine(k.rays((0, 36), 28, 38, range(160, 201, 10)))
    yield k.rivets(*(polar(43 + n % 2 * 4, 158 + n * 7.3, (0, 36)) for n in range(7)), radius=1.3)


@component(pin=(-15, 10), bare=(-9, 46), rim=(-23, 26, -90), leak=(10, 62))
def shield() -> k.Layers:
    yield _upper(), k.plate("M0 -8Q10 -1 23 -1V32Q23 58 0 73Q-23 58 -23 32V-1Q-10 -1 0 -8Z")
    yield k.fine("M0 -2Q8 3.5 18 4V32Q18 54 0 67Q-18 54 -18 32V4Q-8 3.5 0 -2Z")
    yield (
        k.solid("M-18 30L0 16L18 30V38L0 25L-18 38Z"),
        k.joint(0, 41, 5),
        k.rivets((0, 6), (0, 57), (13, 10)),
    )


@component(pin=(-6, 13), bare=(-2, 22), rim=(-12, 24, -90), leak=(-10, 40))
def custom() -> k.Layers:
    yield k.tube("M-7 42L-15 58L-9 70", 2), k.tube("M7 42L14 56", 2), k.wire("M0 42V76M-3 76H3", 2.4)
    yield k.white(ellipse(15, 60, 5, 6)), k.rivets((15, 61), radius=2)
    yield _forearm(36, 12), k.hazard(-14, 35, 28, 8)


ARMS = by_name(brace, claw, drill, saw, torch, magnet, winch, hand, nozzle, shield)
