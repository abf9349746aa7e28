"""What can be chosen for a droid, and which choices cannot hold together."""

from sheetpress.core.errors import Problems
from sheetpress.core.picks import Pick, Picks
from sheetpress.core.tables import Tables
from sheetpress.core.words import series
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.creation import (
    HP_DIE,
    LOW,
    PARTS_ROLLED,
    count_low,
    named,
    parts_kept,
    parts_wanted,
)
from sheetpress.games.droids.model import ATTRIBUTES, DICE, RANGES, TYPES, die_name
from sheetpress.games.droids.rules import KINDS
from sheetpress.games.droids.wording import HEADINGS, NAMES, USES


def part_pick(tables: Tables, most: int) -> Pick:
    rows = tables[t.PARTS].rows
    types = {type: f"Any {type.title()}" for type in TYPES if any(row.type == type for row in rows)}
    parts = types | {row.name: f"{row.type.title()}: {row.name}" for row in rows}
    sides = len(tables[t.PARTS].faces)
    help = f"A Part's name, a Type, or your d{sides} roll; may repeat."
    return Pick("part", "Part", help, parts, most=most, sides=sides)


def condition_pick(tables: Tables, most: int) -> Pick:
    dice, sides = {f"d{die}": die_name(die) for die in DICE}, len(tables[t.CONDITIONS].faces)
    help = f"For each Part in turn: a die such as d8, or your d{sides} roll such as 8."
    return Pick("condition", HEADINGS["condition"], help, dice, most=most, sides=sides)


def declare(tables: Tables) -> tuple[Pick, ...]:
    weapons = {reach: f"Any {reach}" for reach in RANGES}
    weapons |= {key: ", ".join((f"{k.range.title()} D{k.die}", *k.tags)) for key, k in KINDS.items()}
    damages = {key: key.title() for key in ATTRIBUTES}
    hp = range(1, HP_DIE + 1)
    return (
        part_pick(tables, most=PARTS_ROLLED),
        condition_pick(tables, most=PARTS_ROLLED),
        Pick("weapon", HEADINGS["weapon"], "Melee, ranged, or a row of the weapon table.", weapons),
        Pick("damage", "Weapon damages", "Mind and Spark weapons are one die smaller.", damages),
        Pick("hp", NAMES["hp"], f"{USES['hp']}.", numbers=hp),
        Pick("min-hp", "Least HP", "House rule: lower HP is rolled again.", numbers=hp),
        *(Pick(key, key.title(), "As rolled, before bonuses.", numbers=range(2, 13)) for key in ATTRIBUTES),
    )


def check(picks: Picks, tables: Tables) -> None:
    problems, wished = Problems(), [named(wish, tables) for wish in picks.get("part", ())]
    type_of = {row.name: row.type for row in tables[t.PARTS].rows}
    for type in TYPES:
        if len(same := [wish for wish in wished if type_of.get(wish, wish) == type]) > 1:
            what = f"A droid has one {type.title()} Part at most, not {series(same)}."
            problems.add("pick part", f"{what} Keep the first, and roll or choose again.")
    if parts_wanted(picks) > parts_kept(count_low(picks.number(key) or LOW for key in ATTRIBUTES)):
        problems.add(
            "pick part",
            f"Three Parts need two attributes at {LOW} or less. Pick two Parts, or lower an attribute.",
        )
    if (picks.number("hp") or HP_DIE) < (picks.number("min-hp") or 1):
        problems.add("pick hp", f"It is below the least HP, {picks.one('min-hp')}. Drop one of the two.")
    problems.raise_any()
