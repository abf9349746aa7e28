"""Reading a list, stage by stage."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from sheetpress.core.errors import Hint, Problem, Problems, SheetpressError
from sheetpress.core.game import Game
from sheetpress.event.signups import notes
from sheetpress.event.signups.cells.choices import ChoiceReader
from sheetpress.event.signups.cells.words import Status, count_in
from sheetpress.event.signups.columns.assigning import Columns
from sheetpress.event.signups.columns.fields import NAME_FIELDS
from sheetpress.event.signups.columns.headings import HeadingReader
from sheetpress.event.signups.columns.listing import FoundList, find_list
from sheetpress.event.signups.columns.unused import questions_about_unused
from sheetpress.event.signups.model import Answer, RowOutcome, Signup, SignupList, Source, SourceColumn
from sheetpress.event.signups.people.answers import answer_for
from sheetpress.event.signups.people.claims import Claim, Claims, separate_guest_rows
from sheetpress.event.signups.people.groups import FriendFinder, form_groups
from sheetpress.event.signups.people.repeats import identities, in_order_of_time, standing
from sheetpress.event.signups.people.second_thoughts import settle_cancellations, settle_second_answers
from sheetpress.event.signups.people.slots import settle_slots
from sheetpress.event.signups.questions import Doubt, Question, UnclearList, rows_named
from sheetpress.event.signups.rows.bookings import RowReader
from sheetpress.event.signups.rows.row import UNNAMED, RowBooking
from sheetpress.event.signups.settings import ListSettings, Means
from sheetpress.event.signups.sheets.grids import CellGrid, text_grids
from sheetpress.event.signups.sheets.workbooks import is_workbook, workbook_grids
from sheetpress.files.reading import UnclearEncoding, check_size

_OUTCOMES = {
    Status.COMING: RowOutcome.SEATED,
    Status.GAME_MASTER: RowOutcome.RUNNING,
    Status.WAITING: RowOutcome.WAITING,
    Status.CANCELLED: RowOutcome.NOT_COMING,
    Status.NOT_PLAYING: RowOutcome.NOT_COMING,
    Status.NOT_A_PERSON: RowOutcome.NOT_A_PERSON,
}
_AT_A_TABLE = (Status.COMING, Status.GAME_MASTER)
STEPS_AHEAD = 3  # the encoding, the names, and the other columns

Mistakes = list[tuple[int, Problem]]  # each with its row


def read_list(
    data: bytes, games: Sequence[Game[Any]], settings: ListSettings, *, usual: Sequence[str] = ()
) -> SignupList:
    """Read a CSV, TSV, xlsx, xls, ods or plain list. `usual` holds the games for rows that name none.

    Raise `UnclearList` with every question and mistake at once, if there are any.
    """
    try:
        return _read(data, games, settings, usual)
    except UnclearList as unclear:
        raise _looking_ahead(
            unclear, lambda answered: _read(data, games, answered, usual), settings
        ) from None


def _looking_ahead(
    unclear: UnclearList, read: Callable[[ListSettings], SignupList], settings: ListSettings
) -> UnclearList:
    """Add the questions that would follow, if those that have a likely answer were given it."""
    questions = list(unclear.questions)
    latest = questions
    for _ in range(STEPS_AHEAD):
        if not (likely := [one.likely for one in latest if one.likely]):
            break
        for setting, value in likely:
            settings = settings.answered(setting, value)
        try:
            read(settings)
            break
        except SheetpressError as error:
            columns = {one.where for one in questions if one.where.startswith("column")}
            following = error.questions if isinstance(error, UnclearList) else ()
            latest = [one for one in following if one not in questions and one.where not in columns]
            questions += (_as_a_follow_up(one, likely) for one in latest)
    return UnclearList(questions, unclear.mistakes, unclear.source)


def _as_a_follow_up(question: Question, assumed: list[tuple[str, str]]) -> Question:
    """Say so if a question only arises where a column is taken for the status."""
    ignorable = (hint.values[0] for hint in question.answers if hint.setting == "ignore")
    if any(("column", f"status+={column}") in assumed for column in ignorable):
        return question._replace(text=f"{question.text} Answer this only if that column is the status.")
    return question


def _read(
    data: bytes, games: Sequence[Game[Any]], settings: ListSettings, usual: Sequence[str]
) -> SignupList:
    grids, headings = _grids(data, settings.encoding), HeadingReader(ChoiceReader(games))
    listing = find_list(grids, headings, settings)
    columns = Columns(listing, headings, settings, has_game=bool(usual))
    source = _source(grids, listing, columns)
    questions = [*filter(None, [listing.question]), *columns.questions, *questions_about_unused(columns)]
    if columns.problems.found or not columns.of(*NAME_FIELDS, "buyer"):
        raise UnclearList([] if columns.problems.found else questions, columns.problems.found, source)

    means = Means((columns.product.means if columns.product else {}) | settings.means)
    rows = RowReader(listing, columns, headings, means)
    bookings, mistakes = _bookings(listing, rows)
    bookings = settle_slots(bookings, means, asked_for=bool(columns.of("slot", "day", "session")))
    separate_guest_rows(bookings)
    who, tickets = identities(bookings), _is_tickets(columns)
    latest, repeats = standing(in_order_of_time(bookings), who, tickets=tickets)
    if not tickets:
        latest, changed = settle_second_answers(latest, who, means)
        repeats += changed
    if not (tickets and (columns.product or columns.of("ticket"))):
        settle_cancellations(latest, repeats, means)
    claims = Claims(latest, who, tickets=tickets)
    answers = _answers(claims.all, games, usual, mistakes)

    questions += _doubts(claims.all)
    if not usual:
        questions += _missing_game(answers, games, questions, has_column=bool(columns.of("game")))
    if questions or mistakes:
        raise UnclearList(questions, _each_once(mistakes), source)
    if not bookings:
        raise UnclearList([], [Problem("", "The list has headings but no players.")], source)

    form_groups(claims.all)
    signups = _signups(answers)
    return SignupList(
        players=signups[Status.COMING],
        game_masters=signups[Status.GAME_MASTER],
        waiting=signups[Status.WAITING],
        account=_account(listing, bookings, claims.all),
        source=source,
        notes=[
            *notes.unread_sheets(source, listing),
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


def _source(grids: list[CellGrid], listing: FoundList, columns: Columns) -> Source:
    shown = (
        SourceColumn(
            one.letter, one.heading, one.name, one.field, () if one.field == "email" else one.values.samples
        )
        for one in columns.all
    )
    return Source(
        sheets=tuple(grid.sheet for grid in grids if grid.sheet and grid.rows),
        sheet=listing.grid.sheet,
        product=columns.product.name if columns.product else "",
        columns=() if listing.plain else tuple(shown),
    )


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


def _is_tickets(columns: Columns) -> bool:
    """Tell whether each row is something bought or booked, and not an answer to a form."""
    if columns.product:
        return columns.product.tickets
    return bool(
        columns.of("order", "ticket")
        or (columns.of("quantity", "ticket-type") and not columns.of("timestamp"))
    )


def _answers(
    claims: list[Claim], games: Sequence[Game[Any]], usual: Sequence[str], mistakes: Mistakes
) -> dict[Claim, Answer]:
    """Return the answer of everyone who plays, runs a table or waits, and add what is wrong to `mistakes`."""
    answers = {}
    for claim in claims:
        if claim.status in (*_AT_A_TABLE, Status.WAITING):
            problems = Problems()
            game = usual[0] if len(usual) == 1 else ""
            answer = answer_for(claim, games, game, problems)
            if claim.status in _AT_A_TABLE:
                mistakes += [(claim.booking.row, one) for one in (*claim.booking.problems, *problems.found)]
            if claim.status in _AT_A_TABLE or (answer.player and claim.name != UNNAMED):
                answers[claim] = answer
    _share_games(answers, games, mistakes)
    return answers


def _share_games(answers: dict[Claim, Answer], games: Sequence[Game[Any]], mistakes: Mistakes) -> None:
    """Give a table's game to anyone there who names none, and refuse a table that has two."""
    titles = {game.slug: game.title for game in games}
    seated = {
        claim: one
        for claim, one in answers.items()
        if one.table and claim.status in _AT_A_TABLE and not claim.choice.either
    }
    first: dict[tuple[str, str], Claim] = {}
    # A game that the list names comes before the usual one.
    for claim, answer in sorted(seated.items(), key=lambda item: item[0].choice.game not in titles):
        if not answer.game:
            continue
        other = first.setdefault((answer.slot, answer.table.casefold()), claim)
        if answers[other].game != answer.game and (claim.choice.game in titles or answer.picks):
            here, there = titles[answer.game], titles[answers[other].game]
            what = f"Table {answer.table} has two games: {here} here, and {there} in row {other.booking.row}."
            mistakes.append((claim.booking.row, Problem("", f"{what} Change a table or a game.")))
    for claim, answer in seated.items():
        if (other := first.get((answer.slot, answer.table.casefold()), claim)) is not claim:
            answers[claim] = answer.model_copy(update={"game": answers[other].game})


