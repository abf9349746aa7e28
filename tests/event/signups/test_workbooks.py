"""What only workbooks have: sheets, merged cells, formulas and typed cells."""

import datetime

import pytest
from event.signups.saving import as_ods, as_xlsx, ods_cell, said

from sheetpress.core.errors import SheetpressError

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
