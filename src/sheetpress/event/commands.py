"""The event commands, for the command line and the web page alike. Each returns a report to be worded."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import count
from typing import NamedTuple

from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.event.documents.building import Printing, build, pieces, print_pieces, workload
from sheetpress.event.documents.letters import check_event
from sheetpress.event.documents.packets import Piece
from sheetpress.event.documents.print_order import PACKETS, Stock
from sheetpress.event.model import Event, Place
from sheetpress.event.plan.hand_edits import follow_hand_edits
from sheetpress.event.plan.moving import move_player
from sheetpress.event.plan.new_event import plan
from sheetpress.event.plan.settling import review, settle
from sheetpress.event.plan.updating import apply_list, read_signups
from sheetpress.event.selection import Selection, find_files, find_tables
from sheetpress.event.settings import Settings
from sheetpress.event.signups import SignupList
from sheetpress.event.storage.folder import Folder
from sheetpress.event.storage.manifest import Manifest
from sheetpress.event.storage.opening import check_is_event, open_event, read_manifest
from sheetpress.event.storage.saving import CHANGES, REPRINTS, check_is_free, save_event, save_printing
from sheetpress.files.writing import numbered, safe_stem
from sheetpress.printing.document import Progress


def _unwatched(steps: int) -> AbstractContextManager[Progress]:
    return nullcontext(lambda done: None)


class Run(NamedTuple):
    """How to carry out a command."""

    dry_run: bool = False  # write nothing
    force: bool = False  # go on where the command would stop to protect something
    anew: bool = False  # make even the PDFs that are up to date
    printing: bool = True  # without it the event is saved, and its PDFs wait for a later run
    progress: Callable[[int], AbstractContextManager[Progress]] = _unwatched  # is given the number of steps


class Printed(NamedTuple):
    """What a run did to the folder's PDFs. Paths are within the folder."""

    reprints: dict[str, Stock]  # the files to print now
    withdrawn: list[str]
    pages: Mapping[Stock, int] = {}  # of each file for the copy shop, if the run brought them all up to date
    made: Collection[str] = ()  # the files that had to be made
    compared: bool = False  # whether there was an earlier printing to compare with
    replaced: Sequence[Piece] = ()
    whole_tables: Collection[str] = ()  # the labels of those of which every piece is replaced
    removed: Sequence[str] = ()  # what to take out of the pile, such as "Table 3 · Seat 2"
    # Whether another release or template has changed the look of pages that say the same.
    redrawn: bool = False

    @property
    def send_to(self) -> list[str]:
        """The players whose own files say something new."""
        return list(dict.fromkeys(piece.player for piece in self.replaced if piece.player))


class Report(NamedTuple):
    event: Event
    places: list[Place]  # those that the command was about
    signups: SignupList | None = None
    printed: Printed | None = None

    @property
    def changes(self) -> list[str]:
        return self.event.changes

    @property
    def notes(self) -> list[Problem]:
        return self.event.notes


def new(folder: Folder, data: bytes | None, settings: Settings, run: Run) -> Report:
    """Seat the players of a list, roll their characters, and write the event. The list may be left out."""
    if not run.dry_run:
        check_is_free(folder, force=run.force)
    event, signups = plan(folder, data, settings)
    report = Report(event, list(event.places()), signups)
    if run.dry_run:
        check_event(event)
        return report
    # The folder is made only once there is something to put in it.
    printing = _build(folder, event, None, run)
    with folder.locked():
        check_is_free(folder, force=run.force)
        return _save(folder, report, printing, read_manifest(folder, force=run.force), run)


def update(folder: Folder, data: bytes, settings: Settings, run: Run, *, add: bool = False) -> Report:
    """Apply a newer list to a saved event. With `add`, the list holds only newcomers."""
    with _opened(folder, settings, run) as (event, manifest):
        signups = read_signups(event, data)
        apply_list(event, signups, adding=add, force=run.force)
        return _finish(folder, event, manifest, run)._replace(signups=signups)


