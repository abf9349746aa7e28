"""Omens: cards for the game master to turn up during the crossing."""

from collections.abc import Sequence
from typing import Any

from night_ferry.game import NightFerry
from night_ferry.model import OMENS
from sheetpress.core.outline import Section
from sheetpress.core.panel import Panel
from sheetpress.core.picks import Picks
from sheetpress.core.printables import Deck, Printable, Request

CARD = "night_ferry/omen.html.j2"


class Omens(Printable[NightFerry, str]):
    name = "omens"
    title = "Omens"
    help = "Cards to turn up when the crossing goes quiet."
    usual_count = 3
    takes_all = True

    def roll(self, request: Request) -> Sequence[str]:
        omens = self.game.tables[OMENS].faces
        return [request.dice[number].choice(omens) for number in range(request.count)]

    def all(self, picks: Picks) -> Sequence[str]:
        return self.game.tables[OMENS].rows

    def pages(self, items: Sequence[str]) -> Sequence[Deck]:
        cards = [Panel(CARD, None, {"omen": omen}) for omen in items]
        return [Deck(65, 36, cards, blank=Panel(CARD, None))]

    def outline(self, item: str) -> Sequence[Section]:
        return [Section(item, ())]

    def data(self, item: str) -> dict[str, Any]:
        return {"name": item}
