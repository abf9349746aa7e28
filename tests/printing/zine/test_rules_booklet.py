import io
import re
from functools import cache
from itertools import product

import pikepdf
import pytest
from printing.zine import paper

from sheetpress import api
from sheetpress.core.tables import Pack
from sheetpress.core.zine.listings import how_to_roll
from sheetpress.games import find_game
from sheetpress.games.dead_labor import wording as dead_labor
from sheetpress.games.droids import wording as droids
from sheetpress.printing.layouts import Options
from sheetpress.printing.paper import PAPERS
from support import pdf
from support.characters import GAMES

each_game = pytest.mark.parametrize("game", GAMES)
RULES = {
    "dead-labor": (*dead_labor.ROLLING, *dead_labor.INJURIES, *dead_labor.FOES, *dead_labor.STEPS),
    "droids": (*droids.IN_PLAY, *droids.MORE_ON_PARTS, *droids.FOES, *droids.STEPS, droids.WEAPONS),
}


@cache
def booklet(game, size="letter"):
    return api.booklet(game, Options("zine", size, reading_order=True))


def with_pack(game, mode, **tables):
    changes = {name: {"mode": mode, "rows": rows} for name, rows in tables.items()}
    return find_game(game).with_pack(Pack(game=game, title="R&D <Extras>", author="Us", tables=changes))


def missing_rows(game, text):
    """The words of any row of any table that the text lacks."""

    def words(row):
        if isinstance(row, str):
            return [row]
        own = [getattr(row, key, "") for key in ("name", "feat", "text", "tagline", "consequences")]
        return own + [one for ability in getattr(row, "abilities", ()) for one in words(ability)]

    text = pdf.squeezed(text).lower()
    # The game master's tables have no group, and stay out of the players' booklet.
    tables = (table for table in game.tables if table.spec.group or table.spec.name == "archetypes")
    rows = (row for table in tables for row in table.rows)
    return [one for row in rows for one in words(row) if pdf.squeezed(one).lower() not in text]


def assert_meets_the_standard(printed):
    for page, letters in zip(paper.sides(printed), pdf.letters(printed), strict=True):
        assert page.margin >= 10
        assert min(letter.size for letter in letters) >= 6.99
        assert pdf.collisions(letters) == []
    assert all(pdf.fonts(printed).values())


@each_game
@pytest.mark.parametrize("size", PAPERS)
def test_every_row_and_rule_is_there_on_full_pages(game, size):
    printed, rules = booklet(game, size), find_game(game)
    text = pdf.text(printed)
    assert missing_rows(rules, text) == []
    assert [rule for rule in RULES[game] if not pdf.holds(text, rule.label + rule.text)] == []
    assert pdf.holds(text, rules.credit)
    assert_meets_the_standard(printed)
    pictures = pdf.pictures(printed)
    assert len(pictures) == {"dead-labor": 16, "droids": 20}[game]
    assert sum(map(pdf.ink, pictures)) / len(pictures) <= 0.12
    for picture in pictures:
        assert pdf.clear_margin(picture) >= 9.6
        assert pdf.ink(picture.crop((0, picture.height * 0.76, picture.width, picture.height * 0.9))) > 0.01


def test_rows_have_their_die_numbers():
    text = pdf.text(booklet("droids"))
    parts = next(iter(find_game("droids").tables)).rows
    assert all(pdf.holds(text, f"{number} {part.name}. {part.feat}") for number, part in enumerate(parts, 1))
    assert pdf.holds(text, "d12 (house) 1 2–3 4–6 7–9 10–11 12 Condition D4 D6 D8 D10 D12 D20")

    text, tables = pdf.text(booklet("dead-labor")), find_game("dead-labor").tables
    assert pdf.holds(
        text, "1 2 3 4 5 6 BODY +2 +2 +1 −1 +1 −1 MIND +1 −1 +2 +2 −1 +1 CREDIT −1 +1 −1 +1 +2 +2"
    )
    for digits, job in zip(product("123456", repeat=2), tables[tables.specs["jobs"]].rows, strict=True):
        assert f"{''.join(digits)} {job[:12]}" in text


