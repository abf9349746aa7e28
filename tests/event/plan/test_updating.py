"""A newer list disturbs nobody who is still on it."""

import pytest
from event.lists import Saved, crowd, players, seats, sizes

from sheetpress.core.errors import SheetpressError

HEAD = "Name,Email,Game,Table\n"
ADA, BO, CY = (f"{name},{name}@example.org,Droids,1\n" for name in ("Ada", "Bo", "Cy"))
DI = "Di,di@example.org,Dead Labor,2\n"


@pytest.fixture
def saved():
    return Saved.of(HEAD + ADA + BO + DI)


def test_the_same_list_in_another_order_changes_no_byte(saved):
    before = dict(saved.files)
    assert saved.apply(HEAD + DI + BO + ADA) == []
    assert saved.files == before


def test_a_newcomer_takes_the_freed_seat_and_its_character(saved):
    before = seats(saved.open())
    assert saved.apply(HEAD + BO + DI) == ["Ada has left Table 1 · Seat 1."]
    character = before["1", 1][1]
    assert seats(saved.open()) == before | {("1", 1): ("", character)}
    assert saved.apply(HEAD + CY + BO + DI) == [f"Cy joins Table 1 · Seat 1, and plays {character}."]
    assert seats(saved.open()) == before | {("1", 1): ("Cy", character)}


def test_someone_who_comes_back_has_their_own_seat_again(saved):
    before = seats(saved.open())
    saved.apply(HEAD + DI, force=True)
    saved.apply(HEAD + BO + ADA + DI)
    assert seats(saved.open()) == before


def test_an_address_outlasts_a_new_name_and_a_name_a_lost_address_column(saved):
    before = seats(saved.open())
    assert saved.apply(HEAD + ADA.replace("Ada,", "Addie Example,") + BO + DI) == [
        "Ada is now Addie Example."
    ]
    assert saved.apply("Name,Game\nBo,Droids\nDi,Dead Labor\nAddie Example,Droids") == []
    assert seats(saved.open()) == before | {("1", 1): ("Addie Example", before["1", 1][1])}


def test_a_later_list_need_not_repeat_the_game(saved):
    (change,) = saved.apply("Name,Table\nAda,1\nBo,\nDi,2\nCy,2")
    assert change.startswith("Cy joins Table 2 · Seat 2")


def test_a_character_moves_with_its_player_but_not_to_another_game(saved):
    before = seats(saved.open())
    saved.apply(HEAD + ADA.replace(",1", ",3") + BO.replace("Droids,1", "Dead Labor,2") + DI)
    after = seats(saved.open())
    assert after["3", 1] == before["1", 1] and after["2", 1] == before["2", 1]
    assert after["2", 2][0] == "Bo" and after["2", 2][1] != before["1", 2][1]


def test_a_newcomers_wish_is_honoured_and_nothing_is_deleted():
    saved = Saved.of("Name,Archetype\nAda,Cat\nBo,Fixer")
    before = dict(saved.files)
    saved.apply("Name,Archetype\nCy,Bruiser\nBo,Fixer")
    first = next(saved.open().places()).character
    assert (first.player, first.archetype) == ("Cy", "bruiser")
    assert {data for name, data in before.items() if name != "event.toml"} < set(saved.files.values())


def test_newcomers_pull_up_a_chair_or_open_a_table():
    head, saved = "Name,Game\n", Saved.of("Name,Game\n" + crowd(5, "Droids"))
    saved.apply(head + crowd(6, "Droids"))
    assert sizes(saved.open()) == [("droids", 6)]
    saved.apply(head + crowd(10, "Droids"))
    assert sizes(saved.open()) == [("droids", 6), ("droids", 4)]


