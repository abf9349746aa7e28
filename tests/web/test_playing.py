"""After play, and the game master's material, in a real browser."""

import pytest
from playwright.sync_api import expect

from sheetpress import api
from sheetpress.files.characters import to_toml
from sheetpress.games import all_games
from sheetpress.printing.layouts import Options
from support import pdf


def record(tab, button, **inputs):
    tab.press(button)
    for label, value in inputs.items():
        field = tab.page.locator("#statuses form").get_by_label(label.replace("_", " "), exact=True)
        field.select_option(label=value) if field.evaluate("(one) => !!one.options") else field.fill(value)
    tab.press("Record")


def test_a_droids_evening_is_recorded_by_the_rules_and_reprinted(visit):
    tab = visit()
    parts = [{"type": "torso", "name": "Boiler", "die": 12}, {"type": "arm", "name": "Ladle", "die": 6}]
    (droid,) = api.roll("droids", seed="a", picks={"hp": 3, "body": 8, "weapon": "melee-d8"})
    tab.drop({"droid.toml": to_toml(droid.changed(parts=parts, passed_over=None)).encode()})
    tab.press("Keep on the shelf")
    tab.tick("After play")
    record(tab, "Take damage", Damage_rolled="6")
    assert "HP: 0 of 3. Body: 6 of 8. After a hit, pass a Body Save" in tab.message
    tab.button("Arm: Upgrade").click(force=True)
    assert "That costs 4 Scrap, and the droid has 3." in tab.settled().message
    tab.press("Torso: Use", "Torso: Use", "Arm: Upgrade")
    record(tab, "New Part: Salvage", Part="Arm: Structural Brace", Condition="D8")
    tab.press("Spare 1: Fit")
    tab.type("Cargo", "A brass key")
    tab.press("Shelf")
    saved = tab.download()
    (played,) = saved.characters
    assert [(part.name, part.die) for part in played.parts] == [("Boiler", "scrap"), ("Structural Brace", 10)]
    assert [(part.name, part.bonus) for part in played.spares] == [("Ladle", 2)]
    assert (played.scrap, played.current.body) == (0, 6)
    assert pdf.holds(pdf.text(saved.data), "A brass key")


def test_injuries_fill_the_track_and_heal(visit):
    tab = visit("game=dead-labor&seed=fog")
    tab.choose("Archetype", "Cat")
    tab.tick("After play")
    record(tab, "Take an injury", Injury="")
    expect(tab.problem_beside("Injury")).to_contain_text("empty")
    tab.page.keyboard.press("Escape")
    for injury in ("Winded", "Cracked rib", "Shot"):
        record(tab, "Take an injury", Injury=injury)
    assert "the next injury is fatal" in tab.message
    tab.press("Take a fatal injury", "Come back", "Medical care", "Undo", "Calm")
    played = tab.character
    assert (played.injuries, played.first_death_used) == ({"2": "Cracked rib", "3": "Shot"}, True)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.slug)
def test_each_printable_is_what_the_command_line_prints(visit, game):
    tab = visit(f"game={game.slug}&seed=fog")
    tab.press("Keep on the shelf", "Game master")
    for printable in game.printables:
        tab.page.locator(f"[name=kind][value={printable.name}]").check()
        tab.settled().type("Seed", "moth")
        party = api.roll(game, seed="fog") if printable.takes_party else ()
        made = api.make(game, printable.name, seed="moth", party=party)
        expect(tab.page.locator("#text")).to_have_text(api.text(made))
        assert pdf.page_texts(tab.download().data) == pdf.page_texts(api.render(made))
    expect(tab.page.locator("[name=kind]")).to_have_count(len(game.printables) + 1)


def test_the_booklet_follows_reading_order(visit):
    tab = visit("game=night-ferry&view=master")
    tab.tick("Rules booklet", "Reading order")
    expected = api.booklet("night-ferry", Options("zine", reading_order=True))
    assert pdf.page_texts(tab.download().data) == pdf.page_texts(expected)


def test_the_game_masters_page_shows_the_whole_party(visit):
    tab = visit("game=droids&view=batch")
    tab.press("Keep them on the shelf")
    tab.page.locator("[name=layout][value=gm]").check()
    expect(tab.settled().page.locator("#more-pages")).not_to_contain_text("character")
    text = pdf.text(tab.download().data)
    assert [pdf.holds(text, name) for name in tab.shelf] == [True] * 6
