"""Makes a scenario: one plot, two places that lead to its finale, and a hook for each character.

Every plot has one shape, so that its parts fit whichever are rolled. A patron sends the crew to a witness,
who is in trouble at a haunt. The witness sends them to a vault for the key. With the key lies a clue to
the twist, and the key makes it possible to beat the boss at the finale.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from sheetpress.core.dice import Dice
from sheetpress.core.errors import Problems
from sheetpress.core.placeholders import filled
from sheetpress.core.tables import Tables
from sheetpress.core.words import fold, quote, suggest
from sheetpress.games.dead_labor import tables as t
from sheetpress.games.dead_labor.model import Worker
from sheetpress.games.dead_labor.tables.rows import Foe, PlaceRow, Plot, Twist

USUAL_CREW = 6


class Stake(NamedTuple):
    """Why the job matters to one character. With no party, the name and the want are left to write in."""

    name: str
    wants: str
    hook: str


class Scenario(NamedTuple):
    """A scenario with every placeholder filled in."""

    plot: Plot
    twist: Twist
    places: tuple[PlaceRow, ...]
    foes: tuple[Foe, ...]  # of each place, and then the pursuer, without repeats
    boss: Foe
    consequences: tuple[str, ...]  # that suit any scenario
    stakes: tuple[Stake, ...]


def roll(dice: Dice, tables: Tables, title: str | None, party: Sequence[Worker]) -> Scenario:
    """Roll a scenario, with the plot of that title if one is given."""
    plot = dice["plot"].choice([row for row in tables[t.PLOTS].faces if title in (None, row.title)])
    haunt = _place(dice["haunt"], tables[t.HAUNTS].faces, taken={plot.pursuer, plot.finale.foe})
    vault = _place(dice["vault"], tables[t.VAULTS].faces, taken={plot.pursuer, plot.finale.foe, haunt.foe})
    places = haunt, vault, plot.finale
    patron, witness = _names(dice["names"], tables, party)
    names = {"patron": patron, "witness": witness, "boss": plot.boss, "corp": plot.corp, "key": plot.key}
    names |= {f"place{number}": place.name for number, place in enumerate(places, 1)}
    foes = (tables.find(t.FOES, name, "foe") for name in (*(place.foe for place in places), plot.pursuer))
    return Scenario(
        plot=filled(plot, names),
        twist=filled(dice["twist"].choice(plot.twists), names),
        places=filled(places, names),
        foes=tuple(dict.fromkeys(foes)),
        boss=tables.find(t.FOES, plot.finale.foe, "foe"),
        consequences=filled(tuple(dice["consequences"].sample(tables[t.CONSEQUENCES].faces, 6)), names),
        stakes=tuple(_stakes(dice["hooks"], tables, party, names)),
    )


def _place(dice: Dice, places: Sequence[PlaceRow], taken: set[str]) -> PlaceRow:
    """Roll a place, if possible one whose foe is not in the scenario already."""
    return dice.choice([place for place in places if place.foe not in taken] or places)


def _names(dice: Dice, tables: Tables, party: Sequence[Worker]) -> tuple[str, str]:
    """Name the patron and the witness, with different initials and unlike anyone in the party."""
    held = {word for worker in party for word in f"{worker.name} {worker.player}".split()}
    drawn = dice.sample(tables[t.GIVEN_NAMES].faces, 20) + dice.sample(t.BUILT_IN[t.GIVEN_NAMES].faces, 20)
    patron, *others = sorted(drawn, key=lambda name: name in held)
    return patron, next(name for name in others if fold(name)[:1] != fold(patron)[:1])


def _stakes(dice: Dice, tables: Tables, party: Sequence[Worker], names: Mapping[str, str]) -> Iterator[Stake]:
    """Give each character the hook written for its want, or else the next of those that suit any want."""
    hooks = tables[t.HOOKS].rows
    written = {fold(hook.wants): hook for hook in hooks if hook.wants}
    general = [hook for hook in hooks if not hook.wants]
    general = general or [hook for hook in t.BUILT_IN[t.HOOKS].rows if not hook.wants]
    spare = cycle(dice.sample(general, USUAL_CREW * 2))
    if not party:
        yield from (Stake("", "", filled(hook.text, names)) for hook in islice(spare, USUAL_CREW))
    for worker in party:
        hook = filled((written.pop(fold(worker.wants), None) or next(spare)).text, names)
        if fold(worker.corp.partition(",")[0]) == fold(names["corp"]):
            hook += " This job is against your own corp."
        yield Stake(worker.title, worker.wants, hook)


def check_references(tables: Tables) -> None:
    """Refuse tables in which a place or a plot names an unknown foe, or a foe an unknown kind of harm."""
    problems = Problems()
    named = [(spec.name, place.foe) for spec in (t.HAUNTS, t.VAULTS) for place in tables[spec].rows]
    named += [(t.PLOTS.name, foe) for plot in tables[t.PLOTS].rows for foe in (plot.pursuer, plot.finale.foe)]
    for table, foe in dict.fromkeys(named):
        with problems.at(f"tables.{table}"):
            tables.find(t.FOES, foe, "foe")
    kinds = sorted(
        {row.kind for source in (t.BUILT_IN, tables) for row in source[t.INJURIES].rows if row.kind}
    )
    for harm in dict.fromkeys(foe.harm for foe in tables[t.FOES].rows if foe.harm not in kinds):
        problems.add(
            f"tables.{t.FOES.name}", f"No injury is of the kind {quote(harm)}. {suggest(harm, kinds)}"
        )
    problems.raise_any()
