"""Arguments and options that several commands share."""

import os
from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from sheetpress.cli import completion
from sheetpress.core.errors import Problems, located
from sheetpress.core.words import match, quote, series
from sheetpress.printing.layouts import SWITCHES, Options, all_layouts, layouts_with
from sheetpress.printing.paper import PAPERS

PAPER_VARIABLE = "SHEETPRESS_PAPER"

Command = Callable[..., None]


def examples(*lines: str) -> str:
    """Write an epilog for --help, from command lines without the program's name."""
    # \b keeps a paragraph from being rewrapped.
    return "\b\nExamples:\n" + "\n".join(f"  sheetpress {line}" for line in lines)


def flag(name: str) -> str:
    """Spell a parameter's name as its option: reading_order is --reading-order."""
    return f"--{name.replace('_', '-')}"


def pick_option(metavar: str = "KEY=VALUE", whom: str = "") -> Any:
    choose = f"Choose instead of rolling, {whom}" if whom else "Choose instead of rolling"
    help = f"{choose}; may repeat. See 'games GAME'."
    return Option("--pick", metavar=metavar, help=help, autocompletion=completion.picks)


GameName = Annotated[
    str,
    Argument(metavar="GAME", help="A game that 'sheetpress games' lists.", autocompletion=completion.games),
]
Seed = Annotated[
    str | None, Option("--seed", metavar="TEXT", help="The same seed and options give the same rolls.")
]
PickList = Annotated[list[str] | None, pick_option()]
Packs = Annotated[
    list[Path] | None, Option("--pack", metavar="FILE", readable=False, help="Homebrew tables; may repeat.")
]
Encoding = Annotated[
    str,
    Option(
        "--encoding",
        metavar="NAME",
        help="Of any file that is not Unicode, such as windows-1250.",
        show_default=False,
    ),
]
Comments = Annotated[bool, Option("--comments", help="Add text laid over a PDF's pages to the notes.")]
Paper = Annotated[
    str | None,
    Option(
        "--paper",
        metavar="|".join(PAPERS),
        help=f"Default: {PAPER_VARIABLE}, or else letter.",
        autocompletion=lambda: list(PAPERS),
    ),
]
Force = Annotated[bool, Option("--force", help="Allow replacing a file.")]


def _switch(name: str, help: str) -> Parameter:
    annotation = Annotated[bool, Option(flag(name), help=help)]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=False, annotation=annotation)


def _setting(name: str, annotation: Any) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


_LAYOUTS = ". ".join(f"{name}: {layout.title.lower()}" for name, layout in all_layouts().items())
_PATH = Option(
    "-o", "--output", metavar="PATH", help="The PDF, or a folder for it. Default: under ./output/."
)
_SAVE = Option("--save", metavar="DIR", readable=False, help="Also write a file to edit for each character.")
_LAYOUT = Option(
    "--layout",
    metavar="NAME",
    help=f"{_LAYOUTS}. Default: {Options.layout}.",
    autocompletion=lambda: list(all_layouts()),
)

# In the order that --help lists them. Each is a field of printing's Options, or else of Output.
_OUTPUT_OPTIONS = (
    _setting("output", Annotated[str | None, _PATH]),
    _switch("split", "A PDF for each character; -o is then a folder."),
    _setting("save", Annotated[Path | None, _SAVE]),
    _setting("layout", Annotated[str | None, _LAYOUT]),
    _setting("paper", Paper),
    *(
        _switch(name, f"{switch.help} (layout {series(layouts_with(name), 'or')}).")
        for name, switch in SWITCHES.items()
    ),
    _switch("json", "JSON on standard output, and no PDF."),
    _switch("text", "Plain text on standard output, and no PDF."),
    _switch("force", "Allow replacing a file."),
)


def with_output(*names: str) -> Callable[[Command], Command]:
    """Give a command -o, --paper, --force and the options named, gathered into its `output` parameter."""
    added = [one for one in _OUTPUT_OPTIONS if one.name in ("output", "paper", "force", *names)]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gathering(**arguments: Any) -> None:
            from sheetpress.cli.output import Output

            values = {one.name: arguments.pop(one.name) for one in added}
            typed = {name: value for name, value in values.items() if value not in (None, False)}
            print_options = {name: typed.pop(name) for name in list(typed) if hasattr(Options, name)}
            command(output=Output(print_options, **typed), **arguments)

        own = [one for one in signature(command).parameters.values() if one.name != "output"]
        # Typer reads a command's options from these two.
        gathering.__signature__ = Signature([*own, *added])  # type: ignore[attr-defined]
        gathering.__annotations__ = {one.name: one.annotation for one in (*own, *added)}
        return gathering

    return decorate


def paper_or_default(paper: str | None) -> str:
    """Return the paper that --paper names, or else the environment's, or else letter."""
    if paper is not None:
        return paper
    with located(PAPER_VARIABLE):
        return match(os.environ.get(PAPER_VARIABLE, "").strip() or Options.paper, PAPERS.keys(), "paper")


def read_count(typed: str | None, most: int, problems: Problems) -> int | None:
    """Read -n. Typer could, but it would stop at this one problem."""
    from sheetpress.core.schema import whole_number

    with problems.at("-n"):
        return None if typed is None else whole_number(typed, 1, most)
    return None


def read_picks(typed: list[str] | None, problems: Problems) -> list[tuple[str, str]]:
    """Split each --pick into its key and its value."""
    picks = []
    for pick in typed or ():
        key, equals, value = pick.partition("=")
        if equals:
            picks.append((key, value))
        else:
            problems.add("--pick", f"Write {quote(pick)} as KEY=VALUE. 'sheetpress games GAME' lists them.")
    return picks
