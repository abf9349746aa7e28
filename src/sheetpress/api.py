"""Rolling, loading, saving and printing: what the command line, the web page and your own scripts call."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from sheetpress.core import limits
from sheetpress.core.character import Character
from sheetpress.core.dice import Dice, fresh_seed
from sheetpress.core.errors import Hint, Problems
from sheetpress.core.game import Game
from sheetpress.core.picks import Picks, Wishes
from sheetpress.core.players import Pronouns, give_picks, give_pronouns, read_players, roll_party
from sheetpress.core.printables import Printable, Request
from sheetpress.core.printout import Printout
from sheetpress.core.schema import clean_text, whole_number
from sheetpress.core.words import quote, series
from sheetpress.files.characters import Find
from sheetpress.files.checking import check_files
from sheetpress.files.folders import files_to_save
from sheetpress.files.loading import FileReader
from sheetpress.files.packs import PackFiles, pack_paths, with_packs
from sheetpress.files.writing import write_fresh
from sheetpress.games import all_games, find_game
from sheetpress.printing.layouts import Options
from sheetpress.printing.plain_text import plain_text, printout_text

FilePath = str | PathLike[str]
Characters = Character | Iterable[Character]


def roll(
    game: str | Game[Any],
    count: int | None = None,
    *,
    seed: str | int | None = None,
    picks: Wishes = (),
    name: str = "",
    players: Sequence[str] = (),
    pronouns: Pronouns = (),
    player_picks: Mapping[str, Wishes] | None = None,
) -> list[Character]:
    """Roll characters: `count` of them, or one for each of `players`, or one.

    `picks` are for everyone, and `player_picks` holds each player's own by their name. The same seed and
    options give the same characters, and a longer run begins with a shorter one.
    """
    rules, problems = _game(game), Problems()
    players = [players] if isinstance(players, str) else players
    count = max(1, len(players)) if count is None else count
    chosen = _checked(rules, count, picks, problems)
    seed = _seed(seed, problems)
    with problems.at("name"):
        clean_text(name, limits.NAME_LETTERS)
    if name and count > 1:
        problems.add("name", f"A name needs a single character, not {count:,}.")
    if len(players) > count > 0:
        problems.add("player", f"{len(players)} players need {len(players)} characters, not {count}.")
    seated = read_players(players, problems)
    give_pronouns(seated, pronouns, count, problems)
    give_picks(seated, player_picks or {}, rules, chosen, problems)
    problems.raise_any()
    return roll_party(rules, seed, count, chosen, seated, name)


def blank(game: str | Game[Any], count: int = 1, *, picks: Wishes = ()) -> list[Character]:
    """Make empty characters, which print as blank sheets. Picks such as an archetype make a playbook."""
    rules, problems = _game(game), Problems()
    chosen = _checked(rules, count, picks, problems)
    problems.raise_any()
    return [rules.blank(chosen).model_copy(update={"packs": rules.tables.credits})] * count


def make(
    game: str | Game[Any],
    printable: str,
    count: int | None = None,
    *,
    seed: str | int | None = None,
    picks: Wishes = (),
    all: bool = False,
    party: Characters = (),
) -> Printout:
    """Roll one of a game's printables, such as "cards", "foes" or "scenario".

    With `all`, list every item in place of rolling some. `party` holds the characters that it is for.
    """
    kind, problems = _game(game).printable(printable), Problems()
    members = [one for one in _settled(party) if not one.is_blank]
    _check_request(kind, problems, count=count, all=all, party=members)
    if count is not None:
        with problems.at("count"):
            count = whole_number(count, 1, limits.PRINTABLE_ITEMS)
    with problems.at():
        chosen = kind.read_picks(picks)
    seed = _seed(seed, problems)
    problems.raise_any()
    if all:
        return Printout(kind, kind.all(chosen))
    request = Request(Dice(seed)[kind.name], chosen, count or kind.usual_count or 1, members)
    return Printout(kind, kind.roll(request), seed)


def kit(
    game: str | Game[Any], party: Characters = (), *, seed: str | int | None = None, story: str = ""
) -> list[Printout]:
    """Roll all that a game master needs for one table: a scenario, and the foes and cards that it calls for.

    `story` chooses the scenario by its title. Any other printable of the game is rolled as usual.
    """
    rules, problems = _game(game), Problems()
    seed, members = _seed(seed, problems), _settled(party)
    problems.raise_any()
    printouts, called_for = [], dict[str, Sequence[Any]]()
    for kind in sorted(rules.printables, key=lambda kind: not kind.takes_party):
        if kind.name in called_for:
            printout = Printout(kind, called_for[kind.name], seed)
        else:
            picks = {kind.story_pick: story} if kind.story_pick and story else {}
            printout = make(
                rules, kind.name, seed=seed, picks=picks, party=members if kind.takes_party else ()
            )
        called_for = {**kind.companions(printout.items), **called_for}
        printouts.append(printout)
    return [printout for printout in printouts if printout.items]


def game(name: str, packs: PackFiles = (), *, encoding: str = "") -> Game[Any]:
    """Find the game of that name, and apply the packs to it in order. A pack for another game is refused."""
    problems, plain = Problems(), find_game(name)
    find = with_packs(lambda _: plain, packs, problems, encoding)
    problems.raise_any()
    return find(name)


def games(packs: PackFiles = (), *, encoding: str = "") -> list[Game[Any]]:
    """List every installed game, each with those of the packs that are for it."""
    find = finder(packs, encoding=encoding)
    return [find(one.slug) for one in all_games()]


def finder(packs: PackFiles = (), *, encoding: str = "") -> Find:
    """Return a function that finds a game by its name, with those of the packs that are for it."""
    problems = Problems()
    find = with_packs(find_game, packs, problems, encoding)
    problems.raise_any()
    return find


def load(
    *paths: FilePath, packs: PackFiles = (), encoding: str = "", comments: bool = False
) -> list[Character]:
    """Read the characters in TOML files, JSON files, PDFs that we made, and folders of them.

    With `comments`, text that is laid over a PDF's pages is added to its character's notes.
    """
    problems = Problems()
    find = with_packs(find_game, packs, problems, encoding)
    files = FileReader(find, problems, encoding=encoding, comments=comments).read(map(Path, paths))
    problems.raise_any()
    # A rolled character names its own packs. One typed by hand has drawn on those given now.
    return [
        one if one.seed or one.packs else one.model_copy(update={"packs": find(one.game).tables.credits})
        for file in files
        for one in file.characters
    ]


def save(characters: Characters, folder: FilePath, *, force: bool = False) -> list[Path]:
    """Give each character a TOML file, and return the paths. Only `force` replaces its earlier file."""
    kept = _settled(characters)
    return write_fresh(lambda: files_to_save(kept, Path(folder), find_game, force=force), force=force)


def check(
    *paths: FilePath,
    packs: Iterable[FilePath] = (),
    starting: bool = False,
    encoding: str = "",
    comments: bool = False,
) -> list[str]:
    """Say in a line what each character file or pack is. With `starting`, characters must be new."""
    return check_files(
        list(map(Path, paths)),
        pack_paths(packs),
        find_game,
        starting=starting,
        encoding=encoding,
        comments=comments,
    )


def render(
    characters: Characters | Printout,
    *,
    layout: str = "sheet",
    paper: str = "letter",
    duplex: bool = False,
    fillable: bool = False,
    reading_order: bool = False,
    games: Iterable[Game[Any]] = (),
) -> bytes:
    """Make one PDF of some characters, or of a printout.

    `games` are those with packs, whose tables a blank shows.
    """
    options = Options(layout, paper, duplex, fillable, reading_order)
    if isinstance(characters, Printout):
        from sheetpress.printing.printouts import render_printout

        return render_printout(characters, options)
    return render_files([_settled(characters)], options, games)[0]


def render_files(
    files: Sequence[Sequence[Character]],
    options: Options,
    games: Iterable[Game[Any]] = (),
    progress: Callable[[int], object] | None = None,
) -> list[bytes]:
    """Make a PDF for each list of characters. `progress` is told how many more are done."""
    from sheetpress.printing.batches import render_characters
    from sheetpress.printing.document import Subject

    everyone = [one for file in files for one in file]
    limits.check_count(len(everyone))
    known = _games_of(everyone, games)
    _check_blanks(everyone, known)
    subjects = [[Subject(known[one.game], one) for one in file] for file in files]
    return render_characters(subjects, options, progress)


def booklet(game: str | Game[Any], options: Options | None = None) -> bytes:
    """Make the PDF of the game's rules booklet."""
    from sheetpress.printing.printouts import render_booklet

    return render_booklet(_game(game), options or Options(layout="zine"))


