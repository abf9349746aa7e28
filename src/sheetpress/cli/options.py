"""Arguments and options that several commands share. Each command gives the default."""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sheetpress.core.errors import Problems
from sheetpress.core.words import match, series
from sheetpress.printing.layouts import all_layouts, layouts_with
from sheetpress.printing.paper import PAPERS

PAPER_VARIABLE = "SHEETPRESS_PAPER"


def _only(switch: str) -> str:
    return f"For {series(layouts_with(switch), 'or')}"


def examples(*lines: str) -> str:
    """An epilog for --help, from command lines without the program's name."""
    # \b keeps a paragraph from being rewrapped.
    return "\b\nExamples:\n" + "\n".join(f"  sheetpress {line}" for line in lines)


GameName = Annotated[str, Argument(metavar="GAME", help="A game that 'sheetpress games' lists.")]
Seed = Annotated[
    str | None, Option("--seed", metavar="TEXT", help="The same seed and options roll the same characters.")
]
PickList = Annotated[
    list[str] | None,
    Option("--pick", metavar="KEY=VALUE", help="Choose instead of rolling; may repeat. See 'games GAME'."),
]
Packs = Annotated[
    list[Path] | None, Option("--pack", metavar="FILE", readable=False, help="Homebrew tables; may repeat.")
]
Output = Annotated[
    str | None,
    Option("-o", "--output", metavar="PATH", help="The PDF, or a folder for it. Default: under ./output/."),
]
Split = Annotated[bool, Option("--split", help="A PDF for each character; -o is then a folder.")]
Save = Annotated[
    Path | None,
    Option("--save", metavar="DIR", readable=False, help="Also write a file to edit for each character."),
]
Paper = Annotated[
    str | None,
    Option("--paper", metavar="|".join(PAPERS), help=f"Default: {PAPER_VARIABLE}, or else letter."),
]
Layout = Annotated[
    str | None,
    Option(
        "--layout",
        metavar="NAME",
        help=". ".join(f"{name}: {one.title.lower()}" for name, one in all_layouts().items())
        + ". Default: sheet.",
    ),
]
Duplex = Annotated[bool, Option("--duplex", help=f"{_only('duplex')}: rules and notes on the back.")]
Fillable = Annotated[bool, Option("--fillable", help=f"{_only('fillable')}: form fields to type in.")]
ReadingOrder = Annotated[
    bool, Option("--reading-order", help="For zines: pages in order for a screen, not arranged for folding.")
]
AsJson = Annotated[bool, Option("--json", help="JSON on standard output, and no PDF.")]
AsText = Annotated[bool, Option("--text", help="Plain text on standard output, and no PDF.")]
Force = Annotated[bool, Option("--force", help="Allow replacing a file.")]


def paper_or_default(paper: str | None) -> str:
    """The paper that --paper names, or else the environment's, or else letter."""
    if paper is not None:
        return paper
    problems, typed = Problems(), os.environ.get(PAPER_VARIABLE, "").strip() or "letter"
    with problems.at(PAPER_VARIABLE):
        typed = match(typed, PAPERS.keys(), "paper")
    problems.raise_any()
    return typed
