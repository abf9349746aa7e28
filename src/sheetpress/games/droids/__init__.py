"""Droids: a light game about robots."""

from sheetpress.games.droids.game import Droids
from sheetpress.games.droids.tables import BUILT_IN

GAME = Droids(BUILT_IN)
