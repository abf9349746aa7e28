"""A script that reads a workbook from standard input, and writes its visible sheets as JSON."""

import datetime
import io
import json
import re
import sys
import zipfile
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, fromstring

DAMAGED = 3  # an exit status; any other failure is for want of memory
UNWORKED = "#FORMULA!"
STRUCK, COMMENTED, COLOURED = "struck through", "with a comment", "coloured"
MEMORY = 600_000_000
MOST_CELLS = 3_000_000  # the reader sets memory aside for every cell up to the last
MOST_LETTERS = 20_000_000

_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_FO = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}"
_NO_RESULT = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)

Merged = list[tuple[tuple[int, int], tuple[int, int]]]


class Looks(NamedTuple):
    """What a sheet shows that the library does not give."""

    merged: Merged  # the first and last cell of each, counted from 0
    hidden: list[int]  # rows, counted from 1
    marks: list[tuple[int, int, str]]  # a cell's row from 1, its column from 0, and how it is marked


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
            elif xml:
                looks = _xlsx_looks(data, number, xml, sheet.merged_cell_ranges or [])
            else:
                looks = _xls_looks(data, one.name, sheet.merged_cell_ranges or [])
            _fill_down(rows, looks.merged)
            filled = [(at, row) for at, row in enumerate(rows, 1) if any(row)]
            found.append({"name": one.name, "rows": filled, "hidden": looks.hidden, "marks": looks.marks})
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


def _mark(*, struck: bool, fill: str, ink: str) -> str:
    """Name a cell's style, given its colours in hexadecimal. Dark ink on white is no mark."""
    fill, ink = (colour.upper()[-6:] for colour in (fill, ink))
    colours = [fill if fill != "FFFFFF" else "", "" if re.fullmatch("([0-4].){3}", ink) else ink]
    return STRUCK if struck else f"{COLOURED} {' '.join(filter(None, colours))}" if any(colours) else ""


def _xlsx_looks(data: bytes, number: int, xml: bytes, merged: Merged) -> Looks:
    rows = (found[0] for found in re.finditer(rb'<row\b[^<>]*\bhidden="(?:1|true)"[^<>]*', xml))
    hidden = [int(number) for row in rows for number in re.findall(rb' r="(\d+)"', row)]
    styles = _xlsx_marks(_part(data, "xl/styles.xml") or b"<styleSheet/>")
    styled = (
        re.findall(rb'<c r="([A-Z]+)(\d+)"[^<>]*? s="(\d+)"[^<>/]*>', xml) if any(styles.values()) else []
    )
    cells = [(letters, row, styles.get(int(style), "")) for letters, row, style in styled]
    links = _part(data, f"xl/worksheets/_rels/sheet{number}.xml.rels").decode()
    for name in re.findall(r'Target="(?:\.\.|/xl)/(comments[^"]*)"', links):
        commented = re.findall(rb'<comment [^<>]*?ref="([A-Z]+)(\d+)"', _part(data, f"xl/{name}"))
        cells += ((letters, row, COMMENTED) for letters, row in commented)
    marks = [(int(row), column_index(letters.decode()), mark) for letters, row, mark in cells if mark]
    return Looks(merged, hidden, marks)


def _xlsx_marks(styles: bytes) -> dict[int, str]:
    """Return the mark that each style makes, by the style's number."""

    def colour(element: Element | None) -> str:
        said = {} if element is None else element.attrib
        # The first two of a theme's colours are white and black.
        is_plain = said.get("theme") in ("0", "1") and "tint" not in said
        return "" if is_plain else said.get("rgb") or said.get("theme", "")

    root, marks = fromstring(styles), {}
    fonts = {str(at): one for at, one in enumerate(root.iterfind("{*}fonts/{*}font"))}
    fills = {str(at): one for at, one in enumerate(root.iterfind("{*}fills/{*}fill"))}
    for at, style in enumerate(root.iterfind("{*}cellXfs/{*}xf")):
        font, fill = fonts.get(style.get("fontId", ""), root), fills.get(style.get("fillId", ""), root)
        marks[at] = _mark(
            struck=any(one.get("val") not in ("0", "false") for one in font.iterfind("{*}strike")),
            fill=colour(fill.find("{*}patternFill[@patternType='solid']/{*}fgColor")),
            ink=colour(font.find("{*}color")),
        )
    return marks


def _xls_looks(data: bytes, name: str, merged: Merged) -> Looks:
    if data.startswith(b"PK"):
        return Looks(merged, [], [])
    import xlrd

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, on_demand=True, logfile=sys.stderr)
    sheet = book.sheet_by_name(name)

    def mark(style: Any) -> str:
        font, ground = book.font_list[style.font_index], style.background
        colours = (ground.pattern_colour_index if ground.fill_pattern else None, font.colour_index)
        fill, ink = (bytes(book.colour_map.get(one) or ()).hex() for one in colours)
        return _mark(struck=font.struck_out, fill=fill, ink=ink)

    styles = list(map(mark, book.xf_list))
    cells = ((row, at) for row in range(sheet.nrows) for at in range(sheet.ncols))
    marks = [(row + 1, at, one) for row, at in cells if (one := styles[sheet.cell_xf_index(row, at)])]
    return Looks(merged, [row + 1 for row, info in sheet.rowinfo_map.items() if info.hidden], marks)


def _ods_looks(content: bytes, name: str, height: int) -> Looks:
    looks = Looks([], [], [])
    if not re.search(rb"rows-spanned|table:visibility|line-through|color=", content):
        return looks
    root, down = fromstring(content), 0
    styles = {style.get(f"{_STYLE}name"): _ods_mark(style) for style in root.iter(f"{_STYLE}style")}
    table = next(table for table in root.iter(f"{_ODS}table") if table.get(f"{_ODS}name") == name)
    for row in table.iter(f"{_ODS}table-row"):
        across, repeats = 0, int(row.get(f"{_ODS}number-rows-repeated", 1))
        if row.get(f"{_ODS}visibility", "visible") != "visible":
            looks.hidden.extend(range(down + 1, min(down + repeats, height) + 1))
        for cell in row:
            if (span := int(cell.get(f"{_ODS}number-rows-spanned", 1))) > 1:
                looks.merged.append(((down, across), (down + span - 1, across)))
            if mark := styles.get(cell.get(f"{_ODS}style-name", "")):
                looks.marks.append((down + 1, across, mark))
            across += int(cell.get(f"{_ODS}number-columns-repeated", 1))
        down += repeats
    return looks


def _ods_mark(style: Element) -> str:
    said = {
        key: value
        for part in style
        for key, value in part.attrib.items()
        if value not in ("none", "transparent")
    }
    return _mark(
        struck=f"{_STYLE}text-line-through-style" in said,
        fill=said.get(f"{_FO}background-color", ""),
        ink=said.get(f"{_FO}color", ""),
    )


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
