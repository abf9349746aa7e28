"""A script: a workbook on standard input, and each visible sheet's name and numbered rows as JSON."""

import datetime
import io
import json
import re
import sys
import zipfile
from collections import defaultdict
from typing import Any
from xml.etree.ElementTree import fromstring

DAMAGED = 3  # an exit status; any other failure is for want of memory
UNWORKED = "#FORMULA!"
MEMORY = 600_000_000
MOST_CELLS = 3_000_000  # the reader sets memory aside for every cell up to the last
MOST_LETTERS = 20_000_000

_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_NO_RESULT = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)

Merged = list[tuple[tuple[int, int], tuple[int, int]]]
Rows = list[tuple[int, list[str]]]


def column_index(letters: str) -> int:
    """A is 0, and AA is 26."""
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters.upper()[::-1])) - 1


def sheets(data: bytes) -> list[tuple[str, Rows]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book, found = CalamineWorkbook.from_filelike(io.BytesIO(data)), []
    content = _part(data, "content.xml")  # only ods has one
    spans = _spans(content)
    for number, one in enumerate(book.sheets_metadata, 1):
        if one.visible == SheetVisibleEnum.Visible and one.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(one.name, load_merged_cells=not content)
            rows = _cells(sheet)
            _mark_unworked(rows, _part(data, f"xl/worksheets/sheet{number}.xml"))
            _fill_down(rows, spans[one.name] if content else sheet.merged_cell_ranges)
            found.append((one.name, [(at, row) for at, row in enumerate(rows, 1) if any(row)]))
    return found


def _part(data: bytes, name: str) -> bytes:
    if not data.startswith(b"PK"):
        return b""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return archive.read(name) if name in archive.namelist() else b""


def _cells(sheet: Any) -> list[list[str]]:
    bottom, right = sheet.end or (0, 0)
    if (bottom + 1) * (right + 1) > MOST_CELLS:
        raise MemoryError
    return [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)]


def _mark_unworked(rows: list[list[str]], xml: bytes) -> None:
    """A formula that a program saved without its result would pass for an empty cell."""
    for letters, number in _NO_RESULT.findall(xml):
        row, column = int(number) - 1, column_index(letters.decode())
        if row < len(rows) and column < len(rows[row]):
            rows[row][column] = rows[row][column] or UNWORKED


def _fill_down(rows: list[list[str]], merged: Merged) -> None:
    """A table's number is often merged down the rows of its players."""
    for (top, column), (bottom, _) in merged:
        for cells in rows[top + 1 : bottom + 1]:
            if any(cells) and column < len(cells):
                cells[column] = rows[top][column]


def _spans(content: bytes) -> dict[str, Merged]:
    """The merged cells of each ods sheet, which the reader does not give."""
    spans = defaultdict[str, Merged](list)
    for table in fromstring(content).iter(f"{_ODS}table") if b"rows-spanned" in content else ():
        down = 0
        for row in table.iter(f"{_ODS}table-row"):
            across = 0
            for cell in row:
                if (height := int(cell.get(f"{_ODS}number-rows-spanned", 1))) > 1:
                    spans[table.attrib[f"{_ODS}name"]].append(((down, across), (down + height - 1, across)))
                across += int(cell.get(f"{_ODS}number-columns-repeated", 1))
            down += int(row.get(f"{_ODS}number-rows-repeated", 1))
    return spans


def _text(cell: Any) -> str:
    match cell:
        case str():
            return cell.strip()
        case bool():
            return "yes" if cell else "no"
        case int() | float():
            return f"{cell:.15g}"
        case datetime.datetime() | datetime.time():
            return cell.isoformat(timespec="seconds" if cell.second else "minutes").replace("T", " ")
        case datetime.date() | datetime.timedelta():
            return str(cell)
    return str(cell.value)


def main() -> int:
    if sys.platform == "linux":
        import resource

        cap = min(limit for limit in (MEMORY, *resource.getrlimit(resource.RLIMIT_AS)) if limit > 0)
        resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        text = json.dumps(sheets(sys.stdin.buffer.read()))
    except BaseException as error:  # a panic in the reader's Rust is not an Exception
        return 1 if isinstance(error, MemoryError) or "Cell limit" in str(error) else DAMAGED
    if len(text) > MOST_LETTERS:
        return 1
    print(text)
    return 0


if __name__ == "__main__":
    sys.exit(main())
