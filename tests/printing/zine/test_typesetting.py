"""Blocks that a game might give, in a booklet of one chapter."""

import io

import pikepdf
import pytest
from fontTools.ttLib import TTFont
from printing.zine import paper

from sheetpress import api
from sheetpress.core.zine.blocks import Booklet, Bordered, Chapter, Heading, Listing, SideBySide, Text
from sheetpress.core.zine.look import Font
from sheetpress.games import find_game
from sheetpress.printing.layouts import Options
from support import pdf

WORDS = [f"w{number}x" for number in range(1500)]
LONG = " ".join(WORDS)


def printed(*blocks):
    droids = find_game("droids")

    class OneChapter(type(droids)):
        def booklet(self):
            return Booklet(Chapter("", blocks), ())

    return api.booklet(OneChapter(droids.tables), Options("zine", reading_order=True))


@pytest.mark.parametrize(
    "block",
    [
        Text(LONG, lead="Long:"),
        Text(LONG, Font(12, style="bold")),
        Text("short", lead=LONG),
        Bordered((Text(LONG),)),
        SideBySide(((Text("beside"),), (Text(LONG),))),
        Listing((("1", "", LONG), ("2", "", "short"))),
    ],
    ids=["text", "kerned text", "lead-in", "bordered", "side by side", "listing"],
)
def test_a_block_that_is_taller_than_a_page_runs_on_whole(block):
    pages = paper.sides(printed(Heading("First"), block))
    assert "".join(WORDS) in "".join(page.text for page in pages)
    assert pages[0].text != "FIRST"
    assert min(page.margin for page in pages) >= 10


def test_a_heading_stays_with_what_follows():
    pages = pdf.page_texts(printed(*[Heading("Head"), Text("one two three. " * 20)] * 30))
    assert not any(page.endswith("HEAD") for page in pages)


def test_a_long_heading_is_printed_where_it_stands():
    title = " ".join(WORDS[:60])
    assert pdf.holds(pdf.page_texts(printed(Heading(title)))[0], title.upper())


def test_display_type_is_kerned_and_has_no_ligatures():
    def reach(text):
        letters = pdf.letters(printed(Text(text, Font(40, style="bold"))))[0]
        assert "".join(letter.text for letter in letters) == text
        assert len({letter.box for letter in letters}) == len(text)
        return letters[-1].box[0]

    assert reach("AVAV.office") < reach("AAVV.office") - 1


def test_a_file_holds_no_glyphs_but_its_own():
    def glyphs(text):
        with pikepdf.open(io.BytesIO(printed(Text(text, Font(20, "Tektur", "bold"))))) as document:
            [font] = (
                one for one in document.pages[0].Resources.Font.values() if "Tektur" in str(one.BaseFont)
            )
            return TTFont(io.BytesIO(font.FontDescriptor.FontFile2.read_bytes()))["maxp"].numGlyphs

    assert glyphs("ABCDEFGH") - 7 == glyphs("Z") <= 3
