"""A list reads the same however it was saved, and its cells as people fill them."""

import csv
import re

import pytest
from event.signups.saving import as_csv, as_ods, as_xlsx, read, said, sample

from sheetpress.core.errors import SheetpressError
from sheetpress.event.signups import RowOutcome, UnclearList, describe_account, describe_source

ROWS = [
    ["Player", "Game", "Table", "Archetype", "Large print"],
    ["José Peña", "Dead Labor", 1, "Cat", ""],
    ["O’Neil, Zoë", "Dead Labor", 1, "", "yes"],
    ['Bo "Bolt" Sample', "Droids", 12, "", "no"],
]
TITLED = [["Winter Con sign-ups"], [], ["Saturday", "Hall B"], *ROWS]
SAVED = {
    "commas": as_csv(ROWS),
    "semicolons": as_csv(ROWS, ";", "cp1252", "\r\n"),
    "tabs": as_csv(ROWS, "\t", "utf-16", "\r\n"),
    "bars": as_csv(ROWS, "|", "utf-8-sig", "\r"),
    "separator line": b"sep=;\r\n" + as_csv(ROWS, ";"),
    "all quoted": as_csv(ROWS, quoting=csv.QUOTE_ALL),
    "letter case": as_csv([[row[0], *(str(cell).upper() for cell in row[1:])] for row in ROWS]),
    "padded": as_csv([[f" {cell}\xa0" for cell in row] for row in ROWS]),
    "title rows": as_csv(TITLED),
    "empty rows and columns": as_csv([part for row in ROWS for part in (["", *row, ""], [], [""] * 7)]),
    "columns reversed": as_csv([row[::-1] for row in ROWS]),
    "headings again, and a total": as_csv([*ROWS[:2], ROWS[0], *ROWS[2:], ["Total", "3"]]),
    "ruled": as_csv([ROWS[0], ["-----"] * 5, *ROWS[1:], ["```"]]),
    "every empty row of the sheet": as_csv(ROWS) + b",,,,\n" * 1_000_000,
    "xlsx": as_xlsx(TITLED),
    "ods": as_ods(TITLED),
}


@pytest.mark.parametrize("how", SAVED)
def test_however_it_is_saved(how):
    assert said(SAVED[how], "player", "game", "table", "picks", "large_print") == [
        ("José Peña", "dead-labor", "1", ("archetype=cat",), False),
        ("O’Neil, Zoë", "dead-labor", "1", (), True),
        ('Bo "Bolt" Sample', "droids", "12", (), False),
    ]


def test_plain_sample():
    assert said(sample("plain.csv"), "player", "table", "picks", "pronouns", "large_print") == [
        ("Ada Example", "1", ("archetype=cat",), "she/her", False),
        ("Bo Sample", "1", (), "", True),
        ("Cy Placeholder", "1", ("archetype=half-dead",), "they/them", False),
        ("Di Testcase", "2", (), "", False),
        ("Sam Lee", "2", (), "he/him", False),
        ("Sam Lee", "3", (), "", False),
    ]


def test_form_sample():
    signups = read(sample("form-export.csv"))
    assert [(one.answer.player, one.answer.game) for one in signups.players] == [
        ("Ada Example", "dead-labor"),
        ("Łucja Nguyễn-Dvořák", "dead-labor"),
        ("R&D <Rex> [/boss]", "droids"),
    ]
    assert list(map(str, signups.notes)) == [
        "Remarks that seem to change no seat, but are worth reading: row 3.",
        "Ada Example answered twice (rows 2 and 5). The later answer stands.",
    ]
    assert describe_source(signups.source)[::2] == [
        "This is an export from Google Forms.",
        'Columns ignored: "Anything we should know?".',
    ]


def test_european_sample():
    assert said(sample("excel-europe.csv"), "player") == ["José Peña", "Zoë O’Neil"]
    assert list(map(str, read(sample("excel-europe.csv")).notes)) == [
        "Taken for a title, a heading or a total: row 1.",
        "Not seated, not coming: Jürgen Groß (row 7).",
        "Not seated, on the waiting list: Søren Kjær (row 8).",
    ]


def test_names_sample():
    names = said(sample("names-only.txt"), "player", usual=["droids"])
    assert names == ["Ada Example", "Жанна Образец", "Lee, Sam"]
    with pytest.raises(SheetpressError, match="does not say which game"):
        read(sample("names-only.txt"))


def test_mistakes_sample():
    with pytest.raises(SheetpressError) as refusal:
        read(sample("mistakes.csv"))
    expected = 'Did you mean "droids"?', "no name", 'archetype "Wizard"', "Table 2 has two games"
    for row, (problem, words) in enumerate(zip(refusal.value.problems, expected, strict=True), 2):
        assert problem.where.startswith(f"row {row}") and words in problem.what


