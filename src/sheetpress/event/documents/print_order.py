"""The files for the copy shop, and the print order that lists them."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from sheetpress.core.lists import grouped
from sheetpress.core.panel import Fills, Panel
from sheetpress.core.words import counted, series
from sheetpress.event.model import Event
from sheetpress.printing.document import Entry
from sheetpress.printing.paper import PAPER_NAMES


class Stock(NamedTuple):
    """One file for the copy shop, and how it is to be printed."""

    file: str
    title: str
    paper: str
    afterwards: str
    flip: str = ""  # the edge, "long" or "short", if it is two-sided
    game: str = ""  # if it is a booklet, of which each table of this game gets a copy


PLAIN, CARD = "plain white", "white card"
PACKETS = Stock(
    "packets.pdf",
    "Packets",
    PLAIN,
    "Keep in order, and do not staple. Each table begins with its game master’s page.",
    flip="long",
)
TENTS = Stock("tents.pdf", "Tents", CARD, "Leave flat. Each table folds its own along the marks.")
ZINES = Stock("zines.pdf", "Zines", PLAIN, "Landscape. Leave flat. Each sheet is folded and slit once.")
DESK_LIST = Stock("desk-list.pdf", "Desk list", "plain, any colour", "For the front desk.")
PRINT_ORDER = "print-order.pdf"


class OrderFrame(NamedTuple):
    size: str
    stocks: tuple[Stock, ...]


def named(event: Event, what: str) -> str:
    """Give a PDF its title."""
    return f"{event.seating.title} · {what}" if event.seating.title else what


def totals(event: Event) -> str:
    """Count the event's tables, players, open seats and spares, in words."""
    tables = event.open_tables
    seated = [event.bookings[seat.signup] for table in tables for seat in table.players]
    # Namesakes within a time slot are different people.
    namesakes = grouped(seated, lambda one: (one.id, one.player)).values()
    players = sum(max(Counter(one.slot for one in alike).values()) for alike in namesakes)
    in_seats = f" in {counted(len(seated), 'seat')}" if players < len(seated) else ""
    parts = {counted(len(tables), "table"): len(tables), counted(players, "player") + in_seats: players}
    open_seats, spares = sum(len(one.open_seats) for one in tables), sum(len(one.spares) for one in tables)
    waiting = sum(one.is_waiting for one in event.bookings.values())
    parts |= {counted(open_seats, "open seat"): open_seats, counted(spares, "spare"): spares}
    parts[f"{waiting:,} waiting"] = waiting
    return series(words for words, count in parts.items() if count) or "No tables"


def print_order(event: Event, pages: Mapping[Stock, int]) -> Entry:
    """Make the page for the copy shop, from the number of pages in each file."""
    fills: Fills = {
        "owner": "Print order",
        "stamp": named(event, "Print order"),
        "footer": f"{totals(event)}.",
    }
    tables, all_sheets = Counter(table.game for table in event.open_tables), 0
    for row, (stock, count) in enumerate(pages.items()):
        copies = tables[stock.game] if stock.game else 1
        sheets = copies * (-(-count // 2) if stock.flip else count)
        fills |= {f"copies-{row}": str(copies), f"pages-{row}": str(count), f"sheets-{row}": str(sheets)}
        all_sheets += sheets
    fills["sheets"] = str(all_sheets)
    frame = OrderFrame(PAPER_NAMES[event.seating.paper], tuple(pages))
    return Entry([Panel("event/order.html.j2", frame, fills)])
