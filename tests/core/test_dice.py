import re
from collections import Counter

from sheetpress.core.dice import Dice, fresh_seed


def rolls(dice, sides, count=8):
    return [dice.d(sides) for _ in range(count)]


def test_a_seed_rolls_the_same_on_every_machine():
    assert rolls(Dice("moth-12345"), 100) == [4, 18, 32, 68, 1, 36, 45, 36]
    assert rolls(Dice("moth-12345")[3]["hp"], 6) == [2, 3, 3, 1, 2, 1, 4, 6]
    assert rolls(Dice("Zoë 龍"), 20) == [10, 6, 2, 8, 12, 20, 12, 3]


def test_a_stream_is_unmoved_by_its_parent_and_its_siblings():
    dice = Dice("x")
    before = rolls(dice["name"], 100)
    assert rolls(dice, 100) != before != rolls(dice["gear"], 100)
    assert rolls(dice["name"], 100) == before


def test_seed_and_label_do_not_run_together():
    assert rolls(Dice("moth-1")[12], 100) != rolls(Dice("moth-11")[2], 100)


def test_every_face_turns_up_about_as_often():
    seen = Counter(rolls(Dice("x"), 6, 6000))
    assert sorted(seen) == [1, 2, 3, 4, 5, 6]
    assert all(880 < count < 1120 for count in seen.values())


def test_a_sample_never_repeats_a_row_that_covers_several_faces():
    assert all(sorted(Dice(str(seed)).sample("aaaaab", 2)) == ["a", "b"] for seed in range(50))


def test_a_sample_of_too_few_gives_them_all():
    assert sorted(Dice("x").sample("abc", 5)) == ["a", "b", "c"]
    assert Dice("x").sample("", 1) == []


def test_fresh_seeds_differ_and_are_easy_to_type():
    seeds = {fresh_seed() for _ in range(50)}
    assert len(seeds) > 45
    assert all(re.fullmatch(r"[a-z]{3,4}-\d{5}", seed) for seed in seeds)
