"""A small symbol for each kind of injury, drawn about the origin within 10 of it either way."""

from functools import cache

from sheetpress.core.shapes import Drawing, Figure, Shape, circle, moved_path, polar, polygon
from sheetpress.games.dead_labor.art.pen import (
    around,
    cutout,
    drop,
    engraved,
    outlined,
    paired,
    solid,
    whole,
)

_PLASTER = whole("M0 -11Q4 -11 4 -7L4 7Q4 11 0 11")

_SYMBOLS = {
    "blows": lambda: [
        solid(polygon(*(polar(5 if n % 2 else 9.8 - n % 4, 22.5 * n) for n in range(16)))),
        cutout(circle(0, 0, 2)),
    ],
    "breath": lambda: [
        solid(paired("M2.4 -4C4 -9 9.5 -2 9.5 7Q9 10 4.5 7.5Q2.4 6.5 2.4 4Z")),
        Shape(paired("M0 -9L0 -3L3 0"), 1.6),
        engraved(paired("M3.5 0.5L6.5 4M5 2L7 1"), 0.8),
    ],
    "arm": lambda: [
        Shape("M-4.6 2L-4.6 -6M-1.4 0L-1.4 -8.3M1.8 0L1.8 -7.6M5 2L5 -4.6M-4 6L-8.2 0.6", 2.4),
        solid("M-5.8 -1L6.2 -1L6.2 4L4 9.5L-3.5 9.5L-5.8 5Z"),
        engraved("M-5 4L6 2M-4 7L5 5", 0.9),
    ],
    "leg": lambda: [
        solid("M-7 -9.5L1 -9.5L1 0Q3 3 8 4Q10 5.5 9.5 9L-1 9L-2 7.5L-3 9L-7.5 9Z"),
        engraved("M-7 -3L-4.5 -5L-2 -2L1 -4.5", 1.1),
    ],
    "cuts": lambda: [
        solid("".join(f"M{x + 4} -9.5Q{x + 3} 2 {x - 4} 9.5Q{x - 1} 0 {x + 4} -9.5Z" for x in (-5.5, 0, 5.5)))
    ],
    "blood": lambda: [solid(drop(-4.6, 1, 4.2) + drop(4.6, 5, 4.2))],
    "fire": lambda: [
        solid("M0 -10C2 -4 8 -2 8 3Q7 9.5 0 9.5Q-7 9.5 -8 3Q-8 -1 -5 -4L-4 -1Q0 -4 0 -10Z"),
        cutout(drop(0, 5.5, 2.6)),
    ],
    "cold": lambda: [Shape(around("M0 0L0 -9.2M-2.6 -7.6L0 -5L2.6 -7.6", 6), 1.2)],
    "poison": lambda: [
        solid(whole("M0 -9.5L3.5 -9.5L3.5 -7.5L2.2 -7.5L2.2 -3L8.5 7Q9 9.5 6 9.5L0 9.5")),
        engraved(paired("M-2.4 1.6L2.4 6.6"), 1.4),
    ],
    "eyes": lambda: [
        outlined(whole("M0 -5.5Q6 -5.5 9.2 0Q6 5.5 0 5.5"), 1.3),
        solid(circle(0, 0, 3.8)),
        engraved("M-7 8L7 -8", 3),
        Shape("M-7 8L7 -8", 1.3),
    ],
    "ears": lambda: [
        solid(whole("M0 -8Q4.6 -8 4.6 -1Q4.6 3 7.5 5.5L0 5.5") + circle(0, 7.8, 1.7)),
        Shape(paired("M6.5 -7.5Q9.5 -4 8.5 0.5"), 1.1),
    ],
    "shock": lambda: [solid("M1 -10L6 -10L2 -2.5L7.5 -2.5L-4.5 10L-1 1.5L-6.5 1.5Z")],
    "fear": lambda: [
        solid(whole("M0 -9.5C7 -9.5 7 -3 7.5 9.5L3.8 7L0 9.5")),
        cutout(paired(circle(2.7, -3.5, 1.5)) + whole("M0 -0.5Q1.8 -0.5 1.8 2.3Q1.8 5 0 5")),
    ],
    "shame": lambda: [
        solid(whole("M0 -7Q4 -7 8 -9C9 2 6 9.5 0 9.5")),
        engraved(paired("M2 -2.5L5.3 -1") + "M-3 5.3Q0 1.5 3 5.3", 1.4),
    ],
    "will": lambda: [
        Shape(
            "M0 0A1.5 1.5 0 0 1 3 0A3.4 3.4 0 0 1 -3.8 0A5.3 5.3 0 0 1 6.8 0"
            "A7.6 7.6 0 0 1 -8.4 0A8.6 8.6 0 0 1 2 -8.6",
            1.5,
        )
    ],
    "curse": lambda: [
        solid(whole("M0 -9.5C10 -9.5 10 3 5 4.5L5 9L0 9")),
        cutout(paired(circle(3.5, -1.5, 2.3)) + "M0 1.5L1.3 4.2L-1.3 4.2Z"),
        engraved(paired("M1.7 6.5L1.7 9"), 0.8),
    ],
}


@cache
def symbol(kind: str) -> Drawing:
    """Draw the symbol of a kind of injury, 20 by 20. An unknown kind gets a sticking plaster."""
    if kind in _SYMBOLS:
        return Drawing(20, 20, (Figure(_SYMBOLS[kind]()).at(10, 10),))
    shapes = solid(moved_path(_PLASTER, turn=45)), cutout(around(circle(0, -2, 0.8), 4))
    return Drawing(20, 20, (Figure(shapes).at(10, 10),))
