"""People's names: what else is typed beside them, and when two spellings are one name."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from sheetpress.event.languages import could_be_a_name, vocabulary, words_in, words_under
from sheetpress.event.signups.cells.choices import ChoiceReader, SeatChoice, names_a_slot
from sheetpress.event.signups.cells.remarks import doubtful_words, is_harmless, tag_in
from sheetpress.event.signups.cells.words import (
    Status,
    cell_phrases,
    count_in,
    guests_in,
    is_blank,
    is_open,
    kinds,
    status_in,
    status_named,
    warning_in,
    without_phone,
    yes_or_no,
)
from sheetpress.event.times import read_time

MOST_ASIDES = 5

_BULLET = re.compile(
    r"(?i)^(?:[-*–—>]\s+|[•·‣⁃\u25a0-\u25ff→➤➡]\ufe0f?\s*|\[[ x]?\]\s*|(?:[☐☑①-⑳🔟]|\d\ufe0f?\u20e3)\s*"
    r"|(?:\(\d\d?\)|\(?[a-z]\)|#\d\d?\b[.:]?)\s*(?=\D|$)|\d{1,5}(?:[.):]\s*(?=\D|$)|\s*-\s+)|(?:player|seat)\s*\d+\s*[:.-]\s*)+"
)
_LAST_ASIDE = re.compile(r"\s*(?:\(([^()]*)\)|\[([^\[\]]*)\]|\*+([^*]+)\*+)$")
_DASH = re.compile(r"\s[-–—]+\s*|-\s|[–—]|:\s|,\s*")
_PRONOUNS = re.compile(r"(?i)(?:he|she|they|it|xe|ze|any)\s?/\s?\w+(?:/\w+)?")
_EMPHASIS = re.compile(r"^(\*\*?|__)([^*_]+)\1")
# As mail programs write names.
_QUOTED = re.compile(r"""^(?:"([^"]+)"|“([^“”]+)”|'(\w.*\w)')(?=$| [-–—(+])""")
_QUERIED = re.compile("^[?❓❔🤔🤷]+\ufe0f? ?|[ ?❓❔🤔🤷]+\ufe0f?$")
_MARK = "[✓✔✅👍✗✘❌✖👎🚫⛔]\ufe0f?"
# Signs of waiting, illness, warning or a game master. Other pictures are only part of a name.
_PICTURES = re.compile(r" ?[⏳⌛⏰⏸🕐-🕧🤒🤧😷🤢🤮🤕🏥⚠❗‼🔴🟡🟠🟥🟨🛑🙅😢😭😞💤👑🧙👀🔜🪑]\ufe0f?")
_BARE = re.compile(r"[^\W\d_]{2,30}(?: [^\W\d_]{2,30}){0,2}")
_STRUCK = re.compile(r"~~?([^~]+)~~?([^~]*)")
_NO_NAME = ("yes", "no", "nothing", "any", "all", "unsure", "player", "helper", *Status)


class Named(NamedTuple):
    """One person in a cell."""

    name: str
    typed: str = ""  # the name with its "+1"
    guests: int = 0
    choice: SeatChoice = SeatChoice()  # from an aside such as "(GM)" or "- waitlist"
    pronouns: str = ""
    remark: str = ""  # an aside such as "(maybe)", which has to be asked about, and may be private


@lru_cache(maxsize=16384)
def name_key(name: str) -> tuple[str, ...]:
    """Return what two spellings of one name share: its words without case or punctuation, in any order."""
    text = unicodedata.normalize("NFKC", name).casefold()
    letters = (one if unicodedata.category(one)[0] in "LMNS" else " " for one in re.sub("['’.]", "", text))
    return tuple(sorted("".join(letters).split())) or (text,)


@lru_cache(maxsize=16384)
def is_bare_name(text: str) -> bool:
    """Tell quickly whether text is a few words with capitals that mean nothing to us, as most names are."""
    if not (text.istitle() and _BARE.fullmatch(text)):
        return False
    words = words_in(text)
    known = (words_under(part) for part in ("cells", "times", "headings"))
    return all(one.isdisjoint(words) for one in known) and words[0] != "the"


def looks_like_a_name(cell: str, choices: ChoiceReader) -> bool:
    if could_be_a_name(cell) or ("player" in kinds(cell) and cell[-1].isdigit()):
        return True
    if not re.search(r"[^\W\d_]", cell) or re.match(r"\d+\s|[+x]\d|https?:", cell):
        return False
    if not kinds(cell).isdisjoint(_NO_NAME) or yes_or_no(cell) is not None:
        return False
    choice = choices.one(cell)
    return bool(choice.unread) and not (read_time(cell).start is not None and not choice.says_something)


def without_bullet(cell: str) -> str:
    return _BULLET.sub("", cell)


