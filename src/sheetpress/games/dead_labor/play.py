"""What can happen to a character in play, as actions for the web page. The rules are in rules.py."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from sheetpress.core.play import Action, Input, Play, PlayRow
from sheetpress.core.words import signed
from sheetpress.games.dead_labor import rules, wording
from sheetpress.games.dead_labor import tables as t
from sheetpress.games.dead_labor.model import Worker
from sheetpress.games.dead_labor.wording import Label

ABILITY = (
    Input("name", "Called", text=True),
    Input("text", "What it does", text=True),
    Input("consequences", wording.CONSEQUENCES.removesuffix(":"), text=True, optional=True),
)


class WorkerPlay(Play[Worker]):
    def statuses(self, character: Worker) -> Mapping[str, Sequence[PlayRow]]:
        return {
            Label.INJURIES: [self._harm_and_healing(character), *self._injuries(character)],
            Label.OWN_ABILITIES: list(_own_abilities(character)),
        }

    def texts(self, character: Worker) -> Mapping[str, str]:
        ledger = wording.ledger(character, t.archetype_of(character, self.game.tables))
        return dict(ledger.lines) | {"gear": Label.GEAR, "ties": Label.TIES}

    def advice(self, before: Worker, after: Worker) -> str:
        if not after.dead and rules.next_slot(after, t.archetype_of(after, self.game.tables)) is None:
            return "Every slot is full, so the next injury is fatal."
        return ""

    def _harm_and_healing(self, worker: Worker) -> PlayRow:
        archetype = t.archetype_of(worker, self.game.tables)
        if rules.can_return(worker, archetype):
            cost = "First pass a roll of Body at −2." if worker.first_death_used else "The first is free."
            come_back = Action("Come back", partial(rules.come_back, worker, archetype))
            return PlayRow("", note=cost, actions=[come_back])
        if worker.dead:
            return PlayRow("")
        if slot := rules.next_slot(worker, archetype):
            rows = [row for row in self.game.tables[t.INJURIES].rows if str(row.slot) == slot[0]]
            injury = Input("injury", "Injury", options={row.name: row.hampers for row in rows}, text=True)
            where = f"It goes in slot {slot.upper()}. Write your own, or choose from the list."
            hurt = Action("Take an injury", partial(rules.injure, worker, archetype), (injury,), help=where)
        else:
            hurt = Action("Take a fatal injury", partial(worker.changed, dead=True))
        healing = [
            Action("Calm", partial(rules.heal, worker, 1), help="A few minutes of it clear slot 1."),
            Action("Sleep", partial(rules.heal, worker, 2), help="Sleep in safety clears slots 1 and 2."),
            Action("Medical care", partial(rules.heal, worker, 3), help="It clears every slot."),
        ]
        return PlayRow("", actions=[hurt, *healing])

    def _injuries(self, worker: Worker) -> Iterator[PlayRow]:
        for slot in wording.slots(t.archetype_of(worker, self.game.tables)):
            injury = worker.injuries.get(slot.key, "")
            others = {key: one for key, one in worker.injuries.items() if key != slot.key}
            clear = [Action("Clear", partial(worker.changed, injuries=others))] if injury else []
            yield PlayRow(slot.title, injury, f"{Label.CLEARS} {slot.clears}", clear)
        yield PlayRow(Label.PENALTY, signed(rules.penalty(worker.injuries)) if worker.injuries else "none")
        if worker.dead:
            yield PlayRow(Label.DEAD, "yes")


def _own_abilities(worker: Worker) -> Iterator[PlayRow]:
    own = [ability.model_dump() for ability in worker.abilities]
    for index, ability in enumerate(worker.abilities):
        remove = Action("Remove", partial(worker.changed, abilities=own[:index] + own[index + 1 :]))
        yield PlayRow(f"Ability {index + 1}", ability.name, ability.text, [remove])
    add = Action("Add", lambda **ability: worker.changed(abilities=[*own, ability]), ABILITY)
    yield PlayRow("New ability", actions=[add])
