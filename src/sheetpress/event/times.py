"""Reading days and times as people write them: "Sat 9-1pm", "2026-12-05 10:00", "Sunday morning"."""

import calendar
import datetime
import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from sheetpress.event.languages import could_be_a_name, vocabulary

HOUR = 3600
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
# The hours within which each part of the day starts, and the hour at which it is sorted.
PARTS = {"morning": (5, 12, 9), "afternoon": (12, 18, 14), "evening": (16, 24, 19), "night": (18, 25, 22)}
_WEEK_WORDS = {"week", "weekend", "next", "following", "last"}

# These match text whose words are already in English.
_MONTH = rf"(?P<month>{'|'.join(MONTHS)})\b\.?"
_YEAR = r"(?:,?\s*(?P<year>20\d\d)\b)?"
_DATES = [
    re.compile(pattern)
    for pattern in (
        r"\b(?P<year>\d{4})(?:[-/]|\. ?)(?P<month>\d\d?)(?:[-/]|\. ?)(?P<day>\d\d?)(?:t|\b)",
        r"\b(?P<a>\d\d?)\. (?P<b>\d\d?)\.(?: ?(?P<year>20\d\d)\b|(?!\d))",
        r"\b(?P<a>\d\d?)([-/.])(?P<b>\d\d?)\2(?P<year>\d{4}|\d\d)\b",
        rf"\b(?P<day>\d\d?)-\s*{_MONTH}-(?P<year>\d{{4}}|\d\d)\b(?![:.]\d)",
        rf"(?<![:.\d])(?P<day>\d\d?)\.?[\s-]*{_MONTH}(?!\s*\d\d?\b(?![:.h-]\d|\s*[ap]m)){_YEAR}",
        rf"\b{_MONTH}\s*(?P<day>\d\d?)\b{_YEAR}",
        r"(?<![:\d])(?P<a>\d\d?)/(?P<b>\d\d?)\b(?!:|\s*[ap]m)",
        r"(?<![:.\d])(?P<a>\d\d?)[.-](?P<b>\d\d?)(?:\.(?!\d)|(?=,?\s+\d\d?[:h]))",
    )
]
_CLOCK = (
    r"(\d\d?)(?:(?:[:.hu]| h )(\d\d)|(00|15|30|45))?(?:[:.](\d\d)(?:\.\d+)?)?"
    r"(?:\s*([ap]m|oclock|h|u)|([ap]))?"
)
_BARE_HOUR = re.compile(r"(?i)(?<=\bat )\d\d?$|(?<![\d:.])\d\d?(?= in the (?:morn|after|even)| at night)")
_CLOCKS = re.compile(rf"(?<![\w:.]){_CLOCK}(?:z|\+\d\d:?\d\d)?(?:\s*(?:-|to|a)\s*{_CLOCK})?(?!\w)")
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DAYS = rf"(?P<days>(?<![\d:.]){_DAY}(?:, {_DAY})*(?:,| &| \+|,? and|,? or) {_DAY})"
_DAYS_BEFORE_A_MONTH = re.compile(rf"{_DAYS} (?P<month>\w+)")
_DAYS_AFTER_A_MONTH = re.compile(rf"(?<!\d )(?<!\d[snrt][tdh] )\b(?P<month>\w+) {_DAYS}(?=$|[,;]| at )")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)?")
_COUNTED = re.compile(r"(\b(?:slot|day|week)\s+)(\w+)")  # as in "Session one"
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_ORDINAL = re.compile(rf"\b({'|'.join(_ORDINALS)})(?=\s+(?:slot|{'|'.join(WEEKDAYS)}))")
_NUMBERED_DAY = re.compile(r"\bday\s*(\d\d?)\b")
_AFTER_A_WEEKDAY = re.compile(rf"(?:{'|'.join(WEEKDAYS)})[\s.,]+(3[01]|[0-2]?\d)\b")


