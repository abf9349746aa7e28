"""The booklet's worked examples and odds. Every result in them is worked out by the rules."""

from collections.abc import Iterator

from sheetpress.core.outline import Grid, Rule
from sheetpress.core.shapes import Drawing, Shape, circle, rectangle
from sheetpress.core.tables import Tables
from sheetpress.core.words import series, signed
from sheetpress.core.zine.blocks import Caption, Picture
from sheetpress.core.zine.listings import face_of
from sheetpress.core.zine.look import SMALL
from sheetpress.games.dead_labor import rules
from sheetpress.games.dead_labor import tables as t
from sheetpress.games.dead_labor.model import Archetype, Worker
from sheetpress.games.dead_labor.pages import outline
from sheetpress.games.dead_labor.pages.look import CYBER
from sheetpress.games.dead_labor.rules import Outcome
from sheetpress.games.dead_labor.wording import FACTS

MODIFIERS = range(-3, 4)
_TOLD = {
    Outcome.FAIL: "a failure",
    Outcome.MIXED: "a success with consequences",
    Outcome.CLEAN: "a clean success",
}


def making(worker: Worker, archetype: Archetype, tables: Tables) -> Iterator[Rule]:
    scores = worker.attributes.scores()
    face = face_of(tables[t.ROWS], lambda row: row.model_dump() == scores)
    said = series(f"{key.upper()} {signed(score)}" for key, score in scores.items())
    grants = series(ability.name for ability in archetype.abilities)
    yield Rule("1.", f"The die shows {face}: {said}.")
    yield Rule("2.", f"That suits {archetype.name}, which grants {grants}.")
    yield Rule("3.", f"Pockets: {'; '.join(worker.gear)}.")
    yield from (Rule(f"{FACTS[key]}:", getattr(worker, key)) for key in ("job", "wants"))


def _roll(first: int, second: int, *modifiers: int) -> str:
    total = first + second + sum(modifiers)
    added = "".join(f" {signed(one)[0]} {abs(one)}" for one in modifiers)
    return (
        f"{first} + {second}{added} = {total}".replace(" ", "\N{NO-BREAK SPACE}")
        + f", {_TOLD[rules.outcome(total)]}"
    )


PLAY = (
    Rule("", "Vesper has BODY +1 and MIND +2, and needs a ledger from the top floor of a blood bank."),
    Rule(
        "The drainpipe.",
        f"The climb is dangerous, so the ST names BODY: {_roll(3, 4, 1)}. Vesper gets in, and writes "
        "Winded in slot 1.",
    ),
    Rule(
        "The lock.",
        f"Its software calls for MIND. Being Winded is no hindrance here: {_roll(5, 3, 2)}.",
    ),
    Rule(
        "The way out.",
        f"A night porter gives chase, and now Winded does hamper, for {signed(rules.penalty(['1']))}: "
        f"{_roll(2, 4, 1, rules.penalty(['1']))}. Vesper is caught, and writes Heavily Bruised in slot 2. "
        f"Whatever either injury hampers is now at {signed(rules.penalty(['1', '2']))}.",
    ),
)
FOE = (
    Rule(
        "For example:",
        "the night porter has two slots. One success leaves the porter Shaken, in slot 1, and a roll that "
        "exploits it has +1. A second fills slot 2, for +2. No slot is left, so a third can take the porter "
        "out.",
    ),
)


def odds_chart() -> Picture:
    """Draw a square for each of the 36 ways that two dice can fall, and a row for each modifier."""

    def square(x: float, y: float, result: Outcome) -> Iterator[Shape]:
        yield Shape(rectangle(x, y, 2.3, 5), 0.2, "black" if result is Outcome.CLEAN else None)
        if result is Outcome.MIXED:
            yield Shape(circle(x + 1.15, y + 2.5, 0.6), fill="black", stroke=None)

    shapes, captions = [], []
    for index, modifier in enumerate(MODIFIERS):
        y = 0.2 + 7.6 * index
        falls = [result for result, chance in rules.odds(modifier).items() for _ in range(int(chance * 36))]
        shapes += [one for n, result in enumerate(falls) for one in square(9 + 2.95 * n, y, result)]
        captions.append(Caption(3.2, y + 2.5, signed(modifier), CYBER))
    for x, result in zip((9, 50.3, 100.5), Outcome, strict=True):
        shapes += square(x, 55, result)
        captions.append(Caption(x + 3.8, 57.5, result.value, SMALL.at(8.5), "left"))
    return Picture(Drawing.of(115, 60.4, shapes), 60.4, captions=tuple(captions), gap=2.5)


def odds_grid(*, hitting_hard: bool = False) -> Grid:
    columns = [outline.chances(modifier, hitting_hard) for modifier in MODIFIERS]
    rows = zip((result.value for result in Outcome), *columns, strict=True)
    return Grid(
        ("Bruiser doing harm" if hitting_hard else "Any usual roll", *map(signed, MODIFIERS)), tuple(rows)
    )