def test_hand_edits_and_comments_stand(saved):
    saved.edit('player = "Ada"', 'player = "Ada E.", large_print = true')
    saved.edit('game_master = ""', 'game_master = "Morgan"  # bring dice')
    file = f"characters/{saved.open().tables[0].seats[1].character}"
    saved.edit(seats(saved.open())["1", 2][1], "Old Faithful", file)
    saved.apply(HEAD + CY + BO + ADA + DI.replace(",2", ",4"))
    event = saved.open()
    ada, bo, cy, *_ = event.places()
    assert (ada.character.player, ada.large_print, cy.character.player) == ("Ada E.", True, "Cy")
    assert bo.character.name == "Old Faithful"
    assert b'"Morgan"  # bring dice' in saved.files["event.toml"] and len(event.tables) == 3


def test_names_swapped_by_hand_are_followed(saved):
    for old, new in (('"Ada"', '"?"'), ('"Bo"', '"Ada"'), ('"?"', '"Bo"')):
        saved.edit(old, new)
    assert saved.apply(HEAD + BO + DI) == ["Ada has left Table 1 · Seat 2."]


def test_namesakes_are_told_apart_by_table_or_refused():
    head = "Name,Game,Table,Pronouns\n"
    saved = Saved.of(head + "Sam,Droids,1,\nSam,Droids,2,")
    assert saved.apply(head + "Sam,Droids,2,") == [
        "Sam has left Table 1 · Seat 1.",
        "Table 1 has no players left, and is not printed.",
    ]
    saved = Saved.of(head + "Sam,Droids,1,\nSam,Droids,1,")
    assert saved.apply(head + "Sam,Droids,1,\nSam,Droids,1,") == []
    with pytest.raises(SheetpressError, match="More than one player is called Sam"):
        saved.apply(head + "Sam,Droids,1,")


def test_an_address_is_kept_only_as_a_hash_with_the_events_own_salt(saved):
    assert not any(b"example.org" in data for data in saved.files.values())
    ids = [one.open().seating.memory.signups[0].id for one in (saved, Saved.of(HEAD + ADA))]
    assert all(ids) and ids[0] != ids[1]


def test_an_edited_character_stays_its_owners_and_comes_back_with_them(saved):
    file = saved.annotate("Ada", "My secret", pronouns="she/her")
    saved.apply(HEAD + CY + BO + DI)
    cy = saved.place("Cy")
    assert (cy.number, cy.character.notes, cy.character.pronouns) == (1, "", "")
    assert f"withdrawn/{file}" in saved.files and f"characters/{file}" not in saved.files
    saved.apply(HEAD + ADA + CY + BO + DI)
    assert saved.place("Ada").character.notes == "My secret" and f"characters/{file}" in saved.files


def test_someone_else_at_a_familys_address_does_not_inherit():
    head, parent = "Name,Email\n", "Pat Lane,lane@example.org\n"
    saved = Saved.of(head + parent + "Ada Lane,lane@example.org", games=["droids"])
    saved.annotate("Ada Lane", "My secret")
    saved.apply(head + parent + "Dan Lane,lane@example.org")
    assert saved.place("Dan Lane").character.notes == ""


def test_the_latest_word_on_pronouns_reaches_the_sheet():
    saved = Saved.of("Name,Pronouns\nAda,she/her", games=["droids"])
    file = saved.annotate("Ada", "", pronouns="she/they")
    assert saved.place("Ada").character.pronouns == "she/they"
    saved.apply("Name,Pronouns\nAda,they/them")
    assert saved.place("Ada").character.pronouns == "they/them"
    saved.edit("she/they", "xe/xem", f"characters/{file}")
    assert saved.place("Ada").character.pronouns == "xe/xem"


