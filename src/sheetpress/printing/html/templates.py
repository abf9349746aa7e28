"""Filling in the Jinja2 templates, the filters that they use, and finding their style sheets."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import accumulate

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError, TemplateNotFound
from markupsafe import Markup

from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.outline import Rule
from sheetpress.core.words import elided
from sheetpress.printing import assets
from sheetpress.printing.fonts import all_faces

PARAGRAPH_COST = 45  # in letters: a short last line, and the space below
SHORT_TEXT = 200  # letters, which are sure to fit on one page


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
    environment.filters.update(columns=columns, elided=elided, directed=directed)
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
