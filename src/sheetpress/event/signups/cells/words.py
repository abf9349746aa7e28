"""What one cell says: an address, yes or no, a count, or whether someone is coming."""

import re
from enum import StrEnum
from functools import cache, lru_cache

from sheetpress.core.words import fold
from sheetpress.event.languages import Phrases, vocabulary, words_in, words_under
from sheetpress.event.times import read_time

_LOCAL = r"(?<![\w.+'%=-])[\w.+'%=-]{1,64}"
_ENDING = r"(?:com|org|net|edu|gov|co\.uk)\b"
# A mistyped address is as private as a right one.
_ADDRESS = re.compile(
    rf"""[<(]?(?:mailto:)?(
      {_LOCAL} [@＠]+ [\w-]{{1,63}} (?:\.+[\w-]{{1,63}})* \.+ [^\W\d_][\w-]*                # bo@example.org
    | {_LOCAL} [@＠]+ \.? [^\W\d_][\w-]* (?:[,;:/][a-z]{{2,4}}\b | [,.]?\s{_ENDING})       # bo@example,org
    | {_LOCAL} [@＠]+ \.? [^\W\d_][\w-]{{2,}}                                              # bo@example
    | {_LOCAL} (?:\s?@\s? | \s?[(\[]at[)\]]\s? | \sat\s | \#) [\w-]+
      (?:[.,] | \s?[(\[]?dot[)\]]?\s?) {_ENDING}
    | {_LOCAL} \.{_ENDING}                                                                # bo.example.org
    )[>)]?""",
    re.VERBOSE,
)
_MAY_HOLD_AN_ADDRESS = re.compile(rf"[@＠]|{_ENDING}")
_PHONE = re.compile(
    r"(?i)(?:\b(?:tel|phone|mobile)\b\W{0,2})?[(+]{0,2}\d(?:[ ().-]{0,2}\d){6,14}(?![\d:])\)?"
)
WAITING_NUMBER = re.compile(r"WL?\s?\d{1,3}")  # among the numbers of those who have a seat
_CLAUSE = re.compile(
    r"[,.!;()\[\]/\n]|(?<!\d):|:(?!\d)|\s[-–—]\s"
)  # parts an answer from what is said about it
_TICKS = set("✓✔☑✅👍●•○◯〇⭕")
_CROSSES = set("✗✘❌✖☐👎🚫⛔")
_LARGE = re.compile("(large|larger|big)(print|type|text|font)|^large$|^lp$")
_NOT_LARGE = re.compile(r"(?i)(\bno|\bnot|n[’']t)( need| want)? (large|big)|\bnot (needed|required)")


class Status(StrEnum):
    """Whether someone is to be seated. Where a row says several things, the first of these stands."""

    NOT_A_PERSON = "not-a-person"
    CANCELLED = "cancelled"
    NOT_PLAYING = "not-playing"
    WAITING = "waiting"
    GAME_MASTER = "game-master"
    COMING = "coming"


_STATUSES = list(Status)
AT_A_TABLE = (Status.COMING, Status.GAME_MASTER)
ABSENT = (Status.CANCELLED, Status.NOT_PLAYING)


def firmest(*statuses: Status | None) -> Status | None:
    return min(filter(None, statuses), key=_STATUSES.index, default=None)


def address_in(cell: str) -> str:
    found = _ADDRESS.search(cell) if "@" in cell else None
    return found[1].casefold() if found and "@" in found[1] else ""


def without_addresses(cell: str, instead: str = "") -> str:
    bare, count = _ADDRESS.subn(instead, cell) if _MAY_HOLD_AN_ADDRESS.search(cell) else (cell, 0)
    if not count:
        return cell.strip()
    bare = re.sub(r"""(?<!\S)(?:""|“”|''?)(?!\S)|\s\[\]""", "", bare)  # what stood round an address
    bullet = "- " if cell.startswith("- ") and bare.strip("- ") else ""
    return bullet + bare.strip(" \t,;|-–")


