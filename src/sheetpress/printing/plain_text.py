"""Characters and printouts as plain text, for terminals and screen readers.

Lines are left unwrapped, for the reader's own window to wrap.
"""

from collections.abc import Sequence
from typing import Any

from sheetpress.core import labels
from sheetpress.core.character import Character
from sheetpress.core.game import Game
from sheetpress.core.outline import Block, Grid, Items, Rule, Score, Section, Track
from sheetpress.core.printout import Printout


def plain_text(game: Game[Any], character: Character) -> str:
    """Write all that a sheet says. A blank adds the steps for making one, if `game` has its packs."""
    who = (Rule(f"{labels.PLAYER}:", character.player), Rule(f"{labels.PRONOUNS}:", character.pronouns))
    sections = [
        Section(f"{character.title} ({game.title})", tuple(rule for rule in who if rule.text)),
        *game.outline(character),
    ]
    if character.is_blank and not game.missing_packs(character):
        sections += game.reference(character)
    if character.notes:
        sections.append(Section(labels.NOTES, (Rule("", character.notes),)))
    return f"{_sections(sections)}\n\n{game.footer(character.packs)} {character.origin}".strip() + "\n"


def printout_text(printout: Printout) -> str:
    """Write each item of a printout in turn."""
    items = "\n\n\n".join(_sections(printout.printable.outline(item)) for item in printout.items)
    return f"{items}\n\n{printout.footer} {printout.origin}".strip() + "\n"


def _sections(sections: Sequence[Section]) -> str:
    """Write the sections as paragraphs. The first title is a name, and the rest are headings in capitals."""
    paragraphs = []
    for index, section in enumerate(sections):
        title = section.title.upper() if index else section.title
        paragraphs.append("\n".join(filter(None, (title, *map(_text, section.blocks)))))
    return "\n\n".join(paragraphs)


def _text(block: Block) -> str:
    match block:
        case Rule(label, text):
            return f"{label} {text}".strip()
        case Score(label, value, note, now):
            return (
                f"{label} {value or '__'}" + (f" ({note})" if note else "") + (f", now {now}" if now else "")
            )
        case Track(label, boxes):
            marked = ", ".join(f"[{'x' if box.crossed else ' '}] {box.label}" for box in boxes)
            return f"  {label}: {marked}" if label else marked
        case Items(items, spare):
            return "\n".join(f"- {item}" for item in items or ["__"] * spare)
        case Grid(header, rows):
            return "\n".join(" | ".join(row) for row in (header, *rows))
