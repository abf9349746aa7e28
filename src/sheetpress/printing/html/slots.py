"""The named places in a template that a character's text and pictures go into."""

from dataclasses import dataclass
from typing import Literal

from markupsafe import Markup

from sheetpress.core.shapes import Drawing, Shape, line
from sheetpress.printing.html.markers import marker

Kind = Literal["line", "block", "tick", "art", "ornament", "panel"]
MARKS = {
    "cross": Drawing.of(10, 10, [Shape(line((1.2, 1.2), (8.8, 8.8)) + line((8.8, 1.2), (1.2, 8.8)), 0.6)]),
    "check": Drawing.of(10, 10, [Shape(line((1.2, 5.6), (3.8, 8.6), (9, 1.2)), 1.3)]),
}


@dataclass(frozen=True)
class Declared:
    """A slot as its template describes it."""

    kind: Kind
    name: str
    label: str = ""  # the field's tooltip, and the heading if its text goes to an extra page
    field: bool = False
    drawing: Drawing | None = None
    turned: bool = False
    mark: Drawing = MARKS["cross"]


class Slots:
    """What templates call as `slot`. Each call leaves an empty box, which CSS sizes and styles.

    A slot with a label is a field on a fillable sheet, unless `field=False`.
    """

    def __init__(self) -> None:
        self.declared: list[Declared] = []
        self.lists: dict[str, tuple[int, str]] = {}

    def line(self, name: str, css: str = "", label: str = "", *, field: bool = True) -> Markup:
        """Text centred on the box's height. It shrinks, then wraps, to fit."""
        return self._box(Declared("line", name, label, field and bool(label)), css)

    def block(self, name: str, css: str = "", label: str = "", *, field: bool = True) -> Markup:
        """Text from the top of the box. It wraps, then shrinks, to fit."""
        return self._box(Declared("block", name, label, field and bool(label)), css)

    def items(self, name: str, count: int, css: str, label: str, kind: Kind = "line") -> Markup:
        """A slot for each item of a list. The last takes all that remain."""
        self.lists[name] = count, label
        slots = (Declared(kind, f"{name}/{n}", f"{label} {n}", field=True) for n in range(1, count + 1))
        return Markup().join(self._box(slot, css) for slot in slots)

    def tick(self, name: str, css: str, label: str, mark: str = "cross") -> Markup:
        """A box to cross off or, for something gained, to "check"."""
        return self._box(Declared("tick", name, label, field=True, mark=MARKS[mark]), css)

    def art(self, name: str, css: str = "") -> Markup:
        return self._box(Declared("art", name), css)

    def ornament(self, drawing: Drawing, css: str = "behind") -> Markup:
        """A drawing that is part of the frame, stretched to its box and painted below the text."""
        return self._box(Declared("ornament", "", drawing=drawing), css)

    def panel(self, name: str, css: str = "", *, turned: bool = False) -> Markup:
        """Another template, laid out at the size of the box, and perhaps upside down."""
        return self._box(Declared("panel", name, turned=turned), css)

    def element(self, number: int, slot: Declared, css: str) -> Markup:
        mark = marker(number) if slot.kind in ("line", "block", "panel") else ""
        return Markup('<div class="slot {}" data-slot="{}" style="{}"></div>').format(css, number, mark)

    def _box(self, slot: Declared, css: str) -> Markup:
        self.declared.append(slot)
        return self.element(len(self.declared) - 1, slot, css)
