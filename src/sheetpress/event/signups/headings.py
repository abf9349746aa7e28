"""What a column's heading means."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from sheetpress.core.game import Game
from sheetpress.core.words import fold


class Field(NamedTuple):
    """Something that a column can hold."""

    label: str
    headings: str  # once their filler words are gone
    hint: str = ""  # a pattern within a longer heading, which counts when no column has a plain one
    several: bool = False


_OURS = {
    "player": Field(
        "Player",
        "name, player, player name, full name, attendee, attendee name, participant, participant name, who, "
        "person, guest, guest name, badge name, name badge, display name, first last name, name first last, "
        "first name last name, real name, legal name, player full name",
        "callyou|nickname",
    ),
    "first-name": Field("First name", "first name, first, given name, forename", "firstname"),
    "last-name": Field("Last name", "last name, last, surname, family name", "lastname|surname"),
    "email": Field("E-mail address", "email, email address, mail, mail address", "email"),
    "game": Field("Game", "game, game name, game title, system, game system, rpg", "^(which|what)game"),
    "table": Field("Table", "table, table name, table id, tbl", "^(which|what)table"),
    "day": Field("Day", "day, weekday, game date, session date, event date"),
    "slot": Field(
        "Time slot",
        "slot, time slot, time, session, session time, start, start time, round, block, when, game time",
        "timeslot",
    ),
    "character": Field(
        "Character name",
        "character, character name, name character, char name, pc, pc name",
        "characters?name",
    ),
    "pronouns": Field("Pronouns", "pronoun", "pronoun"),
    "large-print": Field("Large print", "large print", "(large|larger|big)(print|type|text|font)"),
    "access": Field(
        "Access needs, read only for “large print”",
        "access, accessibility, accommodations",
        "accessibility|accessneed|accessrequire",
        several=True,
    ),
    "status": Field(
        "Status",
        "status, booking status, ticket status, order status, registration status, attendee status, "
        "signup status, rsvp, attending, attendance, confirmed, coming",
    ),
    "cancelled": Field("Cancelled", "cancelled, canceled, dropped, dropped out, withdrawn, refunded"),
    "waitlist": Field("Waiting list", "waitlist, waitlisted, waiting list"),
    "game-master": Field(
        "Game master", "gm, gm name, game master, game master name, dm, referee, facilitator, run by, role"
    ),
    "timestamp": Field("Time of the answer", "timestamp, submitted, submitted at, completion time"),
}
_FILLER = re.compile(
    "a|an|and|any|are|assigned|be|choice|choose|chosen|desired|do|does|enter|for|have|i|if|in|is|like|my|needs?|"
    "needed|no|nr|num|number|of|on|optional|pick|play|playing|please|prefer|preference|preferred|requested|"
    r"require|required|requirements?|s|select|sheets?|the|to|want|wanted|what|which|will|wish|would|you|your|\d+"
)
# An answer to such a question may be private, whatever else the question asks.
_REMARK = re.compile(r"(?i)allerg|dietary|medical|emergency|anything we|\b(else|notes|comments?|remarks?)\b")
_NEVER_KEPT = ("email", "large-print", "access")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def fields(games: Sequence[Game[Any]]) -> dict[str, Field]:
    """Every field by its name for `--column`: ours, then the games' picks."""
    known = dict(_OURS)
    referees = ", ".join(game.referee for game in games)
    known["game-master"] = Field("Game master", f"{_OURS['game-master'].headings}, {referees}")
    for game in games:
        for pick in game.picks:
            spellings = (pick.key, pick.label, f"{game.title} {pick.label}", f"character {pick.label}")
            known.setdefault(pick.key, Field(pick.label, ", ".join(spellings), several=pick.most > 1))
    return known


class Meanings:
    """Finds the field that a heading names, and says whether it does so plainly."""

    def __init__(self, known: dict[str, Field]) -> None:
        self.several = {key for key, field in known.items() if field.several}
        self._hints = [(key, re.compile(field.hint)) for key, field in known.items() if field.hint]
        self._plain = {
            _gist(heading): key
            for key, field in reversed(known.items())
            for heading in field.headings.split(",")
        }

    def __call__(self, heading: str) -> tuple[str, bool] | None:
        meaning = self._meaning(heading)
        return None if meaning and meaning[0] not in _NEVER_KEPT and _REMARK.search(heading) else meaning

    def _meaning(self, heading: str) -> tuple[str, bool] | None:
        if len(heading) > 300 or "@" in _ASIDE.sub("", heading):
            return None
        # "Name (last)" needs its aside, and "Game (pick one)" must lose it.
        bare, turned = _ASIDE.sub("", heading), " ".join((*_ASIDE.findall(heading), _ASIDE.sub("", heading)))
        for spelling in (turned, bare, re.split("[?:\n]", bare)[0]):
            if (gist := _gist(spelling)) and gist in self._plain:
                return self._plain[gist], True
        return next(((key, False) for key, hint in self._hints if hint.search(fold(bare))), None)


@lru_cache(maxsize=1024)
def _gist(heading: str) -> str:
    words = map(fold, re.findall(r"[^\W_]+", heading))
    return "".join(word for word in words if not _FILLER.fullmatch(word)).removesuffix("s")