def _doubts(claims: list[Claim]) -> list[Question]:
    """Ask once about each doubt, with all of its rows. Drop one about someone with no seat anyway."""
    rows = defaultdict[Doubt, list[int]](list)
    for claim in claims:
        for doubt in claim.booking.doubts:
            if claim.status in _AT_A_TABLE or doubt.heads_others:
                rows[doubt].append(claim.booking.row)
    return [doubt.question(numbers) for doubt, numbers in sorted(rows.items(), key=lambda item: min(item[1]))]


def _missing_game(
    answers: dict[Claim, Answer], games: Sequence[Game[Any]], asked: list[Question], *, has_column: bool
) -> list[Question]:
    """Ask for the game of those who have none, unless another answer may give them one or take their seat."""
    hints = (hint for one in asked for hint in one.answers if hint.setting == "column")
    offered = {value.partition("=")[0] for hint in hints for value in hint.values}
    lost = [
        claim.booking
        for claim, answer in answers.items()
        if claim.status is Status.COMING and not (claim.choice.game or answer.game or claim.booking.problems)
    ]
    if not lost or offered & {"game", "session+"}:
        return []
    hint = Hint("To give them one", "game", tuple(game.slug for game in games))
    if not (has_column or any(answer.game for answer in answers.values())):
        return [Question("", "The list does not say which game its people play.", (), (hint,))]
    rows = [booking.row for booking in lost if not booking.doubts]
    if not rows or offered & {"status+", "cancelled+"}:
        return []
    return [Question(rows_named(rows), 'There is no game. Write one in the list, or "any".', (), (hint,))]


