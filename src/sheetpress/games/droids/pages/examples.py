"""The booklet's worked examples and odds. Every result in them is worked out by the rules."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from sheetpress.core.outline import Rule
from sheetpress.core.shapes import Drawing, Ink, Shape, rectangle
from sheetpress.core.tables import Tables
from sheetpress.core.words import percent, series
from sheetpress.core.zine.blocks import Caption, Picture
from sheetpress.core.zine.chapters import line_up
from sheetpress.core.zine.listings import face_of
from sheetpress.core.zine.look import SMALL
from sheetpress.games.droids import creation, rules, wording
from sheetpress.games.droids import tables as t
from sheetpress.games.droids.art import portraits
from sheetpress.games.droids.model import ATTRIBUTES, Droid, Part
from sheetpress.games.droids.pages import outline
from sheetpress.games.droids.pages.look import BOLD, DIGITS, STENCIL
from sheetpress.games.droids.wording import NAMES

# One low attribute, so the droid keeps two Parts.
ROLLED = {"body": 8, "mind": 5, "spark": 9, "hp": 4}
TWO_DICE = [sum(roll) for roll in product(range(1, 7), repeat=2)]


def making(droid: Droid, tables: Tables) -> Iterator[Rule]:
    def rolled(part: Part) -> str:
        which = face_of(tables[t.PARTS], lambda row: row.name == part.name)
        condition = face_of(tables[t.CONDITIONS], lambda row: row.die == part.die)
        return f"{wording.part_name(part)}, on {which} and {condition}."

    parts = (*droid.parts, *filter(None, [droid.passed_over]))
    raised = (rules.RAISES[str(part.type)] for part in droid.parts)
    totals = series(f"{NAMES[score]} {rules.total(droid, score)}" for score in raised)
    armed = f" The weapon: {outline.weapon(droid.weapon)}" if droid.weapon else ""
    yield Rule("1.", f"The dice give {series(f'{NAMES[key]} {score}' for key, score in ROLLED.items())}.")
    yield Rule("2.", "\n".join([*map(rolled, parts), "Only Mind is low, so the last is left behind."]))
    yield Rule("3.", f"With bonuses, that makes {totals}.{armed}")


PLAY = (
    Rule("", "Spanner has HP 3, Body 8 and Armor 1, and an Arm Part at D6. A Yard Sentry swings its pole."),
    Rule(
        "The hit.", "Its D6 shows 6. Armor stops 1, and the other 5 take all 3 HP and 2 Body, leaving Body 6."
    ),
    Rule(
        "The Save.", "Spanner lost Body, so must Save to stay standing. The d20 shows 14, over 6: a failure."
    ),
    Rule(
        "The retry.",
        "The Arm could catch a railing, so Spanner rolls its D6 in place of the d20. It shows 4, and Spanner "
        "stays up. The D6 is crossed off: next time, the Arm rolls a D8.",
    ),
)
SALVAGE = (
    Rule(
        "The salvage.",
        "The Yard Sentry is finished. Spanner could take 1 Scrap, but wants its Sentry Cluster, a D8. Pulled "
        "out, it is a step more worn: a D10.",
    ),
    Rule(
        "The rest.",
        "Spanner’s HP returns to 3. Spanner fits the Cluster in an empty Head bay, which adds 1 to Mind, and "
        "pays 1 Scrap to repair it to a D8.",
    ),
    Rule("The night.", "Another Scrap buys a d6 of Body. It shows 5, but Body stops at its maximum, 8."),
)


def anatomy() -> Picture:
    """Draw a droid with a Part of every Type, and a label at the end of each leader line."""
    parts = {type: portraits.Fitted(drawings[1], 0) for type, drawings in portraits.DRAWINGS.items()}
    droid, side = portraits.portrait("anatomy", parts, None, leaders=True), Drawing(120, 1, ())
    ends = {"head": (60, 55), "arm": (60, 165), "leg": (60, 275), "other": (380, 55), "torso": (380, 165)}
    captions = [
        caption
        for type, (x, y) in ends.items()
        for caption in (
            Caption(x, y - 7, type.upper(), STENCIL.at(12)),
            Caption(x, y + 13, wording.effect(type, None), SMALL.at(9)),
        )
    ]
    return Picture(line_up([side, droid, side]), 66, grow=14, captions=tuple(captions))


def attribute_chart() -> Picture:
    """Draw a block for each of the 36 ways that two dice can fall. The low totals are solid."""
    shapes, captions = [], []
    for index, total in enumerate(sorted(set(TWO_DICE))):
        x, count = 0.3 + 10.5 * index, TWO_DICE.count(total)
        fill: Ink | None = "black" if total <= creation.LOW else None
        shapes += [Shape(rectangle(x, 20 - 3 * n, 9.2, 2.3, 0.5), 0.3, fill) for n in range(count)]
        captions.append(Caption(x + 4.6, 25.2, str(total), DIGITS.at(10)))
        captions.append(Caption(x + 4.6, 20.8 - 3 * count, percent(Fraction(count, 36)), BOLD))
    return Picture(Drawing.of(115, 27.4, shapes), 27.4, captions=tuple(captions), gap=2)


def three_parts() -> Fraction:
    """Return the chance that a new droid keeps all that it rolled."""
    lows = [creation.count_low(scores) for scores in product(TWO_DICE, repeat=len(ATTRIBUTES))]
    return Fraction(sum(creation.parts_kept(low) == creation.PARTS_ROLLED for low in lows), len(lows))
