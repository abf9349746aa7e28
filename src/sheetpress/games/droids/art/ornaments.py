"""The plates, rivets and dice round a Droids sheet's text. Sizes are in millimetres."""

from functools import cache

from sheetpress.core.shapes import Drawing, Shape, circle, polar, polygon, rectangle
from sheetpress.games.droids.model import DICE, LADDER, Condition

TRACK_CENTRES = (*(4.1 + 8.1 * index for index in range(len(DICE))), 53.6)


@cache
def plate(width: float, height: float, weight: float = 0.55, rivets: bool = True) -> Drawing:
    edge = rectangle(weight / 2, weight / 2, width - weight, height - weight, 2)
    corners = [(x, y) for x in (2, width - 2) for y in (2, height - 2)] if rivets else []
    return Drawing.of(
        width, height, [Shape(edge, weight), *(Shape(circle(*at, 0.55), 0.22) for at in corners)]
    )


@cache
def stripes(count: int) -> Drawing:
    """Draw hazard stripes."""
    bars = (polygon((x, 3), (x + 1.8, 0), (x + 3.3, 0), (x + 1.5, 3)) for x in range(0, 3 * count, 3))
    return Drawing.of(3 * count + 0.3, 3, (Shape(bar, fill="black", stroke=None) for bar in bars))


def die_outline(step: Condition, x: float, y: float) -> str:
    """Trace a die's silhouette, about 7 across, round a number that is centred on (x, y)."""
    match step:
        case 4:
            return polygon((x, y - 3.9), (x + 3.7, y + 2.7), (x - 3.7, y + 2.7))
        case 6:
            return rectangle(x - 2.8, y - 2.8, 5.6, 5.6, 0.6)
        case 8:
            return polygon((x, y - 3.6), (x + 3.5, y), (x, y + 3.6), (x - 3.5, y))
        case 10:
            return polygon(
                (x, y - 3.8),
                (x + 3.6, y - 0.2),
                (x + 3.3, y + 1.4),
                (x, y + 3.4),
                (x - 3.3, y + 1.4),
                (x - 3.6, y - 0.2),
            )
        case 12:
            return polygon(*(polar(3.6, turn, (x, y)) for turn in range(0, 360, 72)))
        case 20:
            return polygon(*(polar(3.6, turn, (x, y)) for turn in range(0, 360, 60)))
    return rectangle(x - 4.6, y - 2.4, 9.2, 4.8, 2.4)


@cache
def track(current: Condition | None) -> Drawing:
    """Draw the Condition track, with a heavy outline for the die that a Part is on."""
    steps = zip(LADDER, TRACK_CENTRES, strict=True)
    return Drawing.of(
        58.6, 8.6, (Shape(die_outline(s, x, 4.4), 0.7 if s == current else 0.22) for s, x in steps)
    )
