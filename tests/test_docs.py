"""The examples in the manual work as printed."""

import re
import shlex
import sys
from pathlib import Path

import pytest

import sheetpress
from sheetpress.cli import main
from sheetpress.games import BUILT_IN, find_game
from support import pdf

ROOT = Path(__file__).parents[1]
_SECTIONS = (ROOT / "tests/manual-0.1.md").read_text("utf-8").split("\n## ")[1:]
FIRST_MANUAL = {f"0.1 {section.split()[0]}": section for section in _SECTIONS}


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def blocks(name):
    return re.findall(r"^```(\w+)\n(.*?)^```$", FIRST_MANUAL.get(name) or page(name), re.M | re.S)


@pytest.fixture
def follow(tmp_path, monkeypatch):
    """Follows a page in an empty folder: saves each file shown, and runs each command and script."""
    monkeypatch.chdir(tmp_path)

    def command(line):
        monkeypatch.setattr(sys, "argv", shlex.split(line))
        try:
            main()
        except SystemExit as stop:
            assert not stop.code, line

    def run(name):
        names = {}
        for language, text in blocks(name):
            if language == "toml":
                Path(text.split()[1]).write_text(text, "utf-8")
            elif language == "csv":
                Path(text.split()[1]).write_text(text.partition("\n")[2], "utf-8")
            elif language == "python":
                exec(text, names)
            else:
                for line in text.splitlines():
                    command(line)
        return names

    return run


def printed(name):
    return pdf.text(Path(name).read_bytes())


@pytest.mark.parametrize("name", FIRST_MANUAL)
def test_the_first_releases_examples_still_run_and_print(follow, name):
    follow(name)
    assert list(Path().rglob("*.pdf"))


def test_character_files(follow):
    follow("character-files.md")
    assert sheetpress.load("recovered") == sheetpress.load("party") == sheetpress.load("halves.pdf")
    for words in ("Leap to a rooftop", "Serve soup", "Cracked rib", "Do not mention the canal."):
        assert pdf.holds(printed("played.pdf"), words)


def test_packs(follow):
    follow("packs.md")
    assert pdf.holds(printed("harbour.pdf"), "With Harbour Salvage by The Tuesday table.")
    assert pdf.holds(printed("harbour.pdf"), "House tables: flavour.")
    assert pdf.holds(printed("again.pdf"), "keep one lamp burning until dawn")


def test_commands(follow):
    follow("commands.md")
    assert sheetpress.load("party")


def test_running_a_game(follow):
    follow("running-a-game.md")
    [scenario] = Path("output").glob("droids-scenario-*.pdf")
    for name in (scenario, "output/party-gm.pdf", "output/party-cards.pdf"):
        assert all(pdf.holds(printed(name), one.name) for one in sheetpress.load("party"))


def test_python_api(follow):
    assert len(follow("python-api.md")["party"]) == 4
    assert set(re.findall(r"^\| `(\w+)", page("python-api.md"), re.M)) == set(sheetpress.__all__)


def test_adding_a_game_quotes_the_game_that_is_tested():
    paths = (ROOT / "examples/night_ferry").rglob("*.*")
    sources = [path.read_text("utf-8") for path in paths if path.suffix in (".py", ".toml", ".j2", ".css")]
    quoted = [text for _, text in blocks("adding-a-game.md")]
    assert quoted
    assert [text for text in quoted if not any(text in source for source in sources)] == []


@pytest.mark.parametrize("game", [*map(find_game, BUILT_IN)], ids=lambda game: game.slug)
def test_every_key_and_table_is_described(game):
    assert [key for key in game.model.model_fields if f"`{key}`" not in page("character-files.md")] == []
    assert [name for name in game.tables.specs if f"`{name}`" not in page("packs.md")] == []
