"""Foes, four to a page: a picture, scores, a want, a way of fighting, salvage and tracks to mark."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from typing import Any

from sheetpress.core import limits
from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.game import Game
from sheetpress.core.outline import Items, Rule, Section
from sheetpress.core.panel import Fills, Panel
from sheetpress.core.picks import Pick, Picks
from sheetpress.core.printables import Deck, Printable, Request
from sheetpress.core.shapes import Drawing
from sheetpress.games.droids import rules, wording
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.art import ornaments, portraits
from sheetpress.games.droids.dealing import dealt
from sheetpress.games.droids.foes import USUAL_PARTY, Foe, fair_count, fair_fight, make_foe
from sheetpress.games.droids.model import ATTRIBUTES, DANGERS, Droid, die_name
from sheetpress.games.droids.pages import sheet
from sheetpress.games.droids.wording import FOE_LABELS, NAMES

WIDTH, HEIGHT = 197, 63  # millimetres
TRACKS_HEIGHT, PART_HEIGHT = 38, 3.55  # each Part takes its line from the tracks
MOST_TRACKS = 11
TRACKED = ("hp", *ATTRIBUTES)


@dataclass(frozen=True)
class FoeFrame(sheet.DroidsFrame):
    danger: str
    stripes: int  # how many show the danger
    boss: bool
    parts: int
    cut_out: bool  # whether it stands clear of a cut line


class Foes(Printable[Game[Droid], Foe]):
    name = "foes"
    title = wording.HEADINGS["foes"]
    help = "Roll machines to stand in the droids' way, each with Parts to salvage."
    usual_count = 4
    takes_all = True

    @cached_property
    def picks(self) -> Sequence[Pick]:
        dangers = {danger: danger.title() for danger in DANGERS}
        counts = ", ".join(f"{fair_count(danger)} {danger}" for danger in DANGERS)
        kinds = {row.name: row.name for row in self.game.tables[t.FOES].rows}
        return (
            Pick(
                "danger",
                FOE_LABELS["danger"],
                f"A fair fight for {USUAL_PARTY} droids is any of: {counts}.",
                dangers,
            ),
            Pick("foe", "Foe", "A kind of foe, by name; may repeat.", kinds, most=limits.PRINTABLE_ITEMS),
        )

    def roll(self, request: Request) -> list[Foe]:
        """Give the foes that were picked by name, and then others. None repeats until all have come."""
        named, danger = self._named(request.picks), request.picks.one("danger")
        faces = [self._foes[row.name] for row in self.game.tables[t.FOES].faces]
        if danger and not any(foe.danger == danger for foe in faces):
            raise SheetpressError(Problem("pick danger", f"The table has no foe of {danger} danger."))
        others = islice(dealt(request.dice, faces, first=named), len(named), None)
        suited = (foe for foe in others if not danger or foe.danger == danger)
        return list(islice(chain(named, suited), max(request.count, len(named))))

    def all(self, picks: Picks) -> list[Foe]:
        foes = self._named(picks) or self._foes.values()
        return [foe for foe in foes if picks.one("danger") in (None, foe.danger)]

    def pages(self, items: Sequence[Foe]) -> list[Deck]:
        strips = [
            panel(foe, tracks=fair_count(foe.danger), how_many=_fair_fights(foe), cut_out=True)
            for foe in items
        ]
        return [Deck(WIDTH, HEIGHT, strips)]

    def outline(self, item: Foe) -> list[Section]:
        return [section(item, _fair_fights(item))]

    def data(self, item: Foe) -> dict[str, Any]:
        keys = item.row.model_copy(update={"danger": item.danger, "parts": item.parts})
        return {**keys.model_dump(mode="json", exclude_none=True), "fair_fight": fair_count(item.danger)}

    @cached_property
    def _foes(self) -> dict[str, Foe]:
        return {row.name: make_foe(row, self.game.tables) for row in self.game.tables[t.FOES].rows}

    def _named(self, picks: Picks) -> list[Foe]:
        return [self._foes[name] for name in picks.get("foe", ())]


def portrait(foe: Foe) -> Drawing:
    """Draw a foe from its Parts. Words and noises are not held, and a small melee weapon is a club."""
    weapon = foe.row.weapon
    kind: str | None = sheet.drawn_as(weapon)
    if weapon.range == "ranged" and weapon.damages != "body":
        kind = None
    elif weapon.range == "melee" and weapon.die <= 6:
        kind = "melee-d6"
    return portraits.portrait(foe.row.name, sheet.fitted(foe.parts), kind, weapon.damages, hostile=True)


def panel(foe: Foe, *, tracks: int, how_many: str, cut_out: bool = False) -> Panel:
    """Lay out one kind of foe, with tracks for as many of them as are met."""
    row, scores = foe.row, foe.row.scores.model_dump()
    tracked = tuple((score, scores[score]) for score in TRACKED)
    height = TRACKS_HEIGHT - PART_HEIGHT * len(foe.parts)
    fills: Fills = {
        "name": row.name,
        "picture": portrait(foe),
        "how-many": how_many,
        **{score: str(value) for score, value in scores.items()},
        "attack": _attack(foe),
        "wants": row.wants,
        "fights": row.fights,
        "tracks": ornaments.tallies(tracked, min(tracks, MOST_TRACKS), height),
    }
    for number, part in enumerate(foe.parts, 1):
        fills[f"type-{number}"] = str(part.type).title()
        fills[f"part-{number}"] = wording.marked(part)
        fills[f"feat-{number}"] = part.feat
    stripes = 2 * (list(DANGERS).index(foe.danger) + 1)
    frame = FoeFrame(foe.danger, stripes, boss=foe.is_boss, parts=len(foe.parts), cut_out=cut_out)
    return Panel("droids/foe.html.j2", frame, fills)


def section(foe: Foe, how_many: str) -> Section:
    """Describe one kind of foe for plain text."""
    row = foe.row
    scores = ", ".join(f"{NAMES[score]} {getattr(row.scores, score)}" for score in rules.SCORES)
    said = {
        "danger": f"{foe.danger}. {how_many}",
        "attack": _attack(foe),
        "wants": row.wants,
        "fights": row.fights,
        "salvage": wording.SALVAGE_CHOICE,
    }
    lines = (Rule(f"{FOE_LABELS[key]}:", text) for key, text in said.items())
    parts = Items(tuple(f"{wording.part_name(part)}. {part.feat}".strip() for part in foe.parts))
    boss = [wording.BOSS] if foe.is_boss else []
    return Section(row.name, (Rule("", f"{scores}."), *boss, *lines, parts))


def _fair_fights(foe: Foe) -> str:
    """Say how many of a foe make a fair fight, for the usual party and then for the others."""

    def against(droids: int) -> str:
        fight = fair_fight(foe.danger, droids)
        return f"{fight} with {fight.handicap.words}" if fight.handicap else str(fight)

    others = "; for ".join(f"{n} use {against(n)}" for n in wording.PARTY_SIZES if n != USUAL_PARTY)
    return f"A fair fight is {against(USUAL_PARTY)} against {USUAL_PARTY} droids. For {others}."


def _attack(foe: Foe) -> str:
    weapon, attacks = foe.row.weapon, foe.row.attacks
    often = {1: "", 2: ", twice a turn"}.get(attacks, f", {attacks} times a turn")
    return f"{weapon.name} {die_name(weapon.die)}{often}: {wording.traits(weapon)}"
