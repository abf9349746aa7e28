"""The visible sheets of an xlsx, xls or ods workbook, as text."""

import datetime
import io
import re
import zipfile
from typing import Any

from sheetpress.core import limits
from sheetpress.core.errors import SheetpressError
from sheetpress.files.signups.grids import Grid, column_index, grid

ZIP, COMPOUND = b"PK\3\4", b"\xd0\xcf\x11\xe0"
UNWORKED = "#FORMULA!"
# The reader sets memory aside for every cell up to the last, and a failure there kills the process.
MOST_CELLS = 5_000_000

_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,7})(\d{1,10})["'][^<>]*(?<!/)>""")
_NO_RESULT = re.compile(rb"<f\b[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>")
_ODS_ROW = re.compile(rb'<table:table-row\b(?:[^<>]*?rows-repeated="(\d{1,12})")?')
_ODS_CELL = re.compile(rb'<table:(?:covered-)?table-cell\b(?:[^<>]*?columns-repeated="(\d{1,12})")?([^<>]*)>')


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, COMPOUND))


def workbook_grids(data: bytes) -> list[Grid]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        unworked = _inspect(data) if data.startswith(ZIP) else set()
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [
            _sheet(book.get_sheet_by_name(one.name, load_merged_cells=merges), merges, unworked)
            for merges in [b"opendocument" not in data[:200]]
            for one in book.sheets_metadata
            if one.visible == SheetVisibleEnum.Visible and one.typ == SheetTypeEnum.WorkSheet
        ]
    except (SheetpressError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in the reader's Rust is not an Exception
        raise SheetpressError(
            "This is not a workbook that can be read: it is damaged, has a password or is another kind of "
            "file. Open it in a spreadsheet and save it as xlsx, ods or CSV."
        ) from error


def _inspect(data: bytes) -> set[tuple[int, int]]:
    """Refuse what is too large once unpacked. Returns the cells of formulas saved without a result."""
    unworked = set()
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_BYTES:
            raise SheetpressError(
                f"Unpacked, this workbook is over {limits.WORKBOOK_BYTES // 10**6} MB. Save the list as CSV."
            )
        for part in archive.infolist():
            # A part that understates its size fails its checksum here.
            with archive.open(part) as packed:
                xml = packed.read(part.file_size + 1)
            height, width = _ods_extent(xml)
            for cell in _CELL.finditer(xml):
                row, column = int(cell[2]), column_index(cell[1].decode())
                height, width = max(height, row), max(width, column + 1)
                if _NO_RESULT.match(xml, cell.end()) and b't="str"' not in cell[0]:
                    unworked.add((row - 1, column))
            if height * width > MOST_CELLS:
                raise SheetpressError(
                    f"A sheet reaches row {height:,} and column {width:,}. "
                    "Clear the stray cells, or copy the list into a new workbook."
                )
    return unworked


def _ods_extent(xml: bytes) -> tuple[int, int]:
    height = width = 0
    for table in xml.split(b"</table:table>"):
        pieces, down = _ODS_ROW.split(table), 0
        for rows, cells in zip(pieces[1::2], pieces[2::2], strict=True):
            down, across = down + int(rows or 1), 0
            for cell in _ODS_CELL.finditer(cells):
                across += int(cell[1] or 1)
                if b"value-type" in cell[0]:
                    height, width = max(height, down), max(width, across)
    return height, width


def _sheet(sheet: Any, merges: bool, unworked: set[tuple[int, int]]) -> Grid:
    rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)]
    width = len(rows[0]) if rows else 0
    for row, column in unworked:
        if row < len(rows) and column < width:
            rows[row][column] = rows[row][column] or UNWORKED
    # A table's number is often merged down the rows of its players.
    for (top, column), (bottom, _) in sheet.merged_cell_ranges if merges else ():
        for cells in rows[top + 1 : bottom + 1] if column < width else ():
            if any(cells):
                cells[column] = rows[top][column]
    return grid(rows)._replace(sheet=sheet.name)


def _text(cell: Any) -> str:
    match cell:
        case str():
            return cell
        case bool():
            return "yes" if cell else "no"
        case int() | float():
            return f"{cell:.15g}"
        case datetime.datetime() | datetime.time():
            return cell.isoformat(timespec="seconds" if cell.second else "minutes").replace("T", " ")
        case datetime.date() | datetime.timedelta():
            return str(cell)
    return str(cell.value)
