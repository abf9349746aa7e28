"""Dead Labor's pictures: archetype emblems, personal seals and the window a seal is set in."""

from sheetpress.games.dead_labor.art.emblems import emblem
from sheetpress.games.dead_labor.art.seals import seal
from sheetpress.games.dead_labor.art.windows import window

__all__ = ["emblem", "seal", "window"]
