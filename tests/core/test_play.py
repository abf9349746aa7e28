"""What holds for every game's actions after play."""

import random

import pytest

from sheetpress import api
from sheetpress.core.errors import SheetpressError
from sheetpress.core.play import play_of
from sheetpress.games import all_games, find_game
from support.characters import GAMES


def offered(play, character):
    rows = [row for rows in play.statuses(character).values() for row in rows]
    assert len({row.label for row in rows}) == len(rows)
    return {row.key(action): action for row in rows for action in row.actions}


def answer(asked, dice):
    return str(dice.choice(asked.numbers[:4] if asked.numbers else [*asked.options] or ["Something"]))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "make", [api.blank, lambda game: api.roll(game, seed="play")], ids=["blank", "rolled"]
)
def test_any_run_of_actions_gives_a_sound_character_or_a_refusal(game, make):
    game, dice = find_game(game), random.Random(1)
    play, (character,), done = play_of(game), make(game), set()
    for _ in range(300):
        key, action = dice.choice(list(offered(play, character).items()))
        typed = {asked.key: answer(asked, dice) for asked in action.inputs}
        try:
            character, said = play.record(character, key, typed)
        except SheetpressError as error:
            assert action.inputs or action.refusal == str(error)
            continue
        done.add(action.label)
        assert said.endswith(".")
        assert (action.refusal, game.play_problems(character)) == ("", [])
    assert len(done) >= 7


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.slug)
def test_every_game_offers_its_gear(game):
    assert "gear" in play_of(game).texts(api.roll(game)[0])


def test_a_full_score_follows_its_part():
    play, (droid,) = play_of(find_game("droids")), api.roll("droids", picks={"part": "leg", "body": 8})
    droid, said = play.record(droid, "Leg/Set", {"die": "scrap", "bonus": "1"})
    assert ("Body: 8 of 8." in said, "Save" in said, droid.scrap) == (True, False, 3)
