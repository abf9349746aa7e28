"""One component of a droid as it is drawn, and the marks that it gathers as its Condition worsens."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from sheetpress.core.shapes import Figure, Point, Strokes, moved, polar, rectangle
from sheetpress.games.droids.art import kit as k

SCRAPPED = 6


@dataclass(frozen=True, eq=False)
class Component:
    """Strokes and landmarks, measured from the joint that the component hangs on."""

    draw: Callable[[], Strokes]
    pin: Point  # where its leader line ends
    bare: Point  # bare metal, for scratches and a patch
    rim: tuple[float, float, float]  # a point on the edge and the clock angle facing out, for cracks
    leak: Point  # where oil runs from


def component(
    *, pin: Point, bare: Point, rim: tuple[float, float, float], leak: Point
) -> Callable[[Callable[[], Strokes]], Component]:
    """Make a drawing function into a Part that can show wear."""
    return partial(Component, pin=pin, bare=bare, rim=rim, leak=leak)


def by_name(*components: Component) -> dict[str, Component]:
    return {each.draw.__name__: each for each in components}


def _glint() -> Strokes:
    return k.white("M0 -8Q1 -1 7 0Q1 1 0 8Q-1 1 -7 0Q-1 -1 0 -8Z", 1.1)


def _scratches() -> Strokes:
    return k.fine("M-5 1L1 -5M-4 4.5L5 -4.5M1 4L5 0")


def _patch() -> Strokes:
    strip = k.white(rectangle(-7.5, -2.6, 15, 5.2, 1.2), 1.1)
    return moved(strip, turn=50), moved((strip, k.rivets((-4.5, 0), (0, 0), (4.5, 0), radius=0.7)), turn=-32)


def _crack() -> Strokes:
    return k.solid("M-2 0L0.4 4L-2 7L0.8 12.5L-1 7.3L1.6 4L1.4 0Z"), k.fine("M1 4.5L5 6.5L5.5 9")


def _drips() -> Strokes:
    run = k.solid("M-3.5 0H3.5Q1.5 1 1.4 5A1.3 1.3 0 0 1 -1 5Q-1 1.5 -3.5 0Z")
    return run, k.haloed(k.solid("M0.2 9.5Q4 15.4 0.2 15.6Q-3.6 15.4 0.2 9.5Z"))


def _sparks() -> Strokes:
    return (
        k.wire(k.rays((0, 0), 4.5, 8, (-68, 68)), 1.1),
        k.bolt(-3, -7.5, 0.5, -35),
        k.bolt(3, -7.5, 0.5, 15),
    )


def _tape() -> Strokes:
    return k.haloed([moved(k.solid(rectangle(-9, -1.4, 18, 2.8)), turn=turn) for turn in (-40, 45)])


def _marks(part: Component, wear: int) -> k.Layers:
    x, y, facing = part.rim
    if wear == 0:
        yield moved(_glint(), x, y)
    if wear == 1:
        yield moved(_scratches(), *part.bare)
    if wear >= 2:
        yield moved(_tape() if wear == SCRAPPED else _patch(), *part.bare)
    if wear >= 3:
        yield moved(_crack(), x, y, turn=facing)
    if wear >= 4:
        yield moved(_drips(), *part.leak)
    if wear == 5:
        yield moved(_sparks(), x, y, turn=facing)
    if wear == SCRAPPED:
        x, y = polar(4, facing, (x, y))
        yield k.puff(x, y - 2, 0.55), k.puff(x, y - 11, 0.95)


@cache
def worn(part: Component, wear: int) -> Figure:
    """Draw the marks of wear, from 0 (as new) to SCRAPPED."""
    return Figure(_marks(part, wear))
