"""Cells that are left to the row above, or to the first row of an order."""

from itertools import pairwise

from sheetpress.event.signups.cells import words
from sheetpress.event.signups.cells.words import Status, kinds
from sheetpress.event.signups.columns.column import ListColumn
from sheetpress.event.signups.columns.fields import CHOICE_FIELDS, NAME_FIELDS
from sheetpress.event.signups.rows.row import NO_NAME, RowContext

_DITTO = ('"', "''", "〃", "”", "^", "↑", "-do-")
_SHARED = ("game", "table", "day", "slot", "game-master")  # what the players at one table have in common


class CellFiller:
    """Fills in a list's rows, which it is given in order."""

    def __init__(self, context: RowContext) -> None:
        self._context, self._of, self._columns = context, context.of, context.columns.all
        self._first_name = context.first_name
        self._above: dict[ListColumn, str] = {}
        self._orders: dict[str, list[str]] = {}  # the first row of each
        self.filled_down = list(filter(self._is_written_once, self._of(*_SHARED)))
        statuses = [] if context.columns.product else self._of("status", "role")
        self._status_blocks = [
            one for one in statuses if not (one.heading or one.at) or self._is_written_once(one)
        ]

    def begin_list(self) -> None:
        self._above.clear()

    def filled(self, raw: list[str]) -> list[str]:
        raw = [*raw, *[""] * (len(self._columns) - len(raw))]
        new_table = any(raw[column.at] for column in self._of("table") if column in self.filled_down)
        for column in self._of(*_SHARED):
            cell = raw[column.at]
            inherits = column in self.filled_down and not (new_table and column.field == "game-master")
            if cell in _DITTO or "ditto" in kinds(cell) or (inherits and not cell):
                raw[column.at] = self._above.get(column, "")
            self._above[column] = raw[column.at]
        for column in self._status_blocks:
            above = self._above[column] = raw[column.at] or self._above.get(column, "")
            if not raw[column.at] and words.status_in(self._context.means(above)) is not Status.COMING:
                raw[column.at] = f"blank below {words.status_words(above)}"  # which is asked about
        return self._filled_from_order(self._filled_with_the_person_above(raw))

    def _filled_with_the_person_above(self, raw: list[str]) -> list[str]:
        """Repeat a name and its address for a ditto mark, or for a blank that the organiser says is one."""
        columns = self._of(*NAME_FIELDS, "email")
        own = {raw[column.at] for column in columns} - {""}
        is_meant = not own and self._context.means.get(NO_NAME) == "ditto"
        are_dittos = all(cell in _DITTO or ("ditto" in kinds(cell) and cell != "Same") for cell in own)
        repeats = are_dittos if own else is_meant and any(raw[one.at] for one in self._of(*CHOICE_FIELDS))
        for column in columns:
            raw[column.at] = self._above[column] = self._above.get(column, "") if repeats else raw[column.at]
        return raw

    def _filled_from_order(self, raw: list[str]) -> list[str]:
        """Fill in what a product writes only in an order's first row, and the name on an unnamed ticket."""
        if not (product := self._context.columns.product) or not (orders := self._of("order")):
            return raw
        shared = [column for column in self._columns if column.heading in product.once_an_order]
        if product.unfilled and product.unfilled in raw:
            raw = ["" if cell == product.unfilled else cell for cell in raw]
            if not any(raw[column.at] for column in self._of(*NAME_FIELDS, "buyer")):
                shared += self._of(*NAME_FIELDS, "email")
        first = self._orders.setdefault(raw[orders[0].at], raw)
        for column in shared:
            raw[column.at] = raw[column.at] or first[column.at]
        return raw

    def _is_written_once(self, column: ListColumn) -> bool:
        """Tell whether a column is filled only where it changes, as merged cells are when saved as text."""

        def starts_in(one: ListColumn) -> list[int]:
            starts = [at for at, cell in enumerate(one.values.cells) if cell]
            return starts if starts[:1] == [0] and len(starts) < len(one.values.cells) else []

        starts, cells = starts_in(column), column.values.cells
        if not starts or column.at > self._first_name or self._of("timestamp") or not column.values.not_ticks:
            return False
        others = (one for one in self._of(*_SHARED) if one is not column and one.at < self._first_name)
        in_step = any(starts_in(one) == starts for one in others)
        if not in_step and 3 * len(starts) > 2 * len(cells):
            return False
        changes = all(cells[earlier] != cells[later] for earlier, later in pairwise(starts))
        apart = all(later - earlier > 1 for earlier, later in pairwise(starts))
        if column.field == "game-master":
            return not column.values.ticks and (in_step or (len(starts) > 1 and apart))
        return in_step or ((changes or apart) and (len(starts) > 1 or column.field != "table"))
