"""What a row is for: a game, a table and a time, in each time slot that it asks for."""

import re
from itertools import product
from typing import Literal

from sheetpress.core.errors import Hint, Problem, SheetpressError
from sheetpress.core.words import fold, quote, suggest
from sheetpress.event.languages import words_in, words_under
from sheetpress.event.signups.cells import remarks, words
from sheetpress.event.signups.cells.choices import (
    ANY_GAME,
    SeatChoice,
    days_in_range,
    names_a_slot,
    with_its_time,
)
from sheetpress.event.signups.cells.sections import heading_meant
from sheetpress.event.signups.cells.words import Status, is_blank, is_open, kinds
from sheetpress.event.signups.columns.column import ListColumn
from sheetpress.event.signups.columns.fields import CHOICE_FIELDS
from sheetpress.event.signups.questions import Doubt, status_doubt
from sheetpress.event.signups.rows.row import ListRow
from sheetpress.event.times import HOUR, PARTS, holds_two_times, read_time

MOST_CHOICES = 100  # in one row
_ANY = SeatChoice(game=ANY_GAME)
_AT_TIMES = {"waitlist": Status.WAITING, "game-master": Status.GAME_MASTER}  # fields that may hold time slots


def wants(row: ListRow, under: SeatChoice) -> list[SeatChoice]:
    """Return one choice for each seat that a row wants. `under` is what is known from elsewhere."""
    key = under, *(row[one] for one in row.of(*CHOICE_FIELDS, *_AT_TIMES, "most-games"))
    if key not in row.context.wants:
        earlier = len(row.doubts)
        row.context.wants[key] = _read(row, under), row.doubts[earlier:]
        del row.doubts[earlier:]
    choices, doubts = row.context.wants[key]
    row.doubts += doubts
    return choices


def own_game(row: ListRow, player: ListColumn) -> SeatChoice | None:
    """Return the game in a column that belongs to one of a row's several players, if there is one."""
    later = [one for one in row.of("player", "own-game") if one.at > player.at]
    column = min(later, key=lambda one: one.at, default=player)
    return next(iter(_games(row, column)), None) if column.field == "own-game" else None


def _read(row: ListRow, under: SeatChoice) -> list[SeatChoice]:
    sessions = [choice for column in row.of("session") for choice in _session(row, column)]
    if row.of("session") and not sessions:
        sessions = [SeatChoice(status=Status.NOT_PLAYING)]
    # From the least exact source to the most.
    sources = [
        *(_ticket(row, column) for column in row.of("ticket-type")),
        *(_games(row, column) for column in row.of("game")),
        *([_table(row, column)] for column in row.of("table")),
        *(_times(row, column) for column in row.of("day", "slot")),
        sessions,
    ]
    choices = [under]
    for source in filter(None, sources):
        pairs = list(product(choices, source))
        agreed = [new.over(old) for old, new in pairs if not _clash(old, new)]
        choices = list(dict.fromkeys(agreed or (_chosen(row, old, new) for old, new in pairs)))
        if len(choices) > MOST_CHOICES:
            raise SheetpressError(f"This row asks for more than {MOST_CHOICES} time slots. Split it up.")
    for column in row.of("most-games"):
        choices = _at_most(row, column, choices)
    others = [
        time._replace(status=_AT_TIMES[column.field]).over(choices[0]._replace(slot="", either=()))
        for column in row.of(*_AT_TIMES)
        if row.gives_times(column)
        for time in _times(row, column)
    ]
    choices = [one for one in choices if one.slot or one.either or one.spread or not others] + others
    return _one_game_a_slot(row, [meant for choice in choices for meant in _as_meant(row, choice)])


