"""Files dropped on the page, batches and blanks, in a real browser."""

import io

import pikepdf
from files.forms import filled_in
from playwright.sync_api import expect
from web.samples import ARCHETYPE_PACK, KIT_PACK, PACK, PICTURE

from sheetpress import api
from sheetpress.files.characters import to_toml
from support import pdf


def test_a_character_file_opens_in_its_game(visit):
    tab, (one,) = visit(), api.roll("dead-labor", seed="saved")
    hurt = one.changed(injuries={"1": "Cracked rib"})
    tab.open("Open a file", "ada.toml", to_toml(hurt).encode("utf-16"))
    expect(tab.field("Dead Labor")).to_be_checked()
    assert tab.download().characters == [hurt]


def test_a_filled_in_pdf_puts_all_its_characters_on_the_shelf(visit):
    tab, party = visit(), api.roll("droids", 3, seed="saved")
    tab.press("Keep on the shelf")
    tab.drop({"party.pdf": filled_in(api.render(party, fillable=True), {"2:player": "Ida"})})
    tab.press(f"Open {party[1].name}")
    tab.type("Name", "Renamed")
    tab.press("Shelf")
    assert tab.download().characters == [party[0], party[1].changed(player="Ida", name="Renamed"), party[2]]


def test_our_own_zips_open(visit):
    tab = visit("game=droids&view=batch")
    tab.type("How many", "2")
    names = tab.page.locator("#roster b").all_inner_texts()
    for saved in [tab.download("Character files"), tab.download("A PDF each (zip)")]:
        tab.drop({saved.name: saved.data})
        assert tab.shelf == names


def test_text_laid_over_a_pdf_is_offered_as_notes(visit):
    tab, (one,) = visit(), api.roll("droids", seed="saved")
    with pikepdf.open(io.BytesIO(api.render(one.changed(notes="Old")))) as sheet:
        note = pikepdf.Dictionary(
            Subtype=pikepdf.Name.FreeText, Rect=[50, 50, 200, 80], Contents="Owes Bo <3"
        )
        sheet.pages[0].Annots = [*sheet.pages[0].get("/Annots", ()), sheet.make_indirect(note)]
        sheet.save(written := io.BytesIO())
    tab.drop({"sheet.pdf": written.getvalue()})
    assert "Owes Bo <3" in tab.message
    tab.press("Add to notes")
    assert tab.character.notes == "Old\nOwes Bo <3"


def test_a_file_in_an_unclear_encoding_is_asked_about(visit):
    tab, notes = visit(), "Zażółć gęślą jaźń, Michał będzie w sobotę później"
    tab.drop({"a.toml": f'game = "droids"\nname = "Michał Łęcki"\nnotes = "{notes}"\n'.encode("cp1250")})
    tab.page.locator("#notices").get_by_role("button", name="ł").click()
    assert tab.settled().value("Name") == "Michał Łęcki"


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
    assert "Eel Tongs" in tab.value("Part 1")


def test_removing_a_pack_takes_its_picks_and_the_packs_that_need_it(visit):
    tab = visit("game=dead-labor&view=batch")
    tab.drop({"pack.toml": ARCHETYPE_PACK})
    tab.drop({"pack.toml": KIT_PACK})
    expect(tab.page.locator("#packs b")).to_have_text(["Divers", "Diving Kit"])
    tab.page.get_by_text("Choose instead of rolling").click()
    tab.choose("Archetype", "Diver")
    tab.press("Remove Divers")
    assert "“Diving Kit” builds on it" in tab.message
    expect(tab.page.locator("#packs li, main .problem")).to_have_count(0)
    assert tab.value("Archetype") == "Any"
    tab.press("Put back")
    assert {one.archetype for one in tab.download().characters} == {"diver"}


def test_a_pack_that_is_opened_again_replaces_itself_and_says_so(visit):
    tab = visit()
    tab.drop({"harbour.toml": PACK})
    tab.drop({"harbour (1).toml": PACK.replace(b"Eel Tongs", b"Eel Spear")})
    assert "taken the place of the earlier pack" in tab.message
    expect(tab.field("Part 1")).not_to_contain_text("Eel Tongs")


def test_bad_files_are_named_on_the_screen_and_change_nothing(visit):
    tab = visit()
    before = tab.character
    tab.field("Notes").click()
    tab.drop({"<b>.toml": b'game = "driods"', "photo.png": PICTURE, "harbour.toml": PACK})
    assert '<b>.toml, game: Unknown game "driods"' in tab.message
    assert "photo.png: This is a picture" in tab.message
    assert "plain text" not in tab.message
    expect(tab.page.locator("#packs li")).to_have_count(0)
    assert tab.character == before


