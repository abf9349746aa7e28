from fractions import Fraction

import pytest

import sheetpress
from sheetpress.core.errors import SheetpressError
from sheetpress.games.dead_labor import GAME, rules, wording
from sheetpress.games.dead_labor import tables as t
from sheetpress.games.dead_labor.rules import Outcome
from support import pdf

ARCHETYPES = {row.id: row for row in GAME.tables[t.ARCHETYPES].rows}

# Out of 36, for modifiers from -3 to +3: fail / success with consequences / clean.
NORMAL = "30/6/0 26/9/1 21/12/3 15/15/6 10/16/10 6/15/15 3/12/21"
HARM = "26/10/0 21/14/1 15/18/3 10/20/6 6/20/10 3/18/15 1/14/21"


def test_success_from_seven_and_consequences_from_nine_down():
    expected = [Outcome.FAIL] * 7 + [Outcome.MIXED] * 3 + [Outcome.CLEAN] * 5
    assert [rules.outcome(total) for total in range(15)] == expected


def test_a_bruiser_doing_harm_changes_only_a_total_of_six():
    hard = {total: rules.outcome(total, hitting_hard=True) for total in range(-3, 18)}
    assert {n: result for n, result in hard.items() if result != rules.outcome(n)} == {6: Outcome.MIXED}


@pytest.mark.parametrize(("hard", "table"), [(False, NORMAL), (True, HARM)])
def test_exact_odds(hard, table):
    for modifier, ways in zip(range(-3, 4), table.split(), strict=True):
        odds = rules.odds(modifier, hitting_hard=hard)
        found = [odds[Outcome.FAIL], odds[Outcome.MIXED], odds[Outcome.CLEAN]]
        assert found == [Fraction(int(count), 36) for count in ways.split("/")]


def test_the_printed_ladder_follows_the_archetype():
    assert [rule.label for rule in wording.ladder(ARCHETYPES["cat"])] == ["10+", "7–9", "≤6"]
    assert [rule.label for rule in wording.ladder(ARCHETYPES["bruiser"])] == ["10+", "7–9", "6", "≤5"]


@pytest.mark.parametrize("archetype", ARCHETYPES)
def test_penalty_as_the_track_fills(archetype):
    track = rules.track(ARCHETYPES[archetype])
    found = {slot: rules.penalty(track[:filled]) for filled, slot in enumerate(track, 1)}
    bruiser = [("1", -1), ("2a", -2), ("2b", -2), ("3", -3)]
    assert list(found.items()) == (bruiser if archetype == "bruiser" else [("1", -1), ("2", -2), ("3", -3)])


def test_gaps_are_legal_and_injuries_never_slide():
    hurt = GAME.read({"archetype": "cat", "injuries": {"3": "Cursed"}})
    assert hurt.injuries == {"3": "Cursed"}
    assert rules.penalty(hurt.injuries) == -1


def test_only_a_bruiser_has_slot_2b():
    assert GAME.read({"archetype": "bruiser", "injuries": {"2B": "Shot"}}).injuries == {"2b": "Shot"}
    with pytest.raises(SheetpressError, match='no slot "2b"'):
        GAME.read({"archetype": "fixer", "injuries": {"2B": "Shot"}})


def test_calm_sleep_and_care_clear_their_slots():
    clears = {slot.label: slot.clears for slot in wording.slots(ARCHETYPES["bruiser"])}
    assert clears == {
        "1": "minutes of calm",
        "2A": "sleep in safety",
        "2B": "sleep in safety",
        "3": "medical care",
    }


@pytest.mark.parametrize(
    ("archetype", "lines", "first_death"),
    [
        ("deckwielder", [], False),
        ("bruiser", [], False),
        ("expert", ["Weaknesses named"], False),
        ("half-dead", ["Your corp"], False),
        ("cat", [], True),
        ("fixer", ["Items tried"], False),
    ],
)
def test_each_archetype_keeps_its_own_records(archetype, lines, first_death):
    ledger = wording.ledger(GAME.read({"archetype": archetype}), ARCHETYPES[archetype])
    assert ([label for _, label in ledger.lines], ledger.first_death) == (lines, first_death)


@pytest.mark.parametrize(
    ("archetype", "terms"),
    [
        ("deckwielder", ["actively blocking", "roll MIND", "one nearby electronic", "alarms", "infected"]),
        ("bruiser", ["roll BODY", "from 6 up", "9 or less", "1, 2A, 2B, 3"]),
        ("expert", ["may name a weakness", "badly wrong", "partial defence", "may declare a trap", "notice"]),
        ("half-dead", ["likes you", "roll CREDIT", "favours", "its enemy", "+1", "spite"]),
        ("cat", ["forbidden place", "an injury", "first death", "BODY at −2", "in debt", "hates"]),
        ("fixer", ["black market", "rumour", "hid earlier", "one try", "found it", "saw you"]),
    ],
)
def test_each_archetype_states_what_it_grants(archetype, terms):
    said = " ".join(f"{one.text} {one.consequences}" for one in ARCHETYPES[archetype].abilities)
    assert [term for term in terms if term not in said] == []


def hurt(archetype, *injuries):
    worker = GAME.read({"name": "Ida", "archetype": archetype})
    for injury in injuries:
        worker = rules.injure(worker, ARCHETYPES.get(archetype), injury)
    return worker


@pytest.mark.parametrize(("archetype", "slots"), [("cat", "1 2 3"), ("", "1 2 3"), ("bruiser", "1 2a 2b 3")])
def test_injuries_fill_the_track_in_order_and_one_more_kills(archetype, slots):
    full = hurt(archetype, *slots.split())
    assert (full.injuries, full.dead) == ({slot: slot for slot in slots.split()}, False)
    assert hurt(archetype, *slots.split(), "Shot") == full.changed(dead=True)


def test_a_new_injury_takes_the_lowest_gap():
    worker = rules.injure(rules.heal(hurt("cat", "a", "b"), 1), ARCHETYPES["cat"], "c")
    assert list(worker.injuries.items()) == [("1", "c"), ("2", "b")]


def test_an_injury_needs_a_name():
    with pytest.raises(SheetpressError, match="Name the injury"):
        hurt("cat", " ")


@pytest.mark.parametrize(("level", "left"), [(1, ["2a", "2b", "3"]), (2, ["3"]), (3, [])])
def test_healing_clears_its_slots_for_the_living(level, left):
    assert list(rules.heal(hurt("bruiser", *"abcd"), level).injuries) == left
    with pytest.raises(SheetpressError, match="dead"):
        rules.heal(hurt("bruiser", *"abcde"), level)


def test_only_a_dead_cat_returns_and_its_first_death_is_then_used():
    back = rules.come_back(hurt("cat", *"abcd"), ARCHETYPES["cat"])
    assert (back.dead, back.first_death_used, len(back.injuries)) == (False, True, 3)
    for worker in (back, hurt("fixer", *"abcd")):
        with pytest.raises(SheetpressError, match="can return"):
            rules.come_back(worker, GAME.archetype(worker))


@pytest.mark.parametrize("layout", ["sheet", "half", "zine", "large"])
def test_a_dead_character_is_printed_as_dead(layout):
    printed = sheetpress.render(hurt("fixer", *"abcd"), layout=layout)
    assert pdf.holds(pdf.text(printed), wording.DECEASED)
