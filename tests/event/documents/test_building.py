"""Only what has changed is made again, and whatever changes a page is reported."""

import os
import sys

import pytest
from event.lists import Saved, crowd

from sheetpress.event import characters
from sheetpress.event.documents import building
from sheetpress.event.selection import Selection
from sheetpress.printing import assets, process
from support import pdf

LIST = "Name,Game\nAda,Droids\nBo,Droids\nCy,Dead Labor\n"
PACK = b'format = 1\ngame = "droids"\ntitle = "Harbour"\n[tables.cargo]\nmode = "add"\nrows = ["Rope"]'


@pytest.fixture
def saved():
    return Saved.of(LIST, spares=0, printing=True, packs={"harbour.toml": PACK})


def reprinted(saved):
    return {
        stock.file: len(pdf.page_texts(saved.files[path]))
        for path, stock in saved.report.printed.reprints.items()
    }


def spied(monkeypatch, module, name):
    """The arguments of each call of a function."""
    calls, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *arguments: calls.append(arguments) or function(*arguments))
    return calls


def test_one_change_reads_and_composes_one_table(monkeypatch):
    text = "Name,Game\n" + crowd(15, "Dead Labor")
    saved = Saved.of(text, spares=0, printing=True)
    before = dict(saved.files)
    parsed, ordered = (
        spied(monkeypatch, characters, "read_characters"),
        spied(monkeypatch, building, "_document"),
    )
    saved.apply(text)
    assert saved.files == before and parsed == ordered == []
    saved.apply(text.replace("Player 7,", "Zed,"))
    assert len(parsed) == 5 and [[one.label for one in pieces] for _, _, pieces in ordered] == [
        ["Game master", "Seat 3"],
        ["Seat 3"],
    ]
    changed = {
        path for path in saved.files if saved.files[path] != before.get(path) and path.startswith("players/")
    }
    assert changed == {"players/zed-table-2-seat-3.pdf"}


def test_an_edited_pack_reprints_its_games_tables(saved):
    saved.edit("Harbour", "Marina", "packs/harbour.toml")
    printed = saved.reprint().printed
    assert {piece.table.game for piece in printed.replaced} == {"droids"}
    assert "Marina" in pdf.text(saved.files["reprints/changes-1-packets.pdf"])


def test_zines_that_are_added_are_reported_and_then_kept_up(saved):
    saved.apply(LIST, zines=True)
    assert reprinted(saved) == {"zines.pdf": 3}
    saved.apply(LIST.replace("Bo,", "Di,"))
    assert reprinted(saved)["zines.pdf"] == 1
    zines = pdf.page_texts(saved.files["zines.pdf"])
    assert [name in page for name, page in zip(("Ada", "Di", "Cy"), zines, strict=True)] == [True] * 3


def test_paper_given_for_one_player_is_saved_and_the_rest_follows(saved):
    saved.reprint(only=Selection(player="Ada"), paper="a4")
    assert saved.open().seating.paper == "a4"
    saved.reprint()
    assert reprinted(saved)["packets.pdf"] == len(pdf.page_texts(saved.files["packets.pdf"]))
    assert pdf.pictures(saved.files["players/cy-table-2-seat-1.pdf"])[0].height == 842


def test_an_edited_template_makes_every_pdf_again_and_says_so(saved, tmp_path, monkeypatch):
    folders = assets.template_folders()
    (tmp_path / "shared").mkdir()
    tent = (folders[0] / "shared/tent.html.j2").read_text("utf-8")
    (tmp_path / "shared/tent.html.j2").write_text(tent.replace("Print at", "Copy at"), "utf-8")
    monkeypatch.setattr(assets, "template_folders", lambda: [tmp_path, *folders])
    assert saved.reprint().printed.redrawn and pdf.text(saved.files["tents.pdf"]).count("Copy at") == 3


def test_a_deleted_pdf_is_made_again_without_a_reprint(saved):
    before = dict(saved.files)
    for path in ("packets.pdf", "desk-list.pdf", "players/ada-table-1-seat-1.pdf"):
        saved.remove(path)
    assert saved.reprint().printed.reprints == {} and saved.files == before


def test_an_emptied_table_is_taken_out(saved):
    saved.apply(LIST.replace("Cy,Dead Labor\n", ""))
    assert saved.report.printed.removed == [f"Table 2 · {one}" for one in ("Game master", "Seat 1", "Blank")]
    assert all(
        "Table 2" not in pdf.text(saved.files[f"{name}.pdf"]) for name in ("packets", "tents", "desk-list")
    )


def test_a_kit_for_each_table_is_in_the_print_order_and_outlasts_a_new_player():
    text = "Name,Game\n" + crowd(6, "Dead Labor")
    saved = Saved.of(text, spares=0, printing=True)
    saved.reprint(kit=True)
    kit = {f"kit-{name}.pdf" for name in ("scenario", "foes", "cards", "rules-dead-labor")}
    order = pdf.text(saved.files["print-order.pdf"])
    assert set(reprinted(saved)) == kit and all(name in order for name in kit)
    assert "staple it on the fold. 2 " in order
    scenarios = pdf.page_texts(saved.files["kit-scenario.pdf"])
    for place in saved.open().places():
        own = " ".join(page for page in scenarios if place.table.label in page)
        assert pdf.holds(own, place.character.name)
    saved.apply(text.replace("Player 1,", "Zed,"))
    assert not kit & set(reprinted(saved))
    saved.apply("Name\nYan", add=True)
    assert kit & set(reprinted(saved)) == {"kit-scenario.pdf"}


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks workers.")
@pytest.mark.filterwarnings("ignore:This process .* is multi-threaded")
def test_a_desk_list_from_another_core_is_the_same(monkeypatch):
    alone = Saved.of(LIST, spares=0, printing=True)
    monkeypatch.setattr(process, "is_ours", True)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(building, "PIECES_FOR_A_WORKER", 1)
    made_here = spied(monkeypatch, building, "desk_list")
    assert Saved.of(LIST, spares=0, printing=True).files["desk-list.pdf"] == alone.files["desk-list.pdf"]
    assert made_here == []
