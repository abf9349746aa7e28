"""A word or a sign that is tacked on to any cell of someone's row is read, or is asked about."""

from itertools import product

import pytest
from event.signups.saving import as_csv, read

from sheetpress.event.signups import UnclearList

# The seats that Ada then has. With None there is no telling, so there must be a question.
TAGS = {
    **dict.fromkeys(["cancelled", "no", "❌", "can't come", "out", "waitlist", "WL", "GM", "running"], 0),
    **dict.fromkeys(["+1", "x2", "plus one", "& friend"], 2),
    **dict.fromkeys(["?", "maybe", "tbc"], None),
}
SETTINGS = ["{} {}", "{} - {}", "{} ({})", "{}, {}"]
ROWS = """Name|Game|Slot|Table|Status|Email|Pronouns
Ada Moss|Droids|Sat 10am|9|Confirmed|a@example.org|she/her
Bo Lund|Droids|Sat 10am|9|Confirmed|b@example.org|he/him
Cy Park|Droids|Sat 2pm|2|Confirmed|c@example.org|
Di Roy|Droids|Sat 2pm|2|Confirmed|d@example.org|"""
# Columns that are read, but do not say who sits where.
DETAILS = """Name|Group|Character|Buyer|Order no.|Ticket no.|Sit with|Timestamp|Seat
Ada Moss|Reds|Rusty|Ed Sun|1041|5501|Bo|3/1/2026 9:14:07|7
Bo Lund|Blues|Bolt|Flo Tan|1042|5502|Cy|3/1/2026 9:15:07|2
Cy Park|Blues|Cog|Gil Ure|1043|5503|Di|3/1/2026 9:16:07|3
Di Roy|Blues|Dot|Hal Voss|1044|5504|Cy|3/1/2026 9:17:07|4"""
OTHERS = """Name|Role|GM
Ada Moss|Player|Morgan Lee
Bo Lund|Player|Morgan Lee
Cy Park|Player|Robin Day
Di Roy|Player|Robin Day"""
# Each list, and the cell of Ada's that gets the tag.
LISTS = {
    **{cell: (ROWS, cell) for cell in ROWS.splitlines()[1].split("|")},
    **{cell: (DETAILS, f"|{cell}") for cell in DETAILS.splitlines()[1].split("|")[1:]},
    **{cell: (OTHERS, f"|{cell}") for cell in OTHERS.splitlines()[1].split("|")[1:]},
    "a game under a time": ("Name|Sat 10am|Sat 2pm\nAda Moss|Droids|\nBo Lund|Droids|Droids", "Droids"),
    "a yes under a time": ("Name|Sat 10am|Sat 2pm\nAda Moss|Yes|\nBo Lund|Yes|Yes\nCy Park|Yes|", "Yes"),
    "a ticket": ("Order|Name|Ticket type\n1|Ada Moss|Droids\n2|Bo Lund|Dead Labor", "Droids"),
    "a grid": ("Table 1|Table 2\nAda Moss|Bo Lund\nCy Park|Di Roy", "Ada Moss"),
    "a line": ("Ada Moss\nBo Lund\nCy Park", "Ada Moss"),
    "a line with a game": ("Ada Moss - Droids\nBo Lund - Droids\nCy Park - Dead Labor", "Droids"),
    "a line with a time": ("Ada Moss - Sat 10am\nBo Lund - Sat 10am\nCy Park - Sat 2pm", "Sat 10am"),
    "a line of names": ("Droids: Bo Lund, Ada Moss\nDead Labor: Cy Park, Di Roy", "Ada Moss"),
}


@pytest.mark.parametrize("place", LISTS)
def test_no_tag_is_passed_over(place):
    text, cell = LISTS[place]
    misread = []
    for (tag, seats), setting in product(TAGS.items(), SETTINGS):
        tagged = text.replace(cell, setting.format(cell, tag), 1)
        data = as_csv(line.split("|") for line in tagged.splitlines()) if "|" in text else tagged
        try:
            players = read(data, usual=["droids"]).players
        except UnclearList:
            continue
        names = [one.answer.player for one in players if one.answer.player[:2] not in ("Bo", "Cy", "Di")]
        if seats is None or names != ["Ada Moss", "Ada Moss’s guest"][:seats]:
            misread.append((tagged, names))
    assert misread == []
