"""Pages beside pictures of how they should look.

After a change that is meant, run with SHEETPRESS_REDRAW=1 and look at the new pictures.
"""

import os
from pathlib import Path

import pytest
from PIL import Image

from sheetpress import api
from support import pdf
from support.characters import GAMES, played

PICTURES = Path(__file__).with_name("pictures")
TOLERANCE = 0.1
PAGES = {
    "sheet": ({}, 0),
    "back": ({"duplex": True}, 1),
    "half": ({"layout": "half", "paper": "a4"}, 0),
    "tent": ({"layout": "tent"}, 0),
}


def drawn(characters, options, page):
    """At twice the size and then halved, so that no line's weight hangs on a pixel's edge."""
    return pdf.pictures(api.render(characters, **options), 144)[page].reduce(2)


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.parametrize("game", GAMES)
def test_the_page_looks_as_it_did(game, name, tmp_path):
    picture, kept = drawn([played(game), *api.blank(game)], *PAGES[name]), PICTURES / f"{game}-{name}.png"
    if os.environ.get("SHEETPRESS_REDRAW"):
        picture.quantize(16).save(kept, optimize=True)
    picture.save(tmp_path / kept.name)
    with Image.open(kept) as expected:
        assert pdf.difference(picture, expected.convert("L"), 4) < TOLERANCE, f"Compare {kept} and {tmp_path}"


def test_the_tolerance_is_less_than_one_digit():
    one, other = (drawn([played("droids", scrap=scrap)], {}, 0) for scrap in (3, 8))
    assert pdf.difference(one, other, 4) > TOLERANCE
