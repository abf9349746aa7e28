"""Names typed into event.toml, and whose character is whose."""

import pytest
from event.lists import Saved, notes, players

from sheetpress.event.names import plainly_same

HEAD = "Name,Email,Pronouns\n"
ADA, BO, ROB = (
    "Ada Lane,ada@example.org,she/her\n",
    "Bo Sample,bo@example.org,\n",
    "Rob Lane,rob@example.org,\n",
)


@pytest.fixture
def saved():
    return Saved.of(HEAD + ADA + BO, games=["droids"])


@pytest.mark.parametrize("newer", [BO, ADA + BO, ROB + BO])
def test_someone_typed_over_a_relative_keeps_the_seat(saved, newer):
    before = saved.place("Ada Lane")
    saved.edit('player = "Ada Lane"', 'player = "Rob Lane"')
    for _ in range(2):
        assert not [change for change in saved.apply(HEAD + newer) if "Rob" in change]
        rob = saved.place("Rob Lane")
        assert (rob.number, rob.file, rob.character.pronouns) == (1, before.file, "")


def test_an_edited_character_does_not_pass_to_whoever_is_typed_in_until_it_is_given(saved):
    file = saved.annotate("Ada Lane", "My secret")
    saved.edit('player = "Ada Lane"', 'player = "Rob Lane"')
    assert "stays with Ada Lane" in saved.reprint().changes[0]
    rob = saved.place("Rob Lane")
    assert rob.character.notes == "" and f"withdrawn/{file}" in saved.files
    saved.edit(f'character = "{rob.file}"', f'character = "{file}"')
    saved.reprint()
    assert saved.place("Rob Lane").character.notes == "My secret" and f"characters/{file}" in saved.files


def test_an_edited_character_follows_names_that_are_swapped(saved):
    saved.annotate("Ada Lane", "My secret")
    for old, new in (('"Ada Lane"', '"?"'), ('"Bo Sample"', '"Ada Lane"'), ('"?"', '"Bo Sample"')):
        saved.edit(old, new)
    ada, bo = saved.place("Ada Lane"), saved.place("Bo Sample")
    assert (ada.number, ada.character.notes, ada.pronouns) == (2, "My secret", "she/her")
    assert (bo.number, bo.character.notes, bo.pronouns) == (1, "", "")


def test_someone_taken_out_by_hand_stays_out_until_moved(saved):
    saved.edit('player = "Ada Lane", ', "")
    saved.apply(HEAD + ADA + BO)
    assert "Ada Lane is on the list, but was taken out" in notes(saved.report.event)
    saved.move_player("Ada", table="1")
    assert players(saved.open()) == [["Ada Lane", "Bo Sample"]]


def test_a_character_that_is_removed_from_its_line_is_rolled_again(saved):
    file = saved.place("Bo Sample").file
    saved.edit(f'character = "{file}", ', "")
    saved.reprint()
    assert saved.place("Bo Sample").file != file and f"withdrawn/{file}" in saved.files


@pytest.mark.parametrize(
    ("other", "same"),
    [
        *((name, True) for name in ("Ada", "ada l.", "Ada Lnae", "Ada M. Lane", "Adá Lane")),
        *(
            (name, False)
            for name in (
                "Rob Lane",
                "Ava Lane",
                "Ada Smith",
                "Ada Lane Jr",
                "Ada Lane’s guest",
                "Ada Lane +1",
            )
        ),
    ],
)
def test_which_names_are_plainly_one_persons(other, same):
    assert plainly_same("Ada Lane", other) is plainly_same(other, "Ada Lane") is same
