"""Filling in what Sheetpress 0.1 did not save with an event."""

from collections.abc import Iterator
from contextlib import suppress

from sheetpress.core import limits
from sheetpress.core.character import Character
from sheetpress.core.errors import SheetpressError
from sheetpress.core.party import Party
from sheetpress.core.picks import Picks
from sheetpress.core.words import fold
from sheetpress.event.characters import digest
from sheetpress.event.documents.packets import BLANK, table_pieces
from sheetpress.event.documents.print_order import PACKETS
from sheetpress.event.model import Booking, Event, Table
from sheetpress.event.storage.folder import Folder
from sheetpress.event.storage.manifest import Manifest
from sheetpress.files.loading import read_characters

FIRST_EDITION = "0.1"


def upgrade_memory(event: Event) -> None:
    """Work out the game masters' sign-ups, the tables in use and the unedited characters.

    Each time slot is also spelt one way.
    """
    memory, tables = event.seating.memory, event.seating.tables
    spelling = {fold(table.slot): table.slot for table in reversed(tables)}
    for table in tables:
        table.slot = spelling[fold(table.slot)]
    for booking in event.bookings.values():
        booking.slot = spelling.get(fold(booking.slot), booking.slot)
    memory.game_master_signups = [
        Booking.model_construct(player=name, slot=table.slot, table=table.table)
        for table in tables
        if (name := memory.game_masters.get(table.label))
    ]
    memory.occupied = [
        table.label
        for table in tables
        if any(seat.player or seat.character in event.owners for seat in table.seats)
    ]
    names = {fold(one.name) for one in event.characters.summaries.values()}
    for table in tables:
        with suppress(SheetpressError):
            for file in _unedited(event, table, names):
                memory.checksums[file] = event.characters.checksum(file)


def _unedited(event: Event, table: Table, names: set[str]) -> Iterator[str]:
    """Roll a table's characters again, in their order, and name the files that still say the same.

    `names` holds those of all the event's characters. One who was rolled among others comes out otherwise,
    and so is taken for edited.
    """
    game, characters = event.games[table.game], event.characters
    party = Party(neighbours=limits.CHARACTERS, names=names)
    for file in sorted(filter(None, table.files), key=lambda file: characters[file].number or 0):
        saved, owner = characters[file], event.owners.get(file)
        if not saved.number or (owner and owner.has_wishes):
            party.join(saved)
            continue
        names.discard(fold(saved.name))
        if game.recruit(saved.seed, saved.number, Picks(), party).data() == saved.data():
            yield file


def upgrade_manifest(manifest: Manifest, event: Event, folder: Folder) -> Manifest:
    """Give today's digest to each piece that still says what it said when it was printed.

    The old digests cannot be worked out again, but the packets hold the characters as they were printed.
    """
    seating, pieces = event.seating, dict(manifest.pieces)
    printed = _printed_characters(manifest, event, folder)
    for table in seating.tables:
        settings = digest(seating.title, seating.paper, table.game, "", [])
        if not all(table.files) or pieces.get(f"{table.label} · {BLANK}") != settings:
            continue
        now = list(table_pieces(event, table))
        edited = [piece for piece in now if piece.place and printed.get(piece.key) != piece.place.character]
        keys = {piece.key for piece in now}
        removed = any(key.startswith(f"{table.label} · ") and key not in keys for key in printed)
        master_edited = table.game_master != seating.memory.game_masters.get(table.label, "")
        for piece in now:
            is_stale = piece in edited or (piece is now[0] and (edited or removed or master_edited))
            # Large print has gained its own tents and blanks.
            if piece.key in pieces and not (is_stale or piece.large_print):
                pieces[piece.key] = piece.digest
    return manifest.model_copy(update={"edition": FIRST_EDITION, "pieces": pieces})


def _printed_characters(manifest: Manifest, event: Event, folder: Folder) -> dict[str, Character]:
    """Read the characters back from the packets, by the key of their piece."""
    keys = [key for key in manifest.pieces if key[-1:].isdigit()]
    with suppress(SheetpressError):
        packets = folder.read(PACKETS.file, limits.PDF_BYTES)
        if manifest.owns(PACKETS.file, packets):
            return dict(zip(keys, read_characters(packets, event.games.__getitem__), strict=False))
    return {}
