"""Messages on standard error and data on standard output. Nothing in either is obeyed as markup."""

import io
import json
import logging
import os
import re
import shlex
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO

from sheetpress.core.errors import Hint, Problem, SheetpressError
from sheetpress.core.words import series

# Fewer characters than this are printed before a bar would be worth reading.
LONG_RUN = 12
WIDEST_COLUMN = 40

# Control codes other than tab and line feed, marks that reorder the line, and halves of letters.
_OBEYED = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_BEYOND_ASCII = re.compile("[^\0-\x7f]")
_STAND_INS = dict(zip("−–—‘’“”†·×", "---''\"\"*-x", strict=True)) | {"…": "..."}


def use_utf8_when_redirected() -> None:
    """Write files and pipes in UTF-8 on Windows too, where Python's code page would lack letters."""
    if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8")  # which a console has already


def say(text: str = "") -> None:
    """Tell the user something, on standard error."""
    _write(sys.stderr, text)


def word_hint(hint: Hint) -> str:
    """Word a hint as the options to add."""
    options = [f"--{hint.setting} {_quoted(value)}" for value in hint.values] or [f"--{hint.setting}"]
    return f"{hint.purpose}, add {series(options, 'or')}."


def word_problem(problem: Problem) -> str:
    """Word a problem with its hints, which have a line each if they are a list to choose from."""
    if len(problem.hints) < 3:
        return problem.worded(word_hint)
    return "\n  ".join((str(problem._replace(hints=())), *map(word_hint, problem.hints)))


def _quoted(value: str) -> str:
    """Quote a value for a shell. Double quotes suit every shell, unless it would run what is in them."""
    if re.fullmatch(r"[\w=:,./+-]+", value):
        return value
    return shlex.quote(value) if re.search(r'[$`"!]|\\$', value) else f'"{value}"'


class Notices(logging.Handler):
    """Tells the user what the library logs, such as a file that it skipped."""

    def emit(self, record: logging.LogRecord) -> None:
        say(record.msg.worded(word_hint) if isinstance(record.msg, Problem) else record.getMessage())


def show(text: str) -> None:
    """Put text that was asked for on standard output."""
    _write(sys.stdout, text)


def show_json(text: str) -> None:
    """Put JSON on standard output, so that it means the same in any encoding."""
    risky = _OBEYED if _takes_any_letter(sys.stdout) else re.compile("[^\0-\x7e]")
    show(risky.sub(lambda found: json.dumps(found[0])[1:-1], text))


def columns(rows: Iterable[Sequence[str]], indent: str = "  ") -> str:
    """Align rows of equal length in columns, leaving out any that is empty. A very long cell juts out."""
    kept = [column for column in zip(*rows, strict=True) if any(column)]
    padded = []
    for column in kept:
        widest = max((width for width in map(_width, column) if width <= WIDEST_COLUMN), default=0)
        padded.append([cell + " " * (widest - _width(cell)) for cell in column])
    return "\n".join(indent + "  ".join(row).rstrip() for row in zip(*padded, strict=True))


@contextmanager
def progress(total: int, label: str = "Printing") -> Iterator[Callable[[int], object]]:
    """Give a function to tell how many more are done. A long run on a terminal shows a bar meanwhile."""
    if total < LONG_RUN or not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    parts = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    with Progress(*parts, TimeElapsedColumn(), console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.advance(task, done)


def _write(stream: TextIO, text: str) -> None:
    text = _OBEYED.sub(lambda found: ascii(found[0])[1:-1], text.removesuffix("\n"))
    if not _takes_any_letter(stream):
        text = _BEYOND_ASCII.sub(lambda found: _encodable(found[0], stream.encoding), text)
    try:
        print(text, file=stream, flush=True)
    except BrokenPipeError:
        # The reader has all it wants, and Typer ends the run quietly.
        raise
    except OSError as error:
        raise SheetpressError(f"The output is incomplete: {error.strerror}.") from None


def _takes_any_letter(stream: TextIO) -> bool:
    return (stream.encoding or "utf-8").lower() == "utf-8"


def _encodable(letter: str, encoding: str) -> str:
    if letter.encode(encoding, "ignore"):
        return letter
    return _STAND_INS.get(letter, ascii(letter)[1:-1])


def _width(text: str) -> int:
    """Count the cells of a terminal that the text takes."""
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return len(text) + wide - sum(unicodedata.category(letter) == "Mn" for letter in text)
