import pytest

import sheetpress
from sheetpress import api
from sheetpress.core.errors import SheetpressError
from sheetpress.core.tables import Pack
from sheetpress.games.dead_labor import GAME, wording
from sheetpress.games.dead_labor import tables as t
from support import pdf

PLOTS, HAUNTS, VAULTS, WANTS = (GAME.tables[spec].rows for spec in (t.PLOTS, t.HAUNTS, t.VAULTS, t.WANTS))
LONGEST_NAMES = {"mode": "replace", "rows": ["Kahurangi", "Guadalupe"]}


def packed(**tables):
    return GAME.with_pack(Pack(game="dead-labor", title="Mine", tables=tables))


def only(*rows):
    return {"mode": "replace", "rows": [row.model_dump() for row in rows]}


def crew(wants):
    return [GAME.read({"name": f"Worker {n}", "wants": want}) for n, want in enumerate(wants)]


def texts(data):
    if isinstance(data, dict):
        data = [
            value for key, value in data.items() if key not in ("attribute", "foes", "origin", "corp", "boss")
        ]
    return [data] if isinstance(data, str) else [text for item in data for text in texts(item)]


@pytest.mark.parametrize("number", range(2 * len(PLOTS)))
def test_every_row_fits_one_sheet(number):
    """Between them, these cases print every plot, twist, place and hook, on both papers."""
    plot, half = PLOTS[number // 2], number % 2
    game = packed(
        plots=only(plot.model_copy(update={"twists": plot.twists[half:][:1]})),
        haunts=only(HAUNTS[number % len(HAUNTS)]),
        vaults=only(VAULTS[number // 2 % len(VAULTS)]),
        given_names=LONGEST_NAMES,
    )
    printout = api.make(game, "scenario", seed=str(number), party=crew(WANTS[number % 6 :: 6]))
    pages = pdf.page_texts(api.render(printout, paper=("letter", "a4")[half]))
    assert len(pages) == 2
    assert [text for text in texts(printout.data()) if not pdf.holds(" ".join(pages), text)] == []


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_only_labels_are_smaller_than_9_points(paper):
    """Each plot is printed with the places whose names are longest, and with eight characters."""
    haunt, vault = (max(places, key=lambda place: len(place.name)) for places in (HAUNTS, VAULTS))
    game = packed(haunts=only(haunt), vaults=only(vault), given_names=LONGEST_NAMES)
    printouts = [
        api.make(game, "scenario", seed="x", picks={"job": plot.title}, party=crew(WANTS[3 * n :][:8]))
        for n, plot in enumerate(PLOTS)
    ]
    printed = api.render(printouts[0]._replace(items=[one.items[0] for one in printouts]), paper=paper)
    large = "".join(one.text for page in pdf.letters(printed) for one in page if one.size >= 9)
    prose = (text for one in printouts for text in texts(one.data()))
    assert [text for text in prose if not pdf.holds(large, text)] == []


def test_the_scenario_and_the_game_masters_page_say_how_to_run_a_fight():
    page = pdf.text(api.render(sheetpress.roll(GAME, 2), layout="gm", duplex=True))
    assert pdf.holds(page.lower(), "running a fight (house)")
    for said in (page, pdf.text(api.render(api.make(GAME, "scenario")))):
        assert all(pdf.holds(said, rule.text) for rule in wording.RUNNING_FOES)


def test_the_parts_of_a_scenario_name_each_other():
    for seed in range(60):
        printout = api.make(GAME, "scenario", seed=str(seed))
        (one,), (data,) = printout.items, printout.data()
        haunt, vault, finale = data["places"]
        assert "{" not in "".join(texts(data))
        assert haunt["name"] in data["job"]
        assert vault["name"] in haunt["outcome"]
        assert data["key"] in vault["situation"]
        assert finale["name"] in vault["outcome"]
        assert data["boss"].lower() in finale["encounter"].lower()
        assert data["pursuer"] in data["clock"][0]
        assert [foe.name for foe in one.foes] == [*(place.foe for place in one.places), data["pursuer"]]


def test_every_place_calls_on_all_three_attributes():
    for place in (*HAUNTS, *VAULTS, *(plot.finale for plot in PLOTS)):
        assert {roll.attribute for roll in place.rolls} == {"body", "mind", "credit"}, place.name


def test_a_seed_repeats_and_a_party_changes_only_its_own_lines():
    (alone,), (again,) = (api.make(GAME, "scenario", seed="x").items for _ in range(2))
    (played,) = api.make(GAME, "scenario", seed="x", party=crew(WANTS[:3])).items
    assert alone == again == played._replace(stakes=alone.stakes)


def test_each_want_has_its_own_hook_and_any_other_want_gets_one():
    assert {hook.wants for hook in GAME.tables[t.HOOKS].rows} == {*WANTS, ""}
    party = crew(["To grow a tomato.", "To grow a tomato.", "To fly."])
    hooks = [stake.hook for stake in api.make(GAME, "scenario", seed="x", party=party).items[0].stakes]
    assert ["tomato" in hook for hook in hooks] == [True, False, False]
    assert len(set(hooks)) == 3


def test_a_half_dead_is_told_when_the_job_is_against_their_corp():
    party = sheetpress.roll(GAME, picks={"corp": "Tallow & Wick"})
    jobs = (
        api.make(GAME, "scenario", picks={"job": job}, party=party) for job in ("lights out", "prize day")
    )
    assert ["your own corp" in job.items[0].stakes[0].hook for job in jobs] == [True, False]


def test_nobody_in_the_story_shares_a_name_with_the_party():
    game = packed(given_names=LONGEST_NAMES)
    printout = api.make(game, "scenario", seed="x", party=[GAME.read({"name": "Guadalupe Xu"})])
    assert "Guadalupe" not in printout.items[0].plot.job


@pytest.mark.parametrize(("size", "sides"), [(1, 2), (8, 2), (36, 3)])
def test_a_party_of_any_size_has_a_line_each(size, sides):
    party = crew(WANTS[:size])
    pages = pdf.page_texts(api.render(api.make(GAME, "scenario", seed="x", party=party)))
    assert len([page for page in pages if "Worker" in page or "READ OUT" in page]) == sides
    assert all(pdf.holds(" ".join(pages), f"{one.name} {one.wants}") for one in party)


def test_plain_text_says_all_that_the_sheet_does():
    printout = api.make(GAME, "scenario", seed="x", party=crew(WANTS[:2]))
    said = api.text(printout).lower()
    assert [text for text in texts(printout.data()) if not pdf.holds(said, text.lower())] == []
    assert "house material" in said


@pytest.mark.parametrize(
    ("change", "why"),
    [({"foe": "Cable Rat"}, 'Did you mean "Cable Rats"'), ({"scene": "{Villain} waits."}, 'no "Villain"')],
)
def test_a_packs_place_may_name_only_known_foes_and_placeholders(change, why):
    with pytest.raises(SheetpressError, match=why):
        packed(haunts=only(HAUNTS[0].model_copy(update=change)))
