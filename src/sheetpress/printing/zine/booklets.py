"""A game's rules booklet: half-size pages, imposed for a stapled fold."""

from typing import Any

from sheetpress.core.game import Game
from sheetpress.core.zine.blocks import Booklet, Chapter, Heading, Lines, Listing, Text
from sheetpress.core.zine.chapters import NOTES, chapter
from sheetpress.core.zine.look import Font
from sheetpress.printing.html import weasy
from sheetpress.printing.layouts import Options
from sheetpress.printing.paper import PAPER_NAMES
from sheetpress.printing.pdf.finishing import finish
from sheetpress.printing.zine.folding import landscape, saddle_order, saddle_sheets
from sheetpress.printing.zine.marks import Mark
from sheetpress.printing.zine.pages import Format
from sheetpress.printing.zine.painter import Painter
from sheetpress.printing.zine.setting import Setter
from sheetpress.printing.zine.strips import extent

_NOTES = chapter("Notes", Lines())
_SMALL = Font(8.5)
_SPARSE = 0.65  # a page less full than this is ruled for notes
_SHEET = 4  # pages
_RUNNING = 60  # letters, beside a page's number


def booklet(game: Game[Any], options: Options) -> bytes:
    """The game's quick start, with its packs. Of the options, only paper and reading order apply."""
    width, height = landscape(options.paper)
    setters = tuple(Setter(game.look, Font(size, leading=1.26), 1.2) for size in (10, 9.5, 9, 8.5))
    format = Format((width / 2, height), 12, 11, 10.2, 6.5, setters)
    with weasy.LOCK:
        pages, contents = _pages(game, format, options)
        painter = Painter(format.size if options.reading_order else (width, height))
        if options.reading_order:
            painter.one_a_side(pages)
            order: list[tuple[int, ...]] = [(number,) for number in range(1, len(pages) + 1)]
        else:
            saddle_sheets(painter, pages, format.size)
            order = [*saddle_order(len(pages))]
        pdf = painter.close()
    sides = {number: side.obj for side, numbers in zip(pdf.pages, order, strict=True) for number in numbers}
    return finish(
        pdf,
        f"{game.title}: quick start",
        bookmarks=[((name,), sides[number]) for number, name in contents],
        flip=None if options.reading_order else "short",
    )


def _pages(game: Game[Any], format: Format, options: Options) -> tuple[list[Mark], list[tuple[int, str]]]:
    """The pages in reading order, and where each chapter starts."""
    book = game.booklet()
    pages: list[Mark] = [format.page(strips) for strips in format.fit(book.cover, numbered=False)]
    contents: list[tuple[int, str]] = []

    def add(one: Chapter) -> None:
        if one.title and one.title not in [name for _, name in contents]:
            contents.append((len(pages) + 1, one.title))
        running = f"{game.title} // {one.title}" if len(game.title + one.title) < _RUNNING else game.title
        for strips in format.fit(one):
            if extent(strips) + sum(strip.give for strip in strips) < _SPARSE * format.height():
                strips = [*strips, *format.set(NOTES.blocks)]
            pages.append(format.page(strips, len(pages) + 1, running.upper()))

    for one in book.chapters:
        add(one)
    spares = iter(book.spares)
    while (
        len(pages) + len(back := format.fit(_back(game, book, contents, options), numbered=False))
    ) % _SHEET:
        add(next(spares, _NOTES))
    return pages + [format.page(strips) for strips in back], contents


def _back(game: Game[Any], book: Booklet, contents: list[tuple[int, str]], options: Options) -> Chapter:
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
        Listing(tuple((str(number), "", name) for number, name in contents), 2),
        *book.endpiece,
        Heading("Credits"),
        Text(game.credit, _SMALL),
        Text(f"{game.footer(game.tables.credits)} The examples and pictures are house material too.", _SMALL),
        *(() if options.reading_order else printing),
    )
