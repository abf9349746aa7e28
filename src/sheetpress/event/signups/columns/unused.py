"""Asking about each column that is not read, if it could change who sits where."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheetpress.event.languages import words_in
from sheetpress.event.signups.cells.remarks import bears_on_a_seat, looks_private
from sheetpress.event.signups.cells.words import (
    Status,
    kinds,
    status_in,
    status_words,
    yes_or_no,
)
from sheetpress.event.signups.columns.assigning import Columns
from sheetpress.event.signups.columns.column import ListColumn
from sheetpress.event.signups.columns.fields import NAME_FIELDS
from sheetpress.event.signups.questions import Question
from sheetpress.event.times import read_time

_WHO = (*NAME_FIELDS, "email", "timestamp")
_TELL_APART = {"honorific", "order", "ticket", "seat", "email", "timestamp", "sit-with", "group"}
_WITH_WHOM = {"guests", "quantity", "group", "sit-with"}  # "Are you coming with a group?" is no status


class _Likeness(NamedTuple):
    what: str
    fields: Sequence[str]  # those that could read it
    samples: Sequence[str] = ()  # if not its commonest cells


def questions_about_unused(columns: Columns) -> Iterator[Question]:
    """Ask about each unused column that may bear on seats as a whole. Have the rest watched, cell by cell."""
    for column in columns.unused:
        likeness = (
            None if _marks_only_the_absent(column, columns) else next(_likenesses(column, columns), None)
        )
        column.watched = not (likeness or column.values.identifiers)
        # "No column is the status" answers for them all.
        if likeness and (
            able := [one for one in likeness.fields if one not in columns.chosen or columns.of(one)]
        ):
            fields = {field: columns.fields[field] for field in able}
            yield column.question(likeness.what, fields, likeness.samples[:4])


def _marks_only_the_absent(column: ListColumn, columns: Columns) -> bool:
    """Tell whether a column such as "Date refunded" is filled only for those whom another has left out."""

    def is_absent(at: int) -> bool:
        by_status = (status_in(one.values.cells[at]) is Status.CANCELLED for one in columns.of("status"))
        by_tick = (yes_or_no(one.values.cells[at]) is not False for one in columns.of("cancelled"))
        return any(by_status) or any(by_tick)

    marked = (at for at, cell in enumerate(column.values.cells) if yes_or_no(cell[:300]) is not False)
    return column.says.has("cancelled") and all(map(is_absent, marked))


def _likenesses(column: ListColumn, columns: Columns) -> Iterator[_Likeness]:
    """Yield what a column looks like, the likeliest first."""
    says, values = column.says, column.values
    if says.has("remarks", "private"):
        return
    if (values.prices or (values.amounts and says.has("money"))) and not says.has("cancelled"):
        return
    if says.has("other") and not says.fields:
        yield from _despite_its_heading(column, columns)
        yield from _tells_rows_apart(column, columns)
        return
    # A few times or games beside a full column of them are changes to it, as under "Moved to".
    if not (column.holds_remarks and columns.of("slot" if values.slots else "game") and not says.choice):
        yield from _like_choices(column, columns)
    yield from _like_part_of_a_name(column, columns)
    yield from _like_statuses(column)
    # Beside the guests' names or number, their addresses add nothing.
    if not (
        values.addresses
        and any(one.values.uses.total() >= values.uses.total() for one in columns.of("guests"))
    ):
        yield from _like_people(column)
    yield from _like_a_shape(column, columns)
    yield from _unexplained(column, columns)
    yield from _tells_rows_apart(column, columns)


def _despite_its_heading(column: ListColumn, columns: Columns) -> Iterator[_Likeness]:
    """Yield what a column looks like, though its heading has a word such as "age" or "lunch"."""
    says, values = column.says, column.values
    # "Teens (2pm)" is a session, but an arrival time is a bare time.
    named = values.mostly(lambda cell: (when := read_time(cell)).label and when.has_hour)
    is_untimed = not columns.of("slot", "session")
    could_be_slots = (
        says.has("slot", "day") or named or not (says.has("elsewhere", "other-time") or values.bare_dates)
    )
    if could_be_slots and values.slots and values.vary and is_untimed and not values.amounts:
        yield _Likeness("time slots", ["slot"])
    if values.games and not (says.has("elsewhere") or columns.of("game", "session")):
        yield _Likeness("games", ["game"])
    timed = [one for one in columns.all if one.choice.slot and one.values.ticks]
    if column in timed and len(timed) > 1 and is_untimed:
        yield _Likeness("seats at what its heading names", ["session"])  # as in "Tuesday lunch"
    if values.tables and values.vary and not columns.of("table"):
        yield _Likeness("tables", ["table"])
    if (
        values.roles
        and values.some(lambda cell: status_in(cell) is Status.GAME_MASTER)
        and not says.has("elsewhere")
    ):
        yield _Likeness("roles", ["role"])
    if values.statuses and values.warnings:
        yield _Likeness("statuses", ["status"])
    if says.has("status") and says.has("game") and values.answers and values.vary:
        yield _Likeness("statuses", ["status"])  # as in "Are you coming to the game and lunch?"
    if says.has("quantity") and values.counts and values.vary and max(values.counts) <= 10:
        yield _Likeness("a count of people", ["quantity", "guests"])
    is_worded = values.categories and not (values.counts or values.ticks)
    are_sittings = values.mostly(lambda cell: "sitting" in kinds(cell.partition(" ")[0]))
    if (says.has("slot") or (are_sittings and " or " in column.heading)) and is_worded and is_untimed:
        yield _Likeness("time slots", ["slot"])
    if says.has("cancelled") and values.vary and values.mostly(lambda cell: re.search(r"\d", cell)):
        yield _Likeness("refunds", ["cancelled"])  # as in "Amount refunded"


def _tells_rows_apart(column: ListColumn, columns: Columns) -> Iterator[_Likeness]:
    """Doubt a column in which one name has two rows that are otherwise alike, whatever its heading."""
    is_by_hand = columns.of(*NAME_FIELDS) and not (
        columns.product or columns.of("timestamp", "order", "ticket")
    )
    is_numbering = column.at == 0 and column.values.counts
    if not (is_by_hand and column.values.categories) or column.says.has("age") or is_numbering:
        return
    rows = list(
        zip(*(one.values.cells for one in columns.all if one.field), column.values.cells, strict=True)
    )
    filled = {row for row in rows if all(row)}
    if len({row[:-1] for row in filled}) < len(filled):
        yield _Likeness("the reason why someone has two rows", ["slot", "day", "game", "table"])


def _like_choices(column: ListColumn, columns: Columns) -> Iterator[_Likeness]:
    says, values = column.says, column.values
    is_ticked = values.sessions and (values.only_ones or not column.says.has("quantity", "status"))
    is_ticked = is_ticked and not (
        values.slots and says.choice and (says.choice.unread or values.days)
    )  # "Morning or evening?"
    if says.choice and not says.choice.status and is_ticked and (values.vary or columns.of("session")):
        yield _Likeness("seats at what its heading names", ["session"])
    for rival in columns.of("game", "day", "slot", "table") if values.slots or values.games else ():
        # As "Confirmed slot" is beside "Requested slot".
        overlaps = values.uses.keys() & rival.values.uses and values.cells != rival.values.cells
        if overlaps and not says.has("not"):
            yield _Likeness(f"another version of {rival.label}", [rival.field])
    if values.games and not column.follows_from(columns.of("game")):
        yield _Likeness("games", ["game"])
    # The days of an event are few, and many people share each.
    few = len(values.uses) <= min(4, values.uses.total() / 2)
    # Where another column says when people signed up, dates that they share may be when they play.
    if columns.of("timestamp") and not (
        columns.of("slot", "day", "session") or says.has("everyday", "cancelled")
    ):
        few = few or (values.categories and not values.sparse)
    any_dates = (values.bare_dates or (values.dates and values.all_differ)) and not few
    # Titles under "Session" settle the times, but do not say which of them are at one time.
    timed = [one for one in columns.of("slot", "day") if one.values.slots or not values.categories]
    if values.slots and values.vary and not (any_dates or column.follows_from(timed)):
        yield _Likeness("time slots", ["day" if columns.of("slot") and not values.hours else "slot"])
    if values.tables and values.vary and not column.follows_from(columns.of("table")):
        yield _Likeness("tables", ["table"])


def _like_part_of_a_name(column: ListColumn, columns: Columns) -> Iterator[_Likeness]:
    """Yield what a column may be that lies between the halves of a name, or beside them and holds "van"."""
    beside = {one.field for one in columns.all if abs(one.at - column.at) == 1} & {"first-name", "last-name"}
    halves = {"first-name", "last-name"} - {one.field for one in columns.all}
    if (
        beside
        and halves
        and column.values.proper_names
        and not (columns.of("player") or column.values.full_names)
    ):
        yield _Likeness("the other half of a name", [*halves])
    particles = column.values.mostly(lambda cell: "particle" in kinds(cell.split()[0]) and cell.islower())
    if not column.says.cues and ((len(beside) == 2 and column.values.words) or (beside and particles)):
        yield _Likeness("part of a name", ["middle-name", "name-ending"])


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
    is_marked = values.ticks or values.dates or (values.sparse and not values.proper_names)
    for field in ("cancelled", "waitlist"):
        if field in cues and ticked and values.vary and is_marked:
            yield _Likeness("statuses", [field], words)
        if field in column.says.fields and values.proper_names:
            yield _Likeness("names, or else reasons", ["player", field])
    answered = values.answers or values.some(lambda cell: status_in(cell) is Status.CANCELLED)
    answered &= values.only_ones or not values.counts
    answered &= values.vary or column.says.number is None  # "Response 1" may answer anything
    if ("status" in cues or not column.heading) and answered and not (all_coming or cues & _WITH_WHOM):
        yield _Likeness("statuses", ["cancelled" if "not" in cues else "status"], words)


def _like_a_shape(column: ListColumn, columns: Columns) -> Iterator[_Likeness]:
    """Yield what a column may be by its shape alone, whatever language it is in."""
    values, chosen = column.values, columns.of("game", "slot", "day", "session", "table")
    if chosen and values.vary and not (columns.of("status", "role") and not values.ticks):
        # Those who are not coming skip the rest of a form, or at least some of them do.
        rows = zip(values.cells, *(one.values.cells for one in chosen), strict=True)
        skipping, *others = {cell for cell, *choices in rows if not any(choices)} or {""}
        is_telling = 2 * values.uses[skipping] <= values.uses.total() and len(values.uses) <= 3
        if (
            skipping
            and not others
            and is_telling
            and not (columns.of("status") and column.says.has("everyday"))
        ):
            yield _Likeness("statuses", ["status"])
    about_more = [one for one in columns.all if one.field not in _WHO and not one.values.empty]
    if about_more == [column] and values.ticks and values.vary and not column.says.cues:
        yield _Likeness("statuses", ["status"])  # a list's only question is likely to be "Are you in?"
    if values.vary and values.hours and not values.moments and not columns.of("slot", "session"):
        yield _Likeness("time slots", ["slot"])
    beside = columns.all[max(0, column.at - 1) : column.at + 2]
    if _is_marked(column) and sum(map(_is_marked, beside)) > 1 and not columns.of("slot", "day"):
        yield _Likeness("seats at what its heading names", ["session"])


def _unexplained(column: ListColumn, columns: Columns) -> Iterator[_Likeness]:
    """Doubt any column that sorts people or names others, unless its heading shows that it is harmless."""
    says, values = column.says, column.values
    is_a_sum = columns.of("session") and "total" in kinds(column.heading)
    explained = (says.has("everyday", "group") and not says.has("slot", "day", "table")) or is_a_sum
    explained = explained or _is_off_topic(column, columns)
    if values.categories and values.some(bears_on_a_seat):
        explained = False
    exported = columns.product and columns.product.tickets and says.terse and not column.heading.endswith("?")
    singles_out = values.few_ticked or (values.names and (values.categories or values.sparse))
    if explained or (exported and not singles_out):
        return
    if values.sparse and values.dates and not says.cues:
        yield _Likeness("dates that only some people have", ["cancelled", "waitlist"])
    if column.holds_remarks or not _TELL_APART.isdisjoint(says.fields[:1]):
        return
    if values.some(str.isdecimal) and not (values.counts or values.categories):
        return
    if values.full_names and not (values.vary or says.fields) and len(values.cells) > 1:
        yield _Likeness("one person’s name", ["game-master"])
    if values.dates or values.moments or values.addresses or not values.vary:
        return
    if values.people and not columns.of(*NAME_FIELDS, "buyer"):
        return  # it is offered as the players' names
    if values.sparse and values.identifiers and values.codes:
        yield _Likeness("codes that only some people have", ["cancelled", "waitlist"])
    is_personal = values.mostly_differ and values.mostly(looks_private)
    if is_personal or any(map(column.is_part_of, columns.of("player"))):
        return
    if len(values.uses) == values.uses.total() and values.mostly(lambda cell: cell.count(" ") > 3):
        return  # each is a sentence of its own, and is searched as a remark
    chosen = columns.of("game", "slot", "day", "table", "ticket-type")
    if values.categories and any(column.follows_from([one]) and all(one.values.cells) for one in chosen):
        # It only describes what was chosen, unless it names who runs that.
        if values.proper_names and not (values.codes or values.mostly(str.isupper) or says.has("game")):
            yield _Likeness("names that go with a game or a time", ["game-master", "table"])
        return
    if values.ticks:
        yield _Likeness("a yes or no that may matter", ["status", "cancelled", "waitlist", "role", "session"])
    elif values.counts:
        if max(values.counts) <= 10 and not (values.serial or (column.at == 0 and values.counts == [1, 2])):
            yield _Likeness("numbers that may matter", ["quantity", "guests", "slot", "table"])
    elif (values.full_names and values.people) or (
        values.sparse and values.proper_names and values.mostly_differ
    ):
        yield _Likeness("people", ["player", "guests", "sit-with", "game-master", "character", "slot"])
    elif values.categories or (says.terse and len(values.uses) <= 12 and not values.codes):
        status = [] if columns.of("status") else ["status"]
        able = ["day" if columns.of("slot") else "slot", *status, "role", "game", "table", "remarks"]
        yield _Likeness("a choice that we do not know", able)


def _is_off_topic(column: ListColumn, columns: Columns) -> bool:
    """Tell whether a column is in English, and neither its heading nor its words have to do with a seat."""
    says, values = column.says, column.values
    if column.on_topic or values.full_names or not column.heading:
        return False
    if len(values.uses) == 2 and values.categories and not (values.ticks or values.counts):
        return False  # whatever splits people in two may be two roles or two sittings
    if not says.terse:
        return values.ticks or bool(values.counts) or not values.mostly(values.is_on_topic)
    # A word or two does not say what ticks, numbers or letters stand for.
    is_worded = values.mostly(lambda cell: re.search("[A-Za-z][a-z]{2}|[$£€]", cell)) and not values.ticks
    return (
        columns.in_english
        and is_worded
        and not (values.some(values.is_on_topic) or values.counts or values.sparse)
    )


def _is_marked(column: ListColumn) -> bool:
    """Tell whether a column could be one of a grid of sessions, such as "Week 1" or a scenario's title."""
    values = column.values
    is_question = column.says.cues or column.says.fields or column.heading.endswith("?")
    only_marks = "" in values.cells and not values.some(lambda cell: yes_or_no(cell) is False)
    return values.ticks and not is_question and (only_marks or column.says.number is not None)


def _like_people(column: ListColumn) -> Iterator[_Likeness]:
    values, cues = column.values, {*column.says.cues, *column.says.fields}
    said = {kind for word in words_in(column.heading) for kind in kinds(word)}
    if (
        ("name" in said or values.full_names)
        and values.proper_names
        and not cues & {"guests", "sit-with", "game-master"}
    ):
        if "companion" in said:
            yield _Likeness("guests", ["guests", "sit-with", "player"])
        elif "player" in said and "everyday" not in cues:
            yield _Likeness("players’ names", ["player", "guests"])
    if values.addresses and not cues & {"everyday", "sit-with", "game-master"}:
        yield _Likeness("the addresses of guests", ["guests"])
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
    if (
        "quantity" in cues
        and values.counts
        and max(values.counts) <= 30
        and set(values.counts) not in ({0}, {1})
    ):
        yield _Likeness("a count of people", ["quantity", "guests"])
