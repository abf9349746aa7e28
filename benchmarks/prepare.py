"""Write the peers' input for one batch. A process of its own, so that the runner stays small."""

import sys
from importlib.resources import files
from pathlib import Path

from benchmarks.one_pass_html import one_pass_html
from benchmarks.twin import write_twin
from sheetpress import api
from sheetpress.printing import layouts
from sheetpress.printing.document import Subject
from sheetpress.printing.html import templates
from sheetpress.printing.layouts import Options


def prepare(slug: str, count: int, seed: str, folder: Path, *, html: bool) -> None:
    game, options = api.game(slug), Options()
    subjects = [Subject(game, one) for one in api.roll(game, count, seed=seed)]
    entries = list(layouts.all_layouts()[options.layout].entries(subjects, options))
    write_twin(entries, options.paper, folder)
    if html:
        fonts = templates.font_faces().replace("font:", f"{Path(str(files('sheetpress.fonts'))).as_uri()}/")
        sheets = (templates.source(f"{folder}/style.css") or "" for folder in ("shared", game.folder))
        style = f"<style>{fonts}{''.join(sheets)}</style>"
        source = f"<meta charset=utf-8>{style}{one_pass_html(entries, options.paper)}"
        (folder / "sheets.html").write_text(source, "utf-8")


if __name__ == "__main__":
    slug, count, seed, folder, *peers = sys.argv[1:]
    prepare(slug, int(count), seed, Path(folder), html="one-pass" in peers)
