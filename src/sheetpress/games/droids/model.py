"""A droid, its Parts and its weapon."""

import re
from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from sheetpress.core.character import Character
from sheetpress.core.errors import SheetpressError
from sheetpress.core.schema import Line, Name, Record, listed, number, number_or_blank, one_of, slug
from sheetpress.core.words import quote, series

ATTRIBUTES = ("body", "mind", "spark")
DEFENCES = ("armor", "firewall")
TYPES = ("head", "arm", "torso", "leg", "other")
RANGES = ("melee", "ranged")
TAGS = ("A1", "bulky", "slow")
DICE = (4, 6, 8, 10, 12, 20)
MOST_BONUS = 4
MOST_SPARES = 50
# How much of a fair fight one foe of each danger is, where each droid is a match for 3.
DANGERS = {"low": 2, "medium": 3, "high": 6, "extreme": 12}
BOSSES = ("high", "extreme")  # the dangers of foes that fight on to 0 Body

Condition = int | Literal["scrap"]
LADDER: tuple[Condition, ...] = (*DICE, "scrap")


def die_from(steps: tuple[Condition, ...], *, required: bool = False) -> BeforeValidator:
    """Make a validator that reads 8, "8", "d8" and "D8" as the same die."""

    def check(typed: object) -> Condition | None:
        if isinstance(typed, float) and typed.is_integer():
            typed = int(typed)
        if typed in steps:
            return steps[steps.index(typed)]
        spelt = "" if typed is None else re.sub(r"\s*d\s*", "d", " ".join(str(typed).lower().split()))
        if not spelt and not required:
            return None
        for step in steps:
            if spelt in (str(step), f"0{step}", f"d{step}", f"1d{step}"):
                return step
        raise SheetpressError(f"{quote(typed)} is no such die. Use {series(map(die_name, steps), 'or')}.")

    return BeforeValidator(check)


def die_name(step: Condition | None) -> str:
    return "" if step is None else "Scrap" if step == "scrap" else f"D{step}"


Count = Annotated[int | None, number_or_blank(0, 999)]
Type = Annotated[str, one_of(TYPES, "Type")]
Attribute = Annotated[str, one_of(ATTRIBUTES, "attribute")]


class Attributes(Record):
    body: Count = None
    mind: Count = None
    spark: Count = None

    def scores(self) -> dict[str, int | None]:
        return {"body": self.body, "mind": self.mind, "spark": self.spark}


class Current(Attributes):
    """The scores that stand below their maximum. One that is left out is full."""

    hp: Count = None
    armor: Count = None
    firewall: Count = None


class Part(Record):
    """A Body Part. Its `die` is its Condition."""

    type: Type | None = None
    name: Name = ""
    feat: Line = ""
    die: Annotated[Condition | None, die_from(LADDER)] = None
    bonus: Annotated[int, number(1, MOST_BONUS)] = 1
    drawing: Annotated[str, BeforeValidator(slug)] = ""


def _tags(typed: object) -> object:
    return re.findall(r"[^\s,;]+", typed) if isinstance(typed, str) else typed


class Weapon(Record):
    name: Name = ""
    range: Annotated[str, one_of(RANGES, "range")] | None = None
    die: Annotated[int | None, die_from(DICE)] = None
    damages: Attribute = "body"
    tags: Annotated[
        tuple[Annotated[str, one_of(TAGS, "tag")], ...],
        listed(len(TAGS)),
        BeforeValidator(_tags),
        AfterValidator(lambda tags: tuple(dict.fromkeys(tags))),
    ] = ()


class Droid(Character):
    worked_out = ("armor", "armour", "firewall")

    game: str = "droids"
    purpose: Line = Field(default="", description='Follows the words "Built to".')
    glitch: Line = ""
    directive: Line = ""
    hp: Count = Field(default=None, description="Hazard Protection, when fully rested.")
    scrap: Count = None
    attributes: Attributes = Field(
        default=Attributes(), description="As rolled. The sheet adds the Parts' bonuses."
    )
    current: Current | None = Field(
        default=None,
        description="hp, body, mind and spark after damage, if you wish.",
        examples=[{"hp": 0, "body": 3}],
    )
    weapon: Weapon | None = Field(
        default=None,
        description="The die is the one rolled in play. Tags: A1, bulky, slow.",
        examples=[{"name": "Spanner", "range": "melee", "die": 8}],
    )
    second_weapon: Weapon | None = Field(
        default=None,
        description="A weapon that is carried, but not in hand.",
        examples=[{"name": "Rivet gun", "range": "ranged", "die": 6}],
    )
    parts: Annotated[tuple[Part, ...], listed(2 * len(TYPES))] = Field(
        default=(),
        description='One of each Type at most. die: 4, 6, 8, 10, 12, 20 or "scrap". bonus: 1 to 4.',
        examples=[({"type": "arm", "name": "Ladle", "feat": "Serve soup.", "die": 8},)],
    )
    passed_over: Part | None = Field(
        default=None, description="The Part that was rolled but not kept. You may swap it in before play."
    )
    spares: Annotated[tuple[Part, ...], listed(MOST_SPARES)] = Field(
        default=(),
        description="Parts that are carried, but not fitted. They give no bonus.",
        examples=[({"name": "Pogo Coils", "die": 10},)],
    )

    @property
    def is_blank(self) -> bool:
        return super().is_blank and not self.parts and self.attributes == Attributes()

    def part(self, type: str) -> Part | None:
        return next((part for part in self.parts if part.type == type), None)

    def cards(self) -> Iterable[str]:
        rolled = (*self.parts, self.passed_over) if self.passed_over else self.parts
        weapon = self.weapon.name if self.weapon else ""
        nickname = self.name.partition(" ")[0]
        flavour = (nickname, weapon, self.purpose, self.glitch, self.directive)
        return (*super().cards(), *flavour, *(part.name for part in rolled))
