"""Who a row is for: its names, and how many guests come with them."""

import re
from itertools import zip_longest
from typing import NamedTuple

from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.words import fold, quote
from sheetpress.event.languages import could_be_a_name
from sheetpress.event.signups.cells import words
from sheetpress.event.signups.cells.choices import SeatChoice, names_a_slot
from sheetpress.event.signups.cells.names import (
    Named,
    could_be_no_name,
    could_be_two_names,
    host_of_party,
    is_a_party,
    is_a_sentence,
    is_guest,
    is_unlike_a_name,
    is_vacant,
    read_name,
    split_label,
    split_names,
    without_bullet,
)
from sheetpress.event.signups.cells.remarks import is_harmless
from sheetpress.event.signups.cells.sections import lead_ins
from sheetpress.event.signups.cells.words import Status, kinds, status_named, yes_or_no
from sheetpress.event.signups.columns.column import ListColumn
from sheetpress.event.signups.questions import Doubt, Meanings, name_doubt
from sheetpress.event.signups.rows.remarks import asked_about_aside
from sheetpress.event.signups.rows.row import NO_NAME, UNNAMED, ListRow, SeatChange
from sheetpress.event.signups.rows.wants import own_game

_EMPTY_BOX = re.compile(r"\W*(?:\[ ?\]|☐)")
_TICKED_BOX = re.compile(r"\W*(?:\[[xX]\]|[☑☒✅])")


class HeadCount(NamedTuple):
    seats: int | None  # in all, if the row gives a number; a refund's is below zero
    guests: int  # with no names
    named: list[Named]


def players(row: ListRow) -> list[tuple[list[Named], SeatChoice]]:
    """Return the people that a row names, under each heading on their line, as in "Table 1: Ada, Bo"."""
    people, heading, later = list[Named](), SeatChoice(), list[tuple[list[Named], SeatChoice]]()
    for column in row.of("player"):
        if not column.says.choice:
            line = without_bullet(row[column])
            labelled = lead_ins(line, row.choices) or [_lead_in_meant(row, line) or (heading, row[column])]
            (heading, names), *others = labelled
            later += ((people_in(row, more, column, several=True), label) for label, more in others)
            named, game = people_in(row, names, column, several=names != row[column]), own_game(row, column)
            people += (one._replace(choice=one.choice.over(game)) for one in named) if game else named
    if not people:
        firsts, lasts = ([row[one] for one in row.of(field)] for field in ("first-name", "last-name"))
        middles, endings = (
            ["" if words.is_blank(row[one]) else row[one] for one in row.of(field)]
            for field in ("middle-name", "name-ending")
        )
        for first, middle, last, ending in zip_longest(firsts, middles, lasts, endings, fillvalue=""):
            if first or last:
                name = " ".join(filter(None, (*_name_parts(first, middle, last), ending)))
                people += people_in(row, first if first == last and first in row.means else name)
    if all(one.choice.status is Status.NOT_A_PERSON for one in people):
        people = _buyers(row) or _lone_guests(row) or people
    return [(people, heading), *later]


def _buyers(row: ListRow) -> list[Named]:
    """Return whoever booked. Doubt them where a booking's row may only head the rows of its players."""
    people = people_in(row, " ".join(filter(None, (row[one] for one in row.of("buyer")))))
    if not (people and row.context.buyers_stand_apart):
        return people
    if (key := "only a buyer") not in row.means:
        meanings = (("To seat them", "coming"), ("If their players have rows of their own", "not-a-person"))
        row.doubts.append(Doubt(key, "There is only the name of whoever booked.", meanings))
    return [
        SeatChange(SeatChoice(status=status_named(row.means(key)))).applied_to_person(one) for one in people
    ]


def _lone_guests(row: ListRow) -> list[Named]:
    """Take the names under "Guest" for a row's own, if it has no sign of anyone else."""
    column = next((one for one in row.of("guests") if row[one] and one.values.proper_names), None)
    if not column or row.address:
        return []
    people = people_in(row, row[column], several=True)
    row.empty(column)
    return people


def _name_parts(first: str, middle: str, last: str) -> tuple[str, ...]:
    """Return the parts of a name, less one that only fills its box or that the other repeats."""
    given, family = first.casefold(), last.casefold()
    if given.endswith(f" {family}") or (given == family and " " in given):
        return (first,)
    if family.startswith(f"{given} "):
        return (last,)
    return first, middle, "" if first and words.is_blank(last) and not last.isalpha() else last


def _lead_in_meant(row: ListRow, line: str) -> tuple[SeatChoice, str] | None:
    """Split a line such as "Peruneet: Ada, Bo", if the organiser has said what its unknown label means."""
    label, names = split_label(line)
    status = status_named(row.means.get(f"{label}:")) if label else None
    return (SeatChoice(status=status), names) if status else None