def is_vacant(name: str) -> bool:
    """Tell whether a name cell only marks an empty seat, as "(open)" and "TBD" do."""
    is_a_word = name.istitle() and name.isalpha() and name != "None"  # as "Na" and "Nil" are names
    return not name.strip("-–—_?.() ") or "vacant" in kinds(name) or (is_blank(name) and not is_a_word)


@lru_cache(maxsize=16384)
def is_guest(name: str) -> bool:
    """Tell whether a name is only that of someone's guest, as "Guest 2" and "Ada’s friend" are."""
    if "+" not in name and words_under("cells", "companion").isdisjoint(words_in(name)):
        return False
    words = [word for word in words_in(name) if not word.isdigit()] or [""]
    possessive = re.search(r"['’]s?\s", name) and "companion" in kinds(words[-1])
    return bool(
        possessive
        or re.search(r"\+\s*\d", name)
        or ("companion" in kinds(words[0]) and words[1:2] in ([], ["of"]))
    )


def host_key(name: str) -> tuple[str, ...]:
    """Return the key of whoever brings a guest such as "Ada’s friend". Anyone else has none."""
    return name_key(re.sub(r"(?i)['’]s?\s.*|\s*\(?\+.*|^\w+ of ", "", name)) if is_guest(name) else ()


def is_a_party(name: str) -> bool:
    """Tell whether a name is that of several people, as "The Lunds" and "Ada and 2 others" are."""
    return not words_under("cells", "party").isdisjoint(words_in(name)) or bool(
        re.fullmatch(rf"The \w+s|[^\d(]+{_before_guests()}\d\d? \D+", name)
    )


def host_of_party(name: str) -> str:
    """Return "Ada" for "Ada and friends". A party that names no host, as "The Lunds", keeps its name."""
    found = re.fullmatch(rf"(.+){_before_guests()}(\d\d? \D+|\w+)", name)
    return found[1] if found and (found[2][0].isdigit() or "party" in kinds(found[2])) else name


def is_a_sentence(text: str) -> bool:
    """Tell whether text has too many small letters for a name or two, and no remark set off from them."""
    words = text.split()
    uncapitalised = sum(word.islower() and len(word) > 3 for word in words)
    return len(words) > 3 and uncapitalised > 1 and not text.islower() and "(" not in text


def could_be_no_name(name: str, choices: ChoiceReader) -> bool:
    """Tell whether a name is more like a number, a remark, a status, a trial of the form or a title."""
    words = name.split()
    return bool(
        re.fullmatch(r"[\d ()+.-]+|\d+ \S", name)
        or (name.islower() and name.isalpha() and count_in(name))
        or choices.title_in(name)
        or re.fullmatch(r"[(\[].*[)\]]|([~_*=/-]).+\1", name)
        or (status_named(name) and not could_be_a_name(name))
        or "trial" in kinds(name if name.istitle() else name.partition(" ")[0])
        or cell_phrases().find(words_in(name), ["warning"])
        or (re.search(r"\d", name) and read_time(name).date)
        or (words[:1] == ["The"] and len(words) > 2)
        or re.search(r"\d:\d\d|\d ?[ap]m\b|https?:|www\.|^\(?(?:[Ee]\.g\.|eg\b|(?i:example|sample):)", name)
        or is_a_sentence(name)
        or (len(words) > 7 and "(" not in name)
    )


def is_unlike_a_name(name: str) -> bool:
    """Tell whether a name that was written by hand has a word, or a mark, that names do not have."""
    bare = re.sub(r'\(.*\)|".*"|“.*”', "", name).strip()
    if is_guest(name) or not bare or "player" in kinds(bare):
        return False
    later = (word for word in bare.split()[1:] if word.islower() and word.isalpha())
    uncapitalised = bare[0].isupper() and any("particle" not in kinds(word) for word in later)
    ordinary = not words_under("cells", "ordinary").isdisjoint(words_in(bare))
    # A nickname at the end mostly begins as one of the names does.
    aside = re.search(r"(?:\s[-–—]\s|\s\()([^\W\d_])\w{2,}[\w ]*\)?$", name)
    remarked = aside and aside[1] not in (word[0] for word in name[: aside.start()].split())
    return bool(remarked) or uncapitalised or ordinary or bool(re.search(r"[!:：=→]|->", bare))


def split_label(line: str) -> tuple[str, str]:
    """Split a line at the colon after its first few words. If it has none, the label is empty."""
    found = re.fullmatch(r"([^\d:=()]{1,40}):\s+(.+)", line)
    return (found[1], found[2]) if found else ("", line)


@cache
def _joiner() -> str:
    """Give the pattern of the word or sign between two people, as in "Ada & Bo"."""
    return rf"\s(?:&|\+|w/|{'|'.join(vocabulary('cells')['and'])})\s"