def _at_most(row: ListRow, column: ListColumn, choices: list[SeatChoice]) -> list[SeatChoice]:
    """Give one seat, at any of their times, to someone who is free for several but wants one game."""
    most, seats = words.count_in(row[column]), [one for one in choices if one.status in (None, Status.COMING)]
    times = tuple(dict.fromkeys(one.slot for one in seats if one.slot))
    is_open_ended = any(one.spread == "all" for one in seats)
    if not most or (most >= len(times) and not (most == 1 and is_open_ended)):
        return choices
    if most > 1 or len({one.game for one in seats}) > 1:
        hint = Hint("For a seat in each", "ignore", (column.name,))
        text = f"This row has more time slots than it wants under {column.label}. Remove some."
        raise SheetpressError(Problem("", text, (hint,)))
    seat = seats[0]._replace(spread="any") if is_open_ended else seats[0]._replace(slot="", either=times)
    return [seat, *(one for one in choices if one not in seats)]


def _as_meant(row: ListRow, choice: SeatChoice) -> list[SeatChoice]:
    """Apply what the organiser says of a slot that is only part of a cell, or is made of two."""
    if row.means(choice.slot) in (choice.slot, Status.COMING):
        return [choice]
    meaning = row.means(choice.slot).removesuffix(":")
    times = row.choices.times(meaning) or [row.choices.time(meaning)]
    return [time.over(choice._replace(slot="")) for time in times]


def _clash(old: SeatChoice, new: SeatChoice) -> str:
    """Name what two of a row's sources disagree about: "slot", "game", or nothing."""
    first, second = read_time(old.slot), read_time(new.slot)
    # "10am to 6pm" holds "2pm".
    within = first.start and first.end and second.start and first.start <= second.start < first.end
    facts: list[tuple[object, object]] = [
        (first.weekday, second.weekday),
        (first.date, second.date),
        (first.part, second.part),
    ]
    if second.start and not second.part and first.part and first.start is None:
        facts.append((True, PARTS[first.part][0] <= second.start / HOUR < PARTS[first.part][1]))
    facts += [] if within else [(first.start, second.start)]
    if any(one != other and None not in (one, other) for one, other in facts):
        return "slot"
    return "game" if len({old.game, new.game} - {"", ANY_GAME}) > 1 else ""


def _chosen(row: ListRow, old: SeatChoice, new: SeatChoice) -> SeatChoice:
    """Take whichever of two sources the organiser says is right, or else note a doubt."""
    fact = _clash(old, new)
    one, other = getattr(old, fact), getattr(new, fact)
    if (said := f"{one} or {other}") not in row.means:
        meanings = ((f"For {one}", one), (f"For {other}", other))
        text = f"Is the {fact} {quote(one)} or {quote(other)}? The list says both."
        row.doubts.append(Doubt(said, text, meanings))
    if fold(row.means(said)) == fold(one):
        return new.over(old)._replace(**{fact: one})
    return new.over(old)


def _one_game_a_slot(row: ListRow, choices: list[SeatChoice]) -> list[SeatChoice]:
    by_slot: dict[tuple[object, ...], list[SeatChoice]] = {}
    for choice in choices:
        by_slot.setdefault((choice.slot, choice.either, choice.status or Status.COMING), []).append(choice)
    kept = []
    for rivals in by_slot.values():
        titles = sorted(game.title for game in row.choices.games if game.slug in {one.game for one in rivals})
        meaning = row.means(said := " and ".join(titles))
        if len(titles) < 2 or "all" in kinds(meaning):
            kept += rivals
            continue
        if said not in row.means:
            meanings = (
                ("For one seat at either", "any"),
                ("For a seat at the first", "first"),
                ("For a seat at each", "all"),
            )
            row.doubts.append(
                Doubt(said, f"This names more than one game for one time: {quote(said)}.", meanings)
            )
        game = rivals[0].game if meaning == "first" else row.choices.one(meaning).game
        kept.append(rivals[0]._replace(game=game or ANY_GAME))
    return kept


