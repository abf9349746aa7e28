"""Checks character files and packs, and says what each is or all that is wrong with it."""

from collections.abc import Sequence
from pathlib import Path

from sheetpress.core.character import Character
from sheetpress.core.errors import Hint, Problems
from sheetpress.core.tables import Pack
from sheetpress.core.words import counted, series
from sheetpress.files.characters import Find
from sheetpress.files.loading import FileReader
from sheetpress.files.packs import with_packs


def check_files(
    paths: Sequence[Path],
    packs: Sequence[Path],
    plain: Find,
    *,
    starting: bool,
    encoding: str = "",
    comments: bool = False,
) -> list[str]:
    """Return a line that says what each file is. With `starting`, its characters must be legal new ones."""
    problems, lines = Problems(), []
    find = with_packs(plain, packs, problems, encoding)
    reader = FileReader(find, problems, with_packs=True, encoding=encoding, comments=comments)
    for file in reader.read(paths):
        with problems.at(str(file.path)):
            if file.pack is None:
                said = _describe_characters(file.characters, find, starting)
            else:
                game = find(file.pack.game)
                if file.path not in packs:
                    game.with_pack(file.pack)
                said = _describe_pack(file.pack, game.title)
            lines.append(f"{file.path}: {said}")
    problems.raise_any()
    return lines


def _describe_pack(pack: Pack, game: str) -> str:
    changes = (
        f"{'adds to' if change.mode == 'add' else 'replaces'} {name} ({counted(len(change.rows), 'row')})"
        for name, change in pack.tables.items()
    )
    return f"{pack.title}, a pack for {game} that {series(changes) or 'changes nothing'}."


def _describe_characters(characters: Sequence[Character], find: Find, starting: bool) -> str:
    problems, several = Problems(), len(characters) > 1
    for number, one in enumerate(characters, 1):
        game = find(one.game)
        reasons = game.starting_problems(one) if starting else []
        where = f"character {number} ({one.title})" if several else ""
        for reason in (*game.play_problems(one), *reasons):
            problems.add(where, reason)
        if reasons and (absent := [pack.title for pack in one.packs if pack not in game.tables.credits]):
            problems.add(
                where, f"It was made with {series(absent)}.", Hint("To judge it by those tables", "pack")
            )
    problems.raise_any()
    games = series(dict.fromkeys(find(one.game).title for one in characters))
    kind = f"{'legal new' if starting else 'valid'} {games} character"
    return f"{counted(len(characters), kind)}." if several else f"{characters[0].title}, a {kind}."
