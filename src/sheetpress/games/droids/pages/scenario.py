"""A scenario on the two sides of one sheet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from sheetpress.core.game import Game
from sheetpress.core.lists import batched
from sheetpress.core.outline import Items, Rule, Section
from sheetpress.core.panel import Fills, Panel
from sheetpress.core.picks import Pick, Picks
from sheetpress.core.printables import Printable, Request
from sheetpress.core.words import capitalised, counted
from sheetpress.games.droids import rules, scenario, wording
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.art import cutouts
from sheetpress.games.droids.foes import Foe
from sheetpress.games.droids.model import Droid
from sheetpress.games.droids.pages import foes, sheet
from sheetpress.games.droids.pages.cards import Card
from sheetpress.games.droids.scenario import Hook, Scenario
from sheetpress.games.droids.wording import SCENARIO

PAY = 3  # Scrap for each droid
ROOMY_TRACKS = 7  # with more, the marks are too small to cross off
HOOKS_ON_BACK = 8
HOOKS_ON_MORE = 24


@dataclass(frozen=True)
class ScenarioFrame(sheet.DroidsFrame):
    hooks: int = 0  # how many rows it has for them


class Met(NamedTuple):
    """One kind of foe, as the party meets it."""

    foe: Foe
    tracks: int
    where: str


class Scenarios(Printable[Game[Droid], Scenario]):
    name = "scenario"
    title = "Scenario"
    help = "Roll a job for three hours of play, with its places, foes and clock, on one sheet."
    takes_party = True
    story_pick = "job"
    two_sided = True

    @cached_property
    def picks(self) -> Sequence[Pick]:
        tables = self.game.tables
        return (
            Pick("site", "Site", "Where it happens.", {row.name: row.name for row in tables[t.SITES].rows}),
            Pick("job", "Job", "Its story, by title.", {row.name: row.name for row in tables[t.JOBS].rows}),
        )

    def check_picks(self, picks: Picks) -> None:
        scenario.jobs(self.game.tables, picks)

    def roll(self, request: Request) -> list[Scenario]:
        party = [one for one in request.party if isinstance(one, Droid)]
        return [scenario.roll(request.dice, self.game.tables, request.picks, party)]

    def pages(self, items: Sequence[Scenario]) -> list[Panel]:
        return [side for item in items for side in (_front(item), _back(item), *_more_hooks(item))]

    def outline(self, item: Scenario) -> list[Section]:
        job, said = item.job, _opening(item)
        offer = _rule("offer", f"{said['patron']} {said['offer']}")
        opening = Rule("", said["setting"]), offer, _rule("truth", job.truth), Rule("", wording.PACE)
        places = (
            Section(f"{number}. {name}", tuple(_rule(key, text) for key, text in lines.items() if text))
            for number, (name, lines) in enumerate(_places(item), 1)
        )
        clock = (Rule(f"At {box}:", text) for box, text in _clock(item).items())
        troubles = tuple(Rule(f"{face}.", text) for face, text in enumerate(item.troubles, 1))
        hooks = tuple(f"{_whose(hook)} {hook.text}".strip() for hook in item.hooks)
        return [
            Section(job.name, opening),
            *places,
            Section(SCENARIO["clock"], (Rule("", wording.CLOCK_RULE), *clock)),
            Section(SCENARIO["troubles"], troubles),
            Section(SCENARIO["endings"], (Items((*job.endings, wording.TOO_LATE)), _rule("pay", _pay(item)))),
            Section(SCENARIO["hooks"], (Rule("", wording.HOOKS_RULE), Items(hooks))),
            Section(SCENARIO["running"], (*wording.RUNNING, Rule("", _other_parties(item)))),
            *(foes.section(met.foe, met.where) for met in _foes_met(item)),
        ]

    def data(self, item: Scenario) -> dict[str, Any]:
        told = {"name", "patron", "patron_is", "offer", "truth", "endings"}
        return {
            **item.job.model_dump(mode="json", include=told),
            "site": item.site.name,
            "droids": item.droids,
            "places": [{"name": name, **lines} for name, lines in _places(item)],
            "clock": [{"at": box, "text": text} for box, text in _clock(item).items()],
            "troubles": list(item.troubles),
            "pay": _pay(item),
            "hooks": [hook._asdict() for hook in item.hooks],
            "foes": [self.game.printable("foes").data(met.foe) for met in _foes_met(item)],
        }

    def companions(self, items: Sequence[Scenario]) -> Mapping[str, Sequence[Any]]:
        """Give the foes, and a card for each Part that can be won, as worn as it will be by then."""
        cards = []
        for item in items:
            cards.append(Card(item.reward, f"Pay · {item.job.patron}"))
            cards += [
                Card(part, capitalised(at.name))
                for part, at in zip(item.finds, item.site.places, strict=True)
            ]
            for foe in (item.guard, item.leader):
                taken = (rules.worn(part) for part in foe.parts if part.die != "scrap")
                cards += [Card(part, foe.row.name) for part in taken if part.die != "scrap"]
        return {"foes": [foe for item in items for foe in (item.guard, item.leader)], "cards": cards}


def _front(item: Scenario) -> Panel:
    fills: Fills = {
        **_opening(item),
        "job": item.job.name,
        "picture": cutouts.part(str(item.reward.type), item.reward.drawing),
        "reward": item.reward.name,
        "truth": item.job.truth,
        **{f"clock-{number}": text for number, text in enumerate(_clock(item).values(), 1)},
    }
    for number, (name, lines) in enumerate(_places(item), 1):
        fills |= {f"{key}-{number}": text for key, text in {"place": name, **lines}.items() if text}
    return Panel("droids/scenario.html.j2", ScenarioFrame(), fills)


def _back(item: Scenario) -> Panel:
    hooks = item.hooks[:HOOKS_ON_BACK]
    fills: Fills = {
        "name": item.job.name,
        **{f"trouble-{face}": text for face, text in enumerate(item.troubles, 1)},
        **{f"ending-{number}": text for number, text in enumerate(item.job.endings, 1)},
        "pay": _pay(item),
        "sizes": _other_parties(item),
        **_hook_fills(hooks),
    }
    for slot, met in zip(("guard", "leader"), _foes_met(item), strict=True):
        fills[slot] = foes.panel(met.foe, tracks=met.tracks, how_many=met.where)
    return Panel("droids/scenario_back.html.j2", ScenarioFrame(hooks=len(hooks)), fills)


def _more_hooks(item: Scenario) -> list[Panel]:
    """Add sides for a party that is too large for the back."""
    template = "droids/scenario_hooks.html.j2"
    return [
        Panel(template, ScenarioFrame(hooks=len(hooks)), {"name": item.job.name, **_hook_fills(hooks)})
        for hooks in batched(item.hooks[HOOKS_ON_BACK:], HOOKS_ON_MORE)
    ]


def _hook_fills(hooks: Sequence[Hook]) -> Fills:
    fills: Fills = {}
    for number, (who, directive, text) in enumerate(hooks, 1):
        fills |= {f"who-{number}": who or "Name:", f"directive-{number}": directive, f"hook-{number}": text}
    return fills


def _opening(item: Scenario) -> dict[str, str]:
    """Word the setting, and who makes what offer."""
    job, party = item.job, counted(item.droids, "droid")
    return {
        "setting": f"{item.site.name}: a job for {party} from the Yard, a village of cast-off machines.",
        "patron": f"{job.patron}, {job.patron_is}:",
        "offer": f"“{job.offer}” The pay is {PAY} Scrap each, and a Part.",
    }


def _places(item: Scenario) -> Iterator[tuple[str, dict[str, str]]]:
    """Give each place's name and its entries, by their keys in `wording.SCENARIO`."""
    site = item.site
    company = (
        f"{item.first_guards} × {item.guard.row.name}, {item.guard_is} An easy fight.",
        f"{site.local}, {site.local_is}",
        _last_fight(item),
    )
    for place, scene, met, part in zip(site.places, item.job.scenes, company, item.finds, strict=True):
        lines = {
            "company": met,
            "look": place.look,
            "obstacle": place.obstacle,
            "scene": scene,
            "find": f"{wording.found(part)}, {place.part_is}. {part.feat}",
            "onward": place.onward if place is not site.places[-1] else "",
            "shortcut": site.shortcut if place is site.places[-1] else "",
        }
        yield capitalised(place.name), lines


