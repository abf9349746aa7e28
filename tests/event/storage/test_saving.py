"""The saved event: a kept sample still opens, and a slip of the hand is named."""

import contextlib
import random
from pathlib import Path

import pytest
from event.lists import Saved, seats

from sheetpress.core import limits
from sheetpress.core.errors import SheetpressError
from sheetpress.event.model import Seat
from sheetpress.event.settings import Settings
from sheetpress.event.storage.event_file import seating_text
from sheetpress.event.storage.opening import open_event

KEPT = Path(__file__).parents[1] / "format-1"
LIST = """Name,Email,Game,Table,Slot,Pronouns,Large print,Archetype,GM
Ada Example,ada@example.org,Dead Labor,1,Saturday,she/her,,Cat,Morgan Standin
Bo Sample,bo@example.org,Droids,2,Saturday,,yes,,
"""


@pytest.fixture
def saved():
    return Saved({path.relative_to(KEPT).as_posix(): path.read_bytes() for path in KEPT.rglob("*.toml")})


def test_format_1_still_opens(saved):
    event = saved.open()
    assert (event.seating.title, event.tables[0].game_master) == ("Winter Con", "Morgan Standin")
    assert [
        (one["slot"], one["table"], one["seat"], one["player"], one["layout"]) for one in data(event)
    ] == [
        ("Saturday", 1, 1, "Ada Example", "sheet"),
        ("Saturday", 1, "spare 1", None, "sheet"),
        ("Saturday", 2, 1, "Bo Sample", "large"),
        ("Saturday", 2, "spare 1", None, "large"),
    ]
    assert data(event)[0]["character"]["archetype"] == "cat"


def data(event):
    return [place.data() for place in event.places()]


def test_format_1_still_knows_its_people_by_address(saved):
    assert saved.apply(LIST.replace("Bo Sample", "Robin")) == ["Bo Sample is now Robin."]


def test_a_file_saved_on_windows(saved):
    before = seats(saved.open())
    saved.files["event.toml"] = saved.files["event.toml"].decode().replace("\n", "\r\n").encode("utf-8-sig")
    saved.apply(LIST + "Zoë,z@example.org,Droids,3,Saturday,,,,")
    assert seats(saved.open()).items() > before.items()


def test_a_line_pasted_with_a_hard_space(saved):
    saved.edit('game_master = ""', 'game_master =\xa0"Quinn"  # until six')
    saved.apply(LIST + "Zoë,z@example.org,Droids,2,Saturday,,,,")
    assert saved.open().tables[1].game_master == "Quinn" and b"# until six" in saved.files["event.toml"]


def test_comments_stay_wherever_they_are_typed(saved):
    saved.edit("[[tables]]", "# Main hall\n[[tables]]")
    saved.edit("signup = 2 },", "signup = 2 },  # paid")
    saved.files["event.toml"] += b'# Annexe\n[[tables]]\ntable = 9\ngame = "droids"\n# the end'
    saved.apply(LIST + "Zoë,z@example.org,Droids,2,Saturday,,,,", paper="a4")
    assert all(
        said in saved.files["event.toml"] for said in (b"# Main hall", b"# paid", b"# Annexe", b"# the end")
    )
    assert [len(table.players) for table in saved.open().tables] == [0, 1, 2]


def test_packs_are_kept_for_those_who_join_later():
    pack = b'format = 1\ngame = "droids"\ntitle = "Harbour"\n[tables.cargo]\nmode = "add"\nrows = ["Rope"]'
    saved = Saved.of("Name\nAda", games=["droids"], packs={"../my pack.toml": pack})
    saved.apply("Name\nAda\nBo")
    assert saved.files["packs/my-pack.toml"] == pack
    assert [one["character"]["packs"][0]["title"] for one in data(saved.open())] == ["Harbour"] * 4


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2\nrooms = 3", "^event.toml, format: This is format 2"),
        ("table = 2", "table = 1", "Each table needs a number of its own"),
        ("large_print = true,", "large_prnt = true,", 'Did you mean "large_print"'),
        ('game = "droids"', 'game = "dead-labor"', "is not for Dead Labor"),
        ('character = "', 'character = "../', "not a plain file name"),
        ("seats = [", "seats = [{ seat = 1 },", "2 seats numbered 1"),
        ('title = "Winter Con"', "title = Winter Con", "line 6"),
    ],
)
def test_slips(saved, old, new, message):
    saved.edit(old, new)
    with pytest.raises(SheetpressError, match=message):
        saved.open()


def mutated(line, dice):
    at = dice.randrange(len(line))
    return line[:at] + dice.choice((b"", b'"', b"1", b"x", b",", b" ")) + line[at + dice.choice((0, 1, 6)) :]


def test_fuzzed_seating(saved):
    dice, updated = random.Random(1), 0
    lines = saved.files["event.toml"].splitlines(keepends=True)
    for _ in range(150):
        changed, at = list(lines), dice.randrange(len(lines))
        changed[at] = dice.choice((b"", dice.choice(lines), mutated(lines[at], dice)))
        folder = Saved(saved.files | {"event.toml": b"".join(changed)})
        with contextlib.suppress(SheetpressError):
            folder.apply(LIST + "Cy,c@example.org,Droids,,Saturday,,,,")
            updated += 1
        if b'"Cy"' in folder.files["event.toml"]:
            assert "Cy" in [player for player, _ in seats(folder.open()).values()]
    assert updated > 30


def test_the_seating_of_the_largest_event_opens_and_saves():
    saved = Saved.of(
        "Name,E-mail,Slot,Table,Pronouns,GM\nAda,a@example.org,Sat,1,she/her,Mo", games=["droids"]
    )
    seating = saved.open().seating
    (table,), (signup,) = seating.tables, seating.memory.signups
    seats = [Seat(seat=n, player="Ada", pronouns="she/her", signup=1) for n in range(1, 6)]
    seating.tables = [
        table.model_copy(update={"table": str(n + 1), "seats": seats, "spares": []})
        for n in range(limits.SIGNUP_ROWS // 5)
    ]
    seating.memory.signups = [signup] * limits.SIGNUP_ROWS
    saved.files["event.toml"] = seating_text(seating, "").encode()
    event, _ = open_event(saved, Settings())
    assert len(list(event.seats())) == limits.SIGNUP_ROWS
    assert seating_text(event.seating, event.source) == event.source
