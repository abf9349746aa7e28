"""Lines that head the rows below them, such as "Table 2", "Saturday morning" or "WAITLIST"."""

import re
from collections.abc import Collection

from sheetpress.event.languages import could_be_a_name, words_in, words_under
from sheetpress.event.signups.cells.choices import ChoiceReader, SeatChoice, with_its_time
from sheetpress.event.signups.cells.words import Status, kinds, without_phone
from sheetpress.event.times import read_time

_MARK_AND_MEANING = re.compile(r"([^\w\s,;=]+) ?= ?(\w[\w'’ ]*)")
_LATER_LABEL = re.compile(r"(?:[,;.|]| \(| [-–—|]) ?(\w[\w'’ ]+): ")
_DECORATION = " \t#*=_~-–—:[]<>"


def is_decorated(line: str) -> bool:
    """Tell whether a line is marked as a heading, as "Late:" and "== Late ==" are."""
    return bool(re.search(r":$|^(?:#(?!\d)|--|==|\*\*).*\w|^sep=", line))


def section_heading(line: str, choices: ChoiceReader) -> SeatChoice | None:
    """Read a line as the heading of a section. Its `unread` holds an unsure status, such as "Maybe"."""
    text, decorated = without_phone(line[:200]).strip(_DECORATION), is_decorated(line)
    if key_to_marks(line):
        return SeatChoice()
    if labelled := _after_a_label(text, choices):
        return labelled
    if not choices.has_our_words(text) or (could_be_a_name(text) and not decorated):
        return None
    bare = re.sub(r"\s*\([^()]*\)$", "", text)
    said, words = kinds(bare), words_in(bare)
    if said & {*Status, "table"}:
        text = re.sub(r"\(\d+/\d+\)$", "", text)  # "Accepted (3/5)" counts seats, and gives no date
    if said & {"unsure", "helper"}:
        return SeatChoice(unread=re.sub(r"^\W+", "", bare))
    if "player" in said and "companion" not in said:
        return None if words[-1].isdigit() else SeatChoice(status=Status.COMING)  # "Player 2" is a person
    choice = choices.one(text)
    if any(map(could_be_a_name, words_in(text))) and not (decorated or read_time(text).start or choice.table):
        return None  # "Sam (GM)" is not Saturday's game masters
    first = choices.one(re.split(r"[(:,]|\s[-–—]\s", text)[0])
    if choice.unread and not (first.says_something and not first.unread):
        return _status_and_more(text, choices)
    if choice.game_master and not choice.is_a_place:
        return None  # "GM: Morgan" is a person
    if choice.unread and not (choice.game or choice.table or choice.slot or bare != text):
        return None  # "Cancelled - Bo"
    return with_its_time(choice)._replace(unread="") if choice.says_something else None


def key_to_marks(line: str) -> list[tuple[str, str]]:
    """Return each mark and its meaning, from a line such as "✅ = coming, ❌ = not coming"."""
    entries = re.sub(r"^\w+: ", "", line[:300]) if "=" in line else ""
    return _MARK_AND_MEANING.findall(entries) if _MARK_AND_MEANING.match(entries) else []


def _after_a_label(line: str, choices: ChoiceReader) -> SeatChoice | None:
    """Read a line such as "Game: Droids", "When: Friday 8pm" or "Table: 2"."""
    label, _, rest = line.partition(": ")
    if not (rest and {*words_in(label)} <= words_under("headings", "game", "day", "slot", "table")):
        return None
    choice = choices.one(f"{label} {rest}" if "table" in kinds(label) else rest)
    is_plain = not (choice.unread or choice.status or could_be_a_name(rest))
    return choice if is_plain and choice.says_something else None


def heading_meant(meaning: str, choices: ChoiceReader) -> SeatChoice:
    """Read what the organiser says that a line heads. Words that we do not know name a time slot."""
    return section_heading(meaning, choices) or SeatChoice(slot=meaning.removesuffix(":"))


