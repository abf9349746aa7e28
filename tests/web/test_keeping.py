"""Nothing is lost, and nothing stale is shown: undo, reloads, other tabs and a slow or stopped server."""

import os
import random
from dataclasses import dataclass, field
from itertools import count

import pytest
from playwright.sync_api import Error, expect
from web.samples import LIST

from sheetpress import api
from sheetpress.web import character_screen, previews

WALK_SEED = os.environ.get("SHEETPRESS_WALK_SEED", "walk")


def test_a_reload_keeps_the_character_its_locks_and_the_last_keystroke(visit):
    tab = visit()
    tab.press("Roll", "Lock Weapon")
    tab.tick("A4")
    before = tab.character
    tab.field("Notes").fill("Half a thou")
    assert tab.reload().character == before.changed(notes="Half a thou")
    assert tab.locks == ["Weapon"]
    expect(tab.field("A4")).to_be_checked()


def test_a_lock_or_one_fields_typing_is_one_step(visit):
    tab = visit()
    first, labels = tab.value("Name"), ("Name", "Player", "Notes")
    for label in labels:
        tab.field(label).fill("")
        tab.field(label).press_sequentially("Ida")
    tab.press("Lock Body", "Undo")
    assert (tab.locks, list(map(tab.value, labels))) == (["Name"], ["Ida", "Ida", "Ida"])
    for expected in (["Ida", "Ida", ""], ["Ida", "", ""], [first, "", ""]):
        tab.press("Undo")
        assert list(map(tab.value, labels)) == expected
    tab.press("Redo", "Redo")
    assert list(map(tab.value, labels)) == ["Ida", "Ida", ""]


def test_each_game_has_its_own_undo_which_outlasts_other_views_and_back(visit):
    tab = visit()
    first = tab.value("Name")
    tab.press("Roll", "Batch")
    tab.tick("Dead Labor")
    tab.press("Character")
    tab.type("Name", "Worker")
    for _ in range(3):
        tab.page.go_back()
    tab.settled().press("Undo")
    assert tab.value("Name") == first
    tab.tick("Dead Labor")
    assert tab.value("Name") == "Worker"


def test_undo_goes_far_back_and_never_leaves_the_page(visit):
    tab = visit()
    first = tab.value("Name")
    tab.press("Roll")
    tab.button("Lock Body").evaluate("(lock) => Array.from({ length: 200 }, () => lock.click())")
    tab.settled().reload()
    tab.button("Undo").evaluate("(undo) => Array.from({ length: 200 }, () => undo.click())")
    assert tab.settled().value("Name") != first
    tab.button("Undo").dblclick(force=True)
    assert tab.settled().value("Name") == first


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
    tab.field("Name").fill("Typed")
    release()
    new = tab.settled().character
    assert (new.glitch != old.glitch, new.directive != old.directive) == (True, True)
    assert (new.player, new.name, tab.locks) == ("Ida", "Typed", ["Name"])


def test_two_tabs_keep_their_own_characters_and_share_the_shelf(visit):
    one, other = visit(), visit("game=droids&seed=d")
    theirs = other.value("Name")
    one.type("Name", "Only Here")
    one.press("Keep on the shelf")
    assert other.reload().value("Name") == theirs
    other.press("Keep on the shelf", "Shelf")
    one.type("Name", "Renamed")
    expect(other.page.locator("#kept b")).to_have_text(["Renamed", theirs])


def test_a_tab_never_overwrites_what_another_did_to_a_kept_character(visit):
    one = visit()
    one.press("Keep on the shelf")
    other = visit("game=droids")
    other.type("Notes", "Newer")
    expect(one.button("Keep on the shelf")).to_be_visible()
    one.type("Notes", "Older")
    one.press("Keep on the shelf", "Shelf")
    assert [kept.notes for kept in one.download().characters] == ["Newer", "Older"]


def test_a_new_tab_carries_on_from_a_closed_one_and_prints_its_party(visit):
    tab, party = visit(), []
    for player in ("Ada", "Bo", "Cy"):
        tab.press("Roll", "Keep on the shelf")
        tab.type("Player", player)
        party.append(tab.character)
    tab.page.close()
    tab = visit("")
    assert tab.character == party[2]
    tab.press("Shelf")
    tab.page.get_by_label(f"{party[1].name} for Bo").uncheck()
    assert tab.download().characters == [party[0], party[2]]
    tab.press(f"Remove {party[0].name}", "Put back", f"Open {party[0].name}")
    assert tab.character == party[0]


def test_undo_takes_nothing_from_the_shelf_unasked(visit):
    tab = visit()
    tab.press("Keep on the shelf")
    tab.type("Name", "Later")
    tab.press("Undo", "Shelf")
    assert tab.shelf == ["Later"]
    tab.press("Character", "Update the shelf")
    name = tab.value("Name")
    tab.press("Roll", "Shelf")
    assert tab.shelf == [name]


