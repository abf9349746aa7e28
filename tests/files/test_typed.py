"""Character files as people type and save them."""

import json
import tomllib

import pytest
from files.refusals import refusal

import sheetpress

DROID = 'game = "droids"\n'
WORKER = 'game = "dead-labor"\n'
CLEAN = f'''{DROID}name = "Zoë’s Café"
notes = """
First line.
d8 = D8 # no comment"""
parts = [{{ name = "Pogo Coils", die = 8, bonus = 2 }}]
'''
AS_JSON = json.dumps(tomllib.loads(CLEAN), ensure_ascii=False, indent=1)


@pytest.mark.parametrize("text", [CLEAN, AS_JSON], ids=["toml", "json"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_ending(write, text, encoding, ending):
    (droid,) = sheetpress.load(write(text.replace("\n", ending).encode(encoding), "any.name"))
    assert (droid.name, droid.notes) == ("Zoë’s Café", "First line.\nd8 = D8 # no comment")
    assert [droid] == sheetpress.load(write(CLEAN))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        *(
            ("die = 8", f"die = {die}")
            for die in ('"D8"', '" d 8 "', '"8"', '"1d8"', "D8", "d8", "8.0", "08")
        ),
        *(("bonus = 2", f"bonus = {bonus}") for bonus in ('"+2"', "+2", '" + 2"', "2.0")),
        ('"Pogo Coils", die = 8, bonus = 2', '"POGO  coils+", die = 8'),
        ("die = 8", 'die = 8, type = ""'),
        ('game = "droids"', 'Game = " DROIDS "'),
        ('game = "droids"', '\xa0\xa0game\xa0=\u2009"droids"\u200b'),
        ("Zoë’s Café", " Zoe\u0308’s \xa0Café "),
        ('[{ name = "Pogo Coils", die = 8, bonus = 2 }]', '{ NAME = "Pogo Coils", die = 8, bonus = 2 }'),
    ],
)
def test_other_spellings_read_like_the_clean_file(write, clean, typed):
    assert clean in CLEAN
    assert sheetpress.load(write(CLEAN.replace(clean, typed))) == sheetpress.load(write(CLEAN))


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        (WORKER + 'archetype = "HALF DEAD"', "archetype", "half-dead"),
        (
            WORKER + 'attributes = { Body = "+2", mind = −1, credit = "" }',
            "attributes",
            {"body": 2, "mind": -1},
        ),
        (
            WORKER + 'archetype = "Bruiser"\ninjuries = { 2B = "b", 2 = "a" }',
            "injuries",
            {"2a": "a", "2b": "b"},
        ),
        *((f"{WORKER}first-death-used = {yes}", "first_death_used", True) for yes in ("True", '"Yes"', "1")),
        (WORKER + 'first_death_used = ""', "first_death_used", False),
        (WORKER + 'gear = "Rope, 50 ft"', "gear", ["Rope, 50 ft"]),
        (WORKER + 'name = "Unit #7: <b>"', "name", "Unit #7: <b>"),
        (WORKER + "name = 007", "name", "007"),
        (
            DROID + 'weapon = { range = "", tags = "Bulky, a1, bulky" }',
            "weapon",
            {"name": "", "damages": "body", "tags": ["bulky", "A1"]},
        ),
        ('{"game": "droids", "name": null}', "name", ""),
    ],
)
def test_values(write, text, key, value):
    assert sheetpress.load(write(text))[0].data()[key] == value


def test_a_known_part_needs_only_its_name_and_die_and_the_rest_stays_blank(write):
    (droid,) = sheetpress.load(write(DROID + '[[parts]]\nname = "structural brace"\ndie = "Scrap"'))
    (part,) = droid.parts
    assert (part.type, part.name, part.die, part.bonus) == ("arm", "Structural Brace", "scrap", 1)
    assert "hold up a roof" in part.feat
    assert droid.changed(parts=[]) == sheetpress.blank("droids")[0]


