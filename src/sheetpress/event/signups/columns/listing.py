"""Finding the list in a file: which sheet, which separator, and which row is the headings."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise, zip_longest
from typing import NamedTuple

from sheetpress.core.errors import Hint, SheetpressError
from sheetpress.core.words import fold, match, quote, series
from sheetpress.event.languages import could_be_a_name
from sheetpress.event.signups.cells.choices import ChoiceReader, SeatChoice, names_a_slot
from sheetpress.event.signups.cells.names import (
    is_a_sentence,
    is_bare_name,
    is_unlike_a_name,
    looks_like_a_name,
)
from sheetpress.event.signups.cells.sections import is_decorated, lead_ins, section_heading
from sheetpress.event.signups.cells.words import (
    Status,
    address_in,
    count_in,
    kinds,
    status_in,
    status_named,
    without_addresses,
    yes_or_no,
)
from sheetpress.event.signups.columns.fields import NAME_FIELDS
from sheetpress.event.signups.columns.headings import HeadingReader
from sheetpress.event.signups.columns.values import Values
from sheetpress.event.signups.model import Source
from sheetpress.event.signups.questions import Doubt, Question, UnclearList
from sheetpress.event.signups.settings import ListSettings, Means
from sheetpress.event.signups.sheets.grids import CellGrid, check_length
from sheetpress.event.signups.sheets.joining import joined, side_by_side
from sheetpress.event.times import read_time

ROWS_ABOVE = 30  # how far down the headings may be
MOST_COLUMNS = 500
ALL_SHEETS = "all"

# "Lee, Sam" and "Sam Lee, Jr." are names. Anything more looks like columns, which may hold private remarks.
_COLUMNS = re.compile(r"[\t;|]|,\S|,\s*\d|,.*,(?! *[JS]r\.?$)")


class FoundList(NamedTuple):
    """A list as it lies in its file."""

    grid: CellGrid  # the rows below the headings
    headings: list[str]  # each is empty if the list has none
    above: dict[int, list[str]]  # the rows above the headings, and any row of sums at the foot
    plain: bool = False  # it has no columns, only a name on each line
    turned: bool = False  # its headings run down the first column, so each "row" is one of the file's columns
    question: Question | None = None

    @property
    def headed(self) -> bool:
        return any(self.headings)


def find_list(grids: list[CellGrid], reader: HeadingReader, settings: ListSettings) -> FoundList:
    """Choose among a workbook's sheets, or among the ways to cut a text, and find the headings."""
    if not (grids := [grid for grid in grids if grid.rows or grid.fault]):
        raise SheetpressError("The list is empty.")
    named = {fold(heading) for heading in settings.columns.values() if len(heading) > 2}
    if fold(settings.sheet) == ALL_SHEETS and all(each := [_turned(grid, reader) for grid in grids]):
        return _split(joined([(grid, 1) for grid in each if grid]), 1, reader)._replace(turned=True)
    found = [(*_heading_row(grid, reader, named), grid) for grid in grids]
    if grids[0].sheet:
        likely = [(grid, number) for worth, number, grid in found if worth]
        likely = [one for one in likely if _could_hold_people(*one, reader)] or likely
        grids = [_sheet(grids, likely, settings.sheet, reader)]
        if grids[0].parts:
            return _split(grids[0], 1, reader)
        found = [(*_heading_row(grids[0], reader, named), grids[0])]
    # Under a lone heading a comma is part of a name, so whole lines win a tie unless the headings are cut.
    worth, number, grid = max(
        reversed(found), key=lambda one: (one[0], _filled(one[2].rows.get(one[1], [])) > 1)
    )
    widest = max(grids[:-1] or grids, key=lambda one: sum(map(len, islice(one.rows.values(), ROWS_ABOVE))))
    if turned := _turned(grid, reader) or _names_along_the_top(widest, reader.choices):
        return _split(turned, 1, reader)._replace(turned=True)
    if worth:
        return _lists_side_by_side(grid, number, reader, Means(settings.means)) or _split(
            grid, number, reader
        )
    has_columns = set(settings.columns.values()) - {"", "A", "a"}
    if not has_columns and (
        names := _one_name_a_line(grids[-1], reader.choices) or _blocks(widest, reader.choices)
    ):
        check_length(len(names.rows))
        return FoundList(names, [""], {}, plain=True)
    number, question = _unknown_headings(widest, reader.choices, Means(settings.means))
    return _split(widest, number, reader)._replace(question=question)


