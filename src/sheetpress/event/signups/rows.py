"""One row of a list, read and checked."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from sheetpress.core import limits
from sheetpress.core.errors import Problem, Problems, SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.schema import clean_text, validate
from sheetpress.core.words import fold
from sheetpress.event.signups import answers
from sheetpress.event.signups.answers import ADDRESS, OPEN, RUNS_IT, Answer, Signup, yes_or_no
from sheetpress.event.signups.assigning import NAMES
from sheetpress.event.signups.columns import Columns
from sheetpress.event.signups.unpacking import UNWORKED

_BULLET = re.compile(r"^(?:[-*•–]|\d{1,5}[.)])\s+")
_RULED = re.compile(r"[-–—_=*~`:+|.\s]*")  # a row that only divides the list
_SUM = re.compile(r"(grand|sub)?totals?(players|attendees|signups|booked)?\d*")
_ERROR = re.compile(r"#(REF!|N/A|NAME\?|VALUE!|DIV/0!|NULL!|NUM!|SPILL!|CALC!|ERROR!)")
# Invisible marks that come along with pasted text.
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff"))


class Row(NamedTuple):
    signup: Signup
    absent: str = ""  # why this person is not to be seated
    runs_it: bool = False  # a game master's own row
    no_game: bool = False  # the cell is empty, rather than "any"
    timestamp: str = ""
    unused: tuple[str, ...] = ()  # picks that belong to another game
    problems: tuple[Problem, ...] = ()  # of no account if the row is not seated


class Cells:
    """A row's cells by field, without any e-mail address."""

    def __init__(self, row: list[str], columns: Columns) -> None:
        self.raw = {
            field: "; ".join(filter(None, (row[at] for at in indexes if at < len(row))))[:2000].translate(
                _INVISIBLE
            )
            for field, indexes in columns.found.items()
        }

    def __getitem__(self, field: str) -> str:
        cell = self.raw.get(field, "")
        return ADDRESS.sub("", cell).strip(" \t,;|-–") if ADDRESS.search(cell) else cell.strip()

    def given(self, field: str) -> str:
        """Nothing, for a dash or "no preference"."""
        cell = self[field]
        return "" if OPEN.fullmatch(fold(cell)) and (fold(cell) or cell.strip("-–—?. ") == "") else cell

    @property
    def address(self) -> str:
        found = ADDRESS.search(" ".join(self.raw.get(field, "") for field in ("email", *NAMES)))
        return found[1].casefold() if found else ""


def read_row(
    number: int, row: list[str], columns: Columns, games: Sequence[Game[Any]], usual: str
) -> Row | None:
    """Nothing, if the row is no sign-up. `usual` is the game for a row that names none."""
    cells, problems = Cells(row, columns), Problems()
    player = _BULLET.sub("", " ".join(filter(None, (cells[field] for field in NAMES))))
    said = [
        cell for field, cell in cells.raw.items() if field != "timestamp" and yes_or_no(cell) is not False
    ]
    if _RULED.fullmatch("".join(row)):
        return None
    if not (player or said) or (_is_sum(player, row) and not cells.address):
        return None
    _check_cells(row, cells, columns)
    absent = "cancelled" if yes_or_no(cells["cancelled"]) is not False else ""
    absent = absent or ("on the waiting list" if yes_or_no(cells["waitlist"]) is not False else "")
    master = cells["game-master"]
    runs_it = bool(
        yes_or_no(master) or any(RUNS_IT.fullmatch(fold(one)) for one in (master, cells["status"]))
    )
    if not (absent or RUNS_IT.fullmatch(fold(cells["status"]))):
        with problems.at():
            absent = answers.absence(cells["status"])
    if not player:
        only = (
            "only an e-mail address, which is never printed" if any(map(cells.raw.get, NAMES)) else "no name"
        )
        problems.add("", f"There is {only}. Write the player’s name, or remove the row.")
    data: dict[str, object] = {"game": "" if cells["game"] else usual}
    with problems.at("player"):
        data["player"] = clean_text(player, limits.NAME_LETTERS)
    named = not (runs_it or yes_or_no(master) is False or fold(master) == "player")
    data["game_master"] = cells.given("game-master") if named else ""
    data["slot"] = " ".join(filter(None, (cells.given("day"), cells.given("slot"))))
    data |= {"table": cells.given("table"), "character": cells.given("character")}
    data["pronouns"] = "" if fold(cells["pronouns"]) in ("", "na", "prefernottosay") else cells["pronouns"]
    with problems.at():
        asked = answers.large_print(cells["large-print"], strict=True)
        data["large_print"] = asked or answers.large_print(cells["access"], strict=False)
    unused: tuple[str, ...] = ()
    wished = {pick.key for game in games for pick in game.picks if cells.given(pick.key)}
    with problems.at():
        if game := _game(cells.given("game") or str(data["game"]), wished, games):
            data["game"], unused = game.slug, tuple(sorted(wished - {pick.key for pick in game.picks}))
            typed = [
                (pick.key, one) for pick in game.picks for one in answers.wishes_in(cells[pick.key], pick)
            ]
            data["picks"] = [
                f"{key}={one}" for key, values in game.read_picks(typed).items() for one in values
            ]
    answer = Answer.model_construct(player=str(data.get("player", "")))
    with problems.at():
        answer = validate(Answer, {"player": "", **data})
    signup, no_game = Signup(number, cells.address, answer), not (cells["game"] or answer.game)
    return Row(signup, absent, runs_it, no_game, cells["timestamp"], unused, tuple(problems.found))


def _is_sum(player: str, row: list[str]) -> bool:
    """Whether the name's cell holds a total, or the label of one."""
    labels = row if player.isdigit() or not player else [player]
    return any(_SUM.fullmatch(fold(cell[:100])) for cell in labels)


def _game(cell: str, wished: set[str], games: Sequence[Game[Any]]) -> Game[Any] | None:
    """The game that is named, or else the only one that has all the picks."""
    if cell:
        return answers.game_in(cell, games)
    able = [game for game in games if wished and wished <= {pick.key for pick in game.picks}]
    return able[0] if len(able) == 1 else None


def _check_cells(row: list[str], cells: Cells, columns: Columns) -> None:
    separator = columns.grid.separator
    if separator and any(row[len(columns.headings) :]):
        raise SheetpressError(
            'There are more cells than headings. Put quotation marks round a cell such as "Lee, Sam".'
        )
    for field, cell in cells.raw.items():
        if cell == UNWORKED:
            what = "a formula that was saved without its result. Open the file in a spreadsheet and save it"
            raise SheetpressError(f"The {field} is {what}.")
        if _ERROR.fullmatch(cell):
            raise SheetpressError(f"The {field} is the spreadsheet error {cell}. Correct it.")
        if separator and field in (*NAMES, "character", "pronouns") and "\n" in cell and separator in cell:
            raise SheetpressError(f"The {field} runs on into the next row. Look for a stray quotation mark.")
