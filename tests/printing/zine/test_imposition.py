import io

import numpy as np
import pikepdf
import pytest
from printing.zine import paper

from sheetpress import api
from sheetpress.games import find_game
from sheetpress.printing.layouts import Options
from sheetpress.printing.paper import PAPERS
from support import pdf
from support.characters import GAMES, played

pytestmark = [pytest.mark.parametrize("size", PAPERS), pytest.mark.parametrize("game", GAMES)]


def outer(number):
    return "right" if number % 2 else "left"


def test_a_zine_folds_into_eight_upright_pages_in_order(game, size):
    (one,) = api.roll(game, seed="fold")
    printed = api.render([one], layout="zine", paper=size)
    assert [paper.slit(picture) for picture in pdf.pictures(printed)] == [(1, 3)]

    pages = paper.fold_pockets(printed)
    assert [page.upright for page in pages] == [True] * 8
    assert pdf.holds(pages[0].text, one.name)
    assert [page.folio(outer(number)) for number, page in enumerate(pages[1:7], 2)] == list("234567")
    assert pdf.holds(pages[7].text, "Print at actual size")
    assert min(page.margin for page in pages) >= 5.9

    for_screens = paper.sides(api.render([one], layout="zine", paper=size, reading_order=True))
    assert [sorted(page.text) for page in pages] == [sorted(page.text) for page in for_screens]
    assert [page[:2] for page in for_screens] == [pytest.approx(pages[0][:2], abs=0.01)] * 8


def test_an_insert_folds_the_same_way_and_numbers_on(game, size):
    pages = paper.fold_pockets(api.render([played(game, notes="Ever on. " * 500)], layout="zine", paper=size))
    assert all(page.upright for page in pages)
    assert [page.folio(outer(n)) for n, page in enumerate(pages[8:], 9)] == [str(n) for n in range(9, 17)]


def test_a_tick_marks_each_fold(game, size):
    (picture,) = pdf.pictures(api.render(api.blank(game), layout="zine", paper=size), dpi=144)
    pixels, inset = np.asarray(picture) < 230, 30  # a little inside what a printer leaves bare
    for line, folds in (
        (pixels[inset], 3),
        (pixels[-inset], 3),
        (pixels[:, inset], 1),
        (pixels[:, -inset], 1),
    ):
        found = {round((folds + 1) * (at + 0.5) / len(line), 1) for at in np.flatnonzero(line)}
        assert found == set(range(1, folds + 1))


def test_a_booklet_folds_into_upright_pages_in_order(game, size):
    printed = api.booklet(game, Options("zine", size))
    with pikepdf.open(io.BytesIO(printed)) as document:
        assert document.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"
    cover, *inside, back = pages = paper.fold_booklet(printed, "short")
    assert all(page.upright for page in pages)
    assert find_game(game).title.replace(" ", "").lower() in cover.text.lower()
    assert [page.folio(outer(n)) for n, page in enumerate(inside, 2)] == list(map(str, range(2, len(pages))))
    assert pdf.holds(back.text, "flipping on the short edge")
    assert min(page.margin for page in pages) >= 10

    for_screens = paper.sides(api.booklet(game, Options("zine", size, reading_order=True)))
    assert [page.text for page in pages[:-1]] == [page.text for page in for_screens[:-1]]
    assert not all(page.upright for page in paper.fold_booklet(printed, "long"))
