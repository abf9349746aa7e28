"""Reads an event's folder from a zip."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from sheetpress.core import limits
from sheetpress.core.errors import SheetpressError
from sheetpress.event.settings import Settings
from sheetpress.event.storage.folder import MemoryFolder
from sheetpress.event.storage.manifest import MANIFEST, PENDING, Manifest
from sheetpress.event.storage.opening import SEATING, open_event, read_manifest
from sheetpress.files.zips import unzip

BESIDE = "other-files"
UNZIPPED_BYTES = 2 * limits.PDF_BYTES

_SAVED = re.compile(
    rf"{re.escape(SEATING)}|{re.escape(MANIFEST)}|(characters|packs|withdrawn)/[^./\\:][^/\\:]*\.(toml|json)"
)
# What a run or a system leaves in a folder for itself.
_LITTER = re.compile(rf"\.lock|{re.escape(PENDING)}|(.*/)?(__MACOSX/.*|\.DS_Store|Thumbs\.db)")
_UTF8_NAME = 0x800  # the flag of a member whose name is in UTF-8


def holds_event(data: bytes) -> bool:
    """Tell whether the data is a zip with an event in it, and so not a workbook."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return bool(_roots(archive))
    except zipfile.BadZipFile:
        return False


class Unzipped(NamedTuple):
    """An event's folder, in two parts."""

    saved: dict[str, bytes]  # the seating, characters, packs and manifest
    others: dict[str, bytes]  # the PDFs, and whatever else the organiser keeps there


def unzip_event(data: bytes) -> Unzipped:
    saved = _unzip(data, _SAVED.fullmatch, limits.WORKBOOK_BYTES)
    others = _unzip(
        data, lambda path: not (_SAVED.fullmatch(path) or _LITTER.fullmatch(path)), UNZIPPED_BYTES
    )
    # An earlier release's manifest can be brought up to date only while its packets are at hand.
    _, manifest = open_event(MemoryFolder(others | saved), Settings(), force=True)
    saved.pop(MANIFEST, None)
    if manifest:
        saved[MANIFEST] = manifest.text()
    return Unzipped(saved, others)


def saved_part(files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {path: data for path, data in files.items() if _SAVED.fullmatch(path)}


def has_irreplaceable_files(files: Mapping[str, bytes]) -> bool:
    """Tell whether an event's folder has files that printing its saved event would not make again."""
    manifest = read_manifest(MemoryFolder(files), force=True) or Manifest()
    return not all(_SAVED.fullmatch(path) or manifest.owns(path, data) for path, data in files.items())


def _unzip(data: bytes, is_wanted: Callable[[str], object], limit: int) -> dict[str, bytes]:
    def choose(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
        return {path: member for path, member in _members(archive) if is_wanted(path)}

    return unzip(data, choose, limit=limit, advice="Zip the event’s folder again.")


def _members(archive: zipfile.ZipFile) -> Iterator[tuple[str, zipfile.ZipInfo]]:
    """List a zip's files by their paths in the event's folder. Those from outside it go in a subfolder."""
    roots = _roots(archive)
    if len(roots) != 1:
        raise SheetpressError(f"This zip holds {len(roots) or 'no'} events. Zip one event’s folder.")
    for member in archive.infolist():
        name = _name(member)
        path = name.removeprefix(roots[0]) if name.startswith(roots[0]) else f"{BESIDE}/{name}"
        if not name.endswith("/") and ".." not in path.split("/"):
            yield path, member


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
