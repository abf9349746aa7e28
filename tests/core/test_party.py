import pytest

from sheetpress import api
from sheetpress.core.character import Character
from sheetpress.core.dice import Dice
from sheetpress.core.errors import SheetpressError
from sheetpress.core.party import Party

GEAR = ["rope", "lamp", "map"]


def join(party, name, *gear):
    party.join(Character(game="any", name=name, gear=gear))
    return party


def named(party, *names):
    return {party.name(Dice(str(seed)), lambda dice: dice.choice(names)) for seed in range(20)}


def test_only_what_neighbours_hold_is_avoided():
    party = Party(neighbours=2)
    assert join(party, "Ada", "rope").fresh(GEAR) == ["lamp", "map"]
    assert join(party, "Bo", "lamp").fresh(GEAR) == ["map"]
    assert join(party, "Cy").fresh(GEAR) == ["rope", "map"]


def test_a_table_too_small_to_avoid_repeats_still_rolls():
    party = join(Party(), "Ada", "rope", "lamp")
    assert party.fresh(GEAR, least=2) == GEAR
    assert party.fresh(["rope"]) == ["rope"]


def test_the_deck_is_dealt_out_before_it_is_shuffled():
    party = Party(neighbours=1)
    left = [join(party, "Ada", card).least_dealt(GEAR) for card in GEAR]
    assert left == [["lamp", "map"], ["map"], GEAR]


def test_neighbours_get_different_initials_where_they_can():
    party = join(Party(), "Ada")
    assert named(party, "Ada", "Abe", "Bo") == {"Bo"}
    assert named(party, "Ada", "Abe") == {"Abe"}


def test_parties_that_share_names_never_repeat_one_however_it_is_spelt():
    names = set()
    join(Party(names=names), "Zoë Li")
    assert named(Party(names=names), "ZOE LI", "Bo") == {"Bo"}


def test_running_out_of_names_is_explained():
    with pytest.raises(SheetpressError, match="name tables ran out"):
        named(join(Party(), "Ada"), "Ada")


def test_a_small_deck_is_shuffled_anew_and_still_avoids_the_nearest():
    pairs = [frozenset(one.ties) for one in api.roll("dead-labor", 60, seed="deck")]
    assert len(set(pairs)) > 40
    assert not any(one & other for index, one in enumerate(pairs) for other in pairs[index + 1 : index + 6])
