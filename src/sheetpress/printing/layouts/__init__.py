"""The ways to arrange characters on paper, and the options that go with them.

Each module here that defines a `LAYOUT` is found by itself, and reaches the command line, the web page
and the contract tests. `--help` imports them all, so they import heavy libraries only where used.
"""

import pkgutil
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import NamedTuple

from sheetpress.core.errors import Problems
from sheetpress.core.words import match, series
from sheetpress.printing.document import Entry, Subject
from sheetpress.printing.paper import PAPERS


class Switch(NamedTuple):
    """An option that is on or off, and that only some layouts take."""

    label: str
    help: str
    refusal: str  # why the other layouts do not take it


SWITCHES = {
    "duplex": Switch("Two-sided", "Rules and notes on the back", "it is printed on one side"),
    "fillable": Switch("Fillable", "Fields to type in", "it has no form fields"),
    "reading_order": Switch(
        "Reading order",
        "For a screen, not for folding",
        "its pages are in reading order already",
    ),
}


@dataclass(frozen=True)
class Options:
    """How to print characters. A combination that cannot be printed is refused with the reason."""

    layout: str = "sheet"
    paper: str = "letter"
    duplex: bool = False
    fillable: bool = False
    reading_order: bool = False

    def __post_init__(self) -> None:
        problems, layouts = Problems(), all_layouts()
        for key, known in (("layout", layouts), ("paper", PAPERS)):
            with problems.at():
                object.__setattr__(self, key, match(getattr(self, key), known.keys(), key))
        for key, switch in SWITCHES.items():
            if getattr(self, key) and self.layout in layouts and self.layout not in layouts_with(key):
                name, takers = key.replace("_", " ").capitalize(), series(layouts_with(key), "or")
                problems.add("", f"{name} is for {takers}, not {self.layout}: {switch.refusal}.")
        problems.raise_any()

    def file_title(self, title: str) -> str:
        """Add the layout's name to a file's title, unless it is the usual layout."""
        return title if self.layout == Options.layout else f"{title} {self.layout}"


class PrintStandard(NamedTuple):
    """What a layout promises of every page. The contract tests hold each game to it."""

    margin: float = 10  # millimetres that are clear at the paper's edge
    smallest_type: float = 8  # points
    most_ink: float = 0.12  # the share of the page that is black
    edge_marks: bool = False  # whether fold and cut marks run to the edge


class Layout(NamedTuple):
    """One way to arrange characters on paper."""

    name: str  # as typed after --layout
    title: str
    position: int  # where it comes in a list of layouts
    entries: Callable[[Sequence[Subject], Options], Iterable[Entry]]
    switches: tuple[str, ...] = ()  # the keys of SWITCHES that it takes
    characters_per_page: int | None = 1  # None if that varies with the characters
    standard: PrintStandard = PrintStandard()
    whole_party: bool = False  # whether its first page depends on every character


@cache
def all_layouts() -> dict[str, Layout]:
    """Find every layout in this package, and return them by name."""
    modules = (import_module(module.name) for module in pkgutil.iter_modules(__path__, f"{__name__}."))
    found: list[Layout] = [module.LAYOUT for module in modules if hasattr(module, "LAYOUT")]
    return {layout.name: layout for layout in sorted(found, key=lambda layout: layout.position)}


def layouts_with(switch: str) -> list[str]:
    """Name the layouts that take a switch."""
    return [name for name, layout in all_layouts().items() if switch in layout.switches]
