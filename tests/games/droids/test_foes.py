"""Foes, and the simulated fights that grade them."""

from dataclasses import replace
from statistics import mean

import pytest

from sheetpress import api
from sheetpress.core.dice import Dice
from sheetpress.core.errors import SheetpressError
from sheetpress.core.schema import validate
from sheetpress.core.tables import Pack
from sheetpress.games.droids import GAME, fights, foes, rules, wording
from sheetpress.games.droids.model import DANGERS, Droid
from sheetpress.games.droids.pages.foes import portrait
from support import pdf

ALL = api.make("droids", "foes", all=True)
OWN = {
    "name": "Mangle",
    "wants": "Washing.",
    "fights": "Flatly.",
    "scores": {"hp": 2, "body": 9, "mind": 5, "spark": 7, "armor": 1},
    "weapon": {"name": "Rollers", "range": "melee", "die": 6},
    "attacks": 2,
    "parts": [{"name": "Tea Urn"}, {"type": "arm", "name": "Crank", "feat": "Turn things.", "die": 6}],
}


def with_foes(*rows, mode="replace"):
    tables = {"foes": {"mode": mode, "rows": list(rows)}}
    return GAME.with_pack(validate(Pack, {"game": "droids", "title": "Laundry", "tables": tables}))


def names(count=None, game="droids", **picks):
    return [foe["name"] for foe in api.make(game, "foes", count, seed="s", picks=picks).data()]


def test_four_pregens_win_a_fair_fight_about_four_times_in_five():
    rates = {danger: [] for danger in DANGERS}
    for foe in ALL.items:
        side = [foe.fighter] * foes.fair_count(foe.danger)
        rate = fights.win_rate(foes.pregens(), 4, side, 150, Dice(foe.row.name))
        assert rate == pytest.approx(0.8, abs=0.11), foe.row.name
        rates[foe.danger].append(rate)
    assert [mean(found) for found in rates.values()] == pytest.approx([0.8] * 4, abs=0.04)


def test_half_as_many_foes_are_easy_and_twice_as_many_are_not():
    sentry = foes.find_foe("Yard Sentry", GAME.tables).fighter
    easy, hard = (fights.win_rate(foes.pregens(), 4, [sentry] * n, 100, Dice("d")) for n in (2, 8))
    assert easy > 0.95 > 0.25 > hard


def test_a_boss_fights_to_no_body_whatever_it_would_roll():
    def falls(name):
        foe = foes.find_foe(name, GAME.tables).fighter
        scratched = replace(foe, droid=rules.with_scores(foe.droid, hp=0))
        attacker = fights.Fighter(Droid(weapon=rules.make_weapon("Spanner", "melee-d6")))
        targets = [replace(scratched) for _ in range(40)]
        for number, target in enumerate(targets):
            fights._attack(attacker, target, Dice("hit")[number])
        return sum(target.down for target in targets)

    assert falls("Crane") == falls("The Foreman") == 0 < falls("Yard Sentry")


@pytest.mark.parametrize(("name", "is_boss"), [("Crane", True), ("Yard Sentry", False)])
def test_a_boss_says_so_on_its_strip(name, is_boss):
    printout = api.make("droids", "foes", 1, picks={"foe": name})
    for said in (pdf.text(api.render(printout)), api.text(printout)):
        assert pdf.holds(said, wording.BOSS.text) == is_boss


def test_every_foe_fits_its_strip_and_says_how_many_make_a_fair_fight():
    assert len(ALL.items) >= 36
    texts = pdf.page_texts(api.render(ALL))
    assert len(texts) == -(-len(ALL.items) // 4)
    for number, foe in enumerate(ALL.items):
        fair = f"A fair fight is {foes.fair_count(foe.danger)} against 4 droids"
        salvage = (f"{part.type.title()} {wording.marked(part)} {part.feat}" for part in foe.parts)
        for words in (foe.row.name, foe.row.wants, foe.row.fights, fair, *salvage):
            assert pdf.holds(texts[number // 4], words)


@pytest.mark.parametrize("size", [2, 3, 5, 6])
@pytest.mark.parametrize("danger", DANGERS)
def test_other_parties_win_their_fair_fight_too(danger, size):
    fight = foes.fair_fight(danger, size)
    low = [foe.fighter for foe in ALL.items if foe.danger == "low"]
    rates = []
    for foe, helper in zip((foe for foe in ALL.items if foe.danger == danger), low, strict=False):
        side = [helper] * fight.helpers + [foes.weakened(foe, size).fighter] * fight.foes
        rates.append(fights.win_rate(foes.pregens(), size, side, 50, Dice(foe.row.name)))
    assert mean(rates) == pytest.approx(0.8, abs=0.11)


def test_a_strip_scales_its_fair_fight():
    said = pdf.text(api.render(api.make("droids", "foes", 1, picks={"foe": "Crane"})))
    assert pdf.holds(said, "For 2 use 1 with half its HP; for 3 use 1 + 1 low; for 5 use 2 + 2 low")


def test_each_foe_has_a_picture_of_its_own():
    pictures = {tuple(id(placed.figure) for placed in portrait(foe).figures) for foe in ALL.items}
    assert len(pictures) == len(ALL.items)


def test_the_rules_example_is_the_tables_yard_sentry():
    said = api.text(api.make("droids", "foes", 1, picks={"foe": "yard sentry"}))
    assert said.splitlines()[1].rstrip(".") in wording.FOES[1].text


def test_picks_and_seeds():
    assert names(9)[:4] == names()
    assert len(set(names(len(ALL.items)))) == len(ALL.items)
    assert set(names(20, danger="extreme")) == {foe.row.name for foe in ALL.items if foe.danger == "extreme"}
    assert names(1, foe=["crane", "Bailiff"]) == ["Crane", "Bailiff"]


def test_a_packs_foe_is_graded_by_simulation():
    game = with_foes(OWN)
    [mangle] = api.make(game, "foes", 1).data()
    assert (mangle["danger"], mangle["fair_fight"]) == ("high", 2)
    assert mangle["parts"][0]["feat"].startswith("Serve a brew")
    with pytest.raises(SheetpressError, match="no foe of low danger"):
        names(game=game, danger="low")


@pytest.mark.parametrize(
    ("parts", "why"),
    [
        ([{"name": "Tea Earn"}], 'Did you mean "Tea Urn"'),
        ([{"name": "Tea Urn"}] * 2, "two Parts of Type torso"),
    ],
)
def test_a_packs_foe_needs_real_parts(parts, why):
    with pytest.raises(SheetpressError, match=why):
        with_foes(OWN | {"parts": parts})


def test_our_foes_survive_a_pack_that_gives_a_parts_name_to_another_type():
    rows = [
        {"type": type, "name": name, "feat": "Hoot."}
        for type, name in (("leg", "Foghorn"), ("arm", "A"), ("head", "B"))
    ]
    pack = {"game": "droids", "title": "Odd", "tables": {"parts": {"mode": "replace", "rows": rows}}}
    assert api.make(GAME.with_pack(validate(Pack, pack)), "foes", all=True).data() == ALL.data()
