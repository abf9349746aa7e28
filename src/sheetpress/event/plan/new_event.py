"""Plans a new event, from a list or from a number of tables."""

import secrets

from sheetpress import api
from sheetpress.core.dice import fresh_seed
from sheetpress.core.errors import Hint, Problems, SheetpressError
from sheetpress.event.characters import CharacterFiles
from sheetpress.event.model import Event, Memory, Seating
from sheetpress.event.plan.pregens import check_size
from sheetpress.event.plan.room import add_table
from sheetpress.event.plan.settling import review, settle
from sheetpress.event.plan.updating import apply_list, read_signups
from sheetpress.event.settings import Settings
from sheetpress.event.signups import SignupList, describe_account
from sheetpress.event.storage.folder import Folder


def plan(folder: Folder, data: bytes | None, settings: Settings) -> tuple[Event, SignupList | None]:
    """Seat a list's players and roll their characters, for a new event in the folder."""
    event = _empty_event(folder, settings)
    if data is None:
        _open_tables(event)
        return event, None
    signups = read_signups(event, data)
    if not signups.players:
        raise SheetpressError("The list has nobody to seat.", describe_account(signups), *signups.notes)
    apply_list(event, signups)
    review(event)
    return event, signups


def _empty_event(folder: Folder, settings: Settings) -> Event:
    problems = Problems()
    # The seed is printed on every sheet, so the salt cannot come from it.
    seating = Seating(seed=fresh_seed(), memory=Memory(salt=secrets.token_hex(16)))
    with problems.at():
        settings.apply(seating)
    with problems.at():
        games = {game.slug: game for game in api.games(settings.packs, encoding=settings.encoding)}
    problems.raise_any()
    return Event(seating, games, CharacterFiles(folder, games), settings.pack_copies)


def _open_tables(event: Event) -> None:
    """Set up an event that has no list: every seat is open, and the games share the tables."""
    problems, seating = Problems(), event.seating
    tables = seating.tables_per_slot
    if not tables:
        problems.add("", "Give a sign-up list.", Hint("For open seats that players choose from", "tables"))
    if not seating.games:
        problems.add(
            "",
            "Without a list, the game is not known.",
            Hint("To say which game", "game", tuple(event.games)),
        )
    problems.raise_any()
    check_size(seats=tables * seating.table_size, spares=tables * seating.spares)
    for at in range(tables):
        add_table(event, "", seating.games[at * len(seating.games) // tables], str(at + 1))
    settle(event)
