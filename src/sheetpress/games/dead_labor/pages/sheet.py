"""The frames and fills of Dead Labor's sheet and half sheet."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import ClassVar

from sheetpress.core.game import SheetLayout
from sheetpress.core.outline import Grid, Rule
from sheetpress.core.panel import Fills, Panel
from sheetpress.core.shapes import Drawing
from sheetpress.core.tables import Tables
from sheetpress.core.words import signed
from sheetpress.games.dead_labor import art, wording
from sheetpress.games.dead_labor.art import ornaments
from sheetpress.games.dead_labor.model import Archetype, OwnAbility, Worker
from sheetpress.games.dead_labor.pages import outline
from sheetpress.games.dead_labor.tables import ARCHETYPES, ROWS
from sheetpress.games.dead_labor.wording import Label

MOST_ROWS_SHOWN = 6
TERSE_LETTERS = 170
MOST_OWN_ROWS = {"sheet": 2, "half": 1}


@dataclass(frozen=True)
class DeadLaborFrame:
    """Gives a template the game's wording and ornaments."""

    words: ClassVar[ModuleType] = wording
    label: ClassVar[type[Label]] = Label
    draw: ClassVar[ModuleType] = ornaments


@dataclass(frozen=True)
class SheetFrame(DeadLaborFrame):
    layout: SheetLayout
    nameless: bool
    unassigned: bool  # no archetype yet


@dataclass(frozen=True)
class LowerFrame(DeadLaborFrame):
    layout: SheetLayout
    steps: tuple[Rule, ...]  # for making a character, on a blank
    rows: Grid | None  # the attribute table, on a blank that has room for it
    own_rows: int  # on a half sheet, for abilities of the character's own


@dataclass(frozen=True)
class LadderFrame(DeadLaborFrame):
    layout: SheetLayout
    rungs: tuple[Rule, ...]


@dataclass(frozen=True)
class PlaybookFrame(DeadLaborFrame):
    layout: SheetLayout
    archetype: Archetype | None
    ledger: wording.Ledger
    own_rows: int  # for abilities of the character's own

    @property
    def terse(self) -> bool:
        """Whether the abilities are short enough for larger type."""
        abilities = self.archetype.abilities if self.archetype else ()
        return all(len(one.text + one.consequences) <= TERSE_LETTERS for one in abilities)

    def runs(self, text: str) -> list[str]:
        """Split the text into pieces, every second of which is an attribute to set in bold."""
        return re.split(r"\b(BODY|MIND|CREDIT)\b", text)


@dataclass(frozen=True)
class InjuriesFrame(DeadLaborFrame):
    layout: SheetLayout
    slots: tuple[wording.InjurySlot, ...]
    harm: str

    def tablet(self, slot: wording.InjurySlot) -> Drawing:
        """Draw an injury slot: the worse the injury, the heavier the line."""
        return ornaments.tablet(168 / len(self.slots), 23, 0.1 + 0.22 * int(slot.key[0]))


def portrait(worker: Worker) -> Drawing:
    return art.window(None if worker.is_blank else worker.art_key, worker.archetype or None)


def _own_rows(abilities: Sequence[OwnAbility], most: int) -> list[Rule]:
    """Deal a character's own abilities to `most` rows, by name. The last row takes all that remain."""
    rows = [Rule(one.name or Label.OWN_ABILITIES, wording.ability(one).text) for one in abilities]
    if len(rows) > most:
        rows[most - 1 :] = [Rule(Label.OWN_ABILITIES, wording.listed(abilities[most - 1 :]))]
    return rows


def view(
    layout: SheetLayout, worker: Worker, archetype: Archetype | None, tables: Tables
) -> tuple[SheetFrame, Fills]:
    blank = worker.is_blank
    rows = outline.attribute_rows(tables) if blank and len(tables[ROWS].rows) <= MOST_ROWS_SHOWN else None
    steps = wording.steps(archetype) if blank else ()
    own = _own_rows(worker.abilities, MOST_OWN_ROWS[layout])
    fills: Fills = {
        "portrait": portrait(worker),
        "archetype": archetype.name if archetype else "",
        "tagline": wording.tagline(worker, archetype),
        "archetypes": "" if archetype else wording.choice(tables[ARCHETYPES].rows),
        **{key: getattr(worker, key) for key in (*wording.FACTS, "corp", "ledger", "first_death_used")},
        **{f"attributes/{key}": signed(score) for key, score in worker.attributes.scores().items()},
        **{f"injuries/{slot}": injury for slot, injury in worker.injuries.items()},
        **{f"own-name-{n}": name for n, (name, _) in enumerate(own)},
        **{f"own-text-{n}": text for n, (_, text) in enumerate(own)},
        "penalty": wording.penalty(worker.injuries),
        "ladder": Panel("dead_labor/ladder.html.j2", LadderFrame(layout, wording.ladder(archetype))),
        "playbook": Panel(
            "dead_labor/playbook.html.j2",
            PlaybookFrame(layout, archetype, wording.ledger(worker, archetype), len(own)),
        ),
        "injuries": Panel(
            "dead_labor/injuries.html.j2",
            InjuriesFrame(layout, wording.slots(archetype), wording.harm(archetype)),
        ),
        "lower": Panel(
            "dead_labor/lower.html.j2", LowerFrame(layout, steps, rows, len(own) if layout == "half" else 0)
        ),
    }
    return SheetFrame(layout, not worker.name, archetype is None), fills