@pytest.mark.parametrize(
    ("text", "place", "fix"),
    [
        (DROID + 'nmae = "Tin"', "nmae", 'Did you mean "name"?'),
        ('gmae = "droids"\nname = "Tin"', "gmae", 'Did you mean "game"?'),
        ('name = "Tin"', "game", "the title of its game"),
        ('game = "driods"', "game", 'Did you mean "droids"?'),
        (DROID + "format = 2\nwings = 2", "format", "Upgrade Sheetpress"),
        (DROID + "name = “Tin”", "line 2", "straight ones"),
        (DROID + 'gear = [\n"Rope",\n"Chalk”,\n]', "line 4", "straight ones"),
        ('{"game": "droids",\n“name”: "Tin"}', "line 2", "straight ones"),
        (DROID + "name = Unit #7", "line 2", "straight quotes"),
        (DROID + 'name: "Tin"', "line 2", "equals sign"),
        (DROID + 'notes = "One\nTwo"', "line 2", "several lines"),
        (DROID + r'notes = "C:\Users"', "line 2", "backslash twice"),
        (DROID + "hp = 4\nhp = 5", "line 3", '"hp = 5" is not TOML. This key or heading is given twice'),
        (f"```toml\n{DROID}```", "line 1", "Remove this line"),
        ('[{"game": "droids"},\n]', "line 2", "no comma comes before"),
        (DROID + "body = 7", "body", "under [attributes]"),
        (DROID + "armor = 2", "armor", "worked out for you"),
        (DROID + "[attributes]\nhp = 3", "attributes.hp", "belongs at the top"),
        (WORKER + '[injuries]\nnotes = "Hello"', "injuries, notes", "belongs at the top"),
        (DROID + "hp = 4.5", "hp", "whole number"),
        (DROID + "name = true", "name", "text in quotes, not true"),
        (DROID + r'name = "\u001b[2J"', "name", "U+001B"),
        (DROID + 'weapon = "Mop"', "weapon", "The keys are name, range"),
        (DROID + "weapon.die = 7", "weapon.die", "Use D4, D6"),
        (DROID + 'parts = [{ name = "Pogo Coil" }]', "parts[1]", 'Did you mean "Pogo Coils"?'),
        (DROID + 'parts = [{ name = "Pogo Coils++++" }]', "parts[1]", "+4 at most"),
        (DROID + 'parts = [{ name = "Pogo Coils+", bonus = 1 }]', "parts[1]", "mean +2, but its bonus is 1"),
        (DROID + 'parts = [{ name = "Pogo Coils" }, { type = "leg" }]', "parts", "2 Parts of Type leg"),
        (WORKER + 'archetype = "cat"\ninjuries.2b = "Cut"', "injuries", "Use 1, 2 or 3"),
        (WORKER + 'injuries = ["Cut"]', "injuries", "Give each injury its slot"),
    ],
)
def test_a_mistake_is_given_its_place_and_fix(write, text, place, fix):
    (said,) = refusal(sheetpress.load, write(text)).splitlines()
    assert said.startswith(f"a.toml, {place}: ")
    assert fix in said


@pytest.mark.parametrize("text", [DROID + "hp = 1\nHP = 2", '{"game": "droids", "hp": 1, "hp": 2}'])
def test_neither_of_two_values_is_dropped(write, text):
    assert '"hp" is given twice' in refusal(sheetpress.load, write(text))


def test_every_problem_of_every_file_comes_at_once(write):
    droid = write(DROID + 'nmae = "Tin"\nhp = "x"\nparts = [{ name = "Pogo Coil" }]')
    party = write('[{"game": "droids"}, {"game": "dead-labor", "archetype": "dog"}]', "b.json")
    places = [
        line.partition(": ")[0] for line in refusal(sheetpress.load, droid, party, "c.pdf").splitlines()
    ]
    assert places == [
        "a.toml, hp",
        "a.toml, nmae",
        "a.toml, parts[1]",
        "b.json, character 2, archetype",
        "c.pdf",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        *((empty, "There is no character here") for empty in (b"", b"# Soon.\n", b"[]", b"\xef\xbb\xbf")),
        (b"\x7fELF\x02\x01\x01\x00\x00", "not text"),
        (b"name,game\nTin,droids", "is not TOML"),
        (b"[1, 2]", "Expected a character's keys"),
        (b"%PDF-1.7\n", "damaged"),
        (b'game = "droids"\ntables = {}', "This is a pack, not a character"),
        ('name = "Zoë"\n'.encode() + 'player = "Zoë"'.encode("cp1252"), "mixes UTF-8"),
    ],
)
def test_an_empty_or_wrong_kind_of_file(write, content, cause):
    assert cause in refusal(sheetpress.load, write(content))
