"""Rows that are not people: titles, the headings of sections, ruled lines and sums."""

import re
from collections.abc import Iterable

from sheetpress.core.errors import SheetpressError
from sheetpress.core.words import fold, quote
from sheetpress.event.languages import is_english, words_in
from sheetpress.event.signups.cells import words
from sheetpress.event.signups.cells.choices import SeatChoice, names_a_slot
from sheetpress.event.signups.cells.names import could_be_no_name, read_name, without_bullet
from sheetpress.event.signups.cells.remarks import caveat_in, news_in
from sheetpress.event.signups.cells.sections import (
    Sections,
    heading_meant,
    is_decorated,
    key_to_marks,
    lead_ins,
    section_heading,
)
from sheetpress.event.signups.cells.words import Status, kinds
from sheetpress.event.signups.columns.headings import HeadingReader
from sheetpress.event.signups.columns.listing import FoundList
from sheetpress.event.signups.questions import heading_meanings, status_doubt
from sheetpress.event.signups.rows.lines import ListLines
from sheetpress.event.signups.rows.row import ListRow, RowContext
from sheetpress.event.times import holds_two_times, read_time

_RULED = re.compile(r"[-–—_=*~`:+|.\s]*")  # a row that only divides the list
# What an answer calls the two breaks in a list that have no words, and where a question says that they are.
_RULE, _AGAIN = "dashes", "1 again"
_PLACES = {_RULE: "below the ruled line", _AGAIN: "who are numbered from 1 again, under no heading,"}


