"""The rules that a game master needs, for their own page and for the booklet."""

from sheetpress.core.outline import Grid, Rule, Section
from sheetpress.games.droids import wording
from sheetpress.games.droids.foes import HANDICAPS, fair_fight
from sheetpress.games.droids.model import DANGERS
from sheetpress.games.droids.wording import HEADINGS, PARTY_SIZES

MARKS = {handicap: "*" * number for number, handicap in enumerate(HANDICAPS.values(), 1)}


def sections() -> tuple[Section, ...]:
    parts = wording.USE_A_PART, wording.WEAR, wording.FEAT, wording.SCRAPPED, wording.WEAPON_TAGS
    return (
        Section(HEADINGS["play"], (wording.SAVE, wording.WHICH, *wording.IN_PLAY[1:], *wording.FIGHT)),
        Section(HEADINGS["parts"], parts),
        Section(HEADINGS["workshop"], wording.WORKSHOP),
        Section(HEADINGS["foes"], (wording.FOES[0], *wording.RUNNING, wording.BOSS_DANGERS, *fair_fights())),
    )


def fair_fights() -> tuple[Rule, Grid]:
    """Say how many foes of each danger make a fair fight, for each size of party."""

    def cell(danger: str, droids: int) -> str:
        fight = fair_fight(danger, droids)
        return f"{fight}{MARKS[fight.handicap]}" if fight.handicap else str(fight)

    header = wording.FOE_LABELS["danger"], *(f"{droids} droids" for droids in PARTY_SIZES)
    rows = tuple((danger.title(), *(cell(danger, droids) for droids in PARTY_SIZES)) for danger in DANGERS)
    key = " ".join(f"{mark}\N{NO-BREAK SPACE}With {handicap.words}." for handicap, mark in MARKS.items())
    return wording.FAIR_FIGHT._replace(text=f"{wording.FAIR_FIGHT.text} {key}"), Grid(header, rows)
