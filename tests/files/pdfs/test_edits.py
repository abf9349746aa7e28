"""What is typed into a fillable sheet is read back."""

import re
from functools import cache

import pikepdf
import pytest
from files.forms import fields, filled_in, resaved
from files.refusals import refusal

import sheetpress
from sheetpress.files.loading import read_characters, read_contents
from sheetpress.games import find_game
from support import pdf
from support.characters import GAMES, played

WORKER, DROID = map(played, GAMES)
NOW = DROID.data()["current"]


@cache
def sheet(game, blank=False):
    return sheetpress.render(sheetpress.blank(game) if blank else played(game), fillable=True)


def read(data):
    (character,) = read_characters(data, find_game)
    return character


def opened(game, values, blank=False):
    data = filled_in(sheet(game, blank), {f"1:{name}": value for name, value in values.items()})
    return read_contents(data, find_game)


def typed(game, values, blank=False):
    (character,) = opened(game, values, blank).characters
    return character


@pytest.mark.parametrize(
    ("values", "changes"),
    [
        ({"name": "Zoë 李", "player": ""}, {"name": "Zoë 李", "player": ""}),
        ({"attributes/mind": "+3"}, {"attributes": {"body": 2, "mind": 3, "credit": 1}}),
        ({"injuries/2a": "", "injuries/2b": "", "penalty": "-1"}, {"injuries": {"3": "Broken Left Arm"}}),
        ({"gear/1": "", "gear/4": "Map; torn"}, {"gear": ["Chalk", "Map; torn"]}),
        ({"ties/2": "Who lied? Bo; twice."}, {"ties": ["Who lied? Bo; twice."]}),
        ({"notes": "One\rTwo"}, {"notes": "One\nTwo"}),
        ({"notes": "Pas\x02ted"}, {"notes": "Pasted"}),
    ],
)
def test_a_worker_changes_only_where_it_was_edited(values, changes):
    assert typed("dead-labor", values) == WORKER.changed(**changes)


@pytest.mark.parametrize(
    ("values", "changes"),
    [
        ({"body": "13"}, {"attributes": {"body": 10, "mind": 4, "spark": 9}}),
        ({"mind": ""}, {"attributes": {"body": 12, "spark": 9}}),
        ({"current/hp": "0", "current/body": ""}, {"current": {"hp": 0}}),
        ({"current/scrap": "0"}, {"scrap": 0}),
        ({"scrap": "20 scrap", "current/scrap": "14 + 3"}, {"scrap": 17}),
        ({"hp": "5/8"}, {"hp": 8, "current": {"hp": 5, "body": 11}}),
        ({"current/hp": "5 of 6", "current/body": "9 / 15"}, {"current": {"hp": 5, "body": 9}}),
        ({"current/armor": "1", "current/firewall": "0"}, {"current": {**NOW, "armor": 1, "firewall": 0}}),
        ({"gear/2": "Chalk\nMap", "gear/3": "Pen"}, {"gear": ["Rope", "Chalk", "Map", "Pen"]}),
        (
            {"weapon/traits": "melee, Two-handed"},
            {"weapon": {"name": "Pile driver", "range": "melee", "die": 12, "tags": ["bulky"]}},
        ),
        (
            {"weapon/die": "d6", "weapon/traits": "Ranged, damages spark"},
            {"weapon": {"name": "Pile driver", "range": "ranged", "die": 6, "damages": "spark"}},
        ),
    ],
)
def test_a_droid_changes_only_where_it_was_edited(values, changes):
    assert typed("droids", values) == DROID.changed(**changes)


@pytest.mark.parametrize(
    ("values", "leg", "rolled"),
    [
        ({"leg/8": True}, (10, 3), 12),
        ({"leg/6": False}, (6, 3), 12),
        ({"leg/4": False, "leg/6": False, "leg/12": True}, (12, 3), 12),
        ({"leg/scrap": True}, ("scrap", 3), 12),
        ({"leg/plus-4": True}, (8, 4), 12),
        ({"leg/plus-4": True, "body": "16"}, (8, 4), 12),
        ({"leg/name": "", "leg/feat": "", "body": "11"}, None, 11),
    ],
)
def test_ticks_wear_and_upgrade_a_part_and_a_total_is_read_with_its_new_bonus(values, leg, rolled):
    droid = typed("droids", values)
    part = droid.part("leg")
    assert (part and (part.die, part.bonus), droid.attributes.body) == (leg, rolled)


def test_a_droid_made_on_a_blank():
    values = {"name": "Tin", "body": "8", "hp": "4", "armor": "1", "leg/name": "pogo coils", "leg/4": True}
    assert typed("droids", values | {"weapon/traits": "A1"}, blank=True) == find_game("droids").read(
        {
            "name": "Tin",
            "attributes": {"body": 7},
            "hp": 4,
            "parts": [{"name": "Pogo Coils", "die": 6}],
            "weapon": {"tags": ["A1"]},
        }
    )


