"""An event: how its list is read, who sits where, and its folder as a zip."""

from collections import Counter
from contextlib import nullcontext
from functools import partial

from flask import Blueprint, request
from pydantic import Field

from sheetpress.core import limits
from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.schema import whole_number
from sheetpress.core.words import fold
from sheetpress.event import commands
from sheetpress.event.documents.building import workload
from sheetpress.event.documents.print_order import totals
from sheetpress.event.model import MOST_SEATS, MOST_SPARES, Event, Table
from sheetpress.event.plan.new_event import Settings
from sheetpress.event.signups import ListSettings, fields, survey
from sheetpress.event.signups.grids import column_letters
from sheetpress.event.signups.workbooks import is_workbook, workbook_grids
from sheetpress.event.storage.folder import MemoryFolder
from sheetpress.printing.document import Progress
from sheetpress.web.downloads import begin, zipped
from sheetpress.web.jobs import Download
from sheetpress.web.payloads import Payload, Reply, read_payload
from sheetpress.web.wording import plain, word_problems

routes = Blueprint("events", __name__)

MOST_TABLES_SHOWN = 200
_NUMBERS = {"tables": (1, limits.CHARACTERS), "seats": (1, MOST_SEATS), "spares": (0, MOST_SPARES)}


class EventPayload(Payload):
    title: str = ""
    games: tuple[str, ...] = ()
    tables: str = ""
    seats: str = ""
    spares: str = ""
    seed: str = ""
    paper: str = "letter"
    zines: bool = False
    columns: dict[str, str] = Field(default_factory=dict)
    sheet: str = ""

    def settings(self) -> Settings:
        problems, given = Problems(), self.model_dump(exclude={"packs", "columns", "sheet", *_NUMBERS})
        for key, (low, high) in _NUMBERS.items():
            with problems.at(key):
                if typed := getattr(self, key).strip():
                    given[key] = whole_number(typed, low, high)
        problems.raise_any()
        reading = ListSettings(sheet=self.sheet, columns=self.columns)
        return Settings(**given, reading=reading, packs=self.pack_files)


@routes.post("/event/plan")
def check() -> Reply:
    """As much as can be shown: the columns are needed most when the list cannot be seated."""
    form, data, problems = read_payload(EventPayload), _list(), Problems()
    reply: Reply = {"sheets": [], "fields": [], "columns": [], "tables": [], "notes": []}
    with problems.at():
        if data is not None:
            games = [one.game for one in form.rerollers.values()]
            reply["fields"] = [(key, field.label) for key, field in fields(games).items()]
            try:
                found = survey(data, games, form.columns, form.sheet)
            finally:
                if len(data) <= limits.FILE_BYTES and is_workbook(data):
                    reply["sheets"] = [grid.sheet for grid in workbook_grids(data) if grid.rows]
            reply |= {"columns": _columns(found.headings, found.found), "sheet": found.grid.sheet}
        reply |= _seating(_planned(data, form.settings()))
    return reply | word_problems(SheetpressError(*problems.found))


@routes.post("/event/folder")
def folder() -> Reply:
    event = _planned(data := _list(), settings := read_payload(EventPayload).settings())
    return begin(partial(_folder, data, settings), workload(event))


def _folder(data: bytes | None, settings: Settings, progress: Progress) -> Download:
    commands.new(
        made := MemoryFolder(), data, settings, commands.Run(progress=lambda _: nullcontext(progress))
    )
    return zipped(settings.title or "event", made.files)


def _planned(data: bytes | None, settings: Settings) -> Event:
    return commands.new(MemoryFolder(), data, settings, commands.Run(dry_run=True)).event


def _list() -> bytes | None:
    return request.files["file"].read() if "file" in request.files else None


def _columns(headings: list[str], found: dict[str, list[int]]) -> list[Reply]:
    """`name` is how to ask for the column: by its heading, unless it has none of its own."""
    alike, held = Counter(map(fold, headings)), {at: field for field, ats in found.items() for at in ats}
    return [
        {
            "letter": column_letters(at),
            "heading": heading,
            "name": heading if fold(heading) and alike[fold(heading)] == 1 else column_letters(at),
            "field": held.get(at, ""),
        }
        for at, heading in enumerate(headings)
    ]


def _seating(event: Event) -> Reply:
    return {
        "totals": totals(event),
        "notes": [plain(note.what) for note in event.notes],
        "tables": [_table(event, table) for table in event.tables[:MOST_TABLES_SHOWN]],
        "more_tables": len(event.tables[MOST_TABLES_SHOWN:]),
    }


def _table(event: Event, table: Table) -> Reply:
    game = event.games[table.game]
    seats = [
        {
            "label": place.label,
            "player": place.character.player or ("" if place.spare else "Open"),
            "name": place.character.title,
            "role": game.role(place.character),
            "large_print": place.large_print,
        }
        for place in event.places(table)
    ]
    return {"label": table.label, "game": game.title, "game_master": table.game_master, "seats": seats}
