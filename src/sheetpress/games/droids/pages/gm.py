"""The rules that a game master needs, for their own page and for the booklet."""

from sheetpress.core.outline import Grid, Rule, Section
from sheetpress.games.droids import wording
from sheetpress.games.droids.foes import droids_short, fair_count, strength
from sheetpress.games.droids.model import DANGERS
from sheetpress.games.droids.wording import HEADINGS

PARTY_SIZES = range(2, 7)


def sections() -> tuple[Section, ...]:
    parts = wording.USE_A_PART, wording.WEAR, wording.FEAT, wording.SCRAPPED, wording.WEAPON_TAGS
    return (
        Section(HEADINGS["play"], (wording.SAVE, wording.WHICH, *wording.IN_PLAY[1:], *wording.FIGHT)),
        Section(HEADINGS["parts"], parts),
        Section(HEADINGS["workshop"], wording.WORKSHOP),
        Section(HEADINGS["foes"], (wording.FOES[0], wording.BEATEN, *fair_fights())),
    )


def fair_fights() -> tuple[Rule, Grid]:
    """Say how many foes of each danger make a fair fight, for each size of party."""

    def cell(danger: str, droids: int) -> str:
        if short := droids_short(danger, droids):
            return f"1{'*' * short}"
        count, more = fair_count(danger, droids), strength(droids) % DANGERS[danger] // DANGERS["medium"]
        return f"{count} + {more} medium" if more else str(count)

    header = "Danger", *(f"{droids} droids" for droids in PARTY_SIZES)
    rows = tuple((danger.title(), *(cell(danger, droids) for droids in PARTY_SIZES)) for danger in DANGERS)
    return wording.FAIR_FIGHT, Grid(header, rows)
