"""The back of the game master's page: the game's rules, on as many sides as they need."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from sheetpress.core.game import Game
from sheetpress.core.outline import Section
from sheetpress.core.panel import Fills, Panel
from sheetpress.printing.compose.cache import fingerprint
from sheetpress.printing.document import SharedFrame
from sheetpress.printing.layouts.gm import Member
from sheetpress.printing.paper import PAPERS
from sheetpress.printing.render import measure

TEMPLATE = "shared/gm/rules.html.j2"
TALLEST = 1600  # points: the most that can be measured


class RulesFrame(NamedTuple):
    folder: str
    parts: tuple[Section | int, ...]  # a number stands for the list of so many spare characters


def rules_sides(game: Game[Any], paper: str, spares: Sequence[Member] | None) -> list[Panel]:
    """Lay out the rules. At an event, which has `spares`, they end with what to do if a character is lost."""
    parts: list[Section | int] = [section for section in game.gm_rules() if section.blocks]
    fills: Fills = {
        "name": f"Running {game.title}",
        "room": Panel("shared/notes.html.j2", SharedFrame(game.folder)),
    }
    if spares is not None:
        parts.append(len(spares))
        for number, spare in enumerate(spares, 1):
            summary = game.summary(spare.character)
            fills[f"spare-{number}"] = spare.character.title
            fills[f"summary-{number}"] = f"In large print · {summary}" if spare.large_print else summary
    everything = RulesFrame(game.folder, tuple(parts))
    frames = _dealt(everything, paper, not game.tables.credits, fingerprint())
    return [Panel(TEMPLATE, frame, fills) for frame in frames]


@lru_cache(maxsize=64)
def _dealt(everything: RulesFrame, paper: str, cacheable: bool, templates: str) -> list[RulesFrame]:
    """Deal the parts to sides. `templates` is their fingerprint, so that an edit is measured afresh."""
    empty = everything._replace(parts=())
    room = measure(Panel(TEMPLATE, empty), PAPERS[paper], cacheable=True).frame.slot("room").rect
    measured = measure(
        Panel("shared/gm/measuring.html.j2", everything), (room.width, TALLEST), cacheable=cacheable
    )
    sides, left = list[RulesFrame](), 0.0
    for number, part in enumerate(everything.parts):
        height = measured.frame.slot(f"end-{number}").rect.top
        if height >= room.height and isinstance(part, Section) and len(part.blocks) > 1:
            parts = (*everything.parts[:number], *_halves(part), *everything.parts[number + 1 :])
            return _dealt(everything._replace(parts=parts), paper, cacheable, templates)
        if height >= left:
            sides.append(empty)
            left = room.height
        sides[-1] = empty._replace(parts=(*sides[-1].parts, part))
        left -= height
    return sides


def _halves(section: Section) -> tuple[Section, Section]:
    middle = len(section.blocks) // 2
    return Section(section.title, section.blocks[:middle]), Section(section.title, section.blocks[middle:])
