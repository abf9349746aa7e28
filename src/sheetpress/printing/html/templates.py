"""The Jinja2 templates and their style sheets."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from itertools import accumulate

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from sheetpress.core.outline import Rule
from sheetpress.printing.fonts import FACES

PARAGRAPH_COST = 45  # in letters: a short last line, and the space below
LOADER = FileSystemLoader(str(files("sheetpress.templates")))

_environment = Environment(
    loader=LOADER,
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def columns(rules: Iterable[Rule], count: int) -> list[list[Rule]]:
    """Whole paragraphs, in order, in columns of about equal length. CSS columns can overflow sideways."""
    listed = list(rules)
    lengths = [len(rule.label + rule.text) + PARAGRAPH_COST for rule in listed]
    dealt: list[list[Rule]] = [[] for _ in range(count)]
    for rule, length, end in zip(listed, lengths, accumulate(lengths), strict=True):
        dealt[int((end - length / 2) / sum(lengths) * count)].append(rule)
    return [column for column in dealt if column]


def elided(text: str, most: int) -> str:
    """For the foot of every page, when one page has it whole. More of its end is kept than of its start."""
    return text if len(text) <= most else f"{text[: most // 3]}…{text[-(most * 2 // 3) :]}"


_environment.filters.update(columns=columns, elided=elided, kind=lambda block: type(block).__name__.lower())


def compiled(template: str) -> Template:
    return _environment.get_template(template)


def fill(template: str, **context: object) -> Markup:
    return Markup(compiled(template).render(context))


@cache
def style(folder: str) -> str:
    """A template folder's style sheet."""
    return LOADER.get_source(_environment, f"{folder}/style.css")[0]


def font_faces() -> str:
    """CSS that loads the bundled fonts. A family with one face uses it for every weight."""
    return "\n".join(
        f'@font-face {{ font-family: "{face.family}"; src: url("font:{face.path}");'
        f" font-weight: {700 if face.style == 'bold' else 400};"
        f" font-style: {'italic' if face.style == 'italic' else 'normal'} }}"
        for face in FACES.values()
    )
