"""A new event, from a list or from a number of tables."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from sheetpress import api
from sheetpress.core import limits
from sheetpress.core.dice import fresh_seed
from sheetpress.core.errors import Hint, Problems, SheetpressError
from sheetpress.core.schema import validate, whole_number
from sheetpress.event.characters import CharacterFiles
from sheetpress.event.model import MOST_SEATS, USUAL_SPARES, Event, Seating
from sheetpress.event.plan.pregens import check_size
from sheetpress.event.plan.room import add_table
from sheetpress.event.plan.settling import review, settle
from sheetpress.event.plan.updating import apply_list, read_signups
from sheetpress.event.signups import ListSettings, SignupList, describe_account
from sheetpress.files.writing import file_names
from sheetpress.games import find_game


@dataclass(frozen=True)
class Settings:
    """What the organiser chooses for a new event."""

    title: str = ""
    games: Sequence[str] = ()  # for rows that name none; without a list, they share the tables
    tables: int | None = None  # in each time slot
    seats: int | None = None  # given, it also fills short tables with open seats
    spares: int = USUAL_SPARES
    seed: str | None = None
    paper: str = "letter"
    zines: bool = False
    kit: bool = False
    reading: ListSettings = field(default_factory=ListSettings)
    packs: Mapping[str, bytes] = field(default_factory=dict)  # files by name


def plan(
    data: bytes | None, settings: Settings, taken: Sequence[str] = ()
) -> tuple[Event, SignupList | None]:
    """Seat a list's players and roll their characters. `taken` names the character files in use."""
    event = _empty_event(settings, taken)
    if data is None:
        _open_tables(event)
        return event, None
    signups = read_signups(event, data)
    if not signups.players:
        raise SheetpressError("The list has nobody to seat.", describe_account(signups), *signups.notes)
    apply_list(event, signups)
    review(event)
    return event, signups


def _empty_event(settings: Settings, taken: Sequence[str]) -> Event:
    problems = Problems()
    shape = read_shape(problems, games=settings.games, tables=settings.tables, seats=settings.seats)
    packs = [f"{stem}.toml" for stem in file_names([PurePath(name).stem for name in settings.packs])]
    keys = {key: getattr(settings, key) for key in ("title", "spares", "paper", "zines", "kit")}
    keys |= {"seed": (settings.seed or "").strip() or fresh_seed(), "packs": packs}
    # The seed is printed on every sheet, so the salt cannot come from it.
    keys["memory"] = {"salt": secrets.token_hex(16)}
    with problems.at():
        seating = validate(Seating, keys | shape | settings.reading.model_dump())
    with problems.at():
        games = {game.slug: game for game in api.games(settings.packs, encoding=settings.reading.encoding)}
    problems.raise_any()
    copies = {f"packs/{name}": data for name, data in zip(packs, settings.packs.values(), strict=True)}
    return Event(seating, games, CharacterFiles(games, dict[str, bytes]().__getitem__, taken=taken), copies)


def read_shape(
    problems: Problems, *, games: Sequence[str], tables: int | None, seats: int | None
) -> dict[str, object]:
    """Check those of the games, tables and seats that are given, and return them under event.toml's keys."""
    keys: dict[str, object] = {}
    slugs = []
    for game in games:
        with problems.at():
            slugs.append(find_game(game).slug)
    if slugs:
        keys["games"] = list(dict.fromkeys(slugs))
    if tables is not None:
        with problems.at("tables"):
            keys["tables_per_slot"] = whole_number(tables, 1, limits.CHARACTERS)
    if seats is not None:
        with problems.at("seats"):
            keys["seats"] = whole_number(seats, 1, MOST_SEATS)
    return keys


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
