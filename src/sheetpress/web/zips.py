"""Making zips, reading a zip of characters, and packing an event for the browser to hold."""

import io
import json
import re
import zlib
from base64 import b64encode
from collections.abc import Mapping
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from sheetpress.core import limits
from sheetpress.core.errors import SheetpressError
from sheetpress.files.reading import check_size
from sheetpress.files.zips import unzip

# Names that begin with a dot are a system's own, such as a Mac's copies of each file.
_CHARACTER_FILE = re.compile(r"(?i)(?:.*/)?[^./][^/]*\.(?:toml|json|pdf)")


def zip_folder(name: str, files: Mapping[str, bytes]) -> bytes:
    """Make a zip that unpacks into one folder."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for path, data in files.items():
            archive.writestr(f"{name}/{path}", data)
    return buffer.getvalue()


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def character_files_in(data: bytes) -> dict[str, bytes]:
    """Read a zip's TOML, JSON and PDF files into memory, within the limits. Their paths are only labels."""
    check_size(len(data), limits.PDF_BYTES)
    return unzip(data, _character_files, limit=limits.PDF_BYTES, advice="Open the files in it.")


def _character_files(archive: ZipFile) -> dict[str, ZipInfo]:
    members = {one.filename: one for one in archive.infolist() if _CHARACTER_FILE.fullmatch(one.filename)}
    limits.check_count(len(members) or 1)
    return members


def pack_event(files: Mapping[str, bytes]) -> str:
    """Pack an event's small files. They are much alike, so they are compressed as one."""
    text = json.dumps({path: data.decode("latin-1") for path, data in files.items()}, sort_keys=True)
    return b64encode(zlib.compress(text.encode())).decode()


def unpack_event(packed: bytes) -> dict[str, bytes]:
    try:
        files = json.loads(zlib.decompressobj().decompress(packed, 2 * limits.WORKBOOK_BYTES))
        return {path: text.encode("latin-1") for path, text in files.items()}
    except (zlib.error, ValueError, AttributeError):
        raise SheetpressError("The event that this page holds is damaged. Open its zip again.") from None
