"""A droid and its rules as sections, for large print, text, backs and zines."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from sheetpress.core import labels
from sheetpress.core.outline import Block, Box, Grid, Items, Rule, Score, Section, Track, asked
from sheetpress.core.tables import Tables, span
from sheetpress.core.words import capitalised, figure, percent, series
from sheetpress.games.droids import rules, wording
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.model import (
    ATTRIBUTES,
    DICE,
    LADDER,
    RANGES,
    TYPES,
    Droid,
    Part,
    Weapon,
    die_name,
)
from sheetpress.games.droids.wording import HEADINGS, NAMES

SPARES_LETTERS = 170  # about as many as a sheet has room for


def sheet(droid: Droid) -> tuple[Section, ...]:
    facts = tuple(Rule(f"{label}:", getattr(droid, key)) for key, label in wording.FACTS.items())
    installed_first = sorted(TYPES, key=lambda type: droid.part(type) is None)
    bays = (block for type in installed_first for block in bay(type, droid.part(type), droid.is_blank))
    explained = (
        score._replace(note=f"{wording.USES[key]}; {score.note}") if key in ATTRIBUTES else score
        for key, score in scores(droid).items()
    )
    return (
        Section(labels.WHO, facts),
        Section(HEADINGS["scores"], tuple(explained)),
        Section(
            HEADINGS["weapon"], (Rule("", weapon(droid.weapon)) if droid.weapon else Items((), spare=2),)
        ),
        Section(HEADINGS["parts"], (*wording.PARTS, *bays)),
        Section(HEADINGS["play"], (*wording.IN_PLAY, *wording.FIGHT, Rule("", wording.DAGGER))),
        Section(HEADINGS["workshop"], wording.WORKSHOP),
        Section(HEADINGS["gear"], (Items(droid.gear, spare=2 if droid.gear else 4),)),
        *([Section(HEADINGS["spares"], carried)] if (carried := spares(droid)) else []),
        Section(HEADINGS["ties"], asked(droid.ties)),
    )


def scores(droid: Droid) -> dict[str, Score]:
    def now(key: str) -> str:
        return figure(rules.marked(droid, key))

    def defence(key: str) -> Score:
        note = "; ".join(filter(None, (wording.sources(droid, key), wording.DEFENCE_NOTES[key])))
        return Score(NAMES[key], "" if droid.is_blank else figure(rules.total(droid, key)), note, now(key))

    return {
        **{
            key: Score(NAMES[key], figure(rules.total(droid, key)), wording.sources(droid, key), now(key))
            for key in ATTRIBUTES
        },
        "hp": Score(NAMES["hp"], figure(droid.hp), wording.USES["hp"], now("hp")),
        **{key: defence(key) for key in wording.DEFENCE_NOTES},
        "scrap": Score(NAMES["scrap"], figure(droid.scrap), now=""),
    }


def bay(type: str, part: Part | None, blank: bool) -> tuple[Block, ...]:
    """Describe one bay. A made droid's empty bay takes a single line, so that its Parts stand out."""
    effect = wording.effect(type, part)
    used, bonus = rules.steps_worn(part), part.bonus if part else 1
    tracks = (
        Track(
            HEADINGS["condition"],
            tuple(Box(die_name(step), index < used) for index, step in enumerate(LADDER)),
        ),
        Track("Upgrades", tuple(Box(f"+{step}", step <= bonus) for step in wording.UPGRADES)),
    )
    if part is None:
        return Rule(f"{type.title()} (stock; a Part here {effect}):", ""), *(tracks if blank else ())
    return Rule(f"{wording.part_name(part)}.", part_text(part)), *tracks


def part_text(part: Part) -> str:
    """Give a Part's bonus and its feat."""
    return f"{capitalised(wording.effect(str(part.type), part))}. {part.feat}".strip()


def spares(droid: Droid, *, brief: bool = False) -> tuple[Rule, ...]:
    """Describe the second weapon and each spare Part. If `brief`, the weapon's tags are not explained."""
    describe = weapon_in_brief if brief else weapon
    second = [Rule(wording.SECOND_WEAPON, describe(droid.second_weapon))] if droid.second_weapon else []
    return *second, *(Rule(f"{wording.part_name(part)}.", part.feat) for part in droid.spares)


def spares_with_feats(droid: Droid) -> str:
    """Give the second weapon, and the spare Parts with their feats, in one paragraph."""
    return " ".join(f"{label} {text}".strip() for label, text in spares(droid, brief=True))


