"""An event's folder inside a zip."""

import io
import re
import unicodedata
import zipfile
import zlib

from sheetpress.core import limits
from sheetpress.core.errors import SheetpressError
from sheetpress.event.documents.print_order import PACKETS
from sheetpress.event.storage.folder import MemoryFolder
from sheetpress.event.storage.manifest import MANIFEST
from sheetpress.event.storage.opening import SEATING, open_event
from sheetpress.files.reading import check_size

_SAVED = re.compile(
    rf"{re.escape(SEATING)}|{re.escape(MANIFEST)}|(characters|packs|withdrawn)/[^./\\:][^/\\:]*\.(toml|json)"
)
_UTF8_NAME = 0x800  # the flag of a member whose name is in UTF-8


def holds_event(data: bytes) -> bool:
    """Whether the data is a zip with an event in it, and so not a workbook."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return bool(_roots(archive))
    except zipfile.BadZipFile:
        return False


def unzip_event(data: bytes) -> dict[str, bytes]:
    """Take from a zip the event's files that cannot be made again: all but its PDFs."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            roots = _roots(archive)
            if len(roots) != 1:
                raise SheetpressError(f"This zip holds {len(roots) or 'no'} events. Zip one event’s folder.")
            members = {
                _name(one).removeprefix(roots[0]): one
                for one in archive.infolist()
                if _name(one).startswith(roots[0])
            }
            saved = {path: member for path, member in members.items() if _SAVED.fullmatch(path)}
            check_size(sum(member.file_size for member in saved.values()), limits.WORKBOOK_BYTES)
            folder = MemoryFolder({path: archive.read(member) for path, member in saved.items()})
            packets = members.get(PACKETS.file)
            if packets and packets.file_size <= limits.PDF_BYTES:
                folder.write({PACKETS.file: archive.read(packets)})
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise SheetpressError(
            "This zip is damaged or has a password. Zip the event’s folder again."
        ) from error
    # An earlier release's manifest can be brought up to date only while its packets are at hand.
    _, manifest = open_event(folder)
    if manifest:
        folder.write({MANIFEST: manifest.text()})
    folder.remove(PACKETS.file)
    return folder.files


def _roots(archive: zipfile.ZipFile) -> list[str]:
    """List the folders that hold an event, each with its final slash."""
    found = [
        name.removesuffix(SEATING)
        for name in map(_name, archive.infolist())
        if name.split("/")[-1] == SEATING
    ]
    return [root for root in found if not root.endswith("withdrawn/")]


def _name(member: zipfile.ZipInfo) -> str:
    """Spell a member's path as event.toml does. A Mac's zip has unmarked UTF-8, with accents apart."""
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        as_utf8 = name.encode("cp437").decode(errors="replace")
        name = name if "\ufffd" in as_utf8 else as_utf8
    return unicodedata.normalize("NFC", name).replace("\\", "/")
