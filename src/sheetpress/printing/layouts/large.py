"""Large print: one column, over as many pages as it takes, tagged for screen readers."""

from collections.abc import Sequence

from sheetpress.core.outline import Items, Rule, Section
from sheetpress.printing.document import Entry, Flow, Subject
from sheetpress.printing.layouts import Layout, Options, PrintStandard


def entries(subjects: Sequence[Subject], options: Options) -> list[Entry]:
    return [large(subject, duplex=options.duplex) for subject in subjects]


def large(subject: Subject, *, duplex: bool) -> Entry:
    game, character = subject.game, subject.character
    opening = [
        Rule("Game:", game.title) if character.name else Rule("Name:", ""),
        *([Rule("", subject.stamp)] if subject.stamp else []),
        Rule("Player:", character.player),
        Rule("Pronouns:", character.pronouns),
    ]
    reference = game.reference(character)
    if not duplex:
        reference = reference[:1] if character.is_blank else ()  # how to make a character
    notes = [Rule("", character.notes)] if character.notes else []
    context = {
        "heading": character.name or game.title,
        "stamp": subject.stamp,
        "opening": opening,
        "sections": [*game.outline(character), *reference, Section("Notes", (*notes, Items((), spare=2)))],
        "credit": f"{subject.fills(back=duplex)['footer']} {character.origin}",
    }
    return Entry([Flow("shared/large.html.j2", context)], [subject.bookmark], [character])


LAYOUT = Layout(
    "large",
    "Large print",
    30,
    entries,
    switches=("duplex",),
    characters_per_page=None,
    standard=PrintStandard(margin=25, smallest_type=18),
)
