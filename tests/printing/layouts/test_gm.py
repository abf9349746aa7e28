import pytest

from sheetpress import api
from sheetpress.core.outline import Rule, Section
from sheetpress.printing.document import Document, Entry
from sheetpress.printing.layouts import gm
from sheetpress.printing.paper import PAPERS
from sheetpress.printing.render import render
from support import pdf
from support.characters import GAMES

each_paper = pytest.mark.parametrize("paper", PAPERS)
FERRY = api.game("night-ferry")


def seats(game, count, seed="gm"):
    return [gm.Member(one, number) for number, one in enumerate(api.roll(game, count, seed=seed), 1)]


def printed(game, seated, paper="letter", table=None):
    """Each page's text, once it is known that no letters overlap."""
    sides = gm.sides(game, seated, paper, stamp="Stamp", table=table)
    [data] = render([Document("Test", [Entry(sides)])], paper)
    assert [pair for page in pdf.letters(data) for pair in pdf.collisions(page)] == []
    return pdf.page_texts(data)


@pytest.mark.parametrize("game", GAMES)
def test_a_usual_party_fits_on_the_front_and_all_parties_share_two_frames(game):
    game, frames = api.game(game), set()
    for seed in range(30):
        sides = gm.sides(game, seats(game, 1 + seed % 5, seed), "letter", stamp="")
        [front] = [side for side in sides if "body" in side.fills]
        frames.add(front.fills["body"].frame)
    assert len(frames) <= 2


def test_a_large_party_is_shared_evenly_between_sides():
    party = seats(FERRY, 10)
    pages = printed(FERRY, party)
    assert [sum(pdf.holds(page, seat.character.name) for seat in party) for page in pages] == [5, 5, 0]


@each_paper
def test_reminders_of_any_length_and_width_are_whole(paper, monkeypatch):
    texts = ["WWW MMM " * 40, "il " * 300, "Привет, мир. " * 30, *(f"Line {n}. " * 70 for n in range(14))]
    rules = [Rule("A long label:" if number % 2 else "", text) for number, text in enumerate(texts)]
    monkeypatch.setattr(FERRY, "reminders", lambda _: rules)
    text = " ".join(printed(FERRY, seats(FERRY, 1), paper))
    assert [one[:9] for one in texts if not pdf.holds(text, one)] == []
    assert "extra page" not in text


def test_a_reminder_longer_than_a_page_goes_to_an_extra_page(monkeypatch):
    words = [f"word{number}" for number in range(2000)]
    monkeypatch.setattr(FERRY, "reminders", lambda _: [Rule("Long:", " ".join(words)), Rule("", "The last.")])
    text = " ".join(printed(FERRY, seats(FERRY, 1)))
    assert set(words) <= set(text.split())
    assert "The last." in text


@each_paper
def test_the_rules_and_the_spares_take_as_many_sides_as_they_need(paper, monkeypatch):
    sections = [
        Section(f"Part {size}", tuple(Rule(f"Rule {size}-{n}.", "Roll again. " * 9) for n in range(size)))
        for size in (3, 50, 12)
    ]
    monkeypatch.setattr(FERRY, "gm_rules", lambda: sections)
    spares = seats(FERRY, 20, "spares")
    backs = printed(FERRY, seats(FERRY, 2), paper, gm.EventTable("Table 1", "Ada", spares))[1:]
    expected = [rule.label for section in sections for rule in section.rules]
    assert [label for label in expected if " ".join(backs).count(label) != 1] == []
    assert 2 <= len(backs) <= 4
    assert all(pdf.holds(backs[-1], spare.character.name) for spare in spares)
