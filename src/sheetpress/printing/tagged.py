"""Large print as a tagged PDF. The pages are WeasyPrint's own, because composing would lose the tags."""

import io
from collections.abc import Sequence
from functools import partial
from itertools import accumulate, chain, islice

import pikepdf

from sheetpress.printing import apart
from sheetpress.printing.document import Flow, Progress, Subject
from sheetpress.printing.html import galley, templates
from sheetpress.printing.layouts import Options
from sheetpress.printing.layouts.large import large
from sheetpress.printing.pdf.finishing import Bookmark

# Few enough for two processes to share a small batch; each part brings its own fonts.
AT_ONCE = 4

Part = tuple[bytes, list[int]]  # a PDF, and how many pages each of its characters takes


def lay_out(
    files: Sequence[tuple[str, Sequence[Subject]]], options: Options, progress: Progress | None
) -> list[list[Part]]:
    """The parts of each titled file. Use it under `weasy.LOCK`."""
    sources = [[_source(subject, options, title) for subject in subjects] for title, subjects in files]
    tasks = [[file[start : start + AT_ONCE] for start in range(0, len(file), AT_ONCE)] for file in sources]
    write = partial(galley.write_tagged, even=options.duplex)
    parts = iter(apart.share(write, list(chain(*tasks)), lambda task: progress and progress(len(task))))
    return [list(islice(parts, len(file))) for file in tasks]


class LargePrint:
    """The parts as one PDF."""

    def __init__(self, subjects: Sequence[Subject], parts: Sequence[Part]) -> None:
        self.pdf = pikepdf.open(io.BytesIO(parts[0][0]))
        for written, _ in parts[1:]:
            with pikepdf.open(io.BytesIO(written)) as part:
                _append(self.pdf, part)
        pages = list(self.pdf.pages)
        firsts = accumulate((length for _, lengths in parts for length in lengths), initial=0)
        self.bookmarks: list[Bookmark] = [
            (subject.bookmark, pages[first].obj) for subject, first in zip(subjects, firsts, strict=False)
        ]


def _source(subject: Subject, options: Options, title: str) -> str:
    [flow] = large(subject, duplex=options.duplex).sides
    assert isinstance(flow, Flow)
    return templates.fill(
        flow.template, paper=options.paper, title=title, even=options.duplex, **flow.context
    )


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
        whole.ParentTree.Nums.extend(pikepdf.Array([index, elements]))
