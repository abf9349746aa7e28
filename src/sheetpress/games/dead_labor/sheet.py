"""What Dead Labor's templates are given."""

from typing import ClassVar

from dataclasses import dataclass
from sheetpress.core.game import Side
from sheetpress.core.outline import Grid, Rule
from sheetpress.core.panel import Fills, Panel
from sheetpress.core.shapes import Drawing
from sheetpress.core.tables import Tables
from sheetpress.core.words import signed
from sheetpress.games.dead_labor import art, ornaments, outline, wording
from sheetpress.games.dead_labor.model import Archetype, Worker

MOST_ROWS_SHOWN = 6
TERSE_LETTERS = 170


@dataclass(frozen=True)
class Frame:
    """Templates reach the wording and the ornaments through any frame."""

    words: ClassVar = wording
    draw: ClassVar = ornaments
    side: Side


@dataclass(frozen=True)
class Page(Frame):
    blank: bool
    unassigned: bool  # no archetype yet
    rows: Grid | None  # the attribute table, on a blank that has room for it


@dataclass(frozen=True)
class Ladder(Frame):
    rungs: tuple[Rule, ...]


@dataclass(frozen=True)
class Playbook(Frame):
    archetype: Archetype | None
    ledger: wording.Ledger

    @property
    def terse(self) -> bool:
        """Whether the abilities are short enough for larger type."""
        abilities = self.archetype.abilities if self.archetype else ()
        return all(len(one.text + one.consequences) <= TERSE_LETTERS for one in abilities)

    @property
    def spare_room(self) -> bool:
        """Whether the injury track may take the ledger's room."""
        return self.terse and not (self.ledger.lines or self.ledger.first_death)

    def tablet(self, slot: wording.Slot, track: tuple[wording.Slot, ...]) -> Drawing:
        """An injury's box: the worse the injury, the heavier the line."""
        return ornaments.tablet(168 / len(track), 30 if self.spare_room else 22, 0.1 + 0.22 * int(slot.key[0]))


def portrait(worker: Worker) -> Drawing:
    return art.window(None if worker.is_blank else worker.art_key, worker.archetype or None)


def view(side: Side, worker: Worker, archetype: Archetype | None, tables: Tables) -> tuple[Page, Fills]:
    played: Fills = {f"injuries/{slot}": injury for slot, injury in worker.injuries.items()}
    played |= {
        "penalty": wording.penalty(worker.injuries),
        "corp": worker.corp,
        "ledger": worker.ledger,
        "first_death_used": worker.first_death_used,
    }
    playbook = Playbook(side, archetype, wording.ledger(worker, archetype))
    fills: Fills = {
        "portrait": portrait(worker),
        "archetype": archetype.name if archetype else "",
        "tagline": archetype.tagline if archetype else "",
        **{key: getattr(worker, key) for key in wording.FACTS},
        **{f"attributes/{key}": signed(score) for key, score in worker.attributes.scores().items()},
        "ladder": Panel("dead_labor/ladder.html.j2", Ladder(side, wording.ladder(archetype)), {}),
        "playbook": Panel("dead_labor/playbook.html.j2", playbook, played),
    }
    rows = outline.attribute_rows(tables) if worker.is_blank else None
    fits = rows is not None and len(rows.header) - 1 <= MOST_ROWS_SHOWN
    return Page(side, worker.is_blank, archetype is None, rows if fits else None), fills