@pytest.mark.parametrize(
    "text",
    [
        "Name\nAda\nLee, Sam\n",
        "Players:\n1. Ada\n2. Lee, Sam\n",
        '- Ada <ada@example.org>\n"Lee, Sam"\n',
    ],
)
def test_one_name_a_line(text):
    assert said(text, "player", usual=["droids"]) == ["Ada", "Lee, Sam"]


@pytest.mark.parametrize(
    ("heading", "cell", "key", "value"),
    [
        ("Table", "Table 03", "table", "3"),
        ("Table #", "3.0", "table", "3"),
        ("Table", "１２", "table", "12"),
        ("Table", "1.20E+01", "table", "12"),
        ("Table", "1.5", "table", "1.5"),
        ("Table", "TBD", "table", ""),
        ("Game", "Dead Labor (beginners welcome)", "game", "dead-labor"),
        ("Game", "No preference", "game", ""),
        ("Game", "N/A", "game", ""),
        ("Table", "n/a", "table", ""),
        ("Qty", "1.00E+00", "player", "Ada"),
        ("Do you need large print?", "Yes please", "large_print", True),
        ("Accessibility needs", "Step-free room and large print", "large_print", True),
        ("Accessibility needs", "I do not need large print", "large_print", False),
        ("Accessibility needs", "yes", "large_print", False),
        ("Parts", "leg; Foghorn", "picks", ("part=leg", "part=Foghorn")),
        ("Character name", "Rusty rusty@example.org", "character", "Rusty"),
        ("Run by", "Morgan", "game_master", "Morgan"),
        ("Session", "Sat 10:00", "slot", "Sat 10:00"),
    ],
)
def test_cells(heading, cell, key, value):
    assert said(as_csv([["Name", heading], ["Ada", cell]]), key, usual=["droids"]) == [value]


def test_the_later_answer_stands_in_a_list_sorted_newest_first():
    text = """Timestamp,Email,Name,Game
        2027-01-03 09:00,ADA@example.org,Ada Example,Droids
        2027-01-02 09:00,ada@example.org,Ada,Dead Labor"""
    assert said(text, "player", "game") == [("Ada Example", "droids")]


def test_one_address_may_book_several_people_and_several_slots():
    text = "Email,Name,Slot\na@example.org,Ada,Sat\na@example.org,Bo,Sat\na@example.org,Ada,Sun"
    assert said(text, "player", usual=["droids"]) == ["Ada", "Bo", "Ada"]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Name,Notes\nAda,Large print please", "give column as 'access+=Notes'"),
        ("Name,Table\nAda,1\nBo,", "seated where there is room: row 3"),
        ("Name,Table\nAda,1\nAda,1", "Ada is listed 2 times"),
        ("Name,Game,Archetype\nAda,Droids,Cat", "the archetype is for another game"),
    ],
)
def test_what_might_be_a_slip_is_noted(text, note):
    assert note in " ".join(map(str, read(text, usual=["droids"], means={"Ada again": "both"}).notes))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Status\nAda,maybe", 'row 2: Does "maybe" under "Status" get a seat'),
        ("Name,Large print\nAda,perhaps", "Write yes or no"),
        ("Name,Table\nLee, Sam,1", "more cells than headings"),
        ('Name,Table\n"Ada,1\nBo,2', "row 2: A quotation mark opens"),
        ("Name,Table\nada@example.org,1\nBo,1", "only an e-mail address"),
        ("Name,Table\nAda,#REF!", "spreadsheet error #REF!"),
        ("Name,Game\nAda,Droids / Dead Labor", "more than one game"),
        (f"Name,Table\n{'a' * 121},1", "Shorten it to 120"),
    ],
)
def test_what_cannot_be_told_is_refused(text, message):
    with pytest.raises(SheetpressError, match=message):
        read(text, usual=["droids"])


@pytest.mark.parametrize("last", ["Total,2", "Total players:,2", ",Total: 2", "Subtotal,"])
def test_a_sum_is_no_player_wherever_its_label_is(last):
    assert len(read(f"#,Name,Game\n1,Ada,Droids\n2,Totally Bo,Droids\n{last},Droids".encode()).players) == 2


def test_a_slip_copied_down_a_column_is_one_problem():
    with pytest.raises(SheetpressError) as refused:
        read(b"Name,Game\nAda,Ded Labor\nBo,Drods\nCy,Ded Labor\nDi,Ded Labor")
    assert [one.where for one in refused.value.problems] == ["rows 2, 4 and 5", "row 3"]


def test_wishes_under_an_unknown_heading_are_pointed_out():
    text = b"Name,Game,Age,Preferred class\nAda,Dead Labor,5,half dead\nBo,Dead Labor,4,no preference"
    (note,) = read(text).notes
    assert note.hints[0].values == ("archetype=Preferred class",)


