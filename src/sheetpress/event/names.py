"""Telling whether two names are one person's."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from sheetpress.core.words import fold

# Words that make a name someone else's, as in "John Smith Jr" or "Ada Lane’s guest 2".
_ANOTHER = re.compile(r"jr|jnr|junior|sr|snr|senior|ii|iii|iv|guest|.*[0-9].*")
_ALIKE = 0.75


@lru_cache(maxsize=32_768)
def name_words(name: str) -> tuple[str, ...]:
    """Split a name into words, without case, punctuation or a Latin letter's accents."""
    return tuple(
        fold(word) if fold(word).isascii() and fold(word) else word.casefold() for word in name.split()
    )


def folded_name(name: str) -> str:
    return "".join(name_words(name))


def plainly_same(name: str, other: str) -> bool:
    """Tell whether one name only shortens or mends the other, as "Ada L." and "Ada Lnae" do "Ada Lane"."""
    if folded_name(name) == folded_name(other):
        return True
    short, long = sorted((name_words(name), name_words(other)), key=lambda words: len("".join(words)))
    if short[:1] != long[:1] or any(map(_ANOTHER.fullmatch, {*short} ^ {*long})):
        return False
    if all(any(word.startswith(start) for word in long[1:]) for start in short[1:]):
        return True
    return SequenceMatcher(None, " ".join(short[1:]), " ".join(long[1:])).ratio() >= _ALIKE
