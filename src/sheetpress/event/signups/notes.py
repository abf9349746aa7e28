"""What an organiser should know about a list that could be read."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from sheetpress.core.errors import Hint, Problem
from sheetpress.core.game import Game
from sheetpress.core.words import counted, fold, quote, series
from sheetpress.event.signups.cells.names import is_guest, name_key
from sheetpress.event.signups.cells.words import Status, wants_large_print
from sheetpress.event.signups.columns.assigning import Columns
from sheetpress.event.signups.columns.listing import FoundList
from sheetpress.event.signups.model import Answer, Signup, Source
from sheetpress.event.signups.people.answers import wished
from sheetpress.event.signups.people.claims import Claim, Claims
from sheetpress.event.signups.people.repeats import Repeat
from sheetpress.event.signups.questions import rows_named
from sheetpress.event.signups.rows.bookings import RowReader
from sheetpress.event.signups.rows.row import UNNAMED

_REASONS = {
    Status.CANCELLED: "not coming",
    Status.NOT_PLAYING: "not down to play",
    Status.WAITING: "on the waiting list",
    Status.NOT_A_PERSON: "not a ticket for a seat",
}


def numbering(listing: FoundList) -> Iterator[Problem]:
    """Explain the numbers of rows, where they are not the file's own."""
    grid = listing.grid
    if listing.turned:
        yield Problem("", "The headings run down the side, so row 2 here means column B, and so on.")
    if grid.parts:
        places = series(
            f"row {one.start + 2} is row 2 of {quote(one.name) if one.name else f'list {count}'}"
            for count, one in enumerate(grid.parts, 1)
        )
        yield Problem("", f"The lists are read together, so {places}.")


def about_rows(listing: FoundList, rows: RowReader) -> Iterator[Problem]:
    grid = listing.grid
    if rows.titles:
        yield Problem("", f"Taken for a title, a heading or a total: {rows_named(rows.titles)}.")
    if hidden := [number for number in grid.hidden if number in grid.rows]:
        yield Problem("", f"Hidden in the workbook, but read like the rest: {rows_named(hidden)}.")
    if rows.passed_over:
        yield Problem(
            "", f"Remarks that seem to change no seat, but are worth reading: {rows_named(rows.passed_over)}."
        )
    if rows.filled_down:
        columns = series(column.label for column in rows.filled_down)
        yield Problem("", f"An empty cell under {columns} is taken to repeat the one above it.")


def unread_sheets(source: Source, listing: FoundList) -> Iterator[Problem]:
    read = {source.sheet, *(part.name for part in listing.grid.parts)}
    if others := [quote(name) for name in source.sheets if name not in read]:
        yield Problem("", f"Sheets not read: {series(others)}.")


def repeats(repeated: Sequence[Repeat], claims: Claims) -> Iterator[Problem]:
    for name, earlier, later in repeated:
        yield Problem("", f"{name} answered twice (rows {earlier} and {later}). The later answer stands.")
    for name, row in claims.named_twice.items():
        yield Problem("", f"{name} is a guest in row {row} and has a row too, so has one seat.")


