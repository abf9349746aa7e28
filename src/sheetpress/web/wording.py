"""Problems as the page says them. Where the command line has an option, the page has a control."""

import re

from sheetpress.core.errors import Problem, SheetpressError

_ADVICE = {
    r"Choose one, as in --column .*": "Choose one under Columns.",
    r"Choose the first with --column .*": "Choose under Columns.",
    r"Give --column player=HEADING.*": "Mark one as Player under Columns.",
    r", or name them: --column .*": ", or say what each holds under Columns.",
    r"or seat everyone with --column .*": "or seat everyone by setting that column to “Not used”.",
    r"add --column access=\w+": "mark its column as “Access needs” under Columns",
    r"To use it, add --column .*": "To use it, say what it holds under Columns.",
    r"Give (each pack|it) with --pack": r"Drop \1 on the page",
    r"Choose one with --sheet NAME": "Choose one under Sheet",
    r"Add --game [^,]*(, [\w-]+)*?, or a Game column": "Tick one under Games, or add a Game column",
    r"add --game": "tick one under Games",
    r"say which game: --game .*": "tick at least one game under Games.",
    r"Give a sign-up list, or --tables": "Open a sign-up list, or give a number of tables",
    r"--(tables|seats|spares)": r"“\1”",
    r" To start (one|a pack), run: sheetpress .*": "",
    r" --json and --text work without it\.": "",
}


def word_problems(error: SheetpressError) -> dict[str, list[dict[str, str]]]:
    return {"problems": list(map(_placed, error.problems))}


def plain(text: str) -> str:
    for pattern, instead in _ADVICE.items():
        text = re.sub(pattern, instead, text)
    return text


def _placed(problem: Problem) -> dict[str, str]:
    control = "games" if "--game" in problem.what else "tables" if "--tables" in problem.what else ""
    return {
        "where": problem.where.removeprefix("--") or control,
        "what": plain(problem._replace(where="").worded(str)),
    }
