"""Pages and blocks that any game's zine and booklet can be made from."""

from collections.abc import Iterable, Sequence

from sheetpress.core import labels
from sheetpress.core.character import Character
from sheetpress.core.outline import Grid, Items, Section
from sheetpress.core.shapes import Drawing, Placed
from sheetpress.core.zine.blocks import (
    Block,
    Bordered,
    Chapter,
    Heading,
    Lines,
    Picture,
    Space,
    Text,
    WriteIn,
)
from sheetpress.core.zine.look import LABEL, Font, Look

ASIDE = Font(8, style="italic")
NOTES = Chapter(labels.NOTES, (Heading(labels.NOTES), Lines()))
QUICK_START = "QUICK START // UNOFFICIAL"


def stamp_line(stamp: str) -> Text:
    no_dot_first = stamp.replace(" · ", "\N{NO-BREAK SPACE}· ")
    return Text(no_dot_first, LABEL, align="centre", max_height=25, gap=0.8, label="Seat")


def nameplate(character: Character, look: Look) -> Block:
    if not character.name:
        return WriteIn(labels.NAME)
    height = 12 if len(character.name) < 30 else 20  # a usual name steps down before it takes two lines
    return Text(character.name, look.display, align="centre", max_height=height, gap=1.6, label=labels.NAME)


def player_lines(character: Character) -> tuple[Block, ...]:
    font = Font(8)
    return WriteIn(labels.PLAYER, character.player, font=font), WriteIn(
        labels.PRONOUNS, character.pronouns, font=font
    )


def cover(title: str, stamp: str, character: Character, portrait: Drawing | None, look: Look) -> Chapter:
    """Make a plain cover for a pocket zine."""
    picture = Picture(portrait, 10, grow=80) if portrait else Bordered((Space(10),))
    top = Text(title, look.display.at(14), align="centre", max_height=12, label="Game"), stamp_line(stamp)
    return Chapter(labels.COVER, (*top, picture, nameplate(character, look), *player_lines(character)))


def gear(character: Character, title: str) -> tuple[Block, ...]:
    return Heading(title), *([Items(character.gear)] if character.gear else []), Lines(1)


def ties(character: Character, title: str) -> tuple[Block, ...]:
    """List the character's ties, each with a line for its answer."""
    asked = [block for tie in character.ties for block in (Text(tie, ASIDE), Lines(1, grow=0))]
    return Heading(title), *(asked or [Lines(2, grow=0)])


def notes(character: Character) -> tuple[Block, ...]:
    return Heading(labels.NOTES), Text(character.notes), Lines(0 if character.notes else 1)


def headed(sections: Iterable[Section]) -> tuple[Block, ...]:
    """Turn an outline's sections into blocks, each under its heading."""
    return tuple(block for section in sections for block in (Heading(section.title), *section.blocks))


def title_page(title: str, blurb: str, picture: Drawing | None, look: Look) -> Chapter:
    """Make a plain cover for a booklet."""
    blocks: tuple[Block, ...] = (
        Space(),
        Text(title, look.display.at(54), align="centre", max_height=60),
        Text(blurb, ASIDE.at(13), align="centre", gap=3),
        *([Picture(picture, 100, gap=6)] if picture else []),
        Space(),
        Text(QUICK_START, LABEL.at(10), align="centre"),
    )
    return Chapter("", (Bordered(blocks, padding=(8, 8)),))


def example(*blocks: Block) -> Bordered:
    """Put a worked example in a border."""
    return Bordered(blocks, padding=(4.5, 3.6), gap=3.5)


def empty_table(*heads: str, rows: int) -> Grid:
    """Make a table to write in."""
    return Grid(heads, (("",) * len(heads),) * rows)


def chapter(title: str, *blocks: Block) -> Chapter:
    """Make a booklet's chapter that begins with its title."""
    return Chapter(title, (Heading(title, major=True), *blocks))


def pocket_page(title: str, *blocks: Block, pages: int = 1) -> Chapter:
    """Make a pocket zine's chapter that begins with its title."""
    return Chapter(title, (Heading(title), *blocks), pages)


def line_up(drawings: Sequence[Drawing], gap: float = 0, scales: Sequence[float] = ()) -> Drawing:
    """Join drawings into one, side by side and standing on one line."""
    sized = list(zip(drawings, scales or [1] * len(drawings), strict=True))
    figures, left, height = [], 0.0, max(drawing.height * scale for drawing, scale in sized)
    for drawing, scale in sized:
        for placed in drawing.figures:
            a, b, c, d, x, y = (number * scale for number in placed.matrix)
            figures.append(Placed(placed.figure, (a, b, c, d, left + x, height - drawing.height * scale + y)))
        left += drawing.width * scale + gap
    return Drawing(left - gap, height, tuple(figures))
