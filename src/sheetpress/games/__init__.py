"""The games. A new one is its folder here, its folder of templates, and a line in GAMES."""

from typing import Any

from sheetpress.core.game import Game
from sheetpress.core.reroll import Reroller
from sheetpress.core.words import match
from sheetpress.games import dead_labor, droids
from sheetpress.games.dead_labor.reroll import WorkerReroller
from sheetpress.games.droids.reroll import DroidReroller

GAMES: list[Game[Any]] = [
    dead_labor.GAME,
    droids.GAME,
]
# Only for games whose traits depend on each other.
REROLLERS: dict[str, type[Reroller[Any]]] = {
    dead_labor.GAME.slug: WorkerReroller,
    droids.GAME.slug: DroidReroller,
}


def find_game(name: str) -> Game[Any]:
    """The game of that slug or title, whatever its case, spaces and punctuation."""
    slug = match(name, {game.slug: game.title for game in GAMES}, "game")
    return next(game for game in GAMES if game.slug == slug)


def reroller(game: Game[Any]) -> Reroller[Any]:
    return REROLLERS.get(game.slug, Reroller)(game)
