"""By keyboard, by screen reader, and on a phone."""

import re

import pytest
from playwright.sync_api import expect
from web.samples import LIST, PACK

from sheetpress.games import GAMES

UNNAMED = re.compile(r"^\s*- (button|textbox|combobox|checkbox|radio|img)(?! \")", re.M)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.slug)
def test_every_view_names_its_controls_and_fits_a_phone(visit, game):
    tab = visit()
    tab.page.set_viewport_size({"width": 320, "height": 640})
    tab.drop({"harbour.toml": PACK, "signups.csv": LIST})
    tab.page.get_by_label(game.title).first.check()
    for view in ("Character", "Batch", "Blanks", "Event"):
        tab.press(view)
        tab.page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
        assert UNNAMED.findall(tab.page.locator("body").aria_snapshot()) == []
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= 320
        expect(tab.page.get_by_role("button", name=re.compile("^Download"))).to_be_in_viewport(ratio=1)


def test_the_keyboard_alone_will_do_and_keeps_its_place(visit):
    tab = visit()
    old, keys = tab.character, tab.page.keyboard
    tab.page.reload()
    tab.settled()

    def tab_to(control):
        for _ in range(100):
            keys.press("Tab")
            if control.evaluate("(control) => control === document.activeElement"):
                return
        pytest.fail(f"Tab never reaches {control}")

    for control, key in [
        (tab.button("Lock Name"), "Space"),
        (tab.field("Body"), "ArrowUp"),
        (tab.button("Reroll Part 1"), "Enter"),
    ]:
        tab_to(control)
        keys.press(key)
        tab.settled()
        expect(control).to_be_focused()
    tab_to(tab.button("Download PDF"))
    with tab.page.expect_download() as download:
        keys.press("Enter")
    (new,) = tab.saved(download.value).characters
    assert new.attributes.body == old.attributes.body - 1
    assert new.parts[0] != old.parts[0]