def move(folder: Folder, who: Selection, to: Selection, run: Run) -> Report:
    """Move a player to a table or a seat. If `to` is another player or their seat, the two swap."""
    with _opened(folder, Settings(), run) as (event, manifest):
        move_player(event, who, to)
        return _finish(folder, event, manifest, run)


def reprint(folder: Folder, settings: Settings, run: Run, only: Selection | None = None) -> Report:
    """Bring a saved event's PDFs up to date, or print one time slot, table or player of it again."""
    with _opened(folder, settings, run) as (event, manifest):
        settle(event)
        if only is None or not any(part is not None for part in only):
            return _finish(folder, event, manifest, run)
        chosen = _selected(event, only)
        report = Report(event, [piece.place for piece in chosen if piece.place])
        if run.dry_run:
            return report
        stem = safe_stem(
            " ".join(filter(None, (only.slot, only.table and f"table {only.table}", only.player)))
        )
        made = print_pieces(event, chosen)
        paths = _reprint_paths(folder, numbered(stem), made)
        withdrawn = save_event(folder, event, {path: made[stock] for path, stock in paths.items()})
        return report._replace(printed=Printed(paths, withdrawn))


def show(folder: Folder) -> Report:
    """Report on a saved event, and change nothing."""
    with _opened(folder, Settings(), Run(dry_run=True)) as (event, _):
        settle(event)
        review(event)
        return Report(event, list(event.places()))


@contextmanager
def _opened(folder: Folder, settings: Settings, run: Run) -> Iterator[tuple[Event, Manifest | None]]:
    check_is_event(folder)
    with nullcontext() if run.dry_run else folder.locked():
        event, manifest = open_event(folder, settings, force=run.force)
        follow_hand_edits(event)
        yield event, manifest


def _selected(event: Event, only: Selection) -> list[Piece]:
    tables = find_tables(event, only)
    chosen = pieces(event, [table for table in tables if not table.closed])
    if not chosen:
        raise SheetpressError("Nobody plays there any more, so there is nothing to print.")
    if only.player is None:
        return chosen
    files = find_files(event, only)
    return [piece for piece in chosen if piece.place and piece.place.file in files]


def _finish(folder: Folder, event: Event, manifest: Manifest | None, run: Run) -> Report:
    review(event)
    report = Report(event, list(event.places()))
    if run.dry_run:
        check_event(event)
        return report
    return _save(folder, report, _build(folder, event, manifest, run), manifest, run)


def _build(folder: Folder, event: Event, before: Manifest | None, run: Run) -> Printing | None:
    if not run.printing:
        return None
    with run.progress(workload(event)) as progress:
        return build(event, folder, before, progress, anew=run.anew)


def _save(
    folder: Folder, report: Report, printing: Printing | None, before: Manifest | None, run: Run
) -> Report:
    if printing is None:
        save_event(folder, report.event)
        return report
    after = printing.manifest
    stems = (f"{CHANGES}-{number}" for number in count(after.reprints + 1))
    paths = _reprint_paths(folder, stems, printing.reprints)
    after.reprints += bool(paths)
    files = printing.files | {path: printing.reprints[stock] for path, stock in paths.items()}
    withdrawn = save_printing(folder, report.event, files, before, after, force=run.force)
    compared = bool(before and report.event.source)
    printed = Printed(
        paths | {stock.file: stock for stock in printing.whole_again},
        withdrawn,
        pages=printing.pages,
        made=printing.files.keys(),
        compared=compared,
        replaced=printing.replaced,
        whole_tables=printing.whole_tables,
        removed=printing.removed,
        redrawn=compared and before is not None and before.edition != after.edition,
    )
    return report._replace(printed=printed)


def _reprint_paths(folder: Folder, stems: Iterator[str], made: Mapping[Stock, bytes]) -> dict[str, Stock]:
    """Name one run's reprints, after the first of the stems that no earlier run's have."""
    taken = folder.names(REPRINTS)
    stem = next(stem for stem in stems if not any(f"{stem}-{one.file}" in taken for one in (PACKETS, *made)))
    return {f"{REPRINTS}/{stem}-{stock.file}": stock for stock in made}
