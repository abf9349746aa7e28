"""The desk list: every player by name, every seat by table, and a page for running each time slot."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise, zip_longest
from typing import NamedTuple

from sheetpress.core.lists import batched
from sheetpress.core.panel import Fills, Panel
from sheetpress.core.words import fold, series
from sheetpress.event.documents.packets import GAME_MASTER
from sheetpress.event.documents.print_order import DESK_LIST, named, totals
from sheetpress.event.model import Event, Table
from sheetpress.printing.compose.frames import FilledPanel
from sheetpress.printing.compose.text import text_height
from sheetpress.printing.document import Document, Entry
from sheetpress.printing.paper import PAPERS
from sheetpress.printing.render import measure

ROWS = 32  # in a column
TALLEST_LINE = 12  # in rows
BLANK_LINES = 4  # at the end of a waiting list, for those who turn up on the day
NO_GAME_MASTER = "no game master"


class PageFrame(NamedTuple):
    title: str
    advice: str
    columns: int
    heights: tuple[tuple[int, ...], ...] = ()  # of each column's lines, in rows


class LineFrame(NamedTuple):
    kind: str
    large_print: bool = False
    timed: bool = False  # whether the event has time slots


class DeskLine(NamedTuple):
    """One line of the list. It takes more than one row if its text is long."""

    panel: Panel | None = None
    rows: int = 1


DeskColumn = list[DeskLine]
GAP = DeskLine()

BY_NAME = PageFrame("Players by name", "Tick everyone on arrival.", 1)
BY_TABLE = PageFrame("Players by table", "An empty line is an open seat, with its character ready.", 2)
ON_THE_DAY = PageFrame("On the day", "Give an open seat to the first who waits for its game.", 2)


def desk_list(event: Event) -> Document:
    desk = _DeskList(event)
    parts = (BY_NAME, desk.by_name()), (BY_TABLE, desk.by_table()), (ON_THE_DAY, desk.on_the_day())
    entries = [
        Entry(list(desk.pages(frame, columns)), [(frame.title,)]) for frame, columns in parts if columns
    ]
    return Document(named(event, DESK_LIST.title), entries, cacheable=True)


class _DeskList:
    def __init__(self, event: Event) -> None:
        self.event, self.tables = event, event.open_tables
        self._samples: dict[LineFrame, FilledPanel] = {}

    def pages(self, frame: PageFrame, columns: Sequence[DeskColumn]) -> Iterator[Panel]:
        footer = f"{totals(self.event)}."
        if any(seat.large_print for _, seat in self.event.seats()):
            footer += " LP: has large print."
        pages = batched(columns, frame.columns)
        for number, side_by_side in enumerate(pages, 1):
            fills: Fills = {
                "owner": DESK_LIST.title,
                "stamp": named(self.event, DESK_LIST.title),
                "footer": footer,
                "origin": f"{number} of {len(pages)}",
            }
            yield _page(frame, side_by_side, fills)

    def by_name(self) -> list[DeskColumn]:
        event, people = self.event, []
        timed = any(event.slots)
        for table in self.tables:
            for seat in table.players:
                where = {"slot": table.slot, "table": table.table, "seat": str(seat.seat)}
                plays = {"game": event.games[table.game].title, "character": self._name(seat.character)}
                people.append((seat.player, seat.large_print, where | plays))
            if table.game_master:
                runs = {"slot": table.slot, "table": table.table, "game": self.event.game_title(table.game)}
                people.append((table.game_master, False, runs | {"character": GAME_MASTER}))
        for slot in event.slots:
            for name in event.idle_game_masters.get(slot, ()):
                people.append((name, False, {"slot": slot, "character": f"{GAME_MASTER}, in reserve"}))
            for position, one in enumerate(event.waiting(slot), 1):
                waits = {
                    "slot": slot,
                    "game": self.event.game_title(one.game),
                    "character": f"Waiting list, no. {position}",
                }
                people.append((one.player, one.large_print, waits))
        lines = []
        for player, large_print, fills in sorted(people, key=lambda person: _filed_as(person[0])):
            if not timed:
                del fills["slot"]
            frame = LineFrame("person", large_print, timed)
            lines.append(
                self._line(frame, letter="".join(_filed_as(player))[:1].upper(), player=player, **fills)
            )
        titles = {key: key.title() for key in ("player", "table", "seat", "game", "character")}
        headings = self._line(
            LineFrame("headings", timed=timed), **titles, **({"slot": "Time"} if timed else {})
        )
        columns = _under(headings, lines) if lines else []
        return [[headings, *(_lettered_once(*pair) for pair in pairwise(column))] for column in columns]

    def by_table(self) -> list[DeskColumn]:
        """Give each time slot columns of its own, with the time at their head, since table numbers repeat."""
        columns = list[DeskColumn]()
        for slot, tables in groupby(self.tables, key=lambda table: table.slot):
            head = [self._line(LineFrame("time-slot"), slot=slot)] if slot else []
            columns += [[*head, *one] for one in _in_columns(map(self._table, tables), ROWS - _rows(head))]
        return columns or [[]]

    def on_the_day(self) -> list[DeskColumn]:
        """Give each time slot pages of its own: game masters on the left, and seats on the right."""
        columns = list[DeskColumn]()
        for slot in self.event.slots:
            tables = [table for table in self.tables if table.slot == slot]
            if tables or self.event.waiting(slot):
                left = _in_columns([self._rota(slot, tables)])
                right = _in_columns([self._open_seats(slot, tables), self._waiting_list(slot)])
                columns += [column or [] for pair in zip_longest(left, right) for column in pair]
        return columns

    def _table(self, table: Table) -> Iterator[DeskLine]:
        master = f"run by {table.game_master}" if table.game_master else NO_GAME_MASTER
        about = f"{self.event.game_title(table.game)} · {master}"
        yield self._line(LineFrame("heading"), table=table.name, about=about)
        for seat in sorted(table.seats, key=lambda seat: seat.seat):
            frame, character = LineFrame("place", seat.large_print), self._name(seat.character)
            yield self._line(frame, seat=str(seat.seat), player=seat.player, character=character)
        if spares := series(self.event.characters.summary(file).title for file in table.spares):
            yield self._line(LineFrame("spares"), spares=f"Spare: {spares}")

    def _rota(self, slot: str, tables: Sequence[Table]) -> Iterator[DeskLine]:
        yield self._line(LineFrame("section"), section="Game masters", about=slot)
        for table in tables:
            game = self.event.game_title(table.game)
            if table.game_master:
                yield self._line(LineFrame("duty"), where=table.name, player=table.game_master, game=game)
            else:
                yield self._line(LineFrame("duty"), where=table.name, remark=NO_GAME_MASTER, game=game)
        for name in self.event.idle_game_masters.get(slot, ()):
            yield self._line(LineFrame("duty"), where="In reserve", player=name)

    def _open_seats(self, slot: str, tables: Sequence[Table]) -> Iterator[DeskLine]:
        yield self._line(LineFrame("section"), section="Open seats", about=slot)
        seats = [(table, seat) for table in tables for seat in table.open_seats]
        for table, seat in seats:
            where = f"{table.name} · Seat {seat.seat}"
            yield self._line(LineFrame("vacancy"), where=where, game=self.event.game_title(table.game))
        if not seats:
            yield self._line(LineFrame("spares"), spares="Every seat is taken.")

    def _waiting_list(self, slot: str) -> Iterator[DeskLine]:
        yield self._line(LineFrame("section"), section="Waiting list", about=slot)
        waiting = self.event.waiting(slot)
        for position, one in enumerate(waiting, 1):
            frame = LineFrame("place", one.large_print)
            yield self._line(
                frame, seat=str(position), player=one.player, character=self.event.game_title(one.game)
            )
        for position in range(len(waiting) + 1, len(waiting) + 1 + BLANK_LINES):
            yield self._line(LineFrame("place"), seat=str(position))

    def _name(self, file: str) -> str:
        return self.event.characters.summary(file).name

    def _line(self, frame: LineFrame, **fills: str) -> DeskLine:
        """Fill a line, and give it as many rows as its longest text needs at the smallest type."""
        rows, sample = 1, self._sample(frame).frame
        for name, text in fills.items():
            slot = sample.slot(name)
            # No letter is much wider than it is high, and a row holds two lines.
            if len(text) * slot.style.least > slot.rect.width:
                rows = max(rows, math.ceil(text_height(slot, text, slot.style.least) / slot.rect.height))
        return DeskLine(Panel("event/line.html.j2", frame, fills), min(rows, TALLEST_LINE))

    def _sample(self, frame: LineFrame) -> FilledPanel:
        """Lay out an empty line of one row on its page, to learn the sizes of its slots."""
        if frame not in self._samples:
            page = BY_NAME if frame.kind in ("person", "headings") else BY_TABLE
            sample = _page(page, [[DeskLine(Panel("event/line.html.j2", frame))]], {})
            self._samples[frame] = measure(sample, PAPERS[self.event.seating.paper], cacheable=True).panel(
                "line-0-0"
            )
        return self._samples[frame]


def _page(frame: PageFrame, columns: Sequence[DeskColumn], fills: Fills) -> Panel:
    heights = []
    for across in range(frame.columns):
        column = columns[across] if across < len(columns) else []
        fills |= {f"line-{across}-{down}": line.panel for down, line in enumerate(column) if line.panel}
        # Filled out with empty rows, most pages have the same frame.
        heights.append((*(line.rows for line in column), *[1] * (ROWS - _rows(column))))
    return Panel("event/desk.html.j2", frame._replace(heights=tuple(heights)), fills)


def _in_columns(blocks: Iterable[Iterable[DeskLine]], rows: int = ROWS) -> list[DeskColumn]:
    """Set blocks of lines in columns. A block starts a new column rather than break, if it fits one."""
    columns: list[DeskColumn] = []
    for heading, *lines in blocks:
        for part in _under(heading, lines, rows):
            if columns and _rows([*columns[-1], GAP, *part]) <= rows:
                columns[-1] += [GAP, *part]
            else:
                columns.append(part)
    return columns


def _under(heading: DeskLine, lines: Sequence[DeskLine], rows: int = ROWS) -> list[DeskColumn]:
    """Set lines in as many columns as they need, each with the heading."""
    columns, used = [[heading]], heading.rows
    for line in lines:
        if used + line.rows > rows:
            columns.append([heading])
            used = heading.rows
        columns[-1].append(line)
        used += line.rows
    return columns


def _rows(column: DeskColumn) -> int:
    return sum(line.rows for line in column)


def _lettered_once(above: DeskLine, line: DeskLine) -> DeskLine:
    """Leave out a line's initial if the line above has the same."""
    if above.panel and line.panel and above.panel.fills.get("letter") == line.panel.fills["letter"]:
        return line._replace(panel=line.panel._replace(fills={**line.panel.fills, "letter": ""}))
    return line


def _filed_as(name: str) -> list[str]:
    """Spell a name for sorting: word by word, with Ł and Ø among the letters that they are made from."""

    def plain(letter: str) -> str:
        base = re.match("LATIN SMALL (?:LETTER|LIGATURE) (?:DOTLESS )?([A-Z]+)", unicodedata.name(letter, ""))
        return base[1].lower() if base else letter

    return [word if word.isascii() else "".join(map(plain, word)) for word in map(fold, name.split()) if word]
