"""Form fields over a sheet's slots. Each brings its own appearance, so every viewer shows the same."""

from collections.abc import Iterable
from typing import NamedTuple

from sheetpress.printing.fonts import BODY, face
from sheetpress.printing.html.slots import Slot
from sheetpress.printing.pdf.content import Content, moved, numbers
from sheetpress.printing.pdf.embedding import add_typing_font
from sheetpress.printing.pdf.file import string
from sheetpress.printing.pdf.writer import Writer

_PRINTS = 4
_MULTILINE = 1 << 12
_ALIGNMENTS = {"center": 1, "right": 2}


class Field(NamedTuple):
    slot: Slot
    value: str | bool
    content: Content  # the text as set, or the mark that a ticked box shows
    origin: tuple[float, float]  # of the slot's panel, from the page's top left


class Form:
    """The fields of one PDF. A field's default value is what we printed, which tells an edit from it."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._fields: list[str] = []
        self._common: dict[tuple[Slot, tuple[float, float]], str] = {}

    def add(self, fields: Iterable[Field], *, tag: str, page: str, page_height: float) -> list[str]:
        """Add a page's fields, in tab order, and return their annotations."""
        added = []
        for field in fields:
            place = field.slot, field.origin
            if place not in self._common:
                self._common[place] = self._common_entries(field, page_height)
            entries = f"{self._common[place]}/P {page}/T{string(f'{tag}:{field.slot.name}')}"
            added.append(self._writer.file.add(f"<<{entries}{self._value_entries(field)}>>"))
        self._fields += added
        return added

    def finish(self) -> str:
        """Return the entries that the catalog needs."""
        font = add_typing_font(self._writer.file, face(BODY, "regular"))
        form = f"<</Fields[{' '.join(self._fields)}]/DR<</Font<</Typed {font}>>>>/DA(/Typed 0 Tf 0 g)>>"
        return f"/AcroForm {self._writer.file.add(form)}"

    def _value_entries(self, field: Field) -> str:
        if isinstance(field.value, bool):
            state = "/Yes" if field.value else "/Off"
            return f"/V{state}/DV{state}/AS{state}"
        # Viewers redraw what lies between these marks, in place, so no two fields may share an appearance.
        text = _in_its_box(field)
        shown = self._appearance(field, Content(f"/Tx BMC\n{text.operators}\nEMC", text.resources))
        return f"/V{string(field.value)}/DV{string(field.value)}/AP<</N {shown}>>"

    def _common_entries(self, field: Field, page_height: float) -> str:
        """Return the entries that every character's field in this place has."""
        slot, (left, top, width, height) = field.slot, field.slot.rect
        x, y = field.origin[0] + left, page_height - field.origin[1] - top
        entries = f"/Type/Annot/Subtype/Widget/F {_PRINTS}/Rect[{numbers(x, y - height, x + width, y)}]"
        entries += f"/TU{string(slot.label)}"
        if isinstance(field.value, bool):
            marked, clear = (self._appearance(field, one) for one in (_in_its_box(field), Content()))
            return f"{entries}/FT/Btn/AP<</N<</Yes {marked}/Off {clear}>>>>"
        # Size 0 has the viewer shrink what is typed until it fits.
        flags, size = (_MULTILINE, 0) if slot.kind == "block" else (0, slot.style.size)
        return (
            f"{entries}/FT/Tx/Ff {flags}/Q {_ALIGNMENTS.get(slot.style.align, 0)}/DA(/Typed {size:g} Tf 0 g)"
        )

    def _appearance(self, field: Field, content: Content) -> str:
        return self._writer.add_form(content, f"/BBox[0 0 {numbers(*field.slot.rect[2:])}]")


def _in_its_box(field: Field) -> Content:
    """Move a field's content so that the origin is the bottom left of its slot."""
    if not field.content.operators:
        return field.content
    return moved(field.content, -field.slot.rect.left, field.slot.rect.bottom)
