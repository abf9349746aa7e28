"""The Character class: the keys that every character has, whatever its game."""

from collections.abc import Iterable
from typing import Annotated, Any, Self, TypeVar

from pydantic import Field

from sheetpress.core import limits
from sheetpress.core.schema import (
    FORMAT,
    Format,
    Lines,
    Name,
    Prose,
    Record,
    listed,
    number_or_blank,
    plain_keys,
    validate,
)

MOST_PACKS = 20


class Credit(Record):
    """A pack that a character was rolled with."""

    title: Name
    author: Name = ""
    replaces: Lines = ()

    def __str__(self) -> str:
        return f"{self.title} by {self.author}" if self.author else self.title


class Character(Record):
    """A character of any game. Whatever is left out prints blank, so an empty one is a blank sheet.

    A key's description is its comment in a saved file.
    """

    format: Format = FORMAT
    game: str
    name: Name = ""
    player: Name = ""
    pronouns: Name = ""
    gear: Lines = Field(
        default=(), description="One item a line. What the sheet cannot hold goes on an extra page."
    )
    ties: Lines = Field(
        default=(), description="Questions for the table. Write the answer after the question."
    )
    notes: Prose = Field(default="", description='For several lines, put the text between """ and """.')
    seed: Name = Field(default="", description="Where this character came from. It also decides the picture.")
    number: Annotated[int | None, number_or_blank(1, 100 * limits.CHARACTERS)] = None
    packs: Annotated[tuple[Credit, ...], listed(MOST_PACKS)] = Field(
        default=(), description="Packs to credit in the footer."
    )

    @property
    def is_blank(self) -> bool:
        """Whether the character is still to be made."""
        return not (self.name or self.ties or self.notes)

    @property
    def has_own_rules(self) -> bool:
        """Whether its frames may show text from a pack or its own file, and so must not be cached."""
        return bool(self.packs)

    @property
    def title(self) -> str:
        """Name the character for a bookmark or a message."""
        return self.name or self.player or ("Blank" if self.is_blank else "Unnamed")

    @property
    def origin(self) -> str:
        return f"seed {self.seed} #{self.number or 1}" if self.seed else ""

    @property
    def art_key(self) -> str:
        """The seed of its picture."""
        return self.origin or self.name

    def cards(self) -> Iterable[str]:
        """List what this character drew from the tables, for its neighbours in a run to avoid."""
        return (*self.gear, *self.ties)

    def data(self) -> dict[str, Any]:
        """Return the character as plain keys and values, as JSON and TOML hold it."""
        return self.model_dump(mode="json", exclude_none=True)

    def changed(self, **changes: object) -> Self:
        """Return a validated copy with some keys changed."""
        return validate(type(self), {**self.data(), **plain_keys(changes)})


C = TypeVar("C", bound=Character)  # the characters of one game
