"""An event's folder on disk. Whenever a run is killed, the saved event is the old one or the new one."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from sheetpress.core import limits
from sheetpress.core.errors import Problem, Problems, SheetpressError
from sheetpress.event.documents.building import Built
from sheetpress.event.documents.print_order import STOCKS
from sheetpress.event.model import Event
from sheetpress.event.storage.manifest import PENDING, RECORD, Printed
from sheetpress.event.storage.saving import CHARACTERS, SEATING, open_event, saved_files
from sheetpress.files.reading import decode, read_bytes, system_errors
from sheetpress.files.writing import check_writable, free_name, write_files

REPRINTS = "reprints"
WITHDRAWN = "withdrawn"
# Far above any file that we write ourselves.
MOST_BYTES = 2_000_000_000


class Written(NamedTuple):
    reprints: list[Path]
    withdrawn: list[Path]


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other runs out. The system lets the lock go even if this one is killed."""
        with ExitStack() as stack:
            with system_errors("write to", str(self.path)):
                try:
                    stack.enter_context(FileLock(self.path / ".lock", blocking=False))
                except Timeout:
                    what = "Another run is using this folder. Wait for it."
                    raise SheetpressError(Problem(str(self.path), what)) from None
            yield

    def open(self) -> Event:
        self.check_is_event()
        return open_event(self._read, self.character_files())

    def check_is_event(self) -> None:
        if not (self.path / SEATING).is_file():
            what = f"There is no {SEATING} here. Give the folder that sheetpress event new made."
            raise SheetpressError(Problem(str(self.path), what))

    def check_is_free(self, force: bool) -> None:
        if (self.path / SEATING).exists() and not force:
            what = (
                "This holds an event. Use sheetpress event update, another folder, or --force to start again."
            )
            raise SheetpressError(Problem(str(self.path), what))
        check_writable([self.path / SEATING], force=True)

    def character_files(self) -> list[str]:
        return [path.name for path in (self.path / CHARACTERS).glob("*")]

    def record(self) -> Printed:
        name = next((name for name in (PENDING, RECORD) if (self.path / name).exists()), None)
        return Printed.read(self._read(name), name) if name else Printed()

    def write(self, event: Event, built: Built, force: bool = False) -> Written:
        """Use it while the folder is `locked`."""
        before = self.record()
        reprints = self._reprints("changes", built.reprints, numbered=True)
        files = self._changed(built.printed, before, force) | reprints
        pending, interrupted = self.path / PENDING, (self.path / PENDING).exists()
        files[self.path / RECORD] = built.record.text()
        with ExitStack() as undo:
            if not interrupted:
                undo.callback(pending.unlink, missing_ok=True)
            write_files({pending: before.on_the_way_to(built.record).text()}, force=True)
            self._save(event, built.saved, files, force)
            undo.pop_all()
        withdrawn = [self._withdraw(name) for name in before.files if self._is_stale(name, built)]
        pending.unlink()
        return Written(list(reprints), withdrawn)

    def add_reprints(self, event: Event, stem: str, printed: Mapping[str, bytes]) -> list[Path]:
        """Characters that had to be rolled for them are saved too."""
        files = self._reprints(stem, printed, numbered=False)
        if event.fresh:
            self._save(event, saved_files(event), files, force=False)
        else:
            write_files(files)
        return list(files)

    def _save(self, event: Event, saved: Mapping[str, bytes], files: dict[Path, bytes], force: bool) -> None:
        """The seating takes effect last, so that it never names a file that is not there."""
        seating = self.path / SEATING
        on_disk = self._read(SEATING) if seating.exists() else None
        if event.source and (on_disk is None or decode(on_disk) != event.source):
            raise SheetpressError(Problem(str(seating), "This was edited during the run. Run it again."))
        others = {name: data for name, data in saved.items() if name != SEATING}
        files = self._changed(others, Printed(), force) | files
        if on_disk is not None and not event.source:
            files[free_name(self.path / WITHDRAWN / SEATING)] = on_disk
        if saved[SEATING] != event.source.encode():
            files[seating] = saved[SEATING]
        write_files(files, force=True)

    def _reprints(self, stem: str, files: Mapping[str, bytes], *, numbered: bool) -> dict[Path, bytes]:
        """One run's files share the first number that is free for all of them."""
        folder = self.path / REPRINTS
        stems = (f"{stem}-{number}" if numbered or number > 1 else stem for number in count(1))
        free = next(one for one in stems if not any((folder / f"{one}-{at.file}").exists() for at in STOCKS))
        return {folder / f"{free}-{name}": data for name, data in files.items()}

    def _changed(self, files: Mapping[str, bytes], ours: Printed, force: bool) -> dict[Path, bytes]:
        """The files that differ from those on disk, which must be our own."""
        changed, problems = {}, Problems()
        for name, data in files.items():
            path = self.path / name
            there = self._read(name, MOST_BYTES) if path.is_file() else None
            if there != data:
                changed[path] = data
                if there and not (force or ours.owns(name, there)):
                    what = "This is not as the event wrote it. Move it away, or replace it with --force."
                    problems.add(str(path), what)
        problems.raise_any()
        return changed

    def _read(self, name: str, limit: int = limits.FILE_BYTES) -> bytes:
        try:
            return read_bytes(self.path / name, limit)
        except SheetpressError as error:
            raise SheetpressError(*(problem.within(name) for problem in error.problems)) from None

    def _is_stale(self, name: str, built: Built) -> bool:
        return name not in built.printed and (self.path / name).is_file()

    def _withdraw(self, name: str) -> Path:
        """Put a file where nobody will send or print it by mistake."""
        source = self.path / name
        target = free_name(self.path / WITHDRAWN / source.name)
        with system_errors("move", str(source)):
            target.parent.mkdir(exist_ok=True)
            return source.rename(target)
