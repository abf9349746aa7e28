"""The rules of play. Each function that changes a droid returns a new one.

Weapons, bonuses and wear are the author's rules. Damage, rest, salvage and the workshop are house rules.
"""

from fractions import Fraction
from typing import NamedTuple

from sheetpress.core.errors import SheetpressError
from sheetpress.core.words import quote
from sheetpress.games.droids.model import (
    ATTRIBUTES,
    DEFENCES,
    DICE,
    LADDER,
    MOST_BONUS,
    MOST_SPARES,
    Current,
    Droid,
    Part,
    Weapon,
)

RAISES = {"head": "mind", "arm": "firewall", "torso": "armor", "leg": "body", "other": "spark"}
DEFENDED_BY = {"body": "armor", "mind": "firewall", "spark": "firewall"}
SCORES = ("hp", *ATTRIBUTES, *DEFENCES)
SAVE_DIE = 20
MAINTENANCE_DIE = 6
MAINTENANCE_COST = 1
REPAIR_COST = 1


# Weapons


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


def make_weapon(name: str, kind: str, damages: str = "body") -> Weapon:
    """Make a weapon from a row of the weapon table, such as "melee-d8"."""
    row = KINDS[kind]
    return Weapon(name=name, range=row.range, die=damage_die(row, damages), damages=damages, tags=row.tags)


# Scores


def bonus(part: Part) -> int:
    return 0 if part.die == "scrap" else part.bonus


def bonuses(droid: Droid, score: str) -> dict[str, int]:
    """List what raises an attribute, Armor or Firewall, by where it comes from."""
    found = {part.type: bonus(part) for part in droid.parts if part.type and RAISES[part.type] == score}
    if score == "armor" and droid.weapon and "A1" in droid.weapon.tags:
        found["weapon"] = 1
    return {source: amount for source, amount in found.items() if amount}


def total(droid: Droid, score: str) -> int | None:
    """Give a score's maximum, with its bonuses. Return None if it is not rolled yet."""
    if score == "hp":
        return droid.hp
    base = droid.attributes.scores().get(score, 0)
    return None if base is None else base + sum(bonuses(droid, score).values())


def marked(droid: Droid, score: str) -> int | None:
    """Give what belongs in a score's "now" box: the current value if one is stored, at most the maximum."""
    stored: int | None = getattr(droid.current, score, None)
    if stored is None:
        return None
    most = total(droid, score)
    return stored if most is None else min(stored, most)


def now(droid: Droid, score: str) -> int:
    """Give a score as it stands in play. One that is not rolled yet counts as 0."""
    current = marked(droid, score)
    return (total(droid, score) or 0) if current is None else current


def save_chance(score: int, sides: int = SAVE_DIE) -> Fraction:
    """Give the chance of rolling the score or under, on the d20 or on a Condition Die in a retry."""
    return Fraction(min(score, sides), sides)


def with_scores(droid: Droid, **scores: int) -> Droid:
    """Set some current scores, each between 0 and its maximum. A full score is not stored."""
    lowered = {}
    for score in SCORES:
        value = scores.get(score, getattr(droid.current, score, None))
        if value is not None and ((most := total(droid, score)) is None or value < most):
            lowered[score] = max(value, 0)
    return droid.model_copy(update={"current": Current.model_construct(None, **lowered) if lowered else None})


# Damage and recovery


def damage(droid: Droid, amount: int, damages: str = "body") -> Droid:
    """Take a hit: subtract Armor or Firewall, then lose HP, then the attribute."""
    through = max(amount - now(droid, DEFENDED_BY[damages]), 0)
    hp = now(droid, "hp")
    if through <= hp:
        return with_scores(droid, hp=hp - through) if through else droid
    return with_scores(droid, hp=0, **{damages: now(droid, damages) - (through - hp)})


def must_save(before: Droid, after: Droid) -> bool:
    """Tell whether a hit calls for a Body Save, which the droid must pass or go down."""
    return 0 < now(after, "body") < now(before, "body")


def passes(droid: Droid, attribute: str, roll: int) -> bool:
    """Tell whether a Save passes, on the d20 or on a Condition Die."""
    return roll <= now(droid, attribute)


def is_finished(droid: Droid) -> bool:
    return marked(droid, "body") == 0


def is_shut_down(droid: Droid) -> bool:
    return 0 in (marked(droid, "mind"), marked(droid, "spark"))


def restart(droid: Droid) -> Droid:
    """Restart a droid that went down or shut down. A Mind or Spark of 0 comes back as 1."""
    _check_not_finished(droid)
    return with_scores(droid, **{score: 1 for score in ("mind", "spark") if marked(droid, score) == 0})


def rest(droid: Droid) -> Droid:
    """Restore HP."""
    _check_not_finished(droid)
    return _restored(droid, "hp")


def maintain(droid: Droid, attribute: str, roll: int) -> Droid:
    """Spend a night and 1 Scrap to restore a d6, the `roll`, to one attribute. The night is a rest too."""
    _check_not_finished(droid)
    if marked(droid, attribute) in (None, total(droid, attribute)):
        raise SheetpressError(f"{attribute.title()} is full already.")
    paid = add_scrap(rest(droid), -MAINTENANCE_COST)
    return with_scores(paid, **{attribute: now(droid, attribute) + roll})


def overhaul(droid: Droid) -> Droid:
    """Spend a week in a workshop to restore every score."""
    _check_not_finished(droid)
    return _restored(droid, *SCORES)


