"""Reading a saved event from its folder."""

from collections import Counter

from sheetpress import api
from sheetpress.core.errors import Problem, Problems, SheetpressError
from sheetpress.core.schema import validate
from sheetpress.core.words import quote
from sheetpress.event.characters import CharacterFiles, digest
from sheetpress.event.model import Event, Seating, Table
from sheetpress.event.settings import Settings
from sheetpress.event.storage.event_file import seating_keys
from sheetpress.event.storage.folder import Folder
from sheetpress.event.storage.manifest import MANIFEST, PENDING, Manifest, edition
from sheetpress.event.storage.upgrading import upgrade_manifest, upgrade_memory
from sheetpress.files.reading import decode
from sheetpress.files.syntax_hints import SyntaxSlip, mended
from sheetpress.games import find_game

SEATING = "event.toml"
MANIFEST_BYTES = 100_000_000


def check_is_event(folder: Folder) -> None:
    if not folder.has(SEATING):
        what = f"There is no {SEATING} here. Give the folder that was made for the event."
        raise SheetpressError(Problem(folder.shown(), what))


def read_manifest(folder: Folder, *, force: bool = False) -> Manifest | None:
    """Read what was last printed, if the folder says. With `force`, a damaged manifest counts as none."""
    name = next((name for name in (PENDING, MANIFEST) if folder.has(name)), None)
    try:
        return Manifest.read(folder.read(name, MANIFEST_BYTES), folder.shown(name)) if name else None
    except SheetpressError:
        if force:
            return None
        raise


def open_event(folder: Folder, settings: Settings, *, force: bool = False) -> tuple[Event, Manifest | None]:
    """Read and check an event, with the settings applied, and read the manifest of its last printing."""
    check_is_event(folder)
    data, manifest = folder.read(SEATING), read_manifest(folder, force=force)
    seating, source = _read_seating(data, settings.encoding)
    settings.apply(seating)
    given, encoding = settings.pack_copies, seating.encoding
    paths = (f"packs/{name}" for name in seating.packs)
    packs = {path: given[path] if path in given else folder.read(path) for path in paths}
    games = {game.slug: game for game in api.games(packs, encoding=encoding)}
    packs_digest = digest(packs, encoding) if packs else ""
    is_current = manifest and manifest.edition == edition() and manifest.packs == packs_digest
    files = CharacterFiles(folder, games, manifest.characters if manifest and is_current else {}, encoding)
    event = Event(seating, games, files, packs, source=source, source_bytes=data)
    event.id_lots = manifest.id_lots if manifest else {}
    _check_characters(event)
    if "occupied" not in seating.memory.model_fields_set:
        upgrade_memory(event)
    if manifest and not manifest.edition:
        manifest = upgrade_manifest(manifest, event, folder)
    return event, manifest


def _read_seating(data: bytes, encoding: str) -> tuple[Seating, str]:
    problems = Problems()
    with problems.at(SEATING):
        source = decode(data, encoding)
        try:
            keys = seating_keys(source)
        except SyntaxSlip:
            keys = seating_keys(source := mended(source))
        # A newer format is refused for that, not for its unknown keys.
        validate(Seating, {"seed": "-", "format": keys.get("format", 1)})
        seating = validate(Seating, keys)
        seating.games = [find_game(game).slug for game in seating.games]
    problems.raise_any()
    spelling = {table.slot.casefold(): table.slot for table in reversed(seating.tables)}
    for table in seating.tables:
        table.slot = spelling[table.slot.casefold()]
    tables = Counter(table.key for table in seating.tables)
    for table in seating.tables:
        with problems.at(f"{SEATING}, {table.label}"):
            if tables[table.key] > 1 or not table.table:
                raise SheetpressError("Each table needs a number of its own. Renumber it.")
            table.game = find_game(table.game).slug
            _number_seats(table)
    problems.raise_any()
    return seating, source


def _number_seats(table: Table) -> None:
    for number, count in Counter(seat.seat for seat in table.seats if seat.seat).items():
        if count > 1:
            raise SheetpressError(f"There are {count} seats numbered {number}. Change or remove a number.")
    for seat in table.seats:
        seat.seat = seat.seat or table.free_number()


def _check_characters(event: Event) -> None:
    """Refuse a character file that cannot be read, is used twice, or is for another table's game."""
    problems, used = Problems(), set()
    for table in event.seating.tables:
        where = f"{SEATING}, {table.label}"
        for name in filter(None, table.files):
            with problems.at():
                if name in used:
                    problems.add(where, f"{quote(name)} is used twice. Remove one, or copy the file.")
                elif event.characters.summary(name).game != table.game:
                    title = event.games[table.game].title
                    problems.add(
                        where, f"{quote(name)} is not for {title}. Remove it, and a new one is rolled."
                    )
            used.add(name)
    problems.raise_any()
