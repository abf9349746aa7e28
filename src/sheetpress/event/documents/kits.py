"""What a table gets with the kit: a scenario, its foes and cards, and a rules booklet."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from sheetpress import api
from sheetpress.core.game import Game
from sheetpress.core.printables import Printable
from sheetpress.core.printout import Printout
from sheetpress.event.characters import digest
from sheetpress.event.documents.packets import Piece
from sheetpress.event.documents.print_order import CARD, PLAIN, Stock
from sheetpress.event.model import Event, Table
from sheetpress.printing import printouts
from sheetpress.printing.document import Entry


class Kit:
    """One table's printouts. Only the scenario is made for its characters, and none for its players."""

    def __init__(self, event: Event, table: Table) -> None:
        self.event, self.table = event, table
        self.files = [seat.character for seat in sorted(table.seats, key=lambda seat: seat.seat)]
        # Short enough to stand in a footer, and to be typed after --seed.
        self.seed = f"{event.seating.seed[:100]}-{digest(table.label)[:4]}"
        self.printouts = cache(self._roll)

    def _roll(self, for_party: bool) -> dict[str, Printout]:
        party = [self.event.characters[file] for file in self.files] if for_party else []
        game = self.event.games[self.table.game]
        kit = api.kit(game, party, seed=self.seed, story=self.table.scenario)
        by_name = {printout.printable.name: printout for printout in kit}
        # Where the scenario calls for none of a kind, the table gets the usual number.
        return {
            one.name: by_name.get(one.name) or api.make(game, one.name, seed=self.seed)
            for one in game.printables
        }


class KitPiece(Piece):
    def __init__(self, kit: Kit, printable: Printable[Any, Any]) -> None:
        super().__init__(kit.event, kit.table, printable.name.capitalize())
        self._kit, self._name, self._for_party = kit, printable.name, printable.takes_party

    @property
    def stocks(self) -> Sequence[Stock]:
        return (_stock(self._name, *self.event.games_played),)

    def facts(self) -> Sequence[object]:
        files = self._kit.files if self._for_party else ()
        characters = (self.event.characters.summary(file).digest for file in files)
        return self._kit.seed, self.table.scenario, *characters

    def entries(self, stock: Stock) -> list[Entry]:
        return printouts.entries(
            self._kit.printouts(self._for_party)[self._name], self.event.seating.paper, stamp=self.stamp
        )


def kit_pieces(event: Event, table: Table) -> Iterator[Piece]:
    if event.seating.kit:
        kit, printables = Kit(event, table), event.games[table.game].printables
        for printable in sorted(printables, key=lambda printable: not printable.takes_party):
            yield KitPiece(kit, printable)


def booklets(event: Event) -> list[Stock]:
    """List the rules booklets. Each game's is one file, which is copied for its tables."""
    afterwards = "Landscape. Fold each copy in half, and staple it on the fold."
    return [
        Stock(
            f"kit-rules-{game.slug}.pdf",
            f"{game.title} rules",
            PLAIN,
            afterwards,
            flip="short",
            game=game.slug,
        )
        for game in (event.games_played if event.seating.kit else ())
    ]


def _stock(name: str, *games: Game[Any]) -> Stock:
    """Describe the file that holds one printable for every table."""
    two_sided = any(one.two_sided for game in games for one in game.printables if one.name == name)
    file, title, flip = f"kit-{name}.pdf", name.capitalize(), "long" if two_sided else ""
    if name == "cards":
        return Stock(file, title, CARD, "Leave whole. Each table cuts its own along the lines.", flip)
    return Stock(file, title, PLAIN, "Keep in order. These are for the game masters only.", flip)
