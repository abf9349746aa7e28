"""Free remarks, which are never understood, but only searched for a reason to ask about them."""

import re
import zlib
from functools import cache

from sheetpress.event.languages import Phrases, is_english, vocabulary, words_in
from sheetpress.event.signups.cells.choices import ChoiceReader
from sheetpress.event.signups.cells.words import (
    Status,
    cell_phrases,
    clauses,
    is_blank,
    kinds,
    warning_in,
    yes_or_no,
)
from sheetpress.event.times import read_time

_COUNT = re.compile(r"(?i)(?<!\w)(?:\+\s?\d\d?|[x×]\s?[2-9]|[2-9]\s?[x×])(?!\w)|[-=]>|<-|[→←]")
_TAG = re.compile(r"(?:[?❓✗✘❌✖🚫⛔]|\+\s?\d|\b[x×]\s?[2-9]|\bplus one|\btbc|(?:&|\band) (?:guest|friend))$")
_TAGS = {"no", "unsure", Status.CANCELLED, Status.WAITING, Status.GAME_MASTER}
_HANDLE = re.compile(r"(?<!\S)@[^\W\d]\w+|[^\W\d]#\d{4}\b|\bt\.me/")
_LONG_NUMBER = re.compile(r"(?<![\d:])\d(?:[ ().-]{0,2}\d){5,}(?![\d:])")


@cache
def _phrases() -> Phrases:
    return Phrases(vocabulary("remarks"))


@cache
def _private_phrases() -> Phrases:
    """Return the few phrases that every list is searched for, though it may have no remarks."""
    return Phrases({key: vocabulary("remarks")[key] for key in ("private", "street")})


def _words(remark: str) -> tuple[str, ...]:
    remark = re.sub(r"(?<!\S)@[^\W\d][\w.]+", "", remark)  # no part of a chat handle is a word
    return words_in(re.sub(r"['’]ll\b", " will", remark))  # "I'll" is not "ill"


def remark_key(remark: str) -> str:
    """Name a remark in an answer. Answers are saved, so only one that we know whole goes by its words."""
    if kinds(remark) or not words_in(remark):
        return remark
    return f"remark {zlib.crc32(' '.join(words_in(remark) or remark).encode()) % 10**6}"


def says_nothing(remark: str) -> bool:
    """Tell whether a remark is no more than a blank, a yes or a no, or a figure."""
    return is_blank(remark) or not re.search(r"[^\W\d_]", remark) or bool(kinds(remark) & {"yes", "no"})


def looks_private(cell: str) -> bool:
    """Tell whether a cell may hold a personal number, a chat handle, an address or news of health."""
    if _HANDLE.search(cell):
        return True
    said = _private_phrases().within(words_in(cell))
    numbers = (read_time(number) for number in _LONG_NUMBER.findall(cell))
    is_numbered = re.search(r"\d[a-z]?\b", cell) and not read_time(cell).is_time
    is_address = "street" in said and is_numbered and len(cell) > 9
    return bool("private" in said or is_address or any(one.label or not one.is_time for one in numbers))


def is_harmless(remark: str, *, in_english: bool) -> bool:
    """Tell whether a remark that has no doubtful words is understood well enough to pass over.

    Each clause must be about something like food or being new, unless the list is known to be `in_english`.
    """
    known = [
        yes_or_no(one) is not None or _phrases().find(_words(one), ["harmless"]) for one in clauses(remark)
    ]
    if not (in_english or is_english(remark)) and any(len(_words(one)) > 4 for one in clauses(remark)):
        return says_nothing(remark)  # one word that we know does not explain a sentence
    is_sentence = len(_words(remark)) > (2 if is_english(remark) else 3) and remark.isascii()
    return says_nothing(remark) or all(known) or (in_english and (any(known) or is_sentence))


def grave_words(remark: str) -> str:
    """Return the words of a remark that bear on a seat whatever it answers, such as "flu", if any do."""
    return warning_in(remark) or _phrases().find(_words(remark), ["grave"])


def news_in(line: str) -> str:
    """Return the words of a title or a heading that call something off or move it, if any do."""
    words = _words(line)
    return cell_phrases().find(words, ["warning"]) or _phrases().find(words, ["grave"])


def reinstatement_in(remark: str) -> str:
    """Return the words of a remark that give someone a seat after all, if any do."""
    return _phrases().find(_words(remark), ["reinstated"])


def bears_on_a_seat(option: str) -> bool:
    """Tell whether one of a form's options is like "Declines with regret" or "Me and a friend"."""
    return bool(warning_in(option) or _phrases().find(_words(option), ["option"]))


def company_in(remark: str) -> str:
    """Return the words of a remark that may mean more people, such as "son" or "x2", if any do."""
    if found := _COUNT.search(remark):
        return found[0]
    present = (words for words in map(_words, clauses(remark)) if not _phrases().find(words, ["mentioned"]))
    return next(filter(None, (_phrases().find(words, ["company"]) for words in present)), "")


def is_on_topic(text: str, choices: ChoiceReader) -> bool:
    """Tell whether text speaks at all of coming, playing, a seat, a game or a time."""
    return bool(_phrases().find(_words(text), ["topic"]) or choices.title_in(text) or read_time(text).is_time)


def doubtful_words(remark: str, choices: ChoiceReader, *, chatty: bool = False) -> str:
    """Return any words of a remark that could bear on a seat, such as a day, a game or "sorry".

    In a `chatty` one, as people write on a form, a common word such as "if" must be said of a seat.
    """
    if said := grave_words(remark) or company_in(remark):
        return said
    for clause in () if says_nothing(remark) else clauses(remark):
        words, when = _words(clause), read_time(clause)
        if _phrases().find(words, ["harmless" if when.weekday is None else "bygone"]):
            continue
        if when.is_time:
            return str(when)
        if said := _phrases().find(words, ["doubtful"]) or choices.title_in(clause):
            return said
        if said := _phrases().find(words, ["common"]):
            rest = " ".join(word for word in words if word not in said.split())
            names_someone = re.search(r"\w [A-Z][a-z]", clause)
            if not chatty or len(_words(remark)) < 4 or names_someone or is_on_topic(rest, choices):
                return said
    return ""


def tag_in(cell: str) -> str:
    """Return what is tacked on to the end of a cell, if it is a sign or a word such as "?", "x2" or "WL"."""
    bare = cell.rstrip(")] \ufe0f")
    if found := _TAG.search(bare):
        return found[0]
    *before, last = re.split(r"[\s(\[]+", bare)
    is_tacked_on = any(before) and last.isalpha() and not last.istitle()
    return last if is_tacked_on and kinds(last) & _TAGS else ""


def party_in(ticket: str) -> str:
    """Return the words by which a kind of ticket may be for several people, such as "pair", if any are."""
    found = _COUNT.search(ticket)
    return found[0] if found else _phrases().find(_words(ticket), ["party"])


def caveat_in(rest: str) -> str:
    """Return the words beside a game or a time that may take it back or add to it, if any do."""
    found = _COUNT.search(rest)
    return found[0] if found else grave_words(rest) or _phrases().find(_words(rest), ["caveat"])
