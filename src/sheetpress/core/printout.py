"""One batch of a game's cards, foes or the like."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sheetpress.core.game import Game
from sheetpress.core.printables import Printable


class Printout(NamedTuple):
    """The items that a printable made, ready to print."""

    printable: Printable[Game[Any], Any]
    items: Sequence[Any]
    seed: str = ""  # empty if no dice were rolled

    @property
    def game(self) -> Game[Any]:
        return self.printable.game

    @property
    def origin(self) -> str:
        return f"seed {self.seed}" if self.seed else ""

    @property
    def footer(self) -> str:
        """Say that the page is unofficial and house material, and credit any packs."""
        return self.game.house_footer(self.game.tables.credits)

    def data(self) -> list[dict[str, Any]]:
        """Give each item as plain keys and values."""
        return [self.printable.data(item) for item in self.items]
