"""Whole droids, put together at fixed joints."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from sheetpress.core.dice import Dice
from sheetpress.core.shapes import Drawing, Figure, Placed, Point, Strokes, circle, line, moved, rectangle
from sheetpress.games.droids.art import arms, heads, legs, others, stock, torsos
from sheetpress.games.droids.art import kit as k
from sheetpress.games.droids.art.component import SCRAPPED, Component, worn
from sheetpress.games.droids.art.weapons import WEAPONS, armament, shield

WIDTH, HEIGHT = 200, 330
_NECK, _HIPS, _BACK, _ELBOW = (100, 108), (100, 196), (122, 122), (38, 160)
_LEFT_SHOULDER, _RIGHT_SHOULDER, _GRIP = (60, 126), (140, 126), (170, 190)


class Fitted(NamedTuple):
    """A Part as drawn. Wear runs from 0 for D4 to 5 for D20, and is 6 once it is scrapped."""

    drawing: str
    wear: int


class _Mount(NamedTuple):
    """A Type's drawings, the joint they hang on and the point on the edge where its leader starts."""

    parts: Mapping[str, Component]
    custom: Component
    joint: Point
    edge: Point
    turn: float = 0


_MOUNTS = {
    "head": _Mount(heads.HEADS, heads.custom, _NECK, (0, 55)),
    "arm": _Mount(arms.ARMS, arms.custom, _ELBOW, (0, 165), turn=6),
    "torso": _Mount(torsos.TORSOS, torsos.custom, _NECK, (WIDTH, 210)),
    "leg": _Mount(legs.LEGS, legs.custom, _HIPS, (0, 275)),
    "other": _Mount(others.OTHERS, others.custom, _BACK, (WIDTH, 55)),
}
_MANNEQUIN_PINS = {
    "head": (-18, -28),
    "arm": (8, 16),
    "torso": (20, 68),
    "leg": (-20, 79),
    "other": (28, -26),
}

DRAWINGS: Mapping[str, tuple[str, ...]] = {type: tuple(mount.parts) for type, mount in _MOUNTS.items()}


def component_for(type: str, drawing: str) -> Component:
    """Find a Part's drawing. One that we do not have is drawn as a home-made Part of its Type."""
    return _MOUNTS[type].parts.get(drawing, _MOUNTS[type].custom)


def portrait(
    key: str,
    parts: Mapping[str, Fitted],
    weapon: str | None,
    damages: str = "body",
    *,
    leaders: bool = False,
    hostile: bool = False,
) -> Drawing:
    """Draw a droid with these Parts, by Type. The key picks the stock components that fill the gaps.

    Only Parts get leaders, which pass behind the weapon and the arm that holds it. A foe is `hostile`.
    """
    dice = Dice(key)
    model, extra = dice.choice(stock.MODELS), dice.choice(stock.EXTRAS)
    eyes, mouth, badge = dice.choice(stock.EYES), dice.choice(stock.MOUTHS), dice.choice(stock.BADGES)
    if hostile:
        eyes, mouth = dice.choice(stock.HOSTILE_EYES), dice.choice(stock.HOSTILE_MOUTHS)
    pose = stock.HOLDING if weapon in WEAPONS else dice.choice((stock.RESTING, stock.WAVING))
    layers: dict[str, tuple[Placed, ...]] = {
        "other": (_drawn("other", extra),),
        "chassis": (_drawn("torso", _chassis),),
        "leg": (_placed("leg", stock.legs(model)),),
        "torso": (_drawn("torso", model.torso), _drawn("torso", badge)),
        "head": (_drawn("head", model.head), _drawn("head", eyes), _drawn("head", mouth)),
        "arm": (_stock_arm(model, stock.RESTING, left=True),),
        "leaders": (),
        "free arm": (_stock_arm(model, pose, left=False),),
    }
    pins: dict[str, Point] = {}
    for type, (drawing, wear) in parts.items():
        part = component_for(type, drawing)
        layers[type] = _drawn(type, part.draw), _placed(type, worn(part, min(max(wear, 0), SCRAPPED)))
        pins[type] = part.pin
    if weapon in WEAPONS:
        layers["weapon"] = (_held(weapon, damages),)
        if WEAPONS[weapon].with_shield and not hostile:
            layers["shield"] = (_shield(hand_free="arm" not in parts),)
    if leaders:
        layers["leaders"] = tuple(_leader(type, pins[type]) for type in _MOUNTS if type in pins)
    return Drawing(WIDTH, HEIGHT, tuple(placed for layer in layers.values() for placed in layer))


