"""Reading a user's zip into memory, within a limit."""

import io
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from sheetpress.core.errors import SheetpressError
from sheetpress.files.reading import check_size


def unzip(
    data: bytes, choose: Callable[[ZipFile], Mapping[str, ZipInfo]], *, limit: int, advice: str
) -> dict[str, bytes]:
    """Read the members that `choose` names. `advice` says what to do about a zip that cannot be read."""
    with suppress(BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError):
        members = choose(archive := ZipFile(io.BytesIO(data)))
        check_size(sum(one.file_size for one in members.values()), limit)
        # Only with these two methods does a read stop at the size that it is given.
        if all(one.compress_type in (ZIP_STORED, ZIP_DEFLATED) for one in members.values()):
            return {path: archive.open(one).read(one.file_size) for path, one in members.items()}
    raise SheetpressError(f"This zip is damaged, or has a password or a rare compression. {advice}")
