"""Pack files: homebrew rows for a game's tables."""

from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.schema import FORMAT, Record, plain_keys, validate
from sheetpress.core.tables import Pack, Table, span
from sheetpress.core.words import counted
from sheetpress.files.characters import Find, check_format, is_pack, is_pdf, parse
from sheetpress.files.reading import check_encoding, read_bytes
from sheetpress.files.toml_text import array_lines, comment, record_lines

# Paths, or else the files' contents by name.
PackFiles = Iterable[str | PathLike[str]] | Mapping[str, bytes]

SAMPLE_ROWS = 3

_HEADING = """\
# A Sheetpress pack: your own rows for the tables of {title}.
#   Check it:  sheetpress check FILE
#   Use it:    sheetpress roll {slug} --pack FILE
#
# Each table has a mode: "add" keeps the built-in rows, and "replace" drops them.
# A row covers the next number on the die, unless it gives its own: roll = 7 or roll = "4-6".
# A row of plain text gives one like this: {{ roll = "4-6", text = "Something" }}.

format = {format}
game = "{slug}"
# The footer of each sheet credits these two.
title = "My {title} pack"
author = ""

[tables]
# To use a table below, remove the "# " from its heading down, and write your rows.
"""


def read_pack(data: bytes, encoding: str = "") -> Pack:
    """Read a pack from the bytes of its file."""
    if is_pdf(data):
        raise SheetpressError("This is a PDF, not a pack. To start a pack, run: sheetpress pack new GAME")
    return pack_in(parse(data, encoding))


def pack_in(parsed: object) -> Pack:
    """Read a pack from a file's keys and values."""
    keys = plain_keys(parsed) if isinstance(parsed, dict) else {}
    check_format(keys)
    if not (is_pack(keys) or "title" in keys):
        raise SheetpressError(
            "This is not a pack: it has no tables. To start one, run: sheetpress pack new GAME"
        )
    return validate(Pack, keys)


def with_packs(find: Find, packs: PackFiles, problems: Problems, encoding: str = "") -> Find:
    """Apply each pack to the game that `find` gives for it, and return a `find` that gives those games."""
    packed: dict[str, Game[Any]] = {}

    def find_packed(name: str) -> Game[Any]:
        plain = find(name)
        return packed.get(plain.slug, plain)

    if encoding:
        check_encoding(encoding)
    contents = packs if isinstance(packs, Mapping) else dict.fromkeys(map(str, pack_paths(packs)))
    for name, data in contents.items():
        with problems.at(name):
            pack = read_pack(read_bytes(Path(name)) if data is None else data, encoding)
            game = find_packed(pack.game).with_pack(pack)
            packed[game.slug] = game
    return find_packed


def pack_paths(paths: Iterable[str | PathLike[str]]) -> list[Path]:
    """List the paths of packs, for which one path may stand."""
    return [Path(paths)] if isinstance(paths, str | PathLike) else list(map(Path, paths))


def starter(game: Game[Any]) -> str:
    """Write a pack that changes nothing as it is, with an example of each table to uncomment."""
    lines = [_HEADING.format(title=game.title, slug=game.slug, format=FORMAT)]
    for table in game.tables:
        lines += [_about(table), *(f"# {line}".rstrip() for line in _example(table)), ""]
    return "\n".join(lines)


def _about(table: Table[Any]) -> str:
    spec = table.spec
    said = [f"{spec.title}: {counted(len(table.rows), 'row')} built in."]
    if spec.die:
        said.append(f"Rolled on a d{spec.die}; numbered rows cover it with no gap or overlap.")
    if spec.letters:
        said.append(f"Up to {spec.letters} letters a row.")
    return "\n".join(f"#{line}" for line in comment(" ".join(said)).splitlines())


def _example(table: Table[Any]) -> Iterator[str]:
    """Write a replacement for a table from some of its own rows, so that it works once uncommented."""
    spec = table.spec
    yield from (f"[tables.{spec.name}]", 'mode = "replace"')
    rows = table.rows
    if len(rows) > (spec.die or 0) or len(rows) > 4 * SAMPLE_ROWS:
        rows = rows[:: max(1, len(rows) // SAMPLE_ROWS)][:SAMPLE_ROWS]
    data = [row.model_dump(exclude_none=True) if isinstance(row, Record) else row for row in rows]
    if isinstance(data[0], dict) and any(isinstance(value, tuple) for value in data[0].values()):
        yield from (f"[[tables.{spec.name}.rows]]", *record_lines(rows[0], f"tables.{spec.name}.rows."))
        return
    if spec.die:
        ends = [spec.die * n // len(rows) + 1 for n in range(len(rows) + 1)]
        rolls = [own for own, _ in table.numbered] if rows == table.rows else map(range, ends, ends[1:])
        data = [{"roll": _roll(faces), **row} for faces, row in zip(rolls, data, strict=True)]
    yield from array_lines("rows", data).splitlines()


def _roll(faces: range) -> int | str:
    return faces[0] if len(faces) == 1 else span(faces).replace("–", "-")
