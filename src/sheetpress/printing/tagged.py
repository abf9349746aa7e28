"""Large print as a tagged PDF. The pages are WeasyPrint's own, because composing would lose the tags."""

import io
from collections.abc import Sequence

import pikepdf

from sheetpress.printing import layouts, templates, weasy
from sheetpress.printing.finishing import Bookmark
from sheetpress.printing.jobs import Progress
from sheetpress.printing.layouts import Subject
from sheetpress.printing.options import Options

# Memory grows with the pages that are laid out and not yet written.
AT_ONCE = 20


class LargePrint:
    """Use it under `weasy.LOCK`."""

    def __init__(
        self, subjects: Sequence[Subject], options: Options, title: str, progress: Progress | None
    ) -> None:
        self._parts: list[pikepdf.Pdf] = []  # copied pages are read from these when the whole is saved
        lengths = []
        for start in range(0, len(subjects), AT_ONCE):
            documents = []
            for subject in subjects[start : start + AT_ONCE]:
                documents.append(_lay_out(subject, options, title))
                lengths.append(len(documents[-1].pages))
                if progress:
                    progress(1)
            written = weasy.write(documents, [page for one in documents for page in one.pages], tagged=True)
            self._parts.append(pikepdf.open(io.BytesIO(written)))
        self.pdf = self._parts[0]
        for part in self._parts[1:]:
            _append(self.pdf, part)
        pages, first = list(self.pdf.pages), 0
        self.bookmarks: list[Bookmark] = []
        for subject, length in zip(subjects, lengths, strict=True):
            self.bookmarks.append((subject.bookmark, pages[first].obj))
            first += length


def _lay_out(subject: Subject, options: Options, title: str) -> weasy.Document:
    flow = layouts.large([subject], options.duplex)
    even = options.duplex
    document = weasy.Document(
        templates.fill(flow.template, paper=options.paper, title=title, even=even, **flow.context)
    )
    if even:
        # The template starts a further sheet, which gives an odd last page its back.
        del document.pages[-1]
    return document


def _append(pdf: pikepdf.Pdf, part: pikepdf.Pdf) -> None:
    """Add a part's pages, and its tags after those that are there."""
    offset = len(pdf.pages)
    pdf.pages.extend(part.pages)
    whole, added = pdf.Root.StructTreeRoot, pdf.copy_foreign(part.Root.StructTreeRoot)
    for element in added.K[0].K:
        element.P = whole.K[0]
        whole.K[0].K.append(element)
    for index, elements in enumerate(list(added.ParentTree.Nums)[1::2], offset):
        pdf.pages[index].StructParents = index
        whole.ParentTree.Nums.extend([index, elements])
