"""One character, in a real browser."""

import io

import pikepdf
import pytest
from files.forms import fields
from playwright.sync_api import expect

from sheetpress import api
from sheetpress.games import find_game
from support import pdf
from support.characters import GAMES


def shows(tab, printed):
    """Whether the preview is a picture of the PDF's first page."""
    drawn = pdf.pictures(printed, dpi=tab.preview.width / 8.5)[0]
    return pdf.difference(tab.preview, drawn.resize(tab.preview.size), cell=12) < 0.12


@pytest.mark.parametrize("game", list(map(find_game, GAMES)), ids=GAMES)
def test_opens_on_the_page_that_the_command_line_prints(visit, game):
    tab, (one,) = visit(f"game={game.slug}&seed=fog"), api.roll(game, seed="fog")
    saved = tab.download()
    assert saved.characters == [one]
    assert pdf.page_texts(saved.data) == pdf.page_texts(api.render([one]))
    assert shows(tab, saved.data)
    tab.press("Roll")
    assert tab.value("Name") != one.name
    assert not shows(tab, saved.data)


def test_locks_rerolls_and_chooses(visit):
    tab = visit("game=dead-labor&seed=fog")
    old = tab.character
    tab.press("Lock Name", "Lock Ties")
    tab.choose("Archetype", "Half-Dead")
    tab.choose("Attributes", "Body −1, Mind +1, Credit +2")
    tab.press("Roll the rest")
    new = tab.character
    assert (new.name, new.ties, new.archetype, new.attributes.body) == (old.name, old.ties, "half-dead", -1)
    assert new.gear != old.gear
    tab.press("Reroll Corp")
    assert new.corp != tab.value("Corp")
    assert tab.character == new.changed(corp=tab.value("Corp"))


def test_parts_follow_the_attributes_and_the_player_keeps_two(visit):
    tab = visit()
    old = tab.character
    tab.press(f"Keep instead of {old.parts[0].name}")
    text = pdf.text(tab.download().data)
    assert pdf.holds(text, old.passed_over.feat)
    assert not pdf.holds(text, old.parts[0].feat)
    tab.choose("Body", "3")
    tab.choose("Mind", "4")
    tab.choose("Part 2", "Arm: Structural Brace")
    tab.choose("Weapon", "Melee D12, bulky, slow")
    tab.choose("Weapon damages", "Hits Spark")
    (new,) = tab.download().characters
    assert [part.name for part in new.parts] == [old.passed_over.name, "Structural Brace", old.parts[0].name]
    assert (new.weapon.die, new.weapon.damages) == (10, "spark")
    assert find_game("droids").starting_problems(new) == []


def test_a_choice_against_a_lock_is_refused_beside_its_list(visit):
    tab = visit()
    before = tab.value("Part 1")
    tab.press("Lock Part 2")
    tab.choose("Part 1", "Arm: Structural Brace")
    expect(tab.problem_beside("Part 1")).to_contain_text("would change Part 2")
    assert tab.value("Part 1") == before


FRIDAY = "game=droids&seed=friday"


def test_the_d4_goes_to_the_worst_part_or_its_lock_is_named(visit):
    tab = visit(FRIDAY)
    tab.press("Lock Part 1", "Keep instead of Tape Eraser")
    tab.choose("Body", "5")
    before = tab.character
    tab.choose("Spark", "4")
    expect(tab.problem_beside("Spark")).to_contain_text("Part 2, which is locked")
    assert tab.character == before
    tab.press("Lock Part 2")
    tab.choose("Spark", "4")
    assert [part.die for part in tab.character.parts] == [
        4 if one.die == 12 else one.die for one in before.parts
    ]


def test_a_lock_is_not_left_behind_for_the_next_part_of_its_type(client):
    (droid,) = api.roll("droids", seed="friday", picks={"part": ["leg", "arm"], "body": 9, "mind": 9})
    sent = {"game": "droids", "character": droid.data(), "locks": ["part-leg"], "trait": "Part 1"}
    replies = [client.post("/api/reroll", json=sent | {"picks": {"part": ["arm"]}}).json for _ in range(60)]
    assert any(reply["character"]["parts"][1]["type"] == "leg" for reply in replies)
    assert all(reply["locks"] == ["part-arm"] for reply in replies)


