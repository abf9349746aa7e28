"""Making an event's PDFs. Only pages that would differ from the last printing are composed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from sheetpress.event.characters import digest
from sheetpress.event.documents.desk_list import desk_list
from sheetpress.event.documents.kits import booklets, kit_pieces
from sheetpress.event.documents.packets import CharacterPiece, Piece, table_pieces
from sheetpress.event.documents.print_order import DESK_LIST, PRINT_ORDER, ZINES, Stock, named, print_order
from sheetpress.event.model import Event, Table
from sheetpress.event.storage.folder import MOST_BYTES, Folder
from sheetpress.event.storage.manifest import Manifest, edition, file_digest
from sheetpress.files.writing import file_names
from sheetpress.printing import process
from sheetpress.printing.document import Document, Entry, Progress
from sheetpress.printing.layouts import Options, zine
from sheetpress.printing.pdf.splicing import WrittenEntry, WrittenPdf, splice
from sheetpress.printing.plain_text import plain_text
from sheetpress.printing.printouts import render_booklet
from sheetpress.printing.render import render

PIECES_FOR_A_WORKER = 400  # about 45 tables


class Printing(NamedTuple):
    """The outcome of bringing an event's PDFs up to date."""

    files: dict[str, bytes]  # those that had to be made, by their paths in the folder
    manifest: Manifest
    pages: dict[Stock, int]  # of every file for the copy shop
    reprints: dict[Stock, bytes]  # the pages that turn the last printing into this one
    whole_again: list[Stock]  # the files that are printed again whole: the desk list, and booklets
    replaced: list[Piece]  # those that say something new
    whole_tables: set[str]  # the labels of those of which every piece does
    removed: list[str]  # the keys of those that are no longer wanted


def pieces(event: Event, tables: Iterable[Table] | None = None) -> list[Piece]:
    """List all that is printed for some tables, or for every one that is open."""
    chosen = event.open_tables if tables is None else tables
    return [piece for table in chosen for piece in (*table_pieces(event, table), *kit_pieces(event, table))]


def workload(event: Event) -> int:
    """Count the steps that `build` tells its progress in."""
    return sum(len(piece.stocks) + bool(piece.player) for piece in pieces(event))


def print_pieces(event: Event, chosen: Sequence[Piece]) -> dict[Stock, bytes]:
    """Make a PDF of some pieces for each file that they have pages in."""
    by_stock = _by_stock(chosen)
    documents = (_document(event, stock, some) for stock, some in by_stock.items())
    return dict(zip(by_stock, render(documents, event.seating.paper), strict=True))


def build(
    event: Event, folder: Folder, before: Manifest | None, progress: Progress, *, anew: bool
) -> Printing:
    """Make the files that the folder lacks, or has from other facts. With `anew`, make them all."""
    return _Build(event, folder, before, anew).run(progress)


