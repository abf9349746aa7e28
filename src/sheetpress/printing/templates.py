"""The Jinja2 templates and their style sheets."""

from functools import cache
from importlib.resources import files

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from sheetpress.printing.art import svg
from sheetpress.printing.faces import FACES

LOADER = FileSystemLoader(str(files("sheetpress.templates")))

_environment = Environment(
    loader=LOADER,
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.filters["svg"] = lambda drawing, **how: Markup(svg(drawing, **how))
_environment.filters["kind"] = lambda block: type(block).__name__.lower()


def fill(template: str, **context: object) -> Markup:
    return Markup(_environment.get_template(template).render(context))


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
