"""Reading a droid back from its fillable sheet, which shows totals and ticks where the file has causes."""

import re
from typing import Any

from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.form_edits import FieldValues, apply_edits
from sheetpress.core.schema import whole_number
from sheetpress.core.words import match
from sheetpress.games.droids import rules, wording
from sheetpress.games.droids.model import ATTRIBUTES, LADDER, RANGES, TAGS, TYPES, Condition, Droid

TOTALS = (*ATTRIBUTES, *wording.GUARDS)
SCRAP_NOW = "current/scrap"
TRAITS = "weapon/traits"


def edited_data(droid: Droid, edits: FieldValues, shown: FieldValues) -> dict[str, Any]:
    """The droid's data with every edit but the totals, which need the new bonuses."""
    data, problems = droid.data(), Problems()
    own = (*TOTALS, *TYPES)
    plain = {name: value for name, value in edits.items() if name.partition("/")[0] not in own}
    scrap_now, traits = plain.pop(SCRAP_NOW, ""), plain.pop(TRAITS, None)
    if traits is not None:
        with problems.at("weapon"):
            data["weapon"] = data.get("weapon", {}) | _traits(str(traits))
    parts = {part["type"]: part for part in data.pop("parts")}
    apply_edits(data, plain, shown)
    if scrap_now:
        data["scrap"] = scrap_now
    for type in TYPES:
        if any(name.startswith(f"{type}/") for name in edits):
            with problems.at(f"{type} Part"):
                parts[type] = _part(type, parts.get(type, {}), edits, shown)
    problems.raise_any()
    return data | {"parts": [part for part in parts.values() if part]}


def with_totals(droid: Droid, edits: FieldValues) -> Droid:
    """A typed total, less its bonuses, is the rolled value."""
    problems, rolled = Problems(), droid.attributes.scores()
    for key in (key for key in TOTALS if key in edits):
        typed, bonus = str(edits[key]).strip(), sum(rules.bonuses(droid, key).values())
        with problems.at(wording.NAMES[key]):
            if key in rolled:
                rolled[key] = whole_number(typed, bonus, 999) - bonus if typed else None
            elif typed and whole_number(typed, 0, 999) != bonus:
                raise SheetpressError(
                    f"The sheet says {typed}, but its Parts and weapon give {bonus}. Correct or clear it."
                )
    problems.raise_any()
    return droid.changed(attributes=rolled)


def _part(type: str, old: dict[str, Any], edits: FieldValues, shown: FieldValues) -> dict[str, Any]:
    boxes = (*wording.TRACK, *(f"plus-{step}" for step in wording.UPGRADES))
    if any(f"{type}/{key}" not in shown for key in ("name", "feat", *boxes)):
        raise SheetpressError("Some of its fields have been removed. Fill in a fresh sheet.")
    name, feat = (str(shown[f"{type}/{key}"]).strip() for key in ("name", "feat"))
    crossed = [bool(shown[f"{type}/{step}"]) for step in wording.TRACK]
    upgrades = sum(bool(shown[f"{type}/plus-{step}"]) for step in wording.UPGRADES)
    if not (name or feat):
        if not old and (any(crossed) or upgrades):
            raise SheetpressError("Its boxes are ticked, but it has no name. Name it, or clear them.")
        return {}
    renamed = f"{type}/name" in edits
    part: dict[str, Any] = {"type": type, "name": name}
    # An empty track shows both a D4 and a die that was left blank.
    if "die" in old or not old or any(crossed):
        part["die"] = _die(crossed)
    if upgrades or not renamed:
        part["bonus"] = 1 + upgrades
    # Keys that are left out are filled in from the table, if the Part is a known one.
    return (part if renamed else old | part) | ({"feat": feat} if feat or not renamed else {})


def _die(crossed: list[bool]) -> Condition:
    if crossed[-1]:
        return "scrap"
    first_open = crossed.index(False)
    if any(crossed[first_open:]):
        raise SheetpressError("Its Condition track has a gap. Cross off every die before the one it is on.")
    return LADDER[first_open]


def _traits(typed: str) -> dict[str, object]:
    known = (*RANGES, *TAGS, *ATTRIBUTES, "damages", "damage")
    words = [match(word, known, "weapon trait") for word in re.findall(r"\w+", typed)]
    ranges, damages = ({word for word in words if word in group} for group in (RANGES, ATTRIBUTES))
    if len(ranges) > 1 or len(damages) > 1:
        raise SheetpressError("It has one range and damages one attribute. Remove the other.")
    tags = [tag for tag in TAGS if tag in words]
    return {"range": next(iter(ranges), None), "damages": next(iter(damages), "body"), "tags": tags}
