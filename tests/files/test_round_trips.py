"""Whatever is saved comes back equal."""

import pytest
from files.forms import fields, resaved
from files.strategies import PRINTABLE, characters
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import sheetpress
from sheetpress.core import limits
from sheetpress.core.errors import SheetpressError
from sheetpress.files.characters import to_json, to_toml
from sheetpress.files.loading import read_characters
from sheetpress.games import find_game
from support.characters import GAMES, played

SEEDED = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


def read(data):
    return read_characters(data, find_game)


@pytest.mark.parametrize("game", GAMES)
@settings(SEEDED, max_examples=40)
@given(seed=st.text(st.characters(categories=("L", "N", "P")), min_size=1, max_size=12))
def test_a_roll_through_toml_and_json(game, seed):
    party = sheetpress.roll(game, 6, seed=seed, players=["Zoë"])
    assert [read(to_toml(one).encode())[0] for one in party] == party
    assert read(to_json(party).encode()) == party


@settings(SEEDED, max_examples=200)
@given(characters())
def test_any_character_through_toml_and_json(character):
    assert read(to_toml(character).encode()) == [character]
    assert read(to_json([character]).encode()) == [character]


@settings(SEEDED, max_examples=8)
@given(st.lists(characters(PRINTABLE), min_size=1, max_size=4), st.booleans())
def test_any_characters_through_a_pdf(party, fillable):
    assert read(sheetpress.render(party, fillable=fillable)) == party


@pytest.mark.parametrize(
    "options",
    [{"layout": "half"}, {"layout": "large"}, {"layout": "zine"}, {"duplex": True, "fillable": True}],
    ids=str,
)
def test_every_layout_that_shows_them_whole_carries_them(options):
    party = [*sheetpress.roll("droids", seed="x"), played("dead-labor")]
    assert read(sheetpress.render(party, **options)) == party


def test_blanks_and_nameless_characters_come_back():
    party = [*sheetpress.blank("dead-labor", picks={"archetype": "cat"}), find_game("droids").read({"hp": 3})]
    assert read(sheetpress.render(party)) == party


def test_the_fields_alone_give_the_same_character():
    """Without the printed values to compare with, every field counts as typed."""

    def forget_defaults(pdf):
        for field in fields(pdf).values():
            del field.DV

    party = [played(game, gear=[f"Item {n}" for n in range(20)]) for game in GAMES]
    assert read(resaved(sheetpress.render(party, fillable=True), forget_defaults)) == party


def test_json_past_the_limit_for_a_file_reads_back_if_it_is_a_long_run(tmp_path):
    party = [sheetpress.roll("droids", seed="x")[0].changed(notes="n" * 1800)] * 3200
    size = (path := tmp_path / "run.json").write_bytes(to_json(party).encode())
    assert size > limits.FILE_BYTES and sheetpress.load(path) == party
    path.write_bytes(to_json(party[:2]).encode().ljust(size))
    with pytest.raises(SheetpressError, match="limit of 10 MB"):
        sheetpress.load(path)
