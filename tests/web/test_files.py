"""Files dropped on the page, batches and blanks, in a real browser."""

from files.forms import filled_in
from playwright.sync_api import expect
from web.samples import PACK

from sheetpress import api
from sheetpress.files.characters import to_toml
from support import pdf


def test_a_character_file_opens_in_its_game(visit):
    tab, (one,) = visit(), api.roll("dead-labor", seed="saved")
    hurt = one.changed(injuries={"1": "Cracked rib"})
    tab.open("Open a file", "ada.toml", to_toml(hurt).encode("utf-16"))
    expect(tab.field("Dead Labor")).to_be_checked()
    assert tab.download().characters == [hurt]


def test_a_filled_in_pdf_opens_with_all_its_characters(visit):
    tab, party = visit(), api.roll("droids", 3, seed="saved")
    tab.drop({"party.pdf": filled_in(api.render(party, fillable=True), {"2:player": "Ida"})})
    tab.press("Next character")
    assert (tab.value("Name"), tab.value("Player")) == (party[1].name, "Ida")
    tab.type("Name", "Renamed")
    expected = [party[0], party[1].changed(player="Ida", name="Renamed"), party[2]]
    assert tab.download("All 3 in one PDF").characters == expected


def test_a_pack_joins_the_rolls_and_the_lists_until_it_is_removed(visit):
    tab = visit("game=dead-labor")
    tab.drop({"harbour.toml": PACK})
    tab.page.reload()
    tab.settled().choose("Part 1", "Arm: Eel Tongs")
    tab.press("Reroll Glitch")
    text = pdf.text(tab.download().data)
    assert all(pdf.holds(text, words) for words in ("You list to", "Eel Tongs", "With Harbour Salvage"))
    tab.press("Remove Harbour Salvage", "Roll the rest")
    assert "You list to" not in tab.value("Glitch")
    assert tab.value("Part 1") == "Eel Tongs"


def test_bad_files_are_named_and_change_nothing(visit):
    tab = visit()
    before = tab.character
    tab.drop({"<b>.toml": b'game = "driods"', "photo.png": b"\x89PNG\0\0\0\1\2", "harbour.toml": PACK})
    expect(tab.page.locator("#file-problems .problem")).to_have_count(2)
    expect(tab.page.locator("#file-problems")).to_contain_text('<b>.toml, game: Unknown game "driods"')
    expect(tab.page.locator("#packs li")).to_have_count(0)
    assert tab.character == before


def test_a_batch_is_two_clicks_and_is_what_was_listed(visit):
    tab = visit()
    tab.press("Batch")
    saved, rolled = tab.download(), api.roll("droids", 6, seed=tab.value("Seed"))
    assert saved.characters == rolled
    assert len(pdf.page_texts(saved.data)) == 6
    expect(tab.page.locator("#roster b")).to_have_text([one.name for one in rolled])


def test_a_batch_takes_players_and_picks(visit):
    tab = visit("game=dead-labor&view=batch")
    tab.type("How many", "two")
    expect(tab.problem_beside("How many")).to_contain_text("whole number")
    tab.type("How many", "1")
    tab.type("Players", "Ada\n\nada\n")
    tab.type("Seed", "friday")
    tab.page.get_by_text("Choose for all").click()
    tab.choose("Archetype", "Cat")
    files = tab.download("A PDF each (zip)").files
    rolled = api.roll("dead-labor", seed="friday", picks={"archetype": "cat"}, players=["Ada", "ada"])
    assert list(files) == ["dead-labor-friday/ada.pdf", "dead-labor-friday/ada-2.pdf"]
    assert all(pdf.holds(pdf.text(data), one.name) for data, one in zip(files.values(), rolled, strict=True))
    assert list(tab.download("Character files").files.values()) == [to_toml(one).encode() for one in rolled]


def test_a_long_run_leaves_other_tabs_free_and_can_be_stopped(visit):
    tab, other = visit("game=droids&view=batch"), visit()
    tab.type("How many", "10000")
    tab.tick("Large print")
    tab.press("Download PDF")
    other.press("Roll")
    expect(other.page.get_by_alt_text(other.value("Name"))).to_be_visible()
    with tab.page.expect_response(lambda response: response.request.method == "DELETE"):
        tab.press("Stop")
    expect(tab.page.get_by_role("progressbar")).to_have_count(0)
    expect(tab.page.locator(".problem")).to_have_count(0)


def test_blanks_and_the_booklet(visit):
    tab = visit("game=dead-labor")
    tab.press("Blanks")
    tab.type("How many", "2")
    tab.choose("Archetype", "Cat")
    saved = tab.download()
    assert saved.name == "dead-labor-cat-blank.pdf"
    assert ["Another life" in page for page in pdf.page_texts(saved.data)] == [True, True]
    assert "Sanguine Tallycounter" in pdf.text(tab.download("Rules booklet").data)
