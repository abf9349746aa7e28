"""How characters are to be printed."""

from dataclasses import dataclass

from sheetpress.core.errors import Problems
from sheetpress.core.words import match, series

MM = 72 / 25.4
PAPERS = {"letter": (612.0, 792.0), "a4": (210 * MM, 297 * MM)}  # in points
PAPER_NAMES = {"letter": "Letter", "a4": "A4"}
LAYOUTS = {
    "sheet": "One page a character",
    "half": "Two characters a page",
    "large": "Large print",
    "tent": "Name tent",
    "zine": "Pocket zine",
}
# The layouts that each switch goes with, and why the others do not.
SWITCHES = {
    "duplex": (("sheet", "half", "large"), "it is printed on one side and folded"),
    "fillable": (("sheet",), "it has no form fields"),
    "reading_order": (("zine",), "its pages are in reading order already"),
}


@dataclass(frozen=True)
class Options:
    """A combination that can be printed. Any other is refused with the reason."""

    layout: str = "sheet"
    paper: str = "letter"
    duplex: bool = False
    fillable: bool = False
    reading_order: bool = False

    def __post_init__(self) -> None:
        problems = Problems()
        for key, known in (("layout", LAYOUTS), ("paper", PAPERS)):
            with problems.at():
                object.__setattr__(self, key, match(getattr(self, key), known.keys(), key))
        for switch, (layouts, reason) in SWITCHES.items():
            if getattr(self, switch) and self.layout in LAYOUTS and self.layout not in layouts:
                name = switch.replace("_", " ").capitalize()
                problems.add("", f"{name} is for {series(layouts, 'or')}, not {self.layout}: {reason}.")
        problems.raise_any()
