"""The visible sheets of an xlsx, xls or ods workbook, as text."""

import json
import subprocess
import sys
import zipfile
from io import BytesIO

from sheetpress.core import limits
from sheetpress.core.errors import SheetpressError
from sheetpress.event.signups.sheets import unpacking
from sheetpress.event.signups.sheets.grids import INVISIBLE, CellGrid

ZIP, COMPOUND = b"PK\3\4", b"\xd0\xcf\x11\xe0"
SECONDS = 30


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, COMPOUND))


def workbook_grids(data: bytes) -> list[CellGrid]:
    """Read the sheets in a process of their own: the library ends any in which it runs out of memory."""
    if _unpacked_size(data) > limits.WORKBOOK_BYTES:
        raise SheetpressError(
            f"Unpacked, this workbook is over {limits.WORKBOOK_BYTES // 10**6} MB. Save the list as CSV."
        )
    command = [sys.executable, "-P", unpacking.__file__]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=SECONDS, check=True)
    except subprocess.SubprocessError as error:
        if getattr(error, "returncode", None) == unpacking.DAMAGED:
            raise SheetpressError(
                "This is not a workbook that can be read: it is damaged, has a password or is another kind "
                "of file. Open it in a spreadsheet and save it as xlsx, ods or CSV."
            ) from None
        raise SheetpressError(
            "This workbook holds too much, or has stray cells far from the list. "
            "Copy the list into a new workbook, or save it as CSV."
        ) from None
    return [
        CellGrid(
            rows={number: [cell.translate(INVISIBLE) for cell in row] for number, row in sheet["rows"]},
            sheet=sheet["name"],
            hidden=tuple(sheet["hidden"]),
            marks=tuple(map(tuple, sheet["marks"])),
        )
        for sheet in json.loads(done.stdout)
    ]


def _unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            return sum(part.file_size for part in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return len(data)
