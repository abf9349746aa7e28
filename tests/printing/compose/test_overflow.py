"""Long text starts in its slot and continues on an extra page, in fields if the sheet is fillable."""

import io
import random
import subprocess

import pikepdf
import pytest
from files.forms import fields, filled_in, resaved
from files.pdfs import tools

import sheetpress
from sheetpress.files.loading import read_characters
from sheetpress.games import find_game
from sheetpress.printing.compose import overflow
from support import pdf
from support.characters import GAMES, played

NIGHTS = [f"Night {number}: we ran, again, and lost a little more." for number in range(70)]
TIES = [f"Who saw me at the canal on night {number}; and why?" for number in range(9)]
each_game = pytest.mark.parametrize("game", GAMES)


def read(data):
    (character,) = read_characters(data, find_game)
    return character


def values(data, slot):
    """What a field and those that continue it hold, by their names."""
    with pikepdf.open(io.BytesIO(data)) as file:
        return {name: str(one.V) for name, one in fields(file).items() if name.split("#")[0] == f"1:{slot}"}


def drawn_texts(data):
    """Each text field's value, and the text that Poppler finds in its appearance."""
    with pikepdf.open(io.BytesIO(data)) as file:
        filled = [one for one in fields(file).values() if one.FT == "/Tx" and str(one.V)]
        del file.pages[:]
        for one in filled:
            page = file.add_blank_page(page_size=[max(3, float(side)) for side in list(one.AP.N.BBox)[2:]])
            page.Contents, page.Resources = file.make_stream(one.AP.N.read_bytes()), one.AP.N.Resources
        del file.Root.AcroForm
        file.save(written := io.BytesIO())
        held = [str(one.V) for one in filled]
    found = subprocess.run(["pdftotext", "-raw", "-", "-"], input=written.getvalue(), capture_output=True)
    return zip(held, found.stdout.decode().split("\f")[:-1], strict=True)


def long_text(dice, letters):
    words = ["we", "ran", "well-known", "Żółć", "R&D", "(again)", "x" * 70, "end.\n", "end.\n\n  "]
    text = " ".join(dice.choices(words, weights=[9, 9, 2, 2, 1, 1, 0.1, 1, 0.3], k=letters))
    return text[:letters]


@each_game
@pytest.mark.parametrize("layout", ["sheet", "half"])
def test_notes_start_on_the_sheet_and_each_line_prints_once(game, layout):
    first, *extra = pdf.page_texts(sheetpress.render(played(game, notes="\n".join(NIGHTS)), layout=layout))
    assert "Night 0:" in first and "extra page" in first
    assert [
        night
        for night in NIGHTS
        if pdf.squeezed(" ".join((first, *extra))).count(night[:9].replace(" ", "")) != 1
    ] == []


def test_on_paper_a_line_that_is_too_long_moves_whole():
    glitch = " ".join(NIGHTS[:9])
    first, extra = pdf.page_texts(sheetpress.render(played("droids", glitch=glitch)))
    assert "See the extra page." in first and pdf.holds(extra, glitch)


@each_game
@pytest.mark.parametrize("seed", range(4))
def test_a_field_shows_exactly_what_it_holds_and_the_fields_hold_everything(game, seed):
    dice = random.Random(seed)
    line = "glitch" if game == "droids" else "job"
    character = played(
        game,
        notes=long_text(dice, dice.choice((200, 900, 12_000))),
        gear=[long_text(dice, dice.choice((9, 300))) for _ in range(12)],
        ties=TIES,
        player="P" * 120,
        **{line: long_text(dice, 600)},
    )
    data = sheetpress.render(character, fillable=True, duplex=seed == 3)
    for held, drawn in drawn_texts(data):
        assert pdf.squeezed(drawn) == pdf.squeezed(held)
    for slot, text in (
        (line, getattr(character, line)),
        ("back-notes" if seed == 3 else "notes", character.notes),
    ):
        assert pdf.squeezed("".join(values(data, slot).values())) == pdf.squeezed(text)
    assert all(pdf.collisions(page) == [] for page in pdf.letters(tools.run(tools.FLATTENS["qpdf"], data)))
    assert read(filled_in(data, {"1:pronouns": "it"})) == character.changed(pronouns="it")


@each_game
def test_any_part_of_long_notes_may_be_edited(game):
    character = played(game, notes="\n".join(NIGHTS))
    data = sheetpress.render(character, fillable=True)
    parts = values(data, "notes")
    assert len(parts) == 3
    for name, text in parts.items():
        last = text.splitlines()[-1]
        assert read(filled_in(data, {name: f"{text}\nNew."})).notes == character.notes.replace(
            last, f"{last}\nNew."
        )
        kept = [night for night in NIGHTS if night not in text]
        assert read(filled_in(data, {name: ""})).notes.splitlines() == kept


def test_a_paragraph_that_was_cut_comes_back_as_one():
    character = played("droids", notes=" ".join(NIGHTS))
    data = sheetpress.render(character, fillable=True)
    edits = {name: text.replace("ran", "hid") for name, text in values(data, "notes").items()}
    assert read(filled_in(data, edits)).notes == character.notes.replace("ran", "hid")


def test_a_tie_may_be_added_on_either_page():
    data = sheetpress.render(played("droids", ties=TIES), fillable=True)
    edits = {name: f"{text}\nNew {n}?" for n, (name, text) in enumerate(values(data, "ties/1").items())}
    ties = read(filled_in(data, edits)).ties
    assert ([tie for tie in ties if "New" not in tie], ties[-1], len(ties)) == (TIES, "New 1?", len(TIES) + 2)


def test_what_was_on_an_extra_page_that_is_gone_stays_as_it_was():
    character = played("droids", notes="\n".join(NIGHTS))
    data = sheetpress.render(character, fillable=True)
    edited = filled_in(data, {"1:notes": values(data, "notes")["1:notes"].replace("Night 0", "Day 0")})
    assert read(tools.pages(edited, "1")).notes == character.notes.replace("Night 0", "Day 0")


def test_nothing_is_lost_if_a_viewer_drops_our_own_keys():
    def forget(file):
        del fields(file)["1:notes"]["/SheetpressWhole"]

    data = sheetpress.render(played("droids", notes="\n".join(NIGHTS)), fillable=True)
    assert read(resaved(data, forget)).notes.splitlines() == NIGHTS


def test_text_in_other_scripts_continues_too():
    character = played("droids", notes="我们遇到了市长。" * 30 + "\n" + "नमस्ते दुनिया " * 9)
    data = sheetpress.render(character, fillable=True)
    start, rest = values(data, "notes").values()
    assert len(start) > 30 and start + rest == character.notes
    assert all(pdf.squeezed(drawn) == pdf.squeezed(held) for held, drawn in drawn_texts(data))


def test_long_chinese_notes_are_whole_and_each_page_is_measured_at_most_twice(monkeypatch):
    measured, measure = [], overflow.text_height
    monkeypatch.setattr(overflow, "text_height", lambda *given: measured.append(given[1]) or measure(*given))
    notes = "".join(random.Random(1).choices("很长的笔记机器人在雨中等待火车", k=4000))
    printed = pdf.text(sheetpress.render(played("droids").changed(notes=notes)))
    assert "".join(letter for letter in printed if letter in notes) == notes
    assert sum(map(len, measured)) < 2.5 * len(notes)
