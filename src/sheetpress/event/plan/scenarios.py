"""Choosing the scenario in each table's kit, so that nobody plays one twice."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from sheetpress.core.dice import Dice
from sheetpress.core.errors import Problems
from sheetpress.core.game import Game
from sheetpress.core.lists import grouped
from sheetpress.core.words import match, quote, series
from sheetpress.event.model import Event, Seat, Table
from sheetpress.event.names import folded_name

Person = tuple[str, str]


def deal_scenarios(event: Event) -> None:
    """Give a scenario to each table that has none, and check those that are named."""
    problems, with_kits = Problems(), event.open_tables if event.seating.kit else ()
    for game, tables in grouped(with_kits, lambda table: table.game).items():
        if titles := _titles(event.games[game]):
            for table in (table for table in tables if table.scenario):
                with problems.at(f"event.toml, {table.label}"):
                    table.scenario = match(table.scenario, titles, "scenario")
            _deal(event, tables, Dice(event.seating.seed)["scenarios"].sample(list(titles), len(titles)))
    problems.raise_any()


def note_repeated_scenarios(event: Event) -> None:
    tables_of = defaultdict(list)
    for table in event.open_tables if event.seating.kit else ():
        for seat in table.players if table.scenario else ():
            tables_of[_person(event, seat), table.game, table.scenario].append((table, seat.player))
    for (_, _, scenario), seats in tables_of.items():
        if len({table.slot for table, _ in seats}) > 1:
            event.note(
                f"{seats[0][1]} would play {quote(scenario)} at {series(table.label for table, _ in seats)}. "
                "Move them, or change a table’s scenario in event.toml."
            )


def _titles(game: Game[Any]) -> Mapping[str, str]:
    picks = (
        pick for one in game.printables if one.story_pick for pick in one.picks if pick.key == one.story_pick
    )
    return next((pick.options for pick in picks), {})


def _deal(event: Event, tables: list[Table], titles: list[str]) -> None:
    """Deal one game's scenarios. Each time slot has a share of its own, so that later moves are safe too."""
    slots = event.slots
    played, in_slot = defaultdict[Person, set[str]](set), defaultdict[str, Counter[str]](Counter)
    in_event = Counter[str]()
    for table in sorted(tables, key=lambda table: not table.scenario):
        people, here = [_person(event, seat) for seat in table.players], in_slot[table.slot]
        if not table.scenario:
            share = titles[slots.index(table.slot) % len(titles) :: len(slots)]
            known = Counter(title for person in people for title in played[person])
            table.scenario = min(
                titles, key=lambda one: (known[one], in_event[one] - here[one], one not in share, here[one])
            )
        here[table.scenario] += 1
        in_event[table.scenario] += 1
        for person in people:
            played[person].add(table.scenario)


def _person(event: Event, seat: Seat) -> Person:
    return event.bookings[seat.signup].id, folded_name(seat.player)
