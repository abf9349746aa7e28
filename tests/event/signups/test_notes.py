"""What the report says of rows and columns that give no seat."""

from event.signups.saving import GAMES, read, seating

from sheetpress.event.signups import ListSettings, read_list


def test_a_meetup_host_is_pointed_out_with_the_way_to_make_them_a_game_master():
    data = b"Name,User ID,Event Host,RSVP\nAda Moss,user 1,Yes,Yes\nBo Lund,user 2,No,Yes\n"
    notes = read_list(data, GAMES, ListSettings(), usual=["droids"]).notes
    [(_, _, [hint])] = [note for note in notes if "Event Host" in str(note)]
    settings = ListSettings().answered(hint.setting, hint.values[0])
    assert seating(read_list(data, GAMES, settings, usual=["droids"])) == "Bo Lund; GM Ada Moss"


def test_goods_with_no_name_are_reported_by_their_row():
    data = b"Order,Name,Email,Ticket type\n1,Ada Moss,a@example.org,Droids\n2,,b@example.org,T-shirt\n"
    notes = read_list(data, GAMES, ListSettings(), usual=["droids"]).notes
    assert "Not seated, not a ticket for a seat: row 3." in map(str, notes)


def test_the_rows_of_remarks_that_were_passed_over_are_named_but_not_quoted():
    signups = read("Name,Notes\nAda,\nBo,will pay on the door\nCy,vegan", usual=["droids"])
    assert [str(note) for note in signups.notes] == [
        "Remarks that seem to change no seat, but are worth reading: row 3."
    ]
