import io
import json
from pathlib import Path

import pikepdf
import pytest

from sheetpress import api
from support import pdf


def page_width(data):
    with pikepdf.open(io.BytesIO(data)) as document:
        return round(float(document.pages[0].mediabox[2]))


@pytest.mark.parametrize("game", ["dead-labor", "droids"])
def test_roll_prints_a_page_each_and_says_who_the_seed_and_the_file(run, here, game):
    done = run(f"roll '{game.upper().replace('-', ' ')}' -n 2 --seed 'Friday night'")
    [(path, data)] = here().items()
    assert path == f"output/{game}-friday-night.pdf"
    for one, page in zip(api.roll(game, 2, seed="Friday night"), pdf.page_texts(data), strict=True):
        assert pdf.holds(page.lower(), one.name.lower())
        assert one.name in done.err
    assert done.err.splitlines()[2:] == [f"Wrote {path}", "Seed: Friday night"]
    assert done.out == ""


def test_the_reported_seed_rolls_the_same_again(run, here):
    first = run("roll droids -n 3 --json")
    assert run(f"roll droids -n 3 --json --seed {first.err.removeprefix('Seed: ')}") == first
    assert len(json.loads(first.out)) == 3
    assert here() == {}


def test_picks_name_and_player_reach_the_character(run):
    done = run("roll droids --pick part=leg --pick 'PART=structural brace' --name Tin --player Ada --json")
    [droid] = json.loads(done.out)
    assert (droid["name"], droid["player"]) == ("Tin", "Ada")
    assert [part["type"] for part in droid["parts"]][:2] == ["leg", "arm"]


def test_text_goes_to_standard_output(run, here):
    assert run("roll dead-labor --seed x --text").out == api.text(api.roll("dead-labor", seed="x"))
    assert here() == {}


def test_split_gives_each_player_only_their_own_in_a_safely_named_file(run, here):
    run("roll droids --player Ada --player ada --player ../CON --split --seed x")
    files = here()
    assert sorted(files) == [f"output/droids-x/{stem}.pdf" for stem in ("ada-2", "ada", "con-1")]
    assert [one.player for one in api.load("output/droids-x/ada-2.pdf")] == ["ada"]


def test_a_long_run_lists_only_the_first_few(run):
    assert run("roll dead-labor -n 14 --layout tent").err.splitlines()[12] == "and 2 more"


def test_a_playbook(run, here):
    assert run("blank dead-labor -n 2 --pick archetype=cat").err.startswith("2 blanks\n")
    pages = pdf.page_texts(here()["output/dead-labor-cat-blank.pdf"])
    assert [pdf.holds(page, "undo your first death") for page in pages] == [True, True]


def test_paper_comes_from_the_option_then_the_environment(run, here, monkeypatch):
    run("blank droids -o default.pdf")
    monkeypatch.setenv("SHEETPRESS_PAPER", "A4")
    run("blank droids -o variable.pdf")
    run("blank droids -o option.pdf --paper letter")
    widths = {path: page_width(data) for path, data in here().items()}
    assert widths == {"default.pdf": 612, "variable.pdf": 595, "option.pdf": 612}
    monkeypatch.setenv("SHEETPRESS_PAPER", "a5")
    assert run("blank droids", 1).err.startswith('Error: SHEETPRESS_PAPER: Unknown paper "a5"')


@pytest.mark.parametrize("command", ["roll droids", "blank droids", "print party"])
def test_each_command_passes_on_duplex_and_fillable(run, command):
    run("roll droids --json --save party")
    run(f"{command} --duplex --fillable -o out.pdf")
    with pikepdf.open("out.pdf") as document:
        assert len(document.pages) == 2
        assert len(document.Root.AcroForm.Fields) > 10


def test_a_zine_can_be_in_reading_order(run, here):
    run("roll droids --seed x --layout zine -o folded.pdf")
    run("roll droids --seed x --layout zine --reading-order -o read.pdf")
    assert {path: len(pdf.page_texts(data)) for path, data in here().items()} == {
        "folded.pdf": 1,
        "read.pdf": 8,
    }


def test_a_character_is_saved_edited_printed_and_recovered(run, here):
    run("roll dead-labor --name Marlowe --save party --text")
    [file] = Path("party").iterdir()
    file.write_text(file.read_text("utf-8").replace("Marlowe", "Spade"), "utf-8")
    run("print party --layout large")
    assert "Spade" in pdf.text(here()["output/party-large.pdf"])
    run("print output/party-large.pdf --save again --json")
    assert api.load("again") == api.load("party")


def test_peoples_text_is_not_markup(run):
    assert "[/boss] <b>  [red]Tin" in run("roll droids --player '[/boss] <b>' --name '[red]Tin'").err


def test_a_packs_blank_is_reprinted_with_its_tables_or_not_at_all(run):
    pack = Path(__file__).parents[1] / "files/samples/format-1/dead-labor-pack.toml"
    run(f"blank dead-labor --pack '{pack}' -o first.pdf")
    assert "--pack" in run("print first.pdf", 1).err
    run(f"print first.pdf --pack '{pack}' -o again.pdf")
    assert pdf.text(Path("again.pdf").read_bytes()) == pdf.text(Path("first.pdf").read_bytes())


def test_a_player_has_picks_and_pronouns_of_their_own(run):
    line = "roll dead-labor --player Bo --pick 'Dr: Ada:archetype=cat' --pronouns Bo:he/him --json"
    advice = run(line, 1).err.rpartition(", add ")[2].strip().removesuffix(".")
    bo, ada = json.loads(run(f"{line} {advice}").out)
    assert (bo["pronouns"], ada["player"], ada["archetype"]) == ("he/him", "Dr: Ada", "cat")
    assert bo["archetype"] != "cat"


def test_a_blank_as_text_says_how_to_make_a_character(run):
    for game in map(api.game, ("dead-labor", "droids")):
        steps = game.reference(api.blank(game)[0])[0].rules
        assert steps
        assert all(step.text in run(f"blank {game.slug} --text").out for step in steps)


@pytest.mark.parametrize(
    "line",
    [
        "print ada.toml --text",
        "check ada.toml",
        "roll droids --pack pack.toml --text",
        "check pack.toml --pack pack.toml",
    ],
)
def test_the_encoding_that_an_error_advises_reads_the_file(run, line):
    name = "Михаил Железный из старой мастерской"
    Path("ada.toml").write_text(f'game = "droids"\nname = "{name}"', "cp1251")
    Path("pack.toml").write_text(f'game = "droids"\ntitle = "{name}"\n[tables]', "cp1251")
    assert "add --encoding windows-1251" in run(line, 1).err
    assert name in run(f"{line} --encoding windows-1251").out
    assert run(f"{line} --encoding klingon", 1).err.count("Unknown encoding") == 1


def test_saving_a_pdf_into_its_own_party_adds_no_copies(run, here):
    run("roll droids -n 2 --seed x --save party -o party.pdf")
    before = here()
    assert "party has 2 characters already" in run("print party.pdf --save party --text").err
    assert here() == before
    edited = min(Path("party").iterdir())
    edited.write_bytes(edited.read_bytes().replace(b'notes = ""', b'notes = "Played on"'))
    refused = run("print party.pdf --save party", 1).err
    assert f"{edited}: This is another version" in refused and "add --force" in refused
    assert b"Played on" in edited.read_bytes() and here().keys() == before.keys()
    run("print party.pdf --save party --text --force")
    assert here() == before
