from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from games.scripted import Scripted, assert_odds, loners, rolled

from sheetpress import api
from sheetpress.core.picks import Picks
from sheetpress.games.droids import GAME, creation
from sheetpress.games.droids import tables as t

TYPES = ["head", "arm", "torso", "leg", "other"]
CONDITION = [4, 6, 6, 8, 8, 8, 10, 10, 10, 12, 12, 20]
LOWS = {0: Fraction(2197, 5832), 1: Fraction(845, 1944), 2: Fraction(325, 1944), 3: Fraction(125, 5832)}
THREE_PARTS = Fraction(275, 1458)
# Range, die against Body, die against Mind or Spark, tags.
WEAPONS = [
    ("melee", 6, 4, ("A1",)),
    ("melee", 8, 6, ()),
    ("melee", 10, 8, ("bulky",)),
    ("melee", 12, 10, ("bulky", "slow")),
    ("ranged", 6, 4, ()),
    ("ranged", 8, 6, ("bulky",)),
    ("ranged", 10, 8, ("bulky", "slow")),
]


def with_parts(scores, conditions):
    """A droid that rolls these attributes, then a Head, an Arm and a Torso with these d12s."""
    script = {key: [n // 2, n - n // 2] for key, n in zip(("body", "mind", "spark"), scores, strict=True)}
    for index, face in enumerate(conditions):
        script |= {f"part/{index}": [1], f"condition/{index}": [face]}
    return rolled(GAME, script)


def lows(scores):
    return sum(score <= 5 for score in scores.values())


def test_attributes_hp_scrap_and_flashlight():
    droid = rolled(GAME, {"body": [1, 2], "mind": [6, 6], "spark": [3, 4], "hp": [6]})
    assert droid.attributes.scores() == {"body": 3, "mind": 12, "spark": 7}
    assert (droid.hp, droid.scrap, droid.gear[0]) == (6, 3, "Flashlight")
    assert {part.bonus for part in droid.parts} == {1}


@pytest.mark.parametrize(
    ("scores", "conditions", "kept"),
    [
        ((6, 6, 6), (12, 2, 1), {"arm": 6, "torso": 4}),
        ((6, 6, 6), (4, 12, 7), {"head": 8, "torso": 10}),
        pytest.param((6, 6, 6), (4, 5, 6), {"head": 8, "arm": 8}, id="a tie goes to the earlier roll"),
        pytest.param((6, 6, 6), (9, 7, 1), {"head": 10, "torso": 4}, id="a tie for second"),
        pytest.param((2, 6, 6), (2, 4, 12), {"head": 6, "arm": 8}, id="one low"),
        pytest.param((5, 5, 6), (2, 4, 12), {"head": 6, "arm": 8, "torso": 20}, id="low before bonuses"),
        pytest.param((5, 5, 5), (2, 12, 4), {"head": 6, "arm": 4, "torso": 8}, id="the worst gets the D4"),
        pytest.param((2, 2, 2), (12, 12, 12), {"head": 4, "arm": 20, "torso": 20}, id="only one D4"),
    ],
)
def test_which_parts_are_kept(scores, conditions, kept):
    droid = with_parts(scores, conditions)
    assert {part.type: part.die for part in droid.parts} == kept
    passed_over = [droid.passed_over.type] if droid.passed_over else []
    assert sorted([*kept, *passed_over]) == ["arm", "head", "torso"]


def test_the_d12_gives_the_condition():
    assert [with_parts((5, 5, 6), (face, 1, 1)).parts[0].die for face in range(1, 13)] == CONDITION


def test_the_d100_gives_twenty_parts_of_each_type():
    low = {"body": 2, "mind": 2}
    parts = [rolled(GAME, {"part/0": [face]}, low).parts[0] for face in range(1, 101)]
    assert [part.type for part in parts] == [type for type in TYPES for _ in range(20)]
    assert len({part.name for part in parts}) == len({part.feat for part in parts}) == 100
    assert ("arm", "Structural Brace") in [(part.type, part.name) for part in parts]


def test_after_a_head_every_part_of_another_type_is_equally_likely():
    scripts = [{"part/0": [1], "part/1": [face]} for face in range(1, 81)]
    seconds = [rolled(GAME, script, {"body": 2, "mind": 2}).parts[1].name for script in scripts]
    assert seconds == [row.name for row in GAME.tables[t.PARTS].rows[20:]]


@pytest.mark.parametrize(("d10", "damages"), [(1, "body"), (8, "body"), (9, "mind"), (10, "spark")])
def test_the_weapon_table(d10, damages):
    named = {row.name for row in GAME.tables[t.WEAPONS].rows if row.damages == damages}
    for face, (reach, die, reduced, tags) in enumerate(WEAPONS, 1):
        weapon = rolled(GAME, {"weapon": [face], "damage": [d10]}).weapon
        assert (weapon.range, weapon.damages, weapon.tags) == (reach, damages, tags)
        assert weapon.die == (die if damages == "body" else reduced)
        assert weapon.name in named


def test_exact_odds_over_every_fall_of_the_six_dice():
    falls = [
        creation.roll_attributes(Scripted({"body": [a, b], "mind": [c, d], "spark": [e, f]}), Picks())
        for a, b, c, d, e, f in product(range(1, 7), repeat=6)
    ]
    assert Fraction(sum(creation.count_low([fall["body"]]) for fall in falls), 6**6) == Fraction(5, 18)
    ways = Counter(creation.count_low(fall.values()) for fall in falls)
    odds = {low: Fraction(count, 6**6) for low, count in ways.items()}
    assert odds == LOWS
    assert sum(chance for low, chance in odds.items() if creation.parts_kept(low) == 3) == THREE_PARTS


@pytest.fixture(scope="module")
def crowd():
    return api.roll(GAME, 10_000, seed="crowd")


@pytest.mark.parametrize("batched", [False, True], ids=["many seeds", "one batch"])
def test_odds_over_thousands_of_droids(crowd, batched):
    droids = crowd if batched else loners(GAME, 4000)
    two_d6 = {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}
    for key in ("body", "mind", "spark"):
        assert_odds([getattr(one.attributes, key) for one in droids], two_d6)
    assert_odds([one.hp for one in droids], dict.fromkeys(range(1, 7), Fraction(1, 6)))
    assert_odds([lows(one.attributes.scores()) for one in droids], LOWS)
    assert_odds([len(one.parts) for one in droids], {2: 1 - THREE_PARTS, 3: THREE_PARTS})
    assert_odds(
        [one.weapon.damages == "body" for one in droids], {True: Fraction(4, 5), False: Fraction(1, 5)}
    )
    assert len({(one.weapon.range, one.weapon.die, one.weapon.damages) for one in droids}) == 21
    untouched = [part for one in droids if lows(one.attributes.scores()) == 2 for part in one.parts]
    assert_odds([part.die for part in untouched], {d: Fraction(CONDITION.count(d), 12) for d in CONDITION})
    assert_odds([part.type for part in untouched], dict.fromkeys(TYPES, Fraction(1, 5)))


def test_every_pregen_is_a_legal_start_with_no_type_twice(crowd):
    assert [why for one in crowd[:2000] for why in GAME.starting_problems(one)] == []
    assert all(len({part.type for part in one.parts}) == len(one.parts) for one in crowd)


def test_no_name_repeats_in_the_largest_run(crowd):
    assert len({one.name.casefold() for one in crowd}) == 10_000


def test_neighbours_share_no_part_or_nickname(crowd):
    for at in range(1000):
        table = crowd[at : at + 6]
        held = [one.name.split()[0] for one in table] + [part.name for one in table for part in one.parts]
        assert len(held) == len(set(held))


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"attributes": {"body": 13, "mind": 6, "spark": 6}}, "Body is rolled on 2d6"),
        ({"attributes": {"body": 5, "mind": 5, "spark": 6}}, "has 3 Parts, not 2"),
        ({"hp": 7}, "d6"),
        ({"scrap": 4}, "3 Scrap"),
        ({"current": {"hp": 0}}, "undamaged"),
        ({"gear": []}, "flashlight"),
        ({"weapon": {"range": "ranged", "die": 12}}, "weapon table"),
        ({"weapon": {"range": "melee", "die": 12, "tags": ["bulky"]}}, "weapon table"),
        ({"parts": [{"type": "arm", "die": 4, "bonus": 2}, {"type": "leg", "die": 4}]}, "is upgraded"),
        ({"parts": [{"type": "arm", "die": "scrap"}, {"type": "leg", "die": 4}]}, "needs a Condition Die"),
        (
            {
                "attributes": {"body": 5, "mind": 5, "spark": 5},
                "parts": [{"type": x, "die": 6} for x in TYPES[:3]],
            },
            "one Part has a D4",
        ),
    ],
)
def test_an_illegal_start_is_explained(change, why):
    [problem] = GAME.starting_problems(with_parts((6, 6, 6), (1, 2, 3)).changed(**change))
    assert why in problem


def test_the_house_tables_are_full_and_marked_as_ours():
    least = {"parts": 100, "nicknames": 100, "purposes": 36, "glitches": 36, "directives": 36, "ties": 24}
    sizes = {table.spec.name: len(table.rows) for table in GAME.tables}
    assert {name: sizes[name] for name in least if sizes[name] < least[name]} == {}
    assert {table.origins for table in GAME.tables} == {("house",)}
    names = Counter((row.kind, row.damages) for row in GAME.tables[t.WEAPONS].rows)
    assert (len(names), min(names.values())) == (21, 3)
