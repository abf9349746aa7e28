"""Routes that seat a sign-up list, move players, and make an event's zip. The browser holds the event."""

from base64 import b64decode
from collections import Counter
from collections.abc import Container, Mapping
from contextlib import nullcontext
from functools import lru_cache, partial
from typing import Annotated

from flask import Blueprint, request
from pydantic import Base64Bytes, Field

from sheetpress.core import limits
from sheetpress.core.errors import Problem, Problems, SheetpressError
from sheetpress.core.schema import Record, number_or_blank
from sheetpress.core.words import first_few, series
from sheetpress.event import commands
from sheetpress.event.commands import Printed, Report, Run
from sheetpress.event.documents.building import workload
from sheetpress.event.documents.print_order import totals
from sheetpress.event.model import MOST_SEATS, MOST_SPARES, Event, Table
from sheetpress.event.names import folded_name
from sheetpress.event.selection import Selection
from sheetpress.event.settings import Settings
from sheetpress.event.signups import ListSettings, Source, UnclearList, describe_account, fields, read_list
from sheetpress.event.storage.archive import has_irreplaceable_files, saved_part, unzip_event
from sheetpress.event.storage.folder import MemoryFolder
from sheetpress.printing.document import Progress
from sheetpress.web.downloads import begin, zipped
from sheetpress.web.jobs import Download
from sheetpress.web.payloads import Payload, Reply, described, read_payload
from sheetpress.web.wording import word_problems
from sheetpress.web.zips import pack_event, unpack_event

routes = Blueprint("events", __name__)

WITHOUT_PDFS = Run(printing=False)


class SeatingPayload(Payload):
    """How to seat a list: afresh, or in a saved event."""

    event: Base64Bytes | None = None
    add: bool = False
    force: bool = False
    answers: list[tuple[str, str]] = Field(default_factory=list)
    games: list[str] | None = None
    tables: Annotated[int | None, number_or_blank(1, limits.CHARACTERS)] = None
    seats: Annotated[int | None, number_or_blank(1, MOST_SEATS)] = None
    spares: Annotated[int | None, number_or_blank(0, MOST_SPARES)] = None
    seed: str = ""

    def folder(self) -> MemoryFolder:
        return MemoryFolder(unpack_event(self.event) if self.event else {})

    def reading(self) -> ListSettings:
        """Give the saved event's answers about its list, followed by the page's."""
        reading = commands.show(self.folder()).event.seating.list_settings if self.event else ListSettings()
        for answer in self.answers:
            reading = reading.answered(*answer)
        return reading

    def seat(self, folder: MemoryFolder, data: bytes | None) -> Report:
        settings = Settings(
            games=self.games or (), tables=self.tables, seats=self.seats, answers=self.answers
        )
        if self.event and data is not None:
            return commands.update(
                folder, data, settings, WITHOUT_PDFS._replace(force=self.force), add=self.add
            )
        settings = settings._replace(spares=self.spares, seed=self.seed, packs=self.pack_files)
        return commands.new(folder, data, settings, WITHOUT_PDFS)


class PlanPayload(Record):
    """A seated event, and what the organiser has changed since. None leaves a setting as it is."""

    event: Base64Bytes
    moves: list[tuple[Selection, Selection]] = Field(default_factory=list)
    title: str | None = None
    paper: str | None = None
    zines: bool | None = None
    kit: bool | None = None

    def apply(self) -> tuple[MemoryFolder, Report, list[list[Problem]]]:
        """Make the changes. Also return, for each move, any reasons why it could not be made."""
        packed, changes, refused = self.event, list[str](), []
        for who, to in self.moves:
            with (problems := Problems()).at():
                packed, said = _move(packed, who, to)
                changes += said
            refused.append(problems.found)
        folder = MemoryFolder(unpack_event(packed))
        settings = Settings(title=self.title, paper=self.paper, zines=self.zines, kit=self.kit)
        report = commands.reprint(folder, settings, WITHOUT_PDFS)
        report.changes[:0] = changes
        return folder, report, refused


@lru_cache(maxsize=200)
def _move(packed: bytes, who: Selection, to: Selection) -> tuple[bytes, list[str]]:
    """Make one move in a packed event. Every request repeats the earlier moves, so their results are kept."""
    folder = MemoryFolder(unpack_event(packed))
    report = commands.move(folder, who, to, WITHOUT_PDFS)
    return b64decode(pack_event(folder.files)), report.changes


