"""One run at a time in an event's folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.files.reading import system_errors


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """SQLite's lock works on every system, and is let go even by a process that is killed."""
    with system_errors("make", str(folder)):
        folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            lock = stack.enter_context(closing(sqlite3.connect(folder / ".lock", timeout=0)))
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            what = "Another run is using this folder. Wait for it" if busy else f"Cannot write .lock: {error}"
            raise SheetpressError(Problem(str(folder), f"{what}.")) from None
        yield
