"""What an organiser should know about a list that could be read."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from sheetpress.core.game import Game
from sheetpress.core.words import fold, quote, series
from sheetpress.event.signups.answers import OPEN, Signup, large_print, withdrawal
from sheetpress.event.signups.columns import Columns
from sheetpress.event.signups.grids import column_letters
from sheetpress.event.signups.rows import Row


def rows_named(numbers: Iterable[object]) -> str:
    listed = list(map(str, numbers))
    return f"row{'s' * (len(listed) > 1)} {series(listed)}"


def passed_over(columns: Columns, players: Sequence[Signup]) -> Iterator[str]:
    """What was not read, but might have been meant to be."""
    if titles := columns.titles:
        yield f"Taken for a title, not a player: {rows_named(titles)}."
    used = columns.taken
    for number, answer in ((one.row, one.answer) for one in players):
        for at, cell in enumerate(columns.grid.rows[number][: len(columns.headings)]):
            if at in used or not cell:
                continue
            if withdrawal(cell[:100]):
                said, field = f"is seated, but has {quote(cell)}", "status"
            elif not answer.large_print and large_print(cell[:2000], strict=False):
                said, field = "mentions large print", "access"
            else:
                continue
            yield (
                f"{answer.player} {said} under {quote(columns.headings[at])}, which is ignored. "
                f"To use it, add --column {field}={column_letters(at)}."
            )


def unread_wishes(columns: Columns, games: Sequence[Game[Any]]) -> Iterator[str]:
    """Ignored columns in which most answers are a pick's values, under a heading that we do not know."""
    picks = [pick for game in games for pick in game.picks if pick.key not in columns.found]
    for at in sorted(set(range(len(columns.headings))) - columns.taken):
        cells = [fold(row[at][:100]) for row in columns.grid.rows.values() if at < len(row)]
        cells = [cell for cell in cells if not OPEN.fullmatch(cell)]
        for pick in picks:
            words = {word for word in map(fold, pick.options) if not word.isdigit()}
            if 2 * sum(cell in words for cell in cells) > len(cells):
                yield (
                    f"{quote(columns.headings[at])} seems to hold wishes, but is ignored. "
                    f"To use it, add --column {pick.key}={column_letters(at)}."
                )
                break


def without_tables(players: Sequence[Signup]) -> Iterator[str]:
    loose = [str(one.row) for one in players if not one.answer.table]
    if 0 < len(loose) < len(players):
        rows = rows_named(loose if len(loose) <= 12 else [*loose[:10], f"{len(loose) - 10} more"])
        yield f"No table given, so seated where there is room: {rows}."


def absences(rows: Sequence[Row]) -> list[str]:
    absent = defaultdict(list)
    for row in rows:
        if row.absent:
            absent[row.absent].append(f"{row.signup.answer.player or 'no name'} (row {row.signup.row})")
    return [f"Not seated, {reason}: {series(people)}." for reason, people in absent.items()]


def namesakes(players: Sequence[Signup]) -> list[str]:
    """Without addresses, a row entered twice looks like two people."""
    answers = [one.answer for one in players if not one.address]
    counts = Counter((one.player, one.game, one.slot, one.table) for one in answers)
    return [
        f"{name} is listed {count} times, and has {count} seats. If that is one person, keep one row."
        for (name, *_), count in counts.items()
        if count > 1
    ]
