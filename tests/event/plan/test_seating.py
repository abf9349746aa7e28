"""A time slot is planned as a whole: game masters, friends, those who play twice, and the waiting list."""

import pytest
from event.lists import Saved, crowd, notes, planned, players, sizes

HEAD = "Name,Game\n"
TREES = ("Ash", "Elm", "Fir", "Oak")
ROLES = "Name,Game,Role\n"


def masters(*games):
    return "".join(f"Master {chr(65 + at)},{game},GM\n" for at, game in enumerate(games))


def staffed(event):
    return [(table.game, len(table.players)) for table in event.open_tables if table.game_master]


def together(event, *names, slot=""):
    return any(set(names) <= set(table) for table in players(event, slot))


def test_four_game_masters_get_four_tables():
    event = planned(ROLES + crowd(11, "Droids") + crowd(11, "Dead Labor", 11) + masters(*["any"] * 4))
    assert (
        sorted(staffed(event))
        == sorted(sizes(event))
        == [(g, n) for g in ("dead-labor", "droids") for n in (5, 6)]
    )
    assert "More than 5 at a table" in notes(event)


def test_a_table_without_a_game_master_is_named():
    event = planned(ROLES + crowd(14, "Droids") + masters("Droids", "Droids"))
    assert len(staffed(event)) == 2 and "No game master for Table 3." in notes(event)


def test_those_happy_with_any_game_go_to_the_idle_game_master():
    event = planned(ROLES + crowd(2, "Droids") + crowd(4, "any", 2) + masters("Droids", "Dead Labor"))
    assert staffed(event) == [("droids", 3), ("dead-labor", 3)]


def test_too_few_players_leave_a_game_master_in_reserve():
    event = planned(ROLES + crowd(4, "Droids") + masters("Droids", "Droids"))
    assert sizes(event) == [("droids", 4)] and "Master B is listed as a game master, but has no" in notes(
        event
    )


def test_nobody_plays_while_running_a_table():
    text = "Name,Game,Slot,GM\nAda,Droids,Sat 10am,Morgan\nMorgan,Droids,Sat 10am,Quinn\n"
    event = planned(text + "Bo,Droids,Sat 10am,Quinn\nMorgan,Droids,Sat 2pm,Quinn")
    assert players(event, "Sat 10am") == [["Ada"], ["Bo"]] and players(event, "Sat 2pm") == [["Morgan"]]
    assert "Morgan runs a table in Sat 10am, and so has no seat" in notes(event)


def test_a_player_who_becomes_a_game_master_gives_up_the_seat():
    head, rest = "Name,Table,GM\n", "Bo,1,\nCy,1,\n"
    saved = Saved.of(head + "Ada,1,\n" + rest + "Di,2,", games=["droids"])
    assert "Ada leaves Table 1 · Seat 1 to run Table 2." in saved.apply(head + "Ada,1,\n" + rest + "Di,2,Ada")
    saved.apply(head + "Ada,1,\n" + rest + "Di,2,Pat")
    assert together(saved.open(), "Ada", "Bo")


def test_nobody_sits_in_two_time_slots_that_overlap():
    event = planned("Name,Slot\nAda,Sat 10am-2pm\nBo,Sat 1pm-5pm\nAda,Sat 1pm-5pm", games=["droids"])
    assert players(event, "Sat 1pm-5pm") == [["Bo"]] and "Ada has no seat in Sat 1pm-5pm" in notes(event)


@pytest.mark.parametrize(
    "settings", [{}, {"seats": 5}, {"seats": 4}, {"tables": 5}, {"tables": 4, "seats": 6}]
)
def test_pairs_far_apart_in_the_list_sit_together(settings):
    names = [f"{first} {last}" for first in ("Ada", "Bo", "Cy", "Di", "Ed") for last in TREES]
    rows = [
        f"{name},{'Droids' if at < 4 else 'any'},{names[at + 10] if at < 10 else ''}\n"
        for at, name in enumerate(names)
    ]
    event = planned("Name,Game,Who would you like to sit with?\n" + "".join(rows), **settings)
    assert all(together(event, names[at], names[at + 10]) for at in range(10)) and "asked" not in notes(event)
    assert max(size for _, size in sizes(event)) <= settings.get("seats", 6)


def test_groups_are_packed_whole_where_an_even_deal_would_split_one():
    groups = ["Owls", "Owls", "Owls", "Bats", "Bats", "Bats", "Rats", "Rats", "Cats", "Cats", "Eels", "Eels"]
    rows = "".join(f"Player {at},{group}\n" for at, group in enumerate(groups))
    event = planned("Name,Group\n" + rows, games=["droids"], tables=2, seats=6)
    assert together(event, *(f"Player {at}" for at in range(6)))


