"""Giving each field its column. Where two could be the same thing, we ask."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.words import fold, quote, series, suggest
from sheetpress.event.signups.grids import Grid, column_letters
from sheetpress.event.signups.headings import Meanings
from sheetpress.event.signups.unpacking import column_index

NAMES = ("player", "first-name", "last-name")


def assign(
    headings: Sequence[str], below: Grid, chosen: Mapping[str, str], meanings: Meanings, problems: Problems
) -> dict[str, list[int]]:
    """Each field's columns. What the user has `chosen` comes first."""
    found: dict[str, list[int]] = {}
    for field, typed in chosen.items():
        with problems.at(f"--column {field}"):
            if typed:
                found[field] = [_named(typed, headings)]
    taken = {at for (at,) in found.values()}
    plain, hinted = defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
    for at, heading in enumerate(headings):
        field, plainly = meanings(heading) or ("", False)
        # "May we e-mail you?" holds no addresses.
        fits = field != "email" or any("@" in cell for cell in below.column(at))
        if field and fits and at not in taken and field not in chosen:
            (plain if plainly else hinted)[field].append(at)
    if found.keys() & NAMES or plain.keys() & NAMES:
        hinted = defaultdict(list, {field: ats for field, ats in hinted.items() if field not in NAMES})
    for field in NAMES if "player" in found else NAMES[:1] if found.keys() & NAMES else ():
        plain.pop(field, None)
    for field, columns in (hinted | plain).items():
        if field not in meanings.several and len(columns := _distinct(columns, below)) > 1:
            problems.add("", _question(field, columns, headings))
        found[field] = columns
    _settle_names(found, headings, below, problems)
    return dict(sorted(found.items(), key=lambda item: item[1]))


def _named(typed: str, headings: Sequence[str]) -> int:
    """The column with this heading, or else with this letter."""
    alike = [at for at, heading in enumerate(headings) if heading == typed] or [
        at for at, heading in enumerate(headings) if fold(heading) == (fold(typed) or None)
    ]
    if len(alike) > 1:
        letters = series(map(column_letters, alike), "or")
        raise SheetpressError(f"More than one column is headed {quote(typed)}. Give its letter: {letters}.")
    if alike:
        return alike[0]
    if re.fullmatch("[A-Za-z]{1,2}", typed) and column_index(typed) < len(headings):
        return column_index(typed)
    raise SheetpressError(f"No column is headed {quote(typed)}. {suggest(typed, filter(None, headings))}")


def _distinct(columns: list[int], below: Grid) -> list[int]:
    """Without those that are empty or say what an earlier one says."""
    said = {tuple(below.column(at)): at for at in reversed(columns)}
    return sorted(at for cells, at in said.items() if any(cells)) or columns[:1]


def _question(field: str, columns: list[int], headings: Sequence[str]) -> str:
    rivals = series(f"{quote(headings[at])} (column {column_letters(at)})" for at in columns[:8])
    example = f"--column {field}={column_letters(columns[0])}"
    return f"{rivals} could each be the {field}. Choose one, as in {example}."


def _settle_names(
    found: dict[str, list[int]], headings: Sequence[str], below: Grid, problems: Problems
) -> None:
    """A list may give a name whole, in parts, or both."""
    whole, first, last = (found.get(field, [])[:1] for field in NAMES)
    if not (whole or first or last):
        choices = series((quote(heading) for heading in headings[:12] if heading), "or")
        problems.add("", f"No column holds the players’ names. Give --column player=HEADING, with {choices}.")
    if not (whole and (first or last)):
        return
    rows = list(zip(*(map(fold, below.column(at)) for at in (*whole, *first, *last)), strict=True))
    if not any(name for name, *_ in rows):
        del found["player"]
    elif all(part in name for name, *parts in rows for part in parts):
        found.pop("first-name", None)
        found.pop("last-name", None)
    elif first or fold(headings[whole[0]]) != "name":
        parts = series(quote(headings[at]) for at in (*first, *last))
        problems.add(
            "",
            f"The player’s name could be {quote(headings[whole[0]])}, or {parts}. Choose the first with "
            f"--column player={column_letters(whole[0])}, or the second with --column player=",
        )
    else:  # "Name" beside "Surname"
        found["first-name"] = found.pop("player")
