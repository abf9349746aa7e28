"""Rows as long as a pack may write them fit their slots."""

import re

import pytest

from sheetpress import api
from sheetpress.core.errors import SheetpressError
from sheetpress.core.schema import validate
from sheetpress.core.tables import Pack
from sheetpress.games.dead_labor import GAME
from sheetpress.games.dead_labor import tables as t
from support import pdf

FILLER = "Lantern under a bridge and then some " * 60
NOT_PROSE = ("kind", "harm", "picture", "attribute", "foe", "pursuer")


def longest(row):
    """The row's data, with each text as long as its error message allows."""
    data = row.model_dump()
    for key, value in row:
        items = value if isinstance(value, tuple) else [value]
        if hasattr(items[0], "model_dump"):
            grown = [longest(item) for item in items]
        elif isinstance(items[0], str) and key not in NOT_PROSE:
            with pytest.raises(SheetpressError) as refusal:
                validate(
                    type(row), row.model_dump() | {key: [FILLER] * len(items) if items is value else FILLER}
                )
            grown = [FILLER[: int(re.search(r"Shorten it to (\d+)", str(refusal.value))[1])]] * len(items)
        else:
            continue
        data[key] = grown if items is value else grown[0]
    return data


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("name", "pages"), [("cards", 1), ("foes", 1), ("scenario", 2)])
def test_the_longest_rows_need_no_extra_page(name, pages, paper):
    specs = t.INJURIES, t.FOES, t.PLOTS, t.HAUNTS, t.VAULTS, t.HOOKS
    tables = {spec.name: {"mode": "replace", "rows": [longest(GAME.tables[spec].rows[0])]} for spec in specs}
    game = GAME.with_pack(Pack(game="dead-labor", title="Wordy", tables=tables))
    party = [GAME.read({"name": "Ida", "wants": tables["hooks"]["rows"][0]["wants"]})] * 6
    printout = api.make(game, name, party=party if name == "scenario" else ())
    assert len(pdf.page_texts(api.render(printout, paper=paper))) == pages
