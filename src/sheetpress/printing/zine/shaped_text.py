"""Text that ReportLab cannot set: right-to-left and joined scripts, and letters that need another font.

WeasyPrint lays out each paragraph on one long page. That page is then cut into its lines, and each fills
an XObject in the finished PDF, so that a paragraph can run on from one small page to the next.
"""

import io
from bisect import bisect
from functools import lru_cache
from typing import NamedTuple

import pikepdf
from markupsafe import Markup
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfdoc import xObjectName
from reportlab.platypus import Flowable

from sheetpress.core.zine.look import Font
from sheetpress.printing.fonts import BODY
from sheetpress.printing.html import boxes, templates, weasy
from sheetpress.printing.zine.flowables import ZineCanvas

_ONE_LONG_PAGE = Markup(
    "<style>@page {{ size: {width}pt {height}pt; margin: 0 }}</style>"
    '<body style="margin: 0"><div style="font: {font}; direction: {direction}; text-align: {align}; '
    'color: {color}; white-space: pre-wrap; overflow-wrap: anywhere">{text}</div>'
)


class ShapedLines(NamedTuple):
    """A paragraph that WeasyPrint has laid out."""

    document: weasy.HtmlDocument
    tops: tuple[float, ...]  # of its lines, in CSS pixels
    leading: float


class ShapedText(Flowable):
    """Some of the lines of a paragraph, by their numbers. Lengths are in points."""

    canv: ZineCanvas

    def __init__(self, paragraph: ShapedLines, lines: range, style: ParagraphStyle) -> None:
        super().__init__()
        self.paragraph, self.lines, self.style = paragraph, lines, style
        self.height = len(lines) * style.leading

    def split(self, width: float, height: float) -> list[Flowable]:
        count = min(int(height / self.style.leading), len(self.lines) - 2)
        parts = (self.lines[:count], self.lines[count:]) if count > 1 else ()
        return [ShapedText(self.paragraph, lines, self.style) for lines in parts]

    def draw(self) -> None:
        self.canv.translate(0, self.height)
        names = self.canv.shaped_lines.setdefault(self.paragraph, {})
        for line in self.lines:
            if line not in names:
                names[line] = self.canv.xobject(lambda: None)
            self.canv.translate(0, -self.style.leading)
            self.canv.doForm(names[line])


@lru_cache(maxsize=256)
def shaped_text(text: str, font: Font, width: float, align: str) -> ShapedText:
    """Lay out a paragraph in the body face, in the direction of its first letter."""
    leading = font.size * max(font.leading, 1.4)  # other scripts' marks reach further than Latin's do
    weight = "bold" if font.style == "bold" or font.family != BODY else "normal"
    source = _ONE_LONG_PAGE.format(
        width=width,
        height=2 * leading * len(text),
        font=f"{weight} {font.size}pt/{leading}pt '{BODY}', sans-serif",
        direction=templates.direction(text),
        align={"left": "start", "centre": "center"}.get(align, align),
        color="white" if font.white else "black",
        text=text,
    )
    document = weasy.HtmlDocument(source)
    [(_, box)] = boxes.pieces(document.pages)
    paragraph = ShapedLines(document, tuple(line.position_y for line in box.children), leading)
    style = ParagraphStyle("shaped", fontSize=font.size, leading=leading)
    return ShapedText(paragraph, range(len(paragraph.tops)), style)


def with_shaped_lines(drawn: bytes, canvas: ZineCanvas) -> bytes:
    """Fill the XObjects that stand for shaped lines, in the PDF that the canvas has made."""
    documents = [paragraph.document for paragraph in canvas.shaped_lines]
    shaped = pikepdf.open(io.BytesIO(weasy.write(documents, [one.pages[0] for one in documents])))
    pdf, written = pikepdf.open(io.BytesIO(drawn)), io.BytesIO()
    holders = (one for one in pdf.objects if isinstance(one, pikepdf.Object) and "/Resources" in one)
    xobjects = {name: one for holder in holders for name, one in holder.Resources.get("/XObject", {}).items()}
    for (paragraph, names), page in zip(canvas.shaped_lines.items(), shaped.pages, strict=True):
        streams = _cut_into_lines(page.Contents.read_bytes().decode("latin-1"), paragraph)
        resources = pdf.copy_foreign(shaped.make_indirect(page.Resources))
        for line, name in names.items():
            xobject = xobjects[f"/{xObjectName(name)}"]
            xobject.write(streams[line].encode("latin-1"))
            xobject.Resources = resources
    pdf.save(written, deterministic_id=True)
    return written.getvalue()


def _cut_into_lines(stream: str, paragraph: ShapedLines) -> list[str]:
    """Cut a page's content stream into one for each line, with the line's foot at the origin."""
    opening, _, text = stream.partition("BT\n")
    _flip, *state = opening.splitlines()
    restores = ["Q"] * (state.count("q") - state.count("Q"))
    lines: list[list[str]] = [[] for _ in paragraph.tops]
    number, font = 0, ""
    # Every line starts and ends within a text object, even if it has a colour emoji, which is drawn outside.
    for operator in [*text.splitlines()[: -len(restores)], "BT"]:
        if operator.endswith(" Tf"):
            font = operator
        elif operator.endswith(" Tm"):
            number = bisect(paragraph.tops, float(operator.split()[-2])) - 1
            lines[number].append(font)
        lines[number].append(operator)
    feet = (top * boxes.POINTS + paragraph.leading + 0.1 for top in paragraph.tops)
    return [
        "\n".join([f"1 0 0 -1 0 {foot:.4f} cm", *state, "BT", *line, "ET", *restores]) if text else ""
        for foot, line in zip(feet, lines, strict=True)
    ]
