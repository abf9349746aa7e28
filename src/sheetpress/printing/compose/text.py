"""Fitting text into its slot: on one line if it can be, else wrapped, else smaller, else on an extra page.

Text that one bundled face can show from left to right is shaped by HarfBuzz and broken into lines here.
WeasyPrint sets the rest, such as other scripts and emoji.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate, starmap
from typing import NamedTuple, TypeVar

from sheetpress.printing.document import LEAD_IN_END
from sheetpress.printing.fonts import BODY, Face, GlyphRun, face, first_with
from sheetpress.printing.html.laid_out import Paragraph
from sheetpress.printing.html.slots import OVERHANG, Slot
from sheetpress.printing.pdf.content import Content, Glyphs, as_xobject, moved, numbers

T = TypeVar("T")

LINE_LEADING = 1.1  # of a line slot whose text has to wrap
STEP = 0.88  # from one size that is tried to the next
DISPLAY_LEAST = 11  # points, below which a display font gives way to the body font
NARROWEST_LETTER = 0.15  # ems
# Longer operators than this become an XObject, because long texts are mostly rows that many pages share.
MOST_INLINE = 200
POINTERS = ("See the extra page.", "Extra page", "…")
# Where a line may end: after spaces, or after a hyphen, dash or slash within a word.
_BREAK = re.compile(r" +|(?<=\w)[-/](?=[^\W\d])|(?<=\S)[–—](?=\S)")


class FittedText(NamedTuple):
    content: Content
    size: float
    height: float
    drop: float  # from the top of the slot to the top of the first line
    spilled: bool = False  # whether the slot holds only a pointer to the extra page
    lines: tuple[str, ...] = ()  # as drawn, unless WeasyPrint set them


class Fitter(dict[tuple[Slot, str], FittedText]):
    """Fits each distinct text of each slot once: `fitter[slot, text]`.

    A text that needs WeasyPrint comes back empty until `finish` has been called.
    """

    def __init__(self) -> None:
        self.any_spilled = False
        self._waiting: dict[tuple[Slot, str], list[float]] = {}  # the sizes still to try

    def __missing__(self, key: tuple[Slot, str]) -> FittedText:
        slot, text = key[0], key[0].style.transformed(key[1])
        sizes = _sizes(slot, text)
        for size in sizes:
            lines = break_lines(slot, text, size)
            if lines is None:
                self._waiting[key] = [size, *sizes]
                return FittedText(Content(), size, 0, 0)
            if _fits(slot, len(lines) * line_height(slot, size)):
                self[key] = _drawn(slot, _face(slot, text, size), lines, size)
                return self[key]
        return self._spill(key)

    def finish(self) -> bool:
        """Have WeasyPrint set the texts that wait, a size smaller each round. Return whether any did."""
        if not self._waiting:
            return False
        from sheetpress.printing.html.typesetting import set_paragraphs

        while self._waiting:
            tries = defaultdict(list)
            for (slot, text), sizes in self._waiting.items():
                tries[paragraph(slot, text, sizes.pop(0))].append((slot, text))
            for (tried, keys), (content, height) in zip(tries.items(), set_paragraphs([*tries]), strict=True):
                for key in keys:
                    slot = key[0]
                    if _fits(slot, height):
                        placed = moved(content, slot.rect.left, -slot.rect.top - _drop(slot, height))
                        self[key] = FittedText(placed, tried.size, height, _drop(slot, height))
                    elif not self._waiting[key]:
                        self._spill(key)
            self._waiting = {key: sizes for key, sizes in self._waiting.items() if key not in self}
        return True

    def settled(self, compose: Callable[[], T]) -> T:
        """Compose something, and do so again if some of its text had to wait for WeasyPrint."""
        while True:
            composed = compose()
            if not self.finish():
                return composed

    def _spill(self, key: tuple[Slot, str]) -> FittedText:
        slot, italic = key[0], face(BODY, "italic")
        runs = [run for text in POINTERS if (run := italic.run(text))]
        run = next((run for run in runs if run.width * slot.style.least <= slot.rect.width), runs[-1])
        self[key] = _drawn(slot, italic, [run], slot.style.least)._replace(spilled=True)
        self.any_spilled = True
        return self[key]


def text_height(slot: Slot, text: str, size: float | None = None) -> float:
    """Measure a text at the slot's width, in the slot's own size unless another is given."""
    size = size or slot.style.size
    lines = break_lines(slot, slot.style.transformed(text), size)
    if lines is not None:
        return len(lines) * line_height(slot, size)
    from sheetpress.printing.html.typesetting import set_paragraphs

    [(_, height)] = set_paragraphs([paragraph(slot, text, size)])
    return height


def break_lines(slot: Slot, text: str, size: float) -> list[GlyphRun] | None:
    """Break a text into lines of the slot's width. Return None if only WeasyPrint can set it."""
    if slot.style.css or not slot.style.faces:
        return None
    chosen, lines = _face(slot, text, size), list[GlyphRun]()
    for part in text.split("\n"):
        if (run := _shaped(chosen, part)) is None:
            return None
        lines += [run] if run.width * size <= slot.rect.width else _lines(run, 1000 * slot.rect.width / size)
    return lines


def line_height(slot: Slot, size: float) -> float:
    if slot.kind == "line":
        return round(size * LINE_LEADING, 3)
    return round(slot.style.leading * (1 if slot.style.ruled else size), 3)


