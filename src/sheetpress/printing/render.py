"""Jobs to PDF bytes: pages are composed from pieces that were each laid out once."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sheetpress.core.character import Character
from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.panel import Panel
from sheetpress.core.words import quote
from sheetpress.printing.compose import composing
from sheetpress.printing.compose.typeset import Typeset
from sheetpress.printing.document import Document, Entry, Progress
from sheetpress.printing.html import weasy
from sheetpress.printing.paper import PAPERS
from sheetpress.printing.pdf.fields import Form
from sheetpress.printing.pdf.finishing import Bookmark, finish
from sheetpress.printing.pdf.writer import Binder
from sheetpress.printing.pdf.xobjects import LaidPage, place


def render(jobs: Sequence[Document], paper: str, progress: Progress | None = None) -> list[bytes]:
    """A PDF for each job. Jobs pressed together share the work of laying out."""
    with weasy.LOCK, naming_owners([character for job in jobs for character in job.characters]):
        entries = [entry for job in jobs for entry in job.entries]
        versos = [_verso(entry) for job in jobs if job.duplex for entry in job.entries]
        typeset = Typeset([*entries, *versos], paper)
        spare = iter(versos)
        return [_bind(job, typeset, spare, progress) for job in jobs]


@contextmanager
def naming_owners(characters: Sequence[Character]) -> Iterator[None]:
    """Say whose text holds a letter that no font has."""
    try:
        yield
    except weasy.MissingLetters as error:
        problems = []
        for letter in error.found_in:
            owner = next((one for one in characters if letter in one.model_dump_json()), None)
            problems.append(Problem(quote(owner.title) if owner else "", error.describe(letter)))
        raise SheetpressError(*problems) from None


def _verso(entry: Entry) -> Entry:
    """The side that follows an odd number of pages, so that no one else lands on their back."""
    first = entry.sides[0]
    stamp = (first.fills if isinstance(first, Panel) else first.context).get("stamp", "")
    return Entry([Panel("shared/verso.html.j2", None, {"stamp": str(stamp)})])


def _bind(job: Document, typeset: Typeset, versos: Iterator[Entry], progress: Progress | None) -> bytes:
    binder, size = Binder(), PAPERS[typeset.paper]
    form = Form(binder) if job.fillable else None
    bookmarks: list[Bookmark] = []
    for number, entry in enumerate(job.entries, 1):
        first = len(binder.pages)
        verso = typeset.pages(next(versos).sides[0]) if job.duplex else ()
        for run in typeset.runs(entry):
            for page in [*run, *verso] if len(run) % 2 else run:
                if isinstance(page, LaidPage):
                    binder.add_page([place(page.stamp())], page.size)
                    continue
                added = binder.add_page(composing.inks(page, typeset.texts, fillable=job.fillable), size)
                if form:
                    form.add(added, composing.fields(page, typeset.texts), f"{number}:")
        bookmarks += [(path, binder.pages[first]) for path in entry.bookmarks]
        if progress:
            progress(1)
    flip = "long" if job.duplex else None
    return finish(binder.close(), job.title, attached=job.characters, bookmarks=bookmarks, flip=flip)
