"""The pieces of one table or one player, for a reprint."""

from sheetpress.core.errors import SheetpressError
from sheetpress.core.words import fold, match, quote, series, suggest
from sheetpress.event.documents.packets import Piece, pieces
from sheetpress.event.model import Event
from sheetpress.event.signups import table_number
from sheetpress.event.signups.repeats import name_words


def choose(
    event: Event, *, slot: str | None = None, table: str | None = None, player: str | None = None
) -> list[Piece]:
    """All that matches. A player is found by their name, a part of it, or their character's name."""
    chosen = list(pieces(event))
    if slot is not None:
        slot = match(slot, [piece.table.slot for piece in chosen if piece.table.slot], "time slot")
        chosen = [piece for piece in chosen if piece.table.slot == slot]
    if table is not None:
        table = match(table_number(table), [piece.table.table for piece in chosen], "table")
        chosen = [piece for piece in chosen if piece.table.table == table]
    if player is not None:
        return _player(chosen, player)
    if table and len(slots := list(dict.fromkeys(quote(piece.table.slot) for piece in chosen))) > 1:
        raise SheetpressError(f"There is a table {table} in {series(slots)}. Say which with --slot.")
    return chosen


def _player(among: list[Piece], typed: str) -> list[Piece]:
    players, words = [piece for piece in among if piece.player], name_words(typed)
    found = (
        [
            piece
            for piece in players
            if name_words(piece.player) == words or fold(piece.player) == (fold(typed) or None)
        ]
        or [piece for piece in among if piece.place and name_words(piece.place.character.title) == words]
        or [piece for piece in players if words and words <= name_words(piece.player)]
    )
    if not found:
        raise SheetpressError(
            f"Unknown player {quote(typed)}. {suggest(typed, [one.player for one in players])}"
        )
    if len({fold(piece.player) for piece in found}) > 1:
        people = series((f"{piece.player} ({piece.table.label})" for piece in found), "or")
        raise SheetpressError(f"{quote(typed)} could be {people}. Give the whole name.")
    return found
