"""Making a droid, in the order of the rules."""

from collections.abc import Collection, Iterable, Sequence
from operator import attrgetter

from sheetpress.core.dice import Dice
from sheetpress.core.errors import SheetpressError
from sheetpress.core.party import Party
from sheetpress.core.picks import Picks
from sheetpress.core.tables import Spec, Tables
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.model import ATTRIBUTES, DICE, Attributes, Droid, Part, Weapon
from sheetpress.games.droids.rules import KINDS, make_weapon, steps_worn

LOW = 5
HP_DIE = 6
SCRAP = 3
PARTS_ROLLED = 3
FLASHLIGHT = "Flashlight"
# House odds, on a d10: one weapon in five damages Mind or Spark.
DAMAGE_FACES = ("body",) * 8 + ("mind", "spark")


def roll(dice: Dice, tables: Tables, picks: Picks, party: Party) -> Droid:
    def draw(table: Spec[str]) -> str:
        return dice[table.name].choice(party.fresh(tables[table].faces))

    attributes = roll_attributes(dice, picks)
    hp = picks.number("hp") or roll_hp(dice["hp"], least=picks.number("min-hp") or 1)
    wished, conditions = picks.get("part", ()), picks.get("condition", ())
    rolled = roll_parts(dice, tables, wished, party, conditions=conditions)
    kept = keep(rolled, count_low(attributes.values()), chosen=max(len(wished), len(conditions)))
    nicknames = party.fresh(tables[t.NICKNAMES].faces)

    def name(dice: Dice) -> str:
        return f"{dice.choice(nicknames)} {dice.choice(tables[t.SERIES].faces)}-{dice.d(90) + 9}"

    return Droid(
        name=party.name(dice["name"], name),
        attributes=Attributes(**attributes),
        hp=hp,
        scrap=SCRAP,
        parts=tuple(kept),
        passed_over=next((part for part in rolled if part.type not in [one.type for one in kept]), None),
        weapon=roll_weapon(dice, tables, picks, party),
        gear=(FLASHLIGHT, draw(t.CARGO)),
        purpose=draw(t.PURPOSES),
        glitch=draw(t.GLITCHES),
        directive=draw(t.DIRECTIVES),
        ties=(draw(t.TIES),),
    )


def roll_attributes(dice: Dice, picks: Picks) -> dict[str, int]:
    """Roll 2d6 for each attribute. If three Parts were chosen, roll until the dice allow three."""
    streams = {key: dice[key] for key in ATTRIBUTES}
    while True:
        scores = {key: picks.number(key) or stream.d(6) + stream.d(6) for key, stream in streams.items()}
        if parts_kept(count_low(scores.values())) >= parts_wanted(picks):
            return scores


def roll_hp(dice: Dice, least: int) -> int:
    """Roll a d6 for HP. By the optional house rule, roll again while it is under `least`."""
    while (hp := dice.d(HP_DIE)) < least:
        continue
    return hp


def count_low(scores: Iterable[int | None]) -> int:
    return sum(score is not None and score <= LOW for score in scores)


def parts_kept(low: int) -> int:
    return PARTS_ROLLED if low >= 2 else PARTS_ROLLED - 1


def parts_wanted(picks: Picks) -> int:
    """Count the Parts that were chosen. One that was given as a roll may have to be passed over."""
    return sum(not wish.isdecimal() for wish in picks.get("part", ()))


def named(wish: str, tables: Tables) -> str:
    """Turn a picked roll on the Parts table into that Part's name. A name or a Type stays as it is."""
    table = tables[t.PARTS]
    is_roll = wish.isdecimal() and all(row.name != wish for row in table.rows)
    return table.faces[int(wish) - 1].name if is_roll else wish


def roll_condition(dice: Dice, tables: Tables, wish: str = "") -> int:
    """Roll a Condition Die, unless it was picked as a die ("d8") or as a roll on its table ("8")."""
    faces = tables[t.CONDITIONS].faces
    if wish.startswith("d"):
        return int(wish[1:])
    return (faces[int(wish) - 1] if wish else dice.choice(faces)).die


def roll_parts(
    dice: Dice,
    tables: Tables,
    wished: Sequence[str],
    party: Party,
    count: int = PARTS_ROLLED,
    taken: Collection[str | None] = (),
    conditions: Sequence[str] = (),
) -> list[Part]:
    """Roll Parts of different Types that are not `taken`, beginning with those wished for by name or Type."""
    parts: list[Part] = []
    wished = [named(wish, tables) for wish in wished]
    rows = [row for row in tables[t.PARTS].faces if row.type not in taken]
    for index in range(count):
        if not rows:
            raise SheetpressError("The table has no Part of a Type that this droid lacks.")
        options = [row for row in rows if wished[index] in (row.type, row.name)] if wished[index:] else rows
        # Leaving out the Types already rolled gives the same odds as rolling them again.
        row = dice["part"][index].choice(party.fresh(options, attrgetter("name")))
        rows = [other for other in rows if other.type != row.type]
        parts.append(
            row.part(roll_condition(dice["condition"][index], tables, *conditions[index : index + 1]))
        )
    return parts


def keep(rolled: Sequence[Part], low: int, chosen: int = 0) -> list[Part]:
    """Keep the first `chosen` Parts, then the least worn. Three low attributes make the most worn a D4."""
    best_first = [*rolled[:chosen], *sorted(rolled[chosen:], key=steps_worn)]
    kept = [part for part in rolled if part in best_first[: parts_kept(low)]]
    if low == len(ATTRIBUTES):
        worst = max(kept, key=steps_worn)
        kept[kept.index(worst)] = worst.model_copy(update={"die": DICE[0]})
    return kept


def roll_weapon(dice: Dice, tables: Tables, picks: Picks, party: Party) -> Weapon:
    row = dice["weapon"].choice(
        [key for key, kind in KINDS.items() if picks.one("weapon") in (None, key, kind.range)]
    )
    damages = picks.one("damage") or dice["damage"].choice(DAMAGE_FACES)
    names = [one.name for one in tables[t.WEAPONS].faces if one.kind == row and one.damages == damages]
    name = dice["weapon name"].choice(party.fresh(names or [f"{KINDS[row].range.title()} weapon"]))
    return make_weapon(name, row, damages)
