"""Asking about each column that is not read, if it could change who sits where."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheetpress.core.words import fold
from sheetpress.event.languages import words_in
from sheetpress.event.signups.cells.words import (
    Status,
    kinds,
    status_in,
    status_named,
    status_words,
    yes_or_no,
)
from sheetpress.event.signups.columns.assigning import Columns
from sheetpress.event.signups.columns.column import ListColumn
from sheetpress.event.signups.columns.fields import NAME_FIELDS
from sheetpress.event.signups.questions import Question

_WHO = (*NAME_FIELDS, "email", "timestamp")
_WITH_WHOM = {"guests", "quantity", "group", "sit-with"}  # "Are you coming with a group?" is no status


class _Likeness(NamedTuple):
    what: str
    fields: Sequence[str]  # those that could read it
    samples: Sequence[str] = ()  # if not its commonest cells


def questions_about_unused(columns: Columns) -> Iterator[Question]:
    for column in columns.unused:
        if likeness := next(_likenesses(column, columns), None):
            # "No column is the status" answers for them all.
            able = [field for field in likeness.fields if field not in columns.chosen or columns.of(field)]
            if able:
                fields = {field: columns.fields[field] for field in able}
                yield column.question(likeness.what, fields, likeness.samples[:4])


def _likenesses(column: ListColumn, columns: Columns) -> Iterator[_Likeness]:
    """Yield what a column looks like, the likeliest first."""
    says, values = column.says, column.values
    if says.has("remarks", "private"):
        if values.mostly(lambda cell: status_named(cell) in (Status.CANCELLED, Status.WAITING)):
            yield _Likeness("remarks about who is coming", ["remarks"], values.warnings)
    elif says.has("other") and not says.fields:
        if says.has("slot", "day") and values.slots and values.vary and not columns.of("slot", "session"):
            yield _Likeness("time slots", ["slot"])
        if values.tables and values.vary and not columns.of("table"):
            yield _Likeness("tables", ["table"])
        if says.has("cancelled") and values.vary and values.mostly(lambda cell: re.search(r"\d", cell)):
            yield _Likeness("refunds", ["cancelled"])  # as in "Amount refunded"
        return
    else:
        yield from _like_choices(column, columns)
        yield from _like_statuses(column)
        yield from _like_people(column)
        yield from _like_anything(column, columns)
    if values.warnings or (values.statuses and values.counts):
        yield _Likeness("remarks about who is coming", ["remarks"], values.warnings)


def _like_choices(column: ListColumn, columns: Columns) -> Iterator[_Likeness]:
    says, values = column.says, column.values
    if says.choice and not says.choice.status and values.sessions and values.vary:
        yield _Likeness("seats at what its heading names", ["session"])
    if values.games and not column.follows_from(columns.of("game")):
        yield _Likeness("games", ["game"])
    # The days of an event are few, and many people share each.
    few = len(values.uses) <= min(4, values.uses.total() / 2)
    any_dates = (values.bare_dates or (values.dates and values.all_differ)) and not few
    if values.slots and values.vary and not (any_dates or column.follows_from(columns.of("slot", "day"))):
        yield _Likeness("time slots", ["day" if columns.of("slot") and not values.hours else "slot"])
    if values.tables and values.vary and not column.follows_from(columns.of("table")):
        yield _Likeness("tables", ["table"])


def _like_statuses(column: ListColumn) -> Iterator[_Likeness]:
    values, cues = column.values, {*column.says.cues, *column.says.fields}
    words = list(dict.fromkeys(map(status_words, list(values.uses)[:100])))
    all_coming = not values.some(lambda cell: status_in(cell) is not Status.COMING)
    if (values.ticks or not column.heading) and "" in values.cells:
        all_coming = False
    ticked = values.some(lambda cell: yes_or_no(cell) is not False)
    if values.roles and not all_coming:
        yield _Likeness("roles", ["role"], words)
    if "game-master" in cues and ticked and (values.answers or values.proper_names):
        yield _Likeness("game masters", ["game-master"])
    if values.statuses and not values.counts:
        yield _Likeness("statuses", ["status"], words)
    for field in ("cancelled", "waitlist"):
        if field in cues and ticked and values.vary and (values.ticks or values.dates):
            yield _Likeness("statuses", [field], words)
        if field in column.says.fields and values.proper_names:
            yield _Likeness("names, or else reasons", ["player", field])
    answered = values.answers or values.some(lambda cell: status_in(cell) is Status.CANCELLED)
    if ("status" in cues or not column.heading) and answered and not (all_coming or cues & _WITH_WHOM):
        yield _Likeness("statuses", ["cancelled" if "not" in cues else "status"], words)


def _like_anything(column: ListColumn, columns: Columns) -> Iterator[_Likeness]:
    """Yield what a column may be by its shape alone, whatever language it is in."""
    values, chosen = column.values, columns.of("game", "slot", "day", "session", "table")
    if values.ticks and chosen:
        # Those who are not coming skip the rest of a form.
        rows = zip(values.cells, *(one.values.cells for one in chosen), strict=True)
        seen = {(yes_or_no(cell), any(choices)) for cell, *choices in rows if cell}
        if {(False, False), (True, True)} <= seen and (False, True) not in seen:
            yield _Likeness("statuses", ["status"])
    about_more = [one for one in columns.all if one.field not in _WHO and not one.values.empty]
    if about_more == [column] and values.ticks and values.vary and not column.says.cues:
        yield _Likeness("statuses", ["status"])  # a list's only question is likely to be "Are you in?"
    if values.vary and values.hours and not values.moments and not columns.of("slot", "session"):
        yield _Likeness("time slots", ["slot"])
    beside = columns.all[max(0, column.at - 1) : column.at + 2]
    if _is_marked(column) and sum(map(_is_marked, beside)) > 1 and not columns.of("slot", "day"):
        yield _Likeness("seats at what its heading names", ["session"])
    foreign = _is_foreign(columns) or not fold(column.heading).isascii()
    if foreign and column.says.foreign and values.categories and not values.counts:
        yield _Likeness("a choice, in words that we do not know", ["slot", "day", "status", "game", "role"])


def _is_marked(column: ListColumn) -> bool:
    """Tell whether a column could be one of a grid of sessions, such as "Week 1" or a scenario's title."""
    values = column.values
    is_question = column.says.cues or column.says.fields or column.heading.endswith("?")
    only_marks = "" in values.cells and not values.some(lambda cell: yes_or_no(cell) is False)
    return values.ticks and not is_question and (only_marks or column.says.number is not None)


