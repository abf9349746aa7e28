"""Print how often pregens win Droids' fair fights: python scripts/grade_foes.py [FIGHTS]

Four droids meet each kind of foe, and then parties of each size meet the last fight of every scenario.
"""

import sys
from statistics import mean

from sheetpress import api
from sheetpress.core.dice import Dice
from sheetpress.games.droids import GAME, fights, foes, tables

count = int(sys.argv[1]) if sys.argv[1:] else 2000
pregens = foes.pregens(2000)
for row in GAME.tables[tables.FOES].rows:
    foe = foes.make_foe(row, GAME.tables)
    side = [foe.fighter] * foes.fair_count(foe.danger)
    rate = fights.win_rate(pregens, foes.USUAL_PARTY, side, count, Dice(row.name))
    print(f"{rate:4.0%}  {len(side)} × {row.name} ({foe.danger})")

jobs = GAME.tables[tables.JOBS].rows
scenarios = [api.make(GAME, "scenario", seed=job.name, picks={"job": job.name}).items[0] for job in jobs]
for size in range(2, 13):
    rates = []
    for one in scenarios:
        leader, guards = one.last_fight(size)
        side = [*[one.guard.fighter] * guards, leader.fighter]
        rates.append(fights.win_rate(pregens, size, side, count // 10, Dice(one.job.name)))
    print(f"{mean(rates):4.0%}  {size} droids in a last fight ({min(rates):.0%} to {max(rates):.0%})")
