"""The commands, in the order that --help lists them."""

from typing import Annotated

import typer

from sheetpress.cli import characters, check_and_pack, event, games, printables, serve
from sheetpress.cli.options import examples
from sheetpress.cli.terminal import show

# Plain help needs no rich, so it is quick, and no text is ever read as markup.
app = typer.Typer(
    cls=printables.WithDeclaredCommands,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    no_args_is_help=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        show(f"sheetpress {version('sheetpress')}")
        raise typer.Exit


@app.callback(
    epilog=examples(
        "games",
        "roll dead-labor -n 6",
        "roll droids --player Ada --player Bo --split",
        "blank droids --paper a4",
        "scenario droids",
        "roll --help",
    )
)
def sheetpress(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Roll characters for tabletop games, and print their sheets, zines and convention packets."""


app.add_typer(characters.app)
app.add_typer(printables.app)
app.add_typer(games.app)
app.add_typer(check_and_pack.app)
app.add_typer(event.app, name="event")
app.add_typer(serve.app)
