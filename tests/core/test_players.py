import itertools
import json
import zlib

import pytest
from files.refusals import refusal

import sheetpress

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]


def archetypes(party):
    return {one.player: one.archetype for one in party}


@pytest.mark.parametrize("chooser", NAMES)
def test_the_others_avoid_a_players_pick_wherever_that_player_sits(chooser):
    for seed in range(8):
        party = sheetpress.roll(
            "dead-labor", seed=seed, players=NAMES, player_picks={chooser: {"archetype": "cat"}}
        )
        assert [one.player for one in party] == NAMES
        assert archetypes(party)[chooser] == "cat"
        assert len(set(archetypes(party).values())) == 6


def test_players_with_other_picks_avoid_it_too():
    own = {name: {"row": 1} for name in NAMES[:4]} | {"Ed": {"corp": "Acme"}, "Flo": {"archetype": "cat"}}
    for seed in range(20):
        chosen = archetypes(sheetpress.roll("dead-labor", seed=seed, players=NAMES, player_picks=own))
        assert (chosen["Ed"], chosen["Flo"], len(set(chosen.values()))) == ("half-dead", "cat", 6)


def test_a_picked_part_is_nobody_elses_in_a_long_run():
    party = sheetpress.roll(
        "droids", 200, seed="x", players=["Ada"], player_picks={"Ada": {"part": "Tea Urn"}}
    )
    assert [one.player for one in party if "Tea Urn" in one.cards()] == ["Ada"]


def test_a_players_pick_replaces_everyones_and_keeps_the_rest():
    own = {"ada": {"hp": 6}, "ADA": [("body", 12)]}
    party = sheetpress.roll("droids", players=NAMES[:2], picks={"hp": 1, "mind": 4}, player_picks=own)
    assert [(one.hp, one.attributes.mind) for one in party] == [(6, 4), (1, 4)]
    assert party[0].attributes.body == 12


def test_two_players_may_pick_the_same():
    own = {name: {"archetype": "cat"} for name in ("Ada", "Cy")}
    party = sheetpress.roll("dead-labor", players=NAMES[:3], player_picks=own)
    assert [one.archetype == "cat" for one in party] == [True, False, True]


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ({"pronouns": "she/her"}, ["she/her"]),
        ({"players": ["Ada", "Bo"], "pronouns": ["she/her", "he/him"]}, ["she/her", "he/him"]),
        ({"players": ["Zoe", "Zoë"], "pronouns": {"Zoë": "they/them"}}, ["", "they/them"]),
        ({"count": 2, "players": ["Ada"], "pronouns": "she/her"}, ["she/her", ""]),
    ],
)
def test_pronouns(asked, expected):
    party = sheetpress.roll("droids", seed="x", **asked)
    assert [one.pronouns for one in party] == expected
    assert [one.name for one in party] == [
        one.name for one in sheetpress.roll("droids", len(party), seed="x")
    ]


@pytest.mark.parametrize(
    ("asked", "why"),
    [
        ({"players": ["Ada", "Bo"], "pronouns": "she/her"}, "There is 1 for 2 characters"),
        ({"players": ["Ada"], "pronouns": {"Adda": "she/her"}}, 'Did you mean "Ada"?'),
        ({"players": ["Ada", "Ada"], "player_picks": {"Ada": {"row": 1}}}, "Several players are called"),
        ({"players": ["Ada"], "player_picks": {"Ada": {"row": 9}}}, '"Ada", pick row: Unknown row'),
        (
            {"players": ["Ada"], "picks": {"corp": "Acme"}, "player_picks": {"Ada": {"archetype": "cat"}}},
            "no corp",
        ),
    ],
)
def test_what_is_unclear_is_refused(asked, why):
    assert why in refusal(lambda: sheetpress.roll("dead-labor", **asked))


def checksum(game, keys):
    runs = (sheetpress.roll(game, 14, seed=seed, players=NAMES[:3]) for seed in ("friday", "moth-1"))
    rolled = [[one.data()[key] for key in keys] for one in itertools.chain(*runs)]
    return zlib.crc32(json.dumps(rolled).encode())


def test_seeds_roll_what_release_0_1_rolled():
    assert checksum("dead-labor", ("name", "archetype", "attributes", "gear", "job", "ties")) == 610810008
    assert checksum("droids", ("name", "attributes", "hp", "gear", "glitch", "ties")) == 1908505411
