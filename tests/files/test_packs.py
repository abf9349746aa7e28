import json
import re
from collections import Counter
from pathlib import Path

import pytest
from files.refusals import refusal

import sheetpress
from sheetpress.files.packs import starter
from sheetpress.games import BUILT_IN, all_games, find_game
from sheetpress.games.dead_labor.model import COLUMN_LETTERS
from sheetpress.games.droids.model import TYPES
from support import pdf

SAMPLES = Path(__file__).with_name("samples") / "format-1"
each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.slug)


@pytest.fixture
def pack(write):
    def pack(table, mode, rows, game="droids", title="Yard"):
        text = f'game = "{game}"\ntitle = "{title}"\n[tables.{table}]\nmode = "{mode}"\nrows = [{rows}]'
        return write(text, f"{title}.toml")

    return pack


def rows(game, table):
    return game.tables[game.tables.specs[table]].rows


def test_packs_add_and_replace_in_order(pack):
    first, second = pack("glitches", "replace", '"Hums."'), pack("Glitches", "ADD", '"Ticks."', title="Shed")
    assert rows(sheetpress.game("droids", [first, second]), "glitches") == ("Hums.", "Ticks.")
    assert rows(sheetpress.game("droids", [second, first]), "glitches") == ("Hums.",)
    ours = rows(sheetpress.game("droids"), "glitches")
    assert rows(sheetpress.game("droids", [second]), "glitches") == (*ours, "Ticks.")


def test_a_rows_range_is_its_share_of_the_die(pack):
    path = pack("conditions", "replace", '{ roll = "10–12", die = D20 }, { roll = 1-9, die = 6 }')
    droids = sheetpress.roll(sheetpress.game("droids", [path]), 400, seed="x", picks={"body": 9, "mind": 9})
    dice = Counter(part.die for one in droids for part in (*one.parts, one.passed_over))
    assert dice.keys() == {6, 20}
    assert dice[20] / 1200 == pytest.approx(1 / 4, abs=0.04)


@each_game
def test_the_starter_changes_nothing_as_it_is_and_works_with_every_example_uncommented(write, game):
    text = starter(game)
    assert "changes nothing" in sheetpress.check(write(text))[0]
    assert list(sheetpress.game(game.slug, [write(text)]).tables) == list(game.tables)
    head, _, examples = text.partition("write your rows.")
    packed = sheetpress.game(game.slug, [write(head + re.sub(r"(?m)^#(?: |$)", "", examples))])
    assert all("My " in table.origins[-1] for table in packed.tables)
    assert len(sheetpress.roll(packed, 3, seed="x")) == 3


@pytest.mark.parametrize("game", [*map(find_game, BUILT_IN)], ids=BUILT_IN)
def test_a_character_needs_its_pack_only_to_be_judged_as_new(write, game):
    path = SAMPLES / f"{game.slug}-pack.toml"
    party = sheetpress.roll(sheetpress.game(game.slug, [path]), 2, seed="x")
    sheetpress.save(party, "party")
    assert sheetpress.load("party") == party
    assert len(sheetpress.check("party", packs=[path], starting=True)) == 2


def test_check_asks_for_the_pack_that_would_make_a_character_legal():
    assert "made with Lamplighters" in refusal(sheetpress.check, SAMPLES / "worker.toml", starting=True)


def test_a_part_that_shares_a_name_with_ours_keeps_its_own_words(pack):
    parts = ", ".join(
        f'{{ type = "{type}", name = "{name}", feat = "Mine." }}'
        for type, name in (("leg", "POGO COILS"), ("head", "Tea Urn"), ("arm", "Ladle"))
    )
    party = sheetpress.roll(sheetpress.game("droids", [pack("parts", "replace", parts)]), seed="x")
    assert sheetpress.load(*sheetpress.save(party, "party")) == party


def test_a_typed_character_may_name_a_packs_part_and_credits_it(write):
    path = write('game = "droids"\nparts = [{ name = "foghorn", die = 8 }]')
    (droid,) = sheetpress.load(path, packs=[SAMPLES / "droids-pack.toml"])
    assert droid.parts[0].feat == "Be heard three streets away."
    assert "With Harbour Salvage by The Tuesday table." in sheetpress.text(droid)


@pytest.mark.parametrize(
    ("mode", "house"), [("add", "Parts, starting Condition and flavour"), ("replace", "Parts and flavour")]
)
def test_the_footer_stops_calling_a_replaced_table_house(pack, mode, house):
    party = sheetpress.roll(sheetpress.game("droids", [pack("conditions", mode, "{ die = 8 }")]), seed="x")
    assert pdf.holds(pdf.text(sheetpress.render(party)), f"House tables: {house}. With Yard.")


def words(start, letters):
    return f"{start} {'lantern under a bridge ' * 20}"[: letters - 1] + "."


