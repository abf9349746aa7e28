"""Moving and swapping players."""

import pytest
from event.lists import Saved, players

from sheetpress.core.errors import SheetpressError

LIST = """Name,Game,Slot,Table
Ada,Droids,Sat 10am,1
Bo,Droids,Sat 10am,1
Cy,Droids,Sat 10am,2
Di,Dead Labor,Sat 10am,3
Ada,Droids,Sat 2pm,1
Eli,Droids,Sat 2pm,2
"""


@pytest.fixture
def saved():
    return Saved.of(LIST, spares=0)


def test_a_move_takes_the_character_along_and_outlasts_an_update(saved):
    cy = saved.place("Cy").character.title
    assert saved.move_player("cy", table="1") == [
        f"Cy moves from Sat 10am · Table 2 · Seat 1 to Sat 10am · Table 1 · Seat 3, and plays {cy}.",
        "Sat 10am · Table 2 has no players left, and is not printed.",
    ]
    assert saved.apply(LIST) == [] and players(saved.open(), "Sat 10am") == [["Ada", "Bo", "Cy"], ["Di"]]


def test_a_swap_finds_the_time_slot_that_both_play_in(saved):
    eli = saved.place("Eli").file
    saved.move_player("Ada", player="Eli")
    assert players(saved.open(), "Sat 2pm") == [["Eli"], ["Ada"]] and saved.place("Eli").file == eli


def test_a_swap_between_games_and_back_returns_an_edited_character(saved):
    saved.annotate("Cy", "My secret")
    saved.move_player("Cy", player="Di")
    assert [saved.place(name).character.notes for name in ("Cy", "Di")] == ["", ""]
    saved.move_player("Cy", table="2", seat=1)
    assert saved.place("Cy").character.notes == "My secret" and saved.place("Di").table.table == "3"


@pytest.mark.parametrize(
    ("name", "at", "to", "message"),
    [
        ("Ada", None, {"table": "2"}, 'Ada is in "Sat 10am" and "Sat 2pm"'),
        (
            "Ada",
            "Saturday 10:00",
            {"slot": "Sat 2pm", "table": "2"},
            "Ada is at Sat 2pm · Table 1 at that time",
        ),
        ("Bo", None, {"table": "1"}, "already"),
        ("Bo", None, {"table": "9"}, "Unknown table"),
        ("Bo", None, {"table": "2", "seat": 4}, "has no seat 4"),
        ("Zed", None, {"table": "2"}, "Unknown player"),
    ],
)
def test_refusals(saved, name, at, to, message):
    before = dict(saved.files)
    with pytest.raises(SheetpressError, match=message):
        saved.move_player(name, at, **to)
    assert saved.files == before


def test_a_game_master_is_moved_in_the_seating_file_and_a_change_of_game_is_said():
    saved = Saved.of(
        "Name,Game,Table,GM\nAda,Droids,1,Morgan\nBo,Droids,1,Morgan\nCy,Dead Labor,2,", spares=0
    )
    with pytest.raises(SheetpressError, match=r"Morgan runs Table 1.*edit its game_master"):
        saved.move_player("morgan", table="2")
    saved.edit('game_master = ""', 'game_master = "Morgan"')
    saved.edit('game_master = "Morgan"', 'game_master = ""')
    assert [table.game_master for table in saved.reprint().event.tables] == ["", "Morgan"]
    assert "and plays Dead Labor instead, as " in saved.move_player("Bo", table="2")[0]
