"""A list with no headings: one name a line."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from sheetpress.core.game import Game
from sheetpress.core.words import fold
from sheetpress.event.signups.answers import ADDRESS
from sheetpress.event.signups.grids import Grid

_TITLE = re.compile(r"^#|:$|^[-=_*\s]+$|^sep=|\b(?:sign[- ]?ups?|(?:player|guest) list|roster)\b", re.I)
# "Lee, Sam" and "Sam Lee, Jr." are names. Anything more looks like columns, which may hold private remarks.
_COLUMNS = re.compile(r"[\t;|]|,\S|,\s*\d|,.*,(?! *[JS]r\.?$)")


def list_of_names(grids: Sequence[Grid], games: Sequence[Game[Any]]) -> Grid | None:
    """The names, or nothing if the rows hold more than a name and an address."""
    titles, names = {fold(game.title) for game in games}, {}
    for number, row in grids[-1].rows.items():
        line = "\t".join(filter(None, row))
        if _TITLE.search(line):
            continue
        name = ADDRESS.sub("", line[:1000]).strip(" \t,;|")
        if _COLUMNS.search(name) or fold(name.partition(",")[2]) in titles:
            return None
        names[number] = [line]
    return Grid(names, grids[-1].sheet)


def name_key(name: str) -> tuple[str, ...]:
    """Return what two spellings of one name share: its words without case or punctuation, in any order."""
    text = unicodedata.normalize("NFKC", name).casefold()
    letters = (one if unicodedata.category(one)[0] in "LMNS" else " " for one in re.sub("['’.]", "", text))
    return tuple(sorted("".join(letters).split())) or (text,)
