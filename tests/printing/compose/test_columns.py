"""Large print loses no text, wherever its pages end."""

import io
import subprocess
import sys

import pdfplumber
import pikepdf
import pytest

from sheetpress import api
from support import pdf
from support.characters import GAMES, played

FOOT = 43 * 72 / 25.4  # points from the bottom of the paper, where the column ends


def large(character, **options):
    return api.render(character, layout="large", **options)


def column_lines(printed):
    """Each page's lines of text above its foot, from the top."""
    with pdfplumber.open(io.BytesIO(printed)) as file:
        columns = (page.crop((0, 0, page.width, page.height - FOOT + 1)) for page in file.pages)
        return [[line["text"] for line in column.extract_text_lines()] for column in columns]


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("word", ["word{}", "слово{}", "語{}"])
def test_texts_longer_than_a_page_come_out_whole_and_in_order(word, paper):
    def words(start, count):
        return " ".join(word.format(number) for number in range(start, start + count))

    texts = [words(100, 170), words(300, 170), words(500, 400)]
    printed = large(played("droids", purpose=texts[0], gear=[texts[1]], notes=texts[2]), paper=paper)
    column = "".join(line for page in column_lines(printed) for line in page)
    assert [pdf.holds(column, text) for text in texts] == [True] * 3
    assert column.count("•") == len(played("droids").ties) + 1
    assert [pair for page in pdf.letters(printed) for pair in pdf.collisions(page)] == []
    assert min(map(pdf.clear_margin, pdf.pictures(printed))) >= 24.5


@pytest.mark.parametrize("items_before", range(1, 20))
def test_no_heading_ends_a_page_and_no_line_of_a_paragraph_stands_alone(items_before):
    gear = ["Rope"] * items_before
    pages = column_lines(large(played("droids", gear=gear, ties=["Who?"], notes="Remark upon it. " * 18)))
    assert [page for page in pages if page[-1] in ("Ties", "Notes", "Cargo", "Condition")] == []
    assert 1 not in [sum("upon" in line for line in page) for page in pages]


@pytest.mark.parametrize("name", ["W" * 120, "李" * 120])
def test_the_longest_name_is_whole_at_the_top_and_shortened_at_the_foot(name):
    first, second, *_ = pdf.page_texts(large(played("droids", name=name)))
    assert pdf.holds(first, name)
    assert pdf.squeezed(second).endswith(f"{name[:5]}2")
    assert "…" in second and "extra page" not in second


def test_lead_ins_are_bold_and_only_missing_letters_come_from_another_font():
    with pdfplumber.open(io.BytesIO(large(played("droids", player="Qu Дa", pronouns="zx")))) as file:
        letters = [(one["text"], one["fontname"].partition("+")[2]) for one in file.pages[0].chars]
    text = "".join(letter for letter, _ in letters)
    fonts = {start: letters[text.index(start)][1] for start in ("Player:", "Qu", "Д", "Pronouns:", "zx")}
    assert fonts == {
        **dict.fromkeys(("Player:", "Pronouns:"), "AtkinsonHyperlegibleNext-Bold"),
        **dict.fromkeys(("Qu", "zx"), "AtkinsonHyperlegibleNext-Regular"),
        "Д": "FiraSansCondensed-Regular",
    }


def test_gear_is_tagged_as_a_list_and_the_foot_of_the_page_is_not_read_out():
    with pikepdf.open(io.BytesIO(large(played("droids", gear=["Rope", "Lamp", "Saw"])))) as file:
        lists = [one for one in file.Root.StructTreeRoot.K[0].K if one.S == "/L"]
        assert [str(item.S) for item in lists[0].K] == ["/LI"] * 3
        marks = pikepdf.parse_content_stream(file.pages[0], "BMC BDC")
        assert str(marks[-1].operands[0]) == "/Artifact"


@pytest.mark.parametrize("game", GAMES)
def test_a_later_run_needs_no_weasyprint(game, tmp_path, monkeypatch):
    monkeypatch.setenv("SHEETPRESS_CACHE", str(tmp_path))
    script = f"""import sys, sheetpress
sheetpress.render(sheetpress.roll({game!r}, 12, seed=sys.argv[1]), layout="large", duplex=True)
print("weasyprint" in sys.modules, end="")"""
    runs = [subprocess.check_output([sys.executable, "-c", script, seed], text=True) for seed in "ab"]
    assert runs == ["True", "False"]
