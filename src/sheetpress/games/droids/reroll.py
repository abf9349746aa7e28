"""Rolling some of a droid again, and choosing which Parts it keeps."""

from dataclasses import replace

from sheetpress.core.errors import SheetpressError
from sheetpress.core.picks import Pick
from sheetpress.core.reroll import Reroller, Turn
from sheetpress.core.traits import Choice, Trait, picture, written
from sheetpress.core.words import figure
from sheetpress.games.droids import rules, wording
from sheetpress.games.droids.model import ATTRIBUTES, Droid, Part, die_name
from sheetpress.games.droids.refit import lock_of, refit


class DroidReroller(Reroller[Droid]):
    @property
    def standing(self) -> list[Pick]:
        return [self.picks["min-hp"]]

    def traits(self, character: Droid) -> list[Trait]:
        scores = character.attributes.scores()
        return [
            written(character, "name", "Name"),
            *(self._score(key, scores[key], f"attributes/{key}", character) for key in ATTRIBUTES),
            self._score("hp", character.hp, "hp", character),
            *(self._part(part, number) for number, part in enumerate(character.parts, 1)),
            *([_passed_over(character, character.passed_over)] if character.passed_over else []),
            self._weapon(character),
            *(written(character, key, label) for key, label in wording.FACTS.items()),
            written(character, "gear", "Cargo"),
            written(character, "ties", "Ties"),
            picture(character),
        ]

    def mend(self, turn: Turn[Droid], character: Droid) -> Droid:
        if character.current and turn.only in (*ATTRIBUTES, "hp"):
            mended = character.current.model_copy(update={str(turn.only): None})
            character = character.model_copy(update={"current": mended})
        return refit(turn, character, self.game.tables)

    def take(self, character: Droid, offer: str) -> tuple[Droid, str]:
        spare, left = character.passed_over, character.part(offer)
        if not (spare and left and offer in _passed_over(character, spare).offers):
            raise SheetpressError("This droid has no such Part to swap.")
        parts = tuple(spare if part is left else part for part in character.parts)
        return character.model_copy(update={"parts": parts, "passed_over": left}), lock_of(spare)

    def _score(self, key: str, score: int | None, path: str, droid: Droid) -> Trait:
        note = f"{rules.total(droid, key)} with its Part" if score and rules.bonuses(droid, key) else ""
        choice = Choice(self.picks[key], figure(score))
        return Trait(key, wording.NAMES[key], figure(score), (path,), note, (choice,))

    def _part(self, part: Part, number: int) -> Trait:
        note = ", ".join(filter(None, (die_name(part.die), wording.effect(str(part.type), part))))
        choice = Choice(self.picks["part"], part.name)
        return Trait(lock_of(part), f"Part {number}", wording.part_name(part), (), note, (choice,))

    def _weapon(self, droid: Droid) -> Trait:
        weapon = droid.weapon
        kind, damages = (rules.kind_of(weapon) or "", weapon.damages) if weapon else ("", "")
        damage = replace(self.picks["damage"], options={key: f"Hits {key.title()}" for key in ATTRIBUTES})
        choices = Choice(self.picks["weapon"], kind), Choice(damage, damages)
        shown = f"{weapon.name} {die_name(weapon.die)}".strip() if weapon else ""
        note = "Rolls one die size smaller" if damages in ("mind", "spark") else ""
        return Trait("weapon", "Weapon", shown, ("weapon",), note, choices)


def _passed_over(droid: Droid, spare: Part) -> Trait:
    # A hand-written droid may have a Part of the same Type, which is then the only one it can replace.
    twin = droid.part(str(spare.type))
    offers = {str(part.type): f"Keep instead of {part.name}" for part in ([twin] if twin else droid.parts)}
    key = "passed-over" if twin else lock_of(spare)
    return Trait(key, "Passed over", wording.part_name(spare), aside=True, offers=offers)
