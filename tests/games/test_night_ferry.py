"""The example game, which is installed as another package would be."""

import itertools

import pytest
from files.forms import filled_in

import sheetpress
from night_ferry import GAME
from night_ferry.game import RULE
from sheetpress.core.errors import SheetpressError
from sheetpress.core.outline import Section
from sheetpress.files.packs import starter
from support import pdf


@pytest.mark.parametrize("layout", ["sheet", "tent", "gm", "zine"])
def test_prints_in_its_own_font(layout):
    printed = sheetpress.render(sheetpress.roll("Night Ferry", seed="fog"), layout=layout)
    assert any(name.startswith("Limelight") for name in pdf.fonts(printed))


def test_notes_are_kept_when_the_rules_fill_the_back(monkeypatch):
    (one,) = sheetpress.roll("night-ferry", seed="fog")
    noted = one.changed(notes=" ".join(f"debt{number}." for number in range(60)))
    for count in itertools.count(30, 2):
        monkeypatch.setattr(GAME, "reference", lambda _, count=count: [Section("Rules", (RULE,) * count)])
        try:
            text = pdf.text(sheetpress.render(noted, layout="half", duplex=True))
        except SheetpressError:
            break
        assert [word for word in noted.notes.split() if word not in text] == []
    assert count > 30


def test_prints_beside_another_game():
    party = sheetpress.roll("night-ferry", seed="fog") + sheetpress.roll("droids", seed="fog")
    pages = pdf.page_texts(sheetpress.render(party))
    assert [one.name in page for one, page in zip(party, pages, strict=True)] == [True, True]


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
    own = '[tables.omens]\nmode = "replace"\nrows = ["A gull."]'
    (tmp_path / "pack.toml").write_text(starter(GAME) + own)
    omens = sheetpress.make(sheetpress.game("night-ferry", [tmp_path / "pack.toml"]), "omens", all=True)
    assert omens.items == ("A gull.",)
    assert "With My Night Ferry pack." in pdf.text(sheetpress.render(omens))
