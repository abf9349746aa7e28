"""The commands that print characters: roll, blank and print."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from sheetpress.cli import options as o
from sheetpress.cli.output_options import with_output
from sheetpress.cli.terminal import say
from sheetpress.core import limits
from sheetpress.core.errors import Problems
from sheetpress.core.words import quote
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
        "roll dead-labor --player Ada --player Bo --pick Ada:archetype=cat --pronouns Bo:he/him",
        "roll droids -n 4 --pick part=leg --layout zine --save party",
        "roll droids --json",
    )
)
@with_output(*FORMS, "split", "save")
def roll(
    output: "Output",
    game: o.GameName,
    count: Annotated[
        str | None, Option("-n", "--count", metavar="N", help="How many. Default: one for each player, or 1.")
    ] = None,
    seed: o.Seed = None,
    picks: Annotated[
        list[str] | None, o.pick_option("[PLAYER:]KEY=VALUE", "for everyone, or for one player")
    ] = None,
    name: Annotated[str, Option("--name", metavar="TEXT", help="The name of a single character.")] = "",
    players: Annotated[
        list[str] | None, Option("--player", metavar="TEXT", help="Whose character it is; may repeat.")
    ] = None,
    pronouns: Annotated[
        list[str] | None,
        Option("--pronouns", metavar="[PLAYER:]TEXT", help="Such as she/her, or Ada:she/her; may repeat."),
    ] = None,
    packs: o.Packs = None,
    encoding: o.Encoding = "",
) -> None:
    """Roll new characters and print their sheets."""
    from sheetpress import api

    with output.checked() as problems:
        number = o.read_count(count, limits.CHARACTERS, problems)
        player_picks = _by_player(o.read_picks(picks, problems))
        whose_pronouns = _read_pronouns(pronouns or [], problems)
        rules = api.game(game, packs or (), encoding=encoding)
        rolled = api.roll(
            rules,
            number,
            seed=seed,
            picks=player_picks.pop("", ()),
            name=name,
            players=players or (),
            pronouns=whose_pronouns,
            player_picks=player_picks,
        )
    output.deliver(rolled, f"{rules.slug}-{rolled[0].seed}", [rules])
    say(f"Seed: {rolled[0].seed}")


@app.command(
    epilog=o.examples(
        "blank droids -n 6 --duplex", "blank dead-labor --pick archetype=cat", "blank dead-labor --fillable"
    )
)
@with_output(*FORMS)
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
@with_output(*FORMS, "split", "save")
def reprint(
    output: "Output",
    files: Annotated[
        list[Path],
        Argument(metavar="FILE", readable=False, help="TOML or JSON, folders of them, or PDFs we made."),
    ],
    packs: o.Packs = None,
    encoding: o.Encoding = "",
    comments: o.Comments = False,
) -> None:
    """Print saved characters."""
    from sheetpress import api

    with output.checked():
        loaded = api.load(*files, packs=packs or (), encoding=encoding, comments=comments)
    title = files[0].absolute().stem if len(files) == 1 else "characters"
    find = api.finder(packs or (), encoding=encoding)
    output.deliver(loaded, title, [find(slug) for slug in {one.game for one in loaded}])


def _by_player(picks: list[tuple[str, str]]) -> dict[str, list[tuple[str, str]]]:
    """Sort picks by the PLAYER: before their keys. Those for everyone come under an empty name."""
    sorted_picks: dict[str, list[tuple[str, str]]] = {}
    for typed, value in picks:
        player, _, key = typed.rpartition(":")
        sorted_picks.setdefault(player, []).append((key, value))
    return sorted_picks


def _read_pronouns(typed: list[str], problems: Problems) -> list[str] | dict[str, str]:
    """Read --pronouns, which are given either all in the players' order or all as PLAYER:TEXT."""
    if not any(":" in one for one in typed):
        return typed
    named: dict[str, str] = {}
    for one in typed:
        player, _, pronouns = one.rpartition(":")
        if not player:
            problems.add("--pronouns", f"Say whose {quote(pronouns)} is, as PLAYER:TEXT like the others.")
        elif named.setdefault(player, pronouns) != pronouns:
            problems.add("--pronouns", f"They are given twice for {quote(player)}. Keep one.")
    return named