def test_a_list_of_only_the_newcomer_is_refused_and_each_hint_works(saved):
    before, files = seats(saved.open()), dict(saved.files)
    with pytest.raises(SheetpressError, match="would drop 3 of the event’s 3 players") as refusal:
        saved.apply(HEAD + CY)
    assert [hint.setting for hint in refusal.value.problems[0].hints] == ["add", "force"]
    saved.apply(HEAD + CY, add=True)
    assert seats(saved.open()).items() > before.items() and saved.apply(HEAD + CY, add=True) == []
    forced = Saved(files)
    forced.apply(HEAD + CY.replace(",1", ",5"), force=True)
    forced.apply(HEAD + ADA + BO + DI, force=True)
    assert seats(forced.open()) == before


def test_adding_someone_at_another_time_gives_a_second_seat():
    saved = Saved.of("Name,Slot\nAda,Sat 10am\nBo,Sat 2pm", games=["droids"])
    saved.apply("Name,Slot\nAda,Saturday 14:00", add=True)
    assert [players(saved.open(), slot) for slot in ("Sat 10am", "Sat 2pm")] == [[["Ada"]], [["Bo", "Ada"]]]


@pytest.mark.parametrize(
    ("slot", "label"), [("Saturday 10:00", "Sat 10am"), ("Sun 11am", "Sun 11am"), ("", "Sat 10am")]
)
def test_tables_stay_together_when_their_time_is_respelt_moved_or_left_out(slot, label):
    rows = "".join(f"Player {at},SLOT\n" for at in range(8))
    saved = Saved.of("Name,Slot\n" + rows.replace("SLOT", "Sat 10am"), games=["droids"])
    saved.move_player("Player 0", player="Player 7")
    before = seats(saved.open())
    saved.apply("Name,Slot\n" + rows.replace("SLOT", slot))
    assert seats(saved.open()) == before and saved.open().slots == [label]


def test_an_emptied_table_is_not_printed_or_given_to_one_newcomer():
    saved = Saved.of(HEAD + ADA + BO + CY.replace(",1", ",2"))
    saved.apply(HEAD + ADA + BO + "Eli,eli@example.org,Droids,\n")
    assert players(saved.open()) == [["Ada", "Bo", "Eli"]]
    saved.edit("closed = true", "")
    assert len(saved.reprint().event.open_tables) == 2


def test_a_game_master_who_comes_back_has_the_same_table():
    text = "Name,Role\n" + crowd(15, "Player")
    saved = Saved.of(f"{text}Morgan,GM\nQuinn,GM\nSam,GM", games=["droids"], spares=0)
    saved.apply(text)
    saved.apply(f"{text}Lee,GM\nSam,GM\nMorgan,GM")
    assert [table.game_master for table in saved.open().tables] == ["Morgan", "Lee", "Sam"]


def test_latecomers_who_name_no_time_take_seats_and_chairs_before_a_new_table():
    sizes = {("Sat 10am", 1): 6, ("Sat 2pm", 1): 6, ("Sat 2pm", 2): 4}
    rows = "".join(
        f"Guest {n} at {at},{slot},{at},Morgan {at}\n"
        for (slot, at), size in sizes.items()
        for n in range(size)
    )
    saved = Saved.of(f"Name,Slot,Table,GM\n{rows.replace('Morgan 2', '')}", games=["droids"], spares=0)
    saved.apply("Name\nYan\nZed", add=True)
    assert [len(table.players) for table in saved.open().tables] == [6, 6, 6]


def test_news_is_told_once_and_a_return_as_a_return():
    text = "Name,Slot,Pronouns\nAda,Sat 10am,\nAda,Sat 2pm,\nBo,Sat 2pm,\n"
    saved = Saved.of(f"{text}Cy,Sat 2pm,", games=["droids"], spares=0)
    text = text.replace("Ada,Sat 10am,", "Ada,Sat 10am,xe/xem").replace("Ada,Sat 2pm,", "Ada,Sat 2pm,xe/xem")
    assert saved.apply(text)[1:] == ["Ada now uses xe/xem."]
    assert saved.apply(f"{text}Cy,Sat 2pm,")[0].startswith("Cy is back at Sat 2pm · Table 1 · Seat 3")