def test_the_odds_are_the_games():
    text = pdf.text(booklet("dead-labor"))
    assert "Fail 83% 72% 58% 42% 28% 17% 8%" in text
    assert "Fail 72% 58% 42% 28% 17% 8% 3%" in text
    text = pdf.text(booklet("droids"))
    assert "7 35% 100% 100% 88% 70% 58%" in text
    assert "19% of new droids" in text


@pytest.mark.parametrize("faces", [1, 5, 6, 12, 19, 21, 36, 60, 99, 100, 101, 180, 200])
def test_real_dice_give_each_row_an_even_chance(faces):
    said = how_to_roll(faces)
    first, *second = map(int, re.findall(r"a d(\d+)", said))
    assert first in (4, 6, 8, 10, 12, 20, 100)
    rolls = range(1, first + 1)
    if second:
        assert f"counting {first} as 0" in said
        rolls = [tens % first * 10 + units for tens in rolls for units in range(1, second[0] + 1)]
    kept = [roll for roll in rolls if roll <= faces or f"again if over {faces}" not in said]
    assert sorted(kept) == list(range(1, faces + 1))


@each_game
def test_contents_and_bookmarks_lead_to_their_pages(game):
    pages = pdf.page_texts(booklet(game))
    with pikepdf.open(io.BytesIO(booklet(game))) as document, document.open_outline() as outline:
        marks = [(item.title, pikepdf.Page(item.destination[0]).index) for item in outline.root]
    assert len(marks) > 10
    for title, index in marks:
        assert title.upper() in pages[index]
        assert title.upper() not in pages[index - 1]
        assert f"{index + 1} {title}" in pages[-1]


ARCHETYPE = {
    "id": "ghoul",
    "name": "Ghoul <i>",
    "key": "body",
    "abilities": [{"name": "Hunger", "text": "Eat & be merry. " * 12, "consequences": "crumbs."}],
}
PARTS = [
    {"type": type, "name": f"Spare {type}", "feat": "Does <b> well."} for type in ("arm", "leg", "other")
]
PACKS = {
    "a new archetype": ("dead-labor", "add", {"archetypes": [ARCHETYPE], "surnames": ["W" * 24, "山田"]}),
    "one of everything": ("dead-labor", "replace", {"archetypes": [ARCHETYPE], "jobs": ["Waits."]}),
    "many attribute rows": ("dead-labor", "add", {"attributes": [{"body": 9, "mind": 0, "credit": -9}] * 60}),
    "many names": (
        "droids",
        "add",
        {"nicknames": [f"Unit{number}" for number in range(500)], "parts": PARTS},
    ),
    "three Parts": ("droids", "replace", {"parts": PARTS, "weapons": [{"kind": "melee-d8", "name": "Oar"}]}),
}


@pytest.mark.parametrize("case", PACKS)
def test_packs_show_up_and_the_pages_still_fold(case):
    game, mode, tables = PACKS[case]
    rules = with_pack(game, mode, **tables)
    printed = api.booklet(rules)
    pages = paper.fold_booklet(printed, "short")
    assert missing_rows(rules, "".join(page.text for page in pages)) == []
    assert pdf.holds(pages[-1].text, "With R&D <Extras> by Us")
    assert any(pdf.holds(page.text, "rom R&D <Extras>") for page in pages[:-1])
    assert [page.folio("left") for page in pages[1:-1:2]] == list(map(str, range(2, len(pages), 2)))
    assert_meets_the_standard(printed)


def test_a_replaced_table_is_gone():
    text = pdf.text(api.booklet(with_pack("dead-labor", "replace", archetypes=[ARCHETYPE], jobs=["Waits."])))
    assert "Drives the last tram" not in text
    assert "Word of command" not in text