def spares_paragraph(droid: Droid) -> str:
    """Give what a sheet says of the spares. If that is long, it leaves out feats that the table has."""
    whole = spares_with_feats(droid)
    if len(whole) <= SPARES_LETTERS:
        return whole
    in_table = {row.feat for row in t.BUILT_IN[t.PARTS].rows}
    parts = (part.model_copy(update={"feat": ""}) if part.feat in in_table else part for part in droid.spares)
    return spares_with_feats(droid.model_copy(update={"spares": tuple(parts)}))


def weapon(weapon: Weapon) -> str:
    return f"{weapon_in_brief(weapon)} {wording.tag_rules(weapon)}".strip()


def weapon_in_brief(weapon: Weapon) -> str:
    return ", ".join(filter(None, (weapon.name, die_name(weapon.die), wording.traits(weapon)))) + "."


def back(droid: Droid) -> tuple[Section, ...]:
    return (
        Section(HEADINGS["parts"], (*wording.MORE_ON_PARTS, wording.WEAPON_TAGS, Rule("", wording.DAGGER))),
        Section("Your odds of passing a Save†", (own_odds(droid),)),
        Section(HEADINGS["fight"], wording.FIGHT),
        Section(HEADINGS["workshop"], wording.WORKSHOP),
        Section(HEADINGS["foes"], wording.FOES),
    )


def own_odds(droid: Droid) -> Grid:
    """Tabulate the droid's chance of passing each Save, and a retry on each Condition Die."""
    totals = {key: rules.total(droid, key) for key in ATTRIBUTES}
    scores = {f"{NAMES[key]} {figure(score)}".strip(): score for key, score in totals.items()}
    return save_odds("Attribute", scores, DICE)._replace(own=True)


def save_odds(corner: str, scores: Mapping[str, int | None], retries: Sequence[int]) -> Grid:
    """Tabulate the chances of some labelled scores, on a Save and on a retry with each of these dice."""
    dice = rules.SAVE_DIE, *retries
    rows = tuple(
        (label, *("" if score is None else percent(rules.save_chance(score, sides)) for sides in dice))
        for label, score in scores.items()
    )
    return Grid((corner, "Save", *(f"Retry {die_name(sides)}" for sides in retries)), rows)


def creation(tables: Tables) -> tuple[Section, ...]:
    """List the steps and tables for filling in a blank by hand."""
    parts = tables[t.PARTS]
    columns = ([f"{span(n)} {row.name}" for n, row in parts.numbered if row.type == type] for type in TYPES)
    names = Grid(tuple(map(str.title, TYPES)), tuple(zip_longest(*columns, fillvalue="")), lists=True)
    steps = *wording.STEPS, wording.WEAPONS, *weapon_rows()
    return (
        Section(HEADINGS["making"], (*steps, condition_rows(tables))),
        Section(f"{HEADINGS['parts']}, {parts.die}: feats are in the rules booklet", (names,)),
        Section("More rules", (*wording.MORE_ON_PARTS, *wording.FIGHT, *wording.WORKSHOP)),
    )


def condition_rows(tables: Tables) -> Grid:
    table = tables[t.CONDITIONS]
    header = (table.die, *(span(rolls) for rolls, _ in table.numbered))
    return Grid(header, ((HEADINGS["condition"], *(die_name(row.die) for row in table.rows)),))


def weapon_rows() -> tuple[Rule, ...]:
    def listed(reach: str) -> str:
        kinds = (kind for kind in rules.KINDS.values() if kind.range == reach)
        said = (die_name(kind.die) + (f" ({', '.join(kind.tags)})" if kind.tags else "") for kind in kinds)
        return series(said, "or") + "."

    return tuple(Rule(f"{reach.title()}:", listed(reach)) for reach in RANGES)


def reminders(droid: Droid) -> tuple[Rule, ...]:
    noted = (
        *(Rule(f"{wording.FACTS[key]}:", getattr(droid, key)) for key in ("directive", "glitch")),
        *(Rule(f"{str(part.type).title()}:", f"{wording.marked(part)}. {part.feat}") for part in droid.parts),
        Rule(f"{HEADINGS['weapon']}:", weapon_in_brief(droid.weapon) if droid.weapon else ""),
        Rule(f"{HEADINGS['spares']}:", spares_with_feats(droid)),
    )
    return tuple(rule for rule in noted if rule.text)
