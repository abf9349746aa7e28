"""What someone signs up for: a game, a time, a table, or several of these in one cell or heading."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

from sheetpress.core.game import Game
from sheetpress.core.words import fold
from sheetpress.event.languages import vocabulary, words_in, words_under
from sheetpress.event.signups.cells.words import Status, cell_phrases, clauses, firmest, kinds, status_named
from sheetpress.event.times import HOUR, WEEKDAYS, When, each_with_its_month, in_english, read_time

ANY_GAME = "any"

_SEGMENT = re.compile(
    r"[()\[\]|·•]|>>|(?<!\d)[,:]|[,:](?!\d| 20\d\d\b)|\s[-–—@/]\s(?!\d)|(?<=[^\W\d]{3})\s[-–—@]\s"
)
_SEATS_LEFT = re.compile(r"(?i)[\s–—-]*[(\[]?\d+(?:/\d+)? \w+ (?:left|remaining|available|taken)[)\]]?")
# "(3/5)" counts seats after a time, a game or a table, but is a date after a weekday alone.
_SEATS_TAKEN = re.compile(r"\s*[(\[]([0-8]) ?/ ?([2-8])[)\]]")
_ZONE = re.compile(r"(\d{4}-\d\d-\d\d(?:T\d\d:\d\d|[T ]\d\d:\d\d:[\d.]+)) ?[+-]\d\d:?\d\d(?![\d:])")
_DAY_RANGE = re.compile(r"(\w+) ?[-–] ?(\w+)")
_LETTER = r"[^\W\d_\u3000-\ud7ff]"  # of a script that sets its words apart
_EDGE = " \t\n,;:|/@-–—"


class SeatChoice(NamedTuple):
    """Whatever is not chosen is empty."""

    game: str = ""  # a slug, or ANY_GAME
    slot: str = ""  # as it is spelt
    table: str = ""
    game_master: str = ""
    status: Status | None = None
    spread: Literal["", "any", "all"] = ""  # any one, or every one, of the slots that `slot` could mean
    either: tuple[str, ...] = ()  # in place of `slot`: any one of these
    seats: int = 0  # how many, where that differs from one of a row's choices to another
    unread: str = ""  # the words that are none of the above

    @property
    def says_something(self) -> bool:
        return bool(self.game or self.slot or self.table or self.game_master or self.status)

    @property
    def is_a_place(self) -> bool:
        """Whether it gives a game, a time or a table."""
        return bool(self.game or self.slot or self.table)

    def over(self, other: "SeatChoice") -> "SeatChoice":
        """Fill in what this leaves open from another choice. One's day joins the other's hour."""
        timed = self if self.slot or self.either or self.spread else other
        return SeatChoice(
            game=other.game if self.game in ("", ANY_GAME) and other.game else self.game,
            slot=_joined(other.slot, self.slot) if not self.either else "",
            table=self.table or other.table,
            game_master=self.game_master or other.game_master,
            status=firmest(self.status, other.status),
            spread=self.spread or (other.spread if timed is other or not other.slot else ""),
            seats=self.seats or other.seats,
            either=tuple(_joined(other.slot, one) for one in timed.either),
        )


def _joined(broad: str, narrow: str) -> str:
    first, second = read_time(broad), read_time(narrow)
    if first.day_of_month and not second.day_of_month and first.weekday == second.weekday is not None:
        return f"{_day_of(first._replace(weekday=None))} {narrow}"  # "Sat 2pm" under "Sat 14 Nov"
    if not (broad and narrow) or (second.has_day and (second.has_hour or not first.has_hour)):
        return narrow or broad
    if second.has_day:
        return narrow if first.has_day else f"{narrow} {broad}"
    if first.has_hour and second.has_hour:
        return f"{_day_of(first)} {narrow}".strip()
    return f"{broad} {narrow}"


def _is_a_day_and_its_hour(first: str, second: str, known: Collection[str]) -> bool:
    """Tell whether two pieces are like "Sat 14" and "2pm". They are not, if a `known` slot is "Sat 10am"."""
    day, hour = read_time(first), read_time(second)
    if day.has_hour or day.weekday is None or not (day.label or "").isdigit() or hour.has_day:
        return False
    starts = (read_time(one).start for one in known if "," not in one)
    hours = {start // HOUR % 12 or 12 for start in starts if start is not None}
    return hour.start is not None and int(day.label or 0) not in hours


def _day_of(when: When) -> str:
    return str(when._replace(part=None, start=None, end=None))


def _without_counts(text: str) -> str:
    """Take out how many seats are taken or left."""
    text = _SEATS_LEFT.sub("", text)
    if (found := _SEATS_TAKEN.search(text)) and found[1] <= found[2]:
        before = read_time(text[: found.start()])
        if before.has_hour or before.date or not before.has_day:
            return text.replace(found[0], "")
    return text


def names_a_slot(text: str) -> bool:
    """Tell whether text is a time slot and nothing else, as "Sat 10am" and "Round 2" are."""
    when = read_time(text)
    if re.fullmatch(r"\W*(slot\W*(\d\d?|[a-z])|week\W*\d\d?)\W*", in_english(text)):
        return True
    if when.half_guessed and not (when.has_day or ":" in text):
        return False  # "3-5" may be anything
    numbered = (
        when.label is not None and when.label.isdigit() and (when.has_day or "slot" in in_english(text))
    )
    return when.is_time and (when.label is None or numbered)


def days_in_range(text: str) -> list[str]:
    """List each day of a range such as "Fri-Sun". Any other text has none."""
    ends = _DAY_RANGE.fullmatch(text)
    days = [in_english(one).strip() for one in ends.groups()] if ends else []
    if not ends or not {*days} <= {*WEEKDAYS}:
        return []
    first, last = map(WEEKDAYS.index, days)
    between = (WEEKDAYS[(first + step) % 7].title() for step in range(1, (last - first) % 7))
    return [ends[1], *(day[:3] if len(ends[1]) <= 3 else day for day in between), ends[2]]


def with_its_time(choice: SeatChoice) -> SeatChoice:
    """Take the words beside a game for its time slot if they hold an hour or a day, and unknown words."""
    when = read_time(choice.unread)
    begins_with_a_day = read_time(choice.unread.partition(" ")[0]).weekday is not None
    is_timed = (
        choice.game and not choice.slot and ((when.start and ":" in choice.unread) or begins_with_a_day)
    )
    return choice._replace(slot=choice.unread, unread="") if is_timed else choice


@cache
def _one_of(part: str, key: str) -> str:
    return "|".join(map(re.escape, sorted(vocabulary(part)[key], key=len, reverse=True)))


class ChoiceReader:
    """Reads choices among some games."""

    def __init__(self, games: Sequence[Game[Any]]) -> None:
        self.games = games
        self._slugs = {fold(name): game.slug for game in games for name in (game.slug, game.title)}
        self._slugs |= {
            re.sub("or$", "our", name): slug for name, slug in self._slugs.items()
        }  # as in Britain
        titles = (r"[\W_]*".join(map(re.escape, name)) for name in sorted(self._slugs, key=len, reverse=True))
        self._title = re.compile(rf"(?i)(?<!\d|{_LETTER})(?:{'|'.join(titles)})(?!{_LETTER})")
        self._table = re.compile(
            rf"(?i)\b(?:{_one_of('cells', 'table')})(?:\s*#?\s*(\d{{1,4}})|\s+([a-z]))\b"
        )
        referees = "".join(f"|{re.escape(game.referee)}" for game in games)
        self._master = re.compile(
            rf"(?i)(?:\b(?:{_one_of('cells', 'game-master')}{referees})\s*[:=]|\b(?:gm|dm|run by)\s)"
            r"\s*((?-i:[^\W\da-z_])[^,;()\[\]|–—]*?)\s*(?=$|[,;()\[\]|–—]|\s-\s)"
        )
        words = f"{_one_of('times', 'and')}|{_one_of('times', 'or')}"
        self._between = re.compile(
            rf"(?i)([;,\n&+、・；，]|(?<!\d)/|/(?!\d)|\s(?!(?-i:ET)\s)(?:{words})\s)(?![^()\[\]]*[)\]])"
        )
        self.one = cache(self._one)

    def _one(self, text: str) -> SeatChoice:
        """Read words such as "Table 2: Droids (Sat 10am), GM: Morgan"."""
        if slug := self._slugs.get(fold(text)):
            return SeatChoice(game=slug)
        if not self.has_our_words(text := _without_counts(text[:300])):
            return SeatChoice(unread=text if cell_phrases().telling(words_in(text)) else "")
        master, table = "", ""
        if (found := self._master.search(text)) and not self._title.match(found[1]):
            master, text = found[1], text.replace(found[0], "|")
        if found := self._table.search(text):
            table, text = found[1] or found[2], text.replace(found[0], "|")
        games, times, statuses, unread = set[str](), [], [], []
        for segment in (part.strip(_EDGE) for part in _SEGMENT.split(text)):
            rest = self._title.sub(" ", segment).strip(_EDGE)
            telling = cell_phrases().telling(words_in(rest))
            if names_a_slot(rest):
                times.append(rest)
            elif status := status_named(rest):
                statuses.append(status)
            elif telling and not (rest != segment and _says_nothing(rest)):
                unread.append(segment)
                continue
            games |= {self._slugs[fold(title)] for title in self._title.findall(segment)}
        if len(games) > 1 or any(self._title.search(words) for words in unread):
            return SeatChoice(unread=text)  # as in "anything but Droids"
        return SeatChoice(
            game=next(iter(games), ""),
            slot=" ".join(times),
            table=table,
            game_master=master,
            status=firmest(*statuses),
            unread=", ".join(unread),
        )

    def has_our_words(self, text: str) -> bool:
        """Tell quickly whether text could name a choice at all, as most people's names cannot."""
        known = words_under("cells"), words_under("times")
        if not all(words.isdisjoint(words_in(text)) for words in known):
            return True
        return bool(re.search(r"[\d:=]|(?i:wait|\b[ap]\.?m\b)", text) or self.title_in(text))

    def title_in(self, text: str) -> str:
        """Return the first game's title that a text mentions, if it mentions any."""
        found = self._title.search(text)
        return found[0] if found else ""

    def time(self, text: str) -> SeatChoice:
        """Read one item from a column of time slots, in which any words may name a slot."""
        choice = self.one(text := _without_counts(text))
        if choice.game or choice.table or choice.status:
            return choice._replace(slot=choice.slot or ("" if choice.game else choice.unread), unread="")
        when = read_time(text)
        for words in (text, *clauses(text)[:1], when.label or ""):
            for spread in ("any", "all"):
                if spread in kinds(words) and (words == when.label or not when.is_time):
                    return SeatChoice(slot=str(when), spread=spread)
        return SeatChoice(slot=text)

    def items(self, cell: str, alone: Collection[str] = ()) -> tuple[list[str], str]:
        """Split a cell into its choices, and say what lies between them: "and", "or" or "/".

        "Saturday, 10am" is one choice and "Sat 10am, 2pm" is two. `alone` holds cells that are known choices.
        """
        pieces = self._between.split(cell[:1000])
        items, facts, between = [pieces[0]], self._facts(pieces[0], alone), "and"
        for mark, piece in zip(pieces[1::2], pieces[2::2], strict=True):
            more = self._facts(piece, alone)
            if not facts & more or (mark == "," and _is_a_day_and_its_hour(items[-1], piece, alone)):
                items[-1] += mark + piece
                facts |= more
                continue
            if mark == "/" or in_english(mark).strip() == "or":
                between = in_english(mark).strip()
            items.append(piece)
            facts = more
        return [item.strip(_EDGE) for item in items], between

    def _facts(self, piece: str, alone: Collection[str]) -> set[str]:
        """Name what a piece of a cell settles. Two pieces that settle one thing are two choices."""
        when, piece = read_time(piece), piece.strip()
        short_label = when.label is not None and len(when.label) <= 2
        facts = {
            "game": self._title.search(piece),
            "weekday": not set(WEEKDAYS).isdisjoint(re.findall(r"\w+", in_english(piece))),
            "date": when.day_of_month or when.numbered_day,
            "hour": when.has_hour or (short_label and when.has_day),
            "name": short_label or (piece in alone and not when.is_time),
        }
        if short_label and not when.is_time and piece.isdigit():
            facts["hour"] = True
        return {fact for fact, settled in facts.items() if settled}

    def times(self, cell: str, alone: Collection[str] = ()) -> list[SeatChoice] | None:
        """Read a cell of time slots. Return None for "Sat/Sun", which may be both or either."""
        if days_in_range(cell):
            return None
        if ";" in cell:
            alone = {*alone, *map(str.strip, cell.split(";"))} - {""}  # as a form parts the boxes ticked
        items, between = self.items(each_with_its_month(_ZONE.sub(r"\1", cell[:1000])), alone)
        choices: list[SeatChoice] = []
        for choice in map(self.time, items):
            day = _day_of(read_time(choices[-1].slot)) if choices else ""
            if day and choice.slot and not read_time(choice.slot).has_day:
                choice = choice._replace(slot=f"{day} {choice.slot}")
            choices.append(choice)
        if between == "or":
            return [SeatChoice(either=tuple(choice.slot for choice in choices))]
        return None if between == "/" else choices


def _says_nothing(words: str) -> bool:
    """Tell whether the words beside a game's title leave it that game, as in "Droids 2" or "Droids seat"."""
    plain = ("player", "table", "yes", "game")
    each = {*cell_phrases().telling(words_in(words))} <= words_under("cells", "player", "table", "game")
    is_slight = (len(words) <= 2 and words.isascii()) or re.fullmatch(r"\d ?[x×]", words)
    return bool(is_slight) or each or not kinds(words).isdisjoint(plain)
