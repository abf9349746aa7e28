"""Words an event command's report for the terminal."""

import json
from collections import defaultdict
from collections.abc import Container
from pathlib import PurePosixPath

from sheetpress.cli.terminal import columns, say, show, show_json, word_hint
from sheetpress.core.words import counted, first_few, series
from sheetpress.event.characters import WITHDRAWN
from sheetpress.event.commands import Printed, Report
from sheetpress.event.documents.print_order import DESK_LIST, PRINT_ORDER, totals
from sheetpress.event.model import Event
from sheetpress.event.signups import describe_account, describe_source
from sheetpress.event.storage.folder import Folder

MOST_FILES_NAMED = 8


def tell(report: Report, folder: Folder, *, as_json: bool, dry_run: bool = False) -> None:
    """Say what a command did, and show the seating if that is wanted."""
    event = report.event
    if report.signups:
        for line in (*describe_source(report.signups.source), describe_account(report.signups)):
            say(line)
    if report.changes:
        say("\n".join(report.changes))
    elif report.signups and event.source:
        say("The list changes nothing.")
    for note in report.notes:
        say(note.worded(word_hint))
    say(f"{totals(event)}. Seed: {event.seating.seed}")
    if report.printed:
        _tell_files(report.printed, folder)
        if event.source and report.printed.pages and not report.printed.compared:
            say("There was no record of what you have printed, so there is no list of pages to replace.")
    if as_json:
        show_json(json.dumps([place.data() for place in report.places], ensure_ascii=False, indent=2))
    elif dry_run:
        _show_seating(event)
    if dry_run:
        say("\nDry run: nothing was written.")


def _show_seating(event: Event) -> None:
    for table in event.open_tables:
        game = event.games[table.game]
        rows = [
            (
                place.label,
                place.character.player or ("" if place.spare else "(open)"),
                place.character.title,
                game.role(place.character) + (" (large print)" if place.large_print else ""),
            )
            for place in event.places(table)
        ]
        master = f", run by {table.game_master}" if table.game_master else ""
        show(f"\n{table.label}: {game.title}{master}\n{columns(rows)}")


def _tell_files(printed: Printed, folder: Folder) -> None:
    if printed.made:
        rows = [
            (stock.file, counted(pages, "page") + (", two-sided" if stock.flip else ""))
            for stock, pages in printed.pages.items()
            if stock.file in printed.made
        ]
        if PRINT_ORDER in printed.made:
            rows.append((PRINT_ORDER, "for the copy shop"))
        if own_files := sum(path.startswith("players/") for path in printed.made):
            rows.append(("players/", f"{counted(own_files, 'file')} to send out"))
        rows.append(("event.toml, characters/", "yours to edit"))
        say(f"Wrote {folder.shown()}:\n{columns(rows)}")
    if printed.withdrawn:
        names = first_few((PurePosixPath(path).name for path in printed.withdrawn), MOST_FILES_NAMED)
        say(f"No longer current, so moved to {folder.shown(WITHDRAWN)}: {names}")
    if printed.compared:
        _tell_changed_pages(printed)
    for path, stock in printed.reprints.items():
        sides = f"two-sided, flip on the {stock.flip} edge" if stock.flip else "one-sided"
        copies = ", once for each table" if stock.game else ""
        say(f"Print {folder.shown(path)} at actual size, {sides}{copies}.")
    if printed.send_to:
        say(f"Send new files from players/ to {series(printed.send_to)}.")


def _tell_changed_pages(printed: Printed) -> None:
    if printed.redrawn:
        say(
            "Sheetpress or its templates have changed since the last run, so every PDF was made again. "
            "Pages that you have printed may look different, but only those named here are out of date."
        )
    if printed.removed:
        say(f"Take these pages out:\n{_by_table(list(printed.removed))}")
    if printed.replaced:
        keys = [piece.key for piece in printed.replaced]
        say(f"Replace or add these pages:\n{_by_table(keys, printed.whole_tables)}")
    elif not printed.removed and set(printed.reprints.values()) <= {DESK_LIST}:
        say("No packet page needs printing again.")


def _by_table(keys: list[str], whole: Container[str] = ()) -> str:
    tables = defaultdict(list)
    for key in keys:
        table, _, label = key.rpartition(" · ")
        tables[table].append(label.lower())
    return columns(
        (table, "every page" if table in whole else series(labels)) for table, labels in tables.items()
    )
