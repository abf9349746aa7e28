"""Pages and pieces that any game's zine and booklet can be made from."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from sheetpress.core.character import Character
from sheetpress.core.outline import Items, Section
from sheetpress.core.schema import Record
from sheetpress.core.shapes import Drawing, Placed
from sheetpress.core.tables import Table, span
from sheetpress.core.words import series
from sheetpress.core.zine import (
    LABEL,
    SMALL,
    Block,
    Chapter,
    Field,
    Heading,
    Lines,
    Listing,
    Look,
    Picture,
    Text,
    Type,
)

REAL_DICE = (4, 6, 8, 10, 12, 20)
ASIDE = Type(8, style="italic")
NOTES = Chapter("Notes", (Heading("Notes"), Lines()))


def masthead(title: str, stamp: str, type: Type) -> tuple[Block, ...]:
    return Text(title, type, align="centre"), Text(stamp, LABEL, align="centre", gap=0.4)


def nameplate(character: Character, portrait: Drawing | None, look: Look) -> tuple[Block, ...]:
    picture = Picture(portrait, 15, 80) if portrait else Lines()
    name = Text(character.name, look.display, align="centre", room=19, gap=2, about="Name")
    return picture, name if character.name else Field("Name")


def owner(character: Character) -> tuple[Block, ...]:
    return Field("Player", character.player), Field("Pronouns", character.pronouns)


def cover(title: str, stamp: str, character: Character, portrait: Drawing | None, look: Look) -> Chapter:
    top = masthead(title, stamp, look.display.at(14))
    return Chapter("Cover", (*top, *nameplate(character, portrait, look), *owner(character)))


def title_page(title: str, blurb: str, picture: Drawing | None, look: Look) -> Chapter:
    words = Text(title, look.display.at(48), align="centre", room=50), Text(blurb, ASIDE.at(13), align="centre")
    return Chapter("", (*words, Picture(picture, 40, 120) if picture else Lines()))


def belongings(character: Character, title: str) -> Chapter:
    return Chapter(title, (Heading(title), Items(character.gear), Lines()))


def ties_and_notes(character: Character, title: str) -> Chapter:
    answer = Lines(1, 0)
    asked = [block for tie in character.ties for block in (Text(tie, ASIDE), answer)]
    return Chapter(title, (Heading(title), *(asked or [Lines(4, 0)]), *notes(character)))


def notes(character: Character) -> tuple[Block, ...]:
    return Heading("Notes"), Text(character.notes), Lines()


def headed(sections: Iterable[Section]) -> tuple[Block, ...]:
    return tuple(block for section in sections for block in (Heading(section.title), *section.blocks))


def chapter(title: str, *blocks: Block) -> Chapter:
    """A page of a booklet, under its title."""
    return Chapter(title, (Heading(title, major=True), *blocks))


def table_chapter(*tables: tuple[Table[Any], int]) -> Chapter:
    """Tables that share a page, each in its number of columns."""
    blocks = (
        block
        for table, columns in tables
        for block in (Heading(table.spec.title, major=True), source(table), listing(table, columns))
    )
    return Chapter(", ".join(table.spec.title for table, _ in tables), tuple(blocks))


def listing(table: Table[Any], columns: int) -> Listing:
    return Listing(tuple((span(rolls), "", _words(row)) for rolls, row in table.numbered), columns)


def source(table: Table[Any]) -> Text:
    """How to roll on a table, and whose it is."""
    return Text(f"{how_to_roll(len(table.faces))} {whose(table)}", SMALL.at(7.5).styled("italic"))


def whose(table: Table[Any]) -> str:
    ours = {"house": "House table", "rules": "From the game"}.get(table.origins[0])
    packs = series(table.origins[1:] if ours else table.origins)
    return f"{ours}, with rows from {packs}." if ours and packs else f"{ours or f'From {packs}'}."


def how_to_roll(faces: int) -> str:
    """An even chance of each number, with dice that people own."""
    if die := next((sides for sides in (*REAL_DICE, 100) if sides == faces or faces < sides < 100), 0):
        said, most = f"Roll a d{die}", die
    elif tens := next((sides for sides in REAL_DICE if faces <= 10 * sides), 0):
        said, most = f"Roll a d{tens}, less 1, for the tens, and add a d10", 10 * tens
    else:
        return f"Roll a d10 for each of {len(str(faces))} digits; again if 0 or over {faces}."
    return f"{said}." if most == faces else f"{said}; again if over {faces}."


def line_up(drawings: Sequence[Drawing], gap: float = 0) -> Drawing:
    """Drawings of one size, side by side."""
    step = drawings[0].width + gap

    def moved() -> Iterator[Placed]:
        for index, drawing in enumerate(drawings):
            for placed in drawing.figures:
                a, b, c, d, x, y = placed.matrix
                yield Placed(placed.figure, (a, b, c, d, x + index * step, y))

    return Drawing(step * len(drawings) - gap, drawings[0].height, tuple(moved()))


def _words(row: object) -> str:
    if isinstance(row, Record):
        return "; ".join(f"{key}: {value}" for key, value in row.model_dump().items() if value != "")
    return str(row)
