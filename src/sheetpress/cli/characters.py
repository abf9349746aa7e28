"""The commands that print characters: roll, blank and print."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from sheetpress.cli import options as o
from sheetpress.cli.terminal import say
from sheetpress.core import limits
from sheetpress.printing.layouts import SWITCHES

if TYPE_CHECKING:
    from sheetpress.cli.output import Output

FORMS = ("layout", *SWITCHES, "json", "text")

app = Typer()


@app.command(
    epilog=o.examples(
        "roll dead-labor -n 6 --seed friday",
        "roll dead-labor --pick archetype=cat --name 'Nine Lives'",
        "roll droids --player Ada --player Bo --split",
        "roll droids -n 4 --pick part=leg --layout zine --save party",
        "roll droids --json",
    )
)
@o.with_output(*FORMS, "split", "save")
def roll(
    output: "Output",
    game: o.GameName,
    count: Annotated[
        str | None, Option("-n", "--count", metavar="N", help="How many. Default: one for each player, or 1.")
    ] = None,
    seed: o.Seed = None,
    picks: o.PickList = None,
    name: Annotated[str, Option("--name", metavar="TEXT", help="The name of a single character.")] = "",
    players: Annotated[
        list[str] | None, Option("--player", metavar="TEXT", help="Whose character it is; may repeat.")
    ] = None,
    packs: o.Packs = None,
    encoding: o.Encoding = "",
) -> None:
    """Roll new characters and print their sheets."""
    from sheetpress import api

    with output.checked() as problems:
        number, chosen = o.read_count(count, limits.CHARACTERS, problems), o.read_picks(picks, problems)
        rules = api.game(game, packs or (), encoding=encoding)
        rolled = api.roll(rules, number, seed=seed, picks=chosen, name=name, players=players or ())
    output.deliver(rolled, f"{rules.slug}-{rolled[0].seed}", [rules])
    say(f"Seed: {rolled[0].seed}")


@app.command(
    epilog=o.examples(
        "blank droids -n 6 --duplex", "blank dead-labor --pick archetype=cat", "blank dead-labor --fillable"
    )
)
@o.with_output(*FORMS)
def blank(
    output: "Output",
    game: o.GameName,
    count: Annotated[str | None, Option("-n", "--count", metavar="N", help="How many. Default: 1.")] = None,
    picks: o.PickList = None,
    packs: o.Packs = None,
    encoding: o.Encoding = "",
) -> None:
    """Print blank sheets to fill in."""
    from sheetpress import api

    with output.checked() as problems:
        number, chosen = o.read_count(count, limits.CHARACTERS, problems), o.read_picks(picks, problems)
        rules = api.game(game, packs or (), encoding=encoding)
        blanks = api.blank(rules, number or 1, picks=chosen)
    output.deliver(blanks, f"{rules.slug}-{rules.role(blanks[0])}-blank", [rules])


@app.command(
    "print",
    epilog=o.examples(
        "print party", "print party/ada.toml --duplex", "print table.pdf --layout large --save party"
    ),
)
@o.with_output(*FORMS, "split", "save")
def reprint(
    output: "Output",
    files: Annotated[
        list[Path],
        Argument(metavar="FILE", readable=False, help="TOML or JSON, folders of them, or PDFs we made."),
    ],
    packs: o.Packs = None,
    encoding: o.Encoding = "",
) -> None:
    """Print saved characters."""
    from sheetpress import api

    with output.checked():
        loaded = api.load(*files, packs=packs or (), encoding=encoding)
    title = files[0].absolute().stem if len(files) == 1 else "characters"
    find = api.finder(packs or (), encoding=encoding)
    output.deliver(loaded, title, [find(slug) for slug in {one.game for one in loaded}])
