"""The strokes and small fittings that every drawing shares."""

import math
from collections.abc import Iterable, Iterator

from sheetpress.core.shapes import Point, Shape, Strokes, circle, flat, line, moved, polar, polygon, rectangle

Layers = Iterator[Strokes]  # yielded from back to front
Curve = tuple[Point, Point, Point, Point]

HEAVY, MEDIUM, FINE = 2.3, 1.5, 0.9


def pair(*strokes: Strokes) -> Strokes:
    """Draw the strokes and their mirror image."""
    shapes = list(flat(strokes))
    return moved(shapes, mirror=True), shapes


def plate(path: str) -> Shape:
    """Draw a white shape with the heavy outline."""
    return Shape(path, HEAVY, "white")


def white(path: str, width: float = MEDIUM) -> Shape:
    """Draw a white shape with a lighter outline."""
    return Shape(path, width, "white")


def solid(path: str) -> Shape:
    return Shape(path, FINE, "black")


def wire(path: str, width: float = MEDIUM) -> Shape:
    return Shape(path, width)


def fine(path: str) -> Shape:
    return Shape(path, FINE)


def shine(path: str, width: float = MEDIUM) -> Shape:
    """Draw a white line, for use on black."""
    return Shape(path, width, stroke="white")


def spot(x: float, y: float, radius: float) -> Shape:
    """Draw a white dot, for use on black."""
    return Shape(circle(x, y, radius), fill="white", stroke=None)


def haloed(*strokes: Strokes) -> Strokes:
    """Draw the strokes with a white rim, so that they read over other lines."""
    shapes = list(flat(strokes))
    return [shine(shape.path, shape.width + 1.8) for shape in shapes], shapes


def tube(path: str, bore: float) -> Strokes:
    """Draw an outlined pipe along the path."""
    return wire(path, bore + 3.8), shine(path, bore)


def ticks(start: Point, end: Point, count: int, reach: Point) -> str:
    """Draw parallel lines, spaced evenly from start to end."""
    spaced = (between(start, end, step / (count - 1)) for step in range(count))
    return "".join(line((x, y), (x + reach[0], y + reach[1])) for x, y in spaced)


def shade(x: float, top: float, bottom: float) -> Shape:
    """Draw hatching inside a right-hand edge."""
    return Shape(ticks((x, top), (x, bottom), round((bottom - top) / 3) + 1, (-4, 2.5)), 0.7)


def rays(centre: Point, inner: float, outer: float, angles: Iterable[float]) -> str:
    return "".join(line(polar(inner, angle, centre), polar(outer, angle, centre)) for angle in angles)


def arcs(centre: Point, radii: Iterable[float], start: float, end: float) -> str:
    """Draw concentric arcs of up to half a turn, between two clock angles."""
    return "".join(
        "M{:.2f} {:.2f}A{r} {r} 0 0 1 {:.2f} {:.2f}".format(
            *polar(r, start, centre), *polar(r, end, centre), r=r
        )
        for r in radii
    )


def star(centre: Point, inner: float, outer: float, points: int, lean: float = 0.5) -> str:
    """Draw a star or, with `lean` near 0, a saw blade."""
    corners = ((outer, 0), (inner, lean))
    return polygon(*(polar(r, (n + at) * 360 / points, centre) for n in range(points) for r, at in corners))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def along(curve: Curve, share: float) -> Point:
    """Find a point on a cubic Bézier curve."""
    points = list(curve)
    while len(points) > 1:
        points = [between(points[n], points[n + 1], share) for n in range(len(points) - 1)]
    return points[0]


def bearing(start: Point, end: Point) -> float:
    """Measure the clock angle from one point to another."""
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


def hose(curve: Curve, bore: float, ribs: int) -> Layers:
    """Draw a ribbed, flexible pipe."""
    yield tube("M{} {}C{} {} {} {} {} {}".format(*(value for point in curve for value in point)), bore)
    for rib in range(ribs):
        share = (rib + 0.5) / ribs
        point = along(curve, share)
        heading = bearing(point, along(curve, share + 0.01))
        yield fine(rays(point, -bore / 2, bore / 2, [heading + 90]))


