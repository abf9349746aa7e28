"""What the page asks to print: characters that it holds, a batch, blanks, a printable or the booklet."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Literal

from pydantic import Field

from sheetpress import api
from sheetpress.core import limits
from sheetpress.core.character import Character
from sheetpress.core.errors import located
from sheetpress.core.printout import Printout
from sheetpress.core.schema import Name, Record, whole_number
from sheetpress.files.characters import characters_in
from sheetpress.printing.document import Progress
from sheetpress.printing.layouts import Options
from sheetpress.web.payloads import Payload, SentPicks


class PlayerPayload(Record):
    name: str
    pronouns: str = ""
    picks: SentPicks = Field(default_factory=dict)


class PrintRequest(Payload):
    """A request to preview or download something. `of` says what, and so which other keys count."""

    game: Name
    of: Literal["characters", "batch", "blanks", "printable", "booklet"] = "characters"
    characters: list[dict[str, Any]] = Field(default_factory=list)  # for a printable, the party
    count: int | str | None = None
    players: list[PlayerPayload] = Field(default_factory=list)
    seed: str = ""
    picks: SentPicks = Field(default_factory=dict)
    printable: str = ""
    all: bool = False
    options: Options = Options()

    @property
    def is_of_characters(self) -> bool:
        return self.of not in ("printable", "booklet")

    @property
    def size(self) -> int:
        """Count the characters. A batch has at least one for each player."""
        size = len(self.characters)
        with located("count"):
            if self.of != "characters":
                size = max(whole_number(self.count, 1, limits.CHARACTERS), len(self.players))
            limits.check_count(size)
        return size

    def first(self, most: int) -> list[Character]:
        """Make the first characters only, so that a preview need not roll a long batch."""
        game, count = self.find(self.game), min(self.size, most)
        if self.of == "blanks":
            return api.blank(game, count, picks=self.picks)
        if self.of == "batch":
            players = self.players[:count]
            return api.roll(
                game,
                count,
                seed=self.seed,
                picks=self.picks,
                players=[one.name for one in players],
                pronouns=[one.pronouns for one in players],
                player_picks={one.name: one.picks for one in players if one.picks},
            )
        return characters_in(self.characters[:count], self.find)

    def print_characters(
        self, files: Sequence[Sequence[Character]], progress: Progress | None = None
    ) -> list[bytes]:
        return api.render_files(files, self.options, self.all_games, progress)

    def title(self, characters: Sequence[Character]) -> str:
        """Name a download of characters."""
        game, first = self.find(self.game), characters[0]
        if self.of == "blanks":
            return f"{game.slug} {game.role(first)} blank"
        if self.of == "batch":
            return f"{game.slug} {first.seed}"
        return f"{game.slug} party" if characters[1:] else first.title

    @cached_property
    def printout(self) -> Printout:
        return api.make(
            self.find(self.game),
            self.printable,
            self.count,  # type: ignore[arg-type]
            seed=self.seed,
            picks=self.picks,
            all=self.all,
            party=characters_in(self.characters, self.find) if self.characters else (),
        )

    def print_material(self) -> tuple[str, bytes]:
        """Print the booklet or a printable. Return its title and its PDF."""
        game = self.find(self.game)
        if self.of == "booklet":
            return f"{game.slug} rules", api.booklet(game, self.options)
        title = f"{game.slug} {self.printout.printable.name} {self.printout.seed}"
        return title, api.render(self.printout, paper=self.options.paper)
