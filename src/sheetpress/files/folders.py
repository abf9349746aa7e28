"""Folders of character files: which files to read, and what to call new ones."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from sheetpress.core.character import Character
from sheetpress.core.errors import Hint, Problems, SheetpressError
from sheetpress.core.lists import grouped
from sheetpress.core.words import quote
from sheetpress.files.characters import Find, characters_in, parse, to_toml
from sheetpress.files.reading import read_bytes, system_errors
from sheetpress.files.writing import file_names

# Notepad adds .txt to a name, and Windows then hides it.
_READ = (".toml", ".json", ".pdf", ".toml.txt", ".json.txt")
_NUMBERED = re.compile(r"([0-9]{1,6})-(.+)\.toml")


def paths_in(folder: Path) -> list[Path]:
    """List a folder, with 2 before 10. Hidden files and editors' lock files are left out."""
    from natsort import natsorted

    with system_errors("read"):
        shown = sorted(path for path in folder.iterdir() if path.name[0] not in ".~")
    return natsorted(shown, key=lambda path: path.stem.casefold())


def may_hold_characters(path: Path) -> bool:
    return path.name.lower().endswith(_READ)


def files_to_save(
    characters: Sequence[Character], folder: Path, find: Find, *, force: bool = False
) -> dict[Path, bytes | None]:
    """Choose each character's TOML file, and give its text, or None if the file says that already.

    A character that the folder has keeps its file, which only `force` replaces. The others are numbered on
    from the folder's last, to keep their order.
    """
    with system_errors("read", str(folder)):
        present = paths_in(folder) if folder.is_dir() else []
    saved = {path: one for path in present if (one := _character_in(path, find))}
    by_identity = grouped(saved, lambda path: _identity(saved[path]))
    numbered = [found for path in present if (found := _NUMBERED.fullmatch(path.name))]
    by_stem = grouped(numbered, lambda found: found[2])
    last = max((int(found[1]) for found in numbered), default=0)
    digits, files, problems = max(2, len(str(last + len(characters)))), dict[Path, bytes | None](), Problems()
    stems = file_names(one.title for one in characters)
    for place, (character, stem) in enumerate(zip(characters, stems, strict=True), 1):
        same = by_identity.get(_identity(character))
        own = [same.pop(0)] if same else []
        for found in by_stem.get(stem, ()) if force else ():
            # Large runs share names by chance, so a name alone does not make it the same character.
            namesake = saved.get(path := folder / found[0])
            if int(found[1]) == place or (namesake and _rolled_as(namesake) == _rolled_as(character)):
                own.append(path)
        earlier = next((path for path in own if path not in files), None)
        if not earlier:
            last += 1
            files[folder / f"{last:0{digits}}-{stem}.toml"] = to_toml(character).encode()
        elif saved.get(earlier) == character:
            files[earlier] = None
        elif force:
            files[earlier] = to_toml(character).encode()
        else:
            what = f"This is another version of {quote(character.title)}. To keep both, save elsewhere."
            problems.add(str(earlier), what, Hint("To replace it", "force"))
    problems.raise_any()
    return files


def _identity(character: Character) -> tuple[str, ...]:
    """Give what stays the same while a character is played. One that nothing names is only like its equal."""
    if not (character.seed or character.name or character.player):
        return (character.model_dump_json(),)
    return *_rolled_as(character), character.name, character.player


def _rolled_as(character: Character) -> tuple[str, str]:
    return character.game, character.origin


def _character_in(path: Path, find: Find) -> Character | None:
    """Read a TOML file's character. Return None for any other file, and for one with mistakes."""
    with suppress(SheetpressError):
        if path.name.lower().endswith((".toml", ".toml.txt")):
            return characters_in(parse(read_bytes(path)), find)[0]
    return None
