"""Character files: commented TOML to edit, JSON for programs, and our own PDFs."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

import pydantic_core

from sheetpress.core import limits
from sheetpress.core.character import Character
from sheetpress.core.errors import Hint, Problem, Problems, SheetpressError, located
from sheetpress.core.game import Game
from sheetpress.core.schema import Format, Name, plain_keys, validate
from sheetpress.core.words import fold, quote
from sheetpress.files.kinds import refuse_other_kinds
from sheetpress.files.reading import check_size, decode, parse_json, parse_toml
from sheetpress.files.syntax_hints import SyntaxSlip, mended
from sheetpress.files.toml_text import record_lines

Find = Callable[[str], Game[Any]]

# An array may pass the limit for a file by this much a character, so that the largest run reads back.
_BYTES_EACH = 4_000
ARRAY_BYTES = _BYTES_EACH * limits.CHARACTERS

_HEADING = """\
# A Sheetpress character. Edit it, then run: sheetpress print FILE
# Whatever you leave out prints blank. Totals and penalties are worked out for you.
"""
_NAME_THE_GAME = 'A character file begins with game = "NAME", where NAME is the title of its game.'
_LAST = ("gear", "ties", "notes", "seed", "number", "packs")
# A TOML file may begin with a bracket too, but then a key follows it.
_JSON = re.compile(r'\s*(?:\{|\[[\s\[]*(?:[{\]\d"]|$))')
_PDF = re.compile(rb"(?:\xef\xbb\xbf)?\s*%PDF-")


class NoCharacters(SheetpressError):
    """A PDF that shows no sign of carrying characters. In a folder, it is skipped."""


@dataclass
class Contents:
    """A file's characters, and what else the person who opened it should hear of."""

    characters: list[Character] = field(default_factory=list)
    notices: list[Problem] = field(default_factory=list)  # what could not be read, though the rest was
    comments: dict[int, str] = field(default_factory=dict)  # text laid over a PDF, by character's index
    unedited: set[int] = field(default_factory=set)  # the characters that a PDF has just as it printed them


def to_toml(character: Character) -> str:
    return "\n".join((_HEADING, *record_lines(character, last=_LAST), ""))


def to_json(characters: Iterable[Character]) -> str:
    return pydantic_core.to_json(list(characters), indent=2, exclude_none=True).decode()


def is_pdf(data: bytes) -> bool:
    return bool(_PDF.match(data))


def parse(data: bytes, encoding: str = "") -> object:
    """Return the keys and values of TOML or JSON, whatever the file is called."""
    refuse_other_kinds(data)
    check_size(len(data), _most_bytes(data))
    text = decode(data, encoding)
    parser = parse_json if _JSON.match(text) else parse_toml
    try:
        return parser(text)
    except SyntaxSlip:
        return parser(mended(text))


def _most_bytes(data: bytes) -> int:
    listed = data.count(b'"game"') if re.match(rb"(?:\xef\xbb\xbf)?\s*\[\s*\{", data) else 0
    return max(limits.FILE_BYTES, min(ARRAY_BYTES, listed * _BYTES_EACH))


def is_pack(parsed: object) -> bool:
    """Tell whether a parsed file is a pack: it has tables, even if under the wrong heading."""
    return isinstance(parsed, dict) and any(
        fold(key) in ("tables", "table") or (isinstance(value, dict) and "rows" in value)
        for key, value in parsed.items()
    )


def characters_in(parsed: object, find: Find) -> list[Character]:
    """Check a parsed file that holds one character or an array of them, and return the characters."""
    if not parsed:
        raise SheetpressError(f"There is no character here. {_NAME_THE_GAME}")
    if is_pack(parsed):
        raise SheetpressError(Problem("", "This is a pack, not a character.", (Hint("To use it", "pack"),)))
    listed = parsed if isinstance(parsed, list) else [parsed]
    limits.check_count(len(listed))
    problems, characters = Problems(), []
    for number, data in enumerate(listed, 1):
        with problems.at(f"character {number}" if len(listed) > 1 else ""):
            characters.append(_character(data, find))
        problems.raise_if_many()
    problems.raise_any()
    return characters


def check_format(keys: dict[str, Any]) -> None:
    """Refuse a file of a later format. It may mean anything by its keys, so nothing else is said of it."""
    with located("format"):
        validate(Format, keys.get("format", 1))


def faulty_keys(problems: Problems) -> set[str]:
    """Name the keys of a character that some problems lie under."""
    return {re.split(r"[.\[]", problem.where)[0] for problem in problems.found}


def _character(data: object, find: Find) -> Character:
    if not isinstance(data, dict):
        raise SheetpressError(f"Expected a character's keys and values, not {quote(data)}.")
    keys, problems = plain_keys(data), Problems()
    check_format(keys)
    if "game" not in keys:
        misspelt = get_close_matches("game", keys.keys() - Character.model_fields.keys(), n=1)
        if misspelt:
            raise SheetpressError(Problem(misspelt[0], 'Unknown key. Did you mean "game"?'))
        raise SheetpressError(Problem("game", f"This key is missing. {_NAME_THE_GAME}"))
    with located("game"):
        game: Game[Character] = find(validate(Name, keys["game"]))
    with problems.at():
        return game.read(keys)
    # A game checks only well-formed keys against its tables, so it has yet to see the rest.
    if (faulty := faulty_keys(problems)) <= keys.keys():
        with problems.at():
            game.read({key: value for key, value in keys.items() if key not in faulty})
    raise SheetpressError(*problems.found)