def _could_hold_people(grid: CellGrid, number: int, reader: HeadingReader) -> bool:
    """Tell whether a sheet has a heading for names, or any whole name, as a list of things to buy has not."""
    headings = (reader.read(cell) for cell in grid.rows[number][:MOST_COLUMNS])
    if any(one.choice or {*NAME_FIELDS, "buyer", "email"} & {*one.fields, *one.cues} for one in headings):
        return True
    cells = (cell for at, row in islice(grid.rows.items(), ROWS_ABOVE) if at > number for cell in row)
    return any(" " in cell and is_bare_name(cell) for cell in cells)


def _lists_side_by_side(grid: CellGrid, number: int, reader: HeadingReader, means: Means) -> FoundList | None:
    """Join lists that stand side by side, if these do. Ask what they are, unless their titles say."""
    pieces, question = [] if grid.fault else side_by_side(grid, number), None
    if len(pieces) < 2:
        return None
    if not all(section_heading(one.sheet, reader.choices) for one in pieces):
        headings, *others = {tuple(filter(None, one.rows[number])) for one in pieces}
        if others or len(headings) < 2:
            return None
        if (key := "side by side") not in means:
            meanings = (("If they are one list", "together"), ("If each is a time slot", "slots"))
            text = "Lists stand side by side. If they are neither of these, write a title over each."
            question = Doubt(key, text, meanings).question([number])
        elif means(key) == "slots":
            pieces = [one._replace(sheet=f"Slot {count}") for count, one in enumerate(pieces, 1)]
    whole = joined([(one, number) for one in pieces])._replace(sheet=grid.sheet)
    return _split(whole, 1, reader)._replace(question=question)


def _heading_worth(row: list[str], reader: HeadingReader) -> int:
    """Score a row by how many fields it names. It scores nothing if it could as well be someone's row."""
    cells = [cell for cell in row[:MOST_COLUMNS] if cell]
    if any(address_in(cell[:200]) and not without_addresses(cell[:200]) for cell in cells):
        return 0
    labelled = lead_ins(cells[0], reader.choices) if cells else []
    if any(names.istitle() and not reader.read(names).fields for _, names in labelled):
        return 0  # "Players: Ada, Bo"
    headings = [reader.read(cell) for cell in cells]
    fields = {one.fields[0] for one in headings if one.fields and not one.choice}
    if len(cells) > 1:
        cued = [one.cues for one in headings if one.cues and not (one.fields or one.choice)]
        fields |= {cues[0] for cues in cued if cues[0] in NAME_FIELDS}
        fields |= {"something else"} if fields and cued else set()
    if fields & {*NAME_FIELDS}:
        # "Guest 1" and "Player 2" may be people, unless they stand side by side.
        names = [one for one in headings if {*one.fields, *one.cues} & {*NAME_FIELDS}]
        return 0 if len(fields) == len(names) == 1 and names[0].number is not None else len(fields) + 1
    if len(fields - {"something else"}) > 1 or ("buyer" in fields and len(fields) > 1):
        return len(fields)
    # A row of tables, of games or of times stands over names.
    chosen = [one.choice for one in headings if one.choice and not one.choice.unread]
    shapes = {(bool(one.game), bool(one.slot), bool(one.table)) for one in chosen if not one.status}
    alike = len(chosen) > 1 and len(shapes) == 1 and not any(map(could_be_a_name, cells))
    if names_a_slot(line := ", ".join(cells)) and len(reader.choices.items(line)[0]) == 1:
        return 0  # "Saturday, June 6, 9am" is one time, cut at its commas
    sums = sum("total" in kinds(cell) for cell in cells)
    return int(alike and len(chosen) + len(fields) + sums >= len(cells))


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def _heading_row(grid: CellGrid, reader: HeadingReader, named: set[str]) -> tuple[int, int]:
    """Return the worth and the number of the row that is most like headings."""
    best, above = (0, 0), list[str]()
    for number, row in islice(grid.rows.items(), ROWS_ABOVE):
        line = " ".join(row[:MOST_COLUMNS]).strip()
        worth = _heading_worth(row, reader)
        if _filled(row) == 1 and above:
            # A lone "Players" below other sections, or a "Guest" among names, is part of the list.
            sections = (
                section_heading(one, reader.choices) or lead_ins(one, reader.choices) for one in above
            )
            if len(above) > 3 or "companion" in kinds(line) or any(sections):
                worth = 0
        if len(above) > 3 and _filled(row) > 2 and all(cell.isdigit() for cell in row[1:] if cell):
            worth = 0  # "Players", and how many each table has
        if grid.separator and _filled(row) > 1 and _is_cut_prose(grid, row):
            worth = 0
        if worth == 1 and ((len(above) > 2 and row[0]) or _filled(grid.rows.get(number + 1, [])) < 2):
            # Games or times are headings only at the top or beside an empty corner, and over something.
            worth = 0
        worth += 2 * len(named & {fold(cell[:300]) for cell in row[:MOST_COLUMNS]})
        best = max(best, (worth, number), key=lambda pair: pair[0])
        above.append(line)
    return best


