"""Night Ferry's rules."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import Any

from night_ferry.model import ERRANDS, NAMES, Passenger
from sheetpress.core.dice import Dice
from sheetpress.core.game import Game, SheetLayout
from sheetpress.core.outline import Items, Rule, Score, Section
from sheetpress.core.panel import Fills
from sheetpress.core.party import Party
from sheetpress.core.picks import Pick, Picks
from sheetpress.core.printables import Printable
from sheetpress.core.words import figure
from sheetpress.core.zine.look import Font, Look

RULE = Rule("Risks.", "Roll a d6. At or under your Nerve, you manage it.")


class NightFerry(Game[Passenger]):
    slug = "night-ferry"
    title = "Night Ferry"
    blurb = "Strangers on the last boat."
    credit = "Night Ferry is house material."
    look = Look(display=Font(22, "Limelight"), heading=Font(10, "Limelight"))
    model = Passenger
    picks = (Pick("nerve", "Nerve", "The score to start with.", numbers=range(2, 6)),)

    def roll(self, dice: Dice, picks: Picks, party: Party) -> Passenger:
        names, errands = self.tables[NAMES].faces, self.tables[ERRANDS].faces
        return Passenger(
            name=party.name(dice["name"], lambda d: f"{d.choice(names)} of Cabin {d.d(9999)}"),
            errand=dice["errand"].choice(party.fresh(errands)),
            nerve=picks.number("nerve") or 1 + dice["nerve"].d(4),
            gear=("Ticket",),
        )

    def summary(self, character: Passenger) -> str:
        return f"Nerve {figure(character.nerve)}"

    def outline(self, character: Passenger) -> Sequence[Section]:
        nerve, errand = Score("Nerve", figure(character.nerve)), Rule("Errand:", character.errand)
        return [Section("Passenger", (nerve, errand, RULE)), Section("Luggage", (Items(character.gear),))]

    def view(self, layout: SheetLayout, character: Passenger) -> tuple[Hashable, Fills]:
        return RULE, {"nerve": figure(character.nerve), "errand": character.errand}

    def brief(self, character: Passenger) -> tuple[Rule, ...]:
        return (RULE,)

    def reminders(self, character: Passenger) -> Sequence[Rule]:
        return [Rule("Errand:", character.errand)]

    @cached_property
    def printables(self) -> Sequence[Printable[Any, Any]]:
        from night_ferry.omens import Omens

        return [Omens(self)]