class When(NamedTuple):
    """What some words say about a time. Whatever they leave unsaid is None."""

    year: int | None = None
    date: tuple[int, int] | None = None  # month and day
    day_of_month: int | None = None  # which "Sat 14th" gives, though it has no month
    weekday: int | None = None  # 0 is Monday
    numbered_day: int | None = None  # as in "Day 2"
    part: str | None = None  # of the day
    start: int | None = None  # in seconds from midnight
    end: int | None = None
    label: str | None = None  # all the other words, such as the "2" of "Round 2"
    half_guessed: bool = False  # nothing says whether `start` is before noon or after

    @property
    def has_day(self) -> bool:
        return (self.day_of_month, self.weekday, self.numbered_day) != (None, None, None)

    @property
    def has_hour(self) -> bool:
        return self.start is not None or self.part is not None

    @property
    def week(self) -> str:
        """What may say which of several Saturdays this is, such as "next", "week 2" or a month's number."""
        if self.day_of_month or not self.label or self.weekday is None:
            return ""
        words = self.label.split()
        if month := next((word for word in words if word in MONTHS), None):
            return str(MONTHS.index(month) + 1)
        return "" if _WEEK_WORDS.isdisjoint(words) else self.label

    @property
    def is_time(self) -> bool:
        return self.has_day or self.has_hour

    def __str__(self) -> str:
        weekday = WEEKDAYS[self.weekday][:3].title() if self.weekday is not None else ""
        date = f"{self.date[1]} {MONTHS[self.date[0] - 1][:3].title()}" if self.date else ""
        date = date or (_ordinal(self.day_of_month) if self.day_of_month else "")
        day = f"Day {self.numbered_day}" if self.numbered_day is not None else ""
        clocks = (f"{at // HOUR % 24}:{at // 60 % 60:02}" for at in (self.start, self.end) if at is not None)
        return " ".join(filter(None, (day, weekday, date, "–".join(clocks) or self.part)))


def _ordinal(day: int) -> str:
    return f"{day}{'th' if 3 < day < 21 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"


@lru_cache(maxsize=16384)
def read_time(text: str, day_first: bool = False) -> When:
    """Read one time. `day_first` says whether 1/2 is in February; 13/2 is so either way."""
    if re.fullmatch(r"\d\d?A", text):
        return When(label=text.lower())  # a class or a table
    typed = _BARE_HOUR.sub(r"\g<0>:00", text[:200])
    text = re.sub(r"\bi am\b", "iam", in_english(typed))
    text = re.sub(r"(slot\s+\d) - (?=\d\d?[:.ap])", r"\1 ", text)  # "Round 2 - 14:00" is no range
    year, date, text = _take_date(re.sub(r"\bfiller\b", " ", text), day_first)
    numbered_day = None
    if found := _NUMBERED_DAY.search(text):
        numbered_day, text = int(found[1]), text.replace(found[0], " ", 1)
    part = next((word for word in re.findall(r"\w+", text) if word in PARTS), None)
    start, end, half_guessed, text = _take_clocks(text, part)
    day, text = (date[1], text) if date else _take_day_of_month(text, typed, timed=start is not None)
    words = re.findall(r"[^\W_]+", text)
    if start is None and not part and (half := next((one for one in words if one in ("am", "pm")), None)):
        part = "morning" if half == "am" else "afternoon"
    weekday = next((WEEKDAYS.index(word) for word in words if word in WEEKDAYS), None)
    spent = {"slot", "am", "pm", part, None if weekday is None else WEEKDAYS[weekday]}
    if weekday is None and year and date:
        weekday = calendar.weekday(year, *date)
    return When(
        year=year,
        date=date,
        day_of_month=day,
        weekday=weekday,
        numbered_day=numbered_day,
        part=part,
        start=None if date and start == 0 else start,  # a spreadsheet gives a date the time 00:00
        end=end,
        label=" ".join(word for word in words if word not in spent) or None,
        half_guessed=half_guessed,
    )


def moment_numbered(text: str) -> datetime.datetime | None:
    """Read a moment that is only a number: a spreadsheet's count of days, or Unix time."""
    if re.fullmatch(r"[45]\d{4}([.,]\d+)?", text):
        return datetime.datetime(1899, 12, 30) + datetime.timedelta(days=float(text.replace(",", ".")))
    if re.fullmatch(r"1\d{9}(\d{3})?", text):
        return datetime.datetime.fromtimestamp(int(text[:10]), datetime.UTC)
    return None


def holds_two_times(text: str) -> bool:
    """Tell whether text has a second day, hour or part of the day, beyond what `read_time` takes."""
    english = in_english(text[:200])
    _, date, rest = _take_date(english, day_first=False)
    *_, rest = _take_clocks(rest, None)
    words, another = {*re.findall(r"\w+", english)}, read_time(rest)
    if len(words & {*WEEKDAYS}) > 1 or len(words & {*PARTS}) > 1:
        return True
    return another.start is not None or bool(date and another.date)


def each_with_its_month(text: str) -> str:
    """Spell out days that share a month, so that "4 & 18 March" is "4 March & 18 March"."""

    def spelt_out(found: re.Match[str]) -> str:
        month = found["month"]
        days = [int(day) for day in re.findall(r"\d+", found["days"])]
        if in_english(month).strip() not in MONTHS or (
            days != sorted(days) and found["days"].count(" ") == 1
        ):
            return found[0]
        return re.sub(_DAY, lambda day: f"{day[0]} {month}", found["days"])

    return _DAYS_AFTER_A_MONTH.sub(spelt_out, _DAYS_BEFORE_A_MONTH.sub(spelt_out, text))


