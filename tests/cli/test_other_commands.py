import json
import re
import shlex
import tomllib
from pathlib import Path

import pytest
from files.forms import with_comment
from typer.main import get_command

from sheetpress.cli.app import app
from sheetpress.games import all_games
from support import pdf

ROOT = Path(__file__).parents[2]
COMMANDS = ["roll", "blank", "print", "cards", "foes", "scenario", "games", "zine", "check", "pack new"]
PACK = """
game = "droids"
title = "[b]Yard[/b]"
tables.glitches = { mode = "replace", rows = ["Hums."] }
"""


def find(words):
    command = get_command(app)
    while words and words[0] in getattr(command, "commands", ()):
        command, words = command.commands[words[0]], words[1:]
    return command, words


def test_version(run):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert run("--version").out == f"sheetpress {project['version']}\n"


@pytest.mark.parametrize("name", COMMANDS)
def test_help_gives_examples_that_parse(run, name):
    assert f"\n  {name.split()[0]} " in run("--help").out
    examples = re.findall(r"^ +sheetpress (.+)", run(f"{name} --help").out, re.MULTILINE)
    assert len(examples) >= 2
    for example in examples:
        command, words = find(shlex.split(example))
        assert command.make_context(name, words).command.name == name.split()[-1]


@pytest.mark.parametrize("name", COMMANDS)
def test_the_manual_has_every_command_and_option(name):
    manual = (ROOT / "docs" / "commands.md").read_text("utf-8")
    flags = [flag for one in find(name.split())[0].params for flag in one.opts if flag.startswith("-")]
    assert [word for word in (f"sheetpress {name}", *flags) if word not in manual] == []


def test_games_lists_a_slug_first_on_each_line_as_the_makefile_expects(run):
    assert [line.split(" ")[0] for line in run("games").out.splitlines()] == [
        game.slug for game in all_games()
    ]


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.slug)
def test_every_value_that_games_shows_can_be_picked(run, game):
    shown = run(f"games {game.slug}").out
    for pick in game.picks:
        values = " ".join(re.search(rf"^  {pick.key}: .*\n((?:      .*\n)+)", shown, re.MULTILINE)[1].split())
        if pick.numbers:
            assert values == f"{pick.numbers[0]} to {pick.numbers[-1]}"
        else:
            assert [pick.read(value) for value in values.split(", ")] == list(pick.options)


def test_a_pack_shows_in_the_tables_and_in_the_roll(run):
    Path("yard.toml").write_text(PACK)
    shown = run("games droids --pack yard.toml").out
    assert re.search(r"parts +Body Parts +100 rows \(d100\) +house\n", shown)
    assert re.search(r"glitches +Glitches +1 row +\[b]Yard\[/b]\n", shown)
    assert json.loads(run("roll droids --pack yard.toml --json").out)[0]["glitch"] == "Hums."


def test_a_new_pack_passes_check_and_is_not_overwritten(run, here):
    run("pack new droids")
    assert "a pack for Droids" in run("check output/droids-pack.toml").out
    Path("mine.toml").write_text("mine")
    run("pack new droids -o mine.toml", 1)
    assert here()["mine.toml"] == b"mine"
    run("pack new droids -o mine.toml --force")
    assert len(set(here().values())) == 1


def test_check_tells_a_valid_character_from_a_legal_new_one(run):
    run("roll droids --name Tin --save party --json")
    assert "Tin, a legal new Droids character" in run("check party --starting").out
    [file] = Path("party").iterdir()
    file.write_text(file.read_text("utf-8").replace("scrap = 3", "scrap = 9"), "utf-8")
    assert "Tin, a valid Droids character" in run("check party").out
    assert run("check party --starting", 1).err == f"Error: {file}: A new droid has 3 Scrap.\n"


def test_the_rules_booklet(run, here):
    run("zine droids")
    run("zine droids --reading-order")
    folded, read = (pdf.page_texts(here()[f"output/droids-rules{end}.pdf"]) for end in ("", "-reading-order"))
    assert len(read) == 2 * len(folded)
    assert "Hazard Protection" in " ".join(read)


@pytest.mark.parametrize("command", ["check", "print", "scenario droids"])
def test_every_command_that_mentions_laid_over_text_takes_the_option_that_it_names(run, command):
    run("roll droids -o a.pdf")
    Path("a.pdf").write_bytes(with_comment(Path("a.pdf").read_bytes(), "HP 2"))
    assert "add --comments" in run(f"{command} a.pdf").err
    assert "laid over" not in run(f"{command} a.pdf --comments").err


def test_one_long_name_does_not_push_every_row_of_the_summary_along(run):
    first, second = run(f"roll droids --player Al --player {'Maximiliana' * 9}").err.splitlines()[:2]
    assert "   " not in first[:6] and second.startswith("Maximiliana" * 9)
