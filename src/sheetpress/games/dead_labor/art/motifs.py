"""Ornaments shared by the seal and the window."""

import math

from sheetpress.core.shapes import Point, Shape, circle, line, polar, polygon
from sheetpress.games.dead_labor.art.pen import outlined

HEAVY, MEDIUM, FINE = 1.9, 1.2, 0.7

Plate = tuple[str, list[Shape]]
"""An outline, and the marks within it as they are drawn on white."""


def cog(root: float, tip: float, teeth: int) -> str:
    """Outline a gear, with a tooth at the top."""
    tooth = ((root, -0.3), (tip, -0.18), (tip, 0.18), (root, 0.3))
    return polygon(*(polar(radius, (n + at) * 360 / teeth) for n in range(teeth) for radius, at in tooth))


def scallops(radius: float, count: int, bulge: float) -> str:
    """Outline a ring of arcs of radius `bulge` that meet at `radius`. They bite inwards if it is negative."""
    arc = f"A{abs(bulge)} {abs(bulge)} 0 0 {int(bulge > 0)} "
    cusps = [polar(radius, 360 * index / count) for index in range(1, count + 1)]
    return line(cusps[-1]) + "".join(f"{arc}{x:.2f} {y:.2f}" for x, y in cusps) + "Z"


def foil(centre: Point, radius: float, lobes: int) -> str:
    """Outline a trefoil, or a foil of up to eight lobes, that fits a circle, with a lobe at the top."""
    half = math.pi / lobes
    lobe = 1.08 * radius * math.sin(half) / (1 + math.sin(half))
    reach = radius - lobe
    cusp = reach * math.cos(half) + math.sqrt(lobe**2 - (reach * math.sin(half)) ** 2)
    cusps = [polar(cusp, (index + 0.5) * 360 / lobes, centre) for index in range(lobes)]
    arcs = "".join(f"A{lobe:.2f} {lobe:.2f} 0 1 1 {x:.2f} {y:.2f}" for x, y in cusps)
    return f"{line(cusps[-1])}{arcs}Z"


def guilloche(inner: float, outer: float, lobes: int, strands: int) -> str:
    """Draw interwoven waves between two radii, as on a banknote."""

    def strand(shift: float) -> str:
        half = 180 / lobes
        path = line(polar(outer, shift))
        for step in range(2 * lobes):
            start, end = (inner, outer) if step % 2 else (outer, inner)
            stops = ((start, 0.36), (end, 0.64), (end, 1))
            path += "C" + " ".join(
                "{:.2f} {:.2f}".format(*polar(r, shift + (step + at) * half)) for r, at in stops
            )
        return path + "Z"

    return "".join(strand(360 * index / strands / lobes) for index in range(strands))


def trace(*points: Point, pad: float = 2) -> list[Shape]:
    """Draw a circuit trace that ends in a round pad."""
    return [Shape(line(*points), 0.9), outlined(circle(*points[-1], pad), 0.9)]
