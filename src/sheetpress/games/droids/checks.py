"""Completes a droid from a file with the tables' text, and checks it against the rules."""

from collections import Counter
from collections.abc import Iterator

from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.tables import Tables
from sheetpress.core.words import counted, fold, quote, series, suggest
from sheetpress.games.droids import rules
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.creation import FLASHLIGHT, HP_DIE, LOW, SCRAP, count_low, parts_kept
from sheetpress.games.droids.model import ATTRIBUTES, DICE, MOST_BONUS, TYPES, Droid, Part


def settle(droid: Droid, tables: Tables) -> Droid:
    """Fill in what was left out of each Part that the tables know."""
    problems, parts, passed_over = Problems(), [], None
    for index, part in enumerate(droid.parts, 1):
        with problems.at(f"parts[{index}]"):
            parts.append(_complete(part, tables))
    if droid.passed_over:
        with problems.at("passed_over"):
            passed_over = _complete(droid.passed_over, tables)
    for type, count in Counter(part.type for part in parts).items():
        if count > 1:
            problems.add("parts", f"There are {count} Parts of Type {type}. A droid has one at most.")
    problems.raise_any()
    return droid.model_copy(update={"parts": tuple(parts), "passed_over": passed_over})


def _complete(part: Part, tables: Tables) -> Part:
    given, name = part.model_fields_set, part.name.rstrip("+ ")
    if {"type", "feat", "drawing"} <= given and part.type and name == part.name:
        return part
    rows = (*t.BUILT_IN[t.PARTS].rows, *tables[t.PARTS].rows)
    row = {fold(row.name): row for row in rows}.get(fold(name))
    filled: dict[str, object] = {}
    # Plus signs mark upgrades, but a Part of one's own with its bonus given may be called anything.
    if name != part.name and ("bonus" not in given or (row and row.name != part.name)):
        filled = {"name": name, "bonus": _marked_bonus(part, part.name.count("+", len(name)))}
    if row and part.type in (None, row.type):
        filled |= {key: getattr(row, key) for key in ("feat", "drawing") if key not in given}
        filled |= {"type": row.type, "name": row.name}
    elif part.type is None:
        raise SheetpressError(
            f"Unknown Part {quote(part.name)}. {suggest(name, [row.name for row in rows])} "
            f"For a Part of your own, give its type: {series(TYPES, 'or')}."
        )
    return part.model_copy(update=filled)


def _marked_bonus(part: Part, marks: int) -> int:
    said = f"The plus signs in {quote(part.name)} mean +{1 + marks}"
    if marks >= MOST_BONUS:
        raise SheetpressError(f"{said}, but a Part gives +{MOST_BONUS} at most.")
    if "bonus" in part.model_fields_set and part.bonus != 1 + marks:
        raise SheetpressError(f"{said}, but its bonus is {part.bonus}. Remove them, and set the bonus.")
    return 1 + marks


def starting_problems(droid: Droid) -> Iterator[str]:
    scores = droid.attributes.scores()
    for key, score in scores.items():
        if score not in range(2, 13):
            yield f"{key.title()} is rolled on 2d6, so it is from 2 to 12 before bonuses."
    if droid.hp not in range(1, HP_DIE + 1):
        yield f"HP is rolled on a d{HP_DIE}."
    if droid.scrap != SCRAP:
        yield f"A new droid has {SCRAP} Scrap."
    full = {"hp": droid.hp} | {key: rules.total(droid, key) for key in ATTRIBUTES}
    if droid.current and any(getattr(droid.current, key) not in (None, most) for key, most in full.items()):
        yield "A new droid is undamaged: its current scores equal its totals."
    yield from _part_problems(droid, count_low(scores.values()))
    kind = droid.weapon and rules.kind_of(droid.weapon)
    if not (droid.weapon and kind) or set(droid.weapon.tags) != set(rules.KINDS[kind].tags):
        yield "A new droid has one weapon, whose range, die and tags are a row of the weapon table."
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
