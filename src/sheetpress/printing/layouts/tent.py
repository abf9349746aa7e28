"""A folded card that shows a name to the table, and the rules to its player."""

from collections.abc import Iterator, Sequence

from sheetpress.core.panel import Panel
from sheetpress.printing.document import Entry, Subject
from sheetpress.printing.layouts import Layout, Options, PrintStandard
from sheetpress.printing.layouts.sides import SharedFrame


def entries(subjects: Sequence[Subject], options: Options) -> Iterator[Entry]:
    return (tent(subject) for subject in subjects)


def tent(subject: Subject) -> Entry:
    game, character = subject.game, subject.character
    fills = subject.fills() | {"role": game.role(character), "summary": game.figures(character)}
    fills["who"] = " · ".join(filter(None, (character.player, character.pronouns)))
    if portrait := game.portrait(character):
        fills["portrait"] = portrait
    face = SharedFrame(game.folder, blank=not character.name)
    rules = SharedFrame(game.folder, rules=game.brief(character))
    fills["face"] = Panel("shared/tent_face.html.j2", face)
    fills["rules"] = Panel("shared/tent_rules.html.j2", rules)
    return Entry([Panel("shared/tent.html.j2", None, fills)], [subject.bookmark])


LAYOUT = Layout("tent", "Name tent", 40, entries, standard=PrintStandard(margin=6, edge_marks=True))
