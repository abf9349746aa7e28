"""The fonts and ornament of Dead Labor's zines and booklet."""

from sheetpress.core.zine.look import Font, Look
from sheetpress.games.dead_labor.art import ornaments

GOTHIC = Font(24, "Grenze Gotisch", "bold", leading=1.05, clear_digits=False)
CYBER = Font(9.5, "Tektur", "bold")
LOOK = Look(GOTHIC, CYBER, ornaments.tablet, flourish=ornaments.trace, joint=0.6)
