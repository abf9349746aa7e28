"""Twelve tables of five, from the spreadsheet to the copy shop, and the drop-out on Friday."""

import contextlib
import io
import json
import shutil
from itertools import groupby
from pathlib import Path

import pikepdf
import pytest
from event.signups.saving import as_xlsx

import sheetpress
from sheetpress.cli import main
from support import pdf

HEADINGS = ["Name", "E-mail", "Game", "Table", "Large print", "Anything we should know?"]
FIRST = ["Ada", "Bo", "Cy", "Di", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou"]
LAST = ["Example", "Sample", "Placeholder", "Testcase", "Nguyễn-Dvořák"]
LARGE = "Cy Sample"
ROWS = [
    [
        name,
        f"{first}{seat}@example.org",
        ("Droids", "Dead Labor")[table % 2],
        table,
        name == LARGE,
        "Nut allergy",
    ]
    for table, first in enumerate(FIRST, 1)
    for seat, name in enumerate(f"{first} {last}" for last in LAST)
]
PLACES = [*(f"Seat {n}" for n in range(1, 6)), "Spare 1", "Spare 2"]


@pytest.fixture(scope="module")
def thursday(tmp_path_factory):
    """The event's folder and its seats."""
    folder = tmp_path_factory.mktemp("saturday")
    (folder / "list.xlsx").write_bytes(as_xlsx([["Winter Con"], HEADINGS, *ROWS]))
    line = ["event", "new", "list.xlsx", "-o", "con", "--title", "Winter Con", "--seed", "snow", "--json"]
    with (
        contextlib.chdir(folder),
        contextlib.redirect_stdout(io.StringIO()) as out,
        pytest.raises(SystemExit, match="0"),
    ):
        main([*line, "--paper", "letter"])
    return folder / "con", json.loads(out.getvalue())


def pages(path):
    return pdf.page_texts(path.read_bytes())


def stamps(texts):
    """The table and place that each page says it belongs to."""
    every = [(table, place) for table in range(1, 13) for place in ("Game master", *PLACES, "Blank")]
    found = []
    for page in map(pdf.squeezed, texts):
        (one,) = (one for one in every if pdf.squeezed("Winter Con · Table {} · {}".format(*one)) in page)
        found.append(one)
    return found


def test_packets_are_in_table_order_and_nobody_is_on_anothers_back(thursday):
    folder, seats = thursday
    texts = pages(folder / "packets.pdf")
    sides = stamps(texts)
    assert sides[::2] == sides[1::2]
    lengths = {key: len(list(run)) for key, run in groupby(sides)}
    assert list(lengths) == [
        (table, one) for table in range(1, 13) for one in ("Game master", *PLACES, "Blank")
    ]
    assert [key for key, length in lengths.items() if length != 2] == [
        (3, "Seat 2"),
        (3, "Spare 2"),
        (3, "Blank"),
    ]
    assert len(seats) == 84
    for seat, place in zip(seats, PLACES * 12, strict=True):
        front = sides.index((seat["table"], place))
        name = seat["character"]["name"]
        assert pdf.holds(texts[front], name) and pdf.holds(texts[front], seat["player"] or "")
        master = sides.index((seat["table"], "Game master"))
        assert pdf.holds(texts[master + place.startswith("Spare")], name)


def test_bookmarks_lead_to_each_table_and_seat(thursday):
    sides = stamps(pages(thursday[0] / "packets.pdf"))
    with pikepdf.open(thursday[0] / "packets.pdf") as packets:
        tables = packets.open_outline().root
        assert [table.title for table in tables[:2]] == ["Table 1: Dead Labor", "Table 2: Droids"]
        marks = [pikepdf.Page(mark.destination[0]).index for table in tables for mark in table.children]
    assert marks == [sides.index(side) for side in dict.fromkeys(sides)]


def test_tents_desk_list_and_print_order(thursday):
    folder = thursday[0]
    assert stamps(pages(folder / "tents.pdf")) == [(table, one) for table in range(1, 13) for one in PLACES]
    desk = " ".join(pages(folder / "desk-list.pdf"))
    assert [desk.count(name) for name, *_ in ROWS] == [2] * 60
    (order,) = pages(folder / "print-order.pdf")
    count = len(pages(folder / "packets.pdf"))
    assert f"{count} {count // 2} Letter plain white Double-sided flip on the long edge" in order
    assert "84 84 Letter white card Single-sided" in order and "actual size" in order


def test_each_player_has_a_file_with_only_their_character(thursday):
    folder, seats = thursday
    assert len(list(folder.glob("players/*.pdf"))) == 60
    text = " ".join(pages(folder / "players/ada-sample-table-1-seat-2.pdf"))
    assert [seat["player"] for seat in seats if seat["character"]["name"] in text] == ["Ada Sample"]


def test_large_print_in_the_packet_tagged_and_as_text(thursday):
    folder, seats = thursday
    own = folder / "players/cy-sample-table-3-seat-2.pdf"
    (seat,) = (seat for seat in seats if seat["layout"] == "large" and seat["player"])
    assert seat["player"] == LARGE and seat["character"]["name"] in own.with_suffix(".txt").read_text("utf-8")
    sides, packet = stamps(pages(folder / "packets.pdf")), io.BytesIO()
    with pikepdf.open(own) as tagged, pikepdf.open(folder / "packets.pdf") as packets, pikepdf.new() as part:
        assert "/StructTreeRoot" in tagged.Root
        part.pages.extend(
            page for page, side in zip(packets.pages, sides, strict=True) if side == (3, "Seat 2")
        )
        part.save(packet)
    for file in (own.read_bytes(), packet.getvalue()):
        assert min(letter.size for page in pdf.letters(file) for letter in page) >= 18


def test_no_address_or_remark_is_kept(thursday):
    for path in filter(Path.is_file, thursday[0].rglob("*")):
        kept = path.read_bytes()
        if path.suffix == ".pdf":
            with contextlib.suppress(sheetpress.SheetpressError):
                kept = repr(sheetpress.load(path)).encode()
            kept += " ".join(pages(path)).encode()
        assert b"example.org" not in kept and b"allergy" not in kept


def test_the_drop_out_on_friday(thursday, run):
    folder = shutil.copytree(thursday[0], Path("con"))
    Path("friday.xlsx").write_bytes(
        as_xlsx([HEADINGS, *(row for row in ROWS[::-1] if row[0] != "Di Sample")])
    )
    done = run("event update con friday.xlsx --json")
    assert "Di Sample has left Table 4 · Seat 2." in done.err
    before, after = thursday[1], json.loads(done.out)
    ((was, now),) = (pair for pair in zip(before, after, strict=True) if pair[0] != pair[1])
    assert now == was | {"player": None, "character": was["character"] | {"player": ""}}
    reprint = pages(folder / "reprints/changes-1-packets.pdf")
    assert stamps(reprint) == [(4, "Game master")] * 2 + [(4, "Seat 2")] * 2
    assert stamps(pages(folder / "reprints/changes-1-tents.pdf")) == [(4, "Seat 2")]
    for name in ("packets.pdf", "tents.pdf", "desk-list.pdf"):
        assert "Di Sample" not in " ".join(pages(folder / name))
    assert [path.parent.name for path in folder.glob("*/di-sample-*")] == ["withdrawn"]
