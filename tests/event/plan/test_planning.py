"""Who sits where, and with which character."""

import pytest
from event.lists import crowd, planned, seats, sizes

from sheetpress.core.errors import SheetpressError

HEAD = "Name,Game\n"


def characters(event, table):
    return [place.character for place in event.places(table)]


@pytest.mark.parametrize(
    ("players", "settings", "expected"),
    [
        (5, {}, [5]),
        (6, {}, [3, 3]),
        (11, {}, [4, 4, 3]),
        (11, {"tables": 2}, [6, 5]),
        (11, {"seats": 6}, [6, 5]),
        (4, {"tables": 3}, [2, 1, 1]),
    ],
)
def test_tables_are_even(players, settings, expected):
    assert [size for _, size in sizes(planned(HEAD + crowd(players, "Droids"), **settings))] == expected


def test_someone_happy_with_any_game_fills_a_short_table():
    event = planned(HEAD + crowd(5, "Droids") + crowd(4, "Dead Labor", 5) + "Ada,either\n")
    assert sizes(event) == [("droids", 5), ("dead-labor", 5)]


def test_given_tables_stand_and_the_rest_fill_them():
    event = planned("Name,Table\nAda,9\nBo,10\nCy,\nDi,10", games=["droids"])
    assert {key: player for key, (player, _) in seats(event).items()} == {
        ("9", 1): "Ada",
        ("9", 2): "Cy",
        ("10", 1): "Bo",
        ("10", 2): "Di",
    }


def test_a_table_is_its_slot_and_its_number_in_the_order_of_the_day():
    text = "Name,Game,Table,Slot\nAda,Droids,1,Sun 9am\nAda,Dead Labor,1,Sat 2pm\nBo,Droids,1,Sat 10am"
    labels = [table.label for table in planned(text).tables]
    assert labels == ["Sat 10am · Table 1", "Sat 2pm · Table 1", "Sun 9am · Table 1"]


def test_game_masters_by_column_or_in_rows_of_their_own():
    by_column = planned("Name,GM\nAda,Morgan\nBo,Quinn\nCy,morgan", games=["droids"])
    assert [(one.game_master, len(one.players)) for one in by_column.tables] == [("Morgan", 2), ("Quinn", 1)]
    by_row = planned("Name,Role,Table\nMorgan,GM,1\nAda,Player,1", games=["droids"])
    assert [(one.game_master, len(one.players)) for one in by_row.tables] == [("Morgan", 1)]


def test_without_a_list_every_seat_is_open():
    event = planned(None, games=["droids", "dead labor"], tables=4, seats=3, spares=1)
    assert [table.game for table in event.tables] == ["droids"] * 2 + ["dead-labor"] * 2
    assert [place.data()["player"] for place in event.places()] == [None] * 16


@pytest.mark.parametrize("seed", "abcde")
def test_good_tables(seed):
    event = planned(HEAD + crowd(18, "Droids") + crowd(18, "Dead Labor", 18), seats=6, seed=seed)
    assert len({place.character.name for place in event.places()}) == 6 * 8
    for table in event.tables:
        cast = characters(event, table)
        assert len({one.name[0] for one in cast}) == 8
        if table.game == "droids":
            parts = [part.name for one in cast for part in one.parts]
            assert len(set(parts)) == len(parts)
        else:
            assert len({one.archetype for one in cast[:6]}) == 6


@pytest.mark.parametrize("seed", "abcde")
def test_the_last_rows_wishes_are_kept_free_for_it(seed):
    others = "".join(f"P{n},1,,,{n + 1}\n" for n in range(5))
    text = f"Name,Table,Archetype,Character,Row\n{others}Ada,1,Cat,Tib,"
    cast = characters(event := planned(text, seed=seed, games=["dead-labor"]), event.tables[0])[:6]
    assert (cast[5].name, cast[5].archetype) == ("Tib", "cat")
    assert len({one.archetype for one in cast}) == len({one.name[0] for one in cast}) == 6


def test_equal_wishes_are_honoured_and_seated_apart_where_they_can_be():
    rows = "".join(f"P{n},{'Cat' if n < 2 else ''}\n" for n in range(8))
    event = planned("Name,Archetype\n" + rows, games=["dead-labor"])
    assert [characters(event, table)[0].player for table in event.tables] == ["P0", "P1"]
    together = planned("Name,Table,Archetype\nAda,1,Cat\nBo,1,Cat")
    assert [one.archetype for one in characters(together, together.tables[0])[:2]] == ["cat", "cat"]


def test_a_seed_repeats_the_event():
    text = HEAD + crowd(7, "Droids")
    assert seats(planned(text)) == seats(planned(text)) != seats(planned(text, seed="other"))


@pytest.mark.parametrize(
    ("text", "settings", "message"),
    [
        (None, {}, "Give a sign-up list"),
        (None, {"tables": 2}, "say which game"),
        (None, {"tables": 2000, "games": ["droids"]}, "and 4,000 spares"),
        (None, {"tables": 0, "seats": 0, "spares": -1}, "(?s)tables.*seats.*spares"),
        (HEAD + "Ada,Droids\nBo,Dead Labor", {"tables": 1}, "need 2 tables, not 1"),
        ("Name,Status\nAda,cancelled", {}, "nobody to seat"),
    ],
)
def test_refusals(text, settings, message):
    with pytest.raises(SheetpressError, match=message):
        planned(text, **settings)
