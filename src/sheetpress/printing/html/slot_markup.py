"""The `slot` object that templates declare their slots with, and the HTML that it leaves for each."""

import re
from typing import NamedTuple

from markupsafe import Markup

from sheetpress.core.shapes import Drawing
from sheetpress.core.words import match
from sheetpress.printing.html.slots import MARKS, Kind

# A marker is a background that is never printed. It shows where a slot falls in the drawing order.
# Its red is far finer than a step of any colour that a design could tell apart.
MARKER = re.compile(r"0\.000123 ([\d.]+) ([\d.]+) rg")


def marker(number: int) -> Markup:
    green, blue = divmod(number, 256)
    colour = f"rgb(0.0123% {green / 255:.5%} {blue / 255:.5%})"
    return Markup(f'<div style="height:1px;margin-bottom:-1px;background:{colour}"></div>')


def marker_number(found: re.Match[str]) -> int:
    green, blue = (round(float(channel) * 255) for channel in found.groups())
    return 256 * green + blue


class Declaration(NamedTuple):
    """A slot as its template asks for it."""

    kind: Kind
    name: str
    label: str = ""
    field: bool = False
    turned: bool = False
    mark: str = "cross"
    drawing: Drawing | None = None  # of an ornament


class SlotDeclarer:
    """What templates call as `slot`. Each call leaves an empty box, which CSS sizes and styles.

    A slot with a label is a field on a fillable sheet, unless `field=False`.
    """

    def __init__(self) -> None:
        self.declared: list[Declaration] = []
        self.lists: dict[str, tuple[int, str]] = {}  # each list's count of slots, and its label

    def line(self, name: str, css: str = "", label: str = "", *, field: bool = True) -> Markup:
        """Declare text that is centred on the box's height. It shrinks, then wraps, to fit."""
        return self._declare(Declaration("line", name, label, field and bool(label)), css)

    def block(self, name: str, css: str = "", label: str = "", *, field: bool = True) -> Markup:
        """Declare text that starts at the top of the box. It wraps, then shrinks, to fit."""
        return self._declare(Declaration("block", name, label, field and bool(label)), css)

    def items(self, name: str, count: int, css: str, label: str, kind: Kind = "line") -> Markup:
        """Declare a slot for each item of a list. The last takes all that remain."""
        self.lists[name] = count, label
        slots = (Declaration(kind, f"{name}/{n}", f"{label} {n}", field=True) for n in range(1, count + 1))
        return Markup().join(self._declare(slot, css) for slot in slots)

    def tick(self, name: str, css: str, label: str, mark: str = "cross") -> Markup:
        """Declare a box to cross off or, for something gained, to "check"."""
        mark = match(mark, MARKS.keys(), "mark")
        return self._declare(Declaration("tick", name, label, field=True, mark=mark), css)

    def art(self, name: str, css: str = "") -> Markup:
        """Declare a picture, which is centred and as large as fits."""
        return self._declare(Declaration("art", name), css)

    def ornament(self, drawing: Drawing, css: str = "behind") -> Markup:
        """Declare a drawing that is part of the frame, stretched to its box and painted below the text."""
        return self._declare(Declaration("ornament", "", drawing=drawing), css)

    def panel(self, name: str, css: str = "", *, turned: bool = False) -> Markup:
        """Declare another template, which is laid out at the size of the box, and perhaps upside down."""
        return self._declare(Declaration("panel", name, turned=turned), css)

    def element(self, number: int, slot: Declaration, css: str) -> Markup:
        """Write a slot's HTML. Ticks need no marker, because they are drawn last."""
        inside = "" if slot.kind == "tick" else marker(number)
        return Markup('<div class="slot {}" data-slot="{}">{}</div>').format(css, number, inside)

    def _declare(self, slot: Declaration, css: str) -> Markup:
        self.declared.append(slot)
        return self.element(len(self.declared) - 1, slot, css)
