"""Rolling the characters that an event's seats and spares still lack."""

from collections import Counter
from typing import Any

from sheetpress.core import limits
from sheetpress.core.character import Character
from sheetpress.core.dice import Dice
from sheetpress.core.errors import Problems
from sheetpress.core.game import Game
from sheetpress.core.party import Party
from sheetpress.core.picks import Picks
from sheetpress.core.words import fold, quote
from sheetpress.event.model import Event, Listed, Table
from sheetpress.files.writing import safe_stem

TRIALS = 3


def cast(event: Event) -> None:
    seating = event.seating
    limits.check_count(sum(len(table.seats) + len(table.spares) for table in seating.tables))
    listed = {one.signup: one for one in seating.memory.signups}
    wished = [
        listed[seat.signup].character
        for _, seat in event.seats()
        if not seat.character and seat.signup in listed and listed[seat.signup].character
    ]
    names = Counter(fold(name) for name in (*wished, *(one.name for one in event.characters.values())))
    twice = [name for name in dict.fromkeys(wished) if names[fold(name)] > 1]
    event.notes += [f"More than one character is called {quote(name)}, as wished." for name in twice]
    used, problems = set(names), Problems()
    event.taken |= {name.casefold() for name in event.characters}
    for table in seating.tables:
        if not all((*table.spares, *(seat.character for seat in table.seats))):
            with problems.at(table.label):
                _cast_table(event, table, listed, used)
    problems.raise_any()


def _cast_table(event: Event, table: Table, listed: dict[int, Listed], names: set[str]) -> None:
    game, memory = event.games[table.game], event.seating.memory
    party = Party(neighbours=limits.CHARACTERS, names=names)
    spares = [event.characters[name] for name in table.spares if name]
    for spare in spares:
        party.join(spare)

    def outweigh_spares(character: Character) -> None:
        """A player had better share with a spare than with another player."""
        for _ in spares:
            party.join(character)

    def roll(picks: Picks, name: str = "") -> str:
        memory.rolled += 1
        character = game.recruit(event.seating.seed, memory.rolled, picks, party, name=name)
        outweigh_spares(character)
        return _keep(event, character)

    wanted = []
    for seat in table.seats:
        if seat.character:
            party.join(event.characters[seat.character])
            outweigh_spares(event.characters[seat.character])
            continue
        one = listed.get(seat.signup) if seat.player else None
        picks = game.read_picks(one.wishes if one and one.game == game.slug else ())
        name = one.character if one else ""
        if picks or name:
            party.join(Character.model_construct(game=game.slug, name=name, gear=_certain(game, picks)))
        wanted.append((seat, picks, name))
    for seat, picks, name in sorted(wanted, key=lambda want: (not want[1], not want[0].player)):
        seat.character = roll(picks, name)
    table.spares = [name or roll(Picks()) for name in table.spares]


def _certain(game: Game[Any], picks: Picks) -> tuple[str, ...]:
    """The cards that these picks are sure to draw, which table-mates must leave alone.

    A party avoids repeats where it can, so what every trial draws is what the picks force.
    """
    party, hands = Party(), []
    for trial in range(TRIALS if picks else 0):
        party.join(character := game.roll(Dice("trial")[trial], picks, party))
        hands.append(set(character.cards()))
    return tuple(set.intersection(*hands)) if hands else ()


def _keep(event: Event, character: Character) -> str:
    stem, copy = safe_stem(character.title), 1
    while (name := f"{stem}.toml" if copy == 1 else f"{stem}-{copy}.toml").casefold() in event.taken:
        copy += 1
    event.taken.add(name.casefold())
    event.characters[name] = character
    event.fresh.append(name)
    return name
