"""Turning a claim to a seat into the answer that an event keeps: checked, and with nothing private in it."""

import re
from collections.abc import Sequence
from typing import Any

from sheetpress.core import limits
from sheetpress.core.errors import Problems
from sheetpress.core.game import Game
from sheetpress.core.picks import Pick
from sheetpress.core.schema import clean_text, validate
from sheetpress.core.words import fold
from sheetpress.event.signups.cells.choices import ANY_GAME
from sheetpress.event.signups.cells.words import is_blank, is_open
from sheetpress.event.signups.model import Answer
from sheetpress.event.signups.people.claims import Claim


def wished(claim: Claim, games: Sequence[Game[Any]]) -> set[str]:
    """Return the keys of the picks that someone has filled in."""
    cells = claim.booking.cells if claim.answered else {}
    return (
        {pick.key for game in games for pick in game.picks if not is_open(cells.get(pick.key, ""))}
        if len(cells) > 1
        else set()
    )


def answer_for(claim: Claim, games: Sequence[Game[Any]], usual: str, problems: Problems) -> Answer:
    """Return the answer, or as much of it as is free of `problems`. `usual` is the game if it names none."""
    choice, cells = claim.choice, claim.booking.cells if claim.answered else {}
    pronouns = cells.get("pronouns", "")
    data: dict[str, object] = {
        "player": "",
        "slot": choice.slot,
        "table": choice.table,
        "game_master": choice.game_master,
        "character": "" if is_open(cells.get("character", "")) else cells["character"],
        "pronouns": claim.pronouns if is_blank(pronouns) else pronouns,
        "large_print": claim.answered and claim.booking.large_print,
    }
    with problems.at("player"):
        data["player"] = clean_text(claim.name, limits.NAME_LETTERS)
    slug, picks = "" if choice.game == ANY_GAME else choice.game or usual, wished(claim, games)
    # With no game named, it is the only one that has all the picks.
    able = [
        game
        for game in games
        if (game.slug == slug if slug else picks and picks <= {one.key for one in game.picks})
    ]
    if len(able) == 1:
        data["game"] = able[0].slug
        with problems.at():
            typed = [
                (pick.key, one)
                for pick in able[0].picks
                if pick.key in picks
                for one in _wishes(cells[pick.key], pick)
            ]
            data["picks"] = (
                [f"{key}={one}" for key, values in able[0].read_picks(typed).items() for one in values]
                if typed
                else []
            )
    with problems.at():
        return validate(Answer, data)
    return Answer.model_construct(player=str(data["player"]), game=str(data.get("game", "")))


def _wishes(cell: str, pick: Pick) -> list[str]:
    values = re.split(r"[;,]|\s[+&/]\s", cell) if pick.most > 1 else [cell]
    if fold(cell) in map(fold, pick.options):
        values = [cell]
    return [re.sub(r"^(\d+)[.,]0+$", r"\1", one.strip()) for one in values if not is_open(one.strip())]
