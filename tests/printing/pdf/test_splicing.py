"""A PDF that is spliced from others is as good as one that is composed afresh."""

import io
import json

import pikepdf
import pytest
from printing.pdf.test_embedding import embedded

import sheetpress
from sheetpress import api
from sheetpress.printing.document import Document, Subject
from sheetpress.printing.layouts.large import large
from sheetpress.printing.layouts.sheet import sheet
from sheetpress.printing.pdf.splicing import WrittenPdf, splice
from sheetpress.printing.render import render
from support import pdf

PLAYERS = "Ada (/Next 1 0 R)", "山田花子", "Bo 🎲", "鈴木一郎", "Cy"


def printed(characters):
    subjects = [Subject(api.game("droids"), one, under=("Table 1",)) for one in characters]
    entries = [(large if one.character.player == "Cy" else sheet)(one, duplex=True) for one in subjects]
    return render([Document("Packets", entries, duplex=True)], "a4")[0]


def spliced(*entries):
    return splice("Packets", [(entry, [(f"Seat {n}",)]) for n, entry in enumerate(entries)], duplex=True)


@pytest.fixture(scope="module")
def party():
    return api.roll("droids", seed="splice", players=PLAYERS)


def test_it_has_the_pages_characters_and_fonts_of_a_fresh_one(party, tmp_path):
    ada, _, bo, cy = WrittenPdf(printed([*party[:3], party[4]])).entries()
    [new] = WrittenPdf(printed([party[3]])).entries()
    joined, kept = spliced(ada, new, bo, cy), [party[0], party[3], party[2], party[4]]
    fresh = printed(kept)

    assert pdf.page_texts(joined) == pdf.page_texts(fresh)
    assert max(map(pdf.difference, pdf.pictures(joined), pdf.pictures(fresh))) < 0.02
    (tmp_path / "a.pdf").write_bytes(joined)
    assert sheetpress.load(tmp_path / "a.pdf") == kept
    fonts, fresh_fonts = (sorted(embedded(one)) for one in (joined, fresh))
    assert [name for name, _, _ in fonts] == [name for name, _, _ in fresh_fonts]
    assert [font for font in fonts if "Noto" in font[0]] == [one for one in fresh_fonts if "Noto" in one[0]]
    with pikepdf.open(io.BytesIO(joined)) as file, file.open_outline() as outline:
        assert file.check_pdf_syntax() == []
        assert [pikepdf.Page(item.destination[0]).index for item in outline.root] == [0, 2, 4, 6]


def test_nothing_piles_up(party):
    current, sizes = printed(party[:3]), []
    for _ in range(4):
        first, _, last = WrittenPdf(current).entries()
        current = spliced(first, *WrittenPdf(printed([party[1]])).entries(), last)
        sizes.append(len(current))
    assert max(sizes) < 1.01 * len(printed(party[:3]))


def test_a_name_that_looks_like_a_reference_stays_as_it_is():
    [droid] = api.roll("droids", name="Unit 99999 0 R", players=["1 0 R"])
    entry = sheet(Subject(api.game("droids"), droid), duplex=False)
    [whole] = WrittenPdf(render([Document("", [entry])], "a4")[0]).entries()
    with pikepdf.open(io.BytesIO(splice("", [(whole, entry.bookmarks)]))) as file:
        spare = json.loads(str(file.pages[0].Annots[1].Contents))
    assert (spare["name"], spare["player"]) == (droid.name, droid.player)
