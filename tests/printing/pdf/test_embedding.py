"""Each font is embedded once in a PDF, with only the glyphs of that file."""

import io
import re
import subprocess

import pikepdf
import pytest
import uharfbuzz as hb

from sheetpress import api
from sheetpress.printing import render
from sheetpress.printing.layouts import Options
from support import pdf
from support.characters import played

NAMES = "山田花子", "鈴木一郎", "김하늘 Ω", "Жанна 🎲"
WEASY_LAYOUTS = pytest.mark.parametrize("layout", ["sheet", "large"])


def embedded(printed):
    """Each font's name, the letters that it maps, and how many of its glyphs have an outline."""
    found = []
    with pikepdf.open(io.BytesIO(printed)) as file:
        for one in file.objects:
            if isinstance(one, pikepdf.Dictionary) and "/DescendantFonts" in one:
                pairs = re.findall(r"<\w{4}><(\w+)>", one.ToUnicode.read_bytes().decode())[1:]
                font = hb.Font(hb.Face(one.DescendantFonts[0].FontDescriptor.FontFile2.read_bytes()))
                drawn = sum(bool(font.get_glyph_extents(id).width) for id in range(font.face.glyph_count))
                letters = bytes.fromhex("".join(pairs)).decode("utf-16-be")
                found.append((str(one.BaseFont).partition("+")[2], letters, drawn))
    return found


@WEASY_LAYOUTS
def test_each_font_is_embedded_once(layout, monkeypatch):
    monkeypatch.setattr(render, "ENTRIES_AT_ONCE", 1)
    party = [played("droids", player=name, notes=f"{name} was here. " * 40) for name in NAMES[:2]]
    names = [name for name, _, _ in embedded(api.render(party, layout=layout))]
    assert len(names) == len(set(names))
    assert any("CJK" in name for name in names)


@WEASY_LAYOUTS
def test_a_split_file_has_only_its_own_glyphs(layout):
    files = [[played("droids", name="Kettle", player=name)] for name in NAMES]
    printed = api.render_files(files, Options(layout))[1]
    fonts = embedded(printed)
    assert NAMES[1] in pdf.text(printed)
    assert {letter for _, letters, _ in fonts for letter in letters} <= {*pdf.text(printed), " ", "-"}
    assert [drawn for name, _, drawn in fonts if "CJK" in name] == [len(NAMES[1])]


@pytest.mark.parametrize("layout", ["sheet", "tent", "large", "zine"])
def test_emoji_print_in_black_and_white_from_the_bundled_font(layout):
    printed = api.render(played("droids", name="Rex 🎲 ❤️ 👩🏽‍🚀 🇩🇪"), layout=layout)
    assert "🎲" in pdf.text(printed)
    assert [name for name in pdf.fonts(printed) if "Emoji" in name] == ["NotoEmoji-Regular"]
    pictures = subprocess.run(["pdfimages", "-list", "-"], input=printed, capture_output=True, check=True)
    assert len(pictures.stdout.splitlines()) == 2, "a heading, and no picture"


def test_letters_without_a_font_are_found_before_printing():
    assert render.missing_letters(["Ada", "Rex 🎲", "山田", "Odd \U0010fffd\U0010fffc"]) == {
        *"\U0010fffd\U0010fffc"
    }
