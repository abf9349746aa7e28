"""What a workbook says by striking through, colouring or commenting on a cell."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from sheetpress.event.signups.cells.choices import SeatChoice
from sheetpress.event.signups.cells.names import Named
from sheetpress.event.signups.cells.sections import section_heading
from sheetpress.event.signups.cells.words import status_named
from sheetpress.event.signups.columns.column import ListColumn
from sheetpress.event.signups.questions import Doubt, status_doubt
from sheetpress.event.signups.rows.row import ListRow, RowContext
from sheetpress.event.signups.sheets.grids import CellGrid
from sheetpress.event.signups.sheets.unpacking import COLOURED, COMMENTED, STRUCK

_CHOSEN = ("game", "table", "day", "slot", "session", "guests")
Place = tuple[int, int]  # a row and a column


class Marks:
    """The marks of one list, less the colours that only decorate it."""

    def __init__(self, grid: CellGrid, context: RowContext) -> None:
        names = context.names
        self._marks = {(row, at): mark for row, at, mark in grid.marks if not mark.startswith(COLOURED)}
        self._commented = {row for row, _, mark in grid.marks if mark == COMMENTED}
        self._has_a_row_each = not any(one.says.choice or one.says.number for one in names)
        colours = {(row, at): mark for row, at, mark in grid.marks if mark.startswith(COLOURED)}
        for column in names if colours else ():
            self._marks = _odd_colours(grid, context, column, colours) | self._marks

    def applied(self, row: ListRow, people: list[Named], columns: Sequence[ListColumn]) -> list[Named]:
        """Give each marked name the status that the organiser says its mark has, or else note a doubt."""
        for column in columns if self._marks else ():
            commented = self._has_a_row_each and row.number in self._commented
            mark = self._marks.get((row.number, column.at), COMMENTED if commented else "")
            if mark and (cell := row[column]):
                # Each comment says something else.
                mark = f"{people[0].name} {mark}" if mark == COMMENTED else mark
                status = SeatChoice(status=status_named(row.means(mark)))
                if not status.status:
                    row.doubts.append(status_doubt(mark, "in the workbook"))
                people = [
                    one._replace(choice=one.choice.over(status))
                    if cell in one.name or one.name in cell
                    else one
                    for one in people
                ]
        return people

    def rub_out(self, row: ListRow) -> None:
        """Empty each struck-through choice beside a name that is not struck, if the organiser says so."""
        if not self._marks or any(
            self._marks.get((row.number, one.at)) == STRUCK for one in row.context.names
        ):
            return
        for column in row.of(*_CHOSEN):
            if row[column] and self._marks.get((row.number, column.at)) == STRUCK:
                key = f"{STRUCK} under {column.name}"
                if key not in row.means:
                    meanings = (("To take it as empty", "empty"), ("To read it", "read"))
                    row.doubts.append(Doubt(key, f"A cell under {column.label} is {STRUCK}.", meanings))
                elif row.means(key) == "empty":
                    row.empty(column)


def _odd_colours(
    grid: CellGrid, context: RowContext, column: ListColumn, colours: dict[Place, str]
) -> dict[Place, str]:
    """Return the names in a column whose colour is not the usual one, unless something else explains it."""
    named = {
        number: raw
        for number, raw in grid.rows.items()
        if column.at < len(raw) and raw[column.at] and not section_heading(raw[column.at], context.choices)
    }
    looks = {number: colours.get((number, column.at), f"not {COLOURED}") for number in named}
    patterns = [{number: str(number % 2) for number in named}] if len(named) > 3 else []  # stripes
    for other in context.of("game", "table", "day", "slot", "status", "role"):
        patterns.append({number: "".join(raw[other.at : other.at + 1]) for number, raw in named.items()})
    if not looks or any(_explains(pattern, looks) for pattern in patterns):
        return {}
    uses = Counter(looks.values())
    usual = max(uses, key=lambda look: (uses[look], look.startswith("not")))
    return {(number, column.at): look for number, look in looks.items() if look != usual}


def _explains(pattern: dict[int, str], looks: dict[int, str]) -> bool:
    """Tell whether rows that are alike in some way always look alike."""
    seen = defaultdict[str, set[str]](set)
    for number, look in looks.items():
        seen[pattern[number]].add(look)
    return len(seen) < len(looks) and all(len(one) == 1 for one in seen.values())
