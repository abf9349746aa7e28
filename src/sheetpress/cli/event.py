"""The event commands."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from sheetpress.cli.options import Encoding, Force, Packs, Paper, Seed, examples, paper_or_default
from sheetpress.cli.terminal import progress, say
from sheetpress.core.errors import Problem, SheetpressError, located

if TYPE_CHECKING:
    from sheetpress.event.selection import Selection

app = Typer(
    help="Seat a convention's players and print their packets.", no_args_is_help=True, rich_markup_mode=None
)

Where = Annotated[Path, Argument(metavar="DIR", readable=False, help="The folder that 'event new' made.")]
Player = Annotated[str, Argument(metavar="PLAYER", help="Their name, a part of it, or their character's.")]
Games = Annotated[
    list[str] | None, Option("--game", metavar="GAME", help="For players who name none; may repeat.")
]
Tables = Annotated[int | None, Option("--tables", metavar="N", help="Tables in each time slot.")]
Seats = Annotated[
    int | None, Option("--seats", metavar="N", help="Seats a table, some perhaps open. Default: up to 5.")
]
Columns = Annotated[
    list[str] | None,
    Option(
        "--column", metavar="FIELD=HEADER", help="The column for a field, or with FIELD= none; may repeat."
    ),
]
Ignore = Annotated[
    list[str] | None,
    Option("--ignore", metavar="HEADER", help="A column that is not to be read; may repeat."),
]
Means = Annotated[
    list[str] | None,
    Option("--means", metavar="WORDS=MEANING", help="What a cell means, as in pending=coming; may repeat."),
]
Sheet = Annotated[
    str, Option("--sheet", metavar="NAME", help="The workbook's sheet, if several hold a list.")
]
TheirSlot = Annotated[
    str | None, Option("--slot", metavar="TEXT", help="The time slot, for someone who plays in several.")
]
AsJson = Annotated[bool, Option("--json", help="Also put every seat on standard output, as JSON.")]
DryRun = Annotated[bool, Option("--dry-run", help="Show the seating, and write nothing.")]
NewPaper = Annotated[str | None, Option("--paper", metavar="letter|a4", help="Change the event's paper.")]
Zines = Annotated[bool, Option("--zines", help="Also a pocket zine for each character.")]
Kit = Annotated[
    bool, Option("--kit", help="Also a scenario, foes, cards and a rules booklet for each table.")
]
_LIST = "A CSV, TSV, xlsx or ods file, or a text file with one name a line."


@app.command(
    epilog=examples(
        'event new signups.xlsx -o winter-con --title "Winter Con"',
        "event new signups.csv --dry-run",
        "event new -o demo --game GAME --tables 3 --seats 4",
    )
)
def new(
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
    game: Games = None,
    title: Annotated[str, Option("--title", metavar="TEXT", help="Printed on every side.")] = "",
    tables: Tables = None,
    seats: Seats = None,
    spares: Annotated[int, Option("--spares", metavar="N", help="Spare characters a table.")] = 2,
    seed: Seed = None,
    zines: Zines = False,
    kit: Kit = False,
    column: Columns = None,
    ignore: Ignore = None,
    means: Means = None,
    sheet: Sheet = "",
    encoding: Encoding = "",
    pack: Packs = None,
    paper: Paper = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
    force: Force = False,
) -> None:
    """Seat the players of a list, roll their characters and write everything to print."""
    from sheetpress.cli.event_reports import tell
    from sheetpress.event import commands
    from sheetpress.event.settings import Settings
    from sheetpress.event.storage.folder import DiskFolder
    from sheetpress.files.writing import free_name, safe_stem

    settings = Settings(
        title=title,
        games=game or (),
        tables=tables,
        seats=seats,
        spares=spares,
        seed=seed,
        paper=paper_or_default(paper),
        zines=zines,
        kit=kit,
        answers=_answers(column=column, ignore=ignore, means=means, sheet=sheet, encoding=encoding),
        packs={str(path): _read(path) for path in pack or ()},
    )
    folder = DiskFolder(output or free_name(Path("output") / safe_stem(title or "event")))
    with _rows_of(signups):
        run = commands.Run(dry_run=dry_run, force=force, progress=progress)
        report = commands.new(folder, _read(signups) if signups else None, settings, run)
    tell(report, folder, as_json=as_json, dry_run=dry_run)


@app.command(
    epilog=examples("event update winter-con friday.xlsx --dry-run", "event update winter-con late.csv --add")
)
def update(
    folder: Where,
    signups: Annotated[Path, Argument(metavar="SIGNUPS", readable=False, help="The whole newer list.")],
    add: Annotated[bool, Option("--add", help="The list holds only newcomers, so nobody leaves.")] = False,
    game: Games = None,
    tables: Tables = None,
    seats: Seats = None,
    column: Columns = None,
    ignore: Ignore = None,
    means: Means = None,
    sheet: Sheet = "",
    encoding: Encoding = "",
    paper: NewPaper = None,
    zines: Zines = False,
    kit: Kit = False,
    dry_run: DryRun = False,
    as_json: AsJson = False,
    force: Annotated[
        bool, Option("--force", help="Allow dropping most of the players, and replacing an altered PDF.")
    ] = False,
) -> None:
    """Apply a newer list. Everyone still on it keeps their seat and character."""
    from sheetpress.cli.event_reports import tell
    from sheetpress.event import commands
    from sheetpress.event.settings import Settings
    from sheetpress.event.storage.folder import DiskFolder

    revision = Settings(
        paper=paper,
        zines=zines or None,
        kit=kit or None,
        tables=tables,
        seats=seats,
        games=game or (),
        answers=_answers(column=column, ignore=ignore, means=means, sheet=sheet, encoding=encoding),
    )
    with _rows_of(signups):
        run = commands.Run(dry_run=dry_run, force=force, progress=progress)
        report = commands.update(DiskFolder(folder), _read(signups), revision, run, add=add)
    tell(report, DiskFolder(folder), as_json=as_json, dry_run=dry_run)


@app.command(epilog=examples('event move winter-con "Ada Example" --table 3'))
def move(
    folder: Where,
    player: Player,
    table: Annotated[str, Option("--table", metavar="T", help="The table to move to.")],
    seat: Annotated[
        int | None, Option("--seat", metavar="N", help="The seat there. Anyone in it changes places.")
    ] = None,
    slot: TheirSlot = None,
    to_slot: Annotated[
        str | None, Option("--to-slot", metavar="TEXT", help="The table's time slot, if it is another.")
    ] = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
    force: Force = False,
) -> None:
    """Move a player to another table, or seat someone from the waiting list."""
    from sheetpress.event.selection import Selection

    who, to = Selection(slot=slot, player=player), Selection(slot=to_slot, table=table, seat=seat)
    _move(folder, who, to, dry_run=dry_run, as_json=as_json, force=force)


@app.command(epilog=examples('event swap winter-con "Ada Example" "Bo Sample"'))
def swap(
    folder: Where,
    player: Player,
    other: Annotated[str, Argument(metavar="OTHER", help="The player to change places with.")],
    slot: TheirSlot = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
    force: Force = False,
) -> None:
    """Let two players change places."""
    from sheetpress.event.selection import Selection

    who, to = Selection(slot=slot, player=player), Selection(player=other)
    _move(folder, who, to, dry_run=dry_run, as_json=as_json, force=force)


@app.command(
    "print", epilog=examples("event print winter-con", 'event print winter-con --player "Ada Example"')
)
def reprint(
    folder: Where,
    table: Annotated[str | None, Option("--table", metavar="T", help="Only this table.")] = None,
    player: Annotated[str | None, Option("--player", metavar="NAME", help="Only this player.")] = None,
    slot: Annotated[str | None, Option("--slot", metavar="TEXT", help="Only this time slot.")] = None,
    paper: NewPaper = None,
    zines: Zines = False,
    kit: Kit = False,
    encoding: Encoding = "",
    dry_run: DryRun = False,
    as_json: AsJson = False,
    force: Force = False,
) -> None:
    """Print again from the saved files, with your edits."""
    from sheetpress.cli.event_reports import tell
    from sheetpress.event import commands
    from sheetpress.event.selection import Selection
    from sheetpress.event.settings import Settings
    from sheetpress.event.storage.folder import DiskFolder

    revision = Settings(
        paper=paper, zines=zines or None, kit=kit or None, answers=_answers(encoding=encoding)
    )
    run = commands.Run(dry_run=dry_run, force=force, anew=force, progress=progress)
    report = commands.reprint(
        DiskFolder(folder), revision, run, Selection(slot=slot, table=table, player=player)
    )
    tell(report, DiskFolder(folder), as_json=as_json, dry_run=dry_run)
    if report.printed and not report.printed.pages and (paper or zines or kit):
        say("The event keeps this setting. To bring its other PDFs up to date, print the whole event.")


def _move(
    path: Path, who: "Selection", to: "Selection", *, dry_run: bool, as_json: bool, force: bool
) -> None:
    from sheetpress.cli.event_reports import tell
    from sheetpress.event import commands
    from sheetpress.event.storage.folder import DiskFolder

    folder, run = DiskFolder(path), commands.Run(dry_run=dry_run, force=force, progress=progress)
    tell(commands.move(folder, who, to, run), folder, as_json=as_json, dry_run=dry_run)


def _answers(**options: list[str] | str | None) -> list[tuple[str, str]]:
    """List the options that say how to read a list, each with one value."""
    given = {
        setting: [typed] if isinstance(typed, str) else typed for setting, typed in options.items() if typed
    }
    return [(setting, value) for setting, values in given.items() for value in values]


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
