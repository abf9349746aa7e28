"""Whatever the bytes, a list is read or refused in our own words."""

import contextlib
import random

import pytest
from event.signups.saving import (
    SAMPLES,
    as_ods,
    as_xlsx,
    ods_cell,
    read,
    sample,
    unzipped,
    zipped,
)

from sheetpress.core.errors import SheetpressError

ROWS = [["Name", "Game"], ["Ada", "Droids"]]
SHEET = "xl/worksheets/sheet1.xml"
SCRAPS = [
    *(bytes([byte]) for byte in b'",;\t|\n\r\0\x1b\xff@=#-09'),
    *(word.encode() for word in ("Name", "Table", "GM", "Part", "any", "yes", "Droids", "²", "٣", "\u202e")),
    b"9" * 5000,
]


def mutated(data, dice):
    data = bytearray(data)
    for _ in range(dice.randint(1, 4)):
        at = dice.randrange(len(data) + 1)
        data[at : at + dice.choice((0, 0, 1, 6, 40))] = dice.choice([*SCRAPS, b"", data[at // 2 : at]])
    return bytes(data)


def stray_cell():
    return as_xlsx(ROWS, lambda book: book.active.cell(1_048_576, 16_384, "x"))


def repeated_string():
    """One long text, which every cell refers to."""
    parts = unzipped(as_xlsx(ROWS))
    parts["xl/sharedStrings.xml"] = b"<sst><si><t>%s</t></si></sst>" % (b"a" * 2_000_000)
    rows = b'<row><c t="s"><v>0</v></c></row>' * 5000
    parts[SHEET] = b"<worksheet><sheetData>%s</sheetData></worksheet>" % rows
    return zipped(parts)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "empty"),
        (lambda: b" ,,\n\n", "empty|no players"),
        (lambda: b"Name,Game\n", "headings but no players"),
        (lambda: as_xlsx([]), "empty"),
        (lambda: b"%PDF-1.7\n1 0 obj", "not a list"),
        (lambda: b'[{"game": "droids"}]', "not a list"),
        (lambda: b"<!DOCTYPE html>\n<title>Sign in</title>", "not a list"),
        (lambda: b"{\\rtf1\\ansi\nAda\\par\n}", "not a list"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (lambda: as_xlsx(ROWS)[:2000], "not a workbook that can be read"),
        (lambda: zipped({"word/document.xml": "<w/>"}), "not a workbook that can be read"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(2000), "not a workbook that can be read"),
        (lambda: b"a" * 10_000_001, "limit of 10 MB"),
        (lambda: b"Name,Game\n" + b"Ada,Droids\n" * 10_001, "more than 10,000 rows"),
        (lambda: b"Ada\n" * 10_001, "more than 10,000 rows"),
        (lambda: b"\n" * 9_000_000 + b"Ada", "more than 10,000 rows"),
        (lambda: b"Name," * 501 + b"\nAda", "more than 500 columns"),
        (lambda: zipped({SHEET: bytes(100_000_001)}), "over 100 MB"),
        (stray_cell, "stray cells"),
        (repeated_string, "holds too much"),
        (lambda: as_ods([[ods_cell("a" * 10**6, 'table:number-columns-repeated="9999"')]]), "holds too much"),
    ],
)
def test_refusals(make, message):
    with pytest.raises(SheetpressError, match=message):
        read(make(), usual=["droids"])


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.iterdir()))
def test_fuzzed_text(name):
    dice, seated = random.Random(name), 0
    for _ in range(150):
        with contextlib.suppress(SheetpressError):
            seated += len(read(mutated(sample(name), dice), usual=["droids"]).players)
    assert seated or name == "mistakes.csv"


@pytest.mark.parametrize(("save", "part"), [(as_xlsx, SHEET), (as_ods, "content.xml")])
def test_fuzzed_workbooks(save, part):
    dice, parts, refused = random.Random(part), unzipped(save(ROWS)), 0
    for _ in range(6):
        for data in (mutated(zipped(parts), dice), zipped({**parts, part: mutated(parts[part], dice)})):
            try:
                read(data)
            except SheetpressError:
                refused += 1
    assert refused


@pytest.mark.parametrize("start", ["[02/05/2026, 18:01:12]", "5/2/26, 6:01 PM -"])
def test_the_history_of_a_chat_is_no_list(start):
    with pytest.raises(SheetpressError, match="a chat’s history"):
        read(f"{start} Ada: Who is in?\n{start} Bo: not me")


@pytest.mark.parametrize("stamp", ["  [10:02 AM]", " — Today at 6:02 PM"])
def test_nor_is_a_thread_whose_names_have_a_line_of_their_own(stamp):
    with pytest.raises(SheetpressError, match="a chat’s history"):
        read(f"Ada{stamp}\nWho is in?\nBo{stamp}\nnot me")
