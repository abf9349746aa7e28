"""The game master's sheet for an event's table."""

from collections.abc import Sequence
from typing import Any

from sheetpress.core.game import Game
from sheetpress.core.panel import Panel
from sheetpress.event.model import Place, Table
from sheetpress.printing.layouts import gm


def masters_sides(game: Game[Any], table: Table, places: Sequence[Place], stamp: str) -> list[Panel]:
    seats, spares = (
        [gm.Seat(one.character, one.number, one.large_print) for one in places if one.spare == spare]
        for spare in (False, True)
    )
    return gm.sides(
        game, seats, "letter", stamp=stamp, table=gm.EventTable(table.name, table.game_master, spares)
    )