def _before_guests() -> str:
    """Give the pattern of the word or sign between a host and their guests, as in "Ada with 2 friends"."""
    return rf"(?:{_joiner()}|\swith\s)"


def split_names(cell: str, *, several: bool) -> list[str]:
    """Split "Ada & Bo" into its people. With `several`, a comma or a new line parts them too."""
    outside_brackets = r"(?![^()]*\))"
    parts = re.split(rf"{_joiner()}(?!\s*\d){outside_brackets}", cell)
    lines = [line for line in re.split("[\n;]", cell) if line.strip()]
    if (
        several
        or len(parts) > 1
        or cell.count(",") > 2
        or (len(lines) > 1 and all(" " in one.strip() for one in lines))
    ):
        parts = [piece for part in parts for piece in re.split(rf"[,;\n]{outside_brackets}", part)]
    if len(parts) > 1 and "suffix" not in kinds(parts[-1].rpartition(" ")[2]):
        parts[-1] = re.sub(r"(?<=\w[^\W\dA-Z])\.$", "", parts[-1])  # the end of a sentence, and no initial
    people: list[str] = []
    for part in filter(None, (without_bullet(part.strip()) for part in parts)):
        is_in_quotes = people and people[-1].startswith('"') and people[-1].count('"') == part.count('"') == 1
        if people and ("suffix" in kinds(part) or is_in_quotes):
            people[-1] += f", {part}"
        elif people and not could_be_a_name(part) and tag_in(f"{people[-1]} {part}") == part:
            people[-1] += f" {part}"  # as in "Ada, maybe"
        elif people and names_a_slot(part) and not could_be_a_name(part):
            people[-1] += f" and {part}"  # as in "Ada - Sat 10am and Sun 2pm"
        elif people and "party" in kinds(part):
            people[-1] += f" and {part}"  # as in "Ada and friends"
        elif people and (guests := _guests_joined_on(part, cell)):
            people[-1] = f"{people[-1].rstrip(' -–—')} +{guests}"
        else:
            people.append(part)
    return people


def _guests_joined_on(part: str, cell: str) -> int:
    """Count the guests in one part of a cell. A bare number after a comma could as well be an age."""
    guests = guests_in(f"plus {part}")
    is_bare = guests and part[0] != "+" and not any("companion" in kinds(word) for word in words_in(part))
    return 0 if is_bare and re.search(rf"[,;\n]\s*{re.escape(part)}", cell) else guests


def could_be_two_names(name: str) -> bool:
    """Tell whether a name could be two whole ones, as "García López, Ana María" could."""
    parts = [part for part in re.split(r",|\s/\s", name) if "suffix" not in kinds(part)]
    both_whole = len(parts) == 2 and all(len(part.split()) > 1 for part in parts)
    return "(" not in name and bool(
        len(parts) > 2 or both_whole or re.search(r"\w\w ?[/&+、] ?[^\W\d]{2}", name)
    )


def read_name(text: str, choices: ChoiceReader) -> Named:
    """Take from a name the asides that we know. Any other stays part of it, as a nickname does."""
    named = Named(" ".join(without_phone(text).replace("（", " (").replace("）", ")").split()))
    named = Named(_QUOTED.sub(r"\1\2\3", _EMPHASIS.sub(r"\2", named.name)))
    if found := _STRUCK.fullmatch(named.name):
        remark = found[2].strip(" ()[]:,-–—")
        if not remark or status_in(remark) is Status.CANCELLED:
            named = Named(found[1], choice=SeatChoice(status=Status.CANCELLED))
        elif kinds(remark) or not found[2].strip(" ->→")[:1].isupper():
            named = Named(found[1], remark=remark)  # it is not the name of whoever took the seat
    named = named._replace(
        name=re.sub(r"(?:~~[^~]+~~|^~[^~]+~)(?: ?(?:->|→))?", "", named.name).strip() or named.name
    )  # replaced
    if (bare := _QUERIED.sub("", named.name)) != named.name:
        named = named._replace(name=bare, remark="?")
    if found := re.fullmatch(r"([^*†]+?)\s*[*†]+", named.name):
        named = named._replace(name=found[1], remark="*")
    if found := _PICTURES.search(named.name):
        named = named._replace(name=_PICTURES.sub("", named.name).strip(), remark=found[0].strip())
    for _ in range(MOST_ASIDES):
        shorter = (_with_aside(named, rest, aside, choices) for rest, aside in _asides(named.name))
        if not (found_one := next(filter(None, shorter), None)):
            break
        named = found_one
    return named