def nameless(row: ListRow) -> list[Named]:
    """Return someone with no name for a row that lacks one, unless it is a seat that nobody has taken."""
    names = row.context.names
    only_address = any(row.raw[one.at] and not row[one] for one in names)
    after = (one for one in row.context.used if one.at > names[0].at and one.field != "timestamp")
    answered = any(yes_or_no(row[one]) is not False and "vacant" not in kinds(row[one]) for one in after)
    columns = row.context.columns
    numbers_seats = any(one.says.fields == ("seat",) and one.values.counts for one in columns.all)
    if numbers_seats or (columns.product and columns.product.lists_open_seats):
        answered = False
    if not (row.address or only_address or (answered and not any(row[one] for one in names))):
        return []
    if NO_NAME not in row.means:
        what = "only an e-mail address, which is never printed" if only_address else "no name"
        meanings: Meanings = (
            (f"To seat them as {quote(UNNAMED)}", "coming"),
            ("To leave them out", "cancelled"),
        )
        meanings += () if row.address or only_address else (("If it is the person above", "ditto"),)
        row.doubts.append(
            Doubt(NO_NAME, f"There is {what}. Write the player’s name, if you know it.", meanings)
        )
    return [Named("", choice=SeatChoice(status=status_named(row.means(NO_NAME))))]


def people_in(
    row: ListRow, text: str, column: ListColumn | None = None, *, several: bool = False
) -> list[Named]:
    """Read the people in one cell. With `several`, a comma parts them."""
    if row.context.is_only_a_name(text) and not (column and column.values.bulleted):
        return [Named(text)]
    values = column.values if column else None
    stray = bool(values and values.bulleted and not several and without_bullet(text) == text)
    may_head = not (stray and values and text in values.below_the_bullets)
    unticked = values and _EMPTY_BOX.match(text) and values.some(_TICKED_BOX.match)
    if is_vacant(text := without_bullet(text)):
        return []
    if values and values.games_follow and (title := row.choices.title_in(text)):
        text = re.sub(rf"(?<=\w) (?={re.escape(title)})", " - ", text, count=1)
    people = [
        each for one in _named_in(row, text, column, several=several) for each in _at_each_time(row, one)
    ]
    people = [one._replace(remark=one.remark or "☐") for one in people] if unticked else people
    of_cell = row.means.get(text)
    return [_checked(row, one, of_cell, stray=stray, may_head=may_head) for one in people]


def _named_in(row: ListRow, text: str, column: ListColumn | None, *, several: bool) -> list[Named]:
    """Split a cell into its people, as the organiser says or else as it looks. Doubt it if it is unclear."""
    meaning = fold(row.means.get(text))
    if meaning == "severalpeople":
        names = split_names(re.sub(r"[/&、]|\+(?!\s?\d)| {3,}", ",", text), several=True)
    elif _is_prose(row, text) and not several:
        return [Named(words.without_phone(text))]  # to be asked about whole
    elif meaning in ("oneperson", "notaperson"):
        names = [text]
    else:
        several |= column is not None and column.lists_people
        names = split_names(text, several=several)
        odd = any(name[0].islower() != text[0].islower() for name in names)  # as in "Ada - dice and snacks"
        if len(names) > 1 and not several and ("\n" in text or odd):
            row.doubts.append(_one_or_several(" ".join(text.split())))
    people = [read_name(name, row.choices) for name in names if not is_vacant(name)]
    is_explained = meaning or (column and column.values.surnames_first and "," in text)
    # Beside "Ada, Bo, Cy", "Ruth, Colin" is more likely two people than one name turned round.
    is_a_pair = (
        len(people) == 1
        and "," in people[0].name
        and column
        and column.values.some(lambda cell: cell.count(",") > 1)
    )
    has_a_gap = re.search(r"\w \w+ {3,}\w+ \w", text) and any(one.name.count(" ") > 2 for one in people)
    if not is_explained and (is_a_pair or has_a_gap or any(could_be_two_names(one.name) for one in people)):
        row.doubts.append(_one_or_several(text))
    return people


def _is_prose(row: ListRow, text: str) -> bool:
    """Tell whether a row holds nothing but a sentence, with no dash to set a name apart."""
    is_alone = sum(map(bool, row.raw)) == 1 and not re.search(r"\s[-–—]|[-–—]\s", text)
    return is_alone and (is_a_sentence(text) or (_is_a_jotting(row, text) and "(" not in text))


def _is_a_jotting(row: ListRow, text: str) -> bool:
    """Tell whether text is a note or several words with no capital, in a list whose names have them."""
    if not text.islower() or is_guest(text):
        return False
    is_a_note = len(re.findall(r"[^\W\d_]{2,}", text)) > 2 or is_harmless(text, in_english=False)
    return is_a_note and not row.context.names[0].values.mostly(str.islower)


def _at_each_time(row: ListRow, one: Named) -> list[Named]:
    """Read a remark that is only times, as in "Ada (Sat and Sun)", as the same person at each."""
    times = (row.choices.times(one.remark) if one.remark else None) or []
    slots = [slot for time in times for slot in time.either or [time.slot]]
    if len(slots) < 2 or not all(map(names_a_slot, slots)):
        return [one]
    return [one._replace(choice=time.over(one.choice), remark="") for time in times]