def test_a_double_click_downloads_once(visit):
    tab, begun = visit(), []
    tab.page.on("request", lambda request: request.url.endswith("/api/downloads") and begun.append(request))
    with tab.page.expect_download():
        tab.button("Download PDF").click()
    tab.button("Download PDF").dispatch_event("click", {"detail": 2})
    with tab.page.expect_download():
        tab.button("Download PDF").evaluate("(button) => [button.click(), button.click()]")
    tab.settled()
    assert len(begun) == 2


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
    tab.page.get_by_text("Choose instead of rolling").click()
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
    tab.button("Download PDF").click()
    other.press("Roll")
    expect(other.page.get_by_alt_text(other.value("Name"))).to_be_visible()
    with tab.page.expect_response(lambda response: response.request.method == "DELETE"):
        tab.press("Stop")
    expect(tab.page.get_by_role("progressbar")).to_have_count(0)
    expect(tab.page.locator(".problem").filter(visible=True)).to_have_count(0)


def test_a_batch_has_one_character_for_each_player_with_their_own_choices(visit):
    tab = visit("game=dead-labor&view=batch")
    tab.type("Players", "Ada\nBo\nCy\nDi")
    tab.page.get_by_text("Choose instead of rolling").click()
    tab.choose("Choose for", "Bo")
    tab.choose("Archetype", "Cat")
    tab.type("Pronouns", "they/them")
    party = tab.download().characters
    assert [one.pronouns for one in party] == ["", "they/them", "", ""]
    assert [one.archetype == "cat" for one in party] == [False, True, False, False]
    tab.type("How many", "1,000")
    expect(tab.page.locator("#more-pages")).to_have_text("And 999 more characters.")
    tab.press("Undo", "Keep them on the shelf")
    assert tab.shelf == [one.name for one in party]


def test_a_batch_takes_real_dice_and_names_a_clash_by_its_label(visit):
    tab = visit("game=droids&view=batch")
    tab.type("Players", "Ada")
    tab.page.get_by_text("Choose instead of rolling").click()
    tab.choose("Choose for", "Ada")
    tab.choose("Part", "47 on the d100")
    tab.choose("Condition", "1 on the d12")
    assert tab.download().characters == api.roll(
        "droids", seed=tab.value("Seed"), players=["Ada"], picks={"part": 47, "condition": 1}
    )
    tab.choose("HP", "1")
    tab.choose("Least HP", "3")
    expect(tab.page.locator("#preview-problems")).to_contain_text('"Ada", HP: It is below the least HP')


def test_blanks(visit):
    tab = visit("game=dead-labor")
    tab.press("Blanks")
    tab.type("How many", "2")
    tab.choose("Archetype", "Cat")
    saved = tab.download()
    assert saved.name == "dead-labor-cat-blank.pdf"
    assert ["Another life" in page for page in pdf.page_texts(saved.data)] == [True, True]


def test_a_sheet_that_comes_back_from_play_can_replace_the_shelfs_version(visit):
    tab, party = visit(), api.roll("droids", 2, seed="saved")
    tab.drop({"party.pdf": api.render(party)})
    tab.drop({"played.pdf": filled_in(api.render(party[0], fillable=True), {"1:scrap": "9"})})
    assert f"another version of {party[0].name}" in tab.message
    tab.press("Replace on the shelf")
    tab.type("Notes", "Later")
    tab.press("Shelf")
    assert tab.download().characters == [party[1], party[0].changed(scrap=9, notes="Later")]


def test_a_pick_that_may_repeat_gains_a_list_at_a_time_and_leaves_no_gap(visit):
    tab = visit("game=droids&view=master")
    lists = tab.page.locator("#master [data-pick=condition]")
    expect(lists).to_have_count(1)
    tab.field("Condition").focus()
    tab.choose("Condition", "D4")
    expect(tab.field("Condition")).to_be_focused()
    tab.choose("Condition 2", "D20")
    expect(lists).to_have_count(3)
    tab.choose("Condition", "Any")
    assert (tab.value("Condition"), tab.value("Condition 2"), lists.count()) == ("D20", "Any", 2)


def test_a_right_to_left_name_with_a_latin_word_starts_at_the_right(visit):
    tab = visit("game=droids&view=batch")
    tab.type("Players", "דנה Smith כהן")
    expect(tab.page.locator("#roster :dir(rtl)")).to_have_text("דנה Smith כהן")
    expect(tab.field("Players")).to_have_css("unicode-bidi", "plaintext")
