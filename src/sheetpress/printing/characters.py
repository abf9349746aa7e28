"""Characters to PDFs, in any layout."""

from collections.abc import Sequence

from sheetpress.core.character import Character
from sheetpress.core.words import counted, series
from sheetpress.printing import layouts, tagged
from sheetpress.printing.document import Document, Progress, Subject
from sheetpress.printing.html import weasy
from sheetpress.printing.layouts import Options
from sheetpress.printing.pdf.finishing import finish
from sheetpress.printing.render import naming_owners, render


def print_characters(
    files: Sequence[Sequence[Subject]], options: Options, progress: Progress | None = None
) -> list[bytes]:
    """A PDF for each list of subjects. `progress` counts characters."""
    if options.layout == "zine":
        from sheetpress.printing.zine import character_zines

        with weasy.LOCK, naming_owners(_everyone(files)):
            return character_zines(files, options, progress)
    if options.layout == "large":
        return _large(files, options, progress)
    layout = layouts.all_layouts()[options.layout]
    jobs = [
        Document(title(subjects), layout.entries(subjects, options), options.duplex, options.fillable)
        for subjects in files
    ]
    each = layout.characters_per_page or 1
    return render(jobs, options.paper, progress and (lambda entries: progress(entries * each)))


def title(subjects: Sequence[Subject]) -> str:
    games = series(dict.fromkeys(subject.game.title for subject in subjects))
    if len(subjects) == 1 or all(subject.character.is_blank for subject in subjects):
        return f"{games}: {subjects[0].character.title}"
    return f"{games}: {counted(len(subjects), 'character')}"


def attached(subjects: Sequence[Subject], options: Options) -> list[Character]:
    """The characters that the PDF shows whole."""
    return [] if options.layout == "tent" else [subject.character for subject in subjects]


def _everyone(files: Sequence[Sequence[Subject]]) -> list[Character]:
    return [subject.character for subjects in files for subject in subjects]


def _large(files: Sequence[Sequence[Subject]], options: Options, progress: Progress | None) -> list[bytes]:
    with weasy.LOCK, naming_owners(_everyone(files)):
        laid_out = tagged.lay_out([(title(subjects), subjects) for subjects in files], options, progress)
    flip = "long" if options.duplex else None
    return [
        finish(
            large.pdf,
            title(subjects),
            attached=attached(subjects, options),
            bookmarks=large.bookmarks,
            flip=flip,
        )
        for subjects, large in zip(files, map(tagged.LargePrint, files, laid_out), strict=True)
    ]
