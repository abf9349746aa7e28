"""Dead Labor: A Cyber-Gothic Roleplaying Game."""

from sheetpress.games.dead_labor.game import DeadLabor
from sheetpress.games.dead_labor.tables import BUILT_IN

GAME = DeadLabor(BUILT_IN)
