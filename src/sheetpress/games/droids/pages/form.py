"""Reads a droid back from its fillable sheet, which shows totals and ticks where the file has causes."""

import re
from typing import Any

from sheetpress.core.errors import SheetpressError
from sheetpress.core.form_edits import FieldValues, UnreadableEntry, apply_edits, reading, unless_empty
from sheetpress.core.game import Game
from sheetpress.core.schema import plain_signs, whole_number
from sheetpress.core.words import match
from sheetpress.games.droids import rules, wording
from sheetpress.games.droids.model import ATTRIBUTES, DEFENCES, LADDER, RANGES, TAGS, TYPES, Condition, Droid

_TRAITS = "weapon/traits"
_SCORE_FIELDS = {name: score for score in (*rules.SCORES, "scrap") for name in (score, f"current/{score}")}
_TWO_HANDS = re.compile(r"\b(?:(?:two|2|both)[- ]?hand(?:ed|s)?|2h)\b", re.I)
_ARMOR = re.compile(r"\barmou?r\s*\+?1\b|\+?\b1\s*armou?r\b", re.I)
_FILLERS = re.compile(r"\b(?:damages?|and)\b", re.I)


def amend(game: Game[Droid], droid: Droid, edits: FieldValues, shown: FieldValues) -> Droid:
    """Return the droid after the edits to its sheet. `shown` is every field, edited or not."""
    data = droid.data()
    if _TRAITS in edits:
        data["weapon"] = data.get("weapon", {}) | _traits(str(edits[_TRAITS]))
    edited_bays = [type for type in TYPES if any(name.startswith(f"{type}/") for name in edits)]
    parts = {part["type"]: part for part in data["parts"]}
    parts |= {type: _part(type, parts.get(type, {}), edits, shown) for type in edited_bays}
    data["parts"] = [part for part in parts.values() if part]
    own = {_TRAITS, *_SCORE_FIELDS, *(name for name in edits if name.partition("/")[0] in TYPES)}
    apply_edits(data, {name: value for name, value in edits.items() if name not in own}, shown)
    amended = game.read(data)
    for type in edited_bays:
        if parts[type] and not amended.part(type):
            raise UnreadableEntry("That Part is of another Type, and goes in its own bay.", f"{type}/name")
    # Totals come last, because they need the new bonuses.
    for name in (name for name in edits if name in _SCORE_FIELDS):
        with reading(name):
            amended = _with_score(amended, droid, name, edits, shown)
    return amended


# Scores


def _with_score(droid: Droid, printed: Droid, name: str, edits: FieldValues, shown: FieldValues) -> Droid:
    """Apply the field of a score or of its "now" box. Either may give both, as in "5/8"."""
    score, typed = _SCORE_FIELDS[name], plain_signs(str(edits[name]))
    now_box = f"current/{score}"
    if score == "scrap":
        # It has no maximum, so its "now" box is just a later count.
        count, latest = _number(typed, score), now_box if edits.get(now_box) else score
        return droid.changed(scrap=count) if name == latest else droid
    both = re.fullmatch(r"(.+?)(?:/|(?:out )?of)(.+)", typed, re.S)
    if not both:
        if name == now_box:
            return _with_current(droid, score, _number(typed, score))
        # A blank from Sheetpress 0.1 has no field for the roll, and captions this one "2d6".
        asks_for_roll = rules.total(printed, score) is None and f"attributes/{score}" not in shown
        if score in ATTRIBUTES and asks_for_roll and "+" not in typed:
            return droid.changed(attributes=droid.attributes.scores() | {score: _number(typed, score)})
        return _with_total(droid, score, _number(typed, score), edits)
    now, total = (_number(number, score) for number in both.groups())
    other, expected = (score, total) if name == now_box else (now_box, now)
    # A maximum that repeats the sheet's, with or without a Part that has just changed, is no new roll.
    is_new = total not in (rules.total(printed, score), rules.total(droid, score))
    said = plain_signs(str((shown if name == now_box and is_new else edits).get(other, ""))).strip()
    if now is None or total is None or now > total:
        raise SheetpressError("Write the current score before the maximum, as in 5/8.")
    if said not in ("", str(expected), typed.strip()):
        raise SheetpressError("The score's other box says otherwise.")
    return _with_current(_with_total(droid, score, total, edits) if is_new else droid, score, now)


