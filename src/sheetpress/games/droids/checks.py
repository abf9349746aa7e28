"""Completes a droid from a file with the tables' text, and checks it against the rules."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.lists import grouped
from sheetpress.core.tables import Tables
from sheetpress.core.words import counted, fold, quote, series, suggest
from sheetpress.games.droids import rules
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.creation import FLASHLIGHT, HP_DIE, LOW, SCRAP, count_low, parts_kept
from sheetpress.games.droids.model import ATTRIBUTES, DICE, MOST_BONUS, TYPES, Droid, Part, Weapon
from sheetpress.games.droids.wording import NAMES


def settle(droid: Droid, tables: Tables) -> Droid:
    """Give each Part and weapon that the tables know its table's text."""
    problems = Problems()
    # Without one of the droid's packs, a name that we know may be that pack's own Part.
    has_packs = set(droid.packs) <= set(tables.credits)

    def settled(part: Part, where: str) -> Part:
        with problems.at(where):
            return settle_part(part, tables, has_packs=has_packs)
        return part.model_copy(update={"type": None})

    parts = tuple(settled(part, f"parts[{index}]") for index, part in enumerate(droid.parts, 1))
    changes = {
        "parts": parts,
        "passed_over": droid.passed_over and settled(droid.passed_over, "passed_over"),
        "spares": tuple(settled(part, f"spares[{index}]") for index, part in enumerate(droid.spares, 1)),
        "weapon": droid.weapon and _settle_weapon(droid.weapon, tables),
        "second_weapon": droid.second_weapon and _settle_weapon(droid.second_weapon, tables),
    }
    for type, count in Counter(part.type for part in parts if part.type).items():
        if count > 1:
            problems.add("parts", f"There are {count} Parts of Type {type}. A droid has one at most.")
    problems.raise_any()
    return droid.model_copy(update=changes)


class _Catalogue(NamedTuple):
    """Our Parts and the packs', by folded name and by folded feat. A pack's row hides ours of that name."""

    by_name: dict[str, t.PartRow]
    by_feat: dict[str, list[t.PartRow]]


@lru_cache(maxsize=8)
def _catalogue(tables: Tables) -> _Catalogue:
    rows = *t.BUILT_IN[t.PARTS].rows, *tables[t.PARTS].rows
    by_name = {fold(row.name) or row.name: row for row in rows}
    return _Catalogue(by_name, by_feat=grouped(rows, lambda row: fold(row.feat) or row.feat))


def settle_part(part: Part, tables: Tables, *, has_packs: bool = True) -> Part:
    """Read the plus signs in a Part's name, and give it the text of the row that it is named after."""
    catalogue, given, name = _catalogue(tables), part.model_fields_set, part.name.rstrip("+ ")
    row = catalogue.by_name.get(fold(name) or name)
    filled: dict[str, object] = {}
    # Plus signs mark upgrades, but a Part of one's own with its bonus given may be called anything.
    if name != part.name and ("bonus" not in given or row):
        filled = {"name": name, "bonus": _marked_bonus(part, part.name.count("+", len(name)))}
    if row:
        filled |= _table_text(part, row, catalogue, has_packs=has_packs)
    elif part.type is None:
        raise SheetpressError(
            f"Unknown Part {quote(part.name)}. "
            f"{suggest(name, [row.name for row in catalogue.by_name.values()])} "
            f"For a Part of your own, give its type: {series(TYPES, 'or')}."
        )
    return part.model_copy(update=filled)


