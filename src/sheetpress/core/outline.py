"""Content without a layout: what large print, plain text, zines and extra pages are made from."""

from dataclasses import dataclass
from typing import NamedTuple


class Rule(NamedTuple):
    """A paragraph with an optional lead-in. With no text, it is a line to write on."""

    label: str
    text: str


class Score(NamedTuple):
    """A number that a character has, such as an attribute."""

    label: str
    value: str
    note: str = ""
    now: str | None = None  # a box for the current value, where that changes in play


class Box(NamedTuple):
    label: str
    crossed: bool = False


class Track(NamedTuple):
    """Boxes to cross off."""

    label: str
    boxes: tuple[Box, ...]


class Items(NamedTuple):
    """A list, with `spare` lines to write more on."""

    items: tuple[str, ...]
    spare: int = 0


class Grid(NamedTuple):
    """A small table."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    own: bool = False  # whether the cells differ from character to character
    lists: bool = False  # whether each column is a list of its own, with no meaning across a row

    def told(self) -> tuple[Rule, ...]:
        """Retell the table as sentences, for a reader who cannot scan across it."""
        if self.lists:
            columns = zip(self.header, *self.rows, strict=True)
            return tuple(Rule(f"{head}:", ", ".join(filter(None, cells)) + ".") for head, *cells in columns)
        corner, *heads = self.header
        lead = "" if self.own else f", by {corner}"
        pairs = ((name, zip(heads, cells, strict=True)) for name, *cells in self.rows)
        return tuple(
            Rule(f"{name}{lead}.", "; ".join(f"{head}: {cell or '__'}" for head, cell in row) + ".")
            for name, row in pairs
        )


Block = Rule | Score | Track | Items | Grid


@dataclass(frozen=True)
class Section:
    title: str
    blocks: tuple[Block, ...]

    @property
    def rules(self) -> list[Rule]:
        return [block for block in self.blocks if isinstance(block, Rule)]


def asked(ties: tuple[str, ...]) -> tuple[Block, ...]:
    """List the questions that tie players together, after a line that says what to do with them."""
    how = (Rule("", "Ask the table, and write down the answer."),) if ties else ()
    return *how, Items(ties, spare=2)
