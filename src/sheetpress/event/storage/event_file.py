"""Parses and writes event.toml, and keeps the organiser's comments in it."""

import re
from collections.abc import Iterable
from itertools import zip_longest
from typing import Any

from sheetpress.core import limits
from sheetpress.core.schema import Record
from sheetpress.event.model import Seating, Table, plain_number
from sheetpress.files.reading import parse_toml
from sheetpress.files.toml_text import array_lines, key_line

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
    "kit": "a scenario, foes, cards and a rules booklet for each table",
    "tables_per_slot": "0 leaves it open",
    "seats": "the most that an update puts at a table; 0 leaves it open",
    "spares": "for each new table",
    "games": "for rows that name no game",
    "packs": "files in packs/",
    "sheet": "of the workbook, if it has several lists",
    "encoding": "of files that are not Unicode",
    "columns": "as chosen with --column",
    "ignore": "as chosen with --ignore",
    "means": "as chosen with --means",
}
_TABLES = """
# A seat is one line. To move someone, move their line, and change or remove its seat number.
# A seat with no player is open, and one with no character gets a new one.
# A seat may also have pronouns = "..." and large_print = true."""
_MEMORY = """\
# What the list said last time. Leave all this as it is.
# An id is a salted hash that stands for an e-mail address. No address is kept."""
_SECTION = re.compile(r"(?im)^(?=[ \t]*\[(?:\[\s*tables\s*\]|\s*memory\s*)\])")


def seating_keys(text: str) -> dict[str, Any]:
    # Each player has a seat and a sign-up, so a large event has more keys than any character file.
    return parse_toml(text, most_pieces=100 * limits.SIGNUP_ROWS)


def seating_text(seating: Seating, before: str = "") -> str:
    """Write the file. Given its earlier text, rewrite only what differs, so that comments stay."""
    memory = seating.memory
    lines = [
        _HEAD,
        *(key_line(key, getattr(seating, key), remark) for key, remark in _KEYS.items()),
        _TABLES,
        *map(_table, seating.tables),
        "\n[memory]",
        _MEMORY,
        *(key_line(key, getattr(memory, key)) for key in ("salt", "rolled", "game_masters", "occupied")),
        *(
            key_line(key, kept)
            for key in ("former_game_masters", "checksums")
            if (kept := getattr(memory, key))
        ),
        *(_records(key, getattr(memory, key)) for key in ("game_master_signups", "signups")),
    ]
    text = "\n".join(lines) + "\n"
    return _merged(before, text) if before else text


def _table(table: Table) -> str:
    keys: dict[str, object] = {"slot": table.slot} if table.slot else {}
    keys |= {"table": plain_number(table.table), "game": table.game, "game_master": table.game_master}
    if table.scenario:
        keys["scenario"] = table.scenario
    lines = ["\n[[tables]]", *(key_line(key, value) for key, value in keys.items())]
    if table.closed:
        lines.append(key_line("closed", True, "everyone has left; remove this line to print the table"))
    return "\n".join((*lines, _records("seats", table.seats), key_line("spares", table.spares)))


def _records(key: str, records: Iterable[Record]) -> str:
    return array_lines(key, (record.model_dump(exclude_defaults=True) for record in records))


def _merged(before: str, text: str) -> str:
    """Bring each section of the earlier text into line with the new one, and keep its line endings."""
    head, *sections = _SECTION.split(re.sub(r"\r+\n|\r", "\n", before))
    new_head, *new_tables, new_memory = _SECTION.split(text)
    tables = [section for section in sections if section.lstrip().startswith("[[")]
    memory = next((section for section in sections if not section.lstrip().startswith("[[")), "")
    pairs = (
        (head, new_head),
        *zip_longest(tables[: len(new_tables)], new_tables, fillvalue=""),
        (memory, new_memory),
    )
    merged = "".join(_merged_section(old, new) for old, new in pairs)
    return merged.replace("\n", "\r\n") if "\r\n" in before else merged


def _merged_section(old: str, new: str) -> str:
    if old == new or not old:
        return new
    (old, remarks), (new, _) = _without_closing_remarks(old), _without_closing_remarks(new)
    # tomlkit is slow, and has nothing to keep in a section with no comment of the organiser's.
    if {line for line in old.split("\n") if "#" in line} <= set(new.split("\n")):
        return new + remarks
    import tomlkit

    document = tomlkit.parse(old)
    _sync(document, tomlkit.parse(new))
    return tomlkit.dumps(document) + remarks


def _without_closing_remarks(section: str) -> tuple[str, str]:
    """Part a section from the comments and empty lines that follow its last key."""
    lines = [f"{line}\n" for line in section.removesuffix("\n").split("\n")]
    end = max((at for at, line in enumerate(lines, 1) if line.strip()[:1] not in ("", "#")), default=0)
    return "".join(lines[:end]), "".join(lines[end:])


def _sync(old: Any, new: Any) -> None:
    """Change one part of a document to equal another. Items keep their places, and new ones come last."""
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
