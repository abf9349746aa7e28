"""Pages that WeasyPrint has laid out and not yet written.

These functions take and return plain data, so that they can run in another process.
"""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, TypeVar

from sheetpress.printing.html import measure, weasy

T = TypeVar("T")

_documents: list[weasy.Document] = []
_pages: list[Any] = []


def lay_out(add: Callable[..., T], arguments: Sequence[object], first: bool) -> T:
    """Call one of the functions below. The first call clears away what a failed run left."""
    if first:
        _clear()
    return add(*arguments)


def add_frames(pieces: Sequence[str], folder: str) -> list[measure.Framework]:
    """A page for each piece."""
    return list(map(measure.framework, _add_pieces(pieces, folder)))


def add_paragraphs(paragraphs: str) -> list[float]:
    """Their heights. They lie on top of each other on one page, which costs more than any of them."""
    [piece] = _add_pieces([f'<div class="piece together">{paragraphs}</div>'], "shared")
    return measure.heights(piece)


def add_document(source: str, folder: str) -> int:
    """How many pages it took."""
    pages = _lay_out(source, folder)
    _pages.extend(pages)
    return len(pages)


def write() -> bytes:
    """Every page as one PDF, in which they share their fonts."""
    written = weasy.write(_documents, _pages, uncompressed_pdf=True)
    _clear()
    return written


def write_tagged(sources: Sequence[str], *, even: bool) -> tuple[bytes, list[int]]:
    """Whole documents as one tagged PDF, and the length of each."""
    documents = list(map(weasy.Document, sources))
    # For an even length the template starts a further sheet, which gives an odd last page its back.
    pages = [document.pages[: -1 if even else None] for document in documents]
    return weasy.write(documents, list(chain(*pages)), tagged=True), list(map(len, pages))


def _clear() -> None:
    _documents.clear()
    _pages.clear()


def _add_pieces(pieces: Sequence[str], folder: str) -> list[Any]:
    found = list(measure.pieces(_lay_out(f'<body class="pieces">{"".join(pieces)}', folder)))
    _pages.extend(page for page, _ in found)
    return [piece for _, piece in found]


def _lay_out(source: str, folder: str) -> list[Any]:
    _documents.append(weasy.Document(source, folder))
    return _documents[-1].pages
