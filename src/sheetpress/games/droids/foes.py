"""Foes: their table's rows made ready to run, and how many of them make a fair fight."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property, lru_cache
from typing import NamedTuple

from sheetpress.core.dice import Dice
from sheetpress.core.errors import Problems
from sheetpress.core.party import Party
from sheetpress.core.picks import Picks
from sheetpress.core.tables import Tables
from sheetpress.games.droids import checks, creation, fights
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.model import DANGERS, Attributes, Droid, Part

USUAL_PARTY = 4
LARGE_PARTY = 6
FAIR_WIN_RATE = 0.8
GRADING_FIGHTS = 150
USUAL_DIE = 8  # for a Part whose row gives no Condition


class Handicap(Enum):
    """What is taken from a foe that is too much for a small party. Each value follows the word "with"."""

    HALF_HP = "half its HP"
    ATTACK = "one attack fewer"
    ATTACK_AND_HP = "one attack fewer and no HP"


class FairFight(NamedTuple):
    """The foes of one danger that a party beats about four times in five."""

    foes: int
    helpers: int = 0  # foes of low danger, beside them
    handicap: Handicap | None = None

    def __str__(self) -> str:
        return f"{self.foes} + {self.helpers} low" if self.helpers else str(self.foes)


@dataclass(frozen=True)
class Foe:
    """A kind of foe, with the table's text for each Part that can be salvaged from it."""

    row: t.FoeRow
    parts: tuple[Part, ...]

    @cached_property
    def danger(self) -> str:
        return self.row.danger or grade(self)

    @cached_property
    def fighter(self) -> fights.Fighter:
        """Make it a droid for the rules to act on, whose only Parts stand for its Armor and Firewall."""
        scores, weapon = self.row.scores, self.row.weapon
        guards = {"torso": scores.armor, "arm": scores.firewall}
        droid = Droid(
            hp=scores.hp,
            attributes=Attributes(body=scores.body, mind=scores.mind, spark=scores.spark),
            parts=tuple(Part(type=type, bonus=bonus) for type, bonus in guards.items() if bonus),
            weapon=weapon.model_copy(update={"tags": tuple(tag for tag in weapon.tags if tag != "A1")}),
        )
        return fights.Fighter(droid, self.row.attacks)


def make_foe(row: t.FoeRow, tables: Tables) -> Foe:
    """Look up a foe's Parts. Ours keep our Parts, even if a pack gives one's name to another Type."""
    if row in t.BUILT_IN[t.FOES].rows:
        tables = t.BUILT_IN
    problems, parts = Problems(), {}
    for index, typed in enumerate(row.parts, 1):
        with problems.at(f"parts[{index}]"):
            part = checks.settle_part(typed, tables)
            if part.type in parts:
                problems.add("parts", f"There are two Parts of Type {part.type}. A foe has one at most.")
            parts[part.type] = part.model_copy(update={"die": part.die or USUAL_DIE})
    problems.raise_any()
    return Foe(row, tuple(parts.values()))


def find_foe(name: str, tables: Tables) -> Foe:
    return make_foe(t.find_row(t.FOES, name, tables, "foe"), tables)


def fair_count(danger: str, droids: int = USUAL_PARTY) -> int:
    """Count the foes of one danger that a party is a match for, at one medium foe to a droid."""
    return DANGERS["medium"] * droids // DANGERS[danger]


def spare_strength(danger: str, droids: int) -> int:
    """Measure how far a party outmatches one large foe, in the units of DANGERS. It is negative if less.

    Droids all strike a large foe at once, so each one more or fewer counts for two low foes. A large party
    makes such short work of a single extreme foe that it needs one more.
    """
    low_foes = 2 * (droids - USUAL_PARTY)
    if danger == "extreme" and droids >= LARGE_PARTY:
        low_foes += 1
    return DANGERS["extreme"] + DANGERS["low"] * low_foes - DANGERS[danger]


def fair_fight(danger: str, droids: int) -> FairFight:
    if DANGERS[danger] <= DANGERS["medium"]:
        return FairFight(fair_count(danger, droids))
    spare = spare_strength(danger, droids)
    if spare < 0:
        handicaps = {-2: Handicap.HALF_HP, -4: Handicap.ATTACK}
        return FairFight(1, handicap=handicaps.get(spare, Handicap.ATTACK_AND_HP))
    more, left_over = divmod(spare, DANGERS[danger])
    return FairFight(1 + more, helpers=left_over // DANGERS["low"])


def weakened(foe: Foe, droids: int) -> Foe:
    """Return the foe as a party of this size should meet it. One with a single attack loses HP instead."""
    handicap, hp, attacks = fair_fight(foe.danger, droids).handicap, foe.row.scores.hp, foe.row.attacks
    if handicap is None:
        return foe
    if handicap is Handicap.HALF_HP:
        hp //= 2
    elif handicap is Handicap.ATTACK and attacks > 1:
        attacks -= 1
    else:
        hp, attacks = 0, max(attacks - 1, 1)
    scores = foe.row.scores.model_copy(update={"hp": hp})
    row = foe.row.model_copy(update={"danger": foe.danger, "scores": scores, "attacks": attacks})
    return Foe(row, foe.parts)


def grade(foe: Foe) -> str:
    """Find the danger at which a fair number of this foe is beaten most nearly four times in five."""

    def miss(danger: str) -> float:
        side = [foe.fighter] * fair_count(danger)
        rate = fights.win_rate(pregens(), USUAL_PARTY, side, GRADING_FIGHTS, Dice("grading"))
        return abs(rate - FAIR_WIN_RATE)

    return min(DANGERS, key=miss)


@lru_cache(maxsize=2)
def pregens(count: int = 200) -> tuple[Droid, ...]:
    """Roll the droids that foes are graded against."""
    party = Party()
    return tuple(
        creation.roll(Dice("pregens")[number], t.BUILT_IN, Picks(), party) for number in range(count)
    )