@routes.post("/event/seat")
def seat() -> Reply:
    """Seat a list. Problems are part of the reply, since that is when its columns are needed most."""
    sent = read_payload(SeatingPayload)
    data = request.files["file"].read() if "file" in request.files else None
    folder = sent.folder()
    try:
        report = sent.seat(folder, data)
    except SheetpressError as error:
        source = error.source if isinstance(error, UnclearList) else _source_of(data, sent)
        return _describe_source(source, sent) | {"problems": word_problems(error.problems)}
    signups = report.signups
    # Notes about the seating itself may not outlast a move, so they are left to the plan.
    lasting = commands.show(folder).notes
    return _describe_source(signups.source if signups else Source(), sent) | {
        "data": pack_event(folder.files),
        "account": describe_account(signups) if signups else "",
        "changes": report.changes if sent.event else [],
        "notes": word_problems(note for note in report.notes if note not in lasting),
    }


@routes.post("/event/plan")
def plan() -> Reply:
    """Describe who sits where, after the organiser's moves."""
    sent = read_payload(PlanPayload)
    _, report, refused = sent.apply()
    event, seating = report.event, report.event.seating
    return {
        "totals": totals(event),
        "slots": [_describe_time_slot(event, slot) for slot in event.slots],
        "changes": report.changes,
        "notes": word_problems(report.notes),
        "refused": list(map(word_problems, refused)),
        "settings": seating.model_dump(include={"title", "paper", "zines", "kit", "games", "seed"})
        | {"tables": str(seating.tables_per_slot or ""), "seats": str(seating.seats or "")}
        | {"spares": str(seating.spares)},
    }


@routes.post("/event/download")
def download() -> Reply:
    """Print the event. If its earlier zip is sent too, the new one keeps all else that was in that."""
    folder, report, _ = read_payload(PlanPayload).apply()
    if "file" in request.files:
        folder.write(unzip_event(request.files["file"].read()).others)
    return begin(partial(_print_event, folder), workload(report.event))


def _print_event(folder: MemoryFolder, progress: Progress) -> Download:
    # Force loses nothing: a PDF that was altered is kept in withdrawn/.
    report = commands.reprint(folder, Settings(), Run(force=True, progress=lambda _: nullcontext(progress)))
    title = report.event.seating.title or "event"
    return zipped(title, folder.files, **describe_zip(folder.files), remark=_what_to_print(report.printed))


def describe_zip(files: Mapping[str, bytes]) -> Reply:
    """Give what the page stores of an event's zip, and whether it needs the zip itself to lose nothing."""
    return {"data": pack_event(saved_part(files)), "irreplaceable": has_irreplaceable_files(files)}


def _what_to_print(printed: Printed | None) -> str:
    if not (printed and printed.compared):
        return "The zip holds the whole event. Begin with print-order.pdf."
    said = [
        f"If the earlier zip is printed, print only {series(printed.reprints)}."
        if printed.reprints
        else "No page differs from the earlier zip."
    ]
    if printed.removed:
        said.append(f"Take these out of the pile: {'; '.join(printed.removed)}.")
    if printed.send_to:
        said.append(f"Send new files from players/ to {first_few(printed.send_to)}.")
    if printed.withdrawn:
        said.append("Files that are no longer current are in withdrawn/.")
    return " ".join(said)


def _source_of(data: bytes | None, sent: SeatingPayload) -> Source:
    """Find the sheets and columns of a list that could not be seated."""
    if data is None:
        return Source()
    try:
        return read_list(data, sent.all_games, sent.reading(), usual=[sent.all_games[0].slug]).source
    except UnclearList as error:
        return error.source
    except SheetpressError:
        return Source()


def _describe_source(source: Source, sent: SeatingPayload) -> Reply:
    return source._asdict() | {
        "columns": [column._asdict() for column in source.columns],
        "fields": [
            described(field, "label", "several") | {"key": key}
            for key, field in fields(sent.all_games).items()
        ],
    }


def _describe_time_slot(event: Event, slot: str) -> Reply:
    tables = [table for table in event.open_tables if table.slot == slot]
    names = Counter(folded_name(seat.player) for table in tables for seat in table.players)
    namesakes = {name for name, count in names.items() if count > 1}
    return {
        "slot": slot,
        "tables": [_describe_table(event, table, namesakes) for table in tables],
        "waiting": [
            {"player": one.player, "game": event.game_title(one.game)} for one in event.waiting(slot)
        ],
    }


def _describe_table(event: Event, table: Table, namesakes: Container[str]) -> Reply:
    game = event.games[table.game]
    seats = [
        {
            "label": place.label,
            # A move goes by name where it can, so that it still holds when the list is seated again.
            "who": {"slot": table.slot, "player": place.player}
            if place.player and folded_name(place.player) not in namesakes
            else {"slot": table.slot, "table": table.table, "seat": place.number},
            "spare": place.spare,
            "player": place.player,
            "name": place.character.title,
            "role": game.role(place.character),
            "large_print": place.large_print,
        }
        for place in event.places(table)
    ]
    return described(table, "table", "name", "label", "game_master") | {"game": game.title, "seats": seats}
