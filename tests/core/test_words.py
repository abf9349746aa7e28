from fractions import Fraction

import pytest

from sheetpress.core.errors import SheetpressError
from sheetpress.core.words import counted, figure, fold, match, percent, quote, series, signed, suggest


def test_folding_drops_case_accents_spaces_and_punctuation_but_keeps_other_scripts():
    assert [fold(text) for text in (" Half-Dead ", "“ZOË”", "Straße", "龍 7")] == [
        "halfdead",
        "zoe",
        "strasse",
        "龍7",
    ]


def test_an_option_is_matched_by_key_or_label_and_an_exact_one_wins():
    assert match("odd one", {"expert": "Odd One"}, "role") == "expert"
    assert match("AB", ["a-b", "AB"], "code") == "AB"


@pytest.mark.parametrize("typed", ["", "?!", "ca"])
def test_nothing_is_guessed(typed):
    with pytest.raises(SheetpressError, match="Unknown pet"):
        match(typed, ["cat", "***"], "pet")


def test_a_suggestion_is_the_nearest_word_or_the_choices():
    assert suggest("Driods", ["droids", "dead-labor"]) == 'Did you mean "droids"?'
    assert suggest("chess", ["droids", "dead-labor"]) == "Choose droids or dead-labor."
    assert suggest("chess", map(str, range(20))) == "Choices include 0, 1, 2, 3, 4, 5, 6, 7 and 12 more."
    assert suggest("chess", []) == "There are none to choose from."


def test_quoted_text_is_short_and_gives_a_terminal_no_orders():
    assert quote("Zoë\x1b[2J\n\u202e") == r'"Zoë\x1b[2J\n\u202e"'
    assert quote("x" * 500) == f'"{"x" * 59}…"'


def test_small_things_are_written_one_way():
    assert [series("abc"[:count]) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert [counted(1, "die", "dice"), counted(2, "die", "dice"), counted(1000, "row")] == [
        "1 die",
        "2 dice",
        "1,000 rows",
    ]
    assert [signed(number) for number in (2, 0, -1, None)] == ["+2", "+0", "−1", ""]
    assert [figure(0), figure(None)] == ["0", ""]
    assert [percent(Fraction(1, 8)), percent(Fraction(1, 3))] == ["13%", "33%"]
