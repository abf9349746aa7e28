"""Text that ReportLab cannot set: right-to-left and joined scripts, and letters that need another font.

WeasyPrint lays out each line as a page of its own, and that page fills an XObject in the finished PDF.
"""

import io
from functools import lru_cache
from typing import Any

import pikepdf
from markupsafe import Markup
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfdoc import xObjectName
from reportlab.platypus import Flowable

from sheetpress.core.zine.look import Font
from sheetpress.printing.fonts import BODY
from sheetpress.printing.html import templates, weasy
from sheetpress.printing.zine.flowables import ZineCanvas

_LINE_BY_LINE = Markup(
    "<style>@page {{ size: {width}pt {height}pt; margin: 0 }}</style>"
    '<body style="margin: 0"><div style="font: {font}; direction: {direction}; text-align: {align}; '
    'color: {color}; white-space: pre-wrap; overflow-wrap: anywhere; orphans: 1; widows: 1">{text}</div>'
)


class ShapedText(Flowable):
    """Lines that WeasyPrint has laid out, each as its document and its page. Lengths are in points."""

    canv: ZineCanvas

    def __init__(self, lines: list[tuple[weasy.HtmlDocument, Any]], style: ParagraphStyle) -> None:
        super().__init__()
        self.lines, self.style, self.height = lines, style, len(lines) * style.leading

    def split(self, width: float, height: float) -> list[Flowable]:
        count = min(int(height / self.style.leading), len(self.lines) - 2)
        parts = (self.lines[:count], self.lines[count:]) if count > 1 else ()
        return [ShapedText(lines, self.style) for lines in parts]

    def draw(self) -> None:
        self.canv.translate(0, self.height)
        for line in self.lines:
            if line not in self.canv.shaped_lines:
                self.canv.shaped_lines[line] = self.canv.xobject(lambda: None)
            self.canv.translate(0, -self.style.leading)
            self.canv.doForm(self.canv.shaped_lines[line])


@lru_cache(maxsize=256)
def shaped_text(text: str, font: Font, width: float, align: str) -> ShapedText:
    """Lay out a paragraph in the body face, in the direction of its first letter."""
    leading = font.size * max(font.leading, 1.4)  # other scripts' marks reach further than Latin's do
    weight = "bold" if font.style == "bold" or font.family != BODY else "normal"
    source = _LINE_BY_LINE.format(
        width=width,
        height=leading + 0.1,
        font=f"{weight} {font.size}pt/{leading}pt '{BODY}', sans-serif",
        direction=templates.direction(text),
        align={"left": "start", "centre": "center"}.get(align, align),
        color="white" if font.white else "black",
        text=text,
    )
    document = weasy.HtmlDocument(source)
    style = ParagraphStyle("shaped", fontSize=font.size, leading=leading)
    return ShapedText([(document, page) for page in document.pages], style)


def to_pdf(canvas: ZineCanvas) -> bytes:
    """Finish the canvas, and fill the XObjects that stand for shaped lines."""
    drawn: bytes = canvas.getpdfdata()  # type: ignore[no-untyped-call]
    if not canvas.shaped_lines:
        return drawn
    documents, pages = zip(*canvas.shaped_lines, strict=True)
    shaped = pikepdf.open(io.BytesIO(weasy.write(list(dict.fromkeys(documents)), pages)))
    pdf, written = pikepdf.open(io.BytesIO(drawn)), io.BytesIO()
    holders = (one for one in pdf.objects if isinstance(one, pikepdf.Object) and "/Resources" in one)
    xobjects = {name: one for holder in holders for name, one in holder.Resources.get("/XObject", {}).items()}
    for name, page in zip(canvas.shaped_lines.values(), shaped.pages, strict=True):
        xobject = xobjects[f"/{xObjectName(name)}"]
        xobject.write(page.Contents.read_bytes())
        xobject.Resources = pdf.copy_foreign(shaped.make_indirect(page.Resources))
    pdf.save(written, deterministic_id=True)
    return written.getvalue()
