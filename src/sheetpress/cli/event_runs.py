"""What the event commands do."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from sheetpress.cli import event_reports as reports
from sheetpress.cli.terminal import progress, say
from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.words import fold, match, quote
from sheetpress.event.documents.building import build, print_sets, workload
from sheetpress.event.documents.selection import choose
from sheetpress.event.model import Event
from sheetpress.event.plan.new_event import Settings, plan
from sheetpress.event.plan.pregens import cast
from sheetpress.event.plan.updating import update as apply_list
from sheetpress.event.storage.folder import Folder
from sheetpress.event.storage.locking import locked
from sheetpress.files.reading import read_bytes
from sheetpress.files.writing import free_name, safe_stem
from sheetpress.printing.paper import PAPERS


class Mode(NamedTuple):
    dry_run: bool
    as_json: bool
    force: bool


class Revised(NamedTuple):
    """Settings of a saved event that a later command may change."""

    paper: str | None
    zines: bool
    columns: dict[str, str]
    sheet: str

    def apply(self, event: Event) -> None:
        seating, again = event.seating, set(map(fold, self.columns))
        seating.paper = match(self.paper or seating.paper, PAPERS.keys(), "paper")
        seating.zines |= self.zines
        seating.sheet = self.sheet or seating.sheet
        seating.columns = {key: old for key, old in seating.columns.items() if fold(key) not in again}
        seating.columns |= self.columns


def new(signups: Path | None, output: Path | None, settings: Settings, mode: Mode) -> None:
    folder = Folder(output or free_name(Path("output") / safe_stem(settings.title or "event")))
    if not mode.dry_run:
        folder.check_is_free(mode.force)
    with _rows_of(signups):
        event, read = plan(_read(signups) if signups else None, settings, folder.character_files())
    reports.reading(event, read)
    if not mode.dry_run:
        with progress(workload(event)) as advance:
            built = build(event, advance)
        with locked(folder.path):
            folder.check_is_free(mode.force)
            written = folder.write(event, built, mode.force)
        reports.files(folder.path, built, written)
    reports.seating(event, mode.dry_run, mode.as_json)


def update(path: Path, signups: Path, revised: Revised, mode: Mode) -> None:
    folder = Folder(path)
    with _opened(folder, revised, mode) as event:
        with _rows_of(signups):
            changes, read = apply_list(event, _read(signups))
        reports.reading(event, read)
        say("\n".join(changes) or "The list changes nothing.")
        if not mode.dry_run:
            _regenerate(folder, event, mode)
    reports.seating(event, mode.dry_run, mode.as_json)


def reprint(path: Path, only: Mapping[str, str | None], revised: Revised, mode: Mode) -> None:
    folder = Folder(path)
    with _opened(folder, revised, mode) as event:
        cast(event)
        wanted = [f"{key} {value}" if key == "table" else value for key, value in only.items() if value]
        chosen = choose(event, **only)
        for note in event.notes:
            say(note)
        if wanted:
            files = print_sets(event, [chosen])[0]
            reports.reprints(folder.add_reprints(event, safe_stem(" ".join(wanted)), files))
        else:
            _regenerate(folder, event, mode)
    if mode.as_json:
        reports.seats_as_json(piece.place for piece in chosen if piece.place)


def chosen_columns(typed: list[str] | None) -> dict[str, str]:
    problems, chosen = Problems(), {}
    for one in typed or ():
        field, equals, heading = one.partition("=")
        if not equals:
            problems.add("--column", f'{quote(one)} needs a field and a heading, as in player="Badge name".')
        chosen[field.strip()] = " ".join(heading.split())
    problems.raise_any()
    return chosen


def pack_files(paths: list[Path] | None) -> dict[str, bytes]:
    return {str(path): _read(path) for path in paths or ()}


@contextmanager
def _opened(folder: Folder, revised: Revised, mode: Mode) -> Iterator[Event]:
    folder.check_is_event()
    with nullcontext() if mode.dry_run else locked(folder.path):
        event = folder.open()
        revised.apply(event)
        yield event


def _regenerate(folder: Folder, event: Event, mode: Mode) -> None:
    before = folder.record().pieces
    with progress(workload(event)) as advance:
        built = build(event, advance, before)
    written = folder.write(event, built, mode.force)
    reports.files(folder.path, built, written)
    if before:
        reports.changed_pages(built, written)


def _read(path: Path) -> bytes:
    problems = Problems()
    with problems.at(str(path)):
        return read_bytes(path)
    raise SheetpressError(*problems.found)


@contextmanager
def _rows_of(path: Path | None) -> Iterator[None]:
    """Name the file in any problem that names a row."""
    try:
        yield
    except SheetpressError as error:
        placed = (one.within(str(path)) if one.where.startswith("row") else one for one in error.problems)
        raise SheetpressError(*placed) from None
