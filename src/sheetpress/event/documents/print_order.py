"""The files for the copy shop, and the print order that lists them."""

import io
from collections.abc import Mapping
from typing import NamedTuple

from sheetpress.core.words import counted, series
from sheetpress.event.model import Event
from sheetpress.printing.document import Document, Entry, Flow
from sheetpress.printing.paper import PAPER_NAMES


class Stock(NamedTuple):
    """One file for the copy shop."""

    file: str
    title: str
    paper: str
    afterwards: str
    duplex: bool = False


PACKETS = Stock(
    "packets.pdf",
    "Packets",
    "plain white",
    "Keep in order, and do not staple. Each table begins with its game master’s page.",
    duplex=True,
)
TENTS = Stock("tents.pdf", "Tents", "white card", "Leave flat. Each table folds its own along the marks.")
ZINES = Stock(
    "zines.pdf", "Zines", "plain white", "Landscape. Leave flat. Each sheet is folded and slit once."
)
DESK_LIST = Stock("desk-list.pdf", "Desk list", "plain, any colour", "For the front desk.")
STOCKS = (PACKETS, TENTS, ZINES, DESK_LIST)
PRINT_ORDER = "print-order.pdf"


def named(event: Event, what: str) -> str:
    """A PDF's title."""
    return f"{event.seating.title} · {what}" if event.seating.title else what


def totals(event: Event) -> str:
    tables = event.seating.tables
    players = sum(len(table.players) for table in tables)
    counts = {
        "table": len(tables),
        "player": players,
        "open seat": sum(len(table.seats) for table in tables) - players,
        "spare": sum(len(table.spares) for table in tables),
    }
    return series(counted(count, what) for what, count in counts.items() if count)


def print_order(event: Event, files: Mapping[str, bytes]) -> Document:
    rows = [(stock, page_count(files[stock.file])) for stock in STOCKS if stock.file in files]
    context = {
        "stamp": named(event, "Print order"),
        "footer": f"{totals(event)}.",
        "size": PAPER_NAMES[event.seating.paper],
        "rows": [(stock, pages, pages // 2 if stock.duplex else pages) for stock, pages in rows],
    }
    return Document(named(event, "Print order"), [Entry([Flow("event/order.html.j2", context, "event")])])


def page_count(pdf: bytes) -> int:
    import pikepdf

    with pikepdf.open(io.BytesIO(pdf)) as opened:
        return len(opened.pages)
