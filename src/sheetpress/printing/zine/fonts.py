"""Words as PDF operators, in fonts that ReportLab subsets and embeds."""

import io
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from sheetpress.printing.fonts import Face
from sheetpress.printing.zine.kerning import advance, kern
from sheetpress.printing.zine.marks import Words


@cache
def registered(face: Face) -> Any:
    font = TTFont(face.name, io.BytesIO(face.data))
    registerFont(font)
    return font


def shown(words: Words, document: object) -> str:
    """What shows the words from the start of their line, in one of ReportLab's documents."""
    text, face = words.text, words.face
    kerns = [*_kerns(text, face)]
    if words.indent:
        # Viewers sort a line's pieces from left to right, even upside down. Starting where the lead-in
        # does, with one wide space, keeps them in order.
        text, kerns = f" {text}", [f">{(advance(' ', face) - words.indent) * 1000:.0f}<", *kerns]
    font, after, operators = registered(face), iter(kerns), []
    for subset, codes in font.splitString(text, document):
        letters = "".join([f"{code:02x}{next(after)}" for code in codes])
        operators.append(f"{font.getSubsetInternalName(subset, document)} {words.size:g} Tf[<{letters}>]TJ")
    return f"1 g {' '.join(operators)} 0 g" if words.white else " ".join(operators)


@lru_cache(maxsize=4096)
def _kerns(text: str, face: Face) -> tuple[str, ...]:
    """What follows each letter in TJ's operand."""
    closer = [round(kern(first, second, face) * 1000) for first, second in pairwise(f"{text} ")]
    return tuple([f">{amount}<" if amount else "" for amount in closer])
