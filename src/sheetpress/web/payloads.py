"""Reading what the page sends. Files come as their bytes, never as paths."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypeVar

from flask import request
from pydantic import Base64Bytes, Field

from sheetpress import api
from sheetpress.core.character import MOST_PACKS
from sheetpress.core.game import Game
from sheetpress.core.schema import Line, Record, validate
from sheetpress.files.reading import parse_json
from sheetpress.games import find_game

Reply = dict[str, Any]
SentPicks = dict[str, list[str]]


class PackFile(Record):
    name: Line
    data: Base64Bytes  # in UTF-8, whatever it was when it was opened
    title: Line = ""
    game: Line = ""


class Payload(Record):
    """The JSON of a request. Every one carries the packs that are open."""

    packs: tuple[PackFile, ...] = Field(default=(), max_length=2 * MOST_PACKS)

    @property
    def pack_files(self) -> dict[str, bytes]:
        return {pack.name: pack.data for pack in self.packs}

    @property
    def all_games(self) -> list[Game[Any]]:
        return list(games_with(self.packs).values())

    def find(self, name: str) -> Game[Any]:
        """Find the game of that name, with its packs."""
        return games_with(self.packs)[find_game(name).slug]


def described(record: object, *keys: str) -> Reply:
    """Give some of a record's attributes. A mapping goes as pairs, as JavaScript would reorder its keys."""
    values = {key: getattr(record, key) for key in keys}
    return {key: list(one.items()) if isinstance(one, Mapping) else one for key, one in values.items()}


P = TypeVar("P", bound=Record)


def read_payload(kind: type[P]) -> P:
    """Validate the request's JSON: its whole body, or its `payload` part if it has files too."""
    if request.mimetype == "multipart/form-data":
        return validate(kind, parse_json(request.form.get("payload", "{}")))
    return validate(kind, parse_json(request.get_data(as_text=True)))


@lru_cache(maxsize=8)
def games_with(packs: tuple[PackFile, ...]) -> Mapping[str, Game[Any]]:
    """Give every game by its slug, with the packs applied. Refuse packs that do not apply."""
    return {game.slug: game for game in api.games({pack.name: pack.data for pack in packs})}