def text(characters: Characters | Printout, *, games: Iterable[Game[Any]] = ()) -> str:
    """Write some characters, or a printout, as plain text. `games` are as for `render`."""
    if isinstance(characters, Printout):
        return printout_text(characters)
    settled = _settled(characters)
    known = _games_of(settled, games)
    return "\n\n".join(plain_text(known[one.game], one) for one in settled)


def _games_of(characters: Iterable[Character], given: Iterable[Game[Any]]) -> dict[str, Game[Any]]:
    """Find the characters' games by slug, preferring those given."""
    known = {slug: find_game(slug) for slug in {one.game for one in characters}}
    return known | {game.slug: game for game in given}


def _check_blanks(characters: Iterable[Character], known: Mapping[str, Game[Any]]) -> None:
    """Refuse a blank without its packs. Others keep the text that they drew, but it prints whole tables."""
    problems = Problems()
    for blank in (one for one in characters if one.is_blank):
        if absent := known[blank.game].missing_packs(blank):
            what = f"A blank shows the tables of {series(map(quote, absent))}."
            problems.add("", what, Hint("To give each pack", "pack"))
    problems.raise_any()


def _check_request(
    kind: Printable[Any, Any], problems: Problems, *, count: int | None, all: bool, party: Sequence[Character]
) -> None:
    """Refuse whatever the printable does not take."""
    what = f"the {kind.game.title} {kind.name}"
    if count is not None and kind.usual_count is None:
        problems.add("count", f"There is no number to choose for {what}. Leave it out.")
    elif all and not kind.takes_all:
        problems.add("all", f"There is no whole set of {what} to print. Leave it out.")
    elif all and count is not None:
        problems.add("count", "Ask for a number or for all, not both.")
    if party and not kind.takes_party:
        problems.add("party", f"The party makes no difference to {what}. Leave the characters out.")
    elif strangers := [one for one in party if one.game != kind.game.slug]:
        who = f"{quote(strangers[0].title)} is a {find_game(strangers[0].game).title} character"
        problems.add("party", f"{who}. Give only {kind.game.title} characters.")


def _seed(seed: str | int | None, problems: Problems) -> str:
    """Check the seed that was given, or else make one up."""
    with problems.at("seed"):
        return clean_text("" if seed is None else seed, limits.NAME_LETTERS) or fresh_seed()
    return ""


def _settled(characters: Characters) -> list[Character]:
    """Check and complete characters as their files would be, since a script may have changed them."""
    problems, settled = Problems(), []
    for one in [characters] if isinstance(characters, Character) else characters:
        with problems.at(one.title):
            settled.append(find_game(one.game).settle(one))
    problems.raise_any()
    return settled


def _game(game: str | Game[Any]) -> Game[Any]:
    return find_game(game) if isinstance(game, str) else game


def _checked(game: Game[Any], count: int, picks: Wishes, problems: Problems) -> Picks:
    with problems.at():
        limits.check_count(count)
    with problems.at():
        return game.read_picks(picks)
    return Picks()
