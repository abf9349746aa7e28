"""Finding the laid-out frame of each panel: in memory, else in the cache, else by having it laid out."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.panel import Fill, Panel
from sheetpress.core.words import quote
from sheetpress.printing.compose import cache
from sheetpress.printing.document import COMMON_FILLS
from sheetpress.printing.html.laid_out import FrameKey, LaidOutFrame
from sheetpress.printing.html.slots import Slot

MOST_IN_MEMORY = 400
_WANTED = {"line": "text", "block": "text", "art": "a Drawing", "panel": "a Panel"}


class FilledPanel(NamedTuple):
    """A panel with its frame laid out, and likewise the panels within it."""

    key: FrameKey
    frame: LaidOutFrame
    fills: Mapping[str, Fill]  # with those of the panels round it, and with lists dealt out to their slots
    inner: dict[Slot, "FilledPanel"]

    def text(self, slot: Slot) -> str:
        """Return the text for a line or a block. A number stands for its digits."""
        fill = self.fills.get(slot.name)
        if fill is None or isinstance(fill, str):
            return fill or ""
        if isinstance(fill, int | float) and not isinstance(fill, bool):
            return str(fill)
        raise self.wrong_fill(slot)

    def items(self, name: str) -> tuple[str, ...]:
        """Return the whole of a list that has several slots."""
        fill = self.fills.get(name) or ()
        return tuple(map(str, fill)) if isinstance(fill, tuple | list) else (str(fill),)

    def panel(self, name: str) -> "FilledPanel":
        return self.inner[self.frame.slot(name)]

    def wrong_fill(self, slot: Slot) -> SheetpressError:
        given = type(self.fills[slot.name]).__name__
        what = f"The slot {quote(slot.name)} takes {_WANTED[slot.kind]}, but its fill is a {given}."
        return SheetpressError(Problem(self.key.template, what))


class Frames:
    """The frames that this process has met. Not thread-safe: hold `process.LOCK`."""

    def __init__(self) -> None:
        self._cache = cache.FrameCache("")
        self._frames: dict[FrameKey, LaidOutFrame] = {}
        self._checked: set[tuple[LaidOutFrame, tuple[str, ...]]] = set()

    def refresh(self) -> None:
        """Forget every frame if a template has changed, or if there are too many."""
        fingerprint = cache.fingerprint()
        if fingerprint != self._cache.fingerprint or len(self._frames) > MOST_IN_MEMORY:
            self._frames, self._checked = {}, set()
        self._cache = cache.FrameCache(fingerprint)

    def fill(self, sides: Sequence[tuple[Panel, bool]], size: tuple[float, float]) -> list[FilledPanel]:
        """Find the frames of panels of one size. Each comes with whether its frames may be cached."""
        missing: dict[FrameKey, bool] = {}
        filled = [self._fill(panel, size, {}, missing, cacheable) for panel, cacheable in sides]
        if missing:
            self._lay_out(sides, size, missing)
            return self.fill(sides, size)
        return [one for one in filled if one]

    def _lay_out(
        self, sides: Sequence[tuple[Panel, bool]], size: tuple[float, float], missing: dict[FrameKey, bool]
    ) -> None:
        """Lay out frames level by level, because an inner panel's size comes from the frame round it."""
        from sheetpress.printing.html.typesetting import FrameTypesetter

        typesetter, new = FrameTypesetter(), dict[FrameKey, bool]()
        try:
            while missing:
                new |= missing
                self._frames |= typesetter.lay_out(list(missing))
                missing = {}
                for panel, cacheable in sides:
                    self._fill(panel, size, {}, missing, cacheable)
            typesetter.write()
        except BaseException:
            self._frames = {key: frame for key, frame in self._frames.items() if key not in new}
            raise
        self._cache.store((key, self._frames[key]) for key, cacheable in new.items() if cacheable)

    def _fill(
        self,
        panel: Panel,
        size: tuple[float, float],
        outer: Mapping[str, Fill],
        missing: dict[FrameKey, bool],
        cacheable: bool,
    ) -> FilledPanel | None:
        """Fill a panel as far as its frames are laid out. Those that are not go into `missing`."""
        key = FrameKey(panel.template, panel.frame, *size)
        frame = self._find(key, missing)
        if frame is None:
            missing[key] = missing.get(key, False) or cacheable
            return None
        fills = {**outer, **panel.fills} if panel.fills or frame.lists else outer
        filled = FilledPanel(key, frame, fills, {})
        for name, (count, _) in frame.lists.items():
            fills.update(_dealt(name, filled.items(name), count))  # type: ignore[attr-defined]
        for slot in frame.panels:
            inner = fills.get(slot.name)
            if isinstance(inner, Panel):
                if found := self._fill(inner, slot.rect[2:], fills, missing, cacheable):
                    filled.inner[slot] = found
            elif inner:
                raise filled.wrong_fill(slot)
        if not missing and (names := (frame, tuple(panel.fills))) not in self._checked:
            _check_spelling(filled, panel.fills)
            self._checked.add(names)
        return filled

    def _find(self, key: FrameKey, missing: Mapping[FrameKey, bool]) -> LaidOutFrame | None:
        try:
            frame = self._frames.get(key)
        except TypeError:
            what = "Its frame cannot be hashed. Use tuples and frozen dataclasses, not lists and dicts."
            raise SheetpressError(Problem(key.template, what)) from None
        if frame is None and key not in missing and (frame := self._cache.load(key)):
            self._frames[key] = frame
        return frame


def _dealt(name: str, items: Sequence[str], count: int) -> dict[str, str]:
    """Deal a list's items to its slots. The last slot takes all that remain."""
    dealt = {f"{name}/{number}": item for number, item in enumerate(items[: count - 1], 1)}
    dealt[f"{name}/{count}"] = "; ".join(items[count - 1 :])
    return dealt


def _check_spelling(filled: FilledPanel, given: Iterable[str]) -> None:
    """Refuse a fill that has no slot, if a slot with a name like it has no fill."""
    slots, unfilled, panels = set(), set(), [filled]
    while panels:
        panel = panels.pop()
        names = {*panel.frame.lists, *(slot.name for slot in panel.frame.slots)}
        slots |= names
        unfilled |= {name for name in names - panel.fills.keys() if not name[-1:].isdigit()}
        panels += panel.inner.values()
    for name in set(given) - slots - COMMON_FILLS:
        if near := get_close_matches(name, unfilled, n=1, cutoff=0.7):
            what = f"There is no slot for the fill {quote(name)}. Did you mean {quote(near[0])}?"
            raise SheetpressError(Problem(filled.key.template, what))


FRAMES = Frames()
