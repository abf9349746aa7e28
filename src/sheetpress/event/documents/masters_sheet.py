"""The game master's sheet: the party at a glance, with the rules and the spares on its back."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sheetpress.core.game import Game
from sheetpress.core.outline import Section
from sheetpress.core.panel import Fills, Panel
from sheetpress.core.picks import Picks
from sheetpress.event.documents.widths import ems
from sheetpress.event.model import Place, Table
from sheetpress.printing.layouts.sides import SharedFrame

# What the templates hold, in lines of a reminder and in ems of its type.
PAGE_LINES = 66
HEADING_LINES = 4
LINE_EMS = 51
# A smaller party has notes below it, rather than taller cards.
USUAL_CARDS = 5
USUAL_LINES = 7


class Party(NamedTuple):
    folder: str
    cards: int
    room: int  # how many cards would fill the page
    spaced: bool  # whether they can spare some height for a margin


class Card(NamedTuple):
    folder: str
    lines: tuple[int, ...]  # of each reminder
    room: int  # how many lines would fill the card


class Screen(NamedTuple):
    folder: str
    sections: tuple[Section, ...]
    spares: int


def masters_sides(game: Game[Any], table: Table, places: Sequence[Place], stamp: str) -> list[Panel]:
    referee = game.referee[0].upper() + game.referee[1:]
    fills: Fills = {
        "owner": table.name,
        "stamp": stamp,
        "footer": game.footer(game.tables.credits),
        "table": table.name,
        "game": game.title,
        "master": f"{referee}: {table.game_master or '_' * 22}",
        "room": Panel("shared/notes.html.j2", SharedFrame(game.folder)),
    }
    fronts = _party(game, [place for place in places if not place.spare], fills)
    return [*fronts, _back(game, [place for place in places if place.spare], fills)]


def _party(game: Game[Any], seats: Sequence[Place], fills: Fills) -> list[Panel]:
    cards = [_card(game, place) for place in seats]
    most = PAGE_LINES // (HEADING_LINES + max((lines for lines, _ in cards), default=USUAL_LINES))
    pages = max(1, -(-len(cards) // most))
    sides = []
    for page in range(pages):
        shown = cards[len(cards) * page // pages : len(cards) * (page + 1) // pages]
        room = max(len(shown), min(most, USUAL_CARDS))
        frame = Party(game.folder, len(shown), room, room < most)
        panels = {f"card-{number}": card for number, (_, card) in enumerate(shown)}
        sides.append(Panel("event/party.html.j2", frame, {**fills, **panels}))
    return sides


def _card(game: Game[Any], place: Place) -> tuple[int, Panel]:
    """The card, after the number of lines that it needs."""
    character = place.character
    rules = game.reminders(character)
    longest = (PAGE_LINES - HEADING_LINES) // max(1, len(rules))
    lines = tuple(min(longest, 1 + int(ems(rule.text) / LINE_EMS)) for rule in rules)
    room = max(USUAL_LINES, sum(lines))
    who = character.player or "Open seat", character.pronouns, "large print" * place.large_print
    fills: Fills = {
        "owner": character.title,
        "seat": str(place.number),
        "name": character.name,
        "who": " · ".join(filter(None, who)),
        "summary": game.figures(character),
    }
    for number, rule in enumerate(rules, 1):
        fills |= {f"label-{number}": rule.label, f"text-{number}": rule.text}
    if portrait := game.portrait(character):
        fills["portrait"] = portrait
    return room, Panel("event/card.html.j2", Card(game.folder, lines, room), fills)


def _back(game: Game[Any], spares: Sequence[Place], shared: Fills) -> Panel:
    brief = game.brief(game.blank(Picks()))
    foes = tuple(rule for rule in game.foes if rule not in brief)
    sections = Section("At the table", brief), Section("Foes", foes)
    fills: Fills = {**shared, "name": f"Running {game.title}"}
    for place in spares:
        fills[f"spare-{place.number}"] = place.character.title
        fills[f"summary-{place.number}"] = "In large print · " * place.large_print + game.summary(
            place.character
        )
    frame = Screen(game.folder, tuple(one for one in sections if one.blocks), len(spares))
    return Panel("event/screen.html.j2", frame, fills)
