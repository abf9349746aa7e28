"""A whole list: who is to be seated, who runs a table, and what the organiser should know."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sheetpress.core.errors import Problem, Problems, SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.words import fold, series
from sheetpress.event.signups.answers import Signup
from sheetpress.event.signups.columns import Columns, survey
from sheetpress.event.signups.notes import (
    absences,
    namesakes,
    passed_over,
    rows_named,
    unread_wishes,
    without_tables,
)
from sheetpress.event.signups.repeats import latest
from sheetpress.event.signups.rows import Row, read_row


class Signups(NamedTuple):
    players: list[Signup]
    game_masters: list[Signup]
    columns: Columns
    notes: list[str]


def read_signups(
    data: bytes,
    games: Sequence[Game[Any]],
    *,
    usual: Sequence[str] = (),
    columns: Mapping[str, str] | None = None,
    sheet: str = "",
) -> Signups:
    """Read a CSV, TSV, xlsx, xls, ods or plain list. `usual` holds the games for rows that name none."""
    found = survey(data, games, columns, sheet)
    if found.problems:
        raise SheetpressError(*found.problems)
    problems, rows, notes = Problems(), [], list[str]()
    for number, cells in found.grid.rows.items():
        with problems.at(f"row {number}"):
            if row := read_row(number, cells, found, games, usual[0] if len(usual) == 1 else ""):
                rows.append(row)
    rows = latest(rows, notes)
    present = _with_games([row for row in rows if not row.absent], games, problems)
    lost = [row for row in present if row.no_game and not (usual or row.runs_it or row.problems)]
    choices = series((game.slug for game in games), "or")
    if lost and "game" not in found.found:
        problems.add("", f"The list does not say which game. Add --game {choices}, or a Game column.")
    for row in present:
        where = f"row {row.signup.row}"
        problems.found += [problem.within(where) for problem in row.problems]
        if row.unused:
            notes.append(
                f"Row {row.signup.row}: the {series(row.unused)} is for another game, and is not used."
            )
    for row in lost if "game" in found.found else ():
        problems.add(f"row {row.signup.row}", f'There is no game. Write {choices} or "any", or add --game.')
    problems.found.sort(key=_row_number)
    problems.found = _each_once(problems.found)
    problems.raise_any()
    players = [row.signup for row in present if not row.runs_it]
    if not rows:
        raise SheetpressError("The list has headings but no players.")
    notes += [
        *passed_over(found, players),
        *unread_wishes(found, games),
        *absences(rows),
        *without_tables(players),
        *namesakes(players),
    ]
    return Signups(players, [row.signup for row in present if row.runs_it], found, notes)


def _with_games(rows: list[Row], games: Sequence[Game[Any]], problems: Problems) -> list[Row]:
    """A table plays one game, which is also that of anyone there who names none."""
    titles = {game.slug: game.title for game in games}
    first: dict[tuple[str, str], Signup] = {}

    def table(row: Row) -> tuple[str, str]:
        return fold(row.signup.answer.slot), fold(row.signup.answer.table)

    for row in rows:
        number, answer = row.signup.row, row.signup.answer
        if answer.table and answer.game in titles:
            other = first.setdefault(table(row), row.signup)
            if other.answer.game != answer.game:
                problems.add(
                    f"row {number}",
                    f"Table {answer.table} has two games: {titles[answer.game]} here, and "
                    f"{titles[other.answer.game]} in row {other.row}. Change a table or a game.",
                )
    settled = []
    for row in rows:
        if not row.signup.answer.game and row.signup.answer.table and table(row) in first:
            answer = row.signup.answer.model_copy(update={"game": first[table(row)].answer.game})
            row = row._replace(signup=row.signup._replace(answer=answer), no_game=False)
        settled.append(row)
    return settled


def _each_once(problems: list[Problem]) -> list[Problem]:
    """A slip that was copied down a column is one problem, with all of its rows."""
    rows = defaultdict(list)
    for problem in dict.fromkeys(problems):
        row, _, key = problem.where.partition(", ")
        rows[key, problem.what].append(row.removeprefix("row "))
    return [
        Problem(key, what).within(rows_named(numbers) if any(numbers) else "")
        for (key, what), numbers in rows.items()
    ]


def _row_number(problem: Problem) -> int:
    return int(problem.where.partition(",")[0].removeprefix("row ") or 0)
