"""Having WeasyPrint lay out frames, paragraphs and flows, and turning its pages into our content.

A run imports this module, and with it Jinja2, WeasyPrint and pikepdf, only when it has something to lay out.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from markupsafe import Markup

from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.lists import batched, grouped
from sheetpress.core.words import quote
from sheetpress.printing.document import LEAD_IN_END, Flow
from sheetpress.printing.html import boxes, templates, weasy
from sheetpress.printing.html.laid_out import FrameKey, LaidOutFrame, Paragraph
from sheetpress.printing.html.slot_markup import MARKER, Declaration, SlotDeclarer, marker, marker_number
from sheetpress.printing.html.slots import OVERHANG, Rect, Slot
from sheetpress.printing.paper import MM
from sheetpress.printing.pdf.content import Content, Page, as_xobject, joined
from sheetpress.printing.pdf.drawings import stretched
from sheetpress.printing.pdf.importing import ImportedPdf

WRITING_LINE = 7 * MM
# WeasyPrint's time and memory grow faster than its page count.
FRAMES_AT_ONCE = 120
PARAGRAPHS_AT_ONCE = 250


def frame_html(key: FrameKey, slots: SlotDeclarer) -> Markup:
    """Fill in a frame's template, as a piece of its size. The slots that it declares go into `slots`."""
    inside = templates.fill(key.template, frame=key.frame, slot=slots, lines=int(key.height / WRITING_LINE))
    piece = Markup('<div class="piece" style="width:{}pt;height:{}pt">{}</div>')
    return piece.format(key.width, key.height, inside)


class FrameTypesetter:
    """Lays out frames. Their slots are known at once, and what they print once `write` is called."""

    def __init__(self) -> None:
        self._documents: list[weasy.HtmlDocument] = []
        self._unwritten: list[_UnwrittenFrame] = []

    def lay_out(self, keys: Sequence[FrameKey]) -> dict[FrameKey, LaidOutFrame]:
        frames: dict[FrameKey, LaidOutFrame] = {}
        for folder, alike in grouped(keys, lambda key: key.folder).items():
            for lot in batched(alike, FRAMES_AT_ONCE):
                frames |= self._lay_out_together(lot, folder)
        return frames

    def write(self) -> None:
        pdf = ImportedPdf(weasy.write(self._documents, [one.page for one in self._unwritten]))
        for index, one in enumerate(self._unwritten):
            one.finish(pdf, index)

    def _lay_out_together(self, keys: Sequence[FrameKey], folder: str) -> dict[FrameKey, LaidOutFrame]:
        declared = [SlotDeclarer() for _ in keys]
        sources = "".join(map(frame_html, keys, declared))
        names = ", ".join(dict.fromkeys(key.template for key in keys))
        document = weasy.HtmlDocument(f'<body class="pieces">{sources}', folder, name=names)
        pieces = list(boxes.pieces(document.pages))
        if len(pieces) != len(keys):
            raise SheetpressError(Problem(names, "The tags do not match. Close each <div> once."))
        unwritten = list(map(_UnwrittenFrame, keys, declared, pieces))
        self._documents.append(document)
        self._unwritten += unwritten
        return {key: one.frame for key, one in zip(keys, unwritten, strict=True)}


class _UnwrittenFrame:
    """A frame that has been measured, and whose page WeasyPrint has yet to write."""

    def __init__(self, key: FrameKey, slots: SlotDeclarer, laid_out: tuple[Any, Any]) -> None:
        self.page, piece = laid_out
        self._template = key.template
        self._declared, self._boxes = slots.declared, boxes.slot_boxes(piece)
        self._slots: dict[int, Slot] = {}
        for number, (rect, style, _, effect) in sorted(self._boxes.items()):
            kind, name, label, field, turned, mark, _ = self._declared[number]
            _check_slot(key, self._declared[number], rect, effect)
            if kind != "ornament":
                self._slots[number] = Slot(kind, name, rect, style, label, field, turned, mark)
        self.frame = LaidOutFrame(list(self._slots.values()), slots.lists, boxes.used_height(piece))
        pushed_out = any(slot.rect.bottom > key.height + OVERHANG for slot in self.frame.panels)
        if text := boxes.overflowing_text(piece) or (pushed_out and boxes.longest_text(piece)):
            what = f"{quote(text)} does not fit this layout ({key.template})."
            raise SheetpressError(f"{what} Shorten it, or use the large layout.")
        for slot in self.frame.texts:
            left, top, width, _ = slot.rect
            if (
                max(-left, -top, left + width - key.width, slot.rect.bottom - key.height)
                > slot.style.size / 2
            ):
                what = f"The slot {quote(slot.name)} lies outside its page or panel. Make room for it."
                raise SheetpressError(Problem(key.template, what))

    def finish(self, pdf: ImportedPdf, index: int) -> None:
        """Give the frame its drawing order. Pictures come first, unless a background would cover them."""
        pictures = [n for n in sorted(self._boxes) if self._declared[n].kind in ("ornament", "art")]
        first = [number for number in pictures if not self._boxes[number].on_background]
        ornaments = [step for step in map(self._step, first) if isinstance(step, Content)]
        order: list[Content | Slot] = [as_xobject(joined(ornaments))] if ornaments else []
        order += [self._slots[number] for number in first if number in self._slots]
        for content, number in _segments(pdf, index, lambda n: n in self._boxes and n not in first):
            order += [as_xobject(content)] if content else []
            order += [] if number is None else [self._step(number)]
        if lost := [slot for slot in self._slots.values() if slot.kind != "tick" and slot not in order]:
            what = (
                f"The slot {quote(lost[0].name)} is never drawn. Does a style hide or restyle its children?"
            )
            raise SheetpressError(Problem(self._template, what))
        self.frame.steps = order

    def _step(self, number: int) -> Content | Slot:
        drawing = self._declared[number].drawing
        return stretched(drawing, *self._boxes[number].rect) if drawing else self._slots[number]


