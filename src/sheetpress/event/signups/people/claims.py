"""Giving each person, ticket and guest a claim to a seat."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from sheetpress.core import limits
from sheetpress.core.errors import Problem
from sheetpress.core.words import fold
from sheetpress.event.signups.cells.choices import SeatChoice
from sheetpress.event.signups.cells.names import Named, host_key, name_key
from sheetpress.event.signups.cells.words import ABSENT, Status
from sheetpress.event.signups.rows.row import UNNAMED, RowBooking

MOST_IN_A_PARTY = 100


@dataclass(eq=False)
class Claim:
    """One person's claim to one seat."""

    booking: RowBooking
    name: str
    choice: SeatChoice
    person: Hashable  # equal in each of one person's claims
    answered: bool = False  # the row's other cells, such as a character's name, are theirs
    pronouns: str = ""
    host: Hashable = None  # the person that they came with, who is their own host
    group: str = ""

    @property
    def status(self) -> Status:
        return self.choice.status or Status.COMING


def separate_guest_rows(bookings: list[RowBooking]) -> None:
    """Count once a guest who has a row. One for "Cy +1" is only Cy's guest, if Cy has a row too."""
    alone = {(name_key(one.name), one.choice.slot) for one in bookings if not one.people[0].guests}
    hosts = {(name_key(one.name), one.choice.slot): one for one in bookings if one.guests}
    for booking in bookings:
        named = booking.cells.get("guest-of", "")
        if named:
            booking.cells = booking.cells | {"sit-with": f"{booking.cells.get('sit-with', '')}; {named}"}
        key = name_key(named) if named else host_key(booking.name) if hosts else ()
        host = hosts.get((key, booking.choice.slot))
        if host and "order" not in booking.cells:
            host.guests = max(0, host.guests - 1)
        first, *others = booking.people
        if first.typed and (name_key(first.name), booking.choice.slot) in alone:
            booking.people = [first._replace(name=first.typed, guests=first.guests - 1), *others]


class Claims:
    """The claims that some bookings make, in their order."""

    def __init__(self, bookings: list[RowBooking], who: dict[RowBooking, Hashable], *, tickets: bool) -> None:
        """With `tickets`, one name on two of an order's rows is a person and their guest."""
        self.all: list[Claim] = []
        self.named_twice: dict[
            str, int
        ] = {}  # guests who have a row of their own, and the row that names them
        self._who, self._tickets = who, tickets
        self._own_rows = {(name_key(one.name), one.choice.slot) for one in bookings}
        self._held, self._guests = Counter[Hashable](), Counter[Hashable]()
        _share_quantities(bookings)
        for booking in bookings:
            claims = list(self._of(booking))
            for claim in claims if len(claims) > 1 and not booking.choice.table else ():
                claim.host = who[booking]
            self.all += claims
            if len(self.all) > 10 * limits.CHARACTERS:
                limits.check_count(len(self.all))

    def _of(self, booking: RowBooking) -> Iterator[Claim]:
        for at, one in enumerate(booking.people):
            if at and self._has_own_row(one, booking):
                self.named_twice[one.name] = booking.row
                booking.cells = {
                    **booking.cells,
                    "sit-with": f"{booking.cells.get('sit-with', '')}; {one.name}",
                }
                continue
            claim = self._claim(booking, one, first=at == 0)
            yield claim
            yield from (self._guest(booking, one.name, claim.person, claim.choice) for _ in range(one.guests))
        typed = sum(one.guests for one in booking.people)
        more = max(booking.guests, (booking.seats or 0) - len(booking.people)) - typed
        if more >= MOST_IN_A_PARTY:
            booking.problems.append(
                Problem("", f"This is for more than {MOST_IN_A_PARTY} people. Split it up.")
            )
        elif booking.status not in ABSENT:
            yield from (
                self._guest(booking, booking.name, self._who[booking], booking.choice) for _ in range(more)
            )

    def _has_own_row(self, one: Named, booking: RowBooking) -> bool:
        is_guest = bool(booking.address) or "guests" in booking.cells
        key = name_key(one.name)
        return is_guest and (key, booking.choice.slot) in self._own_rows and key != name_key(booking.name)

    def _claim(self, booking: RowBooking, one: Named, *, first: bool) -> Claim:
        choice = booking.choice if first or "guests" not in booking.cells else _as_a_player(booking.choice)
        if one.choice.says_something:
            choice = one.choice._replace(slot="").over(choice)
        person = self._who[booking] if first else ("", name_key(one.name))
        # With no time slots, two games may be played one after the other.
        seat = person, choice.slot or choice.game, choice.either, choice.status or Status.COMING
        self._held[seat] += 1
        if self._held[seat] > 1:
            bought = self._tickets and first and (booking.address or "order" in booking.cells)
            if bought and choice.status in (None, Status.COMING, Status.WAITING):
                return self._guest(booking, one.name, person, choice)
            person = person, self._held[seat]
        return Claim(booking, one.name or UNNAMED, choice, person, answered=first, pronouns=one.pronouns)

    def _guest(self, booking: RowBooking, name: str, host: Hashable, choice: SeatChoice) -> Claim:
        self._guests[host, choice.slot] += 1
        number = self._guests[host, choice.slot]
        name = f"{(name or UNNAMED)[: limits.NAME_LETTERS - 14]}’s guest"
        if number > 1:
            name += f" {number}"
        return Claim(booking, name, _as_a_player(choice), (host, "guest", number), host=host)


def _as_a_player(choice: SeatChoice) -> SeatChoice:
    """A game master's guest has come to play."""
    return choice._replace(status=None) if choice.status is Status.GAME_MASTER else choice


def _share_quantities(bookings: list[RowBooking]) -> None:
    """Count an order's or a group's size once, where it stands in the row of each of its people."""
    parties = defaultdict[Hashable, list[RowBooking]](list)
    for booking in bookings:
        party = booking.cells.get("order") or fold(booking.cells.get("group", ""))
        if party and (booking.seats or 0) > 1:
            parties[party, booking.choice.slot, booking.seats].append(booking)
    for first, *others in parties.values():
        size, members = first.seats or 0, (first, *others)
        apart = len({(one.name, one.cells.get("ticket")) for one in members}) == len(members)
        if others and apart and len(members) <= size:
            first.seats = size - len(others)
            for one in others:
                one.seats = 1
