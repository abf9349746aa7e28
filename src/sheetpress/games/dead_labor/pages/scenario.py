"""A scenario on one sheet: the story on the front, and what runs it on the back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from sheetpress.core.game import Game
from sheetpress.core.lists import batched
from sheetpress.core.outline import Rule, Section
from sheetpress.core.panel import Fills, Panel
from sheetpress.core.picks import Pick, Picks
from sheetpress.core.printables import Printable, Request
from sheetpress.core.words import capitalised
from sheetpress.games.dead_labor import scenario, wording
from sheetpress.games.dead_labor import tables as t
from sheetpress.games.dead_labor.art.foes import picture
from sheetpress.games.dead_labor.model import Worker
from sheetpress.games.dead_labor.pages import foes
from sheetpress.games.dead_labor.pages.sheet import DeadLaborFrame
from sheetpress.games.dead_labor.rules import CLEAN_FROM, SUCCESS_FROM
from sheetpress.games.dead_labor.scenario import Scenario, Stake
from sheetpress.games.dead_labor.tables.rows import PlaceRow

CREW_ON_THE_BACK = 8
CREW_ON_A_SIDE = 28


class Stage(NamedTuple):
    """The part that one of the three places plays."""

    minutes: int
    outcome: str  # the label of what it leads to


class Words:
    """The scenario's own headings and advice."""

    JOB = "Read out"
    TRUTH = "The truth"
    SITUATION = "What is going on"
    COST = "Cost"
    FOE = "Foe"
    STAGES = (Stage(40, "Once safe, the witness talks"), Stage(50, "What they find"), Stage(60, "The twist"))
    REWARD = "If they win, and their pay"
    FAILURE = "If they lose"
    RUNNING = "Running it"
    ADVICE = (
        Rule(
            "Rolls.",
            f"Name an attribute; the player adds it to 2d6. {CLEAN_FROM}+ is clean, {SUCCESS_FROM}–"
            f"{CLEAN_FROM - 1} succeeds with a consequence, and {SUCCESS_FROM - 1} or less fails with one. "
            "A failure never ends the night: they try another way, or get through at a worse price.",
        ),
        *wording.RUNNING_FOES,
        Rule(
            "Three hours.",
            "Allow 15 minutes each for the job and the ending. Read out the front’s italics. A place’s rolls "
            "are the likely steps, but take any good plan. No foe has to be beaten. A trip between places "
            "clears slot 1, and a clinic clears all, for two boxes of the clock.",
        ),
    )
    CLOCK = "The clock"
    CLOCK_RULE = "mark the next box for each failed roll; when a row is full, it happens"
    DEADLINES = ("fill it on leaving place 1", "fill it on leaving place 2", "give one last chance")
    CONSEQUENCES = "Consequences"
    CONSEQUENCES_RULE = "use the place’s cost, give an injury, or roll a d6 on either list"
    FOES_RULE = "a hit fills a slot with an injury, for +1 to exploit; with none empty, a hit takes it out"
    CREW = "The crew"
    CREW_RULE = "tell each player theirs once the story has named its people and places"
    UNNAMED_CREW_RULE = "write in each name and want, beside the way that they could get it tonight"


@dataclass(frozen=True)
class ScenarioFrame(DeadLaborFrame):
    text: ClassVar[type[Words]] = Words
    foes: int = 0
    crew: int = 0
    unnamed: bool = False  # whether the crew's names and wants are left to write in


@dataclass(frozen=True)
class PlaceFrame(DeadLaborFrame):
    text: ClassVar[type[Words]] = Words
    number: int