def _games(row: ListRow, column: ListColumn) -> list[SeatChoice]:
    cell = row.means(row[column])
    if row[column] in row.means and cell.endswith(":"):
        return [heading_meant(cell, row.choices).over(_ANY)]
    first = next(iter(words.clauses(cell)), "")
    if "none" in words_in(first) and is_blank(first) and not column.says.has("preference"):
        if first in row.means:
            return [SeatChoice(status=words.status_named(row.means(first))).over(_ANY)]
        row.doubts.append(status_doubt(first, f"under {column.label}"))
    if is_open(cell):
        return [_ANY] if cell else []
    items, between = row.choices.items(cell)
    choices = [with_its_time(row.choices.one(item)) for item in items]
    if all(choice.game or (choice.status and not choice.unread) for choice in choices):
        if between == "or" and not any(choice.slot for choice in choices):
            return [_ANY]
        rest = _rest_of(row, column) if row[column] in row.means else SeatChoice()
        return [choice.over(rest).over(_ANY) for choice in choices]
    if is_open(first) and not row.choices.title_in(cell):
        return [_ANY]
    slugs = [game.slug for game in row.choices.games]
    return _doubt_words(row, cell, f"Unknown game {quote(cell)}. {suggest(cell, slugs)}")


def _doubt_words(row: ListRow, said: str, text: str) -> list[SeatChoice]:
    """Ask about a game or a kind of ticket, which could as well be a role or a time slot."""
    meanings = (
        *_game_meanings(row),
        ("If any game will do", "any"),
        ("For a seat, if it names no game", "coming"),
        ("If it names a time slot", f"{said}:"),
        ("To put them on the waiting list", "waiting"),
        ("If they run a table", "game-master"),
        ("To leave them out", "not-playing"),
        ("If it is not for a person", "not-a-person"),
    )
    row.doubts.append(Doubt(said, text, meanings))
    return [_ANY]


def _game_meanings(row: ListRow) -> tuple[tuple[str, str], ...]:
    return tuple((f"If it is {game.title}", game.slug) for game in row.choices.games)


def _table(row: ListRow, column: ListColumn) -> SeatChoice:
    cell = row.means(row[column])
    if is_open(cell):
        return SeatChoice()
    choice = row.choices.one(cell)
    refusal = "no" in kinds(cell) and cell.isalpha() and len(cell) > 1
    if refusal or "unsure" in kinds(cell) or (words.warning_in(cell) and not choice.status):
        row.doubts.append(status_doubt(cell, f"under {column.label}"))
        return SeatChoice()
    is_odd = (
        len(cell) > 3
        and cell.replace(" ", "").isalpha()
        and column.values.counts
        and not choice.says_something
    )
    if is_odd and row[column] not in row.means:
        doubt = status_doubt(cell, f"under {column.label}")
        row.doubts.append(doubt._replace(meanings=(*doubt.meanings[1:], ("If it is a table", cell))))
    if choice.status or (choice.table and (choice.game or choice.slot or choice.game_master)):
        return choice._replace(table=choice.table or (choice.unread if choice.unread.isdigit() else ""))
    if choice.game and choice.slot:
        return choice._replace(table=choice.unread or choice.game)
    return SeatChoice(game=choice.game, table=cell)


def _times(row: ListRow, column: ListColumn) -> list[SeatChoice]:
    cell = row.means(column.values.same_moments.get(row[column], row[column]))
    if cell == Status.COMING:
        cell = row[column]  # to have a seat is still to have it at this time
    if (kinds(cell) & {"unsure", "no"} or (is_blank(cell) and "none" in words_in(cell))) and not cell[
        -1
    ].isdigit():
        meanings = (("If any time will do", "any"), ("To leave them out", "cancelled"))
        row.doubts.append(Doubt(cell, f"Does {quote(cell)} under {column.label} get a seat?", meanings))
        return []
    if is_blank(cell):
        return []
    if column.field == "day" and (when := read_time(cell)).date and when.weekday is None:
        # "14 Nov" says which Saturday is meant by "Sat 2pm".
        days = (read_time(row[one])._replace(part=None, start=None, end=None) for one in row.of("slot"))
        cell = " ".join((*(str(day) for day in days if day.weekday is not None and not day.date), cell))
    # A spreadsheet gives a date the time 00:00.
    choices = row.choices.times(re.sub(r"(?<=\d{2})[ T]0?0:00(:00)?$", "", cell), column.values.uses)
    if choices is None:
        row.doubts.append(_both_or_either(cell))
    return choices or []


