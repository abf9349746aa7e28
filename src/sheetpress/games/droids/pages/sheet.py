"""A droid's sheet and half sheet: the frames and fills for their templates."""

from collections.abc import Iterable
from dataclasses import dataclass
from types import ModuleType
from typing import ClassVar

from sheetpress.core.game import SheetLayout
from sheetpress.core.panel import Fills, Panel
from sheetpress.core.shapes import Drawing
from sheetpress.games.droids import rules, wording
from sheetpress.games.droids.art import ornaments, portraits
from sheetpress.games.droids.model import LADDER, TYPES, Droid, Part, Weapon, die_name
from sheetpress.games.droids.pages import outline


@dataclass(frozen=True)
class DroidsFrame:
    """What every Droids frame has: templates reach the wording and the ornaments through it."""

    words: ClassVar[ModuleType] = wording
    draw: ClassVar[ModuleType] = ornaments


@dataclass(frozen=True)
class SheetFrame(DroidsFrame):
    types: ClassVar[tuple[str, ...]] = TYPES
    layout: SheetLayout
    blank: bool
    nameless: bool
    unwritten: bool  # whether its facts need lines to write on
    unrolled: tuple[str, ...]  # the attributes that need a gap to write the roll in
    spares: bool  # whether it carries spare Parts or a second weapon


@dataclass(frozen=True)
class BayFrame(DroidsFrame):
    """One of the five bays that hold a Part."""

    layout: SheetLayout
    type: str
    installed: bool


def portrait(droid: Droid, *, leaders: bool = False) -> Drawing:
    if droid.is_blank:
        return portraits.mannequin(leaders=leaders)
    weapon = droid.weapon
    kind, damages = (drawn_as(weapon), weapon.damages) if weapon else (None, "body")
    return portraits.portrait(droid.art_key, fitted(droid.parts), kind, damages, leaders=leaders)


def fitted(parts: Iterable[Part]) -> dict[str, portraits.Fitted]:
    return {str(part.type): portraits.Fitted(part.drawing, LADDER.index(part.die or 6)) for part in parts}


def drawn_as(weapon: Weapon) -> str:
    """Choose the row of the weapon table whose picture a weapon has."""
    return rules.kind_of(weapon) or ("ranged-d6" if weapon.range == "ranged" else "melee-d8")


def view(layout: SheetLayout, droid: Droid) -> tuple[SheetFrame, Fills]:
    fills: Fills = {
        "portrait": portrait(droid, leaders=layout == "sheet"),
        **{key: getattr(droid, key) for key in wording.FACTS},
        **{type: bay(layout, type, droid.part(type)) for type in TYPES},
    }
    for key, score in outline.scores(droid).items():
        fills |= {key: score.value, f"current/{key}": score.now or "", f"{key}-note": score.note}
    fills |= {f"{key}-note": wording.sources(droid, key) for key in wording.DEFENCE_NOTES}
    fills["hp-note"] = "d6" if droid.hp is None else ""
    if droid.weapon:
        fills |= weapon_fills(droid.weapon)
    fills["spares"] = spares = outline.spares_paragraph(droid)
    written = any(getattr(droid, key) for key in wording.FACTS)
    frame = SheetFrame(
        layout,
        blank=droid.is_blank,
        nameless=not droid.name,
        unwritten=not written,
        unrolled=tuple(key for key, score in droid.attributes.scores().items() if score is None),
        spares=bool(spares),
    )
    return frame, fills


def weapon_fills(weapon: Weapon) -> Fills:
    return {
        "weapon/name": weapon.name,
        "weapon/die": die_name(weapon.die),
        "weapon/traits": wording.traits(weapon),
        "weapon-rules": wording.tag_rules(weapon),
    }


def bay(layout: SheetLayout, type: str, part: Part | None) -> Panel:
    return Panel(
        "droids/bay.html.j2", BayFrame(layout, type, installed=part is not None), part_fills(type, part)
    )


def part_fills(type: str, part: Part | None) -> Fills:
    fills: Fills = {
        "effect": wording.effect(type, part),
        "track": ornaments.track(part.die if part else None),
    }
    if part:
        fills |= {f"{type}/name": part.name, f"{type}/feat": part.feat}
        fills |= {f"{type}/{step}": True for step in wording.TRACK[: rules.steps_worn(part)]}
        fills |= {f"{type}/plus-{step}": step <= part.bonus for step in wording.UPGRADES}
    return fills
