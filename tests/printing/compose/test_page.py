"""A composed page is the page that one WeasyPrint pass would make."""

import io
import json
from collections import Counter

import pikepdf
import pytest

from benchmarks.one_pass_html import one_pass_html
from sheetpress import api
from sheetpress.games import find_game
from sheetpress.printing import layouts
from sheetpress.printing.document import Subject
from sheetpress.printing.html import weasy
from sheetpress.printing.layouts import Options
from support import pdf
from support.characters import GAMES, own_words, played, varied


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "options",
    [Options(), Options(paper="a4", duplex=True), Options("half", duplex=True), Options("tent", "a4")],
    ids=["sheet", "duplex", "half", "tent"],
)
def test_composed_pages_match_one_pass(game, options):
    rules = find_game(game)
    characters = [varied(game)[0], played(game, name="Wilhelmina Featherstonehaugh of the Third Shift")]
    entries = layouts.all_layouts()[options.layout].entries(
        [Subject(rules, one) for one in characters], options
    )
    reference = weasy.HtmlDocument(one_pass_html(entries, options.paper), rules.folder).write()
    composed = api.render_files([characters], options)[0]

    for ours, theirs in zip(pdf.pictures(composed, 144), pdf.pictures(reference, 144), strict=True):
        assert pdf.difference(ours, theirs) < 0.12
    for ours, theirs in zip(pdf.page_texts(composed), pdf.page_texts(reference), strict=True):
        assert Counter(pdf.squeezed(ours)) == Counter(pdf.squeezed(theirs))


def test_the_comparison_sees_one_changed_digit():
    one, other = (pdf.pictures(api.render([played("droids", scrap=scrap)]), 144)[0] for scrap in (3, 8))
    assert pdf.difference(one, other) > 0.2


@pytest.mark.parametrize(
    ("game", "phrases"),
    [
        (
            "dead-labor",
            ["Łucja", "Bruiser", "Player Zoë", "BODY +2", "MIND −1", "Heavily Bruised", "Rope", "Unofficial"],
        ),
        (
            "droids",
            [
                "Жанна",
                "Player Zoë",
                "BODY structure, joints 15",
                "rolled 12, Leg +3",
                "Thermal Visor",
                "Rope",
            ],
        ),
    ],
)
def test_values_follow_their_labels_in_reading_order(game, phrases):
    text = pdf.squeezed(pdf.text(api.render([played(game)])))
    places = [text.index(pdf.squeezed(phrase)) for phrase in phrases]
    assert places == sorted(places)


@pytest.mark.parametrize("game", GAMES)
def test_a_page_and_a_split_file_hold_nothing_of_anyone_else(game):
    characters = [one.changed(notes=f"Secret {n}. " * 12) for n, one in enumerate(varied(game))]
    split = api.render_files([[one] for one in characters], Options())
    for character, page, own in zip(characters, pdf.page_texts(api.render(characters)), split, strict=True):
        others = {word for other in characters for word in own_words(other)} - set(own_words(character))
        with pikepdf.open(io.BytesIO(own)) as file:
            attached = [json.loads(one.FS.EF.F.read_bytes()) for one in file.pages[0].Annots if "/FS" in one]
            drawn = {str(names[0]) for names, _ in pikepdf.parse_content_stream(file.pages[0], "Do")}
            assert drawn == file.pages[0].Resources.XObject.keys()
            assert file.check_pdf_syntax() == []
        assert attached == [character.data()]
        assert [word for word in others if pdf.holds(page + pdf.text(own), word)] == []


@pytest.mark.parametrize("game", GAMES)
def test_each_further_sheet_adds_little(game):
    characters = api.roll(game, 700, seed="size")
    small, large = len(api.render(characters[:600])), len(api.render(characters))
    assert (large - small) / 100 < 3500


@pytest.mark.parametrize(
    ("layout", "pages"), [("sheet", [0, 1, 2]), ("half", [0, 0, 1]), ("tent", [0, 1, 2])]
)
def test_each_character_has_a_bookmark(layout, pages):
    characters = api.roll("droids", 3, seed="marks")
    with (
        pikepdf.open(io.BytesIO(api.render(characters, layout=layout))) as file,
        file.open_outline() as outline,
    ):
        marks = [(item.title, pikepdf.Page(item.destination[0]).index) for item in outline.root]
    assert marks == [(one.name, page) for one, page in zip(characters, pages, strict=True)]


def test_large_print_stays_small_enough_to_mail():
    assert len(api.render(api.roll("droids", 5, seed="size"), layout="large")) < 150_000
