"""What every game must do, checked on real PDFs: every game found, in every layout, with every printable."""

import json
from contextlib import suppress
from math import ceil

import pytest

from sheetpress import api
from sheetpress.core.errors import SheetpressError
from sheetpress.core.panel import Panel
from sheetpress.games import all_games
from sheetpress.printing.document import Subject
from sheetpress.printing.fonts import all_faces
from sheetpress.printing.layouts import Options, PrintStandard, all_layouts
from sheetpress.printing.paper import PAPERS
from support import pdf
from support.characters import own_words, played, varied

each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.slug)
each_paper = pytest.mark.parametrize("paper", PAPERS)
each_layout = pytest.mark.parametrize(
    ("layout", "switch"),
    [
        pytest.param(layout, switch, id="-".join(filter(None, (name, switch))))
        for name, layout in all_layouts().items()
        for switch in ("", *layout.switches)
    ],
)
PRINTABLES = [printable for game in all_games() for printable in game.printables]


def each(printables):
    return pytest.mark.parametrize("printable", printables, ids=lambda one: f"{one.game.slug}-{one.name}")


@each_paper
@each_layout
@each_game
def test_characters_meet_the_layouts_standard(game, layout, switch, paper):
    characters = [*varied(game.slug), played(game.slug), played(game.slug, name="")]
    # A layout whose pages vary may take many for each character.
    check_layout(game, characters if layout.characters_per_page else characters[5:7], layout, switch, paper)


@each_paper
@each_layout
@each_game
def test_blanks_meet_the_layouts_standard(game, layout, switch, paper):
    blanks = api.blank(game)
    for pick in game.picks[:1]:
        # The wordiest of the blanks that a pick makes, if the game has any.
        with suppress(SheetpressError):
            made = [api.blank(game, picks={pick.key: value})[0] for value in pick.shortest_values]
            blanks.append(max(made, key=lambda one: len(api.text(one))))
    check_layout(game, blanks, layout, switch, paper)


def check_layout(game, characters, layout, switch, paper):
    try:
        printed = api.render(
            characters, layout=layout.name, paper=paper, **({switch: True} if switch else {})
        )
    except SheetpressError as error:
        if "nothing to cut" not in str(error) or any(
            one.cards for c in characters for one in game.held_cards(c)
        ):
            raise
        return
    pages = len(pdf.page_texts(printed))
    # Pages in reading order are for a screen, so they have no paper and no margins.
    text = check_pages(printed, None if switch == "reading_order" else paper, [layout.standard] * pages)
    if layout.characters_per_page and switch != "reading_order":
        assert pages == ceil(len(characters) / layout.characters_per_page) * (2 if switch == "duplex" else 1)
    if switch == "fillable":  # its values are in the fields: see printing/pdf/test_fields.py
        return
    expected = []
    entries = layout.entries([Subject(game, one) for one in characters], Options(layout.name, paper))
    # A layout must show whole each character that its PDF gives back.
    for character in (one for entry in entries for one in entry.characters):
        expected += own_words(character)
        if switch == "duplex":
            expected += [rule.text for section in game.reference(character)[:1] for rule in section.rules]
    assert [
        words for words in expected if not (pdf.holds(text, words) or runs_over_a_page(text, words))
    ] == []
    made = [one for one in characters if not one.is_blank]
    assert not made or any(pdf.holds(text, words) for one in made for words in own_words(one))


@each_game
def test_a_tent_shows_the_name_the_player_and_how_to_roll(game):
    characters = [*varied(game.slug), played(game.slug)]
    for one, text in zip(characters, pdf.page_texts(api.render(characters, layout="tent")), strict=True):
        expected = (one.name, one.player, *(rule.text for rule in game.brief(one)))
        assert [words for words in expected if not pdf.holds(text, words)] == []


@each_paper
@each_game
def test_the_game_masters_page_has_every_reminder_and_every_rule(game, paper):
    characters = [*varied(game.slug), played(game.slug)]
    printed = api.render(characters, layout="gm", paper=paper)
    text = check_pages(printed, paper, [PrintStandard()] * len(pdf.page_texts(printed)))
    expected = [words for one in characters for words in (one.name, one.player, game.figures(one))]
    expected += [rule.text for one in characters for rule in game.reminders(one)]
    expected += [rule.text for section in game.gm_rules() for rule in section.rules]
    assert [words for words in expected if not pdf.holds(text, words)] == []


@each_game
def test_the_booklet_prints(game):
    assert pdf.holds(pdf.text(api.booklet(game)).lower(), game.title.lower())


