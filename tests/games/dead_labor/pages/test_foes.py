from collections import Counter

import pytest

import sheetpress
from sheetpress import api
from sheetpress.core.errors import SheetpressError
from sheetpress.core.tables import Pack
from sheetpress.games.dead_labor import GAME, wording
from sheetpress.games.dead_labor import tables as t
from support import pdf

FOES = GAME.tables[t.FOES].rows
OWL = {"name": "Owl", "slots": 2, "wants": "Mice.", "fights": "Swoops.", "weakness": "Noon."}


def with_foes(*rows, mode="add"):
    return GAME.with_pack(
        Pack(game="dead-labor", title="Owls", tables={"foes": {"mode": mode, "rows": rows}})
    )


def test_each_danger_has_nine_foes_each_with_its_own_picture_and_three_injuries():
    assert Counter(foe.slots for foe in FOES) == dict.fromkeys(range(4), 9)
    assert len({foe.picture for foe in FOES} - {""}) == 36
    assert {len(foe["inflicts"]) for foe in api.make(GAME, "foes", all=True).data()} == {3}


def test_every_foe_fits_its_card():
    printed = api.render(api.make(GAME, "foes", all=True))
    pages = pdf.page_texts(printed)
    assert len(pages) == 6
    for number, foe in enumerate(FOES):
        for words in (foe.name, foe.look, foe.wants, foe.fights, foe.weakness):
            assert pdf.holds(pages[number // 6], words)
    assert max(map(pdf.ink, pdf.pictures(printed))) <= 0.14


@pytest.mark.parametrize(("danger", "slots"), [("nuisance", 0), ("1", 1), ("Menace", 2), (3, 3)])
def test_danger_is_the_number_of_slots_to_mark(danger, slots):
    printout = api.make(GAME, "foes", picks={"danger": danger})
    said = pdf.text(api.render(printout))
    assert {foe.slots for foe in printout.items} == {slots}
    assert (said.count("+2"), said.count("+3")) == (6 * (slots >= 2), 6 * (slots >= 3))


def test_foes_picked_by_name_come_first():
    names = [foe.name for foe in api.make(GAME, "foes", picks={"foe": ["shift bell", "tally crow"]}).items]
    assert (names[:2], len(set(names))) == (["Shift Bell", "Tally Crow"], 6)


def test_no_foe_repeats_until_all_are_dealt():
    assert set(api.make(GAME, "foes", 36, seed="x").items) == set(FOES)


def test_a_packs_foe_is_printed_and_not_called_ours():
    printout = api.make(with_foes(OWL, mode="replace"), "foes", 2)
    assert [(foe["name"], foe["origin"]) for foe in printout.data()] == [("Owl", "pack")] * 2
    assert pdf.holds(pdf.text(api.render(printout)), "With Owls.")


@pytest.mark.parametrize(
    ("key", "typed", "meant"), [("harm", "bloood", "blood"), ("picture", "croww", "crow")]
)
def test_a_misspelt_harm_or_picture_is_named(key, typed, meant):
    with pytest.raises(SheetpressError, match=f'Did you mean "{meant}"'):
        with_foes(OWL | {key: typed})
    assert with_foes(OWL | {key: meant}).tables[t.FOES].rows[-1].name == "Owl"


def test_the_game_masters_page_has_consequences_healing_and_example_injuries():
    party = sheetpress.roll(GAME, 6, seed="x")
    said = pdf.text(sheetpress.render(party, layout="gm"))
    abilities = [ability for one in party for ability in GAME.archetype(one).abilities]
    assert all(pdf.holds(said, ability.consequences) for ability in abilities)
    assert all(pdf.holds(said, words) for words in (wording.HEALING.text, "Turned Ankle", "Punctured Lung"))
