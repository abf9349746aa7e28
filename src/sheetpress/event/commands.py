"""The event commands, for the command line and the web page alike. Each returns a report to be worded."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import NamedTuple

from sheetpress.core.words import fold, match
from sheetpress.event.documents.building import Built, build, print_sets, workload
from sheetpress.event.documents.selection import choose
from sheetpress.event.model import Event, Place
from sheetpress.event.plan.new_event import Settings, plan
from sheetpress.event.plan.pregens import cast
from sheetpress.event.plan.updating import update as apply_list
from sheetpress.event.signups import Signups
from sheetpress.event.storage.folder import Folder, Written
from sheetpress.files.writing import safe_stem
from sheetpress.printing.document import Progress
from sheetpress.printing.paper import PAPERS


class Run(NamedTuple):
    """How to carry out a command."""

    progress: Callable[[int], AbstractContextManager[Progress]]  # is given the number of steps
    dry_run: bool = False
    force: bool = False


class Revision(NamedTuple):
    """Changes to the settings of a saved event."""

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


class Report(NamedTuple):
    event: Event
    places: list[Place]  # those that the command was about
    signups: Signups | None = None
    changes: list[str] | None = None
    built: Built | None = None
    written: Written | None = None


def new(folder: Folder, data: bytes | None, settings: Settings, run: Run) -> Report:
    """Seat the players of a list, roll their characters, and write the event."""
    if not run.dry_run:
        folder.check_is_free(run.force)
    event, signups = plan(data, settings, folder.character_files())
    report = Report(event, list(event.places()), signups)
    if run.dry_run:
        return report
    with run.progress(workload(event)) as advance:
        built = build(event, advance)
    with folder.locked():
        folder.check_is_free(run.force)
        return report._replace(built=built, written=folder.write(event, built, run.force))


def update(folder: Folder, data: bytes, revision: Revision, run: Run) -> Report:
    """Apply a newer list to a saved event."""
    with _opened(folder, revision, run) as event:
        changes, signups = apply_list(event, data)
        report = Report(event, list(event.places()), signups, changes)
        return report if run.dry_run else _print_all(folder, report, run)


def reprint(folder: Folder, only: dict[str, str | None], revision: Revision, run: Run) -> Report:
    """Print a saved event again, or only one time slot, table or player of it."""
    with _opened(folder, revision, run) as event:
        cast(event)
        chosen = choose(event, **only)
        report = Report(event, [piece.place for piece in chosen if piece.place])
        wanted = [f"{key} {value}" if key == "table" else value for key, value in only.items() if value]
        if not wanted:
            return _print_all(folder, report, run)
        reprints = folder.add_reprints(event, safe_stem(" ".join(wanted)), print_sets(event, [chosen])[0])
        return report._replace(written=Written(reprints, []))


@contextmanager
def _opened(folder: Folder, revision: Revision, run: Run) -> Iterator[Event]:
    folder.check_is_event()
    with nullcontext() if run.dry_run else folder.locked():
        event = folder.open()
        revision.apply(event)
        yield event


def _print_all(folder: Folder, report: Report, run: Run) -> Report:
    with run.progress(workload(report.event)) as advance:
        built = build(report.event, advance, folder.record().pieces)
    return report._replace(built=built, written=folder.write(report.event, built, run.force))
