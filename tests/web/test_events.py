"""From a sign-up list to a zip, and on to its last change, in a real browser."""

import io

import openpyxl
import pytest
from playwright.sync_api import expect
from web.samples import LIST

from sheetpress.event import commands
from sheetpress.event.storage.folder import MemoryFolder
from sheetpress.web.zips import zip_folder
from support import pdf

DOWNLOAD = "Download the event (zip)"
ACCESS = "Access needs, read only for “large print”"
FOUR = b"Name,Game,Table\nAda,Droids,1\nBo,Droids,1\nCy,Droids,2\nDi,Droids,2\n"


def folder_in(saved):
    return {path.partition("/")[2]: data for path, data in saved.files.items()}


def seats_in(saved):
    """Give each player's table and character."""
    places = commands.show(MemoryFolder(folder_in(saved))).places
    return {place.player: (place.table.table, place.character.name) for place in places if place.player}


def tables(tab):
    return [table.locator(".person").all_inner_texts() for table in tab.page.locator("#tables table").all()]


@pytest.fixture
def tab(visit):
    """An event view that prints no spares, so that its zips are quick to make."""
    tab = visit("view=event")
    tab.type("Spares a table", "0")
    return tab


def test_the_zip_holds_the_seating_that_was_checked_and_nothing_private_is_kept(visit):
    tab = visit()
    tab.drop({"signups.csv": LIST})
    assert [tab.value(heading) for heading in ("Name", "Game", "Diet")] == ["Player", "Game", "Not used"]
    tab.type("Title", "Winter Con")
    tab.type("Spares a table", "1")
    expect(tab.page.locator("#totals")).to_have_text("2 tables, 3 players and 2 spares")
    listed, saved = tab.page.locator("#tables").inner_text(), tab.download(DOWNLOAD)
    files = folder_in(saved)
    packets = pdf.text(files["packets.pdf"])
    assert (saved.name, "R&D <b>Rex</b>" in listed) == ("winter-con.zip", True)
    for player, (_, name) in seats_in(saved).items():
        assert (name in listed, pdf.holds(packets, name), pdf.holds(packets, player)) == (True, True, True)
    stored = tab.page.evaluate("JSON.stringify([{ ...localStorage }, { ...sessionStorage }])")
    everything = b"".join(files.values()) + (packets + stored).encode()
    assert not any(private in everything for private in (b"example.org", b"no nuts"))


def test_a_zip_and_a_newer_list_give_the_changes_and_their_reprints(tab):
    tab.drop({"signups.csv": FOUR})
    first = tab.download(DOWNLOAD)
    tab.press("Remove the list")
    tab.drop({first.name: first.data, "newer.csv": FOUR.replace(b"Ada", b"Eve")})
    expect(tab.page.locator("#changes")).to_contain_text("Eve")
    second = tab.download(DOWNLOAD)
    (reprints,) = [path for path in folder_in(second) if path.startswith("reprints/") and "packets" in path]
    assert reprints in tab.message
    text = pdf.text(folder_in(second)[reprints])
    assert (pdf.holds(text, "Eve"), pdf.holds(text, seats_in(first)["Cy"][1])) == (True, False)
    assert all(seats_in(second)[player] == seats_in(first)[player] for player in ("Bo", "Cy", "Di"))


def test_a_new_zip_keeps_earlier_reprints_and_the_organisers_own_files(tab):
    tab.drop({"signups.csv": FOUR})
    first = folder_in(tab.download(DOWNLOAD))
    annotated = first["tents.pdf"] + b"% annotated"
    own = zip_folder("con", first | {"rota.txt": b"Sam has the keys", "tents.pdf": annotated})
    tab.drop({"con.zip": own, "newer.csv": FOUR.replace(b"Ada", b"Eve")})
    second = folder_in(tab.download(DOWNLOAD))
    assert (second["rota.txt"], second["withdrawn/tents.pdf"]) == (b"Sam has the keys", annotated)
    assert "Send new files from players/ to Eve." in tab.message
    tab.drop({"newest.csv": FOUR.replace(b"Ada", b"Flo")})
    third = tab.download(DOWNLOAD)
    lasting = {path: second[path] for path in ("rota.txt", "reprints/changes-1-packets.pdf")}
    assert folder_in(third).items() > lasting.items()
    # A reload forgets the zip, which may hold private files, but not the work.
    tab.press("I have printed it: count changes from here", "Flo", "Cy")
    tab.reload().press(DOWNLOAD)
    assert "Open event.zip again" in tab.message
    tab.drop({third.name: third.data})
    fourth = tab.download(DOWNLOAD)
    assert folder_in(fourth).items() > lasting.items() and seats_in(fourth)["Flo"][0] == "2"
    tab.reload().press(DOWNLOAD)
    assert "rota.txt" not in folder_in(tab.download("Download without them"))


