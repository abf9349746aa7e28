import pytest

from sheetpress.core.assets import GAME_ASSETS, Assets
from sheetpress.core.panel import Panel
from sheetpress.printing.document import Document, Entry
from sheetpress.printing.render import render


@pytest.fixture
def print_template(tmp_path, monkeypatch):
    """Print a page from the source of a template and its style sheet, as another package would give them."""
    folder = tmp_path / "package/templates/trial"
    folder.mkdir(parents=True)
    monkeypatch.setitem(GAME_ASSETS, "trial", Assets(folder.parent))

    def run(source, css="", frame=None, **fills):
        (folder / "page.html.j2").write_text(source)
        (folder / "style.css").write_text(f".slot {{ height: 12mm; font-size: 20pt }} {css}")
        entry = Entry([Panel("trial/page.html.j2", frame, fills)])
        return render([Document("Trial", [entry], cacheable=True)], "a4")[0]

    return run
