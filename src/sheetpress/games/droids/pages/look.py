"""The type and ornament of Droids' zines and booklet."""

from functools import partial

from sheetpress.core.zine.look import SMALL, Font, Look
from sheetpress.games.droids.art import ornaments

STENCIL = Font(20, "Black Ops One", "bold", leading=1.1)
DIGITS = Font(20, "JetBrains Mono", "bold", leading=1.1)
BOLD = SMALL.styled("bold")
LOOK = Look(
    STENCIL, STENCIL.at(10), ornaments.plate, rule=0.5, flourish=partial(ornaments.stripes, 3), joint=1.5
)
