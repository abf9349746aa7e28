"""The organiser's answers to questions about a list. An event keeps them for its updates."""

import re
from collections.abc import Mapping
from typing import Self

from pydantic import Field

from sheetpress.core.errors import SheetpressError
from sheetpress.core.schema import Line, Lines, Name, Record, validate
from sheetpress.core.words import fold, quote
from sheetpress.event.languages import words_in

LETTERS = re.compile(r"[A-Za-z]{1,2}(?: ?, ?[A-Za-z]{1,2})*")
ALSO = "+ "  # begins each column that is read beside those that the headings give


class ListSettings(Record):
    sheet: Name = ""
    encoding: Name = ""
    # By field: a heading, letters such as "B,C", "" for none, or "+ One + Another".
    columns: dict[str, Line] = Field(default_factory=dict)
    ignore: Lines = ()  # headings or letters of columns that are not to be read
    means: dict[str, Line] = Field(default_factory=dict)  # by a cell's words: what to take them for

    def answered(self, setting: str, value: str) -> Self:
        """Return these settings with one more answer, as a hint gives it or as a user types it.

        `setting` is "sheet", "encoding", "column", "ignore" or "means". A later answer replaces an earlier.
        """
        value = " ".join(value.split())
        change: dict[str, object] = {setting: value}
        if setting == "column":
            change = self._with_column(value)
        elif setting == "ignore":
            change = self._without([value])
            change["ignore"] = list(dict.fromkeys((*self.ignore, value)))
        elif setting == "means":
            words, equals, meaning = value.rpartition("=")
            if not equals:
                raise SheetpressError(f"{quote(value)} needs words and their meaning, as in pending=coming.")
            change = {"means": self.means | {words.strip(): meaning.strip()}}
        return validate(type(self), self.model_dump() | change)

    def _with_column(self, value: str) -> dict[str, object]:
        """Apply "player=Badge name", or "status+=Payment" for one column more."""
        field, equals, heading = (part.strip() for part in value.partition("="))
        if not equals:
            raise SheetpressError(f'{quote(value)} needs a field and a heading, as in player="Badge name".')
        columns = self._columns_without(columns_in(heading))
        earlier = [columns.pop(key) for key in list(columns) if fold(key) == fold(field)]
        if field.endswith("+"):
            heading = " ".join((*earlier, f"{ALSO}{heading}")).strip()
        return self._without(columns_in(heading)) | {"columns": columns | {field.rstrip("+ "): heading}}

    def _without(self, names: list[str]) -> dict[str, object]:
        """Forget all that has been said of some columns."""
        ignored = [one for one in self.ignore if fold(one) not in map(fold, names)]
        return {"columns": self._columns_without(names), "ignore": ignored}

    def _columns_without(self, names: list[str]) -> dict[str, str]:
        columns = {}
        for field, typed in self.columns.items():
            kept = [one for one in columns_in(typed) if fold(one) not in map(fold, names)]
            if kept == columns_in(typed):
                columns[field] = typed
            elif kept:
                columns[field] = (ALSO if typed.startswith(ALSO) else "") + f" {ALSO}".join(kept)
        return columns


def columns_in(typed: str) -> list[str]:
    """Split what a field was given into the name of each column."""
    parts = f" {typed}".split(f" {ALSO}")
    names = (
        name for part in parts for name in (part.split(",") if LETTERS.fullmatch(part.strip()) else [part])
    )
    return [name.strip() for name in names if name.strip()]


class Means:
    """What the organiser, or the product, has said that some cells' words mean."""

    def __init__(self, meanings: Mapping[str, str]) -> None:
        self._meanings = {words_in(words) or words: meaning for words, meaning in meanings.items()}

    def __contains__(self, words: str) -> bool:
        return bool(self._meanings) and (words_in(words) or words) in self._meanings

    def get(self, words: str) -> str:
        """Return what someone has said that some words mean, or else ""."""
        return self(words) if words in self else ""

    def __call__(self, words: str) -> str:
        """Return what some words mean, which is themselves unless someone has said otherwise."""
        return self._meanings[words_in(words) or words] if words in self else words
