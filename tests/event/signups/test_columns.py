"""Columns are known by their meaning, and never guessed between."""

import pytest
from event.signups.saving import as_csv, said

from sheetpress.core.errors import SheetpressError
from sheetpress.event.signups import survey
from sheetpress.games import GAMES

DROIDS = {"usual": ["droids"]}


@pytest.mark.parametrize(
    ("heading", "field"),
    [
        ("Which game would you like to play?", "game"),
        ("TABLE NO.", "table"),
        ("time_slot", "slot"),
        ("Your character’s name (optional)", "character"),
        ("Preferred archetype", "archetype"),
        ("What are your pronouns?", "pronouns"),
        ("Booking status", "status"),
        ("Sanguine Tallycounter", "game-master"),
        ("Emergency contact name", None),
        ("May we e-mail you?", None),
        ("Pronouns, allergies or anything else", None),
        ("Have you played this game before?", None),
    ],
)
def test_meanings(heading, field):
    columns = survey(as_csv([["Full name", heading], ["Ada", "x"]]), GAMES)
    assert columns.used == {"player": ["Full name"]} | ({field: [heading]} if field else {})
    assert columns.ignored == ([] if field else [heading])


@pytest.mark.parametrize(
    "text",
    [
        "Last name,First name\nExample,Ada",
        "Name,Surname\nAda,Example",
        "Name (First),Name (Last)\nAda,Example",
        "Name,First name,Last name\nAda Example,Ada,Example",
        "Name,First name,Last name\n,Ada,Example",
        "Name,Player,Attendee\nAda Example,,Ada Example",
    ],
)
def test_a_name_whole_or_in_parts(text):
    assert said(text, "player", **DROIDS) == ["Ada Example"]


@pytest.mark.parametrize(
    ("text", "question", "answer"),
    [
        ("Name,Player\nRusty,Ada", r'"Name" \(column A\) and "Player" \(column B\)', {"player": "Player"}),
        ("Name,Name\nRusty,Ada", "could each be the player", {"player": "b"}),
        ("Badge name,First name\nRusty,Ada", 'could be "Badge name", or "First name"', {"player": ""}),
        ("Spieler,Tisch\nAda,1", "No row of headings", {"Player": "spieler"}),
        ("Handle,Game,Table\nAda,Droids,1", "No column holds the players", {"player": "Handle"}),
    ],
)
def test_a_question_and_its_answer(text, question, answer):
    with pytest.raises(SheetpressError, match=question):
        said(text, "player", **DROIDS)
    assert said(text, "player", columns=answer, **DROIDS) == ["Ada"]


def test_a_survey_gives_the_headings_along_with_its_question():
    columns = survey(b"Name,Player,Game\nRusty,Ada,Droids", GAMES)
    assert columns.headings == ["Name", "Player", "Game"] and len(columns.problems) == 1


@pytest.mark.parametrize(
    ("chosen", "message"),
    [({"playr": "Name"}, 'Did you mean "player"'), ({"table": "Tabel"}, 'Did you mean "Table"')],
)
def test_a_misspelt_choice(chosen, message):
    with pytest.raises(SheetpressError, match=message):
        said("Name,Table\nAda,1", "player", columns=chosen, **DROIDS)


def test_rows_without_headings_are_not_taken_for_names():
    with pytest.raises(SheetpressError, match="No row of headings"):
        said("Ada,Droids,nut allergy\nBo,Droids,", "player", **DROIDS)
