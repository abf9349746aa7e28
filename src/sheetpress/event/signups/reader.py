"""Reading a list, stage by stage."""

from collections.abc import Sequence
from typing import Any

from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.game import Game
from sheetpress.event.signups import asking, notes, results
from sheetpress.event.signups.cells.choices import ChoiceReader
from sheetpress.event.signups.cells.words import Status
from sheetpress.event.signups.columns.assigning import Columns
from sheetpress.event.signups.columns.fields import NAME_FIELDS
from sheetpress.event.signups.columns.headings import HeadingReader
from sheetpress.event.signups.columns.listing import FoundList, find_list
from sheetpress.event.signups.columns.unused import questions_about_unused
from sheetpress.event.signups.model import SignupList
from sheetpress.event.signups.people.answers import answers_for
from sheetpress.event.signups.people.claims import Claims, separate_guest_rows
from sheetpress.event.signups.people.groups import form_groups
from sheetpress.event.signups.people.refunds import settle_refunds
from sheetpress.event.signups.people.repeats import identities, in_order_of_time, standing
from sheetpress.event.signups.people.second_thoughts import settle_cancellations, settle_second_answers
from sheetpress.event.signups.people.slots import settle_slots
from sheetpress.event.signups.questions import Mistakes, Question, UnclearList
from sheetpress.event.signups.rows.bookings import RowReader
from sheetpress.event.signups.rows.row import RowBooking
from sheetpress.event.signups.settings import ListSettings, Means
from sheetpress.event.signups.sheets.grids import CellGrid, text_grids
from sheetpress.event.signups.sheets.workbooks import is_workbook, workbook_grids
from sheetpress.files.reading import UnclearEncoding, check_size


def read_list(
    data: bytes, games: Sequence[Game[Any]], settings: ListSettings, *, usual: Sequence[str] = ()
) -> SignupList:
    """Read a CSV, TSV, xlsx, xls, ods or plain list. `usual` holds the games for rows that name none.

    Raise `UnclearList` with every question and mistake at once, if there are any.
    """
    try:
        return _read(data, games, settings, usual)
    except UnclearList as unclear:
        raise asking.looking_ahead(
            unclear, lambda answered: _read(data, games, answered, usual), settings
        ) from None


def _read(
    data: bytes, games: Sequence[Game[Any]], settings: ListSettings, usual: Sequence[str]
) -> SignupList:
    grids, headings = _grids(data, settings.encoding), HeadingReader(ChoiceReader(games))
    listing = find_list(grids, headings, settings)
    columns = Columns(listing, headings, settings, has_game=bool(usual))
    source = results.source(grids, listing, columns)
    questions = [*filter(None, [listing.question]), *columns.questions, *questions_about_unused(columns)]
    if columns.problems.found or not columns.of(*NAME_FIELDS, "buyer"):
        raise UnclearList([] if columns.problems.found else questions, columns.problems.found, source)

    means = Means((columns.product.means if columns.product else {}) | settings.means)
    rows = RowReader(listing, columns, headings, means)
    bookings, mistakes = _bookings(listing, rows)
    bookings = settle_slots(bookings, means, asked_for=bool(columns.of("slot", "day", "session")))
    tickets = _is_tickets(columns) or any((one.seats or 0) < 0 for one in bookings)
    settle_refunds(bookings, mistakes)
    separate_guest_rows(bookings)
    who = identities(bookings, tickets=tickets)
    latest, repeats = standing(in_order_of_time(bookings), who, tickets=tickets)
    if not tickets:
        latest, changed = settle_second_answers(latest, who, means, each_stands=_marks_each_booking(columns))
        repeats += changed
    if not (tickets and (columns.product or columns.of("ticket"))):
        settle_cancellations(latest, repeats, means)
    claims = Claims(latest, who, tickets=tickets)
    answers = answers_for(claims.all, games, usual, mistakes)

    numbering = [str(note) for note in notes.numbering(listing)]
    questions += (
        one._replace(text=" ".join((one.text, *numbering))) for one in asking.about_doubts(claims.all)
    )
    if not usual:
        questions += asking.about_missing_games(
            answers, games, questions, has_column=bool(columns.of("game"))
        )
    if questions or mistakes:
        raise UnclearList(questions, asking.each_once(mistakes), source)
    if not bookings:
        raise UnclearList([], [Problem("", "The list has headings but no players.")], source)

    form_groups(claims.all)
    signups = results.signups(answers)
    return SignupList(
        players=signups[Status.COMING],
        game_masters=signups[Status.GAME_MASTER],
        waiting=signups[Status.WAITING],
        account=results.account(listing, bookings, claims.all),
        source=source,
        notes=[
            *notes.unread_sheets(source, listing),
            *notes.numbering(listing),
            *notes.about_rows(listing, rows),
            *notes.repeats(repeats, claims),
            *notes.namesakes(claims.all, tickets=tickets),
            *notes.unused_wishes(answers, games),
            *notes.unread_columns(columns, games),
            *notes.absences(claims.all),
            *notes.left_to_us(signups[Status.COMING]),
        ],
    )


def _grids(data: bytes, encoding: str) -> list[CellGrid]:
    check_size(len(data))
    try:
        return workbook_grids(data) if is_workbook(data) else text_grids(data, encoding)
    except UnclearEncoding as error:
        _, text, answers = error.problems[0]
        likely = "encoding", next(iter(error.readings))
        raise UnclearList([Question("", text, tuple(error.readings.values()), answers, likely)]) from None


def _bookings(listing: FoundList, rows: RowReader) -> tuple[list[RowBooking], Mistakes]:
    bookings: list[RowBooking] = []
    stray = Problem("", "This looks like a player’s row, but is above the headings. Move it below them.")
    mistakes = [(number, stray) for number, cells in listing.above.items() if rows.is_someones(cells)]
    for number, cells in listing.grid.rows.items():
        try:
            bookings += rows.read(number, cells)
        except SheetpressError as error:
            mistakes += [(number, problem) for problem in error.problems]
    return bookings, mistakes


def _marks_each_booking(columns: Columns) -> bool:
    """Tell whether a list has a booking's own status, as opposed to someone's yes or no."""
    return bool(columns.of("cancelled")) or any(
        one.values.statuses and not one.values.ticks for one in columns.of("status")
    )


def _is_tickets(columns: Columns) -> bool:
    """Tell whether each row is something bought or booked, and not an answer to a form."""
    if columns.product:
        return columns.product.tickets
    return bool(
        columns.of("order", "ticket")
        or (columns.of("quantity", "ticket-type") and not columns.of("timestamp"))
    )
