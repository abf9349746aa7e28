"""Making an event's PDFs: only those that would differ from the last printing, and the reprints."""

import io
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sheetpress import api
from sheetpress.event.documents.desk_list import desk_list
from sheetpress.event.documents.kits import booklets, kit_pieces
from sheetpress.event.documents.packets import CharacterPiece, Piece, edition, table_pieces
from sheetpress.event.documents.print_order import (
    DESK_LIST,
    PACKETS,
    PRINT_ORDER,
    ZINES,
    Stock,
    named,
    print_order,
)
from sheetpress.event.model import Event, Table
from sheetpress.event.storage.folder import Folder
from sheetpress.event.storage.manifest import Manifest, file_digest
from sheetpress.files.writing import file_names
from sheetpress.printing.document import Document, Progress
from sheetpress.printing.layouts import Options
from sheetpress.printing.plain_text import plain_text


class Printing(NamedTuple):
    """The outcome of bringing an event's PDFs up to date."""

    files: dict[str, bytes]  # those that had to be made, by their paths in the folder
    manifest: Manifest
    pages: dict[Stock, int]  # of every file for the copy shop
    reprints: dict[Stock, bytes]  # the pages that turn the last printing into this one
    replaced: list[Piece]  # those that say something new
    removed: list[str]  # the keys of those that are no longer wanted


def pieces(event: Event, tables: Iterable[Table] | None = None) -> list[Piece]:
    """List all that is printed for some tables, or for every one that is open."""
    chosen = event.open_tables if tables is None else tables
    return [piece for table in chosen for piece in (*table_pieces(event, table), *kit_pieces(event, table))]


def workload(event: Event) -> int:
    """Count the steps that `build` tells its progress in."""
    return sum(len(piece.stocks) + bool(piece.player) for piece in pieces(event))


def build(
    event: Event, folder: Folder, before: Manifest | None, progress: Progress, *, everything: bool
) -> Printing:
    last, every = before or Manifest(), pieces(event)
    after = Manifest(edition=edition(event.games), packs=event.packs_digest, reprints=last.reprints)
    after.pieces = {piece.key: piece.digest for piece in every}
    replaced = [piece for piece in every if before and last.pieces.get(piece.key) != piece.digest]
    files = {stock.file: pdf for stock, pdf in print_pieces(event, every).items()}
    players = [piece for piece in every if isinstance(piece, CharacterPiece) and piece.player]
    stems = file_names([f"{piece.player[:40]} {piece.key}" for piece in players])
    from sheetpress.printing.characters import print_characters
    from sheetpress.printing.render import render

    paper = event.seating.paper
    docs = {DESK_LIST.file: desk_list(event)}
    for stem, piece in zip(stems, players, strict=True):
        if piece.large_print:
            one = piece.subject
            files[f"players/{stem}.pdf"] = print_characters([[one]], Options("large", paper, duplex=True))[0]
            files[f"players/{stem}.txt"] = f"{one.stamp}\n\n{plain_text(one.game, one.character)}".encode()
        else:
            entry = piece.entries(PACKETS)[0]._replace(bookmarks=())
            docs[f"players/{stem}.pdf"] = Document(named(event, piece.player), [entry], duplex=True)
    files |= zip(docs, render(list(docs.values()), paper), strict=True)
    for stock in booklets(event):
        files[stock.file] = api.booklet(event.games[stock.game], Options("zine", paper))
    stocks = [*_by_stock(every), *booklets(event), DESK_LIST]
    pages = {stock: _page_count(files[stock.file]) for stock in stocks}
    files[PRINT_ORDER] = render([Document(named(event, "Print order"), [print_order(event, pages)])], paper)[
        0
    ]
    after.files = {path: (file_digest(data),) for path, data in files.items()}
    after.characters = event.characters.summaries
    reprints = print_pieces(event, replaced)
    reprints |= {stock: files[stock.file] for stock in stocks if before and stock.file not in last.files}
    progress(workload(event))
    return Printing(
        files, after, pages, reprints, replaced, [key for key in last.pieces if key not in after.pieces]
    )


def _by_stock(chosen: Sequence[Piece]) -> Mapping[Stock, list[Piece]]:
    by_stock = defaultdict(list)
    for piece in chosen:
        for stock in piece.stocks:
            by_stock[stock].append(piece)
    return by_stock


def print_pieces(event: Event, chosen: Sequence[Piece]) -> dict[Stock, bytes]:
    """Make a PDF of some pieces for each file that they have pages in."""
    from sheetpress.printing.characters import print_characters
    from sheetpress.printing.render import render

    made = {}
    for stock, some in _by_stock(chosen).items():
        if stock == ZINES:
            subjects = [piece.subject for piece in some if isinstance(piece, CharacterPiece)]
            made[stock] = print_characters([subjects], Options("zine", event.seating.paper))[0]
            continue
        entries = [
            entry._replace(bookmarks=() if at else [piece.bookmark])
            for piece in some
            for at, entry in enumerate(piece.entries(stock))
        ]
        made[stock] = render(
            [Document(named(event, stock.title), entries, duplex=bool(stock.flip))], event.seating.paper
        )[0]
    return made


def _page_count(pdf: bytes) -> int:
    import pikepdf

    with pikepdf.open(io.BytesIO(pdf)) as opened:
        return len(opened.pages)