def _check_slot(key: FrameKey, slot: Declaration, rect: Rect, effect: str) -> None:
    name = f"The slot {quote(slot.name)}" if slot.name else "An ornament"
    if effect:
        what = f"{name} is in a box with {effect}, which its content cannot follow. Move it out of that box."
        raise SheetpressError(Problem(key.template, what))
    if rect.width <= 0 or (rect.height <= boxes.POINTS and slot.kind != "panel"):  # the height of its marker
        raise SheetpressError(
            Problem(key.template, f"{name} has no height or no width. Set them in the style sheet.")
        )


def paragraph_html(paragraph: Paragraph, inside: str = "") -> Markup:
    """Write a paragraph as a box of its width. `inside` comes before its text."""
    text, style, families, size, line_height, width, align = paragraph
    font = "{} {}pt/{}pt {}".format(
        style.variant.replace("regular", "normal"), size, line_height, ",".join(families)
    )
    colour = "rgb({:.2%} {:.2%} {:.2%})".format(*style.colour)
    lines = Markup().join(map(_line_html, text.split("\n")))
    box = Markup('<div class="wrapped" style="width:{}pt;font:{};text-align:{};color:{};{}">{}{}</div>')
    return box.format(width, font, align, colour, style.css, inside, lines)


def _line_html(line: str) -> Markup:
    if LEAD_IN_END in line:
        lead_in, _, rest = line.partition(LEAD_IN_END)
        return Markup("<div><b>{}</b>{}</div>").format(f"{lead_in} ".lstrip(), templates.directed(rest))
    return Markup('<div style="direction:{}">{}</div>').format(templates.direction(line), line or "\xa0")


def set_paragraphs(paragraphs: Sequence[Paragraph]) -> Iterator[tuple[Content, float]]:
    """Lay out each paragraph, and give its content and its height. Each has its top left at the origin."""
    for lot in batched(paragraphs, PARAGRAPHS_AT_ONCE):
        # They lie on top of each other on one page, because a page costs more than any of them.
        sources = "".join(paragraph_html(one, marker(number)) for number, one in enumerate(lot))
        document = weasy.HtmlDocument(f'<body class="pieces"><div class="piece together">{sources}</div>')
        [(page, piece)] = boxes.pieces(document.pages)
        segments = list(_segments(ImportedPdf(weasy.write([document], [page])), 0, lambda _: True))
        contents = {number: content for (_, number), (content, _) in pairwise(segments)}
        for number, height in enumerate(boxes.heights(piece)):
            content = contents[number]
            yield as_xobject(content) if content else Content(), height


def flow_pages(flow: Flow, paper: str, known: dict[str, list[Page]]) -> list[Page]:
    """Lay out a flow, unless its HTML is `known`: a run of blanks has the same back again and again."""
    html = templates.fill(flow.template, paper=paper, **flow.context)
    if html not in known:
        known[html] = ImportedPdf(weasy.HtmlDocument(html, flow.folder).write()).pages()
    return known[html]


def check_letters(texts: Sequence[str]) -> None:
    """Raise MissingLetters if no font has a letter of these texts."""
    weasy.HtmlDocument(Markup().join(Markup("<p>{}</p>").format(text) for text in texts)).write()


def _segments(
    pdf: ImportedPdf, index: int, cuts_at: Callable[[int], bool]
) -> Iterator[tuple[Content | None, int | None]]:
    """Cut a page at its markers. Give each segment, and the number of the marker that follows it.

    A slot's text goes between the segments, which keeps it above backgrounds and after its label. A segment
    with neither text nor a background is not worth a cut, and runs on into the next.
    """

    def content(lines: list[str]) -> Content:
        return pdf.content(index, "\n".join([f"1 0 0 1 0 {-pdf.size(index)[1]:.4f} cm", *lines]))

    levels: list[list[str]] = [[]]  # the transforms and clips in force at each saved graphics state
    written: list[str] = []
    path: list[str] = []
    worth_a_cut = False
    lines = iter(pdf.operators(index).splitlines())
    for line in lines:
        if found := MARKER.fullmatch(line):
            next(line for line in lines if line == "f")  # skips painting the marker
            number = marker_number(found)
            if cuts_at(number):
                yield content(written + ["Q"] * (len(levels) - 1)) if worth_a_cut else None, number
                if worth_a_cut:
                    written, worth_a_cut = ["\nq\n".join(map("\n".join, levels))], False
            continue
        operator = line.rpartition(" ")[2]
        if operator == "q":
            levels.append([])
        elif operator == "Q":
            levels.pop()
        elif operator == "cm":
            levels[-1].append(line)
        elif operator in ("W", "W*"):
            levels[-1] += [*path, line, "n"]
        path = [*path, line] if operator in ("m", "l", "c", "h", "re") else []
        worth_a_cut = worth_a_cut or operator in ("BT", "f", "sh", "Do")
        written.append(line)
    yield content(written), None
