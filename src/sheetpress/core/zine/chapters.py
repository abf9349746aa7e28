"""Pages and pieces that any game's zine and booklet can be made from."""

from collections.abc import Iterable, Sequence

from sheetpress.core.character import Character
from sheetpress.core.outline import Grid, Items, Section
from sheetpress.core.shapes import Drawing, Placed
from sheetpress.core.zine.blocks import Block, Chapter, Field, Frame, Heading, Lines, Picture, Space, Text
from sheetpress.core.zine.look import LABEL, Look, Type

ASIDE = Type(8, style="italic")
NOTES = Chapter("Notes", (Heading("Notes"), Lines()))
QUICK_START = "QUICK START // UNOFFICIAL"


def stamped(stamp: str) -> Text:
    no_dot_first = stamp.replace(" · ", "\N{NO-BREAK SPACE}· ")
    return Text(no_dot_first, LABEL, align="centre", room=25, gap=0.8, about="Seat")


def nameplate(character: Character, look: Look) -> Block:
    if not character.name:
        return Field("Name")
    room = 12 if len(character.name) < 30 else 20  # a usual name steps down before it takes two lines
    return Text(character.name, look.display, align="centre", room=room, gap=1.6, about="Name")


def owner(character: Character) -> tuple[Block, ...]:
    small = Type(8)
    return Field("Player", character.player, type=small), Field("Pronouns", character.pronouns, type=small)


def cover(title: str, stamp: str, character: Character, portrait: Drawing | None, look: Look) -> Chapter:
    picture = Picture(portrait, 10, 80) if portrait else Frame((Space(10),))
    top = Text(title, look.display.at(14), align="centre", room=12, about="Game"), stamped(stamp)
    return Chapter("Cover", (*top, picture, nameplate(character, look), *owner(character)))


def belongings(character: Character, title: str) -> tuple[Block, ...]:
    return Heading(title), *([Items(character.gear)] if character.gear else []), Lines(1)


def ties(character: Character, title: str) -> tuple[Block, ...]:
    """Each question, with a line for its answer."""
    asked = [block for tie in character.ties for block in (Text(tie, ASIDE), Lines(1, 0))]
    return Heading(title), *(asked or [Lines(2, 0)])


def notes(character: Character) -> tuple[Block, ...]:
    return Heading("Notes"), Text(character.notes), Lines(0 if character.notes else 1)


def headed(sections: Iterable[Section]) -> tuple[Block, ...]:
    return tuple(block for section in sections for block in (Heading(section.title), *section.blocks))


def title_page(title: str, blurb: str, picture: Drawing | None, look: Look) -> Chapter:
    """The cover of a booklet."""
    blocks: tuple[Block, ...] = (
        Space(),
        Text(title, look.display.at(54), align="centre", room=60),
        Text(blurb, ASIDE.at(13), align="centre", gap=3),
        *([Picture(picture, 100, gap=6)] if picture else []),
        Space(),
        Text(QUICK_START, LABEL.at(10), align="centre"),
    )
    return Chapter("", (Frame(blocks, padding=(8, 8)),))


def example(*blocks: Block) -> Frame:
    return Frame(blocks, padding=(4.5, 3.6), gap=3.5)


def roster(*heads: str, rows: int) -> Grid:
    """An empty table to write in."""
    return Grid(heads, (("",) * len(heads),) * rows)


def chapter(title: str, *blocks: Block) -> Chapter:
    """A page of a booklet, under its title."""
    return Chapter(title, (Heading(title, major=True), *blocks))


def line_up(drawings: Sequence[Drawing], gap: float = 0, scales: Sequence[float] = ()) -> Drawing:
    """Drawings side by side, standing on one line."""
    sized = list(zip(drawings, scales or [1] * len(drawings), strict=True))
    figures, left, height = [], 0.0, max(drawing.height * scale for drawing, scale in sized)
    for drawing, scale in sized:
        for placed in drawing.figures:
            a, b, c, d, x, y = (number * scale for number in placed.matrix)
            figures.append(Placed(placed.figure, (a, b, c, d, left + x, height - drawing.height * scale + y)))
        left += drawing.width * scale + gap
    return Drawing(left - gap, height, tuple(figures))
