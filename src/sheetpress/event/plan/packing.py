"""Sharing one game's players among its tables: friends together, and the tables even."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sheetpress.event.model import Booking, Table
from sheetpress.event.names import folded_name
from sheetpress.event.plan.table_counts import FEWEST_FOR_A_TABLE, free_room

LOOK_AHEAD = 8  # tables to try for one where nobody has the same wish


class Company(NamedTuple):
    """One player, or several who are to share a table."""

    members: list[Booking]
    game: str = ""  # empty while any will do
    table: Table | None = None  # where they belong if it has room: a friend is there, or they were


class Packing(NamedTuple):
    """A plan of who joins each table."""

    players: list[list[Booking]]  # for each table
    squeezed: int  # how many are in companies that had to be split, or to crowd in with others


def pack(companies: Sequence[Company], tables: Sequence[Table], *, size: int, largest: int) -> Packing:
    """Plan who joins which table. A table passes `size` only for want of room, or for friends."""
    loose, tight = (_place_companies(companies, tables, size, largest, tightly) for tightly in (False, True))
    packing = min(loose, tight, key=lambda packing: packing.squeezed)
    placed = {one.signup for players in packing.players for one in players}
    rest = [one for company in companies for one in company.members if one.signup not in placed]
    _deal(rest, tables, packing.players, size)
    return packing


def _place_companies(
    companies: Sequence[Company], tables: Sequence[Table], size: int, largest: int, tightly: bool
) -> Packing:
    """Place all but single players, the largest first: at the emptiest table, or the fullest with room."""
    players: list[list[Booking]] = [[] for _ in tables]
    position = {table.label: at for at, table in enumerate(tables)}

    def has_chairs(at: int, members: Sequence[Booking]) -> bool:
        return len(players[at]) + len(members) <= free_room(tables[at], largest)

    unplaced = []
    for company in companies:
        at = position.get(company.table.label) if company.table else None
        if at is not None and has_chairs(at, company.members):
            players[at] += company.members
        elif len(company.members) > 1:
            unplaced.append(company.members)
    by_room = defaultdict(list)
    for at, table in enumerate(tables):
        by_room[free_room(table, size) - len(players[at])].append(at)
    squeezed = 0
    for members in sorted(unplaced, key=len, reverse=True):
        rooms = [room for room, found in by_room.items() if found]
        fitting = [room for room in rooms if room >= min(len(members), size)]  # no new table has more
        room = min(fitting) if tightly and fitting else max(rooms)
        at = next((at for at in by_room[room] if has_chairs(at, members)), None)
        if at is None or not fitting:
            squeezed += len(members)
        if at is not None:
            players[at] += members
            by_room[room].remove(at)
            by_room[room - len(members)].append(at)
    return Packing(players, squeezed)


def _deal(singles: list[Booking], tables: Sequence[Table], players: list[list[Booking]], size: int) -> None:
    """Fill short tables, open seats, and then the emptiest. Neighbours in the list stay together."""
    share = Counter[int]()

    def rank(at: int) -> tuple[bool, bool, bool, int, int]:
        table, joining = tables[at], len(players[at]) + share[at]
        heads = len(table.players) + joining
        is_full = joining >= free_room(table, size)
        return is_full, heads >= FEWEST_FOR_A_TABLE, heads >= len(table.seats), heads, at

    queue = sorted(map(rank, range(len(tables))))
    for _ in singles:
        share[queue[0][-1]] += 1
        heapq.heapreplace(queue, rank(queue[0][-1]))
    unfilled = sorted(share)
    wishes = [{wish for one in joining for wish in _wishes(one)} for joining in players]
    for one in singles:
        at = next((at for at in unfilled[:LOOK_AHEAD] if not _wishes(one) & wishes[at]), unfilled[0])
        players[at].append(one)
        wishes[at] |= _wishes(one)
        share[at] -= 1
        if not share[at]:
            unfilled.remove(at)


def _wishes(booking: Booking) -> set[str]:
    """List what two players at one table had better not share."""
    return {*booking.picks, folded_name(booking.player)}
