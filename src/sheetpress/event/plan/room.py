"""Seats people at the tables of one time slot."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count

from sheetpress.core.errors import Hint, Problem, Problems, SheetpressError
from sheetpress.core.lists import grouped
from sheetpress.core.words import counted, fold
from sheetpress.event.model import Booking, Event, Seat, Table, table_key
from sheetpress.event.names import folded_name
from sheetpress.event.plan.friends import Friends
from sheetpress.event.plan.game_masters import GameMasters
from sheetpress.event.plan.packing import Company, pack
from sheetpress.event.plan.seats import former_seat, player_of, sit
from sheetpress.event.plan.table_counts import (
    FEWEST_FOR_A_TABLE,
    Demand,
    TablePlanner,
    free_room,
    largest_table,
)


@dataclass
class SeatRequest:
    """Someone who needs a seat."""

    booking: Booking
    either: tuple[str, ...] = ()  # time slots of which one is to be chosen
    player: Seat | None = None  # as they were on the seat that they are moving from
    game: str = ""  # the one that they stay with when they move, though the list allows any
    played: Counter[str] = field(default_factory=Counter)  # their games in other time slots
    characters: list[str] = field(default_factory=list)  # and their characters there

    def __post_init__(self) -> None:
        self.game = self.booking.game or self.game


def _games_on_offer(event: Event) -> dict[str, bool]:
    """List the games that someone happy with any may get, each with whether the event plays it already."""
    seating = event.seating
    named = {one.game for one in (*event.bookings.values(), *seating.memory.game_master_signups)}
    named |= {table.game for table in seating.tables}
    games = dict.fromkeys((*seating.games, *(game for game in event.games if game in named)), True)
    for game in event.games:
        # Someone who plays twice needs a second game, unless the organiser has said which there are.
        if len(games) < 2 and not seating.games:
            games.setdefault(game, False)
    return games


def add_table(event: Event, slot: str, game: str, number: str) -> Table:
    table = Table(slot=slot, table=number, game=game, spares=[""] * event.seating.spares)
    event.seating.tables.append(table)
    return table


class Room:
    """Seats people at one time slot's tables, and opens more as needed. `seat` lists the steps."""

    def __init__(self, event: Event, slot: str, masters: GameMasters, friends: Friends) -> None:
        self.event, self.seating, self.slot = event, event.seating, slot
        self.masters, self.friends = masters, friends
        self.tables = {table.key: table for table in self.seating.tables if table.slot == slot}
        self.is_new = not self.tables
        self.requests: dict[int, SeatRequest] = {}
        self.idle: list[Booking] = []
        self._numbers = map(str, count(1))
        self.games = _games_on_offer(event)

    @property
    def open_tables(self) -> list[Table]:
        return [table for table in self.tables.values() if not table.closed]

    def seat(self, requests: Sequence[SeatRequest]) -> None:
        self.requests = {request.booking.signup: request for request in requests}
        self._seat_where_listed([one for one in requests if one.booking.table or one.booking.game_master])
        queue = [one for one in requests if not (one.booking.table or one.booking.game_master)]
        self._reopen_for_their_players(queue)
        self._use_empty_tables(queue)
        self.idle = self.masters.assign(self.slot)
        self._add_tables(queue)
        # Where the number of tables is fixed, a game may have none. Its players wait.
        played = {table.game for table in self.open_tables}
        queue = [request for request in queue if request.game in ("", *played)]
        if self.seating.is_capped:
            queue = self._admitted(queue)
        for game, companies in self._with_games(self._companies(queue)).items():
            self._seat_companies(game, companies)

    def _sit(self, table: Table, booking: Booking) -> None:
        event, request = self.event, self.requests[booking.signup]
        own = booking.had
        seat = sit(event, table, request.player or player_of(booking))
        if seat.character and seat.character not in own:
            # A pregen that was waiting on the seat will not do if they play its like at another time.
            game = event.games[table.game]
            others = (event.characters[file] for file in request.characters if file)
            roles = {game.role(other) for other in others if other.game == table.game}
            if roles and game.role(event.characters[seat.character]) in roles:
                event.give(seat.character, None)
                seat.character = ""

    def _seat_where_listed(self, requests: list[SeatRequest]) -> None:
        """Seat those for whom the list gives a table or a game master."""
        problems = Problems()
        run_by = {folded_name(table.game_master): table for table in self.tables.values()}
        masters = {folded_name(one.player): one for one in self.masters.in_slot(self.slot)}
        games = {folded_name(one.booking.game_master): one.game for one in reversed(requests) if one.game}
        for request in sorted(requests, key=lambda request: not request.booking.table):
            booking, name = request.booking, folded_name(request.booking.game_master)
            master = masters.get(name)
            usual = (master.game if master else "") or request.game or (games.get(name) if name else "")
            number = booking.table or (master.table if master else "")
            table = self.tables.get(table_key(self.slot, number)) if number else run_by.get(name)
            if not table or (not booking.table and booking.game not in ("", table.game) and table.players):
                table = self._open(booking.game or usual or self._usual_game(), "" if table else number)
            if name and not booking.table:
                table.game_master = table.game_master or booking.game_master
                run_by[name] = table
            with problems.at(booking.player):
                self._change_game(table, booking.game or table.game)
                if not self.seating.is_capped or free_room(table, self.seating.seats):
                    self._sit(table, booking)
        problems.raise_any()

    def _usual_game(self) -> str:
        return max(self.games, key=self.games.__getitem__)

    def _change_game(self, table: Table, game: str) -> None:
        if game != table.game:
            if table.players:
                title = self.event.games[table.game].title
                raise SheetpressError(f"{table.label} is playing {title}. Change the table or the game.")
            table.game, table.scenario, table.spares = game, "", [""] * len(table.spares)
            for seat in table.seats:
                seat.character = ""

    def _open(self, game: str, number: str = "") -> Table:
        """Open a table. One that was emptied is used again, for another game too if their number is fixed."""
        closed = [] if number else [table for table in self.tables.values() if table.closed]
        closed = [table for table in closed if table.game == game or self.seating.tables_per_slot]
        if table := min(closed, key=lambda table: table.game != game, default=None):
            self._change_game(table, game)
            table.closed = False
            return table
        kept = {fold(one.table) for one in self.idle}
        number = number or next(
            one for one in self._numbers if (self.slot, one) not in self.tables and one not in kept
        )
        table = add_table(self.event, self.slot, game, number)
        self.tables[table.key] = table
        return table

    def _reopen_for_their_players(self, queue: list[SeatRequest]) -> None:
        """Open an emptied table again when enough of its own players come back."""
        for table in self.tables.values():
            if table.closed:
                back = sum(
                    bool(former_seat(table, one.booking)) for one in queue if one.game in ("", table.game)
                )
                table.closed = back < max(1, min(FEWEST_FOR_A_TABLE, len(table.seats)))

    def _use_empty_tables(self, queue: list[SeatRequest]) -> None:
        """Give tables that nobody has joined to the games that have none, if no table can be added."""
        tables = self.open_tables
        if 0 < self.seating.tables_per_slot <= len(tables):
            lacking = dict.fromkeys(
                one.game for one in queue if all(one.game != table.game for table in tables)
            )
            empty = (table for table in reversed(tables) if not table.players)
            for game, table in zip(filter(None, lacking), empty, strict=False):
                self._change_game(table, game)

    def _add_tables(self, queue: list[SeatRequest]) -> None:
        seating, tables = self.seating, self.open_tables
        if seating.is_capped:
            room = sum(free_room(table, seating.seats) for table in tables)
            queue = queue[: room + max(0, seating.tables_per_slot - len(tables)) * seating.seats]
        staffed = bool(self.idle) or any(table.game_master for table in tables)
        demand = Demand(Counter(), Counter(), Counter(one.game for one in self.idle), staffed)
        for company in self._companies(queue):
            game = company.game or self._preference(company.members)
            (demand.needs if company.game else demand.prefers)[game] += len(company.members)
            if not company.table:
                demand.extra_chairs[game] += max(0, len(company.members) - seating.table_size)
        exactly = self.is_new and bool(seating.tables_per_slot)
        added = TablePlanner(seating, tables, demand, self.games, exactly=exactly).best_plan()
        unplayed = [
            game for game in demand.needs if not added[game] and all(one.game != game for one in tables)
        ]
        if unplayed and not (seating.is_capped or self.event.source):
            needed = len(tables) + added.total() + len(unplayed)
            what = f"These players need {counted(needed, 'table')}, not {seating.tables_per_slot}."
            raise SheetpressError(Problem("", what, (Hint("To seat them all", "tables", (str(needed),)),)))
        first_wanted = dict.fromkeys(game for game in (*(one.game for one in queue), *added) if added[game])
        for game in first_wanted:
            for _ in range(added[game]):
                self._open_with_game_master(game)

    def _open_with_game_master(self, game: str) -> Table:
        """Open a table, under the number that an idle game master has for it, if one does."""
        able = [one for one in self.idle if one.game in ("", game)]
        master = min(able, key=lambda one: not one.game, default=None)
        if not master:
            return self._open(game)
        self.idle.remove(master)
        table = self.tables.get(table_key(self.slot, master.table))
        if table and table.closed and table.game == game:
            table.closed = False
            return table
        return self._open(game, "" if table else master.table)

    def _admitted(self, queue: list[SeatRequest]) -> list[SeatRequest]:
        """Take people in the order of signing up, for as long as their game has room."""
        room, admitted = Counter[str](), list[SeatRequest]()
        for table in self.open_tables:
            room[table.game] += free_room(table, self.seating.seats)
        seats = room.total()
        for request in queue:
            if len(admitted) < seats and (not request.game or room[request.game]):
                room[request.game] -= 1
                admitted.append(request)
        return admitted

    def _companies(self, queue: list[SeatRequest]) -> list[Company]:
        """Join friends into companies, as far as their games and the size of a table allow."""
        largest = largest_table(self.seating)
        company_of = {one.booking.signup: Company([one.booking], one.game) for one in queue}
        for at in self.open_tables:
            company_of |= {seat.signup: Company([], at.game, at) for seat in at.players}
        games = {number: company.game for number, company in company_of.items()}
        for pair in self.friends.pairs(games, largest):
            one, other = (company_of[number] for number in pair)
            members, table = one.members + other.members, one.table or other.table
            if (
                one is not other
                and len({one.game, other.game} - {""}) < 2
                and not (one.table and other.table and one.table is not other.table)
                and len(members) <= (free_room(table, largest) if table else largest)
            ):
                joined = Company(members, one.game or other.game, table)
                company_of |= dict.fromkeys((*pair, *(member.signup for member in members)), joined)
        companies = {id(company_of[one.booking.signup]): company_of[one.booking.signup] for one in queue}
        return [self._at_former_table(company) for company in companies.values()]

    def _at_former_table(self, company: Company) -> Company:
        returning = [] if company.table else [one for one in company.members if one.had]
        for table in self.open_tables if returning else ():
            if company.game in ("", table.game) and any(former_seat(table, one) for one in returning):
                return Company(company.members, table.game, table)
        return company

    def _played(self, members: Iterable[Booking]) -> Counter[str]:
        return sum((self.requests[one.signup].played for one in members), Counter())

    def _preference(self, members: list[Booking]) -> str:
        """Name the game that these have played least, unless all games are alike to them."""
        played = self._played(members)
        return (
            min(self.games, key=played.__getitem__) if len({played[game] for game in self.games}) > 1 else ""
        )

    def _with_games(self, companies: list[Company]) -> dict[str, list[Company]]:
        """Choose a game for those who are happy with any: one with room, that they have not played."""
        tables, heads, room, utmost = (Counter[str]() for _ in range(4))
        for table in self.open_tables:
            tables[table.game] += 1
            heads[table.game] += len(table.players)
            room[table.game] += len(table.players) + free_room(table, self.seating.table_size)
            utmost[table.game] += len(table.players) + free_room(table, largest_table(self.seating))
        everyone = [self.requests[one.signup] for company in companies for one in company.members]
        heads.update(one.game for one in everyone if one.game)
        undecided = sum(not one.game for one in everyone)
        chosen: list[Company] = []
        queue = sorted(
            companies, key=lambda one: (not one.game, -len(one.members), not self._preference(one.members))
        )
        for company in queue:
            flexible = [one for one in company.members if not self.requests[one.signup].game]
            fitting = [game for game in tables if heads[game] + len(flexible) <= utmost[game]]
            options = [game for game in fitting if company.game in ("", game)]
            if flexible and not options and self.seating.is_capped and (company.game or flexible[1:]):
                # No game has room for all of them, so they part.
                chosen.append(
                    company._replace(members=[one for one in company.members if one not in flexible])
                )
                queue += [Company([one]) for one in flexible]
                continue
            lacking = {game: max(0, FEWEST_FOR_A_TABLE * tables[game] - heads[game]) for game in tables}
            needed = undecided - len(flexible) < sum(lacking.values())
            played = self._played(flexible)
            game = company.game or min(
                options or tables,
                key=lambda game: (
                    heads[game] + len(flexible) > room[game],
                    needed and not lacking[game],
                    played[game] if options else 0,
                    heads[game] / tables[game],
                ),
            )
            heads[game] += len(flexible)
            undecided -= len(flexible)
            chosen.append(company._replace(game=game))
        order = {number: at for at, number in enumerate(self.requests)}
        chosen = sorted((one for one in chosen if one.members), key=lambda one: order[one.members[0].signup])
        return grouped(chosen, lambda company: company.game)

    def _seat_companies(self, game: str, companies: list[Company]) -> None:
        """Seat one game's players. Unless the tables are fixed, more are opened to keep friends together."""
        seating = self.seating
        tables = [table for table in self.open_tables if table.game == game]
        heads = sum(len(one.members) for one in companies) + sum(len(table.players) for table in tables)
        largest = seating.seats or max(largest_table(seating), -(-heads // len(tables)))
        while True:
            packing = pack(companies, tables, size=seating.table_size, largest=largest)
            wanted = packing.squeezed >= (1 if seating.seats else FEWEST_FOR_A_TABLE)
            more = max(1, packing.squeezed // seating.table_size)
            if self.masters.in_slot(self.slot):
                more = min(more, sum(one.game in ("", game) for one in self.idle))
            if seating.tables_per_slot or not (wanted and more):
                break
            tables += [self._open_with_game_master(game) for _ in range(more)]
        order = {number: at for at, number in enumerate(self.requests)}
        for table, players in zip(tables, packing.players, strict=True):
            for booking in sorted(players, key=lambda one: (not former_seat(table, one), order[one.signup])):
                self._sit(table, booking)
