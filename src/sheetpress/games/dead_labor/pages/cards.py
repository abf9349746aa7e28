"""Injury cards, which lie in the injury slots of a sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sheetpress.core.game import Game
from sheetpress.core.outline import Rule, Section
from sheetpress.core.panel import Fills, Panel
from sheetpress.core.picks import Pick, Picks
from sheetpress.core.printables import Deck, Printable, Request
from sheetpress.core.tables import Tables
from sheetpress.games.dead_labor import dealing, wording
from sheetpress.games.dead_labor import tables as t
from sheetpress.games.dead_labor.art.injuries import symbol
from sheetpress.games.dead_labor.model import Worker
from sheetpress.games.dead_labor.pages.sheet import DeadLaborFrame
from sheetpress.games.dead_labor.tables.rows import Injury
from sheetpress.games.dead_labor.wording import Label

# In millimetres: just inside an injury slot on A4, the narrower paper, and five by eleven to a page.
WIDTH, HEIGHT = 39.4, 23.1
BLANK, BLANK_NAME = "blank", "Blank card"


@dataclass(frozen=True)
class CardFrame(DeadLaborFrame):
    slot: wording.InjurySlot | None  # None on a blank card
    says_what_it_hampers: bool = False


_BLANK_CARD = Panel("dead_labor/injury_card.html.j2", CardFrame(None))


class InjuryCards(Printable[Game[Worker], Injury | None]):
    """Deals injury cards. Each item is an injury, or None for a blank card."""

    name = "cards"
    title = "Injury cards"
    help = "Injury cards that fit the slots of a sheet, each saying what it hampers."
    usual_count = 48  # one of each, so that there is a card for whatever a foe inflicts
    takes_all = True

    @property
    def picks(self) -> Sequence[Pick]:
        slots = {key: slot.severity.capitalize() for key, slot in wording.LEVELS.items()}
        return (Pick("slot", "Injury slot", "By default, some for each slot.", {**slots, BLANK: "Blank"}),)

    def roll(self, request: Request) -> Sequence[Injury | None]:
        if request.picks.one("slot") == BLANK:
            return [None] * request.count
        rows = _for_slot(self.game.tables[t.INJURIES].faces, request.picks)
        return dealing.injuries(request.dice, rows, request.count)

    def all(self, picks: Picks) -> Sequence[Injury | None]:
        return [None] if picks.one("slot") == BLANK else _for_slot(self.game.tables[t.INJURIES].rows, picks)

    def pages(self, items: Sequence[Injury | None]) -> Sequence[Deck]:
        injuries = sorted(filter(None, items), key=lambda injury: injury.slot)
        cards = [_card(str(injury.slot), injury.name, injury) for injury in injuries]
        return [_deck(cards + [_BLANK_CARD] * (len(items) - len(cards)))]

    def outline(self, item: Injury | None) -> Sequence[Section]:
        if item is None:
            lines = Rule("Injury:", ""), Rule("Slot:", ""), Rule(f"{Label.HAMPERS}:", "")
            return [Section(BLANK_NAME, lines)]
        slot = wording.LEVELS[str(item.slot)]
        where = Rule(f"{slot.title} ({slot.severity}).", f"{Label.CLEARS} {slot.clears}.")
        return [Section(item.name, (Rule("", _hampers(item)), where))]

    def data(self, item: Injury | None) -> dict[str, Any]:
        if item is None:
            return {"name": BLANK_NAME}
        return {"name": item.name, **item.model_dump(), "origin": t.origin(t.INJURIES, item)}


def held(worker: Worker, tables: Tables) -> Sequence[Deck]:
    """Give a card for each of a character's injuries. One that no table has leaves a line to write on."""
    cards = [
        _card(slot[0], name, dealing.find_injury(tables, name)) for slot, name in worker.injuries.items()
    ]
    return [_deck(cards)] if cards else []


def _for_slot(rows: Sequence[Injury], picks: Picks) -> list[Injury]:
    return [injury for injury in rows if picks.number("slot") in (None, injury.slot)]


def _hampers(injury: Injury) -> str:
    return f"{Label.HAMPERS} {injury.hampers.removesuffix('.')}."


def _deck(cards: Sequence[Panel]) -> Deck:
    return Deck(WIDTH, HEIGHT, cards, _BLANK_CARD)


def _card(level: str, name: str, injury: Injury | None) -> Panel:
    fills: Fills = {
        "injury": name,
        "hampers": _hampers(injury) if injury else "",
        "symbol": symbol(injury.kind if injury else ""),
    }
    return Panel(_BLANK_CARD.template, CardFrame(wording.LEVELS[level], injury is not None), fills)
