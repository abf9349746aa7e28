"""Who runs each table."""

from collections import defaultdict

from sheetpress.core.words import fold, series
from sheetpress.event.model import Event, table_key
from sheetpress.event.signups import Signups


def name_game_masters(event: Event, signups: Signups) -> list[str]:
    """Apply what the list says where that has changed, and say what did."""
    seating, named = event.seating, defaultdict[tuple[str, str], dict[str, str]](dict)
    listed = {one.signup: one for one in seating.memory.signups}
    for table, seat in event.seats():
        one = listed.get(seat.signup)
        if one and one.game_master and (not one.table or table_key(one.slot, one.table) == table.key):
            named[table.key].setdefault(fold(one.game_master), one.game_master)
    before = seating.memory.game_masters
    for master in sorted((one.answer for one in signups.game_masters), key=lambda one: not one.table):
        able = [
            table
            for table in seating.tables
            if fold(table.slot) == fold(master.slot)
            and (table.key == table_key(master.slot, master.table) if master.table else not named[table.key])
            and master.game in ("", table.game)
        ]
        # Without a table in the list, everyone keeps the one that they had.
        able.sort(key=lambda table: (before.get(table.label) != master.player, table.label in before))
        if able:
            named[able[0].key][fold(master.player)] = master.player
        else:
            event.notes.append(f"{master.player} is listed as a game master, but has no table to run.")
    now = {table.label: series(named[table.key].values()) for table in seating.tables if named[table.key]}
    changed = [table for table in seating.tables if now.get(table.label) != before.get(table.label)]
    for table in changed:
        table.game_master = now.get(table.label, "")
    seating.memory.game_masters = now
    return [f"{table.label} is now run by {table.game_master or 'nobody'}." for table in changed]
