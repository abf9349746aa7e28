"""The blocks in which a game describes its zine and its booklet, beside those of an outline.

Lengths are in millimetres. All text is plain text.
"""

from dataclasses import dataclass
from typing import Literal

from sheetpress.core import outline
from sheetpress.core.shapes import Drawing
from sheetpress.core.zine.look import Border, Font


@dataclass(frozen=True)
class Heading:
    """A title, followed by a line and the game's ornament."""

    text: str
    major: bool = False  # the title of a booklet's page


@dataclass(frozen=True)
class Text:
    """A paragraph. With `max_height`, its type steps down to fit that height.

    Failing that, text that has a `lead` or a `label` moves to a pocket zine's insert.
    """

    text: str
    font: Font | None = None  # by default, the body font
    lead: str = ""  # set in bold before it
    style: str = "regular"  # of the body font
    align: Literal["left", "centre", "right"] = "left"
    max_height: float | None = None
    gap: float = 1.3  # the space above it
    label: str = ""  # what to call it on the insert, if it has no lead
    keep_with_next: bool = False


@dataclass(frozen=True)
class WriteIn:
    """A labelled line to write on, which may be filled in already."""

    label: str
    text: str = ""
    max_height: float = 10
    font: Font | None = None


@dataclass(frozen=True)
class Lines:
    """Lines to write on: `count` of them, and as many more as there is room for, up to `grow` mm."""

    count: int = 0
    grow: float = 300


@dataclass(frozen=True)
class Space:
    """Bare paper: `height` mm of it, and up to `grow` beyond that where the page has room."""

    height: float = 0
    grow: float = 300


@dataclass(frozen=True)
class Divider:
    """A line across the page."""

    weight: float = 0.2
    gap: float = 1.3


@dataclass(frozen=True)
class NewPage:
    """A page break. It is left out if the chapter would then need more pages than it has."""


@dataclass(frozen=True)
class Caption:
    """A word or a number, at a point of a picture."""

    x: float
    y: float
    text: str
    font: Font
    align: Literal["left", "centre"] = "centre"


@dataclass(frozen=True)
class Picture:
    """A drawing that is at least `height` tall, and up to `grow` taller where the page has room."""

    drawing: Drawing
    height: float
    grow: float = 0
    captions: tuple[Caption, ...] = ()
    gap: float = 1.3


@dataclass(frozen=True)
class SideBySide:
    """Cells side by side, each a block or a tuple of them. Those with no width share what is left."""

    cells: tuple["Block | tuple[Block, ...]", ...]
    widths: tuple[float, ...] = ()
    gutter: float = 2
    gap: float = 1.5
    top: bool = False  # short cells are centred unless this is set
    keep_with_next: bool = False


@dataclass(frozen=True)
class Bordered:
    """Blocks inside a border."""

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


_Simple = Heading | Text | WriteIn | Lines | Space | Divider | NewPage | Picture | Listing
Block = outline.Block | _Simple | SideBySide | Bordered


@dataclass(frozen=True)
class Chapter:
    """Blocks that start a page. A zine gives them `pages` pages, and a booklet as many as they need."""

    title: str
    blocks: tuple[Block, ...]
    pages: int = 1


@dataclass(frozen=True)
class Booklet:
    """A game's rules booklet. `spares` fill it out, in order, to a multiple of four pages."""

    cover: Chapter
    chapters: tuple[Chapter, ...]
    spares: tuple[Chapter, ...] = ()
    endpiece: tuple[Block, ...] = ()  # for the back cover, between the contents and the credits