def _is_cut_prose(grid: CellGrid, row: list[str]) -> bool:
    """Tell whether a row is only a sentence with commas, as the one line of several that has any."""
    others = [one for one in islice(grid.rows.values(), ROWS_ABOVE) if one is not row]
    return len(others) > 2 and all(len(one) == 1 for one in others) and len(row[0].split()) > 2


def _turned(grid: CellGrid, reader: HeadingReader) -> CellGrid | None:
    """Turn a sheet that has a column for each table, and "Game", "GM" and "Player 1" down its side."""
    if (
        len(grid.rows) > ROWS_ABOVE
        or grid.fault
        or max(map(len, grid.rows.values()), default=0) > MOST_COLUMNS
    ):
        return None
    top = next((number for number, row in grid.rows.items() if _filled(row) > 1), 0)  # below any titles
    if top and "" in grid.rows[top][1:]:
        # Where a time spans several tables, the top row cannot be the headings.
        labelled = {at: [_side_label(row, reader.choices), *row[1:]] for at, row in grid.rows.items()}
        grid = grid._replace(rows=labelled)
    side = [reader.read(row[0]).fields for row in grid.rows.values()]
    fields = {one[0] for one in side if one}
    players = sum(bool({"player", "seat"} & {*one}) for one in side)
    if not (players and fields & {"game", "slot", "day", "table"} and (len(fields) > 2 or players > 1)):
        return None
    if side.count(("game",)) > 1 and all(_filled(row) < 3 for row in grid.rows.values()):
        return None  # the tables are one below another
    chosen = filter(None, (reader.read(row[0]).choice for row in grid.rows.values()))
    if any(one != SeatChoice(status=Status.WAITING) for one in chosen) or any(
        _heading_worth(row, reader) > 2 for row in grid.rows.values()
    ):
        return None
    numbers = [
        number
        for number, row in grid.rows.items()
        if (number >= top and any(row[1:])) or reader.read(row[0]).fields or reader.read(row[0]).choice
    ]
    headings, *tables = map(list, zip_longest(*(grid.rows[number] for number in numbers), fillvalue=""))
    for at in range(1, len(headings)):
        # "Players" or "Reserves" stands beside only the first of them.
        before = reader.read(headings[at - 1])
        if not headings[at] and (before.choice or "player" in before.fields):
            headings[at] = headings[at - 1] if before.choice else f"Player {at}"
    if not headings[0] and all(reader.choices.one(table[0]).table for table in tables):
        headings[0] = "Table"
    elif not headings[0] and Values([table[0] for table in tables], reader.choices).slots:
        headings[0] = "Time slot"
        for left, table in pairwise(tables):
            table[0] = table[0] or (left[0] if any(table) else "")  # one time may span several tables
    headings = ["Player 0" if fold(one) == "players" else one for one in headings]
    turned = {number: row for number, row in enumerate((headings, *tables), 1) if any(row)}
    marks = tuple((at + 1, numbers.index(row), mark) for row, at, mark in grid.marks if row in numbers)
    return CellGrid(turned, grid.sheet, marks=marks) if tables else None


def _side_label(row: list[str], choices: ChoiceReader) -> str:
    """Spell out what a row's first cell leaves unsaid: a bare number is a seat, and games need no label."""
    if row[0].isdigit():
        return f"Player {row[0]}"
    are_games = _filled(row) > 1 and all(choices.one(cell).game for cell in row if cell)
    return row[0] or ("Game" if are_games else "")


