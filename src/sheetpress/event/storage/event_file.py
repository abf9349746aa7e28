"""The text of event.toml."""

from typing import Any

from sheetpress.core import limits
from sheetpress.core.schema import validate
from sheetpress.event.model import Seating, Table, plain_number
from sheetpress.files.reading import parse_toml
from sheetpress.files.toml_text import inline

_HEAD = """\
# An event made by Sheetpress. Edit this file or those in characters/, then run
#   sheetpress event print FOLDER
# Your edits outlast "sheetpress event update", which applies only what the list has changed.
"""
_KEYS = {
    "format": "",
    "title": "",
    "seed": "",
    "paper": "letter or a4",
    "zines": "",
    "seats": "the most that an update puts at a table; 0 leaves it open",
    "spares": "for each new table",
    "games": "for rows that name no game",
    "packs": "files in packs/",
    "sheet": "of the workbook, if it has several lists",
    "columns": "as chosen with --column",
}
_TABLES = """
# A seat is one line. To move someone, move their line, and change or remove its seat number.
# A seat with no player is open, and one with no character gets a new one.
# A seat may also have pronouns = "..." and large_print = true."""
_MEMORY = """\
# What the list said last time. Leave all this as it is.
# An id is a salted hash that stands for an e-mail address. No address is kept."""


def seating_keys(text: str) -> dict[str, Any]:
    # Each player has a seat and a sign-up, so a large event has more keys than any character file.
    return parse_toml(text, most_pieces=100 * limits.SIGNUP_ROWS)


def seating_text(seating: Seating, before: str = "") -> str:
    """The file. Given its earlier text, only what differs is rewritten, so that comments stay."""
    data = seating.model_dump(mode="json")
    settings = [f"{key} = {inline(data[key])}{f'  # {why}' if why else ''}" for key, why in _KEYS.items()]
    memory = seating.memory
    lines = [
        _HEAD,
        *settings,
        _TABLES,
        *map(_table, seating.tables),
        "\n[memory]",
        _MEMORY,
        *(f"{key} = {inline(data['memory'][key])}" for key in ("salt", "rolled", "game_masters")),
        _rows("signups", [one.model_dump(mode="json", exclude_defaults=True) for one in memory.signups]),
    ]
    text = "\n".join(lines) + "\n"
    # Merging is slow, and has nothing to keep in a file that is as we would write it.
    edited = before and before != seating_text(validate(Seating, seating_keys(before)))
    return _merged(before, text) if edited else text


def _table(table: Table) -> str:
    keys = {"slot": table.slot} if table.slot else {}
    said = {**keys, "table": plain_number(table.table), "game": table.game, "game_master": table.game_master}
    seats = [seat.model_dump(exclude_defaults=True) for seat in table.seats]
    lines = (f"{key} = {inline(value)}" for key, value in said.items())
    return "\n".join(("\n[[tables]]", *lines, _rows("seats", seats), f"spares = {inline(table.spares)}"))


def _rows(key: str, rows: list[dict[str, Any]]) -> str:
    return f"{key} = [\n" + "".join(f"  {inline(row)},\n" for row in rows) + "]"


def _merged(before: str, text: str) -> str:
    import tomlkit

    if seating_keys(before) == seating_keys(text):
        return before
    document = tomlkit.parse(before)
    _sync(document, tomlkit.parse(text))
    return tomlkit.dumps(document)


def _sync(old: Any, new: Any) -> None:
    """Items keep their places in every list, and new ones come last."""
    from tomlkit.items import AoT, InlineTable

    if isinstance(old, list):
        for at, item in enumerate(new):
            if at == len(old):
                old.append(item)
            elif isinstance(old, AoT):
                _sync(old[at], item)
            elif old[at] != item:
                old[at] = item
        del old[len(new) :]
        return
    for key in [key for key in old if key not in new]:
        del old[key]
    for key, item in new.items():
        alike = any(isinstance(item, kind) and isinstance(old.get(key), kind) for kind in (list, dict))
        if alike and not isinstance(item, InlineTable):
            _sync(old[key], item)
        elif key not in old or old[key] != item:
            old[key] = item
