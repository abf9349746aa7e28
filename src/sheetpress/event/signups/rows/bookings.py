"""Going down a list's rows: passing over those that are not people, and reading the rest as bookings."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise

from sheetpress.core.errors import Hint, Problem, SheetpressError
from sheetpress.core.words import fold, quote
from sheetpress.event.languages import words_in
from sheetpress.event.signups.cells import words
from sheetpress.event.signups.cells.choices import SeatChoice, names_a_slot
from sheetpress.event.signups.cells.names import Named, could_be_no_name, name_key, without_bullet
from sheetpress.event.signups.cells.sections import Sections, is_decorated, lead_in, section_heading
from sheetpress.event.signups.cells.words import Status, kinds
from sheetpress.event.signups.columns.assigning import Columns
from sheetpress.event.signups.columns.column import ListColumn
from sheetpress.event.signups.columns.fields import NAME_FIELDS
from sheetpress.event.signups.columns.headings import HeadingReader
from sheetpress.event.signups.columns.listing import FoundList
from sheetpress.event.signups.questions import status_doubt
from sheetpress.event.signups.rows import who
from sheetpress.event.signups.rows.row import ListRow, RowBooking, RowContext
from sheetpress.event.signups.rows.wants import wants
from sheetpress.event.signups.rows.whether import standing
from sheetpress.event.signups.settings import Means
from sheetpress.event.signups.sheets.unpacking import UNWORKED

_RULED = re.compile(r"[-–—_=*~`:+|.\s]*")  # a row that only divides the list
_ERROR = re.compile(r"#(REF!|N/A|NAME\?|VALUE!|DIV/0!|NULL!|NUM!|SPILL!|CALC!|ERROR!)")
_DITTO = ('"', "''", "〃", "”", "^", "↑")
_SHARED = ("game", "table", "day", "slot", "game-master")  # what the players at one table have in common


class RowReader:
    """Reads a list's rows in order, since one may stand under a heading or repeat the one above."""

    def __init__(self, listing: FoundList, columns: Columns, headings: HeadingReader, means: Means) -> None:
        self._grid, self._headed, self._headings = listing.grid, listing.headed, headings
        self._all_rows = [*listing.above.values(), *listing.grid.rows.values()]
        self._columns, self._choices = columns.all, headings.choices
        self._context = RowContext(columns, headings.choices, means)
        self._of = self._context.of
        self._names = self._of(*NAME_FIELDS) or self._of("buyer")
        self._first_name = min(column.at for column in self._names)
        self._sections = Sections()
        # A column of names under a heading such as "Table 1" has sections of its own.
        self._own_sections = {column: Sections() for column in self._of("player") if column.says.choice}
        self._struck, self._loose = set(self._grid.struck), set(self._grid.loose)
        widths = Counter(map(len, self._grid.rows.values()))
        self._width = max(len(self._columns), max(widths, key=widths.__getitem__, default=0))
        lone = sum(sum(map(bool, raw)) == 1 for raw in self._grid.rows.values())
        self._rows_are_full = 3 * lone < len(self._grid.rows)
        self._has_bullets = self._names[0].values.bulleted
        self._has_footnotes = any(re.fullmatch(r"[^*†]+[*†]+", cell) for cell in self._names[0].values.uses)
        self._above: dict[ListColumn, str] = {}
        self._orders: dict[str, list[str]] = {}  # the first row of each
        self._anyone_yet = False
        self._parts, self._title_rows = list(self._grid.parts), listing.above
        self.filled_down = [column for column in self._of(*_SHARED) if self._is_written_once(column)]
        self.titles = list(listing.above)  # rows that are no more than a title or a section's heading
        self._begin_list("", listing.above.values())

    def read(self, number: int, raw: list[str]) -> list[RowBooking]:
        """Return a row's bookings, of which a row that is not a person has none."""
        while self._parts and number > self._parts[0].start:
            name, start, top = self._parts.pop(0)
            self._begin_list(name, (row for at, row in self._title_rows.items() if start < at < top))
        if _RULED.fullmatch("".join(raw)) or self._repeats_the_headings(raw):
            return []
        if self._is_a_title(number, raw):
            self.titles.append(number)
            return []
        self._check_shape(number, raw)
        row = ListRow(number, self._filled(raw), self._context)
        self._check_cells(row)
        parties = [] if self._is_a_sum(row) else list(self._parties(row))
        self._anyone_yet |= bool(parties)
        return [booking for people, under in parties for booking in _bookings(row, people, under)]

    def is_someones(self, raw: list[str]) -> bool:
        """Tell whether a row above the headings is filled in as a player's is."""
        cells = {column.field: raw[column.at][:300] for column in self._context.used if column.at < len(raw)}
        name = next(filter(None, map(cells.get, NAME_FIELDS)), "")
        said = words.address_in(cells.get("email", "")) or self._choices.one(cells.get("game", "")).game
        return bool(said and name and sum(map(bool, raw)) > 2 and not any(cell.endswith(":") for cell in raw))

    def _begin_list(self, name: str, titles: Iterable[list[str]]) -> None:
        """Start afresh, under a list's name and the rows above its headings."""
        self._sections = Sections(section_heading(name, self._choices))
        self._above.clear()
        for raw in titles:
            heading = section_heading(" | ".join(filter(None, raw)), self._choices)
            if heading and not heading.unread:
                self._sections.begin(heading)

    # Rows that are not people

    def _repeats_the_headings(self, raw: list[str]) -> bool:
        filled = [(cell, column) for cell, column in zip(raw, self._columns, strict=False) if cell]
        name = raw[self._first_name] if self._first_name < len(raw) else ""
        if not self._headed or len(filled) < 2:
            return False
        if all(fold(cell[:500]) == fold(column.heading) for cell, column in filled):
            return True
        if not self._headings.names_a_field(name):
            return False
        if 3 * sum(bool(self._headings.read(cell).fields) for cell, _ in filled) < 2 * len(filled):
            return False
        if any(self._headings.read(cell).fields[:1] != column.says.fields[:1] for cell, column in filled):
            raise SheetpressError("A second list begins here, with other headings. Give each its own file.")
        return True

    def _is_a_title(self, number: int, raw: list[str]) -> bool:
        """Tell whether a row is a title or a section's heading, and begin the section if so."""
        (at, line), *others = [(at, cell) for at, cell in enumerate(raw) if cell]
        column = self._columns[at] if at < len(self._columns) else None
        if column in self._own_sections or (others and (column not in self._names or "@" in "".join(raw))):
            return False
        if fold(self._context.means(line[:300])) == "oneperson":
            return False
        decorated = is_decorated(line)
        line = line if decorated else without_bullet(line)
        if heading := None if lead_in(line, self._choices) else section_heading(line, self._choices):
            absent = heading.status in (Status.WAITING, Status.CANCELLED)
            if heading.slot == line and line.isalpha() and self._anyone_yet and self._times_as_lines < 2:
                return False  # someone called Thu or Sunday
            if others and not (heading.table or absent or decorated):
                return False
            if at > self._first_name and column not in self._names and not absent:
                return False  # an empty seat at that game or time
            for _, cell in others:
                heading = heading.over(self._choices.one(cell))
            self._sections.begin(heading)
            return True
        if others or at > self._first_name:
            return False
        if self._is_a_remark(number, raw[at]):
            return True
        if "farewell" in kinds(line):
            self._sections.begin(SeatChoice(unread=line))  # a signature may follow
            return True
        if self._anyone_yet and not line.startswith("# ") and (decorated or self._stands_apart(number, line)):
            said = re.findall(r"[\w'’]+", words.without_addresses(line[:300]))
            self._sections.begin(SeatChoice(unread=" ".join(said[:8])))
            return True
        return decorated or (column is not None and not column.field) or self._reads_as_a_title(line)

    def _is_a_remark(self, number: int, line: str) -> bool:
        """Tell whether a lone cell is a footnote, or else leads up to the names, as a greeting does."""
        if line[0] in "*†" and self._has_footnotes and not self._has_bullets:
            return True
        if self._anyone_yet or without_bullet(line) != line:
            return False
        below = "".join(self._grid.rows.get(number + 1, ()))[:300]
        greeting = "greeting" in kinds(line.partition(" ")[0]) and not below
        label = self._headings.names_a_field(line) and names_a_slot(below)  # "When", over the time
        set_apart = self._has_bullets or (line.endswith("?") and not below)
        request = set_apart and could_be_no_name(line, self._choices)  # "Add your name below!"
        return greeting or label or request

    @cached_property
    def _times_as_lines(self) -> int:
        """How many rows are a time and nothing else."""
        lines = ("".join(raw) for raw in self._all_rows if sum(map(bool, raw)) == 1)
        return sum(bool(self._choices.one(line[:300]).slot) for line in lines)

    def _stands_apart(self, number: int, line: str) -> bool:
        """Tell whether a lone cell below an empty row is unlike the rows of people."""
        if number - 1 in self._grid.rows or number + 1 not in self._grid.rows or self._reads_as_a_title(line):
            return False
        shouted = line.isupper() and len(line) > 3 and not self._names[0].values.mostly(str.isupper)
        return shouted or (not words.address_in(line) and self._rows_are_full and "total" not in kinds(line))

    def _reads_as_a_title(self, line: str) -> bool:
        if self._headings.names_a_field(line) and "player" in self._headings.read(line).fields:
            return "companion" not in kinds(line)
        dated = not self._anyone_yet and re.search(r"\b20\d\d\b", words.without_addresses(line[:300]))
        return bool(dated or words.cell_phrases().find(words_in(line[:300]), ["title"]))

    def _is_a_sum(self, row: ListRow) -> bool:
        """Tell whether the name's cell holds a total, or the label of one."""
        name = " ".join(filter(None, (row[column] for column in self._names)))
        before_figure = re.sub(r"\s*[:=]?\s*\d.*", "", name)  # as in "Total: 5 players"
        labels = [name, before_figure] if re.search(r"[^\W\d]", name) else filter(None, row.raw)
        counted = re.fullmatch(r"\d+ \w+( \w+)?", name) and "player" in kinds(name.split()[1])
        subtotal = not name and any(words.cell_phrases().find(words_in(cell), ["total"]) for cell in row.raw)
        subtotal |= name.endswith(":") and all(cell.isdigit() for cell in row.raw if cell not in ("", name))
        return not row.address and bool(counted or subtotal or any("total" in kinds(cell) for cell in labels))

    # Mistakes

    def _check_shape(self, number: int, raw: list[str]) -> None:
        """Refuse a row of text whose cells have slipped to the right, past a comma in a name."""
        if not self._grid.separator:
            return
        slipped = any(raw[len(self._columns) :]) or (number in self._loose and len(raw) > self._width)
        for column in self._of("email")[:1]:
            here, beside = (*raw[column.at : column.at + 2], "", "")[:2]
            if "@" not in here and not words.is_blank(here):
                slipped |= len(raw) > self._width or (number in self._loose and "@" in beside)
        if slipped:
            raise SheetpressError(
                'There are more cells than headings. Put quotation marks round a cell such as "Lee, Sam".'
            )

    def _check_cells(self, row: ListRow) -> None:
        separator = self._grid.separator
        for column in self._context.used:
            cell, field = row.raw[column.at], column.field
            if cell == UNWORKED:
                what = (
                    "a formula that was saved without its result. Open the file in a spreadsheet and save it"
                )
                raise SheetpressError(f"The {field} is {what}.")
            if _ERROR.fullmatch(cell):
                raise SheetpressError(f"The {field} is the spreadsheet error {cell}. Correct it.")
            runs_on = separator and "\n" in cell and separator in cell
            if runs_on and field in (*NAME_FIELDS, "character", "pronouns") and not column.lists_people:
                raise SheetpressError(
                    f"The {field} runs on into the next row. Look for a stray quotation mark."
                )

    # Cells that are left to the row above

    def _is_written_once(self, column: ListColumn) -> bool:
        """Tell whether a column is filled only where it changes, as merged cells are when saved as text."""

        def starts_in(one: ListColumn) -> list[int]:
            starts = [at for at, cell in enumerate(one.values.cells) if cell]
            return starts if starts[:1] == [0] and len(starts) < len(one.values.cells) else []

        starts, cells = starts_in(column), column.values.cells
        if not starts or column.at > self._first_name or self._of("timestamp") or not column.values.not_ticks:
            return False
        others = (one for one in self._of(*_SHARED) if one is not column and one.at < self._first_name)
        in_step = any(starts_in(one) == starts for one in others)
        if not in_step and 3 * len(starts) > 2 * len(cells):
            return False
        changes = all(cells[earlier] != cells[later] for earlier, later in pairwise(starts))
        apart = all(later - earlier > 1 for earlier, later in pairwise(starts))
        if column.field == "game-master":
            return not column.values.ticks and (in_step or (len(starts) > 1 and apart))
        return in_step or ((changes or apart) and (len(starts) > 1 or column.field != "table"))

    def _filled(self, raw: list[str]) -> list[str]:
        raw = [*raw, *[""] * (len(self._columns) - len(raw))]
        new_table = any(raw[column.at] for column in self._of("table") if column in self.filled_down)
        for column in self._of(*_SHARED):
            cell = raw[column.at]
            inherits = column in self.filled_down and not (new_table and column.field == "game-master")
            if cell in _DITTO or "ditto" in kinds(cell) or (inherits and not cell):
                raw[column.at] = self._above.get(column, "")
            self._above[column] = raw[column.at]
        return self._filled_from_order(raw)

    def _filled_from_order(self, raw: list[str]) -> list[str]:
        """Fill in what a product writes only in an order's first row, and the name on an unnamed ticket."""
        if not (product := self._context.columns.product) or not (orders := self._of("order")):
            return raw
        shared = [column for column in self._columns if column.heading in product.once_an_order]
        if product.unfilled and product.unfilled in raw:
            raw = ["" if cell == product.unfilled else cell for cell in raw]
            if not any(raw[column.at] for column in self._of(*NAME_FIELDS, "buyer")):
                shared += self._of(*NAME_FIELDS, "email")
        first = self._orders.setdefault(raw[orders[0].at], raw)
        for column in shared:
            raw[column.at] = raw[column.at] or first[column.at]
        return raw

    # Who stands under what

    def _parties(self, row: ListRow) -> Iterator[tuple[list[Named], SeatChoice]]:
        """Yield the people of a row, with the headings that they stand under."""
        people, heading = who.players(row)
        if people := people or ([] if self._own_sections else who.nameless(row)):
            under = _settled(row, self._sections.take())
            if heading.status or heading.unread:
                under = under._replace(status=None)
            yield self._unless_struck(row, people, self._names), _settled(row, heading).over(under)
        for column, sections in self._own_sections.items():
            if section := section_heading(row[column], self._choices):
                sections.begin(section)
            elif people := who.people_in(row, row[column], column):
                under = (
                    _settled(row, sections.take())
                    .over(column.choice)
                    .over(_settled(row, self._sections.take()))
                )
                yield self._unless_struck(row, people, [column]), under

    def _unless_struck(self, row: ListRow, people: list[Named], columns: list[ListColumn]) -> list[Named]:
        """Apply what the organiser says of names that a workbook strikes through."""
        struck = [
            row[column] for column in columns if (row.number, column.at) in self._struck and row[column]
        ]
        if not struck:
            return people
        status = SeatChoice(status=row.status("struck through", "as a name"))
        return [
            one._replace(choice=one.choice.over(status))
            if any(cell in one.name or one.name in cell for cell in struck)
            else one
            for one in people
        ]


