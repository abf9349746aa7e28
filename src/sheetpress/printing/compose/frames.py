"""A panel's template, laid out once with its slots empty."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property
from typing import NamedTuple, cast

from markupsafe import Markup

from sheetpress.core.errors import SheetpressError
from sheetpress.core.panel import Fill, Panel
from sheetpress.core.words import quote
from sheetpress.printing.html import measure, templates
from sheetpress.printing.html.laying import Queue
from sheetpress.printing.html.measure import Slot
from sheetpress.printing.html.slots import Slots
from sheetpress.printing.paper import MM
from sheetpress.printing.pdf.xobjects import Ink, LaidPage, place, stretched

MOST_KEPT = 400
WRITING_LINE = 7 * MM


class FrameKey(NamedTuple):
    template: str
    frame: Hashable
    width: float
    height: float

    @classmethod
    def of(cls, panel: Panel, width: float, height: float) -> "FrameKey":
        return cls(panel.template, panel.frame, width, height)

    @property
    def folder(self) -> str:
        """Whose style sheet applies. A shared template takes that of the game named by its frame."""
        return str(getattr(self.frame, "folder", self.template.partition("/")[0]))


class Frame:
    def __init__(self, key: FrameKey, slots: list[Slot], lists: Mapping[str, tuple[int, str]]) -> None:
        self.key = key
        self.slots = slots
        self.lists = lists
        self.texts, self.panels, self.art, self.ticks = (
            [slot for slot in slots if slot.declared.kind in kinds]
            for kinds in (("line", "block"), ("panel",), ("art",), ("tick",))
        )
        # The frame's own print, cut where its text and panel slots fall. Empty until it is written.
        self.sequence: list[Ink | Slot] = []

    def receive(self, page: LaidPage) -> None:
        sequence: list[Ink | Slot] = []
        for stamp, number in page.segments():
            sequence += [place(stamp)] if stamp else []
            sequence += [] if number is None else [self.slots[number]]
        self.sequence = sequence  # all or nothing, because a frame outlasts an interrupted run

    @cached_property
    def ornaments(self) -> list[Ink]:
        return [stretched(slot.declared.drawing, *slot.rect) for slot in self.slots if slot.declared.drawing]

    def spread(self, fills: Mapping[str, Fill]) -> Mapping[str, Fill]:
        """The fills with each list dealt out to its slots. The last slot takes all that remain."""
        if not self.lists:
            return fills
        spread = dict(fills)
        for name, (count, _) in self.lists.items():
            items = listed(fills, name)
            for number, item in enumerate(items[: count - 1], 1):
                spread[f"{name}/{number}"] = item
            spread[f"{name}/{count}"] = "; ".join(items[count - 1 :])
        return spread


class Filled(NamedTuple):
    """A panel with its frame found, and so on for the panels within it."""

    frame: Frame
    fills: Mapping[str, Fill]
    inner: dict[Slot, "Filled"]


def listed(fills: Mapping[str, Fill], name: str) -> tuple[str, ...]:
    return cast("tuple[str, ...]", fills.get(name, ()))


class Frames(dict[FrameKey, Frame]):
    """Frames stay laid out from one run to the next, which is what makes a warm preview quick."""

    def prepare(self, keys: Iterable[FrameKey], queue: Queue) -> None:
        by_folder = defaultdict(list)
        for key in dict.fromkeys(keys):
            if key not in self:
                by_folder[key.folder].append(key)
        for folder, missing in by_folder.items():
            declared = [Slots() for _ in missing]
            sources = [source(key, slots) for key, slots in zip(missing, declared, strict=True)]
            for laid, key, slots in zip(queue.frames(sources, folder), missing, declared, strict=True):
                placed = [Slot(one, *where) for one, where in zip(slots.declared, laid.slots, strict=True)]
                frame = Frame(key, placed, slots.lists)
                pushed_out = any(one.rect.foot > key.height + measure.SLACK for one in frame.panels)
                if text := laid.overflow or (pushed_out and laid.longest_text):
                    raise SheetpressError(
                        f"{quote(text)} does not fit this layout. Shorten it, or use the large layout."
                    )
                self[key] = frame
                queue.expect(frame.receive)

    def tidy(self) -> None:
        """Forget what a failed run left unwritten, and everything once there is too much."""
        for key in [key for key, frame in self.items() if not frame.sequence or len(self) > MOST_KEPT]:
            del self[key]


def source(key: FrameKey, slots: Slots) -> Markup:
    content = templates.fill(key.template, frame=key.frame, slot=slots, lines=int(key.height / WRITING_LINE))
    piece = Markup('<div class="piece" style="width:{}pt;height:{}pt">{}</div>')
    return piece.format(key.width, key.height, content)
