"""Where a command's files go: where -o says, or else a telling name under ./output/."""

import os
from pathlib import Path

from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.words import quote
from sheetpress.files.reading import system_errors
from sheetpress.files.writing import check_writable, file_names, free_name, safe_stem, write_fresh

DEFAULT_FOLDER = Path("output")


class Destination:
    """What -o was given as: nothing, a file with the suffix, or a folder."""

    def __init__(self, typed: str | None, *, force: bool, split: bool = False, suffix: str = ".pdf") -> None:
        self._typed, self._force, self._split, self._suffix = typed, force, split, suffix
        self._path = DEFAULT_FOLDER if typed is None else Path(typed)
        self._is_file = (typed or "").lower().endswith(suffix)

    def check(self) -> None:
        """Refuse all that can be known to be wrong before there is anything to write."""
        if self._is_file and self._split:
            self._refuse(f"With --split this is a folder, so leave off the {self._suffix}.")
        elif self._is_file:
            check_writable([self._path], force=self._force)
        elif self._split or self._is_plainly_a_folder():
            check_folder(self._path)
        else:
            self._refuse(f"End it with {self._suffix} for a file, or with {os.sep} for a new folder.")

    def file(self, title: str) -> Path:
        """Choose the file that -o names, or else a free name made from the title."""
        return self._path if self._is_file else free_name(self._path / (safe_stem(title) + self._suffix))

    def write(self, title: str, data: bytes) -> Path:
        return write_fresh(lambda: {self.file(title): data}, force=self._force)[0]

    def files(self, title: str, each: list[str]) -> list[Path]:
        """Choose a file for each name, in the folder that -o names or else a new one named by the title."""
        folder = free_name(self._path / safe_stem(title)) if self._typed is None else self._path
        return [folder / (stem + self._suffix) for stem in file_names(each)]

    def _is_plainly_a_folder(self) -> bool:
        with system_errors("write to", str(self._path)):
            return self._typed is None or self._typed.endswith(("/", os.sep)) or self._path.is_dir()

    def _refuse(self, what: str) -> None:
        raise SheetpressError(Problem(f"-o {quote(self._typed)}", what))


def check_folder(folder: Path) -> None:
    """Refuse a folder that could not take a new file."""
    check_writable([free_name(folder / "new")], force=False)