def limb(start: Point, end: Point, first: float, last: float) -> str:
    """Draw a straight bar whose half-width tapers from first to last."""
    side = bearing(start, end) + 90
    return polygon(
        polar(first, side, start), polar(last, side, end), polar(-last, side, end), polar(-first, side, start)
    )


def ram(start: Point, end: Point, radius: float) -> Strokes:
    """Draw a hydraulic cylinder and its black rod."""
    collar = between(start, end, 0.52), between(start, end, 0.62)
    return (
        solid(limb(start, end, radius * 0.4, radius * 0.4)),
        plate(limb(start, collar[0], radius, radius)),
        white(limb(*collar, radius + 1.5, radius + 1.5)),
    )


def rivets(*points: Point, radius: float = 1.1) -> Shape:
    return Shape("".join(circle(x, y, radius) for x, y in points), fill="black", stroke=None)


def ring(centre: Point, radius: float, count: int) -> list[Point]:
    return [polar(radius, n * 360 / count, centre) for n in range(count)]


def joint(x: float, y: float, radius: float) -> Strokes:
    return white(circle(x, y, radius), 2), rivets((x, y), radius=radius * 0.36)


def screw(x: float, y: float, radius: float) -> Strokes:
    """Draw a big slotted pivot."""
    head = radius * 0.52
    return plate(circle(x, y, radius)), fine(circle(x, y, head)), wire(rays((x, y), -head, head, [50]))


def pupil(x: float, y: float, radius: float) -> Strokes:
    return solid(circle(x, y, radius)), spot(x - radius * 0.35, y - radius * 0.35, radius * 0.36)


def eye(x: float, y: float, radius: float) -> Strokes:
    return white(circle(x, y, radius)), pupil(x, y, radius * 0.55)


def gauge(x: float, y: float, radius: float) -> Strokes:
    return (
        white(circle(x, y, radius)),
        fine(rays((x, y), radius * 0.65, radius, range(-90, 91, 45))),
        wire(rays((x, y), 0, radius * 0.6, [25]), 1.2),
        rivets((x, y), radius=1.3),
    )


def grille(x: float, y: float, width: float, height: float) -> Strokes:
    """Draw a barred vent, centred on x."""
    left, gaps = x - width / 2, round(width / 4.5)
    bars = ticks((left + width / gaps, y), (left + width - width / gaps, y), gaps - 1, (0, height))
    return white(rectangle(left, y, width, height, 2)), fine(bars)


def hazard(x: float, y: float, width: float, height: float) -> Layers:
    """Draw a band of warning stripes."""
    yield white(rectangle(x, y, width, height))
    count = max(2, round(width / 9))
    step = width / count
    for left in (x + step * n for n in range(count)):
        middle = left + step / 2
        yield solid(
            polygon((left, y + height), (middle, y), (left + step * 0.9, y), (middle - 1, y + height))
        )


def bolt(x: float, y: float, scale: float = 1, turn: float = 0) -> Strokes:
    """Draw a black flash of lightning."""
    return moved(solid("M2.5 -8L-4 1.2H-0.4L-2.5 8L4 -1.6H0.4Z"), x, y, scale=scale, turn=turn)


def flame(x: float, y: float, scale: float, turn: float = 0) -> Strokes:
    """Draw a jet of flame that points down from (x, y)."""
    outer = white("M-4 0Q-10 7 -6 16L-4 12Q-4 20 0 26Q4 20 4 12L6 16Q10 7 4 0Z")
    return moved((outer, solid("M-2 0Q-4 6 0 13Q4 6 2 0Z")), x, y, scale=scale, turn=turn)


def puff(x: float, y: float, scale: float = 1) -> Strokes:
    """Draw a little cloud."""
    cloud = "M-5 4A3.6 3.6 0 0 1 -6 -3A4.4 4.4 0 0 1 2 -5A3.6 3.6 0 0 1 7 0A3.4 3.4 0 0 1 2 4.5Q-2 7 -5 4Z"
    return moved((white(cloud, 1.1), fine("M-2 0Q0 -2 2 0")), x, y, scale=scale)
