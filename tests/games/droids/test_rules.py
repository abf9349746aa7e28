import subprocess
import sys
from fractions import Fraction

import pytest

from sheetpress.core.errors import SheetpressError
from sheetpress.games.droids import GAME, rules, wording
from sheetpress.games.droids.model import LADDER

BARE = {"body": 12, "mind": 7, "spark": 5, "armor": 0, "firewall": 0}


def droid(*parts, **keys):
    parts = [{"name": "Widget", "die": 8, **part} for part in parts]
    return GAME.read({"attributes": {"body": 12, "mind": 7, "spark": 5}, "parts": parts, **keys})


def totals(one):
    return {score: rules.total(one, score) for score in BARE}


def test_armor_and_firewall_start_at_zero():
    assert totals(droid()) == BARE


@pytest.mark.parametrize("bonus", [1, 2, 3, 4])
@pytest.mark.parametrize(
    ("type", "score"),
    [("head", "mind"), ("arm", "firewall"), ("torso", "armor"), ("leg", "body"), ("other", "spark")],
)
def test_each_type_raises_its_own_score_even_past_twelve(type, score, bonus):
    assert totals(droid({"type": type, "bonus": bonus})) == BARE | {score: BARE[score] + bonus}


@pytest.mark.parametrize(("marks", "bonus"), [("", 1), ("+", 2), ("++", 3), ("+++", 4)])
def test_plus_signs_mark_upgrades(marks, bonus):
    [part] = droid({"name": f"Structural Brace{marks}"}).parts
    assert part.bonus == bonus
    assert wording.part_name(part) == f"Arm: Structural Brace{marks} (D8)"


def test_a_bonus_is_four_at_most():
    with pytest.raises(SheetpressError, match="from 1 to 4"):
        droid({"type": "leg", "bonus": 5})


def test_one_part_of_each_type_at_most():
    with pytest.raises(SheetpressError, match="2 Parts of Type leg"):
        droid({"type": "leg"}, {"type": "leg"})


def test_a_scrapped_part_gives_no_bonus_and_the_player_adds_the_scrap():
    worn = droid({"type": "leg", "die": "scrap", "bonus": 3}, scrap=3)
    assert (totals(worn), worn.scrap) == (BARE, 3)


def test_a1_adds_to_the_torso():
    shielded = droid({"type": "torso"}, weapon={"tags": ["A1"]})
    assert totals(shielded) == BARE | {"armor": 2}
    assert wording.sources(shielded, "armor") == "Torso +1, Weapon +1"


def test_the_condition_ladder():
    assert LADDER == (4, 6, 8, 10, 12, 20, "scrap")


def test_exact_odds_of_a_save_and_a_retry():
    for score in range(25):
        assert rules.save_chance(score) == Fraction(sum(face <= score for face in range(1, 21)), 20)
        for sides in LADDER[:-1]:
            passes = sum(face <= score for face in range(1, sides + 1))
            assert rules.save_chance(score, sides) == Fraction(passes, sides)


def test_house_readings_carry_a_dagger_and_the_authors_rules_do_not():
    assert all("†" in rule.label for rule in (*wording.IN_PLAY, wording.FOES[0]))
    assert [rule for rule in wording.PARTS if "†" in rule.text] == [wording.WEAR, wording.FEAT]
    assert [tag for tag, text in wording.TAG_RULES.items() if "†" in text] == ["A1"]


def test_importing_the_game_loads_no_pages_that_a_sheet_does_not_need():
    code = "import sys, sheetpress.games.droids as d; print(*sys.modules, *d.GAME.tables._loaded)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    ours = {
        name.rpartition(".")[2]
        for name in loaded
        if name.startswith("sheetpress.games.droids") or "." not in name
    }
    assert "rules" in ours
    assert not ours & {"booklet", "zine", "cards", "foes", "fights", "scenario", "portraits", "parts"}
