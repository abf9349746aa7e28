"""The commands about a game itself: games and zine."""

import textwrap
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Typer

from sheetpress.cli import completion
from sheetpress.cli import options as o
from sheetpress.cli.output_options import with_output
from sheetpress.cli.terminal import columns, say, show
from sheetpress.core.errors import SheetpressError
from sheetpress.core.words import counted, series

if TYPE_CHECKING:
    from sheetpress.cli.output import Output
    from sheetpress.core.game import Game
    from sheetpress.core.picks import Pick
    from sheetpress.core.printables import Printable
    from sheetpress.core.tables import Table

WIDTH = 80

app = Typer()


@app.command(epilog=o.examples("games", "games droids", "games dead-labor --pack mine.toml"))
def games(
    game: Annotated[
        str | None, Argument(metavar="GAME", help="The game to describe.", autocompletion=completion.games)
    ] = None,
    packs: o.Packs = None,
    encoding: o.Encoding = "",
) -> None:
    """List the games, or one game's picks, printables and tables."""
    from sheetpress import api

    if game is not None:
        show(_describe(api.game(game, packs or (), encoding=encoding)))
    elif packs:
        raise SheetpressError("--pack changes one game's tables. Name the game too.")
    else:
        show(columns(((one.slug, one.title, one.blurb) for one in api.games()), indent=""))


@app.command(epilog=o.examples("zine droids", "zine dead-labor --paper a4 --reading-order"))
@with_output("reading_order")
def zine(output: "Output", game: o.GameName, packs: o.Packs = None, encoding: o.Encoding = "") -> None:
    """Print a game's rules as a booklet."""
    from sheetpress import api

    output = replace(output, print_options={**output.print_options, "layout": "zine"})
    with output.checked():
        rules = api.game(game, packs or (), encoding=encoding)
    title = f"{rules.slug}-rules-reading-order" if output.options.reading_order else f"{rules.slug}-rules"
    say(f"Wrote {output.destination.write(title, api.booklet(rules, output.options))}")


def _describe(game: "Game[Any]") -> str:
    paragraphs = (
        f"{game.title} ({game.slug})\n{game.blurb}",
        "\n".join(("Picks, for --pick KEY=VALUE:", *map(_pick, game.picks))) if game.picks else "",
        *map(_printable, game.printables),
        "Tables, which a --pack can add to or replace:\n" + columns(map(_table, game.tables)),
        textwrap.fill(game.credit, WIDTH),
    )
    return "\n\n".join(filter(None, paragraphs))


def _printable(printable: "Printable[Any, Any]") -> str:
    usage = [f"sheetpress {printable.name} {printable.game.slug}"]
    if printable.takes_party:
        usage.append("[FILE...]")
    if printable.usual_count:
        usage.append(f"[-n {printable.usual_count}]")
    if printable.takes_all:
        usage.append("[--all]")
    if printable.picks:
        usage.append("[--pick KEY=VALUE]")
    about = textwrap.fill(printable.help, WIDTH, initial_indent="  ", subsequent_indent="  ")
    return "\n".join((" ".join(usage), about, *map(_pick, printable.picks)))


def _pick(pick: "Pick") -> str:
    values = f"{pick.numbers[0]} to {pick.numbers[-1]}" if pick.numbers else ""
    if pick.options:
        values = ", ".join(value.replace(" ", "\xa0") for value in pick.shortest_values)
    lines = textwrap.wrap(values, WIDTH - 6, break_on_hyphens=False)
    return "\n      ".join((f"  {pick.key}: {pick.help}", *lines)).replace("\xa0", " ")


def _table(table: "Table[Any]") -> tuple[str, ...]:
    die = f" (d{len(table.faces)})" if table.spec.die else ""
    return table.spec.name, table.spec.title, counted(len(table.rows), "row") + die, series(table.origins)
