"""Rows that are damaged, and so cannot be read until the file is mended."""

import re
from collections import Counter

from sheetpress.core.errors import SheetpressError
from sheetpress.event.signups.cells.words import is_blank
from sheetpress.event.signups.columns.fields import NAME_FIELDS
from sheetpress.event.signups.rows.row import RowContext
from sheetpress.event.signups.sheets.grids import CellGrid
from sheetpress.event.signups.sheets.unpacking import UNWORKED

_ERROR = re.compile(r"#(REF!|N/A|NAME\?|VALUE!|DIV/0!|NULL!|NUM!|SPILL!|CALC!|ERROR!)")
_PRINTED = (*NAME_FIELDS, "character", "pronouns")


class RowChecker:
    """Refuses each damaged row of one list."""

    def __init__(self, grid: CellGrid, context: RowContext) -> None:
        self._context, self._separator, self._loose = context, grid.separator, set(grid.loose)
        self._headings = len(context.columns.all)
        widths = Counter(map(len, grid.rows.values()))
        self._width = max(self._headings, max(widths, key=widths.__getitem__, default=0))

    def check(self, number: int, raw: list[str]) -> None:
        if self._separator and self._has_slipped(number, raw):
            raise SheetpressError(
                'There are more cells than headings. Put quotation marks round a cell such as "Lee, Sam".'
            )
        for column in self._context.used:
            cell, field = raw[column.at] if column.at < len(raw) else "", column.field
            if cell == UNWORKED:
                raise SheetpressError(
                    f"The {field} is a formula that was saved without its result. "
                    "Open the file in a spreadsheet and save it."
                )
            if _ERROR.fullmatch(cell):
                raise SheetpressError(f"The {field} is the spreadsheet error {cell}. Correct it.")
            runs_on = self._separator and "\n" in cell and self._separator in cell
            if runs_on and field in _PRINTED and not column.lists_people:
                raise SheetpressError(
                    f"The {field} runs on into the next row. Look for a stray quotation mark."
                )

    def _has_slipped(self, number: int, raw: list[str]) -> bool:
        """Tell whether a row's cells have slipped to the right, past a comma in a name."""
        is_loose, is_wide = number in self._loose, len(raw) > self._width
        for column in self._context.of("email")[:1]:
            here, beside = (*raw[column.at : column.at + 2], "", "")[:2]
            if "@" not in here and not is_blank(here) and (is_wide or (is_loose and "@" in beside)):
                return True
        return any(raw[self._headings :]) or (is_loose and is_wide)
