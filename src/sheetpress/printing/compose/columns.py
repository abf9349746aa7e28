"""Stacking a column's blocks down as many pages as they need, with tags for screen readers.

Each block is a panel. Its slot called "text" grows with its fill, and may run on to the next page.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from sheetpress.core.words import elided
from sheetpress.printing.compose.frames import FRAMES, FilledPanel
from sheetpress.printing.compose.overflow import longest_start, with_slot_replaced
from sheetpress.printing.compose.page import compose_page, compose_panel
from sheetpress.printing.compose.text import Fitter, line_height, text_height
from sheetpress.printing.document import Column, ColumnBlock
from sheetpress.printing.html.laid_out import LaidOutFrame
from sheetpress.printing.html.slots import OVERHANG, Rect, Slot
from sheetpress.printing.pdf.content import Content, Page, Tag, joined, moved

FEWEST_LINES = 2  # of a paragraph, at the foot or the head of a page
RUNNING_LETTERS = 70  # the most at the foot of every page


class _Block(NamedTuple):
    """A block whose frame is laid out."""

    panel: FilledPanel
    role: str | None
    slot: Slot | None  # that of its text, made as tall as a page
    least_text_height: float  # which the template gave that slot

    @property
    def text(self) -> str:
        return self.panel.text(self.slot) if self.slot else ""


def column_pages(column: Column, size: tuple[float, float], texts: Fitter, *, cacheable: bool) -> list[Page]:
    """Break a column into pages of a size in points."""
    [page] = FRAMES.fill([(column.page, cacheable)], size)
    area = page.frame.slot("column").rect
    panels = FRAMES.fill([(block.panel, cacheable) for block in column.blocks], (area.width, area.height))
    blocks = list(map(_growing, panels, column.blocks))
    # WeasyPrint is far quicker at many texts together than at each in turn.
    texts.settled(lambda: [texts[block.slot, block.text] for block in blocks if block.slot and block.text])
    stack = _Stack(area.height, texts)
    for group in _kept_together(blocks, column.blocks):
        stack.add(group)
    if column.even and len(stack.pages) % 2:
        stack.pages.append([])
    running = _running_text(page.frame.slot("running"), column.running)
    numbered = [
        (page._replace(fills={**page.fills, "running": running, "number": str(number)}), placed)
        for number, placed in enumerate(stack.pages, 1)
    ]
    return texts.settled(lambda: [_page(side, placed, area, texts) for side, placed in numbered])


class _Stack:
    """The blocks of each page so far, each with its distance from the top of the column."""

    def __init__(self, height: float, texts: Fitter) -> None:
        self.pages: list[list[tuple[float, _Block]]] = [[]]
        self._height, self._texts, self._top = height, texts, 0.0

    def add(self, group: Sequence[_Block]) -> None:
        """Add blocks that belong on one page. The last may run on, as may any that is too long for one."""
        needed = sum(map(self._height_of, group[:-1])) + self._shortest_start(group[-1])
        if self._top and self._top + needed > self._height:
            self._turn_page()
        for block in group:
            while self._top + self._height_of(block) > self._height and (self._top or block.text):
                if self._top + self._shortest_start(block) <= self._height:
                    start, block = self._cut(block)
                    self.pages[-1].append((self._top, start))
                self._turn_page()
            self.pages[-1].append((self._top, block))
            self._top += self._height_of(block)

    def _turn_page(self) -> None:
        self.pages.append([])
        self._top = 0

    def _text_height(self, block: _Block) -> float:
        """Measure a block's text. One that is taller than a page counts as two pages."""
        slot, text = block.slot, block.text
        if not (slot and text):
            return 0
        fitted = self._texts.settled(lambda: self._texts[slot, text])
        return 2 * self._height if fitted.spilled else fitted.height

    def _height_of(self, block: _Block) -> float:
        return block.panel.frame.used_height + max(0, self._text_height(block) - block.least_text_height)

    def _shortest_start(self, block: _Block) -> float:
        """Return the least height of a block that may end a page."""
        if block.slot and self._text_height(block) + OVERHANG >= 2 * _fewest_lines(block.slot):
            return block.slot.rect.top + _fewest_lines(block.slot)
        return self._height_of(block)

    def _cut(self, block: _Block) -> tuple[_Block, _Block]:
        """Divide a block into what fits this page, and the rest."""
        slot, text = block.slot, block.text
        assert slot
        room = min(self._height - self._top - slot.rect.top, self._text_height(block) - _fewest_lines(slot))
        end = max(1, longest_start(replace(slot, rect=slot.rect._replace(height=room)), text))
        start = block.panel._replace(fills={**block.panel.fills, slot.name: text[:end]})
        rest = block.panel._replace(fills={slot.name: text[end:].lstrip()})
        return block._replace(panel=start), block._replace(panel=rest)


def _fewest_lines(slot: Slot) -> float:
    return FEWEST_LINES * line_height(slot, slot.style.size)


def _growing(panel: FilledPanel, block: ColumnBlock) -> _Block:
    frame, slot, least = _with_tall_text(panel.frame, panel.key.height)
    return _Block(panel._replace(frame=frame), block.role, slot, least)


@lru_cache(maxsize=256)
def _with_tall_text(frame: LaidOutFrame, bottom: float) -> tuple[LaidOutFrame, Slot | None, float]:
    """Stretch a frame's text slot down to the bottom. Return the new frame and slot, and the old height."""
    for slot in frame.texts:
        if slot.name == "text":
            tall = replace(slot, rect=slot.rect._replace(height=bottom - slot.rect.top))
            return with_slot_replaced(frame, slot, tall), tall, slot.rect.height
    return frame, None, 0


def _kept_together(blocks: Sequence[_Block], given: Sequence[ColumnBlock]) -> Iterator[Sequence[_Block]]:
    start = 0
    for end, block in enumerate(given, 1):
        if not block.keeps_with_next or end == len(given):
            yield blocks[start:end]
            start = end


def _running_text(slot: Slot, text: str) -> str:
    """Shorten a text until it fits its slot at the foot of the page."""
    most = RUNNING_LETTERS
    while text_height(slot, elided(text, most)) > slot.rect.height + OVERHANG:
        most = most * 3 // 4
    return elided(text, most)


def _page(page: FilledPanel, placed: Sequence[tuple[float, _Block]], area: Rect, texts: Fitter) -> Page:
    """Compose a page. Each block with a role is marked as content, and all else as an artifact."""
    around = compose_page(page, texts, fillable=False)
    contents, tags = [], list[Tag]()
    for top, block in placed:
        content = moved(compose_panel(block.panel, texts), area.left, around.size[1] - area.top - top)
        if block.role and (block.text or not block.slot):
            contents.append(_marked(f"/{block.role}<</MCID {len(tags)}>>BDC", content))
            tags.append(Tag(block.role, (len(tags),)))
        else:
            contents.append(_marked("/Artifact BMC", content))
    contents.append(_marked("/Artifact BMC", around.content))
    return Page(joined(contents), around.size, tuple(_in_lists(tags)))


def _marked(opening: str, content: Content) -> Content:
    return content._replace(operators=f"{opening} {content.operators} EMC")


def _in_lists(tags: Sequence[Tag]) -> Iterator[Tag]:
    """Gather each run of list items into a list."""
    for role, run in groupby(tags, key=lambda tag: tag.role):
        if role == "LI":
            yield Tag("L", tuple(Tag("LI", (Tag("LBody", item.children),)) for item in run))
        else:
            yield from run
