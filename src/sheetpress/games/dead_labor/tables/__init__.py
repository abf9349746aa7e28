"""Dead Labor's tables. Each is the TOML file of its name, beside this one."""

from importlib.resources import files
from typing import Annotated

from sheetpress.core.schema import Record, number, wording
from sheetpress.core.tables import Spec, Tables, text_table
from sheetpress.games.dead_labor.model import Archetype, Slug


class AttributeRow(Record):
    body: Annotated[int, number(-9, 9)]
    mind: Annotated[int, number(-9, 9)]
    credit: Annotated[int, number(-9, 9)]


class Kit(Record):
    archetype: Slug
    text: Annotated[str, wording(44)]


ROWS = Spec("attributes", "Attribute rows", AttributeRow, identity=None, die=6, group="attribute rows")
ARCHETYPES = Spec("archetypes", "Archetypes", Archetype, identity=lambda row: row.id, group="")
GIVEN_NAMES = text_table("given_names", "Given names", 24)
SURNAMES = text_table("surnames", "Surnames", 24)
CORPS = text_table("corps", "Corps", 56)
JOBS = text_table("jobs", "Day jobs", 70)
LOOKS = text_table("looks", "Looks", 70)
WANTS = text_table("wants", "Wants", 70)
GEAR = text_table("gear", "Gear", 48)
KIT = Spec("kit", "Gear by archetype", Kit, identity=lambda row: row.text)
TIES = text_table("ties", "Ties", 60)

BUILT_IN = Tables(
    files(__name__), (ROWS, ARCHETYPES, GIVEN_NAMES, SURNAMES, CORPS, JOBS, LOOKS, WANTS, GEAR, KIT, TIES)
)
