"""The commands for printables: cards, foes, scenario, and any other that a game declares."""

from collections.abc import Collection
from inspect import Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option, Typer
from typer.core import TyperGroup
from typer.main import get_command

from sheetpress.cli import options as o
from sheetpress.cli.output_options import with_output
from sheetpress.cli.terminal import say
from sheetpress.core import limits

if TYPE_CHECKING:
    from sheetpress.cli.output import Output


def command(printable: str, shown: Collection[str]) -> o.Command:
    """Make the command for a printable.

    `shown` has those of "count", "all" and "party" that --help lists. The game refuses what it does not take.
    """
    how_many = Option("-n", "--count", metavar="N", help="How many.", hidden="count" not in shown)
    every_one = Option("--all", help="Every one there is, and no dice.", hidden="all" not in shown)
    characters = Argument(metavar="FILE", readable=False, help="The party: files, folders or PDFs we made.")

    def run(
        output: "Output",
        game: o.GameName,
        files: Annotated[list[Path] | None, characters] = None,
        count: Annotated[str | None, how_many] = None,
        all: Annotated[bool, every_one] = False,
        seed: o.Seed = None,
        picks: o.PickList = None,
        packs: o.Packs = None,
        encoding: o.Encoding = "",
        comments: o.Comments = False,
    ) -> None:
        from sheetpress import api

        with output.checked() as problems:
            number = o.read_count(count, limits.PRINTABLE_ITEMS, problems)
            chosen = o.read_picks(picks, problems)
            rules, party = api.game(game, packs or (), encoding=encoding), []
            with problems.at():
                party = api.load(*files or (), packs=packs or (), encoding=encoding, comments=comments)
            printout = api.make(rules, printable, number, seed=seed, picks=chosen, all=all, party=party)
        output.deliver_printout(printout, f"{rules.slug}-{printable}-{printout.seed or 'all'}")
        if printout.seed:
            say(f"Seed: {printout.seed}")

    if "party" not in shown:
        # Typer would list even a hidden argument in the usage line.
        kept = [one for one in signature(run).parameters.values() if one.name not in ("files", "comments")]
        run.__signature__ = Signature(kept)  # type: ignore[attr-defined]
    return with_output("json", "text")(run)


app = Typer()
app.command(
    "cards",
    help="Print cards to cut out and hand to the players.",
    epilog=o.examples("cards droids -n 12", "cards droids --all", "cards dead-labor --all --paper a4"),
)(command("cards", shown=("count", "all")))
app.command(
    "foes",
    help="Roll foes, several to a page.",
    epilog=o.examples("foes droids", "foes dead-labor -n 3 --seed friday --text"),
)(command("foes", shown=("count", "all")))
app.command(
    "scenario",
    help="Roll a scenario to run tonight, on one sheet.",
    epilog=o.examples("scenario droids", "scenario dead-labor party --seed friday"),
)(command("scenario", shown=("party",)))


class WithDeclaredCommands(TyperGroup):
    """Finds a command for any other printable. Games are asked only about a name that is not a command."""

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if known := super().get_command(ctx, cmd_name):
            return known
        from sheetpress import api

        declared = [one for game in api.games() for one in game.printables if one.name == cmd_name]
        if not declared:
            return None
        first, single = declared[0], Typer(rich_markup_mode=None, add_completion=False)
        takes = {"count": first.usual_count, "all": first.takes_all, "party": first.takes_party}
        run = command(cmd_name, shown=[key for key in takes if takes[key]])
        single.command(cmd_name, help=first.help, epilog=o.examples(f"{cmd_name} {first.game.slug}"))(run)
        return get_command(single)