def _restored(droid: Droid, *scores: str) -> Droid:
    current = droid.current and droid.current.model_copy(update=dict.fromkeys(scores))
    return with_scores(droid.model_copy(update={"current": current}))


def _check_not_finished(droid: Droid) -> None:
    if is_finished(droid):
        raise SheetpressError("A droid at 0 Body is finished, and cannot recover.")


# Scrap and Parts


def add_scrap(droid: Droid, amount: int) -> Droid:
    """Gain Scrap or, with a negative amount, spend it."""
    held = droid.scrap or 0
    if held + amount < 0:
        raise SheetpressError(f"That costs {-amount} Scrap, and the droid has {held}.")
    return droid.model_copy(update={"scrap": held + amount})


def steps_worn(part: Part | None) -> int:
    """Count the dice that are crossed off on a Part's Condition track."""
    return LADDER.index(part.die) if part and part.die else 0


def worn(part: Part) -> Part:
    """Make a Part one step worse. After the D20 it is Scrap."""
    _check_not_scrapped(part)
    return part.model_copy(update={"die": LADDER[steps_worn(part) + 1]})


def wear(droid: Droid, type: str) -> Droid:
    """Cross off a fitted Part's die after it is rolled. A Part that this scraps adds 1 Scrap."""
    part = worn(_fitted(droid, type))
    return _with_part(add_scrap(droid, 1) if part.die == "scrap" else droid, type, part)


def repair(droid: Droid, type: str) -> Droid:
    """Spend 1 Scrap to make a fitted Part one step better."""
    part = _fitted(droid, type)
    _check_not_scrapped(part)
    if not steps_worn(part):
        raise SheetpressError(f"{quote(part.name)} is as good as new already.")
    repaired = part.model_copy(update={"die": LADDER[steps_worn(part) - 1]})
    return _with_part(add_scrap(droid, -REPAIR_COST), type, repaired)


def upgrade_cost(new_bonus: int) -> int:
    return 2 * new_bonus


def upgrade(droid: Droid, type: str) -> Droid:
    """Spend Scrap in a workshop to add 1 to a fitted Part's bonus."""
    part = _fitted(droid, type)
    _check_not_scrapped(part)
    if part.bonus == MOST_BONUS:
        raise SheetpressError(f"{quote(part.name)} gives +{MOST_BONUS} already, which is the most.")
    upgraded = part.model_copy(update={"bonus": part.bonus + 1})
    return _with_part(add_scrap(droid, -upgrade_cost(upgraded.bonus)), type, upgraded)


def carry(droid: Droid, part: Part) -> Droid:
    """Add a Part to the spares."""
    if len(droid.spares) == MOST_SPARES:
        raise SheetpressError(f"A droid carries at most {MOST_SPARES} spare Parts. Drop one first.")
    return droid.model_copy(update={"spares": (*droid.spares, part)})


def drop(droid: Droid, index: int) -> Droid:
    """Leave a spare Part behind, by its place among the spares."""
    if index not in range(len(droid.spares)):
        raise SheetpressError("The droid has no such spare Part.")
    return droid.model_copy(update={"spares": droid.spares[:index] + droid.spares[index + 1 :]})


def salvage(droid: Droid, part: Part | None = None) -> Droid:
    """Take one of a finished machine's Parts as a spare, a step more worn, or else take 1 Scrap."""
    if part and (taken := worn(part)).die != "scrap":
        return carry(droid, taken)
    return add_scrap(droid, 1)


def remove(droid: Droid, type: str) -> Droid:
    """Take a Part off, and carry it as a spare unless it is scrapped."""
    part = _fitted(droid, type)
    return _with_part(_stowed(droid, part), type, None)


def fit(droid: Droid, index: int) -> Droid:
    """Fit a spare Part, by its place among the spares. The Part that comes off is carried in its turn."""
    lighter = drop(droid, index)
    part = droid.spares[index]
    _check_not_scrapped(part)
    old = droid.part(str(part.type))
    return _with_part(_stowed(lighter, old) if old else lighter, str(part.type), part)


def take_weapon(droid: Droid, weapon: Weapon) -> Droid:
    """Take a weapon in hand if the droid has none, or else in place of its second weapon."""
    if droid.weapon:
        return droid.model_copy(update={"second_weapon": weapon})
    return _refitted(droid, weapon=weapon)


def swap_weapons(droid: Droid) -> Droid:
    """Put the second weapon in hand, and carry the first."""
    if not droid.second_weapon:
        raise SheetpressError("The droid has no second weapon.")
    return _refitted(droid, weapon=droid.second_weapon, second_weapon=droid.weapon)


def _fitted(droid: Droid, type: str) -> Part:
    if part := droid.part(type):
        return part
    raise SheetpressError(f"The droid has no {type.title()} Part.")


def _check_not_scrapped(part: Part) -> None:
    if part.die == "scrap":
        raise SheetpressError(f"{quote(part.name)} is Scrap, and past using or mending.")


def _stowed(droid: Droid, part: Part) -> Droid:
    return droid if part.die == "scrap" else carry(droid, part)


def _with_part(droid: Droid, type: str, part: Part | None) -> Droid:
    """Put a Part, or none, in one bay."""
    bays = {one.type: one for one in droid.parts} | {type: part}
    return _refitted(droid, parts=tuple(filter(None, bays.values())))


def _refitted(droid: Droid, **changes: object) -> Droid:
    """Change what gives bonuses. No score stays above its maximum, and a changed defence is full."""
    changed = with_scores(droid).model_copy(update=changes)
    return _restored(changed, *(key for key in DEFENCES if total(changed, key) != total(droid, key)))
