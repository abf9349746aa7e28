"""The type and ornament of a game's zines and booklet. Lengths are in millimetres, type sizes in points."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from sheetpress.core.shapes import Drawing, Shape, rectangle

Border = Callable[[float, float], Drawing]  # from a width and a height

SMALLEST = 7


@dataclass(frozen=True)
class Font:
    """A bundled face at a size. Text that it has no letters for is set in the body face."""

    size: float
    family: str = "Fira Sans Condensed"
    style: str = "regular"
    leading: float = 1.22
    clear_digits: bool = True  # whether its digits can be told from its letters
    white: bool = False

    @cache  # noqa: B019
    def at(self, size: float) -> "Font":
        return replace(self, size=max(SMALLEST, size))

    @cache  # noqa: B019
    def styled(self, style: str) -> "Font":
        return replace(self, style=style)


SMALL = Font(SMALLEST, leading=1.18)
LABEL = Font(SMALLEST, "JetBrains Mono")


@cache
def plain_border(width: float, height: float) -> Drawing:
    return Drawing.of(width, height, [Shape(rectangle(0.2, 0.2, width - 0.4, height - 0.4, 1), 0.4)])


@dataclass(frozen=True)
class Look:
    """A game's type and ornament, at the sizes of a pocket zine."""

    display: Font = Font(22, style="bold", leading=1.05)
    heading: Font = Font(10, style="bold")
    border: Border = plain_border
    rule: float = 0.3  # the weight of the line that follows a heading
    flourish: Callable[[], Drawing] | None = None  # ends that line
    joint: float = 0  # how far below the flourish's top the line meets it
