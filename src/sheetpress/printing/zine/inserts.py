"""Holding a zine to its eight pages, and the inserts that take the rest."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from sheetpress.core.zine.blocks import Block, Chapter, Heading, Lines, Text
from sheetpress.core.zine.chapters import NOTES
from sheetpress.core.zine.look import LABEL, SMALL
from sheetpress.printing.document import Subject
from sheetpress.printing.zine.folding import POCKET_PAGES
from sheetpress.printing.zine.marks import Mark
from sheetpress.printing.zine.pages import Format
from sheetpress.printing.zine.strips import Strip, extent, spills, take

_CONTINUED = Text("Continued on the insert.", SMALL.styled("italic"), align="right")


@lru_cache(maxsize=1024)
def hold(chapter: Chapter, format: Format, number: int) -> tuple[Sequence[Mark], Sequence[Strip]]:
    """Exactly the chapter's count of pages, numbered from `number` unless it is 0, and what is left over."""
    pages = format.fit(chapter, numbered=bool(number))
    over: list[Strip] = []
    moved = spills([strip for page in pages for strip in page])
    if len(pages) > chapter.pages:
        rest = [strip for page in pages[chapter.pages - 1 :] for strip in page]
        notice = format.set([_CONTINUED])
        count = take(rest, format.height(numbered=bool(number)) - extent(notice) - _CONTINUED.gap)
        pages[chapter.pages - 1 :] = [[*rest[:count], *notice]]
        if not rest[count].title:
            titles = [chapter.title, *(strip.title for page in pages for strip in page if strip.title)]
            over += format.set([Heading(f"{titles[-1]}, cont.")])
        over += [strip for strip in rest[count:] if strip.height]
    if moved:
        over += format.set([Heading(f"{chapter.title}, in full"), *moved])
    pages += [format.set(NOTES.blocks)] * (chapter.pages - len(pages))
    return [format.page(strips, number and number + index) for index, strips in enumerate(pages)], over


def inserts(subject: Subject, format: Format, over: Sequence[Strip]) -> Iterator[Sequence[Strip]]:
    """More sheets of eight pages, each headed by whose it is. Pages to spare are ruled for notes."""
    count = 0
    while over:
        top = format.set(_head(subject, count // POCKET_PAGES + 1) if count % POCKET_PAGES == 0 else ())
        taken = take(over, format.height() - extent(top) - (over[0].gap if top else 0))
        yield [*top, *over[:taken], *format.set([Lines()] if taken == len(over) else [])]
        over, count = over[taken:], count + 1
    yield from [format.set(NOTES.blocks)] * (-count % POCKET_PAGES)


def _head(subject: Subject, number: int) -> tuple[Block, ...]:
    return (
        Text(subject.character.title, subject.game.look.display.at(14), max_height=18),
        Text(subject.stamp, LABEL),
        Text(f"Insert {number}. Fold it like the zine, and tuck it in.", SMALL.styled("italic")),
    )