def _each_once(mistakes: Mistakes) -> list[Problem]:
    """Make one problem, with all of its rows, of a slip that was copied down a column."""
    rows = defaultdict[Problem, list[int]](list)
    for number, problem in sorted(mistakes, key=lambda mistake: mistake[0]):
        rows[problem].append(number)
    return [problem.within(rows_named(numbers)) for problem, numbers in rows.items()]


def _signups(answers: dict[Claim, Answer]) -> dict[Status, list[Signup]]:
    claims = list(answers)
    waiting = [claim for claim in claims if claim.status is Status.WAITING]
    places = {claim: _place_in_line(claim.booking) for claim in waiting}
    if all(places.values()):
        in_line = iter(sorted(waiting, key=places.__getitem__))
        claims = [next(in_line) if claim in places else claim for claim in claims]
    friends, persons = FriendFinder(claims), dict[Hashable, int]()
    signups = defaultdict[Status, list[Signup]](list)
    for order, claim in enumerate(claims, 1):
        signup = Signup(
            row=claim.booking.row,
            address=claim.booking.address,
            answer=answers[claim],
            order=order,
            person=persons.setdefault(claim.person, len(persons) + 1),
            either=claim.choice.either,
            group=claim.group,
            confirmed=claim.booking.confirmed,
            sit_with=friends.named_by(claim),
        )
        signups[claim.status].append(signup)
    return signups


def _place_in_line(booking: RowBooking) -> int:
    """Return the number in a cell such as "Waitlist #2", or else 0."""
    cells = (booking.cells.get(field, "") for field in ("waitlist", "status", "table"))
    return next(
        filter(None, (count_in(cell.replace("#", " ").split()[-1]) for cell in cells if cell.strip("# "))), 0
    )


def _account(
    listing: FoundList, bookings: list[RowBooking], claims: list[Claim]
) -> dict[RowOutcome, list[int]]:
    outcomes = defaultdict[int, set[RowOutcome]](set)
    for claim in claims:
        outcomes[claim.booking.row].add(_OUTCOMES[claim.status])
    booked = {booking.row for booking in bookings}
    account: dict[RowOutcome, list[int]] = {outcome: [] for outcome in RowOutcome}
    for number in (*listing.above, *listing.grid.rows):
        otherwise = RowOutcome.REPLACED if number in booked else RowOutcome.NOT_A_PERSON
        account[next((one for one in RowOutcome if one in outcomes[number]), otherwise)].append(number)
    return account
