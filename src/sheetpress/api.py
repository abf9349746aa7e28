"""What the command line, the web page and your own scripts call."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from sheetpress.core import limits
from sheetpress.core.character import Character
from sheetpress.core.dice import fresh_seed
from sheetpress.core.errors import Problems
from sheetpress.core.game import Game
from sheetpress.core.party import Party
from sheetpress.core.picks import Picks, Wishes
from sheetpress.core.schema import clean_text
from sheetpress.games import find_game
from sheetpress.printing.options import Options
from sheetpress.printing.plain import plain_text


def roll(
    game: str | Game[Any],
    count: int | None = None,
    *,
    seed: str | None = None,
    picks: Wishes = (),
    name: str = "",
    players: Sequence[str] = (),
) -> list[Character]:
    """Roll characters: `count` of them, or one for each of `players`, or one.

    The same seed and options give the same characters, and a longer run begins with a shorter one.
    """
    rules, problems = _game(game), Problems()
    count = max(1, len(players)) if count is None else count
    chosen = _checked(rules, count, picks, problems)
    with problems.at("seed"):
        seed = clean_text(seed or "", limits.NAME_LETTERS) or fresh_seed()
    for where, text in [("name", name), *(("player", player) for player in players)]:
        with problems.at(where):
            clean_text(text, limits.NAME_LETTERS)
    if name and count > 1:
        problems.add("name", f"A name needs a single character, not {count:,}.")
    if len(players) > count > 0:
        problems.add("player", f"{len(players)} players need {len(players)} characters, not {count}.")
    problems.raise_any()
    party, seated = Party(), dict(enumerate(players, 1))
    return [
        rules.recruit(str(seed), number, chosen, party, name=name, player=seated.get(number, ""))
        for number in range(1, count + 1)
    ]


def blank(game: str | Game[Any], count: int = 1, *, picks: Wishes = ()) -> list[Character]:
    """Empty characters, which print as blank sheets. Picks such as an archetype make a playbook."""
    rules, problems = _game(game), Problems()
    chosen = _checked(rules, count, picks, problems)
    problems.raise_any()
    return [rules.blank(chosen).model_copy(update={"packs": rules.tables.credits})] * count


def render(characters: Iterable[Character], **options: Any) -> bytes:
    """One PDF of the characters. Options are `layout`, `paper`, `duplex`, `fillable`, `reading_order`."""
    return render_files([list(characters)], Options(**options))[0]


def render_files(
    files: Sequence[Sequence[Character]],
    options: Options,
    games: Iterable[Game[Any]] = (),
    progress: Callable[[int], object] | None = None,
) -> list[bytes]:
    """A PDF for each list of characters. `games` are those with packs, whose tables a blank shows."""
    from sheetpress.printing.characters import print_characters
    from sheetpress.printing.layouts import Subject

    limits.check_count(sum(map(len, files)))
    known = {slug: find_game(slug) for slug in {one.game for file in files for one in file}}
    known |= {game.slug: game for game in games}
    subjects = [[Subject(known[one.game], one) for one in file] for file in files]
    return print_characters(subjects, options, progress)


def text(characters: Iterable[Character]) -> str:
    """The characters as plain text."""
    return "\n\n".join(plain_text(find_game(one.game), one) for one in characters)


def _game(game: str | Game[Any]) -> Game[Any]:
    return find_game(game) if isinstance(game, str) else game


def _checked(game: Game[Any], count: int, picks: Wishes, problems: Problems) -> Picks:
    with problems.at():
        limits.check_count(count)
    with problems.at():
        return game.read_picks(picks)
    return Picks()
