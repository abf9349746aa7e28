"""Night Ferry, exactly as the manual of release 0.1 gave it. It must keep working."""

from importlib.resources import files
from typing import Annotated

from pydantic import Field

from sheetpress.core.character import Character
from sheetpress.core.game import Game
from sheetpress.core.outline import Items, Rule, Score, Section
from sheetpress.core.picks import Pick
from sheetpress.core.schema import Line, number_or_blank
from sheetpress.core.tables import Tables, text_table
from sheetpress.core.words import figure

NAMES = text_table("names", "Names", 24)
ERRANDS = text_table("errands", "Errands", 60)
RULE = Rule("Risks.", "Roll a d6. At or under your Nerve, you manage it.")


class Passenger(Character):
    game: str = "night-ferry"
    errand: Line = Field("", description="Why you are crossing.")
    nerve: Annotated[int | None, number_or_blank(1, 6)] = None


class NightFerry(Game[Passenger]):
    slug = "night-ferry"
    title = "Night Ferry"
    blurb = "Strangers on the last boat."
    credit = "Night Ferry is house material."
    model = Passenger
    picks = (Pick("nerve", "Nerve", "The score to start with.", numbers=range(2, 6)),)

    def roll(self, dice, picks, party):
        names, errands = self.tables[NAMES].faces, self.tables[ERRANDS].faces
        return Passenger(
            name=party.name(dice["name"], lambda d: f"{d.choice(names)} of Cabin {d.d(999)}"),
            errand=dice["errand"].choice(errands),
            nerve=picks.number("nerve") or 1 + dice["nerve"].d(4),
            gear=("Ticket",),
        )

    def summary(self, character):
        return f"Nerve {figure(character.nerve)}"

    def outline(self, character):
        nerve, errand = Score("Nerve", figure(character.nerve)), Rule("Errand:", character.errand)
        return [Section("Passenger", (nerve, errand, RULE)), Section("Luggage", (Items(character.gear),))]

    def view(self, side, character):
        return RULE, {"nerve": figure(character.nerve), "errand": character.errand}


GAME = NightFerry(Tables(files(__name__), (NAMES, ERRANDS)))
