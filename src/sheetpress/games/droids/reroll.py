"""Rolling some of a droid again, and choosing which Parts it keeps."""

from dataclasses import replace

from sheetpress.core import labels
from sheetpress.core.errors import SheetpressError
from sheetpress.core.picks import Pick
from sheetpress.core.reroll import Attempt, Choice, Reroller, Trait, picture_trait, text_trait
from sheetpress.core.tables import Tables
from sheetpress.core.words import figure
from sheetpress.games.droids import rules, wording
from sheetpress.games.droids.creation import PARTS_ROLLED, count_low, parts_kept, roll_condition, roll_parts
from sheetpress.games.droids.model import ATTRIBUTES, DICE, Droid, Part, die_name
from sheetpress.games.droids.rules import steps_worn

ALL_LOW = len(ATTRIBUTES)


class DroidReroller(Reroller[Droid]):
    @property
    def general_picks(self) -> list[Pick]:
        return [self.picks["min-hp"]]

    def traits(self, character: Droid) -> list[Trait]:
        scores = character.attributes.scores()
        return [
            text_trait(character, "name", labels.NAME),
            *(self._score(key, scores[key], f"attributes/{key}", character) for key in ATTRIBUTES),
            self._score("hp", character.hp, "hp", character),
            *(self._part(part, number) for number, part in enumerate(character.parts, 1)),
            *([_passed_over(character, character.passed_over)] if character.passed_over else []),
            self._weapon(character),
            *(text_trait(character, key, label) for key, label in wording.FACTS.items()),
            text_trait(character, "gear", wording.HEADINGS["gear"]),
            text_trait(character, "ties", wording.HEADINGS["ties"]),
            picture_trait(character),
        ]

    def adjust(self, attempt: Attempt[Droid], character: Droid) -> Droid:
        if character.current and attempt.only in (*ATTRIBUTES, "hp"):
            current = character.current.model_copy(update={str(attempt.only): None})
            character = character.model_copy(update={"current": current})
        return _adjust_parts(attempt, character, self.game.tables)

    def swap(self, character: Droid, offer: str) -> tuple[Droid, str]:
        spare, left = character.passed_over, character.part(offer)
        if not (spare and left and offer in _passed_over(character, spare).offers):
            raise SheetpressError("This droid has no such Part to swap.")
        parts = tuple(spare if part is left else part for part in character.parts)
        return character.model_copy(update={"parts": parts, "passed_over": left}), part_key(spare)

    def _score(self, key: str, score: int | None, path: str, droid: Droid) -> Trait:
        note = f"{rules.total(droid, key)} with its Part" if score and rules.bonuses(droid, key) else ""
        choice = Choice(self.picks[key], figure(score))
        return Trait(key, wording.NAMES[key], figure(score), paths=(path,), note=note, choices=(choice,))

    def _part(self, part: Part, number: int) -> Trait:
        note = ", ".join(filter(None, (die_name(part.die), wording.effect(str(part.type), part))))
        choice = Choice(self.picks["part"], part.name)
        return Trait(part_key(part), f"Part {number}", wording.part_name(part), note=note, choices=(choice,))

    def _weapon(self, droid: Droid) -> Trait:
        weapon = droid.weapon
        kind, damages = (rules.kind_of(weapon) or "", weapon.damages) if weapon else ("", "")
        damage = replace(self.picks["damage"], options={key: f"Hits {key.title()}" for key in ATTRIBUTES})
        choices = Choice(self.picks["weapon"], kind), Choice(damage, damages)
        shown = f"{weapon.name} {die_name(weapon.die)}".strip() if weapon else ""
        note = "Rolls one die size smaller" if damages in ("mind", "spark") else ""
        return Trait(
            "weapon", wording.HEADINGS["weapon"], shown, paths=("weapon",), note=note, choices=choices
        )


