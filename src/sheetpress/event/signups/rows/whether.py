"""Whether a row is to be seated, waits, runs a table or is not coming."""

import re

from sheetpress.core.errors import Problem
from sheetpress.event.languages import could_be_a_name
from sheetpress.event.signups.cells import words
from sheetpress.event.signups.cells.choices import SeatChoice
from sheetpress.event.signups.cells.names import is_vacant
from sheetpress.event.signups.cells.remarks import company_in
from sheetpress.event.signups.cells.words import Status, firmest, kinds, yes_or_no
from sheetpress.event.signups.columns.column import ListColumn
from sheetpress.event.signups.rows.row import ListRow
from sheetpress.event.times import read_time

_TO_HAND = ("email", "group", "sit-with", "character", "pronouns")


def standing(row: ListRow) -> SeatChoice:
    """Return a row's status, and who it says runs its table."""
    masters = [_game_master(row, column) for column in row.of("game-master") if not row.gives_times(column)]
    statuses = [
        *(_status(row, column) for column in row.of("status")),
        *(_role(row, column) for column in row.of("role")),
        *(_ticked(row, column, Status.CANCELLED) for column in row.of("cancelled")),
        *(_ticked(row, column, Status.WAITING) for column in row.of("waitlist") if not column.values.slots),
        *(one.status for one in masters),
        # People write "cancelled" in whichever cell is to hand.
        *(words.status_named(row[one]) for one in row.of(*_TO_HAND) if "warning" in kinds(row[one])),
    ]
    return SeatChoice(status=firmest(*statuses), game_master=next((one.game_master for one in masters), ""))


def _status(row: ListRow, column: ListColumn) -> Status | None:
    if not words.is_blank(row[column]) or "?" in row[column]:
        return row.status_under(column)
    if row[column].isalpha() and column.values.some(lambda cell: words.status_in(cell) is Status.COMING):
        return row.status_under(column)  # "None" beside "Accepted"
    # Where those who come say yes, a blank may be no, or not yet.
    return (
        row.status_under(column, "blank") if column.values.ticks and column.values.some(yes_or_no) else None
    )


def _role(row: ListRow, column: ListColumn) -> Status | None:
    if row[column].isdigit() and not column.values.only_ones:
        return None  # the number of a seat
    if (said := yes_or_no(row[column])) is None:
        return row.status_under(column)
    return Status.GAME_MASTER if said else None


def _ticked(row: ListRow, column: ListColumn, status: Status) -> Status | None:
    """Read a column such as "Cancelled", in which a date or a reason is as good as a tick."""
    cell = row.means(row[column])
    if (said := yes_or_no(cell)) is False:
        return None
    # Where nobody's cell is empty or says no, some other word must mean no.
    if said is None and (not column.values.some_noes or _says_more_than_a_tick(cell, status)):
        return row.status_under(column)
    seats = max((words.count_in(row[one]) or 0 for one in row.of("quantity")), default=0)
    amount = re.fullmatch(r"\W?[\d.,]+\s?\W?", row[column])
    if status is Status.CANCELLED and seats > 1 and amount and words.count_in(row[column]) != seats:
        what = f"Only some of these seats may be given up. Correct the quantity, and empty {column.label}."
        row.problems.append(Problem("", what))
        return None
    return status


def _says_more_than_a_tick(cell: str, status: Status) -> bool:
    """Tell whether words under "Cancelled" or "Waitlist" may be a status, or be about only part of a row."""
    when = read_time(cell)
    if kinds(cell) & {"unsure", *Status}:
        return True
    if when.date or not re.search(r"[^\W\d]{3}", cell):
        return False
    return status is Status.WAITING or when.is_time or bool(company_in(cell))


def _game_master(row: ListRow, column: ListColumn) -> SeatChoice:
    """Read a cell that names the table's game master, or says whether the row's own person is one."""
    cell = row.means(row[column])
    if words.is_open(cell) or is_vacant(cell):
        return SeatChoice()
    if "oneself" in kinds(cell):
        return SeatChoice(status=Status.GAME_MASTER)
    if could_be_a_name(cell) and not column.values.ticks:
        return SeatChoice(game_master=cell)
    if (said := yes_or_no(cell)) is not None:
        return SeatChoice(status=Status.GAME_MASTER if said else None)
    if column.values.ticks and words.status_in(cell) is Status.CANCELLED and "warning" not in kinds(cell):
        return SeatChoice()  # "Not this time" only declines to run a table
    if column.values.ticks or kinds(cell) & {"player", "unsure", *Status}:
        return SeatChoice(status=row.status_under(column))
    return (
        SeatChoice(status=Status.GAME_MASTER) if row.choices.one(cell).game else SeatChoice(game_master=cell)
    )
