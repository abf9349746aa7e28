"""Loading the games that other packages register under the entry-point group `sheetpress.games`."""

import re
from collections.abc import Collection
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from importlib.resources import files
from typing import Any, NamedTuple

from sheetpress.core.assets import GAME_ASSETS
from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.picks import Picks
from sheetpress.core.words import fold, quote, series

GROUP = "sheetpress.games"
# Folders of templates that are no game's.
RESERVED = ("shared", "event", "web")
_FONT_FILES = ("regular.ttf", "bold.ttf", "italic.ttf")
_TRUETYPE = (b"\0\1\0\0", b"true")  # how such a file begins
_SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


class Plugins(NamedTuple):
    games: dict[str, Game[Any]]  # by slug
    failures: list[tuple[str, Problem]]  # each after the name of the game that it cost


@cache
def load_plugins(built_in: tuple[str, ...]) -> Plugins:
    """Load every game that is registered. One that is broken, or whose name is taken, harms no other."""
    plugins, loaded = Plugins({}, []), []
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, _package(entry))):
        try:
            loaded.append((entry, _load(entry, taken=(*built_in, *RESERVED))))
        except Exception as error:
            cause = str(error) if isinstance(error, SheetpressError) else f"{type(error).__name__}: {error}."
            what = f"{' '.join(cause.split())} Mend, upgrade or uninstall that package."
            plugins.failures.append((entry.name, Problem(_place(entry), what)))
    for entry, game in loaded:
        rivals = [other for other, one in loaded if one is not game and _names(one) & _names(game)]
        if rivals:
            packages = series(dict.fromkeys(map(_package, rivals)))
            what = f"The package {packages} has a game of the same name. Uninstall one of them."
            plugins.failures.append((game.slug, Problem(_place(entry), what)))
        else:
            plugins.games[game.slug] = game
            GAME_ASSETS[game.folder] = game.assets
    return plugins


def _load(entry: EntryPoint, taken: Collection[str]) -> Game[Any]:
    """Import the game, and try the things that every list of games will ask of it."""
    game = entry.load()
    if not isinstance(game, Game):
        raise SheetpressError(f"{entry.value} is not an instance of a Game.")
    if missing := [key for key in ("slug", "title", "blurb", "credit", "model") if not hasattr(game, key)]:
        raise SheetpressError(f"Its class does not set {series(missing)}.")
    if not _SLUG.fullmatch(game.slug):
        raise SheetpressError(f"Its slug, {quote(game.slug)}, is not small letters and digits with hyphens.")
    if clash := [name for name in taken if fold(name) in _names(game)]:
        raise SheetpressError(f"Sheetpress itself uses the name {quote(clash[0])}.")
    if not (sheet := game.assets.templates / game.folder / "sheet.html.j2").is_file():
        raise SheetpressError(f"Its template {sheet} is missing.")
    if game.model.model_fields["game"].default != game.slug:
        raise SheetpressError(
            f"Its character, {game.model.__name__}, must set game: str = {quote(game.slug)}."
        )
    _check_fonts(game)
    _ = list(game.tables), game.picks, game.printables, game.blank(Picks())
    return game


def _check_fonts(game: Game[Any]) -> None:
    """Refuse a font that cannot be found or embedded, and a look that names an absent one."""
    inside = game.assets.fonts.glob("*/*") if game.assets.fonts else ()
    families = {path.parent for path in inside if path.suffix.lower() in (".ttf", ".otf", ".woff", ".woff2")}
    for family in sorted(families):
        faces = [path for name in _FONT_FILES if (path := family / name).is_file()]
        if not faces:
            raise SheetpressError(f"Its font folder {family} has no {series(_FONT_FILES, 'or')}.")
        for path in faces:
            with path.open("rb") as file:
                if file.read(4) not in _TRUETYPE:
                    raise SheetpressError(f"{path} is not a TrueType font, even if it is named like one.")
    known = {fold(folder.name) for folder in (*families, *files("sheetpress.fonts").iterdir())}
    for font in (game.look.display, game.look.heading):
        if fold(font.family) not in known:
            raise SheetpressError(f"Its look names the font {quote(font.family)}, which is not in its fonts.")


def _names(game: Game[Any]) -> set[str]:
    return {fold(game.slug), fold(game.title)}


def _package(entry: EntryPoint) -> str:
    return entry.dist.name if entry.dist else entry.module


def _place(entry: EntryPoint) -> str:
    return f"The game {quote(entry.name)} from the package {_package(entry)} cannot be used"
