"""Rolling a party for named players, each of whom may have picks and pronouns of their own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from sheetpress.core import limits
from sheetpress.core.character import C
from sheetpress.core.errors import Hint, Problem, Problems, SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.party import Party
from sheetpress.core.picks import Picks, Wishes, read_picks
from sheetpress.core.schema import clean_text
from sheetpress.core.words import counted, fold, quote, suggest

# For a single character, for each player in order, or by the player's name.
Pronouns = str | Sequence[str] | Mapping[str, str]


@dataclass(eq=False)
class Player:
    """Someone to roll a character for."""

    name: str = ""
    pronouns: str = ""
    picks: Picks | None = None  # if they differ from everyone's


def read_players(names: Sequence[str], problems: Problems) -> list[Player]:
    """Check the players' names."""
    players = [Player() for _ in names]
    for player, name in zip(players, names, strict=True):
        with problems.at("player"):
            player.name = clean_text(name, limits.NAME_LETTERS)
    return players


def give_pronouns(players: list[Player], pronouns: Pronouns, count: int, problems: Problems) -> None:
    """Give each player their pronouns. A lone character needs no player to have them."""
    if isinstance(pronouns, Mapping):
        for name, typed in pronouns.items():
            with problems.at("pronouns"):
                _find(name, players).pronouns = clean_text(typed, limits.NAME_LETTERS)
        return
    listed = [pronouns] if isinstance(pronouns, str) else list(pronouns)
    if not any(listed):
        return
    if len(listed) not in (len(players), count):
        what = f"There {'is' if len(listed) == 1 else 'are'} {len(listed)} for {counted(count, 'character')}."
        problems.add("pronouns", f"{what} Give them for each player in order, or by the player's name.")
        return
    players += [Player() for _ in listed[len(players) :]]
    for player, typed in zip(players, listed, strict=False):
        with problems.at("pronouns"):
            player.pronouns = clean_text(typed, limits.NAME_LETTERS)


def give_picks(
    players: Sequence[Player], own: Mapping[str, Wishes], game: Game[Any], common: Picks, problems: Problems
) -> None:
    """Give players their own picks, each of which takes the place of everyone's pick with that key."""
    wishes: dict[Player, list[tuple[str, object]]] = {}  # "Ada" and "ada" are one player
    for name, given in own.items():
        with problems.at("pick"):
            pairs = wishes.setdefault(_find(name, players), [])
            pairs += given.items() if isinstance(given, Mapping) else given
    for player, pairs in wishes.items():
        with problems.at(quote(player.name)):
            player.picks = Picks(common | read_picks(game.picks, pairs))
            game.check_picks(player.picks)


def roll_party(
    game: Game[C], seed: str, count: int, picks: Picks, players: Sequence[Player], name: str = ""
) -> list[C]:
    """Roll `count` characters, the first for the players. Everyone avoids what any player picked."""
    picked = (values for player in players for values in (player.picks or {}).values())
    party, seats = Party(reserved=chain.from_iterable(picked)), dict(enumerate(players, 1))

    def recruit(number: int) -> C:
        player = seats.get(number, Player())
        given = {"name": name, "player": player.name, "pronouns": player.pronouns}
        return game.recruit(seed, number, player.picks or picks, party, **given)

    # Those who picked go first. Each then rolls again, to avoid what was picked by those after them.
    chosen = {number: recruit(number) for number, player in seats.items() if player.picks}
    for number in chosen:
        party.leave(chosen[number])
        chosen[number] = recruit(number)
    return [chosen.get(number) or recruit(number) for number in range(1, count + 1)]


def _find(name: str, players: Sequence[Player]) -> Player:
    """Find the one player of that name, as it is spelt or else whatever its case and accents."""
    name = clean_text(name, limits.NAME_LETTERS)
    named = [player for player in players if player.name]
    found = [player for player in named if player.name == name]
    found = found or [player for player in named if fold(name) and fold(player.name) == fold(name)]
    if len(found) > 1:
        raise SheetpressError(f"Several players are called {quote(name)}. Give them different names.")
    if not found:
        nearest = f" {suggest(name, (player.name for player in named))}" if named else ""
        hint = Hint("To give them a character", "player", (name,))
        raise SheetpressError(Problem("", f"No player is called {quote(name)}.{nearest}", (hint,)))
    return found[0]
