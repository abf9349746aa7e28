"""Print how often pregens win a fair fight against each Droids foe: python scripts/grade_foes.py [FIGHTS]"""

import sys

from sheetpress.core.dice import Dice
from sheetpress.games.droids import GAME, fights, foes, tables

count = int(sys.argv[1]) if sys.argv[1:] else 2000
pregens = foes.pregens(2000)
for row in GAME.tables[tables.FOES].rows:
    foe = foes.make_foe(row, GAME.tables)
    side = [foe.fighter] * foes.fair_count(foe.danger)
    rate = fights.win_rate(pregens, foes.USUAL_PARTY, side, count, Dice(row.name))
    print(f"{rate:4.0%}  {len(side)} × {row.name} ({foe.danger})")
