"""Nobody meets the same scenario twice."""

from collections import defaultdict

import pytest
from event.lists import Saved, notes, planned

from sheetpress.core.errors import SheetpressError
from support import pdf

TWICE = "Name,Slot\nAda,Sat 10am\nAda,Sat 2pm\nBo,Sat 2pm\n"


def scenarios(event):
    return [table.scenario for table in event.open_tables]


@pytest.mark.parametrize("game", ["droids", "dead-labor"])
def test_time_slots_share_no_scenario_however_many_tables_they_have(game):
    rows = "".join(f"Player {n},Sat {hour}pm,{n + 1}\n" for hour in (1, 4, 7) for n in range(14))
    slots_of = defaultdict(set)
    for table in planned(f"Name,Slot,Table\n{rows}", games=[game], kit=True, spares=0).open_tables:
        slots_of[table.scenario].add(table.slot)
    assert len(slots_of) >= 12 and all(len(slots) == 1 for slots in slots_of.values())


def test_later_time_slots_change_no_scenario_and_repeat_none_for_a_player():
    rows = "".join(f"Player {n},Sat 10am,{n + 1}\n" for n in range(12))
    saved = Saved.of(f"Name,Slot,Table\n{rows}", games=["dead-labor"], kit=True, spares=0)
    before = scenarios(saved.open())
    saved.apply(f"Name,Slot,Table\n{rows}{rows.replace('Sat 10am', 'Fri 7pm')}")
    friday, saturday = (after := scenarios(saved.open()))[:12], after[12:]
    assert saturday == before and all(one != other for one, other in zip(friday, saturday, strict=True))


def test_the_organiser_may_choose_and_is_told_of_a_repeat():
    saved = Saved.of(TWICE, games=["droids"], kit=True, spares=0)
    first, second = scenarios(saved.open())
    saved.edit(f'scenario = "{second}"', f'scenario = "{first}?x"')
    with pytest.raises(SheetpressError, match="Sat 2pm · Table 1: Unknown scenario"):
        saved.reprint()
    saved.edit(f"{first}?x", first.upper())
    saved.printing = True
    assert f'Ada would play "{first}" at Sat 10am · Table 1 and Sat 2pm' in notes(saved.reprint().event)
    assert all(pdf.holds(page, first) for page in pdf.page_texts(saved.files["kit-scenario.pdf"]))
