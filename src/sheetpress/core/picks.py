"""Choices made in place of a roll. A game declares them once, for every interface."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from sheetpress.core import limits
from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.schema import clean_text, whole_number
from sheetpress.core.words import match, quote

# What a caller gives: {"part": ["head", "Structural Brace"], "hp": 4}, or (key, value) pairs.
Wishes = Mapping[str, object] | Iterable[tuple[str, object]]


@dataclass(frozen=True)
class Pick:
    """One thing that can be chosen, as a number in `numbers` or else as one of `options`."""

    key: str
    label: str
    help: str
    options: Mapping[str, str] = field(default_factory=dict)  # value to label
    numbers: range | None = None
    most: int = 1  # how many values it takes
    open: bool = False  # whether text that is none of the options stands as typed
    sides: int = 0  # of a real die whose roll may be given as a bare number, in place of an option

    @property
    def shortest_values(self) -> list[str]:
        """List the values as they are quickest to type: a label that begins a long value also names it."""
        short = [label if value.startswith(label) else value for value, label in self.options.items()]
        return short or [str(number) for number in self.numbers or ()]

    def read(self, typed: object) -> str:
        if self.numbers:
            return str(whole_number(typed, self.numbers[0], self.numbers[-1]))
        value = clean_text(typed, limits.NAME_LETTERS)
        if self.sides and value.isdecimal() and value not in self.options:
            # Percentile dice show 100 as 00.
            return str(whole_number(100 if value in ("00", "000") else value, 1, self.sides))
        try:
            return match(value, self.options, self.key)
        except SheetpressError:
            if self.open and value:
                return value
            raise


class Picks(dict[str, tuple[str, ...]]):
    """Checked picks, each value in its standard spelling."""

    def one(self, key: str) -> str | None:
        return self[key][0] if key in self else None

    def number(self, key: str) -> int | None:
        return int(self[key][0]) if key in self else None


def read_picks(declared: Sequence[Pick], wishes: Wishes) -> Picks:
    """Check the picks that someone gave against those declared, and raise every problem at once."""
    known = {pick.key: pick for pick in declared}
    picks, problems = Picks(), Problems()
    for typed_key, typed in wishes.items() if isinstance(wishes, Mapping) else wishes:
        for value in typed if isinstance(typed, list | tuple) else [typed]:
            with problems.at():
                pick = known[match(typed_key, known.keys(), "pick")]
                with problems.at(f"pick {pick.key}"):
                    picks[pick.key] = (*picks.get(pick.key, ()), pick.read(value))
    for key, values in picks.items():
        if known[key].most == 1:
            picks[key] = values = tuple(dict.fromkeys(values))
        if len(values) > known[key].most:
            given = ", ".join(map(quote, values))
            problems.add(f"pick {key}", f"It takes at most {known[key].most}, but got {given}.")
    problems.raise_any()
    return picks


class TakesPicks:
    """Something that is rolled with picks: a game's character, or a printable."""

    @property
    def picks(self) -> Sequence[Pick]:
        return ()

    def check_picks(self, picks: Picks) -> None:
        """Refuse picks that cannot hold together."""

    def read_picks(self, wishes: Wishes) -> Picks:
        picks = read_picks(self.picks, wishes)
        self.check_picks(picks)
        return picks