def _settled(row: ListRow, heading: SeatChoice) -> SeatChoice:
    """Give a heading such as "Maybe" the status that the organiser says it has, or else note a doubt."""
    if not heading.unread:
        return heading
    status = words.status_in(row.means(heading.unread)) if heading.unread in row.means else None
    if not status:
        doubt = status_doubt(heading.unread, "")
        text = f"Do those below the line {quote(heading.unread)} get a seat?"
        meanings = doubt.meanings
        if not kinds(heading.unread):
            meanings += (("If that line is a player’s name", "one-person"),)
        row.doubts.append(doubt._replace(text=text, meanings=meanings))
    return heading._replace(status=status)


def _bookings(row: ListRow, people: list[Named], under: SeatChoice) -> Iterator[RowBooking]:
    count = who.head_count(row)
    if len(people) == 1:
        under, people = people[0].choice.over(under), [people[0]._replace(choice=SeatChoice())]
    if count.seats == 0:
        under = under.over(SeatChoice(status=Status.CANCELLED))
    said = standing(row)
    choices, large_print = wants(row, said.over(under)), _large_print(row)
    confirmed = said.status is Status.COMING or any(row[column] for column in row.of("waitlist"))
    cells = row.by_field()
    for choice in choices:
        if (
            choice.game_master
            and len(people) == 1
            and name_key(choice.game_master) == name_key(people[0].name)
        ):
            choice = SeatChoice(status=Status.GAME_MASTER).over(choice)._replace(game_master="")
        yield RowBooking(
            row=row.number,
            people=[*people, *count.named],
            choice=choice,
            cells=cells,
            address=row.address,
            seats=count.seats,
            guests=count.guests,
            large_print=large_print,
            confirmed=confirmed and choice.status in (None, Status.COMING),
            doubts=list(row.doubts),
            problems=list(row.problems),
        )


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
