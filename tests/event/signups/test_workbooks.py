"""What only workbooks have: sheets, merged cells, formulas and typed cells."""

import datetime
from pathlib import Path

import pytest
from event.signups.saving import as_ods, as_xlsx, ods_cell, read, said, seating, unzipped, zipped
from openpyxl.comments import Comment
from openpyxl.styles import Font, PatternFill

from sheetpress.core.errors import SheetpressError
from sheetpress.event.signups import UnclearList

HEADINGS = ["Table", "Name", "Game"]


def test_a_table_number_merged_down_its_players():
    rows = [HEADINGS, [7, "Ada", "Droids"], [None, "Bo", "Droids"], [None, "Cy", "Droids"]]
    xlsx = as_xlsx(rows, lambda book: book.active.merge_cells("A2:A3"))
    rows[1][0] = ods_cell(7, 'table:number-rows-spanned="2"')
    rows[2][0], rows[3][0] = "<table:covered-table-cell/>", "<table:table-cell/>"
    assert said(xlsx, "table") == said(as_ods(rows), "table") == ["7", "7", ""]


def test_times_ticks_and_numbers():
    rows = [
        ["Name", "Game", "Start", "Large print", "HP"],
        ["Ada", "Droids", datetime.time(9, 30), True, 6.0],
    ]
    assert said(as_xlsx(rows), "slot", "large_print", "picks") == [("09:30", True, ("hp=6",))]


def test_the_list_is_found_among_other_sheets_or_asked_for():
    def more(state):
        def add(book):
            book.create_sheet("Budget", 0).append(["Hall", 300])
            sunday = book.create_sheet("Sunday")
            sunday.sheet_state = state
            sunday.append(HEADINGS)
            sunday.append([1, "Bo", "Droids"])

        return as_xlsx([HEADINGS, [1, "Ada", "Droids"]], add)

    assert said(more("hidden"), "player") == ["Ada"]
    with pytest.raises(SheetpressError, match='"Sheet" and "Sunday" could each be the list'):
        said(more("visible"), "player")
    assert said(more("visible"), "player", sheet="sunday") == ["Bo"]


def test_a_formula_without_its_result_is_not_an_empty_cell():
    with pytest.raises(SheetpressError, match="row 2: The table is a formula"):
        said(as_xlsx([HEADINGS, ["=1+1", "Ada", "Droids"]]), "table")


PEOPLE = [HEADINGS, [1, "Ada", "Droids"], [1, "Bo", "Droids"]]


def ods_with(old, new):
    parts = unzipped(as_ods(PEOPLE))
    before, _, after = parts["content.xml"].decode().rpartition(old)
    styles = (
        '<office:automatic-styles xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0">'
        '<style:style style:name="gone"><style:text-properties style:text-line-through-style="solid"/>'
        "</style:style></office:automatic-styles><office:body>"
    )
    return zipped(parts | {"content.xml": (before + new + after).replace("<office:body>", styles)})


def test_hidden_rows_are_read_and_mentioned():
    xlsx = as_xlsx(PEOPLE, lambda book: setattr(book.active.row_dimensions[3], "hidden", True))
    for data in (xlsx, ods_with("<table:table-row>", '<table:table-row table:visibility="filter">')):
        signups = read(data)
        assert len(signups.players) == 2
        assert list(map(str, signups.notes)) == ["Hidden in the workbook, but read like the rest: row 3."]


def test_a_name_that_is_struck_through_is_asked_about():
    xlsx = as_xlsx(PEOPLE, lambda book: setattr(book.active["B3"], "font", Font(strike=True)))
    for data in (xlsx, ods_with(ods_cell("Bo"), ods_cell("Bo", 'table:style-name="gone"'))):
        with pytest.raises(SheetpressError, match='row 3: Does "struck through"'):
            read(data)
        assert said(data, "player", means={"struck through": "cancelled"}) == ["Ada"]


def test_a_sheet_of_things_is_not_offered_as_the_list():
    def supplies(book):
        sheet = book.create_sheet("To buy")
        sheet.append(["Item", "Qty"])
        sheet.append(["Index cards", 100])

    assert said(as_xlsx([HEADINGS, [1, "Ada", "Droids"]], supplies), "player") == ["Ada"]


def test_a_sheet_for_each_day_may_be_read_as_one_list():
    def days(book):
        book.active.title = "Saturday"
        for name, rows in {
            "Sunday": [["Dead Labor"], ["Time", "Name"], ["10am", "Bo"]],
            "Waiting list": [["Name"], ["Cy"]],
            "Budget": [["Hall", 300]],
        }.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)

    data = as_xlsx([["Name", "Time"], ["Ada", "10am"]], days)
    with pytest.raises(UnclearList) as unclear:
        read(data)
    assert unclear.value.questions[0].answers[-1].values == ("all",)
    signups = read(data, ["droids"], sheet="all")
    assert seating(signups) == (
        "Ada@Saturday 10am; Bo/DL@Sunday 10am; waiting Cy@Saturday 10am or Sunday 10am"
    )
    assert [one.row for one in signups.players] == [102, 203]
    assert str(signups.notes[0]) == 'Sheets not read: "Budget".'


