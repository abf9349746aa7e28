"""What a list comes to: its sign-ups, and an account of its rows and its columns."""

from collections import defaultdict
from collections.abc import Hashable

from sheetpress.event.signups.cells.words import Status, count_in
from sheetpress.event.signups.columns.assigning import Columns
from sheetpress.event.signups.columns.listing import FoundList
from sheetpress.event.signups.model import Answer, RowOutcome, Signup, Source, SourceColumn
from sheetpress.event.signups.people.claims import Claim
from sheetpress.event.signups.people.groups import FriendFinder
from sheetpress.event.signups.rows.row import RowBooking
from sheetpress.event.signups.sheets.grids import CellGrid

_OUTCOMES = {
    Status.COMING: RowOutcome.SEATED,
    Status.GAME_MASTER: RowOutcome.RUNNING,
    Status.WAITING: RowOutcome.WAITING,
    Status.CANCELLED: RowOutcome.NOT_COMING,
    Status.NOT_PLAYING: RowOutcome.NOT_COMING,
    Status.NOT_A_PERSON: RowOutcome.NOT_A_PERSON,
}


def signups(answers: dict[Claim, Answer]) -> dict[Status, list[Signup]]:
    claims = list(answers)
    waiting = [claim for claim in claims if claim.status is Status.WAITING]
    places = {claim: _place_in_line(claim.booking) for claim in waiting}
    if all(places.values()):
        in_line = iter(sorted(waiting, key=places.__getitem__))
        claims = [next(in_line) if claim in places else claim for claim in claims]
    friends, persons = FriendFinder(claims), dict[Hashable, int]()
    by_status = defaultdict[Status, list[Signup]](list)
    for order, claim in enumerate(claims, 1):
        signup = Signup(
            row=claim.booking.row,
            address=claim.booking.address,
            answer=answers[claim],
            order=order,
            person=persons.setdefault(claim.person, len(persons) + 1),
            either=claim.choice.either,
            group=claim.group,
            confirmed=claim.booking.confirmed,
            sit_with=friends.named_by(claim),
        )
        by_status[claim.status].append(signup)
    return by_status


def _place_in_line(booking: RowBooking) -> int:
    """Return the number in a cell such as "Waitlist #2", or else 0."""
    cells = (booking.cells.get(field, "") for field in ("waitlist", "status", "table"))
    return next(
        filter(None, (count_in(cell.replace("#", " ").split()[-1]) for cell in cells if cell.strip("# "))), 0
    )


def account(
    listing: FoundList, bookings: list[RowBooking], claims: list[Claim]
) -> dict[RowOutcome, list[int]]:
    outcomes = defaultdict[int, set[RowOutcome]](set)
    for claim in claims:
        outcomes[claim.booking.row].add(_OUTCOMES[claim.status])
    booked = {booking.row for booking in bookings}
    rows: dict[RowOutcome, list[int]] = {outcome: [] for outcome in RowOutcome}
    for number in (*listing.above, *listing.grid.rows):
        otherwise = RowOutcome.REPLACED if number in booked else RowOutcome.NOT_A_PERSON
        rows[next((one for one in RowOutcome if one in outcomes[number]), otherwise)].append(number)
    return rows


def source(grids: list[CellGrid], listing: FoundList, columns: Columns) -> Source:
    shown = (
        SourceColumn(
            one.letter, one.heading, one.name, one.field, () if one.field == "email" else one.values.samples
        )
        for one in columns.all
    )
    return Source(
        sheets=tuple(grid.sheet for grid in grids if grid.sheet and grid.rows),
        sheet=listing.grid.sheet,
        product=columns.product.name if columns.product else "",
        columns=() if listing.plain else tuple(shown),
    )
