"""Foes: their table's rows made ready to run, and how many of them make a fair fight."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from sheetpress.core.dice import Dice
from sheetpress.core.errors import Problems
from sheetpress.core.party import Party
from sheetpress.core.picks import Picks
from sheetpress.core.tables import Tables
from sheetpress.games.droids import checks, creation, fights
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.model import DANGERS, Attributes, Droid, Part

USUAL_PARTY = 4
FAIR_WIN_RATE = 0.8
GRADING_FIGHTS = 150
USUAL_DIE = 8  # for a Part whose row gives no Condition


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


def strength(droids: int) -> int:
    """Give the danger that a party is a match for, in the units of DANGERS."""
    return DANGERS["medium"] * droids


def fair_count(danger: str, droids: int = USUAL_PARTY) -> int:
    """Count the foes of one danger that make a fair fight. It is 0 if even one is too many."""
    return strength(droids) // DANGERS[danger]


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


def droids_short(danger: str, droids: int) -> int:
    """Count the droids that a party lacks to be a match for one foe of this danger."""
    return max(DANGERS[danger] - strength(droids), 0) // DANGERS["medium"]
