"""The plates, rivets and dice round a Droids sheet's text. Sizes are in millimetres."""

from collections.abc import Iterator
from functools import cache

from sheetpress.core.shapes import Drawing, Figure, Point, Shape, circle, line, polar, polygon, rectangle
from sheetpress.games.droids.model import DICE, LADDER, Condition

TRACK_CENTRES = (*(4.1 + 8.1 * index for index in range(len(DICE))), 53.6)
MARK_STEP = 3.3  # from one mark of a foe's track to the next
MARKS_ACROSS = 19
MARK_GAP = 0.4  # between scores, in marks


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


@cache
def _mark(score: str, *, heavy: bool = False) -> Figure:
    """Draw one mark of a foe's track. Each score has a shape of its own."""
    outlines = {
        "hp": rectangle(-1.3, -1.3, 2.6, 2.6, 0.3),
        "body": circle(0, 0, 1.4),
        "mind": polygon((0, -1.55), (1.5, 0), (0, 1.55), (-1.5, 0)),
        "spark": polygon((0, -1.45), (1.5, 1.3), (-1.5, 1.3)),
    }
    return Figure([Shape(outlines[score], 0.5 if heavy else 0.2)])


@cache
def mark(score: str) -> Drawing:
    return Drawing(MARK_STEP, MARK_STEP, (_mark(score).at(MARK_STEP / 2, MARK_STEP / 2),))


@cache
def tallies(scores: tuple[tuple[str, int], ...], foes: int, height: float) -> Drawing:
    """Draw a mark for each point of each score, once for each foe. The canvas is at least `height` tall."""
    places = list(_tally_places(scores, roomy=foes <= 2))
    width, each = MARKS_ACROSS * MARK_STEP, places[-1][1][1] + MARK_STEP / 2
    each = max(each + 0.4, min(height / foes, each + 7))
    above = (each - places[-1][1][1] - MARK_STEP / 2) / 2
    marks = [one.at(x, foe * each + above + y) for foe in range(foes) for one, (x, y) in places]
    rules = Figure(Shape(line((0.2, foe * each), (width - 0.2, foe * each)), 0.3) for foe in range(1, foes))
    return Drawing(width, max(height, foes * each), (*marks, rules.at()))


def _tally_places(scores: tuple[tuple[str, int], ...], *, roomy: bool) -> Iterator[tuple[Figure, Point]]:
    """Place one foe's marks in lines. Unless each score has its own, Mind begins a second if need be.

    Every fifth mark is heavy, so that what is left of a score can be read without counting.
    """
    across, down = 0.0, 0
    one_line = sum(points + MARK_GAP for _, points in scores) - MARK_GAP <= MARKS_ACROSS
    for score, points in scores:
        if across and (roomy or (score == "mind" and not one_line)):
            across, down = 0, down + 1
        for point in range(1, points + 1):
            if across + 1 > MARKS_ACROSS:
                across, down = 0, down + 1
            at = (across + 0.5) * MARK_STEP, (down * (1.05 if roomy else 1) + 0.5) * MARK_STEP
            yield _mark(score, heavy=point % 5 == 0), at
            across += 1
        across += MARK_GAP if points else 0


@cache
def arrow() -> Drawing:
    """Draw the arrow that leads down from one place to the next."""
    outline = polygon((1.7, 0), (4.3, 0), (4.3, 2.6), (6, 2.6), (3, 5.6), (0, 2.6), (1.7, 2.6))
    return Drawing.of(6, 5.6, [Shape(outline, fill="black", stroke=None)])
