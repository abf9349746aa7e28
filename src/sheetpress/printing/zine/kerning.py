"""How wide letters are, in ems. ReportLab reads no kerning from our fonts, so HarfBuzz is asked."""

from functools import cache, lru_cache
from itertools import pairwise

from sheetpress.printing.fonts import Face


@cache
def advance(letter: str, face: Face) -> float:
    return float(face.font.get_glyph_h_advance(face.font.get_nominal_glyph(ord(letter)) or 0)) / 1000


@lru_cache(maxsize=32768)
def kern(first: str, second: str, face: Face) -> float:
    """How much closer the pair is set. Spaces are left alone, so that the widths of words add up."""
    run = None if " " in (first, second) else face.run(first + second)
    return advance(first, face) + advance(second, face) - run.width if run else 0


@lru_cache(maxsize=32768)
def ems(text: str, face: Face) -> float:
    closer = sum([kern(first, second, face) for first, second in pairwise(text)])
    return sum([advance(letter, face) for letter in text]) - closer