def test_a_worker_made_on_a_blank_prints_as_its_archetype():
    values = {"name": "Ida", "archetype": "CAT", "first_death_used": True, "abilities": "Nine lives"}
    worker = typed("dead-labor", values | {"attributes/body": "−1"}, blank=True)
    keys = {"name": "Ida", "archetype": "cat", "first_death_used": True, "notes": "Nine lives"}
    assert worker == find_game("dead-labor").read(keys | {"attributes": {"body": -1}})
    assert pdf.holds(pdf.text(sheetpress.render(worker)), "undo your first death")


def test_each_sheet_of_a_pdf_keeps_its_own_edits():
    party = [DROID, WORKER, DROID]
    data = sheetpress.render(party, fillable=True, duplex=True)
    edited = read_characters(filled_in(data, {"2:back-notes": "Back", "3:hp": "1"}), find_game)
    assert edited == [DROID, WORKER.changed(notes="Back"), DROID.changed(hp=1)]


def test_a_list_longer_than_its_lines_is_edited_in_the_last():
    gear = ["Map; torn", *(f"Item {n}" for n in range(20)), "Pen; dry"]

    def retype(document):
        last = [field for name, field in fields(document).items() if "gear" in name][-1]
        last.V = str(last.V).replace("Item 19", "Sieve; Cork")

    data = resaved(sheetpress.render(DROID.changed(gear=gear), fillable=True), retype)
    assert read(data).gear == (*gear[:-2], "Sieve", "Cork", "Pen; dry")


@pytest.mark.parametrize(
    ("game", "values", "label", "why"),
    [
        ("droids", {"body": "2"}, "Body", "Expected a whole number from 3"),
        ("droids", {"current/hp": "-1"}, "HP now", "may be a score or a change"),
        ("droids", {"current/scrap": "+3"}, "Scrap now", "may be a score or a change"),
        ("droids", {"scrap": "lots"}, "Scrap", "Expected a whole number"),
        ("droids", {"hp": "8/5"}, "HP, full", "before the maximum"),
        ("droids", {"current/hp": "5/8"}, "HP now", "other box says otherwise"),
        ("droids", {"armor": "9"}, "Armor", "its Parts and weapon give 3"),
        ("droids", {"weapon/die": "d8+1"}, "Weapon die", "no such die"),
        ("droids", {"weapon/traits": "melee or ranged"}, "Weapon range", 'Unknown weapon trait "or"'),
        ("droids", {"weapon/traits": "melee, ranged"}, "Weapon range", "has one range"),
        ("droids", {"leg/name": "Thermal Visor"}, "Leg Part", "2 Parts of Type head"),
        ("droids", {"player": "x" * 121}, "Player", "Shorten it to 120"),
        ("dead-labor", {"penalty": "-3"}, "Penalty", "a penalty of −2"),
        ("dead-labor", {"archetype": "Cat"}, "Archetype", 'no slot "2b"'),
        ("dead-labor", {"attributes/mind": "+1 (+2 at night)"}, "MIND", "Expected a whole number"),
    ],
)
def test_what_cannot_be_read_is_kept_in_the_notes_and_the_rest_opens(game, values, label, why):
    contents = opened(game, {"name": "Tin", **values, "notes": "A good evening."})
    (character,), (notice,), (words,) = contents.characters, contents.notices, values.values()
    assert character == played(game, name="Tin", notes=character.notes)
    assert re.fullmatch(rf"A good evening\.\n{label}.*: {re.escape(words)}", character.notes)
    assert notice.where.startswith(f"page 1 ({played(game).name}), {label}")
    assert why in notice.what and "kept in the notes" in notice.what


def test_a_part_is_not_moved_to_another_bay_by_its_name():
    data = sheetpress.render(droid := DROID.changed(parts=[DROID.part("leg")]), fillable=True)
    contents = read_contents(filled_in(data, {"1:leg/name": "Thermal Visor"}), find_game)
    assert contents.characters[0].parts == droid.parts and "another Type" in contents.notices[0].what


def test_each_of_several_unreadable_entries_is_kept():
    contents = opened("droids", {"weapon/die": "big", "hp": "?", "leg/12": True, "leg/plus-4": True})
    (droid,) = contents.characters
    assert (droid.part("leg").die, droid.part("leg").bonus, len(contents.notices)) == (8, 4, 3)
    assert all(words in droid.notes for words in ("cross off 12: ticked", "die: big", "full: ?"))


def test_the_traits_that_are_known_are_read_beside_one_that_is_not():
    droid = typed("droids", {"weapon/traits": "ranged, on fire, slow"})
    assert (droid.weapon.range, droid.weapon.tags) == ("ranged", ("slow",))
    assert droid.notes.endswith("ranged, on fire, slow")


