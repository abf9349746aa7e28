"""Words problems for the page. A hint becomes a control, where the command line has an option."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from sheetpress.core.errors import Hint, Problem
from sheetpress.core.words import capitalised
from sheetpress.files.reading import ENCODINGS


class Control(NamedTuple):
    instruction: str
    selector: str  # CSS, for the control that the page then focuses


# The settings that the page has a control for.
CONTROLS = {
    "pack": Control("press Open a file", "#open"),
    "player": Control("list them under Players", "#batch-players"),
    "game": Control("tick it under Games", "#event-games input"),
    "tables": Control("fill in “Tables a time slot”", "#event-tables"),
    "seats": Control("fill in “Seats a table”", "#event-seats"),
    "sheet": Control("use the list under Sheet", "#sheet"),
    "column": Control("say what each one holds under Columns", "#columns select"),
}
# The settings that are answered where the problem is shown, with any of the hint's values.
ANSWERS = ("encoding", "sheet", "column", "ignore", "means")
SWITCHES = ("add", "force")


def word_problems(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return [
        {
            "where": problem.where,
            "what": problem.what,
            "hints": list(filter(None, map(_word_hint, problem.hints))),
        }
        for problem in problems
    ]


def _word_hint(hint: Hint) -> dict[str, Any] | None:
    """Word a hint as a link to a control, or as answers to choose from. Leave out one that the page lacks."""
    if answers := _answers(hint):
        # A lone answer is a button, so “If they have left” becomes “They have left”.
        text = re.sub("^(To|If|For) ", "", hint.purpose) if len(answers) == 1 else hint.purpose
        return {"text": capitalised(text), "setting": hint.setting, "answers": answers}
    if control := CONTROLS.get(hint.setting):
        return {"text": f"{hint.purpose}, {control.instruction}.", "control": control.selector}
    return None


def _answers(hint: Hint) -> list[tuple[str, str]]:
    """List the values that settle a hint, each with its label."""
    if hint.setting in SWITCHES:
        return [("", "")]
    if hint.setting == "encoding" and not hint.values:
        return list(ENCODINGS.items())
    return [(value, value.rpartition("=")[2]) for value in hint.values if hint.setting in ANSWERS]
