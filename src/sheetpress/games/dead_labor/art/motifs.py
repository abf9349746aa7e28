"""Ornaments shared by the seal and the window."""

import math

from sheetpress.core.shapes import Point, Shape, circle, line, polar
from sheetpress.games.dead_labor.art.pen import loop, outlined

HEAVY, MEDIUM, FINE = 1.9, 1.2, 0.7


def foil(centre: Point, radius: float, lobes: int) -> str:
    """A trefoil, or a foil of up to eight lobes, that fits a circle, with a lobe at the top."""
    half = math.pi / lobes
    lobe = 1.08 * radius * math.sin(half) / (1 + math.sin(half))
    reach = radius - lobe
    cusp = reach * math.cos(half) + math.sqrt(lobe**2 - (reach * math.sin(half)) ** 2)
    cusps = [polar(cusp, (index + 0.5) * 360 / lobes, centre) for index in range(lobes)]
    arcs = "".join(f"A{lobe:.2f} {lobe:.2f} 0 1 1 {x:.2f} {y:.2f}" for x, y in cusps)
    return f"{line(cusps[-1])}{arcs}Z"


def guilloche(inner: float, outer: float, lobes: int, strands: int) -> str:
    """Interwoven waves between two radii, as on a banknote."""

    def strand(shift: float) -> str:
        middle, swing = (outer + inner) / 2, (outer - inner) / 2
        return loop(lambda angle: middle + swing * math.cos(math.radians(lobes * angle + shift)), 18 * lobes)

    return "".join(strand(360 * index / strands) for index in range(strands))


def trace(*points: Point, pad: float = 2) -> list[Shape]:
    """A circuit trace that ends in a round pad."""
    return [Shape(line(*points), 0.9), outlined(circle(*points[-1], pad), 0.9)]
