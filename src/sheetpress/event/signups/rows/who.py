"""Who a row is for: its names, and how many guests come with them."""

import re
from itertools import zip_longest
from typing import NamedTuple

from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.words import fold, quote
from sheetpress.event.languages import could_be_a_name
from sheetpress.event.signups.cells import words
from sheetpress.event.signups.cells.choices import SeatChoice
from sheetpress.event.signups.cells.names import (
    Named,
    could_be_no_name,
    could_be_two_names,
    is_vacant,
    read_name,
    split_names,
    without_bullet,
)
from sheetpress.event.signups.cells.sections import lead_in
from sheetpress.event.signups.cells.words import Status, kinds, status_named, yes_or_no
from sheetpress.event.signups.columns.column import ListColumn
from sheetpress.event.signups.columns.fields import NAME_FIELDS
from sheetpress.event.signups.questions import Doubt
from sheetpress.event.signups.rows.row import ListRow
from sheetpress.event.signups.rows.wants import own_game


class HeadCount(NamedTuple):
    seats: int | None  # in all, if the row gives a number
    guests: int  # with no names
    named: list[Named]


def players(row: ListRow) -> tuple[list[Named], SeatChoice]:
    """Return the people that a row names, and any heading on their line, as in "Table 1: Ada, Bo"."""
    people, heading = list[Named](), SeatChoice()
    for column in row.of("player"):
        if not column.says.choice:
            heading, names = lead_in(without_bullet(row[column]), row.choices) or (heading, row[column])
            named, game = people_in(row, names, column, several=names != row[column]), own_game(row, column)
            people += (one._replace(choice=one.choice.over(game)) for one in named) if game else named
    if not people:
        firsts, lasts = ([row[one] for one in row.of(field)] for field in ("first-name", "last-name"))
        for first, last in zip_longest(firsts, lasts, fillvalue=""):
            people += people_in(
                row, first if first == last and first in row.means else f"{first} {last}".strip()
            )
    if all(one.choice.status is Status.NOT_A_PERSON for one in people):
        people = people_in(row, " ".join(filter(None, (row[one] for one in row.of("buyer"))))) or people
    return people, heading


def nameless(row: ListRow) -> list[Named]:
    """Return someone with no name for a row that lacks one, unless it is a seat that nobody has taken."""
    names = row.of(*NAME_FIELDS) or row.of("buyer")
    only_address = any(row.raw[one.at] and not row[one] for one in names)
    after = (one for one in row.context.used if one.at > names[0].at and one.field != "timestamp")
    answered = any(yes_or_no(row[one]) is not False and "vacant" not in kinds(row[one]) for one in after)
    columns = row.context.columns
    numbers_seats = any(one.says.fields == ("seat",) and one.values.counts for one in columns.all)
    if numbers_seats or (columns.product and columns.product.lists_open_seats):
        answered = False
    if not (row.address or only_address or (answered and not any(row[one] for one in names))):
        return []
    what = "only an e-mail address, which is never printed" if only_address else "no name"
    row.problems.append(Problem("", f"There is {what}. Write the player’s name, or remove the row."))
    return [Named("")]


def people_in(
    row: ListRow, text: str, column: ListColumn | None = None, *, several: bool = False
) -> list[Named]:
    """Read the people in one cell. With `several`, a comma parts them."""
    stray = column and column.values.bulleted and not several and without_bullet(text) == text
    if is_vacant(text := without_bullet(text)):
        return []
    meaning = fold(row.means(text)) if text in row.means else ""
    if meaning == "severalpeople":
        names = split_names(text.replace(" / ", ", "), several=True)
    elif meaning == "oneperson":
        names = [text]
    else:
        several |= column is not None and column.lists_people
        names = split_names(text, several=several)
        odd = any(name[0].islower() != text[0].islower() for name in names)  # as in "Ada - dice and snacks"
        if len(names) > 1 and not several and ("\n" in text or odd):
            row.doubts.append(_one_or_several(" ".join(text.split())))
    people = []
    for one in (read_name(name, row.choices) for name in names if not is_vacant(name)):
        status = status_named(row.means(one.name)) if one.name in row.means else None
        if one.unclear:
            status = row.status(one.unclear, "beside a name")
        elif not (status or meaning) and (
            could_be_no_name(one.name, row.choices) or (stray and not one.choice.status)
        ):
            meanings = (("To seat them", "coming"), ("If it is not", "not-a-person"))
            row.doubts.append(Doubt(one.name, f"Is {quote(one.name)} a player’s name?", meanings))
        elif not meaning and could_be_two_names(one.name) and not (column and column.values.surnames_first):
            row.doubts.append(_one_or_several(text))
        people.append(one._replace(choice=one.choice.over(SeatChoice(status=status))) if status else one)
    return people


def _names_guests(column: ListColumn, cell: str) -> bool:
    """Tell whether a cell under "Guests" is their names, and not words such as "about two" among numbers."""
    among_counts = column.values.some(lambda other: words.count_in(other) is not None)
    if among_counts and not cell.istitle():
        return False
    return "unsure" not in kinds(cell) and not re.search(r"\d", cell)


def _one_or_several(text: str) -> Doubt:
    meanings = (("If it is one", "one-person"), ("If it is more", "several-people"))
    return Doubt(text, f"Is {quote(text)} one person?", meanings)


def head_count(row: ListRow) -> HeadCount:
    seats, guests, named = None, 0, []
    for column in row.of("quantity", "guests"):
        cell = row.means(row[column])
        if words.is_blank(cell) or "alone" in kinds(cell):
            continue
        if re.fullmatch(r"[-−]\d+", cell):
            raise SheetpressError(
                f"The {column.field} is {cell}. Take it off the row that it refunds, and remove this one."
            )
        more = words.guests_in(cell)
        count = words.count_in(cell)
        if column.field == "quantity" and (more or count is not None):
            seats = more + 1 if more else count
        elif column.field == "guests" and (more or count is not None):
            guests = (
                max(guests, more or count or 0)
                if column.says.number is None
                else guests + (more or count or 0)
            )
        elif column.field == "guests" and yes_or_no(cell) is not None and not could_be_a_name(cell):
            stated = next(filter(None, map(words.count_in, words.clauses(cell)[1:])), 1)
            guests = max(guests, stated if yes_or_no(cell) else 0)
        elif column.field == "guests" and "companion" in kinds(cell):
            guests = max(guests, 1)
        elif column.field == "guests" and _names_guests(column, cell):
            named += people_in(row, cell, several=True)
        else:
            meanings = tuple((f"If it is {number}", str(number)) for number in range(4))
            row.doubts.append(Doubt(cell, f"How many is {quote(cell)} under {column.label}?", meanings))
    for column in row.of("remarks", "status", "role", "game"):
        # As in "Yes, with a friend" or "Droids +1".
        said = words.clauses(row[column].replace("+", ", +"))
        guests = max([guests, *map(words.guests_in, said)])
    # A count of guests beside their names counts the same people.
    return HeadCount(seats, max(0, guests - len(named)), named)
