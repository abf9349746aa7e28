"""Asking about each remark that could change a seat, wherever in a row it stands."""

import re
from collections.abc import Iterator

from sheetpress.core.words import quote
from sheetpress.event.languages import could_be_a_name, is_english, words_in
from sheetpress.event.signups.cells import remarks, words
from sheetpress.event.signups.cells.choices import SeatChoice
from sheetpress.event.signups.cells.names import is_bare_name
from sheetpress.event.signups.cells.words import Status
from sheetpress.event.signups.columns.column import ListColumn
from sheetpress.event.signups.columns.fields import CHOICE_FIELDS, DETAIL_FIELDS
from sheetpress.event.signups.questions import Doubt
from sheetpress.event.signups.rows.row import ListRow, SeatChange
from sheetpress.event.times import read_time

_FIGURES = re.compile(r"#?\d[\d/:. T-]*(?:Z|[AP]M)?")
_MEANINGS = (
    ("If it changes nothing", "coming"),
    ("To put them on the waiting list", "waiting"),
    ("To leave them out", "cancelled"),
    ("If they run a table", "game-master"),
    ("For one seat more, or as many as you write", "+1"),
)


def changes(row: ListRow, *, counted: bool) -> Iterator[SeatChange]:
    """Yield what the remarks in a row's cells do, and note a doubt for each that has to be asked about.

    `counted` says that the row already asks for several seats, so a remark about company adds nothing.
    """
    for column in row.context.with_remarks:
        if not (cell := row[column]) or any(doubt.words == cell for doubt in row.doubts):
            continue
        if (column, cell) not in row.context.remarks:
            row.context.remarks[column, cell] = _plain_change(cell, column) or _reason_to_ask(row, column)
        found = row.context.remarks[column, cell]
        if isinstance(found, SeatChange):
            yield found
        elif found is None:
            if column.holds_remarks and column.field in ("", "remarks") and cell.count(" ") > 2:
                row.context.passed_over.append(row.number)
        else:
            is_a_ticket = column.field == "ticket-type"
            if counted and found and found == remarks.company_in(cell) and not is_a_ticket:
                continue
            ignorable = column.name if column.field in ("", "remarks") else ""
            yield asked(row, cell, found, f"under {column.label}", ignorable)._replace(each=is_a_ticket)


def asked(row: ListRow, remark: str, reason: str, place: str, column: str = "") -> SeatChange:
    """Return what the organiser says that a remark does, or else note a doubt.

    A remark may be private, so the question quotes only `reason`, the words of it that we know.
    """
    key = remarks.remark_key(remark)
    if meaning := row.means.get(key):
        if guests := words.guests_in(meaning):
            return SeatChange(guests=guests)
        if status := words.status_in(meaning):
            return SeatChange(SeatChoice(status=status))
        if (choice := row.choices.time(meaning)).says_something or choice.spread:
            return SeatChange(choice)
    meanings = list(_MEANINGS)
    if (remarks.party_in(remark) or remarks.company_in(remark)) and (size := re.search(r"\b[3-9]\b", remark)):
        meanings.append((f"For {size[0]} seats in all", f"+{int(size[0]) - 1}"))
    if more := re.search(r"\+ ?([2-9])\b", remark):
        meanings.append((f"For {more[1]} seats more", f"+{more[1]}"))
    # The date in "dropped out 3/11" is not a time slot.
    if (when := read_time(remark)).is_time and (when.has_hour or not words.warning_in(remark)):
        cells = (cell for one in row.of("slot", "day") for cell in one.values.samples)
        slots = [*dict.fromkeys(item for cell in cells for item in row.choices.items(cell)[0])] or [str(when)]
        meanings += ((f"For {slot}", slot) for slot in slots)
    if row.choices.title_in(remark):
        meanings += ((f"For {game.title}", game.slug) for game in row.choices.games)
    says = f" says {quote(reason)}. Does it" if reason else " may matter. Does it"
    text = f"The remark {place}{says} change who is seated? For a change that is not offered, edit the list."
    row.doubts.append(Doubt(key, text, tuple(meanings), column))
    return SeatChange()


def asked_about_aside(row: ListRow, aside: str) -> SeatChange:
    """Do the same for a remark beside a name, as in "Bo (maybe)"."""
    known = aside if words.kinds(aside) or not any(map(str.isalpha, aside)) else ""
    return asked(row, aside, known or remarks.doubtful_words(aside, row.choices), "beside a name")


