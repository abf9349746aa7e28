"""Recording what happens to a character in play. A game declares its actions as data, for the web page."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any, Generic, NamedTuple

from sheetpress.core import limits
from sheetpress.core.character import C
from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.schema import clean_text, whole_number
from sheetpress.core.words import match

NO_CHANGE = "That changes nothing."


@dataclass(frozen=True)
class Input:
    """Something to ask before an action: a number, one of some options, or text."""

    key: str  # the keyword that the action's function takes
    label: str
    numbers: range | None = None
    options: Mapping[str, str] = field(default_factory=dict)  # value to label; for text, they are suggestions
    text: bool = False
    optional: bool = False  # whether the text may be empty
    initial: str = ""

    def read(self, typed: str) -> str | int:
        if self.numbers:
            return whole_number(typed, self.numbers[0], self.numbers[-1])
        if not self.text:
            return match(typed, self.options, self.label.lower())
        return clean_text(typed, limits.LINE_LETTERS, required=not self.optional)


@dataclass(frozen=True)
class Action(Generic[C]):
    """One thing that can happen to a character."""

    label: str
    apply: Callable[..., C]  # takes the inputs as keywords, and raises SheetpressError if the rules forbid it
    inputs: Sequence[Input] = ()
    help: str = ""

    @property
    def refusal(self) -> str:
        """Say why the rules forbid an action that has no inputs, if they do."""
        problems = Problems()
        if not self.inputs:
            with problems.at():
                self.apply()
        return " ".join(problem.what for problem in problems.found)


class PlayRow(NamedTuple):
    """A row of the web page: something that changes in play, and its actions. Its label is unique."""

    label: str
    value: str = ""
    note: str = ""
    actions: Sequence[Action[Any]] = ()

    def key(self, action: Action[Any]) -> str:
        return f"{self.label}/{action.label}"


class Play(Generic[C]):
    """Lists and records what can happen to a character. It offers only gear, until a game extends it."""

    def __init__(self, game: Game[C]) -> None:
        self.game = game

    def statuses(self, character: C) -> Mapping[str, Sequence[PlayRow]]:
        """Give the character's rows, under their headings."""
        return {}

    def texts(self, character: C) -> Mapping[str, str]:
        """Give the keys that may be typed over, with their labels. The page always offers the notes."""
        return {"gear": "Gear"}

    def advice(self, before: C, after: C) -> str:
        """Say what the rules call for next, such as a roll to stay standing."""
        return ""

    def record(self, character: C, key: str, typed: Mapping[str, str]) -> tuple[C, str]:
        """Apply the action that has this key. Return the new character, and say what changed."""
        actions = {row.key(action): action for row in self._rows(character) for action in row.actions}
        if key not in actions:
            raise SheetpressError("That cannot happen to this character any more.")
        problems, inputs = Problems(), {}
        for asked in actions[key].inputs:
            with problems.at(f"input {asked.key}"):
                inputs[asked.key] = asked.read(typed.get(asked.key, ""))
        problems.raise_any()
        changed = self.game.read(actions[key].apply(**inputs).data())
        said = [*self._changes(character, changed), self.advice(character, changed)]
        return changed, " ".join(filter(None, said)) or NO_CHANGE

    def _rows(self, character: C) -> list[PlayRow]:
        return [row for rows in self.statuses(character).values() for row in rows]

    def _changes(self, before: C, after: C) -> Iterator[str]:
        old, new = ({row.label: row.value for row in self._rows(one)} for one in (before, after))
        for label in old | new:
            if old.get(label, "") != new.get(label, ""):
                yield f"{label}: {new.get(label) or 'none'}."


def play_of(game: Game[C]) -> Play[C]:
    """Give what records a game's play: its own subclass, if it names one."""
    kind: type[Play[C]] = resolve_name(game.play) if game.play else Play
    return kind(game)
