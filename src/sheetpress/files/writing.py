"""Naming and writing files. A run writes all of its files, or none."""

import os
import re
import secrets
import shutil
import sys
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from itertools import count, takewhile
from pathlib import Path

from sheetpress.core.errors import Hint, Problem, Problems, SheetpressError
from sheetpress.core.signals import stops_put_off
from sheetpress.files.reading import system_errors

STEM_BYTES = 80
LEFT_BY_A_KILL = re.compile(r"\.[0-9a-f]{12}-[0-9]+\.(new|old)")  # the names that files are staged under
_EXISTS = Problem("", "This file exists already. Choose another name.", (Hint("To replace it", "force"),))


def check_writable(paths: Iterable[Path], *, force: bool) -> None:
    """Refuse, before any work is done, every path that could not or should not be written."""
    problems, paths = Problems(), list(paths)
    wanted = Counter(path.absolute() for path in paths)
    folders = {parent for folder in {path.parent for path in wanted} for parent in (folder, *folder.parents)}
    for folder in dict.fromkeys(path.parent for path in paths):
        with problems.at(), system_errors("write to", str(folder)):
            nearest = next((one for one in (folder, *folder.parents) if os.path.lexists(one)), folder)
            if not nearest.is_dir():
                problems.add(str(nearest), "This is a file, where a folder is needed. Choose another name.")
            elif not os.access(nearest, os.W_OK | os.X_OK):
                problems.add(str(nearest), "You may not write to this folder. Choose another.")
    for path in paths:
        with problems.at(str(path)), system_errors("write"):
            if wanted[path.absolute()] > 1 or path.absolute() in folders:
                raise SheetpressError("Two things would be written here. Give each its own name.")
            if path.exists() and not path.is_file():
                raise SheetpressError("This is a folder or a device, not a file. Choose another name.")
            if os.path.lexists(path) and not force:
                raise SheetpressError(_EXISTS)
    problems.raise_any()


def write_files(files: Mapping[Path, bytes], *, force: bool = False) -> None:
    """Write every file, in order, and its folders. A failure or Ctrl-C leaves things as they were.

    Even after a kill, each name holds its old file or the whole of its new one.
    """
    check_writable(files, force=force)
    with stops_put_off() as stop_if_asked:
        _write_or_undo(files, force, stop_if_asked)


def _write_or_undo(files: Mapping[Path, bytes], force: bool, stop_if_asked: Callable[[], None]) -> None:
    token, staged, replaced = secrets.token_hex(6), {}, []
    with ExitStack() as undo:

        def on_failure(step: Callable[..., object], *arguments: Path) -> None:
            undo.callback(_if_possible, step, *arguments)

        for folder in dict.fromkeys(path.parent for path in files):
            with system_errors("make", str(folder)):
                for missing in [*takewhile(lambda one: not one.exists(), (folder, *folder.parents))][::-1]:
                    on_failure(Path.rmdir, missing)
                    missing.mkdir(exist_ok=True)
        for index, (path, data) in enumerate(files.items()):
            stop_if_asked()
            staged[path] = path.with_name(f".{token}-{index}.new")
            on_failure(Path.unlink, staged[path])
            with system_errors("write", str(path)):
                _stage(staged[path], data, path)
        for path, new in staged.items():
            stop_if_asked()
            with system_errors("write", str(path)):
                if force and os.path.lexists(path):
                    on_failure(Path.unlink, old := new.with_suffix(".old"))
                    _duplicate(path, old)
                    replaced.append(old)
                    on_failure(Path.replace, old, path)
                    new.replace(path)
                else:
                    on_failure(_withdraw, new, path)
                    _publish(new, path)
        undo.pop_all()
    for spare in (*staged.values(), *replaced):
        _if_possible(Path.unlink, spare)


def write_fresh(plan: Callable[[], Mapping[Path, bytes | None]], *, force: bool = False) -> list[Path]:
    """Write files whose names `plan` chooses, and choose again if another run takes one first.

    A file whose data is None is right as it is.
    """
    files = plan()
    while True:
        try:
            write_files({path: data for path, data in files.items() if data is not None}, force=force)
        except SheetpressError:
            taken, files = files, plan()
            if files == taken:
                raise
        else:
            return list(files)


def _stage(new: Path, data: bytes, path: Path) -> None:
    with new.open("xb") as file:
        file.write(data)
        # A file that takes another's place is as private as it was, and must outlive a power cut.
        if path.exists():
            shutil.copymode(path, new)
            file.flush()
            os.fsync(file.fileno())


def _duplicate(path: Path, old: Path) -> None:
    """Keep a file under a second name. Moving it aside would leave its own name empty after a kill."""
    # Windows cannot remove any name of a file that is open in a viewer, so a link there might have to stay.
    if sys.platform != "win32":
        with suppress(OSError):
            os.link(path, old, follow_symlinks=False)
    if not os.path.lexists(old):
        shutil.copy2(path, old, follow_symlinks=False)


def _publish(new: Path, path: Path) -> None:
    """Give a whole file its name in one step, unless another run has taken that since it was checked."""
    try:
        os.link(new, path)
    except OSError:
        if os.path.lexists(path):
            raise SheetpressError(_EXISTS.within(str(path))) from None
        # Memory sticks and some shared folders have no links.
        new.rename(path)


def _withdraw(new: Path, path: Path) -> None:
    """Undo `_publish`, however far it got."""
    if not new.exists() or new.samefile(path):
        path.unlink()


def _if_possible(step: Callable[..., object], *arguments: Path) -> None:
    with suppress(OSError):
        step(*arguments)


def free_name(path: Path) -> Path:
    """Return the path if nothing is there, or else the first free one of name-2, name-3 and so on."""
    return next(one for one in map(path.with_stem, numbered(path.stem)) if not os.path.lexists(one))


def numbered(stem: str) -> Iterator[str]:
    """Give the stem, and then stem-2, stem-3 and so on."""
    return (f"{stem}-{number}" if number > 1 else stem for number in count(1))


def file_names(titles: Iterable[str]) -> list[str]:
    """Make a different file stem for each title, valid on Windows, macOS and Linux."""
    taken: dict[str, str] = {}
    repeats: Counter[str] = Counter()
    for stem in map(safe_stem, titles):
        name = stem
        # Windows compares names in capitals, under which some distinct small letters are one.
        while name.upper() in taken:
            repeats[stem] += 1
            name = f"{stem}-{repeats[stem] + 1}"
        taken[name.upper()] = name
    return list(taken.values())


def safe_stem(title: str) -> str:
    """Make a file stem of the title's letters and digits, in lower case with hyphens."""
    letters = unicodedata.normalize("NFKC", title.replace("'", "").replace("’", "")).lower()
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split()
    stem = unicodedata.normalize("NFC", "-".join(words)).encode()[:STEM_BYTES].decode(errors="ignore")
    # Where file names are not UTF-8, only some letters can be in one.
    stem = stem.encode(encoding := sys.getfilesystemencoding(), "ignore").decode(encoding)
    stem = stem.strip("-") or "unnamed"
    # Windows keeps a few short names, such as "nul" and "com1", for devices.
    if len(stem) > len("com1"):
        return stem
    from pathvalidate import is_valid_filename

    return stem if is_valid_filename(stem, platform="universal") else f"{stem}-1"
