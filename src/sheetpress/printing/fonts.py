"""The bundled fonts, and text shaped in one of them by HarfBuzz.

A family is a folder, such as `fira-sans-condensed/`, with `regular.ttf`, `bold.ttf` or `italic.ttf` in it.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from sheetpress.printing import assets

BODY = "Fira Sans Condensed"
EMOJI = "Noto Emoji"
STYLES = ("regular", "bold", "italic")
# As in the style sheet: a letter is one glyph, so text can be selected and searched.
_FEATURES = {"liga": False, "clig": False, "calt": False}
# Line breaks, soft hyphens, combining accents, right-to-left scripts, and spaces and marks without a glyph.
_NEEDS_LAYOUT = re.compile(
    "[\n\t\xad\u0300-\u036f\u0590-\u08ff\u2000-\u200f\u2028-\u202f\u2060-\u206f\ufeff]"
)


class GlyphRun(NamedTuple):
    """Text in one face, with a glyph for each letter. Lengths are in thousandths of an em."""

    text: str
    glyph_ids: list[int]
    advances: list[int]  # kerned
    lead_in: int = 0  # how many of the first glyphs are those of the family's bold face instead

    @property
    def width(self) -> float:
        """The width of the text on one line, in ems."""
        return sum(self.advances) / 1000

    def cut(self, start: int, end: int) -> "GlyphRun":
        part = slice(start, end)
        return GlyphRun(
            self.text[part], self.glyph_ids[part], self.advances[part], max(0, self.lead_in - start)
        )

    def after_lead_in(self, bold: "GlyphRun") -> "GlyphRun":
        ids, advances = bold.glyph_ids + self.glyph_ids, bold.advances + self.advances
        return GlyphRun(bold.text + self.text, ids, advances, len(bold.text))


@dataclass(frozen=True, eq=False)
class Face:
    """One font file."""

    path: Path

    def __reduce__(self) -> tuple[Any, ...]:
        return _face_at, (self.path,)

    @cached_property
    def family(self) -> str:
        return self.path.parent.name.replace("-", " ").title()

    @cached_property
    def style(self) -> str:
        return self.path.stem

    @cached_property
    def name(self) -> str:
        """What a PDF calls the face, such as `FiraSansCondensed-Bold`."""
        return f"{re.sub('[^A-Za-z0-9]', '', self.family)}-{self.style.title()}"

    @cached_property
    def url(self) -> str:
        """What a style sheet calls the file."""
        return f"font:{self.path.parent.name}/{self.path.name}"

    @cached_property
    def data(self) -> bytes:
        return self.path.read_bytes()

    @cached_property
    def font(self) -> Any:
        """The face as a HarfBuzz font, measured in thousandths of an em."""
        font = hb.Font(hb.Face(self.data))
        font.scale = (1000, 1000)
        return font

    @cached_property
    def letters(self) -> frozenset[str]:
        return frozenset(map(chr, self.font.face.unicodes)) | {"\n"}

    @cached_property
    def extent(self) -> tuple[float, float]:
        """The ascent and the (negative) descent, in ems."""
        extents = self.font.get_font_extents("ltr")
        return extents.ascender / 1000, extents.descender / 1000

    def advance(self, glyph_id: int) -> int:
        """Return a glyph's width before kerning, in thousandths of an em."""
        width: int = self.font.get_glyph_h_advance(glyph_id)
        return width

    def baseline(self, size: float, line_height: float) -> float:
        """Return how far below the top of its line CSS puts the baseline."""
        return (line_height + size * sum(self.extent)) / 2

    @lru_cache(maxsize=4096)  # noqa: B019
    def run(self, text: str) -> GlyphRun | None:
        """Shape the text as one line. Return None if it needs more than this face, left to right."""
        if _NEEDS_LAYOUT.search(text) or not self.letters.issuperset(text):
            return None
        if not text:
            return GlyphRun("", [], [])
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        hb.shape(self.font, buffer, _FEATURES)
        glyph_ids = [info.codepoint for info in buffer.glyph_infos]
        if len(glyph_ids) != len(text):
            return None
        return GlyphRun(text, glyph_ids, [position.x_advance for position in buffer.glyph_positions])


def all_faces() -> list[Face]:
    return [face for folder in assets.font_folders() for face in _faces_in(folder)]


def find_face(family: str, style: str) -> Face | None:
    """Find a bundled family in that style, or else in the one that it has."""
    faces = [face for face in all_faces() if face.family.lower() == family.lower()]
    return next((face for face in faces if face.style == style), faces[0] if faces else None)


@cache
def face(family: str, style: str) -> Face:
    """Return a face of a family that is known to be bundled."""
    if found := find_face(family, style):
        return found
    raise LookupError(f"The font {family} is not bundled.")


def first_with(text: str, faces: Iterable[Face]) -> Face | None:
    """Find the first face that has every letter, so that no name is set in a mixture."""
    for face in faces:
        if face.letters.issuperset(text):
            return face
    return None


@cache
def _faces_in(folder: Path) -> list[Face]:
    return [_face_at(path) for style in STYLES for path in sorted(folder.glob(f"*/{style}.ttf"))]


@cache
def _face_at(path: Path) -> Face:
    return Face(path)
