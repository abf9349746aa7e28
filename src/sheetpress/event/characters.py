"""An event's character files. Each is parsed only if it has changed, or if its pages are needed."""

import hashlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from sheetpress.core.character import Character
from sheetpress.core.errors import Problem, SheetpressError, located
from sheetpress.core.game import Game
from sheetpress.event.storage.folder import Folder
from sheetpress.files.characters import to_toml
from sheetpress.files.loading import read_characters
from sheetpress.files.writing import numbered, safe_stem
from sheetpress.games import find_game

CHARACTERS = "characters"
WITHDRAWN = "withdrawn"

_CHECKSUM = b"# The event tells by this checksum whether anyone has edited the file: "


def digest(*facts: object) -> str:
    """Make a short hash of some plain values."""
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


class Summary(NamedTuple):
    """What an event needs to know of a character whose pages are not being made."""

    file_digest: str
    digest: str  # of what the file says, however it is typed
    game: str
    name: str
    title: str
    player: str


class CharacterFiles:
    """A folder's characters by file name, seated or withdrawn. `known` holds an earlier run's summaries."""

    def __init__(
        self,
        folder: Folder,
        games: Mapping[str, Game[Any]],
        known: Mapping[str, Summary] | None = None,
        encoding: str = "",
    ) -> None:
        self._folder, self._games, self._known, self._encoding = folder, games, known or {}, encoding
        self._taken = {name.casefold() for name in (*folder.names(CHARACTERS), *folder.names(WITHDRAWN))}
        self.parsed: dict[str, Character] = {}
        self._bytes: dict[str, bytes] = {}
        self.summaries: dict[str, Summary] = {}  # of the files that this run has looked at
        self.rolled: dict[str, bytes] = {}  # the files that it has yet to save
        self.checksums: dict[str, str] = {}  # of files as they were rolled, where they do not hold their own

    def __getitem__(self, name: str) -> Character:
        if name not in self.parsed:
            data = self._data(name)
            with located(f"{CHARACTERS}/{name}"):
                found = read_characters(data, lambda game: self._games[find_game(game).slug], self._encoding)
                if len(found) != 1:
                    raise SheetpressError(
                        f"This holds {len(found)} characters. A seat takes a file with one."
                    )
            self.parsed[name] = found[0]
        return self.parsed[name]

    def summary(self, name: str) -> Summary:
        if name not in self.summaries:
            file_digest, known = _checksum(self._data(name)).decode(), self._known.get(name)
            if not known or known.file_digest != file_digest:
                one = self[name]
                said = digest(one.model_dump_json(exclude_defaults=True))
                known = Summary(file_digest, said, one.game, one.name, one.title, one.player)
            self.summaries[name] = known
        return self.summaries[name]

    def exists(self, name: str) -> bool:
        return name.casefold() in self._taken

    def add(self, character: Character) -> str:
        """Keep a newly rolled character, and return the name of its file."""
        names = (f"{stem}.toml" for stem in numbered(safe_stem(character.title)))
        name = next(name for name in names if not self.exists(name))
        text = to_toml(character).encode() + b"\n"
        self._taken.add(name.casefold())
        self.checksums.pop(name, None)
        self.parsed[name] = character
        self._bytes[name] = self.rolled[name] = text + _CHECKSUM + _checksum(text) + b"\n"
        return name

    def is_untouched(self, name: str) -> bool:
        """Tell whether the file is certainly as it was rolled."""
        if name in self.checksums:
            return self.checksums[name] == self.checksum(name)
        return is_as_rolled(self._data(name))

    def is_edited(self, name: str) -> bool:
        """Tell whether the file was certainly edited. With no checksum, only notes or pronouns show that."""
        if name in self.checksums or _CHECKSUM in self._data(name):
            return not self.is_untouched(name)
        return bool(self[name].notes or self[name].pronouns)

    def checksum(self, name: str) -> str:
        return _checksum(_with_plain_line_ends(self._data(name))).decode()

    def _data(self, name: str) -> bytes:
        if name not in self._bytes:
            self._bytes[name] = self._read(name)
        return self._bytes[name]

    def _read(self, name: str) -> bytes:
        for path in (f"{CHARACTERS}/{name}", f"{WITHDRAWN}/{name}"):
            if self._folder.has(path):
                return self._folder.read(path)
        what = (
            'There is no such file. Put it back, or for a new character change its name in event.toml to "".'
        )
        raise SheetpressError(Problem(f"{CHARACTERS}/{name}", what))


def is_as_rolled(data: bytes) -> bool:
    """Tell whether a character file ends with its own checksum."""
    text, _, checksum = _with_plain_line_ends(data).rpartition(_CHECKSUM)
    return checksum.strip() == _checksum(text)


def _with_plain_line_ends(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n")


def _checksum(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest()[:12].encode()
