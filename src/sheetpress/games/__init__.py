"""Finding games: the built-in ones in this package, and those that other packages plug in."""

import logging
from functools import cache
from importlib import import_module
from typing import Any

from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.words import fold, match

# Each is imported only when it is asked for.
BUILT_IN = {
    "dead-labor": "sheetpress.games.dead_labor",
    "droids": "sheetpress.games.droids",
}


def find_game(name: str) -> Game[Any]:
    """Find the game of that slug or title, whatever its case, spaces and punctuation."""
    for slug in BUILT_IN:
        if fold(slug) == fold(name):
            return _built_in(slug)
    # Looking for plug-ins is slow, so a run that names only built-in games never does.
    from sheetpress.games.plugins import load_plugins

    plugins, problems = load_plugins(tuple(BUILT_IN)), Problems()
    titles = {slug: slug for slug in BUILT_IN} | {slug: game.title for slug, game in plugins.games.items()}
    with problems.at():
        return plugins.games[match(name, titles, "game")]
    # A game that failed to load may be the one that was meant.
    meant = [problem for key, problem in plugins.failures if fold(key) == fold(name)]
    raise SheetpressError(*meant or (*problems.found, *(problem for _, problem in plugins.failures)))


@cache
def all_games() -> tuple[Game[Any], ...]:
    """List every game, the built-in ones first. A plug-in that cannot be used is logged and left out."""
    from sheetpress.games.plugins import load_plugins

    plugins = load_plugins(tuple(BUILT_IN))
    for _, problem in plugins.failures:
        logging.getLogger("sheetpress").warning(problem)
    return *map(_built_in, BUILT_IN), *plugins.games.values()


@cache
def _built_in(slug: str) -> Game[Any]:
    game: Game[Any] = import_module(BUILT_IN[slug]).GAME
    return game
