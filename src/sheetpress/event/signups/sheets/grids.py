"""A file's cells as text, in each way that it could be read."""

import csv
import io
import re
from itertools import pairwise
from typing import NamedTuple

from sheetpress.core import limits
from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.files.reading import decode

SEPARATORS = ",;\t|"
# PDF, rich text, JSON, a web page, or one of our own files.
_OTHER_KIND = re.compile(
    r'%PDF|\{\\rtf|[\s\[]*+\{\s*+"|\s*+<(?i:!doctype|html|\?xml)|(?:#.*+\s*+)*+format *= *\d'
)
# A line of a chat's history: a date and a time, who spoke, and what they said; or who spoke, and then when.
_MESSAGE = re.compile(
    r"(?m)^\W?(?:\d[\d/.-]{5,9},? )\d\d?:\d\d[^,;\t:\n]{0,4}(?::\d\d)?[^,;\t:\n]{0,4}(?:\]| -) [^,;\t:\n]+: "
    r"|^[^,;\t\n]+(?:  \[\d\d?:\d\d(?: [AP]M)?\]| — (?:Today|Yesterday) at \d.{3,8})\r?$"
)
# A chat's emoji are pasted as their names, of which a few say whether someone is coming.
_EMOJI_NAME = re.compile(r"(?<!\S):([a-z_]+|[+-]1):(?!\S)")
_MARKS = {
    "x": "❌",
    "no_entry": "❌",
    "no_entry_sign": "❌",
    "thumbsdown": "👎",
    "-1": "👎",
    "question": "❓",
}
_FORUM_TAGS = {r"\[/?(?:[biu]|list|list=\w)\]": "", r"\[/?s\]": "~~", r"\[\*\] ?": "- "}
_BOLD_LABEL = re.compile(r"(?m)^(\*\*?)([^*:\n]+)(?::\1|\1:)(?= \S)")  # as in "**GM:** Morgan"
# A spreadsheet may save a time with the date that it counts from.
_DAY_ZERO = re.compile(r"(?:1899-12-3[01]|12/30/1899|30/12/1899)[ T](\d\d?:\d\d)(?::00)?")
# Marks that come along with pasted text.
INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff"))
_END = "\ufffe"


class JoinedList(NamedTuple):
    """One of several lists that are read as one."""

    name: str  # its sheet's, or the title above it
    start: int  # what is added to the numbers of its rows
    top: int  # the number that its own headings would have


class CellGrid(NamedTuple):
    """The rows that hold something, by the numbers that a spreadsheet shows."""

    rows: dict[int, list[str]]
    sheet: str = ""
    separator: str = ""
    fault: Problem | None = None  # matters only if this turns out to be the right reading
    hidden: tuple[int, ...] = ()  # rows that a workbook hides
    marks: tuple[tuple[int, int, str], ...] = ()  # the row, column and look of each cell that it marks
    loose: tuple[int, ...] = ()  # rows in which a space follows a separator, as it does within a name
    parts: tuple[JoinedList, ...] = ()  # the lists that it joins, if there are several

    def as_lines(self, lines: dict[int, list[str]]) -> "CellGrid":
        """Return this grid with one cell in place of each row."""
        return self._replace(rows=lines, marks=tuple((row, 0, mark) for row, _, mark in self.marks))

    def column(self, at: int) -> list[str]:
        return [row[at] if at < len(row) else "" for row in self.rows.values()]


def _grid(rows: list[list[str]]) -> CellGrid:
    trimmed = ([cell.strip() for cell in row] for row in rows)
    return CellGrid({number: row for number, row in enumerate(trimmed, 1) if any(row)})


def column_letters(index: int) -> str:
    """Name a column as a spreadsheet does: 0 is A, and 26 is AA."""
    return (column_letters(index // 26 - 1) if index > 25 else "") + chr(65 + index % 26)


def check_length(rows: int) -> None:
    if rows > limits.SIGNUP_ROWS:
        raise SheetpressError(f"The list has more than {limits.SIGNUP_ROWS:,} rows. Split it into events.")


def text_grids(data: bytes, encoding: str) -> list[CellGrid]:
    """Return the text cut at each separator, and last of all as whole lines."""
    text = decode(data, encoding).translate(INVISIBLE)
    if _OTHER_KIND.match(text):
        raise SheetpressError("This is not a list. Save it as CSV, xlsx or ods, or type one name a line.")
    text = _EMOJI_NAME.sub(lambda found: _MARKS.get(found[1], ""), text)
    for tag, plain in _FORUM_TAGS.items() if "[/" in text else ():
        text = re.sub(tag, plain, text)
    text = _DAY_ZERO.sub(r"\1", _BOLD_LABEL.sub(r"\2:", text))
    if len(_MESSAGE.findall(text[:5000])) > 1:
        raise SheetpressError(
            "This is a chat’s history. Copy out the names of those who are coming, one a line."
        )
    # A spreadsheet may save a million empty rows after the last.
    end = len(text.rstrip(SEPARATORS + " \r\n"))
    text = io.StringIO(text[:end] + "".join(text[end : end + 1000].splitlines()[:1]), newline=None).read()
    # A remark can run over several lines, so this is only a first, rough bound.
    check_length(text.count("\n") // 10)
    lines = text.split("\n")
    if re.search(r">[;,] ?\S", text) and all(line.rstrip(";, ").endswith(">") for line in lines if line):
        # The recipients of an e-mail.
        return [_grid([[one.replace('"', "")] for one in re.split(r"(?<=>)[;,]?", text.removeprefix("To:"))])]
    whole = _grid([[_unquoted(line.strip())] for line in lines])
    return [
        *(_cut(lines, separator) for separator in SEPARATORS if separator in text),
        *_aligned(lines),
        whole,
    ]


def _aligned(lines: list[str]) -> list[CellGrid]:
    """Cut text whose columns are lined up with spaces, if it is such."""
    edges = [found.end() for found in re.finditer(r"(?<=\S)  +(?=\S)", next(filter(None, lines), "")[:1000])]
    if not edges or any(line[edge - 1 : edge].strip() for line in lines for edge in edges):
        return []
    return [_grid([[line[left:right] for left, right in pairwise((0, *edges, None))] for line in lines])]


def _cut(lines: list[str], separator: str) -> CellGrid:
    rows: list[list[str]] = []
    loose = []
    reader = csv.reader((f"{line}\n" for line in (*lines, _END)), delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            rows.append(row)
            line = lines[reader.line_num - 1] if reader.line_num <= len(lines) else ""
            if 0 < re.sub('"[^"]*"', "", line).count(f"{separator} ") < len(row) - 2:
                loose.append(len(rows))
    except csv.Error:
        rows.append([])
    # An open quotation mark swallows all that follows, the end mark too.
    what = "A quotation mark opens here and never closes. Close it or remove it."
    fault = None if rows[-1] == [_END] else Problem(f"row {len(rows)}", what)
    return _grid(rows[:-1])._replace(separator=separator, fault=fault, loose=tuple(loose))


def _unquoted(line: str) -> str:
    line = line.strip(SEPARATORS + " ")
    inner = line[1:-1]
    wrapped = len(line) > 1 and line[0] == line[-1] == '"' and '"' not in inner.replace('""', "")
    return inner.replace('""', '"') if wrapped else line