def _both_or_either(cell: str) -> Doubt:
    """Ask about a cell such as "Sat/Sun" or "Fri-Sun"."""
    times = days_in_range(cell) or re.split(" ?/ ?", cell)
    meanings = (
        ("For a seat in each", " and ".join(times)),
        ("For one", " or ".join(times)),
        ("If they are the same time", times[0]),
    )
    return Doubt(cell, f"Is {quote(cell)} both of those times, or either?", meanings)


def _session(row: ListRow, column: ListColumn) -> list[SeatChoice]:
    """Read a cell under a heading such as "Sat 10am", with any guests that it brings to that alone."""
    if found := re.fullmatch(r"(.*?)[\s,(\[]*\+\s?(\d)[)\]]?", row[column]):
        seats = int(found[2]) + 1
        return [one._replace(seats=seats) for one in _session_said(row, column, found[1] or "yes")]
    return _session_said(row, column, row[column])


def _session_said(row: ListRow, column: ListColumn, text: str) -> list[SeatChoice]:
    said = words.status_words(text)
    cell = row.means(said if said in row.means and text not in row.means else text)
    is_number = cell.isdigit() and cell != "0" and not column.values.only_ones
    if (seats := words.count_in(cell)) and (column.says.has("quantity") or cell.endswith("seats")):
        return [SeatChoice(seats=seats).over(column.choice)]
    day, hours = read_time(column.choice.slot), read_time(cell)
    if day.has_day and not day.has_hour and hours.end and not hours.label:
        return [SeatChoice(slot=cell).over(column.choice)]  # under a day, "2-5" is plainly hours
    is_cross = cell.lower() == "x" and column.values.x_may_be_no
    status = None if is_number or is_cross else words.status_in(cell)
    if is_blank(cell) or status in (Status.CANCELLED, Status.NOT_PLAYING):
        return []
    if status:
        return [SeatChoice(status=status).over(column.choice)]
    if is_open(cell):
        spread: Literal["any", "all"] = "all" if "all" in kinds(cell) else "any"
        return [_ANY.over(column.choice)._replace(spread=spread if column.choice.slot else "")]
    items, between = row.choices.items(cell)
    choices = [row.choices.one(item) for item in items]
    if all(choice.says_something for choice in choices):
        if between == "or":
            either = tuple(choice.slot for choice in choices if choice.slot)
            choices = [SeatChoice(either=either) if either else _ANY]
        return [choice.over(column.choice) for choice in choices]
    if is_number:
        meanings = (
            ("If it is a table", f"Table {cell}"),
            ("For that many seats", f"{cell} seats"),
            ("For one seat", "coming"),
            ("For no seat", "no"),
        )
        row.doubts.append(Doubt(cell, f"What does {quote(cell)} under a time or a game mean?", meanings))
    elif column.values.some_games and "unsure" not in kinds(said):
        return [choice.over(column.choice) for choice in _games(row, column)]
    else:
        doubt = status_doubt(said, "under a time or a game")
        games = () if column.choice.game or "unsure" in kinds(said) else _game_meanings(row)
        row.doubts.append(doubt._replace(meanings=(*doubt.meanings, *games)))
    return [column.choice]