def requests(printable):
    """The usual run, and then whatever else the printable takes."""
    yield {}
    if printable.takes_all:
        yield {"all": True}
    if printable.takes_party:
        yield {"party": [*varied(printable.game.slug)[:5], played(printable.game.slug)]}


@each_paper
@each(PRINTABLES)
def test_a_printable_meets_the_standard(printable, paper):
    for request in requests(printable):
        printout = api.make(printable.game, printable.name, seed=paper, **request)
        printed = api.render(printout, paper=paper)
        sides = sum(isinstance(page, Panel) for page in printable.pages(printout.items))
        standards = [PrintStandard()] * sides + [all_layouts()["cards"].standard] * (
            len(pdf.page_texts(printed)) - sides
        )
        text = check_pages(printed, paper, standards).lower()
        assert "house material" in text
        assert [item["name"] for item in printout.data() if not pdf.holds(text, item["name"].lower())] == []


@each(PRINTABLES)
def test_a_printable_repeats_by_seed_as_text_and_as_json(printable):
    for request in requests(printable):
        first, again = (api.make(printable.game, printable.name, seed="moth", **request) for _ in range(2))
        data, text = json.loads(json.dumps(first.data())), api.text(first)
        assert data
        assert (data, text) == (json.loads(json.dumps(again.data())), api.text(again))
        assert [item["name"] for item in data if item["name"].lower() not in text.lower()] == []
    assert (
        len(
            {
                api.text(api.make(printable.game, printable.name, seed=seed)._replace(seed=""))
                for seed in range(5)
            }
        )
        > 1
    )


@each([one for one in PRINTABLES if one.usual_count])
def test_a_printable_makes_as_many_as_asked(printable):
    assert [len(api.make(printable.game, printable.name, count).items) for count in (1, 200)] == [1, 200]


@each([one for one in PRINTABLES if one.picks])
def test_a_printable_takes_each_value_of_its_picks(printable):
    for pick in printable.picks:
        for value in pick.shortest_values:
            assert api.text(api.make(printable.game, printable.name, seed="moth", picks={pick.key: value}))


@each([one for one in PRINTABLES if one.takes_party])
def test_a_printable_names_everyone_in_a_party_of_any_size(printable):
    for size in (1, 14):
        party = api.roll(printable.game, size, seed="moth")
        text = pdf.text(api.render(api.make(printable.game, printable.name, seed="moth", party=party)))
        assert [one.name for one in party if not pdf.holds(text, one.name)] == []


@each_game
def test_a_kit_prints(game):
    printouts = api.kit(game, varied(game.slug)[:4], seed="moth")
    assert {one.printable.name for one in printouts} == {one.name for one in game.printables}
    for printout in printouts:
        assert "extra page" not in pdf.text(api.render(printout))


def check_pages(printed, paper, standards):
    """Hold each page to its standard, and return the text."""
    for picture, page, standard in zip(pdf.pictures(printed), pdf.letters(printed), standards, strict=True):
        assert page, "an empty page"
        assert min(letter.size for letter in page) >= standard.smallest_type - 0.01
        assert pdf.collisions(page) == []
        if paper is None:
            continue
        assert sorted(picture.size) == pytest.approx(PAPERS[paper], abs=1)
        assert pdf.ink(picture) <= standard.most_ink
        assert text_margin(page, picture.size) >= standard.margin
        if standard.edge_marks:
            assert edge_ink(picture, standard.margin) < 0.004
        else:
            assert pdf.clear_margin(picture) >= standard.margin - 0.4

    bundled = tuple(pdf.squeezed(face.family).lower() for face in all_faces())
    for name, embedded in pdf.fonts(printed).items():
        assert embedded
        assert name.replace("-", "").lower().startswith(bundled)

    text = pdf.text(printed)
    assert "unofficial" in text.lower()
    assert "extra page" not in text
    return text


def runs_over_a_page(text, words):
    """A page's foot comes between the two halves of a paragraph."""
    parts = words.split()
    return any(
        pdf.holds(text, " ".join(parts[:cut])) and pdf.holds(text, " ".join(parts[cut:]))
        for cut in range(1, len(parts))
    )


def text_margin(page, size):
    gaps = [
        (left, bottom, size[0] - right, size[1] - top)
        for left, bottom, right, top in (one.box for one in page)
    ]
    return min(map(min, gaps)) / pdf.MM + 0.4


def edge_ink(picture, margin):
    """The share of the border that is inked: a few hairline marks, and nothing else."""
    inset = int(margin * pdf.MM) - 1
    border = picture.copy()
    border.paste(255, (inset, inset, picture.width - inset, picture.height - inset))
    inner = (picture.width - 2 * inset) * (picture.height - 2 * inset)
    return pdf.ink(border) / (1 - inner / (picture.width * picture.height))
