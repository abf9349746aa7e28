"""Droids in play: bonuses, weapons and Saves."""

from fractions import Fraction
from typing import NamedTuple

from sheetpress.games.droids.model import DICE, Droid, Part, Weapon

RAISES = {"head": "mind", "arm": "firewall", "torso": "armor", "leg": "body", "other": "spark"}
SAVE_DIE = 20


class WeaponKind(NamedTuple):
    """A row of the weapon table."""

    range: str
    die: int
    tags: tuple[str, ...] = ()


KINDS = {
    f"{kind.range}-d{kind.die}": kind
    for kind in (
        WeaponKind("melee", 6, ("A1",)),
        WeaponKind("melee", 8),
        WeaponKind("melee", 10, ("bulky",)),
        WeaponKind("melee", 12, ("bulky", "slow")),
        WeaponKind("ranged", 6),
        WeaponKind("ranged", 8, ("bulky",)),
        WeaponKind("ranged", 10, ("bulky", "slow")),
    )
}


def damage_die(kind: WeaponKind, damages: str) -> int:
    """Give the die that a weapon rolls: one size smaller if it damages Mind or Spark."""
    return kind.die if damages == "body" else DICE[DICE.index(kind.die) - 1]


def kind_of(weapon: Weapon) -> str | None:
    """Find the row of the weapon table that this weapon comes from, if any."""
    for name, kind in KINDS.items():
        if (kind.range, damage_die(kind, weapon.damages)) == (weapon.range, weapon.die):
            return name
    return None


def bonus(part: Part) -> int:
    return 0 if part.die == "scrap" else part.bonus


def bonuses(droid: Droid, score: str) -> dict[str, int]:
    """List what raises an attribute, Armor or Firewall, by where it comes from."""
    found = {part.type: bonus(part) for part in droid.parts if part.type and RAISES[part.type] == score}
    if score == "armor" and droid.weapon and "A1" in droid.weapon.tags:
        found["weapon"] = 1
    return {source: amount for source, amount in found.items() if amount}


def total(droid: Droid, score: str) -> int | None:
    """Add its bonuses to an attribute, Armor or Firewall. Return None if it is not rolled yet."""
    base = droid.attributes.scores().get(score, 0)
    return None if base is None else base + sum(bonuses(droid, score).values())


def save_chance(score: int, sides: int = SAVE_DIE) -> Fraction:
    """Give the chance of rolling the score or under, on the d20 or on a Condition Die in a retry."""
    return Fraction(min(score, sides), sides)
