"""Scenarios: their tables hold together, and every row fits the sheet."""

import re
from itertools import cycle, islice

import pytest

from sheetpress import api
from sheetpress.core.dice import Dice
from sheetpress.core.errors import SheetpressError
from sheetpress.core.schema import validate
from sheetpress.core.tables import Pack
from sheetpress.games.droids import GAME, fights, foes, scenario, wording
from sheetpress.games.droids import tables as t
from support import pdf

JOBS, SITES = GAME.tables[t.JOBS].rows, GAME.tables[t.SITES].rows
DIRECTIVES = GAME.tables[t.DIRECTIVES].rows
PARTY = api.roll("droids", 12, seed="crew")


def make(seed="s", party=PARTY[:4], game="droids", **picks):
    return api.make(game, "scenario", seed=seed, party=party, picks=picks)


def with_rows(mode="add", **tables):
    changes = {name: {"mode": mode, "rows": rows} for name, rows in tables.items()}
    return GAME.with_pack(validate(Pack, {"game": "droids", "title": "Ours", "tables": changes}))


def test_the_tables_name_only_what_exists():
    scenario.check_tables(GAME.tables, GAME.tables.specs)
    assert {job.site for job in JOBS} == {site.name for site in SITES}
    assert {row.directive for row in GAME.tables[t.HOOKS].rows} == {"", *DIRECTIVES}


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_every_job_fits_one_sheet_with_eight_droids(paper):
    directives = cycle(DIRECTIVES)
    items = []
    for job in JOBS:
        party = [one.changed(directive=text) for one, text in zip(PARTY, islice(directives, 8), strict=False)]
        items += make(job.name, party, job=job.name).items
    texts = pdf.page_texts(api.render(make()._replace(items=items), paper=paper))
    assert len(texts) == 2 * len(JOBS)
    for item, front, back in zip(items, texts[::2], texts[1::2], strict=True):
        job = item.job
        places = (words for place in item.site.places for words in (place.look, place.obstacle))
        for words in (job.offer, job.truth, *job.scenes, *job.clock, item.twist, *places):
            assert pdf.holds(front, words)
        for words in (*job.endings, *item.troubles, *(hook.text for hook in item.hooks)):
            assert pdf.holds(back, words)
        assert "{" not in front + back


def test_each_droid_gets_a_line_of_its_own():
    twins = [one.changed(directive="Locate the manager.") for one in PARTY[:2]]
    [item] = make(party=[*twins, PARTY[2].changed(directive="Sing."), PARTY[3].changed(directive="")]).items
    assert [hook.who for hook in item.hooks] == [one.name for one in PARTY[:4]]
    assert "the manager is the " in item.hooks[0].text
    assert len({hook.text for hook in item.hooks}) == 4


@pytest.mark.parametrize(("size", "sides"), [(0, 2), (1, 2), (12, 4)])
def test_any_party_gets_the_same_story(size, sides):
    printout = make(party=PARTY[:size])
    assert printout.items[0].job == make().items[0].job
    texts = pdf.page_texts(api.render(printout))
    assert len(texts) == sides
    assert all(pdf.holds(" ".join(texts), one.name) for one in PARTY[:size])


@pytest.mark.parametrize("size", [*range(2, 9), 12])
@pytest.mark.parametrize("danger", ["high", "extreme"])
def test_the_last_fight_is_fair(danger, size):
    rates = []
    for job in JOBS:
        [item] = make(job.name, PARTY[:size], job=job.name).items
        if item.leader.danger == danger:
            leader, guards = item.last_fight()
            side = [*[item.guard.fighter] * guards, leader.fighter]
            rates.append(fights.win_rate(foes.pregens(), size, side, 20, Dice(job.name)))
    assert sum(rates) / len(rates) == pytest.approx(0.8, abs=0.1)


def test_the_leader_is_printed_as_the_party_meets_it_with_its_numbers_for_other_parties():
    printout = make(party=PARTY[:2], job="Only Resting")
    leader = printout.data()[0]["foes"][1]
    assert (leader["scores"]["hp"], leader["attacks"]) == (4, 1)
    for said in (pdf.text(api.render(printout)), api.text(printout)):
        assert pdf.holds(said, "Crushing jaws D12: melee")
        assert pdf.holds(said, "3 droids: HP 8, 1 attack. 4 droids: HP 8, 2 attacks. 5 droids")


def test_the_sheet_has_what_it_takes_to_finish_a_fight_and_fit_what_is_won():
    printout = make(party=PARTY[:6], job="The 9.14 Is Running Late")
    [item], said = printout.items, pdf.text(api.render(printout))
    for part in (*item.finds, item.reward):
        assert pdf.holds(said, f"{part.name} ({part.type.title()}, D{part.die})")
    for words in (wording.TOO_LATE, *(rule.text for rule in wording.RUNNING)):
        assert pdf.holds(said, words)
    assert all(pdf.holds(said, part.feat) for part in (*item.guard.parts, *item.leader.parts))


