"""A folded card that shows a name to the table, and the rules to its player."""

from collections.abc import Iterator, Sequence

from sheetpress.core.panel import Fills, Panel
from sheetpress.printing.document import Entry, SharedFrame, Subject, is_cacheable
from sheetpress.printing.layouts import Layout, Options, PrintStandard
from sheetpress.printing.paper import PAPERS


def entries(subjects: Sequence[Subject], options: Options) -> Iterator[Entry]:
    return (tent(subject) for subject in subjects)


def tent(subject: Subject) -> Entry:
    game, character, fills = subject.game, subject.character, _fills(subject)
    face = SharedFrame(game.folder, blank=not character.name)
    rules = SharedFrame(game.folder, rules=game.brief(character))
    fills["face"] = Panel("shared/tent_face.html.j2", face)
    fills["rules"] = Panel("shared/tent_rules.html.j2", rules)
    return Entry([Panel("shared/tent.html.j2", None, fills)], [subject.bookmark])


def large_tent(subject: Subject, paper: str) -> Entry:
    """Make a tent in large print. Its player's side has as many of the brief rules as there is room for."""
    from sheetpress.printing.render import measure

    game, fills, cacheable = subject.game, _fills(subject), is_cacheable([subject])
    fills["face"] = Panel("shared/tent_large_face.html.j2", SharedFrame(game.folder))
    page, brief = Panel("shared/tent_large.html.j2", None, fills), game.brief(subject.character)
    room = measure(page._replace(fills={}), PAPERS[paper], cacheable=True).frame.slot("rules").rect
    for count in range(len(brief), -1, -1):
        rules = fills["rules"] = Panel(
            "shared/tent_large_rules.html.j2", SharedFrame(game.folder, rules=brief[:count])
        )
        if (
            measure(rules, (room.width, PAPERS[paper][1]), cacheable=cacheable).frame.used_height
            <= room.height
        ):
            break
    return Entry([page], [subject.bookmark])


def _fills(subject: Subject) -> Fills:
    game, character = subject.game, subject.character
    fills = subject.fills() | {"role": game.role(character), "summary": game.figures(character)}
    fills["who"] = " · ".join(filter(None, (character.player, character.pronouns)))
    if portrait := game.portrait(character):
        fills["portrait"] = portrait
    return fills


LAYOUT = Layout("tent", "Name tent", 40, entries, standard=PrintStandard(margin=6, edge_marks=True))
