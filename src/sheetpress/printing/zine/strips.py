"""Strips across a page: stacking them to fill a height, and breaking them into pages."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sheetpress.core.zine.blocks import Block
from sheetpress.printing.zine.marks import Group, Mark

# How much a gap may widen, as a multiple of itself.
_GAP_GIVE = 1.2
_ROUNDING = 1e-6


class Strip(NamedTuple):
    """Something that no page break may cut."""

    height: float
    paint: Callable[[float], Sequence[Mark]]  # given the height that it gets
    gap: float = 0  # above it, unless it comes first
    give: float = 0  # how much taller it may grow
    keep: bool = False  # on the page of the next strip
    turn: bool = False  # the page ends with it
    title: str = ""  # of the section that it starts
    spill: tuple[Block, ...] = ()  # what it had no room for


def fixed(height: float, marks: Sequence[Mark], gap: float = 0, *, keep: bool = False) -> Strip:
    return Strip(height, lambda _: marks, gap, keep=keep)


def extent(strips: Sequence[Strip]) -> float:
    return sum([strip.gap + strip.height for strip in strips]) - strips[0].gap if strips else 0


def spills(strips: Sequence[Strip]) -> tuple[Block, ...]:
    return tuple([block for strip in strips for block in strip.spill])


def stack(strips: Sequence[Strip], height: float, *, centred: bool = False, loose: bool = False) -> Group:
    """The strips, grown toward the height. With `loose`, the gaps between them grow too."""
    gaps = [0, *[strip.gap for strip in strips[1:]]][: len(strips)]
    widen = _GAP_GIVE if loose else 0
    slack, give = max(0, height - extent(strips)), sum([strip.give for strip in strips]) + widen * sum(gaps)
    share = min(1, slack / give) if give else 0
    marks, y = [], 0.0
    for strip, gap in zip(strips, gaps, strict=True):
        y += gap * (1 + share * widen)
        grown = strip.height + share * strip.give
        marks.append(Group(0, y, strip.paint(grown)))
        y += grown
    return Group(0, (height - y) / 2 if centred else 0, marks)


def take(strips: Sequence[Strip], height: float) -> int:
    """How many of the strips go on a page: all that fit, less any that keep with the next."""
    used, count = -strips[0].gap, 0
    for strip in strips:
        used += strip.gap + strip.height
        if used > height + _ROUNDING and strip.height:
            break
        count += 1
        if strip.turn:
            return count
    else:
        return count
    return next((end for end in range(count, 0, -1) if not strips[end - 1].keep), max(1, count))


def paginate(strips: Sequence[Strip], height: float) -> list[Sequence[Strip]]:
    pages = []
    while strips:
        count = take(strips, height)
        pages.append(strips[:count])
        strips = strips[count:]
    return pages
