"""Tiling cards on paper, so that neighbours share a cut line."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

from sheetpress.core.errors import SheetpressError
from sheetpress.core.lists import batched, grouped
from sheetpress.core.panel import Fill, Panel
from sheetpress.core.printables import Deck
from sheetpress.printing.paper import MM, PAPERS

# In millimetres. The template places everything by these.
MARGIN = 6.5
HEAD = 5
FOOT = 6.4
_ROUNDING = 0.01


class CardRow(NamedTuple):
    """Cards of one size, side by side."""

    width: float
    height: float
    cards: int

    @property
    def length(self) -> float:
        return self.width * self.cards


class CardSheet(NamedTuple):
    """The frame of a page of cards."""

    folder: str
    rows: tuple[CardRow, ...]
    margins: tuple[float, float, float] = (MARGIN, HEAD, FOOT)


def card_sheets(decks: Iterable[Deck], paper: str, folder: str, fills: Mapping[str, Fill]) -> list[Panel]:
    """Tile the decks in rows, on as few pages as hold them. Blanks take the places that are left over.

    `folder` is the game's, and `fills` has the `title`, `stamp`, `footer` and `origin` of every page.
    """
    paper_width, paper_height = (points / MM for points in PAPERS[paper])
    width = paper_width - 2 * MARGIN + 0.1
    height = paper_height - 2 * MARGIN - HEAD - FOOT + _ROUNDING
    decks = _merged(decks)
    for deck in decks:
        if not (0 < deck.width <= width and 0 < deck.height <= height):
            raise SheetpressError(
                f"A card of {deck.width} by {deck.height} mm does not fit on {paper} paper."
            )

    pages: list[list[Deck]] = []
    room: list[float] = []
    for row in (row for deck in decks for row in _rows(deck, width)):
        # A low row may fit at the foot of an earlier page.
        number = next((number for number, left in enumerate(room) if row.height <= left), len(pages))
        if number == len(pages):
            pages.append([])
            room.append(height)
        pages[number].append(row)
        room[number] -= row.height

    blank_rows = [_rows(deck._replace(cards=[deck.blank]), width)[0] for deck in decks if deck.blank]
    return [
        _sheet([*rows, *_filling(blank_rows, left)], folder, fills)
        for rows, left in zip(pages, room, strict=True)
    ]


def _merged(decks: Iterable[Deck]) -> list[Deck]:
    """Join the decks that have one size, in the order that sizes first come. Each keeps its first blank."""
    merged = []
    for size, alike in grouped(decks, lambda deck: (deck.width, deck.height)).items():
        blank = next((deck.blank for deck in alike if deck.blank), None)
        merged.append(Deck(*size, [card for deck in alike for card in deck.cards], blank))
    return merged


def _rows(deck: Deck, width: float) -> list[Deck]:
    """Cut a deck into rows, and complete the last with blanks."""
    across, cards = int(width // deck.width), list(deck.cards)
    if deck.blank:
        cards += [deck.blank] * (-len(cards) % across)
    return [deck._replace(cards=row) for row in batched(cards, across)]


def _filling(blank_rows: Sequence[Deck], height: float) -> list[Deck]:
    """Take a row of each size of blank in turn, for as long as any fits."""
    rows, turns = [], cycle(blank_rows)
    while any(row.height <= height for row in blank_rows):
        if (row := next(turns)).height <= height:
            rows.append(row)
            height -= row.height
    return rows


def _sheet(rows: Sequence[Deck], folder: str, fills: Mapping[str, Fill]) -> Panel:
    frame = CardSheet(folder, tuple(CardRow(row.width, row.height, len(row.cards)) for row in rows))
    cards = {
        f"card-{down}-{across}": card
        for down, row in enumerate(rows)
        for across, card in enumerate(row.cards)
    }
    return Panel("shared/cards.html.j2", frame, {**fills, **cards})
