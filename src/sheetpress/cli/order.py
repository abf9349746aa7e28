"""What roll, blank and print have in common: the options are checked, then the characters delivered."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from sheetpress import api
from sheetpress.cli.destination import Destination, check_folder
from sheetpress.cli.options import paper_or_default
from sheetpress.cli.terminal import columns, progress, say, show, show_json
from sheetpress.core.character import Character
from sheetpress.core.errors import Problems
from sheetpress.core.game import Game
from sheetpress.core.words import counted, series
from sheetpress.files.characters import to_json, to_toml
from sheetpress.files.folders import saved_paths
from sheetpress.files.writing import check_writable, write_fresh
from sheetpress.games import find_game
from sheetpress.printing.layouts import Options

MOST_LISTED = 12


class Look(NamedTuple):
    """The options that shape a PDF, as typed."""

    layout: str | None = None
    paper: str | None = None
    duplex: bool = False
    fillable: bool = False
    reading_order: bool = False

    def options(self) -> Options:
        layout = "sheet" if self.layout is None else self.layout
        return Options(layout, paper_or_default(self.paper), self.duplex, self.fillable, self.reading_order)


@dataclass(frozen=True)
class Order:
    look: Look
    output: str | None
    split: bool = False
    save: Path | None = None
    as_json: bool = False
    as_text: bool = False
    force: bool = False

    @contextmanager
    def checked(self) -> Iterator[Problems]:
        """After the block, which gets the characters, raise its problems and the options' together."""
        problems = Problems()
        with problems.at():
            yield problems
        if self.as_json and self.as_text:
            problems.add("", "--json and --text both use standard output. Choose one.")
        if self.as_json or self.as_text:
            self._refuse_pdf_options(problems)
        else:
            with problems.at():
                self.look.options()
            with problems.at():
                self._destination().check()
        if self.save:
            with problems.at():
                check_folder(self.save)
        problems.raise_any()

    def deliver(self, characters: Sequence[Character], title: str, games: Sequence[Game[Any]] = ()) -> None:
        """Write every file or none, then show and report. `title` goes into a default name."""
        check_writable(self._paths(characters, title), force=self.force)
        printed = [] if self.as_json or self.as_text else self._printed(characters, games)
        contents = [*printed, *(to_toml(one).encode() for one in characters if self.save)]
        written = write_fresh(
            lambda: dict(zip(self._paths(characters, title), contents, strict=True)), force=self.force
        )
        if self.as_json:
            show_json(to_json(characters))
        elif self.as_text:
            show(api.text(characters))
        else:
            say(roster(characters))
        for paths, kind in ((written[: len(printed)], "PDF"), (written[len(printed) :], "character file")):
            if paths:
                many = f"{counted(len(paths), kind)} in {paths[0].parent}"
                say(f"Wrote {many if paths[1:] else paths[0]}")

    def _destination(self) -> Destination:
        return Destination(self.output, self.force, self.split)

    def _printed(self, characters: Sequence[Character], games: Sequence[Game[Any]]) -> list[bytes]:
        files = [[one] for one in characters] if self.split else [characters]
        with progress(len(characters)) as advance:
            return api.render_files(files, self.look.options(), games, advance)

    def _paths(self, characters: Sequence[Character], title: str) -> list[Path]:
        """Where the PDFs would go now, and then the character files."""
        saved = saved_paths(characters, self.save, force=self.force) if self.save else []
        if self.as_json or self.as_text:
            return saved
        layout = self.look.options().layout
        title += "" if layout == "sheet" else f"-{layout}"
        if self.split:
            return self._destination().files(title, [one.player or one.title for one in characters]) + saved
        return [self._destination().file(title), *saved]

    def _refuse_pdf_options(self, problems: Problems) -> None:
        typed = {f"--{key.replace('_', '-')}": value for key, value in self.look._asdict().items()}
        typed |= {"--split": self.split, "-o": self.output}
        if given := [flag for flag, value in typed.items() if value not in (None, False)]:
            hint = " To keep the output, redirect it: > FILE" if "-o" in given else ""
            flag = "--json" if self.as_json else "--text"
            problems.add("", f"{flag} makes no PDF, so drop {series(given)}.{hint}")


def roster(characters: Sequence[Character]) -> str:
    """Who they are, a line each, for as many as are worth reading."""
    if all(one.is_blank and not one.player for one in characters):
        return counted(len(characters), "blank")
    listed, rest = characters[:MOST_LISTED], len(characters) - MOST_LISTED
    lines = columns(((one.player, one.name, find_game(one.game).summary(one)) for one in listed), indent="")
    return f"{lines}\nand {rest:,} more" if rest > 0 else lines
