"""Turning a claim to a seat into the answer that an event keeps: checked, and with nothing private in it."""

import re
from collections.abc import Sequence
from typing import Any

from sheetpress.core import limits
from sheetpress.core.errors import Problem, Problems
from sheetpress.core.game import Game
from sheetpress.core.picks import Pick, Picks
from sheetpress.core.schema import clean_text, validate
from sheetpress.core.words import fold
from sheetpress.event.signups.cells.choices import ANY_GAME
from sheetpress.event.signups.cells.words import AT_A_TABLE, Status, is_blank, is_open
from sheetpress.event.signups.model import Answer
from sheetpress.event.signups.people.claims import Claim
from sheetpress.event.signups.questions import Mistakes
from sheetpress.event.signups.rows.row import UNNAMED


def answers_for(
    claims: list[Claim], games: Sequence[Game[Any]], usual: Sequence[str], mistakes: Mistakes
) -> dict[Claim, Answer]:
    """Return the answer of everyone who plays, runs a table or waits, and add what is wrong to `mistakes`."""
    answers = {}
    for claim in claims:
        if claim.status in (*AT_A_TABLE, Status.WAITING):
            problems = Problems()
            game = usual[0] if len(usual) == 1 else ""
            answer = _answer_for(claim, games, game, problems)
            if claim.status in AT_A_TABLE:
                mistakes += [(claim.booking.row, one) for one in (*claim.booking.problems, *problems.found)]
            if claim.status in AT_A_TABLE or (answer.player and claim.name != UNNAMED):
                answers[claim] = answer
    _share_games(answers, games, mistakes)
    return answers


def _share_games(answers: dict[Claim, Answer], games: Sequence[Game[Any]], mistakes: Mistakes) -> None:
    """Give a table's game to anyone there who names none, and refuse a table that has two."""
    titles = {game.slug: game.title for game in games}
    seated = {
        claim: one
        for claim, one in answers.items()
        if one.table and claim.status in AT_A_TABLE and not claim.choice.either
    }
    first: dict[tuple[str, str], Claim] = {}
    # A game that the list names comes before the usual one.
    for claim, answer in sorted(seated.items(), key=lambda item: item[0].choice.game not in titles):
        if not answer.game:
            continue
        other = first.setdefault((answer.slot, answer.table.casefold()), claim)
        if answers[other].game != answer.game and (claim.choice.game in titles or answer.picks):
            here, there = titles[answer.game], titles[answers[other].game]
            what = f"Table {answer.table} has two games: {here} here, and {there} in row {other.booking.row}."
            mistakes.append((claim.booking.row, Problem("", f"{what} Change a table or a game.")))
    for claim, answer in seated.items():
        if (other := first.get((answer.slot, answer.table.casefold()), claim)) is not claim:
            answers[claim] = answer.model_copy(update={"game": answers[other].game})


def wished(claim: Claim, games: Sequence[Game[Any]]) -> set[str]:
    """Return the keys of the picks that someone has filled in."""
    cells = claim.booking.cells if claim.answered else {}
    keys = {pick.key for game in games for pick in game.picks} & cells.keys()
    return {key for key in keys if not is_open(cells[key])}


def _answer_for(claim: Claim, games: Sequence[Game[Any]], usual: str, problems: Problems) -> Answer:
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
