"""Random tables: rows with die numbers, from our TOML or from a pack."""

import re
import tomllib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.resources.abc import Traversable
from itertools import groupby
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field

from sheetpress.core.character import MOST_PACKS, Credit
from sheetpress.core.errors import Problem, Problems, SheetpressError
from sheetpress.core.schema import (
    FORMAT,
    MOST_KEYS,
    Format,
    Name,
    Record,
    listed,
    nonempty_text,
    one_of,
    plain_keys,
    validate,
)
from sheetpress.core.words import fold, match, quote

R = TypeVar("R")

FLAVOUR = "flavour"
MOST_FACES = 10_000


@dataclass(frozen=True, eq=False)
class Spec(Generic[R]):
    """What one table of a game holds. It is also the typed key to it: `tables[SPEC]`."""

    name: str
    title: str
    row: type[R]
    identity: Callable[[R], str] | None = str  # what no two rows may share
    die: int | None = None  # the die that the rules name, if they do
    group: str = FLAVOUR  # what the footer calls it
    letters: int | None = None  # for a table of plain text, what its slot holds


def text_table(name: str, title: str, letters: int) -> Spec[str]:
    return Spec(name, title, Annotated[str, nonempty_text(letters)], letters=letters)  # type: ignore[arg-type]


@dataclass(frozen=True)
class Table(Generic[R]):
    """The rows of one table, each with the die numbers that give it."""

    spec: Spec[R]
    numbered: tuple[tuple[range, R], ...]  # in die order, from 1, without gaps
    origins: tuple[str, ...]  # "house", "rules" or a pack's title

    @cached_property
    def rows(self) -> tuple[R, ...]:
        return tuple(row for _, row in self.numbered)

    @cached_property
    def faces(self) -> tuple[R, ...]:
        """List the row for each face of the die, so that `dice.choice(table.faces)` rolls on the table."""
        return tuple(row for rolls, row in self.numbered for _ in rolls)

    @property
    def die(self) -> str:
        """Name the table's die as a heading does: "d6 (house)"."""
        return f"d{len(self.faces)}" + (" (house)" if "house" in self.origins else "")


class Change(Record):
    """What a pack does to one table."""

    mode: Annotated[str, one_of(("add", "replace"), "mode")] = Field(
        description='Write mode = "add" to keep the built-in rows, or "replace" to drop them.'
    )
    rows: Annotated[list[Any], listed(MOST_FACES, least=1)]


class Pack(Record):
    """Homebrew rows for a game's tables."""

    format: Format = FORMAT
    game: Name
    title: Annotated[str, nonempty_text(60)]
    author: Name = ""
    tables: Annotated[dict[str, Change], Field(max_length=MOST_KEYS)] = Field(
        description="Head each table with [tables.NAME]. 'sheetpress games GAME' lists the names."
    )


class Tables:
    """A game's tables, with any packs applied. Ours are read when first used."""

    def __init__(self, folder: Traversable, specs: Sequence[Spec[Any]]) -> None:
        self._folder = folder
        self.specs = {spec.name: spec for spec in specs}
        self.credits: tuple[Credit, ...] = ()
        self.built_in = self  # the same tables without any packs
        self._loaded: dict[str, Table[Any]] = {}

    def __getitem__(self, spec: Spec[R]) -> Table[R]:
        if spec.name not in self._loaded:
            data = tomllib.loads((self._folder / f"{spec.name}.toml").read_text("utf-8"))
            if not data.keys() >= {"origin", "rows"}:
                what = """A game's table needs origin = "house" or "rules", and then its rows."""
                raise SheetpressError(Problem(f"{spec.name}.toml", what))
            self._loaded[spec.name] = _extend(Table(spec, (), ()), data["rows"], data["origin"])
        return self._loaded[spec.name]

    def __iter__(self) -> Iterator[Table[Any]]:
        return (self[spec] for spec in self.specs.values())

    def find(self, spec: Spec[R], name: str, what: str) -> R:
        """Find a row by its name. Ours are found even if a pack replaces them, since other rows name them."""
        assert spec.identity
        rows = {spec.identity(row): row for row in (*self.built_in[spec].rows, *self[spec].rows)}
        return rows[match(name, list(reversed(rows)), what)]

    def with_pack(self, pack: Pack) -> "Tables":
        if len(self.credits) == MOST_PACKS:
            raise SheetpressError(f"A run takes at most {MOST_PACKS} packs. Join some into one.")
        tables = Tables(self._folder, list(self.specs.values()))
        tables.built_in, tables._loaded = self.built_in, dict(self._loaded)
        problems, replaced, changed = Problems(), [], set()
        for typed, change in pack.tables.items():
            with problems.at(f"tables.{quote(typed)[1:-1]}"):
                spec = self.specs[match(typed, self.specs.keys(), "table")]
                if spec.name in changed:
                    raise SheetpressError(f"The table {spec.name} is given twice. Join the two.")
                changed.add(spec.name)
                if change.mode == "replace":
                    replaced.append(spec.name)
                base = Table(spec, (), ()) if change.mode == "replace" else tables[spec]
                tables._loaded[spec.name] = _extend(base, change.rows, pack.title)
        problems.raise_any()
        credit = Credit(title=pack.title, author=pack.author, replaces=tuple(sorted(replaced)))
        tables.credits = (*self.credits, credit)
        return tables


