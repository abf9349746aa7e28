"""Text is never clipped, overlapped or dropped."""

from itertools import cycle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.one_pass_html import fitted_sides
from sheetpress import api
from sheetpress.core.errors import SheetpressError
from sheetpress.core.panel import Panel
from sheetpress.games import find_game
from sheetpress.printing import layouts, render
from sheetpress.printing.compose.text import break_lines
from sheetpress.printing.document import Entry, SharedFrame, Subject
from sheetpress.printing.layouts import Options
from sheetpress.printing.layouts.sheet import sheet
from sheetpress.printing.layouts.tent import tent
from sheetpress.printing.paper import PAPERS
from support import pdf
from support.characters import GAMES, own_words, played

LAYOUTS = ("sheet", "half", "tent", "large")
each_game = pytest.mark.parametrize("game", GAMES)
each_layout = pytest.mark.parametrize("layout", LAYOUTS)


def every_row(game):
    """Enough characters to show every row of every table, and the longest name that they can make."""
    tables = {table.spec.name: table.rows for table in find_game(game).tables}
    rows = {name: cycle(rows) for name, rows in tables.items()}

    def longest(name):
        return max(tables[name], key=len)

    def worker():
        kit = next(rows["kit"])
        return {
            "name": f"{next(rows['given_names'])} {longest('surnames')}",
            "player": f"{longest('given_names')} {next(rows['surnames'])}",
            "archetype": "half-dead",
            "gear": [next(rows["gear"]), kit.text],
            "ties": [next(rows["ties"])],
            **{
                key: next(rows[name])
                for key, name in {"job": "jobs", "look": "looks", "wants": "wants", "corp": "corps"}.items()
            },
        }

    def droid():
        flavour = {"purpose": "purposes", "glitch": "glitches", "directive": "directives"}
        return {
            "name": f"{next(rows['nicknames'])} {next(rows['series'])}-88",
            "parts": [{"name": next(rows["parts"]).name, "die": 8}],
            "weapon": {
                "name": next(rows["weapons"]).name,
                "range": "ranged",
                "die": 10,
                "tags": ["bulky", "slow"],
            },
            "gear": [next(rows["cargo"])],
            "ties": [next(rows["ties"])],
            **{key: next(rows[name]) for key, name in flavour.items()},
        }

    make = worker if game == "dead-labor" else droid
    return [find_game(game).read(make()) for _ in range(max(map(len, tables.values())))]


@each_game
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("layout", "least"), [("sheet", 9), ("half", 7), ("tent", 9)])
def test_every_built_in_row_fits_its_slot(game, layout, least, paper):
    characters = every_row(game)
    entries = layouts.all_layouts()[layout].entries(
        [Subject(find_game(game), one) for one in characters], Options(layout)
    )
    _, settings = fitted_sides(entries, paper)
    words = {word for one in characters for word in ([one.name] if layout == "tent" else own_words(one))}
    fitted = {text: setting for (_, text), setting in settings.items() if text in words}
    assert len(fitted) > 100
    assert [text for text, setting in fitted.items() if setting.spilled or setting.size < least] == []


@each_game
@each_layout
@pytest.mark.parametrize(
    "name",
    [
        ("Wilhelmina Featherstonehaugh " * 5)[:120].strip(),
        "W" * 120,
        "Łucja Nguyễn-Dvořák Жанна Ξένια",
        "R&D <b>Rex</b> {{x}} [/boss]",
    ],
    ids=["long", "one-word", "scripts", "markup"],
)
def test_a_name_prints_whole_in_bundled_fonts(game, layout, name):
    printed = api.render([played(game, name=name)], layout=layout)
    first = pdf.page_texts(printed)[0]
    assert pdf.holds(first, name)
    assert "extra page" not in first
    assert all(pdf.collisions(page) == [] for page in pdf.letters(printed))
    assert not [font for font in pdf.fonts(printed) if "Noto" in font or "DejaVu" in font]


@each_layout
@pytest.mark.parametrize("name", ["שרה כהן", "ليلى حداد", "山田 花子", "김하늘"])
def test_other_scripts_print_in_system_fonts(layout, name):
    printed = api.render([played("droids", name=name, player=name)], layout=layout)
    assert all(pdf.fonts(printed).values())
    first = pdf.page_texts(printed)[0]
    assert set(name) <= set(first)
    assert "extra page" not in first


