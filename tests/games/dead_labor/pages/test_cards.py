from collections import Counter

import numpy as np
import pytest

import sheetpress
from sheetpress import api
from sheetpress.games.dead_labor import GAME
from sheetpress.games.dead_labor import tables as t
from sheetpress.games.dead_labor.art.injuries import symbol
from sheetpress.games.dead_labor.pages.cards import HEIGHT, WIDTH
from support import pdf

INJURIES = GAME.tables[t.INJURIES].rows
DPI = 200
PIXELS = DPI / 25.4
each_paper = pytest.mark.parametrize("paper", ["letter", "a4"])


def box_round(printed, words):
    """Measure in millimetres the space between the long lines that lie round some words on the first page."""
    letters = pdf.letters(printed)[0]
    left, _, _, top = letters["".join(one.text for one in letters).index(pdf.squeezed(words))].box
    dark = np.asarray(pdf.pictures(printed, DPI)[0]) < 235
    x, y = int(left / 72 * DPI) + 40, dark.shape[0] - int(top / 72 * DPI)
    across = np.flatnonzero(dark[y + 50 : y + 90].all(axis=0))
    down = np.flatnonzero(dark[:, x : x + 120].all(axis=1))
    width = across[across > x].min() - across[across < x].max()
    return width / PIXELS, down[down > y] / PIXELS - down[down < y].max() / PIXELS


@each_paper
@pytest.mark.parametrize("archetype", ["cat", "bruiser"])
def test_a_card_fits_an_injury_slot(archetype, paper):
    sheet = sheetpress.render(GAME.read({"name": "Ida", "archetype": archetype}), paper=paper)
    width, lines_below = box_round(sheet, "minor")
    height = max(line for line in lines_below if line < 30)
    assert WIDTH <= width < WIDTH + 3
    assert height == pytest.approx(HEIGHT, abs=0.5)


@each_paper
def test_cards_are_cut_at_their_stated_size_and_all_fit_one_page(paper):
    printed = api.render(api.make(GAME, "cards", all=True), paper=paper)
    (picture,), (said,) = pdf.pictures(printed, DPI), pdf.page_texts(printed)
    dark = np.asarray(picture) < 235
    for lines, size in ((dark.mean(axis=0), WIDTH), (dark.mean(axis=1), HEIGHT)):
        cuts = np.flatnonzero(lines > 0.88)
        gaps = np.diff(cuts)
        assert gaps[gaps > 3] / PIXELS == pytest.approx(size, abs=0.4)
    assert all(pdf.holds(said, f"{one.name} Hampers {one.hampers}.") for one in INJURIES)
    assert pdf.holds(said, "House material")


def test_each_kind_of_harm_has_a_symbol_and_an_injury_for_each_slot():
    kinds = {one.kind for one in INJURIES}
    assert len(kinds) >= 12
    assert Counter((one.kind, one.slot) for one in INJURIES) == {(k, s): 1 for k in kinds for s in (1, 2, 3)}
    assert len({symbol(kind).figures[0].figure.shapes for kind in (*kinds, "")}) == len(kinds) + 1


def test_a_deal_repeats_by_seed_favours_slot_1_and_has_no_card_twice():
    deal = api.make(GAME, "cards", 48, seed="x").items
    assert set(deal) == set(INJURIES)
    assert (
        api.make(GAME, "cards", 12, seed="x").items
        == deal[:12]
        != api.make(GAME, "cards", 12, seed="y").items
    )
    assert Counter(one.slot for one in deal[:12]) == {1: 6, 2: 4, 3: 2}


def test_the_usual_deal_has_a_card_for_whatever_a_foe_inflicts():
    dealt = {one.name for one in api.make(GAME, "cards").items}
    assert {name for foe in api.make(GAME, "foes", all=True).data() for name in foe["inflicts"]} <= dealt


def test_a_pick_chooses_the_slot_or_blanks():
    assert {one.slot for one in api.make(GAME, "cards", 40, picks={"slot": "worst"}).items} == {3}
    blanks = pdf.text(api.render(api.make(GAME, "cards", picks={"slot": "blank"})))
    assert blanks.count("Hampers") == 55
    assert "Clears" not in blanks


def test_a_party_gets_the_cards_that_it_holds():
    injuries = {"1": "winded", "2b": "Bitten by the boss", "3": "Lost " * 40}
    ida = GAME.read({"name": "Ida", "archetype": "bruiser", "injuries": injuries})
    said = pdf.text(sheetpress.render(ida, layout="cards"))
    assert pdf.holds(said, "winded Hampers running")
    assert all(pdf.holds(said, injury) for injury in injuries.values())