def _names_along_the_top(grid: CellGrid, choices: ChoiceReader) -> CellGrid | None:
    """Turn a sheet that has a column of ticks for each player, and a row for each time."""
    if grid.fault or len(grid.rows) > ROWS_ABOVE:
        return None
    rows, section = list[list[str]](), ""
    for label, *cells in grid.rows.values():
        if not any(cells) and section_heading(label, choices) and not (rows and read_time(label).has_hour):
            section = label.rstrip(":")  # a day or a game, over the times below it
        elif rows or any(cells):
            rows.append([f"{section} - {label}" if section and names_a_slot(label) else label, *cells])
    times = [row for row in rows[1:] if names_a_slot(row[0]) or choices.one(row[0]).slot]
    # A row or two may be for something else, such as comments.
    if len(times) < max(2, len(rows) - 3):
        return None
    names, marks = rows[0][1:], Values([cell for row in times for cell in row[1:]], choices)
    if (
        len(names) < 2
        or not Values(names, choices).proper_names
        or not marks.ticks
        or marks.some(is_bare_name)
    ):
        return None
    columns = zip_longest(["Name", *names], *rows[1:], fillvalue="")
    return CellGrid({number: list(row) for number, row in enumerate(columns, 1) if any(row)}, grid.sheet)


def _blocks(grid: CellGrid, choices: ChoiceReader) -> CellGrid | None:
    """Return each row as a line, if all are headings ("Table 1, Droids") or seats ("1, Ada")."""
    lines, headed = {}, False
    for number, row in grid.rows.items():
        label, *rest = cells = [cell for cell in row if cell]
        if len(rest) < 2 and (
            label.isdigit() or kinds(label) & {"player", Status.GAME_MASTER, Status.WAITING}
        ):
            lines[number] = [" ".join((f"{label}." if label.isdigit() else f"{label}:", *rest))]
        elif all(section_heading(cell, choices) for cell in cells):
            lines[number], headed = [" - ".join(cells)], True
        elif len(rest) == 1 and section_heading(": ".join(cells), choices):
            lines[number], headed = [": ".join(cells)], True
        else:
            return None
    return grid.as_lines(lines) if headed else None


def _sheet(
    grids: list[CellGrid], likely: list[tuple[CellGrid, int]], chosen: str, reader: HeadingReader
) -> CellGrid:
    """Return the sheet that is the list, or several as one. `likely` has those with headings, and where."""
    choices = reader.choices
    by_name, headed = {grid.sheet: grid for grid in grids}, {grid.sheet for grid, _ in likely}
    # A sheet called "Sunday" or "Cancelled" bears on the seats, even if it holds only names.
    bare = (grid for grid in grids if grid.sheet not in headed and section_heading(f"{grid.sheet}:", choices))
    if likely:
        top = likely[0][0].rows[likely[0][1]]
        likely = [
            *likely,
            *((grid._replace(rows={0: _lent(top, grid, reader), **grid.rows}), 0) for grid in bare),
        ]
    if fold(chosen) == ALL_SHEETS and ALL_SHEETS not in map(fold, by_name) and likely:
        # Cancellations come last, since a later row undoes an earlier.
        return joined(sorted(likely, key=lambda one: status_named(one[0].sheet) is Status.CANCELLED))
    if chosen:
        return by_name[match(chosen, by_name.keys(), "sheet")]
    if len(names := tuple(grid.sheet for grid, _ in likely) or tuple(by_name)) > 1:
        text = f"The sheets {series(map(quote, names))} could each be the list."
        answers = [Hint("To choose one", "sheet", names)]
        if likely:
            answers.append(Hint("To read them together", "sheet", (ALL_SHEETS,)))
        raise UnclearList([Question("", text, names, tuple(answers))], source=Source(sheets=tuple(by_name)))
    return by_name[names[0]]


def _lent(headings: list[str], grid: CellGrid, reader: HeadingReader) -> list[str]:
    """Return another sheet's headings for one that has none: all of them, or its names' for one column."""
    names = [one for one in headings if "player" in reader.read(one).fields]
    return headings if any(any(row[1:]) for row in grid.rows.values()) else names[:1] or ["Name"]


