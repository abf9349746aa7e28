import inspect
import pickle
from pathlib import Path

import pytest
from files.refusals import refusal

import sheetpress
from support import pdf


@pytest.mark.parametrize("name", sheetpress.__all__)
def test_each_name_is_documented_and_typed(name):
    thing = getattr(sheetpress, name)
    assert name in dir(sheetpress)
    assert thing.__doc__
    if inspect.isfunction(thing):
        assert thing.__annotations__.keys() == {*inspect.signature(thing).parameters, "return"}


def test_nothing_else_is_public():
    assert not hasattr(sheetpress, "render_files")


def test_one_character_player_or_pack_may_stand_for_a_list(tmp_path):
    pack = Path(__file__).parent / "files/samples/format-1/droids-pack.toml"
    (droid,) = sheetpress.roll(sheetpress.game("droids", pack), seed=7, players="Ada")
    assert (droid.player, droid.seed, droid.glitch) == ("Ada", "7", "You list to port.")
    assert sheetpress.load(*sheetpress.save(droid, tmp_path)) == [droid]
    assert sheetpress.text(droid) == sheetpress.text([droid])


def test_a_change_makes_a_copy_which_is_completed_as_a_file_would_be():
    (droid,) = sheetpress.roll("droids", seed="x")
    changed = droid.changed(parts=[{"name": "pogo coils", "die": "D8"}])
    assert pdf.holds(pdf.text(sheetpress.render(changed)), "Leap to a rooftop")
    assert [droid] == sheetpress.roll("droids", seed="x")


@pytest.mark.parametrize(
    "use", [sheetpress.render, sheetpress.text, lambda one: sheetpress.save(one, "party")]
)
def test_a_change_that_the_sheet_cannot_show_is_refused(use, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (worker,) = sheetpress.roll("dead-labor", seed="x", name="Ida")
    assert refusal(use, worker.changed(injuries={"4": "Cut"})).startswith(
        'Ida, injuries: There is no slot "4"'
    )


def test_a_blank_shows_its_packs_tables():
    game = sheetpress.game(
        "dead-labor", Path(__file__).parent / "files/samples/format-1/dead-labor-pack.toml"
    )
    assert "+3" in pdf.text(sheetpress.render(sheetpress.blank(game), games=[game]))


def test_an_error_holds_every_problem_and_can_cross_processes():
    with pytest.raises(sheetpress.SheetpressError) as refused:
        sheetpress.roll("droids", 2, picks={"hp": 9}, name="Tin")
    assert [problem.where for problem in refused.value.problems] == ["pick hp", "name"]
    assert pickle.loads(pickle.dumps(refused.value)).problems == refused.value.problems


def test_nothing_to_print_or_an_unknown_layout():
    assert "not 0" in refusal(sheetpress.render, [])
    assert 'Did you mean "half"?' in refusal(sheetpress.render, sheetpress.blank("droids"), layout="hlaf")


def test_a_blank_as_text_has_a_packs_tables_only_when_given_them():
    pack = b"""game = "droids"
    title = "Yard"
    tables.parts = {mode = "add", rows = [{type = "arm", name = "Oar", feat = "Row."}]}"""
    game = sheetpress.game("droids", {"yard.toml": pack})
    assert "101 Oar" in sheetpress.text(sheetpress.blank(game), games=[game])
    assert "Tea Urn" not in sheetpress.text(sheetpress.blank(game))
