"""Files kept from each format, which every later release must open. Add to them; never rewrite them."""

import json
import tomllib
from pathlib import Path

import pytest

import sheetpress
from support import pdf

KEPT = Path(__file__).with_name("samples") / "format-1"
WORKER, DROID = json.loads((KEPT / "party.json").read_text("utf-8"))


def assert_holds(loaded, kept):
    """A later release may add keys, but may not lose or change one."""
    if isinstance(kept, dict):
        for key, value in kept.items():
            assert_holds(loaded[key], value)
    elif isinstance(kept, list):
        for one, other in zip(loaded, kept, strict=True):
            assert_holds(one, other)
    else:
        assert loaded == kept


def opened(*names):
    return [one.data() for one in sheetpress.load(*(KEPT / name for name in names))]


@pytest.mark.parametrize("names", [["worker.toml", "droid.toml"], ["party.json"], ["party.pdf"]], ids=str)
def test_characters_open_whole(names):
    assert_holds(opened(*names), [WORKER, DROID])


def test_toml_and_json_have_the_same_keys():
    kept = [tomllib.loads((KEPT / name).read_text("utf-8")) for name in ("worker.toml", "droid.toml")]
    assert kept == [WORKER, {key: value for key, value in DROID.items() if key != "packs"}]


def test_an_edited_sheet_opens_with_its_edits():
    worker, droid = opened("edited.pdf")
    assert worker["injuries"] == {"1": "Winded", "2b": "Singed", "3": "Cursed"}
    assert worker["attributes"] == {"body": 1, "mind": 3, "credit": 0}
    assert_holds(droid["parts"], [{"die": 12, "bonus": 3}, {"die": "scrap", "bonus": 1}])
    assert_holds(droid["weapon"], {"name": "Mop", "range": "ranged", "damages": "body", "tags": ["slow"]})
    assert (droid["attributes"]["body"], droid["scrap"], droid["gear"][2]) == (9, 2, "Sieve")


def test_they_print_without_their_pack():
    worker, droid = pdf.page_texts(sheetpress.render(sheetpress.load(KEPT / "party.pdf")))[:2]
    for words in ("keep one lamp burning", "Lamps lit", "Canal Street", "With Lamplighters.", "Penalty −1"):
        assert pdf.holds(worker, words)
    assert pdf.holds(droid, "rolled 7, Leg +2")


@pytest.mark.parametrize(
    ("game", "drawn"),
    [
        ("droids", {"glitch": "You list to port.", "gear": ["Flashlight", "Last year’s tide table"]}),
        ("dead-labor", {"archetype": "lamplighter", "corp": "The Gas Board", "attributes": {"mind": 3}}),
    ],
)
def test_packs_still_roll(game, drawn):
    (one,) = sheetpress.roll(sheetpress.game(game, [KEPT / f"{game}-pack.toml"]), seed="kept")
    assert_holds(one.data(), drawn)