def days_come_first(texts: Iterable[str]) -> bool:
    """Tell whether these dates put the day before the month.

    One such as 21/1 or 1/21 settles it for all. If none does, they are read so as to lie closer together.
    """
    texts = list(texts)
    numbered = (text for text in texts if read_time(text).date)
    pairs = [found for text in numbered if (found := re.search(r"(?<![\d/:])(\d\d?)/(\d\d?)\b", text))]
    if len(settled := {int(one[1]) > 12 for one in pairs if max(map(int, one.groups())) > 12}) == 1:
        return settled.pop()

    def span(day_first: bool) -> int:
        days = days_of(read_time(text, day_first) for text in texts)
        return max(days) - min(days) if days else 0

    if span(True) != span(False):
        return span(True) < span(False)
    return any(re.search(r"\d\. ?\d\d?\.", text) for text in texts)


def days_of(times: Iterable[When]) -> list[int]:
    """Number the dates among some times, in order, so that the difference of two is the days between them."""
    return sorted({*day_numbers(times).values()})


def day_numbers(times: Iterable[When]) -> dict[When, int]:
    """Number each time's date. One with no year is in that which brings it nearest to the others."""
    dates = {when: when.date for when in times if when.date}
    known = [(when.year, date[0]) for when, date in dates.items() if when.year]
    months = sorted({month for month, _ in dates.values()})
    # With no year at all, a long gap between months is where the list begins, as in "Dec 30" and "Jan 2".
    gaps = (later for earlier, later in pairwise(months) if later - earlier > 6)
    first = next(gaps, 0) if len({*dates.values()}) > 2 or 12 in months else 0

    def year_of(month: int) -> int:
        if not known:
            return 2000 + (month < first)
        year, other = min(known)
        return year + (other - month > 6) - (month - other > 9)

    return {
        when: datetime.date(when.year or year_of(month), month, 1).toordinal() + day
        for when, (month, day) in dates.items()
    }


def in_english(text: str) -> str:
    """Put text in lower case, with each word of a time replaced by its key in the languages' files."""
    if text.isascii() and not re.search("[A-Za-z']", text):
        return text
    english = _english()
    text = re.sub(r"(?<![a-z])([ap])\. ?m\b\.?", r"\1m", _plain(text))
    text = text if text.isascii() else _spaced(text)
    is_prose = any(len(word) > 2 and word not in english for word in _WORD.findall(text))

    def translated(found: re.Match[str]) -> str:
        word = found[0]
        if word not in english:
            return "-".join(english.get(half, half) for half in word.split("-"))
        # "Do 19:00" is a Thursday, but "I can do both" is not.
        if is_prose and could_be_a_name(word) and not re.match(r"\W*\d", text[found.end() :]):
            return word
        return f" {english[word]} " if text[found.end() :][:1].isdigit() else f" {english[word]}"

    text = _COUNTED.sub(
        lambda found: found[1] + _numbers().get(found[2], found[2]), _WORD.sub(translated, text)
    )
    text = _ORDINAL.sub(lambda found: str(_ORDINALS.index(found[0]) + 1), text)
    return re.sub(r"(?:12(?::00)?\s*)?\bnoon\b", "12pm", re.sub(r"\bmidnight\b", "24:00", text))


def _spaced(text: str) -> str:
    """Respell a Chinese, Japanese or Korean time, whose words have no spaces and whose numbers have units."""
    text = re.sub(r"(\d{4})\s*[年년]\s*(\d\d?)\s*[月월]\s*(\d\d?)\s*[日일号]", r" \1-\2-\3 ", text)
    text = re.sub(
        r"(0?[1-9]|1[0-2])\s*[月월]\s*(\d\d?)\s*[日일号]",
        lambda found: f" {MONTHS[int(found[1]) - 1]} {found[2]} ",
        text,
    )
    text = re.sub(
        r"(\d\d?)[時时点點시](?:\s*(\d\d)[分분]|([半반]))?",
        lambda found: f" {found[1]}:{found[2] or ('30' if found[3] else '00')} ",
        text,
    )
    return _unspaced_words().sub(r" \g<0> ", text)


@cache
def _unspaced_words() -> re.Pattern[str]:
    words = [word for word in _english() if len(word) > 1 and unicodedata.east_asian_width(word[0]) == "W"]
    return re.compile("|".join(sorted(words, key=len, reverse=True)))


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold()
    return re.sub("[‐-―−~〜]", "-", re.sub("['’]", "", text))


