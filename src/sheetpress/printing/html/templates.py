"""The Jinja2 templates, their style sheets, and the `slot` object that they declare slots with."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError, TemplateNotFound
from markupsafe import Markup

from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.outline import Rule
from sheetpress.core.shapes import Drawing
from sheetpress.core.words import elided, match
from sheetpress.printing import assets
from sheetpress.printing.fonts import all_faces
from sheetpress.printing.html.slots import MARKS, Kind

PARAGRAPH_COST = 45  # in letters: a short last line, and the space below
SHORT_TEXT = 200  # letters, which are sure to fit on one page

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


def fill(template: str, **context: object) -> Markup:
    with _blaming(template):
        return Markup(_environment(*assets.template_folders()).get_template(template).render(context))


def source(name: str) -> str | None:
    """Read a file from the template folders, such as a style sheet. Return None if there is none."""
    paths = (folder / name for folder in assets.template_folders())
    return next((path.read_text("utf-8") for path in paths if path.is_file()), None)


def font_faces() -> str:
    """Write the CSS that loads the bundled fonts. A family with one face uses it for every weight."""
    return "\n".join(
        f'@font-face {{ font-family: "{face.family}"; src: url("{face.url}");'
        f" font-weight: {700 if face.style == 'bold' else 400};"
        f" font-style: {'italic' if face.style == 'italic' else 'normal'} }}"
        for face in all_faces()
    )


def columns(rules: Iterable[Rule], count: int) -> list[list[Rule]]:
    """Deal whole paragraphs, in order, into columns of about equal length.

    CSS's own columns can overflow sideways.
    """
    listed = list(rules)
    lengths = [len(rule.label + rule.text) + PARAGRAPH_COST for rule in listed]
    dealt: list[list[Rule]] = [[] for _ in range(count)]
    for rule, length, end in zip(listed, lengths, accumulate(lengths), strict=True):
        dealt[int((end - length / 2) / sum(lengths) * count)].append(rule)
    return [column for column in dealt if column]


def direction(text: str) -> str:
    """Return the CSS direction of a paragraph, which is that of its first letter."""
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return "ltr" if next(strong, "L") == "L" else "rtl"


def directed(text: str) -> str:
    """Give each right-to-left paragraph of a text its direction, which WeasyPrint does not work out."""
    paragraphs = text.split("\n")
    if all(direction(paragraph) == "ltr" for paragraph in paragraphs):
        return text
    # An inline block can stand beside its label, but cannot run on to another page.
    display = "inline-block" if len(paragraphs) == 1 and len(text) < SHORT_TEXT else "block"
    span = Markup('<span style="display:{};direction:{};max-width:100%">{}</span>')
    return Markup().join(span.format(display, direction(one), one or "\xa0") for one in paragraphs)


@lru_cache(maxsize=1)
def _environment(*folders: object) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(list(map(str, folders))),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(columns=columns, elided=elided, direction=direction, directed=directed)
    environment.filters["kind"] = lambda block: type(block).__name__.lower()
    return environment


@contextmanager
def _blaming(template: str) -> Iterator[None]:
    """Report a mistake in a template under the template's name."""
    try:
        yield
    except TemplateNotFound as error:
        raise SheetpressError(Problem(template, f"There is no template {error.name}.")) from None
    except (TemplateError, TypeError, SheetpressError) as error:
        where = f"{error.name}, line {error.lineno}" if hasattr(error, "lineno") else template  # type: ignore[union-attr]
        raise SheetpressError(Problem(where, f"{str(error).removesuffix('.')}.")) from error
