"""The event commands."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option, Typer

from sheetpress.cli.options import Force, Packs, Paper, Seed, examples, paper_or_default
from sheetpress.cli.terminal import progress
from sheetpress.core.errors import Problems, SheetpressError
from sheetpress.core.words import quote

app = Typer(
    help="Seat a convention's players and print their packets.", no_args_is_help=True, rich_markup_mode=None
)

Where = Annotated[Path, Argument(metavar="DIR", readable=False, help="The folder that 'event new' made.")]
Columns = Annotated[
    list[str] | None,
    Option(
        "--column", metavar="FIELD=HEADER", help="The column for a field, or with FIELD= none; may repeat."
    ),
]
Sheet = Annotated[
    str, Option("--sheet", metavar="NAME", help="The workbook's sheet, if several hold a list.")
]
AsJson = Annotated[bool, Option("--json", help="Also put every seat on standard output, as JSON.")]
DryRun = Annotated[bool, Option("--dry-run", help="Show the seating, and write nothing.")]
NewPaper = Annotated[str | None, Option("--paper", metavar="letter|a4", help="Change the event's paper.")]
Zines = Annotated[bool, Option("--zines", help="Also a pocket zine for each character.")]
_LIST = "A CSV, TSV, xlsx or ods file, or a text file with one name a line."


@app.command(
    epilog=examples(
        'event new signups.xlsx -o winter-con --title "Winter Con"',
        "event new signups.csv --dry-run",
        "event new -o demo --game GAME --tables 3 --seats 4",
    )
)
def new(
    context: Context,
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
    game: Annotated[
        list[str] | None, Option("--game", metavar="GAME", help="For players who name none; may repeat.")
    ] = None,
    title: Annotated[str, Option("--title", metavar="TEXT", help="Printed on every side.")] = "",
    tables: Annotated[int | None, Option("--tables", metavar="N", help="Tables in each time slot.")] = None,
    seats: Annotated[
        int | None, Option("--seats", metavar="N", help="Seats a table, some perhaps open. Default: up to 5.")
    ] = None,
    spares: Annotated[int, Option("--spares", metavar="N", help="Spare characters a table.")] = 2,
    seed: Seed = None,
    zines: Zines = False,
    column: Columns = None,
    sheet: Sheet = "",
    pack: Packs = None,
    paper: Paper = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
    force: Force = False,
) -> None:
    """Seat the players of a list, roll their characters and write everything to print."""
    from sheetpress.cli import event_reports
    from sheetpress.event import commands
    from sheetpress.event.plan.new_event import Settings
    from sheetpress.event.storage.folder import Folder
    from sheetpress.files.writing import free_name, safe_stem

    settings = Settings(
        title, game or (), tables, seats, spares, seed, paper_or_default(paper), zines,
        _chosen_columns(column), sheet, {str(path): _read(path) for path in pack or ()},
    )  # fmt: skip
    folder = Folder(output or free_name(Path("output") / safe_stem(title or "event")))
    with _rows_of(signups):
        data = _read(signups) if signups else None
        report = commands.new(folder, data, settings, commands.Run(progress, dry_run, force))
    event_reports.tell(report, folder.path, dry_run=dry_run, as_json=as_json)


@app.command(epilog=examples("event update winter-con friday.xlsx --dry-run"))
def update(
    context: Context,
    folder: Where,
    signups: Annotated[Path, Argument(metavar="SIGNUPS", readable=False, help="The whole newer list.")],
    column: Columns = None,
    sheet: Sheet = "",
    paper: NewPaper = None,
    zines: Zines = False,
    dry_run: DryRun = False,
    as_json: AsJson = False,
    force: Force = False,
) -> None:
    """Apply a newer list. Everyone still on it keeps their seat and character."""
    from sheetpress.cli import event_reports
    from sheetpress.event import commands
    from sheetpress.event.storage.folder import Folder

    revision = commands.Revision(paper, zines, _chosen_columns(column), sheet)
    with _rows_of(signups):
        run = commands.Run(progress, dry_run, force)
        report = commands.update(Folder(folder), _read(signups), revision, run)
    event_reports.tell(report, folder, dry_run=dry_run, as_json=as_json)


@app.command(
    "print", epilog=examples("event print winter-con", 'event print winter-con --player "Ada Example"')
)
def reprint(
    context: Context,
    folder: Where,
    table: Annotated[str | None, Option("--table", metavar="T", help="Only this table.")] = None,
    player: Annotated[str | None, Option("--player", metavar="NAME", help="Only this player.")] = None,
    slot: Annotated[str | None, Option("--slot", metavar="TEXT", help="Only this time slot.")] = None,
    paper: NewPaper = None,
    zines: Zines = False,
    as_json: AsJson = False,
    force: Force = False,
) -> None:
    """Print again from the saved files, with your edits."""
    from sheetpress.cli import event_reports
    from sheetpress.event import commands
    from sheetpress.event.storage.folder import Folder

    only, revision = {"slot": slot, "table": table, "player": player}, commands.Revision(paper, zines, {}, "")
    report = commands.reprint(Folder(folder), only, revision, commands.Run(progress, force=force))
    event_reports.tell(report, folder, dry_run=False, as_json=as_json)


def _chosen_columns(typed: list[str] | None) -> dict[str, str]:
    problems, chosen = Problems(), {}
    for one in typed or ():
        field, equals, heading = one.partition("=")
        if not equals:
            problems.add("--column", f'{quote(one)} needs a field and a heading, as in player="Badge name".')
        chosen[field.strip()] = " ".join(heading.split())
    problems.raise_any()
    return chosen


def _read(path: Path) -> bytes:
    from sheetpress.files.reading import read_bytes

    problems = Problems()
    with problems.at(str(path)):
        return read_bytes(path)
    raise SheetpressError(*problems.found)


@contextmanager
def _rows_of(path: Path | None) -> Iterator[None]:
    """Name the file in any problem that names a row."""
    try:
        yield
    except SheetpressError as error:
        placed = (one.within(str(path)) if one.where.startswith("row") else one for one in error.problems)
        raise SheetpressError(*placed) from None
