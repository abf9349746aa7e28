"""Form fields over a sheet's slots. Each brings its own appearance, so every viewer shows the same."""

from collections.abc import Iterable
from copy import copy
from typing import NamedTuple

import pikepdf
from pikepdf import Dictionary, Name

from sheetpress.printing.fonts import BODY, face
from sheetpress.printing.html.measure import Slot
from sheetpress.printing.pdf.embedding import typing_font
from sheetpress.printing.pdf.writer import Binder
from sheetpress.printing.pdf.xobjects import Ink

_PRINTS = 4
_MULTILINE = 1 << 12
_ALIGNMENTS = {"center": 1, "right": 2}


class Field(NamedTuple):
    slot: Slot
    value: str | bool
    ink: Ink  # the text as set, or the mark that a ticked box shows
    origin: tuple[float, float]  # of the slot's panel, from the page's top left


class Form:
    """A field's default value is the one we printed, which is how an edit is told from it later."""

    def __init__(self, binder: Binder) -> None:
        self._binder = binder
        self._alike: dict[tuple[Slot, tuple[float, float]], pikepdf.Object] = {}
        fonts = Dictionary(Typed=typing_font(binder.pdf, face(BODY, "regular")))
        binder.pdf.Root.AcroForm = Dictionary(Fields=[], DR=Dictionary(Font=fonts), DA="/Typed 0 Tf 0 g")

    def add(self, page: pikepdf.Object, fields: Iterable[Field], prefix: str) -> None:
        """The fields' order is the tab order."""
        page.Annots = [self._widget(page, field, prefix) for field in fields]
        self._binder.pdf.Root.AcroForm.Fields.extend(page.Annots)

    def _widget(self, page: pikepdf.Object, field: Field, prefix: str) -> pikepdf.Object:
        place = field.slot, field.origin
        if place not in self._alike:
            self._alike[place] = self._unfilled(field, float(page.MediaBox[3]))
        widget = self._binder.pdf.make_indirect(copy(self._alike[place]))
        widget.P, widget.T = page, prefix + field.slot.declared.name
        if isinstance(field.value, bool):
            widget.V = widget.DV = widget.AS = Name.Yes if field.value else Name.Off
        else:
            widget.V = widget.DV = field.value
            # Viewers redraw a text's appearance in place, so no two may share one.
            widget.AP = Dictionary(N=self._binder.form([field.ink], _box(field.slot)))
        return widget

    def _unfilled(self, field: Field, page_height: float) -> pikepdf.Object:
        """What every character's field in this place has in common."""
        slot, (left, top, width, height) = field.slot, field.slot.rect
        x, y = field.origin[0] + left, page_height - field.origin[1] - top
        widget = Dictionary(
            Type=Name.Annot,
            Subtype=Name.Widget,
            F=_PRINTS,
            Rect=[x, y - height, x + width, y],
            TU=slot.declared.label,
        )
        if isinstance(field.value, bool):
            marked, clear = (self._binder.form(inks, _box(slot)) for inks in ([field.ink], []))
            widget.FT = Name.Btn
            widget.AP = self._binder.pdf.make_indirect(Dictionary(N=Dictionary(Yes=marked, Off=clear)))
        else:
            block = slot.declared.kind == "block"
            widget.FT = Name.Tx
            widget.Ff = _MULTILINE if block else 0
            widget.Q = _ALIGNMENTS.get(slot.style.align, 0)
            # Size 0 has the viewer shrink what is typed until it fits.
            widget.DA = f"/Typed {0 if block else slot.style.size:g} Tf 0 g"
        return widget


def _box(slot: Slot) -> tuple[float, float, float, float]:
    left, top, width, height = slot.rect
    return left, -top - height, left + width, -top
