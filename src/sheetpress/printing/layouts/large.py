"""Large print: one column, over as many pages as it takes, tagged for screen readers."""

from collections.abc import Iterator, Sequence

from sheetpress.core.outline import Items, Rule, Section
from sheetpress.printing.document import Entry, Flow, Subject
from sheetpress.printing.layouts import Layout, Options, PrintStandard


def entries(subjects: Sequence[Subject], options: Options) -> Iterator[Entry]:
    return (large(subject, duplex=options.duplex) for subject in subjects)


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
    outline = game.outline(character)
    said = {block for section in outline for block in section.blocks}
    reference = [Section(one.title, tuple(b for b in one.blocks if b not in said)) for one in reference]
    notes = [Rule("", character.notes)] if character.notes else []
    context = {
        "heading": character.name or game.title,
        "stamp": subject.stamp,
        "opening": opening,
        "sections": [
            *outline,
            *(section for section in reference if section.blocks),
            Section("Notes", (*notes, Items((), spare=2))),
        ],
        "credit": f"{subject.fills(back=duplex)['footer']} {character.origin}",
    }
    flow = Flow("shared/large.html.j2", context, tagged=True, even=duplex)
    return Entry([flow], [subject.bookmark], [character])


LAYOUT = Layout(
    "large",
    "Large print",
    30,
    entries,
    switches=("duplex",),
    characters_per_page=None,
    standard=PrintStandard(margin=25, smallest_type=18),
)