def test_a_renamed_part_takes_its_rows_text_but_keeps_a_feat_that_was_typed():
    row = find_game("droids").read({"parts": [{"name": "Duct Crawlers", "die": 8, "bonus": 3}]}).parts[0]
    assert typed("droids", {"leg/name": "duct crawlers"}).part("leg") == row
    assert typed("droids", {"leg/name": "Duct Crawlers", "leg/feat": "Hop."}).part("leg").feat == "Hop."


@pytest.mark.parametrize(
    "values",
    [
        {"attributes/body": "6", "attributes/mind": "8", "attributes/spark": "5"},
        {"body": "7", "mind": "8+1", "spark": "5"},
        {"attributes/body": "6", "body": "7", "attributes/mind": "8", "spark": "5"},
    ],
)
def test_a_blank_takes_the_roll_or_the_total(values):
    droid = typed("droids", values | {"leg/name": "Pogo Coils", "head/name": "Thermal Visor"}, blank=True)
    assert (droid.attributes.scores(), droid.notes) == ({"body": 6, "mind": 8, "spark": 5}, "")


def test_a_total_that_disagrees_with_the_roll_beside_it_is_not_taken():
    droid = typed("droids", {"attributes/body": "6", "body": "9"}, blank=True)
    assert droid.attributes.body == 6 and droid.notes.endswith(": 9")


def test_notes_on_a_back_that_was_taken_away_are_kept():
    data = filled_in(sheetpress.render(DROID, fillable=True, duplex=True), {"1:notes": "Front"})
    assert read(resaved(data, lambda pdf: pdf.pages.remove(p=2))).notes == f"Front\n\n{DROID.notes}"


def test_a_viewer_may_update_only_the_forms_copy_of_a_field():
    def type_into_copy(document):
        copy = document.make_indirect(pikepdf.Dictionary(fields(document)["1:name"]))
        copy.V = "Tin"
        document.Root.AcroForm.Fields.append(copy)

    assert read(resaved(sheet("droids"), type_into_copy)).name == "Tin"


@pytest.mark.parametrize("key", ["/V", "/AS"])
def test_a_viewer_may_change_only_a_ticks_value_or_only_its_look(key):
    def tick(document):
        fields(document)["1:leg/8"][key] = pikepdf.Name.Yes

    assert read(resaved(sheet("droids"), tick)).part("leg").die == 10


def test_a_viewer_may_move_a_value_to_a_parent_and_repack_the_file():
    def adopt(document):
        widget = fields(document)["1:name"]
        widget.Parent = document.make_indirect(pikepdf.Dictionary(T=widget.T, V="Tin", Kids=[widget]))
        del widget.T, widget.V

    assert read(resaved(sheet("droids"), adopt, linearize=True)).name == "Tin"


@pytest.mark.parametrize("blank", [False, True])
def test_a_flattened_sheet_is_refused_rather_than_printed_as_it_was(blank):
    edited = filled_in(sheet("droids", blank), {"1:name": "Tin"})
    assert "flattened" in refusal(read, resaved(edited, pikepdf.Pdf.flatten_annotations))


@pytest.mark.parametrize("word", ["-", "—", "None", "(empty)", "n/a"])
def test_a_place_that_is_called_empty_gives_no_penalty_and_no_bonus(word):
    healed = {"injuries/1": word, "injuries/2a": word, "injuries/2b": word, "injuries/3": word}
    assert typed("dead-labor", {**healed, "penalty": word}) == WORKER.changed(injuries={})
    assert typed("droids", {"leg/name": word, "leg/feat": word}, blank=True).parts == ()


def test_signs_from_an_east_asian_keyboard_are_read():
    assert typed(
        "dead-labor", {"attributes/mind": "＋３", "attributes/body": "－１"}
    ).attributes.scores() == {
        "body": -1,
        "mind": 3,
        "credit": 1,
    }
    assert typed("droids", {"hp": "５／８"}) == typed("droids", {"hp": "5/8"})


@pytest.mark.parametrize("field", ["body", "current/body"])
@pytest.mark.parametrize("score", ["9/15", "9/12"])
def test_the_old_or_the_new_maximum_beside_a_scrapped_part_leaves_the_roll_alone(field, score):
    droid = typed("droids", {field: score, "leg/scrap": True})
    assert (droid.attributes, droid.current.body, droid.notes) == (DROID.attributes, 9, DROID.notes)


def test_armor_is_a_weapons_trait_in_words_and_advice_names_only_traits():
    assert typed("droids", {"weapon/traits": "melee and +1 armour"}).weapon.tags == ("A1",)
    [notice] = opened("droids", {"weapon/traits": "melee, magic"}).notices
    assert "Choose melee, ranged, A1, bulky, slow, body, mind or spark." in notice.what