def test_an_old_workbook_shows_its_strokes_colours_and_hidden_rows():
    data = Path(__file__).with_name("marked.xls").read_bytes()
    with pytest.raises(UnclearList, match=r'(?s)row 3: Does "struck through".*row 5: Does "coloured FF0000"'):
        read(data)
    signups = read(data, means={"struck through": "cancelled", "coloured FF0000": "waiting"})
    assert seating(signups) == "Ada; Cy; Ed; waiting Di"
    assert "Hidden in the workbook, but read like the rest: row 4." in map(str, signups.notes)


def coloured(*cells, games=("Droids",) * 5):
    def paint(book):
        for cell in cells:
            book.active[cell].fill = PatternFill("solid", fgColor="FFC7CE")

    return as_xlsx([["Name", "Game"], *zip(("Ada", "Bo", "Cy", "Di", "Ed"), games, strict=True)], paint)


def test_a_colour_is_asked_about_unless_something_explains_it():
    with pytest.raises(UnclearList, match='row 3: Does "coloured FFC7CE"'):
        read(coloured("A3"))
    assert said(coloured("A3"), "player", means={"coloured FFC7CE": "cancelled"}) == ["Ada", "Cy", "Di", "Ed"]
    by_game = coloured("A2", "A3", games=["Dead Labor"] * 2 + ["Droids"] * 3)
    for data in (coloured("A1"), coloured("A3", "A5"), by_game):
        assert len(read(data).players) == 5


def test_a_comment_is_asked_about():
    data = as_xlsx(PEOPLE, lambda book: setattr(book.active["C3"], "comment", Comment("Is ill", "Ada")))
    with pytest.raises(UnclearList, match='row 3: Does "Bo with a comment"'):
        read(data)
    assert said(data, "player", means={"Bo with a comment": "cancelled"}) == ["Ada"]


def test_a_struck_tick_is_asked_about():
    rows = [["Name", "Sat", "Sun"], ["Ada", "x", "x"], ["Bo", "x", None]]
    data = as_xlsx(rows, lambda book: setattr(book.active["B2"], "font", Font(strike=True)))
    with pytest.raises(UnclearList, match='row 2: A cell under "Sat" is struck through'):
        read(data, ["droids"])
    assert seating(read(data, ["droids"], means={"struck through under Sat": "empty"})) == "Ada@Sun; Bo@Sat"


def test_a_sheet_of_cancellations_is_not_passed_over_for_want_of_headings():
    data = as_xlsx(PEOPLE, lambda book: book.create_sheet("Cancelled").append(["Bo"]))
    with pytest.raises(UnclearList, match='"Sheet" and "Cancelled"'):
        read(data)
    assert said(data, "player", sheet="all", means={"Bo after a cancellation": "cancelled"}) == ["Ada"]


@pytest.mark.parametrize(("last", "waiting"), [("Player 2", False), ("Reserve", True)])
def test_sheets_with_a_column_for_each_table_are_read_together(last, waiting):
    def grid(*names):
        return [
            [None, "Table 1", "Table 2"],
            ["Game", "Droids", "Droids"],
            ["GM", "Flo", "Gus"],
            ["Player 1", *names],
            [last, "Ev"],
        ]

    def add(book):
        book.active.title = "Saturday"
        sunday = book.create_sheet("Sunday")
        for row in grid("Cy", "Di"):
            sunday.append(row)

    signups = read(as_xlsx(grid("Ada", "Bo"), add), sheet="all")
    seats = {(one.answer.player, one.answer.slot, one.answer.table) for one in signups.players}
    assert seats >= {("Ada", "Saturday", "1"), ("Bo", "Saturday", "2"), ("Di", "Sunday", "2")}
    assert (len(seats), len(signups.waiting)) == ((4, 2) if waiting else (6, 0))


def two_days(first, second):
    def add(book):
        book.active.title = first
        sheet = book.create_sheet(second)
        sheet.append(["Name", "Time"])
        sheet.append(["Bo", "15:00"])

    return as_xlsx([["Name", "Time"], ["Ada", "15:00"]], add)


def test_a_sheet_is_a_day_though_the_word_is_also_a_name():
    assert said(two_days("Sabato", "Domenica"), "slot", usual=["droids"], sheet="all") == [
        "Sabato 15:00",
        "Domenica 15:00",
    ]


def test_a_sheet_with_an_unknown_name_never_joins_a_day():
    book, options = two_days("Saturday", "Igandea"), {"usual": ["droids"], "sheet": "all"}
    with pytest.raises(UnclearList, match=r"row 202 is row 2 of .Igandea.*Igandea=Igandea:"):
        read(book, **options)
    slots = said(book, "slot", **options, means={"Igandea": "Igandea:"})
    assert slots == ["Saturday 15:00", "Igandea 15:00"]
