import random
from collections import Counter

import numpy as np
import pytest

from sheetpress import api
from sheetpress.core.panel import Panel
from sheetpress.core.printables import Deck
from sheetpress.printing.card_sheets import card_sheets
from sheetpress.printing.paper import PAPERS
from support import pdf

each_paper = pytest.mark.parametrize("paper", PAPERS)
BLANK = Panel("blank", None)


def cards(count, kind="card"):
    return [Panel(kind, number) for number in range(count)]


def tiled(decks, paper="letter"):
    return card_sheets(decks, paper, "shared", {})


@each_paper
def test_cards_of_any_sizes_are_each_placed_once_within_the_margins(paper):
    dice, (width, height) = random.Random(1), (points / pdf.MM for points in PAPERS[paper])
    for _ in range(100):
        decks = [
            Deck(dice.randint(20, 197), dice.randint(15, 255), cards(dice.randint(1, 30), kind), blank)
            for kind, blank in zip("abc", (BLANK, None, BLANK), strict=True)
        ]
        sheets = tiled(decks, paper)
        placed = Counter(card[:2] for sheet in sheets for card in sheet.fills.values() if card != BLANK)
        assert placed == Counter(card[:2] for deck in decks for card in deck.cards)
        for sheet in sheets:
            assert sheet.fills["card-0-0"] != BLANK
            assert max(row.length for row in sheet.frame.rows) <= width - 12
            assert sum(row.height for row in sheet.frame.rows) <= height - 24


@each_paper
def test_decks_of_one_size_share_rows_and_blanks_fill_the_last_page(paper):
    sheets = tiled([Deck(65, 36, cards(20)), Deck(65, 36, cards(2), BLANK)], paper)
    assert [len(sheet.fills) for sheet in sheets] == [21, 21]
    assert [list(sheet.fills.values()).count(BLANK) for sheet in sheets] == [0, 20]
    assert sheets[0].frame == sheets[1].frame


def test_low_cards_use_the_room_that_tall_ones_leave():
    assert len(tiled([Deck(197, 200, cards(2)), Deck(98, 50, cards(4))])) == 2


def test_a_card_larger_than_the_paper_is_refused():
    with pytest.raises(ValueError, match="200 by 30 mm does not fit on a4"):
        tiled([Deck(200, 30, cards(1))], "a4")


@each_paper
def test_the_printed_cut_lines_are_one_card_apart(paper):
    dpi = 254
    [picture] = pdf.pictures(api.render(api.make("night-ferry", "omens", seed="fog"), paper=paper), dpi)
    dark = np.asarray(picture) < 200
    for axis, size, lines in ((0, 65, 4), (1, 36, 8)):
        inked = np.flatnonzero(dark.mean(axis=axis) > 0.8)
        starts = inked[np.diff(inked, prepend=-9) > 3]
        assert np.diff(starts) * 25.4 / dpi == pytest.approx([size] * (lines - 1), abs=0.15)
