"""Part and weapon cards."""

import numpy as np
import pytest
from PIL import ImageDraw

from sheetpress import api
from sheetpress.core.errors import SheetpressError
from sheetpress.games.droids import GAME
from sheetpress.games.droids import tables as t
from support import pdf
from support.characters import played

PARTS, WEAPONS = GAME.tables[t.PARTS].rows, GAME.tables[t.WEAPONS].rows
DPI = 200
BORDER = 0.25  # of an empty bay, in millimetres


def cards(count=None, seed="deal", **picks):
    return api.make("droids", "cards", count, seed=seed, picks=picks).data()


def head_bay(paper):
    """Measure the outside of a blank sheet's first bay, in millimetres, from its ink."""
    printed = api.render(api.blank("droids"), paper=paper)
    [picture], [letters] = pdf.pictures(printed, DPI), pdf.letters(printed)
    start = "".join(letter.text for letter in letters).index("HEADraises")
    left, _, _, top = letters[start].box
    point = round((left - 2) * DPI / 72), round(picture.height - top * DPI / 72)
    inside = picture.point(lambda grey: 255 * (grey > 128))
    ImageDraw.floodfill(inside, point, 100)
    down, across = np.nonzero(np.asarray(inside) == 100)
    return tuple((np.ptp(span) + 1) * 25.4 / DPI + 2 * BORDER for span in (across, down))


def card(paper):
    """Measure from one cut line to the next, in millimetres."""
    [picture] = pdf.pictures(api.render(api.make("droids", "cards", seed="a"), paper=paper), DPI)
    inked = np.asarray(picture) < 235
    lines = (np.flatnonzero(inked.mean(axis) > 0.82) for axis in (0, 1))
    return tuple(np.ptp(found) * 25.4 / DPI / count for found, count in zip(lines, (3, 7), strict=True))


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_card_is_the_size_of_a_bay(paper):
    assert head_bay(paper) == pytest.approx((65, 36), abs=0.25)
    assert card(paper) == pytest.approx((65, 36), abs=0.25)


def test_every_part_and_weapon_fits_its_card():
    texts = pdf.page_texts(api.render(api.make("droids", "cards", all=True)))
    assert len(texts) == 8
    for words in (*(row.name + row.feat for row in PARTS), *(row.name for row in WEAPONS)):
        assert pdf.holds(" ".join(texts), words)


def test_every_feat_fits_beside_its_owners_name():
    hoarders = [played("droids", spares=[{"name": row.name} for row in PARTS[n::2]]) for n in (0, 1)]
    assert "extra page" not in pdf.text(api.render(hoarders, layout="cards")).lower()


def test_a_deal_repeats_by_seed_and_not_within_itself():
    assert cards(30)[:18] == cards() != cards(seed="other")
    assert [one["kind"] for one in cards()].count("weapon") == 3
    parts = cards(200, kind="part")
    assert len({one["name"] for one in parts[:100]}) == len({one["name"] for one in parts[100:]}) == 100
    assert {one["die"] for one in parts} == {4, 6, 8, 10, 12, 20}


def test_picks_choose_the_cards():
    dealt = cards(1, part=["21", "Foghorn"], condition=["12", "d4"])
    assert [(one["name"], one["die"]) for one in dealt] == [("Structural Brace", 20), ("Foghorn", 4)]
    assert {one["type"] for one in cards(part=["leg", "arm"])} == {"leg", "arm"}
    assert {one["kind"] for one in cards(kind="weapon")} == {"weapon"}
    assert {one["name"] for one in cards(kind="blank")} == {"Blank part card", "Blank weapon card"}
    assert len(api.make("droids", "cards", all=True, picks={"part": "head"}).items) == 20
    with pytest.raises(SheetpressError, match="Weapons take no part"):
        cards(kind="weapon", part="head")


def test_a_party_gets_what_it_holds_and_what_it_passed_over():
    [new] = api.roll("droids", 1, seed="friday")
    old = played("droids", spares=[{"name": "Foghorn"}], second_weapon={"name": "Rivet gun"})
    [text] = pdf.page_texts(api.render([new, old], layout="cards"))
    for item in (*new.parts, new.weapon, *old.parts, old.weapon, old.second_weapon):
        assert pdf.holds(text, item.name)
    assert pdf.holds(text, f"{new.passed_over.feat} Swap at start · {new.name}")
    assert pdf.holds(text, f"{old.spares[0].feat} Spare · {old.name}")
