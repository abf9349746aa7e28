"""A random event, written down in each shape that we read, gives the same seats back."""

import random
from collections import Counter
from itertools import groupby, zip_longest
from typing import NamedTuple

import pytest
from event.signups.saving import as_csv, as_ods, as_xlsx, read

from sheetpress.event.signups import UnclearList
from sheetpress.event.time_slots import TimeSlots

GIVEN = [
    "Ada",
    "Sam",
    "Di",
    "May",
    "Will",
    "Si",
    "Eve",
    "Zoë",
    "Михаил",
    "ゆうこ",
    "ゆうご",
    "Mary Jo",
    "Dom",
]
FAMILY = [
    "Example",
    "Judge",
    "Day",
    "Knight",
    "O’Neil",
    "Smith",
    "Smith Jr",
    "Player",
    "Waiting",
    "de la Mesa",
]
GAMES = {"droids": ["Droids", "DROIDS"], "dead-labor": ["Dead Labor", "dead-labor", "dead labor"]}
# Each slot's spellings, and then its date and its hour.
SLOTS = [
    (["Sat 10am", "Saturday 10:00", "Sat 10-1pm"], "2026-12-05", "10:00"),
    (["Sat 2pm", "Saturday, 14:00", "SAT 2:00 PM"], "2026-12-05", "14:00"),
    (["Sun 10am", "Sunday 10.00", "Sun 10:00 a.m."], "2026-12-06", "10:00"),
]
STATUSES = {
    "coming": ["Confirmed", "Attending", "paid"],
    "waiting": ["Waitlist", "waiting list"],
    "cancelled": ["Cancelled", "Refunded", "Not coming"],
    "running": ["GM", "Game master"],
}
OTHER_QUESTIONS = {
    "Age": ["9", "31", "44"],
    "May we photograph you?": ["Yes", "No"],
    "T-shirt size": ["S", "M", "XL"],
    "Have you played before?": ["Yes", "No", "Maybe"],
    "Anything we should know?": ["", "Nut allergy, severe", "No"],
}


class Seat(NamedTuple):
    name: str
    slot: int
    game: str
    status: str
    guests: int