class _Build:
    """One run of `build`: it plans which files are due, composes them together, and then assembles each."""

    def __init__(self, event: Event, folder: Folder, before: Manifest | None, anew: bool) -> None:
        self.event, self.folder, self.paper = event, folder, event.seating.paper
        self.before, self.has_pile = before or Manifest(), before is not None
        self.after = Manifest(edition=edition(), packs=event.packs_digest, reprints=self.before.reprints)
        is_current = self.before.edition == self.after.edition and not anew
        self.sources = self.before.sources if is_current else {}  # of the files that may be kept
        self.files: dict[str, bytes] = {}
        self.documents: dict[str, Document] = {}  # what is still to be composed, by path
        self.reprints: dict[Stock, bytes] = {}

    def run(self, progress: Progress) -> Printing:
        event, before, after = self.event, self.before, self.after
        every = pieces(event)
        after.pieces = {piece.key: piece.digest for piece in every}
        replaced = [one for one in every if self.has_pile and before.pieces.get(one.key) != one.digest]
        by_stock = _by_stock(every)
        with self._making_desk_list(every):
            kept = {stock: self._plan_stock(stock, some) for stock, some in by_stock.items()}
            self._plan_players_files(every)
            self._make_booklets()
            self._compose(progress, steps=sum(len(one.stocks) + bool(one.player) for one in every))
            for stock, some in by_stock.items():
                self._assemble(stock, some, kept[stock], replaced)
        pages = self._count_pages([*by_stock, *booklets(event), DESK_LIST])
        whole_again = [
            one for one in (*booklets(event), DESK_LIST) if self._says_something_new(one, replaced)
        ]
        order = print_order(event, pages)
        if self._is_due(PRINT_ORDER, order):
            document = Document(named(event, "Print order"), [order], cacheable=True)
            self.files[PRINT_ORDER] = render([document], self.paper)[0]
        after.files = {path: before.files.get(path, ()) for path in after.sources}
        after.files |= {path: (file_digest(data),) for path, data in self.files.items()}
        after.characters, after.id_lots = event.characters.summaries, event.id_lots
        removed = [key for key in before.pieces if key not in after.pieces]
        partly_kept = {piece.table.label for piece in {*every} - {*replaced}}
        whole_tables = {piece.table.label for piece in every} - partly_kept
        return Printing(self.files, after, pages, self.reprints, whole_again, replaced, whole_tables, removed)

    def _is_due(self, path: str, *facts: object) -> bool:
        """Record what a file is made from, and say whether it has to be made."""
        self.after.sources[path] = digest(self.event.seating.title, self.paper, *facts)
        if self.sources.get(path) != self.after.sources[path] or not self.folder.has(path):
            return True
        if "/" in path:
            # The players' own files are too many to read whole.
            return self.folder.is_cut_short(path)
        return not self.before.owns(path, self.folder.read(path, MOST_BYTES))

    @contextmanager
    def _making_desk_list(self, every: Sequence[Piece]) -> Iterator[None]:
        """Have the desk list made by the end of the block, if it is due. A long one gets its own core."""

        def make() -> bytes:
            return render([desk_list(self.event)], self.paper)[0]

        if not self._is_due(DESK_LIST.file, *_desk_facts(self.event, every)):
            yield
        elif len(every) >= PIECES_FOR_A_WORKER and process.may_start_workers():
            with process.workers([make]) as start:
                started = start(make)
                yield
                self.files[DESK_LIST.file] = started.result()
        else:
            yield
            self.files[DESK_LIST.file] = make()

    def _make_booklets(self) -> None:
        for stock in booklets(self.event):
            if self._is_due(stock.file, self.paper, self.event.packs_digest):
                game = self.event.games[stock.game]
                self.files[stock.file] = render_booklet(game, Options("zine", self.paper))

    def _plan_stock(self, stock: Stock, wanted: list[Piece]) -> dict[str, WrittenEntry] | None:
        """Order the pieces that a file lacks. Return those that it has, or None if it is up to date."""
        self.after.contents[stock.file] = [piece.digest for piece in wanted]
        if not self._is_due(stock.file, stock, *self.after.contents[stock.file]):
            return None
        kept = {}
        if stock.file in self.sources and self.folder.has(stock.file):
            earlier = self.folder.read(stock.file, MOST_BYTES)
            if self.before.owns(stock.file, earlier):
                kept = dict(zip(self.before.contents[stock.file], WrittenPdf(earlier).entries(), strict=True))
        if lacking := [piece for piece in wanted if piece.digest not in kept]:
            self.documents[stock.file] = _document(self.event, stock, lacking)
        return kept

    def _plan_players_files(self, every: Sequence[Piece]) -> None:
        players = [piece for piece in every if isinstance(piece, CharacterPiece) and piece.player]
        # The seat tells namesakes apart.
        stems = file_names([f"{piece.player[:40]} {piece.key}" for piece in players])
        for stem, piece in zip(stems, players, strict=True):
            if self._is_due(f"players/{stem}.pdf", piece.digest):
                title, entry = named(self.event, piece.player), piece.sheet._replace(bookmarks=())
                self.documents[f"players/{stem}.pdf"] = Document(
                    title, [entry], duplex=True, cacheable=piece.cacheable
                )
            if piece.large_print and self._is_due(f"players/{stem}.txt", piece.digest):
                text = plain_text(piece.game, piece.place.character)
                self.files[f"players/{stem}.txt"] = f"{piece.stamp}\n\n{text}".encode()

    def _compose(self, progress: Progress, steps: int) -> None:
        def advance(entries: int) -> None:
            nonlocal steps
            progress(done := min(entries, steps))
            steps -= done

        self.files |= zip(self.documents, render(self.documents.values(), self.paper, advance), strict=True)
        advance(steps)

    def _assemble(
        self, stock: Stock, wanted: list[Piece], kept: dict[str, WrittenEntry] | None, replaced: list[Piece]
    ) -> None:
        """Put a file together from its kept and its new pieces, and take its reprints from the same."""
        if kept is None:
            return
        is_new = self.has_pile and stock.file not in self.before.files
        again = wanted if is_new else [piece for piece in replaced if stock in piece.stocks]
        if not kept and len(again) in (0, len(wanted)):
            self.reprints |= {stock: self.files[stock.file]} if again else {}
            return
        lacking = [piece.digest for piece in wanted if piece.digest not in kept]
        made = WrittenPdf(self.files[stock.file]).entries() if lacking else []
        entries = kept | dict(zip(lacking, made, strict=True))

        def spliced(chosen: list[Piece]) -> bytes:
            parts = ((entries[piece.digest], [piece.bookmark]) for piece in chosen)
            return splice(named(self.event, stock.title), parts, duplex=bool(stock.flip))

        if kept:
            self.files[stock.file] = spliced(wanted)
        if again:
            self.reprints[stock] = spliced(again)

    def _says_something_new(self, stock: Stock, replaced: Sequence[Piece]) -> bool:
        if stock.file in self.before.files and stock.file not in self.before.sources:
            # The first release did not record what its files were made from.
            return bool(replaced)
        return self.has_pile and self.before.sources.get(stock.file) != self.after.sources[stock.file]

    def _count_pages(self, stocks: Sequence[Stock]) -> dict[Stock, int]:
        for file in (stock.file for stock in stocks):
            made = self.files.get(file)
            self.after.pages[file] = _page_count(made) if made else self.before.pages[file]
        return {stock: self.after.pages[stock.file] for stock in stocks}


