"""A droid and its rules as sections, for large print, text, backs and zines."""

from itertools import zip_longest

from sheetpress.core.outline import Block, Box, Grid, Items, Rule, Score, Section, Track
from sheetpress.core.tables import Table, Tables, span
from sheetpress.core.words import figure, percent
from sheetpress.games.droids import rules, wording
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.model import ATTRIBUTES, LADDER, RANGES, TYPES, Droid, Part, Weapon, die_name
from sheetpress.games.droids.wording import NAMES


def sheet(droid: Droid) -> tuple[Section, ...]:
    facts = tuple(Rule(f"{label}:", getattr(droid, key)) for key, label in wording.FACTS.items())
    slots = (block for type in TYPES for block in slot(type, droid.part(type)))
    return (
        Section("Who you are", facts),
        Section("Scores", tuple(scores(droid).values())),
        Section("Body Parts", (*wording.PARTS, *slots)),
        Section("Weapon", (Rule("", weapon(droid.weapon)) if droid.weapon else Items((), spare=2),)),
        Section("In play", (*wording.IN_PLAY, Rule("", wording.DAGGER))),
        Section("Cargo", (Items(droid.gear, spare=2 if droid.gear else 4),)),
        Section("Ties", (Items(droid.ties, spare=2),)),
    )


def scores(droid: Droid) -> dict[str, Score]:
    def now(key: str) -> str:
        return figure(getattr(droid.current, key, None))

    def guard(key: str) -> Score:
        note = "; ".join(filter(None, (wording.sources(droid, key), wording.GUARDS[key])))
        return Score(NAMES[key], "" if droid.is_blank else figure(rules.total(droid, key)), note, "")

    return {
        **{
            key: Score(
                NAMES[key], figure(rules.total(droid, key)), wording.sources(droid, key) or "2d6", now(key)
            )
            for key in ATTRIBUTES
        },
        "hp": Score(NAMES["hp"], figure(droid.hp), wording.USES["hp"], now("hp")),
        **{key: guard(key) for key in wording.GUARDS},
        "scrap": Score(NAMES["scrap"], figure(droid.scrap), now=""),
    }


def steps_used(part: Part | None) -> int:
    """How many dice of the Condition track are crossed off."""
    return LADDER.index(part.die) if part and part.die else 0


def slot(type: str, part: Part | None) -> tuple[Block, ...]:
    effect = wording.effect(type, part)
    used, bonus = steps_used(part), part.bonus if part else 1
    return (
        Rule(f"{wording.part_name(part)}.", f"{effect[0].upper()}{effect[1:]}. {part.feat}".strip())
        if part
        else Rule(f"{type.title()} (stock; a Part here {effect}):", ""),
        Track("Condition", tuple(Box(die_name(step), index < used) for index, step in enumerate(LADDER))),
        Track("Upgrades", tuple(Box(f"+{step}", step <= bonus) for step in wording.UPGRADES)),
    )


def weapon(weapon: Weapon) -> str:
    what = ", ".join(filter(None, (weapon.name, die_name(weapon.die), wording.traits(weapon))))
    return f"{what}. {wording.tag_rules(weapon)}".strip()


def back(droid: Droid) -> tuple[Section, ...]:
    return (
        Section("Body Parts", (*wording.MORE_ON_PARTS, wording.WEAPONS, Rule("", wording.DAGGER))),
        Section("Your odds of passing a Save†", (own_odds(droid),)),
    )


def own_odds(droid: Droid) -> Grid:
    """For the Save itself, and for a retry on each Condition Die."""
    dice = [step for step in LADDER if step != "scrap"]

    def row(key: str) -> tuple[str, ...]:
        score = rules.total(droid, key)
        chances = (
            "" if score is None else percent(rules.save_chance(score, n)) for n in (rules.SAVE_DIE, *dice)
        )
        return f"{NAMES[key]} {figure(score)}".strip(), *chances

    header = ("Attribute", "Save", *(f"Retry {die_name(sides)}" for sides in dice))
    return Grid(header, tuple(map(row, ATTRIBUTES)), own=True)


def creation(tables: Tables) -> tuple[Section, ...]:
    """All that it takes to fill in a blank by hand."""
    parts = tables[t.PARTS]
    columns = ([f"{span(n)} {row.name}" for n, row in parts.numbered if row.type == type] for type in TYPES)
    names = Grid(tuple(map(str.title, TYPES)), tuple(zip_longest(*columns, fillvalue="")), lists=True)
    return (
        Section("Making a droid", (*wording.STEPS, wording.WEAPONS, *weapon_rows(), condition_rows(tables))),
        Section(f"Body Parts, {die_of(parts)}: feats are in the booklet", (names,)),
        Section("More on Parts", wording.MORE_ON_PARTS),
    )


def die_of(table: Table[t.PartRow] | Table[t.ConditionRow]) -> str:
    return f"d{len(table.faces)}" + (" (house)" if "house" in table.origins else "")


def condition_rows(tables: Tables) -> Grid:
    table = tables[t.CONDITIONS]
    header = (die_of(table), *(span(rolls) for rolls, _ in table.numbered))
    return Grid(header, (("Condition", *(die_name(row.die) for row in table.rows)),))


def weapon_rows() -> tuple[Rule, ...]:
    def listed(reach: str) -> str:
        kinds = (kind for kind in rules.KINDS.values() if kind.range == reach)
        return "; ".join(", ".join((die_name(kind.die), *kind.tags)) for kind in kinds) + "."

    return tuple(Rule(f"{reach.title()}:", listed(reach)) for reach in RANGES)


def reminders(droid: Droid) -> tuple[Rule, ...]:
    noted = (
        Rule("Directive:", droid.directive),
        Rule("Glitch:", droid.glitch),
        *(Rule(f"{wording.part_name(part)}.", part.feat or "No feat given.") for part in droid.parts),
        Rule("Weapon:", weapon(droid.weapon) if droid.weapon else ""),
    )
    return tuple(rule for rule in noted if rule.text)
