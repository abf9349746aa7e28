"""Giving each column its field, by its heading and its values together, and asking where two could be it."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import dropwhile

from sheetpress.core.errors import Hint, Problems, SheetpressError
from sheetpress.core.words import fold, match, quote, series, suggest
from sheetpress.event.languages import is_english, words_in
from sheetpress.event.signups.cells.choices import SeatChoice
from sheetpress.event.signups.cells.words import kinds
from sheetpress.event.signups.columns.column import ListColumn, take_turns
from sheetpress.event.signups.columns.fields import NAME_FIELDS, fields
from sheetpress.event.signups.columns.headings import HeadingReader
from sheetpress.event.signups.columns.listing import FoundList
from sheetpress.event.signups.columns.values import Values
from sheetpress.event.signups.products import recognise
from sheetpress.event.signups.questions import Question
from sheetpress.event.signups.settings import ALSO, ListSettings, columns_in
from sheetpress.event.signups.sheets.grids import column_letters
from sheetpress.event.signups.sheets.unpacking import column_index
from sheetpress.event.times import day_numbers, days_come_first, days_of, read_time

_NEVER_KEPT = ("email", "large-print", "access")  # so these may be read from a column of private remarks
_WHATEVER_ELSE = ("character", "pronouns", "large-print", "access")  # their cues outweigh any other
_NOT_A_CHOICE = (
    "other",
    "elsewhere",
    "not",
    "remarks",
    "game-master",
)  # cues that forbid going by the values
_FIRST_WILL_DO = ("order", "ticket", "group")


class Columns:
    """What each column of a list holds, and the questions that stand in the way of knowing."""

    def __init__(
        self, listing: FoundList, reader: HeadingReader, settings: ListSettings, *, has_game: bool
    ) -> None:
        """`has_game` says that rows which name no game have one all the same."""
        self.fields = fields(reader.choices.games)
        self.product = recognise(listing.headings)
        self.in_english = is_english(" ".join(listing.headings))
        self.questions: list[Question] = []
        self.problems = Problems()
        self.chosen: set[str] = set()  # the fields for which the organiser has named every column
        alike = Counter(map(fold, listing.headings))
        self.all = [
            ListColumn(
                at=at,
                heading=heading,
                name=heading if alike[fold(heading)] == 1 and _can_be_typed(heading) else column_letters(at),
                says=reader.read(heading),
                values=Values(listing.grid.column(at), reader.choices),
            )
            for at, heading in enumerate(listing.headings)
        ]
        self._apply(settings)
        self._find_lists_of_people()
        if listing.plain:
            self.all[0].field = "player"
            return
        for column in self.all:
            if not column.settled:
                self._assign(column)
        self._leave_out_a_summary()
        self._settle_sessions()
        self._settle_names(listing.headed)
        self._settle_company()
        self._settle_own_games()
        self._settle_dates()
        self._settle_quantity()
        self._settle_rivals(field for field in self.fields if field not in NAME_FIELDS)
        self._adopt_games(has_game=has_game)
        self._adopt_slots()

    def of(self, *wanted: str) -> list[ListColumn]:
        return [column for field in wanted for column in self.all if column.field == field]

    @property
    def unused(self) -> list[ListColumn]:
        """The columns that hold something, and that nobody has said are to be ignored."""
        return [column for column in self.of("") if not (column.settled or column.values.empty)]

    # What the organiser has said

    def _apply(self, settings: ListSettings) -> None:
        for typed in settings.ignore:
            # A newer list may have lost the column, which is as good as ignoring it.
            for column in self._named(typed):
                column.drop()
        for key, typed in settings.columns.items():
            with self.problems.at():
                field = match(key, self.fields.keys(), "field")
                if not typed.startswith(ALSO):
                    self.chosen.add(field)
                for name in (
                    [typed] if any(one.heading == typed != "" for one in self.all) else columns_in(typed)
                ):
                    column = self._only(name)
                    column.field, column.settled, column.plainly = field, True, True

    def _named(self, typed: str) -> list[ListColumn]:
        """Return the columns with this heading, or else the one with this letter."""
        alike = [one for one in self.all if one.heading == typed] or [
            one for one in self.all if fold(one.heading) == (fold(typed) or None)
        ]
        if not alike and re.fullmatch("[A-Za-z]{1,2}", typed):
            return [one for one in self.all if one.at == column_index(typed)]
        return alike

    def _only(self, typed: str) -> ListColumn:
        alike = self._named(typed)
        if len(alike) > 1:
            letters = series((one.letter for one in alike), "or")
            raise SheetpressError(
                f"More than one column is headed {quote(typed)}. Give its letter: {letters}."
            )
        if not alike:
            headings = [one.heading or one.letter for one in self.all]
            raise SheetpressError(f"No column is headed {quote(typed)}. {suggest(typed, headings)}")
        return alike[0]

    # Each column by itself

    def _find_lists_of_people(self) -> None:
        """Mark the columns in which "Ada, Bo" is two people, as it is under "Players" in a table's row."""
        tables = (one.values for one in self.all if {"table", "game-master"} & {*one.says.fields})
        a_row_a_table = any(len(values.uses) == len(values.cells) for values in tables)
        for column in self.all if len(self.all) > 1 else ():
            plural = {"quantity", "timestamp"} & {*column.says.fields} or fold(column.heading).endswith(
                "names"
            )
            if plural or column.says.choice or column.says.fields[:1] == ("waitlist",):
                column.lists_people = a_row_a_table or not column.values.surnames_first

    def _assign(self, column: ListColumn) -> None:
        field = self.product.field_of(column.heading) if self.product else None
        is_a_fallback = column.says.has("fallback") and not (
            column.says.has("waitlist") or column.values.statuses
        )
        is_unrelated = column.says.has("unrelated") and not (
            column.says.fields or column.values.warnings or column.values.games or column.says.choice
        )
        column.settled = field is not None or is_a_fallback or is_unrelated
        if field is None:
            field = "" if column.settled else self._plain_field(column)
        column.plainly = field is not None
        column.field = self._suggested_field(column) if field is None else field
        named = (
            "player" in self.chosen
            and column.field in NAME_FIELDS
            and any(one.settled for one in self.of("player"))
        )
        if column.field in self.chosen or named:
            column.drop()  # the organiser has named another column for this, or none

    def _plain_field(self, column: ListColumn) -> str | None:
        says, values = column.says, column.values
        if values.addresses:
            # Further addresses in a few rows may be guests'.
            further = (values.sparse and "email" not in says.fields) or says.has("other")
            further &= any(
                one is not column and one.values.addresses and not one.values.sparse for one in self.all
            )
            return "" if further or says.has("private", "sit-with", "guests") else "email"
        if field := self._field_under_a_choice(column):
            return field
        if column.at == 0 and not column.heading and (field := self._field_beside_a_grid(values)):
            return field
        if says.number is not None and values.names and ("seat" in says.fields or column.heading.isdigit()):
            return "player"
        if "seat" in says.fields and values.seats_and_roles:
            return "role"
        if {"player", "slot"} & {*says.fields} and values.tables and not values.slots and len(self.all) > 1:
            return "table"
        if says.has("offer"):
            # Whoever says yes to "Can you GM?" may still be a player.
            are_names = values.proper_names and not (values.ticks or values.some_games)
            if not (are_names or values.empty):
                return None
        able = (field for field in says.fields if field in _NEVER_KEPT or not says.has("private", "remarks"))
        return next(
            (field for field in able if field in self.fields and self.fields[field].fits(values)), None
        )

    def _field_beside_a_grid(self, side: Values) -> str:
        """Tell what runs down the side of a grid whose top is times, games or tables."""
        if len(self.all) < 2 or not self.all[1].says.choice or side.empty:
            return ""
        if side.roles or (side.some_roles and (side.answers or side.seats_and_roles)):
            return "role"  # "GM", "Player 1" and "Reserve"
        if side.slots:
            return "slot"
        return "player" if side.names and self.all[1].values.sessions else ""

    def _field_under_a_choice(self, column: ListColumn) -> str:
        """Tell what lies under a heading such as "Sat 10am", "Table 2" or "Waitlist": ticks, or names."""
        says, values, choice = column.says, column.values, column.says.choice
        if not choice or says.has("other", "private", "remarks") or (says.has("not") and not choice.status):
            return ""
        if choice.slot and values.slots and values.days and not read_time(choice.slot).has_day:
            return ""  # "Night" only asks which
        if says.has("game-master") and not (choice.game_master or choice.table):
            return ""
        others = [one for one in self.all if one is not column and not one.values.empty]
        if choice == SeatChoice(status=choice.status):
            # Beside one player's name and address, "Waitlist" is about that player.
            of_tables = any(one.says.number or one.says.choice or one.lists_people for one in others)
            of_tables &= not any(one.values.addresses for one in others)
            of_names = all(one.values.names or one.values.counts for one in others)
            return "player" if values.proper_names and (of_tables or of_names) else ""
        has_own_names = any(
            one.says.fields[:1] in [(field,) for field in NAME_FIELDS]
            and not one.says.choice
            and one.values.names
            for one in others
        )
        if values.sessions or has_own_names:
            return "" if choice.unread else "session"
        if values.names and (
            not choice.unread or any(one.says.choice and one.values.proper_names for one in others)
        ):
            return "player"
        return "" if choice.unread else "session"

    def _suggested_field(self, column: ListColumn) -> str:
        says = column.says
        if self._counts_people_plainly(column):
            return "guests" if says.has("not-oneself") else "quantity"
        for cue in says.cues:
            field = self.fields.get(cue)
            if not field or field.asks or column.values.empty:
                continue
            private = says.has("private", "remarks") and cue not in _NEVER_KEPT
            # Only a few topics explain a column of games, whereas "age" or "lunch" explains most things.
            other = "elsewhere" if cue == "game" else "other"
            elsewhere = (says.has(other, "not", "game-master") or says.choice) and cue not in _WHATEVER_ELSE
            if not (private or elsewhere) and (field.fits_cue or field.fits)(column.values):
                return cue
        if says.has("remarks") and not says.has("private", "other") and column.values.warnings:
            return "remarks"
        # In any language, a column of exact dates and times is when people answered.
        values = column.values
        is_stamp = (
            values.dates
            and (values.moments or values.newest_first)
            and not (values.sparse or says.has("other", "cancelled"))
        )
        has_one = any(one.field == "timestamp" or one.says.fields == ("timestamp",) for one in self.all)
        return "timestamp" if is_stamp and not has_one else ""

    def _counts_people_plainly(self, column: ListColumn) -> bool:
        """Tell whether a column is numbers of people, under a heading that says if they include oneself."""
        says, values = column.says, column.values
        is_of_people = says.has("quantity") or any(
            "companion" in kinds(word) for word in words_in(column.heading)
        )
        if says.has("other", "game-master") or says.choice:
            return False
        fits = (says.has("not-oneself") and values.counts) or (says.has("oneself") and values.quantities)
        return is_of_people and bool(fits)

    # The columns together

    def _adopt_games(self, *, has_game: bool) -> None:
        """Read the only column of games, if nothing else says which game anyone plays."""
        games = [one for one in self.unused if one.values.games and not one.says.has(*_NOT_A_CHOICE)]
        is_known = any(one.choice.game or one.values.some_games for one in self.of("session"))
        if len(games) != 1 or is_known or self.of("game") or "game" in self.chosen:
            return
        if not has_game or _offers_its_values(games[0]):
            games[0].field = "game"

    def _adopt_slots(self) -> None:
        """Read the only column of times, if its heading offers them or they are shared days with hours."""
        timed = [one for one in self.unused if one.values.slots and not one.says.has(*_NOT_A_CHOICE)]
        if len(timed) != 1 or self.of("slot", "day", "session") or "slot" in self.chosen:
            return
        says, values = timed[0].says, timed[0].values
        is_understood = self.in_english and not says.has("everyday", "cancelled", "waitlist")
        are_shared = values.days and values.hours and values.categories
        if ((is_understood and are_shared) or _offers_its_values(timed[0])) and not values.sparse:
            timed[0].field = "slot"

    def _adopt_names(self) -> None:
        """Read the only column of whole names whose heading asks for a name, or asks who someone is."""
        others = (*_NOT_A_CHOICE, "everyday", "private", "guests", "sit-with", "character")
        named = [
            one
            for one in self.unused
            if one.values.people and one.values.full_names and not one.says.has(*others)
        ]
        is_asked = len(named) == 1 and {"name", "who"} & {*words_in(named[0].heading)}
        if is_asked and not (named[0].values.sparse or named[0].says.fields or "player" in self.chosen):
            named[0].field = "player"

    def _leave_out_a_summary(self) -> None:
        """Drop a small table of totals that stands to the right of the list, past an empty column."""
        last_name = max((one.at for one in self.of(*NAME_FIELDS)), default=len(self.all))
        beyond = list(dropwhile(lambda one: one.heading or not one.values.empty, self.all[last_name:]))
        if any("total" in kinds(cell) for one in beyond for cell in (one.heading, *one.values.cells[:30])):
            for column in beyond:
                if not column.settled:
                    column.drop()

    def _settle_sessions(self) -> None:
        """Settle the columns under a time or a game: they all hold names, or none does."""
        names = self.of(*NAME_FIELDS)
        if self.of("session") and not all(one.says.choice for one in names):
            for column in names:
                if column.choice.slot and not (column.settled or column.choice.status):
                    column.field = "session"
        for column in (one for one in self.of("session") if not one.settled):
            choice = column.choice
            if names and all(one.says.choice for one in names):
                column.field = "player"
            elif not choice.slot and choice.game and any(not one.values.empty for one in self.of("game")):
                column.field = ""  # and so asked about, since another column says the same thing
            elif choice.slot and len(self.of("session")) == 1 and self.of("slot", "day"):
                column.field = ""

    def _settle_names(self, headed: bool) -> None:
        """Settle which columns hold names: whole, in parts, several across a row, or guests'."""
        _drop_weaker(self.of(*NAME_FIELDS))
        if any("guests" not in one.says.fields for one in self.of(*NAME_FIELDS)):
            for column in self.of("player"):
                if "guests" in column.says.fields and not column.settled:
                    column.field = "guests"
        for field in NAME_FIELDS:
            across = [one for one in self.of(field) if not one.says.choice]
            # A form numbers a heading that it has used already, so "Name2" is no second player.
            again = [one.says.number for one in across] == [None, 2] and "first-name" in across[1].says.fields
            if len({one.says.number or 1 for one in across}) == len(across) > 1 and not (
                again and field == "player"
            ):
                for column in across:
                    column.settled = True
        self._settle_rivals(NAME_FIELDS)
        if len(self.of("player")) == 1 and self.of("first-name", "last-name"):
            self._whole_or_parts(self.of("player")[0])
        # A form may export an empty "Name" of its own beside the question that asks for one.
        is_elsewhere = all(one.values.empty for one in self.of(*NAME_FIELDS)) and any(
            one.values.people for one in self.unused
        )
        for column in self.of("buyer", *NAME_FIELDS):
            if column.values.empty and (column.field == "buyer" or (is_elsewhere and not column.says.choice)):
                column.drop()
        if not self.of(*NAME_FIELDS, "buyer"):
            self._adopt_names()
        if not self.of(*NAME_FIELDS, "buyer"):
            self._ask_for_names(
                "No column holds the players’ names." if headed else "No row of headings was found."
            )

    def _ask_for_names(self, text: str) -> None:
        able = [one for one in self.of("") if one.values.names and not one.values.empty]
        able = ([one for one in able if one.values.people] or able)[:8]
        if able:
            text += f" The names could be in {series((one.described for one in able), 'or')}."
        elif self.of("email"):
            text += " An e-mail address is never printed, so add a column of names."
        answers = [Hint("To say which holds them", "column", tuple(f"player={one.name}" for one in able))]
        if len(halves := [one for one in able if one.values.mostly(lambda cell: " " not in cell)]) > 1:
            for field in ("first-name", "last-name"):
                values = tuple(f"{field}={one.name}" for one in halves)
                answers.append(Hint(f"If one holds only the {field.replace('-', ' ')}", "column", values))
        samples = tuple(one.values.samples[0] for one in able)
        # The questions that follow from a guess quote its cells, so sentences are never guessed at.
        guess = ",".join(one.letter for one in able if one.values.proper_names)
        likely = ("column", f"player={guess}") if guess else None
        self.questions.append(Question("", text, samples, tuple(answers), likely))

    def _whole_or_parts(self, whole: ListColumn) -> None:
        parts = self.of("first-name", "last-name")
        rows = list(zip(*(map(fold, one.values.cells) for one in (whole, *parts)), strict=True))
        agreeing = sum(not name or all(part in name for part in rest) for name, *rest in rows)
        missing = {"first-name", "last-name"} - {one.field for one in parts}
        if agreeing >= 0.8 * len(rows):
            return  # the parts serve any row that lacks the whole
        if missing and missing <= {*whole.says.fields} and not whole.settled:
            whole.field = missing.pop()  # "Name" beside "Surname"
        elif whole.settled or any(one.settled for one in parts):
            for column in parts if whole.settled else [whole]:
                column.drop()
        else:
            text = (
                f"The player’s name could be {whole.described}, or {series(one.described for one in parts)}."
            )
            first = Hint("For the first", "column", (f"player={whole.name}",))
            second = Hint("For the second", "ignore", (whole.name,))
            self.questions.append(Question("", text, whole.values.samples, (first, second)))

    def _settle_company(self) -> None:
        """Ask about a column of friends or of parties that names people who may be guests."""
        columns = [
            one for one in self.of("sit-with", "group") if not (one.settled or one.says.has("no-guest"))
        ]
        names = self.of(*NAME_FIELDS, "buyer", "guests") if columns else []
        listed = {word for one in names for cell in one.values.uses for word in words_in(cell[:300])}
        for column in columns:
            are_people = column.field == "sit-with" or column.values.parties
            if are_people and column.values.name_others_than(listed):
                able = {field: self.fields[field] for field in ("guests", column.field)}
                self.questions.append(column.question("people who have no row of their own", able))
                column.drop()

    def _settle_own_games(self) -> None:
        """Give each of a row's players their own game, where names and games take turns across it."""
        across = [one.field for one in self.all if one.field in ("player", "game")]
        alternate = across == ["player", "game"] * (len(across) // 2)
        if alternate and all(one.settled for one in self.of("player")):
            for column in self.of("game")[1:]:
                column.field = "own-game"

    def _settle_dates(self) -> None:
        """Settle whether a column headed only "Date" or "Time" is when people play or signed up."""
        for column in self.of("slot", "day"):
            values = column.values
            if column.settled or "timestamp" not in column.says.fields or not values.dates:
                continue
            if values.bare_dates:
                plays = self._is_day_of_play(column)
            elif values.all_differ and len({_start(cell) for cell in values.uses}) == len(values.uses) > 3:
                plays = None if len(values.uses) < 8 else False
            else:
                plays = True
            if plays is None:
                able = {column.field: self.fields[column.field]}
                self.questions.append(column.question("the days of play, or the dates of signing up", able))
                column.drop()
            elif not plays:
                column.field = "timestamp"
        # A time that is the same in every row may be only that at which the whole event starts.
        exported = [one for one in self.of("day", "slot") if one.settled and one.field not in self.chosen]
        if len(exported) > 1 and all(len(one.values.uses) == 1 for one in exported):
            for column in exported:
                column.drop()
        if any(len(one.values.uses) > 1 and one.values.hours for one in self.of("ticket-type")):
            for column in self.of("day", "slot"):
                if len(column.values.uses) == 1 and column.values.hours and column.field not in self.chosen:
                    column.drop()

    def _is_day_of_play(self, column: ListColumn) -> bool | None:
        values, hours = column.values, [one for one in self.of("slot", "day") if one is not column]
        day_first = days_come_first(values.uses)
        days = days_of(read_time(cell, day_first) for cell in values.uses)
        beside = [one for one in self.all if abs(one.at - column.at) == 1]
        stamps = self.of("timestamp")
        if weekdays := next((one for one in hours if one.values.days), None):
            if not _tells_weeks_apart(column, weekdays):
                return False
            if not (weekdays.values.hours or weekdays.settled):
                weekdays.drop()
            return True
        if len(days) == 1:
            return False
        if any(one in beside and not one.values.dates for one in stamps):
            return False  # the other half of a timestamp
        # An event runs for a few days together, or on one day of each week.
        close = days[-1] - days[0] <= 4 or all((day - days[0]) % 7 == 0 for day in days)
        if stamps or (close and any(one in beside for one in hours)):
            return True
        scattered = len(days) == values.uses.total() > 2 or (
            len(days) > 4 and 3 * len(days) > values.uses.total()
        )
        return False if scattered and not close else None

    def _settle_quantity(self) -> None:
        """Settle whether a count includes whoever gives it. One that is never small may be a table's size."""
        for column in self.of("quantity", "guests"):
            says, counts = column.says, column.values.counts
            if column.settled or not counts:
                continue
            if says.has("oneself", "not-oneself"):
                column.field = "guests" if says.has("not-oneself") else "quantity"
            elif column.field == "guests" and len(counts) == len(column.values.cells) > 2 and min(counts) > 0:
                column.field = ""  # nobody comes alone, unless they count themselves
        is_a_row_a_table = self.of("game-master") and any(one.lists_people for one in self.of("player"))
        for column in self.of("quantity"):
            if is_a_row_a_table and not column.settled:
                column.field = ""  # it may be the seats that are left
            elif not (column.settled or self.of("order")) and min(column.values.counts) > 3:
                column.field = ""
                column.settled = column.follows_from(self.of("table")) or len(self.of("player")) > 1

    def _settle_rivals(self, among: Iterable[str]) -> None:
        """Leave one column to each field that takes only one."""
        for field in (field for field in among if not self.fields[field].several):
            _drop_weaker(self.of(field))
            rivals = [one for one in self.of(field) if not (field == "player" and one.says.choice)]
            kept = [one for one in rivals if one.settled] or _distinct(rivals)
            if field == "player":
                kept = [one for one in kept if one.settled or one is kept[0] or not one.is_part_of(kept[0])]
            if (
                len(kept) == 2
                and field == "slot"
                and not self.of("day")
                and kept[0].values.hours != kept[1].values.hours
            ):
                min(kept, key=lambda one: one.values.hours).field = "day"  # "Session 1" beside its "Time"
            elif len(kept) > 1 and not kept[0].settled and not take_turns(kept):
                if field not in _FIRST_WILL_DO:
                    self._ask_which(field, kept[:8])
                kept = kept[:1]
            for column in rivals:
                if column not in kept:
                    column.drop()

    def _ask_which(self, field: str, rivals: list[ListColumn]) -> None:
        text = f"{series(one.described for one in rivals)} could each be the {field}."
        answers = [Hint("To choose one", "column", tuple(f"{field}={one.name}" for one in rivals))]
        letters = ",".join(one.letter for one in rivals)
        if field == "player" and len({fold(one.heading) for one in self.all if one.heading}) >= len(
            self.all
        ) - len(rivals):
            answers.append(Hint("If each holds another player", "column", (f"player={letters}",)))
        if field == "game":
            answers.append(Hint("If each is another time slot", "column", (f"session={letters}",)))
        self.questions.append(
            Question("", text, tuple(one.values.samples[0] for one in rivals), tuple(answers))
        )


def _can_be_typed(heading: str) -> bool:
    return bool(fold(heading)) and len(heading) <= 60 and columns_in(heading) == [heading]


def _start(cell: str) -> tuple[object, ...]:
    when = read_time(cell)
    return when.date or when.day_of_month, when.start


def _tells_weeks_apart(dates: ListColumn, weekdays: ListColumn) -> bool:
    """Tell whether each row's date falls on its weekday, and some weekday has two dates."""
    day_first = days_come_first(dates.values.uses)
    rows = {*zip(dates.values.cells, weekdays.values.cells, strict=True)}
    pairs = {(read_time(date, day_first), read_time(day).weekday) for date, day in rows}
    numbers = day_numbers(date for date, _ in pairs)
    days = {(numbers[date], day) for date, day in pairs if date in numbers and day is not None}
    do_agree = len({(number - day) % 7 for number, day in days}) == 1
    return do_agree and len(days) > len({day for _, day in days}) and not weekdays.values.dates


def _offers_its_values(column: ListColumn) -> bool:
    """Tell whether a heading is only the choices under it, as "Morning or afternoon?" is."""
    offered = {*words_in(column.heading)}
    return "or" in offered and offered - {"or"} <= {*words_in(" ".join(column.values.uses))}


def _drop_weaker(rivals: list[ListColumn]) -> None:
    """Leave unused the columns that only suggest a field, if another plainly holds it."""
    if any(one.plainly and not one.values.empty for one in rivals):
        for column in rivals:
            if not column.plainly:
                column.field = ""


def _distinct(columns: list[ListColumn]) -> list[ListColumn]:
    """Leave out the columns that are empty, or that say what an earlier one says."""
    said = {tuple(one.values.cells): one for one in reversed(columns) if not one.values.empty}
    return sorted(said.values(), key=lambda one: one.at) or columns[:1]
