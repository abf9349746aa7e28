"""A filled panel as inks on a page, and as form fields."""

from collections.abc import Iterator

from sheetpress.core.shapes import Drawing
from sheetpress.printing.compose.fitting import Fitter
from sheetpress.printing.compose.frames import Filled
from sheetpress.printing.html.measure import Slot
from sheetpress.printing.pdf.fields import Field
from sheetpress.printing.pdf.xobjects import Ink, picture

_CLOSE = Ink("Q")


def inks(filled: Filled, texts: Fitter, *, fillable: bool) -> list[Ink]:
    """In painting order: pictures, text in reading order, ticks. Fields draw their own values."""
    frame, fills = filled.frame, filled.fills
    page = [*frame.ornaments]
    for slot in frame.art:
        if isinstance(drawing := fills.get(slot.declared.name), Drawing):
            page.append(picture(drawing, *slot.rect))
    for step in frame.sequence:
        if isinstance(step, Ink):
            page.append(step)
        elif step in filled.inner:
            page += (_enter(step), *inks(filled.inner[step], texts, fillable=fillable), _CLOSE)
        elif (text := fills.get(step.declared.name)) and not (fillable and step.declared.field):
            page.append(texts[step, str(text)].ink)
    if not fillable:
        page += [
            picture(slot.declared.mark, *slot.rect) for slot in frame.ticks if fills.get(slot.declared.name)
        ]
    return page


def fields(filled: Filled, texts: Fitter, origin: tuple[float, float] = (0, 0)) -> Iterator[Field]:
    """In the template's order."""
    for slot in filled.frame.slots:
        value = filled.fills.get(slot.declared.name, "")
        if slot in filled.inner:
            corner = origin[0] + slot.rect.left, origin[1] + slot.rect.top
            yield from fields(filled.inner[slot], texts, corner)
        elif slot.declared.kind == "tick":
            yield Field(slot, bool(value), picture(slot.declared.mark, *slot.rect), origin)
        elif slot.declared.field:
            yield Field(slot, str(value), texts[slot, str(value)].ink if value else Ink(), origin)


def _enter(slot: Slot) -> Ink:
    left, top, width, height = slot.rect
    if slot.declared.turned:
        return Ink(f"q -1 0 0 -1 {left + width:.3f} {-top - height:.3f} cm")
    return Ink(f"q 1 0 0 1 {left} {-top} cm")
