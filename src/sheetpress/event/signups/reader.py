"""Reading a list, stage by stage."""

from collections.abc import Sequence
from typing import Any

from sheetpress.core.errors import Problem
from sheetpress.core.game import Game
from sheetpress.event.signups.grids import column_letters
from sheetpress.event.signups.model import Column, Outcome, SignupList, Source
from sheetpress.event.signups.people import read_signups
from sheetpress.event.signups.settings import ListSettings


def read_list(
    data: bytes, games: Sequence[Game[Any]], settings: ListSettings, *, usual: Sequence[str] = ()
) -> SignupList:
    """Read a CSV, TSV, xlsx, xls, ods or plain list. `usual` holds the games for rows that name none."""
    read = read_signups(data, games, usual=usual, columns=settings.columns, sheet=settings.sheet)
    people: dict[tuple[str, str], int] = {}
    players, masters = (
        [
            one._replace(
                order=one.row, person=people.setdefault((one.address, one.answer.player), len(people) + 1)
            )
            for one in signups
        ]
        for signups in (read.players, read.game_masters)
    )
    held = {at: field for field, ats in read.columns.found.items() for at in ats}
    columns = tuple(
        Column(column_letters(at), heading, column_letters(at), held.get(at, ""))
        for at, heading in enumerate(read.columns.headings)
    )
    account = {Outcome.SEATED: [one.row for one in players], Outcome.RUNNING: [one.row for one in masters]}
    source = Source(sheet=read.columns.grid.sheet, columns=columns)
    return SignupList(players, masters, [], account, source, [Problem("", note) for note in read.notes])
