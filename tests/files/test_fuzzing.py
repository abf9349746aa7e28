"""However a file is mangled, it is read or refused with our own error."""

import contextlib
import copy
import json
import random
import tomllib
from pathlib import Path

import pikepdf
import pytest
from files.forms import fields, resaved

import sheetpress
from sheetpress.files.characters import to_json, to_toml
from sheetpress.files.loading import read_characters
from sheetpress.files.packs import read_pack
from sheetpress.games import find_game

SAMPLES = Path(__file__).with_name("samples") / "format-1"
TEXTS = ["worker.toml", "droid.toml", "party.json", "droids-pack.toml", "dead-labor-pack.toml"]
ROUNDS = 300
SPLINTERS = [*(bytes([byte]) for byte in b"\"'[]{}=,.#\\\n\r\0\xff -0"), b'"""', b"\xff\xfe", "“".encode()]
ODD = [None, True, 0, -1, 8, 10**30, 1.5, float("nan"), "", " ", "?", "+", "00", "²", "x" * 3000, "\ud800"]
ODD += [[], {}, [[]], [None], [{}], {"": {}}, {"roll": []}, {"rows": 1}, "scrap", "cat", "head", "1-9999"]


def use(name, data):
    """Read it, and do with it all that needs no printing. Gives whether it was taken."""
    with contextlib.suppress(sheetpress.SheetpressError):
        if "pack" in name:
            pack = read_pack(data)
            characters = sheetpress.roll(find_game(pack.game).with_pack(pack), seed="x")
        else:
            characters = read_characters(data, find_game)
        sheetpress.text(characters)
        for one in characters:
            find_game(one.game).starting_problems(one)
            find_game(one.game).view("sheet", one)
        saved = [to_json(characters), *map(to_toml, characters)]
        assert [one for text in saved for one in reread(text)] == characters * 2
        return True
    return False


def reread(text):
    try:
        return read_characters(text.encode(), find_game)
    except sheetpress.SheetpressError as error:
        pytest.fail(f"We refuse a file of our own: {error}")


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


@pytest.mark.parametrize("name", [*TEXTS, "party.pdf"])
def test_mangled_bytes(name):
    dice, whole, taken = random.Random(name), (SAMPLES / name).read_bytes(), set()
    for _ in range(ROUNDS):
        data = bytearray(whole)
        for _ in range(dice.randint(1, 3)):
            start = dice.randrange(len(data) + 1)
            data[start : start + dice.choice((0, 1, 1, 1, 9, len(data)))] = dice.choice(SPLINTERS)
        taken.add(use(name, bytes(data)))
    assert False in taken


@pytest.mark.parametrize("name", TEXTS)
def test_odd_keys_and_values(name):
    dice, taken = random.Random(name), set()
    for _ in range(ROUNDS):
        data = (json if name.endswith("json") else tomllib).loads((SAMPLES / name).read_text("utf-8"))
        holder, key = dice.choice(list(places(data)))
        if isinstance(key, str) and dice.random() < 0.3:
            holder[dice.choice((key.upper(), key[1:], f" {key}", "", "?"))] = holder.pop(key)
        else:
            holder[key] = copy.deepcopy(dice.choice(ODD))
        taken.add(use(name, json.dumps(data).encode()))
    assert taken == {True, False}


def test_odd_form_fields():
    dice, whole = random.Random("fields"), (SAMPLES / "edited.pdf").read_bytes()
    values = ["", "x", "8", "-1", "+", "a; b", 7, [], {}, pikepdf.Name.Yes, pikepdf.Name.Btn, pikepdf.Name.Tx]
    keys = "name gear gear/0 gear/99 parts parts/1 packs/1 weapon current leg leg/x hp/x game injuries ?"
    names = [f"{sheet}:{key}" for sheet in (1, 2) for key in keys.split()]

    def mangle(pdf):
        for field in dice.sample(list(fields(pdf).values()), 3):
            field[dice.choice(("/V", "/V", "/V", "/DV", "/FT", "/AS", "/Parent"))] = dice.choice(values)
            if dice.random() < 0.3:
                field.T = dice.choice(names)

    assert {use("edited.pdf", resaved(whole, mangle)) for _ in range(ROUNDS // 3)} == {True, False}