def _split(grid: CellGrid, number: int, reader: HeadingReader) -> FoundList:
    """Part a grid at its row of headings, which is 0 if it has none."""
    if grid.fault:
        raise SheetpressError(grid.fault)
    top = grid.rows.get(number, [])
    above = {at: row for at, row in grid.rows.items() if at < number}
    below = {at: row for at, row in grid.rows.items() if at > number}
    if top and above and (dated := _with_months(above[max(above)], top)):
        top = dated
        above.popitem()
    if top and below and _are_stacked(top, below[min(below)], reader):
        top = _stacked(top, below.pop(min(below)), reader)
    elif above and _are_stacked(above[max(above)], top, reader):
        top = _stacked(above.pop(max(above)), top, reader)
    if top and below and all(cell.startswith('{"') for cell in below[min(below)] if cell):
        above |= {min(below): below.pop(min(below))}  # a survey's own notes on its columns
    while top and len(below) > 1 and _is_a_row_of_sums(list(below.values())):
        above.update([below.popitem()])  # or its numbers would be taken for the columns' values
    for part in grid.parts:
        above |= {at: below.pop(at) for at in range(part.start, part.top) if at in below}
    check_length(len(below))
    # In a workbook, or with no headings, any cell makes a column.
    rows = [top] if grid.separator and top else [top, *below.values()]
    if any(any(row[MOST_COLUMNS:]) for row in rows):
        raise SheetpressError(f"The list has more than {MOST_COLUMNS} columns. Remove some.")
    width = min(MOST_COLUMNS, max(map(len, rows)))
    headings = [
        " ".join(without_addresses(cell[:500], "…").split()) for cell in (*top, *[""] * width)[:width]
    ]
    return FoundList(grid._replace(rows=below), headings, above)


def _is_a_row_of_sums(rows: list[list[str]]) -> bool:
    """Tell whether the last row is figures, under a label such as "Total" or that add up their columns."""
    *above, last = rows
    figures = {
        at: cell for at, cell in enumerate(last[:MOST_COLUMNS]) if re.fullmatch(r"[$£€]?[\d.,]+", cell)
    }
    labels = [cell for at, cell in enumerate(last) if cell and at not in figures]
    if len(labels) > 1 or not figures.keys() - {0}:
        return False
    if not labels or "total" in kinds(labels[0]) or (fold(labels[0]) == "players" and len(figures) > 1):
        return True

    def adds_up(at: int) -> bool:
        cells = [row[at] for row in above if at < len(row) and row[at]]
        counts = [count for cell in cells if (count := count_in(cell[:100])) is not None]
        total = sum(counts) if counts else sum(bool(yes_or_no(cell[:100])) for cell in cells)
        # Someone may book as many seats as all the others together, but would fill in the other cells.
        is_bare = not counts or all(_filled(row) > _filled(last) for row in above)
        return len(cells) > 2 and total > 2 and figures[at] == str(total) and is_bare

    return any(map(adds_up, figures))


def _one_name_a_line(grid: CellGrid, choices: ChoiceReader) -> CellGrid | None:
    """Return each row as one cell, or None if the rows hold more than a name and an address."""
    names, lines = {}, {number: "\t".join(filter(None, row)) for number, row in grid.rows.items()}
    parties = _has_a_line_of_names_under_each_heading(list(lines.values()), choices)
    for number, line in lines.items():
        if parties and not section_heading(line, choices):
            line = line.replace(", ", " & ")
        name = re.sub(r"\([^()]*\)", "", without_addresses(line[:1000]))
        if (
            len(parts := re.split(r"\s[-–—]\s", name, maxsplit=1)) > 1
            and choices.title_in(parts[1])
            and "\t" not in name
        ):
            name = parts[0]  # "Ada - Droids, 11am"
        all_on_one_line = len(grid.rows) == 1 and not re.search(r"[\t;|]|,\S", name)
        is_whole = all_on_one_line or _is_a_title_or_a_note(number, lines)
        if _COLUMNS.search(name) and not (is_whole or is_decorated(line) or lead_ins(line, choices)):
            heading = section_heading(line, choices)
            if not heading or re.search(r"[\t;]|,\S", name):
                return None
        names[number] = [line]
    return grid.as_lines(names)


def _is_a_title_or_a_note(number: int, lines: dict[int, str]) -> bool:
    """Tell whether a line's commas only punctuate a dated title, or a sentence that stands apart."""
    line = lines[number][:300]
    if "," not in line or re.search(r"[\t;|]|,\S", line):
        return False
    if number == next(iter(lines)):
        opening, _, rest = line.partition(", ")
        when = read_time(rest)
        is_set_apart = number + 1 not in lines or (number + 2 not in lines and is_unlike_a_name(opening))
        if len(lines) > 2 and is_set_apart and (when.has_day or when.has_hour):
            return True
    is_alone = not lines.keys() & {number - 1, number + 1}
    return is_alone and line.endswith((".", "!")) and is_a_sentence(line.replace(",", ""))


