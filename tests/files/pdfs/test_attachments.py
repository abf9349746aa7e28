"""What a PDF carries, and PDFs that are not as we made them."""

import io
import json
from functools import cache

import pikepdf
import pytest
from files.forms import resaved
from files.refusals import refusal

import sheetpress
from sheetpress import api
from sheetpress.printing.layouts import Options

PARTY = sheetpress.roll("droids", seed="x", players=["Ada", "Bo"])


@cache
def ours(**options):
    return sheetpress.render(PARTY, **options)


def attachments(data):
    with pikepdf.open(io.BytesIO(data)) as pdf:
        return {name: json.loads(file.get_file().read_bytes()) for name, file in pdf.attachments.items()}


def test_a_pdf_carries_its_characters_and_nothing_else():
    assert attachments(ours()) == {"characters.json": [one.data() for one in PARTY]}


def test_a_split_pdf_carries_only_its_own():
    files = api.render_files([[one] for one in PARTY], Options())
    assert list(map(attachments, files)) == [{"characters.json": [one.data()]} for one in PARTY]


def test_a_tent_carries_none_and_says_so(write):
    assert attachments(ours(layout="tent")) == {}
    assert "Tents, lists and booklets never have one" in refusal(
        sheetpress.load, write(ours(layout="tent"), "a.pdf")
    )


def test_someone_elses_pdf(write):
    with pikepdf.new() as pdf:
        pdf.add_blank_page()
        pdf.attachments["invoice.json"] = b"{}"
        pdf.save(write(b"", "a.pdf"))
    assert refusal(sheetpress.load, "a.pdf").startswith("a.pdf: This PDF was not made by Sheetpress")


def attach(content):
    return lambda pdf: pdf.attachments["characters.json"].get_file().obj.write(content)


def attach_twice(pdf):
    pdf.attachments["1"] = pikepdf.AttachedFileSpec(pdf, b"[]", filename="characters.json")


@pytest.mark.parametrize(
    ("change", "options", "why"),
    [
        (lambda pdf: None, {"encryption": pikepdf.Encryption(user="u", owner="o")}, "needs a password"),
        (lambda pdf: pdf.attachments.clear(), {}, "some programs drop them"),
        (attach_twice, {}, "joined from several"),
        (attach(b"\xff"), {}, "damaged"),
    ],
)
def test_one_of_ours_that_has_been_changed(write, change, options, why):
    assert why in refusal(sheetpress.load, write(resaved(ours(fillable=True), change, **options), "a.pdf"))


@pytest.mark.parametrize("tenths", [1, 5, 9])
def test_half_a_download_is_refused(write, tenths):
    assert "PDF" in refusal(sheetpress.load, write(ours()[: len(ours()) * tenths // 10], "a.pdf"))


def test_comments_on_a_page_are_not_passed_over_in_silence(write, caplog):
    def comment(pdf):
        pdf.pages[0].Annots = [pikepdf.Dictionary(Subtype=pikepdf.Name.FreeText, Contents="HP 2")]

    assert sheetpress.load(write(resaved(ours(), comment), "a.pdf")) == PARTY
    assert '"HP 2" is laid over' in caplog.text
