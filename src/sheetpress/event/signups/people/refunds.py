"""Refunds that have a row of their own, as in a till's report."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from sheetpress.core.errors import Problem
from sheetpress.event.signups.cells.names import name_key
from sheetpress.event.signups.cells.words import Status
from sheetpress.event.signups.questions import Mistakes
from sheetpress.event.signups.rows.row import RowBooking

_UNMATCHED = (
    "This refunds more seats than its name has booked. Take it off the row that it refunds, and remove it."
)


def settle_refunds(bookings: Sequence[RowBooking], mistakes: Mistakes) -> None:
    """Take each quantity below zero off the seats that the same person booked for the same thing."""
    refunds = [one for one in bookings if (one.seats or 0) < 0]
    sales = defaultdict[Hashable, list[RowBooking]](list)
    for one in bookings if refunds else ():
        if (one.seats or 0) > 0 and one.status is Status.COMING:
            sales[_what_is_sold(one)].append(one)
    for refund in refunds:
        owed = -(refund.seats or 0)
        for sale in reversed(sales[_what_is_sold(refund)]):
            returned = min(owed, sale.seats or 0)
            owed, sale.seats = owed - returned, (sale.seats or 0) - returned
            if not sale.seats:
                sale.choice = sale.choice._replace(status=Status.NOT_PLAYING)
        # The refund of a T-shirt has no seat to take.
        if owed and refund.status is not Status.NOT_A_PERSON:
            mistakes.append((refund.row, Problem("", _UNMATCHED)))
        refund.choice, refund.seats = refund.choice._replace(status=Status.NOT_A_PERSON), None


def _what_is_sold(booking: RowBooking) -> Hashable:
    return booking.address, name_key(booking.name), booking.choice._replace(status=None)