def without_phone(text: str) -> str:
    """Take out a telephone number, which is as private as an address, unless it is all that there is."""
    for found in _PHONE.finditer(text):
        when = read_time(found[0])
        if when.label or not when.is_time:
            before, after = text[: found.start()].rstrip(" ,:-–—"), text[found.end() :]
            return f"{before}{after}".strip(" ,:-–—") or text
    return text


@cache
def cell_phrases() -> Phrases:
    return Phrases(vocabulary("cells"))


@cache
def _accented_phrases() -> Phrases:
    listed = vocabulary("cells").items()
    return Phrases(
        {key: [one for one in phrases if key == "filler" or not one.isascii()] for key, phrases in listed}
    )


@lru_cache(maxsize=16384)
def kinds(cell: str) -> frozenset[str]:
    """Return the keys of the languages' [cells] that list this whole cell, less any numbers at its end."""
    words = list(words_in(cell[:200]))
    while len(words) > 1 and words[-1].isdigit():
        words.pop()
    # People leave accents out, but do not add them: "Réservé" is not "Reserve".
    has_accents = not cell.isascii() and re.search("[à-öø-ž]", cell.lower())
    return frozenset((_accented_phrases() if has_accents else cell_phrases()).whole(words))


def clauses(cell: str) -> list[str]:
    """Split a cell at its punctuation, leaving out what is only filler, such as "Sorry"."""
    parts = [part.strip() for part in _CLAUSE.split(cell) if words_in(part)]
    return [part for part in parts if cell_phrases().telling(words_in(part))] or parts


def is_blank(cell: str) -> bool:
    """Tell whether a cell is empty, or only says so with a dash or "n/a"."""
    return not cell.strip("-–—_?. ") or "nothing" in kinds(cell)


def is_open(cell: str) -> bool:
    """Tell whether a cell leaves the choice to us, as a blank or "no preference" does."""
    return is_blank(cell) or not kinds(cell).isdisjoint(("any", "all"))


@lru_cache(maxsize=4096)
def yes_or_no(cell: str) -> bool | None:
    """Read a cell as yes or no, of which a blank is no. Return None if it is neither."""
    first = next(iter(clauses(cell)), "")
    if _CROSSES & set(cell) or cell in ("×", "✕"):
        return False
    if _TICKS & set(cell) or "yes" in kinds(first) or re.fullmatch(r"1([.,]0+)?", cell):
        return True
    if is_blank(cell) or "no" in kinds(first) or re.fullmatch(r"[$£€]?0([.,]0+)?\s?[$£€]?", cell):
        return False
    return None


@lru_cache(maxsize=4096)
def count_in(cell: str) -> int | None:
    """Read a cell such as "2", "+1", "two" or "3 seats" as a number. Return None if it is not one."""
    if found := re.fullmatch(r"(?i)[+x×]?\s*(\d{1,6})(?:[.,]0+)?(?:\s*[^\W\d_]+)?(?:\s*\([^()]*\))?", cell):
        return None if read_time(cell).is_time else int(found[1])
    if re.fullmatch(r"(?i)\d(\.\d+)?e\+0+[01]", cell):
        return round(float(cell))
    if found := re.fullmatch(r"(\d\d?) ?[x×] \D+", cell):
        return int(found[1])
    return next((int(number) for number, words in vocabulary("numbers").items() if fold(cell) in words), None)


def status_named(text: str) -> Status | None:
    """Return the status that these very words name. A bare yes or no names none."""
    return firmest(*(Status(kind) for kind in kinds(text) if kind in _STATUSES))


@lru_cache(maxsize=4096)
def status_in(cell: str) -> Status | None:
    """Read a cell as a status or a role. Return None if it is unknown, unsure or at odds with itself.

    In "cancelled (ill)" the first clause decides, unless the rest says otherwise.
    """
    if status := _status_of(cell):
        return status
    first, rest = _first_and_rest(cell)
    status = _status_of(first)
    if status is Status.COMING and _status_of(rest) is Status.GAME_MASTER:
        return Status.GAME_MASTER
    return None if _at_odds(status, rest) else status


