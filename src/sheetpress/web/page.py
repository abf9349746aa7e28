"""Routes for the page itself: its HTML, each game's styles and fonts, and each game's picks."""

from collections.abc import Iterable
from contextlib import suppress
from importlib.resources import files
from typing import Any

from flask import Blueprint, Response, current_app, render_template, send_from_directory
from jinja2 import TemplateNotFound

from sheetpress import games
from sheetpress.core import limits
from sheetpress.core.dice import fresh_seed
from sheetpress.core.errors import SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.picks import Pick
from sheetpress.event import model
from sheetpress.printing import layouts, paper
from sheetpress.printing.html import templates
from sheetpress.web.payloads import Payload, Reply, read_payload

routes = Blueprint("page", __name__)


@routes.get("/")
def index() -> str:
    known = {
        "games": games.GAMES,
        "layouts": layouts,
        "paper_names": paper.PAPER_NAMES,
        "limits": limits,
        "usual": model,
    }
    return render_template("index.html.j2", paper=current_app.config["PAPER"], **known)


@routes.get("/games.css")
def game_styles() -> Response:
    """Serve the bundled fonts' rules, and the `web.css` of each game that has one."""
    sheets = [templates.font_faces().replace("font:", "/fonts/")]
    for game in games.GAMES:
        with suppress(TemplateNotFound):
            sheets.append(templates.LOADER.get_source(current_app.jinja_env, f"{game.folder}/web.css")[0])
    return Response("\n".join(sheets), mimetype="text/css")


@routes.get("/fonts/<family>/<style>.ttf")
def font(family: str, style: str) -> Response:
    return send_from_directory(str(files("sheetpress.fonts")), f"{family}/{style}.ttf", max_age=3600)


@routes.post("/api/games")
def forms() -> Reply:
    """List each game's picks: for a batch, for blanks, and those that apply to every roll."""
    return {
        slug: {
            "batch": _described(reroller.picks.values()),
            "blanks": _described(
                pick for pick in reroller.picks.values() if _suits_blanks(reroller.game, pick)
            ),
            "standing": _described(reroller.general_picks),
        }
        for slug, reroller in read_payload(Payload).rerollers.items()
    }


@routes.post("/api/seed")
def seed() -> Reply:
    return {"seed": fresh_seed()}


def describe(pick: Pick) -> Reply:
    return {
        "key": pick.key,
        "label": pick.label,
        "help": pick.help,
        "options": _options(pick),
        "most": pick.most,
        "open": pick.open,
    }


def _described(picks: Iterable[Pick]) -> list[Reply]:
    return list(map(describe, picks))


def _options(pick: Pick) -> list[tuple[str, str]]:
    return [(str(number), str(number)) for number in pick.numbers or ()] or list(pick.options.items())


def _suits_blanks(game: Game[Any], pick: Pick) -> bool:
    with suppress(SheetpressError):
        return any(game.blank(game.read_picks({pick.key: value})) for value, _ in _options(pick))
    return False
