"""PDFs that Sheetpress 0.1 made are read rightly or refused, whatever has been done to them."""

from pathlib import Path

import pikepdf
import pytest
from files.forms import fields, filled_in, resaved, with_comment
from files.pdfs import tools
from files.refusals import refusal

import sheetpress
from sheetpress.files.loading import read_contents
from sheetpress.games import find_game

KEPT = Path(__file__).parents[1] / "samples" / "format-1"
SEATED = [one.name for one in sheetpress.load(KEPT / "packets.pdf")]


def kept(name):
    return (KEPT / f"{name}.pdf").read_bytes()


def read(data):
    return read_contents(data, find_game).characters


@pytest.mark.parametrize(("name", "count"), [("packets", 2), ("zines", 2), ("large", 1), ("blank", 1)])
def test_each_layout_opens_without_a_notice(name, count):
    contents = read_contents(kept(name), find_game)
    assert (len(contents.characters), contents.notices) == (count, [])


@pytest.mark.parametrize("tool", tools.JOINS)
@pytest.mark.parametrize(
    "names", [("party", "zines"), ("edited", "blank"), ("blank", "blank"), ("large", "large")], ids=str
)
def test_a_joined_one_is_refused(tool, names):
    assert "PDF" in refusal(read, tools.run(tools.JOINS[tool], *map(kept, names)))


@pytest.mark.parametrize("tool", ["pdfunite", "qpdf", "mutool"])
@pytest.mark.parametrize("name", ["party", "zines", "large", "blank"])
def test_one_joined_to_a_later_pdf_is_refused(tool, name):
    later = sheetpress.render(sheetpress.roll("droids", seed="x"))
    for order in ((later, kept(name)), (kept(name), later)):
        assert "PDF" in refusal(read, tools.run(tools.JOINS[tool], *order))


@pytest.mark.parametrize(("name", "chosen"), [("packets", "5-6"), ("packets", "1-2,5-8"), ("zines", "2")])
def test_part_of_one_gives_only_the_characters_on_its_pages(name, chosen):
    assert [one.name for one in read(tools.pages(kept(name), chosen))] == SEATED[1:]


def test_part_of_an_edited_one_keeps_its_own_edits():
    with pikepdf.open(KEPT / "edited.pdf") as pdf:
        first = pdf.pages.index(pikepdf.Page(fields(pdf)["2:name"].P)) + 1
    assert read(tools.pages(kept("edited"), f"{first}-z")) == read(kept("edited"))[1:]


def test_one_whose_bookmarks_are_gone_is_refused_with_advice_that_works(write):
    data = resaved(kept("packets"), lambda pdf: pdf.Root.__delitem__("/Outlines"))
    assert "save its attachment characters.json" in refusal(read, data)
    with pikepdf.open(write(data, "a.pdf")) as pdf:
        assert [
            one.name for one in read(pdf.attachments["characters.json"].get_file().read_bytes())
        ] == SEATED


@pytest.mark.parametrize("tool", tools.FLATTENS)
def test_a_flattened_one_is_refused(tool):
    assert "flattened" in refusal(read, tools.run(tools.FLATTENS[tool], kept("edited")))


def test_one_flattened_by_pymupdf_is_refused():
    assert "flattened" in refusal(read, kept("flattened-by-pymupdf"))


def test_notes_that_did_not_fit_come_back_with_the_line_that_was_added_in_pdf_js():
    (droid,) = read(kept("overflowed-notes-edited-in-pdfjs"))
    assert droid.notes.splitlines() == [
        "Met the mayor.",
        "Owe Tom 5 scrap.",
        "Vault code 4471.",
        "Zinc has my arm.",
        "Session 2: found the key.",
        "Session 3: opened the vault.",
    ]


def test_ties_that_did_not_fit_come_back_too():
    def overflow(pdf):
        field = fields(pdf)["1:ties/1"]
        field.V = "See the extra page.\nWho oiled me?"

    original = kept("overflowed-notes-edited-in-pdfjs")
    assert read(resaved(original, overflow))[0].ties == (*read(original)[0].ties, "Who oiled me?")


def test_its_blank_asked_for_the_roll():
    values = {"body": "6", "mind": "8", "spark": "5", "leg/name": "Pogo Coils", "head/name": "Thermal Visor"}
    (droid,) = read(filled_in(kept("blank"), {f"1:{name}": value for name, value in values.items()}))
    assert droid.attributes.scores() == {"body": 6, "mind": 8, "spark": 5}


def test_text_laid_over_a_sheet_is_offered():
    contents = read_contents(kept("text-laid-over"), find_game)
    assert (contents.characters[0].player, contents.comments) == ("Bo", {0: "Lost left eye in session 3"})


def test_text_on_a_back_is_its_players_and_text_on_another_page_is_nobodys():
    data = with_comment(with_comment(kept("packets"), "Mine", page=6), "Secret", page=7)
    contents = read_contents(data, find_game)
    assert contents.comments == {1: "Mine"}
    assert [(notice.where, '"Secret"' in notice.what) for notice in contents.notices] == [("page 7", True)]


def test_an_events_file_for_one_player_opens_with_the_text_on_its_back():
    [path] = (KEPT.parents[2] / "event/released/con/players").glob("*.pdf")
    contents = read_contents(with_comment(path.read_bytes(), "Owes Ada", page=2), find_game)
    assert ([one.player for one in contents.characters], contents.comments) == (
        ["Bo Sample"],
        {0: "Owes Ada"},
    )
    assert "PDF" in refusal(read, tools.run(tools.JOINS["qpdf"], path.read_bytes(), kept("party")))
