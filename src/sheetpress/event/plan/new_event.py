"""A new event, from a list or from a number of tables."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from sheetpress.core import limits
from sheetpress.core.dice import fresh_seed
from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.schema import validate, whole_number
from sheetpress.core.words import counted, series
from sheetpress.event.model import MOST_SEATS, USUAL_SEATS, USUAL_SPARES, Event, Seating
from sheetpress.event.packs import games_with
from sheetpress.event.plan.game_masters import name_game_masters
from sheetpress.event.plan.matching import listed
from sheetpress.event.plan.pregens import cast
from sheetpress.event.plan.seating import Guest, Room
from sheetpress.event.signups import Signups, read_signups
from sheetpress.event.time_slots import table_order
from sheetpress.files.writing import file_names
from sheetpress.games import find_game


@dataclass(frozen=True)
class Settings:
    title: str = ""
    games: Sequence[str] = ()  # for rows that name none; without a list, they share the tables
    tables: int | None = None  # in each time slot
    seats: int | None = None  # given, it also fills short tables with open seats
    spares: int = USUAL_SPARES
    seed: str | None = None
    paper: str = "letter"
    zines: bool = False
    columns: Mapping[str, str] = field(default_factory=dict)
    sheet: str = ""
    packs: Mapping[str, bytes] = field(default_factory=dict)  # files by name


def plan(data: bytes | None, settings: Settings, taken: Iterable[str] = ()) -> tuple[Event, Signups | None]:
    """Seat a list's players and roll their characters. With no list, every seat is open.

    `taken` names the character files that the folder holds already.
    """
    event = _empty(settings)
    event.taken = {name.casefold() for name in taken}
    seating, room, signups = event.seating, Room(event), None
    if data is None:
        _open_tables(event, room, settings.tables)
    else:
        signups = read_list(event, data)
        if not signups.players:
            raise SheetpressError("The list has nobody to seat.", *signups.notes)
        memory = seating.memory
        memory.signups = [listed(one, memory.salt, number) for number, one in enumerate(signups.players, 1)]
        room.seat(list(map(Guest.of, memory.signups)), settings.tables or 0)
    finish(event, signups)
    return event, signups


def read_list(event: Event, data: bytes) -> Signups:
    seating, games = event.seating, list(event.games.values())
    # Once there are tables, a row needs no game: its player has one, or joins a table that has.
    usual = seating.games or (list(event.games) if seating.tables else [])
    signups = read_signups(data, games, usual=usual, columns=seating.columns, sheet=seating.sheet)
    event.notes += signups.notes
    return signups


def finish(event: Event, signups: Signups | None, old: int = 0) -> list[str]:
    """Fill the tables after the first `old` with open seats, and roll whatever is missing."""
    seating = event.seating
    seating.tables[old:] = sorted(
        seating.tables[old:], key=lambda table: table_order(table.slot, table.table)
    )
    for table in seating.tables[old:]:
        for _ in range((seating.seats or len(table.seats) or USUAL_SEATS) - len(table.seats)):
            table.add_seat()
    cast(event)
    event.notes += [
        f"{table.label} has {counted(len(table.players), 'player')}, which is more than {seating.seats}."
        for table in seating.tables
        if 0 < seating.seats < len(table.players)
    ]
    return name_game_masters(event, signups) if signups else []


def _empty(settings: Settings) -> Event:
    problems, slugs = Problems(), []
    for game in settings.games:
        with problems.at():
            slugs.append(find_game(game).slug)
    for key, most in (("tables", limits.CHARACTERS), ("seats", MOST_SEATS)):
        with problems.at(key):
            if (value := getattr(settings, key)) is not None:
                whole_number(value, 1, most)
    packs = [f"{stem}.toml" for stem in file_names([PurePath(name).stem for name in settings.packs])]
    kept = {key: getattr(settings, key) for key in ("title", "spares", "paper", "zines", "sheet")}
    kept |= {"seed": (settings.seed or "").strip() or fresh_seed(), "columns": dict(settings.columns)}
    # The seed is printed on every sheet, so the salt cannot come from it.
    kept |= {"games": list(dict.fromkeys(slugs)), "packs": packs, "memory": {"salt": secrets.token_hex(16)}}
    with problems.at():
        seating = validate(Seating, kept)
    with problems.at():
        games = games_with(settings.packs)
    problems.raise_any()
    seating.seats = int(settings.seats or 0)
    copies = {f"packs/{name}": data for name, data in zip(packs, settings.packs.values(), strict=True)}
    return Event(seating, {game.slug: game for game in games}, unsaved=copies)


def _open_tables(event: Event, room: Room, tables: int | None) -> None:
    problems, seating = Problems(), event.seating
    if not tables:
        problems.add("", "Give a sign-up list, or --tables for characters that players choose from.")
    if not seating.games:
        problems.add("", f"Without a list, say which game: --game {series(event.games, 'or')}.")
    problems.raise_any()
    limits.check_count((tables or 0) * ((seating.seats or USUAL_SEATS) + seating.spares))
    for at in range(tables or 0):
        room.open_table("", seating.games[at * len(seating.games) // (tables or 1)])
