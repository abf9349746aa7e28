"""Undoes what pdf.js does to the white space of a field that someone edits.

It starts from the lines that the field draws. So a wrapped line comes back ending in a line break, empty
lines and indents are lost, and a field of one line loses the space at which it had wrapped.
"""

import re
from itertools import pairwise

from sheetpress.core import limits

# Letters on each side of a break that must be as printed, for it to count as untouched.
_CONTEXT = 10
# In points. A line whose letters would have to be wider than this to fill the field did not wrap.
_WIDEST_LETTER = 9


def restore_breaks(typed: str, printed: str, width: float) -> str:
    """Return `typed`, with the printed white space wherever it breaks between untouched words."""
    if len(typed) > limits.NOTES_LETTERS:
        return typed
    pieces = re.split(r"(\s*\n\s*)", typed)
    lines, gaps = pieces[::2], pieces[1::2]
    restored, position = [lines[0]], 0
    for (before, after), gap in zip(pairwise(lines), gaps, strict=True):
        # A line that ends in the printed text's very letters is looked for first, as words may repeat.
        patterns = (_around(before[-reach:], after[:reach]) for reach in (8 * _CONTEXT, _CONTEXT))
        found = next(filter(None, (pattern.search(printed, position) for pattern in patterns)), None)
        if found and before and after:
            position = found.end(1)
            was_full = (len(before) + len(after.partition(" ")[0])) * _WIDEST_LETTER >= width
            is_wrap = gap.count("\n") == 1 and (was_full or not before.isascii())
            if is_wrap or found[1].count("\n") >= gap.count("\n"):
                gap = found[1]
        restored += [gap, after]
    return "".join(restored)


def _around(before: str, after: str) -> re.Pattern[str]:
    return re.compile(rf"{_loosely(before)}(\s*){_loosely(after)}")


def _loosely(text: str) -> str:
    return r"\s+".join(map(re.escape, text.split()))
