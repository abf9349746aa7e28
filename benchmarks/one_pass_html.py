"""The same pages as one HTML document with every slot filled in.

One WeasyPrint pass over it is what composed pages must look like, and the benchmark's baseline.
"""

from collections.abc import Sequence

from markupsafe import Markup

from sheetpress.core.panel import Panel
from sheetpress.core.shapes import Drawing
from sheetpress.printing.compose import fitting, frames
from sheetpress.printing.compose.frames import Filled
from sheetpress.printing.compose.typeset import Typeset
from sheetpress.printing.document import Entry
from sheetpress.printing.html import weasy
from sheetpress.printing.html.slots import Declared, Slots
from sheetpress.printing.paper import PAPERS
from sheetpress.printing.pdf.drawings import svg

_STYLE = """
.slot > svg { display: block; width: 100%; height: 100% }
.slot > .piece { break-after: auto; font-size: 9.5pt; line-height: 1.22 }
.slot > .turned { transform: rotate(180deg) }
"""


def one_pass_html(entries: Sequence[Entry], paper: str) -> str:
    """Every panel side of the entries. The size of each text is the one that fitting chose."""
    with weasy.LOCK:
        typeset = Typeset(entries, paper)
    sides = [side for entry in entries for side in entry.sides if isinstance(side, Panel)]
    filled = [page for side in sides for page in typeset.pages(side) if isinstance(page, Filled)]
    pages = Markup().join(_Inline(page, typeset).source() for page in filled)
    page = "@page {{ size: {}pt {}pt }}".format(*PAPERS[paper])
    return f"<style>{page}{_STYLE}</style><body>{pages}"


class _Inline(Slots):
    def __init__(self, filled: Filled, typeset: Typeset) -> None:
        super().__init__()
        self._filled, self._typeset = filled, typeset

    def source(self) -> Markup:
        return frames.source(self._filled.frame.key, self)

    def element(self, number: int, slot: Declared, css: str) -> Markup:
        return Markup('<div class="slot {}">{}</div>').format(css, self._content(number, slot))

    def _content(self, number: int, slot: Declared) -> Markup:
        measured, fill = self._filled.frame.slots[number], self._filled.fills.get(slot.name)
        if slot.drawing:
            return Markup(svg(slot.drawing, stretch=True))
        if isinstance(fill, Drawing) or fill is True:
            return Markup(svg(slot.mark if fill is True else fill))
        if measured in self._filled.inner:
            inner = _Inline(self._filled.inner[measured], self._typeset).source()
            return inner.replace(Markup('"piece"'), Markup('"piece turned"'), 1) if slot.turned else inner
        if not (fill and isinstance(fill, str)):
            return Markup()
        setting = self._typeset.texts[measured, fill]
        css = fitting.wrap(measured, fill, setting.size).css()
        if setting.ink.text:
            css += Markup(";white-space:nowrap")
        text = Markup('<div class="wrapped" style="position:relative;top:{}pt;height:0;{}">{}</div>')
        return text.format(setting.drop, css, fill)
