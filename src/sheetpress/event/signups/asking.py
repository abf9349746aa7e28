"""Gathering a list's questions and mistakes, so that they all come at once."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from sheetpress.core.errors import Hint, Problem, SheetpressError
from sheetpress.core.game import Game
from sheetpress.event.signups.cells.words import AT_A_TABLE, Status
from sheetpress.event.signups.model import Answer, SignupList
from sheetpress.event.signups.people.claims import Claim
from sheetpress.event.signups.questions import OTHERWISE, Doubt, Mistakes, Question, UnclearList, rows_named
from sheetpress.event.signups.settings import ListSettings

STEPS_AHEAD = 3  # the encoding, the names, and the other columns


def about_doubts(claims: list[Claim]) -> list[Question]:
    """Ask once about each doubt, with all of its rows. Drop one about someone with no seat anyway."""
    rows = defaultdict[Doubt, list[int]](list)
    for claim in claims:
        for doubt in claim.booking.doubts:
            if claim.status in AT_A_TABLE or doubt.even_if_unseated:
                rows[doubt].append(claim.booking.row)
    return [doubt.question(numbers) for doubt, numbers in sorted(rows.items(), key=lambda item: min(item[1]))]


def about_missing_games(
    answers: dict[Claim, Answer], games: Sequence[Game[Any]], asked: list[Question], *, has_column: bool
) -> list[Question]:
    """Ask for the game of those who have none, unless another answer may give them one or take their seat."""
    hints = (hint for one in asked for hint in one.answers if hint.setting == "column")
    offered = {
        value.partition("=")[0] for hint in hints if hint.purpose != OTHERWISE for value in hint.values
    }
    lost = [
        claim.booking
        for claim, answer in answers.items()
        if claim.status is Status.COMING and not (claim.choice.game or answer.game or claim.booking.problems)
    ]
    if not lost or offered & {"game", "session+"}:
        return []
    hint = Hint("To give them one", "game", tuple(game.slug for game in games))
    if not (has_column or any(answer.game for answer in answers.values())):
        return [Question("", "The list does not say which game its people play.", (), (hint,))]
    rows = [booking.row for booking in lost if not booking.doubts]
    if not rows or offered & {"status+", "cancelled+"}:
        return []
    return [Question(rows_named(rows), 'There is no game. Write one in the list, or "any".', (), (hint,))]


def each_once(mistakes: Mistakes) -> list[Problem]:
    """Make one problem, with all of its rows, of a slip that was copied down a column."""
    rows = defaultdict[Problem, list[int]](list)
    for number, problem in sorted(mistakes, key=lambda mistake: mistake[0]):
        rows[problem].append(number)
    return [problem.within(rows_named(numbers)) for problem, numbers in rows.items()]


def looking_ahead(
    unclear: UnclearList, read: Callable[[ListSettings], SignupList], settings: ListSettings
) -> UnclearList:
    """Add the questions that would follow, if those that have a likely answer were given it.

    Drop any about a row that would then not arise, as one about the remark of someone who is not coming.
    """
    questions = list(unclear.questions)
    latest = questions
    for _ in range(STEPS_AHEAD):
        if not (likely := [one.likely for one in latest if one.likely]):
            break
        for setting, value in likely:
            settings = settings.answered(setting, value)
        try:
            read(settings)
            following: Sequence[Question] = ()
        except UnclearList as error:
            following = error.questions
        except SheetpressError:
            break
        still = {one.samples for one in following}
        moot = {one for one in unclear.questions if one.where.startswith("row") and one.samples not in still}
        questions = [one for one in questions if one not in moot]
        columns = {one.where for one in questions if one.where.startswith("column")}
        asked = {one.answers for one in questions}
        latest = [one for one in following if one.answers not in asked and one.where not in columns]
        questions += (_as_a_follow_up(one, likely) for one in latest)
    return UnclearList(questions, unclear.mistakes, unclear.source)


def _as_a_follow_up(question: Question, assumed: list[tuple[str, str]]) -> Question:
    """Say so if a question only arises where a column is taken for the status."""
    ignorable = (hint.values[0] for hint in question.answers if hint.setting == "ignore")
    if any(("column", f"status+={column}") in assumed for column in ignorable):
        return question._replace(
            text=f"{question.text} Answer this only if that column is a status or a role."
        )
    return question