def _foes_met(item: Scenario) -> tuple[Met, Met]:
    first, (leader, last) = item.first_guards, item.last_fight()
    guards = f"{first} in place 1, and {last} in place 3." if last else f"{first} in place 1."
    tracks = first + last
    if tracks > ROOMY_TRACKS:
        tracks, guards = max(first, last), f"{guards} Reuse the tracks."
    alone = "1 in place 3." if leader == item.leader else "1 in place 3, worn out to suit the party."
    return Met(item.guard, tracks, guards), Met(leader, 1, alone)


def _leader(item: Scenario) -> str:
    return f"The {item.leader.row.name.removeprefix('The ')}"


def _last_fight(item: Scenario) -> str:
    name, guards = _leader(item), item.last_fight().guards
    if guards:
        return (
            f"{name}. If it comes to blows, the noise brings {guards} × {item.guard.row.name}: a fair fight."
        )
    fight = "too much for one droid to fight" if item.droids == 1 else "a fair fight by itself"
    return f"{name}. It is {fight}, but the truth can end this without a blow."


def _other_parties(item: Scenario) -> str:
    """Give the leader's numbers and its guards for each other size of party, in case the table changes."""

    def fight(droids: int) -> str:
        leader, guards = item.last_fight(droids)
        said = f"{droids} droids: HP {leader.row.scores.hp}, {counted(leader.row.attacks, 'attack')}"
        return f"{said}, {counted(guards, 'guard')}" if guards else said

    fights = ". ".join(fight(droids) for droids in wording.PARTY_SIZES if droids != item.droids)
    return f"{_leader(item)} against other parties. {fights}."


def _clock(item: Scenario) -> dict[int, str]:
    """Say what happens at each of the clock's boxes. The twist comes second."""
    first, *later = item.job.clock
    return dict(zip(wording.CLOCK, (first, item.twist, *later), strict=True))


def _pay(item: Scenario) -> str:
    reward = item.reward
    return f"{PAY} Scrap each, and {item.job.patron}’s treasured {wording.found(reward)}. {reward.feat}"


def _whose(hook: Hook) -> str:
    directive = f"“{hook.directive}”" if hook.directive else ""
    return " ".join(filter(None, (f"{hook.who}:" if hook.who else "", directive)))


def _rule(key: str, text: str) -> Rule:
    return Rule(f"{SCENARIO[key]}:", text)
