"""Everything that a set of jobs needs laid out, each distinct piece once."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from sheetpress.core.panel import Fill, Panel
from sheetpress.core.shapes import Drawing, Figure
from sheetpress.printing.compose.extra_pages import extra_pages
from sheetpress.printing.compose.fitting import Fitter
from sheetpress.printing.compose.frames import Filled, FrameKey, Frames
from sheetpress.printing.document import Entry, Flow
from sheetpress.printing.html import templates
from sheetpress.printing.html.laying import Queue
from sheetpress.printing.paper import PAPERS
from sheetpress.printing.pdf import drawings
from sheetpress.printing.pdf.xobjects import LaidPage

_FRAMES = Frames()


class _Waiting(NamedTuple):
    """A panel whose frame may not be laid out yet, and where to put it once it is filled."""

    key: FrameKey
    fills: Mapping[str, Fill]
    home: dict[Any, Filled]
    place: object


class Typeset:
    """Use it under `weasy.LOCK`."""

    def __init__(self, entries: Sequence[Entry], paper: str) -> None:
        self.paper = paper
        self.texts = Fitter()
        self._filled: dict[int, Filled] = {}
        self._flowed: dict[Flow, list[LaidPage]] = {}
        self._extra: dict[int, list[Flow]] = {}
        sides = [side for entry in entries for side in entry.sides]
        queue = Queue()
        _FRAMES.tidy()
        panels = {id(side): side for side in sides if isinstance(side, Panel)}
        queue.meanwhile(_getting_ready(panels.values()))
        self._fill(panels, queue)
        self.texts.finish(queue)
        if any(setting.spilled for setting in self.texts.values()):
            self._extra = {id(entry): self._extra_pages(entry) for entry in entries}
        flows = [side for side in sides if isinstance(side, Flow)]
        self._flow([*flows, *(flow for extra in self._extra.values() for flow in extra)], queue)
        queue.write()

    def runs(self, entry: Entry) -> Iterator[list[Filled | LaidPage]]:
        """The entry's pages, then each character's extra pages."""
        yield [page for side in entry.sides for page in self.pages(side)]
        for flow in self._extra.get(id(entry), ()):
            yield [*self._flowed[flow]]

    def pages(self, side: Panel | Flow) -> Sequence[Filled | LaidPage]:
        return self._flowed[side] if isinstance(side, Flow) else [self._filled[id(side)]]

    def _fill(self, panels: Mapping[int, Panel], queue: Queue) -> None:
        """Level by level, because an inner panel's size is known only once its outer frame is laid out."""
        size = PAPERS[self.paper]
        level = [
            _Waiting(FrameKey.of(panel, *size), panel.fills, self._filled, id) for id, panel in panels.items()
        ]
        unset: deque[Filled] = deque()
        while level:
            _FRAMES.prepare((waiting.key for waiting in level), queue)
            current, level = level, []
            for key, fills, home, place in current:
                frame = _FRAMES[key]
                home[place] = Filled(frame, frame.spread(fills), {})
                unset.append(home[place])
                for slot in frame.panels:
                    if isinstance(inner := fills.get(slot.declared.name), Panel):
                        both = {**fills, **inner.fills} if inner.fills else fills
                        level.append(
                            _Waiting(FrameKey.of(inner, *slot.rect[2:]), both, home[place].inner, slot)
                        )
            queue.meanwhile(self._set_texts(unset))
        for _ in self._set_texts(unset):
            pass

    def _set_texts(self, unset: deque[Filled]) -> Iterator[None]:
        while unset:
            frame, fills, _ = unset.popleft()
            for slot in frame.texts:
                if (text := fills.get(slot.declared.name)) and isinstance(text, str):
                    self.texts.want(slot, text)
            yield

    def _flow(self, flows: Iterable[Flow], queue: Queue) -> None:
        for flow in dict.fromkeys(flows):
            source = templates.fill(flow.template, paper=self.paper, **flow.context)
            self._flowed[flow] = []
            queue.document(source, flow.folder, self._flowed[flow].append)

    def _extra_pages(self, entry: Entry) -> list[Flow]:
        sides = (self._filled[id(side)] for side in entry.sides if isinstance(side, Panel))
        return list(extra_pages(sides, self.texts))


def _getting_ready(panels: Iterable[Panel]) -> Iterator[object]:
    """Compile the inner panels' templates and convert the pictures, a step at a time. Both are cached."""
    compiled: set[str] = set()
    converted: set[Figure] = set()
    for panel in panels:
        for fill in panel.fills.values():
            if isinstance(fill, Panel) and fill.template not in compiled:
                compiled.add(fill.template)
                yield templates.compiled(fill.template)
        for fill in panel.fills.values():
            if isinstance(fill, Drawing):
                fresh = {placed.figure for placed in fill.figures} - converted
                converted |= fresh
                yield from map(drawings.operators, fresh)
