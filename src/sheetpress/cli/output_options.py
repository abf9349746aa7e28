"""The options that say what to make and where to put it. `with_output` adds them to a command."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from sheetpress.cli.options import Paper, flag
from sheetpress.core.words import series
from sheetpress.printing.layouts import SWITCHES, Options, all_layouts, layouts_with

Command = Callable[..., None]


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
