"""The front and the back that a sheet and a half sheet share."""

from typing import TYPE_CHECKING

from sheetpress.core.form_edits import BACK_NOTES
from sheetpress.core.outline import Block, Grid, Section
from sheetpress.core.panel import Panel
from sheetpress.printing.document import SharedFrame, Subject

if TYPE_CHECKING:
    from sheetpress.core.game import SheetLayout


def front(layout: "SheetLayout", subject: Subject, *, duplex: bool) -> Panel:
    """Fill the game's own template. A back has far more room for notes, so in duplex they go there."""
    frame, own = subject.game.view(layout, subject.character)
    fills = subject.fills() | own
    if duplex:
        fills["notes"] = ""
    return Panel(f"{subject.game.folder}/{layout}.html.j2", frame, fills)


def back(layout: "SheetLayout", subject: Subject, *, most_sections: int | None = None) -> Panel:
    """Fill the back with the game's reference sections, and the character's notes."""
    game, fills = subject.game, subject.fills(back=True)
    blank, notes = subject.character.is_blank, {BACK_NOTES: subject.character.notes}
    fills["room"] = Panel("shared/notes.html.j2", SharedFrame(game.folder, layout, blank=blank), notes)

    def with_slots(block: Block) -> Block:
        """Move the cells that are this character's own into slots, so that characters share the frame."""
        if not (isinstance(block, Grid) and block.own):
            return block
        names = [[f"{block.header[0]}-{y}-{x}" for x in range(len(row))] for y, row in enumerate(block.rows)]
        for named, row in zip(names, block.rows, strict=True):
            fills.update(zip(named, row, strict=True))
        return block._replace(rows=tuple(map(tuple, names)))

    shown = game.reference(subject.character)[:most_sections]
    sections = tuple(Section(one.title, tuple(map(with_slots, one.blocks))) for one in shown)
    if blank:
        fills["name"] = game.title
    return Panel("shared/back.html.j2", SharedFrame(game.folder, layout, sections, blank=blank), fills)