def _has_a_line_of_names_under_each_heading(lines: list[str], choices: ChoiceReader) -> bool:
    """Tell whether headings such as "Table 1" take turns with lines such as "Ada, Bo, Cy"."""
    if len(lines) % 2 or not all(section_heading(line, choices) for line in lines[::2]):
        return False
    parties = [line.split(", ") for line in lines[1::2]]
    are_names = all(name.istitle() and looks_like_a_name(name, choices) for one in parties for name in one)
    return are_names and any(len(one) > 2 for one in parties)


def _unknown_headings(grid: CellGrid, choices: ChoiceReader, means: Means) -> tuple[int, Question | None]:
    """Tell by its cells whether the first full row is headings in words that we do not know.

    Return its number if it is, or else 0, and a question if there is no telling.
    """

    def is_value(cell: str) -> bool:
        said = address_in(cell) or count_in(cell[:20]) is not None or status_in(cell) or names_a_slot(cell)
        return bool(said or choices.one(cell).game or read_time(cell).date)

    rows = [(at, [cell[:300] for cell in row]) for at, row in islice(grid.rows.items(), ROWS_ABOVE)]
    number, first = next(((at, row) for at, row in rows if _filled(row) > 1), (0, []))
    name = next(filter(None, first), "")
    answer = status_named(means.get(name))
    if not first or any(map(is_value, filter(None, first))) or answer is Status.COMING:
        return 0, None
    for at in (at for at, cell in enumerate(first[:MOST_COLUMNS]) if cell):
        cells = [row[at] for later, row in rows if later > number and at < len(row) and row[at]]
        if answer or 2 * sum(map(is_value, cells)) > len(cells):
            return number, None
    meanings = (("If it is headings", "not-a-person"), ("If it is a player", "coming"))
    text = f"Is the row that begins {quote(name)} a player, or the headings?"
    return number, Doubt(name, text, meanings).question([number])


def _with_months(upper: list[str], days: list[str]) -> list[str] | None:
    """Join days such as "Sat 9" to a row of months above them, if that is what the two rows are."""
    dates, month = [], ""
    for top, day in zip_longest(upper[: len(days)], days, fillvalue=""):
        month = top or month
        dates.append(day and f"{day} {month}")
    pairs = [(read_time(day), read_time(date)) for day, date in zip(days, dates, strict=True) if day]
    return dates if not upper[0] and all(date.date and not day.date for day, date in pairs) else None


def _are_stacked(upper: list[str], lower: list[str], reader: HeadingReader) -> bool:
    """Tell whether two rows are headings together, as "Saturday" over "Morning" and "Afternoon" is."""
    pairs = list(zip_longest(upper[:MOST_COLUMNS], lower[:MOST_COLUMNS], fillvalue=""))
    if any("subheading" in kinds(cell) for _, cell in pairs):
        return True
    if not lower[0] and sum(names_a_slot(top) and _names_a_game(cell, reader) for top, cell in pairs) > 1:
        return True
    if not lower[0] and all(names_a_slot(cell) for _, cell in pairs if cell):
        return any(read_time(top).has_day for top, _ in pairs)
    spanned = [at for at, (top, cell) in enumerate(pairs) if at and not top and names_a_slot(cell)]
    if not any(pairs[at - 1][0] and names_a_slot(pairs[at - 1][1]) for at in spanned) or len(pairs) < 3:
        return False
    return all(not cell or reader.read(cell).choice or reader.read(cell).fields for _, cell in pairs)


def _names_a_game(cell: str, reader: HeadingReader) -> bool:
    choice = reader.choices.one(cell)
    return bool(choice.game or choice.table) and not choice.slot


def _stacked(upper: Sequence[str], lower: Sequence[str], reader: HeadingReader) -> list[str]:
    """Join two rows of headings. One in the upper row spreads over the empty cells to its right."""
    headings, last = [], ""
    for top, below in zip_longest(upper, lower, fillvalue=""):
        last = top or last
        if not below or "subheading" in kinds(below):
            headings.append(top)
        elif names_a_slot(below):
            headings.append(f"{last} {below}" if names_a_slot(last) else f"{last} [{below}]")
        elif names_a_slot(last) and _names_a_game(below, reader):
            headings.append(f"{last} [{below}]")
        else:
            headings.append(below)
    return headings
