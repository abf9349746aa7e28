"""The print standard, checked on the real PDF of every game, layout and paper."""

from typing import NamedTuple

import pytest

from sheetpress import api
from sheetpress.games import find_game
from sheetpress.printing.fonts import FAMILIES
from sheetpress.printing.paper import PAPERS
from support import pdf
from support.characters import GAMES, own_words, played, varied


class Standard(NamedTuple):
    options: dict
    margin: float  # millimetres
    least_type: float
    pages: float | None  # for each character; large print takes what it needs
    marks: bool = False  # whether fold and cut marks run to the edge


LAYOUTS = {
    "sheet": Standard({}, 10, 8, 1),
    "sheet-duplex": Standard({"duplex": True}, 10, 8, 2),
    "fillable": Standard({"fillable": True}, 10, 8, 1),
    "half": Standard({"layout": "half"}, 6, 7, 0.5, marks=True),
    "half-duplex": Standard({"layout": "half", "duplex": True}, 6, 7, 1, marks=True),
    "tent": Standard({"layout": "tent"}, 6, 8, 1, marks=True),
    "large": Standard({"layout": "large"}, 25, 18, None),
    "large-duplex": Standard({"layout": "large", "duplex": True}, 25, 18, None),
    "zine": Standard({"layout": "zine"}, 6, 7, 1, marks=True),
}


def cast(game, kind, layout):
    if kind == "blank":
        return api.blank(game) + api.blank(
            game, picks={"archetype": "expert"} if game == "dead-labor" else {}
        )
    if layout.startswith("large"):
        return [varied(game)[0], played(game)]
    return [*varied(game), played(game), played(game, name="")]


@pytest.mark.parametrize("kind", ["made", "blank"])
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("game", GAMES)
def test_the_print_standard(game, layout, paper, kind):
    standard, characters = LAYOUTS[layout], cast(game, kind, layout)
    printed = api.render(characters, paper=paper, **standard.options)
    pictures, letters = pdf.pictures(printed), pdf.letters(printed)

    if standard.pages:
        assert len(pictures) == standard.pages * len(characters)
    for picture, page in zip(pictures, letters, strict=True):
        assert sorted(picture.size) == pytest.approx(PAPERS[paper], abs=1)
        assert pdf.ink(picture) <= 0.12
        assert page, "an empty page"
        assert min(letter.size for letter in page) >= standard.least_type - 0.01
        assert pdf.collisions(page) == []
        assert text_margin(page, picture.size) >= standard.margin
        if standard.marks:
            assert edge_ink(picture, standard.margin) < 0.004
        else:
            assert pdf.clear_margin(picture) >= standard.margin - 0.4

    bundled = tuple(pdf.squeezed(family).lower() for family in FAMILIES)
    for name, embedded in pdf.fonts(printed).items():
        assert embedded
        assert name.replace("-", "").lower().startswith(bundled)

    text = pdf.text(printed)
    assert "unofficial" in text.lower()
    assert "extra page" not in text
    for words in expected(game, layout, characters):
        assert pdf.holds(text, words) or (layout.startswith("large") and runs_over_a_page(text, words)), words


def expected(game, layout, characters):
    rules = find_game(game)
    if layout == "tent":
        return [w for one in characters for w in (one.name, one.player, *(r.text for r in rules.brief(one)))]
    if layout == "fillable":  # its values are in the fields: see test_forms.py
        return ["2d6" if game == "dead-labor" else "d20"]
    words = [word for one in characters for word in own_words(one)]
    if layout.endswith("duplex"):
        words += [rule.text for one in characters for rule in rules.reference(one)[0].rules]
    return words


def runs_over_a_page(text, words):
    """A page's foot comes between the two halves of a paragraph."""
    parts = words.split()
    return any(
        pdf.holds(text, " ".join(parts[:cut])) and pdf.holds(text, " ".join(parts[cut:]))
        for cut in range(1, len(parts))
    )


def text_margin(page, size):
    gaps = [
        (left, bottom, size[0] - right, size[1] - top)
        for left, bottom, right, top in (one.box for one in page)
    ]
    return min(map(min, gaps)) / pdf.MM + 0.4


def edge_ink(picture, margin):
    """The share of the border that is inked: a few hairline marks, and nothing else."""
    inset = int(margin * pdf.MM) - 1
    border = picture.copy()
    border.paste(255, (inset, inset, picture.width - inset, picture.height - inset))
    inner = (picture.width - 2 * inset) * (picture.height - 2 * inset)
    return pdf.ink(border) / (1 - inner / (picture.width * picture.height))
