import random
from itertools import pairwise

import pytest
from printing.zine import paper

from sheetpress import api
from sheetpress.core.errors import SheetpressError
from sheetpress.core.zine.look import Font
from sheetpress.games import find_game
from sheetpress.games.dead_labor import wording as dead_labor
from sheetpress.games.droids import wording as droids
from sheetpress.printing.batches import render_characters
from sheetpress.printing.document import Subject
from sheetpress.printing.layouts import Options
from sheetpress.printing.paper import PAPERS
from sheetpress.printing.zine.shaped_text import shaped_text
from support import pdf
from support.characters import GAMES, own_words, played

each_game = pytest.mark.parametrize("game", GAMES)


def zine(*characters, **options):
    return api.render(characters, layout="zine", **options)


def pages_of(*characters, **options):
    return paper.sides(zine(*characters, reading_order=True, **options))


def prose(letters, start=0):
    """Words that all differ, so that none can go missing unseen."""
    return " ".join(f"w{number}x" for number in range(start, start + letters))[:letters].strip()


@each_game
@pytest.mark.parametrize("size", PAPERS)
def test_no_rolled_character_needs_an_insert(game, size):
    party = api.roll(game, 100, seed=size, players=["Alexandria Featherstonehaugh"] * 100)
    texts = pdf.page_texts(zine(*party, paper=size))
    for one, text in zip(party, texts, strict=True):
        assert [words for words in own_words(one) if not pdf.holds(text, words)] == []
        assert "insert" not in text


def test_a_dead_labor_zine_is_enough_to_play_from():
    one = played("dead-labor")
    archetype = find_game(one.game).archetype(one)
    _, who, rolling, _, injuries, *_ = pages_of(one)
    assert "+2BODY" in who.text
    assert "−1MIND" in who.text
    for words in (dead_labor.ROLL, *(total + text for total, text in dead_labor.ladder(archetype))):
        assert pdf.holds(rolling.text, words)
    for words in ("2A Heavily Bruised", "2B Frightened", dead_labor.harm(archetype), "Penalty now: −2"):
        assert pdf.holds(injuries.text, words)


def test_a_droid_zine_is_enough_to_play_from():
    _, scores, *rest = pages_of(played("droids"))
    for words in ("BODY 15 now 11", "MIND 8", "HP 6 now 2", "Hazard Protection", "damage† 3", "SCRAP 14"):
        assert pdf.holds(scores.text, words)
    text = "".join(page.text for page in rest)
    for label, words in (*droids.IN_PLAY, droids.USE_A_PART, droids.WEAR, droids.UPGRADE):
        assert pdf.holds(text, label + words)
    assert all(
        pdf.holds(text, words) for words in (*droids.TAG_RULES.values(), droids.DAGGER, "HEAD +4 Mind")
    )


@pytest.mark.parametrize("change", [{"die": 10}, {"bonus": 2}])
def test_wear_and_upgrades_are_drawn(change):
    part = {"name": "Thermal Visor", "die": 8}
    before, after = (
        pdf.pictures(zine(played("droids", parts=[one]), reading_order=True))[3]
        for one in (part, part | change)
    )
    assert pdf.difference(before, after) > 0.1


@each_game
def test_the_cover_shows_an_events_stamp(game):
    stamp = f"{prose(120)} · Saturday evening, Table 12 · Seat 3"
    subject = Subject(find_game(game), played(game), stamp)
    (printed,) = render_characters([[subject]], Options("zine", "a4"))
    cover, *rest = paper.fold_pockets(printed)
    assert pdf.holds(cover.text, stamp)
    assert len(rest) == 7


@each_game
def test_zines_carry_their_characters(game, tmp_path):
    party = [*api.roll(game, 2, seed="kept"), played(game)]
    (tmp_path / "zines.pdf").write_bytes(zine(*party))
    assert api.load(tmp_path / "zines.pdf") == party


@each_game
def test_a_zine_is_the_same_alone_and_in_a_batch(game):
    party = api.roll(game, 13, seed="shared")
    alone = zine(party[-1])
    assert pdf.difference(pdf.pictures(zine(*party))[-1], pdf.pictures(alone)[0]) < 0.08
    assert zine(party[-1]) == alone


@each_game
def test_markup_stays_text(game):
    typed = {
        "name": "<b>R&D</b> (x\\",
        "player": "<Unknown>",
        "notes": "<img src='a'/> &amp; {{ 7*7 }} 山<i>",
    }
    text = pdf.text(zine(played(game, **typed), reading_order=True))
    assert all(pdf.holds(text, words) for words in typed.values())


