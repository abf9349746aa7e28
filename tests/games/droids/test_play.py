"""The rules of play, and what the pages show of a played droid."""

import pytest

from sheetpress import api
from sheetpress.core.errors import SheetpressError
from sheetpress.games.droids import GAME, rules, wording
from support import pdf

COILS = {"name": "Pogo Coils", "die": 8}
URN = {"name": "Tea Urn", "die": 20}
CLAW = {"name": "Arcade Claw", "die": 4}
CARRIED = {"spares": [{"name": "Foghorn+", "die": 10}], "second_weapon": {"name": "Rivet gun"}}


def droid(**keys):
    """Body 8, Mind 6, Spark 5, HP 3, Armor 1 and Firewall 1."""
    scores = {"attributes": {"body": 7, "mind": 6, "spark": 5}, "hp": 3, "scrap": 3}
    return GAME.read({"name": "Spanner", "parts": [COILS, URN, CLAW]} | scores | keys)


def scores(one):
    return tuple(rules.now(one, score) for score in ("hp", "body", "mind", "spark"))


@pytest.mark.parametrize(
    ("amount", "damages", "left", "saves"),
    [
        (1, "body", (3, 8, 6, 5), False),
        (4, "body", (0, 8, 6, 5), False),
        (6, "body", (0, 6, 6, 5), True),
        (99, "body", (0, 0, 6, 5), False),
        (6, "mind", (0, 8, 4, 5), False),
        (99, "spark", (0, 8, 6, 0), False),
    ],
)
def test_damage_takes_the_guard_then_hp_then_the_attribute(amount, damages, left, saves):
    hit = rules.damage(droid(), amount, damages)
    assert (scores(hit), rules.must_save(droid(), hit)) == (left, saves)
    assert (rules.is_finished(hit), rules.is_shut_down(hit)) == (left[1] == 0, left[3] == 0)
    assert GAME.read(hit.data()) == hit


def test_armor_does_not_stop_mind_damage():
    assert scores(rules.damage(droid(parts=[URN]), 3, "mind"))[0] == 0


def test_a_save_is_against_the_current_score():
    hurt = droid(current={"body": 4})
    assert [rules.passes(hurt, "body", roll) for roll in (4, 5)] == [True, False]


def test_recovery():
    wreck = droid(current={"hp": 0, "body": 2, "mind": 0})
    assert scores(rules.restart(wreck)) == (0, 2, 1, 5)
    assert scores(rules.rest(wreck)) == (3, 2, 0, 5)
    assert scores(rules.maintain(wreck, "body", 4)) == (3, 6, 0, 5)
    assert scores(rules.maintain(droid(current={"body": 6}), "body", 5)) == (3, 8, 6, 5)
    assert rules.maintain(wreck, "body", 4).scrap == 2
    assert rules.overhaul(wreck) == droid()


def test_a_part_wears_to_scrap_and_its_bonus_goes():
    one, dice = droid(current={"body": 8}), []
    for _ in range(4):
        one = rules.wear(one, "leg")
        dice.append(one.part("leg").die)
    assert (dice, one.scrap, scores(one)[1]) == ([10, 12, 20, "scrap"], 4, 7)
    assert GAME.play_problems(one) == []


def test_repairs_and_upgrades_cost_scrap():
    one = rules.repair(droid(scrap=19), "leg")
    assert (one.part("leg").die, one.scrap) == (6, 18)
    left = [(one := rules.upgrade(one, "leg")).scrap for _ in range(3)]
    assert (left, rules.total(one, "body")) == ([14, 8, 0], 11)


def test_salvage_is_a_step_more_worn():
    coils, urn, _ = droid().parts
    assert [part.die for part in rules.salvage(droid(), coils).spares] == [10]
    assert rules.salvage(droid(), urn) == rules.salvage(droid()) == droid(scrap=4)


def test_fitting_swaps_with_the_part_in_the_bay():
    one = rules.fit(droid(spares=[{"name": "Hover Skirt++", "die": 6}]), 0)
    assert [(part.name, part.die) for part in one.spares] == [("Pogo Coils", 8)]
    assert rules.total(one, "body") == 10
    bare = rules.remove(one, "leg")
    assert (rules.total(bare, "body"), len(bare.spares), len(rules.drop(bare, 0).spares)) == (7, 2, 1)