def _page_count(data: bytes) -> int:
    pdf = WrittenPdf(data)
    return pdf.source(pdf.page_tree).count(" 0 R")


def _by_stock(chosen: Sequence[Piece]) -> Mapping[Stock, list[Piece]]:
    by_stock = defaultdict(list)
    for piece in chosen:
        for stock in piece.stocks:
            by_stock[stock].append(piece)
    return by_stock


def _document(event: Event, stock: Stock, chosen: Sequence[Piece]) -> Document:
    """Describe a PDF of some pieces, each of which starts at a bookmark."""

    def entries() -> Iterator[Entry]:
        runs: Iterable[list[Entry]] = (piece.entries(stock) for piece in chosen)
        if stock == ZINES:
            # Zines are far quicker to draw many at a time.
            subjects = [piece.subject for piece in chosen if isinstance(piece, CharacterPiece)]
            runs = ([entry] for entry in zine.entries(subjects, Options("zine", event.seating.paper)))
        for piece, (first, *rest) in zip(chosen, runs, strict=True):
            yield first._replace(bookmarks=[piece.bookmark])
            yield from (entry._replace(bookmarks=()) for entry in rest)

    cacheable = all(piece.cacheable for piece in chosen)
    return Document(named(event, stock.title), entries(), duplex=bool(stock.flip), cacheable=cacheable)


def _desk_facts(event: Event, every: Sequence[Piece]) -> Iterator[object]:
    """List what the desk list shows."""
    for piece in every:
        if place := piece.place:
            yield piece.key, place.player, place.large_print, event.characters.summary(place.file).title
    yield [(table.game, table.game_master) for table in event.open_tables]
    for slot in event.slots:
        yield slot, event.idle_game_masters.get(slot, [])
        yield [(one.player, one.game, one.large_print) for one in event.waiting(slot)]
