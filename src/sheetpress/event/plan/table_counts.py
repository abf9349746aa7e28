"""How many new tables of each game a time slot needs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from sheetpress.event.model import Seating, Table

FEWEST_FOR_A_TABLE = 3


@dataclass
class Demand:
    """Those who want seats in a time slot, and the game masters who have no table in it yet."""

    needs: Counter[str]  # players by the game that they must have
    prefers: Counter[str]  # players happy with any game, by the one that they have not played; "" for none
    game_masters: Counter[str]  # by their game; "" for any
    staffed: bool  # whether the slot has game masters at all, so that its tables should follow them
    extra_chairs: Counter[str] = field(default_factory=Counter)  # that friends add to their tables, by game


def largest_table(seating: Seating) -> int:
    """Give the most players that a table takes. Unless the seats are fixed, one more chair is pulled up."""
    return seating.seats or seating.table_size + 1


def free_room(table: Table, size: int) -> int:
    """Count the further players that fit at a table of that size. Extra chairs that it has count too."""
    return max(0, max(size, len(table.seats)) - len(table.players))


class TablePlanner:
    """Chooses how many tables of each game to add to a time slot. A plan counts those tables, by game.

    `games` says of each game that may be offered whether the event plays it already. With `exactly`, the
    slot is to have all of a fixed number of tables, even if some stay empty.
    """

    def __init__(
        self,
        seating: Seating,
        tables: Sequence[Table],
        demand: Demand,
        games: Mapping[str, bool],
        *,
        exactly: bool,
    ) -> None:
        self.demand, self.games, self.exactly = demand, games, exactly
        self.size, self.largest, self.capped = seating.table_size, largest_table(seating), seating.is_capped
        self.allowed = max(0, seating.tables_per_slot - len(tables)) if seating.tables_per_slot else None
        self.tables, self.room, self.utmost, self.open_seats = (Counter[str]() for _ in range(4))
        self.room += demand.extra_chairs
        for table in tables:
            self.tables[table.game] += 1
            self.room[table.game] += free_room(table, self.size)
            self.utmost[table.game] += free_room(table, self.largest)
            self.open_seats[table.game] += len(table.open_seats)

    def best_plan(self) -> Counter[str]:
        """Improve on a plan of no new tables, one table at a time."""
        best = Counter[str]()
        while self._faults(step := min(self._steps(best), key=self._faults)) < self._faults(best):
            best = step
        return best

    def _steps(self, added: Counter[str]) -> Iterator[Counter[str]]:
        """List the plans that have one table more, one less, or one of another game."""
        for game in self.games:
            yield added + Counter([game])
        for game in added:
            yield added - Counter([game])
            yield from (added - Counter([game]) + Counter([other]) for other in self.games if other != game)

    def _faults(self, added: Counter[str]) -> tuple[float, ...]:
        """Count what is wrong with a plan, the gravest first."""
        demand, count = self.demand, added.total()
        tables = self.tables + added
        excess = 0 if self.allowed is None else count - self.allowed
        unstaffed = max(0, (added - demand.game_masters).total() - demand.game_masters[""])
        room = self.room + _times(added, self.size)
        # Newcomers fill the open seats first. A new table has to make do with the rest.
        lacking = _times(added, FEWEST_FOR_A_TABLE) - (demand.needs - self.open_seats)
        spare_players = max(0, demand.prefers.total() - (self.open_seats - demand.needs).total())
        disappointed = max(
            (demand.prefers - (room - demand.needs)).total() - demand.prefers[""],
            (lacking - demand.prefers).total() - demand.prefers[""],
            0,
        )
        return (
            abs(excess) if self.exactly else max(0, excess),
            0 if self.capped else sum(not tables[game] for game in demand.needs),
            self._left_over(self.utmost + _times(added, self.largest)),
            unstaffed if demand.staffed else 0,
            max(0, lacking.total() - spare_players),
            self._left_over(room),
            demand.game_masters.total() - (count - unstaffed),
            disappointed,
            count,
            sum(more for game, more in added.items() if not self.games[game]),
            sum(demand.needs[game] ** 2 / tables[game] for game in tables),
            sum(number**2 for number in tables.values()),
        )

    def _left_over(self, room: Counter[str]) -> int:
        """Count those for whom this much room for each game leaves no seat."""
        everyone = self.demand.needs.total() + self.demand.prefers.total()
        return max((self.demand.needs - room).total(), everyone - room.total())


def _times(counts: Counter[str], factor: int) -> Counter[str]:
    return Counter({game: count * factor for game, count in counts.items()})
