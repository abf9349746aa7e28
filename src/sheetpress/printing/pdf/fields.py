"""Form fields over a sheet's slots. Each brings its own appearance, so every viewer shows the same."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from sheetpress.core.pdf_format import WHOLE_TEXT
from sheetpress.printing.fonts import BODY, face
from sheetpress.printing.html.slots import Slot
from sheetpress.printing.pdf.content import Content, Glyphs, Resource, moved, numbers
from sheetpress.printing.pdf.embedding import add_typing_font
from sheetpress.printing.pdf.file import string
from sheetpress.printing.pdf.writer import Writer

_PRINTS = 4
_MULTILINE = 1 << 12
_ALIGNMENTS = {"center": 1, "right": 2}
_SHRINK_TO_FIT = "/DA(/Typed 0 Tf 0 g)"  # at size 0, a viewer chooses one at which nothing is clipped
# In points. Viewers set a field of several lines no larger, which is too small for a name or a score.
_LARGEST_TO_WRAP = 12
_TEXT_OBJECT = re.compile(r"^BT\b.*?\sET$", re.M | re.S)


class FormField(NamedTuple):
    slot: Slot
    value: str | bool
    content: Content  # the text as set, or the mark that a ticked box shows
    origin: tuple[float, float]  # of the slot's panel, from the page's top left
    lines: tuple[str, ...] = ()  # the text as it is drawn, if that is known
    whole: str = ""  # all of the text, if it continues in other fields


class Form:
    """The fields of one PDF. A field's default value is what we printed, which tells an edit from it."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._fields: list[str] = []
        self._common: dict[tuple[Slot, tuple[float, float]], str] = {}

    def add(self, fields: Iterable[FormField], *, tag: str, page: str, page_height: float) -> list[str]:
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
        form = f"<</Fields[{' '.join(self._fields)}]/DR<</Font<</Typed {font}>>>>{_SHRINK_TO_FIT}>>"
        return f"/AcroForm {self._writer.file.add(form)}"

    def _value_entries(self, field: FormField) -> str:
        if isinstance(field.value, bool):
            state = "/Yes" if field.value else "/Off"
            return f"/V{state}/DV{state}/AS{state}"
        value, text = string(field.value), field.content
        if not _extracts_as_it_is(field.value, field.lines):
            text = _with_actual_text(text, iter([field.value]))
        text = _in_its_box(text, field.slot)
        # Viewers redraw what lies between these marks, in place, so no two fields may share an appearance.
        shown = self._appearance(field, Content(f"/Tx BMC\n{text.operators}\nEMC", text.resources))
        whole = f"{WHOLE_TEXT}{string(field.whole)}" if field.whole else ""
        return f"/V{value}/DV{value}/AP<</N {shown}>>{whole}"

    def _common_entries(self, field: FormField, page_height: float) -> str:
        """Return the entries that every character's field in this place has."""
        slot, (left, top, width, height) = field.slot, field.slot.rect
        x, y = field.origin[0] + left, page_height - field.origin[1] - top
        entries = f"/Type/Annot/Subtype/Widget/F {_PRINTS}/Rect[{numbers(x, y - height, x + width, y)}]"
        entries += f"/TU{string(slot.label)}"
        if isinstance(field.value, bool):
            marked, clear = (
                self._appearance(field, one) for one in (_in_its_box(field.content, slot), Content())
            )
            return f"{entries}/FT/Btn/AP<</N<</Yes {marked}/Off {clear}>>>>"
        flags = _MULTILINE if _may_wrap(slot) else 0
        return f"{entries}/FT/Tx/Ff {flags}/Q {_ALIGNMENTS.get(slot.style.align, 0)}{_SHRINK_TO_FIT}"

    def _appearance(self, field: FormField, content: Content) -> str:
        return self._writer.add_xobject(content, f"/BBox[0 0 {numbers(*field.slot.rect[2:])}]")


def _extracts_as_it_is(text: str, lines: Sequence[str]) -> bool:
    """Tell whether the drawn lines give the text's own words, even to a program that takes ﬁ for f and i."""
    return " ".join(lines).split() == text.split() and unicodedata.is_normalized("NFKC", text)


def _with_actual_text(content: Content, texts: Iterator[str]) -> Content:
    """Make the glyphs stand for nothing, and give each text object the next of `texts` as its /ActualText.

    pdf.js starts an edit from the text that it extracts, in which words are broken at the end of a line, and
    Arabic and Hindi letters are out of order. It ignores /ActualText, so it finds none and uses the value.
    """
    operators = _TEXT_OBJECT.sub(
        lambda found: f"/Span<</ActualText{string(next(texts, ''))}>>BDC\n{found[0]}\nEMC", content.operators
    )
    resources: list[Resource | Glyphs] = []
    for one in content.resources:
        if isinstance(one, Glyphs):
            one = replace(one, opaque=True)
        elif isinstance(one.value.stream, Content):
            one = replace(one, value=replace(one.value, stream=_with_actual_text(one.value.stream, texts)))
        resources.append(one)
    return Content(operators, tuple(resources))


def _may_wrap(slot: Slot) -> bool:
    """Tell whether long typing should take a second line, and not only shrink."""
    has_room = slot.rect.height >= 2 * slot.style.least
    return slot.kind == "block" or (has_room and slot.style.size <= _LARGEST_TO_WRAP)


def _in_its_box(content: Content, slot: Slot) -> Content:
    """Move a field's content so that the origin is the bottom left of its slot."""
    return moved(content, -slot.rect.left, slot.rect.bottom) if content.operators else content
