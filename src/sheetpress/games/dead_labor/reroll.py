"""Rolling some of a character again. Attributes, gear and corp follow the archetype."""

from dataclasses import replace
from functools import cached_property

from sheetpress.core.picks import Pick
from sheetpress.core.reroll import Reroller, Turn
from sheetpress.core.traits import Choice, Trait, picture, written
from sheetpress.core.words import signed
from sheetpress.games.dead_labor import creation, wording
from sheetpress.games.dead_labor import tables as t
from sheetpress.games.dead_labor.game import DeadLabor
from sheetpress.games.dead_labor.model import Archetype, Attributes, Worker


class WorkerReroller(Reroller[Worker]):
    game: DeadLabor
    standing = ()

    @cached_property
    def picks(self) -> dict[str, Pick]:
        picks = {pick.key: pick for pick in self.game.picks}
        return picks | {"row": replace(picks["row"], options={**picks["row"].options, **self._rows})}

    def traits(self, character: Worker) -> list[Trait]:
        archetype, scores = self.game.archetype(character), _told(character.attributes.scores())
        row = next((face for face, told in self._rows.items() if told == scores), "")
        role = Choice(self.picks["archetype"], character.archetype)
        has_corp = character.corp or (archetype and archetype.has_corp)
        return [
            written(character, "name", "Name"),
            Trait(
                "archetype", "Archetype", self.game.role(character), ("archetype", "playbook"), "", (role,)
            ),
            *([written(character, "corp", "Corp")] if has_corp else []),
            Trait("attributes", "Attributes", scores, ("attributes",), "", (Choice(self.picks["row"], row),)),
            *(written(character, key, label) for key, label in wording.FACTS.items()),
            written(character, "gear", "Carrying"),
            written(character, "ties", "Ties"),
            picture(character),
        ]

    def mend(self, turn: Turn[Worker], character: Worker) -> Worker:
        archetype, tables = self.game.archetype(character), self.game.tables
        if archetype is None:
            return character
        changed, follows = character.archetype != turn.old.archetype, dict[str, object]()
        if turn.frees("attributes") or (changed and "attributes" not in turn.locks):
            pick = turn.picks.one("row") or ("roll" if turn.only == "attributes" else None)
            row = creation.attribute_row(turn.dice["row"], tables[t.ROWS].faces, archetype, pick)
            follows["attributes"] = Attributes(**row.model_dump())
        if changed or turn.frees("corp"):
            corp = character.corp or turn.dice["corp"].choice(tables[t.CORPS].faces)
            follows["corp"] = corp if archetype.has_corp else ""
        owner = self.game.archetype(turn.fresh if turn.frees("gear") else turn.old)
        if owner != archetype:
            follows["gear"] = self._refitted(turn, character.gear, owner, archetype)
        return character.model_copy(update=follows)

    def _refitted(
        self, turn: Turn[Worker], gear: tuple[str, ...], owner: Archetype | None, archetype: Archetype
    ) -> tuple[str, ...]:
        """One archetype's gear, for another. If it is locked, it only gains what the rules require."""
        if "gear" in turn.locks:
            return (*(item for item in archetype.gear if item not in gear), *gear)
        tables = self.game.tables
        own = (*archetype.gear, *turn.dice["kit"].sample(creation.kit(tables, archetype), 1))
        gone = {*own, *owner.gear, *creation.kit(tables, owner)} if owner else own
        return (*own, *(item for item in gear if item not in gone))

    @cached_property
    def _rows(self) -> dict[str, str]:
        faces = self.game.tables[t.ROWS].faces
        return {str(face): _told(row.model_dump()) for face, row in enumerate(faces, 1)}


def _told(scores: dict[str, int | None]) -> str:
    return ", ".join(f"{key.title()} {signed(score)}" for key, score in scores.items() if score is not None)