def _table_text(part: Part, row: t.PartRow, catalogue: _Catalogue, *, has_packs: bool) -> dict[str, object]:
    """Choose the keys of a Part that should be those of the row that it is named after."""
    given = {key for key in part.model_fields_set if getattr(part, key) is not None}
    feat_of = catalogue.by_feat.get(fold(part.feat) or part.feat, ())
    if any(fold(other.name) == fold(row.name) for other in feat_of):
        kept = given  # nothing was renamed, so even a picture that differs was chosen
    elif feat_of:
        kept = set()  # renamed, with the old row's text left behind
    elif part.type not in (None, row.type):
        return {}  # a Part of one's own, which shares a name
    elif has_packs and "type" in given:
        kept = given - {"drawing"}  # a saved Part, perhaps renamed, whose feat was rewritten or deleted
    else:
        kept = given
    keys = ("type", "drawing") if "feat" in kept else ("type", "drawing", "feat", "name")
    return {key: getattr(row, key) for key in keys if key == "name" or key not in kept}


def _settle_weapon(weapon: Weapon, tables: Tables) -> Weapon:
    """Complete a weapon that has only a name from the table. Any numbers that are given stand."""
    if weapon != Weapon(name=weapon.name) or not weapon.name:
        return weapon
    rows = (*tables[t.WEAPONS].rows, *t.BUILT_IN[t.WEAPONS].rows)
    return next((row.weapon() for row in rows if fold(row.name) == fold(weapon.name) != ""), weapon)


def _marked_bonus(part: Part, marks: int) -> int:
    said = f"The plus signs in {quote(part.name)} mean +{1 + marks}"
    if marks >= MOST_BONUS:
        raise SheetpressError(f"{said}, but a Part gives +{MOST_BONUS} at most.")
    if "bonus" in part.model_fields_set and part.bonus != 1 + marks:
        raise SheetpressError(f"{said}, but its bonus is {part.bonus}. Remove them, and set the bonus.")
    return 1 + marks


def play_problems(droid: Droid) -> Iterator[str]:
    """Report each current score that stands above its maximum."""
    for score in rules.SCORES:
        stored, shown = getattr(droid.current, score, None), rules.marked(droid, score)
        if stored != shown:
            yield (
                f"{NAMES[score]} is now {stored}, above its maximum of {shown}, so pages show {shown}. "
                f"Lower current.{score} to {shown}, or remove it."
            )


def starting_problems(droid: Droid) -> Iterator[str]:
    scores = droid.attributes.scores()
    for key, score in scores.items():
        if score not in range(2, 13):
            yield f"{key.title()} is rolled on 2d6, so it is from 2 to 12 before bonuses."
    if droid.hp not in range(1, HP_DIE + 1):
        yield f"HP is rolled on a d{HP_DIE}."
    if droid.scrap != SCRAP:
        yield f"A new droid has {SCRAP} Scrap."
    if any(rules.marked(droid, score) not in (None, rules.total(droid, score)) for score in rules.SCORES):
        yield "A new droid is undamaged: its current scores equal its totals."
    yield from _part_problems(droid, count_low(scores.values()))
    kind = droid.weapon and rules.kind_of(droid.weapon)
    if not (droid.weapon and kind) or set(droid.weapon.tags) != set(rules.KINDS[kind].tags):
        yield "A new droid has one weapon, whose range, die and tags are a row of the weapon table."
    if droid.spares or droid.second_weapon:
        yield "A new droid carries no spare Parts and no second weapon."
    if not any(fold(FLASHLIGHT) in fold(item) for item in droid.gear):
        yield "A new droid has a flashlight."


def _part_problems(droid: Droid, low: int) -> Iterator[str]:
    if len(droid.parts) != parts_kept(low):
        yield (
            f"With {counted(low, 'attribute')} at {LOW} or less, a new droid has "
            f"{parts_kept(low)} Parts, not {len(droid.parts)}."
        )
    if low == len(ATTRIBUTES) and all(part.die != DICE[0] for part in droid.parts):
        yield f"With three attributes at {LOW} or less, one Part has a D{DICE[0]}."
    for part in droid.parts:
        if part.bonus != 1:
            yield f"{quote(part.name)} is upgraded, but a new Part gives +1."
        if part.die not in DICE:
            yield f"{quote(part.name)} needs a Condition Die from D{DICE[0]} to D{DICE[-1]}."
