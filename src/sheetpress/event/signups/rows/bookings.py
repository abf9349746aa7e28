"""Going down a list's rows: passing over those that are not people, and reading the rest as bookings."""

from collections.abc import Iterator

from sheetpress.core.errors import Hint, Problem
from sheetpress.core.words import quote
from sheetpress.event.languages import words_in
from sheetpress.event.signups.cells import words
from sheetpress.event.signups.cells.choices import SeatChoice
from sheetpress.event.signups.cells.names import Named, name_key
from sheetpress.event.signups.cells.remarks import news_in
from sheetpress.event.signups.cells.sections import Sections, section_heading
from sheetpress.event.signups.cells.words import Status
from sheetpress.event.signups.columns.assigning import Columns
from sheetpress.event.signups.columns.fields import NAME_FIELDS
from sheetpress.event.signups.columns.headings import HeadingReader
from sheetpress.event.signups.columns.listing import FoundList
from sheetpress.event.signups.questions import Doubt, name_doubt, status_doubt
from sheetpress.event.signups.rows import who
from sheetpress.event.signups.rows.filling import CellFiller
from sheetpress.event.signups.rows.marks import Marks
from sheetpress.event.signups.rows.mistakes import RowChecker
from sheetpress.event.signups.rows.remarks import after_any_reinstatement, asked, changes
from sheetpress.event.signups.rows.row import ListRow, RowBooking, RowContext
from sheetpress.event.signups.rows.titles import TitleReader, is_a_sum, settled
from sheetpress.event.signups.rows.wants import wants
from sheetpress.event.signups.rows.whether import standing
from sheetpress.event.signups.settings import Means


class RowReader:
    """Reads a list's rows in order, since one may stand under a heading or repeat the one above."""

    def __init__(self, listing: FoundList, columns: Columns, headings: HeadingReader, means: Means) -> None:
        self._context = context = RowContext(columns, headings.choices, means)
        self._parts, self._above = list(listing.grid.parts), listing.above
        self._checker, self._marks = RowChecker(listing.grid, context), Marks(listing.grid, context)
        self._titles, self._filler = TitleReader(listing, context, headings), CellFiller(context)
        # A column of names under a heading such as "Table 1" has sections of its own.
        self._own_sections = {column: Sections() for column in columns.of("player") if column.says.choice}
        self.titles, self.filled_down = self._titles.titles, self._filler.filled_down
        self.passed_over = context.passed_over

    def read(self, number: int, raw: list[str]) -> list[RowBooking]:
        """Return a row's bookings, of which a row that is not a person has none."""
        while self._parts and number > self._parts[0].start:
            name, start, top = self._parts.pop(0)
            self._titles.begin_list(name, (row for at, row in self._above.items() if start < at < top))
            self._filler.begin_list()
        lines = self._titles.lines
        if respelt := lines.with_a_colon(number):
            raw = [cell and respelt for cell in raw]
        if self._titles.takes(number, raw):
            return []
        self._checker.check(number, raw)
        row = ListRow(number, self._filler.filled(raw), self._context)
        self._marks.rub_out(row)
        if is_a_sum(row) or not (parties := list(self._parties(row))):
            return []
        first, *others = (one for people, _ in parties for one in people)
        is_plain = len(others) < 2 and not (others and first.name.istitle())
        if is_plain and not (row.doubts or first.name in row.means) and self._titles.doubts_a_name(number):
            row.doubts.append(name_doubt(row[self._context.names[0]], alone=True))
        scenario = lines.possible_scenario(number)
        if not others and (scenario or (respelt and not lines.are_all_headed)):
            scenario = first.name
        if scenario and not (row.doubts or scenario in row.means):
            row.doubts.append(name_doubt(scenario, alone=False))
        self._titles.last_person = number
        return [
            booking
            for people, under in parties
            for together in _by_time(people)
            for booking in _bookings(row, together, under)
        ]

    def is_someones(self, raw: list[str]) -> bool:
        """Tell whether a row above the headings is filled in as a player's is."""
        cells = {column.field: raw[column.at][:300] for column in self._context.used if column.at < len(raw)}
        name = next(filter(None, map(cells.get, NAME_FIELDS)), "")
        said = (
            words.address_in(cells.get("email", "")) or self._context.choices.one(cells.get("game", "")).game
        )
        return bool(said and name and sum(map(bool, raw)) > 2 and not any(cell.endswith(":") for cell in raw))

    def _parties(self, row: ListRow) -> Iterator[tuple[list[Named], SeatChoice]]:
        """Yield the people of a row, with the headings that they stand under."""
        for named, heading in who.players(row):
            people = [self._with_notes(row, one) for one in named]
            if people := people or ([] if self._own_sections else who.nameless(row)):
                under = settled(row, self._titles.sections.take())
                if heading.status or heading.unread:
                    under = under._replace(status=None)
                yield self._marks.applied(row, people, self._context.names), settled(row, heading).over(under)
        for column, sections in self._own_sections.items():
            if section := section_heading(row[column], row.choices):
                sections.begin(section)
            elif people := who.people_in(row, row[column], column):
                own, shared = settled(row, sections.take()), settled(row, self._titles.sections.take())
                yield self._marks.applied(row, people, [column]), own.over(column.choice).over(shared)

    def _with_notes(self, row: ListRow, one: Named) -> Named:
        """Ask about each note that mentions someone by their first name."""
        for number, line in self._titles.lines.notes.items():
            if number != row.number and {*words_in(one.name)[:1]} & {*words_in(line)}:
                change = asked(row, line, news_in(line), f"about {one.name} in row {number}")
                one = change.applied_to_person(one)
        return one


