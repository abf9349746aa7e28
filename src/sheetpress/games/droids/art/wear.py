"""The marks that a Part gathers as its Condition worsens."""

from functools import cache

from sheetpress.core.shapes import Figure, polar, rectangle
from sheetpress.games.droids.art import kit as k
from sheetpress.games.droids.art.component import Component

SCRAPPED = 6


def _glint() -> k.Strokes:
    return k.haloed(
        k.panel("M0 -9Q1 -1 8 0Q1 1 0 9Q-1 1 -8 0Q-1 -1 0 -9Z", 1.2), k.fine("M4 -4L6 -6M-4 -4L-6 -6")
    )


def _scratches() -> k.Strokes:
    return k.haloed(k.fine("M-5 1L1 -5M-4 4.5L5 -4.5M1 4L5 0"))


def _patch() -> k.Strokes:
    plate = k.panel(rectangle(-7, -5.5, 14, 11, 1), 1.2)
    return k.moved(k.haloed(plate, k.pair(k.rivets((4.2, -2.8), (4.2, 2.8), radius=0.9))), turn=-16)


def _crack() -> k.Strokes:
    return k.haloed(k.solid("M-2.6 0L0 4L-2.5 7.5L1 14L-0.5 8L2.5 4L1.8 0Z"), k.fine("M1 5L6 8L7 11"))


def _drips() -> k.Strokes:
    run = k.solid("M-4 0H4Q2 1 1.8 5A1.6 1.6 0 0 1 -1.2 5Q-1 1.5 -4 0Z")
    return k.haloed(run, k.solid("M0.3 9.5Q4.6 16 0.3 16.3Q-4 16 0.3 9.5Z"))


def _sparks() -> k.Strokes:
    return k.haloed(k.wire(k.rays((0, 0), 5, 10, (-65, -32, 32, 65)), 1.2), k.bolt(0, -7.5, 0.6))


def _tape() -> k.Strokes:
    return k.haloed([k.moved(k.solid(rectangle(-11, -2, 22, 4)), turn=turn) for turn in (-40, 45)])


def _marks(part: Component, wear: int) -> k.Layers:
    x, y, facing = part.rim
    if wear == 0:
        yield k.moved(_glint(), x, y)
    if wear == 1:
        yield k.moved(_scratches(), *part.bare)
    if wear == 2:
        yield k.moved(_scratches(), *polar(-6, facing, (x, y)))
    if wear >= 2:
        yield k.moved(_tape() if wear == SCRAPPED else _patch(), *part.bare)
    if wear >= 3:
        yield k.moved(_crack(), x, y, turn=facing)
    if wear >= 4:
        yield k.moved(_drips(), *part.leak)
    if wear == 5:
        yield k.moved(_sparks(), x, y, turn=facing)
    if wear == SCRAPPED:
        x, y = polar(4, facing, (x, y))
        yield k.haloed(k.puff(x, y - 2, 0.55), k.puff(x, y - 11, 0.95))


@cache
def worn(part: Component, wear: int) -> Figure:
    """The marks for a wear from 0, as new, to SCRAPPED."""
    return k.figure(_marks(part, wear))