def after_any_reinstatement(row: ListRow, choice: SeatChoice) -> SeatChoice:
    """Ask about a remark such as "now has a seat", in the row of someone who is waiting or has cancelled."""
    if choice.status not in (Status.WAITING, Status.CANCELLED):
        return choice
    for cell in row.raw:
        if cell not in row.means and (said := remarks.reinstatement_in(cell[:300])):
            key = remarks.remark_key(cell)
            if status := words.status_in(row.means.get(key)):
                return choice._replace(status=status)
            meanings = (("To seat them", "coming"), ("If not", choice.status))
            text = f"A remark says {quote(said)} about someone who has no seat. Do they get one?"
            row.doubts.append(Doubt(key, text, meanings, even_if_unseated=True))
    return choice


def _plain_change(cell: str, column: ListColumn) -> SeatChange | None:
    """Read a remark that is a status or a "+1" and nothing else, or a "+1" after a game."""
    if column.field == "game" and (plus := re.fullmatch(r"[^+()]+\+\s?(\d)", cell)):
        return SeatChange(guests=int(plus[1]))
    if column.field != "remarks":
        return None
    if status := Status.WAITING if words.WAITING_NUMBER.fullmatch(cell) else words.status_named(cell):
        return SeatChange(SeatChoice(status=status))
    first, *rest = words.clauses(cell) or [""]
    is_explained = len(rest) == 1 and "reason" in words.kinds(rest[0].partition(" ")[0])
    if is_explained and words.status_named(first) is words.status_in(cell) is Status.CANCELLED:
        return SeatChange(SeatChoice(status=Status.CANCELLED))  # "Cancelled - rang on Tuesday"
    return SeatChange(guests=int(cell)) if re.fullmatch(r"\+\d", cell) else None


def _reason_to_ask(row: ListRow, column: ListColumn) -> str | None:
    """Return the words for which to ask about a cell, "" if it is just not understood, or else None."""
    cell, says = row[column], column.says
    if column.field in ("quantity", "guests"):
        return _reason_beside_a_count(cell) or None
    if column.field in ("status", "role") or (column.field == "session" and words.yes_or_no(cell)):
        return _reason_after_a_yes(cell, row) or _unread_tag(row, column) or None
    if column.field in CHOICE_FIELDS:
        return _reason_beside_a_choice(row, column) or _unread_tag(row, column) or None
    if column.field in ("email", "pronouns"):
        return (
            words.warning_in(cell) or remarks.tag_in(row.raw[column.at]) or remarks.grave_words(cell) or None
        )
    if {"seat", "ticket"} & {column.field, *says.fields} and _is_several_numbers(cell, column):
        return cell
    if column.field in DETAIL_FIELDS or "seat" in says.fields:
        if reason := _reason_in_a_detail(row, column):
            return reason
        if column.field:
            return None
    if re.match(r"-\W?\d", cell) and column.values.payments:
        return cell
    if says.has("other") and not column.field:
        # A heading's one word does not explain a sentence about whoever wrote it.
        is_personal = cell.count(" ") > 5 and re.search(r"\b(I|[Ww]e|me)\b", cell) and not says.has("private")
        news = remarks.grave_words(cell) if is_personal else ""
        warnings = (one for one in words.clauses(cell) if "warning" in words.kinds(one))
        return next(warnings, news) or None
    if re.fullmatch(r"[A-Z]{1,2} ?\d\d?", cell) and column.values.some(str.isdecimal):
        return cell  # "R1" among the numbers of those who have a seat
    if says.has("private") or column.field == "access":
        more = remarks.grave_words(cell) or remarks.company_in(cell) if says.has("remarks") else ""
        return words.warning_in(cell) or more or None
    if cell in ("?", "❌") or words.status_named(cell) in (Status.CANCELLED, Status.WAITING):
        return cell
    if not column.holds_remarks:
        is_free = cell.count(" ") > 1 and not says.has("everyday", "sit-with", "group")
        is_free = is_free and (says.terse or column.on_topic)
        return remarks.grave_words(cell) or (remarks.company_in(cell) if is_free else "") or None
    # An organiser's note is written for a reason. Most of what people add to a form is only chat.
    chatty = bool(row.of("timestamp", "order")) and (says.has("comments") or not says.terse)
    if reason := remarks.doubtful_words(cell, row.choices, chatty=chatty):
        return reason
    in_english = row.context.columns.in_english or is_english(cell)
    return None if chatty or remarks.is_harmless(cell, in_english=in_english) else ""


