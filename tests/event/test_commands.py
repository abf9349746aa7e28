"""Long random runs of joins, leaves, returns, moves and hand edits, checked after every step."""

import random
import re
from collections import defaultdict

import pytest
from event.lists import Saved

from sheetpress.core.errors import SheetpressError
from support import pdf

SLOTS = ("Sat 10am", "Sat 2pm", "Sun 10am")
GAMES = ("Droids", "Dead Labor", "any")
FIRST = re.findall(r"\w+", "Ada Bo Cy Di Eli Fay Gus Hal Ivy Jo Kit Lou Max Nia Oz Pia Rae Sol Tam Uma Vic")
NAMES = [f"{first} {last}" for last in ("Lane", "Sample") for first in FIRST]
HEAD = "Name,Email,Game,Slot,Role,Pronouns,Group\n"
MASTERS = "".join(
    f"Morgan {letter},{letter}@example.org,any,{slot},GM,,\n" for letter in "XY" for slot in SLOTS[:2]
)
STAMP = re.compile(r"Con · (S\w\w \w+ · Table \d+ · (?:Game master|Blank|S\w+ \d+))")


class Week:
    """An organiser's week. Each step returns the names of those whom it may disturb."""

    def __init__(self, seed, people, **settings):
        self.dice, self.rows, self.away, self.walk_ins = random.Random(seed), {}, {}, 0
        self.notes = {}  # by the player, and then by the character's file
        self.unused = self.dice.sample(NAMES, len(NAMES))
        for _ in range(people):
            self.rows[self.unused.pop()] = self.answers()
        self.saved = Saved.of(self.listed(self.rows), title="Con", **settings)
        self.event = self.saved.report.event

    def answers(self):
        dice = self.dice
        slots = dice.sample(SLOTS, dice.choice((1, 1, 2)))
        group = dice.choice(("", "", "", "Owls", "Bats"))
        return {"game": dice.choice(GAMES), "slots": slots, "pronouns": "", "group": group}

    def listed(self, rows):
        lines = [
            f"{name},{name.replace(' ', '.')}@example.org,{row['game']},{slot},Player,"
            f"{row['pronouns']},{row['group']}\n"
            for name, row in rows.items()
            for slot in row["slots"]
        ]
        return HEAD + "".join(self.dice.sample(lines, len(lines))) + MASTERS

    def update(self, *names):
        self.saved.apply(self.listed(self.rows))
        return names

    def someone(self):
        return self.dice.choice([place for place in self.event.places() if place.player])

    def retype(self, place, name):
        line = re.compile(rf'player = "{place.player}"(?=.*character = "{re.escape(place.file)}")')
        self.saved.files["event.toml"] = line.sub(
            f'player = "{name}"', self.saved.files["event.toml"].decode()
        ).encode()

    def join(self):
        if not self.unused:
            return self.come_back()
        self.rows[name := self.unused.pop()] = self.answers()
        if self.dice.random() < 0.5:
            return self.update(name)
        self.saved.apply(self.listed({name: self.rows[name]}), add=True)
        return [name]

    def leave(self):
        if len(self.rows) < 8:
            return self.join()
        self.away[name] = self.rows.pop(name := self.dice.choice(list(self.rows)))
        return self.update(name)

    def replace(self):
        self.away[name] = self.rows.pop(name := self.dice.choice(list(self.rows)))
        other = self.unused.pop() if self.unused else name
        self.rows[other] = dict(self.away[name] if other != name else self.away.pop(name))
        return self.update(name, other)

    def come_back(self):
        if not self.away:
            return self.update()
        self.rows[name] = self.away.pop(name := self.dice.choice(list(self.away)))
        return self.update(name)

    def answer_again(self):
        self.rows[name := self.dice.choice(list(self.rows))] |= self.answers()
        return self.update(name)

    def give_pronouns(self):
        pronouns = self.dice.choice(("they/them", "xe/xem", "she/they"))
        self.rows[name := self.dice.choice(list(self.rows))]["pronouns"] = pronouns
        self.update()
        assert {one.character.pronouns for one in self.saved.report.places if one.player == name} <= {
            pronouns
        }
        return []

    def move(self):
        place = self.someone()
        table = self.dice.choice([one for one in self.event.tables if one.slot == place.table.slot])
        seat = self.dice.choice([None, *table.seats])
        try:
            self.saved.move_player(place.player, place.table.slot, table=table.table, seat=seat and seat.seat)
        except SheetpressError as error:
            assert "already" in str(error)
            self.saved.reprint()
        return [place.player, seat and seat.player]

    def write_notes(self):
        place = self.someone()
        if place.file not in self.notes.setdefault(place.player, set()):
            self.saved.edit(
                '\nnotes = ""', f'\nnotes = "Secret of {place.player}."', f"characters/{place.file}"
            )
            self.notes[place.player].add(place.file)
        return self.either_command()

    def type_over(self):
        place, self.walk_ins = self.someone(), self.walk_ins + 1
        self.retype(place, name := f"Walker{self.walk_ins} {place.player.split()[-1]}")
        self.either_command()
        assert (place.table.label, place.number) in {
            (t, n) for t, n, _ in self.seats(self.saved.report)[name]
        }
        return [place.player, name]

    def swap_names(self):
        one = self.someone()
        other = self.dice.choice(
            [p for p in self.event.places() if p.player and p.table.slot == one.table.slot]
        )
        self.retype(one, other.player)
        self.retype(other, one.player)
        return [one.player, other.player, *self.either_command()]

    def comment(self):
        self.saved.edit("\n[[tables]]", "\n# Bring dice.\n[[tables]]")
        return self.either_command()

    def either_command(self):
        self.dice.choice((self.update, self.saved.reprint))()
        return []

    def seats(self, report):
        seats = defaultdict(set)
        for place in report.places:
            if place.player:
                seats[place.player].add((place.table.label, place.number, place.file))
        return seats

    def step(self):
        before, comments = self.seats(self.saved.report), self.saved.files["event.toml"].count(b"dice")
        steps = [self.join, self.leave, self.come_back, self.write_notes, self.replace, self.move] * 3
        steps += [self.answer_again, self.give_pronouns, self.type_over, self.swap_names] * 2 + [self.comment]
        disturbed = self.dice.choice(steps)()
        report = self.saved.report
        self.event, after = report.event, self.seats(report)
        assert self.saved.files["event.toml"].count(b"dice") >= comments
        for name in before.keys() - set(disturbed):
            assert before[name] <= after[name], f"{name} lost a seat or a character"
        self.check_characters(report)
        self.check_everyone_is_somewhere(after)

    def check_characters(self, report):
        files = self.saved.files
        for place in report.places:
            assert place.character.notes in ("", f"Secret of {place.player}."), "notes reached someone else"
        for _name, edited in self.notes.items():
            for file in edited:
                assert b"Secret" in files.get(f"characters/{file}", b"") + files.get(f"withdrawn/{file}", b"")
        for place in report.places:
            # Whoever plays a game for which this booking has an edited character, plays that one.
            booking = next((one for one in self.event.bookings.values() if place.file in one.had), None)
            for file in self.notes.get(place.player, set()) & set(booking.had if booking else ()):
                assert file == place.file or self.event.characters[file].game != place.table.game
        assert all(file in self.event.owners for edited in self.notes.values() for file in edited)

    def check_everyone_is_somewhere(self, seats):
        event = self.event
        for name, held in seats.items():
            assert name not in self.away and len({label.split(" · ")[0] for label, _, _ in held}) == len(held)
        if not self.walk_ins:
            waiting = [(one.player, slot) for slot in event.slots for one in event.waiting(slot)]
            seated = [(place.player, place.table.slot) for place in event.places() if place.player]
            assert sorted(waiting + seated) == sorted(
                (n, slot) for n, row in self.rows.items() for slot in row["slots"]
            )


