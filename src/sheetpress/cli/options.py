"""Arguments and options that several commands share."""

import os
from collections.abc import Callable, Sequence
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from sheetpress.cli import completion
from sheetpress.core.errors import Problems, located
from sheetpress.core.words import match, quote
from sheetpress.printing.layouts import Options
from sheetpress.printing.paper import PAPERS

PAPER_VARIABLE = "SHEETPRESS_PAPER"
FORCE_HELP = "Allow replacing a file."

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


def parameter(name: str, annotation: Any, default: object = None) -> Parameter:
    """Declare an option for `gathered`."""
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def switch(name: str, help: str) -> Parameter:
    """Declare an option that is on or off, for `gathered`."""
    return parameter(name, Annotated[bool, Option(flag(name), help=help)], default=False)


def gathered(
    name: str, options: Sequence[Parameter], gather: Callable[[dict[str, Any]], object]
) -> Callable[[Command], Command]:
    """Add options to a command. Its parameter `name` gets what `gather` makes of those that are typed."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gathering(**arguments: Any) -> None:
            values = {one.name: arguments.pop(one.name) for one in options}
            typed = {one.name: values[one.name] for one in options if values[one.name] != one.default}
            command(**arguments, **{name: gather(typed)})

        own = [one for one in signature(command).parameters.values() if one.name != name]
        # Typer reads a command's options from these two.
        gathering.__signature__ = Signature([*own, *options])  # type: ignore[attr-defined]
        gathering.__annotations__ = {one.name: one.annotation for one in (*own, *options)}
        return gathering

    return decorate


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
Force = Annotated[bool, Option("--force", help=FORCE_HELP)]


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
