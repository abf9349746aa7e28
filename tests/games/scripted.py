"""Dice that show what a test tells them to, and a judge of whether counts fit their odds."""

from collections import Counter

from sheetpress.core.dice import Dice
from sheetpress.core.party import Party


class Scripted(Dice):
    """`script` gives the faces of a stream by its path, such as "part/0". Other streams roll as usual."""

    def __init__(self, script, path=""):
        super().__init__(path)
        self.script, self.path = script, path

    def __getitem__(self, label):
        return Scripted(self.script, f"{self.path}/{label}".lstrip("/"))

    def d(self, sides):
        if self.path not in self.script:
            return super().d(sides)
        face = self.script[self.path].pop(0)
        assert 1 <= face <= sides, f"{self.path} rolled a d{sides}, which has no {face}"
        return face


def rolled(game, script, picks=()):
    """A lone character from these dice, every one of which must be used."""
    left = {path: list(faces) for path, faces in script.items()}
    character = game.roll(Scripted(left), game.read_picks(picks), Party())
    assert not any(left.values()), f"never rolled: {left}"
    return character


def loners(game, count, picks=()):
    """The first character of each of `count` seeds."""
    chosen = game.read_picks(picks)
    return [game.recruit(f"odds-{seed}", 1, chosen, Party()) for seed in range(count)]


def assert_odds(results, odds):
    """Each result turns up within four standard deviations of its chance, and no other turns up."""
    seen = Counter(results)
    assert sum(odds.values()) == 1
    assert seen.keys() <= odds.keys()
    for result, chance in odds.items():
        expected = seen.total() * chance
        spread = float(expected * (1 - chance)) ** 0.5
        assert abs(seen[result] - expected) <= 4 * spread, (result, seen[result], float(expected))


def differing(one, other):
    """The keys in which two characters differ."""
    first, second = one.data(), other.data()
    return {key for key in first | second if first.get(key) != second.get(key)}
