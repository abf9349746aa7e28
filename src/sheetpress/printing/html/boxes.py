"""Reading where WeasyPrint put things. This is the one module that reads its box tree, which is private."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sheetpress.printing.html.slots import OVERHANG, Rect, Style

POINTS = 0.75  # in a CSS pixel
NORMAL_LEADING = 1.2


class SlotBox(NamedTuple):
    rect: Rect
    style: Style
    on_background: bool  # whether it or a box round it has one, which would cover a picture drawn first
    effect: str  # a property of it or a box round it that a slot's content cannot follow


def pieces(pages: Sequence[Any]) -> Iterator[tuple[Any, Any]]:
    """Find the box of each `.piece` in a document, with the page that it starts."""
    seen = set()
    for page in pages:
        body = page._page_box.children[0].children[0]
        for piece in body.children[:1]:
            if piece.element not in seen:
                seen.add(piece.element)
                yield page, piece


def heights(piece: Any) -> list[float]:
    """Return the height of each child of a piece."""
    return [box.height * POINTS for box in piece.children]


def used_height(piece: Any) -> float:
    """Return how far down a piece its content reaches, leaving out what is absolutely positioned."""
    flowing = (box for box in piece.children if box.is_in_normal_flow())
    return round(max((box.position_y + box.margin_height() for box in flowing), default=0) * POINTS, 3)


def slot_boxes(parent: Any, *, on_background: bool = False, effect: str = "") -> dict[int, SlotBox]:
    """Find the visible slots below a box, by their numbers.

    A slot of class `rest` reaches down to the bottom of its parent. Flex would do that, slowly.
    """
    found: dict[int, SlotBox] = {}
    for box in getattr(parent, "children", ()):
        if not hasattr(box, "children"):
            continue
        style = box.style
        backed = on_background or _has_background(style)
        own_effect = "transform" if style["transform"] else "opacity" if style["opacity"] < 1 else effect
        number = None if box.element is None else box.element.get("data-slot")
        if number is None:
            found |= slot_boxes(box, on_background=backed, effect=own_effect)
        elif style["visibility"] == "visible":
            rect = _rect(box)
            if _has_class(box, "rest"):
                rect = rect._replace(height=max(rect.height, round(_rect(parent).bottom - rect.top, 3)))
            found[int(number)] = SlotBox(rect, style_of(style), backed, own_effect)
    return found


def overflowing_text(box: Any, bounds: Rect | None = None) -> str | None:
    """Find the first text that leaves the piece, or the nearest box round it of class `fit`."""
    if bounds is None or _has_class(box, "fit"):
        # Lines and text share their parent's element, and must not take over its bounds.
        bounds = bounds if bounds and type(box).__name__ in ("LineBox", "TextBox") else _rect(box)
    if text := getattr(box, "text", "").strip():
        own = _rect(box)
        bottom = (box.position_y + box.baseline + box.style["font_size"] / 5) * POINTS
        past_right = own.left + own.width > bounds.left + bounds.width + OVERHANG
        return text if past_right or bottom > bounds.bottom + OVERHANG else None
    inside = (overflowing_text(child, bounds) for child in getattr(box, "children", ()))
    return next(filter(None, inside), None)


def longest_text(piece: Any) -> str:
    return max((text.strip() for text in piece.element.itertext()), key=len, default="")


def style_of(style: Any) -> Style:
    """Read what we need of a box's computed style."""
    slanted = style["font_style"] != "normal"
    size = round(style["font_size"] * POINTS, 2)
    leading: Any = NORMAL_LEADING if style["line_height"] == "normal" else style["line_height"]
    ruled = isinstance(leading, tuple)  # a length, not a number
    least = next((token.value for token in style["__least"] or () if hasattr(token, "int_value")), size)
    colour = style["color"]
    if colour.space in ("hsl", "hwb"):
        colour = colour.to("srgb")
    return Style(
        families=tuple(style["font_family"]),
        variant="bold" if style["font_weight"] > 500 else "italic" if slanted else "regular",
        size=size,
        least=min(size, least),
        leading=leading[0] * POINTS if ruled else leading,
        ruled=ruled,
        align={"center": "center", "end": "right", "right": "right"}.get(style["text_align_all"], "left"),
        colour=tuple(colour.coordinates) if colour.space == "srgb" else (0, 0, 0),
        transform=style["text_transform"],
        mixes_fonts=any(
            token.type == "ident" and token.value == "letter" for token in style["__fallback"] or ()
        ),
        css=";".join(_other_properties(style, colour)),
    )


def _other_properties(style: Any, colour: Any) -> Iterator[str]:
    """Write as CSS each property of a text that only WeasyPrint can draw."""
    if colour.space != "srgb" or colour.alpha < 1:
        space = f"color({colour.space} " if colour.space.startswith(("srgb", "xyz")) else f"{colour.space}("
        yield f"color:{space}{' '.join(map(str, colour.coordinates))} / {colour.alpha})"
    for name in ("letter_spacing", "word_spacing"):
        if style[name] not in ("normal", 0):
            yield f"{name.replace('_', '-')}:{style[name]}px"
    for name in ("text_decoration_line", "font_variant_caps", "font_variant_numeric"):
        if (value := style[name]) not in ("none", "normal"):
            yield f"{name.replace('_', '-')}:{value if isinstance(value, str) else ' '.join(sorted(value))}"


def _has_background(style: Any) -> bool:
    colour = style["background_color"]
    return bool(colour == "currentcolor" or colour.alpha or style["background_image"][0][0] != "none")


def _has_class(box: Any, name: str) -> bool:
    return box.element is not None and name in box.element.get("class", "").split()


def _rect(box: Any) -> Rect:
    edges = box.content_box_x(), box.content_box_y(), box.width, box.height
    return Rect(*(round(edge * POINTS, 3) for edge in edges))
