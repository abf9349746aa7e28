"""Putting a scenario together. A job is written for its site, so the dice choose among parts that fit."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from sheetpress.core.dice import Dice
from sheetpress.core.errors import Problem, Problems, SheetpressError
from sheetpress.core.picks import Picks
from sheetpress.core.placeholders import filled
from sheetpress.core.tables import Tables
from sheetpress.core.words import fold, quote
from sheetpress.games.droids import creation
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.dealing import dealt
from sheetpress.games.droids.foes import (
    USUAL_PARTY,
    Foe,
    fair_count,
    find_foe,
    make_foe,
    spare_strength,
    weakened,
)
from sheetpress.games.droids.model import DANGERS, DICE, Droid, Part

TROUBLES = 6  # they are rolled on a d6
LEAST_HOOKS = 6  # for a scenario with no party, to hand out


class Hook(NamedTuple):
    """What ties one droid to the scenario."""

    who: str
    directive: str
    text: str


class LastFight(NamedTuple):
    """The leader as a party meets it, and the guards who make a fair fight of it."""

    leader: Foe
    guards: int


@dataclass(frozen=True)
class Scenario:
    """A job at its site, with all that the dice chose for it."""

    job: t.JobRow
    site: t.SiteRow
    droids: int  # how many its fights are made for
    leader: Foe  # at full strength
    guard: Foe
    guard_is: str  # what the guards are doing when the droids arrive
    finds: tuple[Part, ...]  # one for each place
    reward: Part
    twist: str
    troubles: tuple[str, ...]
    hooks: tuple[Hook, ...]

    @property
    def first_guards(self) -> int:
        """Count the guards in the first place, who make half of a fair fight."""
        return max(fair_count(self.guard.danger, self.droids) // 2, 1)

    def last_fight(self, droids: int | None = None) -> LastFight:
        """Scale the last fight to the scenario's party, or to one of another size."""
        droids = droids or self.droids
        guards = round(spare_strength(self.leader.danger, droids) / DANGERS[self.guard.danger])
        return LastFight(weakened(self.leader, droids), guards)


def roll(dice: Dice, tables: Tables, picks: Picks, party: Sequence[Droid]) -> Scenario:
    """Roll a scenario. The party decides only the hooks and the number of foes."""
    job = dice["job"].choice(jobs(tables, picks))
    site = tables.find(t.SITES, job.site, "site")
    guard = dice["guard"].choice(site.guards)
    leader, guard_foe = find_foe(job.leader, tables), find_foe(guard.foe, tables)
    finds = tuple(
        _part(place.part, tables, creation.roll_condition(dice["find"][index], tables))
        for index, place in enumerate(site.places)
    )
    roles = {
        "site": site.name,
        **{role: place.name for role, place in zip(("first", "second", "third"), site.places, strict=True)},
        "patron": job.patron,
        "local": site.local,
        "leader": f"the {leader.row.name.removeprefix('The ')}",
        "guard": guard_foe.row.name,
    }
    roles = {role: re.sub("^The ", "the ", name) for role, name in roles.items()}
    troubles = dealt(dice["troubles"], tables[t.TROUBLES].faces, first=site.troubles)
    return Scenario(
        job=job,
        site=site,
        droids=len(party) or USUAL_PARTY,
        leader=leader,
        guard=guard_foe,
        guard_is=guard.doing,
        finds=finds,
        reward=_part(job.reward, tables, DICE[0]),
        twist=filled(dice["twist"].choice(tables[t.TWISTS].faces), roles),
        troubles=tuple(islice(troubles, TROUBLES)),
        hooks=tuple(hook._replace(text=filled(hook.text, roles)) for hook in _hooks(dice, tables, party)),
    )


def jobs(tables: Tables, picks: Picks) -> list[t.JobRow]:
    """List the jobs that the picks allow, once for each face of their die. A job goes when its site does."""
    sites = {fold(site.name) for site in tables[t.SITES].rows if picks.one("site") in (None, site.name)}
    found = [
        job
        for job in tables[t.JOBS].faces
        if fold(job.site) in sites and picks.one("job") in (None, job.name)
    ]
    if found:
        return found
    if "job" in picks:
        site = next(job.site for job in tables[t.JOBS].faces if job.name == picks.one("job"))
        what = f"{quote(picks.one('job'))} is set at another site, {quote(site)}."
        raise SheetpressError(Problem("pick job", what))
    raise SheetpressError("No job is set at any of these sites. Add one to the pack's jobs table.")


def check_tables(tables: Tables, changed: Collection[str]) -> None:
    """Refuse rows of the `changed` tables that name a Part, a foe or a site that does not exist."""
    problems = Problems()
    for foe in tables[t.FOES].rows if t.FOES.name in changed else ():
        with problems.at(f"tables.foes, {quote(foe.name)}"):
            make_foe(foe, tables)
    for site in tables[t.SITES].rows if t.SITES.name in changed else ():
        for guard in site.guards:
            with problems.at(f"tables.sites, {quote(site.name)}"):
                find_foe(guard.foe, tables)
        for place in site.places:
            with problems.at(f"tables.sites, {quote(site.name)}"):
                _part(place.part, tables, DICE[0])
    for job in tables[t.JOBS].rows if t.JOBS.name in changed else ():
        where = f"tables.jobs, {quote(job.name)}"
        with problems.at(where):
            tables.find(t.SITES, job.site, "site")
        with problems.at(where):
            find_foe(job.leader, tables)
        with problems.at(where):
            _part(job.reward, tables, DICE[0])
    problems.raise_any()


def _part(name: str, tables: Tables, die: int) -> Part:
    return tables.find(t.PARTS, name, "Part").part(die)


def _hooks(dice: Dice, tables: Tables, party: Sequence[Droid]) -> Iterator[Hook]:
    """Give each droid a hook written for its directive or, if none is left, one that suits any droid."""
    rows = tables[t.HOOKS].faces
    general = [row for row in rows if not row.directive] or [
        row for row in t.BUILT_IN[t.HOOKS].rows if not row.directive
    ]
    spare, used = dealt(dice["hooks"], general), set()
    for number, droid in enumerate(party or [Droid()] * LEAST_HOOKS):
        own = [row for row in rows if row.directive and fold(row.directive) == fold(droid.directive)]
        unused = [row for row in own if row not in used]
        row = dice["hook"][number].choice(unused) if unused else next(spare)
        used.add(row)
        yield Hook(droid.name or droid.player, droid.directive, row.text)
