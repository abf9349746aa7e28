"""The words that sign-up lists are written in: a TOML file for each language, beside this module.

All languages are in use at once, since one list may mix them. To add one, copy the parts of en.toml that you
can translate: it says what each part is for.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files

from sheetpress.core.words import fold

# Apostrophes, and the endings that make a word of either gender, as in "Spieler*in" and "inscrit·e".
_UNSPOKEN = re.compile(r"(?i)['’]s\b|['’]|(?<=[a-zé]{4})(?:[*:/]-?in(?:nen)?\b|[·.]es?\b|\(es?\)|/as?\b)")
_WORD = re.compile(r"\d+|[^\W\d_]+")


@cache
def _languages() -> list[dict[str, dict[str, str]]]:
    paths = sorted(files(__name__).iterdir(), key=lambda path: (path.name != "en.toml", path.name))
    return [tomllib.loads(path.read_text("utf-8")) for path in paths if path.name.endswith(".toml")]


@cache
def vocabulary(part: str) -> dict[str, list[str]]:
    """Return one part of every language's file: the phrases under each key, with the English ones first."""
    merged = defaultdict[str, list[str]](list)
    for language in _languages():
        for key, phrases in language.get(part, {}).items():
            merged[key] += [phrase.strip() for phrase in phrases.split(",")]
    return dict(merged)


@lru_cache(maxsize=16384)
def words_in(text: str) -> tuple[str, ...]:
    """Split text into its words and numbers, without case or accents."""
    is_plain = text.replace(" ", "").isalpha()  # as nearly all of the thousands of listed phrases are
    words = text.lower().split() if is_plain else _WORD.findall(_UNSPOKEN.sub("", text).lower())
    return tuple(words if text.isascii() else map(fold, words))


@cache
def words_under(part: str, *keys: str) -> frozenset[str]:
    """Return each word of the phrases under some keys, or under all, for a quick test that text has none."""
    listed = vocabulary(part)
    phrases = [words_in(phrase) for key in keys or listed for phrase in listed[key]]
    filler = {word for phrase in listed.get("filler", ()) for word in words_in(phrase)}
    return frozenset(word for words in phrases for word in (*words, "".join(words))) - filler


def is_english(text: str) -> bool:
    """Tell whether text is an English sentence, by its small words."""
    return not words_under("remarks", "english").isdisjoint(words_in(text))


def could_be_a_name(word: str) -> bool:
    """Tell whether a word that lists use is also someone's name, as "Si" and "Sam" are."""
    return "".join(words_in(word)) in words_under("names")


class Phrases:
    """Finds which keys a text is listed under. The phrases under "filler" are words that do not count.

    A stem such as "*allerg*" is found inside any word, for languages that inflect or join their words.
    """

    def __init__(self, listed: Mapping[str, Sequence[str]]) -> None:
        self._filler = {word for phrase in listed.get("filler", ()) for word in words_in(phrase)}
        self._keys = defaultdict[str, dict[str, None]](dict)
        stems = []
        for key, phrases in listed.items():
            for phrase in phrases if key != "filler" else ():
                words = words_in(phrase)
                stems += ["".join(words)] if phrase.startswith("*") else []
                self._keys["".join(words)][key] = None
                if not self._filler.isdisjoint(words):
                    self._keys["".join(self.telling(words) or words)][key] = None
        self._stem = re.compile("|".join(stems)) if stems else None

    def telling(self, words: Sequence[str]) -> list[str]:
        """Return the words that are not filler."""
        return [word for word in words if word not in self._filler]

    def whole(self, words: Sequence[str]) -> list[str]:
        """Return the keys of the phrase that these words make up."""
        # "N/A" is not "N", and "Will Judge" is a name, though "a" and "will" are filler.
        as_typed = "".join(words) in self._keys or (len(words) == 2 and could_be_a_name(words[0]))
        return list(self._keys.get("".join(words if as_typed else self.telling(words)), ()))

    def within(self, words: Sequence[str]) -> list[str]:
        """Return the keys of each phrase that lies among these words, the longest first."""
        return list(dict.fromkeys(key for run in self._runs(words) for key in self._keys["".join(run)]))

    def find(self, words: Sequence[str], keys: Sequence[str]) -> str:
        """Return the longest phrase among these words that is under one of these keys, or else ""."""
        runs = (run for run in self._runs(words) if not self._keys["".join(run)].keys().isdisjoint(keys))
        return " ".join(next(runs, ()))

    def _runs(self, words: Sequence[str]) -> list[list[str]]:
        words = self.telling(words[:100])
        runs = (words[at : at + size] for size in (4, 3, 2, 1) for at in range(len(words) - size + 1))
        stems = self._stem.findall(" ".join(words)) if self._stem else []
        return [run for run in runs if "".join(run) in self._keys] + [[stem] for stem in stems]