@cache
def mannequin(*, leaders: bool = False) -> Drawing:
    """Draw a light mannequin for a player to draw over."""

    def arm(shoulder: Point, elbow: Point, hand: Point) -> tuple[str, ...]:
        bones = k.limb(shoulder, elbow, 5, 5), k.limb(elbow, hand, 5, 6)
        return *bones, circle(*shoulder, 9), circle(*elbow, 6.5), circle(*hand, 8)

    both_arms = *arm((-40, 18), (-55, 55), (-57, 95)), *arm((40, 18), (51, 57), (74, 80))
    leg = (
        k.limb((14, 98), (21, 144), 7, 6),
        k.limb((21, 144), (20, 194), 6, 7),
        circle(21, 144, 8),
        rectangle(9, 193, 31, 14, 6),
    )
    trunk = (
        rectangle(-7, -10, 14, 102),
        rectangle(-27, -57, 54, 50, 16),
        rectangle(-32, 4, 64, 76, 14),
        rectangle(-23, 86, 46, 19, 9),
    )
    figure = Figure(
        k.white(k.limb((22, 14), (48, -10), 2.5, 2.5), 0.5),
        k.white(circle(50, -12, 6), 0.5),
        k.pair([k.white(path, 0.5) for path in leg]),
        [k.white(path, 0.5) for path in (*both_arms, *trunk)],
    )
    pins = _MANNEQUIN_PINS if leaders else {}
    return Drawing(WIDTH, HEIGHT, (figure.at(*_NECK), *(_leader(type, pin) for type, pin in pins.items())))


def _chassis() -> k.Layers:
    """Draw the ground, and the axle, waist and neck that tie any components together."""
    yield k.fine("M-72 208H-64M-58 208H58M64 208H74M-40 212H-14M-6 212H44")
    yield (
        k.solid(rectangle(-40, 14, 80, 8)),
        k.solid(rectangle(-14, 74, 28, 16)),
        k.shine("M-11 83.5H11", 0.9),
    )
    yield k.white(rectangle(-8, -10, 16, 18), 2), k.fine("M-8 -3H8M-8 0.5H8")


@cache
def _placed(type: str, figure: Figure) -> Placed:
    return figure.at(*_MOUNTS[type].joint, turn=_MOUNTS[type].turn)


@cache
def _drawn(type: str, draw: Callable[[], Strokes]) -> Placed:
    return _placed(type, Figure(draw()))


@cache
def _stock_arm(model: stock.Model, pose: stock.Pose, *, left: bool) -> Placed:
    return stock.arm(model, pose).at(*(_LEFT_SHOULDER if left else _RIGHT_SHOULDER), mirror=left)


@cache
def _held(weapon: str, damages: str) -> Placed:
    return Figure(armament(weapon, damages), stock.fist()).at(*_GRIP)


@cache
def _shield(*, hand_free: bool) -> Placed:
    """Put the shield in the free hand or, if a Part has replaced that, on the weapon arm."""
    return Figure(shield()).at(41, 199) if hand_free else Figure(moved(shield(), scale=0.78)).at(152, 169)


@cache
def _leader(type: str, pin: Point) -> Placed:
    """Draw a line that runs level from the canvas edge, then slants to a dot on the component."""
    mount = _MOUNTS[type]
    a, b, c, d, left, top = Figure().at(*mount.joint, turn=mount.turn).matrix
    x, y = a * pin[0] + c * pin[1] + left, b * pin[0] + d * pin[1] + top
    edge, level = mount.edge
    inward = -1 if edge else 1
    bend = x - inward * min(abs(y - level), abs(x - edge) - 4)
    route = (bend, level), (x, y)
    return Figure(
        k.shine(line((edge + inward * 2, level), *route), 2),
        k.spot(x, y, 3.2),
        k.wire(line((edge + inward * 0.4, level), *route), 0.8),
        k.rivets((x, y), radius=2.2),
    ).at()