@pytest.mark.parametrize(
    ("groups", "tables"),
    [([6], [6]), ([12], [6, 6]), ([11], [5, 6]), ([6, 6, 3], [3, 6, 6]), ([6, 1, 1, 1], [3, 6])],
)
def test_a_group_of_six_has_a_table_to_itself(groups, tables):
    members = [group for group, count in enumerate(groups) for _ in range(count)]
    rows = "".join(f"Player {at},{TREES[group]}\n" for at, group in enumerate(members))
    event = planned("Name,Group\n" + rows, games=["droids"])
    assert sorted(map(len, players(event))) == tables


def test_a_group_of_six_that_comes_late_gets_a_new_table():
    saved = Saved.of("Name,Group\nAda,Ash\nBo,Ash\nCy,Elm\n", games=["droids"])
    saved.apply("Name,Group\n" + crowd(6, "Owls"), add=True)
    assert sizes(saved.open()) == [("droids", 3), ("droids", 6)]


def test_wishes_that_cannot_be_met_are_reported():
    text = "Name,Game,Group,Sit with\nAda,Droids,,Bo\nBo,Dead Labor,,\nCy,Droids,,Zed Nobody\n"
    event = planned(text + "".join(f"Player {at},Droids,Owls,\n" for at in range(8)))
    assert 'Ada asked to sit with "Bo", but is at Table' in notes(event) and "for another game" in notes(
        event
    )
    assert "who is not among the players" in notes(event) and "A group does not sit together" in notes(event)


@pytest.mark.parametrize("newcomer", ["Zed,,Player 7", "Zed,Owls,"])
def test_a_newcomer_joins_their_friends(newcomer):
    head = "Name,Group,Sit with\n"
    rows = "".join(f"Player {at},{'Owls' if at in (6, 7) else ''},\n" for at in range(11))
    saved = Saved.of(head + rows, games=["droids"])
    saved.apply(head + newcomer, add=True)
    assert together(saved.open(), "Zed", "Player 7")


@pytest.mark.parametrize("count", [4, 10, 17])
def test_someone_who_plays_twice_gets_the_other_game(count):
    rows = "".join(f"Player {at},any,{slot}\n" for at in range(count) for slot in ("Sat 10am", "Sat 2pm"))
    played = {
        (place.player, place.table.game)
        for place in planned("Name,Game,Slot\n" + rows).places()
        if place.player
    }
    assert len(played) == 2 * count and {game for _, game in played} == {"droids", "dead-labor"}


@pytest.mark.parametrize("seed", "abcd")
def test_someone_who_plays_one_game_twice_gets_another_archetype(seed):
    head = "Name,Slot,Archetype\n"
    rows = "".join(f"Player {at},{slot},\n" for at in range(9) for slot in ("Sat 10am", "Sat 2pm"))
    saved = Saved.of(head + rows + "Ada,Sat 10am,\nAda,Sat 2pm,Cat", games=["dead-labor"], seats=6, seed=seed)
    saved.apply(head + "Bo,Sat 10am,\nBo,Sat 2pm,\nCy,Sat 10am,\nCy,Sat 2pm,", add=True)
    assert len({(one.player, one.character.archetype) for one in saved.open().places() if one.player}) == 24


def test_either_takes_the_time_slot_with_room():
    rows = "".join(f"Player {at},{'Sat 10am' if at < 4 else 'Sat 2pm'}\n" for at in range(7))
    event = planned(f"Name,Slot\nAda,Either\n{rows}", games=["droids"], tables=1, seats=4)
    assert "Ada" in players(event, "Sat 2pm")[0] and "Waiting" not in notes(event)


def test_overfull_tables_are_named_and_the_advice_makes_a_waiting_list():
    text = HEAD + crowd(27, "Droids")
    (note,) = (note for note in planned(text, tables=3).notes if "Table 3" in note.what)
    assert "9 players" in note.what and note.hints[0][1:] == ("seats", ("5",))
    event = planned(text, tables=3, seats=5)
    assert [one.player for one in event.waiting("")] == [f"Player {at}" for at in range(15, 27)]


def test_a_freed_seat_goes_to_the_first_who_waits_for_that_game():
    first, rest = (
        "Ada,Droids\n",
        "Bo,Droids\nCy,Dead Labor\nDi,Dead Labor\nEli,Dead Labor\nFay,Droids\nGus,any\n",
    )
    saved = Saved.of(HEAD + first + rest, tables=2, seats=2)
    changes = saved.apply(HEAD + "Zed,Droids\n" + rest)
    assert changes[1].startswith("Fay moves from the waiting list to Table 1 · Seat 1")
    saved.apply(HEAD + first + rest + "Zed,Droids\n")
    assert [one.player for one in saved.open().waiting("")] == ["Eli", "Gus", "Zed", "Ada"]
    saved.apply(HEAD + first + rest + "Zed,Droids\n", tables=4)
    assert saved.open().waiting("") == []


