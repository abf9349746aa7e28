"""What a game prints besides its characters, such as cards, foes and scenarios."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from sheetpress.core.character import Character
from sheetpress.core.dice import Dice
from sheetpress.core.outline import Section
from sheetpress.core.panel import Panel
from sheetpress.core.picks import Picks, TakesPicks

G = TypeVar("G")
T = TypeVar("T")


class Deck(NamedTuple):
    """Cards of one size, to be tiled on paper and cut apart. List a card twice for two copies."""

    width: float  # millimetres
    height: float
    cards: Sequence[Panel]
    blank: Panel | None = None  # a card to write on, for the places that would be left empty


@dataclass(frozen=True)
class Request:
    """What someone asks of a printable, already checked against what it takes."""

    dice: Dice
    picks: Picks
    count: int = 1
    party: Sequence[Character] = ()


class Printable(TakesPicks, ABC, Generic[G, T]):
    """One kind of thing that a game `G` rolls and prints. Each thing that it makes is an item, a `T`.

    This one declaration gives the command, the Python API, the web page and an event's kit.
    """

    name: ClassVar[str]  # the command, such as "foes"
    title: ClassVar[str]  # heads the page
    help: ClassVar[str]  # one sentence
    usual_count: ClassVar[int | None] = None  # how many it makes unless told; None if it takes no count
    takes_all: ClassVar[bool] = False  # whether it can print every item there is: see `all`
    takes_party: ClassVar[bool] = False  # whether it can be made for particular characters
    story_pick: ClassVar[str] = (
        ""  # the key of the pick that chooses its story, which nobody should play twice
    )
    two_sided: ClassVar[bool] = False  # whether its sides are printed back to back

    def __init__(self, game: G) -> None:
        self.game = game

    @abstractmethod
    def roll(self, request: Request) -> Sequence[T]:
        """Roll the items. A longer run should begin with a shorter one."""

    def all(self, picks: Picks) -> Sequence[T]:
        """List every item that the picks allow. Only a printable that sets `takes_all` is asked."""
        raise NotImplementedError

    @abstractmethod
    def pages(self, items: Sequence[T]) -> Sequence[Panel | Deck]:
        """Lay the items out as whole sides and as decks of cards.

        The slots `title`, `stamp`, `footer` and `origin` are filled for you.
        """

    @abstractmethod
    def outline(self, item: T) -> Sequence[Section]:
        """Give all that an item's page or card says, for plain text. The first title names the item."""

    @abstractmethod
    def data(self, item: T) -> dict[str, Any]:
        """Give the item as plain keys and values for JSON, with a "name" among them."""

    def companions(self, items: Sequence[T]) -> Mapping[str, Sequence[Any]]:
        """Give the items of other printables that these call for, such as a scenario's foes, by name."""
        return {}
