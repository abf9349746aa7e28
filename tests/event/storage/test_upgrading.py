"""An event that Sheetpress 0.1 saved and printed: Cy has left, and two tables spell one time differently."""

from pathlib import Path

import pytest
from event.lists import Saved, seats
from event.storage.test_archive import zipped

from sheetpress.event.storage.archive import unzip_event
from support import pdf

SAMPLE = Path(__file__).parents[1] / "released"
FRIDAY = (SAMPLE / "friday.csv").read_text("utf-8")
ELI = "Eli Mockup,eli@example.org,Dead Labor,Sat 10am,Player,\n"


@pytest.fixture
def saved():
    con = SAMPLE / "con"
    saved = Saved({path.relative_to(con).as_posix(): path.read_bytes() for path in con.rglob("*.*")})
    saved.printing = True
    return saved


def seating(saved):
    return [
        (place.table.label, place.table.game_master, place.number, place.player, place.file)
        for place in saved.open().places()
    ]


def replaced(saved):
    return [piece.key for piece in saved.report.printed.replaced]


def test_the_same_list_moves_nobody_and_asks_for_no_reprint(saved):
    before, packets = seating(saved), saved.files["packets.pdf"]
    assert saved.apply(FRIDAY) == []
    printed = saved.report.printed
    assert (printed.reprints, printed.removed, printed.withdrawn, printed.redrawn) == ({}, [], [], True)
    assert seating(saved) == before and len(before) == 4 and saved.files["packets.pdf"] != packets
    assert not saved.reprint().printed.redrawn


@pytest.mark.parametrize("from_zip", [False, True])
def test_a_newcomer_reprints_only_their_pages(saved, from_zip):
    before = seats(saved.open())
    if from_zip:
        saved.files = unzip_event(zipped(saved.files)).saved
    (change,) = saved.apply("".join(FRIDAY.splitlines(True)[:1]) + ELI, add=True)
    assert change == f"Eli Mockup joins Sat 10am · Table 1 · Seat 3, and plays {before['1', 3][1]}."
    assert replaced(saved) == ["Sat 10am · Table 1 · Game master", "Sat 10am · Table 1 · Seat 3"]
    assert "Morgan Standin" in pdf.text(saved.files["reprints/changes-1-packets.pdf"])


def test_an_edit_that_was_never_printed_is_reprinted(saved):
    saved.annotate("Bo Sample", "Owes the abbot.")
    saved.reprint()
    assert replaced(saved) == ["Sat 10am · Table 1 · Game master", "Sat 10am · Table 1 · Seat 2"]


def test_a_character_that_may_have_been_edited_does_not_pass_on(saved):
    saved.printing, place = False, saved.place("Bo Sample")
    saved.edit(place.character.name, "Old Faithful", f"characters/{place.file}")
    saved.apply(FRIDAY.replace("Bo Sample,bo@", "Flo Draft,flo@") + ELI)
    assert "Old Faithful" not in [name for _, name in seats(saved.open()).values()]
    saved.apply(FRIDAY + ELI)
    assert saved.place("Bo Sample").character.name == "Old Faithful"


@pytest.mark.parametrize("edited_later", [False, True])
def test_an_untouched_character_passes_on_until_it_is_edited(saved, edited_later):
    saved.printing, place = False, saved.place("Bo Sample")
    saved.reprint()
    if edited_later:
        saved.edit(place.character.job, "Keeps bees.", f"characters/{place.file}")
    saved.apply(FRIDAY.replace("Bo Sample,bo@", "Flo Draft,flo@"))
    assert (place.file in [one.file for one in saved.open().places()]) != edited_later
