"""Printing characters in a layout. A large run is shared among the cores."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from functools import partial
from math import ceil
from typing import TypeVar

from sheetpress.core.lists import batched
from sheetpress.core.words import counted, series
from sheetpress.printing import process
from sheetpress.printing.document import Document, Entry, Progress, Subject, is_cacheable
from sheetpress.printing.layouts import Options, all_layouts
from sheetpress.printing.render import naming_owners, render

T = TypeVar("T")
R = TypeVar("R")

# How much a worker takes at a time. A run is shared if that makes two tasks or more.
SUBJECTS_IN_A_TASK = 300
FILES_IN_A_TASK = 30
TRIAL_SUBJECTS = 6  # in two trials, which between them meet most of a game's frames
MOST_PARTS = 8  # of one long file


def render_characters(
    files: Sequence[Sequence[Subject]], options: Options, progress: Progress | None = None
) -> list[bytes]:
    """Make a PDF of each list of subjects, in the layout that the options name. `progress` counts them."""
    report = progress or (lambda _: None)
    # Splicing would lose fields and tags, and some layouts need the whole party at once.
    can_splice = all_layouts()[options.layout].characters_per_page and not options.fillable
    with naming_owners(one.character for subjects in files for one in subjects):
        if process.may_start_workers():
            if len(files) >= 2 * FILES_IN_A_TASK:
                return _many_files(files, options, report)
            if can_splice and len(files) == 1 and len(files[0]) >= 2 * SUBJECTS_IN_A_TASK:
                return [_long_file(files[0], options, report)]
        return _render(files, options, report)


def _render(files: Sequence[Sequence[Subject]], options: Options, progress: Progress) -> list[bytes]:
    layout, waiting = all_layouts()[options.layout], sum(map(len, files))

    def count(entries: int) -> None:
        nonlocal waiting
        done = min(waiting, entries * (layout.characters_per_page or 1))
        waiting -= done
        progress(done)

    documents = (_document(_title(one), one, layout.entries(one, options), options) for one in files)
    pdfs = render(documents, options.paper, count)
    count(waiting)
    return pdfs


def _many_files(files: Sequence[Sequence[Subject]], options: Options, progress: Progress) -> list[bytes]:
    tasks, pdfs = batched(files, FILES_IN_A_TASK), []
    for task, made in _shared(lambda task: _render(task, options, lambda _: None), tasks):
        pdfs += made
        progress(sum(map(len, task)))
    return pdfs


def _long_file(subjects: Sequence[Subject], options: Options, progress: Progress) -> bytes:
    """Have the workers make a PDF of each part, and splice those."""
    from sheetpress.printing.pdf.splicing import WrittenEntry, WrittenPdf, splice

    def part(numbered: tuple[int, Sequence[Subject]]) -> tuple[bytes, list[Sequence[tuple[str, ...]]]]:
        number, task = numbered
        entries = list(all_layouts()[options.layout].entries(task, options))
        # Characters' tags come from the title, and must differ from part to part.
        [pdf] = render([_document(f"{title} {number}", task, entries, options)], options.paper)
        return pdf, [entry.bookmarks for entry in entries]

    def entries() -> Generator[tuple[WrittenEntry, Sequence[tuple[str, ...]]], None, None]:
        # Each part fits its own texts and stores its own resources, so a few large ones are the least work.
        tasks = list(enumerate(batched(subjects, max(SUBJECTS_IN_A_TASK, ceil(len(subjects) / MOST_PARTS)))))
        trials = list(enumerate(batched(subjects[:TRIAL_SUBJECTS], TRIAL_SUBJECTS // 2)))
        for (_, task), (pdf, bookmarks) in _shared(part, tasks, trials):
            yield from zip(WrittenPdf(pdf).entries(), bookmarks, strict=True)
            progress(len(task))

    title = _title(subjects)
    with closing(entries()) as made:
        return splice(title, made, duplex=options.duplex)


def _shared(
    work: Callable[[T], R], tasks: Sequence[T], trials: Sequence[T] = ()
) -> Generator[tuple[T, R], None, None]:
    """Give each task with its result, in order, as forked workers finish them.

    The small `trials` are done first, for the frames that they leave in the cache. Otherwise, in a first run,
    every worker would lay out all of the frames.
    """
    jobs = [partial(work, task) for task in (*tasks, *trials)]
    with process.workers(jobs) as start:
        for trial in list(map(start, jobs[len(tasks) :])):
            trial.result()
        started = deque(map(start, jobs[: len(tasks)]))
        for task in tasks:
            yield task, started.popleft().result()


def _document(
    title: str, subjects: Sequence[Subject], entries: Iterable[Entry], options: Options
) -> Document:
    return Document(
        title, entries, duplex=options.duplex, fillable=options.fillable, cacheable=is_cacheable(subjects)
    )


def _title(subjects: Sequence[Subject]) -> str:
    games = series(dict.fromkeys(subject.game.title for subject in subjects))
    if len(subjects) == 1 or all(subject.character.is_blank for subject in subjects):
        return f"{games}: {subjects[0].character.title}"
    return f"{games}: {counted(len(subjects), 'character')}"
