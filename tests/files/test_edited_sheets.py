"""What is typed into a fillable sheet is read back."""

from functools import cache

import pikepdf
import pytest
from files.forms import fields, filled_in, resaved
from files.refusals import refusal

import sheetpress
from sheetpress.files.characters import read_characters
from sheetpress.games import find_game
from support import pdf
from support.characters import GAMES, played

WORKER, DROID = map(played, GAMES)


@cache
def sheet(game, blank=False):
    return sheetpress.render(sheetpress.blank(game) if blank else played(game), fillable=True)


def read(data):
    (character,) = read_characters(data, find_game)
    return character


def typed(game, values, blank=False):
    return read(filled_in(sheet(game, blank), {f"1:{name}": value for name, value in values.items()}))


@pytest.mark.parametrize(
    ("values", "changes"),
    [
        ({"name": "Zoë 李", "player": ""}, {"name": "Zoë 李", "player": ""}),
        ({"attributes/mind": "+3"}, {"attributes": {"body": 2, "mind": 3, "credit": 1}}),
        ({"injuries/2a": "", "injuries/2b": "", "penalty": "-1"}, {"injuries": {"3": "Broken Left Arm"}}),
        ({"gear/1": "", "gear/4": "Map; torn"}, {"gear": ["Chalk", "Map; torn"]}),
        ({"ties/2": "Who lied? Bo; twice."}, {"ties": ["Who lied? Bo; twice."]}),
        ({"notes": "One\rTwo"}, {"notes": "One\nTwo"}),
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
    ("game", "values", "why"),
    [
        ("droids", {"body": "2"}, "Body: Expected a whole number from 3"),
        ("droids", {"hp": "4/6"}, "hp: Expected a whole number"),
        ("droids", {"armor": "9"}, "its Parts and weapon give 3"),
        ("droids", {"leg/12": True}, "leg Part: Its Condition track has a gap"),
        ("droids", {"weapon/traits": "melee, bulkly"}, 'Did you mean "bulky"?'),
        ("dead-labor", {"penalty": "-3"}, "its injuries give −2"),
        ("dead-labor", {"archetype": "Cat"}, 'no slot "2b"'),
    ],
)
def test_what_cannot_be_right_is_refused_with_its_sheet(game, values, why):
    said = refusal(typed, game, values)
    assert said.startswith(f"sheet 1 ({played(game).name}), ")
    assert why in said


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
