"""Putting a filled panel together as the content of a page, and as form fields."""

from collections.abc import Iterator
from functools import lru_cache

from sheetpress.core.shapes import Drawing
from sheetpress.printing.compose.frames import FilledPanel
from sheetpress.printing.compose.overflow import whole_text
from sheetpress.printing.compose.text import Fitter
from sheetpress.printing.html.slots import MARKS, Slot
from sheetpress.printing.pdf.content import Content, Page, as_xobject, joined, numbers, transformed
from sheetpress.printing.pdf.drawings import centred, fitted, path_operators
from sheetpress.printing.pdf.fields import FormField

_LEAVE_PANEL = Content("Q")


def compose_page(side: FilledPanel, texts: Fitter, *, fillable: bool) -> Page:
    """Compose a side. If it is fillable, the values of its fields are left for the fields to draw."""
    width, height = side.key.width, side.key.height
    contents = [Content(f"1 0 0 1 0 {numbers(height)} cm")]
    _draw(side, texts, contents, fillable)
    return Page(joined(contents), (width, height))


def compose_panel(panel: FilledPanel, texts: Fitter) -> Content:
    """Compose a panel alone, with its top left corner at the origin."""
    contents: list[Content] = []
    _draw(panel, texts, contents, fillable=False)
    return joined(contents)


def fields(panel: FilledPanel, texts: Fitter, origin: tuple[float, float] = (0, 0)) -> Iterator[FormField]:
    """Give the fields of a panel and of those within it, in the templates' order."""
    for slot in panel.frame.slots:
        if slot in panel.inner:
            corner = origin[0] + slot.rect.left, origin[1] + slot.rect.top
            yield from fields(panel.inner[slot], texts, corner)
        elif slot.kind == "tick":
            yield FormField(slot, bool(panel.fills.get(slot.name)), _mark(slot), origin)
        elif slot.field:
            text = panel.text(slot)
            if text:
                fitted = texts[slot, text]
                yield FormField(slot, text, fitted.content, origin, fitted.lines, whole_text(panel, slot))
            else:
                yield FormField(slot, "", Content(), origin, whole=whole_text(panel, slot))


def _draw(panel: FilledPanel, texts: Fitter, contents: list[Content], fillable: bool) -> None:
    fills = panel.fills
    for step in panel.frame.steps:
        if isinstance(step, Content):
            contents.append(step)
        elif (fill := fills.get(step.name)) is None or fill == "":
            continue
        elif step.kind == "art":
            if not isinstance(fill, Drawing):
                raise panel.wrong_fill(step)
            contents.append(centred(fill, *step.rect))
        elif step.kind == "panel":
            if step in panel.inner:
                contents.append(_enter_panel(step))
                _draw(panel.inner[step], texts, contents, fillable)
                contents.append(_LEAVE_PANEL)
        else:
            fitted = texts[step, fill if isinstance(fill, str) else panel.text(step)]
            if not (fillable and step.field):
                contents.append(fitted.content)
    if not fillable:
        contents += [_mark(slot) for slot in panel.frame.ticks if fills.get(slot.name)]


@lru_cache(maxsize=1024)
def _mark(slot: Slot) -> Content:
    """Draw the mark of a ticked box, in the colour of the box's text."""
    mark, (left, top, width, height) = MARKS[slot.mark], slot.rect
    [shape] = mark.figures[0].figure.shapes
    stroke = f"1 J 1 j {numbers(*slot.style.colour)} RG {shape.width:g} w {path_operators(shape.path)} S"
    return as_xobject(transformed(Content(stroke), fitted(mark, left, -top - height, width, height)))


@lru_cache(maxsize=1024)
def _enter_panel(slot: Slot) -> Content:
    left, top, width, height = slot.rect
    matrix = (-1, 0, 0, -1, left + width, -top - height) if slot.turned else (1, 0, 0, 1, left, -top)
    return Content(f"q {numbers(*matrix)} cm")
