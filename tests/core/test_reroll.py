"""What holds for rerolling in every game, with or without reroll code of its own."""

import pytest

from sheetpress import api
from sheetpress.core.dice import Dice
from sheetpress.core.errors import SheetpressError
from sheetpress.core.picks import Picks
from sheetpress.core.reroll import Reroller, reroller
from sheetpress.games import all_games, find_game
from support.characters import GAMES

THIRD = find_game("night-ferry")


@pytest.fixture(params=all_games(), ids=lambda game: game.slug)
def again(request):
    return reroller(request.param)


def shown(again, character):
    return {trait.key: trait.shown for trait in again.traits(character)}


def test_with_no_locks_it_is_the_seeds_own_character(again):
    (old,) = api.roll(again.game, seed="old")
    assert again.roll(old, "new", Picks(), ()) == api.roll(again.game, seed="new")[0]


def test_what_the_player_typed_stays(again):
    old = api.roll(again.game, seed="old")[0].changed(player="Ida", pronouns="she", notes="Owes Bo.")
    for locks, only in [((), None), (["name"], None), ((), "name")]:
        new = again.roll(old, "new", Picks(), locks, only)
        assert (new.player, new.pronouns, new.notes) == ("Ida", "she", "Owes Bo.")


def test_a_lone_trait_changes_and_nothing_else_does(again):
    (old,) = api.roll(again.game, seed="old")
    new = again.roll(old, "new", Picks(), (), "name")
    assert new.name != old.name
    assert new.changed(name=old.name) == old


def test_locks_and_rules_hold_through_any_run_of_rerolls(again):
    dice, (character,) = Dice("walk"), api.roll(again.game, seed="walk")
    refused = 0
    for step in range(400):
        before = shown(again, character)
        locks = [key for key in before if dice.d(4) == 1]
        only = dice.choice([None, None, None, *before])
        try:
            character = again.roll(character, f"step {step}", Picks(), locks, only)
        except SheetpressError:
            refused += 1
            continue
        after = shown(again, character)
        assert again.game.starting_problems(character) == []
        assert all(after[key] == before[key] for key in locks if key != only)
        assert only is None or after.get(only) != before[only]
        assert again.game.read(character.data()) == character
    assert refused < 8


def test_each_trait_of_a_blank_can_be_rolled(again):
    (blank,) = api.blank(again.game)
    for key, before in shown(again, blank).items():
        assert shown(again, again.roll(blank, "new", Picks(), (), key))[key] != before


def test_a_game_with_no_reroll_code_shows_what_its_dice_decide():
    again, (one,) = reroller(THIRD), api.roll(THIRD, seed="fog")
    assert [(trait.key, trait.typed) for trait in again.traits(one)] == [
        ("name", True),
        ("errand", True),
        ("nerve", False),
    ]
    assert again.roll(one, "new", THIRD.read_picks({"nerve": 5}), (), "nerve") == one.changed(nerve=5)


@pytest.mark.parametrize("game", list(map(find_game, GAMES)), ids=GAMES)
def test_without_reroll_code_the_rules_still_hold(game):
    again = Reroller(game)
    for seed in range(40):
        new = again.roll(api.roll(game, seed=seed)[0], f"new {seed}", Picks(), ["attributes", "corp"])
        assert game.starting_problems(new) == []