@pytest.mark.parametrize("name", ["Łucja Nguyễn", "Жанна Ω", "山田 太郎", "김민준", "Ze\u0301 x\u0323\u0304"])
def test_names_keep_their_letters(name):
    one = played("dead-labor", name=name, player=name, gear=[name], notes=name)
    printed = zine(one)
    assert sum(page.text.count(pdf.squeezed(one.name)) for page in paper.fold_pockets(printed)) == 4
    assert all(pdf.fonts(printed).values())


def test_hebrew_runs_from_right_to_left_on_turned_pages_too():
    pages = paper.fold_pockets(zine(played("dead-labor", name="שלום", job="שלום")))
    for page in pages[:2]:
        hebrew = sorted((glyph for glyph in page.glyphs if glyph.text in "שלום"), key=lambda g: -g.box[0])
        assert "".join(glyph.text for glyph in hebrew) == "שלום"


def test_a_latin_word_keeps_its_place_in_right_to_left_text():
    glyphs = pages_of(played("droids", player="חרב Bob ישנה"))[0].glyphs
    line = next(glyph for glyph in glyphs if glyph.text == "ח").box[1]
    across = sorted((glyph for glyph in glyphs if abs(glyph.box[1] - line) < 1.5), key=lambda g: g.box[0])
    assert "".join(glyph.text for glyph in across) == "Player:" + "ישנה"[::-1] + "Bob" + "חרב"[::-1]


def test_arabic_is_joined():
    def gaps(name):
        glyphs = pages_of(played("droids", name=name))[0].glyphs
        boxes = sorted(glyph.box for glyph in glyphs if glyph.text in "محد")
        return max(second[0] - first[2] for first, second in pairwise(boxes))

    assert gaps("محمد") <= 0.05 < gaps("م ح م د")


def test_a_letter_that_no_font_has_is_refused_by_name():
    with pytest.raises(SheetpressError, match=r"(?s)Łucja.*U\+0378"):
        zine(played("dead-labor", notes="a \u0378 b"))


@each_game
def test_the_longest_notes_continue_on_inserts(game):
    one = played(game, notes=prose(20_000))
    pages = pages_of(one)
    assert len(pages) % 8 == 0
    assert pdf.holds(pages[6].text, "Continued on the insert")
    assert pdf.holds(pages[8].text, f"{one.name} Insert 1")
    text = "".join(page.text for page in pages)
    assert [word for word in one.notes.split() if word not in text] == []


@each_game
def test_a_full_pack_takes_the_room_of_the_notes_before_an_insert(game):
    assert len(pages_of(played(game, gear=[f"Thing {number}" for number in range(12)]))) == 8


@each_game
@pytest.mark.parametrize("seed", range(8))
def test_text_of_any_length_is_kept_whole_and_in_bounds(game, seed):
    dice, starts = random.Random(seed), iter(range(0, 10**6, 1000))

    def line(most=2000):
        return prose(dice.choice([most, 1 + dice.randrange(most // 10), dice.randrange(most)]), next(starts))

    changes = {key: line(120) for key in ("name", "player", "pronouns")}
    changes |= {"gear": [line(300) for _ in range(dice.randrange(20))], "ties": [line(), "W" * 300]}
    if game == "droids":
        types = dice.sample(["head", "arm", "torso", "leg", "other"], dice.randint(1, 5))
        changes["parts"] = [{"type": type, "name": line(120), "feat": line(), "die": 8} for type in types]
        changes |= {"glitch": line(), "weapon": {"name": line(120), "die": 6}, "hp": 999, "scrap": 999}
    else:
        changes |= {"job": line(), "corp": line(), "ledger": line(), "injuries": {"1": line(), "3": line()}}
    one = played(game, **changes)
    printed = zine(one, reading_order=True, paper=dice.choice(list(PAPERS)))
    pages = paper.sides(printed)
    text = "".join(page.text for page in pages)
    words = " ".join([*own_words(one), changes.get("ledger", "")]).split()
    assert [word for word in words if word not in text and len(word) < 300] == []
    assert text.count("W") >= 300
    assert min(page.margin for page in pages) >= 5.9
    assert [found for page in pdf.letters(printed) for found in pdf.collisions(page)] == []


def test_a_long_paragraph_in_another_script_is_laid_out_on_one_page_and_printed_once():
    notes = "".join(map(chr, range(0x4E00, 0x4E00 + 1500)))
    assert len(shaped_text(notes, Font(8), 150, "left").paragraph.document.pages) == 1
    printed = pdf.text(zine(played("droids", notes=notes), reading_order=True))
    assert [letter for letter in printed if letter in notes] == list(notes)
