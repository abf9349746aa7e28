"""A pocket zine for each character. `printing/zine/` draws it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from sheetpress.core.lists import batched
from sheetpress.printing.document import Entry, Subject
from sheetpress.printing.layouts import Layout, Options, PrintStandard

# ReportLab holds a whole file in memory until it is saved.
ZINES_AT_ONCE = 250


def entries(subjects: Sequence[Subject], options: Options) -> Iterator[Entry]:
    from sheetpress.printing.pdf.importing import ImportedPdf
    from sheetpress.printing.zine.pocket_zine import pocket_zines

    for lot in batched(subjects, ZINES_AT_ONCE):
        drawn, starts = pocket_zines(lot, options)
        pages = ImportedPdf(drawn).pages()
        for subject, (start, end) in zip(lot, pairwise([*starts, len(pages)]), strict=True):
            yield Entry(pages[start:end], [subject.bookmark], [subject.character])


LAYOUT = Layout(
    "zine",
    "Pocket zine",
    50,
    entries,
    switches=("reading_order",),
    standard=PrintStandard(margin=6, smallest_type=7, edge_marks=True),
)