def test_a_newer_list_after_a_download_keeps_everyones_character(tab):
    tab.drop({"signups.csv": FOUR})
    first = seats_in(tab.download(DOWNLOAD))
    tab.reload().drop({"signups.csv": FOUR.replace(b"Ada,", b"Eve,Droids,1\nAda,")})
    assert seats_in(tab.download(DOWNLOAD)).items() > first.items()
    tab.drop({"late.csv": b"Name\nFlo\n"})
    tab.page.locator("#plan-problems").get_by_role("button").first.click()
    expect(tab.settled().page.get_by_label("It lists only newcomers")).to_be_checked()
    assert sorted(name for table in tables(tab) for name in table) == ["Ada", "Bo", "Cy", "Di", "Eve", "Flo"]


def test_players_move_and_swap_by_pointer_and_by_keyboard(tab):
    tab.drop({"signups.csv": FOUR})
    tab.press("Ada", "Cy")
    assert tables(tab) == [["Cy", "Bo"], ["Ada", "Di"]]
    tab.button("Bo").drag_to(tab.page.locator("#tables caption").last)
    assert tables(tab.settled()) == [["Cy"], ["Ada", "Di", "Bo"]]
    tab.button("Di").focus()
    tab.page.keyboard.press("Enter")
    tab.page.keyboard.type("Cy")
    tab.page.keyboard.press("Tab")
    tab.page.keyboard.press("Enter")
    assert tables(tab.settled()) == [["Di"], ["Ada", "Cy", "Bo"]]
    expect(tab.button("Di")).to_be_focused()
    tab.press("Undo")
    seats = seats_in(tab.reload().download(DOWNLOAD))
    assert {player: table for player, (table, _) in seats.items()} == {
        "Cy": "1",
        "Ada": "2",
        "Di": "2",
        "Bo": "2",
    }


def test_a_move_after_printing_reprints_only_its_pages_and_a_kit_can_be_added(tab):
    tab.drop({"signups.csv": b"Name,Game,Status\nAda,Droids,confirmed\nBo,Droids,waitlist\n"})
    expect(tab.page.locator("#notes")).to_contain_text("Waiting list")
    first = tab.download(DOWNLOAD)
    tab.press("I have printed it: count changes from here", "Bo", "Move to Table 1")
    expect(tab.page.locator("#notes")).not_to_contain_text("Waiting list")
    tab.tick("A kit for each table")
    files = folder_in(tab.download(DOWNLOAD))
    assert pdf.holds(pdf.text(files["reprints/changes-1-packets.pdf"]), "Bo")
    assert any("kit" in path for path in files.keys() - folder_in(first).keys())


def test_a_reload_keeps_the_seating_and_says_that_the_list_is_gone(tab):
    tab.drop({"signups.csv": FOUR})
    before = tab.page.locator("#tables").inner_text()
    assert tab.reload().page.locator("#tables").inner_text() == before
    expect(tab.page.locator("#list-gone")).to_be_visible()
    expect(tab.field("Seats a table")).to_be_disabled()


def test_a_question_is_answered_with_a_control(tab):
    tab.drop({"list.csv": b"Name,Game,Status\nAda,Droids,confirmed\nBo,Droids,mulling\n"})
    question = tab.page.locator("#plan-problems .problem")
    expect(question).to_contain_text("mulling")
    question.get_by_role("button", name="seat").first.click()
    assert tables(tab.settled()) == [["Ada", "Bo"]]


def test_a_hint_leads_to_its_control(tab):
    tab.drop({"names.txt": b"Ada\nBo\n"})
    tab.page.get_by_role("button", name="under Games").click()
    tab.page.keyboard.press("Space")
    assert tables(tab.settled()) == [["Ada", "Bo"]]


def test_each_column_is_chosen_by_itself(tab):
    tab.drop(
        {"list.csv": b"Name,Player,Game,One,Two\nAda,Ace,Droids,large print,\nBo,Bee,Droids,,large print\n"}
    )
    tab.choose("Name", "Not used")
    assert (tab.value("Player"), tables(tab)) == ("Player", [["Ace", "Bee"]])
    tab.choose("One", ACCESS)
    tab.choose("Two", ACCESS)
    expect(tab.page.locator("#tables").get_by_text("Large print")).to_have_count(2)
    tab.choose("One", "Not used")
    assert (tab.value("One"), tab.value("Two")) == ("Not used", ACCESS)


def workbook(game):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for sheet, name in ((book.active, "Ada"), (book.create_sheet("Sunday"), "Bo")):
        sheet.append(["Name", "Game", "Mood"])
        sheet.append([name, game, "Dawn"])
    book.save(data)
    return data.getvalue()


def test_the_sheet_and_the_columns_outlast_a_mended_file(tab):
    tab.drop({"signups.xlsx": workbook("Driods")})
    tab.choose("Sheet", "Sunday")
    tab.choose("Mood", "Time slot")
    expect(tab.page.locator("#plan-problems")).to_contain_text("Driods")
    tab.drop({"signups.xlsx": workbook("Droids")})
    expect(tab.page.locator("#tables h3")).to_have_text("Dawn")
    assert tables(tab) == [["Bo"]]


def test_without_a_list_the_seats_are_open(tab):
    tab.tick("Droids")
    tab.type("Tables a time slot", "0")
    expect(tab.problem_beside("Tables a time slot")).to_contain_text("whole number")
    tab.type("Tables a time slot", "2")
    expect(tab.page.locator("#totals")).to_contain_text("10 open seats")
