"""The frames and fills of Dead Labor's sheet and half sheet."""

import re
from dataclasses import dataclass
from types import ModuleType
from typing import ClassVar

from sheetpress.core.game import Side
from sheetpress.core.outline import Grid, Rule
from sheetpress.core.panel import Fills, Panel
from sheetpress.core.shapes import Drawing
from sheetpress.core.tables import Tables
from sheetpress.core.words import signed
from sheetpress.games.dead_labor import art, wording
from sheetpress.games.dead_labor.art import ornaments
from sheetpress.games.dead_labor.model import Archetype, Worker
from sheetpress.games.dead_labor.pages import outline
from sheetpress.games.dead_labor.tables import ARCHETYPES, ROWS

MOST_ROWS_SHOWN = 6
TERSE_LETTERS = 170


@dataclass(frozen=True)
class DeadLaborFrame:
    """Gives a template the game's wording and ornaments."""

    words: ClassVar[ModuleType] = wording
    label: ClassVar[type[wording.Label]] = wording.Label
    draw: ClassVar[ModuleType] = ornaments


@dataclass(frozen=True)
class Page(DeadLaborFrame):
    side: Side
    nameless: bool
    unassigned: bool  # no archetype yet


@dataclass(frozen=True)
class Lower(DeadLaborFrame):
    side: Side
    steps: tuple[Rule, ...]  # for making a character, on a blank
    rows: Grid | None  # the attribute table, on a blank that has room for it


@dataclass(frozen=True)
class Ladder(DeadLaborFrame):
    side: Side
    rungs: tuple[Rule, ...]


@dataclass(frozen=True)
class Playbook(DeadLaborFrame):
    side: Side
    archetype: Archetype | None
    ledger: wording.Ledger

    @property
    def terse(self) -> bool:
        """Whether the abilities are short enough for larger type."""
        abilities = self.archetype.abilities if self.archetype else ()
        return all(len(one.text + one.consequences) <= TERSE_LETTERS for one in abilities)

    def runs(self, text: str) -> list[str]:
        """Split the text into pieces, every second of which is an attribute to set in bold."""
        return re.split(r"\b(BODY|MIND|CREDIT)\b", text)


@dataclass(frozen=True)
class Injuries(DeadLaborFrame):
    side: Side
    slots: tuple[wording.InjurySlot, ...]
    harm: str

    def tablet(self, slot: wording.InjurySlot) -> Drawing:
        """Draw an injury slot: the worse the injury, the heavier the line."""
        return ornaments.tablet(168 / len(self.slots), 23, 0.1 + 0.22 * int(slot.key[0]))


def portrait(worker: Worker) -> Drawing:
    return art.window(None if worker.is_blank else worker.art_key, worker.archetype or None)


def view(side: Side, worker: Worker, archetype: Archetype | None, tables: Tables) -> tuple[Page, Fills]:
    blank = worker.is_blank
    rows = outline.attribute_rows(tables) if blank and len(tables[ROWS].rows) <= MOST_ROWS_SHOWN else None
    steps = wording.steps(archetype) if blank else ()
    fills: Fills = {
        "portrait": portrait(worker),
        "archetype": archetype.name if archetype else "",
        "tagline": wording.tagline(worker, archetype),
        "archetypes": "" if archetype else wording.choice(tables[ARCHETYPES].rows),
        **{key: getattr(worker, key) for key in (*wording.FACTS, "corp", "ledger", "first_death_used")},
        **{f"attributes/{key}": signed(score) for key, score in worker.attributes.scores().items()},
        **{f"injuries/{slot}": injury for slot, injury in worker.injuries.items()},
        "penalty": wording.penalty(worker.injuries),
        "ladder": Panel("dead_labor/ladder.html.j2", Ladder(side, wording.ladder(archetype))),
        "playbook": Panel(
            "dead_labor/playbook.html.j2", Playbook(side, archetype, wording.ledger(worker, archetype))
        ),
        "injuries": Panel(
            "dead_labor/injuries.html.j2", Injuries(side, wording.slots(archetype), wording.harm(archetype))
        ),
        "lower": Panel("dead_labor/lower.html.j2", Lower(side, steps, rows)),
    }
    return Page(side, not worker.name, archetype is None), fills