@cache
def _english() -> dict[str, str]:
    """Map each word to its key. A word counts with its accents or without, but "à" is not "a"."""
    english: dict[str, str] = {}
    for key, words in vocabulary("times").items():
        for word in map(_plain, words):
            bare = unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode()
            for spelling in (word, bare) if len(bare) == len(word) > 2 else (word,):
                english.setdefault(spelling, key)
    days = [word for word, key in english.items() if key in WEEKDAYS and word.endswith(("dag", "tag"))]
    parts = [word for word, key in english.items() if key in PARTS]
    # Some languages join the two, as in "Samstagabend".
    return english | {day + part: f"{english[day]} {english[part]}" for day in days for part in parts}


@cache
def _numbers() -> dict[str, str]:
    return {word: number for number, words in vocabulary("numbers").items() for word in words}


def _take_date(text: str, day_first: bool) -> tuple[int | None, tuple[int, int] | None, str]:
    """Return the year, the month and day, and the rest of the text."""
    for pattern in _DATES:
        if not (found := pattern.search(text)):
            continue
        said = found.groupdict()
        if "a" in said:
            month, day = int(said["a"]), int(said["b"])
            if month > 12 or (day_first and day <= 12):
                month, day = day, month
        else:
            month = MONTHS.index(said["month"]) + 1 if said["month"] in MONTHS else int(said["month"])
            day = int(said["day"])
        year = int(said["year"]) if said.get("year") else None
        if year is not None and year < 100:
            year += 2000
        if 1 <= month <= 12 and 1 <= day <= calendar.monthrange(year or 2000, month)[1]:
            return year, (month, day), f"{text[: found.start()]} {text[found.end() :]}"
    return None, None, text


def _take_day_of_month(text: str, typed: str, *, timed: bool) -> tuple[int | None, str]:
    """Return the day in "Sat 14th", "the 14th" or "Sat 14, 2pm", and the rest of the text."""
    found = _AFTER_A_WEEKDAY.search(text) or re.match(r"\s+(3[01]|[0-2]?\d)\b", text)
    if not (found and int(found[1])) or re.match(r"\s*(slot|table|floor|\w+day)", text[found.end() :]):
        return None, text
    is_ordinal = re.search(rf"(?i)[a-z.,] {found[1]}(st|nd|rd|th)\b", typed)
    if not (
        is_ordinal or (timed and found.re is _AFTER_A_WEEKDAY and re.search(rf"\b{found[1]}\b.+\d", typed))
    ):
        return None, text
    return int(found[1]), text[: found.start(1)] + text[found.end() :]


class _Clock(NamedTuple):
    seconds: int  # from midnight, as written
    half: str  # "a" or "p"; "24" if the way that it is written settles that; or empty
    bare: bool  # only a number, which need not be a time

    @classmethod
    def of(cls, groups: tuple[str | None, ...]) -> "_Clock | None":
        hour, minute, joined, second, mark, letter = (group or "" for group in groups)
        if not hour or int(hour) > 24 or int(minute or 0) > 59:
            return None
        seconds = int(hour) * HOUR + int(minute or joined or 0) * 60 + int(second or 0)
        half = letter or mark[:1]
        if not 0 < int(hour) <= 12:
            half = "24"
        elif half not in ("a", "p"):
            half = "24" if hour.startswith("0") or second or half in ("h", "u") else ""
        return cls(seconds, half, bare=not (minute or mark or letter or (joined and len(hour) == 2)))

    def within(self, half: str) -> int:
        if half == "24":
            return self.seconds
        return self.seconds % (12 * HOUR) + (12 * HOUR if half == "p" else 0)


def _take_clocks(text: str, part: str | None) -> tuple[int | None, int | None, bool, str]:
    """Return the start, the end, whether the start's half of the day is a guess, and the rest of the text."""
    for found in _CLOCKS.finditer(text):
        first, last = _Clock.of(found.groups()[:6]), _Clock.of(found.groups()[6:])
        if not first or (first.bare and not last):
            continue
        half = first.half
        if not half and last and last.half:
            # The start is the last time before the end that the clock shows this.
            end = last.within(last.half) or 24 * HOUR
            half = "p" if first.within("p") < end or first.within("a") >= end else "a"
        if not half and part:
            half = "a" if part == "morning" else "p"
        start = first.within(half or ("a" if 8 * HOUR <= first.seconds < 12 * HOUR else "p"))
        rest = f"{text[: found.start()]} {text[found.end() :]}"
        if not last:
            return start, None, not half, rest
        step = (24 if last.half else 12) * HOUR
        return start, start + (last.within(last.half or "a") - start - 1) % step + 1, not half, rest
    return None, None, False, text
