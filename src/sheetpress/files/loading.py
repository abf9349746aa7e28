"""Reads the characters and packs in the files and folders that someone names."""

import logging
import os
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from sheetpress.core import limits
from sheetpress.core.character import Character
from sheetpress.core.errors import Hint, Problem, Problems, SheetpressError
from sheetpress.core.tables import Pack
from sheetpress.core.words import counted, fold, quote
from sheetpress.files import folders
from sheetpress.files.characters import (
    ARRAY_BYTES,
    Contents,
    Find,
    NoCharacters,
    characters_in,
    is_pack,
    is_pdf,
    parse,
)
from sheetpress.files.packs import pack_in
from sheetpress.files.reading import check_size, read_bytes
from sheetpress.files.untouched_pdfs import attached_characters

_log = logging.getLogger("sheetpress")

_MOST_BYTES = {".toml": limits.FILE_BYTES, ".json": ARRAY_BYTES}
_TELLTALE_KEYS = {"game", "format", "player", "pronouns", "gear", "notes", "attributes"}


@dataclass
class LoadedFile:
    """A file that has been read: it holds either a pack or some characters."""

    path: Path
    characters: list[Character] = field(default_factory=list)
    pack: Pack | None = None
    unedited: set[int] = field(default_factory=set)  # as in `Contents`


def read_contents(data: bytes, find: Find, encoding: str = "") -> Contents:
    """Read the bytes of a TOML file, a JSON file or one of our PDFs. `find` gives the game of a name."""
    if not is_pdf(data):
        return Contents(characters_in(parse(data, encoding), find))
    check_size(len(data), limits.PDF_BYTES)
    if attached := attached_characters(data):
        return Contents(characters_in(attached, find), unedited=set(range(len(attached))))
    from sheetpress.files.pdfs import read_pdf

    return read_pdf(data, find)


def read_characters(data: bytes, find: Find, encoding: str = "") -> list[Character]:
    return read_contents(data, find, encoding).characters


@dataclass
class FileReader:
    """Reads the files and folders of one run, and stops when they hold more characters than a run may.

    It notes what is wrong in `problems`, and logs what is skipped or left unread.
    """

    find: Find
    problems: Problems
    with_packs: bool = False
    encoding: str = ""
    comments: bool = False  # whether text that is laid over a PDF's pages is added to the notes
    count: int = 0

    def read(self, paths: Iterable[Path]) -> list[LoadedFile]:
        files = []
        for path in paths:
            files += self._folder(path) if os.path.isdir(path) else self._file(path, named=True)  # noqa: PTH112
        return files

    def _folder(self, folder: Path) -> list[LoadedFile]:
        files, known = [], len(self.problems.found)
        with self.problems.at(str(folder)):
            for path in folders.paths_in(folder):
                if os.path.isdir(path):  # noqa: PTH112
                    _skip(path, "a folder inside a folder is read only if you name it")
                elif folders.may_hold_characters(path):
                    files += self._file(path, named=False)
            if not files and len(self.problems.found) == known:
                raise SheetpressError("This folder has no character files (.toml, .json, or our PDFs).")
        return _without_repeats(files)

    def _file(self, path: Path, *, named: bool) -> list[LoadedFile]:
        file = None
        if self.count <= limits.CHARACTERS:
            with self.problems.at(str(path)):
                data = read_bytes(path, _MOST_BYTES.get(path.suffix.lower(), limits.PDF_BYTES))
                file = self._pdf(path, data, named) if is_pdf(data) else self._text(path, data, named)
                self.count += len(file.characters) if file else 0
                if self.count > limits.CHARACTERS:
                    raise SheetpressError(
                        f"This takes the run past its limit of {limits.CHARACTERS:,} characters."
                    )
        return [file] if file else []

    def _pdf(self, path: Path, data: bytes, named: bool) -> LoadedFile | None:
        try:
            contents = read_contents(data, self.find)
        except NoCharacters:
            if named:
                raise
            _skip(path, "it carries no characters")
            return None
        for index, text in contents.comments.items():
            one = contents.characters[index]
            if self.comments:
                contents.characters[index] = one.changed(notes=f"{one.notes}\n{text}")
                contents.unedited.discard(index)
            else:
                what = f"The text {quote(' '.join(text.split()))} is laid over the page, outside any field."
                hint = Hint("To keep it as notes when you print the file", "comments")
                contents.notices.append(Problem(one.title, what, (hint,)))
        for notice in contents.notices:
            _log.warning(notice.within(str(path)))
        return LoadedFile(path, contents.characters, unedited=contents.unedited)

    def _text(self, path: Path, data: bytes, named: bool) -> LoadedFile | None:
        parsed = parse(data, self.encoding)
        if not named and _is_unrelated(path, parsed):
            _skip(path, "it is not a character file")
        elif is_pack(parsed) and self.with_packs:
            return LoadedFile(path, pack=pack_in(parsed))
        elif named or not is_pack(parsed):
            return LoadedFile(path, characters_in(parsed, self.find))
        return None


def _is_unrelated(path: Path, parsed: object) -> bool:
    # Many programs' JSON files have a name at the top.
    telltale = _TELLTALE_KEYS if path.suffix.lower() == ".json" else {*_TELLTALE_KEYS, "name"}
    entries = parsed if isinstance(parsed, list) else [parsed]
    return not any(fold(key) in telltale for one in entries if isinstance(one, dict) for key in one)


def _without_repeats(files: list[LoadedFile]) -> list[LoadedFile]:
    """Leave out each untouched character of a PDF that the folder has again, perhaps played on since."""
    if not any(file.unedited for file in files):
        return files
    sources = defaultdict(list)
    for file in files:
        for index, one in enumerate(file.characters):
            if index not in file.unedited:
                sources[one.game, one.origin or one.title].append(one)
    printed: set[str] = set()
    for file in (file for file in files if file.unedited):
        whole, kept = [one.model_dump_json() for one in file.characters], []
        for index, one in enumerate(file.characters):
            alike = sources[one.game, one.origin or one.title]
            if index in file.unedited:
                if whole[index] in printed or any(_is_made_like(one, source) for source in alike):
                    continue
                if alike and one.origin:
                    what = f"It has the seed of {quote(alike[0].title)}, but differs. Both are read."
                    what += " If this PDF is only an earlier printout, move it out of the folder."
                    _log.warning(Problem(one.title, what).within(str(file.path)))
            kept.append(one)
        if repeats := len(whole) - len(kept):
            _log.warning(
                "Skipped %s in %r: the folder has another copy.",
                counted(repeats, "character"),
                str(file.path),
            )
        printed.update(whole)
        file.characters = kept
    return [file for file in files if file.characters or file.pack]


def _is_made_like(printed: Character, source: Character) -> bool:
    """Tell whether two characters of one seed were made alike. Picks and packs change what a seed rolls."""

    def as_made(one: Character) -> tuple[object, ...]:
        return one.name, getattr(one, "attributes", None), set(one.cards()) - {*one.gear, *one.ties}

    return printed.player in ("", source.player) and as_made(printed) == as_made(source)


def _skip(path: Path, reason: str) -> None:
    _log.warning("Skipped %r: %s.", str(path), reason)
