"""Where games from other packages keep their templates and fonts."""

from pathlib import Path
from typing import NamedTuple


class Assets(NamedTuple):
    templates: Path  # holds a folder that is named after the game, with sheet.html.j2 in it
    fonts: Path | None = None  # holds a folder for each family, as in limelight/regular.ttf


# By each game's `folder`. A game is added when it is loaded; the built-in games' files are our own.
GAME_ASSETS: dict[str, Assets] = {}