def _reason_beside_a_count(cell: str) -> str:
    """Search the rest of a cell such as "2 (1 refunded)"."""
    rest = "" if words.count_in(cell) is None else re.sub(r"^\W*\w+", "", cell).strip(" ()")
    return rest and (
        remarks.grave_words(rest) or words.cell_phrases().find(words_in(rest), ["unsure", "not"])
    )


def _is_several_numbers(cell: str, column: ListColumn) -> bool:
    """Tell whether a cell is like "2-3" or "41 & 42", in a column that also has single numbers."""
    return bool(re.fullmatch(r"\d+(?: ?(?:[-–,&+/]|and) ?\d+)+", cell)) and column.values.some(str.isdecimal)


def _reason_in_a_detail(row: ListRow, column: ListColumn) -> str:
    """Search a cell such as a character's name or an order's number for what else is written in it."""
    cell = re.sub(r" ?(GMT|UTC)[+-][\d:]+$", "", row[column])
    if _FIGURES.fullmatch(cell) or is_bare_name(cell) or words.is_open(cell):
        return ""
    if column.field == "game-master" and (
        words.status_named(cell) or column.values.ticks or row.gives_times(column)
    ):
        return ""  # it is read as a status or a time, and is no name
    if column.field != "character" and words.status_named(cell) in (Status.WAITING, *words.ABSENT):
        return cell
    if (tag := remarks.tag_in(cell)) and not could_be_a_name(tag):
        return tag
    # A name has capitals, so that "Brother Flu" is no news.
    small = " ".join(word for word in cell.split() if not word.istitle())
    if (
        column.field == "character"
        and not row.of("game", "session")
        and (title := row.choices.title_in(cell))
    ):
        return title
    if column.field in ("character", "group"):
        more = remarks.company_in(small) if small.count(" ") else ""
        return words.warning_in(small) or more
    return words.warning_in(cell)


def _unread_tag(row: ListRow, column: ListColumn) -> str:
    """Return a tag such as "x2" or "?" at the end of a choice or a status, unless that has been read."""
    cell = row[column]
    if cell in row.means or not (tag := remarks.tag_in(cell)) or words.is_open(cell):
        return ""
    if column.field in ("status", "role", "session") and words.status_in(cell) not in (None, Status.COMING):
        return ""
    counts_guests = column.field in ("status", "role") and words.guests_in(tag)
    is_counted = counts_guests or (column.field == "session" and tag.startswith("+"))
    status = row.choices.one(row.choices.items(cell)[0][-1]).status
    return "" if is_counted or status not in (None, Status.COMING) else tag


def _reason_after_a_yes(cell: str, row: ListRow) -> str:
    """Search the rest of an answer such as "Yes, but only the afternoon"."""
    if not words.yes_or_no(cell) or words.status_in(cell) is not Status.COMING:
        return ""
    rest = (one for one in words.clauses(cell)[1:] if not (words.status_named(one) or words.guests_in(one)))
    return remarks.doubtful_words(", ".join(rest), row.choices)


def _reason_beside_a_choice(row: ListRow, column: ListColumn) -> str:
    """Search what is left over beside a game or a time, as in "Droids x2" or "not Sunday"."""
    cell = row[column]
    if cell in row.means or words.is_open(cell) or words.status_named(cell) or not column.values.vary:
        return ""
    if column.field == "ticket-type" or (column.field == "table" and cell.islower()):
        return remarks.party_in(cell)
    first, *others = words.clauses(cell) or [""]
    if others and words.is_open(first) and (grave := remarks.grave_words(", ".join(others))):
        return grave  # as in "Either, but I may have to miss it"
    for item in row.choices.items(cell)[0]:
        choice, when = row.choices.one(item), read_time(item)
        if choice.status or words.status_in(item):
            continue
        if not (choice.game or when.is_time):
            return words.warning_in(item) if column.field in ("slot", "day") else ""
        rest = choice.unread if choice.says_something else when.label or ""
        if "unsure" in words.kinds(rest):
            return rest
        if (
            reason := remarks.caveat_in(rest)
            or "".join(re.findall(r"^[2-9] ?[x×]\s|\s[x×]\s?\d$|\?$", item)).strip()
        ):
            return reason
    return ""
