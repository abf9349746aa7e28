"""Where an event's files are kept: on disk or in memory. Files go by paths such as "packs/a.toml"."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from pathlib import Path

from sheetpress.core import limits
from sheetpress.core.errors import Problem, SheetpressError, located
from sheetpress.files.reading import check_size, read_bytes, system_errors
from sheetpress.files.writing import check_writable, write_files

MOST_BYTES = 2_000_000_000  # far above any file that we write ourselves


class Folder(ABC):
    """An event's folder."""

    @abstractmethod
    def names(self, subfolder: str = "") -> list[str]:
        """List the names in the folder, or in one of its own."""

    @abstractmethod
    def has(self, path: str) -> bool: ...

    @abstractmethod
    def read(self, path: str, limit: int = limits.FILE_BYTES) -> bytes: ...

    @abstractmethod
    def _last_bytes(self, path: str, count: int) -> bytes: ...

    @abstractmethod
    def write(self, files: Mapping[str, bytes]) -> None:
        """Write all of the files, in order, or none of them."""

    @abstractmethod
    def move(self, path: str, to: str) -> None: ...

    @abstractmethod
    def remove(self, path: str) -> None: ...

    def locked(self) -> AbstractContextManager[object]:
        """Keep other runs out."""
        return nullcontext()

    def check_writable(self) -> None:  # noqa: B027
        """Refuse a folder that could not be written, before any work is done."""

    def shown(self, path: str = "") -> str:
        """Spell a path as the user knows it."""
        return path

    def is_cut_short(self, path: str) -> bool:
        """Tell whether a file is empty, or is a PDF that lacks its end, as after a broken-off copy."""
        ending = self._last_bytes(path, 1024)
        return b"%%EOF" not in ending if path.endswith(".pdf") else not ending


class DiskFolder(Folder):
    """A folder on disk, for the command line."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def names(self, subfolder: str = "") -> list[str]:
        with system_errors("read", self.shown(subfolder)):
            return os.listdir(folder) if (folder := self.path / subfolder).is_dir() else []  # noqa: PTH208

    def has(self, path: str) -> bool:
        return os.path.lexists(self.path / path)

    def read(self, path: str, limit: int = limits.FILE_BYTES) -> bytes:
        with located(path):
            return read_bytes(self.path / path, limit)

    def _last_bytes(self, path: str, count: int) -> bytes:
        with system_errors("read", self.shown(path)), (self.path / path).open("rb") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - count))
            return file.read()

    def write(self, files: Mapping[str, bytes]) -> None:
        write_files({self.path / path: data for path, data in files.items()}, force=True)

    def move(self, path: str, to: str) -> None:
        with system_errors("move", self.shown(path)):
            (self.path / to).parent.mkdir(exist_ok=True)
            (self.path / path).rename(self.path / to)

    def remove(self, path: str) -> None:
        with system_errors("remove", self.shown(path)):
            (self.path / path).unlink(missing_ok=True)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other runs out. The system lets the lock go even if this one is killed."""
        from filelock import FileLock, Timeout

        with ExitStack() as stack:
            with system_errors("write to", self.shown()):
                try:
                    stack.enter_context(FileLock(self.path / ".lock", blocking=False))
                except Timeout:
                    what = "Another run is using this folder. Wait for it."
                    raise SheetpressError(Problem(self.shown(), what)) from None
            yield

    def check_writable(self) -> None:
        check_writable([self.path / ".lock"], force=True)

    def shown(self, path: str = "") -> str:
        return str(self.path / path)


class MemoryFolder(Folder):
    """A folder in memory, for the web page."""

    def __init__(self, files: Mapping[str, bytes] | None = None) -> None:
        self.files = dict(files or {})

    def names(self, subfolder: str = "") -> list[str]:
        paths = (path.rpartition("/") for path in self.files)
        return [name for parent, _, name in paths if parent == subfolder]

    def has(self, path: str) -> bool:
        return path in self.files

    def read(self, path: str, limit: int = limits.FILE_BYTES) -> bytes:
        with located(path):
            if path not in self.files:
                raise SheetpressError("There is no such file in the event.")
            check_size(len(self.files[path]), limit)
        return self.files[path]

    def _last_bytes(self, path: str, count: int) -> bytes:
        return self.files[path][-count:]

    def write(self, files: Mapping[str, bytes]) -> None:
        self.files |= files

    def move(self, path: str, to: str) -> None:
        self.files[to] = self.files.pop(path)

    def remove(self, path: str) -> None:
        self.files.pop(path, None)
