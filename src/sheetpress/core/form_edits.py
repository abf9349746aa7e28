"""Applies what someone typed into a fillable sheet to a character's data."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from sheetpress.core.errors import SheetpressError

# A field is named by the path to its key, such as "attributes/body" or "gear/3".
FieldValues = Mapping[str, str | bool]

BACK_NOTES = "back-notes"


class UnreadableEntry(SheetpressError):
    """What was typed in some fields has no meaning, or several. The sheet is read again without it.

    `instead` is the part of a text that can be read, if any.
    """

    def __init__(self, why: str, *fields: str, instead: str | None = None) -> None:
        super().__init__(why)
        self.fields, self.instead = fields, instead


@contextmanager
def reading(*fields: str) -> Iterator[None]:
    """Blame these fields for any SheetpressError from the block."""
    try:
        yield
    except SheetpressError as error:
        raise UnreadableEntry(error.problems[0].what, *fields) from None


def unless_empty(typed: str | bool) -> str:
    """Return a field's text, or nothing if it only says that its place is empty, as "none" or a dash do."""
    text = str(typed).strip()
    return "" if re.fullmatch(r"[-−–—－_./ ]+|\(?(none|nothing|empty|n/?a)\.?\)?", text, re.I) else text


def apply_edits(data: dict[str, Any], edits: FieldValues, shown: FieldValues) -> None:
    """Change `data` by the edited fields. `shown` is every field, edited or not."""
    if "notes" in edits or BACK_NOTES in edits:
        sides = (str(shown.get(side, "")).strip() for side in ("notes", BACK_NOTES))
        data["notes"] = "\n\n".join(filter(None, sides))
    lists = set()
    for name, value in edits.items():
        key, _, step = name.partition("/")
        if key in ("notes", BACK_NOTES):
            continue
        if not step:
            data[key] = value
        elif isinstance(items := data.get(key), list) and re.fullmatch("[1-9][0-9]?", step):
            _edit_item(items, int(step), str(value), last=f"{key}/{int(step) + 1}" not in shown)
            lists.add(key)
        elif isinstance(keys := data.setdefault(key, {}), dict):
            keys[step] = value
        else:
            raise UnreadableEntry("This field is not one of ours.", name)
    for key in lists:
        data[key] = [line for item in data[key] for line in item.splitlines()]


def _edit_item(items: list[str], number: int, typed: str, *, last: bool) -> None:
    """Put a field's text in a list, with a line for each item. The last field shows all that remain."""
    items += [""] * (number - len(items))
    place = slice(number - 1, None if last else number)
    if len(items[place]) > 1:
        # Semicolons stand between the items, but one that had a semicolon of its own stays whole.
        whole = [re.escape(item) for item in items[place] if ";" in item]
        typed = "\n".join(re.findall(rf"({'|'.join([*whole, '.*?'])})(?:; |;?$)", typed, re.M))
    items[place] = [typed]
