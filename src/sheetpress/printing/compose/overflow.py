"""Cuts text that is too long for its slot: the start stays there, and the rest goes to an extra page."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from sheetpress.core.form_edits import BACK_NOTES
from sheetpress.printing.compose.frames import FilledPanel
from sheetpress.printing.compose.text import Fitter, break_lines, line_height, text_height
from sheetpress.printing.fonts import BODY
from sheetpress.printing.html.laid_out import LaidOutFrame
from sheetpress.printing.html.slots import OVERHANG, Slot

POINTER = "More on the extra page."
POINTER_WIDTH = 80  # points
THIN_LETTER = 0.3  # ems: hardly any text is narrower than this on average
# How many letters a cut moves back, to fall at the end of a paragraph or else of a word.
TO_PARAGRAPH, TO_WORD = 300, 40
# Text that WeasyPrint sets is slow to measure, so its start may fall short by this share.
ROUGH_CUT = 0.2
AIM = 0.9  # the share of its slot that each try at such a start is meant to fill


class Owner(NamedTuple):
    """Whose extra page a text goes to."""

    name: str
    stamp: str
    footer: str
    folder: str
    place: str  # on a page that several share, which tells namesakes apart


class Overflow(NamedTuple):
    """Text for an extra page."""

    owner: Owner
    label: str
    text: str
    is_begun: bool = False  # whether its start is in its slot
    field: str = ""  # the name of the form field that it continues


def cut_overflow(
    panel: FilledPanel, texts: Fitter, *, fillable: bool, folder: str = "shared", place: str = ""
) -> tuple[FilledPanel, list[Overflow]]:
    """Return the panel with only the start of each text that spilled, and all that is left over."""
    fills, overflow = panel.fills, []
    folder = panel.key.folder if folder == "shared" else folder
    name, stamp, footer = (str(fills.get(key, "")) for key in ("owner", "stamp", "footer"))
    owner = Owner(name, stamp, str(fills.get("credit", footer)), folder, place)  # without a back's flip edge
    for slot in panel.frame.texts:
        if (text := panel.text(slot)) and texts[slot, text].spilled:
            panel, rest = _cut(panel, slot, owner, as_field=fillable and slot.field)
            overflow.append(rest)
    inner = {}
    for slot, within in panel.inner.items():
        own_place = place if within.fills.get("owner") == fills.get("owner") else slot.name
        inner[slot], more = cut_overflow(within, texts, fillable=fillable, folder=folder, place=own_place)
        overflow += more
    return panel._replace(inner=inner), overflow


def whole_text(panel: FilledPanel, slot: Slot) -> str:
    """Return all of a text that was cut in this slot, or nothing if it was not."""
    return str(panel.fills.get(_whole_key(slot), ""))


def longest_start(
    slot: Slot, text: str, *, shown: Callable[[str], str] = str, in_paragraph: bool = True
) -> int:
    """Return how many letters of a text to put in a slot. `shown` gives what a start would print as.

    Without `in_paragraph`, they are whole paragraphs, so there may be none.
    """
    size = _size(slot)
    lines = (slot.rect.height + OVERHANG) // line_height(slot, size)
    most = min(len(text), int(lines * slot.rect.width / (THIN_LETTER * size)))

    def share(end: int) -> float:
        """Measure how much of the slot's height a start takes."""
        return text_height(slot, shown(text[:end].rstrip()), size) / (slot.rect.height + OVERHANG)

    if break_lines(slot, text[:most], size) is None:
        end = _rough_end(share, most, first_try=int(AIM * lines * (slot.rect.width // size)))
    elif most == len(text) and share(most) <= 1:
        end = most
    else:
        end = bisect_right(range(1, most + 1), 1.0, key=share)
    if end == len(text):
        return end
    paragraph = text.rfind("\n", 0, end + 1)
    word = text.rfind(" ", 0, end + 1)
    if not in_paragraph or paragraph > max(0, end - TO_PARAGRAPH):
        end = max(0, paragraph)
    elif word > max(0, end - TO_WORD):
        end = word
    while end > 1 and re.match("M|Cf", unicodedata.category(text[end])):
        end -= 1  # an accent or a joiner stays with its letter
    return len(text[:end].rstrip())


def _rough_end(share: Callable[[int], float], most: int, *, first_try: int) -> int:
    """Find a number of letters that nearly fills a slot, in few tries: each is in proportion to the last."""
    end, too_many, tried = 0, most + 1, min(first_try, most)
    while too_many - end > 1:
        if not end < tried < too_many:
            tried = (end + too_many) // 2
        taken = share(tried)
        end, too_many = (tried, too_many) if taken <= 1 else (end, tried)
        tried = min(most, int(tried * AIM / taken))
        if 1 - ROUGH_CUT <= taken <= 1 and tried < most:
            break
    return end


def _cut(panel: FilledPanel, slot: Slot, owner: Owner, *, as_field: bool) -> tuple[FilledPanel, Overflow]:
    """Cut one slot's text. On paper, only notes are cut within a paragraph: other text is better whole."""
    text, label = panel.text(slot), slot.label
    list_name, _, number = slot.name.partition("/")
    count, list_label = panel.frame.lists.get(list_name, (0, ""))
    is_list = number == str(count)  # a list's last slot, which takes all the items that remain
    if is_list:
        text, label = "\n".join(panel.items(list_name)[count - 1 :]), list_label

    def shown(start: str) -> str:
        return start.replace("\n", "; ") if is_list else start

    smaller, pointer = _with_pointer(slot)
    in_paragraph = as_field or slot.name in ("notes", BACK_NOTES)
    end = longest_start(smaller, text, shown=shown, in_paragraph=in_paragraph) if slot.field else 0
    start, rest = shown(text[:end]), text[end:].lstrip()
    if is_list and not as_field:
        rest = re.sub("(?m)^", "• ", rest)
    overflow = Overflow(owner, label, rest, is_begun=bool(start), field=slot.name if as_field else "")
    if not (start or as_field):
        return panel, overflow  # the slot shows a pointer already
    fills = {**panel.fills, slot.name: start, pointer.name: POINTER, _whole_key(slot): start + text[end:]}
    return panel._replace(
        frame=with_slot_replaced(panel.frame, slot, smaller, pointer), fills=fills
    ), overflow


def _size(slot: Slot) -> float:
    """Return the size at which a start must fit: a line shrinks to hold more, and a block does not."""
    return slot.style.least if slot.kind == "line" else slot.style.size


def _whole_key(slot: Slot) -> str:
    return f"{slot.name} in full"


@lru_cache(maxsize=256)
def _with_pointer(slot: Slot) -> tuple[Slot, Slot]:
    """Divide a slot between its text and a pointer, which takes its last line or else its right end."""
    rect, leading = slot.rect, line_height(slot, _size(slot))
    lines = (rect.height + OVERHANG) // leading
    if lines >= 3:
        kept = rect._replace(height=(lines - 1) * leading)
        taken = rect._replace(top=kept.bottom, height=leading)
    else:
        kept = rect._replace(width=rect.width - min(POINTER_WIDTH, rect.width / 4))
        taken = rect._replace(left=rect.left + kept.width, width=rect.width - kept.width)
    small = replace(slot.style, families=(BODY,), variant="italic", size=slot.style.least, align="right")
    pointer = Slot("line", f"{slot.name} pointer", taken, replace(small, transform="none", css=""))
    return replace(slot, rect=kept), pointer


@lru_cache(maxsize=256)
def with_slot_replaced(frame: LaidOutFrame, old: Slot, *new: Slot) -> LaidOutFrame:
    """Return a copy of a frame that has other slots in the place of one."""
    slots = [one for slot in frame.slots for one in (new if slot is old else (slot,))]
    changed = LaidOutFrame(slots, frame.lists, frame.used_height)
    changed.steps = [one for step in frame.steps for one in (new if step is old else (step,))]
    return changed
