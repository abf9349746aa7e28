"""A whole page for each character."""

from collections.abc import Iterator, Sequence

from sheetpress.core.panel import Panel
from sheetpress.printing.document import Entry, Flow, Subject
from sheetpress.printing.layouts import Layout, Options
from sheetpress.printing.layouts.sides import back, front


def entries(subjects: Sequence[Subject], options: Options) -> Iterator[Entry]:
    return (sheet(subject, duplex=options.duplex) for subject in subjects)


def sheet(subject: Subject, *, duplex: bool) -> Entry:
    sides = [front("sheet", subject, duplex=duplex), *([_back(subject)] if duplex else [])]
    return Entry(sides, [subject.bookmark], [subject.character])


def _back(subject: Subject) -> Panel | Flow:
    game, character = subject.game, subject.character
    if not (character.is_blank and character.packs):
        return back("sheet", subject)
    # A pack may make the tables for making a character any length, so they flow.
    context = {**subject.fills(back=True), "title": game.title, "sections": game.reference(character)}
    return Flow("shared/creation.html.j2", context, game.folder)


LAYOUT = Layout("sheet", "One page a character", 10, entries, switches=("duplex", "fillable"))