def test_a_quotation_within_the_offer_has_single_marks():
    assert [job.name for job in JOBS if "“" in job.offer] == []


def test_nobody_in_a_story_has_a_pregens_nickname():
    names = {*(job.patron for job in JOBS), *(site.local for site in SITES)}
    offers = " ".join(job.offer for job in JOBS)
    words = {*" ".join(names).split(), *re.findall(r"(?<=[a-z,] )[A-Z]\w+", offers)}
    assert words & set(GAME.tables[t.NICKNAMES].rows) == set()


def test_seeds_vary_and_repeat():
    assert api.text(make()) == api.text(make())
    assert len({make(seed).items[0].job.name for seed in range(20)}) >= 12
    assert make(site="halcyon pier").data()[0]["site"] == "Halcyon Pier"
    with pytest.raises(SheetpressError, match='another site, "'):
        make(site="Halcyon Pier", job="Overdue")


def test_a_kit_has_the_scenarios_foes_and_a_card_for_what_can_be_won():
    [item], met, cards = (one.items for one in api.kit("droids", PARTY[:4], seed="s"))
    if isinstance(cards[0], foes.Foe):
        met, cards = cards, met
    assert list(met) == [item.guard, item.leader]
    assert {item.reward, *item.finds} < {card.item for card in cards}
    assert {part.name for part in item.leader.parts} < {card.item.name for card in cards}


def test_a_pack_adds_a_job_to_our_site_and_a_hook_to_its_directive():
    job = JOBS[0].model_dump() | {"name": "Ours", "site": "halcyon pier", "leader": "crane"}
    game = with_rows(jobs=[job], hooks=[{"directive": "Sing.", "text": "{leader} hums in {third}."}])
    [item] = make(party=[PARTY[0].changed(directive="sing")], game=game, job="Ours").items
    assert item.hooks[0].text == "The Crane hums in the Pavilion."


def test_replacing_the_sites_drops_their_jobs():
    game = with_rows("replace", sites=[SITES[1].model_dump()])
    assert {make(seed, game=game).items[0].site.name for seed in range(5)} == {SITES[1].name}


@pytest.mark.parametrize(
    ("tables", "why"),
    [
        ({"jobs": [JOBS[0].model_dump() | {"name": "A", "site": "Halcyon Peer"}]}, '"Halcyon Pier"'),
        ({"jobs": [JOBS[0].model_dump() | {"name": "A", "leader": "Crain"}]}, '"Crane"'),
        ({"jobs": [JOBS[0].model_dump() | {"name": "A", "reward": "Fog horm"}]}, '"Foghorn"'),
        ({"twists": ["{leeder} sulks."]}, '"leader"'),
    ],
)
def test_a_pack_that_names_what_does_not_exist_is_refused(tables, why):
    with pytest.raises(SheetpressError, match=f"Did you mean {why}"):
        with_rows(**tables)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_packs_longest_rows_fit(paper):
    def prose(letters):
        return (JOBS[0].truth * 2)[: letters - 1].strip() + "."

    foe = {"name": prose(24), "danger": "high", "wants": prose(80), "fights": prose(104), "attacks": 4}
    foe["scores"] = {"hp": 40, "body": 20, "mind": 20, "spark": 20}
    foe["weapon"] = {"name": prose(28), "range": "ranged", "die": 12, "tags": "bulky slow"}
    foe["parts"] = GAME.tables[t.FOES].rows[-1].model_dump()["parts"]
    place = {"name": prose(22), "look": prose(150), "obstacle": prose(180), "onward": prose(64)}
    place |= {"part": "Jeweller’s Loupe", "part_is": prose(34)}
    site = {"name": prose(26), "local": prose(16), "local_is": prose(96), "shortcut": prose(104)}
    site |= {
        "troubles": [prose(90)],
        "guards": [{"foe": foe["name"], "doing": prose(64)}],
        "places": [place] * 3,
    }
    job = {"name": prose(30), "site": site["name"], "leader": foe["name"], "reward": place["part"]}
    job |= {"patron": prose(16), "patron_is": prose(60), "offer": prose(230), "truth": prose(270)}
    job |= {"scenes": [prose(200)] * 3, "clock": [prose(110)] * 3, "endings": [prose(110)] * 2}
    game = with_rows(
        "replace", foes=[foe], sites=[site], jobs=[job], hooks=[{"text": prose(124)}], twists=[prose(120)]
    )
    assert len(pdf.page_texts(api.render(make(party=PARTY[:8], game=game), paper=paper))) == 2
