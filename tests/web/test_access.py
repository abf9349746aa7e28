"""By keyboard, by screen reader, and on a phone."""

import re

import pytest
from playwright.sync_api import expect
from web.samples import LIST, PACK

from sheetpress.games import find_game
from support import pdf
from support.characters import GAMES

UNNAMED = re.compile(r"^\s*- (button|textbox|combobox|checkbox|radio|img)(?! \")", re.M)


@pytest.mark.parametrize("game", list(map(find_game, GAMES)), ids=GAMES)
def test_every_view_names_its_controls_and_fits_a_phone(visit, game):
    tab = visit()
    tab.page.set_viewport_size({"width": 320, "height": 640})
    tab.drop({"harbour.toml": PACK, "signups.csv": LIST})
    tab.page.get_by_label(game.title).first.check()
    tab.press("Character", "Keep on the shelf")
    for view in ("Character", "After play", "Shelf", "Batch", "Blanks", "Game master", "Event"):
        (tab.tick if view == "After play" else tab.press)(view)
        tab.page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
        assert UNNAMED.findall(tab.page.locator("body").aria_snapshot()) == []
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= 320
        expect(tab.page.get_by_role("button", name=re.compile("^Download"))).to_be_in_viewport(ratio=1)


def test_the_keyboard_alone_will_do_in_one_short_pass(visit):
    tab = visit()
    old, keys, presses = tab.character, tab.reload().page.keyboard, []

    def tab_to(control):
        while not control.evaluate("(control) => control === document.activeElement"):
            keys.press("Tab")
            presses.append(control)
            assert len(presses) < 45

    def press(*names):
        for name in names:
            keys.press(name)
            tab.settled()

    tab_to(tab.button("Lock Name"))
    press("Space", "ArrowDown", "ArrowLeft", "Enter")
    expect(tab.button("Reroll Body")).to_be_focused()
    tab_to(tab.field("Notes"))
    keys.type("Typed")
    tab_to(tab.field("Letter"))
    press("ArrowRight")
    tab_to(tab.button("Download PDF"))
    with tab.page.expect_download() as download:
        keys.press("Enter")
    saved = tab.saved(download.value)
    (new,) = saved.characters
    assert (new.attributes.body != old.attributes.body, new.notes, tab.locks) == (True, "Typed", ["Name"])
    assert pdf.pictures(saved.data)[0].size == (596, 842)


def test_the_shortcuts(visit):
    tab = visit()
    name, keys = tab.value("Name"), tab.page.keyboard
    keys.press("Tab")
    keys.press("Enter")
    expect(tab.field("One page a character")).to_be_focused()
    keys.press("Control+Enter")
    rolled = tab.settled().value("Name")
    keys.press("Control+z")
    assert tab.settled().value("Name") == name != rolled
    keys.press("Control+y")
    with tab.page.expect_download() as download:
        keys.press("Control+s")
    assert tab.saved(download.value).characters[0].name == rolled
