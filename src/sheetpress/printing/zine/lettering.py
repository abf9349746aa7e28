"""Plain text broken into lines. Nothing here reads markup."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from sheetpress.core.zine.look import Font
from sheetpress.printing.fonts import BODY, Face, face
from sheetpress.printing.html import weasy
from sheetpress.printing.paper import MM
from sheetpress.printing.zine.kerning import advance, ems
from sheetpress.printing.zine.marks import Group, Mark, Shaped, Words

_SHARE_BEFORE = {"left": 0, "centre": 0.5, "right": 1}
_RUNT = 8  # letters
# Capitals are centred in their line.
_CAP_HEIGHT = 0.67
# Each page is one line tall, so that shaped text can break across our pages as any other does.
_LINE_BY_LINE = Markup(
    "<style>@page {{ size: {width}mm {height}mm; margin: 0 }}</style>"
    '<body style="margin: 0"><div style="font: {font}; direction: {direction}; text-align: {align}; '
    'white-space: pre-wrap; overflow-wrap: anywhere; orphans: 1; widows: 1">{text}</div>'
)


class Paragraph(NamedTuple):
    lines: tuple[Mark, ...]
    leading: float
    whole: bool = True  # no word had to be broken

    @property
    def height(self) -> float:
        return len(self.lines) * self.leading

    def marks(self, top: float = 0) -> list[Mark]:
        return [Group(0, top + index * self.leading, (line,)) for index, line in enumerate(self.lines)]


def paragraph(text: str, type: Font, width: float, lead: str = "", align: str = "left") -> Paragraph:
    """One paragraph, after its bold lead-in."""
    runs = tuple(
        (words, face_for(words, kind)) for words, kind in ((lead, type.styled("bold")), (text, type)) if words
    )
    drawn = tuple((words, found) for words, found in runs if found)
    if len(drawn) == len(runs):
        return _drawn(drawn, type, width, align) if runs else Paragraph((), leading(type))
    return _led(lead, text, type, width) if lead else _shaped(text, type, width, align)


def _led(lead: str, text: str, type: Font, width: float) -> Paragraph:
    """When either needs shaping, the text goes beside a short lead-in, and under a long one."""
    bold = type.styled("bold")
    label, indent = paragraph(lead, bold, width), measure(f"{lead} ", bold)
    if text and face_for(lead, bold) and indent < width / 3:
        rest = _shaped(text, type, width - indent, "left")
        first, *others = (Group(indent, 0, (line,)) for line in rest.lines)
        lowered = Group(0, (rest.leading - label.leading) / 2, label.lines)
        return Paragraph((Group(0, 0, (lowered, first)), *others), rest.leading)
    rest = paragraph(text, type, width)
    return Paragraph(label.lines + rest.lines, max(label.leading, rest.leading))


def leading(type: Font) -> float:
    return type.size * type.leading / MM


def measure(text: str, type: Font) -> float:
    """The width of one line, or a fair guess if it needs shaping."""
    return ems(text, face_for(text, type) or face(BODY, "bold")) * type.size / MM


@lru_cache(maxsize=8192)
def face_for(text: str, type: Font) -> Face | None:
    """The one face that can draw all of the text without shaping, if there is one."""
    own = face(type.family, type.style)
    plain = face(BODY, type.style if type.family == BODY else "bold")
    choices = (own, plain) if type.clear_digits or not any(map(str.isdigit, text)) else (plain,)
    return next((choice for choice in choices if not text or choice.run(text)), None)


@lru_cache(maxsize=4096)
def _drawn(runs: tuple[tuple[str, Face], ...], type: Font, width: float, align: str) -> Paragraph:
    em = type.size / MM
    room = width / em
    lines: list[list[tuple[float, Face, list[str]]]] = [[]]
    ends, x, whole = [0.0], 0.0, True
    for text, font in runs:
        for word in _words(text, font, room):
            pieces = [word] if ems(word.rstrip(" "), font) <= room else list(_broken(word, font, room))
            whole = whole and len(pieces) == 1
            for piece in pieces:
                inked = ems(piece.rstrip(" "), font)
                if lines[-1] and x + inked > room:
                    lines.append([])
                    ends.append(x := 0)
                if not lines[-1] or lines[-1][-1][1] is not font:
                    lines[-1].append((x, font, []))
                lines[-1][-1][2].append(piece)
                ends[-1], x = x + inked, x + ems(piece, font)
    y = (leading(type) + _CAP_HEIGHT * em) / 2
    groups = [
        Group(
            (room - end) * em * _SHARE_BEFORE[align],
            0,
            [
                Words(y, "".join(words).rstrip(" "), font, type.size, type.white, at)
                for at, font, words in line
            ],
        )
        for line, end in zip(lines, ends, strict=True)
    ]
    return Paragraph(tuple(groups), leading(type), whole)


def _words(text: str, font: Face, room: float) -> list[str]:
    """Each with the space after it. A short last word holds on to the one before it."""
    words = re.findall(" *[^ ]+ *", f"{text} ")
    if len(words) > 3 and len(words[-1]) <= _RUNT and ems(last := "".join(words[-2:]), font) <= room:
        words[-2:] = [last]
    return words


def _broken(word: str, font: Face, room: float) -> Iterator[str]:
    """A word that is longer than a line, in pieces that fit."""
    start, used = 0, 0.0
    for index, letter in enumerate(word):
        used += advance(letter, font)
        if used > room and index > start:
            yield word[start:index]
            start, used = index, advance(letter, font)
    yield word[start:]


@lru_cache(maxsize=256)
def _shaped(text: str, type: Font, width: float, align: str) -> Paragraph:
    # Other scripts' marks reach further above and below the line than Latin's do.
    height = type.size * max(type.leading, 1.4) / MM
    strong = next((kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")), "L")
    weight = "bold" if type.style == "bold" or type.family != BODY else "normal"
    source = _LINE_BY_LINE.format(
        width=width,
        height=height + 0.1,
        font=f"{weight} {type.size}pt/{height}mm '{BODY}', sans-serif",
        direction="ltr" if strong == "L" else "rtl",
        align={"left": "start", "centre": "center"}.get(align, align),
        text=text,
    )
    document = weasy.Document(source)
    return Paragraph(tuple(Shaped(document, page) for page in document.pages), height)