class Writer:
    """Writes one event down, choosing among the spellings at random. Each shape returns its rows."""

    def __init__(self, dice):
        self.dice = dice
        names = dice.sample(
            [f"{given} {family}" for given in GIVEN for family in FAMILY], dice.randint(6, 14)
        )
        self.numbers = {name: number for number, name in enumerate(names)}
        self.seats = []
        for name in names:
            status = dice.choices(list(STATUSES), (6, 1, 1, 1))[0]
            guests = dice.choices((0, 1, 2), (6, 1, 1))[0] if status != "running" else 0
            slots = sorted(dice.sample(range(len(SLOTS)), dice.randint(1, 2) if self.seats else len(SLOTS)))
            self.seats += [Seat(name, slot, dice.choice(list(GAMES)), status, guests) for slot in slots]

    def slot(self, seat):
        return self.dice.choice(SLOTS[seat.slot][0])

    def game(self, seat):
        return self.dice.choice(GAMES[seat.game])

    def status(self, seat):
        return self.dice.choice(STATUSES[seat.status])

    def address(self, seat):
        return f"p{self.numbers[seat.name]}@example.org"

    def stamp(self, seat, day=2):
        return f"10/{day}/2026 9:{self.numbers[seat.name]:02}:07"

    def typed(self, seat):
        """The name with its guests and its status beside it."""
        name = f"{seat.name} +{seat.guests}" if seat.guests else seat.name
        return name if seat.status == "coming" else f"{name} ({self.status(seat)})"

    def by(self, key):
        return [list(seats) for _, seats in groupby(sorted(self.seats, key=key), key)]

    def table(self, columns, seats=None, *, shuffled=True):
        columns |= {
            heading: lambda _, answers=answers: self.dice.choice(answers)
            for heading, answers in self.dice.sample(list(OTHER_QUESTIONS.items()), 2)
        }
        if "Age" in columns:
            columns["Age"] = lambda seat: OTHER_QUESTIONS["Age"][len(seat.name) % 3]  # one age each
        headings = self.dice.sample(list(columns), len(columns)) if shuffled else list(columns)
        return [headings, *([columns[heading](seat) for heading in headings] for seat in seats or self.seats)]

    def usual(self):
        return {"Name": lambda seat: seat.name, "Status": self.status, "Guests": lambda seat: seat.guests}

    def by_hand(self):
        return self.table(self.usual() | {"Game": self.game, "Time slot": self.slot})

    def a_date_and_an_hour(self):
        when = {"Date": lambda seat: SLOTS[seat.slot][1], "Time": lambda seat: SLOTS[seat.slot][2]}
        return self.table(self.usual() | {"Game": self.game} | when, shuffled=False)

    def a_form_with_second_answers(self):
        columns = self.usual() | {"Username": self.address, "Which game?": self.game, "Session": self.slot}
        first = [seat._replace(status="coming", guests=2) for seat in self.seats[::3]]
        earlier = {id(seat) for seat in first}
        columns["Timestamp"] = lambda seat: self.stamp(seat, 1 if id(seat) in earlier else 2)
        return self.table(columns, first + self.seats)

    def tick_boxes(self):
        def ticked(person):
            own = [seat for seat in self.seats if seat.name == person.name]
            return self.dice.choice((", ", ";")).join(
                f"{self.game(seat)} ({self.slot(seat)})" for seat in own
            )

        people = [seats[0] for seats in self.by(lambda seat: seat.name)]
        return self.table(self.usual() | {"Which games would you like to play?": ticked}, people)

    def a_grid(self):
        games = {(seat.name, seat.slot): self.game(seat) for seat in self.seats}
        columns = {
            f"Which game? [{self.dice.choice(spellings)}]": lambda seat, at=at: games.get((seat.name, at), "")
            for at, (spellings, *_) in enumerate(SLOTS)
        }
        return self.table(self.usual() | columns, [seats[0] for seats in self.by(lambda seat: seat.name)])

    def microsoft_forms(self):
        own = {"Start time": self.stamp, "Completion time": self.stamp, "Email": lambda _: "anonymous"}
        asked = {"Name": lambda _: "", "Name2": lambda seat: seat.name, "Game": self.game, "Slot": self.slot}
        return self.table(own | self.usual() | asked, shuffled=False)

    def order(self):
        return {
            "Order #": lambda seat: 500 + self.numbers[seat.name],
            "First Name": lambda seat: seat.name.split(" ", 1)[0],
            "Last Name": lambda seat: seat.name.split(" ", 1)[1],
            "Email": self.address,
            "Ticket Type": lambda seat: f"{self.game(seat)} - {self.slot(seat)}",
            "Attendee Status": self.status,
        }

    def a_row_for_each_order(self):
        return self.table(self.order() | {"Quantity": lambda seat: seat.guests + 1})

    def a_row_for_each_ticket(self):
        numbers = iter(range(70, 1000))
        tickets = [seat for seat in self.seats for _ in range(seat.guests + 1)]
        return self.table(self.order() | {"Attendee #": lambda _: next(numbers)}, tickets)

    def sections(self):
        rows = [["Winter Con sign-ups"]]
        for in_slot in self.by(lambda seat: seat.slot):
            rows += [[], [self.slot(in_slot[0])]]
            for _, seats in groupby(sorted(in_slot, key=lambda seat: seat.game), lambda seat: seat.game):
                seats = list(seats)
                rows += [[f"{self.game(seats[0])}:"], *([f"- {self.typed(seat)}"] for seat in seats)]
        return rows

    def players_across(self):
        tables = self.by(lambda seat: (seat.slot, seat.game))
        headings = ["Time", "Game", *(f"Player {at + 1}" for at in range(max(map(len, tables))))]
        return [headings, *([self.slot(one[0]), self.game(one[0]), *map(self.typed, one)] for one in tables)]

    def names_under_headings(self):
        tables = self.by(lambda seat: (seat.slot, seat.game))
        headings = [f"{self.game(one[0])} ({self.slot(one[0])})" for one in tables]
        return [headings, *map(list, zip_longest(*(map(self.typed, one) for one in tables), fillvalue=""))]

    def merged_cells(self):
        rows = [["Slot", "Game", "Player"]]
        for first, *others in self.by(lambda seat: (seat.slot, seat.game)):
            rows.append([self.slot(first), self.game(first), self.typed(first)])
            rows += [["", "", self.typed(seat)] for seat in others]
        return rows

    def wanted(self):
        guests = ["", "’s guest", "’s guest 2"]
        return Counter(
            (seat.name + guest, seat.slot, seat.game, seat.status)
            for seat in self.seats
            for guest in guests[: seat.guests + 1]
            if seat.status != "cancelled"
        )


SHAPES = [
    Writer.by_hand,
    Writer.a_date_and_an_hour,
    Writer.a_form_with_second_answers,
    Writer.tick_boxes,
    Writer.a_grid,
    Writer.microsoft_forms,
    Writer.a_row_for_each_order,
    Writer.a_row_for_each_ticket,
    Writer.sections,
    Writer.players_across,
    Writer.names_under_headings,
    Writer.merged_cells,
]
EVENTS = 15


def seats_in(signups):
    known = TimeSlots([])
    times = [(when.weekday, when.start) for when in (known.when(spellings[0]) for spellings, *_ in SLOTS)]
    kinds = {"coming": signups.players, "waiting": signups.waiting, "running": signups.game_masters}
    seats = Counter()
    for status, listed in kinds.items():
        for answer in (one.answer for one in listed):
            when = known.when(answer.slot)
            seats[answer.player, times.index((when.weekday, when.start)), answer.game, status] += 1
    assert len({one.answer.slot for one in signups.players}) <= len(SLOTS)
    return seats


@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.__name__)
def test_the_same_seats_or_a_question(shape):
    asked = 0
    for seed in range(EVENTS):
        dice = random.Random(seed)
        writer = Writer(dice)
        rows = shape(writer)
        if seed == 0:
            data = (as_xlsx, as_ods)[SHAPES.index(shape) % 2](rows)
        else:
            data = as_csv(rows, dice.choice(",;\t"), dice.choice(("utf-8", "utf-8-sig", "utf-16")))
        try:
            signups = read(data)
        except UnclearList as unclear:
            assert unclear.questions and not unclear.mistakes, seed
            asked += 1
            continue
        assert seats_in(signups) == writer.wanted(), seed
        assert sum(map(len, signups.account.values())) == sum(map(any, rows)) - (shape is not Writer.sections)
    assert asked <= EVENTS // 10
