"""What can happen to a droid in play, as actions for the web page. The rules are in rules.py."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from sheetpress.core.play import Action, Input, Play, PlayRow
from sheetpress.core.schema import validate
from sheetpress.games.droids import rules, wording
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.model import (
    ATTRIBUTES,
    DICE,
    LADDER,
    MOST_BONUS,
    TYPES,
    Droid,
    Part,
    Weapon,
    die_name,
)
from sheetpress.games.droids.wording import HEADINGS, NAMES

COUNTS = range(1000)
ATTRIBUTE = Input("attribute", "Attribute", options={key: NAMES[key] for key in ATTRIBUTES})
DAMAGES = replace(ATTRIBUTE, key="damages", label="Damages")
CONDITION = Input("die", HEADINGS["condition"], options={str(die): die_name(die) for die in DICE})
NAME = Input("name", "Called", text=True)


class DroidPlay(Play[Droid]):
    def statuses(self, character: Droid) -> Mapping[str, Sequence[PlayRow]]:
        fitted = [_fitted_part(character, part) for part in character.parts]
        spares = [_spare_part(character, index) for index in range(len(character.spares))]
        return {
            HEADINGS["scores"]: [
                _damage_and_rest(character),
                *(_score(character, score) for score in rules.SCORES),
                _scrap(character),
            ],
            HEADINGS["parts"]: [*fitted, *spares, self._new_part(character)],
            HEADINGS["weapon"]: list(self._weapons(character)),
        }

    def texts(self, character: Droid) -> Mapping[str, str]:
        return {key: HEADINGS[key] for key in ("gear", "ties")}

    def advice(self, before: Droid, after: Droid) -> str:
        if rules.is_finished(after):
            return "At 0 Body, the droid is finished."
        if rules.is_shut_down(after):
            return "The droid is shut down until an ally restarts it."
        # A Part that comes off lowers Body too, but that is no hit.
        if rules.must_save(before, after) and before.parts == after.parts:
            return "After a hit, pass a Body Save or go down."
        return ""

    def _new_part(self, droid: Droid) -> PlayRow:
        rows = {row.name: row for row in self.game.tables[t.PARTS].rows}
        which = Input(
            "name", "Part", options={name: f"{row.type.title()}: {name}" for name, row in rows.items()}
        )
        own = (
            NAME,
            Input("feat", "Feat", text=True, optional=True),
            Input("type", "Type", options={type: type.title() for type in TYPES}),
            CONDITION,
        )
        actions = [
            Action(
                "Carry",
                lambda name, die: rules.carry(droid, rows[name].part(int(die))),
                (which, CONDITION),
                help="A Part that was found or given. It becomes a spare, ready to fit.",
            ),
            Action(
                "Salvage",
                lambda name, die: rules.salvage(droid, rows[name].part(int(die))),
                (which, CONDITION),
                help=f"{wording.SALVAGE.text} Give the Condition that it had there.",
            ),
            Action("Make one up", lambda **keys: rules.carry(droid, validate(Part, keys)), own),
        ]
        return PlayRow("New Part", actions=actions)

    def _weapons(self, droid: Droid) -> Iterator[PlayRow]:
        def take(name: str, kind: str, damages: str) -> Droid:
            return rules.take_weapon(droid, rules.make_weapon(name, kind, damages))

        if droid.weapon:
            drop = Action("Drop", lambda: rules.with_scores(droid.changed(weapon=None)))
            yield _weapon("In hand", droid.weapon, drop)
        if droid.second_weapon:
            wield = Action("Wield", partial(rules.swap_weapons, droid))
            drop = Action("Drop", partial(droid.changed, second_weapon=None))
            yield _weapon("Second", droid.second_weapon, wield, drop)
        labels = next(pick.options for pick in self.game.picks if pick.key == "weapon")
        kind = Input("kind", "Kind", options={key: labels[key] for key in rules.KINDS})
        room = "It takes the place of the second weapon." if droid.weapon and droid.second_weapon else ""
        yield PlayRow("New weapon", actions=[Action("Take", take, (NAME, kind, DAMAGES), help=room)])


def _damage_and_rest(droid: Droid) -> PlayRow:
    amount = Input("amount", "Damage rolled", numbers=COUNTS[1:])
    roll = Input("roll", f"Your d{rules.MAINTENANCE_DIE}", numbers=range(1, rules.MAINTENANCE_DIE + 1))
    actions = [
        Action(
            "Take damage",
            partial(rules.damage, droid),
            (amount, DAMAGES),
            help="Armor or Firewall is subtracted for you.",
        ),
        Action("Rest", partial(rules.rest, droid), help=wording.REST.text),
        Action(
            "A night’s maintenance",
            partial(rules.maintain, droid),
            (ATTRIBUTE, roll),
            help=f"It costs {rules.MAINTENANCE_COST} Scrap, and restores your roll to one attribute.",
        ),
        Action("A week in a workshop", partial(rules.overhaul, droid), help="It restores every score."),
    ]
    if rules.is_shut_down(droid):
        actions.append(Action("Restart", partial(rules.restart, droid), help=wording.DOWN.text))
    return PlayRow("", actions=actions)


def _score(droid: Droid, score: str) -> PlayRow:
    most, now = rules.total(droid, score), rules.now(droid, score)
    if not most:
        return PlayRow(NAMES[score], "" if most is None else "0")
    asked = Input(score, f"{NAMES[score]} now", numbers=range(most + 1), initial=str(now))
    change = Action("Set", partial(rules.with_scores, droid), (asked,))
    return PlayRow(NAMES[score], f"{now} of {most}", actions=[change])


def _scrap(droid: Droid) -> PlayRow:
    held = str(droid.scrap or 0)
    actions = [
        Action("−1", partial(rules.add_scrap, droid, -1)),
        Action("+1", partial(rules.add_scrap, droid, 1)),
        Action("Set", droid.changed, (Input("scrap", "Scrap now", numbers=COUNTS, initial=held),)),
    ]
    return PlayRow(NAMES["scrap"], held, actions=actions)


def _fitted_part(droid: Droid, part: Part) -> PlayRow:
    def copy_marks(die: str, bonus: str) -> Droid:
        marked = validate(Part, part.model_dump() | {"die": die, "bonus": bonus})
        parts = tuple(marked if one is part else one for one in droid.parts)
        return rules.with_scores(droid.model_copy(update={"parts": parts}))

    type, cost = str(part.type), rules.upgrade_cost(part.bonus + 1)
    bonuses = {str(bonus): f"+{bonus}" for bonus in range(1, MOST_BONUS + 1)}
    marks = (
        replace(CONDITION, options={str(step): die_name(step) for step in LADDER}, initial=str(part.die)),
        Input("bonus", "Bonus", options=bonuses, initial=str(part.bonus)),
    )
    actions = [
        Action("Use", partial(rules.wear, droid, type), help="Cross off its Condition Die."),
        Action(
            "Repair", partial(rules.repair, droid, type), help=f"One step, for {rules.REPAIR_COST} Scrap."
        ),
        Action("Upgrade", partial(rules.upgrade, droid, type), help=f"Add 1 to its bonus, for {cost} Scrap."),
        Action("Remove", partial(rules.remove, droid, type), help="Take it off, and carry it as a spare."),
        Action("Set", copy_marks, marks, help="Copy the marks from a paper sheet. No Scrap changes hands."),
    ]
    return PlayRow(type.title(), wording.marked(part), wording.effect(type, part), actions)


def _spare_part(droid: Droid, index: int) -> PlayRow:
    part = droid.spares[index]
    actions = [
        Action("Fit", partial(rules.fit, droid, index), help="Any Part that comes off becomes a spare."),
        Action("Drop", partial(rules.drop, droid, index)),
    ]
    return PlayRow(f"Spare {index + 1}", wording.part_name(part), part.feat, actions)


def _weapon(label: str, weapon: Weapon, *actions: Action[Droid]) -> PlayRow:
    return PlayRow(label, f"{weapon.name} {die_name(weapon.die)}".strip(), wording.traits(weapon), actions)
