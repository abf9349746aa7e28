"""Composed pages written as one HTML document, with every slot filled in.

Tests hold composed pages to one WeasyPrint pass over it, and the Typst twin is made from the same parts.
"""

from collections.abc import Iterable
from functools import lru_cache

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.svgLib.path import parse_path
from markupsafe import Markup

from sheetpress.core.panel import Panel
from sheetpress.core.shapes import Drawing, Shape
from sheetpress.printing.compose.frames import FRAMES, FilledPanel
from sheetpress.printing.compose.page import compose_page
from sheetpress.printing.compose.text import Fitter, break_lines, paragraph
from sheetpress.printing.document import Entry
from sheetpress.printing.html.slot_markup import Declaration, SlotDeclarer
from sheetpress.printing.html.slots import MARKS
from sheetpress.printing.html.typesetting import frame_html, paragraph_html
from sheetpress.printing.paper import PAPERS
from sheetpress.printing.pdf.content import numbers

_STYLE = """
.slot > svg { display: block; width: 100%; height: 100% }
.slot > .piece { break-after: auto; font-size: 9.5pt; line-height: 1.22 }
.slot > .turned { transform: rotate(180deg) }
.one-line > .wrapped { white-space: pre }
"""


def fitted_sides(entries: Iterable[Entry], paper: str) -> tuple[list[FilledPanel], Fitter]:
    """Fill the entries' panels, and fit all their text."""
    FRAMES.refresh()
    panels = [(side, False) for entry in entries for side in entry.sides if isinstance(side, Panel)]
    sides, texts = FRAMES.fill(panels, PAPERS[paper]), Fitter()
    for side in sides:
        compose_page(side, texts, fillable=False)
    texts.finish()
    return sides, texts


def one_pass_html(entries: Iterable[Entry], paper: str) -> str:
    """Write every panel of the entries. The size of each text is the one that fitting chose."""
    sides, texts = fitted_sides(entries, paper)
    pages = Markup().join(_FilledSlots(side, texts).html() for side in sides)
    page = "@page {{ size: {}pt {}pt }}".format(*PAPERS[paper])
    return f"<style>{page}{_STYLE}</style><body>{pages}"


def svg(drawing: Drawing, *, stretch: bool = False) -> str:
    """Write a drawing as SVG, centred in its box or, with `stretch`, filling it."""
    figures = "".join(
        f'<g transform="matrix({numbers(*placed.matrix)})">'
        f"{''.join(map(_svg_shape, placed.figure.shapes))}</g>"
        for placed in drawing.figures
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {drawing.width:g} {drawing.height:g}" '
        f'preserveAspectRatio="{"none" if stretch else "xMidYMid"}" fill-rule="evenodd" '
        f'stroke-linecap="round" stroke-linejoin="round">{figures}</svg>'
    )


@lru_cache(maxsize=8192)
def _svg_shape(shape: Shape) -> str:
    """Write a shape without arcs, which each renderer would approximate in its own way."""
    parse_path(shape.path, pen := SVGPathPen(None, ntos=lambda number: f"{round(number, 2):g}"))
    return (
        f'<path d="{pen.getCommands()}" fill="{shape.fill or "none"}" stroke="{shape.stroke or "none"}" '
        f'stroke-width="{shape.width:g}"/>'
    )


class _FilledSlots(SlotDeclarer):
    """Slots whose boxes hold their content."""

    def __init__(self, panel: FilledPanel, texts: Fitter) -> None:
        super().__init__()
        self._panel, self._texts = panel, texts

    def html(self) -> Markup:
        return frame_html(self._panel.key, self)

    def element(self, number: int, slot: Declaration, css: str) -> Markup:
        return Markup('<div class="slot {}">{}</div>').format(css, self._content(slot))

    def _content(self, declared: Declaration) -> Markup:
        if declared.drawing:
            return Markup(svg(declared.drawing, stretch=True))
        fill = self._panel.fills.get(declared.name)
        slot = next((one for one in self._panel.frame.slots if one.name == declared.name), None)
        if not (fill and slot):
            return Markup()
        if isinstance(fill, Drawing) or slot.kind == "tick":
            return Markup(svg(fill if isinstance(fill, Drawing) else MARKS[slot.mark]))
        if slot in self._panel.inner:
            inner = _FilledSlots(self._panel.inner[slot], self._texts).html()
            return inner.replace(Markup('"piece"'), Markup('"piece turned"'), 1) if slot.turned else inner
        text = self._panel.text(slot)
        fitted = self._texts[slot, text]
        one_line = len(break_lines(slot, text, fitted.size) or ()) == 1
        return Markup('<div class="{}" style="position:relative;top:{}pt;height:0">{}</div>').format(
            "one-line" if one_line else "", fitted.drop, paragraph_html(paragraph(slot, text, fitted.size))
        )
