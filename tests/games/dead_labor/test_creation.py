from fractions import Fraction

import pytest
from games.scripted import assert_odds, differing, loners, rolled

from sheetpress import api
from sheetpress.core.errors import SheetpressError
from sheetpress.games.dead_labor import GAME
from sheetpress.games.dead_labor import tables as t

ARCHETYPES = ["deckwielder", "bruiser", "expert", "half-dead", "cat", "fixer"]
ROWS = {1: (2, 1, -1), 2: (2, -1, 1), 3: (1, 2, -1), 4: (-1, 2, 1), 5: (1, -1, 2), 6: (-1, 1, 2)}
BEST_ROWS = dict(zip(ARCHETYPES, [(3, 4), (1, 2), (3, 4), (5, 6), (1, 2), (5, 6)], strict=True))


def scores(worker):
    return worker.attributes.body, worker.attributes.mind, worker.attributes.credit


@pytest.mark.parametrize("face", ROWS)
def test_a_row_is_rolled_on_a_d6_or_chosen(face):
    assert scores(rolled(GAME, {"row": [face]}, {"row": "roll"})) == ROWS[face]
    assert scores(rolled(GAME, {"row": []}, {"row": face})) == ROWS[face]


@pytest.mark.parametrize(("face", "archetype"), list(enumerate(ARCHETYPES, 1)))
def test_a_pregen_takes_a_row_that_is_best_for_its_archetype(face, archetype):
    for coin, row in enumerate(BEST_ROWS[archetype], 1):
        worker = rolled(GAME, {"archetype": [face], "row": [coin]})
        assert (worker.archetype, scores(worker)) == (archetype, ROWS[row])


@pytest.mark.parametrize("archetype", ARCHETYPES)
def test_the_deck_the_corp_and_the_kit_follow_the_archetype(archetype):
    worker = rolled(GAME, {}, {"archetype": archetype})
    assert ("Portable cyberdeck" in worker.gear) == (archetype == "deckwielder")
    assert bool(worker.corp) == (archetype == "half-dead")
    assert [kit.archetype for kit in GAME.tables[t.KIT].rows if kit.text in worker.gear] == [archetype]


def test_odds_over_thousands_of_seeds():
    pregens = {(name, ROWS[row]): Fraction(1, 12) for name, rows in BEST_ROWS.items() for row in rows}
    assert_odds([(one.archetype, scores(one)) for one in loners(GAME, 2400)], pregens)
    by_d6 = dict.fromkeys(ROWS.values(), Fraction(1, 6))
    assert_odds(map(scores, loners(GAME, 2400, {"row": "roll", "archetype": "cat"})), by_d6)


@pytest.fixture(scope="module")
def crowd():
    return api.roll(GAME, 10_000, seed="crowd")


def test_all_six_archetypes_are_dealt_before_any_repeats(crowd):
    hands = [tuple(one.archetype for one in crowd[at : at + 6]) for at in range(0, 9996, 6)]
    assert all(sorted(hand) == sorted(ARCHETYPES) for hand in hands)
    assert len(set(hands)) > 500


def test_no_name_repeats_in_the_largest_run(crowd):
    assert len({one.name.casefold() for one in crowd}) == 10_000


def test_a_table_shares_no_job_want_or_gear(crowd):
    for at in range(0, 600, 6):
        held = [card for one in crowd[at : at + 6] for card in (one.job, one.look, one.wants, *one.gear)]
        assert len(held) == len(set(held))


def test_every_pregen_is_a_legal_start(crowd):
    assert [why for one in crowd[:600] for why in GAME.starting_problems(one)] == []


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"attributes": {"body": 2, "mind": 2, "credit": 2}}, "one row"),
        ({"injuries": {"1": "Winded"}}, "no injuries"),
        ({"first_death_used": True}, "not died"),
        ({"corp": ""}, "starts tied to a corp"),
        ({"archetype": "cat"}, "does not start tied"),
        ({"archetype": ""}, "has an archetype"),
    ],
)
def test_an_illegal_start_is_explained(change, why):
    [problem] = GAME.starting_problems(rolled(GAME, {}, {"archetype": "half-dead"}).changed(**change))
    assert why in problem


def test_a_longer_run_begins_with_a_shorter_one():
    assert api.roll(GAME, 6, seed="moth")[:5] == api.roll(GAME, 5, seed="moth") != api.roll(GAME, 5, seed="x")


@pytest.mark.parametrize(
    ("given", "moved"),
    [
        ({"picks": {"row": 1, "archetype": "half-dead"}}, {"attributes"}),
        ({"picks": {"corp": "Acme"}}, {"corp"}),
        ({"picks": {"archetype": "fixer"}}, {"archetype", "corp", "gear"}),
        ({"picks": {"archetype": "half-dead"}, "name": "Ada"}, {"name"}),
        ({"picks": {"archetype": "half-dead"}, "players": ["Ada"]}, {"player"}),
    ],
)
def test_pinning_one_field_moves_nothing_else(given, moved):
    for seed in "abcdefgh":
        [plain] = api.roll(GAME, seed=seed, picks={"archetype": "half-dead"})
        assert differing(plain, api.roll(GAME, seed=seed, **given)[0]) == moved


def test_picks_ignore_case_spaces_and_punctuation():
    typed = ["Half Dead", "HALF_DEAD", '"expert" of the odd']
    found = [rolled(GAME, {}, {"Archetype": one}).archetype for one in typed]
    assert found == ["half-dead", "half-dead", "expert"]


def test_a_corp_makes_a_half_dead():
    ours = GAME.tables[t.CORPS].rows[0]
    for typed, corp in [("Acme Blood", "Acme Blood"), (ours.partition(",")[0].upper(), ours)]:
        party = api.roll(GAME, 7, seed="x", picks={"corp": typed})
        assert {(one.archetype, one.corp) for one in party} == {("half-dead", corp)}


@pytest.mark.parametrize(
    ("picks", "why"),
    [
        ({"archetype": "cat", "corp": "Acme"}, "A Cat has no corp"),
        ({"archetype": ["cat", "fixer"]}, "at most 1"),
        ({"archetype": "brusier"}, 'Did you mean "bruiser"'),
        ({"row": 7}, 'Unknown row "7"'),
    ],
)
def test_impossible_picks_are_refused(picks, why):
    with pytest.raises(SheetpressError, match=why):
        api.roll(GAME, picks=picks)


def test_a_playbook_is_blank_but_for_its_archetype():
    [playbook] = api.blank(GAME, picks={"archetype": "deckwielder"})
    assert playbook.is_blank
    assert differing(playbook, api.blank(GAME)[0]) == {"archetype", "gear"}
    with pytest.raises(SheetpressError, match="Drop the row pick"):
        api.blank(GAME, picks={"row": 1})


def test_the_house_tables_are_full_and_marked_as_ours():
    least = {
        "given_names": 150,
        "surnames": 150,
        "corps": 20,
        "jobs": 36,
        "looks": 36,
        "wants": 36,
        "gear": 60,
        "ties": 24,
    }
    sizes = {table.spec.name: len(table.rows) for table in GAME.tables}
    assert {name: sizes[name] for name in least if sizes[name] < least[name]} == {}
    assert [table.spec.name for table in GAME.tables if table.origins != ("house",)] == ["archetypes"]