def namesakes(claims: Sequence[Claim], *, tickets: bool) -> Iterator[Problem]:
    """Point out those who are taken for two people, but might be one."""
    names, addresses = defaultdict[Hashable, list[Claim]](list), defaultdict[tuple[str, str], list[str]](list)
    cancelled: dict[str, str] = {}
    for claim in claims:
        seated = claim.status is Status.COMING
        if (seated or (claim.status is Status.CANCELLED and not tickets)) and not is_guest(claim.name):
            names[name_key(claim.name), claim.choice.slot].append(claim)
        if claim.status is Status.CANCELLED and claim.answered and claim.booking.address and not tickets:
            cancelled[claim.booking.address] = claim.name
        if seated and claim.answered and claim.booking.address and not tickets:
            addresses[claim.booking.address, claim.choice.slot].append(claim.name)
    for alike in names.values():
        if len(alike) > 1 and (seats := sum(one.status is Status.COMING for one in alike)):
            rows = rows_named(one.booking.row for one in alike)
            listed = f"{alike[0].name} is listed {len(alike)} times ({rows})"
            yield Problem(
                "", f"{listed}, and has {counted(seats, 'seat')}. If that is one person, keep one row."
            )
    for people in dict.fromkeys(series(people[:12]) for people in addresses.values() if len(people) > 1):
        yield Problem("", f"{people} share an address. Each has a seat.")
    staying = {address: people for (address, _), people in addresses.items()}
    for address, name in cancelled.items():
        if others := [one for one in staying.get(address, ()) if one != name]:
            yield Problem(
                "", f"{name} is not coming. Still seated, at the same address: {series(others[:12])}."
            )


def unread_columns(columns: Columns, games: Sequence[Game[Any]]) -> Iterator[Problem]:
    """Point out ignored columns that hold wishes, mark hosts, or mention large print."""
    picks = [pick for game in games for pick in game.picks if not columns.of(pick.key)]
    options = {pick.key: {word for word in map(fold, pick.options) if not word.isdigit()} for pick in picks}
    for column in columns.of(""):
        if any(wants_large_print(cell) and len(cell) > 5 for cell in column.values.uses):
            hint = Hint("To use it", "column", (f"access+={column.name}",))
            yield Problem(
                "", f"Someone mentions large print under {column.label}, which is ignored.", (hint,)
            )
        if columns.product and column.says.has("game-master") and column.values.few_ticked:
            hint = Hint("If they run the tables", "column", (f"role={column.name}",))
            yield Problem("", f"Those with a yes under {column.label} are taken for players.", (hint,))
        for key, words in options.items():
            if column.values.consist_of(words):
                hint = Hint("To use it", "column", (f"{key}={column.name}",))
                yield Problem("", f"{column.label} seems to hold wishes, but is ignored.", (hint,))
                break


def unused_wishes(answers: dict[Claim, Answer], games: Sequence[Game[Any]]) -> Iterator[Problem]:
    """Point out each wish that is for none of the games that its row plays."""
    keys = {game.slug: {pick.key for pick in game.picks} for game in games}
    unused: dict[int, set[str]] = {}
    for claim, answer in answers.items():
        if claim.answered and answer.game:
            unused[claim.booking.row] = (
                unused.get(claim.booking.row, wished(claim, games)) - keys[answer.game]
            )
    for row, picks in unused.items():
        if picks:
            yield Problem("", f"Row {row}: the {series(sorted(picks))} is for another game, and is not used.")


def absences(claims: Sequence[Claim]) -> Iterator[Problem]:
    absent = defaultdict[str, dict[str, None]](dict)
    seated = {claim.person for claim in claims if claim.status is Status.COMING and claim.booking.address}
    for claim in claims:
        if claim.status is Status.NOT_A_PERSON and claim.name == UNNAMED:
            absent[_REASONS[claim.status]][f"row {claim.booking.row}"] = None
        elif claim.status in _REASONS:
            besides = ", but has another seat" if claim.person in seated else ""
            absent[_REASONS[claim.status]][f"{claim.name} (row {claim.booking.row}{besides})"] = None
    for reason, people in absent.items():
        yield Problem("", f"Not seated, {reason}: {series(people)}.")


def left_to_us(players: Sequence[Signup]) -> Iterator[Problem]:
    """Point out those who have no table where others have, or no one time slot."""
    loose = [one.row for one in players if not one.answer.table]
    if 0 < len(loose) < len(players):
        yield Problem("", f"No table given, so seated where there is room: {rows_named(loose)}.")
    if loose := [one.row for one in players if one.either]:
        yield Problem("", f"No one time slot given, so seated in one that has room: {rows_named(loose)}.")
