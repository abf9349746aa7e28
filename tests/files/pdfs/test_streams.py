"""A small PDF cannot fill the memory, with any pikepdf that we accept."""

import zlib

import pikepdf
import pytest
from files.refusals import refusal

from sheetpress.files.pdfs import streams

ZEROS = zlib.compress(b"0" * 2_000_000)


def structure(keys, packed):
    return b"%PDF-1.7\n1 0 obj\n<<" + keys + b"/Filter/FlateDecode>>\nstream\r\n" + packed + b"\nendstream\n"


@pytest.mark.parametrize(
    "data",
    [
        structure(b"/Type/ObjStm/N 1/First 4", ZEROS),
        structure(b"/Type/X#52ef", ZEROS),
        structure(b"/First 4", zlib.compress(ZEROS)),
        structure(b"/First 4", zlib.compress(b"0" * 400_000)) * 3,
    ],
    ids=["objects", "cross-references", "packed twice", "many"],
)
def test_a_structure_that_unpacks_past_the_limit_is_refused(monkeypatch, data):
    monkeypatch.setattr(streams, "STRUCTURE_BYTES", 1_000_000)
    assert "unpacks to far more" in refusal(streams.refuse_bombs, data)


def test_a_large_picture_is_no_reason_to_refuse(monkeypatch):
    monkeypatch.setattr(streams, "STRUCTURE_BYTES", 1_000_000)
    assert streams.refuse_bombs(structure(b"/Subtype/Image", ZEROS)) is None


@pytest.mark.parametrize(
    ("packed", "packing", "why"),
    [
        (ZEROS, pikepdf.Name.FlateDecode, "unpack to over"),
        (ZEROS[:100], pikepdf.Name.FlateDecode, "damaged"),
        (zlib.compress(ZEROS), [pikepdf.Name.FlateDecode] * 2, "repacked"),
    ],
    ids=["large", "cut short", "packed twice"],
)
def test_an_attachment_is_unpacked_only_within_the_limit(packed, packing, why):
    with pikepdf.new() as pdf:
        assert why in refusal(streams.unpack, pdf.make_stream(packed, Filter=packing), 1_000_000)
