"""What can be chosen for a droid, and which choices cannot hold together."""

from sheetpress.core.errors import Problems
from sheetpress.core.picks import Pick, Picks
from sheetpress.core.tables import Tables
from sheetpress.core.words import series
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.creation import HP_DIE, LOW, PARTS_ROLLED, count_low, parts_kept
from sheetpress.games.droids.model import ATTRIBUTES, RANGES, TYPES
from sheetpress.games.droids.rules import KINDS


def declare(tables: Tables) -> tuple[Pick, ...]:
    rows = tables[t.PARTS].rows
    types = {type: f"Any {type.title()}" for type in TYPES if any(row.type == type for row in rows)}
    parts = types | {row.name: f"{row.type.title()}: {row.name}" for row in rows}
    weapons = {reach: f"Any {reach}" for reach in RANGES}
    weapons |= {key: ", ".join((f"{k.range.title()} D{k.die}", *k.tags)) for key, k in KINDS.items()}
    damages = {key: key.title() for key in ATTRIBUTES}
    hp = range(1, HP_DIE + 1)
    return (
        Pick("part", "Part", "A Part's name or a Type; may repeat.", parts, most=PARTS_ROLLED),
        Pick("weapon", "Weapon", "Melee, ranged, or a row of the weapon table.", weapons),
        Pick("damage", "Weapon damages", "Mind and Spark weapons are one die smaller.", damages),
        Pick("hp", "HP", "Hazard Protection.", numbers=hp),
        Pick("min-hp", "Least HP", "House rule: lower HP is rolled again.", numbers=hp),
        *(Pick(key, key.title(), "As rolled, before bonuses.", numbers=range(2, 13)) for key in ATTRIBUTES),
    )


def check(picks: Picks, tables: Tables) -> None:
    problems, wished = Problems(), picks.get("part", ())
    type_of = {row.name: row.type for row in tables[t.PARTS].rows}
    for type in TYPES:
        if len(same := [wish for wish in wished if type_of.get(wish, wish) == type]) > 1:
            problems.add("pick part", f"A droid has one {type.title()} Part at most, not {series(same)}.")
    if len(wished) > parts_kept(count_low(picks.number(key) or LOW for key in ATTRIBUTES)):
        problems.add(
            "pick part",
            f"Three Parts need two attributes at {LOW} or less. Pick two Parts, or lower an attribute.",
        )
    if (picks.number("hp") or HP_DIE) < (picks.number("min-hp") or 1):
        problems.add("pick hp", f"It is below the least HP, {picks.one('min-hp')}. Drop one of the two.")
    problems.raise_any()
