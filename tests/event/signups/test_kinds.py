"""Each kind of list in kinds/ is read rightly, or asked about and then read rightly.

A case is "== its title" and the list. Then "?? a pattern" for what must be asked, ">> setting value" for each
answer, and "-> the seating". Droids is the game if the list names none, unless the list ends as below.
"""

import re
from pathlib import Path

import pytest
from event.signups.saving import GAMES, seating

from sheetpress.event.signups import ListSettings, UnclearList, read_list

NO_USUAL_GAME = "(no usual game)\n"


def cases():
    for path in sorted(Path(__file__).with_name("kinds").iterdir()):
        for case in re.split(r"(?m)^== ", path.read_text("utf-8"))[1:]:
            title, text = case.split("\n", 1)
            text, *marked = re.split(r"(?m)^(?=\?\? |>> |-> )", text)
            lines = {
                mark: [one[3:].strip() for one in marked if one[:2] == mark] for mark in ("??", ">>", "->")
            }
            yield pytest.param(text, *lines.values(), id=title)


def read(text, settings):
    usual = [] if text.endswith(NO_USUAL_GAME) else ["droids"]
    return read_list(text.removesuffix(NO_USUAL_GAME).encode(), GAMES, settings, usual=usual)


@pytest.mark.parametrize(("text", "asked", "answers", "right"), list(cases()))
def test_kind(text, asked, answers, right):
    settings = ListSettings()
    for pattern in asked:
        with pytest.raises(UnclearList, match=pattern):
            read(text, settings)
    for answer in answers:
        settings = settings.answered(*answer.split(" ", 1))
    for wanted in right:
        signups = read(text, settings)
        assert seating(signups) == wanted
        rows = sorted(number for numbers in signups.account.values() for number in numbers)
        assert len(rows) == len(set(rows)) and {one.row for one in signups.players} <= set(rows)


@pytest.mark.parametrize(("text", "asked", "answers", "right"), [case for case in cases() if case.values[1]])
def test_every_answer_that_is_offered_settles_its_question(text, asked, answers, right):
    with pytest.raises(UnclearList) as unclear:
        read(text, ListSettings())
    for question in unclear.value.questions:
        for hint, value in ((one, value) for one in question.answers for value in one.values):
            if hint.setting != "game":
                try:
                    read(text, ListSettings().answered(hint.setting, value))
                except UnclearList as still:
                    assert question not in still.questions, value
