"""What is to be printed: the characters at hand, a batch still to be rolled, or blanks."""

from typing import Any, Literal

from pydantic import Field

from sheetpress import api
from sheetpress.core import limits
from sheetpress.core.character import Character
from sheetpress.core.errors import Problems
from sheetpress.core.schema import Name, whole_number
from sheetpress.files.characters import characters_in
from sheetpress.printing.document import Progress
from sheetpress.printing.layouts import Options
from sheetpress.web.payloads import Payload, Wishes


class Printout(Payload):
    game: Name
    of: Literal["characters", "batch", "blanks"] = "characters"
    characters: list[dict[str, Any]] = Field(default_factory=list)
    count: int | str = 1
    players: str = ""  # one a line
    seed: str = ""
    picks: Wishes = Field(default_factory=dict)
    look: Options = Options()

    @property
    def size(self) -> int:
        """Count the characters. A batch has at least one for each player."""
        size, problems = len(self.characters), Problems()
        with problems.at("count"):
            if self.of != "characters":
                size = max(whole_number(self.count, 1, limits.CHARACTERS), len(self._players))
            limits.check_count(size)
        problems.raise_any()
        return size

    def first(self, most: int) -> list[Character]:
        """Make the first characters only, so that a preview need not roll a long batch."""
        game, count = self.find(self.game), min(self.size, most)
        if self.of == "blanks":
            return api.blank(game, count, picks=self.picks)
        if self.of == "batch":
            return api.roll(game, count, seed=self.seed, picks=self.picks, players=self._players[:count])
        return characters_in(self.characters[:count], self.find)

    def printed(self, files: list[list[Character]], progress: Progress | None = None) -> list[bytes]:
        games = [one.game for one in self.rerollers.values()]
        return api.render_files(files, self.look, games, progress)

    def title(self, characters: list[Character]) -> str:
        """Name the download."""
        game, first = self.find(self.game), characters[0]
        if self.of == "blanks":
            return f"{game.slug} {game.role(first)} blank"
        if self.of == "batch":
            return f"{game.slug} {first.seed}"
        return f"{game.slug} characters" if characters[1:] else first.title

    @property
    def _players(self) -> list[str]:
        return [line for line in self.players.splitlines() if line.strip()]
