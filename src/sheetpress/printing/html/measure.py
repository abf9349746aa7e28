"""Where WeasyPrint put things. The one module that reads its box tree, which is not public API."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sheetpress.printing.fonts import FAMILIES, Face, face
from sheetpress.printing.html.slots import Declared

POINTS = 0.75  # in a CSS pixel
SLACK = 1.0  # points: a line's box may stand a little proud of its letters


class Rect(NamedTuple):
    """In points, from the top left."""

    left: float
    top: float
    width: float
    height: float

    @property
    def foot(self) -> float:
        return self.top + self.height


class Style(NamedTuple):
    faces: tuple[Face, ...]
    size: float
    least: float  # the smallest size that text may step down to
    leading: float  # a multiple of the size, or points if `ruled`
    ruled: bool
    align: str


@dataclass(frozen=True, eq=False)
class Slot:
    declared: Declared
    rect: Rect
    style: Style


class Framework(NamedTuple):
    """A template as laid out."""

    slots: list[tuple[Rect, Style]]
    overflow: str | None
    longest_text: str  # what to blame if a slot is pushed out


def pieces(pages: Sequence[Any]) -> Iterator[tuple[Any, Any]]:
    """Each `.piece` of a document, with the page that it starts."""
    seen = set()
    for page in pages:
        body = page._page_box.children[0].children[0]
        for piece in body.children[:1]:
            if piece.element not in seen:
                seen.add(piece.element)
                yield page, piece


def heights(piece: Any) -> list[float]:
    return [box.height * POINTS for box in piece.children]


def framework(piece: Any) -> Framework:
    """A slot of class `rest` reaches down to the foot of its parent. Flex would do that, slowly."""
    slots: dict[int, tuple[Rect, Style]] = {}
    for parent in descendants(piece):
        for box in getattr(parent, "children", ()):
            number = -1 if box.element is None else int(box.element.get("data-slot", -1))
            if number >= 0 and number not in slots:
                rect = _rect(box)
                if _has_class(box, "rest"):
                    rect = rect._replace(height=max(rect.height, round(_rect(parent).foot - rect.top, 3)))
                slots[number] = rect, style_of(box.style)
    longest = max((text.strip() for text in piece.element.itertext()), key=len, default="")
    return Framework([slots[number] for number in sorted(slots)], _overflow(piece), longest)


def _overflow(box: Any, bounds: Rect | None = None) -> str | None:
    """The first text that leaves the piece, or the nearest box round it of class `fit`."""
    if bounds is None or _has_class(box, "fit"):
        # Lines and text share their parent's element, and must not take over its bounds.
        bounds = bounds if bounds and type(box).__name__ in ("LineBox", "TextBox") else _rect(box)
    if text := getattr(box, "text", "").strip():
        own = _rect(box)
        foot = (box.position_y + box.baseline + box.style["font_size"] / 5) * POINTS
        past_right = own.left + own.width > bounds.left + bounds.width + SLACK
        return text if past_right or foot > bounds.foot + SLACK else None
    return next(filter(None, (_overflow(child, bounds) for child in getattr(box, "children", ()))), None)


def descendants(box: Any) -> Iterator[Any]:
    yield box
    for child in getattr(box, "children", ()):
        yield from descendants(child)


def _has_class(box: Any, name: str) -> bool:
    return box.element is not None and name in box.element.get("class", "").split()


def _rect(box: Any) -> Rect:
    edges = box.content_box_x(), box.content_box_y(), box.width, box.height
    return Rect(*(round(edge * POINTS, 3) for edge in edges))


def style_of(style: Any) -> Style:
    variant = (
        "bold" if style["font_weight"] > 500 else "italic" if style["font_style"] == "italic" else "regular"
    )
    size = round(style["font_size"] * POINTS, 2)
    leading = style["line_height"]
    ruled = isinstance(leading, tuple)  # a length, not a number
    return Style(
        faces=tuple(face(family, variant) for family in style["font_family"] if family in FAMILIES),
        size=size,
        least=min(size, style["__least"][0].value),
        leading=leading[0] * POINTS if ruled else leading,
        ruled=ruled,
        align={"start": "left", "end": "right"}.get(style["text_align_all"], style["text_align_all"]),
    )
