"""The organiser's answers to questions about a list. An event keeps them for its updates."""

from typing import Self

from pydantic import Field

from sheetpress.core.errors import SheetpressError
from sheetpress.core.schema import Line, Lines, Name, Record, validate
from sheetpress.core.words import fold, quote


class ListSettings(Record):
    sheet: Name = ""
    encoding: Name = ""
    columns: dict[str, Line] = Field(default_factory=dict)  # by field: a heading, letters, or "" for none
    ignore: Lines = ()  # headings or letters of columns that are not to be read
    means: dict[str, Line] = Field(default_factory=dict)  # by a cell's words: what to take them for

    def answered(self, setting: str, value: str) -> Self:
        """Return these settings with one more answer, as a hint gives it or as a user types it.

        `setting` is "sheet", "encoding", "column", "ignore" or "means". A later answer replaces an earlier.
        """
        value = " ".join(value.split())
        change: dict[str, object]
        if setting == "column":
            field, equals, heading = value.partition("=")
            if not equals:
                raise SheetpressError(
                    f'{quote(value)} needs a field and a heading, as in player="Badge name".'
                )
            heading = heading.strip()
            ignored = [one for one in self.ignore if fold(one) != fold(heading)]
            change = {"columns": _with(self.columns, field, heading), "ignore": ignored}
        elif setting == "means":
            words, equals, meaning = value.rpartition("=")
            if not equals:
                raise SheetpressError(f"{quote(value)} needs words and their meaning, as in pending=coming.")
            change = {"means": _with(self.means, words, meaning.strip())}
        elif setting == "ignore":
            columns = {field: one for field, one in self.columns.items() if fold(one) != fold(value)}
            change = {"columns": columns, "ignore": list(dict.fromkeys((*self.ignore, value)))}
        else:
            change = {setting: value}
        return validate(type(self), self.model_dump() | change)


def _with(answers: dict[str, str], key: str, value: str) -> dict[str, str]:
    kept = {old: one for old, one in answers.items() if (fold(old) or old) != (fold(key) or key)}
    return kept | {key.strip(): value}
