"""Droids' tables. Each is the TOML file of its name, beside this one."""

from importlib.resources import files
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from sheetpress.core.errors import SheetpressError
from sheetpress.core.schema import Record, one_of, slug, wording
from sheetpress.core.tables import Spec, Tables, text_table
from sheetpress.games.droids.model import DICE, Attribute, Part, Type, Weapon, die_from
from sheetpress.games.droids.rules import KINDS, make_weapon


def _unmarked(name: str) -> str:
    if name.endswith("+"):
        raise SheetpressError("A plus sign after a Part's name marks an upgrade. Remove it.")
    return name


class PartRow(Record):
    type: Type
    name: Annotated[str, wording(26), AfterValidator(_unmarked)]
    feat: Annotated[str, wording(110)]
    drawing: Annotated[str, BeforeValidator(slug)] = ""

    def part(self, die: int | None) -> Part:
        return Part(type=self.type, name=self.name, feat=self.feat, drawing=self.drawing, die=die)


class ConditionRow(Record):
    die: Annotated[int, die_from(DICE, required=True)]


class WeaponRow(Record):
    kind: Annotated[str, one_of(KINDS.keys(), "kind of weapon")]
    damages: Attribute = "body"
    name: Annotated[str, wording(28)]

    def weapon(self) -> Weapon:
        return make_weapon(self.name, self.kind, self.damages)


PARTS = Spec("parts", "Body Parts", PartRow, identity=lambda row: row.name, die=100, group="Parts")
CONDITIONS = Spec("conditions", "Condition", ConditionRow, identity=None, die=12, group="starting Condition")
WEAPONS = Spec("weapons", "Weapon names", WeaponRow, identity=lambda row: row.name)
NICKNAMES = text_table("nicknames", "Nicknames", 24)
SERIES = text_table("series", "Series", 8)
PURPOSES = text_table("purposes", "Built to", 66)
GLITCHES = text_table("glitches", "Glitches", 66)
DIRECTIVES = text_table("directives", "Directives", 66)
CARGO = text_table("cargo", "Keepsakes", 44)
TIES = text_table("ties", "Ties", 60)

BUILT_IN = Tables(
    files(__name__),
    (PARTS, CONDITIONS, WEAPONS, NICKNAMES, SERIES, PURPOSES, GLITCHES, DIRECTIVES, CARGO, TIES),
)
