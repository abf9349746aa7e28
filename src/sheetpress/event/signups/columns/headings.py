"""What a heading says about its column, before the values are looked at."""

import re
from functools import cache
from typing import NamedTuple

from sheetpress.event.languages import Phrases, is_english, vocabulary, words_in
from sheetpress.event.signups.cells.choices import ChoiceReader, SeatChoice, names_a_slot
from sheetpress.event.signups.cells.words import Status, address_in, kinds
from sheetpress.event.times import read_time

_ASIDE = re.compile(r"[(（][^()（）]*[)）]|\[[^\[\]]*\]")
# The cues that count between brackets too.
_IN_ASIDES = ("fallback", "offer", "private", "oneself", "not-oneself")
_UNSEATING = {"game-master", "waitlist", "cancelled"}  # the fields in which a yes gives up a seat
_OF_A_NAME = ("honorific", "first-name", "middle-name", "last-name", "name-ending")
# A heading that names one of these may name a time, a game or a table too, as "Game (Saturday)" does.
_OF_A_SEAT = {"player", "seat", "game", "table", "day", "slot", "status", "role", "waitlist", "cancelled"}


class ColumnHeading(NamedTuple):
    fields: tuple[str, ...] = ()  # those that it names
    cues: tuple[str, ...] = ()  # the keys of the languages' [cues] that it holds
    choice: SeatChoice | None = None  # the time slot, game, table or waiting list that it may stand for
    number: int | None = None  # as in "Player 2"
    terse: bool = True  # it is too short to explain itself, or is not in English

    def has(self, *cues: str) -> bool:
        return any(cue in self.cues for cue in cues)


class HeadingReader:
    """Reads headings, among which are the picks of some games."""

    def __init__(self, choices: ChoiceReader) -> None:
        self.choices = choices
        listed = {field: list(phrases) for field, phrases in vocabulary("headings").items()}
        for game in choices.games:
            listed["game-master"].append(game.referee)
            for pick in game.picks:
                spellings = [pick.key, pick.label, f"{game.title} {pick.label}", f"character {pick.label}"]
                listed.setdefault(pick.key, []).extend((*spellings, *(f"{one}s" for one in spellings)))
        self._plain, self._cues = Phrases(listed), Phrases(vocabulary("cues"))
        self.read = cache(self._read)

    def names_a_field(self, text: str) -> bool:
        """Tell quickly whether a short text is a field's heading, with no number."""
        return len(text) < 30 and bool(self._plain.whole(words_in(text)))

    def _read(self, heading: str) -> ColumnHeading:
        heading = re.sub(r"\+\s?1s?\b", " plus one ", heading[:500])
        heading = heading.replace("(s)", "s")
        heading = re.sub(r"['’]d\b", " would", heading)  # "I'd" is not "ID"
        heading = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", heading) if " " not in heading else heading
        if lettered := re.fullmatch(r"(?i)(seat|player) ([a-h])", heading):
            heading = f"{lettered[1]} {ord(lettered[2].lower()) - ord('a') + 1}"
        bare = _ASIDE.sub("", heading)
        if address_in(bare):
            return ColumnHeading()
        question = re.split(r"[?:\n]|\.\s|\s[-–—]\s", bare)[0]
        # "Name (last)" needs its aside, and "Game (pick one)" must lose it.
        spellings = [" ".join((*_ASIDE.findall(heading), bare)), bare, question]
        # A product may put words of its own before a question, as in "Ticket data: Player's name".
        last = bare.rpartition(":")[2]
        spellings += [last] if any("player" in kinds(word) for word in words_in(last)) else []
        fields = next(filter(None, (self._fields(one) or self._whose_name(one) for one in spellings)), [])
        # As in "Your name - First name" and "Player name (Last)".
        for words in (bare.removeprefix(question), *_ASIDE.findall(heading)) if "player" in fields else ():
            if len(part := self._fields(words)) == 1 and part[0] in _OF_A_NAME:
                fields = part
        cues = [
            *(cue for cue in self._cues.within(words_in(bare)) if cue != "other"),
            *(cue for cue in self._cues.within(words_in(heading)) if cue in _IN_ASIDES),
            *(cue for cue in self._cues.within(words_in(question)) if cue == "other"),
        ]
        if _UNSEATING.isdisjoint(fields):
            cues = [cue for cue in cues if cue != "offer"]  # "Can you come?" is no mere offer
        numbers = (int(word) for word in words_in(bare) if word.isdecimal() and len(word) < 3)
        choice = self._choice(heading) if not fields or _OF_A_SEAT & {*fields} else None
        terse = len(words_in(bare)) <= 3 or not is_english(bare)
        return ColumnHeading(tuple(fields), tuple(cues), choice, next(numbers, None), terse)

    def _fields(self, text: str) -> list[str]:
        return self._plain.whole([word for word in words_in(text) if not word.isdigit()])

    def _whose_name(self, text: str) -> list[str]:
        """Read a heading that ends with whose name it is, as "Name of guest" and "Prénom participant" do."""
        words = self._plain.telling(words_in(text))
        part = self._fields(words[0]) if len(words) == 2 else []
        if not part or not {*part} <= {"player", "first-name", "last-name"}:
            return []
        return self._plain.whole(words[::-1]) or (part if "player" in self._fields(words[1]) else [])

    def _choice(self, heading: str) -> SeatChoice | None:
        """Read "Sat 10am", "Table 2", "Which game? [Sat 10am]" or "Are you coming on Sunday?".

        The choice's `unread` holds any words that make it doubtful, as in "Saturday workshop".
        """
        grid_row = re.search(r"\[([^\[\]]+)\]$", heading)
        text, question = (grid_row[1], heading[: grid_row.start()]) if grid_row else (heading, "")
        choice = SeatChoice(slot=text) if names_a_slot(text) and "(" in text else self.choices.one(text)
        if choice.status not in (Status.WAITING, Status.CANCELLED):
            choice = choice._replace(status=None)
        if not choice.says_something:
            when = read_time(text)
            is_an_hour = when.has_hour and (not when.half_guessed or "clock" in text)
            is_a_word = when.label and "am" in words_in(text)  # as in the German "Angemeldet am"
            if when.has_day or (when.part and not is_a_word) or is_an_hour:
                # Words that we do not know may be the day, or the part of it, so they stay.
                is_whole = (when.has_day and when.has_hour) or self._says_no_more(when.label or "")
                choice = SeatChoice(slot=str(when) if is_whole else text, unread=when.label or "")
            elif "game" in self._fields(question):
                choice = SeatChoice(slot=text)
            else:
                return None
        if (
            (above := self.choices.one(question)).says_something
            and not above.unread
            and above.status in (None, Status.WAITING)
        ):
            choice = choice.over(above)  # as in "Saturday [Droids]"
        if self._says_no_more(choice.unread) or grid_row or choice.table or (choice.game and choice.slot):
            return choice._replace(unread="")
        return choice

    def _says_no_more(self, words: str) -> bool:
        """Tell whether the words beside a choice are only filler, or a field's name such as "Players"."""
        return bool(_OF_A_SEAT.intersection(self._fields(words))) or not self._plain.telling(words_in(words))