def test_a_scrapped_part_is_not_carried():
    assert rules.remove(rules.wear(droid(), "torso"), "torso").spares == ()


def test_only_the_weapon_in_hand_gives_armor():
    lid, gun = rules.make_weapon("Lid", "melee-d6"), rules.make_weapon("Gun", "ranged-d6")
    one = rules.take_weapon(rules.take_weapon(droid(), gun), lid)
    assert (rules.now(one, "armor"), rules.now(rules.swap_weapons(one), "armor")) == (1, 2)


@pytest.mark.parametrize(
    ("act", "why"),
    [
        (lambda: rules.repair(droid(scrap=0), "leg"), "costs 1 Scrap, and the droid has 0"),
        (lambda: rules.repair(droid(), "arm"), "as good as new"),
        (lambda: rules.repair(rules.wear(droid(), "torso"), "torso"), "is Scrap"),
        (lambda: rules.upgrade(droid(), "leg"), "costs 4 Scrap"),
        (lambda: rules.upgrade(droid(parts=[COILS | {"bonus": 4}], scrap=99), "leg"), "the most"),
        (lambda: rules.wear(droid(), "head"), "no Head Part"),
        (lambda: rules.fit(droid(), 0), "no such spare"),
        (lambda: rules.carry(droid(spares=[COILS] * 50), droid().parts[0]), "at most 50"),
        (lambda: rules.maintain(droid(), "mind", 3), "full already"),
        (lambda: rules.overhaul(droid(current={"body": 0})), "finished"),
        (lambda: rules.swap_weapons(droid()), "no second weapon"),
    ],
)
def test_what_the_rules_forbid_is_refused(act, why):
    with pytest.raises(SheetpressError, match=why):
        act()


@pytest.mark.parametrize("layout", ["sheet", "half", "large", "zine", "text"])
def test_pages_show_spares_and_no_score_above_its_maximum(layout):
    one = droid(current={"hp": 771, "body": 772, "armor": 773}, **CARRIED)
    shown = api.text(one) if layout == "text" else pdf.text(api.render([one], layout=layout))
    assert "77" not in shown
    assert pdf.holds(shown, f"Head: Foghorn+ (D10). {one.spares[0].feat}")
    assert pdf.holds(shown, "Rivet gun, D6, ranged")
    assert one.current.body == 772


def test_a_few_spares_stay_on_the_sheet_and_a_feat_of_ones_own_is_never_left_out():
    own = {"type": "arm", "name": "Ladle", "feat": "Serve soup."}
    one = droid(**CARRIED | {"spares": [{"name": "Foghorn"}, {"name": "Tow Winch"}, own]})
    [page] = pdf.page_texts(api.render([one]))
    assert all(pdf.holds(page, words) for words in ("Rivet gun", "Foghorn", "Tow Winch", "Serve soup."))
    assert pdf.holds(pdf.text(api.render([one], layout="gm")), one.spares[1].feat)


def test_a_score_above_its_maximum_is_reported_with_its_cure():
    [problem] = GAME.play_problems(droid(current={"body": 9, "hp": 3}))
    assert "Lower current.body to 8" in problem
    assert GAME.play_problems(droid(current={"body": 8, "hp": 3})) == []


def test_a_new_droid_carries_no_spares():
    [new] = api.roll("droids", 1, seed="new")
    assert GAME.starting_problems(GAME.read(new.data() | CARRIED)) != []


def test_a_blank_says_that_its_attributes_are_totals():
    [blank] = api.blank("droids")
    assert pdf.holds(pdf.text(api.render([blank])), "total now 2d6 + Leg")
    assert "2d6 + Leg bonus" in api.text(blank)


@pytest.mark.parametrize("options", [{"duplex": True}, {"layout": "zine"}, {"layout": "large"}])
def test_pages_give_the_rules_for_finishing_a_fight_and_playing_again(options):
    shown = pdf.text(api.render([droid()], **options))
    for rule in (*wording.FIGHT, *wording.WORKSHOP):
        assert "†" in rule.label
        assert pdf.holds(shown, rule.label + rule.text[:10])