class TitleReader:
    """Goes down a list, telling its titles from its people and keeping the sections that they begin."""

    def __init__(self, listing: FoundList, context: RowContext, headings: HeadingReader) -> None:
        self._listing, self._context, self._headings = listing, context, headings
        self._columns, self._choices, self._names = context.columns.all, context.choices, context.names
        self._first_name = context.first_name
        self._name_heading = self._columns[self._first_name].heading
        self._has_footnotes = any(re.fullmatch(r"[^*†]+[*†]+", cell) for cell in self._names[0].values.uses)
        self.lines = ListLines(listing, context.choices)
        self.titles = list(listing.above)  # rows that are no more than a title or a section's heading
        self.begin_list("", listing.above.values())

    def begin_list(self, name: str, titles: Iterable[list[str]]) -> None:
        """Start afresh, under a list's name and the rows above its headings."""
        self.last_person = 0  # the number of the latest row that named anyone
        self.sections = Sections(self._named_by(name) if name else None)
        for raw in titles:
            heading = section_heading(" | ".join(filter(None, raw)), self._choices)
            if heading and not heading.unread:
                self.sections.begin(heading)

    def _named_by(self, name: str) -> SeatChoice | None:
        """Read the name of one of several lists. An unknown one is asked about, if it could be a day."""
        names = {
            part.name: section_heading(f"{part.name}:", self._choices) for part in self._listing.grid.parts
        }
        if heading := names.pop(name):
            return self._told_apart(name, heading, names.items())
        is_a_day = any(not other or other.slot for other in names.values())
        return SeatChoice(unread=name) if is_a_day else None

    def _told_apart(
        self, line: str, heading: SeatChoice, others: Iterable[tuple[str, SeatChoice | None]]
    ) -> SeatChoice:
        """Have a heading asked about if only unknown words tell it from another, as in "Saturday - Alpha"."""
        own, when = self._choices.one(line).unread, read_time(heading.slot)
        if not (own and heading.slot) or heading.table or (when.has_day and when.has_hour):
            return heading
        if any(other == heading and self._choices.one(text).unread != own for text, other in others):
            return heading._replace(unread=_opening(line))
        return heading

    def takes(self, number: int, raw: list[str]) -> bool:
        """Tell whether a row is no person's, and begin any section that starts at it."""
        name = raw[self._first_name] if self._first_name < len(raw) else ""
        if number in self.lines.covering_words:
            self.titles.append(number)
            return True
        if (
            number not in self.lines.lone
            and self._context.is_only_a_name(name)
            and name != self._name_heading
        ):
            return False
        if _RULED.fullmatch("".join(raw)):
            if self.lines.cuts_names(number, self.last_person):
                self.sections.begin(SeatChoice(unread=_RULE))
            return True
        if self._repeats_the_headings(raw):
            return True
        if self._is_a_key(" ".join(raw).strip()) or self._is_a_title(number, raw):
            self.titles.append(number)
            return True
        if self._is_unheaded and self.lines.numbers_again(number, self.last_person):
            self.sections.begin(SeatChoice(unread=_AGAIN))
        if heading := self.lines.running_on(number):
            label = f"{_opening(self.lines[number].rpartition(':')[0])}:"
            self.sections.begin(SeatChoice(unread=label) if heading.status else heading)
        return False

    def doubts_a_name(self, number: int) -> bool:
        """Tell whether a line that reads as a name lies as a title or a heading would."""
        is_odd = self._is_unheaded and self.lines.is_set_apart(number, self.last_person)
        if self._listing.plain:
            is_odd = is_odd or self.lines.ends_a_title(number) or self.lines.is_placed_as_a_title(number)
        return is_odd and self.lines[number] not in self._context.means

    @property
    def _is_unheaded(self) -> bool:
        """Whether this is a plain list, in which no title has come since the last name."""
        return self._listing.plain and not (self.titles and self.titles[-1] > self.last_person)

    def _is_a_key(self, line: str) -> bool:
        """Tell whether a line is a key to marks. Refuse one that would be neither obeyed nor asked about."""
        key = key_to_marks(line)
        for mark, meaning in key:
            marked = read_name(f"Ada {mark}", self._choices)
            ours, meant = marked.choice.status or Status.COMING, words.status_in(meaning) or Status.COMING
            if ours is not meant and not marked.remark:
                raise SheetpressError(
                    f"Sheetpress does not read {quote(mark)} as this key does. "
                    "Put words in place of that mark, and remove the key."
                )
        return bool(key)

    def _repeats_the_headings(self, raw: list[str]) -> bool:
        filled = [(cell, column) for cell, column in zip(raw, self._columns, strict=False) if cell]
        name = raw[self._first_name] if self._first_name < len(raw) else ""
        if not self._listing.headed or len(filled) < 2:
            return False
        if all(fold(cell[:500]) == fold(column.heading) for cell, column in filled):
            return True
        if not self._headings.names_a_field(name):
            return False
        if 3 * sum(bool(self._headings.read(cell).fields) for cell, _ in filled) < 2 * len(filled):
            return False
        if any(self._headings.read(cell).fields[:1] != column.says.fields[:1] for cell, column in filled):
            raise SheetpressError("A second list begins here, with other headings. Give each its own file.")
        return True

    def _is_a_title(self, number: int, raw: list[str]) -> bool:
        """Tell whether a row is a title or a section's heading, and begin the section if so."""
        (at, line), *others = [(at, cell) for at, cell in enumerate(raw) if cell]
        column = self._columns[at] if at < len(self._columns) else None
        in_names = column in self._names
        if (column and in_names and column.says.choice) or (others and (not in_names or "@" in "".join(raw))):
            return False
        # A question calls a line by what is left of it as a name.
        meaning = self._context.means.get(line[:300]) or self._context.means.get(
            read_name(line[:300], self._choices).name
        )
        if meaning.endswith(":") and not others:
            self.sections.begin(heading_meant(meaning, self._choices))
            return True
        if fold(meaning) == "oneperson":
            return False
        decorated = is_decorated(line)
        line = line if decorated else without_bullet(line)
        heading = section_heading(line, self._choices)
        if heading and not lead_ins(line, self._choices):
            beside_names = at > self._first_name and not in_names
            return self._begins(heading, number, line, [cell for _, cell in others], beside_names)
        if others or at > self._first_name:
            return False
        if self._is_a_remark(number, raw[at]):
            return True
        if heading := self._unknown_heading(number, line, decorated=decorated):
            self.sections.begin(heading)
            return True
        return decorated or (column is not None and not column.field) or self._reads_as_a_title(line)

    def _begins(
        self, heading: SeatChoice, number: int, line: str, others: list[str], beside_names: bool
    ) -> bool:
        """Begin the section that a cell heads, unless its place or the rest of its row rules that out."""
        absent = heading.status in (Status.WAITING, Status.CANCELLED)
        if heading.slot == line and line.isalpha() and self.last_person and self.lines.times < 2:
            return False  # someone called Thu or Sunday
        if others and not (heading.table or absent or is_decorated(line)):
            return False
        if beside_names and not absent:
            return False  # an empty seat at that game or time
        alike = ((self.lines.lone[at], one) for at, one in self.lines.headings.items())
        heading = self._told_apart(line, heading, alike)
        for cell in others:
            heading = heading.over(self._choices.one(cell))
        if not (others or heading.status) and news_in(line):
            heading = heading._replace(unread=_opening(line))
        if absent and self.lines.heads_the_foot(number):
            self.sections.end_all()
        self.sections.begin(heading, self.lines.block_above(number))
        return True

    def _unknown_heading(self, number: int, line: str, *, decorated: bool) -> SeatChoice | None:
        """Read a line that heads those below it by its looks alone. What it says may have to be asked."""
        if kinds(line) & {"farewell", "legend"}:
            return SeatChoice(unread=line)  # a signature, or the meanings of colours, may follow
        if line.endswith(":") and (when := read_time(line)).weekday is not None and not caveat_in(line):
            # As in "Here is who I have for Sunday:".
            is_plain = not holds_two_times(line) and (is_english(line) or not when.label)
            return SeatChoice(slot=str(when) if is_plain else line.removesuffix(":"))
        if line.startswith("# ") or not self.last_person:
            return None
        return SeatChoice(unread=_opening(line)) if decorated or self._stands_apart(number, line) else None

    def _is_a_remark(self, number: int, line: str) -> bool:
        """Tell whether a lone cell is a footnote, or else leads up to the names, as a greeting does."""
        if line[0] in "*†" and self._has_footnotes and not self._names[0].values.bulleted:
            return True
        if self.last_person or without_bullet(line) != line or lead_ins(line, self._choices):
            return False
        below = self.lines[number + 1]
        greeting = "greeting" in kinds(line.partition(" ")[0]) and not below
        label = self._headings.names_a_field(line) and names_a_slot(below)  # "When", over the time
        set_apart = self._names[0].values.bulleted or (line.endswith("?") and not below)
        request = set_apart and could_be_no_name(line, self._choices)  # "Add your name below!"
        return greeting or label or request

    def _stands_apart(self, number: int, line: str) -> bool:
        """Tell whether a lone cell below an empty row is unlike the rows of people."""
        if self.lines[number - 1] or not self.lines[number + 1] or self._reads_as_a_title(line):
            return False
        shouted = line.isupper() and len(line) > 3 and not self._names[0].values.mostly(str.isupper)
        return shouted or (not words.address_in(line) and self.lines.are_full and "total" not in kinds(line))

    def _reads_as_a_title(self, line: str) -> bool:
        if self._headings.names_a_field(line) and "player" in self._headings.read(line).fields:
            return "companion" not in kinds(line)
        dated = not self.last_person and re.search(r"\b20\d\d\b", words.without_addresses(line[:300]))
        return bool(dated or words.cell_phrases().find(words_in(line[:300]), ["title"]))


