"""Two characters to a page, to be cut apart."""

from collections.abc import Iterator, Sequence

from sheetpress.core.lists import batched
from sheetpress.core.panel import Panel
from sheetpress.printing.document import Entry, Subject
from sheetpress.printing.layouts import Layout, Options, PrintStandard
from sheetpress.printing.layouts.sides import back, front


def entries(subjects: Sequence[Subject], options: Options) -> Iterator[Entry]:
    return (_entry(pair, duplex=options.duplex) for pair in batched(subjects, 2))


def _entry(pair: Sequence[Subject], *, duplex: bool) -> Entry:
    """Put the backs in the order of the fronts: turned on its long edge, a page's top stays on top."""
    sides = [_page([front("half", one, duplex=duplex) for one in pair])]
    if duplex:
        backs = [back("half", one, most_sections=2 if one.character.is_blank else 4) for one in pair]
        sides.append(_page(backs))
    return Entry(sides, [one.bookmark for one in pair], [one.character for one in pair])


def _page(halves: Sequence[Panel]) -> Panel:
    return Panel("shared/halves.html.j2", None, dict(zip(("top", "bottom"), halves, strict=False)))


LAYOUT = Layout(
    "half",
    "Two characters a page",
    20,
    entries,
    switches=("duplex",),
    characters_per_page=2,
    standard=PrintStandard(margin=6, smallest_type=7, edge_marks=True),
)
