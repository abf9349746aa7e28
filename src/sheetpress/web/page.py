"""Routes for the page itself: its HTML, each game's styles and fonts, and what each game offers."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, abort, current_app, render_template

from sheetpress.core import limits
from sheetpress.core.dice import fresh_seed
from sheetpress.core.errors import SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.picks import Pick
from sheetpress.core.printables import Printable
from sheetpress.core.reroll import reroller
from sheetpress.event import model
from sheetpress.games import all_games
from sheetpress.printing import layouts, paper
from sheetpress.printing.fonts import all_faces
from sheetpress.printing.html import templates
from sheetpress.web.payloads import Payload, Reply, described, read_payload

routes = Blueprint("page", __name__)

BOOKLET = {
    "name": "booklet",
    "title": "Rules booklet",
    "help": "The rules and every table, for a group that has only dice.",
    "picks": [],
}


@routes.get("/")
def index() -> str:
    return render_template(
        "index.html.j2",
        paper=current_app.config["PAPER"],
        games=all_games(),
        layouts=layouts,
        paper_names=paper.PAPER_NAMES,
        limits=limits,
        usual=model,
    )


@routes.get("/games.css")
def game_styles() -> Response:
    """Serve the rules that load every font, and the `web.css` of each game that has one."""
    sheets = [templates.source(f"{game.folder}/web.css") or "" for game in all_games()]
    fonts = templates.font_faces().replace("font:", "/fonts/")
    return Response("\n".join((fonts, *sheets)), mimetype="text/css")


@routes.get("/fonts/<path:name>")
def font(name: str) -> Response:
    face = next((face for face in all_faces() if face.url == f"font:{name}"), None) or abort(404)
    return Response(face.data, mimetype="font/ttf", headers={"Cache-Control": "max-age=3600"})


@routes.post("/api/games")
def offers() -> Reply:
    """List each game's picks (for a batch, for blanks and for every roll) and its printables."""
    return {game.slug: _describe_game(game) for game in read_payload(Payload).all_games}


@routes.post("/api/seed")
def seed() -> Reply:
    return {"seed": fresh_seed()}


@routes.get("/api/ping")
def ping() -> Reply:
    return {}


def describe_pick(pick: Pick) -> Reply:
    return described(pick, "key", "label", "help", "most", "open") | {"options": _options(pick)}


def _describe_game(game: Game[Any]) -> Reply:
    picks = reroller(game).picks.values()
    return {
        "batch": _describe_picks(picks),
        "blanks": _describe_picks(pick for pick in picks if _suits_blanks(game, pick)),
        "general": _describe_picks(reroller(game).general_picks),
        "printables": [*map(_describe_printable, game.printables), BOOKLET],
    }


def _describe_printable(printable: Printable[Any, Any]) -> Reply:
    plain = ("name", "title", "help", "usual_count", "takes_all", "takes_party")
    return described(printable, *plain) | {"picks": _describe_picks(printable.picks)}


def _describe_picks(picks: Iterable[Pick]) -> list[Reply]:
    """Describe the picks of a form. One that takes a real die's roll also lists the faces."""
    return [describe_pick(pick) | {"options": [*_options(pick), *_rolls(pick)]} for pick in picks]


def _rolls(pick: Pick) -> list[tuple[str, str]]:
    return [(str(face), f"{face} on the d{pick.sides}") for face in range(1, pick.sides + 1)]


def _options(pick: Pick) -> list[tuple[str, str]]:
    return [(str(number), str(number)) for number in pick.numbers or ()] or list(pick.options.items())


def _suits_blanks(game: Game[Any], pick: Pick) -> bool:
    with suppress(SheetpressError):
        return any(game.blank(game.read_picks({pick.key: value})) for value, _ in _options(pick))
    return False
