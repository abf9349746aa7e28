import pytest

from sheetpress import api
from sheetpress.core.errors import SheetpressError
from sheetpress.core.reroll import reroller
from sheetpress.games.droids import GAME
from sheetpress.games.droids.creation import count_low
from sheetpress.games.droids.reroll import part_key

AGAIN = reroller(GAME)


def droid(body, mind, spark, **more):
    """With a Head at D8, an Arm at D12 and a Leg at D10, as many as it keeps."""
    parts = [
        {"type": type, "name": type, "die": die} for type, die in (("head", 8), ("arm", 12), ("leg", 10))
    ]
    held = (
        {"parts": parts}
        if count_low((body, mind, spark)) > 1
        else {"parts": parts[:2], "passed_over": parts[2]}
    )
    scores = {"attributes": {"body": body, "mind": mind, "spark": spark}}
    return GAME.read(api.roll(GAME, seed="old")[0].data() | {"passed_over": None} | scores | held | more)


def choose(old, key, locks=(), seed="new", **picks):
    return AGAIN.roll(old, seed, GAME.read_picks(picks), locks, key)


def dice(one):
    return {part.type: part.die for part in one.parts}


def test_a_second_low_attribute_brings_back_the_part_passed_over():
    new = choose(droid(4, 9, 9), "mind", mind=5)
    assert (dice(new), new.passed_over) == ({"head": 8, "arm": 12, "leg": 10}, None)


def test_losing_it_costs_the_worst_part_that_is_not_locked():
    assert choose(droid(4, 5, 9), "mind", mind=6).passed_over.type == "arm"
    assert choose(droid(4, 5, 9), "mind", ["part-arm"], mind=6).passed_over.type == "leg"


def test_three_low_attributes_give_one_d4_once():
    gifted = choose(droid(4, 5, 9), "spark", spark=3)
    assert dice(gifted) == {"head": 8, "arm": 4, "leg": 10}
    assert dice(choose(choose(gifted, "spark", spark=2), "name")) == dice(gifted)


def test_the_d4_goes_to_no_other_part_when_the_worst_is_locked():
    old = droid(4, 5, 9)
    with pytest.raises(SheetpressError, match="Part 2, which is locked"):
        choose(old, "spark", ["part-arm"], spark=3)
    assert all(choose(old, "spark", ["part-arm"], f"{seed}").attributes.spark > 5 for seed in range(20))
    for seed in range(20):
        new = choose(old, None, ["part-leg", "body", "mind"], f"{seed}", spark=3)
        assert (dice(new)["leg"], 4 in dice(new).values()) == (10, True)


def test_a_d4_that_has_worn_in_play_does_not_come_back():
    worn = droid(4, 5, 3)
    assert [dice(choose(worn, key, body=2)) for key in ("name", "body")] == [dice(worn)] * 2


def test_the_d4_goes_with_the_third_low_attribute():
    gifted = choose(droid(4, 5, 9), "spark", spark=3)
    assert len({dice(choose(gifted, "spark", seed=f"{seed}", spark=9))["arm"] for seed in range(12)}) > 2


def test_three_locked_parts_keep_two_attributes_low():
    old = droid(4, 5, 9)
    locks = list(map(part_key, old.parts))
    for seed in range(10):
        new = choose(old, None, locks, f"{seed}")
        assert (new.parts, count_low(new.attributes.scores().values())) == (old.parts, 2)
    with pytest.raises(SheetpressError, match="would change Part 2"):
        choose(old, "body", locks, body=12)


def test_the_player_chooses_which_two_to_keep():
    new, chosen = AGAIN.swap(droid(9, 9, 9), "head")
    assert (dice(new), new.passed_over.type, chosen) == ({"leg": 10, "arm": 12}, "head", "part-leg")
    assert choose(new, "body", body=10).parts == new.parts
    with pytest.raises(SheetpressError, match="no such Part"):
        AGAIN.swap(droid(4, 5, 9), "head")


def test_a_chosen_part_takes_its_row_and_displaces_one_of_its_type():
    new = choose(droid(9, 9, 9), "part-head", part="Structural Brace")
    assert new.parts[0].name == "Structural Brace"
    assert new.parts[1].type not in ("arm", "leg")
    with pytest.raises(SheetpressError, match="would change Part 2"):
        choose(droid(9, 9, 9), "part-head", ["part-arm"], part="Structural Brace")


def test_a_chosen_weapon_follows_the_rules():
    weapon = choose(droid(9, 9, 9), "weapon", weapon="melee-d12", damage="spark").weapon
    assert (weapon.die, weapon.damages, weapon.tags) == (10, "spark", ("bulky", "slow"))


def test_a_droid_that_has_been_played_loses_nothing():
    parts = [
        {"type": type, "name": type, "die": "scrap", "bonus": 2} for type in ("head", "arm", "leg", "torso")
    ]
    old = droid(9, 9, 9, parts=parts, scrap=7, current={"hp": 0, "body": 3})
    new = choose(old, "body", body=2)
    assert (new.parts, new.passed_over, new.scrap) == (old.parts, old.passed_over, 7)
    assert (new.current.hp, new.current.body) == (0, None)
    assert choose(old, "part-arm").parts[2:] == old.parts[2:]
    assert GAME.starting_problems(choose(old, None, ["name"])) == []


def test_least_hp_holds_for_every_roll():
    assert {choose(droid(9, 9, 9), None, ["name"], f"{n}", **{"min-hp": 5}).hp for n in range(20)} == {5, 6}
