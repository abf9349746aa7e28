"""Spellings of one time are one slot, and slots sort by their start."""

import random

import pytest

from sheetpress.event.time_slots import TimeSlots, respelt


@pytest.mark.parametrize(
    "spellings",
    [
        "10am|10:00 AM|10:00|10 a.m.|10.00|10h|10 Uhr|1000|10 o’clock|10:00:00|１０:００",
        "Sat 2pm|Saturday 14:00|SAT. 2:00 PM|Saturday, 2-6pm|Sa 14 Uhr|samedi 14h00|Sat 2|Saturday afternoon",
        "2026-12-05 10:00|Dec 5, 10am|5th December 2026 at 10:00|12/05/2026 10:00 AM|Sat 10am|5. Dez. 10:00",
        "Slot 1|slot 1|Session 1|1|Slot 1: Sat 10am",
        "Morning|morning session|AM|Morning (9-1)",
        "8:00|8pm|20:00|20u|20u00|20 h 00|8:00 p. m.",
        "Sat 8pm|Saturday evening at 8|Saturday night 8:00|Sat 8 in the evening",
        "2026-11-15 9:00|15-Nov-26 9:00 AM",
        "1st Tuesday 7pm|First Tuesday 7pm|the 1st Tuesday at 7",
        "Week 1 Thu 7pm|Wk 1 Thursday 7pm|Thursday 7pm (week one)",
        "Round 2|R2|Rd. 2|Session II|second round|Round 2 - 14:00",
        "noon|12pm|12:00|12 noon",
        "Sat 10am|Sat 10am (a bit late)|Sat 10am if possible",
    ],
)
def test_one_slot(spellings):
    first, *others = spellings.split("|")
    meanings = TimeSlots([first, first, *others]).meanings()
    assert meanings == {spelling: [first] for spelling in (first, *others)}


@pytest.mark.parametrize(
    "in_order",
    [
        "Sat 9-1pm|Sat 11am-3pm|Sat 2-6pm|Sat 4pm-8pm|Sat 10pm-1am|Sat midnight|Sun 9am",
        "1/11 10:00|11/1 10:00",
        "30/11 10:00|1/12 10:00|2/12 9:00",
        "11/30 10:00|12/1 10:00|12/2 9:00",
        "1/2/27 6pm|1/21/27 6pm|2/1/27 6pm|12/1/27 6pm",
        "2/1/27 6pm|12/1/27 6pm|21/1/27 6pm|1/2/27 6pm",
        "2026. 10. 10. 15:00|2026. 10. 11. 10:00",
        "30. 9. 18:00|1. 10. 9:30",
        "Sun Dec 27|Wed Dec 30|Sat Jan 2",
        "3 Nov|1 Dec|5 Jan|2 Feb",
        "Sat 7th 2pm|Sun 8th 10am|Sat 14th 10am",
        "30 Dec 2026 7pm|31 Dec 7pm|Jan 1 2pm|2 Jan 2027 2pm",
        "Session II|Session IV|Session V|Session IX",
        "Slot A|Slot H|Slot I|Slot J",
        "Sat Slot 1 (10-1)|Sat Slot 2 (2-5)|Sun Slot 1 (10-1)|Sun Slot 2 (2-5)",
        "Sat 31st|Sun 1st|Mon 2nd",
        "Sat 1st|Sat 2nd|Sun 1st|Sun 2nd",
        "Week 1 Sat 2pm|Week 2 Fri 7pm|Week 2 Sat 10am",
        "Friday 7pm (March)|Friday 7pm (April)",
        "31 Dec 2026|1 Jan 2027",
        "Fri evening|Sat morning|Sat afternoon|Sat night|Sun AM|Sun PM|Mon 9:30",
        "Day 1 2pm|Day 2 10am|Day 10 9am",
        "Round 2|Round 9|Round 10",
        "10:00|12:30|2:00|7:00",
        "Sat 5th 10am|Sat 12th 10am",
        "lauantai 10:00|sunnuntai 10:00",
        "Sat 10am (Hall A)|Sat 10am (Hall B)",
        "10am|10pm",
        "土曜日|日曜日",
    ],
)
def test_different_slots_and_their_order(in_order):
    wanted = in_order.split("|")
    shuffled = random.Random(in_order).sample(wanted, len(wanted))
    slots = TimeSlots(shuffled)
    assert sorted(shuffled, key=slots.order) == wanted
    assert slots.meanings() == {slot: [slot] for slot in wanted}


def test_a_vague_spelling_has_several_meanings():
    assert TimeSlots(["Sat 10am", "Sun 10am", "10am"]).meanings()["10am"] == ["Sat 10am", "Sun 10am"]


@pytest.mark.parametrize(
    ("one", "other", "overlap"),
    [
        ("Sat 9-1pm", "Sat 11am-3pm", True),
        ("Sat 9-1pm", "Sat 1-5pm", False),
        ("Sat 9-1pm", "Sun 11am-3pm", False),
        ("10:00-13:00", "noon", True),
        ("10am", "11am", False),
        ("Sat 10am (Hall A)", "Sat 10am (Hall B)", True),
        ("Sat 7th 2pm", "Saturday the 14th 2pm", False),
        ("Sat 7th 2pm", "Sat 7 March 2pm", True),
        ("Week 1 Sat 2pm", "Week 2 Sat 2pm", False),
        ("Session 1: Tuesday 7pm", "Session 2: Tuesday 7pm", False),
        ("Sat Slot 1 10am-2pm", "Sat Slot 2 1pm-5pm", True),
        ("this Friday 7pm", "next Friday 7pm", False),
        ("Friday 7pm (March)", "Friday 7pm (April)", False),
        ("Round 1", "Round 2", False),
        ("Lördag 10-13", "Söndag 10-13", False),
    ],
)
def test_overlap(one, other, overlap):
    slots = TimeSlots([one, other])
    assert slots.overlap(one, other) == slots.overlap(other, one) == overlap


@pytest.mark.parametrize(
    ("saved", "listed", "pairs"),
    [
        (["Sat 10am", "Sat 2pm"], ["Saturday 14:00", "Sun 10am"], {"Saturday 14:00": "Sat 2pm"}),
        (["10:00"], ["2026-12-06 10:00", "2026-12-05 10:00"], {"2026-12-05 10:00": "10:00"}),
        (["10am", "10:00"], ["10:00"], {"10:00": "10:00"}),
        (["Sat 10am", "Sun 10am"], ["10am"], {}),
        (["", "Morning"], ["MORNING", ""], {"": "", "MORNING": "Morning"}),
    ],
)
def test_a_saved_slot_is_found_in_a_new_spelling(saved, listed, pairs):
    assert respelt(saved, listed) == pairs


@pytest.mark.parametrize(
    "slots",
    [
        ["pt 18:00", "sobota 10:00", "sob. 15:00", "niedziela 10:00"],
        ["5月3日 10:00", "5月3日 午後2時", "5月4日 9時半", "5月10日(日) 午前"],
        ["周六上午", "周六下午", "周日上午"],
        ["szombat 14:00", "vasárnap 10:00"],
    ],
)
def test_slots_sort_in_other_languages(slots):
    assert sorted({*slots}, key=TimeSlots(slots).order) == slots