def is_a_sum(row: ListRow) -> bool:
    """Tell whether the name's cell holds a total, or the label of one."""
    if row.address:
        return False
    name = " ".join(filter(None, (row[column] for column in row.context.names)))
    before_figure = re.sub(r"\s*[:=]?\s*\d.*", "", name)  # as in "Total: 5 players"
    labels = [name, before_figure] if re.search(r"[^\W\d]", name) else filter(None, row.raw)
    counted = re.fullmatch(r"\d+ \w+( \w+)?", name) and kinds(name.split()[1]) & {"player", "total"}
    subtotal = not name and any(words.cell_phrases().find(words_in(cell), ["total"]) for cell in row.raw)
    beside = [cell for cell in row.raw if cell not in ("", name)]
    subtotal |= name.endswith(":") and all(map(str.isdigit, beside))
    first_word, _, rest = name.partition(" ")
    if beside and "total" in kinds(first_word) and rest.islower():
        subtotal |= all(re.fullmatch(r"[$£€]?[\d.,]+", cell) for cell in beside)  # "Total paid", and figures
    return bool(counted or subtotal or any("total" in kinds(cell) for cell in labels))


def _opening(line: str) -> str:
    """Return the first few words of a line, by which to ask about it."""
    return " ".join(re.findall(r"[\w'’]+", words.without_addresses(line[:300]))[:8])


def settled(row: ListRow, heading: SeatChoice) -> SeatChoice:
    """Give a heading such as "Maybe" the status that the organiser says it has, or else note a doubt."""
    if not heading.unread:
        return heading
    meaning = row.means.get(heading.unread)
    if meaning.endswith(":"):
        return heading_meant(meaning, row.choices).over(heading)
    status = words.status_in(meaning)
    if not status:
        doubt = status_doubt(heading.unread, "")
        place = _PLACES.get(heading.unread, f"below the line {quote(heading.unread)}")
        if is_a_label := heading.unread.endswith(":"):
            place = f"after {quote(heading.unread)}"
        text = f"Do those {place} get a seat?"
        meanings = doubt.meanings
        if not (kinds(heading.unread) or heading.unread in _PLACES or is_a_label):
            meanings += (
                heading_meanings(heading.unread)[0],
                *((f"If it heads {game.title}", f"{game.slug}:") for game in row.choices.games),
                ("If that line is a player’s name", "one-person"),
            )
        row.doubts.append(doubt._replace(text=text, meanings=meanings))
    return heading._replace(status=status)
