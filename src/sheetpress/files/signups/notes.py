"""What an organiser should know about a list that could be read."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from sheetpress.core.words import quote, series
from sheetpress.files.signups.answers import Signup, large_print, withdrawal
from sheetpress.files.signups.columns import Columns
from sheetpress.files.signups.grids import column_letters
from sheetpress.files.signups.rows import Row


def passed_over(columns: Columns, players: Sequence[Signup]) -> Iterator[str]:
    """What was not read, but might have been meant to be."""
    if titles := columns.titles:
        yield f"Taken for a title, not a player: row{'s' * (len(titles) > 1)} {series(map(str, titles))}."
    used = {at for indexes in columns.found.values() for at in indexes}
    for number, _, answer in players:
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


def without_tables(players: Sequence[Signup]) -> Iterator[str]:
    loose = [str(one.row) for one in players if not one.answer.table]
    if 0 < len(loose) < len(players):
        rows = series(loose if len(loose) <= 12 else [*loose[:10], f"{len(loose) - 10} more"])
        yield f"No table given, so seated where there is room: row{'s' * (len(loose) > 1)} {rows}."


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