def _asides(name: str) -> list[tuple[str, str]]:
    """List the ways to split a name from what may be an aside."""
    splits = []
    # First of all, or "Ada - Droids x2" would pass for the game alone.
    if tag := tag_in(name):
        before = name.rstrip(")] \ufe0f").removesuffix(tag)
        if before.count("(") <= before.count(")") or before.endswith("("):
            splits.append((before.rstrip(" ,([-–—"), tag))
    if found := _LAST_ASIDE.search(name):
        splits.append((name[: found.start()], found[1] or found[2] or found[3] or ""))
    if found := re.match(r"[(\[]([^()\[\]]*)[)\]]\s*(.+)", name):
        splits.append((found[2], found[1]))
    for found in list(_DASH.finditer(name))[:3]:
        before, after = name[: found.start()], name[found.end() :]
        splits += [(before, after), (after, before)] if "," not in found[0] else [(before, after)]
    if found := re.fullmatch(rf"(.+?)\s*(\+\s*\d.*|\bplus \w+|\bwith [a-z ]+|\b[x×]\s?\d\d?|{_MARK})", name):
        splits.append((found[1], found[2]))
    if found := re.fullmatch(rf"(.*[^\W\d]){_before_guests()}(\d\d?(?: [^\W\d]+)?)", name):
        splits.append((found[1], f"plus {found[2]}"))
    if found := re.match(_MARK, name):
        splits.append((name[found.end() :], found[0]))
    if found := re.fullmatch(r"(GM|DM|(?i:run by|referee|game master|facilitator)) (.+)", name):
        splits.append((found[2], found[1]))
    words = name.split()
    for size in (1, 2):
        tail = " ".join(words[-size:])
        if len(words) > size and ("warning" in kinds(tail) or tail in ("GM", "DM", "WL", "NO", "OUT")):
            splits.append((" ".join(words[:-size]), tail))
    return [(rest.strip(), aside.strip()) for rest, aside in splits if rest.strip() and aside.strip()]


def _with_aside(named: Named, rest: str, aside: str, choices: ChoiceReader) -> Named | None:
    """Return the person with one aside taken from their name, or None if it says nothing that we know."""
    shorter = named._replace(name=rest)
    if could_be_a_name(aside) and not named.name.endswith(")"):
        return None
    if rest.endswith(("'s", "’s")):
        return None  # "Ada’s +1" is only the guest
    if guests := guests_in(aside):
        return shorter._replace(guests=guests, typed=named.name)
    if found := re.fullmatch(r"(?i)[x×]\s?(\d\d?)|(\d\d?) (?:seats|people|tickets|players)", aside):
        return shorter._replace(guests=max(0, int(found[1] or found[2]) - 1))
    if _PRONOUNS.fullmatch(aside):
        return shorter._replace(pronouns=aside)
    if found := re.fullmatch(r"(.+?)[\s,]*(\+\s*\d)", aside):
        # As in "(Droids +1)".
        read = _with_aside(named._replace(name=f"{rest} ({found[1]})"), rest, found[1], choices)
        return read._replace(guests=guests_in(found[2])) if read else shorter._replace(remark=aside)
    choice = choices.one(aside)
    if choice.says_something and not choice.unread and not could_be_a_name(choice.slot):
        return shorter._replace(choice=named.choice.over(choice))
    if "companion" in kinds(aside) or (len(aside) == 1 and aside.isalpha()):
        return None
    if aside == "?":
        return shorter._replace(remark=aside)
    if aside.isdecimal():
        return shorter._replace(remark=aside) if 1 < int(aside[:9]) <= 6 and named.name[-1] == ")" else None
    names_another = re.search(r": ?[A-Z]", aside)  # as in "(waiting: Ed)"
    if (status := status_in(aside)) and not names_another:
        return shorter._replace(choice=named.choice.over(SeatChoice(status=status)))
    if choice.game:
        rest = "" if is_open(choice.unread) or _is_idle(choice.unread, choices) else choice.unread
        return shorter._replace(choice=named.choice.over(choice), remark=rest)
    if warning_in(aside) or kinds(aside) & {"helper", "any", "unsure"} or aside[0] == "+":
        return shorter._replace(remark=aside)
    # A nickname is one or two words with capitals. Any other aside at the end is a remark.
    set_off = re.search(rf"(?:\s[-–—]+\s*|:\s|[(\[]\s*){re.escape(aside)}\s*[)\]]?$", named.name)
    is_handle = re.fullmatch(r"[@/]\S+|\S*[\d_#.]\S*\w", aside)
    is_nickname = (
        (aside.istitle() or re.fullmatch("[A-Z]{2}", aside))
        and aside.count(" ") < 2
        and not doubtful_words(aside, choices)
    )
    if not set_off or is_handle or is_nickname:
        return None
    return shorter if _is_idle(aside, choices) else shorter._replace(remark=aside)


def _is_idle(aside: str, choices: ChoiceReader) -> bool:
    """Tell whether a remark beside a name is known to have no bearing on a seat."""
    return is_harmless(aside, in_english=False) and not doubtful_words(aside, choices)