def test_a_locked_part_is_not_swapped_away_and_the_other_shows_its_feat(visit):
    tab = visit(FRIDAY)
    old = tab.character
    expect(tab.page.locator("#traits .aside")).to_contain_text(old.passed_over.feat)
    tab.press("Lock Part 1", f"Keep instead of {old.parts[0].name}")
    assert "Part 1, which is locked" in tab.message
    assert tab.character == old


def test_choosing_the_value_that_is_shown_locks_it_and_changes_nothing(visit):
    tab = visit(FRIDAY)
    old = tab.character
    tab.field("Body").focus()
    tab.page.keyboard.press("ArrowUp")  # from the hidden twin of the value, to the value
    tab.choose("Part 1", tab.value("Part 1"))
    assert (tab.locks, tab.character) == (["Body", "Part 1"], old)


def test_typing_and_at_once_pressing_the_lock_leaves_it_locked(visit):
    tab = visit(FRIDAY)
    tab.field("Name").fill("Mine")
    tab.press("Lock Name")
    assert tab.locks == ["Name"]
    tab.press("Lock Name")
    assert tab.locks == []


def test_typed_text_stays_text(visit):
    tab, name = visit(), '../<img src=x> "Łucja" & Co'
    tab.type("Name", name)
    tab.type("Player", "Bo <b>")
    tab.type("Cargo", "Flashlight\n</textarea>")
    tab.press("Roll the rest")
    tab.field("Notes").fill("Typed\njust now")
    saved = tab.download()
    assert saved.name == "img-src-x-łucja-co.pdf"
    assert all(
        pdf.holds(pdf.text(saved.data), words) for words in (name, "Bo <b>", "</textarea>", "just now")
    )
    expect(tab.page.locator("img[src=x]")).to_have_count(0)


@pytest.mark.parametrize(
    ("text", "problem"), [("x" * 121, "Shorten it to 120"), ("Bo \U0010fffd", "No font")]
)
def test_bad_text_is_kept_with_its_problem_beside_it(visit, text, problem):
    tab = visit()
    tab.type("Player", text)
    expect(tab.problem_beside("Player")).to_contain_text(problem)
    assert tab.reload().value("Player") == text
    expect(tab.field("Name")).to_be_visible()
    tab.type("Player", "Bo")
    expect(tab.page.locator("main .problem")).to_have_count(0)


def test_print_options_reach_the_pdf(visit):
    tab = visit()
    tab.tick("A4", "Two-sided", "Fillable")
    expect(tab.page.locator("#pages img")).to_have_count(2)
    printed = tab.download().data
    assert [page.size for page in pdf.pictures(printed)] == [(596, 842)] * 2
    with pikepdf.open(io.BytesIO(printed)) as opened:
        assert tab.value("Name") == fields(opened)["1:name"].V
    tab.tick("Name tent")
    expect(tab.page.get_by_label("Fillable")).to_be_disabled()
    assert tab.download().name.endswith("-tent.pdf")


def test_a_game_from_another_package_works_in_its_own_style(visit):
    tab = visit("game=night-ferry")
    fonts = tab.page.evaluate(
        "document.fonts.ready.then(all => [...all].map(one => [one.family, one.status]))"
    )
    assert ["Limelight", "loaded"] in fonts
    tab.choose("Nerve", "5")
    tab.type("Errand", "To return a borrowed oar.")
    tab.press("Roll the rest")
    tab.tick("After play")
    tab.type("Gear", "An oar")
    saved = tab.download()
    assert (saved.characters[0].nerve, saved.characters[0].gear) == (5, ("An oar",))
    assert pdf.holds(pdf.text(saved.data), "To return a borrowed oar.")
