"""Reading what the page sends. Files come as their bytes, never as paths."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypeVar

from flask import request
from pydantic import Base64Bytes, Field

from sheetpress import api
from sheetpress.core.character import MOST_PACKS
from sheetpress.core.game import Game
from sheetpress.core.reroll import Reroller
from sheetpress.core.schema import Line, Record, validate
from sheetpress.files.reading import parse_json
from sheetpress.games import find_game, reroller

Reply = dict[str, Any]
Wishes = dict[str, list[str]]


class PackFile(Record):
    name: Line
    data: Base64Bytes


class Payload(Record):
    """The JSON of a request. Every one carries the packs that are open."""

    packs: tuple[PackFile, ...] = Field(default=(), max_length=2 * MOST_PACKS)

    @property
    def pack_files(self) -> dict[str, bytes]:
        return {pack.name: pack.data for pack in self.packs}

    @property
    def rerollers(self) -> Mapping[str, Reroller[Any]]:
        return _with_packs(self.packs)

    def find(self, name: str) -> Game[Any]:
        """Find the game of that name, with its packs."""
        return self.rerollers[find_game(name).slug].game


A = TypeVar("A", bound=Payload)


def read_payload(kind: type[A]) -> A:
    """Validate the request's JSON: its whole body, or its `asked` part if it has files too."""
    if request.mimetype == "multipart/form-data":
        return validate(kind, parse_json(request.form.get("asked", "{}")))
    return validate(kind, parse_json(request.get_data(as_text=True)))


@lru_cache(maxsize=8)
def _with_packs(packs: tuple[PackFile, ...]) -> Mapping[str, Reroller[Any]]:
    return {game.slug: reroller(game) for game in api.games({pack.name: pack.data for pack in packs})}
