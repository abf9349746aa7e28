"""The one way to make a PDF: from documents to bytes. `batches` makes the documents for characters."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import blake2b
from itertools import islice
from typing import NamedTuple

from sheetpress.core.character import Character
from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.panel import Panel
from sheetpress.core.words import quote
from sheetpress.printing.compose.extra_pages import extra_pages
from sheetpress.printing.compose.frames import FRAMES, FilledPanel
from sheetpress.printing.compose.overflow import cut_overflow
from sheetpress.printing.compose.page import compose_page, fields
from sheetpress.printing.compose.text import Fitter
from sheetpress.printing.document import Column, Document, Entry, Flow, Progress
from sheetpress.printing.fonts import BODY, face
from sheetpress.printing.letters import MissingLetters, describe_missing
from sheetpress.printing.paper import PAPERS
from sheetpress.printing.pdf.attachments import attach, page_mark
from sheetpress.printing.pdf.content import Page
from sheetpress.printing.pdf.fields import Form
from sheetpress.printing.pdf.writer import Writer
from sheetpress.printing.process import LOCK

# Entries are composed and written in lots of this many, so that memory does not grow with the run.
ENTRIES_AT_ONCE = 48
MOST_FITTED_TEXTS = 20_000


def render(documents: Iterable[Document], paper: str, progress: Progress | None = None) -> list[bytes]:
    """Make a PDF of each document. `progress` counts entries."""
    pdfs, texts = [], Fitter()
    queue = (item for document in documents for item in _OpenPdf(document).queue())
    with LOCK:
        FRAMES.refresh()
        while lot := list(islice(queue, ENTRIES_AT_ONCE)):
            entries = [(pdf.document, entry) for pdf, entry in lot if entry]
            with naming_owners(one for _, entry in entries for one in entry.characters):
                composed = iter(_compose(entries, paper, texts))
            for pdf, entry in lot:
                if entry:
                    pdf.add(entry, next(composed), texts)
                else:
                    pdfs.append(pdf.finish())
            if len(texts) > MOST_FITTED_TEXTS:
                texts.clear()
                lot[-1][0].writer.forget_resources()
            if progress:
                progress(len(entries))
    return pdfs


def measure(panel: Panel, size: tuple[float, float], *, cacheable: bool = False) -> FilledPanel:
    """Lay out a panel at a size in points, to learn where its slots fall and how much height it uses."""
    with LOCK:
        FRAMES.refresh()
        return FRAMES.fill([(panel, cacheable)], size)[0]


def missing_letters(texts: Iterable[str]) -> set[str]:
    """Find the letters of these texts that no font on this machine has."""
    bundled = face(BODY, "regular").letters
    unsure = [text for text in dict.fromkeys(texts) if not bundled.issuperset(text)]
    if unsure:
        from sheetpress.printing.html.typesetting import check_letters

        try:
            with LOCK:
                check_letters(unsure)
        except MissingLetters as error:
            return set(error.found_in)
    return set()


class _MadeSide(NamedTuple):
    """A side that is ready to be written."""

    page: Page
    panel: FilledPanel | None = None  # if the page was composed from one


class _OpenPdf:
    """A document whose PDF is being written."""

    def __init__(self, document: Document) -> None:
        self.document, self.writer = document, Writer()
        self._form = Form(self.writer) if document.fillable else None
        # Two runs can print the same blank, and their fields must not merge if the files are joined.
        self._tags = blake2b(secrets.token_bytes() if self._form else document.title.encode(), digest_size=6)

    def queue(self) -> Iterator[tuple["_OpenPdf", Entry | None]]:
        """Give each entry, and then None for the end."""
        for entry in self.document.entries:
            yield self, entry
        yield self, None

    def add(self, entry: Entry, sides: Sequence[_MadeSide], texts: Fitter) -> None:
        writer, tags = self.writer, []
        for character in entry.characters:
            self._tags.update(f"{character.title} {character.origin}".encode())
            tags.append(self._tags.hexdigest())
        unattached = list(zip(entry.characters, tags, strict=True))
        for page, panel in sides:
            reference, widgets = writer.file.reserve(), []
            if self._form and panel:
                widgets = self._form.add(
                    fields(panel, texts), tag=self._tags.hexdigest(), page=reference, page_height=page.size[1]
                )
            attached = [one for each in unattached for one in attach(writer.file, *each, len(widgets))]
            writer.add_page(page, [*attached, *widgets], reference, properties=page_mark(tags, attached))
            unattached = []
        for path in entry.bookmarks:
            writer.add_bookmark(path, writer.pages[-len(sides)])

    def finish(self) -> bytes:
        document = self.document
        flip = "long" if document.duplex else "short" if document.short_edge else None
        return self.writer.finish(
            document.title, flip=flip, catalog=self._form.finish() if self._form else ""
        )


def _compose(entries: Sequence[tuple[Document, Entry]], paper: str, texts: Fitter) -> list[list[_MadeSide]]:
    """Make the sides of each entry, followed by any extra pages."""
    size, flows = PAPERS[paper], dict[str, list[Page]]()

    def compose(panels: Sequence[tuple[Document, Panel]]) -> list[_MadeSide]:
        filled = FRAMES.fill([(panel, document.cacheable) for document, panel in panels], size)
        return _composed(filled, [document.fillable for document, _ in panels], texts)

    def made(document: Document, side: Panel | Column | Flow | Page) -> Iterable[_MadeSide]:
        if isinstance(side, Panel):
            return [next(composed)]
        if isinstance(side, Column):
            from sheetpress.printing.compose.columns import column_pages

            return map(_MadeSide, column_pages(side, size, texts, cacheable=document.cacheable))
        if isinstance(side, Flow):
            from sheetpress.printing.html.typesetting import flow_pages

            return map(_MadeSide, flow_pages(side, paper, flows))
        return [_MadeSide(side)]

    panels = [(document, one) for document, entry in entries for one in entry.sides if isinstance(one, Panel)]
    composed, sides_by_entry = iter(compose(panels)), []
    for document, entry in entries:
        own = [one for side in entry.sides for one in made(document, side)]
        sides: list[_MadeSide] = []
        # An entry's own sides and each owner's extra pages start on a fresh sheet of paper.
        for run in _with_extra_pages(own, size, texts, document.fillable) if texts.any_spilled else [own]:
            sides += run
            if document.duplex and len(sides) % 2:
                sides += compose([(document, _blank_back(entry))])
        sides_by_entry.append(sides)
    return sides_by_entry


def _composed(panels: Sequence[FilledPanel], fillable: Sequence[bool], texts: Fitter) -> list[_MadeSide]:
    return texts.settled(
        lambda: [
            _MadeSide(compose_page(panel, texts, fillable=has_fields), panel)
            for panel, has_fields in zip(panels, fillable, strict=True)
        ]
    )


def _with_extra_pages(
    sides: Sequence[_MadeSide], size: tuple[float, float], texts: Fitter, fillable: bool
) -> list[list[_MadeSide]]:
    """Return an entry's sides with their long texts cut short, and then each owner's extra pages."""
    own, overflow = list(sides), []
    for index, side in enumerate(sides):
        if side.panel:
            panel, more = cut_overflow(side.panel, texts, fillable=fillable)
            if more:
                [own[index]] = _composed([panel], [fillable], texts)
                overflow += more
    return [own, *(_composed(pages, [fillable] * len(pages), texts) for pages in extra_pages(overflow, size))]


def _blank_back(entry: Entry) -> Panel:
    """Make the side that follows an odd number of pages, so that no one else lands on their back."""
    first = entry.sides[0]
    given = first.fills if isinstance(first, Panel) else {}
    return Panel("shared/verso.html.j2", None, {"stamp": str(given.get("stamp", ""))})


@contextmanager
def naming_owners(owners: Iterable[Character]) -> Iterator[None]:
    """Say whose text holds a letter that no font has."""
    try:
        yield
    except MissingLetters as error:
        problems, characters = [], list(owners)
        for letter in error.examples:
            owner = next((quote(one.title) for one in characters if letter in one.model_dump_json()), "")
            problems.append(Problem(owner, describe_missing(letter, error.found_in[letter])))
        raise SheetpressError(*problems) from None
