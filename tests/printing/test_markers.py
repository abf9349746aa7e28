"""Finding each slot in the page that WeasyPrint wrote."""

import pytest

from sheetpress.core.panel import Panel
from sheetpress.printing.document import Document, Entry
from sheetpress.printing.html import templates
from sheetpress.printing.render import render
from support import pdf


@pytest.fixture
def printed(tmp_path, monkeypatch):
    """The text of a page made from a template's source and its fills."""
    monkeypatch.setattr(templates.LOADER, "searchpath", [*templates.LOADER.searchpath, str(tmp_path)])
    (tmp_path / "shared").mkdir()

    def run(source, **fills):
        name = f"shared/{tmp_path.name}.html.j2"
        (tmp_path / name).write_text(source)
        return pdf.text(render([Document("", [Entry([Panel(name, None, fills)])])], "a4")[0])

    return run


def test_a_frame_may_have_hundreds_of_slots(printed):
    box = """<div style="position: relative; height: 2pt">{{ slot.line("s" ~ n, "behind") }}</div>"""
    source = "{% for n in range(300) %}" + box + "{% endfor %}"
    fills = {f"s{n}": f"slot{n}" for n in range(9, 300, 10)}
    assert printed(source, **fills).split() == list(fills.values())


@pytest.mark.parametrize("colour", ["red", "magenta"])
def test_a_colour_of_the_games_own_is_not_taken_for_a_slot(printed, colour):
    source = f'<section style="color: {colour}">Danger</section>{{{{ slot.line("name", "behind") }}}}'
    assert printed(source, name="Ida") == "Danger Ida"


def test_text_that_spells_a_marker_stays_text(printed):
    text = "0.003922 0 0 rg\nf\nQ"
    source = '{{ slot.block("notes", "behind") }}'
    assert pdf.holds(printed(source, notes=text), text)
