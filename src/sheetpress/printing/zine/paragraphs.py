"""Plain text as Platypus paragraphs. It never goes through their markup parser."""

import re
from copy import copy
from functools import cache, lru_cache
from typing import Any, NamedTuple

from reportlab.lib.colors import black, white
from reportlab.lib.enums import TA_CENTER, TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Flowable, Paragraph

from sheetpress.core.zine.look import Font
from sheetpress.printing.fonts import BODY, face
from sheetpress.printing.zine.flowables import DrawnInPlace, Elastic, ZineCanvas, font_name

_ALIGNMENTS: dict[str, Any] = {"left": TA_LEFT, "centre": TA_CENTER, "right": TA_RIGHT}
_CAP_HEIGHT = 0.67
_KERNED_FROM = 9.5  # points, in bold. Kerning is slow, and shows only in headings and names.
_SHORT_LAST_WORD = re.compile(r"(?<=\S )\S+ \S{1,7}$")
_NO_BREAK = "\N{NO-BREAK SPACE}"


class LeadIn(NamedTuple):
    """Bold words or a bullet, at the start of a paragraph's first line."""

    text: str
    font: Font
    letter_spacing: float = 0


class WrappedText(Elastic):
    """A paragraph that is already wrapped, with its lead-in and its indent."""

    def __init__(self, body: Any, width: float, lead: LeadIn | None = None, indent: float = 0) -> None:
        super().__init__(width, body.height / mm)
        self.body, self.lead, self.indent = body, lead, indent

    def split(self, width: float, height: float) -> list[Flowable]:
        inner = (self.width - self.indent) * mm
        parts = copy(self.body).split(inner, height * mm)
        if len(parts) < 2:
            return []
        for part in parts:
            part.wrap(inner, 0)
        head = WrappedText(parts[0], self.width, self.lead, self.indent).spaced(self.spaceBefore)
        return [head, WrappedText(parts[1], self.width, indent=self.indent)]

    def paint(self) -> None:
        self.canv.scale(1 / mm, 1 / mm)
        style = self.body.style
        baseline = (style.leading + _CAP_HEIGHT * style.fontSize) / 2  # centres capitals in their line
        if self.lead:
            text, font, spacing = self.lead
            self.canv.setFont(str(_face_name(text, font)), font.size)
            self.canv.drawString(0, self.body.height - baseline, text, charSpace=spacing * mm)
        lift = style.fontSize - baseline if isinstance(self.body, Paragraph) else 0
        self.body.drawOn(self.canv, self.indent * mm, lift)


class SingleLine(DrawnInPlace):
    """Black, unkerned text that fits on one line, as most of a zine's does. A Paragraph takes far longer."""

    def __init__(self, text: str, font: Font, width: float, left: float) -> None:
        super().__init__(width, font.size * font.leading / mm)
        self.text, self.font, self.left = text, font, left

    def place(self, canvas: ZineCanvas, left: float, top: float, height: float = 0) -> float:
        baseline = (self.least + _CAP_HEIGHT * self.font.size / mm) / 2
        line = canvas.beginText(left + self.left, top - baseline)
        line.setFont(str(_face_name(self.text, self.font)), self.font.size / mm)
        line.textOut(self.text)
        canvas.drawText(line)
        return top - self.least


def prose(text: str, font: Font, width: float, lead: str = "", align: str = "left") -> list[Elastic]:
    """Set a paragraph after its bold lead-in. The lead-in goes above it if there is no room beside."""
    if not lead:
        return [_paragraph(text, font, width, align)] if text.strip() else []
    bold, shaped = font.styled("bold"), not _face_name(text, font)
    indent = measure(f"{lead} ", bold)
    fits = _face_name(lead, bold) and indent < (width / 3 if shaped else width - 1)
    if not (fits and text.strip() and align == "left"):
        return prose(lead, bold, width, align=align) + prose(text, font, width, align=align)
    if shaped:
        return [hanging(text, font, width, LeadIn(lead, bold), indent)]
    # PDFium sorts the pieces of a line by where they start, even on a page that is upside down. So both
    # start at the margin: spaces clear the lead-in, whose letters take up the odd fraction of a space.
    space = stringWidth(" ", str(_face_name(text, font)), font.size) / mm
    spaces = round(indent / space)
    body = _wrapped(f"{_NO_BREAK * (spaces - 1)} {text}", font, width)
    return [WrappedText(body, width, LeadIn(lead, bold, (spaces * space - indent) / len(lead)))]


def _paragraph(text: str, font: Font, width: float, align: str) -> Elastic:
    if _face_name(text, font) and not (font.white or _is_kerned(font)) and text.split(" ") == text.split():
        spare = width - measure(text, font)
        if spare >= 0:
            return SingleLine(text, font, width, {"left": 0, "centre": spare / 2, "right": spare}[align])
    return WrappedText(_wrapped(text, font, width, align), width)


def _is_kerned(font: Font) -> bool:
    return font.style == "bold" and font.size >= _KERNED_FROM


def hanging(text: str, font: Font, width: float, lead: LeadIn, indent: float) -> WrappedText:
    """Set an indented paragraph, with its lead-in in the margin."""
    return WrappedText(_wrapped(text, font, width - indent), width, lead, indent)


def measure(text: str, font: Font) -> float:
    """Return the width of one line, or a fair guess if it needs shaping."""
    return stringWidth(text, _face_name(text, font) or font_name(face(BODY, "bold")), font.size) / mm


def longest_word(text: str, font: Font) -> float:
    """Return the width below which the text cannot wrap without breaking a word."""
    name = _face_name(text, font)  # shaped text may have no spaces, and still wrap
    return max(stringWidth(word, name, font.size) for word in text.split(" ")) / mm if name else 0


@lru_cache(maxsize=8192)
def _face_name(text: str, font: Font) -> str | None:
    """Name the one face that can draw all of the text without shaping, if there is one."""
    plain = face(BODY, font.style if font.family == BODY else "bold")
    unclear = not font.clear_digits and any(map(str.isdigit, text))
    choices = (plain,) if unclear else (face(font.family, font.style), plain)
    return next((font_name(choice) for choice in choices if choice.run(text)), None)


@lru_cache(maxsize=8192)
def _wrapped(text: str, font: Font, width: float, align: str = "left") -> Flowable:
    name = _face_name(text, font)
    if not name:
        from sheetpress.printing.zine.shaped_text import shaped_text

        return shaped_text(text, font, width * mm, align)
    # A short last word is not left alone on its line.
    last = _SHORT_LAST_WORD.search(text, max(0, len(text) - 40))
    if last and text.count(" ") > 2 and measure(last[0], font) < width:
        text = text[: last.start()] + last[0].replace(" ", _NO_BREAK)
    model = _model(name, font, align)
    paragraph = Paragraph(text, model.style, frags=[model.frags[0].clone(text=text)])
    paragraph.wrap(width * mm, 0)
    return paragraph


@cache
def _model(name: str, font: Font, align: str) -> Paragraph:
    """Make a paragraph whose style, and whose one fragment of text, others can copy."""
    style = ParagraphStyle(
        name,
        fontName=name,
        fontSize=font.size,
        leading=font.size * font.leading,
        alignment=_ALIGNMENTS[align],
        textColor=white if font.white else black,
        shaping=_is_kerned(font),
        allowWidows=False,
        spaceShrinkage=0,
    )
    return Paragraph("x", style)
