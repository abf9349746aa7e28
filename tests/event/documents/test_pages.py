"""An event's own pages, with more and longer content than usual."""

from contextlib import nullcontext

import pytest
from event.lists import Saved, crowd, planned

from sheetpress.event import commands
from sheetpress.event.documents.building import pieces, print_pieces, workload
from sheetpress.event.documents.desk_list import desk_list
from sheetpress.event.documents.print_order import PACKETS, TENTS
from sheetpress.event.settings import Settings
from sheetpress.printing.document import Document
from sheetpress.printing.render import render
from support import pdf

TITLE = "The Forty-Second Annual Winter Gathering of Tabletop Players"
LONG = "Maximiliana Wolfeschlegelsteinhausen-Featherstonehaugh"


def masters_sheet(event):
    return render([Document("", pieces(event)[0].entries(PACKETS), duplex=True)], event.seating.paper)[0]


def assert_legible(file):
    for page in pdf.letters(file):
        assert pdf.collisions(page) == []
        assert min(letter.size for letter in page) >= 8
    for picture in pdf.pictures(file):
        assert pdf.clear_margin(picture) >= 10 and pdf.ink(picture) <= 0.12


@pytest.mark.parametrize("game", ["droids", "dead-labor"])
@pytest.mark.parametrize(("paper", "seats", "spares"), [("letter", 6, 20), ("a4", 7, 0)])
def test_the_game_masters_sheet_holds_the_whole_party(game, paper, seats, spares):
    event = planned(f"Name\n{LONG}", games=[game], paper=paper, seats=seats, spares=spares, title=TITLE)
    file, game = masters_sheet(event), event.games[game]
    text = pdf.text(file)
    expected = [LONG, *(rule.text for rule in game.foes)]
    for place in event.places():
        rules = () if place.spare else game.reminders(place.character)
        glance = game.summary if place.spare else game.figures
        expected += [place.character.name, glance(place.character), *(one.text for one in rules)]
    assert [words for words in expected if not pdf.holds(text, words)] == []
    assert_legible(file)


def test_a_long_edit_is_printed_whole():
    saved, glitch = Saved.of("Name\nAda", games=["droids"]), "You hum in the lift, and cannot stop. " * 50
    place = saved.place("Ada")
    saved.edit(place.character.glitch, glitch, f"characters/{place.file}")
    file = masters_sheet(saved.open())
    assert pdf.holds(pdf.text(file), glitch)
    assert_legible(file)


def test_the_desk_list_has_everyone_by_name_and_by_table():
    rows = "".join(f"{row},1,Sunday afternoon,\n" for row in crowd(40, "Droids").splitlines())
    event = planned(f"Name,Game,Table,Slot,Large print\n{rows}Émile,Droids,2,,\n{LONG[:36]},Droids,2,,yes")
    file = render([desk_list(event)], "a4")[0]
    assert pdf.text(file).count(" LP ") == 2
    pages = [page.replace(" LP ", " ") for page in pdf.page_texts(file)]
    by_name, by_table = " ".join(pages[:2]), pages[2]
    assert len(pages) == 4 and by_name.index("Émile") < by_name.index("Maxi") < by_name.index("Player 0")
    for place in event.places():
        table, number, character, spare = place.table, place.number, place.character, place.spare
        assert pdf.holds(
            by_table, character.name if spare else f"{number} {character.player} {character.name}"
        )
        row = f"{character.player} {table.slot} {table.table} {number} Droids {character.name}"
        assert spare or pdf.holds(by_name, row)
    assert_legible(file)


