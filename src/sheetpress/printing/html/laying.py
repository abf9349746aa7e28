"""Laying out many pieces of HTML at once, and collecting them as pages."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from sheetpress.printing import apart
from sheetpress.printing.html import galley
from sheetpress.printing.html.measure import Framework
from sheetpress.printing.pdf.xobjects import LaidPage, read_pages

T = TypeVar("T")
Receiver = Callable[[LaidPage], object]

# WeasyPrint's time and memory grow faster than its page count.
PAGES_AT_ONCE = 120
DOCUMENTS_AT_ONCE = 20


class Queue:
    """Each page that is laid out needs a receiver, in order, which gets it when the queue is written."""

    def __init__(self) -> None:
        self._documents = 0
        self._receivers: list[Receiver] = []
        self._chores: deque[Iterator[object]] = deque()

    def frames(self, pieces: Sequence[str], folder: str) -> Iterator[Framework]:
        for start in range(0, len(pieces), PAGES_AT_ONCE):
            yield from self._lay_out(galley.add_frames, pieces[start : start + PAGES_AT_ONCE], folder)

    def paragraphs(self, source: str) -> list[float]:
        """Their heights. They share one page."""
        return self._lay_out(galley.add_paragraphs, source)

    def document(self, source: str, folder: str, receive: Receiver) -> None:
        pages = self._lay_out(galley.add_document, source, folder)
        self._receivers += [receive] * pages

    def expect(self, receive: Receiver) -> None:
        self._receivers.append(receive)

    def meanwhile(self, chore: Iterable[object]) -> None:
        """Steps worth taking while another process lays out. They may never be taken."""
        self._chores.append(iter(chore))

    def write(self) -> None:
        if self._receivers:
            written = apart.call(galley.write, meanwhile=self._steps())
            for receive, page in zip(self._receivers, read_pages(written), strict=True):
                receive(page)
        self._documents, self._receivers = 0, []

    def _lay_out(self, add: Callable[..., T], *arguments: object) -> T:
        if len(self._receivers) >= PAGES_AT_ONCE or self._documents >= DOCUMENTS_AT_ONCE:
            self.write()
        self._documents += 1
        laid: T = apart.call(galley.lay_out, add, arguments, self._documents == 1, meanwhile=self._steps())
        return laid

    def _steps(self) -> Iterator[None]:
        while self._chores:
            for _ in self._chores[0]:
                yield
            self._chores.popleft()
