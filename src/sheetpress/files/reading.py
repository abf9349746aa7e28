"""From a user's file to bytes, text, and keys with values."""

import json
import math
import re
import stat
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sheetpress.core import limits
from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.words import quote

DEEPEST = 20
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
# How UTF-8 looks when read as Windows-1252.
_GARBLED = re.compile("ï»¿|â€|Ã[\xa1-\xbf]")
_TOO_DEEP = f"This file nests more than {DEEPEST} levels deep. Check its brackets."
_TOO_LONG = "This file holds a number with too many digits. Shorten it."
# tomllib's time and memory grow with the square of a dotted key's length.
_ENDLESS_KEY = re.compile(
    r"""(?:^|[{,])[ \t]*+\[{0,2}(?:[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.){200}""", re.M
)
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
# What a line that cannot be parsed looks like outside its strings, and the fix.
_SLIPS = {
    "[“”„‘’«»]": 'Curly quotes cannot open or close text. Retype them as straight ones: "like this".',
    r"[^\S \t]|[\u200b\ufeff]": "There is a special space here. Retype the line with ordinary spaces.",
    "[−–—]": "Use a plain hyphen for a minus sign, as in -1.",
    r"^\s*[\w-]+\s*:": 'Write key = "value", with an equals sign.',
    r"^\s*\w+ +\w[\w ]*=": "A key has no spaces. Use _ in their place.",
    r"=\s*$": 'Give a value after the equals sign, or "" for none.',
    r"[=:]\s*(?:True|False|TRUE|FALSE)\b": "Write true or false in small letters.",
    r"[=:]\s*(?!true\b|false\b|null\b)[^\W\d]": 'Put text in straight quotes: "like this".',
}


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    """A plain file's contents. The problems raised do not name the file."""
    with system_errors("read"):
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise SheetpressError("This is a folder. Name a file in it.")
        if not stat.S_ISREG(status.st_mode):
            raise SheetpressError("This is a pipe or a device. Save its contents as a file, and name that.")
        check_size(status.st_size, limit)
        return path.read_bytes()


def check_size(size: int, limit: int = limits.FILE_BYTES) -> None:
    if size > limit:
        raise SheetpressError(f"This file is larger than the limit of {limit / 1e6:g} MB. Split it up.")


@contextmanager
def system_errors(verb: str, where: str = "") -> Iterator[None]:
    """Report the operating system's refusal as the user's problem."""
    try:
        yield
    except FileNotFoundError:
        raise SheetpressError(Problem(where, "There is no such file or folder. Check the name.")) from None
    except OSError as error:
        raise SheetpressError(Problem(where, f"Cannot {verb} this: {error.strerror or error}.")) from None


def decode(data: bytes) -> str:
    """Text saved as UTF-8, UTF-16 or Windows-1252, without its byte order mark."""
    from charset_normalizer import from_bytes

    # Its own choice goes by how much the text looks like prose, and garbles valid UTF-8 that does not.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    best = min(readings, key=lambda reading: "utf_8" not in reading.could_be_from_charset, default=None)
    if best is None or "\0" in (text := str(best)):
        raise SheetpressError("This is not text that Sheetpress can read. Save it as plain text, in UTF-8.")
    if best.encoding == "cp1252" and _GARBLED.search(text):
        raise SheetpressError(
            "This file mixes UTF-8 with another encoding. Mend its accents, and save it as UTF-8."
        )
    return text.lstrip("\ufeff")


def parse_toml(text: str) -> dict[str, Any]:
    text = re.sub(r"\r+\n|\r", "\n", text)
    if _ENDLESS_KEY.search(text):
        raise SheetpressError(_TOO_DEEP)
    try:
        data: dict[str, Any] = _parsed(tomllib.loads, text)
    except tomllib.TOMLDecodeError as error:
        reason, _, place = str(error).rpartition(" (at ")
        line = int(found[0]) if (found := re.search(r"\d+", place)) else text.rstrip().count("\n") + 1
        raise _syntax_error(text, line, "TOML", reason) from None
    return data


def parse_json(text: str) -> object:
    try:
        return _parsed(lambda text: json.loads(text, object_pairs_hook=_each_key_once), text)
    except json.JSONDecodeError as error:
        raise _syntax_error(text, error.lineno, "JSON", error.msg.removesuffix(" at")) from None


def _parsed(parse: Callable[[str], Any], text: str) -> Any:
    try:
        data = parse(text)
    except RecursionError:
        raise SheetpressError(_TOO_DEEP) from None
    except ValueError as error:
        # The parsers' own errors are subclasses. A bare one is Python refusing a huge integer.
        if type(error) is ValueError:
            raise SheetpressError(_TOO_LONG) from None
        raise
    level = [data]
    for _ in range(DEEPEST):
        if any(type(value) is int and value.bit_length() > 400 for value in level):
            raise SheetpressError(_TOO_LONG)
        nests = (
            value.values() if type(value) is dict else value for value in level if type(value) in (dict, list)
        )
        level = [value for nest in nests for value in nest if type(value) is not str]
        if not level:
            return data
    raise SheetpressError(_TOO_DEEP)


def _each_key_once(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data: dict[str, object] = {}
    for key, value in pairs:
        if key in data:
            raise SheetpressError(f"The key {quote(key)} is given twice. Keep one.")
        data[key] = value
    # TOML has no null, so in JSON it means the same as leaving the key out.
    return {key: value for key, value in data.items() if value is not None}


def _syntax_error(text: str, number: int, language: str, reason: str) -> SheetpressError:
    line = text.split("\n")[number - 1][:2000]
    bare = _STRING.sub('""', line).partition("#")[0]
    fixes = [fix for slip, fix in _SLIPS.items() if re.search(slip, bare)]
    if reason.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        fixes = ["This key or heading is given twice. Keep one."]
    elif "\\" in line and not fixes:
        fixes = [r"Write each backslash twice, as \\."]
    fixes.append(f"{quote(reason)[1:-1]}. Check the quotes, commas and brackets here and on the line before.")
    return SheetpressError(Problem(f"line {number}", f"{quote(line.strip())} is not {language}. {fixes[0]}"))
