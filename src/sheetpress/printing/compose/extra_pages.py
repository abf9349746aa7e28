"""The pages that take whatever text did not fit its slot.

The template has one slot for a heading and one for text. Copies of them are stacked down each page.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from textwrap import shorten

from sheetpress.core.lists import grouped
from sheetpress.core.panel import Panel
from sheetpress.core.pdf_format import CONTINUATION
from sheetpress.printing.compose.frames import FRAMES, FilledPanel
from sheetpress.printing.compose.overflow import Overflow, Owner, longest_start
from sheetpress.printing.compose.text import line_height, text_height
from sheetpress.printing.document import SharedFrame
from sheetpress.printing.html.laid_out import LaidOutFrame
from sheetpress.printing.html.slots import Slot
from sheetpress.printing.pdf.content import Content, numbers

FOOTER_LETTERS = 240  # a longer footer is itself among the page's texts
GAP = 18  # points between two texts, with a rule in the middle
SPARE_LINES = 2  # below a field's text, to type in


def extra_pages(overflow: Iterable[Overflow], size: tuple[float, float]) -> list[list[FilledPanel]]:
    """Return the extra pages of each owner of overflowing text."""
    distinct = dict.fromkeys(overflow)  # a front and a back may have the same text
    by_owner = grouped(distinct, lambda one: one.owner)
    return [list(_pages(_empty_page(owner, size), texts)) for owner, texts in by_owner.items()]


def _empty_page(owner: Owner, size: tuple[float, float]) -> FilledPanel:
    fills = {
        "title": f"{owner.name}: extra page" if owner.name else "Extra page",
        "stamp": owner.stamp,
        "footer": shorten(owner.footer, FOOTER_LETTERS, placeholder="…"),
    }
    return FRAMES.fill([(Panel("shared/extra.html.j2", SharedFrame(owner.folder), fills), True)], size)[0]


def _pages(empty: FilledPanel, overflow: Sequence[Overflow]) -> Iterator[FilledPanel]:
    heading, column = empty.frame.slot("heading"), empty.frame.slot("text")
    top, placed = column.rect.top, list[tuple[Slot, str, str]]()
    for one in overflow:
        text, part = one.text, 2 if one.is_begun or one.field else 1
        while text:
            if column.rect.bottom - top < heading.rect.height:
                yield _filled(empty, placed)
                top, placed = column.rect.top, []
            room = replace(column, rect=column.rect._replace(top=top, height=column.rect.bottom - top))
            end = max(1, longest_start(room, text))
            start, text = text[:end], text[end:].lstrip()
            spare = SPARE_LINES * line_height(room, room.style.size) if one.field else 0
            height = room.rect.height
            if not text:
                height = min(height, max(heading.rect.height, text_height(room, start) + spare))
            slot = replace(
                room,
                name=f"{one.field}{CONTINUATION}{part}" if one.field else f"text {len(placed)}",
                rect=room.rect._replace(height=height),
                label=one.label,
                field=bool(one.field),
            )
            placed.append((slot, f"{one.label}, continued" if part > 1 else one.label, start))
            top, part = top + height + GAP, part + 1
    last, title, text = placed[-1]
    if last.field:
        rest_of_page = last.rect._replace(height=column.rect.bottom - last.rect.top)
        placed[-1] = replace(last, rect=rest_of_page), title, text
    yield _filled(empty, placed)


def _filled(empty: FilledPanel, placed: Sequence[tuple[Slot, str, str]]) -> FilledPanel:
    """Add each text, with its heading beside it, to an empty page."""
    first_heading, fills = empty.frame.slot("heading"), dict(empty.fills)
    steps: list[Content | Slot] = []
    for slot, title, text in placed:
        heading = replace(
            first_heading, name=f"{slot.name} heading", rect=first_heading.rect._replace(top=slot.rect.top)
        )
        if steps:
            left, right, y = heading.rect.left, slot.rect.left + slot.rect.width, GAP / 2 - slot.rect.top
            steps.append(Content(f"q 0.4 w {numbers(left, y)} m {numbers(right, y)} l S Q"))
        steps += [heading, slot]
        fills |= {heading.name: title, slot.name: text}
    frame = LaidOutFrame([*empty.frame.slots, *(step for step in steps if isinstance(step, Slot))], {}, 0)
    at = empty.frame.steps.index(first_heading)
    frame.steps = [*empty.frame.steps[:at], *steps, *empty.frame.steps[at:]]
    return empty._replace(frame=frame, fills=fills)
