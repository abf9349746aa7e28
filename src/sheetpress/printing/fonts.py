"""The bundled fonts, and one line of text set in one of them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

import uharfbuzz as hb

BODY = "Fira Sans Condensed"
FAMILIES = {
    "Atkinson Hyperlegible Next": ("regular", "bold"),
    "Black Ops One": ("bold",),
    BODY: ("regular", "italic", "bold"),
    "Grenze Gotisch": ("bold",),
    "JetBrains Mono": ("regular", "bold"),
    "Tektur": ("bold",),
}
# As in the style sheet: a letter is one glyph, so text can be selected and searched.
_FEATURES = {"liga": False, "clig": False, "calt": False}
# Combining accents, soft hyphens, and spaces or direction marks that have no glyph.
_NEEDS_LAYOUT = re.compile("[\n\t\xad\u0300-\u036f\u2000-\u200f\u2028-\u202f\u2060-\u206f\ufeff]")


class Run(NamedTuple):
    width: float  # in ems
    show: str  # the operand of PDF's TJ
    glyphs: dict[int, str]


@dataclass(frozen=True, eq=False)
class Face:
    family: str
    style: str

    def __reduce__(self) -> tuple[Any, ...]:
        return face, (self.family, self.style)

    @property
    def path(self) -> str:
        """Within the fonts package."""
        return f"{self.family.lower().replace(' ', '-')}/{self.style}.ttf"

    @cached_property
    def name(self) -> str:
        return f"{self.family.replace(' ', '')}-{self.style.title()}"

    @cached_property
    def data(self) -> bytes:
        return (files("sheetpress.fonts") / self.path).read_bytes()

    @cached_property
    def font(self) -> Any:
        font = hb.Font(hb.Face(self.data))
        font.scale = (1000, 1000)
        return font

    @cached_property
    def letters(self) -> frozenset[str]:
        return frozenset(map(chr, self.font.face.unicodes)) | {"\n"}

    @cached_property
    def extent(self) -> tuple[float, float]:
        """Ascent and (negative) descent, in ems."""
        extents = self.font.get_font_extents("ltr")
        return extents.ascender / 1000, extents.descender / 1000

    def baseline(self, size: float, line_height: float) -> float:
        """How far below the top of its line CSS puts the baseline."""
        return (line_height + size * sum(self.extent)) / 2

    @lru_cache(maxsize=8192)  # noqa: B019
    def run(self, text: str) -> Run | None:
        """The text as one kerned line. None if it needs more than this font and left-to-right letters."""
        if _NEEDS_LAYOUT.search(text) or not self.letters.issuperset(text):
            return None
        if not text:
            return Run(0, "[]", {})
        buffer = hb.Buffer()
        buffer.add_codepoints([ord(letter) for letter in text])
        buffer.guess_segment_properties()
        hb.shape(self.font, buffer, _FEATURES)
        ids = [info.codepoint for info in buffer.glyph_infos]
        if len(ids) != len(text):
            return None
        advances = [position.x_advance for position in buffer.glyph_positions]
        kerns = (self.font.get_glyph_h_advance(id) - step for id, step in zip(ids, advances, strict=True))
        show = "".join([f"{id:04x}>{k}<" if k else f"{id:04x}" for id, k in zip(ids, kerns, strict=True)])
        return Run(sum(advances) / 1000, f"[<{show}>]", dict(zip(ids, text, strict=True)))


FACES = {(family, style): Face(family, style) for family, styles in FAMILIES.items() for style in styles}


@cache
def face(family: str, style: str) -> Face:
    """The family in that style, or in the one that it has."""
    return FACES.get((family, style)) or FACES[family, FAMILIES[family][0]]


def first_with(text: str, faces: Iterable[Face]) -> Face | None:
    """The first face that has every letter, so that no name is set in a mixture."""
    return next((face for face in faces if face.letters.issuperset(text)), None)
