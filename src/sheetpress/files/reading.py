"""Reading a user's file as bytes, as text, and as keys with values."""

import codecs
import json
import re
import stat
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any

from sheetpress.core import limits
from sheetpress.core.errors import Hint, Problem, SheetpressError
from sheetpress.core.words import quote, suggest
from sheetpress.files.syntax_hints import VERBATIM, syntax_error

WESTERN = "windows-1252"
# Those that are told apart without being named. A caller may name any other that Python knows.
ENCODINGS = {
    WESTERN: "Western European",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1254": "Turkish",
    "cp932": "Japanese (Shift-JIS)",
    "cp949": "Korean",
    "gb18030": "Chinese",
    "mac-roman": "Western European, from an old Mac",
}
DEEPEST = 20
# A small file of bare brackets or commas costs a parser far more time and memory than a large one of text.
MOST_TOML_PIECES = 300_000
MOST_JSON_PIECES = 3_000_000
_WESTERN_LEAD = 1.1  # "Peña" and "Peńa" are a near tie, which goes to the commoner encoding
_MARKS = "[{,.="
# A byte order mark, a curly quote or an accented Latin letter in UTF-8.
_UTF8 = re.compile(rb"\xef\xbb\xbf|(?<![\x80-\xff])(?:\xe2\x80[\x80-\xbf]|\xc3[\xa1-\xbf])(?![\x80-\xff])")
_TOO_DEEP = f"This file nests more than {DEEPEST} levels deep. Check its brackets."
_TOO_LONG = "This file holds a number with too many digits. Shorten it."
# tomllib's time and memory grow with the square of a dotted key's length.
_ENDLESS_KEY = re.compile(
    r"""(?:^|[{,])[ \t]*+\[{0,2}(?:[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.){200}""", re.M
)
# It also needs a hundred bytes for each digit of a number.
_ENDLESS_NUMBER = re.compile(r"[0-9](?<!\w.)\w{50000}")


class UnclearEncoding(SheetpressError):
    """Text that reads differently in two encodings. `readings` gives one cell of it in each."""

    def __init__(self, readings: dict[str, str]) -> None:
        self.readings = readings
        both = " or ".join(map(quote, readings.values()))
        hints = [Hint(f"For {quote(text)}", "encoding", (name,)) for name, text in readings.items()]
        hints.append(Hint("If it is neither", "encoding"))
        super().__init__(Problem("", f"This file is not in UTF-8, and could say {both}.", tuple(hints)))


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    """Return a plain file's contents. The problems raised do not name the file."""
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
        what = f"Cannot {verb} this: {error.strerror or error}."
        if isinstance(error, PermissionError) and hasattr(error, "winerror"):
            what += " If it is open in another program, such as a PDF viewer, close it there and try again."
        raise SheetpressError(Problem(where, what)) from None


def decode(data: bytes, encoding: str = "") -> str:
    """Return a file's text, without its byte order mark.

    Unicode is read as such, whatever `encoding` says. Other text with no `encoding` is read as Windows-1252,
    unless it looks like something else: then this raises `UnclearEncoding`.
    """
    if encoding:
        check_encoding(encoding)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode().lstrip("\ufeff")
        encoding = encoding or _western_or_ask(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeError:
        text = None
    if text is None and encoding and b"\0" not in data:
        raise SheetpressError(
            Problem("", f"This file is not in {encoding}.", (Hint("To read it another way", "encoding"),))
        )
    if text is None or "\0" in text:
        raise SheetpressError("This is not text that Sheetpress can read. Save it as plain text, in UTF-8.")
    return text.lstrip("\ufeff")


def check_encoding(encoding: str) -> None:
    try:
        "a".encode(encoding)
    except (LookupError, ValueError):
        raise SheetpressError(f"Unknown encoding {quote(encoding)}. {suggest(encoding, ENCODINGS)}") from None


def _western_or_ask(data: bytes) -> str:
    """Return Windows-1252 if chardet reads these bytes no differently, and ask if it does."""
    import chardet

    if _UTF8.search(data):
        raise SheetpressError(
            "This file mixes UTF-8 with another encoding. Mend its accents, and save it as UTF-8."
        )
    # A short file is mostly ASCII, which would drown the few cells that tell encodings apart.
    cells = [cell.strip() for cell in re.findall(rb'[^\r\n\t,;"]+', data) if not cell.isascii()]
    guesses = chardet.detect_all(
        b" %s " % b" \n ".join(cells), ignore_threshold=True, include_encodings=ENCODINGS, compat_names=False
    )
    names = {codecs.lookup(name).name: name for name in ENCODINGS}
    odds = {names[codecs.lookup(one["encoding"] or WESTERN).name]: one["confidence"] for one in guesses}
    likely = max(odds, key=lambda name: odds[name] * (_WESTERN_LEAD if name == WESTERN else 1))
    for cell in cells:
        readings = {name: cell.decode(name, "replace") for name in (likely, WESTERN)}
        if readings[likely] != readings[WESTERN]:
            raise UnclearEncoding(readings)
    return WESTERN


def parse_toml(text: str, most_pieces: int = MOST_TOML_PIECES) -> dict[str, Any]:
    text = re.sub(r"\r+\n|\r", "\n", text)
    _check_pieces(text, most_pieces)
    if _ENDLESS_KEY.search(text):
        raise SheetpressError(_TOO_DEEP)
    if _ENDLESS_NUMBER.search(text):
        raise SheetpressError(_TOO_LONG)
    try:
        data: dict[str, Any] = _parsed(tomllib.loads, text)
    except tomllib.TOMLDecodeError as error:
        reason, _, place = str(error).rpartition(" (at ")
        line = int(found[0]) if (found := re.search(r"\d+", place)) else text.rstrip().count("\n") + 1
        raise syntax_error(text, line, "TOML", reason) from None
    return data


def parse_json(text: str) -> object:
    _check_pieces(text, MOST_JSON_PIECES)
    try:
        return _parsed(lambda text: json.loads(text, object_pairs_hook=_each_key_once), text)
    except json.JSONDecodeError as error:
        raise syntax_error(text, error.lineno, "JSON", error.msg.removesuffix(" at")) from None


def _check_pieces(text: str, most: int) -> None:
    if sum(map(text.count, _MARKS + "\"'#")) > most:
        pieces = re.finditer(f"{VERBATIM}|[{re.escape(_MARKS)}]", text)
        if next(islice(pieces, most, None), None):
            raise SheetpressError("This file has far too many keys and values. Split it up.")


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