def _is_foreign(columns: Columns) -> bool:
    """Tell whether a list's headings are in another language. "Name" and "Status" are the same in many."""
    if all(one.says.foreign for one in columns.of(*NAME_FIELDS, "buyer")):
        return True
    if any(not one.says.foreign for one in columns.of("game", "slot", "day", "session", "table")):
        return False
    others = [one for one in columns.all if one.heading and one.field not in _WHO]
    return len(others) > 1 and 3 * sum(one.says.foreign for one in others) >= 2 * len(others)


def _like_people(column: ListColumn) -> Iterator[_Likeness]:
    values, cues = column.values, {*column.says.cues, *column.says.fields}
    said = {kind for word in words_in(column.heading) for kind in kinds(word)}
    if "name" in said and values.proper_names and not cues & {"guests", "sit-with", "game-master"}:
        if "companion" in said:
            yield _Likeness("guests", ["guests", "sit-with", "player"])
        elif "player" in said:
            yield _Likeness("players’ names", ["player", "guests"])
    if "guests" in cues and values.some(lambda cell: yes_or_no(cell) is not False):
        if values.counts:
            yield _Likeness("a count of people", ["guests", "quantity"])
        elif values.ticks:
            yield _Likeness("guests", ["guests"])
        elif values.proper_names:
            yield _Likeness("guests", ["guests", "sit-with"])
    if (
        "quantity" in column.says.fields
        and not values.counts
        and values.mostly(lambda cell: cell[0].isdigit())
    ):
        yield _Likeness("a count of people", ["quantity"])
    # A long heading says what it counts.
    counted = "quantity" in cues or (
        values.head_counts and len(column.heading.split()) <= 3 and "seat" not in cues
    )
    if counted and values.counts and max(values.counts) <= 30 and set(values.counts) not in ({0}, {1}):
        yield _Likeness("a count of people", ["quantity", "guests"])
