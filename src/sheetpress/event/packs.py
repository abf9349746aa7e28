"""Homebrew packs, of which an event keeps its own copies."""

from collections.abc import Mapping
from typing import Any

from sheetpress.core.errors import Problems
from sheetpress.core.game import Game
from sheetpress.files.packs import read_pack
from sheetpress.games import GAMES, find_game


def games_with(packs: Mapping[str, bytes] | None = None) -> list[Game[Any]]:
    """Every game, each with the packs that are for it. `packs` holds files by name."""
    games, problems = {game.slug: game for game in GAMES}, Problems()
    for name, data in (packs or {}).items():
        with problems.at(name):
            pack = read_pack(data)
            slug = find_game(pack.game).slug
            games[slug] = games[slug].with_pack(pack)
    problems.raise_any()
    return list(games.values())
