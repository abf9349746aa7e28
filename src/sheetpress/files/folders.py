"""Folders of character files: which files to read, and what to call new ones."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from sheetpress.core.character import Character
from sheetpress.core.errors import SheetpressError
from sheetpress.files.characters import parse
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


def saved_paths(characters: Sequence[Character], folder: Path, *, force: bool = False) -> list[Path]:
    """Choose a TOML file for each character, numbered on from those in the folder to keep their order.

    With `force`, a character replaces a file of its name that has its place in the run, or its seed.
    """
    present, last = defaultdict(list), 0
    with system_errors("read", str(folder)):
        for path in paths_in(folder) if folder.is_dir() else ():
            if found := _NUMBERED.fullmatch(path.name):
                present[found[2]].append((int(found[1]), path))
                last = max(last, int(found[1]))
    digits, paths = max(2, len(str(last + len(characters)))), []
    stems = file_names(one.title for one in characters)
    for place, (character, stem) in enumerate(zip(characters, stems, strict=True), 1):
        # Large runs share names by chance, so a name alone does not make it the same character.
        own = [path for n, path in present[stem] if force and (n == place or _holds(path, character))]
        if not own:
            last += 1
        paths.append(own[0] if own else folder / f"{last:0{digits}}-{stem}.toml")
    return paths


def _holds(path: Path, character: Character) -> bool:
    with suppress(SheetpressError):
        keys, ours = parse(read_bytes(path)), (character.game, character.seed, character.number)
        return isinstance(keys, dict) and (keys.get("game"), keys.get("seed", ""), keys.get("number")) == ours
    return False