def test_the_lists_own_waiting_list_is_not_seated_but_is_told_who_is_next():
    text = "Name,Status\nAda,confirmed\nBo,confirmed\nCy,waitlist\nDi,waitlist"
    saved = Saved.of(text, games=["droids"])
    saved.apply(text := text.replace("Ada,confirmed", "Ada,cancelled"))
    assert "Cy is next for the open seat at Table 1 · Seat 1." in notes(saved.report.event)
    saved.move_player("Cy", table="1")
    assert saved.apply(text) == [] and players(saved.open()) == [["Cy", "Bo"]]


def test_someone_who_waits_for_any_time_is_on_each_waiting_list_until_seated():
    text = "Name,Time slot,Status\nAda,Saturday,confirmed\nBo,Sunday,confirmed\nCy,,waitlist\n"
    saved = Saved.of(text, games=["droids"])

    def waiting():
        return [[one.player for one in saved.open().waiting(slot)] for slot in ("Saturday", "Sunday")]

    assert waiting() == [["Cy"], ["Cy"]]
    saved.apply(text)
    assert waiting() == [["Cy"], ["Cy"]]
    saved.apply(text.replace("Cy,,", "Cy,Sunday,"))
    assert waiting() == [[], ["Cy"]]
    saved.apply(text.replace("waitlist", "confirmed"))
    assert waiting() == [[], []]


WAITING = "Name,Status,Game\nAda,cancelled,Droids\nBo,confirmed,Droids\nCy,waitlist,Droids\n"


def waiting_for_a_free_seat():
    saved = Saved.of(WAITING.replace("cancelled", "confirmed"))
    saved.apply(WAITING)
    return saved


@pytest.mark.parametrize(
    ("text", "add"),
    [("Name\nZed", True), (WAITING + "Zed,,", False), (WAITING.replace("Ada,", "Zed,,Droids\nAda,"), False)],
)
def test_a_latecomer_waits_behind_those_whom_the_list_has_waiting(text, add):
    saved = waiting_for_a_free_seat()
    assert saved.apply(text, add=add) == ["Zed joins the waiting list."]
    assert saved.apply(text, add=add) == []
    assert [one.player for one in saved.open().waiting("")] == ["Cy", "Zed"]
    assert "mark them as confirmed, or move them" in notes(saved.report.event)
    moved, confirmed = Saved(saved.files), Saved(saved.files)
    moved.move_player("Zed", table="1")
    assert moved.apply(text, add=add) == []
    confirmed.apply(WAITING + "Zed,confirmed,")
    assert players(moved.open()) == players(confirmed.open()) == [["Zed", "Bo"]]
    saved.apply(WAITING.replace("waitlist", "") + "Zed,,")
    assert players(saved.open()) == [["Cy", "Bo", "Zed"]]


@pytest.mark.parametrize(
    ("text", "add"),
    [
        ("Name,Status\nZed,confirmed", True),
        ("Name,Table\nZed,1", True),
        ("Name,Game\nZed,Dead Labor", True),
        ("Bo\nZed\nWaiting list:\nCy", False),
    ],
)
def test_a_latecomer_with_a_place_or_for_another_game_is_seated(text, add):
    saved = waiting_for_a_free_seat()
    saved.apply(text, add=add)
    assert saved.place("Zed") and [one.player for one in saved.open().waiting("")] == ["Cy"]


def test_a_latecomer_who_names_no_time_gets_one_for_which_nobody_waits():
    text = "Name,Status,Slot\nAda,,Sat 10am\nCy,waitlist,Sat 10am\nBo,,Sat 2pm\nDi,,Sat 2pm"
    saved = Saved.of(text, games=["droids"], seats=4)
    saved.apply("Name\nZed", add=True)
    assert saved.place("Zed").table.slot == "Sat 2pm"


@pytest.mark.parametrize(("count", "waiting"), [(1, []), (2, ["Zed"])])
def test_a_newcomer_for_another_game_takes_an_empty_table_or_waits(count, waiting):
    saved = Saved.of(HEAD + crowd(count, "Droids"), tables=2)
    saved.apply(HEAD + "Zed,Dead Labor", add=True)
    event = saved.open()
    assert [one.player for one in event.waiting("")] == waiting and together(event, "Zed") != bool(waiting)