class Scenarios(Printable[Game[Worker], Scenario]):
    name = "scenario"
    title = "Scenario"
    help = "A night's job on one sheet, for three hours of play."
    takes_party = True
    story_pick = "job"
    two_sided = True

    @property
    def picks(self) -> Sequence[Pick]:
        titles = {plot.title: plot.title for plot in self.game.tables[t.PLOTS].rows}
        return (Pick("job", "Job", "By default, any. Its places, twist and names are still rolled.", titles),)

    def roll(self, request: Request) -> Sequence[Scenario]:
        party = [one for one in request.party if isinstance(one, Worker)]
        return [scenario.roll(request.dice, self.game.tables, request.picks.one("job"), party)]

    def companions(self, items: Sequence[Scenario]) -> Mapping[str, Sequence[Any]]:
        cards = self.game.printable("cards").all(Picks())
        return {"foes": [foe for item in items for foe in item.foes], "cards": cards}

    def pages(self, items: Sequence[Scenario]) -> Sequence[Panel]:
        return [side for item in items for side in (_front(item), self._back(item), *_more_crew(item))]

    def _back(self, item: Scenario) -> Panel:
        plot, stakes = item.plot, item.stakes[:CREW_ON_THE_BACK]
        fills: Fills = {
            **_named(item),
            **_crew(stakes),
            **{f"clock-{n}": event for n, event in enumerate(plot.clock)},
            **{f"own-{n}": one for n, one in enumerate(plot.consequences)},
            **{f"general-{n}": one for n, one in enumerate(item.consequences)},
            "reward": plot.reward,
            "failure": plot.failure,
        }
        for n, foe in enumerate(item.foes):
            said = foes.fills(foe, self.game.tables)
            fills[f"foe-{n}"] = Panel("dead_labor/foe_row.html.j2", foes.FoeFrame(foe.slots), said)
        frame = ScenarioFrame(foes=len(item.foes), crew=len(stakes), unnamed=not stakes[0].name)
        return Panel("dead_labor/scenario_back.html.j2", frame, fills)

    def outline(self, item: Scenario) -> Sequence[Section]:
        plot, cards = item.plot, self.game.printable("foes")
        rows = enumerate(zip(Words.DEADLINES, plot.clock, strict=True), 1)
        clock = (Rule(f"Row {row}, of three boxes ({deadline}):", event) for row, (deadline, event) in rows)
        stakes = (
            Rule(f"{one.name}:" if one.name else "", f"{one.wants} {one.hook}".strip()) for one in item.stakes
        )
        lists = (
            Rule(label, " ".join(f"({face}) {one}" for face, one in enumerate(listed, 1)))
            for label, listed in (("This job:", plot.consequences), ("Any job:", item.consequences))
        )
        return [
            Section(plot.title, (Rule(f"{Words.JOB}:", plot.job), Rule(f"{Words.TRUTH}:", plot.truth))),
            *map(_place_section, range(1, 4), item.places, _outcomes(item)),
            Section(Words.RUNNING, Words.ADVICE),
            Section(Words.CLOCK, (_sentence(Words.CLOCK_RULE), *clock)),
            Section(Words.CONSEQUENCES, (_sentence(Words.CONSEQUENCES_RULE), *lists)),
            *(section for foe in item.foes for section in cards.outline(foe)),
            Section(
                Words.CREW,
                (_sentence(Words.CREW_RULE if item.stakes[0].name else Words.UNNAMED_CREW_RULE), *stakes),
            ),
            Section(
                "The ending", (Rule(f"{Words.REWARD}:", plot.reward), Rule(f"{Words.FAILURE}:", plot.failure))
            ),
        ]

    def data(self, item: Scenario) -> dict[str, Any]:
        plot, places = item.plot, zip(item.places, _outcomes(item), strict=True)
        return {
            "name": plot.title,
            **plot.model_dump(mode="json", exclude={"title", "lead", "use", "twists", "finale"}),
            "places": [{**place.model_dump(mode="json"), "outcome": outcome} for place, outcome in places],
            "twist": item.twist.text,
            "consequences": [*plot.consequences, *item.consequences],
            "foes": [self.game.printable("foes").data(foe) for foe in item.foes],
            "characters": [stake._asdict() for stake in item.stakes],
            "origin": "pack" if self.game.tables.credits else "house",
        }


def _outcomes(item: Scenario) -> tuple[str, ...]:
    """Say what each of the three places leads to."""
    onward = f"Next is {item.places[2].name}."
    return item.plot.lead, f"{item.plot.use} {item.twist.clue} {onward}", item.twist.text


def _sentence(hint: str) -> Rule:
    return Rule("", f"{capitalised(hint)}.")


def _named(item: Scenario) -> Fills:
    return {"name": item.plot.title, "owner": item.plot.title}


def _front(item: Scenario) -> Panel:
    fills: Fills = {
        **_named(item),
        "job": item.plot.job,
        "truth": item.plot.truth,
        "boss": picture(item.boss.picture),
        "caption": capitalised(item.plot.boss),
    }
    for number, (place, outcome) in enumerate(zip(item.places, _outcomes(item), strict=True), 1):
        fills[f"place-{number}"] = _place_panel(number, place, outcome)
    return Panel("dead_labor/scenario_front.html.j2", ScenarioFrame(), fills)


def _place_panel(number: int, place: PlaceRow, outcome: str) -> Panel:
    fills: Fills = {
        "place": capitalised(place.name),
        "scene": place.scene,
        "situation": place.situation,
        "outcome": outcome,
        "encounter": f"{place.foe}. {place.encounter}",
    }
    for n, roll in enumerate(place.rolls):
        fills |= {f"attribute-{n}": roll.attribute.upper(), f"task-{n}": roll.task, f"cost-{n}": roll.cost}
    return Panel("dead_labor/place.html.j2", PlaceFrame(number), fills)


def _place_section(number: int, place: PlaceRow, outcome: str) -> Section:
    stage = Words.STAGES[number - 1]
    blocks = (
        Rule(f"{Words.JOB}:", place.scene),
        Rule(f"{Words.SITUATION}:", place.situation),
        *(Rule(f"{one.attribute.upper()}:", f"{one.task} {Words.COST}: {one.cost}") for one in place.rolls),
        Rule(f"{Words.FOE}:", f"{place.foe}. {place.encounter}"),
        Rule(f"{stage.outcome}:", outcome),
    )
    return Section(f"{number}. {capitalised(place.name)} ({stage.minutes} minutes)", blocks)


def _crew(stakes: Sequence[Stake]) -> Fills:
    return {
        f"crew-{key}-{n}": text for n, stake in enumerate(stakes) for key, text in stake._asdict().items()
    }


def _more_crew(item: Scenario) -> list[Panel]:
    """Continue the lines of a party that is too large for the back."""
    groups = batched(item.stakes[CREW_ON_THE_BACK:], CREW_ON_A_SIDE)
    template = "dead_labor/scenario_crew.html.j2"
    return [Panel(template, ScenarioFrame(crew=len(group)), _named(item) | _crew(group)) for group in groups]
