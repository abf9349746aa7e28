"""Finding the list in a file: its sheet, its row of headings, and the column of each field."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from sheetpress.core.errors import Problem, Problems, SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.words import fold, match, quote, series
from sheetpress.event.signups.answers import ADDRESS
from sheetpress.event.signups.assigning import NAMES, assign
from sheetpress.event.signups.grids import Grid, check_length, text_grids
from sheetpress.event.signups.headings import Meanings, fields
from sheetpress.event.signups.names import list_of_names
from sheetpress.event.signups.workbooks import is_workbook, workbook_grids
from sheetpress.files.reading import check_size

ROWS_ABOVE = 30  # how far down the headings may be
MOST_COLUMNS = 500


@dataclass(frozen=True)
class Columns:
    """How a list is read. With `problems` it cannot be, until some columns are chosen."""

    headings: list[str]  # none for a plain list of names
    found: dict[str, list[int]]
    grid: Grid  # the rows below the headings
    problems: tuple[Problem, ...] = ()
    titles: tuple[int, ...] = ()  # the rows that were passed over as a title

    @property
    def used(self) -> dict[str, list[str]]:
        """Each field's headings."""
        found = self.found if self.headings else {}
        return {field: [self.headings[index] for index in indexes] for field, indexes in found.items()}

    @property
    def taken(self) -> set[int]:
        return {index for indexes in self.found.values() for index in indexes}

    @property
    def ignored(self) -> list[str]:
        taken = self.taken
        return [heading for index, heading in enumerate(self.headings) if heading and index not in taken]


def survey(
    data: bytes, games: Sequence[Game[Any]], chosen: Mapping[str, str] | None = None, sheet: str = ""
) -> Columns:
    """`chosen` gives a field its heading or column letter, or with "" no column at all."""
    check_size(len(data))
    known = fields(games)
    chosen = {match(field, known.keys(), "field"): heading for field, heading in (chosen or {}).items()}
    meanings, named = Meanings(known), {fold(heading) for heading in chosen.values()} - {""}

    def worth(row: list[str]) -> int:
        cells = row[:MOST_COLUMNS]
        meant = {meaning[0] for meaning in map(meanings, cells) if meaning and (meaning[1] or len(row) > 1)}
        count = len(meant) + 2 * len(named & {fold(cell[:300]) for cell in cells})
        return count if count > 1 or meant & {*NAMES} else 0

    def header(grid: Grid) -> tuple[int, int]:
        """The best row's worth and number."""
        worths = [(worth(row), number) for number, row in islice(grid.rows.items(), ROWS_ABOVE)]
        return max(worths, key=lambda pair: pair[0], default=(0, 0))

    grids = workbook_grids(data) if is_workbook(data) else text_grids(data)
    if not (grids := [grid for grid in grids if grid.rows or grid.fault]):
        raise SheetpressError("The list is empty.")
    if grids[0].sheet:
        grids = [_sheet([grid for grid in grids if sheet or header(grid)[0]] or grids, sheet)]
    # Under a lone heading a comma is part of a name, so whole lines win a tie.
    grid = max(reversed(grids), key=lambda grid: header(grid)[0])
    value, number = header(grid)
    if not value:
        if names := list_of_names(grids, games):
            check_length(len(names.rows))
            return Columns(
                [], {"player": [0]}, names, (), tuple(at for at in grids[-1].rows if at not in names.rows)
            )
        grid = max(grids, key=lambda grid: sum(map(len, islice(grid.rows.values(), ROWS_ABOVE))))
        widths = {number: sum(map(bool, row)) for number, row in islice(grid.rows.items(), ROWS_ABOVE)}
        number = max(widths, key=widths.__getitem__, default=0)
    if grid.fault:
        raise SheetpressError(grid.fault)
    top = grid.rows[number]
    if any(top[MOST_COLUMNS:]):
        raise SheetpressError(f"The list has more than {MOST_COLUMNS} columns. Remove some.")
    below = grid._replace(rows={at: row for at, row in grid.rows.items() if at > number and row != top})
    check_length(len(below.rows))
    headings, problems = (
        [" ".join(ADDRESS.sub("…", cell[:500]).split()) for cell in top[:MOST_COLUMNS]],
        Problems(),
    )
    found = assign(headings, below, chosen, meanings, problems)
    if not value:
        problems.add(
            "",
            'No row of headings was found. Add one, such as "Name, Game, Table", or name them: '
            "--column player=HEADING.",
        )
    return Columns(
        headings, found, below, tuple(problems.found), tuple(at for at in grid.rows if at < number)
    )


def _sheet(grids: list[Grid], sheet: str) -> Grid:
    by_name = {grid.sheet: grid for grid in grids}
    if not sheet and len(grids) > 1:
        sheets = series(map(quote, by_name))
        raise SheetpressError(f"The sheets {sheets} could each be the list. Choose one with --sheet NAME.")
    return by_name[match(sheet, by_name.keys(), "sheet")] if sheet else grids[0]
