"""A file of another kind is named for what it is."""

import io
import zipfile

import openpyxl
import pytest
from files.refusals import refusal
from PIL import Image

import sheetpress


def saved(save, *options):
    save(written := io.BytesIO(), *options)
    return written.getvalue()


def zipped(files):
    with zipfile.ZipFile(written := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return written.getvalue()


KINDS = {
    **{
        kind: (saved(Image.new("RGB", (9, 9)).save, kind), "a picture")
        for kind in ("png", "jpeg", "gif", "webp")
    },
    "heic": (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "a picture"),
    "zip": (zipped({"party/01-tin.toml": 'game = "droids"'}), "a zip file"),
    "docx": (zipped({"[Content_Types].xml": "", "_rels/.rels": "", "word/document.xml": ""}), "a word"),
    "odt": (zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), "a word"),
    "rtf": (rb"{\rtf1\ansi game}", "a word"),
    "xlsx": (saved(openpyxl.Workbook().save), "a spreadsheet"),
}


@pytest.mark.parametrize("kind", KINDS)
def test_whatever_it_is_called(write, kind):
    data, named = KINDS[kind]
    assert refusal(sheetpress.load, write(data, "a.toml")).startswith(f"a.toml: This is {named}")


def test_a_large_photograph_is_not_told_to_split_up(write):
    assert "a picture" in refusal(sheetpress.load, write(KINDS["jpeg"][0] + bytes(11_000_000), "a.jpg"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_text_that_begins_like_a_picture_is_still_text(write, encoding):
    assert "Unknown key" in refusal(sheetpress.load, write('BM = 1\ngame = "droids"'.encode(encoding)))
