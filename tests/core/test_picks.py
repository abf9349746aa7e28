import pytest

from sheetpress.core.errors import SheetpressError
from sheetpress.core.picks import Pick, read_picks

DECLARED = [
    Pick("hat", "Hat", "", {"top-hat": "Stovepipe", "cap": "Cap"}),
    Pick("pet", "Pet", "", {"cat": "Cat", "dog": "Dog"}, most=2),
    Pick("min-age", "Least age", "", numbers=range(1, 10)),
    Pick("town", "Town", "", {"Leeds": "Leeds"}, open=True),
]


def problems(wishes):
    with pytest.raises(SheetpressError) as caught:
        read_picks(DECLARED, wishes)
    return [str(problem) for problem in caught.value.problems]


def test_keys_and_values_come_out_in_their_standard_spelling():
    picks = read_picks(DECLARED, [("HAT", " stovepipe "), ("Min Age", "+3"), ("town", "leeds")])
    assert picks == {"hat": ("top-hat",), "min-age": ("3",), "town": ("Leeds",)}
    assert (picks.one("hat"), picks.number("min-age")) == ("top-hat", 3)
    assert (picks.one("pet"), picks.number("pet")) == (None, None)


def test_pairs_and_mappings_mean_the_same():
    pairs = read_picks(DECLARED, [("pet", "dog"), ("pet", "cat")])
    assert pairs == read_picks(DECLARED, {"pet": ["dog", "cat"]}) == {"pet": ("dog", "cat")}


def test_saying_the_same_thing_twice_is_no_conflict():
    assert read_picks(DECLARED, {"hat": ["cap", "CAP"]}) == {"hat": ("cap",)}


def test_an_open_pick_takes_any_text_but_not_none():
    assert read_picks(DECLARED, {"town": "Ys"}) == {"town": ("Ys",)}
    assert problems({"town": " "}) == ['pick town: Unknown town "". Choose Leeds.']


def test_every_problem_is_named_at_once():
    assert problems({"hta": "cap", "pet": "dgo", "min-age": 10, "hat": ["cap", "top hat"]}) == [
        'Unknown pick "hta". Did you mean "hat"?',
        'pick pet: Unknown pet "dgo". Did you mean "dog"?',
        'pick min-age: Expected a whole number from 1 to 9, not "10".',
        'pick hat: It takes at most 1, but got "cap", "top-hat".',
    ]
