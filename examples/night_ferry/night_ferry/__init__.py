"""Night Ferry: a tiny house game, which shows how another package adds a game to Sheetpress."""

from night_ferry.game import NightFerry
from night_ferry.model import TABLES

GAME = NightFerry(TABLES)