def _ticket(row: ListRow, column: ListColumn) -> list[SeatChoice]:
    """Read a kind of ticket, which may name a game, a time or a role, or be for something else."""
    cell, phrases = row.means(row[column]), words.cell_phrases()
    if row[column] in row.means and (meant := _meant(row, cell)):
        return [meant.over(_rest_of(row, column))]
    choice, said = row.choices.one(cell), phrases.within(words_in(cell))
    if not cell or not column.values.vary:
        return [SeatChoice(game=choice.game)]  # the same for everyone, as the event's own name is
    when = read_time(cell)
    if not choice.slot and (when.has_day or (when.start and not when.half_guessed)):
        choice, has_times = choice._replace(slot=str(when)), row.of("slot", "session")
        if holds_two_times(cell) and not has_times:
            times = row.choices.times(choice.unread) or []
            if len(times) > 1 and all(names_a_slot(one.slot) for one in times):
                return [one._replace(spread="all").over(choice._replace(slot="")) for one in times]
        if not (has_times or (when.has_day and when.has_hour)) and _splits_its_time(row, column):
            return _doubt_words(row, cell, f"Is {quote(cell)} a time slot of its own?")
    if kinds(choice.game_master) & {"entry", "player"}:
        choice = choice._replace(game_master="")  # "GM Pass" names nobody
    if not (choice.status or choice.game_master):
        roles = (Status.NOT_PLAYING, Status.WAITING, Status.GAME_MASTER)
        choice = choice._replace(status=next((role for role in roles if role in said), None))
    both = choice.status is Status.GAME_MASTER and phrases.find(words_in(cell), ["player"]) in (
        "player",
        "playing",
    )
    if both or ("helper" in said and not choice.status):
        row.doubts.append(status_doubt(cell, f"under {column.label}", column.name))
        return []
    if choice.game and not choice.status and "goods" in said:
        return _doubt_words(row, cell, f"Is {quote(cell)} a seat at a game?")
    if choice.status or choice.game or choice.table:
        return [choice]
    if row.choices.title_in(cell):
        return _doubt_words(row, cell, f"Which game is {quote(cell)} for?")
    if "goods" in said and "entry" in said and "player" not in said:
        # "Entry and a drink", or "Parking pass"
        return _doubt_words(row, cell, f"What is the ticket {quote(cell)} for?")
    if "goods" in said and not {"player", "entry"} & {*said}:
        return [SeatChoice(status=Status.NOT_A_PERSON)]
    if column.values.some_games and "player" not in kinds(cell) and not row.of("game"):
        return _doubt_words(row, cell, f"Other tickets name a game, but {quote(cell)} names none.")
    is_timed = row.of("session") or any(len(one.values.uses) > 1 for one in row.of("slot", "day"))
    is_entry = choice.slot or {"player", "entry", "all"} & {*said} or remarks.party_in(cell)
    if not is_entry and len(column.values.uses) > 1 and not is_timed:
        return _doubt_words(row, cell, f"What is the ticket {quote(cell)} for?")
    whole_day = choice.slot and not read_time(choice.slot).has_hour
    # Where another column gives the time, a pass only says when someone may come.
    spread = (whole_day or "all" in said) and not row.of("slot", "day", "session")
    return [choice._replace(spread="all" if spread else "")]


def _splits_its_time(row: ListRow, column: ListColumn) -> bool:
    """Tell whether only unknown words tell a ticket from another for its time, as in "Saturday Alpha"."""

    def unknown(ticket: str) -> set[str]:
        label = read_time(row.choices.one(ticket).unread).label or ""
        return set(filter(str.isalpha, words_in(label))) - words_under("cells")

    day, own = str(read_time(row[column])), unknown(row[column])
    return bool(own) and column.values.some(
        lambda other: str(read_time(other)) == day and unknown(other) != own
    )


def _meant(row: ListRow, meaning: str) -> SeatChoice | None:
    """Read an answer that gives some words their game, their status or their time slot."""
    if meaning.endswith(":"):
        return heading_meant(meaning, row.choices)
    if is_open(meaning):
        return _ANY
    if status := words.status_named(meaning):
        return SeatChoice(status=status)
    return choice if (choice := row.choices.one(meaning)).game else None


def _rest_of(row: ListRow, column: ListColumn) -> SeatChoice:
    """Return the game and the time in a cell, which stand when an answer explains its other words."""
    choice, when = row.choices.one(row[column]), read_time(row[column])
    is_timed = when.weekday is not None or (when.start and not when.half_guessed)
    return SeatChoice(game=choice.game, slot=choice.slot or (str(when) if is_timed else ""))
