"""What someone typed into a fillable sheet, applied to a character's data."""

import re
from collections.abc import Mapping
from typing import Any

from sheetpress.core.errors import SheetpressError
from sheetpress.core.words import quote

# A field is named by the path to its key, such as "attributes/body" or "gear/3".
FieldValues = Mapping[str, str | bool]

BACK_NOTES = "back-notes"


def apply_edits(data: dict[str, Any], edits: FieldValues, shown: FieldValues) -> None:
    """Change `data` by the edited fields. `shown` is every field, edited or not."""
    for name, value in edits.items():
        key, _, step = name.partition("/")
        if key in ("notes", BACK_NOTES):
            sides = (str(shown.get(side, "")).strip() for side in ("notes", BACK_NOTES))
            data["notes"] = "\n\n".join(filter(None, sides))
        elif not step:
            data[key] = value
        elif isinstance(items := data.get(key), list) and re.fullmatch("[1-9][0-9]?", step):
            items += [""] * (int(step) - len(items))
            # A list's last field shows all the items that remain.
            last = f"{key}/{int(step) + 1}" not in shown
            place = slice(int(step) - 1, None if last else int(step))
            items[place] = _split(str(value), items[place]) if len(items[place]) > 1 else [value]
        elif isinstance(keys := data.setdefault(key, {}), dict):
            keys[step] = value
        else:
            raise SheetpressError(f"The field {quote(name)} is not one of ours. Use the original PDF.")


def _split(typed: str, before: list[str]) -> list[str]:
    """The items of a field that showed several. One that had a semicolon of its own stays whole."""
    whole = [re.escape(item) for item in before if "; " in item]
    return re.findall(f"({'|'.join([*whole, '.+?'])})(?:; |$)", " ".join(typed.split()))
