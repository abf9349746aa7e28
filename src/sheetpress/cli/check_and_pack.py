"""The commands for files that people write: check and pack new."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from sheetpress.cli import options as o
from sheetpress.cli.terminal import say, show
from sheetpress.core.errors import Problems

app = Typer()
pack = Typer(help="Make a pack of homebrew tables.", no_args_is_help=True)
app.add_typer(pack, name="pack")


@app.command(epilog=o.examples("check party", "check ada.toml --starting", "check my-pack.toml"))
def check(
    files: Annotated[
        list[Path],
        Argument(metavar="FILE", readable=False, help="Character files, packs, folders or PDFs we made."),
    ],
    starting: Annotated[bool, Option("--starting", help="Also: is each legal as a new character?")] = False,
    packs: o.Packs = None,
    encoding: o.Encoding = "",
    comments: o.Comments = False,
) -> None:
    """Find the mistakes in character files and packs."""
    from sheetpress import api

    lines = api.check(*files, packs=packs or (), encoding=encoding, starting=starting, comments=comments)
    show("\n".join(lines))


@pack.command(epilog=o.examples("pack new droids", "pack new dead-labor -o my-pack.toml"))
def new(
    game: o.GameName,
    output: Annotated[
        str | None, Option("-o", "--output", metavar="FILE", help="The pack. Default: under ./output/.")
    ] = None,
    force: o.Force = False,
) -> None:
    """Write a commented starter pack to edit."""
    from sheetpress import api
    from sheetpress.cli.destination import Destination
    from sheetpress.files.packs import starter

    problems, destination = Problems(), Destination(output, force=force, suffix=".toml")
    with problems.at():
        rules = api.game(game)
    with problems.at():
        destination.check()
    problems.raise_any()
    path = destination.write(f"{rules.slug}-pack", starter(rules).encode())
    say(f"Wrote {path}\nEdit it, then give it to 'sheetpress roll {rules.slug}' with --pack.")
