"""The front of the game master's page: each character, with what to remember about them.

The page is ruled into lines. Each reminder is measured, and starts on the line after the one before it.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import Any, NamedTuple

from sheetpress.core.game import Game
from sheetpress.core.outline import Rule
from sheetpress.core.panel import Fill, Fills, Panel
from sheetpress.printing.compose.cache import fingerprint
from sheetpress.printing.compose.text import text_height
from sheetpress.printing.document import SharedFrame
from sheetpress.printing.html.slots import Slot
from sheetpress.printing.layouts.gm import Member
from sheetpress.printing.paper import PAPERS
from sheetpress.printing.process import LOCK
from sheetpress.printing.render import measure

# A size of type and its leading, in points. Two lines of either are far enough apart to write between.
LARGE_TYPE, SMALL_TYPE = (10.5, 12.1), (9, 10.1)
PADDING = 1  # lines below a seat, where the page can spare them
LEAST_NOTES = 5  # lines, with the heading's


class LinesFrame(NamedTuple):
    folder: str
    size: float
    leading: float
    lines: int


class _Ruling(NamedTuple):
    """The page's lines in one size of type, as the templates lay them out."""

    frame: LinesFrame
    label: Slot
    text: Slot
    heading_lines: int  # above a seat's first reminder
    portrait_lines: int

    def lines_of(self, rule: Rule) -> int:
        """Count the lines of a reminder. One that is longer than a page goes to an extra page."""
        with LOCK:
            height = max(text_height(self.label, rule.label), text_height(self.text, rule.text))
        return min(round(height / self.frame.leading) or 1, self.frame.lines - self.heading_lines)


class _SeatBlock(NamedTuple):
    """A seat's heading, with the reminders that follow it on one page."""

    seat: Member
    reminders: dict[int, Rule]  # by the line that each starts on, from the heading's
    lines: int


def party_sides(
    game: Game[Any], seats: Sequence[Member], paper: str, head: Fills, vacancy: str
) -> list[Panel]:
    """Set the party in large type if it then fits on one side. `vacancy` stands in for a missing player."""
    for type in (LARGE_TYPE, SMALL_TYPE):
        ruling = _ruling(game.folder, paper, *type, fingerprint())
        blocks = [block for seat in seats for block in _blocks(game, seat, ruling)]
        if sum(block.lines + PADDING for block in blocks) <= ruling.frame.lines:
            break
    bodies = (_body(game, page, ruling, vacancy) for page in _pages(blocks, ruling.frame.lines))
    return [_part("party", game.folder, **head, body=body) for body in bodies]


@lru_cache(maxsize=64)
def _ruling(folder: str, paper: str, size: float, leading: float, templates: str) -> _Ruling:
    """Measure the page. `templates` is their fingerprint, so that an edit is measured afresh."""
    body = measure(_part("party", folder), PAPERS[paper], cacheable=True).frame.slot("body").rect
    frame = LinesFrame(folder, size, leading, int(body.height / leading))
    sample = Panel("shared/gm/lines.html.j2", frame, {"start-0": _part("seat", folder)})
    lines = measure(sample, (body.width, body.height), cacheable=True)
    seat = lines.panel("start-0").frame
    return _Ruling(
        frame,
        label=lines.frame.slot("label-0"),
        text=lines.frame.slot("text-0"),
        heading_lines=ceil(seat.used_height / leading),
        portrait_lines=ceil(seat.slot("portrait").rect.bottom / leading),
    )


def _blocks(game: Game[Any], seat: Member, ruling: _Ruling) -> Iterator[_SeatBlock]:
    """Give a seat one block, or several if its reminders need more than a page."""
    reminders, used = dict[int, Rule](), ruling.heading_lines
    for rule in game.reminders(seat.character):
        lines = ruling.lines_of(rule)
        if used + lines > ruling.frame.lines:
            yield _SeatBlock(seat, reminders, max(used, ruling.portrait_lines))
            reminders, used = {}, ruling.heading_lines
        reminders[used] = rule
        used += lines
    yield _SeatBlock(seat, reminders, max(used, ruling.portrait_lines))


def _pages(blocks: Sequence[_SeatBlock], lines: int) -> list[list[_SeatBlock]]:
    """Deal the blocks in order to as few pages as hold them, and as evenly as they go."""

    def deal(most: int) -> list[list[_SeatBlock]]:
        pages, used = [list[_SeatBlock]()], 0
        for block in blocks:
            if pages[-1] and used + block.lines > most:
                pages.append([])
                used = 0
            pages[-1].append(block)
            used += block.lines
        return pages

    fewest = len(deal(lines))
    return next(pages for most in range(lines + 1) if len(pages := deal(most)) == fewest)


def _body(game: Game[Any], blocks: Sequence[_SeatBlock], ruling: _Ruling, vacancy: str) -> Panel:
    """Fill a page's lines with its blocks, and rule what is left for notes."""
    frame, line = ruling.frame, 0
    fills: Fills = {}
    padding = PADDING if sum(block.lines + PADDING for block in blocks) <= frame.lines else 0
    for block in blocks:
        fills[f"start-{line}"] = _heading(game, block.seat, vacancy)
        for offset, rule in block.reminders.items():
            fills |= {f"label-{line + offset}": rule.label, f"text-{line + offset}": rule.text}
        line += block.lines + padding
    if frame.lines - line >= LEAST_NOTES:
        fills[f"start-{line}"], pencil = _part("notes", game.folder), _part("pencil", game.folder)
        fills |= {f"pencil-{number}": pencil for number in range(line + 4, frame.lines, 2)}
    return Panel("shared/gm/lines.html.j2", frame, fills)


def _heading(game: Game[Any], seat: Member, vacancy: str) -> Panel:
    character = seat.character
    who = character.player or vacancy, character.pronouns, "large print" if seat.large_print else ""
    fills: Fills = {
        "owner": character.title,
        "number": str(seat.number),
        "name": character.name,
        "who": " · ".join(filter(None, who)),
        "summary": game.figures(character),
        "portrait": game.portrait(character) or "",
    }
    return _part("seat", game.folder, **fills)


def _part(template: str, folder: str, **fills: Fill) -> Panel:
    return Panel(f"shared/gm/{template}.html.j2", SharedFrame(folder), fills)
