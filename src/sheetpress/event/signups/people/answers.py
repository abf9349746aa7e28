"""Turning a claim to a seat into the answer that an event keeps: checked, and with nothing private in it."""

import re
from collections.abc import Sequence
from typing import Any

from sheetpress.core import limits
from sheetpress.core.errors import Problems
from sheetpress.core.game import Game
from sheetpress.core.picks import Pick, Picks
from sheetpress.core.schema import clean_text, validate
from sheetpress.core.words import fold
from sheetpress.event.signups.cells.choices import ANY_GAME
from sheetpress.event.signups.cells.words import is_blank, is_open
from sheetpress.event.signups.model import Answer
from sheetpress.event.signups.people.claims import Claim


def wished(claim: Claim, games: Sequence[Game[Any]]) -> set[str]:
    """Return the keys of the picks that someone has filled in."""
    cells = claim.booking.cells if claim.answered else {}
    keys = {pick.key for game in games for pick in game.picks} & cells.keys()
    return {key for key in keys if not is_open(cells[key])}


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
    if game := _game(claim, games, usual):
        data["game"] = game.slug
        typed = [(pick.key, one) for pick in game.picks for one in _wishes(cells.get(pick.key, ""), pick)]
        with problems.at():
            picks = game.read_picks(typed) if typed else Picks()
            data["picks"] = [f"{key}={one}" for key, values in picks.items() for one in values]
    with problems.at():
        return validate(Answer, data)
    return Answer.model_construct(player=str(data["player"]), game=game.slug if game else "")


def _game(claim: Claim, games: Sequence[Game[Any]], usual: str) -> Game[Any] | None:
    """Return the game that is named, or else the only one that has all the picks."""
    if claim.choice.game != ANY_GAME and (slug := claim.choice.game or usual):
        return next(game for game in games if game.slug == slug)
    keys = wished(claim, games)
    able = [game for game in games if keys and keys <= {pick.key for pick in game.picks}]
    return able[0] if len(able) == 1 else None


def _wishes(cell: str, pick: Pick) -> list[str]:
    if not cell:
        return []
    values = re.split(r"[;,]|\s[+&/]\s", cell) if pick.most > 1 else [cell]
    if fold(cell) in map(fold, pick.options):
        values = [cell]
    return [re.sub(r"^(\d+)[.,]0+$", r"\1", one.strip()) for one in values if not is_open(one.strip())]