def _passed_over(droid: Droid, spare: Part) -> Trait:
    # A hand-written droid may have a Part of the same Type, which is then the only one it can replace.
    twin = droid.part(str(spare.type))
    offers = {str(part.type): f"Keep instead of {part.name}" for part in ([twin] if twin else droid.parts)}
    key = "passed-over" if twin else part_key(spare)
    return Trait(key, "Passed over", wording.part_name(spare), note=spare.feat, aside=True, offers=offers)


def part_key(part: Part) -> str:
    """Name a Part's trait by its Type, so that a lock stays with the Part when others come and go."""
    return f"part-{part.type}"


def _adjust_parts(attempt: Attempt[Droid], droid: Droid, tables: Tables) -> Droid:
    """Make the number of Parts, and the D4, follow the attributes."""
    old = attempt.old
    was, low = (count_low(one.attributes.scores().values()) for one in (old, droid))
    # A droid that has gained, lost or upgraded Parts in play is past the rules for new ones.
    is_played = old.spares or any(part.bonus > 1 or part.die == "scrap" for part in old.parts)
    is_new = not attempt.only or (len(old.parts) == parts_kept(was) and not is_played)
    count = parts_kept(low) if is_new else len(old.parts)
    parts = _reroll_parts(attempt, tables, count if attempt.only else PARTS_ROLLED)
    if len(parts) > count and (count < len(old.parts) or not attempt.only):
        wanted = [part for part in old.parts if part_key(part) in attempt.locks]
        worst = max(reversed(parts), key=lambda part: (part not in wanted, steps_worn(part)))
        parts = [*(part for part in parts if part is not worst), worst]
    kept, spare = parts[:count], parts[count:]
    if is_new:
        kept = _with_d4(attempt, kept, was, low, tables)
    return droid.model_copy(update={"parts": tuple(kept), "passed_over": spare[0] if spare else None})


def _reroll_parts(attempt: Attempt[Droid], tables: Tables, least: int) -> list[Part]:
    """List the Parts kept and then the one passed over, with a new one for each that is rerolled."""
    old, spare = attempt.old, attempt.old.passed_over
    places: list[Part | None] = [None if attempt.rerolls(part_key(part)) else part for part in old.parts]
    if spare and old.part(str(spare.type)):
        stays = attempt.only not in (None, "passed-over") and least == len(places)
        places.append(spare if stays else None)
    elif spare:
        places.append(None if attempt.rerolls(part_key(spare)) else spare)
    while not attempt.only and len(places) > least and None in places:
        places.remove(None)
    places += [None] * (least - len(places))
    if "part" in attempt.picks and None in places:
        (chosen,) = roll_parts(attempt.dice["chosen"], tables, attempt.picks["part"], attempt.party, count=1)
        place = places.index(None)
        places = [None if part and part.type == chosen.type else part for part in places]
        places[place] = chosen
    taken = [part.type for part in places if part]
    new = iter(roll_parts(attempt.dice, tables, (), attempt.party, count=places.count(None), taken=taken))
    return [part or next(new) for part in places]


def _with_d4(attempt: Attempt[Droid], kept: list[Part], was: int, low: int, tables: Tables) -> list[Part]:
    """Give the worst Part the D4 that three low attributes earn, or roll its die again when they rise.

    If the worst Part is locked, this breaks the lock, so the attempt is refused.
    """
    free = [part for part in kept if part_key(part) not in attempt.locks]
    earned = [part for part in attempt.old.parts if part.die == DICE[0] and was == ALL_LOW]
    still_held = [part for part in earned if part in kept]
    if low < ALL_LOW:
        target = next((part for part in still_held if part in free), None)
        die = roll_condition(attempt.dice["condition"], tables)
    else:
        if still_held:
            candidates = []
        elif attempt.only and was == ALL_LOW:
            # The D4 passes to the Part that is rolled in its place. One that wore out in play is gone.
            candidates = [part for part in kept if earned and part not in attempt.old.parts]
        else:
            candidates = kept
        target = max(candidates, key=lambda part: (steps_worn(part), part in free), default=None)
        die = DICE[0]
    return [part.model_copy(update={"die": die}) if part is target else part for part in kept]
