"""Weapons, measured from the fist that holds them, and the signs of the damage they do."""

from collections.abc import Callable
from typing import NamedTuple

from sheetpress.core.shapes import Point, Strokes, circle, ellipse, moved, rectangle
from sheetpress.games.droids.art import kit as k


def _baton() -> k.Layers:
    yield k.solid(rectangle(-2.5, -10, 5, 20, 2)), k.joint(0, 11.5, 3.4)
    yield k.plate("M-3.5 -12L-5.5 -52A5.5 5.5 0 0 1 5.5 -52L3.5 -12Z"), k.wire("M-5 -48H5M-5 -43H5", 2)
    yield k.white(rectangle(-10, -14, 20, 5, 2.5), 2)


def _blade() -> k.Layers:
    yield k.solid(rectangle(-2.5, -10, 5, 20, 2)), k.white(circle(0, 11.5, 3.4), 2)
    yield k.plate("M-5 -12V-52L-2 -55L-5 -58L-6 -76Q16 -58 7 -12Z"), k.fine("M3 -15Q8 -50 -2 -68")
    yield k.solid("M-12 -16Q0 -11 13 -16L12 -11Q0 -7 -11 -11Z")


def _pole() -> k.Layers:
    yield (
        k.tube("M0 -50V122", 2),
        k.solid(rectangle(-3, 116, 6, 10, 2)),
        k.fine(k.ticks((-2, 14), (-2, 34), 6, (4, 2))),
    )
    yield k.white("M2 -52Q17 -52 15 -36Q10 -44 2 -43Z", 2), k.plate("M0 -82Q10 -64 3 -54H-3Q-10 -64 0 -82Z")
    yield k.fine("M0 -75V-56"), k.solid(rectangle(-4, -55, 8, 14, 1))


def _hammer() -> k.Layers:
    yield k.tube("M0 -76V44", 4), k.solid(rectangle(-5, 36, 10, 12, 2) + rectangle(-5.5, -41, 11, 9))
    yield k.plate(rectangle(-15, -73, 30, 33)), k.pair(k.plate("M11 -73L15 -77H21V-36H15L11 -40Z"))
    yield k.hazard(-11, -62, 22, 11), k.pair(k.rivets((6, -68), (6, -45)))


def _pistol() -> k.Layers:
    yield k.solid("M-4 -10H6L1 15H-9Z"), k.wire("M4 -1Q14 0 13 -9"), k.solid("M-9 -18L-15 -27L1 -20Z")
    yield k.wire("M10 -14H25", 3), k.wire("M16 -20V-8M20.5 -18.5V-9.5", 2), k.white(circle(26, -14, 2.6))
    yield k.plate("M12 -18Q-13 -27 -13 -14Q-13 -3 12 -10Z"), k.fine("M5 -20V-8"), k.wire("M-7 -14.5H1")


def _plunger_gun() -> k.Layers:
    yield k.wire("M0 -70V-56", 2.6), k.solid("M-10 -80Q-10 -68 0 -68Q10 -68 10 -80Z")
    yield k.shine("M-6 -76Q-5 -73 -2 -72", 1), k.white(rectangle(-12, -83, 24, 4, 2))
    yield k.white(rectangle(-3.5, -60, 7, 24), 2)
    yield [k.white(rectangle(-half, y, 2 * half, 4, 2)) for half, y in ((6, -61), (7.5, -54), (9, -47))]
    yield k.pair(k.solid("M4 -20Q15 -16 14 -5L4 -10Z")), k.plate("M-4 0H4L8 14H-8Z")
    yield k.plate("M-4 -5C-13 -22 -11 -40 0 -40C11 -40 13 -22 4 -5Z"), k.bolt(0, -25, 0.9)


def _cannon() -> k.Layers:
    yield k.plate("M-1 -58H17L21 1A13 13 0 0 1 -5 1Z"), k.shade(19, -6, 3)
    yield (
        k.plate("M-1 -56L-5 -70H21L17 -56Z"),
        k.plate(ellipse(8, -70, 13, 5.5)),
        k.solid(ellipse(8, -70, 8.5, 2.6)),
    )
    yield k.white(rectangle(-3, -57, 22, 5, 2), 2), k.hazard(-5, -18, 26, 7), k.gauge(9, -32, 5.5)


def shield() -> k.Layers:
    """Draw a hubcap of a shield, measured from its middle."""
    yield k.plate(circle(0, 0, 21)), k.rivets(*k.ring((0, 0), 17, 10)), k.solid(circle(0, 0, 13))
    yield k.white(k.star((0, 0), 5.4, 12.6, 5), 0.5)


class Held(NamedTuple):
    draw: Callable[[], Strokes]
    turn: float
    sign: Point  # clear space by the tip, for the waves or bolts that show what it damages
    with_shield: bool = False


WEAPONS = {
    "melee-d6": Held(_baton, 10, (12, -68), with_shield=True),
    "melee-d8": Held(_blade, 8, (17, -74)),
    "melee-d10": Held(_pole, 2, (16, -72)),
    "melee-d12": Held(_hammer, 4, (14, -88)),
    "ranged-d6": Held(_pistol, -6, (14, -40)),
    "ranged-d8": Held(_plunger_gun, 7, (16, -96)),
    "ranged-d10": Held(_cannon, 3, (14, -84)),
}


def _sign(damages: str) -> k.Layers:
    if damages == "mind":
        yield k.haloed(k.wire(k.arcs((-5, 6), [4, 9, 14], -10, 85), 1.4))
    elif damages == "spark":
        yield k.haloed(k.bolt(-3, -2, 0.9, 0), k.bolt(5, 4, 0.7, 45))


def armament(name: str, damages: str) -> Strokes:
    weapon = WEAPONS[name]
    return moved(weapon.draw(), turn=weapon.turn), moved(_sign(damages), *weapon.sign)
