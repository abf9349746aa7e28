"""Finding people their seats: where the list says, or else evenly."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.words import counted, fold
from sheetpress.event.model import MOST_SEATS, USUAL_SEATS, Event, Listed, Seat, Table, table_key

FEWEST_FOR_A_TABLE = 3
LOOK_AHEAD = 8  # tables to try for one where nobody has the same wish


class Guest(NamedTuple):
    """Someone to be seated, with the name, needs and any character that they bring."""

    listed: Listed
    seat: Seat

    @classmethod
    def of(cls, one: Listed) -> "Guest":
        said = {"player": one.player, "pronouns": one.pronouns, "large_print": one.large_print}
        return cls(one, Seat.model_validate({**said, "signup": one.signup}))


class Pool(NamedTuple):
    """People with no table who can sit together."""

    game: str
    game_master: str
    guests: list[Guest]
    tables: list[Table]


class Room:
    def __init__(self, event: Event) -> None:
        self._event, self._seating = event, event.seating
        self._tables = {table.key: table for table in self._seating.tables}
        self._slots = {fold(table.slot): table.slot for table in self._seating.tables}
        self._numbers: dict[str, count[int]] = defaultdict(lambda: count(1))
        self._games = self._seating.games or list(event.games)

    def seat(self, guests: Sequence[Guest], tables: int = 0) -> None:
        """`tables` is how many each time slot has, if that is fixed."""
        problems, waiting = Problems(), defaultdict(list)
        for guest in guests:
            self._slots.setdefault(fold(guest.listed.slot), guest.listed.slot)
            if guest.listed.table:
                with problems.at(guest.seat.player):
                    sit(self._named(guest.listed), guest)
            else:
                waiting[fold(guest.listed.slot)].append(guest)
        for slot, spelt in self._slots.items():
            with problems.at(spelt):
                self._share_out(slot, waiting[slot], tables)
        problems.raise_any()

    def open_table(self, slot: str, game: str, number: str = "", game_master: str = "") -> Table:
        numbers = map(str, self._numbers[slot])
        number = number or next(one for one in numbers if (slot, one) not in self._tables)
        table = Table(slot=self._slots.get(slot, ""), table=number, game=game, game_master=game_master)
        table.spares = [""] * self._seating.spares
        self._seating.tables.append(table)
        self._tables[table.key] = table
        return table

    def _named(self, one: Listed) -> Table:
        table = self._tables.get(table_key(one.slot, one.table))
        table = table or self.open_table(fold(one.slot), one.game or self._games[0], one.table)
        if one.game not in ("", table.game):
            if table.players:
                title = self._event.games[table.game].title
                raise SheetpressError(f"{table.label} is playing {title}. Change the table or the game.")
            table.game, table.seats, table.spares = one.game, [], [""] * len(table.spares)
        return table

    def _share_out(self, slot: str, guests: list[Guest], fixed: int) -> None:
        tables = [table for table in self._seating.tables if table.key[0] == slot]
        size = self._seating.seats or max([USUAL_SEATS, *(len(table.seats) for table in tables)])
        pools = self._pools(guests, tables, size)
        extra = [self._needed(pool, size, bool(fixed)) for pool in pools]
        if fixed and len(tables) + sum(extra) > fixed:
            each = f" of {size}" if self._seating.seats else ""
            raise SheetpressError(
                f"These players need {counted(len(tables) + sum(extra), 'table')}{each}, not {fixed}. "
                "Raise --tables or --seats, or leave them out."
            )
        for _ in range(fixed - len(tables) - sum(extra)):
            if not pools:
                tables.append(self.open_table(slot, tables[-1].game))
                continue
            loads = [_heads(one) / (len(one.tables) + more) for one, more in zip(pools, extra, strict=True)]
            extra[loads.index(max(loads))] += 1
        for pool, more in zip(pools, extra, strict=True):
            pool.tables.extend(self.open_table(slot, pool.game, "", pool.game_master) for _ in range(more))
            _deal(pool)

    def _pools(self, guests: list[Guest], tables: list[Table], size: int) -> list[Pool]:
        heads = Counter(guest.listed.game for guest in guests if guest.listed.game)
        for table in tables:
            heads[table.game] += len(table.players)
        games = list(heads) or self._games[:1]
        pools: dict[tuple[str, str], Pool] = {}
        for guest in guests:
            if not (game := guest.listed.game):
                # Someone happy with any game fills a table that is short.
                choices = self._seating.games or games
                game = min(choices, key=lambda one: (heads[one] % size == 0, heads[one]))
                heads[game] += 1
            master = guest.listed.game_master
            if (game, fold(master)) not in pools:
                theirs = [one for one in tables if not master or fold(one.game_master) == fold(master)]
                pools[game, fold(master)] = Pool(
                    game, master, [], [one for one in theirs if one.game == game]
                )
            pools[game, fold(master)].guests.append(guest)
        return list(pools.values())

    def _needed(self, pool: Pool, size: int, fixed: bool) -> int:
        """How many more tables. Unless --seats forbids it, a chair is pulled up for one or two."""
        over = len(pool.guests) - sum(max(0, size - len(table.players)) for table in pool.tables)
        few = over < FEWEST_FOR_A_TABLE and over <= len(pool.tables)
        if not self._seating.seats and (fixed or few or pool.game_master):
            return 0 if pool.tables else 1
        return max(0, -(-over // size))


def sit(table: Table, guest: Guest) -> None:
    """An open seat comes with its character, unless the guest brings one or has wishes."""
    if len(table.players) >= MOST_SEATS:
        raise SheetpressError(f"{table.label} has more than {MOST_SEATS} players. Split it.")
    free = [seat for seat in table.seats if not seat.player]
    theirs = [seat for seat in free if seat.character and seat.character == guest.listed.had]
    seat = next(iter(theirs or free), None) or table.add_seat()
    if guest.seat.character or ((guest.listed.picks or guest.listed.character) and not theirs):
        seat.character = guest.seat.character
    for key in ("player", "pronouns", "large_print", "signup"):
        setattr(seat, key, getattr(guest.seat, key))


def _heads(pool: Pool) -> int:
    return len(pool.guests) + sum(len(table.players) for table in pool.tables)


def _deal(pool: Pool) -> None:
    """Open seats go first, then the emptiest tables. Neighbours in the list, often friends, stay together."""

    def rank(at: int) -> tuple[bool, int, int]:
        players = len(pool.tables[at].players) + room[at]
        return 0 < len(pool.tables[at].seats) <= players, players, at

    room = Counter[int]()
    queue = sorted(map(rank, range(len(pool.tables))))
    for _ in pool.guests:
        room[queue[0][2]] += 1
        heapq.heapreplace(queue, rank(queue[0][2]))
    unfilled, wishes = sorted(room), defaultdict[int, set[str]](set)
    for guest in pool.guests:
        own = {*guest.listed.picks, fold(guest.listed.player)}
        at = next((at for at in unfilled[:LOOK_AHEAD] if not own & wishes[at]), unfilled[0])
        sit(pool.tables[at], guest)
        wishes[at] |= own
        room[at] -= 1
        if not room[at]:
            unfilled.remove(at)
