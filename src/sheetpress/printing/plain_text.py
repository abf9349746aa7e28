"""A character as plain text, for terminals and screen readers."""

from typing import Any

from sheetpress.core.character import Character
from sheetpress.core.game import Game
from sheetpress.core.outline import Block, Grid, Items, Rule, Score, Section, Track


def plain_text(game: Game[Any], character: Character) -> str:
    """Lines are left unwrapped, for the reader's own window to wrap."""
    who = (Rule("Player:", character.player), Rule("Pronouns:", character.pronouns))
    sections = [
        Section(f"{character.title} ({game.title})", tuple(rule for rule in who if rule.text)),
        *game.outline(character),
        *([Section("Notes", (Rule("", character.notes),))] if character.notes else []),
    ]
    paragraphs = [
        "\n".join(
            (section.title.upper() if index else section.title, *filter(None, map(_text, section.blocks)))
        )
        for index, section in enumerate(sections)
    ]
    return "\n\n".join((*paragraphs, f"{game.footer(character.packs)} {character.origin}".strip())) + "\n"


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
        case Items(items):
            return "\n".join(f"- {item}" for item in items)
        case Grid(header, rows):
            return "\n".join(" | ".join(row) for row in (header, *rows))
