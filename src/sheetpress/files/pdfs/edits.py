"""Applies a sheet's edited fields to its character. What cannot be read is kept in the notes."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from sheetpress.core.character import Character
from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.form_edits import BACK_NOTES, UnreadableEntry
from sheetpress.core.game import Game
from sheetpress.core.pdf_format import CONTINUATION
from sheetpress.core.words import quote
from sheetpress.files.pdfs.fields import FoundField


def amend(
    game: Game[Any], character: Character, found: Mapping[str, FoundField]
) -> tuple[Character, list[Problem]]:
    """Return the character after the edits, and a notice of each entry that could not be read."""
    if not any(field.is_edited for field in found.values()):
        return character, []
    fields = _joined(found)
    if BACK_NOTES not in fields and "notes" in fields and fields["notes"].printed == "":
        # Any notes were printed on a back, which has been taken away.
        fields[BACK_NOTES] = FoundField("", BACK_NOTES, character.notes, character.notes)
    kept, notices = [], []
    while True:
        try:
            amended = _amended(game, character, fields)
            break
        except SheetpressError as error:
            entry = error if isinstance(error, UnreadableEntry) else _blame(game, character, fields, error)
            blamed = [fields[name] for name in entry.fields if name in fields and fields[name].is_edited]
            if not blamed:
                raise
        for field in blamed:
            kept.append(f"{field.label}: {_in_words(field.value)}")
            fields[field.slot] = _as_printed(field)
            if entry.instead and entry.instead != field.value:
                fields[field.slot] = fields[field.slot]._replace(value=entry.instead)
        typed = "Its ticks are" if isinstance(blamed[0].value, bool) else f"{quote(blamed[0].value)} is"
        notices.append(Problem(blamed[0].label, f"{entry} {typed} kept in the notes instead."))
    if kept:
        amended = amended.changed(notes="\n".join((amended.notes, *kept)))
    return amended, notices


def _amended(game: Game[Any], character: Character, fields: Mapping[str, FoundField]) -> Character:
    edits = {name: field.value for name, field in fields.items() if field.is_edited}
    shown = {name: field.value for name, field in fields.items()}
    return game.amend(character, edits, shown) if edits else character


def _blame(
    game: Game[Any], character: Character, fields: Mapping[str, FoundField], error: SheetpressError
) -> UnreadableEntry:
    """Find the field that causes an error, by making the edits one after another until it appears."""
    problem = error.problems[0]
    edited = [field for field in fields.values() if field.is_edited]
    trial = {name: _as_printed(field) for name, field in fields.items()}
    for field in edited:
        trial[field.slot] = field
        try:
            _amended(game, character, trial)
        except SheetpressError as again:
            if problem in again.problems:
                return UnreadableEntry(problem.what, field.slot)
    raise error


def _as_printed(field: FoundField) -> FoundField:
    printed = field.printed or (False if isinstance(field.value, bool) else "")
    return field._replace(value=printed, printed=printed)


def _in_words(value: str | bool) -> str:
    if isinstance(value, bool):
        return "ticked" if value else "not ticked"
    return value.strip() or "cleared"


def _joined(fields: Mapping[str, FoundField]) -> dict[str, FoundField]:
    """Return the fields, with those that continue one text made into one."""
    later: dict[str, list[tuple[int, FoundField]]] = defaultdict(list)
    joined = {}
    for name, field in fields.items():
        first, mark, number = name.rpartition(CONTINUATION)
        if mark and number.isdecimal():
            later[first].append((int(number), field))
        else:
            joined[name] = field
    for name in later.keys() | {name for name, field in joined.items() if field.whole}:
        parts = [field for _, field in sorted(later[name], key=lambda numbered: numbered[0])]
        if name in joined:
            joined[name] = _join([joined[name], *parts])
        elif any(part.is_edited for part in parts):
            raise SheetpressError(
                "Its extra page was typed into, but the page that it continues is gone. Use the whole PDF."
            )
    return joined


def _join(parts: list[FoundField]) -> FoundField:
    """Put each part's text where its printed text stood in the whole. What no part shows stays as it was."""
    first = parts[0]
    label = next((part.label for part in parts if part.label), "")
    if first.whole is None or any(part.printed is None for part in parts):
        return first._replace(value="\n".join(str(part.value) for part in parts), printed=None, label=label)
    pieces, rest = [], first.whole
    for part in parts:
        between, _, rest = rest.partition(str(part.printed)) if part.printed else ("", "", rest)
        typed = str(part.value)
        # A part that was cleared takes the line break before it along.
        pieces += [between, typed] if typed.strip() else [between.rstrip()]
    return first._replace(value="".join((*pieces, rest)), printed=first.whole, label=label)
