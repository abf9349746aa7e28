"""Dead Labor's tables. Each is the TOML file of its name, beside this one."""

from functools import lru_cache
from importlib.resources import files
from typing import Annotated, TypeVar

from sheetpress.core.schema import Record, nonempty_text, number
from sheetpress.core.tables import Spec, Tables, text_table
from sheetpress.core.words import match
from sheetpress.games.dead_labor.model import Archetype, Slug, Worker
from sheetpress.games.dead_labor.tables.rows import Consequence, Foe, HookRow, Injury, PlaceRow, Plot

R = TypeVar("R")


class AttributeRow(Record):
    body: Annotated[int, number(-9, 9)]
    mind: Annotated[int, number(-9, 9)]
    credit: Annotated[int, number(-9, 9)]


class KitRow(Record):
    archetype: Slug
    text: Annotated[str, nonempty_text(44)]


ROWS = Spec("attributes", "Attribute rows", AttributeRow, identity=None, die=6, group="attribute rows")
ARCHETYPES = Spec("archetypes", "Archetypes", Archetype, identity=lambda row: row.id, group="")
GIVEN_NAMES = text_table("given_names", "Given names", 24)
SURNAMES = text_table("surnames", "Surnames", 24)
CORPS = text_table("corps", "Corps", 56)
JOBS = text_table("jobs", "Day jobs", 70)
LOOKS = text_table("looks", "Looks", 70)
WANTS = text_table("wants", "Wants", 70)
GEAR = text_table("gear", "Gear", 48)
KIT = Spec("kit", "Gear by archetype", KitRow, identity=lambda row: row.text)
TIES = text_table("ties", "Ties", 60)


# The game master's tables. No character sheet draws on them, so its footer does not name them.
INJURIES = Spec("injuries", "Injuries", Injury, identity=lambda row: row.name, group="")
FOES = Spec("foes", "Foes", Foe, identity=lambda row: row.name, group="")
PLOTS = Spec("plots", "Scenario plots", Plot, identity=lambda row: row.title, group="")
HAUNTS = Spec("haunts", "Where a witness is found", PlaceRow, identity=lambda row: row.name, group="")
VAULTS = Spec("vaults", "Where a key is kept", PlaceRow, identity=lambda row: row.name, group="")
HOOKS = Spec("hooks", "Hooks for wants", HookRow, identity=lambda row: row.text, group="")
CONSEQUENCES: Spec[str] = Spec("consequences", "Consequences", Consequence, group="", letters=60)

FOR_CHARACTERS = (ROWS, ARCHETYPES, GIVEN_NAMES, SURNAMES, CORPS, JOBS, LOOKS, WANTS, GEAR, KIT, TIES)
FOR_THE_GAME_MASTER = (INJURIES, FOES, PLOTS, HAUNTS, VAULTS, HOOKS, CONSEQUENCES)
BUILT_IN = Tables(files(__name__), (*FOR_CHARACTERS, *FOR_THE_GAME_MASTER))


def origin(spec: Spec[R], row: R) -> str:
    """Say whose a row of a house table is, for JSON: "house" or "pack"."""
    return "house" if row in BUILT_IN[spec].rows else "pack"


@lru_cache(maxsize=8)
def archetypes(tables: Tables) -> dict[str, Archetype]:
    """Give our archetypes and the packs', by id."""
    return {row.id: row for row in (*BUILT_IN[ARCHETYPES].rows, *tables[ARCHETYPES].rows)}


def archetype_of(worker: Worker, tables: Tables) -> Archetype | None:
    """Find a character's archetype: its own playbook if it has one, else a row of the tables."""
    own = worker.playbook
    if not worker.archetype:
        return own
    known = {**archetypes(tables), own.id: own} if own else archetypes(tables)
    return known[match(worker.archetype, {id: row.name for id, row in known.items()}, "archetype")]
