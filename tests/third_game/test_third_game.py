import itertools
from pathlib import Path

import pytest
from files.forms import filled_in

import sheetpress
from sheetpress import api, games
from sheetpress.core.errors import SheetpressError
from sheetpress.core.outline import Section
from sheetpress.files.packs import starter
from sheetpress.printing.html import templates
from sheetpress.printing.layouts import all_layouts
from support import pdf
from third_game import GAME, RULE


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    folders = [*templates.LOADER.searchpath, str(Path(__file__).with_name("templates"))]
    monkeypatch.setattr(templates.LOADER, "searchpath", folders)
    monkeypatch.setattr(games, "GAMES", [*games.GAMES, GAME])


@pytest.mark.parametrize(
    "options",
    [*({"layout": layout} for layout in all_layouts() if layout not in ("cards", "gm")), {"duplex": True}],
    ids=str,
)
def test_prints_in_every_layout(options):
    (one,) = sheetpress.roll("Night Ferry", seed="fog", players=["Ida"])
    text = pdf.text(sheetpress.render([one], **options))
    assert pdf.holds(text, one.name)
    assert "Ida" in text
    if options.get("layout") != "tent":
        assert all(pdf.holds(text, words) for words in (one.errand, RULE.text, "Ticket"))


def test_notes_are_kept_when_the_rules_fill_the_back(monkeypatch):
    (one,) = sheetpress.roll("night-ferry", seed="fog")
    noted = one.changed(notes="Owes the purser. " * 30)
    for count in itertools.count(30, 2):
        monkeypatch.setattr(GAME, "reference", lambda _, count=count: [Section("Rules", (RULE,) * count)])
        try:
            text = pdf.text(sheetpress.render(noted, layout="half", duplex=True))
        except SheetpressError:
            break
        assert pdf.holds(text, noted.notes)
    assert count > 30


def test_prints_beside_another_game():
    party = sheetpress.roll("night-ferry", seed="fog") + sheetpress.roll("droids", seed="fog")
    pages = pdf.page_texts(sheetpress.render(party))
    assert [one.name in page for one, page in zip(party, pages, strict=True)] == [True, True]


def test_has_a_booklet():
    assert "Night Ferry" in pdf.text(api.booklet("night-ferry"))


def test_is_saved_and_loaded(tmp_path):
    party = sheetpress.roll("night-ferry", 3, seed="fog", picks={"nerve": 5})
    assert "# Why you are crossing." in sheetpress.save(party, tmp_path)[0].read_text()
    assert sheetpress.load(tmp_path) == party
    assert {one.nerve for one in party} == {5}


def test_its_fillable_blank_is_read_back(tmp_path):
    blank = sheetpress.render(sheetpress.blank("night-ferry"), fillable=True)
    (tmp_path / "a.pdf").write_bytes(filled_in(blank, {"1:name": "Ida", "1:nerve": "4", "1:gear/2": "Oar"}))
    assert sheetpress.load(tmp_path) == [GAME.read({"name": "Ida", "nerve": 4, "gear": ["Oar"]})]


def test_takes_packs(tmp_path):
    (tmp_path / "pack.toml").write_text(starter(GAME).replace('mode = "add"\nrows', 'mode = "replace"\nrows'))
    (one,) = sheetpress.roll(sheetpress.game("night-ferry", [tmp_path / "pack.toml"]))
    assert one.errand == "An example of your own."