def test_a_status_may_have_a_remark_that_does_not_contradict_it():
    rows = [["Name", "Game", "Status"], ["Ada", "Droids", "Confirmed (pays at the door)"]]
    rows += [["Bo", "Droids", "cancelled - has flu"], ["Cy", "Droids", "Waitlist: asked on Friday"]]
    signups = read(as_csv(rows))
    assert [one.answer.player for one in signups.players] == ["Ada"] and "flu" not in str(signups.notes)
    for status in ("Cancelled, then rebooked", "Confirmed - cancelled on Friday", "Paid, not coming"):
        with pytest.raises(SheetpressError, match="get a seat"):
            read(as_csv([*rows, ["Di", "Droids", status]]))


def test_the_account_adds_up_to_the_file():
    text = """Winter Con,,,,
        Email,Name,Slot,Guests,Status
        a@example.org,Ada,10am,0,
        b@example.org,Bo,"10am, 2pm",1,
        a@example.org,Ada,10am,0,cancelled
        c@example.org,Cy,2pm,0,waitlist
        m@example.org,Morgan,2pm,0,GM
        ,Total,,1,"""
    signups = read(text, usual=["droids"])
    assert signups.account == {
        RowOutcome.SEATED: [4],
        RowOutcome.RUNNING: [7],
        RowOutcome.WAITING: [6],
        RowOutcome.NOT_COMING: [5],
        RowOutcome.REPLACED: [3],
        RowOutcome.NOT_A_PERSON: [1, 8],
    }
    assert describe_account(signups).startswith("7 rows: 1 to be seated, 1 running a table, 1 waiting,")
    assert describe_account(signups).endswith("That is 2 people in 4 seats.")


def test_one_person_is_known_in_each_time_slot_and_in_each_role():
    text = "Name,Slot,Role\nAda,10am,GM\nBo,10am,\nBo,10am,\nada,2pm,\nBo,2pm,"
    signups = read(text, usual=["droids"], means={"Bo again": "both"})
    assert [one.person for one in (*signups.game_masters, *signups.players)] == [1, 2, 3, 1, 2]


def test_groups_orders_and_guests_belong_together():
    text = """Order,Name,Group,Guests
        1,Ada,Reds,0
        1,Bo,,0
        2,Cy,reds,0
        3,Di,,1
        4,Ed,n/a,0
        5,Di's friend,,0"""
    groups = [one.group for one in read(text, usual=["droids"]).players]
    assert [groups.index(group) for group in groups] == [0, 0, 0, 3, 3, 5, 3]


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("bo sample and Cy", ("Bo Sample", "Cy Placeholder")),
        ("my wife Cy, please", ("Cy Placeholder",)),
        ("Bo T.", ("Bo Testcase",)),
        ("Bo", ("Bo",)),
        ("Cy Stranger", ("Cy Stranger",)),
        ("Anyone", ()),
        ("No thanks", ()),
        ("Anyone but not Cy", ()),
        ("Anyone but Cy", ()),
    ],
)
def test_who_someone_wants_to_sit_with(cell, names):
    rows = [["Name", "Sit with"], ["Ada", cell], ["Bo Sample"], ["Bo Testcase"], ["Cy Placeholder"]]
    assert read(as_csv(rows), usual=["droids"]).players[0].sit_with == names


def test_the_answer_to_a_question_holds_no_private_remark():
    rows = [
        ["Name", "Status"],
        ["Ada", "Maybe, if the chemo allows"],
        ["Bo", "Paid - in rehab so not coming"],
    ]
    with pytest.raises(SheetpressError) as refusal:
        read(as_csv(rows), usual=["droids"])
    assert len(refusal.value.problems) == 2 and not re.search("chemo|rehab", str(refusal.value))


def test_an_encoding_is_asked_about_with_a_name_both_ways():
    data = "Name,Game\nMichał Przykład,Droids".encode("cp1250")
    with pytest.raises(UnclearList) as unclear:
        read(data)
    assert unclear.value.questions[0].samples == ("Michał Przykład", "Micha³ Przyk³ad")
    assert said(data, "player", encoding="windows-1250") == ["Michał Przykład"]


def test_only_a_row_that_says_so_is_confirmed():
    signups = read("Name,Status,Waitlist\nAda,paid,\nBo,,\nCy,,no\nDi,paid,yes", usual=["droids"])
    assert [one.confirmed for one in (*signups.players, *signups.waiting)] == [True, False, True, False]


def test_a_cancelled_row_is_told_from_the_same_persons_seat():
    text = "Name,Email,Slot,Status,Qty\nAda,a@example.org,10am,Cancelled,1\nAda,a@example.org,2pm,Paid,1"
    assert "Ada (row 2, but has another seat)" in " ".join(map(str, read(text, usual=["droids"]).notes))
