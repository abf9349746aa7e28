"""A script that reads a workbook from standard input, and writes its visible sheets as JSON."""

import datetime
import io
import json
import re
import sys
import zipfile
from typing import Any, NamedTuple
from xml.etree.ElementTree import fromstring

DAMAGED = 3  # an exit status; any other failure is for want of memory
UNWORKED = "#FORMULA!"
MEMORY = 600_000_000
MOST_CELLS = 3_000_000  # the reader sets memory aside for every cell up to the last
MOST_LETTERS = 20_000_000

_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_NO_RESULT = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)

Merged = list[tuple[tuple[int, int], tuple[int, int]]]


class Looks(NamedTuple):
    """What a sheet shows that the library does not give."""

    merged: Merged  # the first and last cell of each, counted from 0
    hidden: list[int]  # rows, counted from 1
    struck: list[tuple[int, int]]  # cells: the row from 1, and the column from 0


def column_index(letters: str) -> int:
    """Number a column by its letters: A is 0, and AA is 26."""
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters.upper()[::-1])) - 1


def sheets(data: bytes) -> list[dict[str, object]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book, found = CalamineWorkbook.from_filelike(io.BytesIO(data)), list[dict[str, object]]()
    content = _part(data, "content.xml")  # only ods has one
    for number, one in enumerate(book.sheets_metadata, 1):
        if one.visible == SheetVisibleEnum.Visible and one.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(one.name, load_merged_cells=not content)
            rows, xml = _cells(sheet), _part(data, f"xl/worksheets/sheet{number}.xml")
            _mark_unworked(rows, xml)
            if content:
                looks = _ods_looks(content, one.name, len(rows))
            else:
                looks = _xlsx_looks(xml, _part(data, "xl/styles.xml"), sheet.merged_cell_ranges or [])
            _fill_down(rows, looks.merged)
            filled = [(at, row) for at, row in enumerate(rows, 1) if any(row)]
            found.append({"name": one.name, "rows": filled, "hidden": looks.hidden, "struck": looks.struck})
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
    """Mark each formula that a program saved without its result, which would pass for an empty cell."""
    for letters, number in _NO_RESULT.findall(xml):
        row, column = int(number) - 1, column_index(letters.decode())
        if row < len(rows) and column < len(rows[row]):
            rows[row][column] = rows[row][column] or UNWORKED


def _fill_down(rows: list[list[str]], merged: Merged) -> None:
    """Copy each merged cell down its rows: a table's number is often merged beside its players."""
    for (top, column), (bottom, _) in merged:
        for cells in rows[top + 1 : bottom + 1]:
            if any(cells) and column < len(cells):
                cells[column] = rows[top][column]


def _xlsx_looks(xml: bytes, styles: bytes, merged: Merged) -> Looks:
    rows = (found[0] for found in re.finditer(rb'<row\b[^<>]*\bhidden="(?:1|true)"[^<>]*', xml))
    hidden = [int(number) for row in rows for number in re.findall(rb' r="(\d+)"', row)]
    if b"strike" not in styles:
        return Looks(merged, hidden, [])
    root = fromstring(styles)
    strikes = [font.find("{*}strike") for font in root.iterfind("{*}fonts/{*}font")]
    fonts = {
        str(at) for at, one in enumerate(strikes) if one is not None and one.get("val") not in ("0", "false")
    }
    struck = {
        at for at, style in enumerate(root.iterfind("{*}cellXfs/{*}xf")) if style.get("fontId") in fonts
    }
    cells = re.findall(rb'<c r="([A-Z]+)(\d+)"[^<>]*? s="(\d+)"', xml)
    places = [
        (int(row), column_index(letters.decode())) for letters, row, style in cells if int(style) in struck
    ]
    return Looks(merged, hidden, places)


def _ods_looks(content: bytes, name: str, height: int) -> Looks:
    looks = Looks([], [], [])
    if not re.search(rb"rows-spanned|table:visibility|line-through", content):
        return looks
    root, down = fromstring(content), 0
    struck = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if any(part.get(f"{_STYLE}text-line-through-style", "none") != "none" for part in style)
    }
    table = next(table for table in root.iter(f"{_ODS}table") if table.get(f"{_ODS}name") == name)
    for row in table.iter(f"{_ODS}table-row"):
        across, repeats = 0, int(row.get(f"{_ODS}number-rows-repeated", 1))
        if row.get(f"{_ODS}visibility", "visible") != "visible":
            looks.hidden.extend(range(down + 1, min(down + repeats, height) + 1))
        for cell in row:
            if (span := int(cell.get(f"{_ODS}number-rows-spanned", 1))) > 1:
                looks.merged.append(((down, across), (down + span - 1, across)))
            if cell.get(f"{_ODS}style-name", "") in struck:
                looks.struck.append((down + 1, across))
            across += int(cell.get(f"{_ODS}number-columns-repeated", 1))
        down += repeats
    return looks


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
