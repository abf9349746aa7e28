"""The game master's page: the party at a glance, and then the rules for running the game."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from sheetpress.core.panel import Fills, Panel
from sheetpress.core.words import capitalised
from sheetpress.printing.document import FLIP, Entry, Subject, by_game
from sheetpress.printing.layouts import Layout, Options

if TYPE_CHECKING:
    from sheetpress.core.character import Character
    from sheetpress.core.game import Game

TITLE = "Game master’s page"


class Member(NamedTuple):
    """A character at the table, or a spare one."""

    character: "Character"
    number: int
    large_print: bool = False


class EventTable(NamedTuple):
    """What an event adds to the page."""

    name: str
    game_master: str = ""
    spares: Sequence[Member] = ()


def entries(subjects: Sequence[Subject], options: Options) -> Iterator[Entry]:
    """Give each game in the party a page of its own."""
    for party in by_game(subjects):
        game, seats = party[0].game, [Member(one.character, number) for number, one in enumerate(party, 1)]
        laid_out = sides(game, seats, options.paper, stamp=party[0].stamp or TITLE, duplex=options.duplex)
        yield Entry(laid_out, [(*party[0].under, f"{game.title}: {TITLE}")])


def sides(
    game: "Game[Any]",
    seats: Sequence[Member],
    paper: str,
    *,
    stamp: str,
    table: EventTable | None = None,
    duplex: bool = True,
) -> list[Panel]:
    """Lay out the party and then the rules, each on as many sides as it needs."""
    from sheetpress.printing.layouts.gm.party import party_sides
    from sheetpress.printing.layouts.gm.rules import rules_sides

    packs = (*game.tables.credits, *(pack for seat in seats for pack in seat.character.packs))
    heading, credit = table.name if table else "Party", game.footer(tuple(dict.fromkeys(packs)))
    head: Fills = {
        "table": heading,
        "game": game.title,
        "master": f"{capitalised(game.referee)}: {(table and table.game_master) or '_' * 22}",
    }
    fronts = party_sides(game, seats, paper, head, vacancy="Open seat" if table else "")
    finished = []
    for number, side in enumerate([*fronts, *rules_sides(game, paper, table.spares if table else None)]):
        footer = f"{credit} {FLIP}" if duplex and number % 2 else credit
        common = {"owner": heading, "stamp": stamp, "credit": credit, "footer": footer}
        finished.append(side._replace(fills={**common, **side.fills}))
    return finished


LAYOUT = Layout("gm", TITLE, 60, entries, switches=("duplex",), characters_per_page=None, whole_party=True)
