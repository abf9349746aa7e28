"""From a sign-up list to a zip, in a real browser."""

import io

import openpyxl
from playwright.sync_api import expect
from web.samples import LIST

from sheetpress.event.storage.folder import MemoryFolder
from sheetpress.event.storage.opening import open_event
from support import pdf

DOWNLOAD = "Download the event (zip)"


def test_the_folder_holds_the_seating_that_was_checked(visit):
    tab = visit()
    tab.drop({"signups.csv": LIST})
    assert [tab.value(heading) for heading in ("Name", "Game", "Diet")] == ["player", "game", ""]
    tab.type("Title", "Winter Con")
    tab.type("Spares a table", "1")
    expect(tab.page.locator("#totals")).to_have_text("2 tables, 3 players and 2 spares")
    listed = tab.page.locator("#tables").inner_text()
    with tab.page.expect_download() as download:
        tab.button(DOWNLOAD).click()
        expect(tab.page.get_by_role("progressbar")).to_be_visible()
    saved = tab.saved(download.value)
    files = saved.files
    event, _ = open_event(
        MemoryFolder({path.removeprefix("winter-con/"): data for path, data in files.items()})
    )
    packets = pdf.text(next(data for name, data in files.items() if "packets" in name))
    assert saved.name == "winter-con.zip"
    assert "R&D <b>Rex</b>" in listed
    for place in event.places():
        assert place.character.name in listed
        assert pdf.holds(packets, place.character.name)
        assert pdf.holds(packets, place.character.player)
    everything = (
        b"".join(files.values()) + (packets + tab.page.evaluate("JSON.stringify(history.state)")).encode()
    )
    assert not any(private in everything for private in (b"example.org", b"no nuts"))


def test_columns_can_be_changed(visit):
    tab = visit("view=event")
    tab.open("Open or drop a list", "signups.csv", LIST)
    tab.choose("Badge", "Player")
    assert tab.value("Name") == ""
    expect(tab.page.locator("#tables")).to_contain_text("Cyan")
    tab.choose("Table", "Not used")
    tab.choose("Game", "Not used")
    expect(tab.page.locator("[data-where=games] .problem")).to_contain_text("does not say which game")
    tab.tick("Droids")
    expect(tab.page.locator("#totals")).to_contain_text("1 table, 3 players")


def test_mistakes_are_listed_by_row(visit):
    tab = visit("view=event")
    tab.drop({"list.txt": b"Name,Game\nAda,Driods\n,Droids\n"})
    expect(tab.page.locator("#plan .problem b")).to_have_text(["Row 2: ", "Row 3: "])
    tab.press("Remove the list")
    expect(tab.page.locator(".problem")).to_have_count(0)


def test_a_workbook_asks_which_sheet(visit):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for sheet, name in ((book.active, "Ada"), (book.create_sheet("Sunday"), "Bo")):
        sheet.append(["Name", "Game"])
        sheet.append([name, "Droids"])
    book.save(data)
    tab = visit()
    tab.drop({"signups.xlsx": data.getvalue()})
    expect(tab.page.locator("#plan .problem")).to_contain_text("Choose one under Sheet")
    tab.choose("Sheet", "Sunday")
    expect(tab.page.locator("#tables td b").first).to_have_text("Bo")


def test_without_a_list_the_seats_are_open(visit):
    tab = visit("view=event")
    tab.tick("Droids")
    tab.type("Tables a time slot", "0")
    expect(tab.problem_beside("Tables a time slot")).to_contain_text("whole number")
    tab.type("Tables a time slot", "2")
    expect(tab.page.locator("#totals")).to_contain_text("10 open seats")
