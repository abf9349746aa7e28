"""Simulated fights by the rules of play, for grading foes.

The droids fight plainly: all attack the same foe, and they restart a friend once half of them are down.
Foes attack at random. No feat is used, and nobody runs away.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sheetpress.core.dice import Dice
from sheetpress.games.droids import rules
from sheetpress.games.droids.model import Droid

PART_APPLIES = 3  # a droid finds a use for a Part in one of this many attacks and failed Saves
MOST_ROUNDS = 30


@dataclass(slots=True, eq=False)
class Fighter:
    """A droid or a foe in a fight. Foes roll no Condition Dice."""

    droid: Droid
    attacks: int = 1
    is_boss: bool = False
    uses_parts: bool = False
    down: bool = False


def droids_win(party: Sequence[Droid], foes: Sequence[Fighter], dice: Dice) -> bool:
    """Play out one fight, until all of one side are down. The foes are attacked in the order given."""
    droids = [Fighter(droid, uses_parts=True) for droid in party]
    foes = [replace(foe) for foe in foes]
    early = [one for one in droids if rules.passes(one.droid, "mind", dice.d(rules.SAVE_DIE))]
    late = [one for one in droids if one not in early]
    for round in range(MOST_ROUNDS):
        for one in (*early, *foes, *late):
            if one.down or (round == 0 and _must_close_in(one.droid)):
                continue
            if one.uses_parts:
                _droids_turn(one, droids, foes, dice)
            else:
                _foes_turn(one, droids, dice)
            if not (_standing(droids) and _standing(foes)):
                return not _standing(foes)
    return False


def win_rate(pregens: Sequence[Droid], size: int, foes: Sequence[Fighter], fights: int, dice: Dice) -> float:
    """Give the share of fights that parties of `size`, drawn from the pregens, win against these foes."""
    parties = ([dice.choice(pregens) for _ in range(size)] for _ in range(fights))
    return sum(droids_win(party, foes, dice) for party in parties) / fights


def _standing(side: Sequence[Fighter]) -> list[Fighter]:
    return [one for one in side if not one.down]


def _must_close_in(droid: Droid) -> bool:
    """Tell whether a fighter spends its first turn moving, as one with a slow melee weapon does."""
    return bool(droid.weapon and droid.weapon.range == "melee" and "slow" in droid.weapon.tags)


def _droids_turn(one: Fighter, droids: Sequence[Fighter], foes: Sequence[Fighter], dice: Dice) -> None:
    fallen = [friend for friend in droids if friend.down and not rules.is_finished(friend.droid)]
    if fallen and 2 * len(_standing(droids)) <= len(droids):
        fallen[0].droid, fallen[0].down = rules.restart(fallen[0].droid), False
    else:
        _attack(one, _standing(foes)[0], dice)


def _foes_turn(one: Fighter, droids: Sequence[Fighter], dice: Dice) -> None:
    for _ in range(one.attacks):
        if targets := _standing(droids):
            _attack(one, dice.choice(targets), dice)


def _attack(attacker: Fighter, target: Fighter, dice: Dice) -> None:
    weapon = attacker.droid.weapon
    if not (weapon and weapon.die):
        return
    amount = dice.d(weapon.die) + (_roll_a_part(attacker, dice) or 0)
    before, target.droid = target.droid, rules.damage(target.droid, amount, weapon.damages)
    if rules.is_finished(target.droid) or rules.is_shut_down(target.droid):
        target.down = True
    elif rules.must_save(before, target.droid) and not target.is_boss:
        target.down = not _saves(target, dice)


def _saves(one: Fighter, dice: Dice) -> bool:
    """Roll a Body Save, and retry it with a Part if one applies."""
    if rules.passes(one.droid, "body", dice.d(rules.SAVE_DIE)):
        return True
    retry = _roll_a_part(one, dice)
    return retry is not None and rules.passes(one.droid, "body", retry)


def _roll_a_part(one: Fighter, dice: Dice) -> int | None:
    """Roll the Condition Die of a Part that applies, and wear it. Return None if none applies."""
    if not one.uses_parts or dice.d(PART_APPLIES) > 1:
        return None
    working = {str(part.type): part.die for part in one.droid.parts if isinstance(part.die, int)}
    if not working:
        return None
    type = dice.choice(list(working))
    one.droid = rules.wear(one.droid, type)
    return dice.d(working[type])
