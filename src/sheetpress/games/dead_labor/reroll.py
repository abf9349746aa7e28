"""Rolling some of a character again. Attributes, gear and corp follow the archetype."""

from dataclasses import replace
from functools import cached_property

from sheetpress.core import labels
from sheetpress.core.picks import Pick
from sheetpress.core.reroll import Attempt, Choice, Reroller, Trait, picture_trait, text_trait
from sheetpress.core.words import signed
from sheetpress.games.dead_labor import creation, wording
from sheetpress.games.dead_labor import tables as t
from sheetpress.games.dead_labor.model import Archetype, Attributes, Worker
from sheetpress.games.dead_labor.wording import Label


class WorkerReroller(Reroller[Worker]):
    general_picks = ()

    @cached_property
    def picks(self) -> dict[str, Pick]:
        picks = {pick.key: pick for pick in self.game.picks}
        return picks | {"row": replace(picks["row"], options={**picks["row"].options, **self._rows})}

    def traits(self, character: Worker) -> list[Trait]:
        archetype = t.archetype_of(character, self.game.tables)
        scores = _scores_text(character.attributes.scores())
        row = next((face for face, text in self._rows.items() if text == scores), "")
        role = Trait(
            "archetype",
            Label.ARCHETYPE,
            self.game.role(character),
            paths=("archetype", "playbook"),
            choices=(Choice(self.picks["archetype"], character.archetype),),
        )
        has_corp = character.corp or (archetype and archetype.has_corp)
        return [
            text_trait(character, "name", labels.NAME),
            role,
            *([text_trait(character, "corp", Label.CORP)] if has_corp else []),
            Trait(
                "attributes",
                Label.ATTRIBUTES,
                scores,
                paths=("attributes",),
                choices=(Choice(self.picks["row"], row),),
            ),
            *(text_trait(character, key, label) for key, label in wording.FACTS.items()),
            text_trait(character, "gear", Label.GEAR),
            text_trait(character, "ties", "Ties"),
            picture_trait(character),
        ]

    def adjust(self, attempt: Attempt[Worker], character: Worker) -> Worker:
        archetype, tables = t.archetype_of(character, self.game.tables), self.game.tables
        if archetype is None:
            return character
        changed, follows = character.archetype != attempt.old.archetype, dict[str, object]()
        if attempt.rerolls("attributes") or (changed and "attributes" not in attempt.locks):
            pick = attempt.picks.one("row") or ("roll" if attempt.only == "attributes" else None)
            row = creation.attribute_row(attempt.dice["row"], tables[t.ROWS].faces, archetype, pick)
            follows["attributes"] = Attributes(**row.model_dump())
        if changed or attempt.rerolls("corp"):
            corp = character.corp or attempt.dice["corp"].choice(tables[t.CORPS].faces)
            follows["corp"] = corp if archetype.has_corp else ""
        owner = t.archetype_of(attempt.fresh if attempt.rerolls("gear") else attempt.old, tables)
        if owner != archetype:
            follows["gear"] = self._gear_for(attempt, character.gear, owner, archetype)
        return character.model_copy(update=follows)

    def _gear_for(
        self, attempt: Attempt[Worker], gear: tuple[str, ...], owner: Archetype | None, archetype: Archetype
    ) -> tuple[str, ...]:
        """Swap the owner's gear for the archetype's. Locked gear only gains what the rules require."""
        if "gear" in attempt.locks:
            return (*(item for item in archetype.gear if item not in gear), *gear)
        tables = self.game.tables
        own = (*archetype.gear, *attempt.dice["kit"].sample(creation.kit(tables, archetype), 1))
        gone = {*own, *owner.gear, *creation.kit(tables, owner)} if owner else own
        return (*own, *(item for item in gear if item not in gone))

    @cached_property
    def _rows(self) -> dict[str, str]:
        faces = self.game.tables[t.ROWS].faces
        return {str(face): _scores_text(row.model_dump()) for face, row in enumerate(faces, 1)}


def _scores_text(scores: dict[str, int | None]) -> str:
    return ", ".join(f"{key.title()} {signed(score)}" for key, score in scores.items() if score is not None)
