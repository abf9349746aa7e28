"""The blocks in which a game describes its zine and its booklet, beside those of an outline.

Lengths are in millimetres. All text is plain text.
"""

from dataclasses import dataclass
from typing import Literal

from sheetpress.core import outline
from sheetpress.core.shapes import Drawing
from sheetpress.core.zine.look import Border, Type


@dataclass(frozen=True)
class Heading:
    text: str
    major: bool = False  # the title of a booklet's page


@dataclass(frozen=True)
class Text:
    """With `room`, it steps down in size to fit that height, and failing that moves to the insert."""

    text: str
    type: Type | None = None  # by default, the body type
    lead: str = ""  # set in bold before it
    style: str = "regular"  # of the body type
    align: Literal["left", "centre", "right"] = "left"
    room: float | None = None
    gap: float = 1.3  # the space above it
    about: str = ""  # what to call it on the insert, if it has no lead
    keep: bool = False  # on the page of the block that follows


@dataclass(frozen=True)
class Field:
    """A labelled line to write on, which may be filled in already."""

    label: str
    text: str = ""
    room: float = 10
    type: Type | None = None


@dataclass(frozen=True)
class Lines:
    """Lines to write on: `least` of them, and as many more as there is room for, up to `more` mm."""

    least: int = 0
    more: float = 300


@dataclass(frozen=True)
class Space:
    """Bare paper: `least` mm of it, and up to `more` beyond that where the page has room."""

    least: float = 0
    more: float = 300


@dataclass(frozen=True)
class Bar:
    """A line across the page."""

    weight: float = 0.2
    gap: float = 1.3


@dataclass(frozen=True)
class Turn:
    """A new page, unless the chapter then needs more pages than it has."""


@dataclass(frozen=True)
class Caption:
    """A word or a number, at a point of a picture."""

    x: float
    y: float
    text: str
    type: Type
    align: Literal["left", "centre"] = "centre"


@dataclass(frozen=True)
class Picture:
    """At least `height` tall, and up to `more` taller where the page has room."""

    drawing: Drawing
    height: float
    more: float = 0
    captions: tuple[Caption, ...] = ()
    gap: float = 1.3


@dataclass(frozen=True)
class Row:
    """Cells side by side. Those with no width, or a width of 0, share what is left."""

    cells: tuple[tuple["Block", ...], ...]
    widths: tuple[float, ...] = ()
    gutter: float = 2
    gap: float = 1.5
    top: bool = False  # short cells are centred unless this is set
    keep: bool = False  # on the page of the block that follows


@dataclass(frozen=True)
class Frame:
    blocks: tuple["Block", ...]
    border: Border | None = None  # by default, the look's
    padding: tuple[float, float] = (2.6, 2)  # at the sides; above and below
    gap: float = 1.5


@dataclass(frozen=True)
class Listing:
    """Rows to roll for, which read down each column: die numbers, a lead-in and text."""

    rows: tuple[tuple[str, str, str], ...]
    columns: int = 1
    size: float = 9  # of its type, at most
    pictures: tuple[Drawing, ...] = ()  # for the margin, one beside each dozen rows


Block = outline.Block | Heading | Text | Field | Lines | Space | Bar | Turn | Picture | Row | Frame | Listing


@dataclass(frozen=True)
class Chapter:
    """Blocks that start a page. A zine gives them `pages` pages, and a booklet as many as they need."""

    title: str
    blocks: tuple[Block, ...]
    pages: int = 1


@dataclass(frozen=True)
class Booklet:
    """All but the back cover. `spares` fill it out, in order, to a multiple of four pages."""

    cover: Chapter
    chapters: tuple[Chapter, ...]
    spares: tuple[Chapter, ...] = ()
    endpiece: tuple[Block, ...] = ()  # for the back cover, between the contents and the credits