def _number(typed: str, score: str) -> int | None:
    """Read "7", "7 HP" or "6+1"."""
    digits = re.sub(wording.NAMES[score], "", typed, flags=re.I).strip()
    if score in DEFENCES:
        digits = digits.removeprefix("+")  # they start at 0, so a bonus is also the total
    if re.match(r"[-+]\s*\d", digits):
        raise SheetpressError("A number with a sign may be a score or a change to one.")
    if not digits:
        return None
    return whole_number(sum(whole_number(term, 0, 999) for term in digits.split("+")), 0, 999)


def _with_current(droid: Droid, score: str, now: int | None) -> Droid:
    current = droid.data().get("current", {}) | {score: now}
    return droid.changed(current={key: value for key, value in current.items() if value is not None} or None)


def _with_total(droid: Droid, score: str, total: int | None, edits: FieldValues) -> Droid:
    """Store a total less its bonuses, which is the rolled value."""
    if score == "hp":
        return droid.changed(hp=total)
    bonus = sum(rules.bonuses(droid, score).values())
    if score in DEFENCES or edits.get(f"attributes/{score}"):
        due = rules.total(droid, score)
        if total not in (None, due):
            sources = "its Parts and weapon" if score in DEFENCES else "its roll and Parts"
            raise SheetpressError(f"The sheet says {total}, but {sources} give {due}.")
        return droid
    rolled = None if total is None else whole_number(total, bonus, 999) - bonus
    return droid.changed(attributes=droid.attributes.scores() | {score: rolled})


# Parts and the weapon


def _part(type: str, old: dict[str, Any], edits: FieldValues, shown: FieldValues) -> dict[str, Any]:
    """Return the keys of the Part in a bay, or none if it is empty."""
    track = [f"{type}/{step}" for step in wording.TRACK]
    pluses = [f"{type}/plus-{step}" for step in wording.UPGRADES]
    if any(name not in shown for name in (f"{type}/name", f"{type}/feat", *track, *pluses)):
        raise UnreadableEntry(
            "Some fields of this bay have been removed.",
            *(name for name in edits if name.startswith(f"{type}/")),
        )
    name, feat = (unless_empty(shown[f"{type}/{key}"]) for key in ("name", "feat"))
    crossed, upgrades = any(shown[box] for box in track), sum(bool(shown[box]) for box in pluses)
    if not (name or feat):
        if not old and (crossed or upgrades):
            raise UnreadableEntry("This bay has ticks, but no Part.", *track, *pluses)
        return {}
    renamed = f"{type}/name" in edits
    part: dict[str, Any] = {"type": type, "name": name}
    # An empty track shows both a D4 and a die that was left blank.
    if "die" in old or not old or crossed:
        part["die"] = _die(track, edits, shown)
    if upgrades or not renamed:
        part["bonus"] = 1 + upgrades
    # Keys that are left out are filled in from the table, if the Part is a known one.
    return (part if renamed else old | part) | ({"feat": feat} if feat or not renamed else {})


def _die(track: list[str], edits: FieldValues, shown: FieldValues) -> Condition:
    """Read a Condition track: the first die that is not crossed off, or the only one that is ticked."""
    ticked = [step for step, box in enumerate(track) if shown[box]]
    if shown[track[-1]]:
        return "scrap"
    if ticked == list(range(len(ticked))):
        return LADDER[len(ticked)]
    if len(ticked) == 1 and track[ticked[0]] in edits:
        return LADDER[ticked[0]]
    raise UnreadableEntry("The Condition track has a gap, so the Part could be on either die.", *track)


def _traits(typed: str) -> dict[str, object]:
    """Read a weapon's range, tags and what it damages, from phrases with commas between them."""
    words, understood, errors = [], [], []
    for phrase in re.split(r"[,;\n]", _ARMOR.sub("A1", _TWO_HANDS.sub("bulky", typed))):
        try:
            named = re.findall(r"\w+", _FILLERS.sub("", phrase))
            words += [match(word, (*RANGES, *TAGS, *ATTRIBUTES), "weapon trait") for word in named]
            understood.append(phrase.strip())
        except SheetpressError as error:
            errors.append(str(error))
    ranges, damages = ({word for word in words if word in group} for group in (RANGES, ATTRIBUTES))
    if len(ranges) > 1 or len(damages) > 1:
        raise UnreadableEntry("A weapon has one range, and damages one attribute.", _TRAITS)
    if errors:
        raise UnreadableEntry(errors[0], _TRAITS, instead=", ".join(filter(None, understood)))
    tags = [tag for tag in TAGS if tag in words]
    return {"range": next(iter(ranges), None), "damages": next(iter(damages), "body"), "tags": tags}