SETTINGS = [{}, {"seats": 4}, {"tables": 2, "seats": 3}, {"tables": 3}]


@pytest.mark.parametrize("seed", range(4))
def test_nobody_who_stays_loses_anything_and_no_notes_stray(seed):
    week = Week(seed, 16, spares=seed % 2, **SETTINGS[seed % 4])
    for _ in range(80):
        week.step()


def pile(file):
    """The text of a PDF's pages, by the piece that each says it is of."""
    pages = defaultdict(list)
    for text in pdf.page_texts(file):
        pages[STAMP.search(text)[1]].append(text)
    return dict(pages)


@pytest.mark.parametrize("seed", range(2))
def test_the_reprints_turn_the_old_pile_into_the_new(seed):
    week = Week(seed, 8, spares=0, printing=True, **SETTINGS[2 * seed])
    files = week.saved.files
    piles = {name: pile(files[name]) for name in ("packets.pdf", "tents.pdf")}
    for _ in range(15):
        week.step()
        printed = week.saved.report.printed
        for name, pages in piles.items():
            for key in printed.removed:
                pages.pop(key, None)
            for path in (path for path, stock in printed.reprints.items() if stock.file == name):
                pages |= pile(files[path])
            assert pages == pile(files[name])
    kept = {
        path: pdf.page_texts(data)
        for path, data in files.items()
        if re.fullmatch(r"(players/)?[^/]*\.pdf", path)
    }
    afresh = Saved({path: data for path, data in files.items() if path.endswith(".toml")})
    afresh.printing = True
    afresh.reprint()
    assert kept == {
        path: pdf.page_texts(data) for path, data in afresh.files.items() if path.endswith(".pdf")
    }


def test_a_seat_as_data_names_its_game_master():
    event = Saved.of("Name,Game,GM\nAda,Droids,Morgan Standin").open()
    assert {place.data()["game_master"] for place in event.places()} == {"Morgan Standin"}