def _status_and_more(text: str, choices: ChoiceReader) -> SeatChoice | None:
    """Read "Waitlist for Saturday" or "Sunday reserves"."""
    words = text.split()
    for at in range(1, min(len(words), 5)):
        one, other = choices.one(" ".join(words[:at])), choices.one(" ".join(words[at:]).removeprefix("for "))
        if one.says_something and other.says_something and not (one.unread or other.unread):
            return one.over(other)
    return None


def lead_ins(line: str, choices: ChoiceReader) -> list[tuple[SeatChoice, str]]:
    """Split a line such as "Table 1: Ada, Bo; waiting: Cy" into each heading and its names."""
    for label in _LATER_LABEL.finditer(line[:300], line.find(": ") + 2) if line.count(": ") > 1 else ():
        if not (first := _lead_in(line[: label.start()], choices)):
            continue
        heading, names = first
        rest = line[label.start(1) :].replace(")", ",", label[0].count("("))
        if heading.status is Status.GAME_MASTER:
            continue
        others = lead_ins(rest, choices)
        if not others and "," in names and not section_heading(rest, choices):
            others = [(SeatChoice(unread=f"{label[1]}:"), rest.partition(": ")[2])]
        # What has no comma, and comes before "GM:" or "Players:", may be a scenario's title.
        if others and ("," in names or not kinds(label[1]) & {"player", Status.GAME_MASTER}):
            shared = heading._replace(status=None)
            return [first, *((one.over(shared)._replace(unread=one.unread), more) for one, more in others)]
    return [only] if (only := _lead_in(line, choices)) else []


def _lead_in(line: str, choices: ChoiceReader) -> tuple[SeatChoice, str] | None:
    # After a dash there may be a scenario's title, so it takes a comma to make names.
    for mark in reversed(list(re.finditer(r"(?::\s+|\s[-–—]\s(?=[^,(]+,))(?![^()]*\))", line[:300]))):
        names = line[mark.end() :]
        heading = section_heading(f"{line[: mark.start()]}:", choices)
        said = choices.one(names)
        more_heading = said.game or read_time(names).start or section_heading(names, choices)
        if heading and (said.unread or could_be_a_name(names)) and not more_heading:
            return heading, names
    return None


class Sections:
    """The headings that stand over a row. A new one ends the last of its kind, and all since that."""

    def __init__(self, outermost: SeatChoice | None = None) -> None:
        """`outermost` is a heading that no other ends, as a sheet's name is."""
        self._open: list[SeatChoice] = []
        self._just_begun = False
        self._choice = self._outermost = outermost or SeatChoice()

    def begin(self, heading: SeatChoice, block: Collection[SeatChoice] = ()) -> None:
        """Begin a section. It does not end those of other kinds that stand in one `block` with it."""
        status = self._open.pop() if self._open and _kinds(self._open[-1]) == {"status"} else None
        ended = (at for at, one in enumerate(self._open) if ends(heading, one))
        first = next(ended, len(self._open))
        self._open[first:] = (one for one in self._open[first:] if one in block and not ends(heading, one))
        # A status lasts until the next heading, but past those that come straight below it.
        if status and self._just_begun and "status" not in _kinds(heading):
            self._open.insert(0, status)
        self._open.append(heading)
        self._just_begun, self._choice = True, self._outermost
        # A waiting list below the last table is not that table's.
        waiting = any(one.status is Status.WAITING for one in self._open)
        for one in (one for one in self._open if not (waiting and one.table)):
            self._choice = one.over(self._choice)._replace(unread=one.unread or self._choice.unread)

    def end_all(self) -> None:
        self._open.clear()

    def take(self) -> SeatChoice:
        """Return all that the headings say, for someone who stands under them."""
        self._just_begun = False
        return self._choice


def ends(later: SeatChoice, earlier: SeatChoice) -> bool:
    """Tell whether one heading ends another's section, being of its kind."""
    return bool(_kinds(later) & _kinds(earlier))


def _kinds(heading: SeatChoice) -> set[str]:
    when = read_time(heading.slot)
    said = {
        "day": when.has_day,
        "hour": when.has_hour or (heading.slot and not when.has_day),
        "game": heading.game and not heading.table,
        "table": heading.table,
        "game master": heading.game_master and not heading.table,
        "status": heading.status or heading.unread,
    }
    return {kind for kind, present in said.items() if present}
