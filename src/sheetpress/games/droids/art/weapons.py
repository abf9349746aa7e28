"""Weapons, measured from the fist that holds them, and the signs of the damage they do."""

from collections.abc import Callable
from typing import NamedTuple

from sheetpress.core.shapes import Point, circle, ellipse, rectangle
from sheetpress.games.droids.art import kit as k


def _baton() -> k.Layers:
    yield k.solid(rectangle(-2.5, -10, 5, 24, 2)), k.joint(0, 15, 3.4)
    yield k.plate("M-3.5 -12L-5.5 -52A5.5 5.5 0 0 1 5.5 -52L3.5 -12Z"), k.wire("M-5 -48H5M-5 -43H5", 2)
    yield k.panel(rectangle(-10, -14, 20, 5, 2.5), 2)


def _blade() -> k.Layers:
    yield k.solid(rectangle(-2.5, -10, 5, 24, 2)), k.panel(circle(0, 16, 3.6), 2)
    yield k.plate("M-5 -12V-52L-2 -55L-5 -58L-6 -76Q16 -58 7 -12Z"), k.fine("M3 -15Q8 -50 -2 -68")
    yield k.solid("M-12 -16Q0 -11 13 -16L12 -11Q0 -7 -11 -11Z")


def _pole() -> k.Layers:
    yield (
        k.tube("M0 -50V122", 2),
        k.solid(rectangle(-3, 116, 6, 10, 2)),
        k.fine(k.ticks((-2, 14), (-2, 34), 6, (4, 2))),
    )
    yield k.panel("M2 -52Q17 -52 15 -36Q10 -44 2 -43Z", 2), k.plate("M0 -82Q10 -64 3 -54H-3Q-10 -64 0 -82Z")
    yield k.fine("M0 -75V-56"), k.solid(rectangle(-4, -55, 8, 14, 1))


def _hammer() -> k.Layers:
    yield k.tube("M0 -76V44", 4), k.solid(rectangle(-5, 36, 10, 12, 2) + rectangle(-5.5, -41, 11, 9))
    yield k.plate(rectangle(-15, -73, 30, 33)), k.pair(k.plate("M11 -73L15 -77H21V-36H15L11 -40Z"))
    yield k.hazard(-11, -62, 22, 11), k.pair(k.rivets((6, -68), (6, -45)))


def _pistol() -> k.Layers:
    yield k.solid("M-4 -10H6L1 15H-9Z"), k.wire("M4 -1Q14 0 13 -9"), k.solid("M-9 -18L-15 -27L1 -20Z")
    yield k.wire("M10 -14H25", 3), k.wire("M16 -20V-8M20.5 -18.5V-9.5", 2), k.panel(circle(26, -14, 2.6))
    yield k.plate("M12 -18Q-13 -27 -13 -14Q-13 -3 12 -10Z"), k.fine("M5 -20V-8"), k.wire("M-7 -14.5H1")


def _long_gun() -> k.Layers:
    yield k.panel(rectangle(-4.5, -78, 5, 56), 1.8), k.solid("M-5 -79H1V-74H-5L-8 -72V-77Z")
    yield k.wire("M-11 -30H-4M-11 -20H-4"), k.panel("M-14 -40H-7L-8.5 -33V-14H-12.5V-33Z")
    yield k.solid("M-4 4H4L5 14L18 40L-2 44Z"), k.shine("M0 39L14 36", 1), k.wire("M4 -21C16 -21 15 -7 4 -7")
    yield k.solid("M0 -58Q6 -58 6 -52V-28H0Z"), k.plate(rectangle(-5, -31, 11, 37, 3)), k.wire("M6 -14H9")


def _cannon() -> k.Layers:
    yield k.panel(circle(8, 27, 4), 2), k.plate("M-1 -58H17L21 10A13 14 0 0 1 -5 10Z"), k.shade(18, -40, -20)
    yield (
        k.plate("M-1 -56L-5 -70H21L17 -56Z"),
        k.plate(ellipse(8, -70, 13, 5.5)),
        k.solid(ellipse(8, -70, 8.5, 2.6)),
    )
    yield k.panel(rectangle(-3, -57, 22, 5, 2), 2), k.hazard(-5, -16, 26, 7), k.gauge(12, 9, 5)


class Weapon(NamedTuple):
    draw: Callable[[], k.Strokes]
    turn: float
    sign: Point
    """Clear space by the business end, for waves or bolts."""


WEAPONS = {
    "melee-d6": Weapon(_baton, 10, (12, -68)),
    "melee-d8": Weapon(_blade, 8, (17, -74)),
    "melee-d10": Weapon(_pole, 2, (16, -72)),
    "melee-d12": Weapon(_hammer, 4, (14, -88)),
    "ranged-d6": Weapon(_pistol, -6, (14, -40)),
    "ranged-d8": Weapon(_long_gun, 5, (15, -88)),
    "ranged-d10": Weapon(_cannon, 3, (14, -84)),
}


def _sign(damages: str) -> k.Layers:
    if damages == "mind":
        yield k.haloed(k.wire(k.arcs((-5, 6), [4, 9, 14], -10, 85), 1.4))
    elif damages == "spark":
        yield k.haloed(k.bolt(-3, -2, 0.9, 0), k.bolt(5, 4, 0.7, 45))


def armament(name: str, damages: str) -> k.Strokes:
    weapon = WEAPONS[name]
    return k.moved(weapon.draw(), turn=weapon.turn), k.moved(_sign(damages), *weapon.sign)
