"""What the organiser chooses for an event, when it is new or later."""

from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import NamedTuple

from sheetpress.core import limits
from sheetpress.core.errors import Problems
from sheetpress.core.schema import validate, whole_number
from sheetpress.event.model import MOST_SEATS, Seating
from sheetpress.files.writing import file_names
from sheetpress.games import find_game


class Settings(NamedTuple):
    """Choices for an event. What is left out stays as it was, or as is usual for a new event."""

    title: str | None = None
    seed: str | None = None
    paper: str | None = None
    zines: bool | None = None
    kit: bool | None = None
    spares: int | None = None
    tables: int | None = None  # in each time slot
    seats: int | None = None  # given, it also fills short tables with open seats
    games: Sequence[str] = ()  # for rows that name none; without a list, they share the tables
    answers: Sequence[tuple[str, str]] = ()  # to questions about the list: each a hint's setting and a value
    packs: Mapping[str, bytes] = {}  # files by name

    @property
    def encoding(self) -> str:
        return dict(self.answers).get("encoding", "")

    @property
    def pack_copies(self) -> dict[str, bytes]:
        """The packs, by their paths in the event's folder."""
        stems = file_names(PurePath(name).stem for name in self.packs)
        return {f"packs/{stem}.toml": data for stem, data in zip(stems, self.packs.values(), strict=True)}

    def apply(self, seating: Seating) -> None:
        """Check the choices, and put them into the seating. A pack takes the place of one of its name."""
        problems, slugs, reading = Problems(), [], seating.list_settings
        plain = ("title", "paper", "zines", "kit", "spares")
        keys = {key: value for key in plain if (value := getattr(self, key)) is not None}
        keys["seed"] = (self.seed or "").strip() or seating.seed
        for game in self.games:
            with problems.at():
                slugs.append(find_game(game).slug)
        keys["games"] = list(dict.fromkeys(slugs)) or seating.games
        packs = (path.removeprefix("packs/") for path in self.pack_copies)
        keys["packs"] = list(dict.fromkeys((*seating.packs, *packs)))
        if self.tables is not None:
            with problems.at("tables"):
                keys["tables_per_slot"] = whole_number(self.tables, 1, limits.CHARACTERS)
        if self.seats is not None:
            with problems.at("seats"):
                keys["seats"] = whole_number(self.seats, 1, MOST_SEATS)
        for answer in self.answers:
            with problems.at():
                reading = reading.answered(*answer)
        keys |= reading.model_dump()
        with problems.at():
            checked = validate(Seating, keys)
        problems.raise_any()
        for key in keys:
            setattr(seating, key, getattr(checked, key))
