"""Printing what is not a character: a game's rules booklet, or a printout such as some foes."""

from typing import Any

from sheetpress.core.errors import SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.panel import Fills, Panel
from sheetpress.core.printables import Deck
from sheetpress.core.printout import Printout
from sheetpress.printing.card_sheets import card_sheets
from sheetpress.printing.document import FLIP, Document, Entry
from sheetpress.printing.layouts import Options
from sheetpress.printing.process import LOCK
from sheetpress.printing.render import render


def render_printout(printout: Printout, options: Options) -> bytes:
    """Make the PDF. A printable lays out its own pages, so the paper is the only option that it takes."""
    if options != Options(paper=options.paper):
        raise SheetpressError(f"Only the paper can be chosen for the {printout.printable.name}.")
    return render([document(printout, options.paper)], options.paper)[0]


def render_booklet(game: Game[Any], options: Options) -> bytes:
    """Make the PDF of a game's rules. Of the options, only paper and reading order apply."""
    from sheetpress.printing.pdf.importing import ImportedPdf
    from sheetpress.printing.zine.rules_booklet import rules_booklet

    with LOCK:
        drawn, chapters = rules_booklet(game, options)
    entries = [
        Entry([page], [(title,) for title, side in chapters if side == number])
        for number, page in enumerate(ImportedPdf(drawn).pages())
    ]
    document = Document(f"{game.title}: quick start", entries, short_edge=not options.reading_order)
    return render([document], options.paper)[0]


def document(printout: Printout, paper: str, *, stamp: str = "") -> Document:
    """Describe a PDF that holds only this printout."""
    printable = printout.printable
    title = f"{printout.game.title}: {printable.title}"
    pages = entries(printout, paper, stamp=stamp)
    return Document(title, pages, duplex=printable.two_sided, cacheable=not printout.game.tables.credits)


def entries(printout: Printout, paper: str, *, stamp: str = "", under: tuple[str, ...] = ()) -> list[Entry]:
    """Lay out the printout's whole sides as one entry, and then each page of its cards as another.

    So in a two-sided document no cards land on the back of others. The bookmark comes below `under`.
    """
    printable, game = printout.printable, printout.game
    fills: Fills = {
        "owner": printable.title,
        "title": printable.title,
        "stamp": stamp or game.title,
        "credit": printout.footer,
        "footer": printout.footer,
        "origin": printout.origin,
    }
    pages = printable.pages(printout.items)
    sides = []
    for number, side in enumerate(page for page in pages if isinstance(page, Panel)):
        back = {"footer": f"{printout.footer} {FLIP}"} if printable.two_sided and number % 2 else {}
        sides.append(side._replace(fills={**fills, **back, **side.fills}))
    sheets = card_sheets((page for page in pages if isinstance(page, Deck)), paper, game.folder, fills)
    groups = [group for group in (sides, *([sheet] for sheet in sheets)) if group]
    if not groups:
        raise SheetpressError(f"These choices leave no {printable.name} to print.")
    return [Entry(groups[0], [(*under, printable.title)]), *map(Entry, groups[1:])]
