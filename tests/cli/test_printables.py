import json
from pathlib import Path

import pytest

from sheetpress import api
from support import pdf


def test_a_printable_of_another_package_has_a_command(run, here):
    assert "[-n 3] [--all]" in run("games night-ferry").out
    assert "--all" in run("omens --help").out
    said = run("omens night-ferry -n 4 --seed fog --paper a4").err
    omens = [one["name"] for one in json.loads(run("omens night-ferry -n 4 --seed fog --json").out)]
    [(path, printed)] = here().items()
    assert (path, len(omens)) == ("output/night-ferry-omens-fog.pdf", 4)
    assert said.splitlines() == [*omens, f"Wrote {path}", "Seed: fog"]
    assert all(pdf.holds(pdf.text(printed), words) for words in (*omens, "seed fog"))
    assert all(omen in run("omens night-ferry -n 4 --seed fog --text").out for omen in omens)


def test_a_named_file_is_replaced_only_with_force(run, here):
    Path("mine.pdf").write_text("mine")
    assert "add --force" in run("omens night-ferry --all -o mine.pdf", 1).err
    assert here() == {"mine.pdf": b"mine"}
    assert "Seed" not in run("omens night-ferry --all -o mine.pdf --force").err
    assert here()["mine.pdf"].startswith(b"%PDF")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("foes night-ferry", 'Night Ferry has no "foes" to print. It has omens.'),
        ("omens night-ferry -n 1001", "from 1 to 1,000"),
        ("omens night-ferry -n 2 --all", "not both"),
        ("omens night-ferry --pick nerve=2", "Unknown pick"),
        ("omens night-ferry --text --paper a4", "drop --paper"),
        ("roll night-ferry -n 2 --layout cards", "nothing to cut out"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(run, here, line, why):
    [problem] = run(line, 1).err.splitlines()
    assert why in problem
    assert here() == {}


def test_a_misspelt_command_is_still_a_usage_error(run):
    assert "No such command" in run("foez droids", 2).err


def test_a_mixed_party_gets_a_game_masters_page_for_each_game(run, here):
    party = [api.roll(game, seed=seed)[0] for seed in "ab" for game in ("droids", "dead-labor")]
    api.save(party, "party")
    run("print party --layout gm --duplex -o gm.pdf")
    pages = pdf.page_texts(here()["gm.pdf"])
    fronts = [next(number for number, page in enumerate(pages) if one.name in page) for one in party]
    assert fronts[:2] == fronts[2:]
    assert (fronts[0], fronts[1] % 2, fronts[1] > 0) == (0, 0, True)


def test_a_scenario_takes_the_party_from_a_pdf_and_refuses_another_games(run):
    run("roll droids --name 'Tin Lizzie' -o party.pdf")
    assert "Tin Lizzie" in run("scenario droids party.pdf --text").out
    assert '"Tin Lizzie" is a Droids character' in run("scenario dead-labor party.pdf", 1).err
    assert "no number to choose" in run("scenario droids -n 2", 1).err


def test_the_advice_when_there_is_nothing_to_cut_gives_cards(run, here):
    advice = run("roll dead-labor -n 3 --layout cards", 1).err.rpartition("run: sheetpress ")[2]
    run(advice)
    assert [path.startswith("output/dead-labor-cards-") for path in here()] == [True]


@pytest.mark.parametrize("game", ["dead-labor", "droids"])
def test_a_kits_foes_are_those_of_its_scenario(game):
    kit = {one.printable.name: one for one in api.kit(game, api.roll(game, 4, seed="kit"), seed="kit")}
    assert next(iter(kit)) == "scenario"
    assert [
        foe["name"]
        for foe in kit["foes"].data()
        if foe["name"].lower() not in api.text(kit["scenario"]).lower()
    ] == []
