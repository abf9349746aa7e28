"""The options that say what to make and where to put it. `with_output` adds them to a command."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from sheetpress.cli.options import FORCE_HELP, Command, Paper, gathered, parameter, switch
from sheetpress.core.words import series
from sheetpress.printing.layouts import SWITCHES, Options, all_layouts, layouts_with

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
    parameter("output", Annotated[str | None, _PATH]),
    switch("split", "A PDF for each character; -o is then a folder."),
    parameter("save", Annotated[Path | None, _SAVE]),
    parameter("layout", Annotated[str | None, _LAYOUT]),
    parameter("paper", Paper),
    *(
        switch(name, f"{one.help} (layout {series(layouts_with(name), 'or')}).")
        for name, one in SWITCHES.items()
    ),
    switch("json", "JSON on standard output, and no PDF."),
    switch("text", "Plain text on standard output, and no PDF."),
    switch("force", FORCE_HELP),
)


def with_output(*names: str) -> Callable[[Command], Command]:
    """Give a command -o, --paper, --force and the options named, gathered into its `output` parameter."""
    added = [one for one in _OUTPUT_OPTIONS if one.name in ("output", "paper", "force", *names)]
    return gathered("output", added, _output)


def _output(typed: dict[str, Any]) -> object:
    from sheetpress.cli.output import Output

    print_options = {name: typed.pop(name) for name in list(typed) if hasattr(Options, name)}
    return Output(print_options, **typed)
