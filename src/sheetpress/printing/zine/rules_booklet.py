"""A game's rules booklet: half-size pages, imposed for a stapled fold."""

from typing import Any

from sheetpress.core.game import Game
from sheetpress.core.zine.blocks import Booklet, Chapter, Heading, Lines, Listing, Text
from sheetpress.core.zine.chapters import NOTES, chapter
from sheetpress.core.zine.look import Font
from sheetpress.printing.layouts import Options
from sheetpress.printing.paper import PAPER_NAMES
from sheetpress.printing.zine import imposition
from sheetpress.printing.zine.flowables import Stack, ZineCanvas
from sheetpress.printing.zine.pages import PageFormat, ZinePage
from sheetpress.printing.zine.typesetting import Typesetter

_SMALL = Font(8.5)
_SPARSE = 0.65  # a page less full than this is ruled for notes
_PAGES_ON_A_SHEET = 4
_LONGEST_RUNNING_TITLE = 60  # letters, beside a page's number


def rules_booklet(game: Game[Any], options: Options) -> tuple[bytes, list[tuple[str, int]]]:
    """Return a PDF of the game's rules, and each chapter's title and side, from 0."""
    width, height = imposition.landscape(options.paper)
    setters = tuple(Typesetter(game.look, Font(size, leading=1.26), 1.2) for size in (10, 9.5, 9, 8.5))
    format = PageFormat((width / 2, height), side=12, top=11, foot=10.2, folio=6.5, typesetters=setters)
    pages, contents = _pages(game, format, options)
    if options.reading_order:
        imposition.draw_singly(canvas := ZineCanvas(*format.size), pages)
        sides = {number: number - 1 for number in contents.values()}
    else:
        imposition.draw_saddle_sheets(canvas := ZineCanvas(width, height), pages)
        pairs = imposition.saddle_order(len(pages))
        sides = {number: side for side, pair in enumerate(pairs) for number in pair}
    return imposition.to_pdf(canvas), [(title, sides[number]) for title, number in contents.items()]


def _pages(game: Game[Any], format: PageFormat, options: Options) -> tuple[list[ZinePage], dict[str, int]]:
    """Make the pages in reading order, and note the page on which each chapter starts."""
    book = game.booklet()
    pages = [ZinePage(format, story) for story in format.paginate(book.cover, numbered=False)]
    contents: dict[str, int] = {}

    def add(one: Chapter) -> None:
        if one.title:
            contents.setdefault(one.title, len(pages) + 1)
        short = len(game.title + one.title) < _LONGEST_RUNNING_TITLE
        running = f"{game.title} // {one.title}" if short else game.title
        for story in format.paginate(one):
            stack = Stack(story, format.width)
            notes = format.set(NOTES.blocks) if stack.least + stack.grow < _SPARSE * format.height() else []
            pages.append(ZinePage(format, story + notes, len(pages) + 1, running.upper()))

    for one in book.chapters:
        add(one)
    spares = iter(book.spares)
    while True:
        back = format.paginate(_back(game, book, contents, options), numbered=False)
        if (len(pages) + len(back)) % _PAGES_ON_A_SHEET == 0:
            return pages + [ZinePage(format, story) for story in back], contents
        add(next(spares, chapter(NOTES.title, Lines())))


def _back(game: Game[Any], book: Booklet, contents: dict[str, int], options: Options) -> Chapter:
    printing = (
        Heading("Printing and binding"),
        Text(
            f"Print on {PAPER_NAMES[options.paper]} at actual size, on both sides, flipping on the short "
            "edge. Keep the sheets in order, fold them together at the ticks with the cover outside, and "
            "staple the fold at its two marks.",
            _SMALL,
        ),
    )
    return chapter(
        "Contents",
        Listing(tuple((str(number), "", name) for name, number in contents.items()), columns=2),
        *book.endpiece,
        Heading("Credits"),
        Text(game.credit, _SMALL),
        Text(f"{game.footer(game.tables.credits)} The examples and pictures are house material too.", _SMALL),
        *(() if options.reading_order else printing),
    )