def status_words(cell: str) -> str:
    """Return the words by which to ask about a status, without the remarks, which may be private."""
    first, rest = _first_and_rest(cell)
    if not (status := _status_of(first)):
        return " ".join((first or cell).split()[:5])
    return " … ".join(filter(None, (first, _at_odds(status, rest))))


def _status_of(text: str) -> Status | None:
    if status := status_named(text):
        return status
    if "player" in kinds(text):
        return Status.COMING
    if len(clauses(text)) > 1 or is_blank(text) or (said := yes_or_no(text)) is None:
        return None
    return Status.COMING if said else Status.CANCELLED


def _first_and_rest(cell: str) -> tuple[str, str]:
    """Split a status from what follows it, after a comma or a word such as "by" or "because"."""
    first, *rest = clauses(cell) or [""]
    words = first.split()
    for at in range(1, min(len(words), 6)):
        head, tail = " ".join(words[:at]), " ".join(words[at:])
        if "not" in kinds(head):
            continue  # "Not paid" is not "No, paid"
        if not _status_of(first) and _status_of(head) and ("reason" in kinds(words[at]) or _status_of(tail)):
            return head, " ".join((tail, *rest))
    return first, " ".join(rest)


def _at_odds(status: Status | None, remark: str) -> str:
    """Return the words of a remark that put a status in doubt, if any do."""
    doubts = ["back", "waiting"] if status is Status.CANCELLED else ["back", "cancelled"]
    if status in (Status.COMING, Status.GAME_MASTER):
        if (when := read_time(remark)).weekday is not None and not when.date and when.label is None:
            return str(when)
        doubts = ["cancelled", "waiting", "unsure", "not-playing"]
        doubts.append("game-master" if status is Status.COMING else "player")
    return cell_phrases().find(words_in(remark), doubts)


@lru_cache(maxsize=4096)
def warning_in(remark: str) -> str:
    """Return the words of a free remark that bear on a seat, such as "cancelled", "GM" or "+1", if any do."""
    telling = words_under("cells", "warning", "game-master", "bringing")
    if telling.isdisjoint(words_in(remark := remark[:500])) and not re.search(
        r"\+|WL?\s?\d|(?i:wait)", remark
    ):
        return ""
    for clause in clauses(remark):
        words = words_in(clause)
        if (
            guests_in(clause)
            or WAITING_NUMBER.fullmatch(clause)
            or (status_named(clause) is Status.GAME_MASTER and "thank" not in clause.casefold())
        ):
            return clause
        if (found := cell_phrases().find(words, ["warning"])) and not cell_phrases().find(words, ["if"]):
            return clause if status_in(clause) and not clause[-1].isdigit() else found
    return ""


def guests_in(text: str) -> int:
    """Count the guests in words such as "+1", "plus two" or "bringing a friend"."""
    text = re.sub(r"(?i)^(me|yes)\b[\s,]*", "", text)
    if found := re.fullmatch(r"\+\s*(\d\d?)(?:\s+([^\W\d_]+))?", text):
        return 0 if kinds(found[2] or "") & {"unsure", "warning"} else int(found[1])
    words = cell_phrases().telling(words_in(re.sub(r"^(?:[+&]|and )", "plus ", text)))
    words = [word for word in words if "whose" not in kinds(word)]
    if not 1 < len(words) <= 3 or "bringing" not in kinds(words[0]):
        return 0
    count = count_in(words[1])
    is_one = len(words) == 2 and "party" not in kinds(words[1])
    if "companion" in kinds(words[-1]) and (count or is_one):
        return count or 1
    return (count or 0) if len(words) == 2 else 0


def wants_large_print(remark: str) -> bool:
    if not re.search("(?i)large|big|lp", remark):
        return False
    return bool(
        _LARGE.search(fold(remark)) and yes_or_no(remark) is not False and not _NOT_LARGE.search(remark)
    )


def large_print_answer(cell: str) -> bool | None:
    """Read the answer to "Large print?". Return None if it is neither yes nor no."""
    if _LARGE.search(fold(cell)):
        return wants_large_print(cell)
    return False if fold(cell) in ("standard", "normal", "regular") else yes_or_no(cell)
