"""The event commands."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from inspect import Parameter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option, Typer

from sheetpress.cli import options as o
from sheetpress.cli.terminal import progress, say
from sheetpress.core.errors import Problem, SheetpressError, located

if TYPE_CHECKING:
    from sheetpress.event.commands import Report, Run
    from sheetpress.event.settings import Settings
    from sheetpress.event.storage.folder import Folder

EventCommand = Callable[["Folder", "Run"], "Report"]
CarryOut = Callable[[Path, EventCommand], "Report"]

app = Typer(
    help="Seat a convention's players and print their packets.", no_args_is_help=True, rich_markup_mode=None
)

Where = Annotated[Path, Argument(metavar="DIR", readable=False, help="The folder that 'event new' made.")]
Player = Annotated[str, Argument(metavar="PLAYER", help="Their name, a part of it, or their character's.")]
TheirSlot = Annotated[
    str | None, Option("--slot", metavar="TEXT", help="The time slot, for someone who plays in several.")
]
NewPaper = Annotated[str | None, Option("--paper", metavar="letter|a4", help="Change the event's paper.")]
_LIST = "A CSV, TSV, xlsx or ods file, or a text file with one name a line."


def _option(name: str, kind: Any, metavar: str, help: str) -> Parameter:
    return o.parameter(name, Annotated[kind | None, Option(o.flag(name), metavar=metavar, help=help)])


# The options that choose an event's settings, in the order that --help lists them.
_SETTINGS = (
    _option("game", list[str], "GAME", "For players who name none; may repeat."),
    _option("title", str, "TEXT", "Printed on every side."),
    _option("tables", int, "N", "Tables in each time slot."),
    _option("seats", int, "N", "Seats a table, some perhaps open. Default: up to 5."),
    _option("spares", int, "N", "Spare characters a table. Default: 2."),
    o.parameter("seed", o.Seed),
    o.switch("zines", "Also a pocket zine for each character."),
    o.switch("kit", "Also a scenario, foes, cards and a rules booklet for each table."),
    _option("column", list[str], "FIELD=HEADER", "The column for a field, or with FIELD= none; may repeat."),
    _option("ignore", list[str], "HEADER", "A column that is not to be read; may repeat."),
    _option("means", list[str], "WORDS=MEANING", "What a cell means, as in pending=coming; may repeat."),
    _option("sheet", str, "NAME", "The workbook's sheet, if several hold a list."),
    o.parameter("encoding", o.Encoding, default=""),
    o.parameter("pack", o.Packs),
)


def _settings(typed: dict[str, Any]) -> "Settings":
    """Make the settings of the options that are typed."""
    from sheetpress.event.settings import Settings

    answers = [(key, value) for key in ("column", "ignore", "means") for value in typed.pop(key, ())]
    answers += [(key, value) for key in ("sheet", "encoding") if (value := typed.pop(key, ""))]
    packs = {str(path): _read(path) for path in typed.pop("pack", ())}
    return Settings(games=typed.pop("game", ()), answers=answers, packs=packs, **typed)


def _with_settings(*names: str, paper: Any = NewPaper) -> Callable[[o.Command], o.Command]:
    """Give a command --paper and the options named, or else all, gathered into its `settings` parameter."""
    added = [one for one in _SETTINGS if one.name in names or not names]
    return o.gathered("settings", [*added, o.parameter("paper", paper)], _settings)


def _with_carry_out(force: str = o.FORCE_HELP) -> Callable[[o.Command], o.Command]:
    """Give a command --dry-run, --json and --force, which its `carry_out` parameter obeys."""
    added = (
        o.switch("dry_run", "Show the seating, and write nothing."),
        o.switch("json", "Also put every seat on standard output, as JSON."),
        o.switch("force", force),
    )
    return o.gathered("carry_out", added, lambda typed: partial(_carry_out, **typed))


@app.command(
    epilog=o.examples(
        'event new signups.xlsx -o winter-con --title "Winter Con"',
        "event new signups.csv --dry-run",
        "event new -o demo --game GAME --tables 3 --seats 4",
    )
)
@_with_carry_out()
@_with_settings(paper=o.Paper)
def new(
    carry_out: CarryOut,
    settings: "Settings",
    signups: Annotated[Path | None, Argument(metavar="[SIGNUPS]", readable=False, help=_LIST)] = None,
    output: Annotated[
        Path | None,
        Option(
            "-o",
            "--output",
            metavar="DIR",
            readable=False,
            help="The event's folder. Default: under ./output/.",
        ),
    ] = None,
) -> None:
    """Seat the players of a list, roll their characters and write everything to print."""
    from sheetpress.cli.destination import DEFAULT_FOLDER
    from sheetpress.event import commands
    from sheetpress.files.writing import free_name, safe_stem

    settings = settings._replace(paper=o.paper_or_default(settings.paper))
    path = output or free_name(DEFAULT_FOLDER / safe_stem(settings.title or "event"))
    with _rows_of(signups):
        data = _read(signups) if signups else None
        carry_out(path, lambda folder, run: commands.new(folder, data, settings, run))


@app.command(
    epilog=o.examples(
        "event update winter-con friday.xlsx --dry-run", "event update winter-con late.csv --add"
    )
)
@_with_carry_out(force="Allow dropping most of the players, and replacing an altered PDF.")
@_with_settings(
    "game", "tables", "seats", "zines", "kit", "column", "ignore", "means", "sheet", "encoding", "pack"
)
def update(
    carry_out: CarryOut,
    settings: "Settings",
    path: Where,
    signups: Annotated[Path, Argument(metavar="SIGNUPS", readable=False, help="The whole newer list.")],
    add: Annotated[bool, Option("--add", help="The list holds only newcomers, so nobody leaves.")] = False,
) -> None:
    """Apply a newer list. Everyone still on it keeps their seat and character."""
    from sheetpress.event import commands

    with _rows_of(signups):
        carry_out(path, lambda folder, run: commands.update(folder, _read(signups), settings, run, add=add))


@app.command(epilog=o.examples('event move winter-con "Ada Example" --table 3'))
@_with_carry_out()
def move(
    carry_out: CarryOut,
    path: Where,
    player: Player,
    table: Annotated[str, Option("--table", metavar="T", help="The table to move to.")],
    seat: Annotated[
        int | None, Option("--seat", metavar="N", help="The seat there. Anyone in it changes places.")
    ] = None,
    slot: TheirSlot = None,
    to_slot: Annotated[
        str | None, Option("--to-slot", metavar="TEXT", help="The table's time slot, if it is another.")
    ] = None,
) -> None:
    """Move a player to another table, or seat someone from the waiting list."""
    from sheetpress.event import commands
    from sheetpress.event.selection import Selection

    who, to = Selection(slot=slot, player=player), Selection(slot=to_slot, table=table, seat=seat)
    carry_out(path, lambda folder, run: commands.move(folder, who, to, run))


@app.command(epilog=o.examples('event swap winter-con "Ada Example" "Bo Sample"'))
@_with_carry_out()
def swap(
    carry_out: CarryOut,
    path: Where,
    player: Player,
    other: Annotated[str, Argument(metavar="OTHER", help="The player to change places with.")],
    slot: TheirSlot = None,
) -> None:
    """Let two players change places."""
    from sheetpress.event import commands
    from sheetpress.event.selection import Selection

    who, to = Selection(slot=slot, player=player), Selection(player=other)
    carry_out(path, lambda folder, run: commands.move(folder, who, to, run))


@app.command(
    "print", epilog=o.examples("event print winter-con", 'event print winter-con --player "Ada Example"')
)
@_with_carry_out()
@_with_settings("zines", "kit", "encoding", "pack")
def reprint(
    carry_out: CarryOut,
    settings: "Settings",
    path: Where,
    table: Annotated[str | None, Option("--table", metavar="T", help="Only this table.")] = None,
    player: Annotated[str | None, Option("--player", metavar="NAME", help="Only this player.")] = None,
    slot: Annotated[str | None, Option("--slot", metavar="TEXT", help="Only this time slot.")] = None,
) -> None:
    """Print again from the saved files, with your edits."""
    from sheetpress.event import commands
    from sheetpress.event.selection import Selection

    only = Selection(slot=slot, table=table, player=player)
    printed = carry_out(
        path, lambda folder, run: commands.reprint(folder, settings, run._replace(anew=run.force), only)
    ).printed
    if printed and not printed.pages and (settings.paper or settings.zines or settings.kit or settings.packs):
        say("The event keeps this setting. To bring its other PDFs up to date, print the whole event.")


def _carry_out(
    path: Path, command: EventCommand, *, dry_run: bool = False, json: bool = False, force: bool = False
) -> "Report":
    """Run a command on an event's folder, and say what it did."""
    from sheetpress.cli.event_reports import tell
    from sheetpress.event.commands import Run
    from sheetpress.event.storage.folder import DiskFolder

    folder = DiskFolder(path)
    report = command(folder, Run(dry_run=dry_run, force=force, progress=progress))
    tell(report, folder, as_json=json, dry_run=dry_run)
    return report


def _read(path: Path) -> bytes:
    from sheetpress.files.reading import read_bytes

    with located(str(path)):
        return read_bytes(path)


@contextmanager
def _rows_of(path: Path | None) -> Iterator[None]:
    """Name the list in any problem that is about its rows, its columns or its encoding."""

    def is_in_list(problem: Problem) -> bool:
        about_encoding = not problem.where and any(hint.setting == "encoding" for hint in problem.hints)
        return about_encoding or problem.where.startswith(("row ", "rows ", "column ", "columns "))

    try:
        yield
    except SheetpressError as error:
        raise SheetpressError(
            *(one.within(str(path)) if is_in_list(one) else one for one in error.problems)
        ) from None
