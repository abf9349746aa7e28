"""The event commands, on small lists."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from event.signups.saving import SAMPLES, as_csv

from sheetpress.event.storage.folder import DiskFolder
from support import pdf

GUIDE = Path(__file__).parents[2] / "docs/events.md"


@pytest.fixture(autouse=True)
def samples(here):
    shutil.copytree(SAMPLES, ".", dirs_exist_ok=True)


@pytest.fixture
def con(run):
    Path("list.csv").write_text("Name,Table\nAda Example,1\nAda Sample,2")
    return json.loads(run("event new list.csv -o con --game droids --spares 0 --json").out)


def printed(path):
    return pdf.text(Path(path).read_bytes())


def test_a_dry_run_shows_the_seating_and_writes_nothing(run, here):
    before, done = here(), run("event new excel-europe.csv -o con --dry-run")
    assert re.search(r"Table 1: Droids\n  Seat 1 +José Peña .*\n  Seat 2 +Zoë O’Neil", done.out)
    assert '"FIRST NAME" as first-name' in done.err and "not coming: Jürgen Groß" in done.err
    assert here() == before


def test_mistakes_are_all_named_and_nothing_is_written(run):
    done = run("event new mistakes.csv -o con", 1)
    assert re.findall(r"mistakes\.csv, row (\d)", done.err) == ["2", "3", "4", "5"]
    assert not Path("con").exists()


def test_names_print_letter_for_letter(run):
    done = run("event new form-export.csv --spares 0")
    assert 'Columns ignored: "Anything we should know?"' in done.err and "answered twice" in done.err
    for file in ("packets.pdf", "tents.pdf", "desk-list.pdf"):
        text = printed(f"output/event/{file}")
        assert "Łucja Nguyễn-Dvořák" in text and "R&D <Rex> [/boss]" in text


def test_namesakes_have_separate_files(run):
    run("event new plain.csv -o con --spares 0")
    assert len(list(Path("con/players").glob("sam-lee-*.pdf"))) == 2


def test_one_player_or_one_table_is_reprinted_with_its_edits(run, con):
    name = con[0]["character"]["name"]
    (file,) = (path for path in Path("con/characters").iterdir() if name in path.read_text("utf-8"))
    file.write_text(file.read_text("utf-8").replace(name, "Old Faithful"), "utf-8")
    run("event print con --player example")
    text = printed("con/reprints/example-packets.pdf")
    assert "Old Faithful" in text and "Game master" not in text
    assert [seat["player"] for seat in json.loads(run("event print con --table 2 --json").out)] == [
        "Ada Sample"
    ]
    assert len(pdf.page_texts(Path("con/reprints/table-2-packets.pdf").read_bytes())) == 6
    assert "Table 1  game master and seat 1" in run("event print con").err
    assert "No packet page needs printing again" in run("event update con list.csv").err


def test_refusals_leave_the_folder_alone(run, con, here):
    before = here()
    for line, message in {
        "new plain.csv -o con": "This holds an event",
        "update con mistakes.csv": "row 2",
        "update con nowhere.csv": "no such file",
        "update . plain.csv": "no event.toml here",
        "print con --player ada": "could be Ada Example (Table 1) or Ada Sample (Table 2)",
        "print con --table 9": 'Unknown table "9"',
        "new plain.csv --column Name": "needs a field and a heading",
    }.items():
        assert message in run(f"event {line}", 1).err
    with DiskFolder(Path("con")).locked():
        assert "Another run is using this folder" in run("event update con list.csv", 1).err
    assert "Ada Sample has left" in run("event update con plain.csv --dry-run", 0).err
    assert here() == before


def test_starting_again_keeps_the_old_event(run, con, here):
    before = here()
    run("event new -o con --game droids --tables 1 --seats 1 --spares 0 --force")
    assert here()["con/withdrawn/event.toml"] == before["con/event.toml"]
    assert all(here()[name] == data for name, data in before.items() if "/characters/" in name)
    assert not list(Path("con/players").iterdir())


def test_the_guide_works_as_printed(run):
    guide = GUIDE.read_text("utf-8")
    (signups,) = re.findall(r"```csv\n(.*?)```", guide, re.S)
    Path("signups.csv").write_text(signups, "utf-8")
    Path("friday.csv").write_text(signups.replace("Confirmed", "Cancelled", 1), "utf-8")
    Path("late.csv").write_text("Name\nEli Mockup", "utf-8")
    for line in re.findall(r"^sheetpress (.*)", guide, re.M):
        run(line)
    assert "Seat 1" in printed("winter-con/reprints/changes-1-packets.pdf")
    keys = re.findall(
        r"^(\w+) =", Path("winter-con/event.toml").read_text("utf-8").split("[memory]")[0], re.M
    )
    assert [key for key in keys if f"`{key}`" not in guide] == []


def test_answers_about_the_list_are_saved_for_updates(run):
    text = "Name,Status,Notes\nMichał Przykład,pending,Droids\nJiří Vzorek,maybe later,Dead Labor\n"
    Path("list.csv").write_bytes(text.encode("cp1250"))
    assert re.search("list.csv: .*\n  For .*--encoding", run("event new list.csv -o con", 1).err)
    asked = run("event new list.csv -o con --encoding cp1250 --game droids", 1).err
    assert "list.csv, " in asked and "--means pending=coming" in asked
    answers = "--means pending=coming --means 'maybe later=waiting' --ignore Notes"
    run(f"event new list.csv -o con --encoding cp1250 --game droids --spares 0 {answers}")
    done = run("event update con list.csv --json")
    assert [seat["player"] for seat in json.loads(done.out)] == ["Michał Przykład"]
    assert "changes nothing" in done.err and "Waiting list, in order: Jiří Vzorek." in done.err


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("status", ["owes $(touch ran) still", "`touch ran`", 'the "maybe" pile', "$5"])
def test_an_answer_can_be_pasted_into_a_shell(run, status):
    Path("list.csv").write_bytes(as_csv([["Name", "Status"], ["Ada", "Confirmed"], ["Bo", status]]))
    asked = run("event new list.csv --game droids --dry-run", 1).err
    typed = re.search(r"\n  To seat them, add --means (.*)\.\n", asked)[1]
    passed = subprocess.run(f"printf %s {typed}", shell=True, capture_output=True, text=True, check=True)
    assert passed.stdout == shlex.split(typed)[0] and not Path("ran").exists()
    seats = json.loads(run(f"event new list.csv --game droids --dry-run --json --means {typed}").out)
    assert "Bo" in [seat["player"] for seat in seats]


def test_a_dry_run_finds_a_letter_that_no_font_has(run, con):
    Path("odd.csv").write_text("Name\nAda Example\nAda Sample\nBo \U0010fffd", "utf-8")
    for command in ("new odd.csv --game droids", "update con odd.csv"):
        assert "odd.csv, row 4: No font here has" in run(f"event {command} --dry-run", 1).err
    file = min(Path("con/characters").iterdir())
    file.write_text(file.read_text("utf-8").replace('notes = ""', 'notes = "\U0010fffd"'), "utf-8")
    assert f"{file.name}: No font here has" in run("event update con list.csv --dry-run", 1).err


def test_the_report_names_only_what_was_written_and_sums_up_a_whole_table(run, con):
    assert "Wrote" not in run("event print con").err
    Path("con/tents.pdf").unlink()
    said = run("event print con").err
    assert "tents.pdf" in said and "packets.pdf" not in said and "players/" not in said
    assert "Table 1  every page" in run("event print con --paper a4").err


def test_an_update_adds_a_pack_or_replaces_it(run, con):
    pack = 'game = "droids"\ntitle = "Harbour"\n[tables.purposes]\nmode = "replace"\nrows = ["moor ships."]'
    for player, work in (("Bo", "moor ships."), ("Cy", "paint buoys.")):
        Path("harbour.toml").write_text(pack.replace("moor ships.", work))
        Path("late.csv").write_text(f"Name,Table\n{player},1")
        seats = json.loads(run("event update con late.csv --add --pack harbour.toml --json").out)
        assert next(one for one in seats if one["player"] == player)["character"]["purpose"] == work
        assert seats[0] == con[0] and work in Path("con/packs/harbour.toml").read_text()
    assert Path("con/withdrawn/harbour.toml").read_text() == pack
    assert 'packs = ["harbour.toml"]' in Path("con/event.toml").read_text("utf-8")
    assert "No packet page needs printing again" in run("event print con").err
    Path("harbour.toml").write_text(pack.replace("purposes", "porpoises"))
    assert "porpoises" in run("event print con --pack harbour.toml", 1).err
    assert "paint buoys." in Path("con/packs/harbour.toml").read_text()
