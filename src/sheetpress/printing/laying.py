"""Laying out many small pieces of HTML at once, and collecting them as pages."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from markupsafe import Markup

from sheetpress.printing import measure, weasy
from sheetpress.printing.stamps import LaidPage

# WeasyPrint's time and memory grow faster than its page count.
PAGES_AT_ONCE = 120
DOCUMENTS_AT_ONCE = 20


class Queue:
    """Pages that are laid out and wait to be written. Those written together share their fonts."""

    def __init__(self) -> None:
        self._documents: list[weasy.Document] = []
        self._waiting: list[tuple[Any, Callable[[LaidPage], object]]] = []

    def lay_out(self, pieces: Sequence[Markup], folder: str = "shared") -> Iterator[tuple[Any, Any]]:
        """Each piece's page and box. To keep one, `add` its page before taking the next."""
        for start in range(0, len(pieces), PAGES_AT_ONCE):
            source = Markup('<body class="pieces">{}').format(
                Markup().join(pieces[start : start + PAGES_AT_ONCE])
            )
            yield from measure.pieces(self.document(source, folder).pages)

    def document(self, source: str, folder: str) -> weasy.Document:
        if len(self._waiting) >= PAGES_AT_ONCE or len(self._documents) >= DOCUMENTS_AT_ONCE:
            self.write()
        self._documents.append(weasy.Document(source, folder))
        return self._documents[-1]

    def add(self, page: Any, receive: Callable[[LaidPage], object]) -> None:
        self._waiting.append((page, receive))

    def write(self) -> None:
        if self._waiting:
            written = weasy.write_pages(self._documents, [page for page, _ in self._waiting])
            for (_, receive), page in zip(self._waiting, written, strict=True):
                receive(page)
        self._documents, self._waiting = [], []
