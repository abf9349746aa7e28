"""Droids' tables. Each is the TOML file of its name, beside this one."""

from dataclasses import replace
from functools import lru_cache
from importlib.resources import files
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from sheetpress.core.errors import SheetpressError
from sheetpress.core.placeholders import placeholders
from sheetpress.core.schema import Record, listed, nonempty_text, number, one_of, slug, text
from sheetpress.core.tables import Spec, Tables, text_table
from sheetpress.games.droids.model import (
    DANGERS,
    DICE,
    MOST_BONUS,
    TYPES,
    Attribute,
    Part,
    Type,
    Weapon,
    die_from,
)
from sheetpress.games.droids.rules import KINDS, make_weapon


def _unmarked(name: str) -> str:
    if name.endswith("+"):
        raise SheetpressError("A plus sign after a Part's name marks an upgrade. Remove it.")
    return name


class PartRow(Record):
    type: Type
    name: Annotated[str, nonempty_text(26), AfterValidator(_unmarked)]
    feat: Annotated[str, nonempty_text(110)]
    drawing: Annotated[str, BeforeValidator(slug)] = ""

    @lru_cache(maxsize=1024)  # noqa: B019
    def part(self, die: int | None) -> Part:
        return Part(type=self.type, name=self.name, feat=self.feat, drawing=self.drawing, die=die)


class ConditionRow(Record):
    die: Annotated[int, die_from(DICE, required=True)]


class WeaponRow(Record):
    kind: Annotated[str, one_of(KINDS.keys(), "kind of weapon")]
    damages: Attribute = "body"
    name: Annotated[str, nonempty_text(28)]

    def weapon(self) -> Weapon:
        return make_weapon(self.name, self.kind, self.damages)


class FoeScores(Record):
    """A foe's scores. They are totals, to which its Parts add nothing."""

    hp: Annotated[int, number(0, 40)]
    body: Annotated[int, number(1, 20)]
    mind: Annotated[int, number(1, 20)]
    spark: Annotated[int, number(1, 20)]
    armor: Annotated[int, number(0, MOST_BONUS)] = 0
    firewall: Annotated[int, number(0, MOST_BONUS)] = 0


class FoeWeapon(Weapon):
    name: Annotated[str, nonempty_text(28)]
    die: Annotated[int, die_from(DICE, required=True)]


class FoeRow(Record):
    name: Annotated[str, nonempty_text(24)]
    danger: Annotated[str, one_of(DANGERS.keys(), "danger")] | None = Field(
        default=None, description="Leave this out to have the foe graded by simulated fights."
    )
    wants: Annotated[str, nonempty_text(80)]
    fights: Annotated[str, nonempty_text(104)]
    attacks: Annotated[int, number(1, 4)] = 1
    scores: FoeScores
    weapon: FoeWeapon
    parts: Annotated[tuple[Part, ...], listed(len(TYPES), least=1)]


class Guard(Record):
    foe: Annotated[str, nonempty_text(24)]
    doing: Annotated[str, nonempty_text(64)]


class PlaceRow(Record):
    name: Annotated[str, nonempty_text(22)]
    look: Annotated[str, nonempty_text(150)]
    obstacle: Annotated[str, nonempty_text(180)]
    part: Annotated[str, nonempty_text(26)]
    part_is: Annotated[str, nonempty_text(34)]
    onward: Annotated[str, text(64)] = ""


class SiteRow(Record):
    name: Annotated[str, nonempty_text(26)]
    local: Annotated[str, nonempty_text(16)]
    local_is: Annotated[str, nonempty_text(96)]
    shortcut: Annotated[str, nonempty_text(104)]
    troubles: Annotated[tuple[Annotated[str, nonempty_text(90)], ...], listed(6)] = ()
    guards: Annotated[tuple[Guard, ...], listed(6, least=1)]
    places: Annotated[tuple[PlaceRow, ...], listed(3, least=3)]


class JobRow(Record):
    name: Annotated[str, nonempty_text(30)]
    site: Annotated[str, nonempty_text(26)]
    leader: Annotated[str, nonempty_text(24)]
    patron: Annotated[str, nonempty_text(16)]
    patron_is: Annotated[str, nonempty_text(60)]
    reward: Annotated[str, nonempty_text(26)]
    offer: Annotated[str, nonempty_text(230)]
    truth: Annotated[str, nonempty_text(270)]
    scenes: Annotated[tuple[Annotated[str, nonempty_text(200)], ...], listed(3, least=3)]
    clock: Annotated[tuple[Annotated[str, nonempty_text(110)], ...], listed(3, least=3)]
    endings: Annotated[tuple[Annotated[str, nonempty_text(110)], ...], listed(2, least=2)]


PLACEHOLDERS = ("site", "first", "second", "third", "patron", "local", "leader", "guard")
StoryText = Annotated[str, placeholders(*PLACEHOLDERS)]


class HookRow(Record):
    directive: Annotated[str, text(66)] = ""
    text: Annotated[StoryText, nonempty_text(124)]


Twist = Annotated[StoryText, nonempty_text(120)]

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
# No sheet draws on these, so they have no group to name in its footer.
FOES = Spec("foes", "Foes", FoeRow, identity=lambda row: row.name, group="")
SITES = Spec("sites", "Scenario sites", SiteRow, identity=lambda row: row.name, group="")
JOBS = Spec("jobs", "Scenario jobs", JobRow, identity=lambda row: row.name, group="")
HOOKS = Spec("hooks", "Scenario hooks", HookRow, identity=lambda row: row.text, group="")
TWISTS: Spec[str] = Spec("twists", "Scenario twists", Twist, group="", letters=120)
TROUBLES = replace(text_table("troubles", "Scenario troubles", 90), group="")

BUILT_IN = Tables(
    files(__name__),
    (
        *(PARTS, CONDITIONS, WEAPONS, NICKNAMES, SERIES, PURPOSES, GLITCHES, DIRECTIVES, CARGO, TIES),
        *(FOES, SITES, JOBS, HOOKS, TWISTS, TROUBLES),
    ),
)
