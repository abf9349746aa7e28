"""Zines and booklets beside pictures of how they should look.

After a change that is meant, run with SHEETPRESS_REDRAW=1 and look at the new pictures.
"""

import os
from pathlib import Path

import pytest
from PIL import Image

from sheetpress import api
from sheetpress.printing.layouts import Options
from support import pdf
from support.characters import GAMES, played

PICTURES = Path(__file__).with_name("pictures")
# A booklet's second side has its first page of rules and its last table.
SIDES = {
    "pocket": (lambda game: api.render([played(game)], layout="zine"), 0),
    "blank": (lambda game: api.render(api.blank(game), layout="zine", paper="a4"), 0),
    "booklet": (lambda game: api.booklet(game, Options("zine")), 1),
}


@pytest.mark.parametrize("name", SIDES)
@pytest.mark.parametrize("game", GAMES)
def test_the_side_looks_as_it_did(game, name, tmp_path):
    make, side = SIDES[name]
    picture, kept = pdf.pictures(make(game), 144)[side].reduce(2), PICTURES / f"{game}-{name}.png"
    if os.environ.get("SHEETPRESS_REDRAW"):
        picture.quantize(16).save(kept, optimize=True)
    picture.save(tmp_path / kept.name)
    with Image.open(kept) as expected:
        assert pdf.difference(picture, expected.convert("L"), 4) < 0.1, f"Compare {kept} and {tmp_path}"
