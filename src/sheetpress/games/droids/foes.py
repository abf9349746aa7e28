"""Foes: their table's rows made ready to run, and how many of them make a fair fight."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from sheetpress.core.dice import Dice
from sheetpress.core.errors import Problems
from sheetpress.core.party import Party
from sheetpress.core.picks import Picks
from sheetpress.core.tables import Tables
from sheetpress.games.droids import checks, creation, fights
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.model import BOSSES, DANGERS, Attributes, Droid, Part

USUAL_PARTY = 4
FAIR_WIN_RATE = 0.8
GRADING_FIGHTS = 150
USUAL_DIE = 8  # for a Part whose row gives no Condition


class Handicap(NamedTuple):
    """What is taken from a boss that is too much for a small party."""

    words: str  # they follow the word "with"
    hp_kept: float
    attacks_lost: int


# By the boss's danger and the party's size. A lone droid gets the last.
HANDICAPS = {
    ("high", 2): Handicap("half its HP", hp_kept=0.5, attacks_lost=0),
    ("extreme", 3): Handicap("one attack fewer", hp_kept=1, attacks_lost=1),
    ("extreme", 2): Handicap("one attack and half its HP", hp_kept=0.5, attacks_lost=3),
}
# What parties of one to twelve droids can take on besides one boss, in the units of DANGERS. Droids all
# strike a boss at once, so this grows faster than the party does. It comes from simulated fights.
SPARE_STRENGTH = {
    "high": (0, 0, 2, 7, 10, 14, 18, 21, 25, 28, 31, 34),
    "extreme": (0, 0, 0, 0, 4, 10, 13, 17, 21, 25, 28, 32),
}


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

    @property
    def is_boss(self) -> bool:
        return self.danger in BOSSES

    @cached_property
    def fighter(self) -> fights.Fighter:
        """Make the foe a droid for simulated fights. Its only Parts stand for its Armor and Firewall."""
        scores, weapon = self.row.scores, self.row.weapon
        defences = {"torso": scores.armor, "arm": scores.firewall}
        droid = Droid(
            hp=scores.hp,
            attributes=Attributes(body=scores.body, mind=scores.mind, spark=scores.spark),
            parts=tuple(Part(type=type, bonus=bonus) for type, bonus in defences.items() if bonus),
            weapon=weapon.model_copy(update={"tags": tuple(tag for tag in weapon.tags if tag != "A1")}),
        )
        return fights.Fighter(droid, self.row.attacks, is_boss=self.is_boss)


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
    return make_foe(tables.find(t.FOES, name, "foe"), tables)


def fair_count(danger: str, droids: int = USUAL_PARTY) -> int:
    """Count the foes of one danger that a party is a match for, at one medium foe to a droid."""
    return DANGERS["medium"] * droids // DANGERS[danger]


def spare_strength(danger: str, droids: int) -> int:
    """Measure how far a party outmatches one foe, in the units of DANGERS."""
    measured = SPARE_STRENGTH.get(danger, (0,))
    beyond = max(droids - len(measured), 0)
    return measured[droids - beyond - 1] + DANGERS["medium"] * beyond


def fair_fight(danger: str, droids: int) -> FairFight:
    """Work out how many foes of one danger a party of this size should meet."""
    if danger not in BOSSES:
        return FairFight(fair_count(danger, droids))
    more, left_over = divmod(spare_strength(danger, droids), DANGERS[danger])
    handicap = HANDICAPS.get((danger, droids) if droids > 1 else ("extreme", 2))
    return FairFight(1 + more, left_over // DANGERS["low"], handicap)


def weakened(foe: Foe, droids: int) -> Foe:
    """Return the foe as a party of this size should meet it. It always keeps one attack."""
    handicap = fair_fight(foe.danger, droids).handicap
    if handicap is None:
        return foe
    scores = foe.row.scores.model_copy(update={"hp": int(foe.row.scores.hp * handicap.hp_kept)})
    attacks = max(foe.row.attacks - handicap.attacks_lost, 1)
    row = foe.row.model_copy(update={"danger": foe.danger, "scores": scores, "attacks": attacks})
    return Foe(row, foe.parts)


def grade(foe: Foe) -> str:
    """Find the danger at which a fair number of this foe is beaten most nearly four times in five."""

    def miss(danger: str) -> float:
        graded = Foe(foe.row.model_copy(update={"danger": danger}), foe.parts)
        side = [graded.fighter] * fair_count(danger)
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