@each_layout
def test_a_letter_that_no_font_has_stops_the_run(layout):
    characters = [played("droids"), played("droids", name="Odd \U0010fffd One")]
    with pytest.raises(SheetpressError, match=r"U\+10FFFD.*Odd.*One.*Install a font"):
        api.render(characters, layout=layout)
    assert pdf.holds(pdf.text(api.render(characters[:1], layout=layout)), characters[0].name)


def test_the_error_names_whose_notes_hold_the_letter():
    with pytest.raises(SheetpressError, match=r'^"Bolt": No font'):
        api.render([played("droids"), played("droids", name="Bolt", notes="x \U0010fffd")])


@each_game
@pytest.mark.parametrize("options", [{}, {"layout": "half"}, {"duplex": True}], ids=str)
def test_long_gear_and_notes_continue_on_extra_pages(game, options):
    gear = [f"Souvenir number {number}." for number in range(60)]
    notes = "\n".join(f"Night {number}: we ran, again, and lost a little more." for number in range(380))
    printed = api.render([played(game, gear=gear, notes=notes, player="P" * 120)], **options)
    text = pdf.text(printed)
    assert [item for item in (*gear, *notes.splitlines(), "P" * 120) if not pdf.holds(text, item)] == []
    assert all(pdf.clear_margin(picture) >= 10 for picture in pdf.pictures(printed)[1:])


@pytest.mark.parametrize("layout", ["sheet", "half", "large"])
def test_no_one_lands_on_the_back_of_an_extra_page(layout):
    names = ["Anvil", "Biscuit", "Cog", "Dowel"]
    droids = [played("droids", name=name, notes="Long. " * 700 * (name in "Anvil Cog")) for name in names]
    pages = pdf.page_texts(api.render(droids, layout=layout, duplex=True))
    assert len(pages) % 2 == 0
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        assert [name for name in names if name in back] in ([], [name for name in names if name in front])


def test_a_frame_that_overflows_is_refused():
    frame = SharedFrame("droids", rules=find_game("droids").brief(played("droids")) * 4)
    panel = Panel("shared/tent.html.j2", None, {"rules": Panel("shared/tent_rules.html.j2", frame)})
    with pytest.raises(SheetpressError, match="does not fit"):
        fitted_sides([Entry([panel])], "a4")


def test_pages_written_in_several_lots_reach_their_owners(monkeypatch):
    characters = [played("droids", name=f"Unit {n}", notes=f"Log {n}. " * 400) for n in range(3)]
    at_once = pdf.page_texts(api.render(characters))
    monkeypatch.setattr(render, "ENTRIES_AT_ONCE", 1)
    assert pdf.page_texts(api.render(characters)) == at_once


@pytest.mark.parametrize("layout", ["sheet", "half", "large", "zine"])
def test_right_to_left_text_with_a_latin_word_starts_at_the_right(layout):
    printed = api.render(played("droids", gear=["חרב Qx ישנה"], notes="אני Zq שלום"), layout=layout)
    letters = {letter.text: letter.box[0] for page in pdf.letters(printed) for letter in page}
    for first, middle, last in ("ח", "Q", "ה"), ("א", "Z", "ם"):
        places = [letters[first], letters[middle], letters[last]]
        # Half of a zine's pages are upside down.
        assert places == sorted(places, reverse=True) or (layout == "zine" and places == sorted(places))


def test_the_longest_gear_that_a_file_may_have_prints():
    gear = [f"Item{number} " + "heavy " * 330 for number in range(40)]
    text = pdf.text(api.render(played("droids", gear=gear)))
    assert [number for number in range(40) if f"Item{number} " not in text] == []
    _, texts = fitted_sides(
        [sheet(Subject(find_game("droids"), played("droids", gear=gear * 12)), duplex=False)], "a4"
    )
    assert texts.any_spilled


@pytest.fixture(scope="module")
def slot():
    [side], _ = fitted_sides([tent(Subject(find_game("droids"), played("droids")))], "a4")
    return side.panel("face").frame.slot("who")


@given(st.text("aiW -–/\n.1é", max_size=200))
@settings(derandomize=True, max_examples=200, deadline=None)
def test_broken_lines_hold_every_letter_and_keep_to_the_slots_width(slot, text):
    lines = break_lines(slot, text, 20)
    assert "".join(line.text for line in lines).replace(" ", "") == "".join(text.split())
    assert max(line.width * 20 for line in lines) <= slot.rect.width
