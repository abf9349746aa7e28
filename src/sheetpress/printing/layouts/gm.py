"""The game master's page: the party at a glance, and then the rules for running the game."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from sheetpress.core.outline import Grid, Items, Rule, Section
from sheetpress.core.panel import Fills, Panel
from sheetpress.printing.document import Entry, Subject
from sheetpress.printing.layouts import Layout, Options
from sheetpress.printing.layouts.parties import by_game
from sheetpress.printing.layouts.sides import SharedFrame

if TYPE_CHECKING:
    from sheetpress.core.character import Character
    from sheetpress.core.game import Game

TITLE = "Game master’s page"
# What the templates hold, in lines of a reminder and in ems of its type.
PAGE_LINES = 66
HEADING_LINES = 4
LINE_EMS = 51
# A smaller party has notes below it, rather than taller cards.
USUAL_CARDS = 5
USUAL_LINES = 7


class Seat(NamedTuple):
    """A character at the table, or a spare one."""

    character: "Character"
    number: int
    large_print: bool = False


class EventTable(NamedTuple):
    """What an event adds to the page."""

    name: str
    game_master: str = ""
    spares: Sequence[Seat] = ()


class PartyFrame(NamedTuple):
    folder: str
    cards: int
    room: int  # how many cards would fill the page
    spaced: bool  # whether they can spare some height for a margin


class SeatFrame(NamedTuple):
    folder: str
    lines: tuple[int, ...]  # of each reminder
    room: int  # how many lines would fill the card


class RulesFrame(NamedTuple):
    folder: str
    sections: tuple[Section, ...]
    spares: int | None  # None if this side does not say what to do when a character is lost


def entries(subjects: Sequence[Subject], options: Options) -> list[Entry]:
    """Give each game in the party a page of its own."""
    found = []
    for party in by_game(subjects):
        game, seats = party[0].game, [Seat(one.character, number) for number, one in enumerate(party, 1)]
        bookmark = (*party[0].under, f"{game.title}: {TITLE}")
        found.append(Entry(sides(game, seats, options.paper, stamp=party[0].stamp or TITLE), [bookmark]))
    return found


def sides(
    game: "Game[Any]", seats: Sequence[Seat], paper: str, *, stamp: str, table: EventTable | None = None
) -> list[Panel]:
    """Lay out the party and then the rules, each on as many sides as it needs."""
    referee = game.referee[0].upper() + game.referee[1:]
    packs = (*game.tables.credits, *(pack for seat in seats for pack in seat.character.packs))
    heading = table.name if table else "Party"
    fills: Fills = {
        "owner": heading,
        "stamp": stamp,
        "footer": game.footer(tuple(dict.fromkeys(packs))),
        "table": heading,
        "game": game.title,
        "master": f"{referee}: {(table and table.game_master) or '_' * 22}",
        "room": Panel("shared/notes.html.j2", SharedFrame(game.folder)),
    }
    return [*_party(game, seats, fills, vacancy="Open seat" if table else ""), *_rules(game, table, fills)]


def _party(game: "Game[Any]", seats: Sequence[Seat], fills: Fills, vacancy: str) -> list[Panel]:
    cards = [_card(game, seat, vacancy) for seat in seats]
    most = PAGE_LINES // (HEADING_LINES + max((lines for lines, _ in cards), default=USUAL_LINES))
    pages = max(1, -(-len(cards) // most))
    sides = []
    for page in range(pages):
        shown = cards[len(cards) * page // pages : len(cards) * (page + 1) // pages]
        room = max(len(shown), min(most, USUAL_CARDS))
        frame = PartyFrame(game.folder, len(shown), room, room < most)
        panels = {f"card-{number}": card for number, (_, card) in enumerate(shown)}
        sides.append(Panel("shared/gm_party.html.j2", frame, {**fills, **panels}))
    return sides


def _ems(text: str) -> float:
    from sheetpress.printing.fonts import BODY, face

    run = face(BODY, "regular").run(text)
    return run.width if run else len(text)


def _card(game: "Game[Any]", seat: Seat, vacancy: str) -> tuple[int, Panel]:
    """The card, after the number of lines that it needs."""
    character = seat.character
    rules = game.reminders(character)
    longest = (PAGE_LINES - HEADING_LINES) // max(1, len(rules))
    lines = tuple(min(longest, 1 + int(_ems(rule.text) / LINE_EMS)) for rule in rules)
    room = max(USUAL_LINES, sum(lines))
    who = character.player or vacancy, character.pronouns, "large print" if seat.large_print else ""
    fills: Fills = {
        "owner": character.title,
        "seat": str(seat.number),
        "name": character.name,
        "who": " · ".join(filter(None, who)),
        "summary": game.figures(character),
    }
    for number, rule in enumerate(rules, 1):
        fills |= {f"label-{number}": rule.label, f"text-{number}": rule.text}
    if portrait := game.portrait(character):
        fills["portrait"] = portrait
    return room, Panel("shared/gm_seat.html.j2", SeatFrame(game.folder, lines, room), fills)


def _rules(game: "Game[Any]", table: EventTable | None, shared: Fills) -> Iterator[Panel]:
    fills: Fills = {**shared, "name": f"Running {game.title}"}
    for number, spare in enumerate(table.spares if table else (), 1):
        summary = game.summary(spare.character)
        fills[f"spare-{number}"] = spare.character.title
        fills[f"summary-{number}"] = f"In large print · {summary}" if spare.large_print else summary
    shown: list[Section] = []
    room = 47.0
    for section in (one for one in game.gm_rules() if one.blocks):
        lines = 2.0
        for block in section.blocks:
            if isinstance(block, Rule):
                lines += (_ems(block.label + block.text) / 23 + 0.9) / 2
            elif isinstance(block, Grid | Items):
                lines += 1.4 * (1 + len(block.rows if isinstance(block, Grid) else block.items))
        if shown and lines > room:
            yield Panel("shared/gm_rules.html.j2", RulesFrame(game.folder, tuple(shown), None), fills)
            shown, room = [], 47
        shown.append(section)
        room -= lines
    spares = len(table.spares) if table else None
    if spares is not None and room < 4 + 1.2 * spares:
        yield Panel("shared/gm_rules.html.j2", RulesFrame(game.folder, tuple(shown), None), fills)
        shown = []
    yield Panel("shared/gm_rules.html.j2", RulesFrame(game.folder, tuple(shown), spares), fills)


LAYOUT = Layout("gm", TITLE, 60, entries, switches=("duplex",), characters_per_page=None, whole_party=True)
