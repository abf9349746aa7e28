"""A command's output: its options are checked first, and then everything is written or shown."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from json import dumps
from pathlib import Path
from typing import Any

from sheetpress import api
from sheetpress.cli.destination import Destination, check_folder
from sheetpress.cli.options import flag, paper_or_default
from sheetpress.cli.terminal import columns, progress, say, show, show_json
from sheetpress.core.character import Character
from sheetpress.core.errors import Problems
from sheetpress.core.game import Game
from sheetpress.core.printout import Printout
from sheetpress.core.words import counted, series
from sheetpress.files.characters import to_json
from sheetpress.files.folders import files_to_save
from sheetpress.files.writing import check_writable, write_fresh
from sheetpress.games import find_game
from sheetpress.printing.layouts import Options

MOST_LISTED = 12


@dataclass(frozen=True)
class Output:
    """The options that say what to make and where to put it, as `with_output` gathers them."""

    print_options: Mapping[str, Any]  # those fields of Options that were typed
    output: str | None = None
    split: bool = False
    save: Path | None = None
    json: bool = False
    text: bool = False
    force: bool = False

    @property
    def options(self) -> Options:
        return Options(**{**self.print_options, "paper": paper_or_default(self.print_options.get("paper"))})

    @property
    def makes_pdf(self) -> bool:
        return not (self.json or self.text)

    @property
    def destination(self) -> Destination:
        return Destination(self.output, force=self.force, split=self.split)

    @contextmanager
    def checked(self) -> Iterator[Problems]:
        """Run a block that reads the command's input, then raise its problems and the options' together."""
        problems = Problems()
        with problems.at():
            yield problems
        if self.json and self.text:
            problems.add("", "--json and --text both use standard output. Choose one.")
        if self.makes_pdf:
            with problems.at():
                _ = self.options
            with problems.at():
                self.destination.check()
        else:
            self._refuse_pdf_options(problems)
        if self.save:
            with problems.at():
                check_folder(self.save)
        problems.raise_any()

    def deliver_printout(self, printout: Printout, title: str) -> None:
        """Write or show a printout. `title` goes into a default name."""
        if self.json:
            show_json(dumps(printout.data(), indent=2, ensure_ascii=False))
        elif self.text:
            show(api.text(printout))
        else:
            path = self.destination.write(title, api.render(printout, paper=self.options.paper))
            say(_listed([(item["name"],) for item in printout.data()[:MOST_LISTED]], len(printout.items)))
            say(f"Wrote {path}")

    def deliver(self, characters: Sequence[Character], title: str, games: Sequence[Game[Any]]) -> None:
        """Write every file for the characters or none, then report. `title` goes into a default name."""
        saved = self._character_files(characters)
        to_write = [path for path, data in saved.items() if data]
        check_writable([*self._pdf_paths(characters, title), *to_write], force=self.force)
        pdfs = self._pdfs(characters, games) if self.makes_pdf else []

        def files() -> dict[Path, bytes | None]:
            named = zip(self._pdf_paths(characters, title), pdfs, strict=True)
            return dict(named) | self._character_files(characters)

        written = [path for path in write_fresh(files, force=self.force) if saved.get(path, True)]
        if self.json:
            show_json(to_json(characters))
        elif self.text:
            show(api.text(characters, games=games))
        else:
            say(_roster(characters))
        for paths, kind in ((written[: len(pdfs)], "PDF"), (written[len(pdfs) :], "character file")):
            if len(paths) > 1:
                say(f"Wrote {counted(len(paths), kind)} in {paths[0].parent}")
            elif paths:
                say(f"Wrote {paths[0]}")
        if unchanged := len(saved) - len(to_write):
            say(f"{self.save} has {counted(unchanged, 'character')} already, with nothing to change.")

    def _pdfs(self, characters: Sequence[Character], games: Sequence[Game[Any]]) -> list[bytes]:
        files = [[one] for one in characters] if self.split else [characters]
        with progress(len(characters)) as advance:
            return api.render_files(files, self.options, games, advance)

    def _character_files(self, characters: Sequence[Character]) -> dict[Path, bytes | None]:
        return files_to_save(characters, self.save, find_game, force=self.force) if self.save else {}

    def _pdf_paths(self, characters: Sequence[Character], title: str) -> list[Path]:
        """List where the PDFs would go now."""
        if not self.makes_pdf:
            return []
        title = self.options.file_title(title)
        if self.split:
            return self.destination.files(title, [one.player or one.title for one in characters])
        return [self.destination.file(title)]

    def _refuse_pdf_options(self, problems: Problems) -> None:
        given = [flag(name) for name in self.print_options]
        advice = ""
        if self.split:
            given.append("--split")
        if self.output is not None:
            given.append("-o")
            advice = " To keep the output, redirect it: > FILE"
        if given:
            asked = "--json" if self.json else "--text"
            problems.add("", f"{asked} makes no PDF, so drop {series(given)}.{advice}")


def _roster(characters: Sequence[Character]) -> str:
    """Say who the characters are, a line each."""
    if all(one.is_blank and not one.player for one in characters):
        return counted(len(characters), "blank")
    rows = [(one.player, one.name, find_game(one.game).summary(one)) for one in characters[:MOST_LISTED]]
    return _listed(rows, len(characters))


def _listed(rows: Sequence[Sequence[str]], total: int) -> str:
    """Set the first few rows of a list in columns, and count the rest."""
    lines = columns(rows, indent="")
    return f"{lines}\nand {total - len(rows):,} more" if total > len(rows) else lines