def paragraph(slot: Slot, text: str, size: float) -> Paragraph:
    """Describe a slot's text for WeasyPrint. A right-to-left block starts at its right edge."""
    style, text = slot.style, slot.style.transformed(text)
    families = [_face(slot, text, size).family] if style.faces and not style.mixes_fonts else style.families
    named = [one if one in ("serif", "sans-serif", "monospace") else f"'{one}'" for one in families]
    align = "start" if (slot.kind, style.align) == ("block", "left") else style.align
    return Paragraph(
        text, style, (*named, "sans-serif"), size, line_height(slot, size), slot.rect.width, align
    )


def _shaped(regular: Face, text: str) -> GlyphRun | None:
    """Shape a paragraph, and any lead-in in bold. Return None if only WeasyPrint can set it."""
    if LEAD_IN_END not in text:
        return regular.run(text)
    lead_in, _, rest = text.partition(LEAD_IN_END)
    bold, run = _bold(regular).run(f"{lead_in} ".lstrip()), regular.run(rest)
    return run.after_lead_in(bold) if bold and run else None


def _bold(regular: Face) -> Face:
    return face(regular.family, "bold")


def _lines(run: GlyphRun, room: float) -> Iterator[GlyphRun]:
    """Fill each line with as many words as fit. A word that is longer than a line is broken anywhere."""
    text, edges = run.text, list(accumulate(run.advances, initial=0))
    breaks = [found.end() for found in _BREAK.finditer(text)]
    start = 0
    while start < len(text):
        end = max(start + 1, bisect_right(edges, edges[start] + room) - 1)
        while text[end : end + 1] == " ":  # spaces may hang past the edge
            end += 1
        if end < len(text) and (before := bisect_right(breaks, end)) and breaks[before - 1] > start:
            end = breaks[before - 1]
        yield run.cut(start, start + len(text[start:end].rstrip(" ")))
        start = end


def _sizes(slot: Slot, text: str) -> Iterator[float]:
    """Give the sizes to try, largest first, without those at which the text plainly cannot fit.

    A line first shrinks to stay on one line, until two lines would be larger. A block wraps at once.
    """
    style, rect = slot.style, slot.rect
    least_width = len(text) * NARROWEST_LETTER
    if slot.kind == "line" and least_width * style.least <= rect.width:
        own = first_with(text, style.faces)
        if own and (run := own.run(text)) and run.width * style.size > rect.width:
            size = int(rect.width / run.width * 4) / 4
            two_line_size = min(style.size * 0.9, rect.height / (2 * LINE_LEADING))
            if size >= max(style.least, two_line_size) and own is _face(slot, text, size):
                yield size
    size = style.size
    while True:
        lines = max(text.count("\n") + 1, -(-least_width * size // max(rect.width, 1)))
        if _fits(slot, lines * line_height(slot, size)):
            yield size
        if size <= style.least:
            return
        size = max(style.least, int(size * STEP * 4) / 4)


def _fits(slot: Slot, height: float) -> bool:
    return height <= slot.rect.height + OVERHANG


def _face(slot: Slot, text: str, size: float) -> Face:
    """Choose a face. The body font takes what no other has, and what a display font would set too small."""
    if slot.style.mixes_fonts:
        return slot.style.faces[0]
    shrunk = size < DISPLAY_LEAST < slot.style.size
    return (None if shrunk else first_with(text, slot.style.faces)) or face(BODY, slot.style.variant)


def _drawn(slot: Slot, face: Face, lines: Sequence[GlyphRun], size: float) -> FittedText:
    style, rect, leading = slot.style, slot.rect, line_height(slot, size)
    drop = _drop(slot, len(lines) * leading)
    y = rect.top + drop + face.baseline(size, leading)
    operators, glyphs = [], defaultdict[Face, dict[int, str]](dict)

    def shown(face: Face, run: GlyphRun) -> str:
        glyphs[face].update(zip(run.glyph_ids, run.text, strict=True))
        kerned = map(_kerned_glyphs(face).__getitem__, zip(run.glyph_ids, run.advances, strict=True))
        return f"/{face.name} {size:g} Tf[<{''.join(kerned)}>]TJ"

    for run in lines:
        x = rect.left
        if style.align != "left":
            x += (rect.width - run.width * size) / (2 if style.align == "center" else 1)
        if run.lead_in:
            line = shown(_bold(face), run.cut(0, run.lead_in)) + shown(
                face, run.cut(run.lead_in, len(run.text))
            )
        else:
            line = shown(face, run)
        operators.append(f"BT {x:.2f} {-y:.2f} Td{line} ET")
        y += leading
    if any(style.colour):
        operators = [f"q {numbers(*style.colour)} rg", *operators, "Q"]
    content = Content("\n".join(operators), tuple(starmap(Glyphs, glyphs.items())))
    if len(content.operators) > MOST_INLINE:
        content = as_xobject(content)
    return FittedText(content, size, len(lines) * leading, drop, lines=tuple([run.text for run in lines]))


class _KernedGlyphs(dict[tuple[int, int], str]):
    """How a TJ operator's string shows each glyph of a face, by its id and its kerned advance."""

    def __init__(self, face: Face) -> None:
        self._face = face

    def __missing__(self, key: tuple[int, int]) -> str:
        glyph_id, advance = key
        kern = self._face.advance(glyph_id) - advance
        self[key] = f"{glyph_id:04x}>{kern}<" if kern else f"{glyph_id:04x}"
        return self[key]


_kerned_glyphs = cache(_KernedGlyphs)


def _drop(slot: Slot, height: float) -> float:
    return (slot.rect.height - height) / 2 if slot.kind == "line" else 0
