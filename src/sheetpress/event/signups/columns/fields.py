"""Each thing that a column can hold.

For a new kind of column, add a field here, list its headings in languages/en.toml, and use it in `rows`.
For the event to keep its value, add a key to `Answer` and fill it in people/answers.py. To print it on the
desk list, see event/documents/desk_list.py. Each field also has a line in docs/sign-up-lists.md.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sheetpress.core.game import Game
from sheetpress.event.signups.columns.values import Values

NAME_FIELDS = ("player", "first-name", "last-name")
# These are taken as they are written, so they are searched for whatever else has been written in them.
DETAIL_FIELDS = (
    *("buyer", "group", "guest-of", "sit-with", "game-master"),
    *("character", "large-print", "order", "ticket", "timestamp"),
)
CHOICE_FIELDS = ("ticket-type", "game", "table", "day", "slot", "session")  # what a row is for


class Field(NamedTuple):
    """Something that a column can hold, and what the column's values must then look like."""

    label: str
    fits: Callable[[Values], object] = lambda cells: True  # under a heading that names it
    fits_cue: Callable[[Values], object] | None = None  # under one that only suggests it, if that takes more
    several: bool = False  # more than one column may hold it
    asks: bool = False  # a heading that only suggests it is asked about, never trusted

    def setting(self, key: str, column: str) -> str:
        """Return the setting that reads a column as this field, whose name is `key`."""
        return f"{key}{'+=' if self.several or key == 'quantity' else '='}{column}"


_FIELDS = {
    # Who
    "player": Field("Player", lambda cells: cells.names),
    "first-name": Field("First name", lambda cells: cells.words),
    "last-name": Field("Last name", lambda cells: cells.words),
    "middle-name": Field("Middle of the name, such as “van”", lambda cells: cells.words, several=True),
    "name-ending": Field("End of the name, such as “Jr.”", lambda cells: cells.words, several=True),
    "buyer": Field("Who booked, for a row with no player’s name", lambda cells: cells.names, several=True),
    "email": Field("E-mail address", lambda cells: cells.some_addresses, several=True),
    "quantity": Field("Seats wanted, their own included", lambda cells: cells.quantities, asks=True),
    "guests": Field("Guests: how many, or their names", lambda cells: cells.guests, several=True, asks=True),
    "refunded": Field("Seats given back", lambda cells: cells.empty or cells.counts),
    "group": Field("Group", lambda cells: cells.not_ticks and not (cells.games or cells.slots)),
    "guest-of": Field("Whose guest this is", lambda cells: cells.names),
    "sit-with": Field("Who to sit with", lambda cells: cells.names, several=True),
    # For what
    "game": Field("Game", lambda cells: cells.not_ticks, fits_cue=lambda cells: cells.games),
    "own-game": Field("Game of the player to its left", several=True),
    "table": Field("Table", lambda cells: cells.not_ticks and not cells.only_times),
    "day": Field("Day", lambda cells: cells.could_be_slots, fits_cue=lambda cells: cells.slots),
    "slot": Field("Time slot", lambda cells: cells.could_be_slots, fits_cue=lambda cells: cells.slots),
    "session": Field("A seat at what the heading names", several=True),
    "most-games": Field("The most time slots to play in", lambda cells: cells.counts),
    "ticket-type": Field("Kind of ticket", lambda cells: cells.not_ticks and not cells.counts, several=True),
    # Whether
    "status": Field(
        "Status",
        lambda cells: not cells.slots and (cells.only_ones or not cells.counts),
        several=True,
        asks=True,
    ),
    "cancelled": Field("Cancelled", lambda cells: not cells.proper_names, several=True, asks=True),
    "waitlist": Field("Waiting list", lambda cells: not cells.proper_names, asks=True),
    "game-master": Field("Game master", asks=True),
    "role": Field("Player or game master", lambda cells: cells.some_roles),
    "remarks": Field("Remarks, read only for words such as “cancelled”", several=True, asks=True),
    # What is printed
    "character": Field("Character name"),
    "pronouns": Field("Pronouns"),
    "large-print": Field("Large print"),
    "access": Field("Access needs, read only for “large print”", several=True),
    # What tells rows apart
    "order": Field("Order number", lambda cells: cells.codes),
    "ticket": Field("Ticket number", lambda cells: cells.codes),
    "timestamp": Field("Time of the answer", lambda cells: cells.timestamps, several=True),
}


def could_hold(cells: Values) -> dict[str, Field]:
    """Return the fields that bear on a seat, and that a column with these values might hold."""
    if cells.slots:
        keys = ["day", "slot", "session", "waitlist", "game-master"]
    elif cells.games:
        keys = ["game", "session", "ticket-type", "game-master"]
    elif cells.ticks:
        keys = ["session", "status", "cancelled", "waitlist", "game-master", "guests"]
    elif cells.counts:
        keys = ["quantity", "guests", "refunded", "most-games", "table", "slot", "session"]
    else:
        keys = ["player", "guests", "game-master", "group", *CHOICE_FIELDS, "status", "role"]
    return {key: _FIELDS[key] for key in keys if key not in ("player", "guests") or _FIELDS[key].fits(cells)}


def fields(games: Sequence[Game[Any]]) -> dict[str, Field]:
    """Return every field by the name that a setting calls it: ours, then the games' picks."""
    known = dict(_FIELDS)
    for pick in (pick for game in games for pick in game.picks):
        known.setdefault(pick.key, Field(pick.label, several=pick.most > 1))
    return known
