"""The commands that print characters: roll, blank and print."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option, Typer

from sheetpress.cli import options as o
from sheetpress.cli.head_start import head_start
from sheetpress.cli.terminal import say
from sheetpress.core import limits
from sheetpress.core.errors import Problems
from sheetpress.core.words import quote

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
def roll(
    context: Context,
    game: o.GameName,
    count: Annotated[
        str | None, Option("-n", "--count", metavar="N", help="How many. Default: one for each player, or 1.")
    ] = None,
    seed: o.Seed = None,
    pick: o.PickList = None,
    name: Annotated[str, Option("--name", metavar="TEXT", help="The name of a single character.")] = "",
    players: Annotated[
        list[str] | None, Option("--player", metavar="TEXT", help="Whose character it is; may repeat.")
    ] = None,
    packs: o.Packs = None,
    output: o.Output = None,
    split: o.Split = False,
    save: o.Save = None,
    layout: o.Layout = None,
    paper: o.Paper = None,
    duplex: o.Duplex = False,
    fillable: o.Fillable = False,
    reading_order: o.ReadingOrder = False,
    as_json: o.AsJson = False,
    as_text: o.AsText = False,
    force: o.Force = False,
) -> None:
    """Roll new characters and print their sheets."""
    head_start(context, layout, printing=not (as_json or as_text))
    from sheetpress import api
    from sheetpress.cli.order import Look, Order

    look = Look(layout, paper, duplex, fillable, reading_order)
    order = Order(look, output, split, save, as_json, as_text, force)
    with order.checked() as problems:
        number, wishes = _count(count, problems), _wishes(pick, problems)
        rules = api.game(game, packs or ())
        rolled = api.roll(rules, number, seed=seed, picks=wishes, name=name, players=players or ())
    order.deliver(rolled, f"{rules.slug}-{rolled[0].seed}", [rules])
    say(f"Seed: {rolled[0].seed}")


@app.command(
    epilog=o.examples(
        "blank droids -n 6 --duplex", "blank dead-labor --pick archetype=cat", "blank dead-labor --fillable"
    )
)
def blank(
    context: Context,
    game: o.GameName,
    count: Annotated[str | None, Option("-n", "--count", metavar="N", help="How many. Default: 1.")] = None,
    pick: o.PickList = None,
    packs: o.Packs = None,
    output: o.Output = None,
    layout: o.Layout = None,
    paper: o.Paper = None,
    duplex: o.Duplex = False,
    fillable: o.Fillable = False,
    reading_order: o.ReadingOrder = False,
    as_json: o.AsJson = False,
    as_text: o.AsText = False,
    force: o.Force = False,
) -> None:
    """Print blank sheets to fill in."""
    head_start(context, layout, printing=not (as_json or as_text))
    from sheetpress import api
    from sheetpress.cli.order import Look, Order

    look = Look(layout, paper, duplex, fillable, reading_order)
    order = Order(look, output, as_json=as_json, as_text=as_text, force=force)
    with order.checked() as problems:
        number, wishes = _count(count, problems), _wishes(pick, problems)
        rules = api.game(game, packs or ())
        blanks = api.blank(rules, number or 1, picks=wishes)
    order.deliver(blanks, f"{rules.slug}-{rules.role(blanks[0])}-blank", [rules])


@app.command(
    "print",
    epilog=o.examples(
        "print party", "print party/ada.toml --duplex", "print table.pdf --layout large --save party"
    ),
)
def reprint(
    context: Context,
    files: Annotated[
        list[Path],
        Argument(metavar="FILE", readable=False, help="TOML or JSON, folders of them, or PDFs we made."),
    ],
    packs: o.Packs = None,
    output: o.Output = None,
    split: o.Split = False,
    save: o.Save = None,
    layout: o.Layout = None,
    paper: o.Paper = None,
    duplex: o.Duplex = False,
    fillable: o.Fillable = False,
    reading_order: o.ReadingOrder = False,
    as_json: o.AsJson = False,
    as_text: o.AsText = False,
    force: o.Force = False,
) -> None:
    """Print saved characters."""
    head_start(context, layout, printing=not (as_json or as_text))
    from sheetpress import api
    from sheetpress.cli.order import Look, Order

    look = Look(layout, paper, duplex, fillable, reading_order)
    order = Order(look, output, split, save, as_json, as_text, force)
    with order.checked():
        loaded = api.load(*files, packs=packs or ())
    order.deliver(
        loaded, files[0].absolute().stem if len(files) == 1 else "characters", api.games(packs or ())
    )


def _count(typed: str | None, problems: Problems) -> int | None:
    """Read here and not by Typer, which would stop at this one problem."""
    from sheetpress.core.schema import whole_number

    with problems.at("-n"):
        return None if typed is None else whole_number(typed, 1, limits.CHARACTERS)
    return None


def _wishes(typed: list[str] | None, problems: Problems) -> list[tuple[str, str]]:
    wishes = []
    for pick in typed or ():
        key, equals, value = pick.partition("=")
        if equals:
            wishes.append((key, value))
        else:
            problems.add("--pick", f"Write {quote(pick)} as KEY=VALUE. 'sheetpress games GAME' lists them.")
    return wishes
