"""Nothing is lost, and nothing stale is shown: reloading, going back, slow replies and other tabs."""

from playwright.sync_api import expect
from web.serving import running


def test_a_reload_keeps_the_character_its_locks_and_the_last_keystroke(visit):
    tab = visit()
    tab.press("Roll", "Lock Weapon")
    tab.tick("A4")
    before = tab.character
    tab.field("Notes").fill("Half a thou")
    tab.page.reload()
    assert tab.settled().character == before.changed(notes="Half a thou")
    expect(tab.button("Lock Weapon")).to_have_attribute("aria-pressed", "true")
    expect(tab.field("A4")).to_be_checked()


def test_back_and_undo_return_to_the_character_before(visit):
    tab = visit()
    first = tab.character
    tab.press("Roll")
    second = tab.character
    tab.page.go_back()
    expect(tab.field("Name")).to_have_value(first.name)
    assert tab.character == first
    tab.page.go_forward()
    expect(tab.field("Name")).to_have_value(second.name)
    tab.type("Name", "Typed Over")
    tab.press("Undo")
    expect(tab.field("Name")).to_have_value(second.name)
    tab.page.goto("about:blank")
    tab.page.go_back()
    assert tab.settled().character == second


def test_each_game_keeps_its_character_and_its_dress(visit):
    tab = visit()
    ground = "getComputedStyle(document.body).backgroundColor"
    before, dress = tab.character, tab.page.evaluate(ground)
    tab.tick("Dead Labor")
    assert tab.character.game == "dead-labor"
    assert tab.page.evaluate(ground) != dress
    tab.tick("Droids")
    assert tab.character == before


def test_a_stale_preview_is_never_shown(visit):
    tab = visit()
    tab.page.evaluate(
        """() => {
          window.seen = [];
          const pages = document.querySelector("#pages");
          new MutationObserver(() => seen.push(pages.firstChild.alt)).observe(pages, { childList: true });
        }"""
    )
    release = tab.hold("preview")
    for _ in range(2):
        name = tab.value("Name")
        tab.button("Roll").click()
        expect(tab.field("Name")).not_to_have_value(name)
    release()
    assert tab.settled().page.evaluate("seen") == [f"Page 1 of the PDF: {tab.value('Name')}"]


def test_a_slow_reroll_loses_nothing_done_meanwhile(visit):
    tab = visit()
    old, release = tab.character, tab.hold("reroll")
    tab.button("Reroll Glitch").click()
    tab.button("Reroll Directive").click()
    tab.field("Player").fill("Ida")
    release()
    new = tab.settled().character
    assert (new.glitch != old.glitch, new.directive != old.directive, new.player) == (True, True, "Ida")


def test_a_roll_that_arrives_after_going_back_is_dropped(visit):
    tab = visit()
    first = tab.value("Name")
    tab.press("Roll")
    second, release = tab.value("Name"), tab.hold("roll")
    tab.button("Roll").click()
    tab.page.go_back()
    expect(tab.field("Name")).to_have_value(first)
    release()
    assert tab.settled().value("Name") == first
    tab.page.go_forward()
    expect(tab.field("Name")).to_have_value(second)


def test_two_tabs_keep_to_themselves(visit):
    one, other = visit(), visit()
    before = other.character
    one.type("Name", "Only Here")
    other.page.reload()
    assert (one.character.name, other.settled().character) == ("Only Here", before)


def test_the_page_outlasts_its_server(visit):
    with running() as address:
        tab = visit(at=address)
        before = tab.character
    tab.press("Roll")
    expect(tab.page.locator(".problem")).to_contain_text("not answering")
    with running(port=address.strip("/").rpartition(":")[2]):
        assert tab.character == before
