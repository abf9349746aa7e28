"""A PDF that is just as we wrote it is read without pikepdf, and with the same result."""

import pytest

import sheetpress
from sheetpress.files import untouched_pdfs
from sheetpress.files.loading import read_contents
from sheetpress.files.pdfs import read_pdf
from sheetpress.files.untouched_pdfs import attached_characters
from sheetpress.games import find_game
from sheetpress.printing.pdf.splicing import WrittenPdf, splice

PARTY = [
    *sheetpress.roll("droids", seed="x", players=["Ada", "/Attachments[1 0 R]"]),
    *sheetpress.roll("dead-labor", seed="x", players=["Zoë"]),
]


@pytest.mark.parametrize(
    "options", [{}, {"layout": "half"}, {"layout": "zine"}, {"fillable": True, "duplex": True}]
)
def test_both_readers_agree(options):
    party = [PARTY[0], PARTY[2], PARTY[0]]
    data = sheetpress.render(party, **options)
    assert attached_characters(data) == [one.data() for one in party]
    assert read_contents(data, find_game) == read_pdf(data, find_game)


def test_text_that_looks_like_syntax_changes_nothing():
    assert read_contents(sheetpress.render(PARTY), find_game).characters == PARTY


def test_a_file_that_was_changed_or_added_to_is_left_to_the_full_reader():
    data = sheetpress.render(PARTY[0])
    assert attached_characters(data)
    assert not attached_characters(data + b"9 0 obj<<>>endobj\n")
    assert not attached_characters(data.replace(b"/Subtype/Form", b"/Subtype/Fork", 1))
    assert not attached_characters(data[:-1])


@pytest.mark.parametrize("limit", ["_MOST_IN_A_STREAM", "_MOST_ATTACHED", "_MOST_IN_ALL"])
def test_so_is_one_that_unpacks_to_too_much(monkeypatch, limit):
    monkeypatch.setattr(untouched_pdfs, limit, 100)
    assert not attached_characters(sheetpress.render(PARTY[0]))


@pytest.mark.parametrize("order", [(2, 1), (0, 1, 2)])
def test_spliced_pages_keep_their_order_and_their_twins(order):
    party = [PARTY[0], PARTY[2], PARTY[0]]
    entries = WrittenPdf(sheetpress.render(party)).entries()
    data = splice("Party", [(entries[at], [("Sheet",)]) for at in order])
    assert read_contents(data, find_game).characters == [party[at] for at in order]
