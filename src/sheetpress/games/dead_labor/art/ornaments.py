"""The stonework and circuitry round a Dead Labor sheet's text. Sizes are in millimetres."""

from functools import cache

from sheetpress.core.shapes import Drawing, Ink, Shape, circle, line, polygon


@cache
def arch(width: float, height: float) -> Drawing:
    """Draw a double lancet on a sill."""

    def lancet(inset: float, foot: float) -> str:
        left, right, apex, spring = inset, width - inset, inset * 1.35, width * 0.52
        rise, span = spring - apex, right - left
        return (
            f"M{left} {foot}V{spring}"
            f"C{left} {spring - rise * 0.5} {left + span * 0.22} {apex + rise * 0.2} {width / 2} {apex}"
            f"C{right - span * 0.22} {apex + rise * 0.2} {right} {spring - rise * 0.5} "
            f"{right} {spring}V{foot}"
        )

    foot, gap = height - 1.2, width / 28
    sill = polygon((0.9, foot), (width - 0.9, foot), (width, height), (0, height))
    shapes = (
        Shape(lancet(0.9, foot), 0.6),
        Shape(lancet(0.9 + gap, foot), 0.2),
        Shape(circle(width / 2, width * 0.17, width / 45), 0.25),
        Shape(sill, fill="black", stroke=None),
    )
    return Drawing.of(width, height, shapes)


@cache
def tablet(
    width: float, height: float, weight: float = 0.4, cut: float = 2.5, fill: Ink | None = None
) -> Drawing:
    """Draw a box with two corners cut off."""
    near, right, foot = weight / 2, width - weight / 2, height - weight / 2
    corners = (
        (near, cut),
        (cut, near),
        (right, near),
        (right, height - cut),
        (width - cut, foot),
        (near, foot),
    )
    return Drawing.of(width, height, [Shape(polygon(*corners), weight, fill)])


@cache
def trace() -> Drawing:
    """Draw the end of a heading's rule: it steps down to a solder pad."""
    run = line((0, 0.6), (4, 0.6), (5.6, 2.2), (12.2, 2.2))
    return Drawing.of(14, 3.2, [Shape(run, 0.3), Shape(circle(13, 2.2, 0.8), 0.3)])


@cache
def coffin(fill: Ink = "black") -> Drawing:
    """Draw a coffin: black to bear a word, or white to cross off."""
    outer = polygon((5, 0.3), (11, 0.3), (15.6, 6.5), (11.8, 23.7), (4.2, 23.7), (0.4, 6.5))
    inner = polygon((5.5, 1.3), (10.5, 1.3), (14.5, 6.7), (11, 22.7), (5, 22.7), (1.5, 6.7))
    return Drawing.of(
        16, 24, [Shape(outer, 0.4, fill), Shape(inner, 0.2, stroke="white" if fill == "black" else "black")]
    )
