"""SVG path syntax as the moves, lines and cubic curves that PDF has.

fontTools can do this too, but loading and running its parser was a sixth of the time of a usual run.
"""

import cmath
import math
import re
from collections.abc import Iterator

# PDF's operator, "m", "l", "c" or "h", and its operands.
Segment = tuple[str, tuple[float, ...]]

_COMMAND = re.compile(r"([MLHVCSQTAZ])([^MLHVCSQTAZ]*)", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?(?:\d*\.\d+|\d+\.?)(?:[eE][-+]?\d+)?")
_OPERANDS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}


def segments(path: str) -> Iterator[Segment]:
    """Give the segments of a path. Points are complex numbers in here."""
    start = here = control = 0j
    previous = "M"
    for letter, text in _COMMAND.findall(path):
        command = letter.upper()
        if command == "Z":
            here, previous = start, command
            yield "h", ()
            continue
        values, count = list(map(float, _NUMBER.findall(text))), _OPERANDS[command]
        for at in range(0, len(values), count):
            given, origin = values[at : at + count], here if letter.islower() else 0j
            if command == "H":
                end = complex(origin.real + given[0], here.imag)
            elif command == "V":
                end = complex(here.real, origin.imag + given[0])
            else:
                end = origin + complex(given[-2], given[-1])
            if command == "M":
                start, command = end, "L"  # further points are lines
                yield "m", (end.real, end.imag)
            elif command in "LHV":
                yield "l", (end.real, end.imag)
            elif command in "CS":
                mirrored = 2 * here - control if previous in "CS" else here
                first = origin + complex(given[0], given[1]) if command == "C" else mirrored
                control = origin + complex(given[-4], given[-3])
                yield _curve(first, control, end)
            elif command in "QT":
                mirrored = 2 * here - control if previous in "QT" else here
                control = origin + complex(given[0], given[1]) if command == "Q" else mirrored
                yield _curve((here + 2 * control) / 3, (end + 2 * control) / 3, end)
            else:
                yield from _arc(here, end, *given[:5])
            here, previous = end, command


def _curve(first: complex, second: complex, end: complex) -> Segment:
    return "c", (first.real, first.imag, second.real, second.imag, end.real, end.imag)


def _arc(
    start: complex, end: complex, across: float, down: float, degrees: float, large: float, sweep: float
) -> Iterator[Segment]:
    """Give an elliptical arc as curves of at most a quarter turn, by squeezing it into a unit circle."""
    if not (across and down and start != end):
        yield "l", (end.real, end.imag)
        return
    turn, middle = cmath.rect(1, math.radians(degrees)), (start + end) / 2
    half = (end - middle) / turn
    half = complex(half.real / abs(across), half.imag / abs(down))
    scale = max(1, abs(half))  # radii that cannot reach grow until they do
    half /= scale

    def on_page(point: complex) -> complex:
        return middle + turn * scale * complex(point.real * abs(across), point.imag * abs(down))

    side = 1j if bool(large) != bool(sweep) else -1j
    centre = side * half * math.sqrt(max(0, 1 / abs(half) ** 2 - 1))
    radius = -half - centre
    angle = cmath.phase((half - centre) / radius) % math.tau - (0 if sweep else math.tau)
    count = math.ceil(abs(angle) / (math.pi / 2) - 0.001) or 1
    step, handle = cmath.rect(1, angle / count), 4j / 3 * math.tan(angle / count / 4)
    for _ in range(count):
        following = radius * step
        points = radius * (1 + handle), following * (1 - handle), following
        yield _curve(*[on_page(centre + point) for point in points])
        radius = following