def test_the_page_says_so_when_the_browser_is_full(visit):
    tab = visit()
    tab.page.evaluate(
        """() => {
          for (let size = 2 ** 22, n = 0; size >= 1; n++) {
            try { localStorage.setItem(n, "x".repeat(size)) } catch { size = Math.floor(size / 2) }
          }
        }"""
    )
    tab.type("Notes", "word " * 3000)
    tab.press("Keep on the shelf")
    expect(tab.page.locator("#unsaved")).to_be_in_viewport()
    tab.press("Shelf")
    assert tab.download().characters[0].notes.startswith("word word")


def test_the_page_recovers_by_itself_when_the_server_returns(visit, stoppable):
    tab = visit(at=stoppable.address)
    stoppable.stop()
    tab.press("Roll")
    tab.type("Name", "Offline")
    expect(tab.page.locator("#offline")).to_be_in_viewport()
    stoppable.start()
    expect(tab.page.get_by_alt_text("Page 1 of the PDF: Offline")).to_be_visible()
    expect(tab.page.locator(".problem").filter(visible=True)).to_have_count(0)
    assert tab.character.name == "Offline"


def test_an_event_recovers_too(visit, stoppable):
    tab = visit(at=stoppable.address)
    tab.drop({"signups.csv": LIST})
    stoppable.stop()
    tab.type("Spares a table", "0")
    tab.press("Download the event (zip)")
    stoppable.start()
    expect(tab.page.locator("#totals")).not_to_contain_text("4 spares")
    assert tab.download("Download the event (zip)").name == "event.zip"


@dataclass
class Steps:
    """What one game's view showed after each step."""

    seen: list = field(default_factory=list)
    at: int = -1

    def add(self, shown):
        self.seen[self.at + 1 :] = [shown]
        self.at += 1


ROWS = """() => [...document.querySelectorAll("#traits > li, #own .field")].map((row) => [
  row.dataset.where,
  row.querySelector("[aria-pressed]")?.ariaPressed,
  ...[...row.querySelectorAll("input, textarea, select")]
    .map((one) => one.selectedOptions?.[0].label ?? one.value),
])"""


class Walk:
    """Does things at random, and checks the page against all that it has shown before."""

    def __init__(self, tab, server, seed):
        self.tab, self.server, self.dice = tab, server, random.Random(seed)
        self.games, self.game = {"Droids": Steps(), "Dead Labor": Steps()}, "Droids"
        for _ in self.games:
            self.switch_game()
            self.record()

    @property
    def steps(self):
        return self.games[self.game]

    def record(self):
        shown = self.tab.page.evaluate(ROWS)
        if not self.steps.seen or shown != self.steps.seen[self.steps.at]:
            self.steps.add(shown)

    def check(self):
        assert self.tab.page.evaluate(ROWS) == self.steps.seen[self.steps.at]

    def click(self, selector):
        self.dice.choice(self.tab.page.locator(selector).all()).click(force=True)
        self.tab.settled()

    def roll(self):
        self.click(self.dice.choice(["#roll", "#traits [aria-label^=Reroll]"]))
        self.record()

    def lock(self):
        self.click("#traits [aria-pressed]")
        self.record()

    def type(self):
        self.tab.type(self.dice.choice(["Name", "Player", "Notes"]), f"Typed {self.dice.random()}")
        self.record()

    def travel(self, by):
        self.click(f"#character [data-travels={'undo' if by < 0 else 'redo'}]")
        self.steps.at = min(max(self.steps.at + by, 0), len(self.steps.seen) - 1)

    def undo(self):
        self.travel(-1)

    def redo(self):
        self.travel(+1)

    def switch_game(self):
        self.game = next(game for game in self.games if game != self.game)
        self.tab.tick(self.game)

    def reload(self):
        self.tab.reload()

    def stop_the_server(self):
        self.server.stop()
        for _ in range(2):
            self.dice.choice([self.roll, self.lock, self.type])()
        self.dice.choice([self.undo, self.redo])()
        with pytest.raises(Error):
            self.tab.page.reload()
        self.tab.page.wait_for_url("chrome-error://chromewebdata/")
        self.server.start()
        self.tab.reload()


def test_a_random_walk_loses_nothing(visit, stoppable, monkeypatch):
    seeds = map(str, count())
    for module in (api, character_screen):
        monkeypatch.setattr(module, "fresh_seed", lambda: next(seeds))
    # The previews are most of the time, and keep nothing.
    monkeypatch.setattr(previews, "pictures", lambda *_: ([], 0))
    walk = Walk(visit(at=stoppable.address), stoppable, seed=WALK_SEED)
    moves = [walk.roll, walk.lock, walk.type, walk.undo] * 6
    moves += [walk.redo, walk.switch_game, walk.reload, walk.stop_the_server] * 3
    for move in walk.dice.sample(moves, len(moves)):
        move()
        walk.check()
    for _ in walk.games:
        walk.switch_game()
        while walk.steps.at:
            walk.undo()
            walk.check()
