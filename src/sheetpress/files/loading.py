"""Reads the characters and packs in the files and folders that someone names."""

import logging
import os
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from sheetpress.core import limits
from sheetpress.core.character import Character
from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.tables import Pack
from sheetpress.core.words import counted, fold
from sheetpress.files.characters import ARRAY_BYTES, Find, characters_in, is_pack, is_pdf, parse
from sheetpress.files.folders import contents, may_hold_characters
from sheetpress.files.packs import pack_in
from sheetpress.files.reading import read_bytes

_log = logging.getLogger("sheetpress")

_MOST_BYTES = {".pdf": limits.PDF_BYTES, ".json": ARRAY_BYTES}
_TELLTALE_KEYS = {"game", "format", "player", "pronouns", "gear", "notes", "attributes"}


@dataclass
class File:
    """A file that has been read: it holds either a pack or some characters."""

    path: Path
    characters: list[Character] = field(default_factory=list)
    pack: Pack | None = None
    printouts: Collection[int] = ()  # which of them are on a PDF with nothing typed in


def read_files(
    paths: Iterable[Path], find: Find, problems: Problems, *, with_packs: bool = False, encoding: str = ""
) -> list[File]:
    """Read files and folders, and note what is wrong with each file in `problems`."""
    reader = _Reader(find, problems, with_packs=with_packs, encoding=encoding)
    return [file for path in paths for file in reader.read(path)]


@dataclass
class _Reader:
    """Reads the files of one run, and stops when they hold more characters than a run may."""

    find: Find
    problems: Problems
    with_packs: bool
    encoding: str
    count: int = 0

    def read(self, path: Path) -> list[File]:
        return self._folder(path) if os.path.isdir(path) else self._file(path, named=True)  # noqa: PTH112

    def _folder(self, folder: Path) -> list[File]:
        files, known = [], len(self.problems.found)
        with self.problems.at(str(folder)):
            for path in contents(folder):
                if os.path.isdir(path):  # noqa: PTH112
                    _skip(path, "a folder inside a folder is read only if you name it")
                elif may_hold_characters(path):
                    files += self._file(path, named=False)
            if not files and len(self.problems.found) == known:
                raise SheetpressError("This folder has no character files (.toml, .json, or our PDFs).")
        return _without_printouts(files)

    def _file(self, path: Path, *, named: bool) -> list[File]:
        file = None
        if self.count <= limits.CHARACTERS:
            with self.problems.at(str(path)):
                data = read_bytes(path, _MOST_BYTES.get(path.suffix.lower(), limits.FILE_BYTES))
                file = self._pdf(path, data, named) if is_pdf(data) else self._text(path, data, named)
                self.count += len(file.characters) if file else 0
                if self.count > limits.CHARACTERS:
                    raise SheetpressError(
                        f"This takes the run past its limit of {limits.CHARACTERS:,} characters."
                    )
        return [file] if file else []

    def _pdf(self, path: Path, data: bytes, named: bool) -> File | None:
        from sheetpress.files.pdfs import ForeignPdf, open_saved

        try:
            saved = open_saved(data)
        except ForeignPdf:
            if named:
                raise
            _skip(path, "it carries no characters")
            return None
        characters = saved.characters(lambda parsed: characters_in(parsed, self.find), self.find)
        if saved.has_comments:
            _log.warning("%r has comments or drawings on its pages. Only form fields are read.", str(path))
        edited = {number - 1 for number, form in saved.forms.items() if form.edits}
        return File(path, characters, printouts=set(range(len(characters))) - edited)

    def _text(self, path: Path, data: bytes, named: bool) -> File | None:
        parsed = parse(data, self.encoding)
        if not named and _is_unrelated(path, parsed):
            _skip(path, "it is not a character file")
        elif is_pack(parsed) and self.with_packs:
            return File(path, pack=pack_in(parsed))
        elif named or not is_pack(parsed):
            return File(path, characters_in(parsed, self.find))
        return None


def _is_unrelated(path: Path, parsed: object) -> bool:
    # Many programs' JSON files have a name at the top.
    telltale = _TELLTALE_KEYS if path.suffix.lower() == ".json" else {*_TELLTALE_KEYS, "name"}
    entries = parsed if isinstance(parsed, list) else [parsed]
    return not any(fold(key) in telltale for one in entries if isinstance(one, dict) for key in one)


def _without_printouts(files: list[File]) -> list[File]:
    """A PDF beside the files that it was printed from would give each character twice, once out of date."""
    sources = {
        _identity(one) for file in files for n, one in enumerate(file.characters) if n not in file.printouts
    }
    printed: set[str] = set()
    for file in (file for file in files if file.printouts):
        whole = [one.model_dump_json() for one in file.characters]
        kept = [
            one
            for n, one in enumerate(file.characters)
            if n not in file.printouts or not (_identity(one) in sources or whole[n] in printed)
        ]
        if repeats := len(whole) - len(kept):
            _log.warning(
                "Skipped %s in %r: the folder has another copy.",
                counted(repeats, "character"),
                str(file.path),
            )
        printed.update(whole)
        file.characters = kept
    return [file for file in files if file.characters or file.pack]


def _identity(character: Character) -> tuple[str, str]:
    return character.game, character.origin or character.title


def _skip(path: Path, reason: str) -> None:
    _log.warning("Skipped %r: %s.", str(path), reason)
