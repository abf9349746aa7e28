"""Columns are known by their meaning, and never guessed between."""

import pytest
from event.signups.saving import as_csv, read, said

from sheetpress.core.errors import SheetpressError
from sheetpress.event.signups import ListSettings, UnclearList

DROIDS = {"usual": ["droids"]}


@pytest.mark.parametrize(
    ("heading", "cell", "field"),
    [
        ("Which game would you like to play?", "Droids", "game"),
        ("TABLE NO.", "x", "table"),
        ("time_slot", "x", "slot"),
        ("Your character’s name (optional)", "x", "character"),
        ("Preferred archetype", "Cat", "archetype"),
        ("Archetype (Dead Labor)", "Cat", "archetype"),
        ("What are your pronouns?", "x", "pronouns"),
        ("Booking status", "x", "status"),
        ("Sanguine Tallycounter", "Morgan", "game-master"),
        ("Username", "a@example.org", "email"),
        ("Attendee #", "71", "ticket"),
        ("Attendees", "1", "quantity"),
        ("Who would you like to sit with?", "Bo", "sit-with"),
        ("Is there anyone you want to play with?", "Bo", "sit-with"),
        ("Emergency contact name", "Bo", ""),
        ("May we e-mail you?", "x", ""),
        ("Pronouns, allergies or anything else", "x", ""),
        ("Have you played this game before?", "x", ""),
    ],
)
def test_meanings(heading, cell, field):
    columns = read(as_csv([["Full name", heading], ["Ada", cell]]), **DROIDS).source.columns
    assert [(one.heading, one.field) for one in columns] == [("Full name", "player"), (heading, field)]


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
        ("Name,Player\nRusty,Ada", r'"Name" \(column A, as in "Rusty"\) and "Player"', {"player": "Player"}),
        ("Name,Name\nRusty,Ada", "could each be the player", {"player": "b"}),
        ("Badge name,First name\nRusty,Ada", 'could be "Badge name" .*, or "First name"', {"player": ""}),
        ("Pelaaja,Pöytä\nAda,1", "No column holds the players", {"Player": "pelaaja"}),
        ("Alias,Game,Table\nAda,Droids,1", "No column holds the players", {"player": "Alias"}),
    ],
)
def test_a_question_and_its_answer(text, question, answer):
    with pytest.raises(SheetpressError, match=question):
        said(text, "player", **DROIDS)
    assert said(text, "player", columns=answer, **DROIDS) == ["Ada"]


def test_all_questions_come_at_once_as_data_with_the_columns():
    with pytest.raises(UnclearList) as unclear:
        read("Name,Wave,Status,Email\nAda,10am,pending,a@example.org\nBo,2pm,paid,b@example.org")
    wave, status, game = unclear.value.questions
    assert (wave.where, wave.samples) == ("column B", ("10am", "2pm"))
    assert [(hint.setting, hint.values) for hint in wave.answers] == [
        ("column", ("slot=Wave",)),
        ("column", ("day=Wave", "session+=Wave", "waitlist=Wave", "game-master=Wave")),
        ("ignore", ("Wave",)),
    ]
    assert (status.where, status.answers[0].values) == ("row 2", ("pending=coming",))
    assert game.answers[0][1:] == ("game", ("dead-labor", "droids"))
    assert [one.field for one in unclear.value.source.columns] == ["player", "", "status", "email"]
    assert "example.org" not in repr((unclear.value.source, unclear.value.questions))


@pytest.mark.parametrize(
    ("answers", "columns", "ignore"),
    [
        ("column access+=Needs|column access+=Other", {"access": "+ Needs + Other"}, ()),
        ("column access=C,E|ignore C", {"access": "E"}, ("C",)),
        ("ignore Needs|column access+=needs", {"access": "+ needs"}, ()),
        ("column table=B|column group=B", {"group": "B"}, ()),
        ("column Status=B|column status=", {"status": ""}, ()),
    ],
)
def test_a_later_answer_about_a_column_stands(answers, columns, ignore):
    settings = ListSettings()
    for answer in answers.split("|"):
        settings = settings.answered(*answer.split(" ", 1))
    assert (settings.columns, settings.ignore) == (columns, ignore)


def test_saying_that_no_column_is_the_status_seats_everyone():
    text = "Name,Status,Outcome\nAda,maybe,Reserve\nBo,cancelled,Accepted"
    assert said(text, "player", columns={"status": ""}, **DROIDS) == ["Ada", "Bo"]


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


def test_the_questions_behind_an_encoding_come_with_it():
    text = "Meno;Hra;Príde\nĽubomír Kováč;Droids;áno\nŽofia Šťastná;Droids;áno\nJán Ďurica;Droids;nepríde"
    with pytest.raises(UnclearList, match=r'(?s)not in UTF-8.*players’ names.*"Príde" looks.*Does "nepríde"'):
        read(text.encode("cp1250"))


@pytest.mark.parametrize("cell", ["bo@example,org", "bo@example.org"])
def test_a_name_that_is_only_an_address_can_be_seated_without_it(cell):
    text = f"Name;Game\nAda;Droids\n{cell};Droids"
    with pytest.raises(UnclearList, match="row 3: There is only an e-mail address") as unclear:
        read(text)
    assert not unclear.value.mistakes
    assert [one.answer.player for one in read(text, means={"no name": "coming"}).players] == [
        "Ada",
        "Unnamed player",
    ]


def test_no_game_is_asked_of_someone_who_may_not_be_coming():
    with pytest.raises(UnclearList) as unclear:
        read("Name,Game,Can we count on you?\nAda,Droids,Yes\nBo,,No")
    assert [question.where for question in unclear.value.questions] == ["column C"]


def test_a_remark_is_neither_quoted_nor_saved_and_is_asked_about_again_when_it_changes():
    text = "Name,Game,Notes\nAda,Droids,\nBo,Droids,might be in the secret clinic"
    with pytest.raises(UnclearList) as unclear:
        read(text)
    key = unclear.value.questions[0].answers[0].values[0].removesuffix("=coming")
    assert "secret" not in str(unclear.value) and len(read(text, means={key: "coming"}).players) == 2
    with pytest.raises(UnclearList):
        read(text.replace("might", "will not"), means={key: "coming"})
