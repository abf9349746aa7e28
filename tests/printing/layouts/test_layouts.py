"""What is particular to each layout."""

import io

import pikepdf
import pytest

from sheetpress import api
from sheetpress.core.errors import SheetpressError
from sheetpress.printing.layouts import Options
from support import pdf
from support.characters import GAMES, played


def printed_text(characters, **options):
    return pdf.text(api.render(characters, **options))


@pytest.mark.parametrize(
    ("archetype", "own"),
    [
        ("bruiser", "2B no penalty"),
        ("bruiser", "6 Harming with BODY: as 7–9"),
        ("cat", "First death used"),
        ("half-dead", "Your corp"),
        ("expert", "Weaknesses named"),
        ("fixer", "Items tried"),
        ("deckwielder", "Portable cyberdeck"),
    ],
)
def test_a_sheet_follows_its_archetype(archetype, own):
    workers = api.roll("dead-labor", 6, seed="six")
    pages = pdf.page_texts(api.render(workers))
    assert [one.archetype for one, page in zip(workers, pages, strict=True) if pdf.holds(page, own)] == [
        archetype
    ]
    assert pdf.holds(printed_text(api.blank("dead-labor", picks={"archetype": archetype})), own)


def test_injuries_print_with_their_penalty():
    assert pdf.holds(printed_text([played("dead-labor")]), "Penalty −2")


def test_a_droid_shows_totals_and_where_they_came_from():
    text = printed_text([played("droids")])
    for phrase in (
        "rolled 4, Head +4",
        "ARMOR Torso +2, Weapon +1 3",
        "FIREWALL 0",
        "SCRAP 14",
        "scrapped: no bonus†",
    ):
        assert pdf.holds(text, phrase)


@pytest.mark.parametrize(
    ("game", "odds"),
    [
        (
            "dead-labor",
            "BODY +2 17% 42% 42% MIND −1 58% 33% 8% CREDIT +1 28% 44% 28% BODY to harm +2 8% 50% 42%",
        ),
        ("droids", "Mind 8 40% 100% 100% 100% 80% 67% 40%"),
    ],
)
@pytest.mark.parametrize("layout", ["sheet", "half"])
def test_the_back_has_the_characters_own_odds_and_notes(game, odds, layout):
    front, back = pdf.page_texts(api.render([played(game)], layout=layout, duplex=True))
    assert pdf.holds(back, odds)
    assert "Owes Bo" in back
    assert "Owes Bo" not in front
    assert "long edge" in back


def test_the_back_of_a_blank_droid_lists_every_part():
    back = pdf.page_texts(api.render(api.blank("droids"), duplex=True))[1]
    for row in ("1 Jeweller’s Loupe", "21 Structural Brace", "100 Barrage Balloon", "Condition D4 D6 D8"):
        assert pdf.holds(back, row)


def test_halves_keep_clear_of_the_cut():
    (page,) = pdf.letters(api.render([played("droids"), played("dead-labor")], layout="half"))
    assert min(abs(edge - 396) for letter in page for edge in letter.box[1::2]) >= 6 * pdf.MM


@pytest.mark.parametrize("game", GAMES)
def test_a_tents_large_name_is_upright_once_folded(game):
    printed = api.render([played(game, name="Ab")], layout="tent")
    first, second = [letter for letter in pdf.letters(printed)[0] if letter.size > 40]
    assert first.box[1] > 396
    assert first.box[0] > second.box[0], "above the fold, text runs from right to left: it is upside down"
    with pikepdf.open(io.BytesIO(printed)) as file:
        assert "/Annots" not in file.pages[0]


@pytest.mark.parametrize("game", GAMES)
def test_large_print_is_tagged_with_a_heading_for_each_character(game):
    characters = api.roll(game, 2, seed="large")
    with pikepdf.open(io.BytesIO(api.render(characters, layout="large"))) as file:
        tags = [
            str(one.S)
            for one in file.objects
            if isinstance(one, pikepdf.Dictionary) and one.get("/Type") == "/StructElem"
        ]
        assert file.Root.MarkInfo.Marked
        owners = pikepdf.NumberTree(file.Root.StructTreeRoot.ParentTree)
        for page in file.pages:
            assert {element.Pg.objgen for element in owners[page.StructParents]} == {page.obj.objgen}
        with file.open_outline() as outline:
            assert [item.title for item in outline.root] == [one.name for one in characters]
    assert tags.count("/H1") == 2
    assert tags.count("/H2") >= 14


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"layout": "tent", "duplex": True}, "one side"),
        ({"layout": "half", "fillable": True}, "no form fields"),
        ({"layout": "sheeet"}, 'Did you mean "sheet"'),
        ({"paper": "legal"}, "letter or a4"),
    ],
)
def test_other_combinations_are_refused_with_the_reason(options, reason):
    with pytest.raises(SheetpressError, match=reason):
        Options(**options)
