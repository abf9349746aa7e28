"""Rolling the characters that an event's seats and spares still lack."""

from collections import Counter, defaultdict
from copy import deepcopy
from typing import Any

from sheetpress.core import limits
from sheetpress.core.character import Character
from sheetpress.core.dice import Dice
from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.party import Party
from sheetpress.core.picks import Picks
from sheetpress.core.words import fold, quote
from sheetpress.event.model import Event, Seat, Table
from sheetpress.event.names import folded_name

TRIALS = 3


def roll_missing(event: Event) -> None:
    """Roll a character for each seat and spare that has none."""
    tables = event.seating.tables
    check_size(seats=sum(len(one.seats) for one in tables), spares=sum(len(one.spares) for one in tables))
    if lacking := [table for table in tables if not all(table.files)]:
        roller, problems = _Roller(event), Problems()
        for table in lacking:
            with problems.at(table.label):
                roller.roll_table(table)
        problems.raise_any()


def check_size(*, seats: int, spares: int) -> None:
    """Refuse an event that needs too many characters."""
    if spares and seats <= limits.CHARACTERS < seats + spares:
        what = (
            f"An event has at most {limits.CHARACTERS:,} characters. This one needs {seats:,} for its seats, "
            f"and {spares:,} spares. Give its tables fewer spares, or make two events."
        )
        raise SheetpressError(what)
    limits.check_count(seats + spares)


class _Roller:
    def __init__(self, event: Event) -> None:
        self.event = event
        wished = [
            event.bookings[seat.signup].character
            for _, seat in event.seats()
            if seat.signup and not seat.character
        ]
        names = Counter(map(fold, (*wished, *(one.name for one in event.characters.summaries.values()))))
        for name in dict.fromkeys(wished):
            if name and names[fold(name)] > 1:
                event.note(f"More than one character is called {quote(name)}, as wished.")
        self.names = set(names)
        self.seats_of: dict[tuple[str, str], list[Seat]] = defaultdict(list)  # by player and game
        for table, seat in event.seats():
            if seat.player:
                self.seats_of[folded_name(seat.player), table.game].append(seat)

    def roll_table(self, table: Table) -> None:
        """Roll for those with wishes, then for those who play twice, and last for open seats and spares."""
        event, game = self.event, self.event.games[table.game]
        party = Party(neighbours=limits.CHARACTERS, names=self.names)
        spares = [event.characters[file] for file in table.spares if file]
        for spare in spares:
            party.join(spare)
        # Better to be like a spare than like another player, and like either than like one's own other.
        weight = 1 + len(spares)
        for seat in table.seats:
            if known := self._known(game, seat):
                for _ in range(weight if seat.character else 1):
                    party.join(known)

        def roll(picks: Picks, name: str = "", avoid: list[Character] | None = None) -> str:
            among = deepcopy(party, {id(self.names): self.names}) if avoid else party
            for other in (avoid or []) * (weight + 1):
                among.join(other)
            event.seating.memory.rolled += 1
            character = game.recruit(event.seating.seed, event.seating.memory.rolled, picks, among, name=name)
            for _ in range(weight if avoid else weight - 1):
                party.join(character)
            return event.characters.add(character)

        def elsewhere(seat: Seat) -> list[Character]:
            others = (one for one in self.seats_of[folded_name(seat.player), table.game] if one is not seat)
            return [known for other in others if (known := self._known(game, other))]

        wanted = [(seat, *self._wishes(game, seat)) for seat in table.seats if not seat.character]
        wanted.sort(key=lambda want: (not want[1], not elsewhere(want[0]), not want[0].player))
        for seat, picks, name in wanted:
            seat.character = roll(picks, name, elsewhere(seat))
            event.give(seat.character, event.bookings.get(seat.signup))
        table.spares = [file or roll(Picks()) for file in table.spares]

    def _wishes(self, game: Game[Any], seat: Seat) -> tuple[Picks, str]:
        booking = self.event.bookings.get(seat.signup)
        if not booking:
            return Picks(), ""
        return game.read_picks(booking.wishes if booking.game == game.slug else ()), booking.character

    def _known(self, game: Game[Any], seat: Seat) -> Character | None:
        """Return a seat's character, or a stand-in for as much of it as its player's wishes settle."""
        if seat.character:
            return self.event.characters[seat.character]
        picks, name = self._wishes(game, seat)
        if picks or name:
            return Character.model_construct(game=game.slug, name=name, gear=_certain(game, picks))
        return None


def _certain(game: Game[Any], picks: Picks) -> tuple[str, ...]:
    """List the cards that these picks are sure to draw, which table-mates must leave alone.

    A party avoids repeats where it can, so what every trial draws is what the picks force.
    """
    party, hands = Party(), []
    for trial in range(TRIALS if picks else 0):
        party.join(character := game.roll(Dice("trial")[trial], picks, party))
        hands.append(set(character.cards()))
    return tuple(set.intersection(*hands)) if hands else ()