def test_a_long_title_adds_no_page_and_progress_adds_up():
    text = "Name,Game,Slot,Table\nAda,Droids,Sunday afternoon,12\nBo,Dead Labor,Sunday afternoon,Annexe"
    saved, done = Saved.of(text, title=TITLE, spares=0, zines=True, paper="a4"), []
    run = commands.Run(progress=lambda _: nullcontext(done.append))
    event, files = commands.reprint(saved, Settings(), run).event, saved.files
    for name, count in {"packets.pdf": 12, "tents.pdf": 2, "zines.pdf": 2}.items():
        pages = pdf.page_texts(files[name])
        assert len(pages) == count
        assert all(pdf.holds(page, TITLE[:30]) and pdf.holds(page, "afternoon · Table") for page in pages)
    assert pdf.holds(pdf.text(files["print-order.pdf"]), TITLE)
    assert sum(done) == workload(event)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_long_text_takes_a_taller_row_in_the_desk_list(paper):
    names = [*(f"{LONG} {LONG} of Ulm-Ost"[:length].strip() for length in range(24, 121, 6)), "李小龙" * 20]
    slot, table = "Sunday afternoon, after the charity quiz", "By the window in the old annexe"[:30]
    rows = "".join(f'{name},Droids,"{slot}",{table},yes,{name},{LONG}\n' for name in names)
    event = planned(f"Name,Game,Slot,Table,Large print,Character,GM\n{rows}Al,Droids,,1,,,", spares=20)
    file = render([desk_list(event)], paper)[0]
    text = pdf.text(file)
    assert "xtra page" not in text and all(pdf.holds(text, name) for name in names)
    assert_legible(file)


def test_the_desk_list_files_names_as_an_index_would():
    names = ["Jo Zed", "Joan Ash", "Lena", "Łucja", "Mo", "Øyvind", "Pia"]
    event = planned("\n".join(["Name", *names[::-1]]), games=["droids"])
    page = pdf.page_texts(render([desk_list(event)], "a4")[0])[0]
    assert sorted(names, key=page.index) == names and " O Øyvind" in page


def test_the_desk_list_runs_each_time_slot_without_a_computer():
    rows = "Ada,Sat 10am,\nBo,Sat 10am,\nCy,Sat 10am,\nDi,Sat 10am,\nEli,Sat 10am,\nFay,Sat 2pm,\n"
    text = f"Name,Slot,Role\n{rows}Morgan,Sat 10am,GM\nQuinn,Sat 10am,GM"
    file = render([desk_list(planned(text, games=["droids"], tables=1, seats=3))], "letter")[0]
    by_name, by_table, morning, afternoon = pdf.page_texts(file)
    assert "Eli Sat 10am Droids Waiting list, no. 2" in by_name and "Droids · no game master" in by_table
    assert "Morgan Sat 10am 1 Droids Game master" in by_name and "Quinn Sat 10am Game master, in" in by_name
    assert "Sat 10am Table 1 Droids · run by Morgan" in by_table
    assert "Table 1 Morgan Droids In reserve Quinn" in morning and "1 Di Droids 2 Eli Droids 3" in morning
    assert "Table 1 no game master" in afternoon and "Seat 2 Droids Table 1 · Seat 3 Droids" in afternoon
    assert_legible(file)


@pytest.mark.parametrize(("game", "paper"), [("droids", "letter"), ("dead-labor", "a4")])
def test_a_large_print_players_tent_spare_and_blank_are_large_too(game, paper):
    text = f"Name,Table,Large print,Pronouns\n{LONG},1,yes,they/them\nBo,2,no,"
    event = planned(text, games=[game], title=TITLE, paper=paper)
    assert pdf.text(masters_sheet(event)).count("In large print") == 1
    large = [piece for piece in pieces(event) if piece.large_print]
    assert [piece.key for piece in large] == [f"Table 1 · {one}" for one in ("Seat 1", "Spare 2", "Blank")]
    files = print_pieces(event, large)
    for file in files.values():
        assert min(letter.size for page in pdf.letters(file) for letter in page) >= 18
    tents, rules, character = files[TENTS], event.games[game], large[0].place.character
    assert [pdf.collisions(page) for page in pdf.letters(tents)] == [[], []]
    for words in (LONG, "Table 1 · Seat 1", rules.figures(character), rules.brief(character)[2].text):
        assert pdf.holds(pdf.text(tents), words)