def span(rolls: range) -> str:
    """Write die numbers as a table prints them: "4" or "4–6"."""
    return str(rolls[0]) if len(rolls) == 1 else f"{rolls[0]}–{rolls[-1]}"


def _extend(table: Table[R], typed_rows: Sequence[object], origin: str) -> Table[R]:
    """Return the table with more rows. A row without a `roll` takes the next number."""
    spec, problems = table.spec, Problems()
    numbered = list(table.numbered)
    seen = {fold(spec.identity(row)) or spec.identity(row) for row in table.rows} if spec.identity else set()
    covered, last, explicit = list(range(1, len(table.faces) + 1)), len(table.faces), False
    for index, typed in enumerate(typed_rows, 1):
        with problems.at(f"row {index}"):
            rolls = range(last + 1, last + 2)
            if isinstance(typed, dict):
                typed = plain_keys(typed)
                if "roll" in typed:
                    rolls, explicit = _rolls(typed.pop("roll")), True
                if spec.letters and typed.keys() == {"text"}:
                    typed = typed["text"]
            last = max(last, rolls[-1])
            if len(covered) <= MOST_FACES:
                covered += rolls
            row = validate(spec.row, typed)
            if spec.identity:
                identity = fold(spec.identity(row)) or spec.identity(row)
                if identity in seen:
                    raise SheetpressError(f"{quote(spec.identity(row))} is in the table twice. Keep one.")
                seen.add(identity)
            numbered.append((rolls, row))
        problems.raise_if_many()
    if explicit and spec.die and last > spec.die and not table.numbered:
        problems.add(
            "", f"The rolls run to {last}, but this table is rolled on a d{spec.die}. Renumber them."
        )
    elif explicit:
        _check_die(covered, max(last, spec.die or 0), problems)
    problems.raise_any()
    return Table(spec, tuple(sorted(numbered, key=lambda pair: pair[0][0])), (*table.origins, origin))


def _rolls(typed: object) -> range:
    found = re.fullmatch(r"\s*(\d{1,4})\s*(?:[-–—]\s*(\d{1,4})\s*)?", str(typed))
    # Percentile dice show 100 as 00.
    ends = [100 if end == "00" else int(end) for end in found.groups() if end] if found else []
    if not ends or not 1 <= ends[0] <= ends[-1]:
        raise SheetpressError(f'The roll {quote(typed)} should be a number or a range such as "4-6".')
    return range(ends[0], ends[-1] + 1)


def _check_die(covered: list[int], sides: int, problems: Problems) -> None:
    rows_on = Counter(covered)
    for count, run in groupby(range(1, sides + 1), key=lambda face: min(rows_on[face], 2)):
        faces = list(run)
        rolls = span(range(faces[0], faces[-1] + 1))
        if count == 0:
            problems.add("", f"Gap: no row covers {rolls} on the d{sides}. Widen a roll or add a row.")
        elif count == 2:
            problems.add(
                "", f"Overlap: several rows cover {rolls}. Renumber them, or leave out roll to number on."
            )
