"""Characters arranged as the sides of each layout."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sheetpress.core.character import Character
from sheetpress.core.edits import BACK_NOTES
from sheetpress.core.game import Game, Side
from sheetpress.core.outline import Block, Grid, Items, Rule, Section
from sheetpress.core.panel import Fills, Panel
from sheetpress.printing.jobs import Entry, Flow
from sheetpress.printing.options import Options

FLIP = "Flip on the long edge."


class Subject(NamedTuple):
    """A character to print. An event gives each a stamp for every side, and a place among the bookmarks."""

    game: Game[Any]
    character: Character
    stamp: str = ""
    under: tuple[str, ...] = ()

    @property
    def bookmark(self) -> tuple[str, ...]:
        name, player = self.character.name, self.character.player
        return *self.under, f"{name} ({player})" if name and player else self.character.title

    def fills(self, *, back: bool = False) -> Fills:
        """What the slots of these names hold, in any game's templates."""
        character, credit = self.character, self.game.footer(self.character.packs)
        return {
            "owner": character.title,
            "name": character.name,
            "player": character.player,
            "pronouns": character.pronouns,
            "gear": character.gear,
            "ties": character.ties,
            "notes": character.notes,
            "origin": character.origin,
            "stamp": self.stamp or self.game.kicker,
            "credit": credit,
            "footer": f"{credit} {FLIP}" if back else credit,
        }


@dataclass(frozen=True)
class Shared:
    """The frame of a shared template, which takes its look from a game's style sheet."""

    folder: str
    side: Side = "sheet"
    sections: tuple[Section, ...] = ()
    rules: tuple[Rule, ...] = ()
    blank: bool = False


def entries(subjects: Sequence[Subject], options: Options) -> list[Entry]:
    """For the layouts that are composed from panels."""
    if options.layout == "half":
        return [halves(subjects[start : start + 2], options.duplex) for start in range(0, len(subjects), 2)]
    if options.layout == "tent":
        return [tent(subject) for subject in subjects]
    return [sheet(subject, options.duplex) for subject in subjects]


def sheet(subject: Subject, duplex: bool) -> Entry:
    if not duplex:
        return Entry([front("sheet", subject)], [subject.bookmark])
    if subject.character.is_blank and subject.character.packs:
        # A pack may make the tables for making a character any length, so they flow.
        context = {**subject.fills(back=True), "title": subject.game.title}
        sections = subject.game.reference(subject.character)
        creation = Flow("shared/creation.html.j2", {**context, "sections": sections}, subject.game.folder)
        return Entry([front("sheet", subject), creation], [subject.bookmark])
    # The back has far more room for notes.
    return Entry([front("sheet", subject, notes=""), back("sheet", subject)], [subject.bookmark])


def halves(pair: Sequence[Subject], duplex: bool) -> Entry:
    """Turned on its long edge, a page's top half stays on top."""
    sides = [[front("half", one, **({"notes": ""} if duplex else {})) for one in pair]]
    if duplex:
        sides.append([back("half", one) for one in pair])
    pages = [
        Panel("shared/halves.html.j2", None, dict(zip(("top", "bottom"), side, strict=False)))
        for side in sides
    ]
    return Entry(pages, [one.bookmark for one in pair])


def front(side: Side, subject: Subject, **instead: str) -> Panel:
    frame, fills = subject.game.view(side, subject.character)
    return Panel(f"{subject.game.folder}/{side}.html.j2", frame, {**subject.fills(), **fills, **instead})


def back(side: Side, subject: Subject) -> Panel:
    """The reference sections, with slots for the cells that are this character's own."""
    game, fills = subject.game, subject.fills(back=True)
    blank, notes = subject.character.is_blank, {BACK_NOTES: subject.character.notes}
    fills["room"] = Panel("shared/notes.html.j2", Shared(game.folder, side, blank=blank), notes)

    def emptied(block: Block) -> Block:
        if not (isinstance(block, Grid) and block.own):
            return block
        names = [[f"{block.header[0]}-{y}-{x}" for x in range(len(row))] for y, row in enumerate(block.rows)]
        for named, row in zip(names, block.rows, strict=True):
            fills.update(zip(named, row, strict=True))
        return block._replace(rows=tuple(map(tuple, names)))

    sections = [
        Section(one.title, tuple(map(emptied, one.blocks))) for one in game.reference(subject.character)
    ]
    if blank:
        fills["name"] = game.title
    # Half a page has room for only the first sections.
    shown = sections[: 2 if blank else 3] if side == "half" else sections
    frame = Shared(game.folder, side, tuple(shown), blank=blank)
    return Panel("shared/back.html.j2", frame, fills)


def tent(subject: Subject) -> Entry:
    game, character = subject.game, subject.character
    fills = subject.fills() | {"role": game.role(character), "summary": game.figures(character)}
    fills["who"] = " · ".join(filter(None, (character.player, character.pronouns)))
    if portrait := game.portrait(character):
        fills["portrait"] = portrait
    fills["face"] = Panel("shared/tent_face.html.j2", Shared(game.folder, blank=not character.name))
    fills["rules"] = Panel("shared/tent_rules.html.j2", Shared(game.folder, rules=game.brief(character)))
    return Entry([Panel("shared/tent.html.j2", None, fills)], [subject.bookmark])


def large(subject: Subject, duplex: bool) -> Flow:
    game, character = subject.game, subject.character
    opening = [
        Rule("Game:", game.title) if character.name else Rule("Name:", ""),
        *([Rule("", subject.stamp)] if subject.stamp else []),
        Rule("Player:", character.player),
        Rule("Pronouns:", character.pronouns),
    ]
    reference = game.reference(character)
    if not duplex:
        reference = reference[:1] if character.is_blank else ()  # how to make a character
    notes = [Rule("", character.notes)] if character.notes else []
    context = {
        "heading": character.name or game.title,
        "stamp": subject.stamp,
        "opening": opening,
        "sections": [*game.outline(character), *reference, Section("Notes", (*notes, Items((), spare=2)))],
        "credit": f"{subject.fills(back=duplex)['footer']} {character.origin}",
    }
    return Flow("shared/large.html.j2", context)
