from pathlib import Path

import pytest

from sheetpress import api
from sheetpress.core.errors import SheetpressError


@pytest.fixture
def no_printing(monkeypatch):
    monkeypatch.setattr(api, "render_files", lambda *_: pytest.fail("The slow work was started."))


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("roll driods", 'Did you mean "droids"?'),
        ("roll droids -n 0", "-n: Expected a whole number from 1 to 10,000"),
        ("blank droids -n 10001", "from 1 to 10,000"),
        ("roll droids -n six", 'not "six"'),
        ("roll droids --pick leg", "KEY=VALUE"),
        ("roll droids --pick prat=leg", 'Did you mean "part"?'),
        ("roll dead-labor --pick archetype=cat --pick corp=Acme", "has no corp"),
        ("roll droids -n 2 --name Tin", "single character"),
        ("roll droids -n 1 --player Ada --player Bo", "2 players need 2"),
        (f"roll droids --name {'x' * 121}", "Shorten it to 120"),
        ("roll droids --layout tent --duplex", "printed on one side"),
        ("roll droids --layout half --fillable", "no form fields"),
        ("roll droids --reading-order", "in reading order already"),
        ("roll droids --paper a5", 'Unknown paper "a5"'),
        ("roll droids --json --text", "Choose one"),
        ("roll droids --json --split --layout sheet", "no PDF, so drop --layout and --split"),
        ("blank droids --text -o a.pdf", "redirect"),
        ("roll droids -o a.json", "End it with .pdf"),
        ("roll droids --split -o a.pdf", "this is a folder"),
        ("roll droids -o kept.pdf --save party", "--force"),
        ("roll droids -o kept.pdf/a.pdf", "a folder is needed"),
        ("roll droids --save kept.pdf", "a folder is needed"),
        ("roll droids -o a.pdf --save a.pdf", "Two things would be written here"),
        ("roll droids --player Bo --player Kept --split -o .", "kept.pdf: This file exists"),
        (f"roll droids -o {'x' * 300}", "too long"),
        ("roll droids --pack lost.toml", "lost.toml: There is no such file"),
        ("print lost.toml", "lost.toml: There is no such file"),
        ("games --pack lost.toml", "Name the game"),
        ("zine droids -o kept.pdf", "--force"),
        ("pack new droids -o kept.pdf --force", "End it with .toml"),
    ],
)
def test_a_mistake_is_named_before_any_work_and_nothing_is_touched(run, no_printing, line, why):
    Path("kept.pdf").write_text("mine")
    done = run(line, 1)
    [problem] = done.err.splitlines()
    assert why in problem
    assert done.out == ""
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("kept.pdf", "mine")]


def test_every_problem_comes_at_once(run):
    Path("kept.pdf").touch()
    line = "roll droids -n 0 --pick leg --pick hp=9 --layout poster --paper a5 -o kept.pdf --save kept.pdf"
    starts = ["-n:", "--pick:", "pick hp:", "Unknown layout", "Unknown paper", "kept.pdf:", "kept.pdf:"]
    for problem, start in zip(run(line, 1).err.splitlines(), starts, strict=True):
        assert problem.startswith(f"Error: {start}")


def test_a_default_name_takes_the_next_number_and_force_replaces_a_named_file(run, here):
    for line in ("blank droids", "blank droids --force", "blank droids -o new/", "blank droids -o new"):
        run(line)
    names = ["droids-blank-2.pdf", "droids-blank.pdf"]
    assert list(here()) == [f"{folder}/{name}" for folder in ("new", "output") for name in names]
    run("roll droids --name Tin -o new/droids-blank.pdf --force")
    assert api.load("new/droids-blank.pdf")[0].name == "Tin"


@pytest.mark.parametrize(
    ("stop", "status"), [(SheetpressError("No."), 1), (MemoryError(), 1), (KeyboardInterrupt(), 130)]
)
def test_when_printing_stops_no_character_file_is_written(run, monkeypatch, stop, status):
    def fail(*_):
        raise stop

    monkeypatch.setattr(api, "render_files", fail)
    run("roll droids --save party", status)
    assert list(Path().iterdir()) == []


def test_when_a_character_file_cannot_be_written_the_old_pdf_stays(run, here, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    Path("kept.pdf").write_text("mine")
    monkeypatch.setattr("sheetpress.files.writing._publish", full_disk)
    assert "No space left" in run("roll droids -o kept.pdf --force --save party", 1).err
    assert here() == {"kept.pdf": b"mine"}


@pytest.mark.parametrize(
    "line",
    ["print \x1b[2J.toml", "roll \x1b[2J", "roll droids --\x1b[2J", "\x1b[2J", "roll droids --name \x1b[2J"],
)
def test_no_escape_code_comes_back_in_an_error(run, line):
    usage = line.startswith("\x1b") or "--\x1b" in line
    err = run(line, 2 if usage else 1).err
    assert "Error: " in err
    assert "\x1b" not in err
