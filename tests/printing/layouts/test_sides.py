"""What pages say round a character's own text: footers, the flip edge, and lines to write on."""

import pytest

from sheetpress import api
from sheetpress.core.panel import Panel
from sheetpress.core.tables import Pack
from sheetpress.games import find_game
from sheetpress.printing.document import FLIP, Document, Entry, SharedFrame
from sheetpress.printing.render import render
from support import pdf
from support.characters import GAMES, played

each_game = pytest.mark.parametrize("game", GAMES)
LONG_NOTES = "We ran, again, and lost a little more.\n" * 90


@each_game
def test_every_extra_page_has_the_footer(game):
    character = played(game, notes=LONG_NOTES, packs=[{"title": "Harbour Salvage"}])
    _, *extra = pdf.page_texts(api.render(character))
    assert len(extra) > 1
    assert pdf.holds(extra[0], f"{character.name}: extra page")
    assert all(pdf.holds(page, find_game(game).footer(character.packs)) for page in extra)


@pytest.mark.parametrize("count", [1, 20])
def test_a_long_footer_keeps_the_margin_and_every_pack_is_credited(count):
    packs = [{"title": f"Pack {n}: tales of the harbour", "author": "The table " * 8} for n in range(count)]
    printed = api.render(played("droids", notes=LONG_NOTES, packs=packs))
    assert min(map(pdf.clear_margin, pdf.pictures(printed))) >= 10
    assert all(pdf.holds(pdf.text(printed), pack["title"]) for pack in packs)
    assert all("Unofficial" in page for page in pdf.page_texts(printed)[1:])


def test_namesakes_on_one_page_each_have_their_own_extra_page():
    pair = [played("droids", notes=f"{word}. " * 200) for word in ("Apples", "Pears")]
    _, *extra = pdf.page_texts(api.render(pair, layout="half"))
    assert [("Apples" in page, "Pears" in page) for page in extra] == [(True, False), (False, True)]


@each_game
@pytest.mark.parametrize("layout", ["sheet", "half", "tent", "large", "zine"])
def test_only_a_nameless_character_is_asked_for_a_name(game, layout):
    named, nameless = (pdf.text(api.render(played(game, name=name), layout=layout)) for name in ("Bo", ""))
    assert nameless.count("Name") == named.count("Name") + 1


@each_game
@pytest.mark.parametrize("layout", ["sheet", "half", "large"])
def test_whatever_prints_on_both_sides_states_the_flip_edge(game, layout):
    tables = {"ties": {"mode": "add", "rows": ["Who has the oars?"]}}
    with_pack = find_game(game).with_pack(Pack(game=game, title="Harbour Salvage", tables=tables))
    blank, packed = *api.blank(game), *api.blank(with_pack)
    for character in (blank,) if layout == "large" else (played(game), blank, packed):
        games = [with_pack] if character.packs else []
        pages = pdf.page_texts(api.render(character, layout=layout, duplex=True, games=games))
        assert pdf.holds(" ".join(pages[1:]), FLIP)
    assert not pdf.holds(pdf.text(api.render(blank, layout=layout)), FLIP)


@pytest.mark.parametrize(
    ("game", "order"),
    [
        ("dead-labor", ["Who you are", "Attributes", "What you can do", "Carrying", "Your odds", "Foes"]),
        ("droids", ["Scores", "Pile driver", "Thermal Visor", "In play", "Cargo", "Your odds", "Foes"]),
    ],
)
def test_large_print_runs_from_the_name_through_the_sheet_and_its_back_to_the_notes(game, order):
    character = played(game)
    text = pdf.squeezed(pdf.text(api.render(character, layout="large", duplex=True)))
    phrases = character.name, character.player, *order, character.notes, "Unofficial"
    places = [text.index(pdf.squeezed(phrase)) for phrase in phrases]
    assert places == sorted(places)


def test_large_print_gives_a_droids_parts_before_its_empty_slots():
    text = pdf.text(api.render(played("droids", parts=[{"name": "Pogo Coils", "die": 8}]), layout="large"))
    assert text.index("Pogo Coils") < text.index("Head (stock")


def test_an_extra_page_that_is_no_characters_takes_its_pages_footer():
    fills = {"owner": "Table 1", "footer": "Unofficial.", "back-notes": LONG_NOTES}
    page = Panel("shared/notes.html.j2", SharedFrame("droids"), fills)
    _, *extra = pdf.page_texts(render([Document("", [Entry([page])])], "a4")[0])
    assert extra
    assert all("Unofficial." in page for page in extra)


@pytest.mark.parametrize("lines", range(1, 8, 2))
def test_large_print_keeps_the_attributes_on_one_page(lines):
    worker = played(
        "dead-labor", job="Counts the rain on the night ferry. " * min(lines, 3), name="Wil " * 4 * lines
    )
    [page] = [page for page in pdf.page_texts(api.render([worker], layout="large")) if "BODY +2" in page]
    assert "CREDIT +1" in page
