import pytest
from games.scripted import differing, loners, rolled

from sheetpress import api
from sheetpress.core.errors import SheetpressError
from sheetpress.games.droids import GAME


def test_a_longer_run_begins_with_a_shorter_one():
    assert api.roll(GAME, 6, seed="moth")[:5] == api.roll(GAME, 5, seed="moth") != api.roll(GAME, 5, seed="x")


@pytest.mark.parametrize(
    ("picks", "moved"),
    [
        ({"hp": 3}, {"hp"}),
        ({"min-hp": 4}, {"hp"}),
        ({"weapon": "ranged"}, {"weapon"}),
        ({"damage": "spark"}, {"weapon"}),
        ({"part": "leg"}, {"parts", "passed_over"}),
    ],
)
def test_pinning_one_field_moves_nothing_else(picks, moved):
    assert set().union(*map(differing, loners(GAME, 30), loners(GAME, 30, picks))) == moved


def test_pinning_an_attribute_leaves_the_others():
    for plain, pinned in zip(loners(GAME, 30), loners(GAME, 30, {"body": 12}), strict=True):
        assert pinned.attributes.scores() == plain.attributes.scores() | {"body": 12}
        assert differing(plain, pinned) <= {"attributes", "parts", "passed_over"}


def test_min_hp_rolls_again_only_when_hp_is_too_low():
    assert rolled(GAME, {"hp": [3]}, {"min-hp": 3}).hp == 3
    assert rolled(GAME, {"hp": [1, 2, 6]}, {"min-hp": 3}).hp == 6


def test_a_picked_part_is_kept_even_in_the_worst_condition():
    script = {"condition/0": [12], "condition/1": [2], "condition/2": [1]}
    droid = rolled(GAME, script, {"part": "structural brace", "body": 9, "mind": 9})
    assert [part.die for part in droid.parts] == [20, 4]
    assert droid.parts[0].name == "Structural Brace"


def test_every_droid_of_a_batch_has_the_picked_parts():
    for droid in api.roll(GAME, 40, seed="x", picks={"part": ["LEG", "Structural-Brace"]}):
        assert droid.part("leg")
        assert droid.part("arm").name == "Structural Brace"


@pytest.mark.parametrize("more", [{}, {"body": 12}])
def test_three_parts_imply_two_low_attributes(more):
    for droid in loners(GAME, 60, {"part": ["head", "leg", "other"], **more}):
        assert [part.type for part in droid.parts] == ["head", "leg", "other"]
        assert sorted(droid.attributes.scores().values())[1] <= 5
        assert GAME.starting_problems(droid) == []


@pytest.mark.parametrize(
    ("picks", "weapons"),
    [
        ({"weapon": "Ranged", "damage": "body"}, {("ranged", 6), ("ranged", 8), ("ranged", 10)}),
        ({"weapon": "melee D10", "damage": "body"}, {("melee", 10)}),
        ({"weapon": "melee-d10", "damage": "mind"}, {("melee", 8)}),
    ],
)
def test_a_weapon_is_a_range_or_a_row(picks, weapons):
    assert {(one.weapon.range, one.weapon.die) for one in loners(GAME, 40, picks)} == weapons


@pytest.mark.parametrize(
    ("picks", "why"),
    [
        ({"part": ["arm", "Structural Brace"]}, "one Arm Part at most"),
        ({"part": ["head", "arm", "leg", "torso"]}, "at most 3"),
        ({"part": ["head", "arm", "leg"], "body": 6, "mind": 6}, "two attributes at 5 or less"),
        ({"part": "structral brace"}, 'Did you mean "Structural Brace"'),
        ({"hp": 2, "min-hp": 3}, "below the least HP, 3"),
        ({"hp": 7}, "from 1 to 6"),
        ({"spark": 1}, "from 2 to 12"),
        ({"weapon": "ranged-d12"}, "Unknown weapon"),
    ],
)
def test_impossible_picks_are_refused(picks, why):
    with pytest.raises(SheetpressError, match=why):
        api.roll(GAME, picks=picks)


def test_real_dice_give_the_parts_and_their_conditions():
    rolls = {"body": 9, "mind": 8, "spark": 7, "part": ["21", "00", "03"], "condition": ["12", "d8", 8]}
    [droid] = GAME.samples("table", rolls)
    found = [(part.name, part.die) for part in (*droid.parts, droid.passed_over)]
    assert found == [("Structural Brace", 20), ("Barrage Balloon", 8), ("Thermal Visor", 10)]
    [weak] = GAME.samples("table", rolls | {"body": 2, "mind": 5})
    assert len(weak.parts) == 3


@pytest.mark.parametrize(
    ("picks", "why"),
    [
        ({"part": 101}, "from 1 to 100"),
        ({"part": [1, 20]}, "one Head Part at most"),
        ({"condition": 20}, "from 1 to 12"),
        ({"condition": "d7"}, "Unknown condition"),
    ],
)
def test_rolls_that_no_die_shows_are_refused(picks, why):
    with pytest.raises(SheetpressError, match=why):
        GAME.read_picks(picks)
