import pytest

from sheetpress import api
from sheetpress.core.errors import SheetpressError
from sheetpress.core.reroll import reroller
from sheetpress.games.dead_labor import GAME, creation

AGAIN = reroller(GAME)


def worker(archetype):
    return api.roll(GAME, seed="old", picks={"archetype": archetype})[0]


def choose(old, key, locks=(), seed="new", **picks):
    return AGAIN.roll(old, seed, GAME.read_picks(picks), locks, key)


def test_attributes_and_gear_follow_the_archetype():
    old = worker("deckwielder")
    new = choose(old, "archetype", archetype="bruiser")
    assert new.attributes.body == 2
    assert new.gear[0] in creation.kit(GAME.tables, GAME.archetype(new))
    assert new.gear[1:] == old.gear[2:]
    assert (new.name, new.job, new.ties) == (old.name, old.job, old.ties)
    assert choose(new, "archetype", archetype="deckwielder").gear[0] == "Portable cyberdeck"


def test_unless_they_are_locked():
    old = worker("fixer")
    new = choose(old, "archetype", ["attributes", "gear"], archetype="bruiser")
    assert (new.archetype, new.attributes, new.gear) == ("bruiser", old.attributes, old.gear)


def test_fresh_gear_suits_a_locked_archetype():
    for seed in range(12):
        new = choose(worker("deckwielder"), None, ["archetype"], f"{seed}")
        assert (new.gear[0], len(new.gear), new.attributes.mind, new.corp) == ("Portable cyberdeck", 5, 2, "")


def test_a_corp_comes_and_goes_with_the_half_dead():
    tied = choose(worker("cat"), "archetype", archetype="half-dead")
    assert tied.corp
    assert choose(tied, "archetype", archetype="cat").corp == ""
    assert {choose(tied, None, ["corp"], f"{seed}").archetype for seed in range(6)} == {"half-dead"}


def test_a_choice_that_would_undo_a_lock_is_refused():
    with pytest.raises(SheetpressError, match="would change Corp"):
        choose(worker("half-dead"), "archetype", ["corp"], archetype="cat")


def test_any_row_can_be_chosen_or_rolled():
    old = worker("bruiser")
    assert choose(old, "attributes", row=6).attributes.scores() == {"body": -1, "mind": 1, "credit": 2}
    assert len({choose(old, "attributes", seed=f"{seed}").attributes for seed in range(40)}) == 5


def test_injuries_outlast_a_new_name_but_not_a_new_character():
    hurt = worker("cat").changed(injuries={"1": "Winded"})
    assert choose(hurt, "name").injuries == {"1": "Winded"}
    assert choose(hurt, None, ["name"]).injuries == {}
