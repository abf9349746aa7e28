"""Foes, on cards that lie six to a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sheetpress.core import limits
from sheetpress.core.game import Game
from sheetpress.core.outline import Box, Rule, Section, Track
from sheetpress.core.panel import Fills, Panel
from sheetpress.core.picks import Pick, Picks
from sheetpress.core.printables import Deck, Printable, Request
from sheetpress.core.tables import Tables
from sheetpress.core.words import counted, series
from sheetpress.games.dead_labor import dealing, wording
from sheetpress.games.dead_labor import tables as t
from sheetpress.games.dead_labor.art.foes import picture
from sheetpress.games.dead_labor.model import Worker
from sheetpress.games.dead_labor.pages.sheet import DeadLaborFrame
from sheetpress.games.dead_labor.tables.rows import Foe

WIDTH, HEIGHT = 98, 85  # millimetres
DANGERS = ("nuisance", "threat", "menace", "horror")  # by the number of injury slots


@dataclass(frozen=True)
class FoeFrame(DeadLaborFrame):
    slots: int
    blank: bool = False


class Foes(Printable[Game[Worker], Foe]):
    name = "foes"
    title = wording.Label.FOES
    help = "Foes with 0 to 3 injury slots, each with a picture, a want, a way of fighting and a weakness."
    usual_count = 6
    takes_all = True

    @property
    def picks(self) -> Sequence[Pick]:
        dangers = {str(slots): danger.capitalize() for slots, danger in enumerate(DANGERS)}
        about = f"Injury slots, from 0 to 3: {series(DANGERS, 'or')}. By default, a mixture."
        names = {foe.name: foe.name for foe in self.game.tables[t.FOES].rows}
        return (
            Pick("danger", "Danger", about, dangers),
            Pick("foe", "Foe", "A kind of foe, by name; may repeat.", names, most=limits.PRINTABLE_ITEMS),
        )

    def roll(self, request: Request) -> Sequence[Foe]:
        """Give the foes that were picked by name, and deal others to make up the count."""
        named = self._named(request.picks)
        rows = _as_dangerous(self.game.tables[t.FOES].faces, request.picks)
        others = [foe for foe in rows if foe not in named] or rows
        return [*named, *dealing.foes(request.dice, others, max(0, request.count - len(named)))]

    def all(self, picks: Picks) -> Sequence[Foe]:
        return self._named(picks) or _as_dangerous(self.game.tables[t.FOES].rows, picks)

    def _named(self, picks: Picks) -> list[Foe]:
        return [self.game.tables.find(t.FOES, name, "foe") for name in picks.get("foe", ())]

    def pages(self, items: Sequence[Foe]) -> Sequence[Deck]:
        template = "dead_labor/foe_card.html.j2"
        cards = {
            foe: Panel(template, FoeFrame(foe.slots), fills(foe, self.game.tables)) for foe in set(items)
        }
        blank = Panel(template, FoeFrame(3, blank=True), {"picture": picture(None)})
        return [Deck(WIDTH, HEIGHT, [cards[foe] for foe in items], blank)]

    def outline(self, item: Foe) -> Sequence[Section]:
        said = fills(item, self.game.tables)
        facts = (Rule(f"{label}:", str(said[key])) for key, label in wording.FOE_FACTS.items())
        boxes = (*(Box(f"+{slot}") for slot in range(1, item.slots + 1)), Box(wording.Label.OUT))
        about = Rule(f"{said['sort']}.", f"{counted(item.slots, 'injury slot')}. {item.look}".strip())
        return [
            Section(item.name, (about, *facts, Track("Track", boxes), Rule("", wording.foe_rule(item.slots))))
        ]

    def data(self, item: Foe) -> dict[str, Any]:
        return {
            **item.model_dump(exclude={"picture"}),
            "danger": DANGERS[item.slots],
            "inflicts": [injury.name for injury in dealing.inflicted(self.game.tables, item)],
            "origin": t.origin(t.FOES, item),
        }


def fills(foe: Foe, tables: Tables) -> Fills:
    """Return what fills a foe's slots, on its card or in a scenario."""
    injuries = ", ".join(f"{one.name} ({one.slot})" for one in dealing.inflicted(tables, foe))
    return {
        "foe": foe.name,
        "sort": f"{'Supernatural' if foe.supernatural else 'Mundane'} {DANGERS[foe.slots]}",
        "look": foe.look,
        "wants": foe.wants,
        "fights": foe.fights,
        "weakness": foe.weakness,
        "inflicts": injuries or "Any injury that suits.",
        "picture": picture(foe.picture),
    }


def _as_dangerous(rows: Sequence[Foe], picks: Picks) -> list[Foe]:
    return [foe for foe in rows if picks.number("danger") in (None, foe.slots)]
