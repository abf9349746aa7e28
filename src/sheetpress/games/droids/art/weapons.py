"""Weapons, measured from the fist that holds them, and the signs of the damage they do."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from sheetpress.core.shapes import Figure, Point, circle, ellipse, rectangle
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
    yield k.tube("M0 -72V44", 3.5), k.solid(rectangle(-4.5, 36, 9, 12, 2) + rectangle(-5, -46, 10, 9))
    yield k.plate(rectangle(-15, -72, 30, 26)), k.pair(k.plate(rectangle(12, -76, 8, 34, 2)))
    yield k.hazard(-12, -64, 24, 10)


def _pistol() -> k.Layers:
    yield k.solid("M-5 -10H5L2 13H-8Z"), k.wire("M4 -2Q13 -1 12 -10")
    yield (
        k.panel(rectangle(12, -19, 14, 7), 2),
        k.solid(rectangle(24, -21, 3, 11, 1)),
        k.solid("M-8 -20L-11 -27L0 -21Z"),
    )
    yield (
        k.plate(rectangle(-10, -22, 25, 13, 5)),
        k.fine("M3 -22V-9M7 -22V-9"),
        k.rivets((-3, -15.5), radius=1.6),
    )


def _long_gun() -> k.Layers:
    yield k.panel(rectangle(-4, -76, 5, 50), 1.8), k.solid(rectangle(-5.5, -80, 8, 7, 1))
    yield k.solid("M-4 6H3L12 42H-5Z"), k.shine("M-3 38H9", 1), k.solid("M4 -24L17 -27L18 -19L4 -16Z")
    yield k.wire("M-10 -28H-4M-10 -18H-4"), k.panel("M-14 -36H-7L-8 -12H-13Z")
    yield k.plate("M-5 8V-52H3L5 -46V8Z"), k.fine(k.ticks((-1, -46), (-1, -32), 5, (5, 0)))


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
    "melee-d8": Weapon(_blade, 8, (18, -70)),
    "melee-d10": Weapon(_pole, 2, (18, -68)),
    "melee-d12": Weapon(_hammer, 5, (18, -28)),
    "ranged-d6": Weapon(_pistol, -28, (16, -44)),
    "ranged-d8": Weapon(_long_gun, 6, (18, -74)),
    "ranged-d10": Weapon(_cannon, 3, (14, -84)),
}


def _sign(damages: str) -> k.Layers:
    if damages == "mind":
        yield k.haloed(k.wire(k.arcs((-5, 6), [4, 9, 14], -10, 85), 1.4))
    elif damages == "spark":
        yield k.haloed(k.bolt(-3, -2, 0.9, 0), k.bolt(5, 4, 0.7, 45))


@cache
def armament(name: str, damages: str) -> Figure:
    weapon = WEAPONS[name]
    return k.figure(k.moved(weapon.draw(), turn=weapon.turn), k.moved(_sign(damages), *weapon.sign))