@pytest.mark.parametrize("has_corp", [False, True])
@pytest.mark.parametrize("count", COLUMN_LETTERS)
def test_an_archetype_as_wordy_as_check_allows_fits_and_a_wordier_one_is_named(count, has_corp):
    def worker(letters):
        ability = {"name": words("A", 16), "text": words("A", letters - 50), "consequences": words("a", 50)}
        row = {"id": "a", "name": "A", "key": "mind", "has_corp": has_corp, "abilities": [ability] * count}
        return sheetpress.game("dead-labor").read({"name": "Ida", "playbook": row})

    most = COLUMN_LETTERS[count][has_corp]
    assert len(pdf.page_texts(sheetpress.render(worker(most)))) == 1
    assert f"Shorten it to {most}" in refusal(worker, most + 1)


@each_game
def test_rows_as_long_as_check_allows_fit_on_the_sheet(write, game):
    tables = {
        spec.name: {"mode": "replace", "rows": [words(start, spec.letters) for start in "ABC"]}
        for spec in game.tables.specs.values()
        if spec.letters
    }
    if game.slug == "droids":
        parts = [{"type": type, "name": words(type, 26), "feat": words("A", 110)} for type in TYPES]
        tables["parts"] = {"mode": "replace", "rows": parts}
    path = write(json.dumps({"game": game.slug, "title": words("A", 60), "tables": tables}))
    party = sheetpress.roll(sheetpress.game(game.slug, path), 2, seed="x")
    printed = [sheetpress.render(party, paper=paper) for paper in ("letter", "a4")]
    assert [len(pdf.page_texts(one)) for one in printed] == [2, 2]


ARCHETYPE = '{{ id = "{}", name = "Owl", key = "mind", abilities = [{{ name = "Hoot", text = "{}" }}] }}'


@pytest.mark.parametrize(
    ("table", "mode", "rows", "why"),
    [
        ("conditions", "replace", '{ roll = "1-4", die = 4 }, { roll = "7-12", die = 6 }', "covers 5–6"),
        ("conditions", "replace", '{ roll = "1-11", die = 4 }', "no row covers 12 on the d12"),
        ("conditions", "replace", '{ roll = "1-7", die = 4 }, { roll = "6-12", die = 6 }', "cover 6–7"),
        (
            "conditions",
            "replace",
            '{ roll = "1-21", die = 4 }',
            "run to 21, but this table is rolled on a d12",
        ),
        ("conditions", "add", "{ roll = 3, die = 4 }", "Overlap"),
        ("conditions", "add", '{ roll = "9-2", die = 4 }', "row 1: The roll"),
        ("conditions", "add", "{ die = 7 }", "row 1, die"),
        ("glitches", "add", f'"Hums.", "{"x" * 67}"', "has 67 letters. Shorten it to 66"),
        ("glitches", "add", '"Hums.", "hums"', 'row 2: "hums" is in the table twice'),
        ("glitches", "add", "", "at least 1"),
        ("glitches", "append", '"Hums."', "Choose add or replace"),
        ("glitch", "add", '"Hums."', 'Did you mean "glitches"?'),
        ("parts", "add", '{ type = "leg", name = "Pogo Coils", feat = "Hop." }', "in the table twice"),
        ("parts", "add", '{ type = "leg", name = "Peg+", feat = "Hop." }', "marks an upgrade"),
        ("parts", "replace", '{ type = "leg", name = "Peg", feat = "Hop." }', "three different Types"),
        ("archetypes", "add", ARCHETYPE.format("Cat", "Hoot."), '"cat" is in the table twice'),
        ("archetypes", "add", ARCHETYPE.format("owl", "x" * 301), "Shorten it to 300"),
        ("kit", "add", '{ archetype = "kat", text = "Bell" }', 'Did you mean "cat"?'),
    ],
)
def test_a_mistake_in_a_table_is_named(pack, table, mode, rows, why):
    path = pack(table, mode, rows, "dead-labor" if table in ("archetypes", "kit") else "droids")
    (said,) = refusal(sheetpress.check, path).splitlines()
    assert said.startswith(f"Yard.toml, tables.{table}")
    assert why in said


@pytest.mark.parametrize("read", [sheetpress.check, lambda path: sheetpress.game("droids", [path])])
@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('[glitches]\nmode = "add"\nrows = ["Hums."]', "Head each table with [tables.NAME]"),
        ('[tables.glitches]\nrows = ["Hums."]', 'Write mode = "add"'),
        ("format = 2\ntables = 3", "Upgrade Sheetpress"),
    ],
)
def test_a_mistake_in_a_packs_frame_is_named(write, read, text, why):
    assert why in refusal(read, write(f'game = "droids"\ntitle = "Yard"\n{text}'))


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("droid.toml", "not a pack"),
        ("party.pdf", "a PDF, not a pack"),
        ("dead-labor-pack.toml", "not Droids"),
    ],
)
def test_the_wrong_kind_of_file(name, why):
    assert why in refusal(sheetpress.game, "droids", [SAMPLES / name])
