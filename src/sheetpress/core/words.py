"""Matching what people type against the words we know, and writing small things the same way."""

import difflib
import unicodedata
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache

from sheetpress.core.errors import SheetpressError


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Strip text of case, accents, spaces and punctuation, for comparing."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def match(typed: str, options: Iterable[str] | Mapping[str, str], what: str) -> str:
    """Find the option that `typed` spells. A mapping's values are labels, which also name their keys."""
    labels = dict(options) if isinstance(options, Mapping) else {option: option for option in options}
    if typed in labels:
        return typed
    if folded := fold(typed):
        for option, label in labels.items():
            if folded in (fold(option), fold(label)):
                return option
    raise SheetpressError(f"Unknown {what} {quote(typed)}. {suggest(typed, labels)}")


def suggest(typed: str, options: Iterable[str], most: int = 16) -> str:
    """Write a sentence that gives the nearest valid word, or else up to `most` of the choices."""
    known = {fold(option): option for option in options}
    if near := difflib.get_close_matches(fold(typed[:200]), known, n=1):
        return f"Did you mean {quote(known[near[0]])}?"
    choices = list(known.values())
    if len(choices) > most:
        return f"Choices include {', '.join(choices[:8])} and {len(choices) - 8} more."
    return f"Choose {series(choices, 'or')}." if choices else "There are none to choose from."


def quote(text: object) -> str:
    """Quote someone's text for a message: short, and with nothing that a terminal would obey."""
    shown = str(text)
    shown = shown if len(shown) <= 60 else shown[:59] + "…"
    return '"' + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in shown) + '"'


def series(items: Iterable[str], last: str = "and") -> str:
    """Join items as "a, b and c"."""
    *head, tail = list(items) or [""]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def first_few(items: Iterable[str], most: int = 30) -> str:
    """Join the first few items as a series, and count the rest."""
    listed = list(items)
    return series([*listed[:most], f"{len(listed) - most:,} more"] if len(listed) > most else listed)


def capitalised(text: str) -> str:
    """Put the first letter in capitals, and leave the others as they are."""
    return text[:1].upper() + text[1:]


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def signed(number: int | None) -> str:
    """Write a modifier with a true minus sign, or nothing for no number."""
    return "" if number is None else f"{number:+}".replace("-", "−")


def figure(number: int | None) -> str:
    """Write a number in digits, or nothing for no number."""
    return "" if number is None else str(number)


def percent(chance: Fraction) -> str:
    return f"{int(chance * 100 + Fraction(1, 2))}%"


def elided(text: str, most: int) -> str:
    """Shorten a text for the foot of every page, keeping more of its end than of its start."""
    return text if len(text) <= most else f"{text[: most // 3]}…{text[-(most * 2 // 3) :]}"
