"""Pocket zines: a character's eight pages on one side of a sheet, with inserts for what does not fit."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from sheetpress.core.zine.blocks import Chapter, Divider, Heading, Lines, Text
from sheetpress.core.zine.chapters import NOTES
from sheetpress.core.zine.look import LABEL, SMALL, Font, Look
from sheetpress.printing.document import Subject
from sheetpress.printing.layouts import Options
from sheetpress.printing.zine import imposition
from sheetpress.printing.zine.flowables import ZineCanvas
from sheetpress.printing.zine.imposition import HOW_TO_FOLD, POCKET_PAGES
from sheetpress.printing.zine.pages import PageFormat, Story, ZinePage, fill_page
from sheetpress.printing.zine.typesetting import Typesetter

_CONTINUED = Text("Continued on the insert.", SMALL.styled("italic"), align="right")


def pocket_zines(subjects: Sequence[Subject], options: Options) -> tuple[bytes, list[int]]:
    """Return a PDF of the subjects' zines, and each one's first side, from 0."""
    size = _format(options.paper, Look()).size
    canvas = ZineCanvas(*(size if options.reading_order else imposition.landscape(options.paper)))
    draw = imposition.draw_singly if options.reading_order else imposition.draw_pocket_sheets
    starts = []
    for subject in subjects:
        starts.append(canvas.getPageNumber() - 1)
        draw(canvas, _pages(subject, _format(options.paper, subject.game.look)))
    return imposition.to_pdf(canvas), starts


@cache
def _format(paper: str, look: Look) -> PageFormat:
    width, height = imposition.landscape(paper)
    roomy = [Typesetter(look, Font(size)) for size in (8.5, 8, 7.5)]
    tight = [Typesetter(look, Font(size, leading=1.18), tight=True) for size in (7.5, 7)]
    size = width / 4, height / 2  # every page's head is at a fold, and its foot at the paper's edge
    return PageFormat(size, side=6.4, top=6, foot=6.2, folio=4.2, typesetters=(*roomy, *tight))


def _pages(subject: Subject, format: PageFormat) -> list[ZinePage]:
    game, character = subject.game, subject.character
    cover, *inside, back = game.zine(character, subject.stamp or game.kicker)
    footer = Text(game.footer(character.packs), SMALL, gap=0.8), Text(character.origin, LABEL, gap=0.3)
    back = replace(back, blocks=(*back.blocks, *HOW_TO_FOLD, Divider(), *footer))
    inside += [NOTES] * (POCKET_PAGES - 2 - sum(chapter.pages for chapter in inside))
    pages: list[ZinePage] = []
    overflow: Story = []
    for chapter in (cover, *inside, back):
        number = 0 if chapter is cover or chapter is back else len(pages) + 1
        own, rest = _chapter_pages(chapter, format, number)
        pages += own
        overflow += rest
    inserts = _inserts(subject, format, overflow)
    return pages + [ZinePage(format, story, number) for number, story in enumerate(inserts, len(pages) + 1)]


@lru_cache(maxsize=1024)
def _chapter_pages(chapter: Chapter, format: PageFormat, number: int) -> tuple[list[ZinePage], Story]:
    """Make exactly the chapter's count of pages, numbered from `number` unless it is 0, and the overflow."""
    pages = format.paginate(chapter, numbered=bool(number))
    moved = [text for page in pages for flowable in page for text in flowable.moved]
    overflow: Story = []
    if len(pages) > chapter.pages:
        [notice] = format.set([_CONTINUED])
        height = format.height(numbered=bool(number)) - notice.least - notice.spaceBefore
        last, overflow = fill_page([one for page in pages[chapter.pages - 1 :] for one in page], height)
        pages[chapter.pages - 1 :] = [[*last, notice]]
        overflow = [flowable for flowable in overflow if flowable.least]
        if overflow and not overflow[0].section:
            titles = [chapter.title, *(one.section for page in pages for one in page if one.section)]
            overflow[:0] = format.set([Heading(f"{titles[-1]}, cont.")])
    if moved:
        overflow += format.set([Heading(f"{chapter.title}, in full"), *moved])
    pages += [format.set(NOTES.blocks)] * (chapter.pages - len(pages))
    return [ZinePage(format, story, number and number + index) for index, story in enumerate(pages)], overflow


def _inserts(subject: Subject, format: PageFormat, overflow: Story) -> Iterator[Story]:
    """Fill more sheets of eight pages, each headed by whose it is. Pages to spare are ruled for notes."""
    count = 0
    while overflow:
        if count % POCKET_PAGES == 0:
            how = f"Insert {count // POCKET_PAGES + 1}. Fold it like the zine, and tuck it in."
            name = Text(subject.character.title, subject.game.look.display.at(14), max_height=18)
            head = name, Text(subject.stamp, LABEL), Text(how, SMALL.styled("italic"))
            overflow = format.set(head) + overflow
        page, overflow = fill_page(overflow, format.height())
        yield page if overflow else page + format.set([Lines()])
        count += 1
    yield from [format.set(NOTES.blocks)] * (-count % POCKET_PAGES)
