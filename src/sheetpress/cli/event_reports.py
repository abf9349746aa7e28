"""What the event commands say."""

import json
from pathlib import Path

from sheetpress.cli.terminal import columns, say, show, show_json
from sheetpress.core.words import counted, quote, series
from sheetpress.event.commands import Report
from sheetpress.event.documents.building import Built
from sheetpress.event.documents.print_order import PRINT_ORDER, STOCKS, page_count, totals
from sheetpress.event.model import Event
from sheetpress.event.signups import Signups
from sheetpress.event.storage.folder import Written


def tell(report: Report, folder: Path, *, dry_run: bool, as_json: bool) -> None:
    """Say what a command did, and show the seating if that is wanted."""
    reading(report.event, report.signups)
    if report.changes is not None:
        say("\n".join(report.changes) or "The list changes nothing.")
    if report.built and report.written:
        files(folder, report.built, report.written)
        if report.changes is not None or not report.event.fresh or report.built.changed:
            changed_pages(report.built, report.written)
    elif report.written:
        reprints(report.written.reprints)
    if as_json:
        show_json(json.dumps([place.data() for place in report.places], ensure_ascii=False, indent=2))
    elif dry_run:
        seating(report.event)
    if dry_run:
        say("\nDry run: nothing was written.")


def reading(event: Event, signups: Signups | None) -> None:
    """Say how the list was read, and what the organiser should know."""
    if signups and signups.columns.headings:
        found = signups.columns
        used = (f"{series(map(quote, headings))} as {field}" for field, headings in found.used.items())
        sheet = f" from the sheet {quote(found.grid.sheet)}" if found.grid.sheet else ""
        say(f"Columns used{sheet}: {', '.join(used)}.")
        say(f"Columns ignored: {', '.join(map(quote, found.ignored)) or 'none'}.")
    elif signups:
        say("The list has no headings, so each line is a name.")
    for note in event.notes:
        say(note)
    say(f"{totals(event)}. Seed: {event.seating.seed}")


def seating(event: Event) -> None:
    for table in event.tables:
        game = event.games[table.game]
        rows = [
            (
                place.label,
                place.character.player or ("" if place.spare else "(open)"),
                place.character.title,
                game.role(place.character) + " (large print)" * place.large_print,
            )
            for place in event.places(table)
        ]
        master = f", run by {table.game_master}" if table.game_master else ""
        show(f"\n{table.label}: {game.title}{master}\n{columns(rows)}")


def files(folder: Path, built: Built, written: Written) -> None:
    rows = [
        (stock.file, counted(page_count(built.printed[stock.file]), "page") + ", two-sided" * stock.duplex)
        for stock in STOCKS
        if stock.file in built.printed
    ]
    rows.append((PRINT_ORDER, "for the copy shop"))
    if own := sum(name.startswith("players/") for name in built.printed):
        rows.append(("players/", f"{counted(own, 'file')} to send out"))
    rows.append(("event.toml, characters/", "yours to edit"))
    say(f"Wrote {folder}:\n{columns(rows)}")
    if written.withdrawn:
        names = series(path.name for path in written.withdrawn)
        say(f"No longer current, so moved to {written.withdrawn[0].parent}: {names}")


def changed_pages(built: Built, written: Written) -> None:
    if not built.changed:
        say("No packet page needs printing again.")
        return
    tables = {piece.table.label: list[str]() for piece in built.changed}
    for piece in built.changed:
        tables[piece.table.label].append(piece.label.lower())
    say("Replace these pages, and the desk list:")
    say(columns((label, series(changed)) for label, changed in tables.items()))
    reprints(written.reprints)
    if players := dict.fromkeys(piece.player for piece in built.changed if piece.player):
        say(f"Send new files from players/ to {series(players)}.")


def reprints(paths: list[Path]) -> None:
    for path in paths:
        stock = next(stock for stock in STOCKS if path.name.endswith(stock.file))
        sides = "two-sided, flip on the long edge" if stock.duplex else "one-sided"
        say(f"Print {path} at actual size, {sides}.")
