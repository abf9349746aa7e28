"""An event as the files of its folder, and back."""

from collections import Counter
from collections.abc import Callable, Iterable

from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.schema import validate
from sheetpress.core.words import quote
from sheetpress.event.model import Event, Seating, Table
from sheetpress.event.packs import games_with
from sheetpress.event.storage.event_file import seating_keys, seating_text
from sheetpress.files.characters import read_characters, to_toml
from sheetpress.files.reading import decode
from sheetpress.games import find_game

SEATING = "event.toml"
CHARACTERS = "characters"


def saved_files(event: Event) -> dict[str, bytes]:
    """The seating, and the packs and characters that are new. A saved character is never rewritten."""
    characters = {f"{CHARACTERS}/{name}": to_toml(event.characters[name]).encode() for name in event.fresh}
    return {**event.unsaved, **characters, SEATING: seating_text(event.seating, event.source).encode()}


def open_event(read: Callable[[str], bytes], taken: Iterable[str] = ()) -> Event:
    """`read` gives a file by its path in the folder. `taken` names all the files in characters/."""
    problems, data = Problems(), read(SEATING)
    with problems.at(SEATING):
        source = decode(data)
        keys = seating_keys(source)
        # A newer format is refused for that, not for its unknown keys.
        validate(Seating, {"seed": "-", "format": keys.get("format", 1)})
        seating = validate(Seating, keys)
        seating.games = [find_game(game).slug for game in seating.games]
    problems.raise_any()
    games = games_with({f"packs/{name}": read(f"packs/{name}") for name in seating.packs})
    event = Event(seating, {game.slug: game for game in games}, source=source)
    event.taken = {name.casefold() for name in taken}
    tables = Counter(table.key for table in seating.tables)
    for table in seating.tables:
        with problems.at(f"{SEATING}, {table.label}"):
            if tables[table.key] > 1 or not table.table:
                raise SheetpressError("Each table needs a number of its own. Renumber it.")
            table.game = find_game(table.game).slug
            _number_seats(table)
    problems.raise_any()
    for table in seating.tables:
        for name in filter(None, (*(seat.character for seat in table.seats), *table.spares)):
            with problems.at():
                _open_character(event, table, name, read(f"{CHARACTERS}/{name}"))
    problems.raise_any()
    event.notes += [
        f"{CHARACTERS}/{seat.character} names the player {quote(player)}, which is not used. "
        f"Who sits where is set in {SEATING}."
        for _, seat in event.seats()
        if seat.character and (player := event.characters[seat.character].player) not in ("", seat.player)
    ]
    return event


def _number_seats(table: Table) -> None:
    for number, count in Counter(seat.seat for seat in table.seats if seat.seat).items():
        if count > 1:
            raise SheetpressError(f"There are {count} seats numbered {number}. Change or remove a number.")
    for seat in table.seats:
        seat.seat = seat.seat or table.free_number()


def _open_character(event: Event, table: Table, name: str, data: bytes) -> None:
    problems = Problems()
    with problems.at(f"{CHARACTERS}/{name}"):
        found = read_characters(data, lambda game: event.games[find_game(game).slug])
        if len(found) != 1:
            raise SheetpressError(f"This holds {len(found)} characters. A seat takes a file with one.")
    problems.raise_any()
    if name in event.characters:
        problems.add(
            f"{SEATING}, {table.label}", f"{quote(name)} is used twice. Remove one, or copy the file."
        )
    elif found[0].game != table.game:
        what = (
            f"{quote(name)} is not for {event.games[table.game].title}. Remove it, and a new one is rolled."
        )
        problems.add(f"{SEATING}, {table.label}", what)
    problems.raise_any()
    event.characters[name] = found[0]
