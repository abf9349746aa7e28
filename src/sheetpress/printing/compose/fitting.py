"""Text set in its slot: on one line if it can be, else wrapped, else smaller, else on an extra page."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple, cast

from markupsafe import Markup

from sheetpress.printing.fonts import BODY, Face, Run, face, first_with
from sheetpress.printing.html import measure
from sheetpress.printing.html.laying import Queue
from sheetpress.printing.html.markers import marker
from sheetpress.printing.html.measure import Slot
from sheetpress.printing.pdf.xobjects import Ink, LaidPage, place

LINE_LEADING = 1.1  # of a line slot whose text has to wrap
STEP = 0.88  # from one size that is tried to the next
DISPLAY_LEAST = 11  # points
POINTERS = ("See the extra page.", "Extra page", "…")
WRAPS_AT_ONCE = 250

SlotText = tuple[Slot, str]


class Setting(NamedTuple):
    ink: Ink
    size: float
    drop: float  # from the top of the slot to the top of the first line
    spilled: bool = False  # the slot holds only a pointer to the extra page


class Wrap(NamedTuple):
    """One try at wrapping a text. Slots of one width and style share it."""

    text: str
    face: Face
    size: float
    line_height: float
    width: float
    align: str

    def css(self) -> Markup:
        weight, slant = (700 if self.face.style == "bold" else 400), self.face.style == "italic"
        return Markup("font:{} {} {}pt/{}pt '{}',sans-serif;text-align:{}").format(
            "italic" if slant else "normal", weight, self.size, self.line_height, self.face.family, self.align
        )

    def source(self, number: int) -> Markup:
        piece = Markup('<div class="wrapped" style="width:{}pt;{};{}">{}</div>')
        return piece.format(self.width, self.css(), marker(number), self.text)


class Fitter(dict[SlotText, Setting]):
    """Each distinct text of each slot, set once. One line is drawn directly; WeasyPrint sets the rest."""

    def __init__(self) -> None:
        self._to_wrap: dict[SlotText, list[float]] = {}

    def want(self, slot: Slot, text: str) -> None:
        key = slot, text
        if key not in self and key not in self._to_wrap:
            if setting := _one_line(slot, text):
                self[key] = setting
            else:
                self._to_wrap[key] = _sizes(slot, text)

    def finish(self, queue: Queue) -> None:
        """Wrap what waits, a size smaller each round. The results arrive when the queue is written."""
        while self._to_wrap:
            tries: dict[Wrap, list[SlotText]] = defaultdict(list)
            for key, sizes in list(self._to_wrap.items()):
                if sizes:
                    tries[wrap(*key, sizes.pop(0))].append(key)
                else:
                    self[key] = _pointer(key[0])
                    del self._to_wrap[key]
            attempts = list(tries.items())
            for start in range(0, len(attempts), WRAPS_AT_ONCE):
                self._try(attempts[start : start + WRAPS_AT_ONCE], queue)

    def _try(self, attempts: Sequence[tuple[Wrap, list[SlotText]]], queue: Queue) -> None:
        sources = Markup().join(attempt.source(number) for number, (attempt, _) in enumerate(attempts))
        fitted: dict[int, list[tuple[SlotText, float, float]]] = defaultdict(list)
        for number, ((attempt, keys), height) in enumerate(
            zip(attempts, queue.paragraphs(sources), strict=True)
        ):
            for slot, text in keys:
                if height <= slot.rect.height + measure.SLACK:
                    fitted[number].append(((slot, text), attempt.size, _drop(slot, height)))
                    del self._to_wrap[slot, text]
        queue.expect(partial(self._receive, fitted))

    def _receive(self, fitted: Mapping[int, list[tuple[SlotText, float, float]]], page: LaidPage) -> None:
        for (_, number), (stamp, _) in pairwise(page.segments()):
            for (slot, text), size, drop in fitted.get(cast("int", number), ()):
                matrix = (1, 0, 0, 1, slot.rect.left, -slot.rect.top - drop)
                self[slot, text] = Setting(place(stamp, matrix) if stamp else Ink(), size, drop)


def wrap(slot: Slot, text: str, size: float) -> Wrap:
    return Wrap(
        text, _face(slot, text, size), size, _line_height(slot, size), slot.rect.width, slot.style.align
    )


def _face(slot: Slot, text: str, size: float) -> Face:
    """Display fonts are wide, and hard to read when small. The body font also takes what none has."""
    shrunk = size < DISPLAY_LEAST < slot.style.size
    return (None if shrunk else first_with(text, slot.style.faces)) or face(BODY, slot.style.faces[-1].style)


def _one_line(slot: Slot, text: str) -> Setting | None:
    style, rect = slot.style, slot.rect
    chosen = first_with(text, style.faces)
    run = chosen and chosen.run(text)
    if not (chosen and run):
        return None
    # A line shrinks until two lines would be larger. A block wraps at once.
    least = max(style.least, _two_line_size(slot)) if slot.declared.kind == "line" else style.size
    size = style.size if run.width * style.size <= rect.width else int(rect.width / run.width * 4) / 4
    return _drawn(slot, chosen, run, size) if size >= least and chosen is _face(slot, text, size) else None


def _drawn(slot: Slot, face: Face, run: Run, size: float) -> Setting:
    spare = slot.rect.width - run.width * size
    x = slot.rect.left + {"center": spare / 2, "right": spare}.get(slot.style.align, 0)
    line_height = _line_height(slot, size)
    drop = _drop(slot, line_height)
    y = slot.rect.top + drop + face.baseline(size, line_height)
    operators = f"BT/{face.name} {size:g} Tf {x:.2f} {-y:.2f} Td{run.show}TJ ET"
    return Setting(Ink(operators, (), (face, run)), size, drop)


def _pointer(slot: Slot) -> Setting:
    italic, size = face(BODY, "italic"), slot.style.least
    runs = [run for text in POINTERS if (run := italic.run(text))]
    run = next((run for run in runs if run.width * size <= slot.rect.width), runs[-1])
    return _drawn(slot, italic, run, size)._replace(spilled=True)


def _sizes(slot: Slot, text: str) -> list[float]:
    """The sizes to try, largest first, without those at which the text plainly cannot fit."""
    style = slot.style
    sizes = [style.size]
    while sizes[-1] > style.least:
        sizes.append(max(style.least, int(sizes[-1] * STEP * 4) / 4))

    def may_fit(size: float) -> bool:
        run = len(text) < 500 and _face(slot, text, size).run(text)
        ems = run.width * 0.95 if run else len(text) * 0.15
        lines = max(text.count("\n") + 1, -(-ems * size // slot.rect.width))
        return lines * _line_height(slot, size) <= slot.rect.height + measure.SLACK

    return list(filter(may_fit, sizes))


def _two_line_size(slot: Slot) -> float:
    return min(slot.style.size * 0.9, slot.rect.height / (2 * LINE_LEADING))


def _line_height(slot: Slot, size: float) -> float:
    if slot.declared.kind == "line":
        return round(size * LINE_LEADING, 3)
    return round(slot.style.leading * (1 if slot.style.ruled else size), 3)


def _drop(slot: Slot, height: float) -> float:
    return (slot.rect.height - height) / 2 if slot.declared.kind == "line" else 0