def _checked(row: ListRow, one: Named, of_cell: str, *, stray: bool, may_head: bool) -> Named:
    """Apply what the organiser says of a name and of its remark, and doubt whichever is unexplained.

    `of_cell` is what they say of the whole cell. A `stray` name has no bullet, where others have.
    """
    meaning = row.means.get(one.name) or (of_cell if status_named(of_cell) and not one.choice.status else "")
    change = SeatChange(SeatChoice(status=status_named(meaning)), words.guests_in(meaning))
    if change.choice.status is Status.NOT_A_PERSON:
        return one._replace(choice=change.choice)
    # Whoever leaves an address or fills in a form is a person, however they type their name.
    by_hand = not (row.address or row.of("timestamp", "order") or row.context.names[0].values.odd_names)
    odd = could_be_no_name(one.name, row.choices) or (
        by_hand and (_is_a_jotting(row, one.name) or is_unlike_a_name(one.name))
    )
    is_party = is_a_party(one.name)
    if is_party and not meaning:
        meanings = tuple((f"If it is {size + 1}", f"+{size}" if size else "coming") for size in range(5))
        row.doubts.append(Doubt(one.name, f"How many people is {quote(one.name)}?", meanings))
    elif is_party:
        one = one._replace(name=host_of_party(one.name))
    elif (odd or (stray and not one.choice.status)) and not (meaning or of_cell):
        doubt = name_doubt(one.name, alone=may_head and sum(map(bool, row.raw)) == 1)
        row.doubts.append(doubt._replace(label=split_label(one.name)[0]))
    one = change.applied_to_person(one)
    return asked_about_aside(row, one.remark).applied_to_person(one) if one.remark else one


def _names_guests(column: ListColumn, cell: str) -> bool:
    """Tell whether a cell under "Guests" is their names, and not words such as "about two" among numbers."""
    among_counts = column.values.some(lambda other: words.count_in(other) is not None)
    if (among_counts or column.values.ticks or is_a_sentence(cell)) and not cell.istitle():
        return False
    return "unsure" not in kinds(cell) and not re.search(r"\d", cell)


def _one_or_several(text: str) -> Doubt:
    meanings = (("If it is one", "one-person"), ("If it is more", "several-people"))
    return Doubt(text, f"Is {quote(text)} one person?", meanings)


def _how_many(cell: str, column: ListColumn) -> Doubt:
    meanings = tuple((f"If it is {number}", str(number)) for number in range(4))
    return Doubt(cell, f"How many is {quote(cell)} under {column.label}?", meanings)


def head_count(row: ListRow) -> HeadCount:
    seats, guests, named = None, 0, []
    for column in row.of("quantity", "guests"):
        cell = row.means(row[column])
        if column.field == "guests" and not re.search(r"\w", cell):
            guests = max(guests, row.raw[column.at].count("@"))  # each is given only by an address
        if words.is_blank(cell) or "alone" in kinds(cell):
            continue
        if refund := re.fullmatch(r"[-−](\d{1,6})(?:[.,]0+)?", cell):
            if column.field == "guests":
                raise SheetpressError(f"The number of guests is {cell}. Correct it.")
            return HeadCount(-int(refund[1]), 0, [])
        more = words.guests_in(cell)
        count = words.count_in(cell)
        if column.field == "quantity" and (more or count is not None):
            seats = (seats or 0) + (more + 1 if more else count or 0)
        elif column.field == "guests" and (more or count is not None):
            guests = (
                max(guests, more or count or 0)
                if column.says.number is None
                else guests + (more or count or 0)
            )
        elif column.field == "guests" and yes_or_no(cell) is not None and not could_be_a_name(cell):
            stated = next(filter(None, map(words.count_in, words.clauses(cell)[1:])), 1)
            guests = max(guests, stated if yes_or_no(cell) else 0)
        elif "party" in kinds(cell):
            row.doubts.append(_how_many(cell, column))
        elif column.field == "guests" and "companion" in kinds(cell):
            guests = max(guests, 1)
        elif column.field == "guests" and _names_guests(column, cell):
            named += people_in(row, cell, several=True)
        else:
            row.doubts.append(_how_many(cell, column))
    for column in row.of("status", "role"):
        # As in "Yes, with a friend".
        said = words.clauses(row[column].replace("+", ", +"))
        guests = max([guests, *map(words.guests_in, said)])
    # A count of guests beside their names counts the same people.
    return HeadCount(_less_refunds(row, seats), max(0, guests - len(named)), named)


def _less_refunds(row: ListRow, seats: int | None) -> int | None:
    """Take the seats that were given back off those that were booked. With no quantities, a row is one."""
    refunded = 0
    for column in row.of("refunded"):
        cell = row.means(row[column])
        count = words.count_in(cell.lstrip("-−"))
        if count is None and yes_or_no(cell) is not False and not words.is_blank(cell):
            row.doubts.append(_how_many(cell, column))
        refunded += count or 0
    booked = (seats or 0) if row.of("quantity") else 1
    if refunded > booked:
        what = f"This refunds {refunded}, but does not say that so many were booked. Correct the quantity."
        row.problems.append(Problem("", what))
    return booked - refunded if 0 < refunded <= booked else seats
