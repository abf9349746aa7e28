"""Reads a Dead Labor character back from its fillable sheet."""

from sheetpress.core.form_edits import FieldValues, UnreadableEntry, apply_edits, unless_empty
from sheetpress.core.game import Game
from sheetpress.core.schema import plain_signs
from sheetpress.core.words import signed
from sheetpress.games.dead_labor import rules
from sheetpress.games.dead_labor.model import Worker


def amend(game: Game[Worker], worker: Worker, edits: FieldValues, shown: FieldValues) -> Worker:
    """Return the character after the edits to its sheet. `shown` is every field, edited or not."""
    data = worker.data()
    keyed = {name: value for name, value in edits.items() if name not in ("abilities", "penalty")}
    keyed |= {name: unless_empty(value) for name, value in edits.items() if name.startswith("injuries/")}
    apply_edits(data, keyed, shown)
    amended = game.read(data)
    typed, due = unless_empty(edits.get("penalty", "")), rules.penalty(amended.injuries)
    if typed and plain_signs(typed).strip(" -") != str(-due):
        raise UnreadableEntry(f"Its injuries give a penalty of {signed(due)}.", "penalty")
    # The archetype's abilities print in full, so what was copied out by hand is kept as a note.
    return amended.changed(notes=f"{amended.notes}\n{edits.get('abilities', '')}")
