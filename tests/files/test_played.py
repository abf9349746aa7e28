"""A character that was saved, played and edited prints as it now stands."""

import itertools
from pathlib import Path

import pytest
from files.refusals import refusal

import sheetpress
from sheetpress.files.characters import to_toml
from sheetpress.games import find_game
from support import pdf
from support.characters import GAMES, own_words, played


@pytest.fixture
def saved(write):
    """Write a character as the next file of party/, even if it is a version of an earlier one."""
    names = (f"party/{number}.toml" for number in itertools.count())
    Path("party").mkdir()
    return lambda character: write(to_toml(character), next(names))


def pages(path, **options):
    return pdf.page_texts(sheetpress.render(sheetpress.load(path), **options))


@pytest.mark.parametrize(
    ("archetype", "slots", "penalty"),
    [("fixer", "3", 1), ("fixer", "1 3", 2), ("bruiser", "2b 3", 1), ("bruiser", "1 2a 2b 3", 3)],
)
def test_injuries_written_at_the_end_of_a_saved_file_give_their_penalty(saved, archetype, slots, penalty):
    path = saved(sheetpress.roll("dead-labor", seed="x", picks={"archetype": archetype})[0])
    with path.open("a") as file:
        file.writelines(f'{slot} = "Hurt in {slot}"\n' for slot in slots.split())
    (page,) = pages(path)
    assert f"Penalty −{penalty}" in page
    assert [slot for slot in ("1", "2a", "2b", "3") if f"Hurt in {slot}" in page] == slots.split()


def test_a_used_first_death_is_crossed_off(saved):
    cats = [find_game("dead-labor").read({"archetype": "cat", "first_death_used": used}) for used in (0, 1)]
    cats = [sheetpress.load(saved(cat))[0] for cat in cats]
    alive, died = pdf.pictures(sheetpress.render(cats))
    assert pdf.ink(died) > pdf.ink(alive)
    assert ["[x] First death used" in sheetpress.text([cat]) for cat in cats] == [False, True]


def test_upgraded_parts_raise_the_totals_and_a_scrapped_one_does_not(saved):
    (page,) = pages(saved(played("droids")))
    for words in (
        "15 now 11 rolled 12, Leg +3",
        "Torso +2, Weapon +1 3",
        "FIREWALL 0",
        "SCRAP 14",
        "scrapped",
    ):
        assert pdf.holds(page, words)


def test_none_to_five_parts_take_one_page(saved):
    parts = played("droids").data()["parts"]
    for count in range(6):
        saved(played("droids", parts=parts[:count]))
    shown = [[part["name"] in page for part in parts] for page in pages("party")]
    assert shown == [[index < count for index in range(5)] for count in range(6)]


@pytest.mark.parametrize("layout", ["sheet", "half", "large", "zine"])
@pytest.mark.parametrize("game", GAMES)
def test_long_gear_and_notes_are_all_printed(saved, game, layout):
    notes = [f"Session {n} ended badly." for n in range(40)]
    long = played(game, gear=[f"Crate {n} of tinned peaches" for n in range(25)], notes="\n".join(notes))
    text = " ".join(pages(saved(long), layout=layout))
    wanted = [*own_words(long.changed(notes="")), *notes] if layout == "sheet" else [*long.gear, *notes]
    assert [words for words in wanted if not pdf.holds(text, words)] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_rolled_character_is_a_legal_new_one(write, game):
    sheetpress.save(sheetpress.roll(game, 150, seed="x"), "party")
    assert sum("a legal new" in line for line in sheetpress.check("party", starting=True)) == 150


NEW = {
    "droids": {
        "attributes": {"body": 7, "mind": 5, "spark": 9},
        "hp": 4,
        "scrap": 3,
        "gear": ["A flashlight"],
        "weapon": {"range": "melee", "die": 8},
        "parts": [{"name": "Pogo Coils", "die": 8}, {"name": "Tea Urn", "die": 20}],
    },
    "dead-labor": {"archetype": "cat", "attributes": {"body": 2, "mind": 1, "credit": -1}},
}
COILS, URN = NEW["droids"]["parts"]


@pytest.mark.parametrize(
    ("game", "change", "why"),
    [
        ("droids", {"attributes": {"body": 13, "mind": 5, "spark": 9}}, "Body is rolled on 2d6"),
        ("droids", {"attributes": {"body": 5, "mind": 5, "spark": 9}}, "3 Parts, not 2"),
        (
            "droids",
            {
                "attributes": {"body": 5, "mind": 5, "spark": 5},
                "parts": [COILS, URN, {"name": "Thermal Visor", "die": 6}],
            },
            "one Part has a D4",
        ),
        ("droids", {"hp": 7}, "HP is rolled on a d6"),
        ("droids", {"scrap": 4}, "3 Scrap"),
        ("droids", {"current": {"body": 7}}, "undamaged"),
        ("droids", {"parts": [COILS | {"bonus": 2}, URN]}, "is upgraded"),
        ("droids", {"parts": [COILS | {"die": "scrap"}, URN]}, "needs a Condition Die"),
        ("droids", {"weapon": {"range": "melee", "die": 12}}, "weapon table"),
        ("droids", {"gear": []}, "flashlight"),
        ("dead-labor", {"attributes": {"body": 2, "mind": 2, "credit": -1}}, "one row"),
        ("dead-labor", {"injuries": {"3": "Cursed"}}, "no injuries"),
        ("dead-labor", {"first_death_used": True}, "not died"),
        ("dead-labor", {"archetype": ""}, "has an archetype"),
        ("dead-labor", {"archetype": "half-dead"}, "tied to a corp"),
    ],
)
def test_check_says_why_a_valid_character_is_not_a_new_one(saved, game, change, why):
    new, changed = (saved(find_game(game).read(NEW[game] | keys)) for keys in ({}, change))
    assert "a legal new" in sheetpress.check(new, starting=True)[0]
    assert "a valid" in sheetpress.check(changed)[0]
    (said,) = refusal(sheetpress.check, changed, starting=True).splitlines()
    assert why in said