def _by_time(people: list[Named]) -> list[list[Named]]:
    """Part those on one line, if any has a time of their own, as in "Ada (Sat), Bo (Sun)"."""
    is_timed = any(one.choice.slot or one.choice.either for one in people)
    return [[one] for one in people] if is_timed else [people]


def _bookings(row: ListRow, people: list[Named], under: SeatChoice) -> Iterator[RowBooking]:
    count = who.head_count(row)
    if len(people) == 1:
        under, people = people[0].choice.over(under), [people[0]._replace(choice=SeatChoice())]
    if count.seats == 0:
        under = under.over(SeatChoice(status=Status.CANCELLED))
    said = standing(row)
    choices, large_print = wants(row, said.over(under)), _large_print(row)
    guests = count.guests
    for change in changes(row, counted=(count.seats or 1) + guests + len(count.named) + len(people) > 2):
        choices = list(dict.fromkeys(change.applied_to(choice) for choice in choices))
        tickets = (count.seats or 1) if change.each else 1
        guests = max(guests, change.guests and (change.guests + 1) * tickets - 1)
    choices = [after_any_reinstatement(row, choice) if len(people) == 1 else choice for choice in choices]
    confirmed = said.status is Status.COMING or any(row[column] for column in row.of("waitlist"))
    cells = row.by_field()
    for choice in choices:
        if choice.game_master and [name_key(one.name) for one in people] == [name_key(choice.game_master)]:
            choice = SeatChoice(status=Status.GAME_MASTER).over(choice)._replace(game_master="")
        yield RowBooking(
            row=row.number,
            people=[*people, *count.named],
            choice=choice._replace(seats=0) if choice.seats else choice,
            cells=cells,
            address=row.address,
            age="".join(row.raw[column.at] for column in row.context.ages),
            seats=choice.seats or count.seats,
            guests=guests,
            large_print=large_print,
            confirmed=confirmed and choice.status in (None, Status.COMING),
            doubts=[*row.doubts, *_may_run_it(row, people[0].name, choice)],
            problems=list(row.problems),
        )


def _may_run_it(row: ListRow, name: str, choice: SeatChoice) -> Iterator[Doubt]:
    """Doubt a player whose first name is all that is given of their table's game master."""
    first, _, rest = name.partition(" ")
    if rest and first == choice.game_master and name not in row.means:
        yield status_doubt(name, f"at {choice.game_master}’s table")


def _large_print(row: ListRow) -> bool:
    wanted = any(words.wants_large_print(row[column]) for column in row.of("access", "remarks"))
    for column in row.of("large-print"):
        if (said := words.large_print_answer(row[column])) is None:
            hint = Hint("If the column holds remarks", "column", (f"access+={column.name}",))
            row.problems.append(
                Problem("", f"Large print is {quote(row[column])}. Write yes or no.", (hint,))
            )
        wanted |= bool(said)
    return wanted
