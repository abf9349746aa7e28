"""Undoes what pdf.js may do to the white space of a field that someone edits.

Unless the field's value plainly matches what it draws, pdf.js starts from the lines that are drawn. A
wrapped line then comes back ending in a line break, and empty lines and indents are lost.
"""

import re
from itertools import pairwise

from sheetpress.core import limits

# Letters on each side of a break that must be as printed, for it to count as untouched. The longer reach is
# tried first, as words may repeat.
_REACHES = (80, 10)
# The least and the most that the letters of a line measure on average, in points.
_NARROW, _WIDE = 2.6, 9


def restore_breaks(typed: str, printed: str, width: float) -> str:
    """Return `typed`, with the printed white space wherever it breaks between untouched words."""
    pieces = re.split(r"(\s*\n\s*)", typed) if len(typed) <= limits.NOTES_LETTERS else [typed]
    lines, gaps = pieces[::2], pieces[1::2]
    if any(len(line) * _NARROW > width and line in printed for line in lines):
        return typed  # that line was drawn as several, so these are not the drawn lines
    restored, position = [lines[0]], 0
    for (before, after), gap in zip(pairwise(lines), gaps, strict=True):
        searches = (_around(before[-reach:], after[:reach]).search(printed, position) for reach in _REACHES)
        if before and after and (found := next(filter(None, searches), None)):
            position = found.end(1)
            was_full = not before.isascii() or len(before + after.partition(" ")[0]) * _WIDE >= width
            if found[1].count("\n") >= gap.count("\n") or (gap.count("\n") == 1 and was_full):
                gap = found[1]
        restored += [gap, after]
    return "".join(restored)


def _around(before: str, after: str) -> re.Pattern[str]:
    """Match two texts, with any white space within them, and capture the white space between them."""
    left, right = (r"\s+".join(map(re.escape, text.split())) for text in (before, after))
    return re.compile(rf"{left}(\s*){right}")
